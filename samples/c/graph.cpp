// relu(conv(x, w) + bias) as one graph, on the plain backend calls.
#include <cuda_runtime.h>
#include <cudnn.h>

#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <vector>

using Descriptor = cudnnBackendDescriptor_t;
using Integers = std::vector<int64_t>;

static void check(cudaError_t error) {
    if (error == cudaSuccess) return;
    std::fprintf(stderr, "%s\n", cudaGetErrorString(error));
    std::exit(1);
}

static void check(cudnnStatus_t status) {
    if (status == CUDNN_STATUS_SUCCESS) return;
    char why[512];
    cudnnGetLastErrorString(why, sizeof why);
    std::fprintf(stderr, "%s: %s\n", cudnnGetErrorString(status), why);
    std::exit(1);
}

static std::vector<Descriptor> created;

// Every descriptor is made in the same way: create it, set its attributes, finalise it.
struct Make {
    Descriptor made;

    explicit Make(cudnnBackendDescriptorType_t kind) {
        check(cudnnBackendCreateDescriptor(kind, &made));
        created.push_back(made);
    }
    template <class T>
    Make &set(cudnnBackendAttributeName_t name, cudnnBackendAttributeType_t type,
              const std::vector<T> &values) {
        check(cudnnBackendSetAttribute(made, name, type, values.size(), values.data()));
        return *this;
    }
    template <class T>
    Make &set(cudnnBackendAttributeName_t name, cudnnBackendAttributeType_t type, T value) {
        check(cudnnBackendSetAttribute(made, name, type, 1, &value));
        return *this;
    }
    Make &integers(cudnnBackendAttributeName_t name, const Integers &values) {
        return set(name, CUDNN_TYPE_INT64, values);
    }
    Make &link(cudnnBackendAttributeName_t name, const std::vector<Descriptor> &others) {
        return set(name, CUDNN_TYPE_BACKEND_DESCRIPTOR, others);
    }
    Descriptor finalise() {
        check(cudnnBackendFinalize(made));
        return made;
    }
};

// A square image of one channel. A virtual tensor joins two operations and has no memory.
static Descriptor image(int64_t id, int64_t side, bool is_virtual = false) {
    return Make(CUDNN_BACKEND_TENSOR_DESCRIPTOR)
        .set(CUDNN_ATTR_TENSOR_DATA_TYPE, CUDNN_TYPE_DATA_TYPE, CUDNN_DATA_FLOAT)
        .set(CUDNN_ATTR_TENSOR_IS_VIRTUAL, CUDNN_TYPE_BOOLEAN, is_virtual)
        .integers(CUDNN_ATTR_TENSOR_UNIQUE_ID, {id})
        .integers(CUDNN_ATTR_TENSOR_DIMENSIONS, {1, 1, side, side})
        .integers(CUDNN_ATTR_TENSOR_STRIDES, {side * side, 1, side, 1})
        .integers(CUDNN_ATTR_TENSOR_BYTE_ALIGNMENT, {16})
        .finalise();
}

static Make pointwise(cudnnPointwiseMode_t mode, Descriptor x, Descriptor y) {
    Descriptor how = Make(CUDNN_BACKEND_POINTWISE_DESCRIPTOR)
        .set(CUDNN_ATTR_POINTWISE_MODE, CUDNN_TYPE_POINTWISE_MODE, mode)
        .set(CUDNN_ATTR_POINTWISE_MATH_PREC, CUDNN_TYPE_DATA_TYPE, CUDNN_DATA_FLOAT)
        .finalise();
    return Make(CUDNN_BACKEND_OPERATION_POINTWISE_DESCRIPTOR)
        .link(CUDNN_ATTR_OPERATION_POINTWISE_PW_DESCRIPTOR, {how})
        .link(CUDNN_ATTR_OPERATION_POINTWISE_XDESC, {x})
        .link(CUDNN_ATTR_OPERATION_POINTWISE_YDESC, {y});
}

