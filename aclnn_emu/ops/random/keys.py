"""The seed and the offset, given as numbers or read from the device, and what a draw needs."""

from typing import Annotated, TypeAlias

from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import BF16, F16, F32, F64, I64, U64, DType
from emu_core.device.steps import Slot
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule

_GENERATOR_WORKSPACE = 512

Key: TypeAlias = list[int | Slot]
Word: TypeAlias = Annotated[Tensor, In(DTypes({I64, U64}))]


def device_key(plan: Plan, seed: Tensor, base: Tensor, offset: int) -> Key:
    """A key that is read when the kernel runs, so each replay of a graph can draw new numbers."""
    for tensor in (seed, base):
        require.shape_unless_single(tensor, (1,))
    return [plan.dense(seed), plan.dense(base), offset]


def require_aligned(plan: Plan, offset: int) -> None:
    """For kernels that count the offset in blocks of four numbers."""
    with require.found_late(when=True):
        reason = f"but {plan.soc.name} takes only a multiple of 4"
        require.value("offset", offset, offset % 4 == 0, reason)


def reserve_key(plan: Plan, key: Key) -> None:
    """A kernel of its own adds up the parts of an offset that is on the device."""
    if any(isinstance(part, Slot) for part in key):
        plan.scratch(16, "the sum of the offsets")


def reserve_generator(plan: Plan) -> None:
    """A2 draws with a unit of its own, whose arguments lie in the workspace (dsa_task.cpp)."""
    if plan.soc.dav_2201:
        plan.scratch(_GENERATOR_WORKSPACE, "the generator's arguments")


def reserve_reals(plan: Plan, key: Key, out: Tensor, drawn: DType) -> None:
    """For uniform or normal reals that are drawn in one type, and end in out."""
    if not out.size:
        return
    reserve_key(plan, key)
    reserve_generator(plan)
    scaled_at_once = plan.soc.dav_2201 or (plan.soc.regbase and drawn is not F64)
    if drawn is not out.dtype or not scaled_at_once:
        plan.temporary(out, "the numbers before they are scaled or converted", drawn)


def drawn_for(plan: Plan, out: Tensor) -> DType:
    """The type of the reals behind out's values. A2's generator has no doubles."""
    return out.dtype if out.dtype in (F16, BF16, F64 if plan.soc.regbase else F32) else F32


def note_unwritten(plan: Plan, out: Tensor, misses: bool) -> None:
    """For front ends that do not copy their result into a view."""
    if misses and out.size:
        view = f"a view with strides {show(out.strides)} and offset {out.offset}"
        reason = "but hardware does not write the result through it"
        fix = "Pass a contiguous tensor that starts at its data pointer."
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, out.name, view, reason, fix=fix))


def settled(chance: float) -> float:
    """Most front ends take a probability within a double's epsilon of 0 or 1 for that."""
    return nearest if abs(chance - (nearest := round(chance))) <= 2**-52 else chance


def require_probability(name: str, given: float) -> None:
    require.value(name, given, 0 <= given <= 1, "but must be 0 to 1")
