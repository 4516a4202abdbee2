/* The calls that nvcc writes into a program. Kernels and variables are registered before main, when
   Python must not start, so they are kept here until `registry.py` asks for one. */
#include <pthread.h>
#include <stdlib.h>

#include "bridge.h"

enum { SUCCESS = 0, OUT_OF_MEMORY = 2, MISSING_CONFIGURATION = 52, UNKNOWN_ERROR = 999 };
enum { KERNEL, VARIABLE, MANAGED_VARIABLE };

typedef struct {
    unsigned x, y, z;
} dim3;

/* Neither of these is ever freed, so that Python can know one by its address. */
typedef struct {
    const void *fat_binary;
} module;

typedef struct entry {
    struct entry *next;
    module *module;
    const void *host_address;
    const char *symbol;
    size_t kind;
} entry;

static entry *entries, *retired;
static pthread_mutex_t entries_lock = PTHREAD_MUTEX_INITIALIZER;

module *__cudaRegisterFatBinary(const void *fat_binary) {
    module *added = malloc(sizeof *added);
    if (added) added->fat_binary = fat_binary;
    return added;
}

void __cudaRegisterFatBinaryEnd(module *module) {}

static void add(module *module, const void *host_address, const char *symbol, size_t kind) {
    entry *added = module ? malloc(sizeof *added) : NULL;
    if (!added) return;
    pthread_mutex_lock(&entries_lock);
    *added = (entry){entries, module, host_address, symbol, kind};
    entries = added;
    pthread_mutex_unlock(&entries_lock);
}

void __cudaRegisterFunction(module *module, const void *host_function, char *device_function,
                            const char *symbol, int thread_limit, void *thread, void *block,
                            dim3 *block_shape, dim3 *grid_shape, int *warp_size) {
    add(module, host_function, symbol, KERNEL);
}

void __cudaRegisterVar(module *module, char *host, char *device, const char *symbol, int external,
                       size_t size, int constant, int global) {
    add(module, host, symbol, VARIABLE);
}

/* The host reaches it through a pointer, which __cudaInitModule sets before the first use. */
void __cudaRegisterManagedVar(module *module, void **pointer, char *device, const char *symbol,
                              int external, size_t size, int constant, int global) {
    add(module, pointer, symbol, MANAGED_VARIABLE);
}

char __cudaInitModule(module *module) {
    static emu_function self = {"cudnn_emu", "cudnnemuPlaceManagedVariable", UNKNOWN_ERROR};
    pthread_mutex_lock(&entries_lock);
    const entry *each = entries;
    pthread_mutex_unlock(&entries_lock);
    for (; each; each = each->next) {
        if (each->module != module || each->kind != MANAGED_VARIABLE) continue;
        const void *packed[] = {__builtin_return_address(0), each->host_address};
        if (emu_call(&self, packed, sizeof packed) != SUCCESS) return 0;
    }
    return 1;
}

void __cudaUnregisterFatBinary(module *module) {
    pthread_mutex_lock(&entries_lock);
    for (entry **link = &entries, *each; (each = *link);) {
        if (each->module == module) {
            *link = each->next;
            each->next = retired, retired = each;
        } else {
            link = &each->next;
        }
    }
    pthread_mutex_unlock(&entries_lock);
}

const entry *cudnnemu_registered(const void *host_address) {
    pthread_mutex_lock(&entries_lock);
    const entry *each = entries;
    while (each && each->host_address != host_address) each = each->next;
    pthread_mutex_unlock(&entries_lock);
    return each;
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
        const void *host_function;
        dim3 grid, block;
        void **args;
        size_t shared;
        void *stream;
    } packed = {caller, host_function, grid, block, args, shared, stream};
    return (int)emu_call(&self, &packed, sizeof packed);
}

/* CUDA 13 launches through a handle. Ours is the host function itself. */
int __cudaGetKernel(const void **handle, const void *host_function) {
    *handle = host_function;
    return SUCCESS;
}

__typeof__(cudaLaunchKernel) __cudaLaunchKernel __attribute__((alias("cudaLaunchKernel")));
