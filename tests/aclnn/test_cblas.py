"""ACL's own matrix products."""

import numpy as np
import pytest

from aclnn_emu import check, raw
from tests.aclnn.aclop.calling import SYSTEM, Call
from tests.support import ids

N, T, HIGH = raw.ACL_TRANS_N, raw.ACL_TRANS_T, raw.ACL_COMPUTE_HIGH_PRECISION
CODES = {"f2": raw.ACL_FLOAT16, "f4": raw.ACL_FLOAT, "i1": raw.ACL_INT8, "i4": raw.ACL_INT32}


class Product(Call):
    """Of a 2 x 4 matrix and a 4 x n one, compiled. The result lands on C."""

    def __init__(self, n, factors, result, flips=(False, False)):
        a, b = np.arange(8).reshape(2, 4) * 3, np.arange(4 * n).reshape(4, n) - 5
        c = np.arange(2 * n, dtype=result).reshape(2, n)
        self.wanted = 2 * a @ b + 3 * c
        a, b = ((x.T if f else x).astype(factors, "C") for x, f in zip((a, b), flips, strict=True))
        attributes = dict(zip(("transpose_a", "transpose_b"), flips, strict=True))
        scales = np.array(2, result), np.array(3, result)
        super().__init__("GEMM", [a, b, c, *scales], [c], attributes)
        check(raw.aclopCompile(*self.described, *SYSTEM))
        self.output_buffers = [self.input_buffers[2]]
        self.pointers = [raw.aclGetDataBufferAddr(each) for each in self.input_buffers]

    def operands(self, *codes):
        a, b, c, alpha, beta = self.pointers
        return alpha, a, -1, *codes[:1], b, -1, *codes[1:2], beta, c, -1, *codes[2:], HIGH, None


@pytest.mark.parametrize("by_handle", [False, True])
@pytest.mark.parametrize("flip", [False, True])
@pytest.mark.parametrize(
    ("name", "factors", "result"),
    [
        ("GemmEx", "f2", "f4"),
        ("GemvEx", "i1", "f4"),
        ("Hgemm", "f2", "f2"),
        ("Hgemv", "f2", "f2"),
        ("S8gemm", "i1", "i4"),
        ("S8gemv", "i1", "i4"),
    ],
)
def test_results(npu, name, factors, result, flip, by_handle):
    codes = [CODES[each] for each in (factors, factors, result) if name.endswith("Ex")]
    flag, vector = T if flip else N, "emv" in name
    sizes = (flag, 2, 4) if vector else (flag, N if flip else T, N, 2, 3, 4)
    with Product(1 if vector else 3, factors, result, (flip, not (flip or vector))) as call:
        if by_handle:
            handle = check(getattr(raw, f"aclblasCreateHandleFor{name}")(*sizes, *codes, HIGH))
            call.callback(raw.aclopDestroyHandle, handle)
            buffers = 5, call.input_buffers, 1, call.output_buffers
            check(raw.aclopExecWithHandle(handle, *buffers, None))
        else:
            check(getattr(raw, f"aclblas{name}")(*sizes, *call.operands(*codes)))
        np.testing.assert_array_equal(next(call.results()), call.wanted)
    assert ids(npu) == []


@pytest.mark.parametrize(
    ("at", "value", "status", "message"),
    [
        (0, raw.ACL_TRANS_NZ_T, raw.ACL_ERROR_INVALID_PARAM, "transA is ACL_TRANS_NZ_T"),
        (1, raw.ACL_TRANS_NZ, raw.ACL_ERROR_RT_FEATURE_NOT_SUPPORT, "transB is ACL_TRANS_NZ"),
        (2, T, raw.ACL_ERROR_INVALID_PARAM, "transC is ACL_TRANS_T"),
        (3, 0, raw.ACL_ERROR_INVALID_PARAM, "m is 0"),
        (3, 1, raw.ACL_ERROR_OP_NOT_FOUND, "none of its 1 models fits"),
        (6, None, raw.ACL_ERROR_INVALID_PARAM, "alpha is NULL"),
        (8, 4, raw.ACL_ERROR_INVALID_PARAM, "lda is 4, but must be -1"),
        (14, raw.ACL_COMPUTE_LOW_PRECISION, raw.ACL_ERROR_INVALID_PARAM, "type is ACL_COMPUTE_LOW"),
    ],
)
def test_refusals(npu, at, value, status, message):
    with Product(3, "f2", "f2") as call:
        arguments = [N, N, N, 2, 3, 4, *call.operands()]
        arguments[at] = value
        assert raw.aclblasHgemm(*arguments) == status
    assert message in npu.findings[0].message
