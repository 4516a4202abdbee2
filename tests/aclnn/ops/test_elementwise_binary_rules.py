"""The vendor's rules for arithmetic, comparisons and clamps: statuses, workspaces and values."""

import numpy as np
import pytest
import torch

from aclnn_emu import Session, raw
from tests.aclnn.phase_one import T, plan
from tests.support import BF16, ids

MIB = 1 << 20
B, I8, U8, I16, I32, U32, I64, H, BF, F, D, C, Z = (
    T(4, dtype=dtype)
    for dtype in ("?", "i1", "u1", "i2", "i4", "u4", "i8", "f2", BF16, "f4", "f8", "c8", "c16")
)
U16, U64 = T(4, dtype="u2"), T(4, dtype="u8")
IMAGE, PLAIN = T(1, 1, 2, 2, format=raw.ACL_FORMAT_NCHW), T(1, 1, 2, 2)
MISLABELLED = T(4, format=raw.ACL_FORMAT_NCHW)
f4, i4 = np.float32, np.int32


@pytest.mark.parametrize(
    ("soc", "name", "arguments", "status", "words"),
    [
        ("A2", "Add", (I32, I32, 1, U32), 0, ""),
        ("A2", "Rsubs", (F, 1j, 1, F), 0, ""),
        ("950", "Rsubs", (F, 1j, 1, F), 161002, "cannot hold"),
        ("950", "DivMod", (F, F, 1, I32), 0, ""),
        ("950", "DivMods", (F, 2.0, 1, I32), 0, ""),
        ("950", "DivMod", (F, F, 2, I32), 161002, "cannot hold"),
        ("A2", "DivMod", (F, F, 1, I32), 161002, "cannot hold"),
        ("A2", "DivMod", (T(1, dtype="c8"), T(0), 1, T(0, dtype="c8")), 0, ""),
        ("A2", "FmodTensor", (I16, I32, I32), 161002, "self is ACL_INT16"),
        ("A2", "InplaceFmodTensor", (F, B), 161002, "other is ACL_BOOL"),
        ("A2", "FmodScalar", (F, True, F), 161002, "other is ACL_BOOL"),
        ("A2", "FmodScalar", (F, None, F), 561103, "other is NULL"),
        ("A2", "FmodScalar", (None, 1, F), 161001, "self is NULL"),
        ("A2", "RemainderTensorTensor", (T(), T(), T(1)), 0, ""),
        ("A2", "RemainderTensorTensor", (T(1), T(), T()), 0, ""),
        ("950", "RemainderTensorTensor", (T(), T(), T(1)), 161002, "out's shape"),
        ("A2", "InplaceRemainderTensorTensor", (T(), T(1)), 161002, "selfRef's shape"),
        ("A2", "RemainderScalarTensor", (1.0, None, F), 561103, "other is NULL"),
        ("950", "RemainderScalarTensor", (1, I8, I32), 561103, "ACL_INT8"),
        ("950", "RemainderScalarTensor", (1.5, I32, I32), 161002, "cannot hold"),
        ("310B", "RemainderTensorScalar", (F, 1.0, F), 161002, "lacks"),
        ("A2", "PowTensorScalar", (IMAGE, 1, PLAIN), 561103, "format"),
        ("A2", "PowTensorScalar", (IMAGE, 2, PLAIN), 0, ""),
        ("950", "PowTensorScalar", (IMAGE, 1, PLAIN), 0, ""),
        ("A2", "AddN", ([IMAGE], PLAIN), 561103, "format"),
        ("A2", "AddN", ([F, H], F), 561103, "tensors[1] is ACL_FLOAT16"),
        ("A2", "AddN", ([H, F], F), 561103, "tensors[0] is ACL_FLOAT16"),
        ("A2", "AddN", ([H], F), 561103, "tensors[0] is ACL_FLOAT16"),
        ("A2", "InplaceMul", (T(*[1] * 9), T(1)), 0, ""),
        ("A2", "Mul", (T(*[1] * 9), T(1), T(*[1] * 9)), 161002, "0 to 8"),
        ("A2", "NeTensor", (T(0), T(1, dtype="u4"), T(0, dtype="?")), 0, ""),
        ("A2", "NeTensor", (U32, U32, T(0, dtype="?")), 161002, "self is ACL_UINT32"),
        ("A2", "InplaceLeTensor", (T(0, dtype="c8"), T(0)), 0, ""),
        ("A2", "LtTensor", (T(0, dtype="c8"), T(0), T(0)), 161002, "self is ACL_COMPLEX64"),
        ("A2", "IsClose", (F, F, 0.1, 0.1, False, U32), 561103, "must be ACL_BOOL"),
        ("A2", "ClampTensor", (F, F, F, MISLABELLED), 561103, "out's format"),
        ("A2", "ClampMinTensor", (MISLABELLED, F, F), 0, ""),
        ("A2", "InplaceClampMaxTensor", (MISLABELLED, D), 561103, "selfRef's format"),
        ("A2", "InplaceClampMaxTensor", (MISLABELLED, F), 0, ""),
        ("A2", "Sum", ([F, F], H), 561103, "tensors[0] is ACL_FLOAT"),
        ("A2", "Sum", ([H, F, I8], H), 0, ""),
        ("A2", "Sum", ([F, H], H), 561103, "tensors[0] is ACL_FLOAT"),
        ("A2", "Muls", (B, np.uint16(2), B), 561103, "does not combine"),
        ("950", "InplaceMuls", (B, np.uint16(2)), 161002, "does not combine"),
        ("A2", "InplaceMuls", (T(0, dtype="?"), np.uint16(2)), 0, ""),
        ("950", "PowTensorScalar", (H, 65504, H), 0, ""),
        ("950", "PowTensorScalar", (H, -65505.0, H), 161002, "out of range"),
        ("950", "PowTensorScalar", (I64, 2**63 - 1, I64), 0, ""),
        ("950", "InplacePowTensorScalar", (I8, 128), 161002, "out of range"),
        ("950", "InplacePowTensorScalar", (C, 1e39j), 161002, "out of range"),
        ("A2", "PowScalarTensor", (2, T(4, strides=[2], storage=[4]), F), 561000, "reaches 7"),
        ("A2", "PowScalarTensor", (2, F, T(3)), 161002, "out's shape"),
        ("950", "NeTensor", (T(dtype="c8"), U64, B), 0, ""),
        ("A2", "MaxN", ([IMAGE], PLAIN), 561103, "format"),
        ("A2", "MinN", ([IMAGE, IMAGE], PLAIN), 0, ""),
        ("A2", "LtTensor", (F, F, C), 161002, "out is ACL_COMPLEX64"),
        ("A2", "LtScalar", (F, 1, C), 161002, "out is ACL_COMPLEX64"),
        ("A2", "LeTensor", (F, F, U32), 161002, "out is ACL_UINT32"),
        ("A2", "LeScalar", (F, 1, C), 161002, "out is ACL_COMPLEX64"),
        ("950", "LeScalar", (F, 1, C), 0, ""),
        ("A2", "GtTensor", (F, F, C), 0, ""),
        ("910", "NeTensor", (F, F, U32), 161002, "out is ACL_UINT32"),
        ("910", "EqScalar", (U32, 1, B), 161002, "does not combine"),
        ("950", "EqTensor", (H, T(dtype="c8"), B), 161002, "ACL_COMPLEX32"),
        ("A2", "IsClose", (F, F, 0.1, 0.1, False, U8), 561103, "must be ACL_BOOL"),
        ("950", "IsClose", (F, F, -0.5, 0.1, False, B), 561103, "rtol is -0.5"),
        ("950", "IsClose", (I32, I32, 0.1, -0.5, False, B), 561103, "atol is -0.5"),
        ("950", "IsClose", (D, D, -0.5, 0.1, False, B), 0, ""),
        ("950", "IsClose", (F, F, 0.0, 0.0, False, B), 0, ""),
        ("950", "EqScalar", (U64, 1.5, B), 161002, "does not combine"),
        ("950", "InplaceNeScalar", (U64, f4(1.5)), 161002, "does not combine"),
        ("950", "LtScalar", (U32, 1.5, B), 161002, "does not combine"),
        ("950", "LeScalar", (U16, 1.5, B), 161002, "does not combine"),
        ("950", "GtScalar", (U32, 1.5, B), 161002, "does not combine"),
        ("950", "GeScalar", (U16, 1.5, B), 161002, "does not combine"),
        ("950", "GeScalar", (U16, 1, B), 0, ""),
        ("950", "EqScalar", (U64, 1j, B), 0, ""),
        ("A2", "LtScalar", (U16, 1.5, B), 161002, "does not combine"),
        ("A2", "LtScalar", (U16, np.uint16(1), B), 0, ""),
        ("A2", "LeScalar", (U16, 1.5, B), 0, ""),
        ("A2", "LtScalar", (F, None, B), 561103, "other is NULL"),
        ("A2", "InplaceLtScalar", (None, 1), 561103, "selfRef is NULL"),
        ("A2", "LtScalar", (F, 1, None), 161001, "out is NULL"),
        ("950", "LtScalar", (F, None, B), 161001, "other is NULL"),
        ("950", "InplaceLtScalar", (None, 1), 161001, "selfRef is NULL"),
        ("A2", "Clamp", (IMAGE, 0, 1, PLAIN), 561103, "format"),
        ("950", "ClampMin", (IMAGE, 0, PLAIN), 561103, "format"),
        ("A2", "Clamp", (PLAIN, 0, 1, IMAGE), 0, ""),
        ("A2", "ClampTensor", (IMAGE, T(), None, PLAIN), 0, ""),
        ("A2", "ClampMaxTensor", (B, F, F), 161002, "self is ACL_BOOL"),
        ("A2", "ClampMinTensor", (T(0), T(*[1] * 9), T(0)), 161002, "0 to 8"),
        ("A2", "SWhere", (B, B, B, F), 561103, "must be ACL_BOOL"),
        ("A2", "SWhere", (B, B, I8, F), 0, ""),
        ("A2", "SWhere", (B, U32, I32, I64), 561103, "does not combine"),
    ],
)
def test_statuses(soc, name, arguments, status, words):
    planned = plan(soc, name, *arguments)
    assert planned.status == status, planned.message
    assert words in planned.message


