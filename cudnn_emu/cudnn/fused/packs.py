"""The two packs of a fused operation: what is fixed when it is planned, and what each run gets."""

import copy
import ctypes
from typing import Annotated, Any, TypeAlias

import numpy as np

from cudnn_emu.cudnn.common.filters import FilterDescriptor
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.convolution.descriptor import ConvolutionDescriptor
from cudnn_emu.cudnn.ops.activation import ActivationDescriptor
from cudnn_emu.device.c_types import IfWanted
from cudnn_emu.device.libraries import cudnn_cnn
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import (
    cudnnFusedOps_t,
    cudnnFusedOpsConstParamLabel_t,
    cudnnFusedOpsVariantParamLabel_t,
)
from emu_core.calls.c_types import ByPointer, CInt, Pointer, Untyped, read_number
from emu_core.calls.purposes import RELEASE
from emu_core.device.handles import Resource
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

Ops = cudnnFusedOps_t
Constant = cudnnFusedOpsConstParamLabel_t
Variant = cudnnFusedOpsVariantParamLabel_t

_SPACE = (9, 100)
# By their numbers, the labels that each operation takes in its two packs.
_LABELS: dict[Ops, tuple[tuple[int, ...], tuple[int, ...]]] = {
    Ops.CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS: (
        (*range(10), 12, 13, 16, 17, 18),
        (0, 1, 2, 3, 5, 7, 8, *_SPACE),
    ),
    Ops.CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD: (
        (*range(8), 10, 11, 14, 15),
        (0, 1, 2, 4, 6, *_SPACE),
    ),
    Ops.CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING: (
        (*range(2, 6), *range(16, 26)),
        (1, 2, 7, 8, *range(10, 16), 101, 102, 103, *_SPACE),
    ),
    Ops.CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE: (
        (*range(2, 6), 19, 20, 21, 24, 25),
        (1, 2, 10, 11, 14, 15, 103, *_SPACE),
    ),
    Ops.CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION: (
        (0, 1, 3, 4, 6, 7, 8, 9, 12, 13, *range(26, 31)),
        (0, 1, 3, 5, 16, 17, 18, *_SPACE),
    ),
    Ops.CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK: (
        (*range(7), 12, 13, *range(26, 33)),
        (0, 1, 2, 5, *range(16, 20), *_SPACE),
    ),
    Ops.CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM: (
        (0, 1, 2, 6, 14, 15, *range(19, 24), *range(31, 39)),
        (0, 6, *range(10, 14), *range(19, 24), 103, *_SPACE),
    ),
}
_OTHER_DESCRIPTORS: dict[Constant, type[Resource]] = {
    Constant.CUDNN_PARAM_ACTIVATION_DESC: ActivationDescriptor,
    Constant.CUDNN_PARAM_CONV_DESC: ConvolutionDescriptor,
    Constant.CUDNN_PARAM_WDESC: FilterDescriptor,
    Constant.CUDNN_PARAM_DWDESC: FilterDescriptor,
}
_SCALARS: dict[Variant, Any] = {
    Variant.CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES: np.uint64,
    Variant.CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT: np.int64,
    Variant.CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR: np.float64,
    Variant.CUDNN_SCALAR_DOUBLE_BN_EPSILON: np.float64,
}
_IDENTITY = ("handle", "made", "ended")
_ADDRESS = Untyped("void*")


class _Parameter(ByPointer):
    """A descriptor, an address, or a pointer to a number, for which Python passes the number."""

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        if isinstance(value, Resource):
            return Address(value.handle)
        return super().accept(machine, name, value)


Parameter: TypeAlias = Annotated[Any, _Parameter("void*")]
ConstParameter: TypeAlias = Annotated[Any, _Parameter("const void*")]


class ForOperation(Resource):
    def __init__(self, ops: Ops) -> None:
        self.ops = ops

    def detail(self) -> str:
        return self.ops.name


class ConstPack(ForOperation):
    c_type, c_tag = "cudnnFusedOpsConstParamPack_t", "cudnnFusedOpsConstParamStruct"

    def __init__(self, ops: Ops) -> None:
        super().__init__(ops)
        self.values: dict[Constant, Any] = {}


class VariantParamPack(ForOperation):
    c_type, c_tag = "cudnnFusedOpsVariantParamPack_t", "cudnnFusedOpsVariantParamStruct"

    def __init__(self, ops: Ops) -> None:
        super().__init__(ops)
        self.values: dict[Variant, Any] = {}


