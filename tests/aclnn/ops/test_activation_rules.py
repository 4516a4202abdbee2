"""The vendor's rules for activations and their gradients: statuses, workspaces and values."""

import numpy as np
import pytest

from aclnn_emu import Session, raw
from tests.aclnn.phase_one import T, plan
from tests.support import BF16, ids

I8, U8, I16, I32, H, BF, F, D, C = (
    T(4, dtype=dtype) for dtype in ("i1", "u1", "i2", "i4", "f2", BF16, "f4", "f8", "c8")
)
ONE, HALF, ROWS = T(1), T(2), T(2, 4)
IMAGE, PLAIN = T(1, 1, 2, 2, format=raw.ACL_FORMAT_NCHW), T(1, 1, 2, 2)
OVERRUN = T(4, strides=(2,), storage=(4,))
nan, inf = np.nan, np.inf


@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        ("Relu", lambda x: [x]),
        ("LeakyRelu", lambda x: [x, 0.5]),
        ("Prelu", lambda x: [x, ONE]),
        ("Hardswish", lambda x: [x]),
        ("Threshold", lambda x: [x, 1, 2]),
        ("Hardtanh", lambda x: [x, 1, 2]),
        ("LeakyReluBackward", lambda x: [PLAIN, x, 0.5, False]),
        ("TanhBackward", lambda x: [x, PLAIN]),
        ("MishBackward", lambda x: [PLAIN, x]),
        ("SoftshrinkBackward", lambda x: [x, PLAIN, 0.5]),
    ],
)
def test_a_result_that_keeps_its_inputs_format_needs_an_output_of_that_format(name, arguments):
    refused = plan("A2", name, *arguments(IMAGE), PLAIN)
    assert refused.status == 561103
    assert "format" in refused.message
    assert plan("A2", name, *arguments(IMAGE), IMAGE).status == 0
    assert plan("A2", name, *arguments(PLAIN), IMAGE).status == 0


@pytest.mark.parametrize(
    ("soc", "name", "arguments", "status", "words"),
    [
        ("A2", "MishBackward", (T(3, 1, 2, 2), IMAGE, T(3, 1, 2, 2)), 0, ""),
        ("A2", "Prelu", (F, T(1, 1), F), 561103, "out's shape"),
        ("A2", "Prelu", (ONE, T(1, 1), ONE), 0, ""),
        ("A2", "SiluBackward", (OVERRUN, F, F), 161001, "storageDims"),
        ("A2", "SwishBackward", (F, OVERRUN, None, F), 161001, "storageDims"),
        ("A2", "LogSigmoidBackward", (F, OVERRUN, F, F), 161001, "storageDims"),
        ("A2", "MishBackward", (F, OVERRUN, F), 561103, "storageDims"),
        ("A2", "LogSigmoidForward", (F, F, None), 0, ""),
        ("A2", "Heaviside", (F, H, F), 561103, "values is ACL_FLOAT16"),
        ("A2", "Heaviside", (H, H, F), 561103, "out is ACL_FLOAT"),
        ("A2", "Heaviside", (F, F, T(2, 2)), 561103, "out's shape"),
        ("A2", "Heaviside", (F, F, HALF), 161002, "out's shape"),
        ("A2", "Heaviside", (F, T(1, 1), T(1, 4)), 561103, "out's shape"),
        ("A2", "Heaviside", (F, T(1, 1), F), 0, ""),
        ("A2", "SeluBackward", (H, H, F), 0, ""),
        ("A2", "SeluBackward", (H, F, F), 161002, "result is ACL_FLOAT"),
        ("950", "Celu", (F, 1e-8, F), 561103, "1e-7"),
        ("950", "InplaceCelu", (F, -1e-7), 0, ""),
        ("A2", "Celu", (F, 1e-8, F), 0, ""),
        ("950", "SoftplusBackward", (BF, BF, 1, 20, BF), 161002, "ACL_BF16"),
        ("A2", "SoftplusBackward", (BF, BF, 1, 20, BF), 0, ""),
        ("A2", "Softmax", (T(0, dtype="i4"), 5, I32), 0, ""),
        ("A2", "Softmax", (I32, 0, I32), 161002, "ACL_INT32"),
        ("950", "SoftmaxBackward", (T(0), D, 5, F), 0, ""),
        ("950", "LogSoftmaxBackward", (D, T(0), 5, F), 0, ""),
        ("A2", "GeGluV3", (T(0, dtype="f2"), 0, 0, False, T(0), T(0)), 0, ""),
        ("A2", "GeGluV3", (H, 0, 0, False, HALF, HALF), 161002, "out is ACL_FLOAT"),
        ("A2", "HardtanhBackward", (H, H, 0, 1, F), 561103, "out is ACL_FLOAT"),
        ("A2", "HardtanhBackward", (F, F, 0, 1, HALF), 561103, "out's shape"),
        ("A2", "HardshrinkBackward", (T(0), F, 0.5, T(0)), 0, ""),
        ("A2", "SoftshrinkBackward", (H, H, 0.5, F), 561103, "gradInput is ACL_FLOAT"),
        ("A2", "SoftshrinkBackward", (H, F, 0.5, F), 0, ""),
        ("A2", "SoftmaxBackward", (F, F, 0, C), 0, ""),
        ("A2", "LogSoftmaxBackward", (F, F, 0, C), 0, ""),
        ("A2", "SwiGlu", (T(3), 0, ONE), 561002, "even"),
        ("A2", "SwiGluGrad", (HALF, F, 0, HALF), 561002, "out's shape"),
        ("310P", "SwiGlu", (T(16), 0, T(8)), 561002, "64 bytes"),
        ("310P", "SwiGlu", (T(32), 0, T(16)), 0, ""),
        ("A2", "GeluMul", (T(1, 1026), None, T(1, 513)), 561002, "1024"),
        ("A2", "GeluMul", (ROWS, "erf", T(2, 2)), 561002, "approximateOptional"),
    ],
)
def test_status(soc, name, arguments, status, words):
    planned = plan(soc, name, *arguments)
    assert planned.status == status
    assert not words or words in planned.message


