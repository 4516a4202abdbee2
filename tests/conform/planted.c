/* Some operators of the library REAL, each with a difference planted in it. The rest are absent. */
#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "aclnn/acl_meta.h"

#define FIRST(name) \
    int aclnn##name##GetWorkspaceSize(aclTensor *x, aclTensor *y, uint64_t *size, void **executor)
#define SECOND(name) int aclnn##name(void *workspace, uint64_t size, void *executor, void *stream)
#define REAL_FIRST(name) \
    ((__typeof__(&aclnnTanhGetWorkspaceSize))real("aclnn" #name "GetWorkspaceSize"))(x, y, size, executor)
#define REAL_SECOND(name) ((__typeof__(&aclnnTanh))real("aclnn" #name))(workspace, size, executor, stream)

static int damaged;

static void *real(const char *name) { return dlsym(dlopen(REAL, RTLD_NOW), name); }

static int is_half(aclTensor *tensor) {
    aclDataType type;
    return aclGetDataType(tensor, &type) == 0 && type == ACL_FLOAT16;
}

/* No difference, but for output that must not disturb the recorder. */
FIRST(Tanh) { puts("noise"); fflush(stdout); return REAL_FIRST(Tanh); }
SECOND(Tanh) { return REAL_SECOND(Tanh); }

/* A status. It also does damage that shows only in the next operator, aclnnCeil. */
FIRST(Abs) { damaged = 1; return is_half(x) ? 161002 : REAL_FIRST(Abs); }
SECOND(Abs) { return REAL_SECOND(Abs); }
FIRST(Ceil) { if (damaged) abort(); return REAL_FIRST(Ceil); }
SECOND(Ceil) { return REAL_SECOND(Ceil); }

/* A workspace. */
FIRST(Neg) { int status = REAL_FIRST(Neg); *size += 512; return status; }
SECOND(Neg) { return REAL_SECOND(Neg); }

/* Values. */
FIRST(Sin) { return REAL_FIRST(Cos); }
SECOND(Sin) { return REAL_SECOND(Cos); }

/* A crash in phase 2. */
static int doomed;
FIRST(Exp) { doomed = is_half(x); return REAL_FIRST(Exp); }
SECOND(Exp) { if (doomed) raise(SIGSEGV); return REAL_SECOND(Exp); }

/* A hang, if a file is named in which to leave the process's id. */
FIRST(Log) {
    if (is_half(x) && getenv("PLANTED_HANG")) {
        FILE *file = fopen(getenv("PLANTED_HANG"), "w");
        fprintf(file, "%d\n", getpid());
        fclose(file);
        for (;;) pause();
    }
    return REAL_FIRST(Log);
}
SECOND(Log) { return REAL_SECOND(Log); }
