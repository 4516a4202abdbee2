"""`aclnn-emu demo`: three operators, one phase at a time."""

from collections.abc import Callable

import numpy as np

from aclnn_emu import DeviceTensor, Session, check, raw
from aclnn_emu.friendly.errors import created
from aclnn_emu.planning.declare import PhaseTwo


def demo() -> None:
    with Session() as npu:
        print(
            f"An emulated {raw.aclrtGetSocName()}. Phase 1 checks and plans; phase 2 only queues."
        )

        volume = npu.tensor([[[[[1, 2], [3, 4]]]]], np.float32)
        larger = npu.tensor(np.zeros((1, 1, 1, 2, 4), np.float32))
        size = created(raw.aclCreateIntArray([1, 2, 4], 3))
        _show(npu, raw.aclnnUpsampleNearestExact3d, (volume, size, 0.0, 0.0, 0.0, larger), larger)
        check(raw.aclDestroyIntArray(size))

        table = npu.tensor(np.zeros((3, 2), np.float32))
        rows, updates = (
            npu.tensor([[2], [0], [2]]),
            npu.tensor([[1, 1], [2, 2], [3, 3]], np.float32),
        )
        _show(npu, raw.aclnnScatterNdUpdate, (table, rows, updates), table)

        x, y = npu.tensor([[1, 2], [3, 4]], np.float32), npu.tensor([10, 20], np.float32)
        total = npu.tensor(np.zeros((2, 2), np.float32))
        alpha = created(raw.aclCreateScalar(0.5, raw.ACL_FLOAT))
        _show(npu, raw.aclnnAdd, (x.transpose(), y, alpha, total), total)
        check(raw.aclDestroyScalar(alpha))


def _show(
    npu: Session,
    second: Callable[..., raw.Status],
    arguments: tuple[object, ...],
    out: DeviceTensor,
) -> None:
    assert isinstance(second, PhaseTwo)
    first = second.first
    print(f"\n{second.name}: {first.__doc__}")
    if npu.machine.soc.family not in first.families:
        print("  This chip lacks it.")
        return
    size, executor = check(first(*arguments))
    print(f"  phase 1  {first.name} -> an executor, and a workspace of {size} bytes")
    for line in executor.plan.describe():
        print(f"             {line}")
    with npu.empty(size, np.uint8) as workspace:
        check(second(workspace, size, executor, npu.stream))
        print(f"  phase 2  {second.name} -> queued; the executor cannot be used again")
        check(raw.aclrtSynchronizeStream(npu.stream))
    print(f"  wait     aclrtSynchronizeStream -> {out.numpy().squeeze().tolist()}")
