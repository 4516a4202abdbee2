/* ACL: caches, arenas and virtual memory. */
#include "acl_support.h"
#include "aclnnop/aclnn_cast.h"
#include "aclnnop/aclnn_index_copy.h"
#include "aclnnop/aclnn_index_select.h"
#include "aclnnop/aclnn_reduce_sum.h"

enum { N = 64 };

/* Weak, so that the program also links with the vendor's libraries, which lack them. */
aclError aclemuPoolAllocated(void *ptr, size_t size) __attribute__((weak));
aclError aclemuPoolFreed(void *ptr) __attribute__((weak));

/* A bump allocator for the work of one stream. */
typedef struct {
    char *next;
    void *taken[8];
    int count;
} Arena;

static void *arena_take(Arena *arena, size_t size) {
    void *piece = arena->taken[arena->count++] = arena->next;
    arena->next += (size + 63) / 64 * 64;
    if (aclemuPoolAllocated) CHECK(aclemuPoolAllocated(piece, size));
    return piece;
}

static void arena_reset(Arena *arena) {
    while (arena->count) {
        arena->next = arena->taken[--arena->count];
        if (aclemuPoolFreed) CHECK(aclemuPoolFreed(arena->next));
    }
}

/* Requests take their scratch from an arena. Bug: a sum trusts the zeros of the arena's start. */
static void request_arena(bool bug) {
    enum { REQUESTS = 3 };
    aclrtStream stream = new_stream();
    float *block = device_floats(16 * N), *input = device_ramp(N, 1);
    float *answers = pinned_floats(REQUESTS * N);
    Arena arena = {.next = (char *)block};

    zero(stream, block, 16 * N);
    for (int request = 0; request < REQUESTS; request++) {
        float *term = arena_take(&arena, FLOATS(N)), *sum = arena_take(&arena, FLOATS(N));
        if (!bug) zero(stream, sum, N);
        for (int k = 1; k <= 2; k++) {
            scale(stream, term, input, k + request, N);
            accumulate(stream, sum, term, N);
        }
        download(stream, answers + request * N, sum, N);
        /* No wait is needed, since the next owner is on the same stream. */
        arena_reset(&arena);
    }
    CHECK(aclrtSynchronizeStream(stream));
    for (int i = 0; i < REQUESTS * N; i++) EXPECT(answers[i], (3 + 2 * (i / N)) * (i % N + 1));
}

/* Half values are widened into a pooled temporary. Bug: it is sized by the type of the source. */
static void widened_temporary(bool bug) {
    aclrtStream stream = new_stream();
    Arena arena = {.next = device_bytes(FLOATS(16 * N))};
    float *input = device_ramp(N, 0), result[N];

    aclTensor *half = typed_vector(arena_take(&arena, 2 * N), N, ACL_FLOAT16);
    float *wide = arena_take(&arena, N * aclDataTypeSize(bug ? ACL_FLOAT16 : ACL_FLOAT));
    float *sum = arena_take(&arena, FLOATS(N));
    LAUNCH(stream, aclnnCast, vector(input, N), ACL_FLOAT16, half);
    scale(stream, sum, input, 2, N);
    LAUNCH(stream, aclnnCast, half, ACL_FLOAT, vector(wide, N));
    accumulate(stream, sum, wide, N);
    fetch(stream, result, sum, N);
    for (int i = 0; i < N; i++) EXPECT(result[i], 3 * i);
    arena_reset(&arena);
}

/* A paged KV cache, mostly never written. Bug: a sequence's last block is read to its end. */
static void paged_cache(bool bug) {
    enum { BLOCKS = 8, BLOCK = 4, LENGTH = 10, ROUNDED = 12, WIDTH = 16 };
    const int block_table[] = {5, 0, 3};
    aclrtStream stream = new_stream();
    aclTensor *cache = matrix(device_floats(BLOCKS * BLOCK * WIDTH), BLOCKS * BLOCK, WIDTH);
    float *sum = device_floats(WIDTH), result[WIDTH];
    int64_t slots[ROUNDED];

    for (int t = 0; t < ROUNDED; t++) slots[t] = block_table[t / BLOCK] * BLOCK + t % BLOCK;
    aclTensor *keys = matrix(device_ramp(LENGTH * WIDTH, 0), LENGTH, WIDTH);
    LAUNCH(stream, aclnnInplaceIndexCopy, cache, 0, indices(slots, LENGTH), keys);

    /* Whole blocks are gathered, with whatever follows the last token. */
    float *gathered = device_floats(ROUNDED * WIDTH);
    LAUNCH(stream, aclnnIndexSelect, cache, 0, indices(slots, ROUNDED),
           matrix(gathered, ROUNDED, WIDTH));
    LAUNCH(stream, aclnnReduceSum, matrix(gathered, bug ? ROUNDED : LENGTH, WIDTH), axis(0), false,
           ACL_FLOAT, vector(sum, WIDTH));
    fetch(stream, result, sum, WIDTH);
    for (int i = 0; i < WIDTH; i++) {
        EXPECT(result[i], LENGTH * i + WIDTH * LENGTH * (LENGTH - 1) / 2);
    }
}

