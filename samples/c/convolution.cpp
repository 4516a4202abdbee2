// The sum of each 3 by 3 window of a 4 by 4 image, in double precision.
#include <cuda_runtime.h>
#include <cudnn.h>

#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>

static void check(cudaError_t error) {
    if (error == cudaSuccess) return;
    std::fprintf(stderr, "%s\n", cudaGetErrorString(error));
    std::exit(1);
}

static void check(cudnnStatus_t status) {
    if (status == CUDNN_STATUS_SUCCESS) return;
    char why[512];
    cudnnGetLastErrorString(why, sizeof why);
    std::fprintf(stderr, "%s: %s\n", cudnnGetErrorString(status), why);
    std::exit(1);
}

static double *upload(const std::vector<double> &values) {
    double *memory;
    check(cudaMalloc(&memory, values.size() * sizeof(double)));
    check(cudaMemcpy(memory, values.data(), values.size() * sizeof(double), cudaMemcpyHostToDevice));
    return memory;
}

int main() {
    std::vector<double> image(16), filter(9, 1.0), result(4);
    std::iota(image.begin(), image.end(), 0.0);
    double *x = upload(image), *w = upload(filter), *y = upload(result);

    cudnnHandle_t handle;
    cudnnTensorDescriptor_t xDesc, yDesc;
    cudnnFilterDescriptor_t wDesc;
    cudnnConvolutionDescriptor_t conv;
    check(cudnnCreate(&handle));
    check(cudnnCreateTensorDescriptor(&xDesc));
    check(cudnnCreateTensorDescriptor(&yDesc));
    check(cudnnCreateFilterDescriptor(&wDesc));
    check(cudnnCreateConvolutionDescriptor(&conv));

    int n, k, p, q;
    check(cudnnSetTensor4dDescriptor(xDesc, CUDNN_TENSOR_NCHW, CUDNN_DATA_DOUBLE, 1, 1, 4, 4));
    check(cudnnSetFilter4dDescriptor(wDesc, CUDNN_DATA_DOUBLE, CUDNN_TENSOR_NCHW, 1, 1, 3, 3));
    check(cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION,
                                          CUDNN_DATA_DOUBLE));
    check(cudnnGetConvolution2dForwardOutputDim(conv, xDesc, wDesc, &n, &k, &p, &q));
    check(cudnnSetTensor4dDescriptor(yDesc, CUDNN_TENSOR_NCHW, CUDNN_DATA_DOUBLE, n, k, p, q));

    // Phase 1: choose an algorithm, and learn what workspace it needs for these descriptors.
    int count;
    cudnnConvolutionFwdAlgoPerf_t best;
    size_t size;
    void *workspace;
    check(cudnnGetConvolutionForwardAlgorithm_v7(handle, xDesc, wDesc, conv, yDesc, 1, &count, &best));
    check(cudnnGetConvolutionForwardWorkspaceSize(handle, xDesc, wDesc, conv, yDesc, best.algo, &size));
    check(cudaMalloc(&workspace, size));

    // Phase 2 queues the work. The scale factors are doubles because the data is.
    const double alpha = 1, beta = 0;
    check(cudnnConvolutionForward(handle, &alpha, xDesc, x, wDesc, w, conv, best.algo, workspace,
                                  size, &beta, yDesc, y));
    check(cudaMemcpy(result.data(), y, result.size() * sizeof(double), cudaMemcpyDeviceToHost));
    std::printf("%g %g %g %g\n", result[0], result[1], result[2], result[3]);

    for (void *memory : {workspace, (void *)x, (void *)w, (void *)y}) check(cudaFree(memory));
    check(cudnnDestroyConvolutionDescriptor(conv));
    check(cudnnDestroyFilterDescriptor(wDesc));
    check(cudnnDestroyTensorDescriptor(xDesc));
    check(cudnnDestroyTensorDescriptor(yDesc));
    check(cudnnDestroy(handle));
}
