/* torch_npu tells the vendor's memory tool of each block that its allocator hands out, if it finds
   that tool's hook in LD_PRELOAD. The emulator listens in the tool's place. */
#define _GNU_SOURCE
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bridge.h"

struct range {
    uint32_t device;
    const void *start;
    size_t size;
};

struct batch {
    void *heap;
    int kind;
    size_t count;
    const struct range *ranges;
};

void mstxMemRegionsRegister(void *domain, const struct batch *batch) {
    static emu_function function = {"aclnn_emu", "aclemuPoolAllocated", 0};
    for (size_t i = 0; i < batch->count; i++) {
        const struct range *range = &batch->ranges[i];
        const void *packed[] = {__builtin_return_address(0), range->start, (void *)range->size};
        emu_call(&function, packed, sizeof packed);
    }
}

/* Only torch_npu gets this, so child processes inherit nothing. It asks once for each purpose. */
__attribute__((visibility("hidden"))) char *getenv_with_hook(const char *name) {
    static emu_function function = {"aclnn_emu", "aclemuWantsBlocks", 0};
    char *value = getenv(name), *home, *longer;
    if (strcmp(name, "LD_PRELOAD") || !(home = getenv("ASCEND_HOME_PATH"))) return value;
    bool wanted = false;
    const void *packed[] = {__builtin_return_address(0), &wanted};
    emu_call(&function, packed, sizeof packed);
    const char *format = "%s/tools/libascend_kernel_hook.so:%s";
    return wanted && asprintf(&longer, format, home, value ? value : "") >= 0 ? longer : value;
}
