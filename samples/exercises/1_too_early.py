"""Should print 2 4 6."""

import numpy as np

from aclnn_emu import Session, check, raw

with Session() as npu:
    x, out = npu.tensor([1, 2, 3], np.float32), npu.empty_tensor(3)
    alpha = raw.aclCreateScalar(1, raw.ACL_FLOAT)
    size, executor = check(raw.aclnnAddGetWorkspaceSize(x, x, alpha, out))
    check(raw.aclnnAdd(npu.empty(size, np.uint8), size, executor, npu.stream))

    result = np.empty(3, np.float32)
    check(raw.aclrtMemcpy(result, 12, out.buffer, 12, raw.ACL_MEMCPY_DEVICE_TO_HOST))
    print(*result.astype(int))
    check(raw.aclDestroyScalar(alpha))
