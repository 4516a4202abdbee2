/* Walks more stacks than the bridge can remember, on two threads, and holds each against libc's. */
#include <execinfo.h>
#include <stdio.h>

#include "stack.h"

#define FRAME __attribute__((noinline)) static int
static volatile int after; /* so that no call is a tail call */

FRAME differs(void) {
    void *frames[MOST_FRAMES + 8];
    int count = backtrace(frames, MOST_FRAMES + 8), first = 0;
    while (frames[first] != __builtin_return_address(0)) first++;
    count = count - first < MOST_FRAMES ? count - first : MOST_FRAMES;
    call_stack stack;
    take_stack(&stack, NULL, (uintptr_t)frames[first]);
    return stack.count != count || memcmp(stack.addresses, frames + first, count * sizeof *frames);
}

/* Each bit of the route chooses one of two calls. */
FRAME descend(unsigned route, int depth) {
    int wrong = 0;
    if (!depth) {
        for (int i = 0; i < 2 + after; i++) wrong += differs(); /* unwound, then recalled */
        return wrong;
    }
    if (route & 1) return after + descend(route >> 1, depth - 1);
    return after | descend(route >> 1, depth - 1);
}

static void *walk(void *wrong) {
    for (unsigned route = 0; route < 6000; route++) *(int *)wrong += descend(route, 13 + route % 25);
    return NULL;
}

int main(void) {
    int wrong[2] = {0};
    pthread_t thread;
    pthread_create(&thread, NULL, walk, &wrong[0]);
    walk(&wrong[1]);
    pthread_join(thread, NULL);
    printf("%d wrong, %s remembered\n", wrong[0] + wrong[1], steps_used ? "some" : "none");
}
