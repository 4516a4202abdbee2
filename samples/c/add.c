/* out = x + 2 * y, launched twice with one repeatable executor. */
#include "aclnnop/aclnn_add.h"
#include "support.h"

int main(void) {
    aclrtStream stream = start();
    const int64_t dims[] = {4};
    const float xs[] = {1, 2, 3, 4}, ys[] = {10, 20, 30, 40};
    float two = 2;
    Operand x = operand(xs, ACL_FLOAT, dims, 1), y = operand(ys, ACL_FLOAT, dims, 1);
    Operand out = operand(NULL, ACL_FLOAT, dims, 1);
    aclScalar *alpha = aclCreateScalar(&two, ACL_FLOAT);

    uint64_t size;
    aclOpExecutor *executor;
    CHECK(aclnnAddGetWorkspaceSize(x.tensor, y.tensor, alpha, out.tensor, &size, &executor));
    CHECK(aclSetAclOpExecutorRepeatable(executor));
    void *workspace = allocate(size);

    CHECK(aclnnAdd(workspace, size, executor, stream));
    /* The second launch takes the first one's result as its x. */
    CHECK(aclSetInputTensorAddr(executor, 0, x.tensor, out.memory));
    CHECK(aclnnAdd(workspace, size, executor, stream));
    CHECK(aclrtSynchronizeStream(stream));
    print_floats(out);

    CHECK(aclDestroyAclOpExecutor(executor));
    if (workspace) CHECK(aclrtFree(workspace));
    CHECK(aclDestroyScalar(alpha));
    release(x), release(y), release(out);
    finish(stream);
    return 0;
}
