/* CUDA: pools, stream-ordered allocation, padding and accumulators. */
#include "cuda_support.h"

enum { N = 64 };

/* A temporary goes from one stream to another. Bug: it is freed on the stream that made it. */
static void handed_temporary(bool bug) {
    enum { STEPS = 3 };
    Lane producer = new_lane(), consumer = new_lane();
    float *input = device_ramp(N, 0), *total = device_ramp(N, 0), result[N];

    for (int step = 0; step < STEPS; step++) {
        float *temporary;
        CHECK(cudaMallocAsync((void **)&temporary, FLOATS(N), producer.stream));
        scale(producer, temporary, input, 2, N);
        wait_for(consumer, producer);
        accumulate(consumer, total, temporary, N);
        CHECK(cudaFreeAsync(temporary, bug ? producer.stream : consumer.stream));
    }
    fetch(consumer, result, total, N);
    for (int i = 0; i < N; i++) EXPECT(result[i], (2 * STEPS + 1) * i);
}

typedef struct {
    float *memory;
    cudaEvent_t idle;
} Block;

/* Looks at each block in turn until one's last user has finished. */
static Block *take_idle(Block *blocks, int count) {
    for (int k = 0;; k = (k + 1) % count) {
        cudaError_t status = cudaEventQuery(blocks[k].idle);
        if (status == cudaSuccess) return &blocks[k];
        if (status != cudaErrorNotReady) CHECK(status);
    }
}

/* A caching allocator polls its blocks' events. Bug: they mark the stream that took the block. */
static void polled_pool(bool bug) {
    enum { BLOCKS = 2, STEPS = 6 };
    Lane producer = new_lane(), consumer = new_lane();
    float *slab = device_floats(BLOCKS * N), *input = device_ramp(N, 0);
    float *total = device_ramp(N, 0), result[N];
    Block blocks[BLOCKS] = {{slab, new_event()}, {slab + N, new_event()}};

    for (int step = 1; step <= STEPS; step++) {
        Block *block = take_idle(blocks, BLOCKS);
        scale(producer, block->memory, input, step, N);
        wait_for(consumer, producer);
        accumulate(consumer, total, block->memory, N);
        CHECK(cudaEventRecord(block->idle, bug ? producer.stream : consumer.stream));
    }
    fetch(consumer, result, total, N);
    for (int i = 0; i < N; i++) EXPECT(result[i], (1 + STEPS * (STEPS + 1) / 2) * i);
}

/* An image lies in pitched rows whose padding is never written. Bug: it is described as packed. */
static void pitched_image(bool bug) {
    enum { HEIGHT = 6, WIDTH = 25, PIXELS = HEIGHT * WIDTH };
    Lane lane = new_lane();
    float *frame = ramp(pinned_floats(PIXELS), PIXELS, 0), *output = device_floats(PIXELS);
    float factor = 0.5f, result[PIXELS];
    void *image;
    size_t pitch;

    CHECK(cudaMallocPitch(&image, &pitch, FLOATS(WIDTH), HEIGHT));
    defer(free_device, image);
    CHECK(cudaMemcpy2DAsync(image, pitch, frame, FLOATS(WIDTH), FLOATS(WIDTH), HEIGHT,
                            cudaMemcpyHostToDevice, lane.stream));
    int row = bug ? WIDTH : pitch / sizeof(float);
    cudnnTensorDescriptor_t rows = new_tensor();
    CHECK(cudnnSetTensor4dDescriptorEx(rows, CUDNN_DATA_FLOAT, 1, 1, HEIGHT, WIDTH, HEIGHT * row,
                                       HEIGHT * row, row, 1));
    CHECK(cudnnTransformTensor(lane.dnn, &factor, rows, image, &ZERO, nchw(1, 1, HEIGHT, WIDTH),
                               output));
    fetch(lane, result, output, PIXELS);
    for (int i = 0; i < PIXELS; i++) EXPECT(result[i], 0.5 * i);
}

