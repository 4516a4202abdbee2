/* The calls that nvcc writes into a program. Kernels are registered before main, when Python must
   not start, so their names are kept here until a launch carries one across. */
#include <pthread.h>
#include <stdlib.h>

#include "bridge.h"

enum { SUCCESS = 0, OUT_OF_MEMORY = 2, MISSING_CONFIGURATION = 52, UNKNOWN_ERROR = 999 };

typedef struct {
    unsigned x, y, z;
} dim3;

typedef struct kernel {
    struct kernel *next;
    void **module;
    const void *host_function;
    const char *symbol;
} kernel;

static kernel *kernels;
static pthread_mutex_t kernels_lock = PTHREAD_MUTEX_INITIALIZER;

/* The device code is never read. Its address only tells one module from another. */
void **__cudaRegisterFatBinary(void *device_code) { return device_code; }

void __cudaRegisterFatBinaryEnd(void **module) {}

char __cudaInitModule(void **module) { return 1; }

/* Only device code and the symbol copies, which are absent, could reach a __device__ variable. */
void __cudaRegisterVar(void **module, char *host, char *device, const char *name, int external,
                       size_t size, int constant, int global) {}

void __cudaRegisterFunction(void **module, const void *host_function, char *device_function,
                            const char *symbol, int thread_limit, void *thread, void *block,
                            dim3 *block_shape, dim3 *grid_shape, int *warp_size) {
    kernel *added = malloc(sizeof *added);
    if (!added) return;
    pthread_mutex_lock(&kernels_lock);
    *added = (kernel){kernels, module, host_function, symbol};
    kernels = added;
    pthread_mutex_unlock(&kernels_lock);
}

void __cudaUnregisterFatBinary(void **module) {
    pthread_mutex_lock(&kernels_lock);
    for (kernel **link = &kernels, *each; (each = *link);) {
        if (each->module == module) {
            *link = each->next;
            free(each);
        } else {
            link = &each->next;
        }
    }
    pthread_mutex_unlock(&kernels_lock);
}

static const char *symbol_of(const void *host_function) {
    pthread_mutex_lock(&kernels_lock);
    const kernel *each = kernels;
    while (each && each->host_function != host_function) each = each->next;
    const char *symbol = each ? each->symbol : NULL;
    pthread_mutex_unlock(&kernels_lock);
    return symbol;
}

/* What stands between <<< and >>>. A stack, as working out an argument may launch a kernel too. */
typedef struct configuration {
    struct configuration *outer;
    void *caller;
    dim3 grid, block;
    size_t shared;
    void *stream;
} configuration;

static __thread configuration *pushed;
/* The push is made from the user's own line, and the launch from inside a generated stub. */
static __thread void *popped_caller;

unsigned __cudaPushCallConfiguration(dim3 grid, dim3 block, size_t shared, void *stream) {
    configuration *top = malloc(sizeof *top);
    if (!top) return OUT_OF_MEMORY;
    *top = (configuration){pushed, __builtin_return_address(0), grid, block, shared, stream};
    pushed = top;
    return SUCCESS;
}

int __cudaPopCallConfiguration(dim3 *grid, dim3 *block, size_t *shared, void **stream) {
    configuration *top = pushed;
    if (!top) return MISSING_CONFIGURATION;
    *grid = top->grid, *block = top->block, *shared = top->shared, *stream = top->stream;
    popped_caller = top->caller;
    pushed = top->outer;
    free(top);
    return SUCCESS;
}

int cudaLaunchKernel(const void *host_function, dim3 grid, dim3 block, void **args, size_t shared,
                     void *stream) {
    static emu_function self = {"cudnn_emu", "cudaLaunchKernel", UNKNOWN_ERROR};
    void *caller = popped_caller ? popped_caller : __builtin_return_address(0);
    popped_caller = NULL;
    struct {
        void *caller;
        const char *symbol;
        dim3 grid, block;
        void **args;
        size_t shared;
        void *stream;
    } packed = {caller, symbol_of(host_function), grid, block, args, shared, stream};
    return (int)emu_call(&self, &packed, sizeof packed);
}

/* CUDA 13 launches through a handle. Ours is the host function itself. */
int __cudaGetKernel(const void **handle, const void *host_function) {
    *handle = host_function;
    return SUCCESS;
}

__typeof__(cudaLaunchKernel) __cudaLaunchKernel __attribute__((alias("cudaLaunchKernel")));
