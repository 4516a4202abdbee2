"""Update rows of a table in place. Of two updates to one row, the last wins."""

import numpy as np

from aclnn_emu import Session, raw

with Session() as npu:
    table = npu.tensor(np.zeros((3, 2), np.float32))
    rows = npu.tensor([[2], [0], [2]])
    updates = npu.tensor([[1, 1], [2, 2], [3, 3]], np.float32)
    npu.run(raw.aclnnScatterNdUpdate, table, rows, updates)
    print(*table.numpy().ravel().astype(int))
