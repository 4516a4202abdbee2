// Leaks what it creates through the runtime's C++ overloads.
#include <cuda_runtime.h>

static float *x;

__attribute__((noinline)) static void allocate() {
    cudaMalloc(&x, 16);  // leaks
    x = nullptr;         // or the line above would be a tail call, with no frame
}

int main() {
    cudaEvent_t event;
    size_t pitch;
    allocate();
    allocate();
    cudaMalloc(&x, 16);                               // leaks
    cudaMalloc((void **)&x, 16);                      // leaks
    cudaMallocHost(&x, 16);                           // leaks
    cudaMallocManaged(&x, 16);                        // leaks
    cudaMallocPitch(&x, &pitch, 16, 2);               // leaks
    cudaEventCreate(&event, cudaEventDisableTiming);  // leaks
}
