// Uses the structs, macros and overloads of the CUDA headers. Then it writes out every 16-bit
// float as a float, and each float of its standard input as 16-bit floats.
#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_runtime.h>

#include <cassert>
#include <cstdio>
#include <cstring>

static_assert(sizeof(dim3) == 12 && dim3(5).y == 1 && sizeof(half) == 2, "");
static_assert(alignof(float4) == 16 && alignof(char2) == 2 && alignof(double3) == 8, "");

static void driver() {
    CUdevice device;
    CUcontext context;
    CUdeviceptr memory;
    int sent = 7, back = 0;
    assert(!cuInit(0) && !cuDeviceGet(&device, 0) && !cuCtxCreate(&context, NULL, 0, device));
    assert(!cuMemAlloc(&memory, 4) && !cuMemcpyHtoD(memory, &sent, 4));
    assert(!cudaMemcpy(&back, (void*)memory, 4, cudaMemcpyDeviceToHost) && back == 7);
    assert(!cuMemFree(memory) && !cuCtxDestroy(context));
}

static void properties() {
    cudaDeviceProp prop;
    assert(!cudaGetDeviceProperties(&prop, 1) && strstr(prop.name, "H200"));
    assert(prop.major == 9 && prop.maxThreadsDim[2] == 64 && prop.hostNumaId == -1);
}

static void graph_over_managed_memory() {
    float *x, two = 2;
    cudaPointerAttributes about;
    assert(!cudaMallocManaged(&x, 8) && !cudaPointerGetAttributes(&about, x));
    assert(about.type == cudaMemoryTypeManaged && about.hostPointer == x);
    x[0] = 3, x[1] = 1;

    cudaStream_t stream;
    cublasHandle_t blas;
    cudaGraph_t graph;
    cudaGraphExec_t runnable;
    assert(!cudaStreamCreate(&stream) && !cublasCreate(&blas) && !cublasSetStream(blas, stream));
    assert(!cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    assert(!cublasSaxpy(blas, 1, &two, x, 1, x + 1, 1));
    assert(!cudaStreamEndCapture(stream, &graph));
    assert(!cudaGraphInstantiate(&runnable, graph, NULL, NULL, 0));
    assert(!cudaGraphLaunch(runnable, stream) && !cudaGraphLaunch(runnable, stream));
    assert(!cudaStreamSynchronize(stream) && x[1] == 13);
    assert(!cudaGraphExecDestroy(runnable) && !cudaGraphDestroy(graph));
    assert(!cublasDestroy(blas) && !cudaStreamDestroy(stream) && !cudaFree(x));
}

template <class T> static void put(T value) { fwrite(&value, sizeof value, 1, stdout); }

int main() {
    driver();
    properties();
    graph_over_managed_memory();
    assert(__half2float(half(2048) + __float2half(1)) == 2048 && make_int2(1, 2).y == 2);

    for (int bits = 0; bits < 1 << 16; bits++) {
        put(__half2float(__half_raw{(unsigned short)bits}));
        put(__bfloat162float(__nv_bfloat16_raw{(unsigned short)bits}));
    }
    for (float value; fread(&value, sizeof value, 1, stdin);) {
        put(__float2half(value));
        put(__float2bfloat16(value));
    }
}
