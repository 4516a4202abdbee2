/* Short forms of the ACL calls. What they make lasts until the pair has ended. */
#ifndef TWINS_ACL_SUPPORT_H
#define TWINS_ACL_SUPPORT_H

#include "acl/acl.h"
#include "aclnnop/aclnn_add.h"
#include "aclnnop/aclnn_mul.h"
#include "twins.h"

/* Both phases of an operator, with a workspace of its own. */
#define LAUNCH(stream, name, ...)                                                  \
    do {                                                                           \
        uint64_t size_;                                                            \
        aclOpExecutor *executor_;                                                  \
        CHECK(name##GetWorkspaceSize(__VA_ARGS__, &size_, &executor_));            \
        CHECK(name(size_ ? device_bytes(size_) : NULL, size_, executor_, stream)); \
    } while (0)

static inline void free_device(void *memory) { CHECK(aclrtFree(memory)); }
static inline void free_pinned(void *memory) { CHECK(aclrtFreeHost(memory)); }
static inline void destroy_stream(void *stream) { CHECK(aclrtDestroyStream(stream)); }
static inline void destroy_event(void *event) { CHECK(aclrtDestroyEvent(event)); }
static inline void destroy_tensor(void *tensor) { CHECK(aclDestroyTensor(tensor)); }
static inline void destroy_scalar(void *scalar) { CHECK(aclDestroyScalar(scalar)); }
static inline void destroy_array(void *array) { CHECK(aclDestroyIntArray(array)); }

static inline aclrtStream new_stream(void) {
    aclrtStream stream;
    CHECK(aclrtCreateStream(&stream));
    return defer(destroy_stream, stream);
}

/* It may be recorded again with no reset, and waiting for it before its first record is allowed. */
static inline aclrtEvent new_event(void) {
    aclrtEvent event;
    CHECK(aclrtCreateEventExWithFlag(&event, ACL_EVENT_SYNC));
    return defer(destroy_event, event);
}

static inline void *device_bytes(size_t size) {
    void *memory;
    CHECK(aclrtMalloc(&memory, size, ACL_MEM_MALLOC_HUGE_FIRST));
    return defer(free_device, memory);
}

static inline float *device_floats(int count) { return device_bytes(FLOATS(count)); }

static inline float *pinned_floats(int count) {
    void *memory;
    CHECK(aclrtMallocHost(&memory, FLOATS(count)));
    return defer(free_pinned, memory);
}

static inline void *device_copy(const void *values, size_t size) {
    void *memory = device_bytes(size);
    CHECK(aclrtMemcpy(memory, size, values, size, ACL_MEMCPY_HOST_TO_DEVICE));
    return memory;
}

static inline float *device_ramp(int count, float first) {
    float values[count];
    return device_copy(ramp(values, count, first), sizeof values);
}

static inline void upload(aclrtStream stream, float *to, const float *from, int count) {
    size_t size = FLOATS(count);
    CHECK(aclrtMemcpyAsync(to, size, from, size, ACL_MEMCPY_HOST_TO_DEVICE, stream));
}

static inline void download(aclrtStream stream, float *to, const float *from, int count) {
    size_t size = FLOATS(count);
    CHECK(aclrtMemcpyAsync(to, size, from, size, ACL_MEMCPY_DEVICE_TO_HOST, stream));
}

static inline void copy(aclrtStream stream, float *to, const float *from, int count) {
    size_t size = FLOATS(count);
    CHECK(aclrtMemcpyAsync(to, size, from, size, ACL_MEMCPY_DEVICE_TO_DEVICE, stream));
}

static inline void zero(aclrtStream stream, float *memory, int count) {
    CHECK(aclrtMemsetAsync(memory, FLOATS(count), 0, FLOATS(count), stream));
}

/* Waits for the stream, then downloads. */
static inline void fetch(aclrtStream stream, float *to, const float *from, int count) {
    CHECK(aclrtSynchronizeStream(stream));
    CHECK(aclrtMemcpy(to, FLOATS(count), from, FLOATS(count), ACL_MEMCPY_DEVICE_TO_HOST));
}

static inline aclTensor *typed_vector(void *memory, int64_t count, aclDataType type) {
    aclTensor *made = aclCreateTensor(&count, 1, type, NULL, 0, ACL_FORMAT_ND, &count, 1, memory);
    return defer(destroy_tensor, made);
}

static inline aclTensor *vector(float *memory, int count) {
    return typed_vector(memory, count, ACL_FLOAT);
}

static inline aclTensor *indices(const int64_t *values, int count) {
    return typed_vector(device_copy(values, count * sizeof *values), count, ACL_INT64);
}

/* `count` columns, from `first` on, of a row-major matrix. */
static inline aclTensor *columns(float *memory, int rows, int width, int first, int count) {
    int64_t dims[] = {rows, count}, strides[] = {width, 1}, whole[] = {rows, width};
    return defer(destroy_tensor, aclCreateTensor(dims, 2, ACL_FLOAT, strides, first, ACL_FORMAT_ND,
                                                 whole, 2, memory));
}

static inline aclTensor *matrix(float *memory, int rows, int width) {
    return columns(memory, rows, width, 0, width);
}

static inline aclScalar *scalar(float value) {
    return defer(destroy_scalar, aclCreateScalar(&value, ACL_FLOAT));
}

static inline aclIntArray *axis(int64_t which) {
    return defer(destroy_array, aclCreateIntArray(&which, 1));
}

/* y = factor * x */
static inline void scale(aclrtStream stream, float *y, float *x, float factor, int count) {
    LAUNCH(stream, aclnnMuls, vector(x, count), scalar(factor), vector(y, count));
}

/* y += x */
static inline void accumulate(aclrtStream stream, float *y, float *x, int count) {
    LAUNCH(stream, aclnnInplaceAdd, vector(y, count), vector(x, count), scalar(1));
}

static inline void start(void) {
    CHECK(aclInit(NULL));
    CHECK(aclrtSetDevice(0));
}

static inline void finish(void) {
    CHECK(aclrtSynchronizeDevice());
    release_deferred();
    CHECK(aclrtResetDevice(0));
    CHECK(aclFinalize());
}

#endif
