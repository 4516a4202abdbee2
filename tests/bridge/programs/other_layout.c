/* Preloaded, it makes Python seem to keep its start-up settings elsewhere. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <string.h>

typedef struct {
    int type;
    const char *function, *message;
    int exit_code;
} status;

#if defined(MOVED) /* the place of utf8_mode holds something else */
status Py_PreInitialize(int *settings) {
    status (*real)(int *) = dlsym(RTLD_NEXT, "Py_PreInitialize");
    settings[7] = 0;
    return real(settings);
}
#elif defined(GROWN)
void PyConfig_InitIsolatedConfig(void *settings) { memset(settings, 0, 5000); }
#endif
