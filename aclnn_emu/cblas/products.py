"""Matrix products on packed rows. Each needs a model of the single operator GEMM."""

import math
from typing import Annotated, Any, NamedTuple, TypeAlias

from aclnn_emu.aclop.arguments import Operator
from aclnn_emu.aclop.execute import OperatorHandle
from aclnn_emu.aclop.models import models_of
from aclnn_emu.aclop.objects import Attribute, Attributes, DataBuffer, Description, TensorDesc
from aclnn_emu.aclop.signatures import required
from aclnn_emu.device.libraries import acl_cblas
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.planning import require
from aclnn_emu.vendor.dtypes import F16, I8, I32, NUMPY
from aclnn_emu.vendor.enums import aclComputeType, aclDataType, aclFormat, aclTransType
from emu_core.calls.c_types import CInt, ConstPointer, Pointer, Untyped
from emu_core.findings.problem import require_least
from emu_core.host.pages import Address

ConstHalves: TypeAlias = Annotated[Any, Untyped("const aclFloat16*")]
Halves: TypeAlias = Annotated[Any, Untyped("aclFloat16*")]
ConstBytes: TypeAlias = Annotated[Any, Untyped("const int8_t*")]
ConstInts: TypeAlias = Annotated[Any, Untyped("const int32_t*")]
Ints: TypeAlias = Annotated[Any, Untyped("int32_t*")]

_N, _T, _NZ, _ = aclTransType
_HALF, _QUANTISED = (F16, F16, F16), (I8, I8, I32)


class _Product(NamedTuple):
    flags: tuple[aclTransType, aclTransType, aclTransType]
    sizes: tuple[int, int, int]
    dtypes: tuple[aclDataType, aclDataType, aclDataType]
    precision: aclComputeType

    @classmethod
    def with_vector(
        cls,
        flag: aclTransType,
        m: int,
        n: int,
        dtypes: tuple[aclDataType, aclDataType, aclDataType],
        precision: aclComputeType,
    ) -> "_Product":
        require_least(1, m=m, n=n)
        return cls((flag, _N, _N), (m, 1, n), dtypes, precision)

    def _operator(self) -> Operator:
        (transA, transB, transC), (m, n, k) = self.flags, self.sizes
        require_least(1, m=m, n=n, k=k)
        require.one_of("transA", transA, (_N, _T, _NZ))
        require.one_of("transB", transB, (_N, _T, _NZ))
        require.one_of("transC", transC, (_N, _NZ))
        require.one_of("type", self.precision, (aclComputeType.ACL_COMPUTE_HIGH_PRECISION,))
        for name, flag in zip(("transA", "transB", "transC"), self.flags, strict=True):
            require.emulated(name, flag, flag != _NZ)
        shapes = (k, m) if transA == _T else (m, k), (n, k) if transB == _T else (k, n), (m, n), ()
        a, b, c, scale = (
            TensorDesc(Description(dtype, shape, aclFormat.ACL_FORMAT_ND, shape))
            for dtype, shape in zip((*self.dtypes, self.dtypes[2]), shapes, strict=True)
        )
        attr = Attributes()
        attr.values["transpose_a"] = Attribute("Bool", transA == _T)
        attr.values["transpose_b"] = Attribute("Bool", transB == _T)
        return Operator("GEMM", 5, [a, b, c, scale, scale], 1, [c], attr)

    def handle(self, npu: Npu) -> OperatorHandle:
        operator = self._operator()
        models_of(npu).require(operator.model)
        return npu.create(OperatorHandle(operator))

    def run(
        self, npu: Npu, stream: Stream | None, strides: dict[str, int], **pointers: Address
    ) -> None:
        """`pointers` are in the order of GEMM's inputs."""
        for name, pointer in pointers.items():
            required(name, pointer or None)
        for name, stride in strides.items():
            require.value(name, stride, stride == -1, "but must be -1, as all rows are packed")
        operator, buffers = self._operator(), []
        for pointer, tensor in zip(pointers.values(), operator.inputs, strict=True):
            width = NUMPY[aclDataType(tensor.dtype)].itemsize if tensor.dtype in NUMPY else 0
            buffers.append(DataBuffer(pointer, math.prod(tensor.shape) * width))
        operator.run(npu, buffers, [buffers[2]], stream)