@pytest.mark.parametrize(
    ("name", "needing", "not_needing"),
    [
        ("InplaceAdd", (H, F, 1), (F, H, 1)),
        ("Add", (BF, BF, 2, BF), (H, H, 2, H)),
        ("Adds", (I64, 1, 2, I64), (I32, 1, 2, I32)),
        ("Adds", (C, 1.0, 1, C), (C, f4(1), 1, C)),
        ("Sub", (H, H, 2, H), (H, H, 1, H)),
        ("Sub", (I32, I32, 2, I32), (F, F, 2, F)),
        ("Subs", (I32, 1, 2, I32), (BF, 1, 2, BF)),
        ("Rsub", (F, F, 2, F), (F, F, 1, F)),
        ("Rsubs", (F, 1, 2, F), (F, 1, 1, F)),
        ("Rsub", (D, D, 1.001, D), (D, D, 1 + 1e-10, D)),
        ("Add", (C, C, 1 + 0j, C), (C, C, 1.0, C)),
        ("AddV3", (1, I8, 2, I8), (1, I32, 2, I32)),
        ("Muls", (BF, f4(2), BF), (BF, 2.0, BF)),
        ("Div", (I64, I64, F), (I32, I32, F)),
        ("Div", (B, U8, F), (B, B, F)),
        ("Div", (H, F, H), (H, BF, F)),
        ("InplaceDiv", (H, I8), (H, F)),
        ("Divs", (I32, 2, F), (I32, i4(2), F)),
        ("DivMod", (I32, I32, 1, I32), (F, F, 1, F)),
        ("InplaceDivMod", (H, F, 1), (H, F, 2)),
        ("DivMods", (F, 2.0, 1, F), (F, f4(2), 1, F)),
        ("DivMods", (H, 2.0, 2, H), (H, f4(2), 2, H)),
        ("FloorDivide", (H, F, F), (F, F, F)),
        ("FmodScalar", (F, 2, F), (F, f4(2), F)),
        ("RemainderTensorTensor", (F, T(1), F), (F, F, F)),
        ("RemainderTensorTensor", (T(), T(), T()), (T(1), T(1), T(1))),
        ("RemainderTensorTensor", (T(1), T(1), T()), (T(1), T(1), T(1))),
        ("RemainderTensorScalar", (F, 2, F), (T(0), 2, T(0))),
        ("RemainderScalarTensor", (2, F, F), (2, T(0), T(0))),
        ("PowTensorScalar", (F, 2, F), (F, 4, F)),
        ("PowTensorScalar", (H, -0.5, H), (H, 1, F)),
        ("PowTensorScalar", (I8, 2, I8), (I32, 2, I32)),
        ("PowScalarTensor", (2.0, H, F), (2.0, I32, D)),
        ("AddRelu", (F, F, 1, F), (U8, U8, 1, U8)),
        ("Sum", ([F, F], F), ([F], F)),
        ("Sum", ([H], H), ([I32], I32)),
        ("MaxN", ([F, F, F], F), ([F, F], F)),
        ("LtTensor", (B, B, B), (U8, U8, B)),
        ("LeTensor", (B, B, B), (U8, U8, B)),
        ("GtTensor", (B, B, B), (U8, U8, B)),
        ("GeScalar", (B, True, B), (I64, 1, B)),
        ("GtScalar", (F, np.inf, B), (F, 0.5, B)),
        ("LtScalar", (I64, i4(1), B), (I64, 1, B)),
        ("IsClose", (T(4, strides=[0]), F, 0.1, 0.1, False, B), (I32, I32, 0.1, 0.1, False, B)),
        ("ClampMinTensor", (D, D, D), (F, T(1), F)),
        ("ClampTensor", (D, D, T(1, dtype="f8"), D), (D, D, D, D)),
    ],
)
def test_workspace_on_a2(name, needing, not_needing):
    assert plan("A2", name, *needing).workspace > 0
    assert plan("A2", name, *not_needing).workspace == 0


