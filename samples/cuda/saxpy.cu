// A program with kernels of its own. The emulator runs them, or their stand-ins from kernels.py:
//
//     nvcc -g -L"$(cudnn-emu home)/lib64" saxpy.cu -o saxpy
//     cudnn-emu run -- ./saxpy
//     cudnn-emu run --kernels kernels.py -- ./saxpy
#include <cstdio>

template <class T> __global__ void ramp(T *data, int n, T step) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) data[i] = i * step;
}

__global__ void saxpy(int n, float a, const float *x, float *y) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] += a * x[i];
}

int main() {
    const int n = 4;
    float *x, *y, result[n];
    cudaMalloc(&x, sizeof result);
    cudaMalloc(&y, sizeof result);

    ramp<<<1, 32>>>(x, n, 1.0f);
    ramp<<<1, 32>>>(y, n, 10.0f);
    saxpy<<<1, 32>>>(n, 2.0f, x, y);

    cudaMemcpy(result, y, sizeof result, cudaMemcpyDeviceToHost);
    cudaFree(x);
    cudaFree(y);
    if (cudaError_t error = cudaGetLastError()) {
        std::fprintf(stderr, "%s\n", cudaGetErrorName(error));
        return 1;
    }
    std::printf("%g %g %g %g\n", result[0], result[1], result[2], result[3]);
}
