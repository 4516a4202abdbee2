/* What a translated kernel sees of the run-time support.

   A PTX function is a C function that can be resumed. To wait, or to call another, it notes where
   it is and returns; the registers that must outlive that are in its frame. So a thread needs no
   stack of the host's. */
#include "numbers.h"

/* Generic addresses of the spaces that are not global memory. No host has memory there. */
#define SHARED_BASE (0x5full << 56)
#define LOCAL_BASE (0x5eull << 56)
#define PARAM_BASE (0x5dull << 56)

enum { WARP = 32, BARRIERS = 16 };

/* Why a function has given control back. */
typedef enum { RETURNED, CALLED, EXITED, YIELDED, MEETS_WARP, MEETS_ACTIVE, AT_BARRIER } Stop;

/* What an access does. A load is USED if the kernel computes with it, and CARRIED if it only
   stores it again. */
enum { LOAD = 1, STORE = 2, ATOMIC = 4, USED = 8, CARRIED = 16 };

enum { ALIGNED = 1, ARRIVES_ONLY = 2, COUNTS_VOTES = 4 };

typedef struct Thread Thread;
/* `fixed` is for what no instruction changes. It may be a copy of the thread, which the compiler
   can then keep in registers. */
typedef Stop Function(Thread *t, const Thread *fixed, void *frame);

typedef struct {
    Function *function;
    u32 resume;
    u32 local;  /* where its part of the thread's local memory starts */
    u32 caller; /* where the frame before it starts */
} Frame;

/* The elements that one instruction may reach with no more checks, and where their data and marks
   are. A byte of marks has a bit for each of four bytes, set once it has had this kind of access. */
typedef struct {
    u64 start, count;
    u64 shift; /* from an address to its data */
    u8 *marks;
} Window;

/* What every turn of a thread uses comes first, in one line of the cache. */
struct __attribute__((aligned(64))) Thread {
    Frame *frame;    /* the innermost */
    Window *windows; /* one for each site */
    u8 *shared;
    u32 shared_size;
    s32 fuel; /* jumps back until the next look for signals */

    /* A meeting, of a warp's lanes or at a barrier: what the thread brings, and what it gets. */
    u32 site, expected;
    u64 offer;
    u8 barrier, manner;
    u32 peers, votes; /* masks of lanes, but counts of threads at a barrier */
    u32 blank;        /* a bit for each unwritten byte of the latest CARRIED load */
    const u64 *offers;

    u32 tid[3], ntid[3], ctaid[3], nctaid[3];
    const u8 *parameters;
    const u64 *variables;
    struct Run *run;
    u8 *local, *frames;
    u32 local_size, local_room, frames_size, frames_room, depth;
};

typedef struct {
    Function *entry;
    u32 frame_size, local_size, parameters_size, sites;
    /* If no thread can ever stop half way: runs those of a block, one after another. */
    void (*straight)(Thread *t);
} Kernel;

u8 *ptx_reach(Thread *t, u32 site, u64 address, u32 size, u32 how);
u8 *ptx_reach_partly(Thread *t, u32 site, u64 address, u32 size, u32 blank);
void ptx_copy(Thread *t, u32 site, u64 to, u64 from, u32 size, u32 from_size, u32 piece);
u64 ptx_update_barrier(u8 *barrier, s32 arrivals, s32 bytes, s32 leaving);
u8 *ptx_call(Thread *t, u32 site, Function *callee, u32 frame_size, u32 local_size);
u32 ptx_alloca(Thread *t, u32 site, u64 size);
void ptx_refuel(Thread *t);
u64 ptx_clock(Thread *t);
u64 ptx_workspace(Thread *t);
__attribute__((noreturn)) void ptx_trap(Thread *t, u32 site);
__attribute__((noreturn)) void ptx_bad_jump(Thread *t, u32 site, u64 target);
u64 ptx_vprintf(Thread *t, u32 site, u64 format, u64 arguments);
u64 ptx_assertfail(Thread *t, u32 site, u64 text, u64 file, u64 line, u64 function, u64 char_size);
u64 ptx_malloc(Thread *t, u32 site, u64 size);
u64 ptx_free(Thread *t, u32 site, u64 address);

#define AT(T, pointer) (((struct __attribute__((packed, may_alias)) { T value; } *)(pointer))->value)

/* In a long kernel, a copy of each check would cost the compiler more than it saves the run. */
#ifdef LONG_KERNEL
#define CHECK HELPER __attribute__((noinline))
#else
#define CHECK INLINE
#endif

