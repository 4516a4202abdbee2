/* The legacy default stream orders a blocking stream, and a thread's own does not. */
#include <assert.h>
#include <cuda.h>
#include <cuda_runtime.h>

static void note(CUstream stream, CUresult status, void* seen) { *(int*)seen = !stream && !status; }

int main(void) {
    char* memory;
    int seen = 0;
    cudaStream_t stream;
    assert(!cudaMalloc((void**)&memory, 3) && !cudaStreamCreate(&stream));
    assert(!cudaMemset(memory, 0, 1) && !cudaMemsetAsync(memory + 1, 0, 1, 0));
    assert(!cuMemsetD8((CUdeviceptr)memory + 2, 0, 1));
    assert(!cudaMemsetAsync(memory, 2, 3, stream));
    assert(!cuStreamAddCallback(0, note, &seen, 0) && !cuStreamSynchronize(0) && seen);
    return cudaFree(memory) || cudaStreamDestroy(stream);
}
