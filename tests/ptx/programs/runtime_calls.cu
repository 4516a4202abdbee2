// The runtime's calls for kernels and variables, with a function from another file.
#include <cooperative_groups.h>

#include <cstdio>

extern __device__ int offset;
__device__ int shifted(int x);

__constant__ int factors[3] = {1, 2, 3};
__device__ int results[64];
__managed__ int total = 5;

__global__ void __launch_bounds__(64) scale(int which) {
    __shared__ int parts[64];
    parts[threadIdx.x] = shifted(threadIdx.x) * factors[which];
    __syncthreads();
    results[threadIdx.x] = parts[63 - threadIdx.x];
    atomicAdd(&total, 1);
}

__global__ void rotate() {
    namespace cg = cooperative_groups;
    int next = results[(blockIdx.x + 1) % gridDim.x];
    cg::this_grid().sync();
    next = cg::tiled_partition<8>(cg::this_thread_block()).shfl(next, 3);
    if (!threadIdx.x) results[blockIdx.x] = next;
}

int main() {
    int ten = 10, seen[2], blocks;
    size_t size;
    cudaMemcpyToSymbol(factors, &ten, sizeof ten, 2 * sizeof ten);
    cudaMemcpyToSymbolAsync(offset, &ten, sizeof ten);
    total += 100;
    cudaLaunchConfig_t config = {1, 64};
    cudaLaunchKernelEx(&config, scale, 2);
    cudaMemcpyFromSymbol(seen, results, sizeof seen);
    printf("scaled %d %d, total %d\n", seen[0], seen[1], total);

    cudaLaunchCooperativeKernel(rotate, 64, 32, nullptr);
    cudaMemcpyFromSymbol(seen, results, sizeof seen, 62 * sizeof ten);
    printf("rotated %d %d\n", seen[0], seen[1]);

    cudaFuncAttributes facts;
    cudaFuncGetAttributes(&facts, scale);
    cudaFuncSetCacheConfig(scale, cudaFuncCachePreferL1);
    cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, scale, 64, 40000);
    cudaGetSymbolSize(&size, results);
    printf("%zu shared, %d threads, PTX %d, %d blocks, %zu bytes\n", facts.sharedSizeBytes,
           facts.maxThreadsPerBlock, facts.ptxVersion, blocks, size);

    cudaDeviceReset();
    cudaMemcpyFromSymbol(seen, factors, sizeof seen, sizeof ten);
    printf("after a reset %d %d\n", seen[0], seen[1]);
    return cudaGetLastError();
}