@pytest.mark.parametrize(
    ("name", "form", "on_core", "on_cpu"),
    [
        ("Add", "xx1x", C, D),
        ("InplaceAdds", "x11", F, I16),
        ("Sub", "xx1x", I64, D),
        ("Rsubs", "x11x", F, D),
        ("AddV3", "1x1x", F, None),
        ("Mul", "xxx", D, Z),
        ("Muls", "x1x", H, Z),
        ("Div", "xxx", F, D),
        ("Divs", "x1x", F, C),
        ("DivMod", "xx1x", I16, D),
        ("FloorDivide", "xxx", I64, I16),
        ("FmodTensor", "xxx", I64, D),
        ("RemainderTensorTensor", "xxx", I64, D),
        ("Gcd", "xxx", I16, None),
        ("PowTensorTensor", "xxx", I16, I64),
        ("PowTensorScalar", "x1x", F, I64),
        ("PowScalarTensor", "1xx", I64, D),
        ("Addcmul", "xxx1x", I32, I8),
        ("Addcdiv", "xxx1x", F, D),
        ("AddRelu", "xx1x", U8, None),
        ("EqTensor", "xxb", D, I16),
        ("NeScalar", "x1b", F, D),
        ("LtScalar", "x1b", D, U32),
        ("GeTensor", "xxb", F, D),
        ("Maximum", "xxx", B, D),
        ("Clamp", "x11x", I64, I8),
        ("ClampTensor", "xxxx", F, D),
        ("SWhere", "bxxx", B, D),
        ("InplaceMaskedFillScalar", "xb1", I64, None),
    ],
)
def test_on_the_950_only_the_ai_core_reserves_workspace(name, form, on_core, on_cpu):
    def size(x):
        return plan("950", name, *({"x": x, "b": B, "1": 1}[c] for c in form)).workspace

    assert 16 * MIB < size(on_core) < 17 * MIB
    assert on_cpu is None or size(on_cpu) == 0


