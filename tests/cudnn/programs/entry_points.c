#include <assert.h>
#include <cuda.h>
#include <cuda_runtime.h>

static void* look_up(const char* name, int version) {
    void* found = &found;
    CUdriverProcAddressQueryResult result;
    assert(cuGetProcAddress(name, &found, version, 0, &result) == CUDA_SUCCESS);
    assert((result == CU_GET_PROC_ADDRESS_SUCCESS) == (found != 0));
    return found;
}

int main(void) {
    assert(look_up("cuInit", 2000) == (void*)cuInit);
    assert(look_up("cuMemAlloc", 13000) == (void*)cuMemAlloc_v2);
    assert(look_up("cuCtxCreate", 3020) == (void*)cuCtxCreate_v2);
    assert(look_up("cuCtxCreate", 13000) == (void*)cuCtxCreate_v4);
    assert(look_up("cuMemAlloc", 2000) != (void*)cuMemAlloc_v2);
    assert(!look_up("cuNothing", 13000) && !look_up("cuserid", 13000));

    void* found;
    assert(!cudaGetDriverEntryPointByVersion("cuStreamGetCtx", &found, 12000, 0, 0));
    assert(found == (void*)cuStreamGetCtx);
    cudaStream_t stream;
    CUcontext of_stream, current;
    assert(!cudaStreamCreate(&stream) && !cuStreamGetCtx(stream, &of_stream));
    assert(!cuCtxGetCurrent(&current) && current == of_stream);

    CUdevResource resource;
    int processors;
    assert(sizeof resource == 144 && (char*)&resource.sm - (char*)&resource == 96);
    assert(!cuCtxGetDevResource(current, &resource, CU_DEV_RESOURCE_TYPE_SM));
    assert(!cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0));
    assert(resource.sm.smCount == (unsigned)processors);
    CUstreamCaptureMode mode = CU_STREAM_CAPTURE_MODE_RELAXED;
    assert(!cuThreadExchangeStreamCaptureMode(&mode) && mode == CU_STREAM_CAPTURE_MODE_GLOBAL);
    return cudaStreamDestroy(stream);
}
