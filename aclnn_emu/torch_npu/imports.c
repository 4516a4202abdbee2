/* torch_npu waits for its own threads and locks while it holds Python's lock, which is safe when
   the runtime is native code. Ours is Python, so a thread that it waits for may be waiting for that
   very lock. As it loads, its imports of the waiting functions are pointed at ones that let go.
   Its getenv is pointed at the one in blocks.c, its dlsym at one that knows the release, and
   what raises its errors at those in gaps.c. */
#define _GNU_SOURCE
#include <ctype.h>
#include <dlfcn.h>
#include <errno.h>
#include <link.h>
#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#include "bridge.h"

#define SWITCH "ACLNN_EMU_PATCH_TORCH_NPU"
#define THREAD_JOIN "_ZNSt6thread4joinEv"
#define FUTURE_WAIT                                                                       \
    "_ZNSt28__atomic_futex_unsigned_base19_M_futex_wait_untilEPjjbNSt6chrono8durationIlSt" \
    "5ratioILl1ELl1EEEENS2_IlS3_ILl1ELl1000000000EEEE"

extern int Py_IsInitialized(void) __attribute__((weak));
extern int PyGILState_Check(void) __attribute__((weak));
extern void *PyEval_SaveThread(void) __attribute__((weak));
extern void PyEval_RestoreThread(void *) __attribute__((weak));

char *getenv_with_hook(const char *name);
void note_missed(const char *name);
void *check_replacement(const char *name);

static void *let_go(void) {
    return Py_IsInitialized() && PyGILState_Check() ? PyEval_SaveThread() : NULL;
}

static int take_back(void *state, int result) {
    if (state) PyEval_RestoreThread(state); /* which keeps errno */
    return result;
}

static int yielding_read(int descriptor, eventfd_t *value) {
    void *state = let_go();
    return take_back(state, eventfd_read(descriptor, value));
}

static int yielding_sleep(const struct timespec *wanted, struct timespec *left) {
    void *state = let_go();
    return take_back(state, nanosleep(wanted, left));
}

static int yielding_lock(pthread_mutex_t *mutex) {
    if (!pthread_mutex_trylock(mutex)) return 0;
    void *state = let_go();
    return take_back(state, pthread_mutex_lock(mutex));
}

static void *in_cplusplus(const char *symbol) {
    return dlsym(dlopen("libstdc++.so.6", RTLD_LAZY | RTLD_NOLOAD), symbol);
}

/* A thread that has called us needs the lock once more as it ends. */
static void yielding_join(void *thread) {
    void (*join)(void *) = in_cplusplus(THREAD_JOIN);
    void *state = let_go();
    join(thread);
    take_back(state, 0);
}

/* What std::future waits in. */
static bool yielding_wait(void *self, unsigned *word, unsigned value, bool timed, long s, long ns) {
    bool (*wait)(void *, unsigned *, unsigned, bool, long, long) = in_cplusplus(FUTURE_WAIT);
    void *state = let_go();
    return take_back(state, wait(self, word, value, timed, s, ns));
}

static void *choosy_dlsym(void *library, const char *name) {
    static emu_function function = {"aclnn_emu", "aclemuHides", 0};
    bool hidden = false;
    const void *packed[] = {__builtin_return_address(0), name, &hidden};
    if (!strncmp(name, "aclnn", 5) && isupper(name[5])) emu_call(&function, packed, sizeof packed);
    void *found = dlsym(library, hidden ? "a later release's operator" : name); /* for dlerror */
    if (!found) note_missed(name);
    return found;
}

static void *replacement(const char *name) {
    if (!strcmp(name, "eventfd_read")) return yielding_read;
    if (!strcmp(name, "nanosleep")) return yielding_sleep;
    if (!strcmp(name, "pthread_mutex_lock")) return yielding_lock;
    if (!strcmp(name, THREAD_JOIN)) return yielding_join;
    if (!strcmp(name, FUTURE_WAIT)) return yielding_wait;
    if (!strcmp(name, "getenv")) return getenv_with_hook;
    if (!strcmp(name, "dlsym")) return choosy_dlsym;
    return check_replacement(name);
}

/* The pages that the loader made read-only once it had relocated them. */
static uintptr_t sealed_start, sealed_end;

static void overwrite(uintptr_t slot, void *function, const char *name) {
    void *page = (void *)(slot - slot % getpagesize());
    int sealed = sealed_start <= slot && slot < sealed_end;
    if (!sealed || !mprotect(page, 1, PROT_READ | PROT_WRITE)) {
        *(void **)slot = function;
        if (!sealed || !mprotect(page, 1, PROT_READ)) return;
    }
    fprintf(stderr,
            "aclnn-emu: cannot patch torch_npu's import of %s: mprotect: %s. It may hang, and the "
            "checker may not see its tensors. Set " SWITCH "=off to do without the patch.\n",
            name, strerror(errno));
}

/* `dynamic` has the value of each tag in the library's dynamic section. */
static void redirect(uintptr_t base, const uintptr_t *dynamic, int table, int size) {
    const Elf64_Rela *relocations = (const void *)dynamic[table];
    const Elf64_Sym *symbols = (const void *)dynamic[DT_SYMTAB];
    for (size_t i = 0; i < dynamic[size] / sizeof *relocations; i++) {
        size_t symbol = ELF64_R_SYM(relocations[i].r_info);
        const char *name = (const char *)dynamic[DT_STRTAB] + symbols[symbol].st_name;
        void *ours = replacement(name);
        if (ours) overwrite(base + relocations[i].r_offset, ours, name);
    }
}

static int visit(struct dl_phdr_info *library, size_t size, void *unused) {
    if (strcmp(basename(library->dlpi_name), "libtorch_npu.so")) return 0;
    uintptr_t base = library->dlpi_addr, dynamic[DT_NUM] = {0};
    for (int i = 0; i < library->dlpi_phnum; i++) {
        const Elf64_Phdr *segment = &library->dlpi_phdr[i];
        uintptr_t start = base + segment->p_vaddr, end = start + segment->p_memsz;
        if (segment->p_type == PT_GNU_RELRO) {
            sealed_start = start - start % getpagesize();
            sealed_end = end - end % getpagesize();
        } else if (segment->p_type == PT_DYNAMIC) {
            for (const Elf64_Dyn *entry = (const void *)start; entry->d_tag != DT_NULL; entry++) {
                if (entry->d_tag < DT_NUM) dynamic[entry->d_tag] = entry->d_un.d_val;
            }
        }
    }
    redirect(base, dynamic, DT_JMPREL, DT_PLTRELSZ);
    redirect(base, dynamic, DT_RELA, DT_RELASZ);
    return 1;
}

/* As the other switches are read: in any case, and with whatever a file has put around it. */
static int is_off(const char *text) {
    char word[8] = "";
    for (size_t n = 0; text && *text && n < sizeof word - 1; text++) {
        if (isascii(*text) && isalnum(*text)) word[n++] = *text | ' ';
    }
    return !strcmp(word, "off") || !strcmp(word, "0") || !strcmp(word, "no") ||
           !strcmp(word, "false");
}

/* A library is relocated before the constructors of those that it needs are run. */
__attribute__((constructor)) static void start(void) {
    if (Py_IsInitialized && !is_off(getenv(SWITCH))) dl_iterate_phdr(visit, NULL);
}
