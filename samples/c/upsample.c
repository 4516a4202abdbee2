/* Widen a 2 by 2 image to 2 by 3. */
#include "aclnnop/aclnn_upsample_nearest_exact3d.h"
#include "support.h"

int main(void) {
    aclrtStream stream = start();
    const int64_t in_dims[] = {1, 1, 1, 2, 2}, out_dims[] = {1, 1, 1, 2, 3};
    const float values[] = {1, 2, 3, 4};
    Operand self = operand(values, ACL_FLOAT, in_dims, 5);
    Operand out = operand(NULL, ACL_FLOAT, out_dims, 5);
    aclIntArray *output_size = aclCreateIntArray(out_dims + 2, 3);

    /* Phase 1 checks the arguments and plans. Scales of 0 let output_size rule. */
    uint64_t size;
    aclOpExecutor *executor;
    CHECK(aclnnUpsampleNearestExact3dGetWorkspaceSize(self.tensor, output_size, 0, 0, 0, out.tensor,
                                                      &size, &executor));
    void *workspace = allocate(size);

    /* Phase 2 only queues the work, and uses up the executor. */
    CHECK(aclnnUpsampleNearestExact3d(workspace, size, executor, stream));
    CHECK(aclrtSynchronizeStream(stream));
    print_floats(out);

    if (workspace) CHECK(aclrtFree(workspace));
    CHECK(aclDestroyIntArray(output_size));
    release(self), release(out);
    finish(stream);
    return 0;
}
