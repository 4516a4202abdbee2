"""The CTC loss descriptor, in its four generations."""

from typing import TypeAlias

from cudnn_emu.cudnn.common.dtypes import DOUBLE, FLOAT, DType
from cudnn_emu.device.c_types import IfWanted
from cudnn_emu.device.libraries import cudnn_adv
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import (
    cudnnCTCGradMode_t,
    cudnnLossNormalizationMode_t,
    cudnnNanPropagation_t,
)
from emu_core.calls.c_types import CInt
from emu_core.calls.purposes import RELEASE
from emu_core.device.handles import Resource
from emu_core.findings.problem import require_among

Normalisation: TypeAlias = cudnnLossNormalizationMode_t
Nan: TypeAlias = cudnnNanPropagation_t


class CTCLossDescriptor(Resource):
    c_type, c_tag = "cudnnCTCLossDescriptor_t", "cudnnCTCLossStruct"

    dtype: DType = FLOAT
    normalisation = Normalisation.CUDNN_LOSS_NORMALIZATION_NONE
    grad_mode = cudnnCTCGradMode_t.CUDNN_CTC_ZERO_OOB_GRADIENTS
    longest = 0

    @property
    def nan_mode(self) -> cudnnNanPropagation_t:
        """The gradient mode, as the calls before version 9 name it."""
        return cudnnNanPropagation_t(self.grad_mode)

    def detail(self) -> str:
        return f"{self.dtype.name} {self.normalisation.name} {self.grad_mode.name}"


@cudnn_adv.entry_point(outs="ctcLossDesc")
def cudnnCreateCTCLossDescriptor(gpu: Gpu) -> CTCLossDescriptor:
    """A descriptor for probabilities in float."""
    return gpu.create(CTCLossDescriptor())


@cudnn_adv.entry_point(to=RELEASE)
def cudnnDestroyCTCLossDescriptor(gpu: Gpu, ctcLossDesc: CTCLossDescriptor | None) -> None:
    """Destroy a descriptor. Work that was launched with it is not affected."""
    if ctcLossDesc:
        gpu.destroy(ctcLossDesc)


def _set(
    desc: CTCLossDescriptor,
    dtype: int,
    normalisation: int = 0,
    grad_mode: int = 0,
    longest: int = 0,
) -> None:
    require_among("compType", dtype, (FLOAT, DOUBLE))
    desc.dtype, desc.normalisation = DType(dtype), Normalisation(normalisation)
    desc.grad_mode, desc.longest = cudnnCTCGradMode_t(grad_mode), longest


@cudnn_adv.entry_point()
def cudnnSetCTCLossDescriptor(
    gpu: Gpu, ctcLossDesc: CTCLossDescriptor, compType: DType | int
) -> None:
    """Set the type, and put all else back as it was created."""
    _set(ctcLossDesc, compType)


@cudnn_adv.entry_point()
def cudnnSetCTCLossDescriptorEx(
    gpu: Gpu,
    ctcLossDesc: CTCLossDescriptor,
    compType: DType | int,
    normMode: Normalisation,
    gradMode: cudnnNanPropagation_t,
) -> None:
    """Set the type, whether to apply softmax, and what labels too long for their input leave."""
    _set(ctcLossDesc, compType, normMode, gradMode)


@cudnn_adv.entry_point()
def cudnnSetCTCLossDescriptor_v8(
    gpu: Gpu,
    ctcLossDesc: CTCLossDescriptor,
    compType: DType | int,
    normMode: Normalisation,
    gradMode: cudnnNanPropagation_t,
    maxLabelLength: CInt,
) -> None:
    """Set the type, both modes, and the longest label, which cudnnCTCLoss_v8 cannot see."""
    _set(ctcLossDesc, compType, normMode, gradMode, maxLabelLength)


@cudnn_adv.entry_point()
def cudnnSetCTCLossDescriptor_v9(
    gpu: Gpu,
    ctcLossDesc: CTCLossDescriptor,
    compType: DType | int,
    normMode: Normalisation,
    ctcGradMode: cudnnCTCGradMode_t,
    maxLabelLength: CInt,
) -> None:
    """Set the type, both modes and the longest label. The gradient mode has its own enum."""
    _set(ctcLossDesc, compType, normMode, ctcGradMode, maxLabelLength)


@cudnn_adv.entry_point(outs="compType")
def cudnnGetCTCLossDescriptor(gpu: Gpu, ctcLossDesc: CTCLossDescriptor) -> IfWanted[DType]:
    """The type."""
    return ctcLossDesc.dtype


@cudnn_adv.entry_point(outs="compType normMode gradMode")
def cudnnGetCTCLossDescriptorEx(
    gpu: Gpu, ctcLossDesc: CTCLossDescriptor
) -> tuple[IfWanted[DType], IfWanted[Normalisation], IfWanted[Nan]]:
    """The type and the two modes."""
    return ctcLossDesc.dtype, ctcLossDesc.normalisation, ctcLossDesc.nan_mode


@cudnn_adv.entry_point(outs="compType normMode gradMode maxLabelLength")
def cudnnGetCTCLossDescriptor_v8(
    gpu: Gpu, ctcLossDesc: CTCLossDescriptor
) -> tuple[IfWanted[DType], IfWanted[Normalisation], IfWanted[Nan], IfWanted[CInt]]:
    """All that was set."""
    return ctcLossDesc.dtype, ctcLossDesc.normalisation, ctcLossDesc.nan_mode, ctcLossDesc.longest


@cudnn_adv.entry_point(outs="compType normMode ctcGradMode maxLabelLength")
def cudnnGetCTCLossDescriptor_v9(
    gpu: Gpu, ctcLossDesc: CTCLossDescriptor
) -> tuple[IfWanted[DType], IfWanted[Normalisation], IfWanted[cudnnCTCGradMode_t], IfWanted[CInt]]:
    """All that was set, with the gradient mode in its own enum."""
    return ctcLossDesc.dtype, ctcLossDesc.normalisation, ctcLossDesc.grad_mode, ctcLossDesc.longest
