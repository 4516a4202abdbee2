"""Normalising each channel of each sample by itself."""

from typing import Annotated

from aclnn_emu.ops.shared.arguments import UpToF32In, UpToF32Out
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import INFERENCE
from aclnn_emu.vendor.dtypes import F16, F32, NUMPY
from emu_core.calls.c_types import CDouble, CString
from emu_core.kernels.norm import layers as kernels

_BLOCK = 32
"""The bytes that the vector unit moves at once."""


@phase_one("aclnn_instance_norm.h", on={INFERENCE}, exclusive=True)
def aclnnInstanceNormGetWorkspaceSize(
    plan: Plan,
    x: Annotated[Tensor, In(DTypes({F16, F32}))],
    gamma: UpToF32In,
    beta: UpToF32In,
    dataFormat: CString,
    eps: CDouble,
    y: UpToF32Out,
    mean: UpToF32Out,
    variance: UpToF32Out,
) -> None:
    """Standardises each channel of each sample, then scales and shifts it."""
    layout = require.one_of(
        "dataFormat", require.present("dataFormat", dataFormat), ("NCHW", "NHWC")
    )
    require.same_dtype([gamma, beta, y, mean, variance], x)
    require.rank(x, 4, 4)
    channels, axes = x.shape[layout.index("C")], (0, 3, 1, 2) if layout == "NHWC" else None
    require.shape(gamma, [channels])
    require.rank(beta, 1, 1)
    if require.any_empty(x, y, mean, variance):
        return
    with require.found_late(True):
        require.shape(beta, [channels])
        require.shape(y, x.shape)
        each = [1 if axis in "HW" else n for axis, n in zip(layout, x.shape, strict=True)]
        require.shape([mean, variance], each)
        least = _BLOCK // NUMPY[x.dtype].itemsize
        fills = min(channels, x.size // mean.size) >= least
        require.shape_rule(x, fills, f"but C and H * W must each be at least {least}")
    inputs = plan.dense(x, axes=axes), plan.dense(gamma), plan.dense(beta)
    outs = plan.result(y, axes=axes), plan.result(mean), plan.result(variance)
    plan.launch(kernels.group_norm, *inputs, channels, eps, True, out=outs)
