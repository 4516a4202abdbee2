/* Runs a grid on one thread of the host, in an order that is always the same.

   Each lane runs until it must wait, then the next lane, then the next warp. Blocks run one after
   another, but one that keeps polling memory lets others start beside it. */
#include "run.h"

void *PyEval_SaveThread(void), PyEval_RestoreThread(void *), Py_DecRef(void *);
void *PyObject_CallMethod(void *, const char *, const char *, ...), *PyErr_NoMemory(void);
u64 PyLong_AsUnsignedLongLongMask(void *);

enum {
    FUEL = 1 << 18,
    TURNS = 64,  /* how often a warp may yield before the next has its turn */
    ROUNDS = 4,  /* how often that may happen before the next block has its turn */
    PATIENCE = 64,
    LONGEST_CYCLE = 6,
    MAX_DEPTH = 1024,
    MAX_LOCAL = 512 << 10,
};

typedef struct {
    Thread *lanes;
    u32 alive, ready, yielded, meeting, gathering, at_barrier; /* masks of lanes */
    u64 offers[WARP];
} Warp;

typedef struct {
    u32 arrived, expected; /* in threads, of which a warp always counts 32 */
    u32 waiting;           /* a mask of warps */
    u32 votes;
    const Thread *first;
} Barrier;

typedef struct Block {
    struct Block *next;
    u32 thread_count, warp_count, warps_alive, barriers_in_use;
    u8 *shared;
    Barrier barriers[BARRIERS];
    Warp warps[WARP];
    Thread threads[];
} Block;

/* ---- The host ---- */

u64 ask(Thread *t, const char *method, u32 site, u64 a, u64 b, u64 c) {
    Run *run = t->run;
    PyEval_RestoreThread(run->python);
    void *answer = PyObject_CallMethod(run->launch.host, method, "((III)(III)I)KKK", t->ctaid[0],
                                       t->ctaid[1], t->ctaid[2], t->tid[0], t->tid[1], t->tid[2],
                                       site, a, b, c);
    if (!answer) longjmp(run->abandon, 1);
    u64 value = PyLong_AsUnsignedLongLongMask(answer);
    Py_DecRef(answer);
    run->python = PyEval_SaveThread();
    return value;
}

void tell(Thread *t, const char *method, u32 site, u64 a, u64 b, u64 c) {
    if (!(t->run->told[site] & TOLD)) ask(t, method, site, a, b, c);
    t->run->told[site] |= TOLD;
}

static void *required(Run *run, void *memory) {
    if (memory) return memory;
    PyEval_RestoreThread(run->python);
    PyErr_NoMemory();
    longjmp(run->abandon, 1);
}

/* New bytes are zeros. */
static void *grown(Run *run, void *old, size_t old_size, size_t size) {
    u8 *bytes = required(run, realloc(old, size + 1));
    memset(bytes + old_size, 0, size - old_size);
    return bytes;
}

void ptx_refuel(Thread *t) {
    t->fuel = FUEL;
    ask(t, "poll", 0, 0, 0, 0);
}

/* ---- A thread ---- */

/* Gives where the new bytes start. */
static u32 more_local(Thread *t, u32 size) {
    u32 start = t->local_size;
    t->local_size += size;
    if (t->local_size > t->local_room) {
        t->local = grown(t->run, t->local, t->local_room, start + t->local_size);
        memset(t->local + t->local_room, GARBAGE, start + t->local_size - t->local_room);
        t->local_room = start + t->local_size;
    }
    return start;
}

u32 ptx_alloca(Thread *t, u32 site, u64 size) {
    if (size > MAX_LOCAL - t->local_size) ask(t, "overflow", site, t->depth, t->local_size + size, 0);
    return more_local(t, (size + 15) & ~15u);
}

static u8 *push(Thread *t, Function *function, u32 frame_size, u32 local_size) {
    u32 frame = t->frames_size, local = more_local(t, local_size);
    u32 caller = t->depth++ ? (u8 *)t->frame - t->frames : 0;
    t->frames_size += (frame_size + 15) & ~15u;
    if (t->frames_size > t->frames_room) {
        t->frames = grown(t->run, t->frames, t->frames_room, frame + t->frames_size);
        t->frames_room = frame + t->frames_size;
    }
    t->frame = (Frame *)(t->frames + frame);
    *t->frame = (Frame){function, 0, local, caller};
    return t->local + local;
}