def _require_label(pack: ForOperation, label: Constant | Variant) -> None:
    if label not in _LABELS[pack.ops][isinstance(label, Variant)]:
        raise Problem(Rule.INVALID_VALUE, "paramLabel", label, f"which {pack.ops.name} lacks")


def _descriptor(gpu: Gpu, label: Constant, given: Any) -> Resource:
    address = _ADDRESS.accept(gpu, "param", given)
    if not address:
        raise Problem(Rule.NULL_ARGUMENT, "param", None, "but must be a descriptor")
    return gpu.resolve("param", int(address), _OTHER_DESCRIPTORS.get(label, TensorDescriptor))


def _store(gpu: Gpu, name: str, target: Any, number: np.generic) -> None:
    address = _ADDRESS.accept(gpu, name, target)
    gpu.memory.require_host(name, address, number.nbytes, write=True)
    ctypes.memmove(address, number.tobytes(), number.nbytes)


@cudnn_cnn.entry_point(outs="constPack", at=0)
def cudnnCreateFusedOpsConstParamPack(gpu: Gpu, ops: Ops) -> ConstPack:
    """A pack for descriptors, and for placeholders that say which pointers will be given."""
    return gpu.create(ConstPack(ops))


@cudnn_cnn.entry_point(to=RELEASE)
def cudnnDestroyFusedOpsConstParamPack(gpu: Gpu, constPack: ConstPack | None) -> None:
    """Destroy it. Plans that were made from it are not affected."""
    if constPack:
        gpu.destroy(constPack)


@cudnn_cnn.entry_point()
def cudnnSetFusedOpsConstParamPackAttribute(
    gpu: Gpu, constPack: ConstPack, paramLabel: Constant, param: ConstParameter
) -> None:
    """Copy a descriptor, a placeholder or the mode into it. A NULL descriptor takes one out."""
    _require_label(constPack, paramLabel)
    if not paramLabel.name.endswith("DESC"):
        constPack.values[paramLabel] = int(read_number(gpu, "param", param, np.dtype(np.int32)))
    elif param:
        constPack.values[paramLabel] = copy.copy(_descriptor(gpu, paramLabel, param))
    else:
        constPack.values.pop(paramLabel, None)


@cudnn_cnn.entry_point(outs="isNULL")
def cudnnGetFusedOpsConstParamPackAttribute(
    gpu: Gpu, constPack: ConstPack, paramLabel: Constant, param: Parameter
) -> IfWanted[CInt]:
    """Copy one out, unless it is a descriptor that is not set."""
    _require_label(constPack, paramLabel)
    kept = constPack.values.get(paramLabel)
    if not paramLabel.name.endswith("DESC"):
        _store(gpu, "param", param, np.int32(kept or 0))
        return False
    if kept:
        settings = vars(_descriptor(gpu, paramLabel, param))
        own = {name: settings[name] for name in _IDENTITY if name in settings}
        settings.clear()
        settings.update(vars(kept) | own)
    return not kept


@cudnn_cnn.entry_point(outs="varPack", at=0)
def cudnnCreateFusedOpsVariantParamPack(gpu: Gpu, ops: Ops) -> VariantParamPack:
    """A pack for device pointers and numbers."""
    return gpu.create(VariantParamPack(ops))


@cudnn_cnn.entry_point(to=RELEASE)
def cudnnDestroyFusedOpsVariantParamPack(gpu: Gpu, varPack: VariantParamPack | None) -> None:
    """Destroy it. Queued work is not affected."""
    if varPack:
        gpu.destroy(varPack)


@cudnn_cnn.entry_point()
def cudnnSetFusedOpsVariantParamPackAttribute(
    gpu: Gpu, varPack: VariantParamPack, paramLabel: Variant, ptr: Parameter
) -> None:
    """Keep a device pointer, or copy a number from the host."""
    _require_label(varPack, paramLabel)
    if paramLabel in _SCALARS:
        varPack.values[paramLabel] = read_number(gpu, "ptr", ptr, np.dtype(_SCALARS[paramLabel]))
    else:
        varPack.values[paramLabel] = _ADDRESS.accept(gpu, "ptr", ptr)


@cudnn_cnn.entry_point()
def cudnnGetFusedOpsVariantParamPackAttribute(
    gpu: Gpu, varPack: VariantParamPack, paramLabel: Variant, ptr: Pointer
) -> None:
    """Copy the pointer or the number out."""
    _require_label(varPack, paramLabel)
    kind = _SCALARS.get(paramLabel, np.uint64)
    _store(gpu, "ptr", ptr, kind(varPack.values.get(paramLabel, 0)))
