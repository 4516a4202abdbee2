/* The calls on memory and devices whose structs, arrays and function pointers C lays out. */
#include <acl/acl.h>
#include <acl/acl_rt_allocator.h>
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define OK(call) assert((call) == ACL_SUCCESS)

static aclrtStream stream;
static float *device;

static void copies(void) {
    float rows[2][3] = {{1, 2, 9}, {3, 4, 9}}, back[4] = {0};
    OK(aclrtMemcpy2d(device, 8, rows, 12, 8, 2, ACL_MEMCPY_HOST_TO_DEVICE));
    OK(aclrtReduceAsync(device, device + 2, 8, ACL_RT_MEMCPY_SDMA_AUTOMATIC_SUM, ACL_FLOAT, stream, NULL));
    void *dsts[] = {back + 2, back}, *srcs[] = {device, device + 2};
    size_t sizes[] = {8, 8}, starts[] = {0, 1}, failed = 0;
    aclrtMemcpyBatchAttr down = {{7, ACL_MEM_LOCATION_TYPE_HOST}, {0, ACL_MEM_LOCATION_TYPE_DEVICE}, {0}};
    aclrtMemcpyBatchAttr attrs[] = {down, down};
    OK(aclrtMemcpyBatchAsync(dsts, sizes, srcs, sizes, 2, attrs, starts, 2, &failed, stream));
    assert(failed == SIZE_MAX && !memcmp(back, (float[]){3, 4, 4, 6}, sizeof back));
}

static aclrtRandomParaInfo stated(const void *value, uint8_t size) {
    aclrtRandomParaInfo info = {.size = size};
    memcpy(info.valueOrAddr, value, size);
    return info;
}

static void draw_into_host_memory(void) {
    int32_t *host = aligned_alloc(4096, 4096), low = 5, end = 7, seen = 0;
    uint64_t seed = 1, count = 64;
    aclrtRandomNumTaskInfo task = {.dataType = ACL_INT32, .randomCounterAddr = device};
    OK(aclrtHostRegisterV2(host, 4096, ACL_HOST_REG_MAPPED | ACL_HOST_REG_PINNED));
    OK(aclrtHostGetDevicePointer(host, &task.randomResultAddr, 0));
    task.randomNumFuncParaInfo.funcType = ACL_RT_RANDOM_NUM_FUNC_TYPE_UNIFORM_DIS;
    task.randomNumFuncParaInfo.paramInfo.uniformDisInfo.min = stated(&low, 4);
    task.randomNumFuncParaInfo.paramInfo.uniformDisInfo.max = stated(&end, 4);
    task.randomSeed = stated(&seed, 8), task.randomNum = stated(&count, 8);
    OK(aclrtRandomNumAsync(&task, stream, NULL));
    OK(aclrtSynchronizeStream(stream));
    for (size_t i = 0; i < count; i++) seen |= 1 << host[i];
    assert(seen == (1 << 5 | 1 << 6));
    OK(aclrtHostUnregister(host));
    free(host);
}

static void rights(void) {
    size_t size = 2 << 20;
    aclrtMemLocation first = {0, ACL_MEM_LOCATION_TYPE_DEVICE}, second = {1, first.type};
    aclrtPhysicalMemProp prop = {.memAttr = ACL_HBM_MEM_HUGE, .location = first};
    aclrtMemAccessDesc descs[] = {
        {ACL_RT_MEM_ACCESS_FLAGS_READWRITE, first, {0}}, {ACL_RT_MEM_ACCESS_FLAGS_READ, second, {0}}};
    void *address, *physical;
    uint64_t flag;
    OK(aclrtReserveMemAddress(&address, size, 0, NULL, 0));
    OK(aclrtMallocPhysical(&physical, size, &prop, 0));
    OK(aclrtMapMem(address, size, 0, physical, 0));
    OK(aclrtMemSetAccess(address, size, descs, 2));
    OK(aclrtMemGetAccess(address, &second, &flag));
    assert(flag == ACL_RT_MEM_ACCESS_FLAGS_READ);
    OK(aclrtUnmapMem(address));
    OK(aclrtFreePhysical(physical));
    OK(aclrtReleaseMemAddress(address));
}

static void *take(aclrtAllocator pool, size_t size) { return (char *)pool + size; }
static void give(aclrtAllocator pool, aclrtAllocatorBlock block) { assert(block > pool); }
static void *locate(aclrtAllocatorBlock block) { return block; }

static void allocator(void) {
    char pool[8];
    aclrtAllocatorDesc desc = aclrtAllocatorCreateDesc(), same;
    aclrtAllocatorAllocFunc got;
    OK(aclrtAllocatorSetObjToDesc(desc, pool));
    OK(aclrtAllocatorSetAllocFuncToDesc(desc, take));
    OK(aclrtAllocatorSetFreeFuncToDesc(desc, give));
    OK(aclrtAllocatorSetGetAddrFromBlockFuncToDesc(desc, locate));
    OK(aclrtAllocatorRegister(stream, desc));
    OK(aclrtAllocatorGetByStream(stream, &same, NULL, &got, NULL, NULL, NULL));
    assert(same == desc && got == take);
    OK(aclrtAllocatorUnregister(stream));
    OK(aclrtAllocatorDestroyDesc(desc));
}

static void queries(void) {
    const aclCannAttr *features;
    size_t count;
    aclrtUtilizationInfo rates = {.cubeUtilization = 9};
    OK(aclGetCannAttributeList(&features, &count));
    assert(count == 3 && features[1] == ACL_CANN_ATTR_BF16);
    OK(aclrtGetDeviceUtilizationRate(0, &rates));
    assert(rates.cubeUtilization == 0 && rates.memoryUtilization == -1);
}

int main(void) {
    OK(aclInit(NULL));
    OK(aclrtSetDevice(0));
    OK(aclrtCreateStream(&stream));
    OK(aclrtMalloc((void **)&device, 16, ACL_MEM_MALLOC_HUGE_FIRST));
    copies();
    draw_into_host_memory();
    rights();
    allocator();
    queries();
    OK(aclrtFree(device));
    OK(aclrtDestroyStream(stream));
    OK(aclrtResetDevice(0));
    OK(aclFinalize());
    puts("ok");
}
