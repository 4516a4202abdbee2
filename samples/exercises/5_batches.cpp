// Should upload three batches through one pinned buffer, and print 1 2 3.
#include <cuda_runtime.h>

#include <cstdio>

int main() {
    int *staging, *device, result[3];
    cudaStream_t stream;
    cudaStreamCreate(&stream);
    cudaMallocHost(&staging, sizeof(int));
    cudaMalloc(&device, sizeof result);

    for (int batch = 0; batch < 3; batch++) {
        *staging = batch + 1;
        cudaMemcpyAsync(device + batch, staging, sizeof(int), cudaMemcpyHostToDevice, stream);
    }
    cudaMemcpy(result, device, sizeof result, cudaMemcpyDeviceToHost);
    std::printf("%d %d %d\n", result[0], result[1], result[2]);

    cudaFree(device), cudaFreeHost(staging), cudaStreamDestroy(stream);
}
