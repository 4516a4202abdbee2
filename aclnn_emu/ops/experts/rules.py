"""The arguments and rules that the family shares.

Most of its operators have no front end. So a wrong type is refused with 161002, a wrong shape or
option by the tiling with 561002, and nothing copies a result into a strided view.
"""

from collections.abc import Callable, Iterable
from typing import Annotated, TypeAlias

from aclnn_emu.planning import require
from aclnn_emu.planning.declare import Body, DTypes, In, Out, PhaseOneCall, phase_one
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, INFERENCE, NEWER, Family
from aclnn_emu.vendor.dtypes import BF16, F32, I32
from emu_core.device.steps import Slot

BEFORE_950 = frozenset({A2, A3})
WITH_310P = NEWER | {INFERENCE}
MOST_CHOICES = 512
MOST_SORTED = 2**24 - 2
"""The kernels sort ids as float32."""

INT32 = DTypes({I32})
IdsIn: TypeAlias = Annotated[Tensor, In(INT32)]
IdsOut: TypeAlias = Annotated[Tensor, Out(INT32, const=True)]
OptionalInts: TypeAlias = Annotated[IntArray | None, In()]


def routing(header: str, on: Iterable[Family] = NEWER) -> Callable[[Body], PhaseOneCall]:
    """`phase_one` for a fused kernel, which the older chips lack unless it is `on` them."""
    return phase_one(header, on=on, exclusive=set(Family) - NEWER - set(on), reserves=Family)


def inputs(plan: Plan, *tensors: Tensor | None) -> tuple[Slot | None, ...]:
    return tuple(plan.dense(tensor) for tensor in tensors)


def results(plan: Plan, *tensors: Tensor | None) -> tuple[Slot | None, ...]:
    return tuple(plan.result(tensor) for tensor in tensors)


def writes_nothing(*outs: Tensor | None) -> bool:
    return not any(out and out.size for out in outs)


def choices_each(listed: Tensor, count: int, of: str = "tokens") -> int:
    """The list has as many entries for each of `count` tokens or experts. Gives that number."""
    fits = count > 0 and listed.shape[0] > 0 and listed.shape[0] % count == 0
    require.shape_rule(listed, fits, f"but axis 0 must be a positive multiple of the {count} {of}")
    return listed.shape[0] // count


def weights_type(weights: Tensor | None, tokens: Tensor) -> None:
    """They have the tokens' type, or float32 beside bfloat16."""
    if weights and (tokens.dtype, weights.dtype) != (BF16, F32):
        require.same_dtype(weights, tokens)


def unpadded(plan: Plan, paddedMode: bool) -> None:
    with require.found_by_tiling(not plan.soc.regbase):
        require.value("paddedMode", paddedMode, not paddedMode, "but no kernel has that mode")
