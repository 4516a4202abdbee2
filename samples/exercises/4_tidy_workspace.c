/* Prints 0 7, as it should. On hardware, some other operator's data is damaged now and then. */
#include "../c/support.h"
#include "aclnnop/aclnn_scatter_nd_update.h"

static void scatter(Operand table, Operand indices, Operand updates, aclrtStream stream) {
    uint64_t size;
    aclOpExecutor *executor;
    CHECK(aclnnScatterNdUpdateGetWorkspaceSize(table.tensor, indices.tensor, updates.tensor, &size,
                                               &executor));
    void *workspace = allocate(size);
    CHECK(aclnnScatterNdUpdate(workspace, size, executor, stream));
    if (workspace) CHECK(aclrtFree(workspace));
}

int main(void) {
    aclrtStream stream = start();
    const int64_t two[] = {2}, ones[] = {1, 1}, row[] = {1};
    const float zeros[] = {0, 0}, seven[] = {7};
    Operand table = operand(zeros, ACL_FLOAT, two, 1), indices = operand(row, ACL_INT64, ones, 2);
    Operand updates = operand(seven, ACL_FLOAT, ones, 1);

    scatter(table, indices, updates, stream);
    CHECK(aclrtSynchronizeStream(stream));
    print_floats(table);

    release(table), release(indices), release(updates);
    finish(stream);
    return 0;
}
