"""Phase 2: the launch."""

import copy

from cudnn_emu.cublas.handle import WORKSPACE_ALIGNMENT, check_workspace_size
from cudnn_emu.cublas.operands import Matrix
from cudnn_emu.cublas.products import require_words
from cudnn_emu.cublas.work import Factor, ScaledWork, device_address
from cudnn_emu.cublaslt.algorithms import Algo, Algorithm, workspace_within
from cudnn_emu.cublaslt.descriptors import LightHandle, MatmulDesc, MatrixLayout
from cudnn_emu.cublaslt.operation import Operation
from cudnn_emu.device.libraries import blas_lt
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.vendor.cublas import cublasStatus_t
from cudnn_emu.vendor.cublaslt import cublasLtPointerMode_t as Mode
from emu_core.calls.c_types import ConstPointer, Number, Pointer, Size
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.steps import Binding
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address
from emu_core.kernels.linalg.epilogues import Epilogue
from emu_core.kernels.numeric import working_type


@blas_lt.entry_point()
def cublasLtMatmul(
    gpu: Gpu,
    lightHandle: LightHandle,
    computeDesc: MatmulDesc,
    alpha: Number,
    A: ConstPointer,
    Adesc: MatrixLayout,
    B: ConstPointer,
    Bdesc: MatrixLayout,
    beta: Number,
    C: ConstPointer,
    Cdesc: MatrixLayout,
    D: Pointer,
    Ddesc: MatrixLayout,
    algo: Algo,
    workspace: Pointer,
    workspaceSizeInBytes: Size,
    stream: Stream | None,
) -> None:
    """D = epilogue(alpha * op(A) op(B) + beta * C). D may be C, and algo may be NULL."""
    op = Operation(computeDesc, Adesc, Bdesc, Cdesc, Ddesc)
    a, b, c, d = (
        one._replace(address=address)
        for one, address in zip((op.a, op.b, op.c, op.d), (A, B, C, D), strict=True)
    )
    needed = workspace_within(workspaceSizeInBytes) if workspace else 0
    if algo:
        needed, _, alignments = Algorithm.checked(algo, op)
        _require_workspace(workspace, workspaceSizeInBytes, needed)
        for one, alignment in zip((a, b, c, d), alignments, strict=True):
            _require_aligned(one, alignment)
    if d.dtype.kind == "i":
        require_words(a, b)
    check_workspace_size(gpu, workspace, workspaceSizeInBytes)
    launcher = copy.copy(lightHandle)  # the stream is this call's alone
    launcher.set_stream(stream)
    if 0 in d.shape:
        return
    work = ScaledWork(gpu, launcher, op.scale_type)
    work.untyped = True
    first, second = _factors(work, op, alpha, beta)
    summed = bool(op.parts & {"BGRADA", "BGRADB"})
    multiplies = 0 not in a.shape and (summed or not first.vanishes)
    factors = [_bound(work, one, Use.READ) if multiplies else None for one in (a, b)]
    if c[1:] == d[1:]:
        term, out = None, _bound(work, d, Use.WRITE if second.zero else Use.UPDATE)
    else:
        term = None if second.vanishes else _bound(work, c, Use.READ)
        out = _bound(work, d, Use.WRITE)
    bias = op.bias and _bound(work, op.bias, Use.READ if "BIAS" in op.parts else Use.WRITE)
    aux = op.aux and _bound(work, op.aux, Use.WRITE if "AUX" in op.parts else Use.READ)
    if needed:
        used = Layout.linear(needed)
        work.touch([Operand("workspace", Use.SCRATCH, workspace, used, WORKSPACE_ALIGNMENT)])
    kernel = Epilogue(op.parts, working_type(op.scale_type)).matmul
    work.launch(kernel, first.given, *factors, second.given, term, out=(out, bias, aux))


def _bound(work: ScaledWork, one: Matrix, use: Use) -> Binding:
    device_address(one.name, Address(one.address))
    return one.bind(work, use)


def _factors(work: ScaledWork, op: Operation, alpha: Number, beta: Number) -> tuple[Factor, Factor]:
    def for_each_row(name: str, given: Number, stride: int = 0) -> Factor:
        shape = *op.d.shape[:2], 1
        rows = Matrix(name, device_address(name, given), work.dtype, shape, (stride, 1, 0))
        return Factor(rows.bind(work, Use.READ))

    match op.pointer_mode:
        case Mode.CUBLASLT_POINTER_MODE_HOST:
            return work.host_factor("alpha", alpha), work.host_factor("beta", beta)
        case Mode.CUBLASLT_POINTER_MODE_DEVICE:
            return work.device_factor("alpha", alpha), work.device_factor("beta", beta)
        case Mode.CUBLASLT_POINTER_MODE_DEVICE_VECTOR:
            return for_each_row("alpha", alpha), for_each_row("beta", beta)
        case Mode.CUBLASLT_POINTER_MODE_ALPHA_DEVICE_VECTOR_BETA_ZERO:
            return for_each_row("alpha", alpha), Factor.of(work.dtype.type(0))
    stride = op.desc["ALPHA_VECTOR_BATCH_STRIDE"]
    return for_each_row("alpha", alpha, stride), work.host_factor("beta", beta)


def _require_workspace(address: int, size: int, needed: int) -> None:
    reason = f"but the algorithm needs {needed} bytes"
    if size < needed:
        raise Problem(Rule.WORKSPACE_SHORT, "workspaceSizeInBytes", size, reason)
    if needed and not address:
        raise Problem(Rule.WORKSPACE_SHORT, "workspace", None, reason)


def _require_aligned(one: Matrix, alignment: int) -> None:
    if one.address % alignment:
        raise Problem(
            Rule.MISALIGNED,
            one.name,
            Address(one.address),
            f"but the algorithm needs a multiple of {alignment}",
            status=cublasStatus_t.CUBLAS_STATUS_NOT_SUPPORTED,
            fix=f"Align it, or lower CUBLASLT_MATMUL_PREF_MIN_ALIGNMENT_{one.name}_BYTES.",
        )
