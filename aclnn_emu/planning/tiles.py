"""Operands in a tiled format. An operator that takes one reads or writes it through here.

A tiled tensor's view has the logical shape, and its storage the shape of the tiles.
"""

import math
from collections.abc import Iterator

from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import NUMPY, DType
from aclnn_emu.vendor.enums import aclFormat
from aclnn_emu.vendor.formats import NZ_C0, TILED
from emu_core.device.access import packed_strides
from emu_core.device.steps import Decoded
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.shape import formats
from emu_core.kernels.shape.formats import GroupedTiling, Tiling

ND, NZ = aclFormat.ACL_FORMAT_ND, aclFormat.ACL_FORMAT_FRACTAL_NZ
MAX_RANK = 6
"""Of a batch of matrices in FRACTAL_NZ."""


def tiling(plain: Tensor, format: aclFormat, c0: int | None = None) -> Tiling:
    """How a tensor would be stored in a tiled format. Its own format names its axes."""
    width = c0 or NZ_C0.get(format) or formats.usual_c0(NUMPY[plain.dtype].itemsize)
    return Tiling(TILED[format], plain.shape, width, plain.format.name.removeprefix("ACL_FORMAT_"))


def stored(tensor: Tensor, how: Tiling | GroupedTiling) -> Tensor:
    """The tiles, as a plain tensor. Hardware ignores the strides of a tiled one."""
    shape = how.storage
    return tensor.but(shape=shape, strides=packed_strides(shape), storage=shape, format=ND)


def pack(plan: Plan, plain: Tensor, tiled: Tensor, how: Tiling | GroupedTiling) -> None:
    """Write all of the tiles, with zeros for padding."""
    source = plan.moved(plain, tiled.dtype)
    plan.launch(formats.pack, source, how, out=plan.result(stored(tiled, how)))


def unpack(plan: Plan, tiled: Tensor, plain: Tensor, how: Tiling) -> None:
    plan.launch(formats.unpack, plan.moved(stored(tiled, how)), how, out=plan.result(plain))


def read(plan: Plan, tiled: Tensor, how: Tiling | GroupedTiling, dtype: DType) -> Decoded:
    """An input that the kernel gets as a plain array. Its padding may be unwritten."""
    if math.prod(how.storage) == tiled.size:
        return Decoded(plan.dense(stored(tiled, how), dtype), how.unpack)
    slot = plan.table(stored(tiled, how), dtype)
    plan.looks_up(lambda marks: [how.unpack(marks)], slot)
    return Decoded(slot, how.unpack)


def matrices(plan: Plan, weight: Tensor, dtype: DType) -> Decoded:
    """A FRACTAL_NZ input as plain matrices. Its strides say only whether it is transposed."""
    require.rank(weight, 2, MAX_RANK)
    require_plain_or_transposed(weight)
    plain = read(plan, weight, matrix_tiling(weight), dtype)
    return Decoded(plain, lambda x: x.swapaxes(-1, -2)) if is_flipped(weight) else plain


def matrix_tiling(weight: Tensor) -> Tiling:
    return tiling(weight.transposed() if is_flipped(weight) else weight, NZ)


def is_flipped(weight: Tensor) -> bool:
    """A single row or column is contiguous either way, so its strides decide how it is stored."""
    return weight.is_transposed or weight.strides[-2:] == (1, weight.shape[-2])


def require_contiguous(tensor: Tensor) -> None:
    if not (tensor.is_tiled or tensor.is_packed or not tensor.size):
        name, reason = f"{tensor.name}'s stride", "but it must be contiguous"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, name, tensor.strides, reason)


def require_plain_or_transposed(tensor: Tensor) -> None:
    if not (tensor.is_packed or tensor.is_transposed):
        reason = "but it must be contiguous, or the transpose of what is"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{tensor.name}'s stride", tensor.strides, reason)


def taken_for_plain(plan: Plan) -> Iterator[Tensor]:
    """The tiled arguments that the plan uses as if they were plain, to a wrong result.

    A front end that neither refuses nor converts one runs its kernel on the first bytes of the
    tiles, as if they were the contiguous view (contiguous.cpp).
    """
    if not (as_plain := {tensor.place for tensor in plan.tensors if tensor.is_tiled}):
        return
    places = dict.fromkeys(tensor.place for tensor in plan.tensors)
    used = [x for at in places if isinstance(x := plan.arguments[at], Tensor)]
    if not _order_is_idle(plan, used):
        yield from (x for x in used if x.place in as_plain and (_is_logical(x) or not x.is_packed))


def misread(tensor: Tensor) -> Problem:
    reason = "which this operator does not convert: hardware takes the tiles for a plain tensor"
    fix = "Convert it with aclnnNpuFormatCast, or with npu_format_cast in torch_npu."
    name = f"{tensor.name}'s format"
    return Problem(Rule.UNRELIABLE_INPUT, name, tensor.format, reason, fix=fix)


def _is_logical(tensor: Tensor) -> bool:
    """Whether its view differs from its tiles. Some programs describe the tiles themselves."""
    return len(tensor.storage) >= 4 and tensor.storage != tensor.shape


def _order_is_idle(plan: Plan, used: list[Tensor]) -> bool:
    """Whether the work is element by element, on tensors that are tiled alike with no padding."""
    if not (plan.kind is Kind.FILL or (plan.elementwise and plan.kind is not Kind.KERNEL)):
        return False
    others = [x for x in used if x.is_tiled or x.size > 1]
    whole = all(x.is_packed and x.size == math.prod(x.storage) for x in others)
    return whole and len({(x.format, x.shape, x.storage) for x in others}) == 1
