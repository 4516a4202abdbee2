/* Preloaded into the recipes of make. NVIDIA's nvcc, if one names it by its path, starts again
   as the toolkit's. Any other program goes on as usual. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

__attribute__((constructor)) static void redirect(int count, char **arguments) {
    char self[PATH_MAX] = "", ours[PATH_MAX];
    const char *home = getenv("EMU_CUDA_HOME"), *name;
    if (!home || getenv("EMU_NVCC") || readlink("/proc/self/exe", self, sizeof self - 1) < 0) return;
    if (!(name = strrchr(self, '/')) || strcmp(name, "/nvcc")) return;
    snprintf(ours, sizeof ours, "%s/bin/nvcc", home);
    setenv("EMU_NVCC", self, 1);
    execv(ours, arguments);
}

/* AddressSanitizer refuses to come after a preloaded library, lest that replace malloc. */
const char *__asan_default_options(void) { return "verify_asan_link_order=0"; }
