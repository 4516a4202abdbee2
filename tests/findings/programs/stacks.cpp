// Each mode leaks from helpers. A comment names the sizes whose stacks hold its line.
#include <acl/acl.h>
#include <alloca.h>

#include <cstring>
#include <functional>
#include <string>
#include <thread>

#define FRAME __attribute__((noinline)) static void
static volatile int after;  // so that no call is a tail call

static inline void allocate(size_t size) {
    void *memory;
    aclrtMalloc(&memory, size, ACL_MEM_MALLOC_HUGE_FIRST);  // 1 2 3 4 5 6
}

FRAME helper(size_t size) { allocate(size), after = 0; }  // 1 2 3 4 5 6

// Whatever the room, the innermost frames lie at the same addresses.
FRAME roomy(size_t room, size_t size) {
    *(volatile char *)alloca(room) = 0;
    helper(size), after = 0;  // 3 4
}

FRAME outer(size_t room, size_t size) {
    *(volatile char *)alloca(1024 - room) = 0;
    if (size == 3) roomy(room, 3), after = 1;  // 3
    if (size == 4) roomy(room, 4), after = 2;  // 4
}

FRAME recurse(int depth) {
    if (depth) recurse(depth - 1), after = 1;  // 5
    else helper(5), after = 2;                 // 5
}

int main(int, char **argv) {
    std::string mode = argv[1];
    aclrtSetDevice(0);
    for (int turn = 0; turn < 4; turn++) {
        if (mode == "callers") helper(1), after = 1;        // 1
        if (mode == "callers") helper(2), after = 2;        // 2
        if (mode == "alloca") outer(64 + 128 * turn, 3);    // 3
        if (mode == "alloca") outer(512 - 64 * turn, 4);    // 4
        if (mode == "recursion") recurse(1 + turn);         // 5
        if (mode == "thread") {
            std::function<void()> work = [] { helper(6), after = 0; };  // 6
            std::thread([&] { aclrtSetDevice(0), work(), after = 1; }).join();  // 6
        }
    }
}