/* Gives the callee's local memory, where its arguments go. */
u8 *ptx_call(Thread *t, u32 site, Function *callee, u32 frame_size, u32 local_size) {
    if (t->depth >= MAX_DEPTH || t->local_size + local_size > MAX_LOCAL)
        ask(t, "overflow", site, t->depth, t->local_size + local_size, 0);
    BURN_FUEL;
    return push(t, callee, frame_size, local_size);
}

static Stop resume(Thread *t) {
    for (;;) {
        Frame *frame = t->frame;
        Stop stop = frame->function(t, t, frame);
        if (stop == CALLED) continue;
        if (stop != RETURNED) return stop;
        if (!--t->depth) return EXITED;
        t->frames_size = (u8 *)frame - t->frames, t->local_size = frame->local;
        t->frame = (Frame *)(t->frames + frame->caller);
    }
}

/* ---- A warp ---- */

static void exchange(Warp *warp, u32 peers) {
    u32 votes = 0;
    FOR_EACH_BIT(lane, peers) {
        warp->offers[lane] = warp->lanes[lane].offer;
        votes |= (u32)(warp->offers[lane] != 0) << lane;
    }
    FOR_EACH_BIT(lane, peers) warp->lanes[lane].peers = peers, warp->lanes[lane].votes = votes;
    warp->meeting &= ~peers, warp->gathering &= ~peers, warp->ready |= peers;
}

/* Lets go the lanes that have all their peers. One that has exited is not waited for. */
static void hold_meetings(Warp *warp) {
    for (u32 open = warp->meeting, peers; open; open &= ~peers) {
        u32 first = __builtin_ctz(open), expected = warp->lanes[first].expected;
        peers = 0;
        FOR_EACH_BIT(lane, open) peers |= (u32)(warp->lanes[lane].expected == expected) << lane;
        if (!(expected & warp->alive & ~peers)) exchange(warp, peers);
    }
    /* The active lanes are those at one instruction, once no other can still get there. */
    while (warp->gathering && !warp->ready) {
        u32 site = ~0u, peers = 0;
        FOR_EACH_BIT(lane, warp->gathering) site = at_most(warp->lanes[lane].site, site);
        FOR_EACH_BIT(lane, warp->gathering) peers |= (u32)(warp->lanes[lane].site == site) << lane;
        exchange(warp, peers);
    }
}

/* Lanes that yield go on in turn, so they stay in step, as code with volatile memory expects. */
static void run_warp(Warp *warp) {
    for (int turn = 0; warp->ready || (warp->yielded && turn < TURNS);) {
        u32 running = warp->ready | warp->yielded;
        turn += warp->yielded != 0;
        warp->ready = warp->yielded = 0;
        FOR_EACH_BIT(lane, running) {
            u32 bit = 1u << lane;
            switch (resume(warp->lanes + lane)) {
            case YIELDED: warp->yielded |= bit; break;
            case MEETS_WARP: warp->meeting |= bit; break;
            case MEETS_ACTIVE: warp->gathering |= bit; break;
            case AT_BARRIER: warp->at_barrier |= bit; break;
            default: warp->alive &= ~bit;
            }
        }
        hold_meetings(warp);
        if (turn >= TURNS) break;
    }
}

/* ---- A block ---- */

static Thread *first_of(Warp *warp, u32 lanes) { return warp->lanes + __builtin_ctz(lanes); }

static void let_go(Warp *warp) {
    warp->ready = warp->at_barrier, warp->at_barrier = 0;
}

static void arrive(Block *block, Warp *warp) {
    const Thread *first = first_of(warp, warp->alive);
    u32 number = first->barrier % BARRIERS, votes = 0;
    Barrier *barrier = block->barriers + number;
    if (!barrier->waiting) barrier->first = first;
    const Thread *model = barrier->first;
    FOR_EACH_BIT(lane, warp->alive) {
        Thread *t = warp->lanes + lane;
        votes += t->offer;
        if (LIKELY(t->site == model->site && t->barrier == first->barrier)) continue;
        if (t->barrier != first->barrier) return;
        if (t->manner & model->manner & ALIGNED && !t->expected)
            tell(t, "diverged", t->site, model->site, INDEX(model), 0);
    }
    block->barriers_in_use |= 1u << number;
    barrier->arrived += WARP, barrier->expected = first->expected, barrier->votes += votes;
    if (first->manner & ARRIVES_ONLY) let_go(warp);
    else barrier->waiting |= 1u << (warp - block->warps);
}

