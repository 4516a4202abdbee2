// One host bug of each kind. With a second argument, it is mended. The line at which each must be
// reported ends in the bug's name.
#include <cstring>
#include <string>
#include <thread>

#include "aclnnop/aclnn_add.h"
#include "aclnnop/aclnn_scatter_nd_update.h"
#include "cuda_runtime.h"
#include "cudnn.h"
#include "support.h"

static void with_acl(const std::string &bug, bool wrong) {
    auto is = [&](const char *name) { return wrong && bug == name; };
    aclrtStream stream = start();
    const int64_t dims[] = {4}, index_dims[] = {1, 1}, row[] = {is("bad-contents") ? -1 : 0};
    float values[] = {1, 2, 3, 4}, one = 1;
    Operand x = operand(values, ACL_FLOAT, dims, 1), update = operand(values, ACL_FLOAT, index_dims, 1);
    Operand out = operand(nullptr, is("refused") ? ACL_INT32 : ACL_FLOAT, dims, 1);
    Operand indices = operand(row, ACL_INT64, index_dims, 2);
    aclScalar *alpha = aclCreateScalar(&one, ACL_FLOAT);
    uint64_t size;
    aclOpExecutor *executor;

    if (!aclnnAddGetWorkspaceSize(x.tensor, x.tensor, alpha, out.tensor, &size, &executor)) { // refused
        CHECK(aclnnAdd(nullptr, 0, executor, stream));
        if (is("lifetime")) aclDestroyAclOpExecutor(executor); // lifetime
    }
    if (!is("unordered")) CHECK(aclrtSynchronizeStream(stream));
    CHECK(aclrtMemcpy(values, 16, out.memory, 16, ACL_MEMCPY_DEVICE_TO_HOST)); // unordered

    volatile float *pinned;
    CHECK(aclrtMallocHost((void **)&pinned, 16));
    CHECK(aclrtMemcpyAsync((void *)pinned, 16, x.memory, 16, ACL_MEMCPY_DEVICE_TO_HOST, stream)); // early-read
    if (!is("early-read")) CHECK(aclrtSynchronizeStream(stream));
    values[0] = pinned[0];
    CHECK(aclrtFreeHostWithDevSync((void *)pinned));

    std::thread([&] {
        if (!is("thread")) aclrtSetDevice(0);
        aclrtSynchronizeStream(stream); // thread
    }).join();

    CHECK(aclnnScatterNdUpdateGetWorkspaceSize(x.tensor, indices.tensor, update.tensor, &size, &executor));
    if (is("short-workspace")) size = 1024;
    void *workspace = allocate(size);
    aclnnScatterNdUpdate(workspace, size, executor, stream); // short-workspace bad-contents
    CHECK(aclrtSynchronizeStream(stream));

    aclDestroyScalar(alpha), release(x), release(out), release(indices), release(update);
    CHECK(aclrtDestroyStream(stream));
    if (is("teardown")) aclrtResetDeviceForce(0);
    aclrtFree(workspace); // teardown
    if (!is("teardown")) aclrtResetDeviceForce(0);
    aclFinalize();
}

static void with_cudnn(const std::string &bug, bool wrong) {
    auto is = [&](const char *name) { return wrong && bug == name; };
    cudnnHandle_t handle;
    cudnnTensorDescriptor_t desc;
    cudnnFilterDescriptor_t filter;
    cudnnConvolutionDescriptor_t conv;
    cudaStream_t stream;
    cudnnCreate(&handle), cudnnCreateTensorDescriptor(&desc), cudnnCreateConvolutionDescriptor(&conv);
    cudnnCreateFilterDescriptor(&filter); // cudnn-leak
    cudnnSetTensor4dDescriptor(desc, CUDNN_TENSOR_NCHW, CUDNN_DATA_HALF, 1, 1, 1, 1);
    cudnnSetFilter4dDescriptor(filter, CUDNN_DATA_HALF, CUDNN_TENSOR_NCHW, 1, 1, 1, 1);
    cudnnSetConvolution2dDescriptor(conv, 0, 0, 1, 1, 1, 1, CUDNN_CONVOLUTION, CUDNN_DATA_FLOAT);
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    void *x, *y;
    cudaMalloc(&x, 2), cudaMalloc(&y, 2);

    const uint16_t halves[] = {0x3C00, 0};
    const float floats[] = {1, 0};
    const void *alpha = is("cudnn-scale") ? (const void *)halves : floats;
    cudaMemcpyAsync(x, halves, 2, cudaMemcpyHostToDevice, stream);
    if (!is("cudnn-unordered")) cudnnSetStream(handle, stream);
    const auto algo = CUDNN_CONVOLUTION_FWD_ALGO_IMPLICIT_GEMM;
    cudnnConvolutionForward(handle, alpha, desc, x, filter, x, conv, algo, nullptr, 0, floats + 1, desc, y); // cudnn-scale cudnn-unordered

    cudaFree(x), cudaFree(y), cudaStreamDestroy(stream);
    if (!is("cudnn-leak")) cudnnDestroyFilterDescriptor(filter);
    cudnnDestroyConvolutionDescriptor(conv), cudnnDestroyTensorDescriptor(desc), cudnnDestroy(handle);
}

int main(int argc, char **argv) { (strncmp(argv[1], "cudnn", 5) ? with_acl : with_cudnn)(argv[1], argc == 2); }
