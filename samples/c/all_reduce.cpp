// Each device has a thread, which is one rank. All ranks get the sum of their vectors.
#include <cstdio>
#include <cstdlib>
#include <thread>
#include <vector>

#include "acl/acl.h"
#include "hccl/hccl.h"

static void check(int status) {
    if (status != 0) {
        std::fprintf(stderr, "status %d: %s\n", status, aclGetRecentErrMsg());
        std::exit(1);
    }
}

static void run_rank(uint32_t rank, uint32_t ranks, const HcclRootInfo *root) {
    check(aclrtSetDevice(rank));
    HcclComm comm;
    check(HcclCommInitRootInfo(ranks, root, rank, &comm));  // returns when all ranks have joined
    aclrtStream stream;
    check(aclrtCreateStream(&stream));

    float values[] = {1, 10.0f * rank, 100.0f * rank};
    void *data;
    check(aclrtMalloc(&data, sizeof values, ACL_MEM_MALLOC_HUGE_FIRST));
    check(aclrtMemcpy(data, sizeof values, values, sizeof values, ACL_MEMCPY_HOST_TO_DEVICE));
    check(HcclAllReduce(data, data, 3, HCCL_DATA_TYPE_FP32, HCCL_REDUCE_SUM, comm, stream));
    check(aclrtSynchronizeStream(stream));  // a mistake of any rank shows here
    check(aclrtMemcpy(values, sizeof values, data, sizeof values, ACL_MEMCPY_DEVICE_TO_HOST));
    if (rank == 0) std::printf("%g %g %g\n", values[0], values[1], values[2]);

    check(aclrtFree(data));
    check(aclrtDestroyStream(stream));
    check(HcclCommDestroy(comm));
    check(aclrtResetDevice(rank));
}

int main() {
    check(aclInit(nullptr));
    uint32_t ranks;
    check(aclrtGetDeviceCount(&ranks));
    check(aclrtSetDevice(0));
    HcclRootInfo root;  // ranks that are processes would get these bytes through MPI or a file
    check(HcclGetRootInfo(&root));

    std::vector<std::thread> threads;
    for (uint32_t rank = 0; rank < ranks; rank++) threads.emplace_back(run_rank, rank, ranks, &root);
    for (std::thread &thread : threads) thread.join();

    check(aclrtResetDevice(0));
    check(aclFinalize());
}
