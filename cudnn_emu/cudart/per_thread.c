/* The launches of a program that is built for per-thread default streams. */
#include <stddef.h>

#define PER_THREAD ((void *)2)

typedef struct {
    unsigned x, y, z;
} dim3;

typedef struct {
    dim3 grid, block;
    size_t shared;
    void *stream, *attributes;
    unsigned count;
} configuration;

int cudaLaunchKernel(const void *, dim3, dim3, void **, size_t, void *);
int cudaLaunchKernelExC(const configuration *, const void *, void **);

int cudaLaunchKernel_ptsz(const void *kernel, dim3 grid, dim3 block, void **args, size_t shared,
                          void *stream) {
    return cudaLaunchKernel(kernel, grid, block, args, shared, stream ? stream : PER_THREAD);
}

__typeof__(cudaLaunchKernel) __cudaLaunchKernel_ptsz __attribute__((alias("cudaLaunchKernel_ptsz")));

int cudaLaunchKernelExC_ptsz(const configuration *given, const void *kernel, void **args) {
    if (!given || given->stream) return cudaLaunchKernelExC(given, kernel, args);
    configuration own = *given;
    own.stream = PER_THREAD;
    return cudaLaunchKernelExC(&own, kernel, args);
}
