"""out = x + 2 * y, where x is a transposed view and y is broadcast."""

import numpy as np

from aclnn_emu import Session, raw

with Session() as npu:
    x = npu.tensor([[1, 2], [3, 4]], np.float32).transpose()
    y = npu.tensor([10, 20], np.float16)
    out = npu.empty_tensor((2, 2), np.float32)
    npu.run(raw.aclnnAdd, x, y, 2, out)
    print(*out.numpy().ravel().astype(int))
