/* Update rows of a table in place. Of two updates to one row, the last wins. */
#include "aclnnop/aclnn_scatter_nd_update.h"
#include "support.h"

int main(void) {
    aclrtStream stream = start();
    const int64_t table_dims[] = {3, 2}, index_dims[] = {3, 1}, rows[] = {2, 0, 2};
    const float zeros[6] = {0}, values[] = {1, 1, 2, 2, 3, 3};
    Operand table = operand(zeros, ACL_FLOAT, table_dims, 2);
    Operand indices = operand(rows, ACL_INT64, index_dims, 2);
    Operand updates = operand(values, ACL_FLOAT, table_dims, 2);

    uint64_t size;
    aclOpExecutor *executor;
    CHECK(aclnnScatterNdUpdateGetWorkspaceSize(table.tensor, indices.tensor, updates.tensor, &size,
                                               &executor));
    void *workspace = allocate(size);
    CHECK(aclnnScatterNdUpdate(workspace, size, executor, stream));
    CHECK(aclrtSynchronizeStream(stream)); /* the workspace must last until here */
    print_floats(table);

    if (workspace) CHECK(aclrtFree(workspace));
    release(table), release(indices), release(updates);
    finish(stream);
    return 0;
}
