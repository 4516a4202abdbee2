"""Converting tensors to and from the tiled formats."""

from typing import Annotated, NoReturn

from aclnn_emu.device.libraries import OPAPI
from aclnn_emu.device.machine import Npu
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import INNER_NULLPTR, RUNTIME_ERROR, DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.planning.tiles import ND, NZ
from aclnn_emu.vendor.chips import A2, A3, A950, NEWER, Soc
from aclnn_emu.vendor.dtypes import BF16, F8_E4M3, F16, F32, HIF8, I8, I32, NUMPY, U8, U32, DType
from aclnn_emu.vendor.enums import aclFormat
from aclnn_emu.vendor.formats import NZ_C0, TILED
from aclnn_emu.vendor.status import Status
from emu_core.calls.api import Header
from emu_core.calls.c_types import CInt, Const, Int64, NewArray, UInt64, not_a_member
from emu_core.device.access import packed_strides
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.shape.formats import Format, Tiling, usual_c0

_HEADER = "aclnn_npu_format_cast.h"
_INVALID = Status.ACLNN_ERR_PARAM_INVALID

NCL, NCHW, NHWC, HWCN, NCDHW, NDHWC, NZ_16, NZ_32 = (
    aclFormat[f"ACL_FORMAT_{name}"]
    for name in (
        *("NCL", "NCHW", "NHWC", "HWCN", "NCDHW", "NDHWC"),
        *("FRACTAL_NZ_C0_16", "FRACTAL_NZ_C0_32"),
    )
)
_PLAIN_KIN = {
    NZ: (ND, NCL, NCHW, NCDHW),
    aclFormat.ACL_FORMAT_NC1HWC0: (NCHW, NHWC),
    aclFormat.ACL_FORMAT_FRACTAL_Z: (NCHW, HWCN),
    aclFormat.ACL_FORMAT_NDC1HWC0: (NCDHW, NDHWC),
    aclFormat.ACL_FRACTAL_Z_3D: (NCDHW,),
}
"""The formats that each tiled one converts to and from."""

_CASTABLE = DTypes({I8, U8, I32, F16, BF16, F32}, on={A2: {U32}, A3: {U32}, A950: {F8_E4M3, HIF8}})
_FP4 = frozenset({DType.ACL_FLOAT4_E2M1, DType.ACL_FLOAT4_E1M2})
_NAMED_C0_ON_950 = {
    **dict.fromkeys((I8, U8), (16, 32)),
    **dict.fromkeys((I32, F32), (2, 4, 16, 32)),
}
"""The widths, besides the usual one, from which the 950 unpacks each type."""
_PARTNERS_ON_950 = {I32: (F16, BF16, I8), F32: (F16, BF16, F8_E4M3, HIF8, U8)}
"""For a weight whose 4-bit values are held in these types, those of the other factor."""


@Header(OPAPI, f"aclnnop/{_HEADER}").entry_point(outs="dstShape dstShapeSize actualFormat")
def aclnnNpuFormatCastCalculateSizeAndFormat(
    npu: Npu,
    srcTensor: Annotated[Tensor | None, Const()],
    dstFormat: CInt,
    additionalDtype: CInt,
) -> tuple[Annotated[list[int], NewArray(Int64)], UInt64, CInt]:
    """The storage shape, which the caller releases with delete[], and the format of a cast.

    A block holds 32 bytes of additionalDtype, which is -1 for the tensor's own type.
    Not emulated: FP4.
    """
    soc = npu.soc
    with require.refused_with(_INVALID):
        if soc.family not in NEWER:
            raise Problem.of(Rule.NOT_SUPPORTED, f"{soc.name} lacks aclnnNpuFormatCast")
        source = require.present("srcTensor", srcTensor).as_argument("srcTensor", [])
    require.emulated("srcTensor's type", source.dtype, not soc.regbase or source.dtype not in _FP4)
    _CASTABLE.require(source, soc, NEWER)
    if not isinstance(source.format, aclFormat):
        raise not_a_member("srcTensor's format", source.format, aclFormat)
    require.shape_rule(source, min(source.shape, default=0) >= 0, "but may not be negative")
    other = source.dtype if additionalDtype == -1 else additionalDtype
    target = next((format for format in aclFormat if format == dstFormat), dstFormat)
    shape, format = _destination(soc, source, target, other)
    require.shape_rule(source, max(shape, default=0) < 2**63, "which is larger than any memory")
    return list(shape), len(shape), int(format)


