"""Sets of types, and annotations of arguments, that many operators share."""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from aclnn_emu.planning.declare import DTypes, In, InOut, Out
from aclnn_emu.planning.descriptors import (
    BoolArray,
    FloatArray,
    IntArray,
    Scalar,
    Tensor,
    TensorList,
)
from aclnn_emu.vendor.chips import A950, NEWER
from aclnn_emu.vendor.dtypes import (
    BF16,
    BOOL,
    BYTE_FLOATS,
    COMPLEX,
    F16,
    F32,
    F64,
    I32,
    I64,
    INTEGERS,
    WIDE_UNSIGNED,
    DType,
)

FLOATS = frozenset({F16, F32, F64})
REALS = FLOATS | INTEGERS | {BOOL}
NUMBERS = REALS | COMPLEX


def with_bf16(everywhere: Iterable[DType], newer: Iterable[DType] = ()) -> DTypes:
    """The newer chips take bfloat16 besides, and these."""
    return DTypes(everywhere, on=dict.fromkeys(NEWER, (BF16, *newer)))


def bf16_before_950(everywhere: Iterable[DType]) -> DTypes:
    """For a front end that names only A2 and A3 as the chips that take bfloat16."""
    return DTypes(everywhere, on=dict.fromkeys(NEWER - {A950}, (BF16,)))


UP_TO_F32 = with_bf16({F16, F32})
F16_OR_F32 = DTypes({F16, F32})
BF16_ON_950 = F16_OR_F32.also({A950: {BF16}})
SINGLE = DTypes({F32})
COUNTABLE = with_bf16(NUMBERS - {BOOL})
INDICES = DTypes({I32, I64})

IndexIn: TypeAlias = Annotated[Tensor, In(INDICES)]
IndexOut: TypeAlias = Annotated[Tensor, Out(INDICES)]
UpToF32In: TypeAlias = Annotated[Tensor, In(UP_TO_F32)]
UpToF32Out: TypeAlias = Annotated[Tensor, Out(UP_TO_F32)]
UpToF32Ref: TypeAlias = Annotated[Tensor, InOut(UP_TO_F32)]
FloatIn: TypeAlias = Annotated[Tensor, In(with_bf16(FLOATS))]
FloatOut: TypeAlias = Annotated[Tensor, Out(with_bf16(FLOATS))]
FloatRef: TypeAlias = Annotated[Tensor, InOut(with_bf16(FLOATS))]
RealIn: TypeAlias = Annotated[Tensor, In(with_bf16(REALS))]
RealOut: TypeAlias = Annotated[Tensor, Out(with_bf16(REALS))]
RealRef: TypeAlias = Annotated[Tensor, InOut(with_bf16(REALS))]
NumberIn: TypeAlias = Annotated[Tensor, In(with_bf16(NUMBERS))]
NumberOut: TypeAlias = Annotated[Tensor, Out(with_bf16(NUMBERS))]
NumberRef: TypeAlias = Annotated[Tensor, InOut(with_bf16(NUMBERS))]
InexactIn: TypeAlias = Annotated[Tensor, In(with_bf16(FLOATS | COMPLEX))]
InexactOut: TypeAlias = Annotated[Tensor, Out(with_bf16(FLOATS | COMPLEX))]
InexactRef: TypeAlias = Annotated[Tensor, InOut(with_bf16(FLOATS | COMPLEX))]
ANY_NUMBER = DTypes(NUMBERS | WIDE_UNSIGNED | {BF16})
AnyScalar: TypeAlias = Annotated[Scalar, In(ANY_NUMBER)]
AnyOut: TypeAlias = Annotated[Tensor, Out(with_bf16(NUMBERS | WIDE_UNSIGNED))]
Ints: TypeAlias = Annotated[IntArray, In()]
Floats: TypeAlias = Annotated[FloatArray, In()]
Bools: TypeAlias = Annotated[BoolArray, In()]
NumberScalar: TypeAlias = Annotated[Scalar, In(with_bf16(NUMBERS))]
FactorScalar: TypeAlias = Annotated[Scalar, In(with_bf16(REALS))]
RealScalar: TypeAlias = Annotated[Scalar, In(DTypes(REALS | WIDE_UNSIGNED | {BF16}))]
OptionalReal: TypeAlias = Annotated[Scalar | None, In(DTypes(REALS | WIDE_UNSIGNED | {BF16}))]
CountableIn: TypeAlias = Annotated[Tensor, In(COUNTABLE)]
SingleIn: TypeAlias = Annotated[Tensor, In(SINGLE)]
LongIn: TypeAlias = Annotated[Tensor, In(DTypes({I64}))]
LongOut: TypeAlias = Annotated[Tensor, Out(DTypes({I64}))]
BoolOut: TypeAlias = Annotated[Tensor, Out(DTypes({BOOL}))]
ConstOut: TypeAlias = Annotated[Tensor, Out(UP_TO_F32, const=True)]
ConstSingleOut: TypeAlias = Annotated[Tensor, Out(SINGLE, const=True)]


_REAL = DTypes({F16, BF16, F32})
Reals: TypeAlias = Annotated[TensorList, In(_REAL)]
RealsRef: TypeAlias = Annotated[TensorList, InOut(_REAL, const=True)]


MOVABLE = with_bf16(NUMBERS | WIDE_UNSIGNED).also({A950: BYTE_FLOATS})


NON_BOOL = with_bf16(REALS - {BOOL})
NonBoolIn: TypeAlias = Annotated[Tensor, In(NON_BOOL)]
NonBoolOut: TypeAlias = Annotated[Tensor, Out(NON_BOOL)]
NonBoolRef: TypeAlias = Annotated[Tensor, InOut(NON_BOOL)]


def given(tensor: Tensor | None) -> Tensor | None:
    """For an optional argument: an empty tensor stands for an absent one."""
    return tensor if tensor and tensor.size else None
