"""Weights that are stored as FRACTAL_NZ tiles."""

from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import NUMPY, DType
from aclnn_emu.vendor.enums import aclFormat
from emu_core.base.arrays import Array
from emu_core.device.access import packed_strides
from emu_core.device.steps import Decoded
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.linalg import matmul as kernels

ND, NZ = aclFormat.ACL_FORMAT_ND, aclFormat.ACL_FORMAT_FRACTAL_NZ
MAX_RANK = 6


def tiled(plan: Plan, weight: Tensor, dtype: DType) -> Decoded:
    """A FRACTAL_NZ input as plain matrices. Its strides say only whether it is transposed."""
    require.rank(weight, 2, MAX_RANK)
    require_plain_or_transposed(weight)
    flipped = is_flipped(weight)
    stored = weight.transposed() if flipped else weight

    def decode(tiles: Array) -> Array:
        plain = kernels.untiled(tiles, *stored.shape[-2:])
        return plain.swapaxes(-1, -2) if flipped else plain

    return Decoded(plan.dense(tiles_of(stored), dtype), decode)


def is_flipped(weight: Tensor) -> bool:
    """A single row or column is contiguous either way, so its strides decide how it is stored."""
    return weight.is_transposed or weight.strides[-2:] == (1, weight.shape[-2])


def tiles_of(weight: Tensor) -> Tensor:
    shape = kernels.tiled_shape(weight.shape, NUMPY[weight.dtype].itemsize)
    return weight.but(shape=shape, strides=packed_strides(shape), storage=shape, format=ND)


def require_plain_or_transposed(tensor: Tensor) -> None:
    if not (tensor.is_packed or tensor.is_transposed):
        reason = "but it must be contiguous, or the transpose of what is"
        raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{tensor.name}'s stride", tensor.strides, reason)
