"""Prints 3 6 9, as it should, but on hardware only by luck."""

import numpy as np

from aclnn_emu import Session, raw

with Session() as npu:
    x = npu.tensor([1, 2, 3], np.float32)
    total = npu.empty_tensor(3)
    for _ in range(3):
        npu.run(raw.aclnnAdd, total, x, 1, total)
    print(*total.numpy().astype(int))