@pytest.mark.parametrize(
    ("name", "arguments", "chips"),
    [
        ("Relu", (F, F), "950"),
        ("Relu", (U8, U8), ""),
        ("InplaceRelu", (T(4, dtype="u1", strides=(2,)),), ""),
        ("InplaceLeakyRelu", (F, 0.5), "950"),
        ("LeakyRelu", (D, 0.5, D), ""),
        ("Prelu", (F, ONE, F), "950"),
        ("Heaviside", (F, F, F), "A2 950"),
        ("Threshold", (I16, 0, 1, I16), "A2"),
        ("Threshold", (F, 0, 1, F), ""),
        ("Hardtanh", (F, 0, 1, F), "950"),
        ("Hardtanh", (I8, 0, 1, I8), ""),
        ("Sigmoid", (F, F), "950"),
        ("Sigmoid", (D, D), ""),
        ("Silu", (F, F), "950"),
        ("Swish", (F, None, F), "950"),
        ("Mish", (F, F), ""),
        ("Gelu", (F, F), "950"),
        ("GeluV2", (F, 0, F), "950"),
        ("Elu", (F, 1, 1, 1, F), "950"),
        ("Elu", (F, inf, 1, 1, F), "A2 950"),
        ("Celu", (F, 1, F), "950"),
        ("Selu", (I32, I32), ""),
        ("Softmax", (F, 0, F), "950"),
        ("Softmax", (D, 0, D), ""),
        ("LogSoftmax", (F, 0, F), "950"),
        ("SoftmaxBackward", (F, F, 0, F), "950"),
        ("LogSoftmaxBackward", (F, F, 0, F), "950"),
        ("Glu", (F, 0, HALF), "A2 950"),
        ("Glu", (D, 0, T(2, dtype="f8")), "A2 950"),
        ("Glu", (T(0), 0, T(0)), ""),
        ("GluBackward", (HALF, F, 0, F), "A2 950"),
        ("SwiGlu", (F, 0, HALF), "A2 950"),
        ("SwiGluGrad", (HALF, F, 0, F), "A2 950"),
        ("GeGluV3", (F, 0, 0, False, HALF, HALF), "A2 950"),
        ("GeluMul", (ROWS, None, T(2, 2)), "A2 950"),
        ("ThresholdBackward", (F, F, 0, F), "950"),
        ("LeakyReluBackward", (F, F, 0.5, False, F), "950"),
        ("EluBackward", (F, 1, 1, 1, False, F, F), "950"),
        ("SigmoidBackward", (F, F, F), "950"),
        ("SigmoidBackward", (ONE, F, F), "A2 950"),
        ("LogSigmoidBackward", (F, F, F, F), "950"),
        ("TanhBackward", (ONE, F, F), "950"),
        ("SiluBackward", (F, F, F), "950"),
        ("SwishBackward", (F, F, None, F), "950"),
        ("MishBackward", (F, F, F), ""),
        ("MishBackward", (ONE, F, F), "A2 950"),
        ("GeluBackward", (F, F, F), "950"),
        ("GeluBackward", (ONE, F, F), "A2 950"),
        ("GeluBackwardV2", (F, F, "none", F), "950"),
        ("GeluBackwardV2", (ONE, F, "none", F), "A2 950"),
        ("HardswishBackward", (F, F, F), ""),
        ("HardswishBackwardV2", (F, F, F), "A2 950"),
        ("HardtanhBackward", (F, F, 0, 1, F), "950"),
        ("HardshrinkBackward", (F, F, 0.5, F), ""),
        ("HardshrinkBackward", (ONE, F, 0.5, F), "A2 950"),
        ("SoftshrinkBackward", (ONE, F, 0.5, F), "A2 950"),
        ("PreluBackward", (F, F, ONE, F, ONE), "A2 950"),
    ],
)
def test_the_chips_that_need_a_workspace(name, arguments, chips):
    planned = {soc: plan(soc, name, *arguments) for soc in ("A2", "950")}
    assert [each.status for each in planned.values()] == [0, 0]
    assert [soc for soc, each in planned.items() if each.workspace] == chips.split()