static void open_if_full(Block *block, u32 number) {
    Barrier *barrier = block->barriers + number;
    u32 everyone = WARP * block->warps_alive, peers = 0;
    if (barrier->arrived < at_most(barrier->expected ?: everyone, everyone)) return;
    FOR_EACH_BIT(w, barrier->waiting) peers += __builtin_popcount(block->warps[w].alive);
    FOR_EACH_BIT(w, barrier->waiting) {
        Warp *warp = block->warps + w;
        FOR_EACH_BIT(lane, first_of(warp, warp->alive)->manner & COUNTS_VOTES ? warp->alive : 0)
            warp->lanes[lane].votes = barrier->votes, warp->lanes[lane].peers = peers;
        let_go(warp);
    }
    *barrier = (Barrier){0}, block->barriers_in_use &= ~(1u << number);
}

static void report_deadlock(Block *block) {
    Thread *first = NULL, *other = NULL;
    for (Warp *warp = block->warps; warp < block->warps + block->warp_count; warp++) {
        FOR_EACH_BIT(lane, warp->alive) {
            Thread *t = warp->lanes + lane;
            first = first ?: t;
            if (!other && (t->site != first->site || t->expected != first->expected)) other = t;
        }
    }
    other = other ?: first;
    ask(first, "stuck", first->site, other->site, INDEX(other), 0);
}

static void run_block(Block *block) {
    for (int round = 0; block->warps_alive && round < ROUNDS;) {
        u32 can_run = 0, yielded = 0;
        for (Warp *warp = block->warps; warp < block->warps + block->warp_count; warp++) {
            if (!(warp->ready | warp->yielded)) continue;
            run_warp(warp);
            can_run = true, yielded |= warp->yielded;
            if (!warp->alive) block->warps_alive--;
            else if (warp->at_barrier == warp->alive) arrive(block, warp);
            FOR_EACH_BIT(number, block->barriers_in_use) open_if_full(block, number);
        }
        if (!can_run) report_deadlock(block);
        round += yielded != 0;
    }
}

static Block *new_block(Run *run) {
    const Launch *launch = &run->launch;
    const u32 *shape = launch->block;
    u32 count = launch->kernel->straight ? 1 : shape[0] * shape[1] * shape[2];
    size_t size = sizeof(Block) + count * sizeof(Thread);
    Block *block = memset(required(run, aligned_alloc(_Alignof(Block), size)), 0, size);
    block->next = run->blocks, run->blocks = block;
    block->thread_count = count, block->warp_count = (count + WARP - 1) / WARP;
    block->shared = grown(run, NULL, 0, launch->shared_size);
    for (u32 i = 0; i < count; i++) {
        block->threads[i] = (Thread){
            .tid = {i % shape[0], i / shape[0] % shape[1], i / shape[0] / shape[1]},
            .ntid = {shape[0], shape[1], shape[2]},
            .nctaid = {launch->grid[0], launch->grid[1], launch->grid[2]},
            .shared = block->shared,
            .shared_size = launch->shared_size,
            .parameters = launch->parameters,
            .variables = launch->variables,
            .windows = run->windows,
            .fuel = FUEL,
            .offers = block->warps[i / WARP].offers,
            .run = run,
        };
    }
    return block;
}

static void start_block(Run *run, Block *block, u32 ctaid[3]) {
    const Kernel *kernel = run->launch.kernel;
    memset(block->shared, GARBAGE, run->launch.shared_size);
    FOR_EACH_BIT(number, block->barriers_in_use) block->barriers[number] = (Barrier){0};
    block->barriers_in_use = 0;
    for (Thread *t = block->threads; t < block->threads + block->thread_count; t++) {
        memcpy(t->ctaid, ctaid, sizeof t->ctaid);
        t->frames_size = t->local_size = t->depth = 0;
        push(t, kernel->entry, kernel->frame_size, kernel->local_size);
    }
    for (u32 w = 0; w < block->warp_count; w++) {
        Warp *warp = block->warps + w;
        warp->lanes = block->threads + w * WARP;
        warp->alive = warp->ready = low_bits(at_most(block->thread_count - w * WARP, WARP));
    }
    block->warps_alive = block->warp_count;
    for (int axis = 0; axis < 3 && ++ctaid[axis] == run->launch.grid[axis]; axis++) ctaid[axis] = 0;
}

