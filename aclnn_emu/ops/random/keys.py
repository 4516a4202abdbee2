"""The seed and the offset, given as numbers or read from the device."""

from typing import Annotated, TypeAlias

from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import I64, U64
from emu_core.device.steps import Slot

Key: TypeAlias = list[int | Slot]
Word: TypeAlias = Annotated[Tensor, In(DTypes({I64, U64}))]


def device_key(plan: Plan, seed: Tensor, base: Tensor, offset: int) -> Key:
    """A key that is read when the kernel runs, so each replay of a graph can draw new numbers."""
    for tensor in (seed, base):
        require.shape_unless_single(tensor, (1,))
    return [plan.dense(seed), plan.dense(base), offset]


def require_aligned(plan: Plan, offset: int) -> None:
    """For the 950's kernels that count the offset in blocks of four numbers."""
    if plan.soc.regbase:
        with require.found_late(when=True):
            reason = f"but {plan.soc.name} takes only a multiple of 4"
            require.value("offset", offset, offset % 4 == 0, reason)


def require_probability(name: str, given: float) -> None:
    require.value(name, given, 0 <= given <= 1, "but must be 0 to 1")