def _destination(
    soc: Soc, source: Tensor, target: aclFormat | int, other: int
) -> tuple[tuple[int, ...], aclFormat]:
    if TILED.get(source.format) is Format.FRACTAL_NZ:
        if target is not ND:
            _no_such_cast(source, "dstFormat", target, RUNTIME_ERROR)
        if soc.regbase:
            _require_950_tiles(source)
        else:
            require.format_among(source, NZ)
        return source.shape, ND
    if isinstance(target, aclFormat) and target in _PLAIN_KIN.get(source.format, ()):
        _require_rank(source, source.format)
        if target is NHWC:  # aclnn_npu_format_cast.cpp gives these sizes in the order of NCHW
            batch, height, width, channels = source.shape
            return (batch, channels, height, width), target
        return source.shape, target
    own_width = other == source.dtype or target is not NZ or source.format in (ND, NCL)
    if not (isinstance(target, aclFormat) and source.format in _PLAIN_KIN.get(target, ())):
        _no_such_cast(source, "dstFormat", target, RUNTIME_ERROR)
    if not own_width:
        reason = f"but from {source.format.name} to FRACTAL_NZ it must be srcTensor's type"
        raise Problem(
            Rule.DTYPE_UNSUPPORTED, "additionalDtype", other, reason, status=RUNTIME_ERROR
        )
    _require_rank(source, target)
    require.value(
        "additionalDtype", other, other in NUMPY, "but must be a type of whole bytes, or -1"
    )
    if soc.regbase and target is NZ:
        target = _nz_on_950(source, DType(other))
        return tiles.tiling(source, target).storage, target
    return tiles.tiling(source, target, usual_c0(NUMPY[DType(other)].itemsize)).storage, target


def _nz_on_950(weight: Tensor, other: DType) -> aclFormat:
    """There the other factor's type is in the name of the format."""
    require.shape_rule(weight, bool(weight.size), "but may not be empty")
    if other is weight.dtype:
        require.value("additionalDtype", other, other is not I32, "but must be another type")
        require.rank(weight, 2, tiles.MAX_RANK)
        if other in (F16, BF16, F32):
            require.shape_rule(weight, weight.shape[-2] != 1, "but must have more than one row")
        return NZ
    if weight.dtype in _PARTNERS_ON_950:
        require.one_of("additionalDtype", other, _PARTNERS_ON_950[weight.dtype])
    require.rank(weight, 2, 3)
    # For any other type the vendor's code gives no format at all.
    require.one_of("additionalDtype", other, (F16, BF16, I8, F8_E4M3))
    return NZ_16 if other in (F16, BF16) else NZ_32


@phase_one(_HEADER, on=NEWER, exclusive=True, absent=_INVALID, reserves={A950})
def aclnnNpuFormatCastGetWorkspaceSize(
    plan: Plan,
    srcTensor: Annotated[Tensor, In(_CASTABLE)],
    dstTensor: Annotated[Tensor, Out(_CASTABLE)],
) -> None:
    """Convert between a plain format and a tiled one, which gets zeros for padding.

    A tiled dstTensor takes srcTensor's view shape. Not emulated: FP4, and two plain formats on
    the 950.
    """
    for tensor in (srcTensor, dstTensor):
        tiles.require_contiguous(tensor)
    if plan.soc.regbase:
        _require_950_pair(srcTensor, dstTensor)
    else:
        tiled, plain = (srcTensor, dstTensor) if srcTensor.is_tiled else (dstTensor, srcTensor)
        if plain.format not in _PLAIN_KIN.get(tiled.format, ()):
            _no_such_cast(srcTensor, "dstTensor's format", dstTensor.format, _INVALID)
    with require.found_late(True):
        require.same_dtype(dstTensor, srcTensor)
        if srcTensor.is_tiled:
            tiles.unpack(plan, srcTensor, dstTensor, _found_tiling(srcTensor, dstTensor))
        else:
            _pack(plan, srcTensor, dstTensor)