def test_small_workspaces_on_the_950():
    assert plan("950", "Lerp", F, F, F, F).workspace == 512
    assert [plan("950", "MaxN", [x], x).workspace for x in (T(100_000), T(100_001))] == [0, 512]


def test_the_950_gives_a_truncating_divisor_an_axis():
    assert plan("950", "DivMod", D, T(dtype="f8"), 1, D).workspace > 0
    assert plan("950", "DivMod", D, T(1, dtype="f8"), 1, D).workspace == 0


def run(soc, name, *arguments):
    """The values of the first tensor, or of the last if the operator has an `out`, and findings."""
    with Session(soc, silence=["unlisted-chip"]) as npu:
        given = [npu.tensor(x) if isinstance(x, np.ndarray) else x for x in arguments]
        npu.run(f"aclnn{name}", *given)
        values = given[0 if name.startswith("Inplace") else -1].numpy()
        return values.astype(np.result_type(values.dtype, "f4")), npu.findings


def of(dtype, *values):
    return np.array(values, dtype)


@pytest.mark.parametrize(
    ("soc", "name", "arguments", "expected"),
    [
        ("A2", "InplaceAdd", (of("f4", 1), of("f4", 2), np.nan), [3]),
        ("A2", "InplaceAdd", (of(BF16, -1), of(BF16, 1), 1.002), [0]),
        ("950", "InplaceAdd", (of(BF16, -1), of(BF16, 1), 1 + 2**-9), [2**-9]),
        ("A2", "Rsubs", (of("f2", 40000), 60000, 2, of("f2", 0)), [-np.inf]),
        ("950", "Adds", (of("f2", 1), 1 + 2**-12, 1, of("f4", 0)), [2 + 2**-12]),
        ("A2", "Adds", (of("i4", 2**24 + 1), 1.0, 1, of("f4", 0)), [2**24]),
        ("A2", "InplaceDivs", (of(BF16, 256), 257), [1]),
        ("A2", "InplaceDivs", (of(BF16, 256), 257.0), [1 - 2**-8]),
        ("950", "InplaceDivs", (of("f4", 41), 41.0), [f4(41) * f4(1 / 41)]),
        ("950", "InplaceDivMods", (of("f4", 41), 41.0, 1), [0]),
        ("A2", "InplaceDivMods", (of("f4", 41), 41.0, 1), [1]),
        ("A2", "InplaceDivMod", (of("f2", 4100), of("f2", 3), 1), [1367]),
        ("950", "InplaceDivMod", (of("f2", 4100), of("f2", 3), 1), [1366]),
        ("A2", "InplaceFloorDivide", (of("f4", 1), of("f4", 0.1)), [10]),
        ("950", "InplaceDivMod", (of("i4", 7, -7, 7), of("i4", 0, 0, 2), 1), [-1, -1, 3]),
        ("950", "InplaceDivMod", (of("i8", 7, -7), of("i8", 0, 0), 1), [2**32 - 1, -1]),
        ("950", "InplaceFmodTensor", (of("u1", 7, 7), of("u1", 0, 2)), [255, 1]),
        ("950", "FmodScalar", (of("i4", 2**24 + 1), 2.0, of("f4", 0)), [1]),
        ("950", "RemainderTensorScalar", (of("i4", 2**24 + 1), 2.0, of("f4", 0)), [1]),
        ("A2", "InplacePowTensorScalar", (of("f4", -np.inf, 4), -0.5), [np.nan, 0.5]),
        ("950", "InplacePowTensorScalar", (of("f2", -np.inf, 4), -0.5), [np.nan, 0.5]),
        ("950", "InplacePowTensorTensor", (of("f4", -np.inf, 4), of("f4", -0.5)), [np.nan, 0.5]),
        ("950", "InplacePowTensorTensor", (of("f4", -np.inf, 4), of("f4", -0.5, 2)), [0, 16]),
        ("A2", "InplaceAdd", (of("c8", 1), of("c8", 2), 1 + 2j), [3 + 4j]),
        ("A2", "InplaceSubs", (of("c8", 1), 2, 1 + 2j), [-1 - 4j]),
        ("A2", "Rsubs", (of("f4", 1), 5 + 1j, 1, of("f4", 0)), [-1]),
        ("A2", "InplaceAddcmul", (of("f4", 1), of("f4", 2), of("f4", 3), 2 + 0j), [1]),
        ("A2", "InplaceLerps", (of("f4", 1), of("f4", 3), 0.5 + 0j), [1]),
        ("A2", "InplaceClampMax", (of("f4", 1), 5 + 0j), [0]),
        ("A2", "InplaceMaskedFillScalar", (of("?", 1), of("?", 1), np.nan), [0]),
        ("A2", "InplaceMaskedFillScalar", (of("?", 1), of("?", 1), f4(1e-8)), [0]),
        ("A2", "InplaceMaskedFillScalar", (of("?", 0), of("?", 1), -1e-8), [1]),
        ("A2", "InplacePowTensorScalar", (of("f8", -np.inf, -1, 4), 0.5), [np.inf, np.nan, 2]),
        ("950", "InplacePowTensorTensor", (of("f8", -np.inf, 4), of("f8", 0.5)), [np.inf, 2]),
        ("A2", "InplaceAddRelu", (of("f4", 1), of("f4", 2), np.nan), [3]),
        ("A2", "InplaceAddcmul", (of("f4", 1), of("f4", 2), of("f4", 3), np.nan), [7]),
        ("950", "InplaceAddcmul", (of("f4", 1), of("f4", 2), of("f4", 3), np.nan), [np.nan]),
        ("950", "AddV3", (1, of("i4", 5), -3, of("i4", 0)), [-14]),
        ("950", "AddV3", (0.0, of("i4", 1), 1 + 1e-10, of("f8", 0)), [1]),
        ("950", "AddV3", (1j, of("f4", 1), 1 + 2j, of("c8", 0)), [1 + 3j]),
        ("A2", "PowTensorScalar", (of("i1", 20), 2, of("i4", 0)), [400]),
        ("310P", "InplacePowTensorScalar", (of("i1", 6, -6, -5), 3), [127, -128, -125]),
        ("910", "InplacePowTensorTensor", (of("i4", 2, -2), of("i4", 31)), [2**31 - 1, -(2**31)]),
        ("A2", "PowScalarTensor", (2.0, of("f2", 16), of("f4", 0)), [np.inf]),
        ("950", "InplaceLerps", (of("f4", 1e9), of("f4", 1), 1.0), [1]),
        ("A2", "AddRelu", (of("f2", 2048), of("f2", 1), 1, of("f4", 0)), [2049]),
    ],
)
def test_values(soc, name, arguments, expected):
    values, findings = run(soc, name, *arguments)
    np.testing.assert_array_equal(values, expected)
    assert not findings