@acl_cblas.entry_point()
def aclblasGemmEx(
    npu: Npu,
    transA: aclTransType,
    transB: aclTransType,
    transC: aclTransType,
    m: CInt,
    n: CInt,
    k: CInt,
    alpha: ConstPointer,
    matrixA: ConstPointer,
    lda: CInt,
    dataTypeA: aclDataType,
    matrixB: ConstPointer,
    ldb: CInt,
    dataTypeB: aclDataType,
    beta: ConstPointer,
    matrixC: Pointer,
    ldc: CInt,
    dataTypeC: aclDataType,
    type: aclComputeType,
    stream: Stream | None,
) -> None:
    """Queue C = alpha * A @ B + beta * C, in the given types."""
    product = _Product((transA, transB, transC), (m, n, k), (dataTypeA, dataTypeB, dataTypeC), type)
    strides = {"lda": lda, "ldb": ldb, "ldc": ldc}
    product.run(
        npu,
        stream,
        strides,
        matrixA=matrixA,
        matrixB=matrixB,
        matrixC=matrixC,
        alpha=alpha,
        beta=beta,
    )


@acl_cblas.entry_point(outs="handle")
def aclblasCreateHandleForGemmEx(
    npu: Npu,
    transA: aclTransType,
    transB: aclTransType,
    transC: aclTransType,
    m: CInt,
    n: CInt,
    k: CInt,
    dataTypeA: aclDataType,
    dataTypeB: aclDataType,
    dataTypeC: aclDataType,
    type: aclComputeType,
) -> OperatorHandle:
    """Find the model of aclblasGemmEx once, for aclopExecWithHandle."""
    product = _Product((transA, transB, transC), (m, n, k), (dataTypeA, dataTypeB, dataTypeC), type)
    return product.handle(npu)


@acl_cblas.entry_point()
def aclblasHgemm(
    npu: Npu,
    transA: aclTransType,
    transB: aclTransType,
    transC: aclTransType,
    m: CInt,
    n: CInt,
    k: CInt,
    alpha: ConstHalves,
    matrixA: ConstHalves,
    lda: CInt,
    matrixB: ConstHalves,
    ldb: CInt,
    beta: ConstHalves,
    matrixC: Halves,
    ldc: CInt,
    type: aclComputeType,
    stream: Stream | None,
) -> None:
    """Queue C = alpha * A @ B + beta * C, in float16."""
    product = _Product((transA, transB, transC), (m, n, k), _HALF, type)
    strides = {"lda": lda, "ldb": ldb, "ldc": ldc}
    product.run(
        npu,
        stream,
        strides,
        matrixA=matrixA,
        matrixB=matrixB,
        matrixC=matrixC,
        alpha=alpha,
        beta=beta,
    )


@acl_cblas.entry_point(outs="handle")
def aclblasCreateHandleForHgemm(
    npu: Npu,
    transA: aclTransType,
    transB: aclTransType,
    transC: aclTransType,
    m: CInt,
    n: CInt,
    k: CInt,
    type: aclComputeType,
) -> OperatorHandle:
    """Find the model of aclblasHgemm once, for aclopExecWithHandle."""
    product = _Product((transA, transB, transC), (m, n, k), _HALF, type)
    return product.handle(npu)


@acl_cblas.entry_point()
def aclblasS8gemm(
    npu: Npu,
    transA: aclTransType,
    transB: aclTransType,
    transC: aclTransType,
    m: CInt,
    n: CInt,
    k: CInt,
    alpha: ConstInts,
    matrixA: ConstBytes,
    lda: CInt,
    matrixB: ConstBytes,
    ldb: CInt,
    beta: ConstInts,
    matrixC: Ints,
    ldc: CInt,
    type: aclComputeType,
    stream: Stream | None,
) -> None:
    """Queue C = alpha * A @ B + beta * C, in int8 with an int32 result."""
    product = _Product((transA, transB, transC), (m, n, k), _QUANTISED, type)
    strides = {"lda": lda, "ldb": ldb, "ldc": ldc}
    product.run(
        npu,
        stream,
        strides,
        matrixA=matrixA,
        matrixB=matrixB,
        matrixC=matrixC,
        alpha=alpha,
        beta=beta,
    )