INLINE void mark(u8 *at, u64 address, u32 size) {
    if (size < 4) *at |= (size == 1 ? 1 : 3) << address % 4;
    else if (size == 4) *at = 0x0f;
    else if (size == 8) AT(u16, at) = 0x0f0f;
    else if (size == 16) AT(u32, at) = 0x0f0f0f0f;
    else AT(u64, at) = 0x0f0f0f0f0f0f0f0f;
}

/* A rotation makes a misaligned offset huge, so that one comparison finds both mistakes. */
INLINE u64 element_at(u64 offset, u32 size) {
    return offset >> __builtin_ctz(size) | offset << (-__builtin_ctz(size) & 63);
}

CHECK u8 *in_global(Thread *t, const Window *windows, u32 site, u64 address, u32 size, u32 how) {
    const Window *window = windows + site;
    u64 element = element_at(address - window->start, size);
    if (!LIKELY(element < window->count)) return ptx_reach(t, site, address, size, how);
    u8 *bytes = (u8 *)(address + window->shift);
    mark(window->marks + (size < 4 ? element * size / 4 : element * (size / 4)), address, size);
    return bytes;
}

/* Shared memory from one address on. Neighbouring accesses at offsets from it have one of these. */
typedef struct {
    u8 *bytes;
    s64 room; /* none, if the address is misaligned */
} Span;

INLINE Span span_from(const Thread *t, u32 address, u32 size) {
    return (Span){t->shared + address, address % size ? 0 : (s64)t->shared_size - address};
}

CHECK u8 *in_shared(Thread *t, u32 site, Span span, u32 offset, u32 size, u32 how) {
    if (LIKELY(!(offset % size) && (s64)offset + size <= span.room)) return span.bytes + offset;
    return ptx_reach(t, site, SHARED_BASE + (u32)(span.bytes - t->shared + offset), size, how);
}

CHECK u8 *in_local(Thread *t, u32 site, u32 address, u32 size, u32 how) {
    if (LIKELY(element_at(address, size) < t->local_size / size)) return t->local + address;
    return ptx_reach(t, site, LOCAL_BASE + address, size, how);
}

CHECK u8 *in_param(Thread *t, u32 site, u32 address, u32 size, u32 how) {
    return ptx_reach(t, site, PARAM_BASE + address, size, how);
}

#define INDEX(t) (t->tid[0] + t->ntid[0] * (t->tid[1] + t->ntid[1] * t->tid[2]))
#define LANE (INDEX(t) % WARP)
#define BURN_FUEL if (!LIKELY(--t->fuel > 0)) ptx_refuel(t)

/* The threads of a block, for a kernel in which none can stop half way. */
#define STRAIGHT(function, Frame, parameters_size)                                        \
    static __attribute__((flatten)) void straight(Thread *t) {                            \
        Thread fixed = *t;                                                                \
        Frame frame = {0};                                                                \
        u8 parameters[parameters_size];                                                   \
        if (parameters_size <= 256) {                                                     \
            __builtin_memcpy(parameters, t->parameters, parameters_size);                 \
            fixed.parameters = parameters;                                                \
        }                                                                                 \
        ALONG(2) ALONG(1) ALONG(0) function(t, &fixed, &frame);                           \
    }
#define ALONG(axis) \
    for (fixed.tid[axis] = 0; (t->tid[axis] = fixed.tid[axis]) < fixed.ntid[axis]; fixed.tid[axis]++)

/* ---- After a warp has met ---- */

/* The lane that a shuffle reads, or -1 if that is outside the thread's segment. */
enum shuffle { up, down, bfly, idx };
HELPER s32 source_lane(s32 lane, enum shuffle mode, u32 operand, u32 bounds) {
    s32 b = operand & 31, segment = bounds >> 8 & 31, first = lane & segment;
    s32 edge = first | (bounds & 31 & ~segment);
    if (mode == up) return lane - b >= edge ? lane - b : -1;
    s32 source = mode == down ? lane + b : mode == bfly ? lane ^ b : first | (b & ~segment);
    return source <= edge ? source : -1;
}

INLINE u32 offer_of(const Thread *t, u32 lane) { return t->peers >> lane & 1 ? t->offers[lane] : 0; }

#define FOR_EACH_BIT(bit, mask) \
    for (u32 left = mask, bit; left && (bit = __builtin_ctz(left), 1); left &= left - 1)

HELPER u32 lanes_that_match(const Thread *t) {
    u32 same = 0;
    FOR_EACH_BIT(lane, t->peers) same |= (u32)(t->offers[lane] == t->offer) << lane;
    return same;
}
