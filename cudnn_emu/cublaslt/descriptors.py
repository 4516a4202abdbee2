"""The handle, and the three descriptors, each of which is a table of attributes."""

import ctypes
import enum
import struct
from typing import Annotated, Any, ClassVar, TypeAlias, TypeVar

from cudnn_emu.cublas.handle import Blas, Initialised, cublasGetStatusName, cublasGetStatusString
from cudnn_emu.device.c_types import IfWanted
from cudnn_emu.device.libraries import blas_lt
from cudnn_emu.device.library_handle import Launcher
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cublas import cublasComputeType_t
from cudnn_emu.vendor.cublaslt import (
    cublasLtMatmulDescAttributes_t,
    cublasLtMatmulPreferenceAttributes_t,
    cublasLtMatrixLayoutAttribute_t,
)
from cudnn_emu.vendor.cudart import cudaDataType
from cudnn_emu.vendor.versions import CUBLAS_RELEASE
from emu_core.calls.c_types import ConstPointer, Int64, Pointer, Size, UInt64, not_a_member
from emu_core.calls.purposes import RELEASE
from emu_core.device.handles import Resource
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem, require_least
from emu_core.findings.rules import Rule
from emu_core.host import pages

E = TypeVar("E", bound=enum.IntEnum)


class Light(Launcher):
    c_type, c_tag = "cublasLtHandle_t", "cublasLtContext"
    cuda_failed, other_device = Blas.cuda_failed, Blas.other_device


class _EitherHandle(Initialised):
    """A cuBLAS handle holds one of cuBLASLt's, and may be cast to it."""

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        if isinstance(value, int | Blas):
            found = machine.handles.live.get(int(value))
            if isinstance(found, Blas):
                return found
        return super().accept(machine, name, value)


LightHandle: TypeAlias = Annotated[Light, _EitherHandle(Light, nullable=False, const=False)]
_OwnHandle: TypeAlias = Annotated[Light, Initialised(Light, nullable=False, const=False)]


class Attributes(Resource):
    prefix: ClassVar[str]
    table: ClassVar[dict[str, tuple[str, int]]]
    """For each name less the prefix, its format for the `struct` module and its first value."""

    def __init__(self, **given: int) -> None:
        self._values: dict[str, Any] = {name: row[1] for name, row in self.table.items()} | given

    def __getitem__(self, name: str) -> Any:
        return self._values[name]

    def member(self, name: str, kind: type[E]) -> E:
        try:
            return kind(self[name])
        except ValueError:
            raise not_a_member(self.prefix + name, self[name], kind) from None

    def refusal(self, name: str, reason: str, rule: Rule = Rule.INVALID_VALUE) -> Problem:
        value = (self[name] or None) if name.endswith("_POINTER") else self[name]
        return Problem(rule, self.prefix + name, value, reason)

    def set(self, gpu: Gpu, attribute: enum.IntEnum, buffer: int, size: int) -> None:
        name, code = self._entry(attribute, size)
        gpu.memory.require_host("buf", buffer, size)
        (self._values[name],) = struct.unpack(code, ctypes.string_at(buffer, size))

    def get(self, gpu: Gpu, attribute: enum.IntEnum, buffer: int, size: int) -> int:
        name, code = self._entry(attribute, size or None)
        if size:
            gpu.memory.require_host("buf", buffer, size, write=True)
            pages.write(buffer, struct.pack(code, self[name]))
        return struct.calcsize(code)

    def _entry(self, attribute: enum.IntEnum, size: int | None) -> tuple[str, str]:
        code, _ = self.table[name := attribute.name.removeprefix(self.prefix)]
        if size not in (None, needed := struct.calcsize(code)):
            reason = f"but {attribute.name} has {needed} bytes"
            raise Problem(Rule.INVALID_VALUE, "sizeInBytes", size, reason)
        return name, code


def _zeros(code: str, names: str) -> dict[str, tuple[str, int]]:
    return dict.fromkeys(names.split(), (code, 0))