@pytest.mark.parametrize(
    ("soc", "name", "arguments", "expected"),
    [
        ("A2", "InplacePowTensorScalar", (of("c8", 3), 2 + 1j), 3 ** (2 + 1j)),
        ("A2", "InplacePowTensorScalar", (of("c8", 3), 1 + 1j), 3 ** (1 + 1j)),
        ("A2", "InplacePowTensorScalar", (of("f8", 1e100), 2 + 1e-8), 1e200),
        ("950", "InplacePowTensorScalar", (of("f8", 1e100), 2 + 1e-8), 1e100 ** (2 + 1e-8)),
    ],
)
def test_which_exponents_count_as_1_or_2(soc, name, arguments, expected):
    np.testing.assert_allclose(run(soc, name, *arguments)[0], [expected], rtol=5e-7)


@pytest.mark.parametrize(
    ("soc", "name", "arguments", "negative"),
    [
        ("950", "InplaceMul", (of("f8", 0), of("f8", -1)), [False]),
        ("950", "InplaceMuls", (of("f8", -1), 0), [False]),
        ("950", "InplaceMul", (of("f4", 0), of("f4", -1)), [True]),
        ("950", "InplaceRemainderTensorTensor", (of("f4", -4, 4), of("f4", 2, -2)), [True, False]),
        ("A2", "InplacePowTensorScalar", (of("f8", -0.0), 0.5), [False]),
        ("950", "Polar", (of("f4", -1), of("f4", 0), of("c8", 0)), [True, True]),
    ],
)
def test_signs_of_zeros(soc, name, arguments, negative):
    values = run(soc, name, *arguments)[0]
    assert np.signbit(values.view(values.real.dtype)).tolist() == negative


