/* CUDA: managed, mapped and registered memory. */
#include <semaphore.h>

#include "cuda_support.h"

enum { N = 1024 };

/* The host fills one half of managed memory while the GPU reads the other. Bug: it runs ahead. */
static void managed_halves(bool bug) {
    enum { BATCHES = 4 };
    Lane lane = new_lane();
    cudaEvent_t used[] = {new_event(), new_event()};
    float *total = device_ramp(N, 0), *halves, result[N];
    int concurrent;

    /* Without this, the host may not touch managed memory at all while the GPU works. */
    CHECK(cudaDeviceGetAttribute(&concurrent, cudaDevAttrConcurrentManagedAccess, 0));
    CHECK(!concurrent);
    CHECK(cudaMallocManaged((void **)&halves, FLOATS(2 * N), cudaMemAttachGlobal));
    defer(free_device, halves);
    for (int batch = 0; batch < BATCHES; batch++) {
        int k = batch % 2;
        /* The twin makes the stream wait, which does not hold the host back. */
        CHECK(bug ? cudaStreamWaitEvent(lane.stream, used[k], 0) : cudaEventSynchronize(used[k]));
        accumulate(lane, total, ramp(halves + k * N, N, batch), N);
        CHECK(cudaEventRecord(used[k], lane.stream));
    }
    fetch(lane, result, total, N);
    for (int i = 0; i < N; i++) EXPECT(result[i], (BATCHES + 1) * i + BATCHES * (BATCHES - 1) / 2);
}

/* A solver writes its residual straight to mapped memory. Bug: the host waits for stream 0. */
static void mapped_residual(bool bug) {
    enum { STEPS = 3, SIZE = 16 };
    Lane lane = new_lane();
    float *error = device_ramp(SIZE, 1), *residual = pinned_floats(1), *mapped;
    float half = 0.5f, wanted = SIZE * (SIZE + 1) * (2 * SIZE + 1) / 6;

    CHECK(cudaHostGetDevicePointer((void **)&mapped, residual, 0));
    for (int step = 0; step < STEPS; step++) {
        CHECK(cudnnScaleTensor(lane.dnn, nchw(1, 1, 1, SIZE), error, &half));
        CHECK(cublasSgemv(lane.blas, CUBLAS_OP_T, SIZE, 1, &ONE, error, SIZE, error, 1, &ZERO,
                          mapped, 1));
        CHECK(cudaStreamSynchronize(bug ? NULL : lane.stream));
        wanted /= 4;
        EXPECT(*residual, wanted);
    }
}

enum { FRAMES = 3 };

typedef struct {
    float *frames;
    cudaEvent_t arrived[FRAMES];
    sem_t queued;
} Recording;

static void *write_frames(void *argument) {
    Recording *recording = argument;
    for (int frame = 0; frame < FRAMES; frame++) {
        CHECK(sem_wait(&recording->queued));
        CHECK(cudaEventSynchronize(recording->arrived[frame]));
        for (int i = 0; i < N; i++) EXPECT(recording->frames[frame * N + i], (frame + 1) * i);
    }
    return NULL;
}

/* A thread saves frames from registered memory. Bug: its events mark the render, not the copy. */
static void frame_writer(bool bug) {
    Lane render = new_lane(), copier = new_lane();
    float *scene = device_ramp(N, 0), *frames = device_floats(FRAMES * N);
    Recording recording = {.frames = aligned_alloc(4096, FLOATS(FRAMES * N)),
                           .arrived = {new_event(), new_event(), new_event()}};
    pthread_t writer;

    CHECK(cudaHostRegister(recording.frames, FLOATS(FRAMES * N), cudaHostRegisterDefault));
    CHECK(sem_init(&recording.queued, 0, 0));
    CHECK(pthread_create(&writer, NULL, write_frames, &recording));
    for (int frame = 0; frame < FRAMES; frame++) {
        scale(render, frames + frame * N, scene, frame + 1, N);
        wait_for(copier, render);
        copy(copier, recording.frames + frame * N, frames + frame * N, N);
        CHECK(cudaEventRecord(recording.arrived[frame], bug ? render.stream : copier.stream));
        CHECK(sem_post(&recording.queued));
    }
    CHECK(pthread_join(writer, NULL));
    CHECK(cudaStreamSynchronize(copier.stream));
    CHECK(cudaHostUnregister(recording.frames));
    CHECK(sem_destroy(&recording.queued));
    free(recording.frames);
}

int main(int argc, char **argv) {
    const Pair pairs[] = {PAIR(managed_halves), PAIR(mapped_residual), PAIR(frame_writer)};
    return run_pair(argc, argv, pairs, COUNT(pairs), start, finish);
}