class MatrixLayout(Attributes):
    c_type, c_tag = "cublasLtMatrixLayout_t", "cublasLtMatrixLayoutOpaque_t"
    prefix = "CUBLASLT_MATRIX_LAYOUT_"
    table: ClassVar = {
        **_zeros("i", "TYPE ORDER BATCH_MODE"),
        **_zeros("Q", "ROWS COLS"),
        **_zeros("q", "LD STRIDED_BATCH_OFFSET PLANE_OFFSET"),
        "BATCH_COUNT": ("i", 1),
    }

    def detail(self) -> str:
        return f"{self['ROWS']} by {self['COLS']}, ld {self['LD']}"


FP8_POINTERS = (
    "A_SCALE_POINTER B_SCALE_POINTER C_SCALE_POINTER D_SCALE_POINTER AMAX_D_POINTER "
    "EPILOGUE_AUX_SCALE_POINTER EPILOGUE_AUX_AMAX_POINTER"
)


class MatmulDesc(Attributes):
    c_type, c_tag = "cublasLtMatmulDesc_t", "cublasLtMatmulDescOpaque_t"
    prefix = "CUBLASLT_MATMUL_DESC_"
    table: ClassVar = {
        **_zeros("i", "COMPUTE_TYPE SCALE_TYPE POINTER_MODE TRANSA TRANSB TRANSC SM_COUNT_TARGET"),
        **_zeros("P", f"BIAS_POINTER EPILOGUE_AUX_POINTER {FP8_POINTERS}"),
        **_zeros("q", "BIAS_BATCH_STRIDE ALPHA_VECTOR_BATCH_STRIDE"),
        **_zeros("q", "EPILOGUE_AUX_LD EPILOGUE_AUX_BATCH_STRIDE"),
        "FILL_MODE": ("i", 2),
        "EPILOGUE": ("I", 1),
        "FAST_ACCUM": ("b", 0),
        "BIAS_DATA_TYPE": ("i", -1),
        "EPILOGUE_AUX_DATA_TYPE": ("i", -1),
    }


class Preference(Attributes):
    c_type, c_tag = "cublasLtMatmulPreference_t", "cublasLtMatmulPreferenceOpaque_t"
    prefix = "CUBLASLT_MATMUL_PREF_"
    table: ClassVar = {
        **{f"MIN_ALIGNMENT_{name}_BYTES": ("I", 256) for name in "ABCD"},
        "SEARCH_MODE": ("I", 0),
        "MAX_WORKSPACE_BYTES": ("Q", 0),
        "REDUCTION_SCHEME_MASK": ("I", 7),
        "MAX_WAVES_COUNT": ("f", 0),
        "IMPL_MASK": ("Q", 2**64 - 1),
    }


@blas_lt.entry_point(outs="lightHandle")
def cublasLtCreate(gpu: Gpu) -> Light:
    """A handle, tied to this thread's device."""
    return gpu.create(Light(gpu.attach()))


@blas_lt.entry_point(to=RELEASE)
def cublasLtDestroy(gpu: Gpu, lightHandle: _OwnHandle) -> None:
    """Wait for the device, then destroy the handle."""
    gpu.drain(lightHandle.device)
    gpu.destroy(lightHandle)


@blas_lt.function
def cublasLtGetVersion(gpu: Gpu) -> Size:
    """The version, as 10000 * major + 100 * minor + patch."""
    return CUBLAS_RELEASE.number


cublasLtGetStatusName = blas_lt.alias("cublasLtGetStatusName", cublasGetStatusName)
cublasLtGetStatusString = blas_lt.alias("cublasLtGetStatusString", cublasGetStatusString)


@blas_lt.entry_point(outs="matLayout", at=0)
def cublasLtMatrixLayoutCreate(
    gpu: Gpu, type: cudaDataType, rows: UInt64, cols: UInt64, ld: Int64
) -> MatrixLayout:
    """Describe a matrix as it is stored, at first by columns."""
    require_least(0, ld=ld)
    return gpu.create(MatrixLayout(TYPE=type, ROWS=rows, COLS=cols, LD=ld))


