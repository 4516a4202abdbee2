/* ACL: uploads and downloads through pinned memory. */
#include "acl_support.h"

enum { N = 64 };

/* A loader fills a ring of pinned slots. Bug: a slot's event is recorded before its upload. */
static void staging_ring(bool bug) {
    enum { SLOTS = 3, BATCHES = 7 };
    aclrtStream stream = new_stream();
    aclrtEvent sent[SLOTS] = {new_event(), new_event(), new_event()};
    float *ring = pinned_floats(SLOTS * N), *input = device_floats(N), *total = device_floats(N);
    float result[N];

    zero(stream, total, N);
    for (int batch = 0; batch < BATCHES; batch++) {
        int k = batch % SLOTS;
        CHECK(aclrtSynchronizeEvent(sent[k]));
        ramp(ring + k * N, N, batch);
        if (bug) CHECK(aclrtRecordEvent(sent[k], stream));
        upload(stream, input, ring + k * N, N);
        if (!bug) CHECK(aclrtRecordEvent(sent[k], stream));
        accumulate(stream, total, input, N);
    }
    fetch(stream, result, total, N);
    for (int i = 0; i < N; i++) EXPECT(result[i], BATCHES * i + BATCHES * (BATCHES - 1) / 2);
}

static void poll(aclrtEvent event) {
    aclrtEventRecordedStatus status;
    do CHECK(aclrtQueryEventStatus(event, &status));
    while (status != ACL_EVENT_RECORDED_STATUS_COMPLETE);
}

/* A decoder reads a step's logits while the next one runs. Bug: it reads the newer slot. */
static void overlapped_decoding(bool bug) {
    enum { STEPS = 4 };
    aclrtStream stream = new_stream();
    aclrtEvent arrived[] = {new_event(), new_event()};
    float *state = device_ramp(N, 0), *logits = device_floats(N), *slots = pinned_floats(2 * N);

    for (int step = 0; step <= STEPS; step++) {
        int now = step % 2, before = 1 - now;
        if (step < STEPS) {
            scale(stream, logits, state, step + 1, N);
            download(stream, slots + now * N, logits, N);
            CHECK(aclrtRecordEvent(arrived[now], stream));
        }
        if (step == 0) continue;
        poll(arrived[before]);
        const float *ready = slots + (bug ? now : before) * N;
        for (int i = 0; i < N; i++) EXPECT(ready[i], step * i);
    }
}

/* A checkpoint is packed on the device and saved by shard. Bug: the last shard is not packed. */
static void sharded_checkpoint(bool bug) {
    enum { TOTAL = 3 * N + 16, SHARDS = (TOTAL + N - 1) / N };
    aclrtStream stream = new_stream();
    float *weights = device_ramp(TOTAL, 1), *packed = device_floats(SHARDS * N);
    float *file = pinned_floats(SHARDS * N);

    for (int shard = 0; shard < (bug ? TOTAL / N : SHARDS); shard++) {
        int left = TOTAL - shard * N;
        copy(stream, packed + shard * N, weights + shard * N, left < N ? left : N);
    }
    /* Shards have one size, so the last one carries padding that nobody reads. */
    for (int shard = 0; shard < SHARDS; shard++) {
        download(stream, file + shard * N, packed + shard * N, N);
    }
    CHECK(aclrtSynchronizeStream(stream));
    for (int i = 0; i < TOTAL; i++) EXPECT(file[i], i + 1);
}

int main(int argc, char **argv) {
    const Pair pairs[] = {PAIR(staging_ring), PAIR(overlapped_decoding), PAIR(sharded_checkpoint)};
    return run_pair(argc, argv, pairs, COUNT(pairs), start, finish);
}
