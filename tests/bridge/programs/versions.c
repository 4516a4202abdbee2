/* Prints what differs between versions. */
#include <cudnn.h>
#include <stdio.h>

int main(void) {
    int major, runtime, count;
    cudnnGetProperty(MAJOR_VERSION, &major);
    cudaRuntimeGetVersion(&runtime);
    printf("cudnn %d %zu %d %d\n", CUDNN_VERSION, cudnnGetVersion(), CUDNN_MAJOR, major);
    printf("cuda %d %d %zu\n", CUDART_VERSION, runtime, cudnnGetCudartVersion());

    struct cudaDeviceProp device;
    cudaGetDeviceProperties(&device, 0);
    printf("properties %zu %d\n", sizeof device, device.maxThreadsPerMultiProcessor);

    cudnnHandle_t handle;
    cudnnTensorDescriptor_t x, y;
    cudnnFilterDescriptor_t w;
    cudnnConvolutionDescriptor_t conv;
    cudnnCreate(&handle);
    cudnnCreateTensorDescriptor(&x);
    cudnnCreateTensorDescriptor(&y);
    cudnnCreateFilterDescriptor(&w);
    cudnnCreateConvolutionDescriptor(&conv);
    cudnnStatus_t status = cudnnSetConvolutionGroupCount(conv, 0);
    printf("refusal %d %d %s\n", status, CUDNN_STATUS_BAD_PARAM, cudnnGetErrorString(status));

    cudnnSetTensor4dDescriptor(x, CUDNN_TENSOR_NCHW, CUDNN_DATA_DOUBLE, 1, 1, 4, 4);
    cudnnSetTensor4dDescriptor(y, CUDNN_TENSOR_NCHW, CUDNN_DATA_DOUBLE, 1, 1, 2, 2);
    cudnnSetFilter4dDescriptor(w, CUDNN_DATA_DOUBLE, CUDNN_TENSOR_NCHW, 1, 1, 3, 3);
    cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CONVOLUTION, CUDNN_DATA_DOUBLE);
    cudnnConvolutionFwdAlgoPerf_t ranked[16];
    cudnnGetConvolutionForwardAlgorithm_v7(handle, x, w, conv, y, 16, &count, ranked);
    printf("ranking %d %d\n", ranked[0].status, ranked[count - 1].status);
#if CUDNN_MAJOR == 7
    cudnnConvolutionFwdAlgo_t algo;
    status = cudnnGetConvolutionForwardAlgorithm(handle, x, w, conv, y,
                                                 CUDNN_CONVOLUTION_FWD_PREFER_FASTEST, 0, &algo);
    if (status || algo != ranked[0].algo) return 1;
#endif
}
