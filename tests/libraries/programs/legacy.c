/* cublas.h and NVTX 2, from C. */
#include <cublas.h>
#include <nvToolsExt.h>
#include <stdio.h>

int main(void) {
    float host[] = {1, 2, 3, 4}, *a, *c;
    nvtxEventAttributes_t range = {.version = NVTX_VERSION, .size = NVTX_EVENT_ATTRIB_STRUCT_SIZE};
    int outer = nvtxRangePushA("all"), inner = nvtxRangePushEx(&range);
    nvtxRangeId_t first = nvtxRangeStartA("a"), second = nvtxRangeStartEx(&range);
    cublasInit();
    cublasAlloc(4, sizeof *a, (void**)&a), cublasAlloc(4, sizeof *c, (void**)&c);
    cublasSetMatrix(2, 2, sizeof *a, host, 2, a, 2);
    cublasSgemm('t', 'N', 2, 2, 2, 0.5f, a, 2, a, 2, 0, c, 2);
    printf("%g %d %d\n", cublasSasum(4, c, 1), cublasIsamax(4, c, 1), cublasGetError());
    cublasFree(a), cublasFree(c), cublasShutdown();
    nvtxMarkA("done"), nvtxRangeEnd(first), nvtxRangeEnd(second);
    printf("%d %d %d", outer, inner, first != second);
    for (int pop = 0; pop < 3; pop++) printf(" %d", nvtxRangePop());
}
