/* Makes the calls that nvcc would write for `saxpy<<<2, 2>>>(4, 2, x, x)`. */
#define _GNU_SOURCE
#include <cuda_runtime_api.h>
#include <dlfcn.h>
#include <stdio.h>

typedef struct {
    unsigned x, y, z;
} extents;

void **__cudaRegisterFatBinary(void *);
void __cudaUnregisterFatBinary(void **);
void __cudaRegisterFunction(void **, void *, char *, const char *, int, void *, void *, void *,
                            void *, void *);
unsigned __cudaPushCallConfiguration(extents, extents, size_t, cudaStream_t);
int __cudaPopCallConfiguration(extents *, extents *, size_t *, cudaStream_t *);
int __cudaLaunchKernel(void *, extents, extents, void **, size_t, cudaStream_t);

static void **module;

static int saxpy(int n, float a, const float *x, float *y) {
    extents grid, block;
    size_t shared;
    cudaStream_t stream;
    int error = __cudaPopCallConfiguration(&grid, &block, &shared, &stream);
    void *args[] = {&n, &a, &x, &y};
    return error ? error : __cudaLaunchKernel(saxpy, grid, block, args, shared, stream);
}

__attribute__((constructor)) static void register_kernels(void) {
    module = __cudaRegisterFatBinary(&module);
    __cudaRegisterFunction(module, saxpy, 0, "_Z5saxpyifPKfPf", -1, 0, 0, 0, 0, 0);
}

int main(void) {
    printf("python %d\n", dlsym(RTLD_DEFAULT, "Py_IsInitialized") != NULL);
    extents two = {2, 1, 1};
    float host[] = {1, 2, 3, 4}, *x;
    cudaMalloc((void **)&x, sizeof host);
    cudaMemcpy(x, host, sizeof host, cudaMemcpyHostToDevice);

    __cudaPushCallConfiguration(two, two, 0, 0); /* the user's line */
    printf("launch %d\n", saxpy(4, 2, x, x));
    cudaMemcpy(host, x, sizeof host, cudaMemcpyDeviceToHost);
    printf("%g %g %g %g\n", host[0], host[1], host[2], host[3]);

    printf("unconfigured %d\n", saxpy(4, 2, x, x));
    __cudaUnregisterFatBinary(module);
    __cudaPushCallConfiguration(two, two, 0, 0);
    printf("unregistered %d\n", saxpy(4, 2, x, x));
    cudaFree(x);
}
