/* CUDA: work on several streams and devices, and in graphs. */
#include "cuda_support.h"

enum { N = 64 };

/* Older code clears and reads on the default stream. Bug: its stream was made non-blocking. */
static void legacy_ordering(bool bug) {
    Lane lane = lane_with_flags(bug ? cudaStreamNonBlocking : cudaStreamDefault);
    float *input = device_ramp(N, 0), *total = device_floats(N), result[N];

    for (int epoch = 1; epoch <= 2; epoch++) {
        CHECK(cudaMemset(total, 0, FLOATS(N)));
        for (int step = 0; step < epoch; step++) accumulate(lane, total, input, N);
        CHECK(cudaMemcpy(result, total, FLOATS(N), cudaMemcpyDeviceToHost));
        for (int i = 0; i < N; i++) EXPECT(result[i], epoch * i);
    }
}

/* Requests on two streams share a cuBLAS handle. Bug: it stays on the first one's stream. */
static void shared_handle(bool bug) {
    Lane lanes[] = {new_lane(), new_lane()};
    cublasHandle_t blas = lanes[0].blas;
    float *bias = device_ramp(N, 0), *values = device_floats(2 * N);
    float *requests = ramp(pinned_floats(2 * N), 2 * N, 0), *answers = pinned_floats(2 * N);

    for (int k = 0; k < 2; k++) {
        copy(lanes[k], values + k * N, requests + k * N, N);
        if (!bug) CHECK(cublasSetStream(blas, lanes[k].stream));
        CHECK(cublasSaxpy(blas, N, &ONE, bias, 1, values + k * N, 1));
        copy(lanes[k], answers + k * N, values + k * N, N);
    }
    CHECK(cudaDeviceSynchronize());
    for (int i = 0; i < 2 * N; i++) EXPECT(answers[i], i + i % N);
}

/* Streams compute bands of rows of one product. Bug: a band is stored as if it stood alone. */
static void banded_product(bool bug) {
    enum { ROWS = 16, BAND = ROWS / 2, COLUMNS = 4, DEPTH = 3 };
    Lane lanes[] = {new_lane(), new_lane()};
    float *a = device_ramp(ROWS * DEPTH, 0), *b = device_ramp(DEPTH * COLUMNS, 0);
    float *c = device_floats(ROWS * COLUMNS), result[ROWS * COLUMNS];

    /* cuBLAS stores by column, so the bands interleave in memory. */
    for (int k = 0; k < 2; k++) {
        CHECK(cublasSgemm(lanes[k].blas, CUBLAS_OP_N, CUBLAS_OP_N, BAND, COLUMNS, DEPTH, &ONE,
                          a + k * BAND, ROWS, b, DEPTH, &ZERO, c + k * BAND, bug ? BAND : ROWS));
    }
    wait_for(lanes[0], lanes[1]);
    fetch(lanes[0], result, c, ROWS * COLUMNS);
    for (int i = 0; i < ROWS * COLUMNS; i++) {
        int sum = 0;
        for (int d = 0; d < DEPTH; d++) sum += (d * ROWS + i % ROWS) * (i / ROWS * DEPTH + d);
        EXPECT(result[i], sum);
    }
}

/* A residual block is captured with a branch. Bug: the branch joins after the sum that needs it. */
static void captured_branch(bool bug) {
    Lane trunk = new_lane(), branch = new_lane();
    float *input = device_ramp(N, 0), *shortcut = device_ramp(N, 0), *output = device_floats(N);
    float result[N];
    cudaGraph_t graph;
    cudaGraphExec_t block;

    CHECK(cudaStreamBeginCapture(trunk.stream, cudaStreamCaptureModeGlobal));
    wait_for(branch, trunk);
    scale(branch, shortcut, input, 2, N);
    scale(trunk, output, input, 1, N);
    if (!bug) wait_for(trunk, branch);
    accumulate(trunk, output, shortcut, N);
    if (bug) wait_for(trunk, branch);
    copy(trunk, input, output, N);
    CHECK(cudaStreamEndCapture(trunk.stream, &graph));
    CHECK(cudaGraphInstantiate(&block, graph, 0));

    for (int layer = 0; layer < 2; layer++) CHECK(cudaGraphLaunch(block, trunk.stream));
    fetch(trunk, result, output, N);
    for (int i = 0; i < N; i++) EXPECT(result[i], 9 * i);
    CHECK(cudaGraphExecDestroy(block));
    CHECK(cudaGraphDestroy(graph));
}

static void select_device(void *number) { CHECK(cudaSetDevice((int)(intptr_t)number)); }

/* Deferred releases retrace these switches, so that each runs on the device of its object. */
static void switch_to(int device) {
    int before;
    CHECK(cudaGetDevice(&before));
    defer(select_device, (void *)(intptr_t)before);
    CHECK(cudaSetDevice(device));
}

/* Two replicas pull and add each other's gradients. Bug: one is summed while it is being pulled. */
static void peer_all_reduce(bool bug) {
    Lane lanes[2];
    cudaEvent_t computed[2], pulled[2];
    float *gradients[2], *theirs[2], result[N];

    for (int d = 0; d < 2; d++) {
        switch_to(d);
        lanes[d] = new_lane();
        computed[d] = new_event();
        pulled[d] = new_event();
        gradients[d] = device_floats(N);
        theirs[d] = device_floats(N);
        scale(lanes[d], gradients[d], device_ramp(N, 0), d + 1, N);
        CHECK(cudaEventRecord(computed[d], lanes[d].stream));
    }
    for (int d = 0; d < 2; d++) {
        switch_to(d);
        cudaStream_t stream = lanes[d].stream;
        CHECK(cudaStreamWaitEvent(stream, computed[1 - d], 0));
        CHECK(cudaMemcpyPeerAsync(theirs[d], d, gradients[1 - d], 1 - d, FLOATS(N), stream));
        CHECK(cudaEventRecord(pulled[d], stream));
    }
    for (int d = 0; d < 2; d++) {
        switch_to(d);
        CHECK(cudaStreamWaitEvent(lanes[d].stream, pulled[bug ? d : 1 - d], 0));
        accumulate(lanes[d], gradients[d], theirs[d], N);
    }
    for (int d = 0; d < 2; d++) {
        switch_to(d);
        fetch(lanes[d], result, gradients[d], N);
        for (int i = 0; i < N; i++) EXPECT(result[i], 3 * i);
    }
}

int main(int argc, char **argv) {
    const Pair pairs[] = {PAIR(legacy_ordering), PAIR(shared_handle), PAIR(banded_product),
                          PAIR(captured_branch), PAIR(peer_all_reduce)};
    return run_pair(argc, argv, pairs, COUNT(pairs), start, finish);
}