static Descriptor describe_graph(cudnnHandle_t handle) {
    Descriptor sums = image('s', 2, true), biased = image('t', 2, true);
    Descriptor window = Make(CUDNN_BACKEND_CONVOLUTION_DESCRIPTOR)
        .set(CUDNN_ATTR_CONVOLUTION_COMP_TYPE, CUDNN_TYPE_DATA_TYPE, CUDNN_DATA_FLOAT)
        .set(CUDNN_ATTR_CONVOLUTION_CONV_MODE, CUDNN_TYPE_CONVOLUTION_MODE, CUDNN_CROSS_CORRELATION)
        .integers(CUDNN_ATTR_CONVOLUTION_SPATIAL_DIMS, {2})
        .integers(CUDNN_ATTR_CONVOLUTION_FILTER_STRIDES, {1, 1})
        .integers(CUDNN_ATTR_CONVOLUTION_DILATIONS, {1, 1})
        .finalise();
    Descriptor convolve = Make(CUDNN_BACKEND_OPERATION_CONVOLUTION_FORWARD_DESCRIPTOR)
        .link(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_CONV_DESC, {window})
        .link(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_X, {image('x', 4)})
        .link(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_W, {image('w', 3)})
        .link(CUDNN_ATTR_OPERATION_CONVOLUTION_FORWARD_Y, {sums})
        .finalise();
    Descriptor add = pointwise(CUDNN_POINTWISE_ADD, sums, biased)
        .link(CUDNN_ATTR_OPERATION_POINTWISE_BDESC, {image('b', 1)})
        .finalise();
    Descriptor relu = pointwise(CUDNN_POINTWISE_RELU_FWD, biased, image('y', 2)).finalise();
    return Make(CUDNN_BACKEND_OPERATIONGRAPH_DESCRIPTOR)
        .set(CUDNN_ATTR_OPERATIONGRAPH_HANDLE, CUDNN_TYPE_HANDLE, handle)
        .link(CUDNN_ATTR_OPERATIONGRAPH_OPS, {convolve, add, relu})
        .finalise();
}

static void *upload(const std::vector<float> &values) {
    void *memory;
    check(cudaMalloc(&memory, values.size() * sizeof(float)));
    check(cudaMemcpy(memory, values.data(), values.size() * sizeof(float), cudaMemcpyHostToDevice));
    return memory;
}

int main() {
    cudnnHandle_t handle;
    check(cudnnCreate(&handle));

    // Phase 1: ask for an engine, plan with it, and learn what workspace the plan needs.
    Descriptor heuristics = Make(CUDNN_BACKEND_ENGINEHEUR_DESCRIPTOR)
        .link(CUDNN_ATTR_ENGINEHEUR_OPERATION_GRAPH, {describe_graph(handle)})
        .set(CUDNN_ATTR_ENGINEHEUR_MODE, CUDNN_TYPE_HEUR_MODE, CUDNN_HEUR_MODE_A)
        .finalise();
    Descriptor config = Make(CUDNN_BACKEND_ENGINECFG_DESCRIPTOR).made;
    int64_t count, size;
    check(cudnnBackendGetAttribute(heuristics, CUDNN_ATTR_ENGINEHEUR_RESULTS,
                                   CUDNN_TYPE_BACKEND_DESCRIPTOR, 1, &count, &config));
    Descriptor plan = Make(CUDNN_BACKEND_EXECUTION_PLAN_DESCRIPTOR)
        .set(CUDNN_ATTR_EXECUTION_PLAN_HANDLE, CUDNN_TYPE_HANDLE, handle)
        .link(CUDNN_ATTR_EXECUTION_PLAN_ENGINE_CONFIG, {config})
        .finalise();
    check(cudnnBackendGetAttribute(plan, CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE, CUDNN_TYPE_INT64,
                                   1, &count, &size));

    // Phase 2: give each tensor's id its memory, and queue the work.
    std::vector<float> pixels(16), result(4);
    std::iota(pixels.begin(), pixels.end(), 0.0f);
    std::vector<void *> memory{upload(pixels), upload(std::vector(9, 1.0f)), upload({-50}),
                               upload(result)};
    void *workspace;
    check(cudaMalloc(&workspace, size));
    Descriptor pack = Make(CUDNN_BACKEND_VARIANT_PACK_DESCRIPTOR)
        .integers(CUDNN_ATTR_VARIANT_PACK_UNIQUE_IDS, {'x', 'w', 'b', 'y'})
        .set(CUDNN_ATTR_VARIANT_PACK_DATA_POINTERS, CUDNN_TYPE_VOID_PTR, memory)
        .set(CUDNN_ATTR_VARIANT_PACK_WORKSPACE, CUDNN_TYPE_VOID_PTR, workspace)
        .finalise();
    check(cudnnBackendExecute(handle, plan, pack));
    check(cudaMemcpy(result.data(), memory.back(), 4 * sizeof(float), cudaMemcpyDeviceToHost));
    std::printf("%g %g %g %g\n", result[0], result[1], result[2], result[3]);

    for (void *each : memory) check(cudaFree(each));
    check(cudaFree(workspace));
    for (Descriptor each : created) check(cudnnBackendDestroyDescriptor(each));
    check(cudnnDestroy(handle));
}
