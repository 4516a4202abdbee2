/* torch_npu waits for its own threads and locks while it holds Python's lock, which is safe when
   the runtime is native code. Ours is Python, so a thread that it waits for may be waiting for that
   very lock. As it loads, its imports of the waiting functions are pointed at ones that let go.
   Its getenv is pointed at the one in blocks.c. */
#define _GNU_SOURCE
#include <link.h>
#include <pthread.h>
#include <stdint.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

extern int Py_IsInitialized(void) __attribute__((weak));
extern int PyGILState_Check(void) __attribute__((weak));
extern void *PyEval_SaveThread(void) __attribute__((weak));
extern void PyEval_RestoreThread(void *) __attribute__((weak));

char *getenv_with_hook(const char *name);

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

static void *replacement(const char *name) {
    if (!strcmp(name, "eventfd_read")) return yielding_read;
    if (!strcmp(name, "nanosleep")) return yielding_sleep;
    if (!strcmp(name, "pthread_mutex_lock")) return yielding_lock;
    if (!strcmp(name, "getenv")) return getenv_with_hook;
    return NULL;
}

/* `dynamic` has the value of each tag in the library's dynamic section. */
static void redirect(uintptr_t base, const uintptr_t *dynamic, int table, int size) {
    const Elf64_Rela *relocations = (const void *)dynamic[table];
    const Elf64_Sym *symbols = (const void *)dynamic[DT_SYMTAB];
    const char *names = (const void *)dynamic[DT_STRTAB];
    for (size_t i = 0; i < dynamic[size] / sizeof *relocations; i++) {
        size_t symbol = ELF64_R_SYM(relocations[i].r_info);
        void *ours = symbol ? replacement(names + symbols[symbol].st_name) : NULL;
        uintptr_t slot = base + relocations[i].r_offset;
        if (ours && !mprotect((void *)(slot - slot % getpagesize()), 1, PROT_READ | PROT_WRITE)) {
            *(void **)slot = ours;
        }
    }
}

static int visit(struct dl_phdr_info *library, size_t size, void *unused) {
    if (strcmp(basename(library->dlpi_name), "libtorch_npu.so")) return 0;
    uintptr_t base = library->dlpi_addr, dynamic[DT_NUM] = {0};
    for (int i = 0; i < library->dlpi_phnum; i++) {
        if (library->dlpi_phdr[i].p_type != PT_DYNAMIC) continue;
        const Elf64_Dyn *entry = (const void *)(base + library->dlpi_phdr[i].p_vaddr);
        for (; entry->d_tag != DT_NULL; entry++) {
            if (entry->d_tag < DT_NUM) dynamic[entry->d_tag] = entry->d_un.d_val;
        }
    }
    redirect(base, dynamic, DT_JMPREL, DT_PLTRELSZ);
    redirect(base, dynamic, DT_RELA, DT_RELASZ);
    return 1;
}

/* A library is relocated before the constructors of those that it needs are run. */
__attribute__((constructor)) static void start(void) {
    if (Py_IsInitialized) dl_iterate_phdr(visit, NULL);
}