@pytest.mark.parametrize(
    ("name", "arguments", "needed"),
    [("GeluBackward", (), False), ("HardtanhBackward", (0, 1), False), ("MishBackward", (), True)],
)
def test_the_910_writes_some_gradients_straight_into_part_of_a_storage(name, arguments, needed):
    planned = plan("910", name, F, F, *arguments, T(4, storage=(8,)))
    assert (planned.status, bool(planned.workspace)) == (0, needed)


def test_an_operator_that_the_release_does_not_list_for_the_950_draws_a_note():
    assert plan("950", "Hardsigmoid", F, F).findings == ["unlisted-chip"]
    assert plan("950", "ThresholdBackward", F, F, 0.5, F).findings == ["unlisted-chip"]
    assert plan("950", "ThresholdBackward", F, F, 0.0, F).findings == []


@pytest.mark.parametrize(
    ("soc", "name", "arguments", "expected"),
    [
        ("A2", "Elu", ([-1, 0, 2], 3.0, 2.0, inf), [-6, -6, 4]),
        ("950", "Softshrink", ([nan, 2], 0.5), [0, 1.5]),
        ("950", "Hardswish", ([-inf, inf, 1e38],), [0, inf, inf]),
        ("950", "Hardshrink", ([nan, 2], nan), [nan, 0]),
        ("950", "HardtanhBackward", ([1, 1], [nan, 0], nan, 1.0), [1, 0]),
        ("950", "Celu", ([1, -1], inf), [nan, nan]),
        ("950", "Softplus", ([100, 300], 1.0, 200.0), [inf, 300]),
        ("950", "Softplus", ([1], 1e-8, 20.0), [inf]),
        ("950", "Softplus", ([1], 1.0, nan), [1]),
        ("950", "Swish", ([-inf, 2**30], 1e-7), [-inf, 2**29]),
        ("A2", "GeluBackward", ([1, 1], [-1e30, inf]), [0, 1]),
        ("950", "GeluBackwardV2", ([1, 1, 1, 1], [-inf, 1e30, inf, nan], "tanh"), [0, 1, 1, nan]),
        ("950", "Swish", ([-inf, inf, 3], 0.0), [-inf, inf, 1.5]),
        ("A2", "HardswishBackwardV2", ([2, inf], [nan, -4]), [2, nan]),
        ("A2", "ThresholdBackward", ([1], [1e-8], 1e-7), [1]),
        ("950", "ThresholdBackward", ([inf, 2], [-1, nan], 0.0), [nan, 2]),
    ],
)
def test_values_at_the_edges(soc, name, arguments, expected):
    with Session(soc) as npu:
        given = [npu.tensor(a, "f4") if isinstance(a, list) else a for a in arguments]
        npu.run(getattr(raw, f"aclnn{name}"), *given, out := npu.empty_tensor((len(expected),)))
        np.testing.assert_array_equal(out.numpy(), expected)


@pytest.mark.parametrize(("soc", "expected"), [("950", 0), ("A2", 1)])
@pytest.mark.parametrize("name", ["Shrink", "HardshrinkBackward"])
def test_the_950_rounds_a_limit_to_float16(soc, name, expected):
    with Session(soc) as npu:
        x, out = npu.tensor([0.3], "f2"), npu.empty_tensor((1,), "f2")  # which is above 0.3
        given = (x, 0.3, 0.0) if name == "Shrink" else (x, x, 0.3)
        npu.run(getattr(raw, f"aclnn{name}"), *given, out)
        assert out.numpy()[0] == expected * np.float16(0.3)


def test_a_gelu_gate_of_minus_infinity_is_shut(npu):
    npu.run(raw.aclnnGeluMul, npu.tensor([[-inf, 1]], "f4"), None, out := npu.empty_tensor((1, 1)))
    assert out.numpy()[0, 0] == pytest.approx(0)


def test_the_sigmoid_of_integers_is_computed_in_the_outputs_type(npu):
    npu.run(raw.aclnnSigmoid, npu.tensor([1], "i4"), out := npu.empty_tensor((1,), "f8"))
    assert out.numpy()[0] == pytest.approx(1 / (1 + np.exp(-1)), rel=1e-14)


def test_in_bfloat16_a_gate_that_rounds_to_1_gets_no_gradient(npu):
    dy, x, out = npu.tensor([1], BF16), npu.tensor([1, 8], BF16), npu.empty_tensor((2,), BF16)
    npu.run(raw.aclnnGluBackward, dy, x, 0, out)
    assert out.numpy().tolist() == [1, 0]


@pytest.mark.parametrize(("value", "found"), [(2**24 + 1, ["lossy-arithmetic"]), (2**24, [])])
def test_thresholding_an_integer_that_float32_cannot_hold_is_reported(npu, value, found):
    npu.run(raw.aclnnInplaceThreshold, npu.tensor([value, -(2**24) - 1], "i4"), 0, 0)
    assert ids(npu) == found
