/* ACL: work on several streams, threads and devices. */
#include "acl_support.h"
#include "aclnnop/aclnn_sort.h"

enum { N = 64 };

/* Layers' weights stream through two slots. Bug: an upload does not wait for the slot's reader. */
static void weight_streaming(bool bug) {
    enum { LAYERS = 5 };
    aclrtStream copier = new_stream(), compute = new_stream();
    aclrtEvent loaded[] = {new_event(), new_event()}, used[] = {new_event(), new_event()};
    float *weights = ramp(pinned_floats(LAYERS * N), LAYERS * N, 0);
    float *slots = device_floats(2 * N), *hidden = device_ramp(N, 0), result[N];

    for (int layer = 0; layer < LAYERS; layer++) {
        int k = layer % 2;
        if (!bug) CHECK(aclrtStreamWaitEvent(copier, used[k]));
        upload(copier, slots + k * N, weights + layer * N, N);
        CHECK(aclrtRecordEvent(loaded[k], copier));
        CHECK(aclrtStreamWaitEvent(compute, loaded[k]));
        accumulate(compute, hidden, slots + k * N, N);
        CHECK(aclrtRecordEvent(used[k], compute));
    }
    fetch(compute, result, hidden, N);
    for (int i = 0; i < N; i++) EXPECT(result[i], (LAYERS + 1) * i + N * LAYERS * (LAYERS - 1) / 2);
}

/* Two streams fill one gradient bucket. Bug: the reducer waits only for the one that came last. */
static void gradient_bucket(bool bug) {
    enum { PARAMETERS = 4 };
    aclrtStream backward[] = {new_stream(), new_stream()}, reducer = new_stream();
    aclrtEvent filled[] = {new_event(), new_event()};
    float *gradients = device_ramp(PARAMETERS * N, 0), *bucket = device_floats(PARAMETERS * N);
    float result[PARAMETERS * N];

    for (int p = 0; p < PARAMETERS; p++) {
        scale(backward[p % 2], bucket + p * N, gradients + p * N, 3, N);
        CHECK(aclrtRecordEvent(filled[p % 2], backward[p % 2]));
    }
    if (!bug) CHECK(aclrtStreamWaitEvent(reducer, filled[0]));
    CHECK(aclrtStreamWaitEvent(reducer, filled[1]));
    LAUNCH(reducer, aclnnInplaceMuls, vector(bucket, PARAMETERS * N), scalar(0.5f));
    fetch(reducer, result, bucket, PARAMETERS * N);
    for (int i = 0; i < PARAMETERS * N; i++) EXPECT(result[i], 1.5 * i);
}

/* A backend keeps a workspace for each stream. Bug: it keeps one for the whole device. */
static void workspace_cache(bool bug) {
    enum { ROWS = 4, KEPT = N / 2, SPACE = 32 << 20 };
    aclrtStream streams[] = {new_stream(), new_stream()};
    char *spaces = device_bytes(2 * SPACE);
    float *sorted[2], result[ROWS * KEPT];

    for (int k = 0; k < 2; k++) {
        /* The input has gaps, so the operator packs it into its workspace. */
        aclTensor *scores = columns(device_ramp(ROWS * N, 1000 * k), ROWS, N, 0, KEPT);
        int64_t dims[] = {ROWS, KEPT};
        aclTensor *order = aclCreateTensor(dims, 2, ACL_INT64, NULL, 0, ACL_FORMAT_ND, dims, 2,
                                           device_bytes(ROWS * KEPT * sizeof(int64_t)));
        defer(destroy_tensor, order);
        sorted[k] = device_floats(ROWS * KEPT);
        uint64_t size;
        aclOpExecutor *executor;
        CHECK(aclnnSortGetWorkspaceSize(scores, true, 1, true, matrix(sorted[k], ROWS, KEPT), order,
                                        &size, &executor));
        CHECK(size == 0 || size > SPACE);
        CHECK(aclnnSort(spaces + (bug ? 0 : k) * SPACE, size, executor, streams[k]));
    }
    for (int k = 0; k < 2; k++) {
        fetch(streams[k], result, sorted[k], ROWS * KEPT);
        for (int i = 0; i < ROWS * KEPT; i++) {
            EXPECT(result[i], 1000 * k + i / KEPT * N + KEPT - 1 - i % KEPT);
        }
    }
}

