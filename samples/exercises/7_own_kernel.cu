// A kernel fills x, and cuDNN doubles it. Prints 2 4 6, as it should, but on hardware not always.
#include <cudnn.h>

#include <cstdio>

__global__ void count_up(float *x, int n) {
    if (int i = threadIdx.x; i < n) x[i] = i + 1;
}

int main() {
    cudaStream_t stream;
    cudnnHandle_t cudnn;
    cudnnTensorDescriptor_t desc;
    float *x, result[3], two = 2;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    cudnnCreate(&cudnn);
    cudnnSetStream(cudnn, stream);
    cudnnCreateTensorDescriptor(&desc);
    cudnnSetTensor4dDescriptor(desc, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, 1, 1, 1, 3);
    cudaMalloc(&x, sizeof result);

    count_up<<<1, 32>>>(x, 3);
    cudnnScaleTensor(cudnn, desc, x, &two);
    cudaDeviceSynchronize();
    cudaMemcpy(result, x, sizeof result, cudaMemcpyDeviceToHost);
    std::printf("%g %g %g\n", result[0], result[1], result[2]);

    cudaFree(x), cudnnDestroyTensorDescriptor(desc), cudnnDestroy(cudnn), cudaStreamDestroy(stream);
}