def _pack(plan: Plan, source: Tensor, out: Tensor) -> None:
    _require_rank(source, out.format)
    wide = not plan.soc.regbase and NUMPY[source.dtype].itemsize == 4 and out.storage[-1:] == (16,)
    how = tiles.tiling(source, out.format, 16 if wide else None)
    tiles.pack(plan, source, out, how)
    if source.size and len(out.storage) == len(how.storage) and out.storage != how.storage:
        reason = f"but hardware writes tiles of shape {show(how.storage)}"
        fix = "Use the shape that aclnnNpuFormatCastCalculateSizeAndFormat gives for this type."
        found = f"{out.name}'s storageDims", out.storage
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, *found, reason, fix=fix))
    if out.shape != source.shape:
        out.origin.shape, out.origin.strides = source.shape, packed_strides(source.shape)


def _found_tiling(source: Tensor, out: Tensor) -> Tiling:
    """The tiles are as wide as the storage says, and hold a tensor of the result's shape."""
    _require_rank(out, source.format)
    how = tiles.tiling(out, source.format, max((1, *source.storage[-1:])))
    if source.storage != how.storage:
        reason = f"but the tiles of {out.name}'s shape are {show(how.storage)}"
        raise Problem(Rule.SHAPE_MISMATCH, f"{source.name}'s storageDims", source.storage, reason)
    return how


def _require_rank(tensor: Tensor, format: aclFormat) -> None:
    if (kind := TILED[format]) is Format.FRACTAL_NZ:
        require.rank(tensor, 2)
    else:
        require.rank(tensor, rank := len(kind.value[0]), rank)


def _require_950_pair(source: Tensor, out: Tensor) -> None:
    """It converts only between ND and the kinds of FRACTAL_NZ."""
    require.emulated("dstTensor's format", out.format, source.format is not out.format)
    if TILED.get(source.format) is Format.FRACTAL_NZ and out.format in _PLAIN_KIN[NZ]:
        _require_950_tiles(source)
        _found_tiling(source, out)
        named = NZ_C0.get(source.format)
        if source.dtype is HIF8 or (named and named not in _NAMED_C0_ON_950.get(source.dtype, ())):
            reason = f"which the 950 does not convert from {source.format.name}"
            raise Problem(Rule.DTYPE_UNSUPPORTED, source.name, source.dtype, reason)
    elif out.format is NZ and source.format in _PLAIN_KIN[NZ]:
        if source.dtype is I32:
            require.format_among(source, ND)
        elif NUMPY[source.dtype].itemsize > 1:
            require.format_among(source, ND, NCL)
        require.rank(source, 2, most := 3 if source.dtype is I32 else tiles.MAX_RANK)
        _require_storage_rank(out, most + 2)
    elif not (out.format in (NZ_16, NZ_32) and source.format in (ND, NCL)):
        _no_such_cast(source, "dstTensor's format", out.format, INNER_NULLPTR)
    elif NUMPY[source.dtype].itemsize != 4:
        reason = f"which the 950 does not convert to {out.format.name}"
        with require.found_late(True):
            raise Problem(Rule.DTYPE_UNSUPPORTED, source.name, source.dtype, reason)


def _require_950_tiles(tensor: Tensor) -> None:
    _require_storage_rank(tensor, tiles.MAX_RANK + 2)
    width = tiles.tiling(tensor, tensor.format).c0
    valid = min(tensor.storage) > 0 and tensor.storage[-1] == width
    reason = f"but must not be empty, and must end in {width}"
    require.value(f"{tensor.name}'s storageDims", tensor.storage, valid, reason)


def _require_storage_rank(tensor: Tensor, most: int) -> None:
    valid, reason = 4 <= len(tensor.storage) <= most, f"but must have 4 to {most} dimensions"
    require.value(f"{tensor.name}'s storageDims", tensor.storage, valid, reason)


def _no_such_cast(source: Tensor, name: str, target: int, status: Status) -> NoReturn:
    reason = f"but there is no cast to that from {source.name}'s {source.format.name}"
    raise Problem(Rule.LAYOUT_UNSUPPORTED, name, target, reason, status=status)