HALF, BIG = of("f2", 0, 0.125), of("i8", 2**24 + 1)


@pytest.mark.parametrize(
    ("soc", "name", "arguments", "words"),
    [
        ("A2", "InplaceMuls", (HALF, 1e5), "selfRef[0] is nan, and not 0.0, because Ascend910B3"),
        ("A2", "InplaceMuls", (of("f2", 1e4), 1e-8), "rounds other, 1e-08, to the half 0.0"),
        ("A2", "InplaceDivs", (of("f2", 6e4), 1e5), "is 0.0, and not 0.6"),
        ("A2", "InplaceDivMods", (of("f2", 0), 1e-8, 1), "is nan"),
        ("A2", "InplaceAddcmul", (HALF, *[of("f2", 100)] * 2, 1e-8), "rounds value"),
        ("A2", "InplaceAddcdiv", (HALF, HALF, of("f2", 100), 1e5), "rounds value"),
        ("A2", "InplaceLerps", (HALF, of("f2", 6e4), 1e-8), "rounds weight"),
        ("A2", "InplaceDivMods", (BIG, 1, 1), "is 16777216, and not 16777217"),
        ("910", "InplaceDivMod", (BIG.astype("i4"), of("i4", 1), 1), "ACL_INT32 in float32"),
        ("A2", "InplaceDivMod", (of("f8", 1), of("f8", 3), 0), "ACL_DOUBLE in float32"),
        ("A2", "RemainderScalarTensor", (7, of("i8", 2**32 + 2), of("i4", 0)), "is 1, and not 7"),
        ("950", "Maximum", (of("i4", 200), of("i4", 1), of("i1", 0)), "is 1, and not -56"),
        ("A2", "InplaceEqTensor", (of("f8", 1), of("f8", 1 + 1e-10)), "is 1.0, and not 0.0"),
        ("A2", "EqScalar", (of("i8", 2**40), 2.0**40 + 1, of("?", 0)), "is True, and not False"),
        ("A2", "EqScalar", (of("f8", np.inf), np.inf, of("?", 0)), "is False, and not True"),
        ("950", "NeScalar", (of("f8", 5), -np.inf, of("?", 0)), "is False, and not True"),
        ("A2", "InplaceClampMax", (of("i1", 50), 300), "is 44, and not 50"),
        ("A2", "ClampMin", (of("u1", 50), -1, of("u1", 0)), "is 255, and not 50"),
        ("950", "AddV3", (1, of("i4", 2**24), 2, of("i4", 0)), "is 33554432, and not 33554433"),
        ("A2", "InplaceAddRelu", (of("i4", 0), of("i4", 1), 2**24 + 1), "is 16777216, and not"),
        ("A2", "InplaceAdd", (of("i4", 0), of("i4", 1), 2**24 + 1), "is 16777216, and not"),
        ("A2", "InplaceAdds", (of("i4", 0), 1, 2**24 + 1), "is 16777216, and not"),
        ("A2", "AddV3", (0, of("i4", 1), 2**24 + 1, of("i4", 0)), "is 16777216, and not"),
        ("950", "InplaceAddRelu", (of("i4", 1), of("i4", 2**24), 2), "and not 33554433"),
    ],
)
def test_a_loss_draws_a_note(soc, name, arguments, words):
    (finding,) = run(soc, name, *arguments)[1]
    assert finding.id == "lossy-arithmetic"
    assert words in finding.message


