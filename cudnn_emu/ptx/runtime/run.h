/* One launch, as the parts of the run-time support share it. `native.py` mirrors Launch and Region. */
#include <setjmp.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "kernel.h"

typedef struct {
    const Kernel *kernel;
    u32 grid[3], block[3];
    u32 shared_size;
    u32 resident; /* how many blocks the device holds at once */
    u64 workspace; /* where the blocks of a cooperative launch meet */
    const u8 *parameters;
    const u64 *variables;
    void *host; /* the Python object that is asked for memory, and told of mistakes */
} Launch;

typedef struct {
    u64 start, stop;
    u64 mixed; /* whether the mask says which bytes. Otherwise all of them are unwritten. */
} Doubt;

/* An allocation that the kernel has reached. */
typedef struct Region {
    struct Region *next;
    u64 start, size;
    u64 room; /* its size with the padding, which a kernel can reach with no fault */
    u8 *data;
    u8 *marks[3];        /* of loads, stores and atomics, from `start` rounded down to MARK_ALIGNMENT */
    u8 *chunks;          /* for each chunk, the kinds of access that may have left marks */
    const Doubt *doubts; /* in order: the bytes that may be unwritten */
    u64 doubt_count;
    const u8 *mask;
    u8 *before; /* if not NULL, it gets a copy of each chunk ahead of the first store */
    u64 kinds;  /* of access, in any chunk */
} Region;

enum { TOLD = 1, TOLD_OF_PADDING = 2 };
enum { MARK_ALIGNMENT = 32, CHUNK = 1 << 18, GARBAGE = 0xcd };

typedef struct Run {
    Launch launch;
    Region *regions;
    Window *windows;
    u8 *told; /* for each site, the mistakes that did not stop it and that the host has heard of */
    struct Block *blocks;
    u64 clock;
    u8 nowhere[32]; /* takes the place of bytes that are out of bounds */
    void *python;   /* the thread's state, while it does not hold the interpreter's lock */
    jmp_buf abandon;
} Run;

/* Calls the host's method of that name. If that raises, the launch ends here. */
u64 ask(Thread *t, const char *method, u32 site, u64 a, u64 b, u64 c);
/* The same, for a mistake that the kernel survives: once for each site. */
void tell(Thread *t, const char *method, u32 site, u64 a, u64 b, u64 c);
