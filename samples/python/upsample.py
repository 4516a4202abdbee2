"""Both phases by hand, through the raw calls: the same steps as in C."""

import numpy as np

from aclnn_emu import check
from aclnn_emu import raw as acl

check(acl.aclInit(None))
check(acl.aclrtSetDevice(0))
stream = check(acl.aclrtCreateStream())


def create_tensor(host):
    """Device memory with a copy of the array, and an aclTensor that describes it."""
    memory = check(acl.aclrtMalloc(host.nbytes, acl.ACL_MEM_MALLOC_HUGE_FIRST))
    check(acl.aclrtMemcpy(memory, host.nbytes, host, host.nbytes, acl.ACL_MEMCPY_HOST_TO_DEVICE))
    dims = (host.shape, host.ndim)
    return memory, acl.aclCreateTensor(
        *dims, acl.ACL_FLOAT, None, 0, acl.ACL_FORMAT_NCDHW, *dims, memory
    )


result = np.zeros((1, 1, 1, 2, 3), np.float32)
self_memory, self = create_tensor(np.array([[[[[1, 2], [3, 4]]]]], np.float32))
out_memory, out = create_tensor(result)
output_size = acl.aclCreateIntArray([1, 2, 3], 3)

# Phase 1 checks the arguments and plans. Scales of 0 let output_size rule.
size, executor = check(
    acl.aclnnUpsampleNearestExact3dGetWorkspaceSize(self, output_size, 0.0, 0.0, 0.0, out)
)
workspace = check(acl.aclrtMalloc(size, acl.ACL_MEM_MALLOC_HUGE_FIRST)) if size else None

# Phase 2 only queues the work, and aclrtMemcpy does not wait for it.
check(acl.aclnnUpsampleNearestExact3d(workspace, size, executor, stream))
check(acl.aclrtSynchronizeStream(stream))
nbytes = result.nbytes
check(acl.aclrtMemcpy(result, nbytes, out_memory, nbytes, acl.ACL_MEMCPY_DEVICE_TO_HOST))
print(*result.ravel().astype(int))

check(acl.aclDestroyIntArray(output_size))
for tensor in (self, out):
    check(acl.aclDestroyTensor(tensor))
for memory in filter(None, (self_memory, out_memory, workspace)):
    check(acl.aclrtFree(memory))
check(acl.aclrtDestroyStream(stream))
check(acl.aclrtResetDevice(0))
check(acl.aclFinalize())