@acl_cblas.entry_point(outs="handle")
def aclblasCreateHandleForS8gemm(
    npu: Npu,
    transA: aclTransType,
    transB: aclTransType,
    transC: aclTransType,
    m: CInt,
    n: CInt,
    k: CInt,
    type: aclComputeType,
) -> OperatorHandle:
    """Find the model of aclblasS8gemm once, for aclopExecWithHandle."""
    product = _Product((transA, transB, transC), (m, n, k), _QUANTISED, type)
    return product.handle(npu)


@acl_cblas.entry_point()
def aclblasGemvEx(
    npu: Npu,
    transA: aclTransType,
    m: CInt,
    n: CInt,
    alpha: ConstPointer,
    a: ConstPointer,
    lda: CInt,
    dataTypeA: aclDataType,
    x: ConstPointer,
    incx: CInt,
    dataTypeX: aclDataType,
    beta: ConstPointer,
    y: Pointer,
    incy: CInt,
    dataTypeY: aclDataType,
    type: aclComputeType,
    stream: Stream | None,
) -> None:
    """Queue y = alpha * a @ x + beta * y, in the given types."""
    product = _Product.with_vector(transA, m, n, (dataTypeA, dataTypeX, dataTypeY), type)
    strides = {"lda": lda, "incx": incx, "incy": incy}
    product.run(npu, stream, strides, a=a, x=x, y=y, alpha=alpha, beta=beta)


@acl_cblas.entry_point(outs="handle")
def aclblasCreateHandleForGemvEx(
    npu: Npu,
    transA: aclTransType,
    m: CInt,
    n: CInt,
    dataTypeA: aclDataType,
    dataTypeX: aclDataType,
    dataTypeY: aclDataType,
    type: aclComputeType,
) -> OperatorHandle:
    """Find the model of aclblasGemvEx once, for aclopExecWithHandle."""
    product = _Product.with_vector(transA, m, n, (dataTypeA, dataTypeX, dataTypeY), type)
    return product.handle(npu)


@acl_cblas.entry_point()
def aclblasHgemv(
    npu: Npu,
    transA: aclTransType,
    m: CInt,
    n: CInt,
    alpha: ConstHalves,
    a: ConstHalves,
    lda: CInt,
    x: ConstHalves,
    incx: CInt,
    beta: ConstHalves,
    y: Halves,
    incy: CInt,
    type: aclComputeType,
    stream: Stream | None,
) -> None:
    """Queue y = alpha * a @ x + beta * y, in float16."""
    product = _Product.with_vector(transA, m, n, _HALF, type)
    strides = {"lda": lda, "incx": incx, "incy": incy}
    product.run(npu, stream, strides, a=a, x=x, y=y, alpha=alpha, beta=beta)


@acl_cblas.entry_point(outs="handle")
def aclblasCreateHandleForHgemv(
    npu: Npu, transA: aclTransType, m: CInt, n: CInt, type: aclComputeType
) -> OperatorHandle:
    """Find the model of aclblasHgemv once, for aclopExecWithHandle."""
    product = _Product.with_vector(transA, m, n, _HALF, type)
    return product.handle(npu)


@acl_cblas.entry_point()
def aclblasS8gemv(
    npu: Npu,
    transA: aclTransType,
    m: CInt,
    n: CInt,
    alpha: ConstInts,
    a: ConstBytes,
    lda: CInt,
    x: ConstBytes,
    incx: CInt,
    beta: ConstInts,
    y: Ints,
    incy: CInt,
    type: aclComputeType,
    stream: Stream | None,
) -> None:
    """Queue y = alpha * a @ x + beta * y, in int8 with an int32 result."""
    product = _Product.with_vector(transA, m, n, _QUANTISED, type)
    strides = {"lda": lda, "incx": incx, "incy": incy}
    product.run(npu, stream, strides, a=a, x=x, y=y, alpha=alpha, beta=beta)


@acl_cblas.entry_point(outs="handle")
def aclblasCreateHandleForS8gemv(
    npu: Npu, transA: aclTransType, m: CInt, n: CInt, type: aclComputeType
) -> OperatorHandle:
    """Find the model of aclblasS8gemv once, for aclopExecWithHandle."""
    product = _Product.with_vector(transA, m, n, _QUANTISED, type)
    return product.handle(npu)
