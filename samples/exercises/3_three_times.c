/* Should double x three times, and print 8 16. */
#include "../c/support.h"
#include "aclnnop/aclnn_add.h"

int main(void) {
    aclrtStream stream = start();
    const int64_t dims[] = {2};
    float values[] = {1, 2}, one = 1;
    Operand x = operand(values, ACL_FLOAT, dims, 1);
    aclScalar *alpha = aclCreateScalar(&one, ACL_FLOAT);

    uint64_t size;
    aclOpExecutor *executor;
    CHECK(aclnnAddGetWorkspaceSize(x.tensor, x.tensor, alpha, x.tensor, &size, &executor));
    void *workspace = allocate(size);
    for (int i = 0; i < 3; i++) aclnnAdd(workspace, size, executor, stream);
    CHECK(aclrtSynchronizeStream(stream));
    print_floats(x);

    aclDestroyAclOpExecutor(executor);
    if (workspace) CHECK(aclrtFree(workspace));
    CHECK(aclDestroyScalar(alpha));
    release(x);
    finish(stream);
    return 0;
}