/* Micro-batches add up a bias gradient. Bug: the first adds too, to whatever was there. */
static void accumulated_gradient(bool bug) {
    enum { STEPS = 3, CHANNELS = 16, SAMPLES = N / CHANNELS, ALL = STEPS * SAMPLES };
    Lane lane = new_lane();
    float *dy = device_ramp(STEPS * N, 0), *db = device_floats(CHANNELS), result[CHANNELS];

    for (int step = 0; step < STEPS; step++) {
        const float *beta = step || bug ? &ONE : &ZERO;
        CHECK(cudnnConvolutionBackwardBias(lane.dnn, &ONE, nchw(SAMPLES, CHANNELS, 1, 1),
                                           dy + step * N, beta, nchw(1, CHANNELS, 1, 1), db));
    }
    fetch(lane, result, db, CHANNELS);
    for (int c = 0; c < CHANNELS; c++) EXPECT(result[c], ALL * c + CHANNELS * ALL * (ALL - 1) / 2);
}

/* A data set on the device is taken in batches. Bug: the last one is taken at full size. */
static void ragged_batch(bool bug) {
    enum { SAMPLES = 11, BATCH = 4, FEATURES = 8 };
    Lane lane = new_lane();
    float *data = device_ramp(SAMPLES * FEATURES, 0), *output = device_floats(BATCH * FEATURES);
    float result[BATCH * FEATURES];

    for (int first = 0; first < SAMPLES; first += BATCH) {
        int size = SAMPLES - first < BATCH ? SAMPLES - first : BATCH;
        scale(lane, output, data + first * FEATURES, 2, (bug ? BATCH : size) * FEATURES);
        fetch(lane, result, output, size * FEATURES);
        for (int i = 0; i < size * FEATURES; i++) EXPECT(result[i], 2 * (first * FEATURES + i));
    }
}

/* A convolution is tuned, then added to a residual. Bug: the search runs on the residual itself. */
static void tuned_convolution(bool bug) {
    enum { SIDE = 8, SPACE = 1 << 18 };
    Lane lane = new_lane();
    float *x = device_ramp(N, 0), *w = device_ramp(1, 3), *residual = device_ramp(N, 100);
    float *trial = device_floats(N), *space = device_floats(SPACE), result[N];
    cudnnTensorDescriptor_t image = nchw(1, 1, SIDE, SIDE);
    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t convolution;
    cudnnConvolutionFwdAlgoPerf_t best;
    int found;

    CHECK(cudnnCreateFilterDescriptor(&filter));
    CHECK(cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 1, 1, 1, 1));
    CHECK(cudnnCreateConvolutionDescriptor(&convolution));
    CHECK(cudnnSetConvolution2dDescriptor(convolution, 0, 0, 1, 1, 1, 1, CUDNN_CROSS_CORRELATION,
                                          CUDNN_DATA_FLOAT));
    CHECK(cudnnFindConvolutionForwardAlgorithmEx(lane.dnn, image, x, filter, w, convolution, image,
                                                 bug ? residual : trial, 1, &found, &best, space,
                                                 FLOATS(SPACE)));
    CHECK(cudnnConvolutionForward(lane.dnn, &ONE, image, x, filter, w, convolution, best.algo,
                                  space, FLOATS(SPACE), &ONE, image, residual));
    fetch(lane, result, residual, N);
    for (int i = 0; i < N; i++) EXPECT(result[i], 100 + 4 * i);
    CHECK(cudnnDestroyConvolutionDescriptor(convolution));
    CHECK(cudnnDestroyFilterDescriptor(filter));
}

int main(int argc, char **argv) {
    const Pair pairs[] = {PAIR(handed_temporary),     PAIR(polled_pool),  PAIR(pitched_image),
                          PAIR(accumulated_gradient), PAIR(ragged_batch), PAIR(tuned_convolution)};
    return run_pair(argc, argv, pairs, COUNT(pairs), start, finish);
}
