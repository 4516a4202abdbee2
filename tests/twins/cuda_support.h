/* Short forms of the CUDA, cuDNN and cuBLAS calls. What they make lasts until the pair's end. */
#ifndef TWINS_CUDA_SUPPORT_H
#define TWINS_CUDA_SUPPORT_H

#include <cublas_v2.h>
#include <cuda_runtime.h>
#include <cudnn.h>

#include "twins.h"

static const float ONE = 1, ZERO = 0;

static inline void free_device(void *memory) { CHECK(cudaFree(memory)); }
static inline void free_pinned(void *memory) { CHECK(cudaFreeHost(memory)); }
static inline void destroy_event(void *event) { CHECK(cudaEventDestroy(event)); }
static inline void destroy_tensor(void *tensor) { CHECK(cudnnDestroyTensorDescriptor(tensor)); }
static inline void destroy_stream(void *stream) { CHECK(cudaStreamDestroy(stream)); }
static inline void destroy_dnn(void *handle) { CHECK(cudnnDestroy(handle)); }
static inline void destroy_blas(void *handle) { CHECK(cublasDestroy(handle)); }

/* A stream, with handles that launch on it. */
typedef struct {
    cudaStream_t stream;
    cudnnHandle_t dnn;
    cublasHandle_t blas;
} Lane;

static inline Lane lane_with_flags(unsigned flags) {
    Lane lane;
    CHECK(cudaStreamCreateWithFlags(&lane.stream, flags));
    CHECK(cudnnCreate(&lane.dnn));
    CHECK(cudnnSetStream(lane.dnn, lane.stream));
    CHECK(cublasCreate(&lane.blas));
    CHECK(cublasSetStream(lane.blas, lane.stream));
    defer(destroy_stream, lane.stream);
    defer(destroy_dnn, lane.dnn);
    defer(destroy_blas, lane.blas);
    return lane;
}

static inline Lane new_lane(void) { return lane_with_flags(cudaStreamNonBlocking); }

static inline cudaEvent_t new_event(void) {
    cudaEvent_t event;
    CHECK(cudaEventCreateWithFlags(&event, cudaEventDisableTiming));
    return defer(destroy_event, event);
}

/* Puts the later work of `waiter` after what `other` has been given so far. */
static inline void wait_for(Lane waiter, Lane other) {
    cudaEvent_t event = new_event();
    CHECK(cudaEventRecord(event, other.stream));
    CHECK(cudaStreamWaitEvent(waiter.stream, event, 0));
}

static inline float *device_floats(int count) {
    void *memory;
    CHECK(cudaMalloc(&memory, FLOATS(count)));
    return defer(free_device, memory);
}

static inline float *pinned_floats(int count) {
    void *memory;
    CHECK(cudaHostAlloc(&memory, FLOATS(count), cudaHostAllocMapped));
    return defer(free_pinned, memory);
}

static inline float *device_ramp(int count, float first) {
    float values[count], *memory = device_floats(count);
    CHECK(cudaMemcpy(memory, ramp(values, count, first), sizeof values, cudaMemcpyHostToDevice));
    /* A copy from pageable memory may return before its bytes have arrived. */
    CHECK(cudaStreamSynchronize(NULL));
    return memory;
}

static inline void copy(Lane lane, float *to, const float *from, int count) {
    CHECK(cudaMemcpyAsync(to, from, FLOATS(count), cudaMemcpyDefault, lane.stream));
}

/* Downloads after the lane's work, and waits. */
static inline void fetch(Lane lane, float *to, const float *from, int count) {
    copy(lane, to, from, count);
    CHECK(cudaStreamSynchronize(lane.stream));
}

static inline cudnnTensorDescriptor_t new_tensor(void) {
    cudnnTensorDescriptor_t made;
    CHECK(cudnnCreateTensorDescriptor(&made));
    return defer(destroy_tensor, made);
}

static inline cudnnTensorDescriptor_t nchw(int n, int c, int h, int w) {
    cudnnTensorDescriptor_t made = new_tensor();
    CHECK(cudnnSetTensor4dDescriptor(made, CUDNN_TENSOR_NCHW, CUDNN_DATA_FLOAT, n, c, h, w));
    return made;
}

/* y = factor * x */
static inline void scale(Lane lane, float *y, const float *x, float factor, int count) {
    cudnnTensorDescriptor_t shape = nchw(1, 1, 1, count);
    CHECK(cudnnAddTensor(lane.dnn, &factor, shape, x, &ZERO, shape, y));
}

/* y += x */
static inline void accumulate(Lane lane, float *y, const float *x, int count) {
    CHECK(cublasSaxpy(lane.blas, count, &ONE, x, 1, y, 1));
}

static inline void start(void) { CHECK(cudaSetDevice(0)); }

static inline void finish(void) {
    CHECK(cudaDeviceSynchronize());
    release_deferred();
}

#endif