/* A cache doubles when it is full. Bug: the old one is freed as cudaFree allows, with no wait. */
static void growing_cache(bool bug) {
    enum { STEPS = 5 };
    aclrtStream stream = new_stream();
    float *key = device_ramp(N, 0), *cache, result[STEPS * N];
    int capacity = 2;

    CHECK(aclrtMalloc((void **)&cache, FLOATS(capacity * N), ACL_MEM_MALLOC_HUGE_FIRST));
    for (int step = 0; step < STEPS; step++) {
        if (step == capacity) {
            float *old = cache;
            capacity *= 2;
            CHECK(aclrtMalloc((void **)&cache, FLOATS(capacity * N), ACL_MEM_MALLOC_HUGE_FIRST));
            copy(stream, cache, old, step * N);
            if (!bug) CHECK(aclrtSynchronizeStream(stream));
            CHECK(aclrtFree(old));
        }
        scale(stream, cache + step * N, key, step, N);
    }
    fetch(stream, result, cache, STEPS * N);
    for (int i = 0; i < STEPS * N; i++) EXPECT(result[i], i / N * (i % N));
    CHECK(aclrtFree(cache));
}

/* A virtual-memory pool unmaps its idle page. Bug: it waits for the other page's stream. */
static void trimmed_pool(bool bug) {
    aclrtPhysicalMemProp kind = {.handleType = ACL_MEM_HANDLE_TYPE_NONE,
                                 .allocationType = ACL_MEM_ALLOCATION_TYPE_PINNED,
                                 .memAttr = ACL_HBM_MEM_HUGE,
                                 .location = {0, ACL_MEM_LOCATION_TYPE_DEVICE}};
    aclrtStream streams[] = {new_stream(), new_stream()};
    float *input = device_ramp(N, 0), *outputs = device_floats(2 * N), result[2 * N];
    aclrtDrvMemHandle physical[2];
    size_t page;
    char *base;

    CHECK(aclrtMemGetAllocationGranularity(&kind, ACL_RT_MEM_ALLOC_GRANULARITY_MINIMUM, &page));
    CHECK(aclrtReserveMemAddress((void **)&base, 2 * page, 0, NULL, 1));
    for (int k = 0; k < 2; k++) {
        float *scratch = (float *)(base + k * page);
        CHECK(aclrtMallocPhysical(&physical[k], page, &kind, 0));
        CHECK(aclrtMapMem(scratch, page, 0, physical[k], 0));
        scale(streams[k], scratch, input, 2, N);
        scale(streams[k], outputs + k * N, scratch, k + 1, N);
    }
    CHECK(aclrtSynchronizeStream(streams[bug ? 0 : 1]));
    CHECK(aclrtUnmapMem(base + page));

    CHECK(aclrtSynchronizeStream(streams[1]));
    fetch(streams[0], result, outputs, 2 * N);
    for (int i = 0; i < 2 * N; i++) EXPECT(result[i], 2 * (i / N + 1) * (i % N));
    CHECK(aclrtUnmapMem(base));
    for (int k = 0; k < 2; k++) CHECK(aclrtFreePhysical(physical[k]));
    CHECK(aclrtReleaseMemAddress(base));
}

int main(int argc, char **argv) {
    const Pair pairs[] = {PAIR(request_arena), PAIR(widened_temporary), PAIR(paged_cache),
                          PAIR(growing_cache), PAIR(trimmed_pool)};
    return run_pair(argc, argv, pairs, COUNT(pairs), start, finish);
}
