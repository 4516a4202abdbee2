/* Hearing of the functions that torch_npu does not find, and of the errors that it raises. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "bridge.h"

#define HIDDEN __attribute__((visibility("hidden")))
#define CHECK_FAILED "_ZN3c106detail14torchCheckFailEPKcS2_jS2_"
#define OURS "\n[aclnn-emu] The emulator lacks this. Your code and your CANN are not at fault."

/* It remembers a look-up, so the error may come long after, and on another thread. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static char *missed;

HIDDEN void note_missed(const char *name) {
    char word[strlen(name) + 3], *longer;
    sprintf(word, " %s ", name);
    pthread_mutex_lock(&lock);
    const char *before = missed ? missed : "";
    if (!strstr(before, word) && asprintf(&longer, "%s%s", before, word) >= 0) {
        free(missed);
        missed = longer;
    }
    pthread_mutex_unlock(&lock);
}

/* Most errors are about something else, and those need not wait for Python's lock. */
static bool may_be_ours(const char *error, const char *names) {
    char *rest = strdupa(names), *name;
    while ((name = strsep(&rest, " "))) {
        if (*name && strcasestr(error, name)) return true;
    }
    return strstr(error, ".so");
}

static void fail(void *caller, const char *in, const char *file, uint32_t line, const char *error) {
    static emu_function function = {"aclnn_emu", "aclemuExplains", 0};
    pthread_mutex_lock(&lock);
    const char *names = strdupa(missed ? missed : "");
    pthread_mutex_unlock(&lock);
    bool ours = false;
    const void *packed[] = {caller, error, names, &ours};
    if (may_be_ours(error, names)) emu_call(&function, packed, sizeof packed);
    char longer[ours ? strlen(error) + sizeof OURS : 1]; /* on the stack, as what follows throws */
    if (ours) sprintf(longer, "%s" OURS, error);
    void (*original)(const char *, const char *, uint32_t, const char *) =
        dlsym(dlopen("libc10.so", RTLD_LAZY | RTLD_NOLOAD), CHECK_FAILED);
    original(in, file, line, ours ? longer : error);
}

static void with_text(const char *in, const char *file, uint32_t line, const char *error) {
    fail(__builtin_return_address(0), in, file, line, error);
}

/* A std::string starts with the address of its text. */
static void with_string(const char *in, const char *file, uint32_t line, const char **error) {
    fail(__builtin_return_address(0), in, file, line, *error);
}

/* For the two forms of the function by which a failed TORCH_CHECK throws. */
HIDDEN void *check_replacement(const char *name) {
    if (!strcmp(name, CHECK_FAILED)) return with_text;
    const char *other = "_ZN3c106detail14torchCheckFailEPKcS2_jRKNSt7__cxx1112basic_string"
                        "IcSt11char_traitsIcESaIcEEE";
    return strcmp(name, other) ? NULL : with_string;
}