@blas_lt.entry_point(outs="matmulDesc", at=0)
def cublasLtMatmulDescCreate(
    gpu: Gpu, computeType: cublasComputeType_t, scaleType: cudaDataType
) -> MatmulDesc:
    """Describe a product, at first with no transposes and no epilogue."""
    return gpu.create(MatmulDesc(COMPUTE_TYPE=computeType, SCALE_TYPE=scaleType))


@blas_lt.entry_point(outs="pref")
def cublasLtMatmulPreferenceCreate(gpu: Gpu) -> Preference:
    """What a search may assume: at first no workspace, and pointers aligned to 256 bytes."""
    return gpu.create(Preference())


@blas_lt.entry_point(to=RELEASE)
def cublasLtMatrixLayoutDestroy(gpu: Gpu, matLayout: MatrixLayout | None) -> None:
    """Destroy it. NULL is accepted."""
    if matLayout:
        gpu.destroy(matLayout)


@blas_lt.entry_point()
def cublasLtMatrixLayoutSetAttribute(
    gpu: Gpu,
    matLayout: MatrixLayout,
    attr: cublasLtMatrixLayoutAttribute_t,
    buf: ConstPointer,
    sizeInBytes: Size,
) -> None:
    """Set an attribute from a buffer of exactly its size."""
    matLayout.set(gpu, attr, buf, sizeInBytes)


@blas_lt.entry_point(outs="sizeWritten")
def cublasLtMatrixLayoutGetAttribute(
    gpu: Gpu,
    matLayout: MatrixLayout,
    attr: cublasLtMatrixLayoutAttribute_t,
    buf: Pointer,
    sizeInBytes: Size,
) -> IfWanted[Size]:
    """Read an attribute. With a size of 0, only ask for its size."""
    return matLayout.get(gpu, attr, buf, sizeInBytes)


@blas_lt.entry_point(to=RELEASE)
def cublasLtMatmulDescDestroy(gpu: Gpu, matmulDesc: MatmulDesc | None) -> None:
    """Destroy it. NULL is accepted."""
    if matmulDesc:
        gpu.destroy(matmulDesc)


@blas_lt.entry_point()
def cublasLtMatmulDescSetAttribute(
    gpu: Gpu,
    matmulDesc: MatmulDesc,
    attr: cublasLtMatmulDescAttributes_t,
    buf: ConstPointer,
    sizeInBytes: Size,
) -> None:
    """Set an attribute from a buffer of exactly its size."""
    matmulDesc.set(gpu, attr, buf, sizeInBytes)


@blas_lt.entry_point(outs="sizeWritten")
def cublasLtMatmulDescGetAttribute(
    gpu: Gpu,
    matmulDesc: MatmulDesc,
    attr: cublasLtMatmulDescAttributes_t,
    buf: Pointer,
    sizeInBytes: Size,
) -> IfWanted[Size]:
    """Read an attribute. With a size of 0, only ask for its size."""
    return matmulDesc.get(gpu, attr, buf, sizeInBytes)


@blas_lt.entry_point(to=RELEASE)
def cublasLtMatmulPreferenceDestroy(gpu: Gpu, pref: Preference | None) -> None:
    """Destroy it. NULL is accepted."""
    if pref:
        gpu.destroy(pref)


@blas_lt.entry_point()
def cublasLtMatmulPreferenceSetAttribute(
    gpu: Gpu,
    pref: Preference,
    attr: cublasLtMatmulPreferenceAttributes_t,
    buf: ConstPointer,
    sizeInBytes: Size,
) -> None:
    """Set an attribute from a buffer of exactly its size."""
    pref.set(gpu, attr, buf, sizeInBytes)


@blas_lt.entry_point(outs="sizeWritten")
def cublasLtMatmulPreferenceGetAttribute(
    gpu: Gpu,
    pref: Preference,
    attr: cublasLtMatmulPreferenceAttributes_t,
    buf: Pointer,
    sizeInBytes: Size,
) -> IfWanted[Size]:
    """Read an attribute. With a size of 0, only ask for its size."""
    return pref.get(gpu, attr, buf, sizeInBytes)
