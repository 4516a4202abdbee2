/* The return addresses above a call, cheaply enough to take them on every call.

   Unwinding costs far more than the rest of the bridge, so each stack is unwound once, and the
   places where its return addresses lie are remembered. Later calls only read those places, from
   the inside out. An address that was not seen there before means a new stack. */
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>
#include <unwind.h>

enum { MOST_FRAMES = 32, STEPS = 1 << 17 };

typedef struct {
    int count;
    uintptr_t addresses[MOST_FRAMES];
} call_stack;

/* `path` is a hash of where the walk began and of the addresses so far. */
static struct step {
    uint64_t path;
    const uintptr_t *next; /* where the next address lies, or NULL at the end */
} steps[STEPS];
static int steps_used;
/* Nobody waits for it, so neither a fork nor a signal can hang on it. */
static atomic_flag steps_busy = ATOMIC_FLAG_INIT;

static uint64_t extended(uint64_t path, uintptr_t word) {
    path = (path ^ word) * 0x9E3779B97F4A7C15u;
    return (path ^ path >> 32) | 1; /* 0 marks an empty step */
}

static struct step *step_for(uint64_t path) {
    size_t at = (path >> 1) % STEPS;
    while (steps[at].path && steps[at].path != path) at = (at + 1) % STEPS;
    return &steps[at];
}

static uintptr_t address_in(const uintptr_t *slot) {
#if defined(__aarch64__)
    return *slot << 16 >> 16; /* the top may hold a signature */
#else
    return *slot;
#endif
}

static bool recall(uint64_t path, call_stack *stack) {
    stack->count = 0;
    for (struct step *step; (step = step_for(path))->path;) {
        if (!step->next) return true;
        if (stack->count == MOST_FRAMES) break;
        path = extended(path, stack->addresses[stack->count++] = address_in(step->next));
    }
    return false;
}

typedef struct {
    call_stack *stack;
    uintptr_t first;
    const uintptr_t *slots[MOST_FRAMES + 1];
    bool all_slots_known;
    uintptr_t callee_bottom, callee_frame_pointer;
} unwinding;

static void remember(uint64_t path, const unwinding *done) {
    if (steps_used > STEPS / 4 * 3) {
        memset(steps, 0, sizeof steps);
        steps_used = 0;
    }
    for (int i = 0;; i++) {
        struct step *step = step_for(path);
        steps_used += !step->path;
        *step = (struct step){path, done->slots[i]};
        if (i == done->stack->count) return;
        path = extended(path, done->stack->addresses[i]);
    }
}

/* Where the frame that was visited last keeps the address by which it returns to this one. */
static const uintptr_t *slot_of(struct _Unwind_Context *frame, unwinding *state) {
    uintptr_t bottom = _Unwind_GetCFA(frame), callee_bottom = state->callee_bottom;
#if defined(__aarch64__)
    uintptr_t slot = state->callee_frame_pointer + sizeof slot;
    state->callee_frame_pointer = _Unwind_GetGR(frame, 29);
#else
    uintptr_t slot = bottom - sizeof slot;
#endif
    state->callee_bottom = bottom;
    return callee_bottom <= slot && slot < bottom ? (const uintptr_t *)slot : NULL;
}

static _Unwind_Reason_Code visit(struct _Unwind_Context *frame, void *data) {
    unwinding *state = data;
    call_stack *stack = state->stack;
    int interrupted = 0; /* by a signal, so the address is in the instruction and not past it */
    uintptr_t address = _Unwind_GetIPInfo(frame, &interrupted);
    if (!address) return _URC_END_OF_STACK;
    address += (uintptr_t)interrupted;
    const uintptr_t *slot = slot_of(frame, state);
    if (!stack->count && address != state->first) return _URC_NO_REASON;
    state->all_slots_known &= slot && !interrupted && address_in(slot) == address;
    state->slots[stack->count] = slot;
    stack->addresses[stack->count++] = address;
    return stack->count < MOST_FRAMES ? _URC_NO_REASON : _URC_END_OF_STACK;
}

/* From the address `first` outwards. `entry` stands for the code between that and here. */
static void take_stack(call_stack *stack, const void *entry, uintptr_t first) {
    uint64_t path = extended(0, (uintptr_t)__builtin_frame_address(0));
    path = extended(extended(path, (uintptr_t)pthread_self()), (uintptr_t)entry);
    if (!atomic_flag_test_and_set(&steps_busy)) {
        bool known = recall(path, stack);
        atomic_flag_clear(&steps_busy);
        if (known) return;
    }
    unwinding state = {.stack = stack, .first = first, .all_slots_known = true};
    stack->count = 0;
    _Unwind_Backtrace(visit, &state);
    if (!stack->count) {
        stack->addresses[stack->count++] = first;
    } else if (state.all_slots_known && !atomic_flag_test_and_set(&steps_busy)) {
        remember(path, &state);
        atomic_flag_clear(&steps_busy);
    }
}
