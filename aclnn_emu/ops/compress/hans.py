"""Lossless compression of floats. The bytes are laid out as the vendor's kernel has them."""

from typing import Annotated

from aclnn_emu.ops.shared.arguments import ConstOut, UpToF32In
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, cores_of
from aclnn_emu.vendor.dtypes import F32, I16, I32, NUMPY
from emu_core.calls.c_types import CBool
from emu_core.kernels.compress import hans

_MIN_PER_CORE = 32768
_COUNTS = DTypes({I32})


@phase_one("aclnn_hans_encode.h", on={A2, A3}, exclusive=True, reserves={A2, A3})
def aclnnHansEncodeGetWorkspaceSize(
    plan: Plan,
    inputTensor: UpToF32In,
    pdfRef: Annotated[Tensor, InOut(_COUNTS)],
    statistic: CBool,
    reshuff: CBool,
    mantissaOut: ConstOut,
    fixedOut: ConstOut,
    varOut: ConstOut,
) -> None:
    """Codes each element's top byte into fixedOut, and copies its other bytes to mantissaOut.

    pdfRef has how often each top byte occurs, and with `statistic` they are counted first. Top
    bytes for which fixedOut has no room go to varOut as they are. reshuff leaves no gaps.
    """
    require.same_dtype([mantissaOut, fixedOut, varOut], inputTensor)
    count = inputTensor.size
    cores = min(count // _MIN_PER_CORE, cores_of(plan.soc).vector)
    bound = count + count // hans.LANES + hans.TAIL_BYTES * cores + hans.HEADER_BYTES
    with require.found_by_tiling():
        reason = f"but must hold a multiple of {hans.LANES} elements, and {_MIN_PER_CORE} at least"
        require.shape_rule(inputTensor, cores > 0 and count % hans.LANES == 0, reason)
        _require_parts(inputTensor, pdfRef, mantissaOut, fixedOut)
        room = _bytes(fixedOut) + (0 if reshuff else _bytes(varOut))
        reason = f"but must have {bound} bytes" + ("" if reshuff else " together with varOut")
        require.shape_rule(fixedOut, room >= bound, reason)
    plan.scratch(bound * reshuff, "the cores' codes, before the gaps are closed")
    pdf = plan.result(pdfRef) if statistic else plan.dense(pdfRef)
    x, outs = plan.dense(_raw(inputTensor)), (mantissaOut, fixedOut, varOut)
    if statistic:
        plan.launch(hans.count, x, out=pdf)
    results = tuple(plan.result(_raw(t)) for t in outs)
    plan.launch(hans.encode, x, pdf, cores, bound if reshuff else None, out=results)


@phase_one("aclnn_hans_decode.h", on={A2, A3}, exclusive=True, reserves={A2, A3})
def aclnnHansDecodeGetWorkspaceSize(
    plan: Plan,
    mantissa: UpToF32In,
    fixed: UpToF32In,
    var: UpToF32In,
    pdf: Annotated[Tensor, In(_COUNTS)],
    reshuff: CBool,
    out: ConstOut,
) -> None:
    """Undoes aclnnHansEncode. reshuff must be as it was there, and without it fixed's size too."""
    require.same_dtype([fixed, var, out], mantissa)
    with require.found_by_tiling():
        _require_parts(out, pdf, mantissa, fixed)
    # A program may fill only the parts that the header names, so only it must have been written.
    codes, spilt = plan.table(_raw(fixed)), plan.table(_raw(var))
    plan.looks_up(hans.header, codes)
    inputs = plan.dense(_raw(mantissa)), codes, spilt, plan.dense(pdf)
    plan.launch(hans.decode, *inputs, reshuff, out=plan.result(_raw(out)))


def _require_parts(whole: Tensor, pdf: Tensor, mantissa: Tensor, fixed: Tensor) -> None:
    require.element_count(pdf, 256)
    wanted = _bytes(whole) - whole.size
    require.shape_rule(mantissa, _bytes(mantissa) == wanted, f"but must have {wanted} bytes")
    reason = f"but needs {hans.HEADER_BYTES} bytes for the header alone"
    require.shape_rule(fixed, _bytes(fixed) >= hans.HEADER_BYTES, reason)


def _bytes(tensor: Tensor) -> int:
    return tensor.size * NUMPY[tensor.dtype].itemsize


def _raw(tensor: Tensor) -> Tensor:
    """As integers, so that no pattern of bits counts as an overflow."""
    return tensor.but(dtype=I32 if tensor.dtype is F32 else I16)