@pytest.mark.parametrize(
    ("soc", "name", "arguments"),
    [
        ("950", "InplaceMuls", (HALF, 1e5)),
        ("A2", "InplaceMuls", (HALF.astype(BF16), 1e5)),
        ("A2", "InplaceMuls", (of("f2", 1, -2), 1e5)),
        ("A2", "InplaceMuls", (HALF, 1e-8)),
        ("A2", "InplaceMuls", (HALF, 0.1)),
        ("A2", "InplaceMuls", (HALF, np.inf)),
        ("A2", "InplaceDivs", (of("f2", 6e4), f4(1e5))),
        ("A2", "InplaceAddcmul", (of("f2", 1), of("f2", 1), of("f2", 1), 1e-6)),
        ("950", "InplaceDivMods", (BIG, 1, 1)),
        ("A2", "InplaceDivMods", (BIG, 1, 2)),
        ("A2", "InplaceDivMod", (of("i8", 1000, 5), of("i8", 7, 0), 1)),
        ("A2", "InplaceDivMod", (of("f8", 1), of("f8", 4), 0)),
        ("A2", "InplaceClampMax", (of("i1", 5), 300)),
        ("950", "InplaceEqTensor", (of("f8", 1, np.inf), of("f8", 1 + 1e-10, np.inf))),
        ("A2", "InplaceNeTensor", (of("f8", 1, 0, np.nan), of("f8", 1 + 1e-8, 0, np.nan))),
    ],
)
def test_no_note_where_nothing_is_lost(soc, name, arguments):
    assert not run(soc, name, *arguments)[1]


def test_the_note_comes_exactly_where_pytorch_differs():
    values = of("f2", 0, 1e-3, 0.5, 3, 6e4)
    for factor in 1e-9, 1e-7, 1e-4, 0.1, 65504.0, 1e5, 1e12:
        for x in values.reshape(-1, 1):
            with Session() as npu:
                npu.run(raw.aclnnInplaceMuls, result := npu.tensor(x), factor)
                peer = (torch.from_numpy(x) * factor).numpy()
                close = np.allclose(result.numpy().astype("f4"), peer.astype("f4"), 2**-8, 2**-22)
                assert ids(npu) == ([] if close else ["lossy-arithmetic"]), (x, factor)


@pytest.mark.parametrize(("soc", "close"), [("950", True), ("A2", False)])
def test_on_the_950_an_infinite_gap_is_within_a_bound_that_overflows(soc, close):
    with Session(soc) as npu:
        a, b = npu.tensor([np.inf, 3e38, 1], "f4"), npu.tensor([3e38, -3e38, np.inf], "f4")
        npu.run("aclnnIsClose", a, b, 2.0, 0.0, False, out := npu.empty_tensor((3,), "?"))
        assert out.numpy().tolist() == [close, close, False]