/* A captured step replays on a fixed input. Bug: aclrtMemcpy refills it, and waits for nothing. */
static void replayed_step(bool bug) {
    enum { STEPS = 3 };
    aclrtStream stream = new_stream();
    float *batches = ramp(pinned_floats(STEPS * N), STEPS * N, 0);
    float *input = device_floats(N), *total = device_floats(N), result[N];
    uint64_t size;
    aclOpExecutor *executor;
    aclmdlRI step;

    CHECK(aclnnInplaceAddGetWorkspaceSize(vector(total, N), vector(input, N), scalar(1), &size,
                                          &executor));
    void *space = size ? device_bytes(size) : NULL;
    CHECK(aclmdlRICaptureBegin(stream, ACL_MODEL_RI_CAPTURE_MODE_GLOBAL));
    CHECK(aclnnInplaceAdd(space, size, executor, stream));
    CHECK(aclmdlRICaptureEnd(stream, &step));

    zero(stream, total, N);
    for (float *batch = batches; batch < batches + STEPS * N; batch += N) {
        if (bug) CHECK(aclrtMemcpy(input, FLOATS(N), batch, FLOATS(N), ACL_MEMCPY_HOST_TO_DEVICE));
        else upload(stream, input, batch, N);
        CHECK(aclmdlRIExecuteAsync(step, stream));
    }
    fetch(stream, result, total, N);
    for (int i = 0; i < N; i++) EXPECT(result[i], STEPS * i + N * STEPS * (STEPS - 1) / 2);
    CHECK(aclmdlRIDestroy(step));
}

static void make_current(void *context) { CHECK(aclrtSetCurrentContext(context)); }

/* Memory that another device can reach. */
static float *peer_floats(int count) {
    void *memory;
    CHECK(aclrtMalloc(&memory, FLOATS(count), ACL_MEM_MALLOC_HUGE_FIRST_P2P));
    return memory;
}

/* A model split over two devices. Bug: the host waits for the receiving device, not the sender. */
static void pipeline_stages(bool bug) {
    aclrtContext first, second;
    float result[N];

    CHECK(aclrtGetCurrentContext(&first));
    CHECK(aclrtDeviceEnablePeerAccess(1, 0));
    aclrtStream sender = new_stream(), receiver;
    float *input = device_ramp(N, 0), *activation = defer(free_device, peer_floats(N));

    CHECK(aclrtSetDevice(1));
    CHECK(aclrtGetCurrentContext(&second));
    CHECK(aclrtDeviceEnablePeerAccess(0, 0));
    CHECK(aclrtCreateStream(&receiver));
    float *received = peer_floats(N);

    make_current(first);
    scale(sender, activation, input, 2, N);
    copy(sender, received, activation, N);
    if (bug) make_current(second);
    CHECK(aclrtSynchronizeDevice());
    make_current(second);

    /* Not LAUNCH, whose workspace would outlive this device. */
    uint64_t size;
    aclOpExecutor *executor;
    void *space;
    CHECK(aclnnInplaceMulsGetWorkspaceSize(vector(received, N), scalar(5), &size, &executor));
    CHECK(aclrtMalloc(&space, size ? size : 1, ACL_MEM_MALLOC_HUGE_FIRST));
    CHECK(aclnnInplaceMuls(space, size, executor, receiver));
    fetch(receiver, result, received, N);
    for (int i = 0; i < N; i++) EXPECT(result[i], 10 * i);

    CHECK(aclrtSynchronizeStream(sender));
    free_device(space);
    free_device(received);
    destroy_stream(receiver);
    CHECK(aclrtResetDevice(1));
    make_current(first);
}

enum { TOKENS = 8, HEADS = 7, HEAD_SIZE = 16, WIDTH = HEADS * HEAD_SIZE };

typedef struct {
    aclrtContext context;
    aclrtStream stream;
    float *values;
    int first_head, heads;
} Shard;

static void *scale_heads(void *argument) {
    Shard *shard = argument;
    make_current(shard->context);
    aclTensor *part = columns(shard->values, TOKENS, WIDTH, shard->first_head * HEAD_SIZE,
                              shard->heads * HEAD_SIZE);
    LAUNCH(shard->stream, aclnnInplaceMuls, part, scalar(0.25f));
    return NULL;
}

/* Threads share out the heads of one matrix. Bug: with an odd count, both take the middle one. */
static void sharded_heads(bool bug) {
    float *values = device_ramp(TOKENS * WIDTH, 0), result[TOKENS * WIDTH];
    int half = (HEADS + 1) / 2, rest = bug ? HEADS / 2 : half;
    aclrtContext context;
    CHECK(aclrtGetCurrentContext(&context));
    Shard shards[] = {{context, new_stream(), values, 0, half},
                      {context, new_stream(), values, rest, HEADS - rest}};
    pthread_t threads[2];

    for (int k = 0; k < 2; k++) CHECK(pthread_create(&threads[k], NULL, scale_heads, &shards[k]));
    for (int k = 0; k < 2; k++) CHECK(pthread_join(threads[k], NULL));
    CHECK(aclrtSynchronizeStream(shards[0].stream));
    fetch(shards[1].stream, result, values, TOKENS * WIDTH);
    for (int i = 0; i < TOKENS * WIDTH; i++) EXPECT(result[i], 0.25 * i);
}

int main(int argc, char **argv) {
    const Pair pairs[] = {PAIR(weight_streaming), PAIR(gradient_bucket), PAIR(workspace_cache),
                          PAIR(replayed_step),    PAIR(pipeline_stages), PAIR(sharded_heads)};
    return run_pair(argc, argv, pairs, COUNT(pairs), start, finish);
}