/* ---- The grid ---- */

static u64 mixed(u64 sum, const void *bytes, u64 size) {
    for (const u8 *at = bytes; size--; at++) sum = (sum ^ *at) * 0x100000001b3;
    return sum;
}

/* Of all that decides what the kernel does next. */
static u64 checksum(const Run *run) {
    u64 sum = run->clock;
    for (const Block *block = run->blocks; block; block = block->next) {
        sum = mixed(sum, block->shared, run->launch.shared_size);
        sum = mixed(sum, block->warps, block->warp_count * sizeof(Warp));
        for (const Thread *t = block->threads; t < block->threads + block->thread_count; t++)
            sum = mixed(mixed(sum, t->frames, t->frames_size), t->local, t->local_size);
    }
    for (const Region *region = run->regions; region; region = region->next) {
        for (u64 at = 0; at < region->size; at += CHUNK) {
            const u8 *kinds = region->chunks + at / CHUNK; /* the bytes may reach into the next */
            if ((kinds[0] | kinds[1]) & (STORE | ATOMIC))
                sum = mixed(sum, region->data + at, clamped(region->size - at, 0, CHUNK));
        }
    }
    return sum;
}

/* After ever more rounds in which no block has ended, looks whether the state repeats. If it does,
   only something outside the kernel could end it. */
static void look_for_stalemate(Run *run, u64 idle_rounds, u64 *seen) {
    u64 since = idle_rounds - (1ull << top_bit(idle_rounds));
    if (idle_rounds < PATIENCE || since > LONGEST_CYCLE) return;
    if (!since) *seen = checksum(run);
    else if (*seen == checksum(run))
        for (Block *block = run->blocks; block; block = block->next)
            for (Warp *warp = block->warps; warp < block->warps + block->warp_count; warp++)
                if (warp->yielded) {
                    Thread *t = first_of(warp, warp->yielded);
                    return (void)ask(t, "stalemate", t->site, 0, 0, 0);
                }
}

static void run_grid(Run *run) {
    const Launch *launch = &run->launch;
    u64 count = (u64)launch->grid[0] * launch->grid[1] * launch->grid[2], started = 0, ended = 0;
    u64 idle = 0, seen = 0;
    for (u32 resident = 0, next[3] = {0}; ended < count;) {
        if (started == count || resident == launch->resident) look_for_stalemate(run, ++idle, &seen);
        /* When every block is waiting for something, twice as many get to start. */
        if (started - ended == resident && started < count)
            for (u32 more = resident ?: 1; more-- && resident < launch->resident; resident++)
                new_block(run);
        for (Block *block = run->blocks; block; block = block->next) {
            if (!block->warps_alive) {
                if (started == count) continue;
                start_block(run, block, next);
                if (++started % 1024 == 0) ptx_refuel(block->threads);
            }
            if (launch->kernel->straight) {
                launch->kernel->straight(block->threads);
                block->warps_alive = 0;
            } else {
                run_block(block);
            }
            if (!block->warps_alive) ended++, idle = 0;
        }
    }
}

/* Called with the interpreter's lock. If the host has raised, the exception is still set. */
void ptx_run(const Launch *launch) {
    Run *const run = calloc(1, sizeof *run);
    if (!run) return (void)PyErr_NoMemory();
    run->launch = *launch;
    if (!setjmp(run->abandon)) {
        run->python = PyEval_SaveThread();
        run->windows = grown(run, NULL, 0, launch->kernel->sites * sizeof(Window));
        run->told = grown(run, NULL, 0, launch->kernel->sites);
        run_grid(run);
        PyEval_RestoreThread(run->python);
    }
    for (Block *block; (block = run->blocks); free(block)) {
        run->blocks = block->next;
        for (u32 i = 0; i < block->thread_count; i++)
            free(block->threads[i].frames), free(block->threads[i].local);
        free(block->shared);
    }
    free(run->windows), free(run->told), free(run);
}
