"""The vendor's rules for losses and their gradients: statuses, workspaces and saved state."""

import numpy as np
import pytest

from aclnn_emu import Session, raw
from tests.aclnn.phase_one import T, plan
from tests.support import BF16, ids

NONE, MEAN, SUM = range(3)
H, BF, F, LONGS = (T(4, dtype=dtype) for dtype in ("f2", BF16, "f4", "i8"))
S, ONE, TWO, ROWS, SQUARE = T(), T(1), T(2), T(2, 4), T(1, 1)
HS, H_ROWS = T(dtype="f2"), T(2, 4, dtype="f2")
LABELS, INT_LABELS, LISTS = T(2, dtype="i8"), T(2, dtype="i4"), T(2, 4, dtype="i4")
IMAGE, PLAIN, PIXELS = (
    T(1, 2, 1, 1, format=raw.ACL_FORMAT_NCHW),
    T(1, 2, 1, 1),
    T(1, 1, 1, dtype="i4"),
)
NC = T(2, 4, format=raw.ACL_FORMAT_NC)
DEEP = T(0, *[1] * 8)
MISLABELLED = T(4, format=raw.ACL_FORMAT_NCHW)
SMOOTHING = -100, 0.0, 0.0


@pytest.mark.parametrize(
    ("soc", "name", "arguments", "status", "words"),
    [
        ("A2", "MseLoss", (S, S, NONE, ONE), 161002, "out's shape"),
        ("A2", "SmoothL1Loss", (F, F, MEAN, 1.0, TWO), 561103, "result's shape"),
        ("A2", "SmoothL1Loss", (F, F, MEAN, 1.0, ONE), 0, ""),
        ("A2", "SmoothL1Loss", (F, TWO, MEAN, 1.0, TWO), 161002, "broadcast"),
        ("A2", "SmoothL1Loss", (F, F, NONE, 1.0, MISLABELLED), 561103, "result's format"),
        (
            "A2",
            "SmoothL1Loss",
            (F, F, SUM, 1.0, T(1, 1, 1, 1, format=IMAGE.format)),
            561103,
            "for 4",
        ),
        ("A2", "KlDiv", (T(0), T(0), SUM, False, TWO), 561103, "out's shape"),
        ("A2", "KlDiv", (F, F, SUM, False, TWO), 161002, "out's shape"),
        ("A2", "BinaryCrossEntropy", (H, H, None, NONE, TWO), 161002, "out's shape"),
        ("A2", "BinaryCrossEntropyBackward", (S, F, F, None, SUM, MISLABELLED), 561103, "format"),
        (
            "A2",
            "BinaryCrossEntropyWithLogitsBackward",
            (S, MISLABELLED, MISLABELLED, None, None, SUM, MISLABELLED),
            561103,
            "out's format",
        ),
        (
            "950",
            "CrossEntropyLoss",
            (T(0, 0), T(0, dtype="i8"), None, "sum", *SMOOTHING, False, ONE, T(0, 0), ONE, ONE),
            0,
            "",
        ),
        ("A2", "KlDivBackward", (S, IMAGE, IMAGE, SUM, False, PLAIN), 561103, "format"),
        ("950", "SoftMarginLossBackward", (BF, BF, BF, NONE, BF), 161002, "ACL_BF16"),
        ("A2", "SoftMarginLossBackward", (BF, BF, BF, NONE, BF), 0, ""),
        ("A2", "BinaryCrossEntropyBackward", (S, DEEP, DEEP, None, SUM, DEEP), 161002, "0 to 8"),
        ("A2", "SoftmaxCrossEntropyWithLogits", (ROWS, ROWS, DEEP, ROWS), 161002, "0 to 8"),
        ("310B", "KlDivBackward", (S, F, F, SUM, False, F), 161002, "lacks"),
        ("950", "KlDivTargetBackward", (S, IMAGE, IMAGE, SUM, False, PLAIN), 561103, "format"),
        ("A2", "KlDivTargetBackward", (S, IMAGE, IMAGE, SUM, False, PLAIN), 0, ""),
        ("A2", "BinaryCrossEntropy", (H, H, None, NONE, F), 561103, "out is ACL_FLOAT"),
        ("A2", "BinaryCrossEntropy", (F, H, None, NONE, F), 561103, "target is ACL_FLOAT16"),
        ("A2", "BinaryCrossEntropy", (F, F, ONE, NONE, F), 561103, "weight's shape"),
        ("A2", "BinaryCrossEntropy", (ONE, ONE, ONE, NONE, S), 0, ""),
        ("A2", "BinaryCrossEntropyWithLogits", (F, F, ROWS, None, SUM, S), 161002, "broadcast"),
        ("A2", "BinaryCrossEntropyWithLogits", (F, F, None, None, SUM, TWO), 561103, "out's"),
        ("A2", "NLLLoss", (ROWS, LABELS, F, SUM, -100, SQUARE, S), 161002, "out's shape"),
        ("A2", "NLLLoss2d", (IMAGE, PIXELS, TWO, SUM, -100, SQUARE, S), 0, ""),
        ("A2", "NLLLoss2d", (T(1, 0, 1, 1), PIXELS, T(0), SUM, -100, S, S), 0, ""),
        ("A2", "NLLLossBackward", (SQUARE, ROWS, LABELS, F, SUM, -100, S, ROWS), 161002, "gradOut"),
        ("A2", "NLLLossBackward", (S, NC, LABELS, F, SUM, -100, S, ROWS), 561103, "format"),
        ("950", "NLLLoss2dBackward", (S, IMAGE, PIXELS, TWO, SUM, -1, S, PLAIN), 561103, "format"),
        (
            "A2",
            "CrossEntropyLoss",
            (ROWS, LABELS, None, "sum", *SMOOTHING, False, ONE, ROWS, HS, TWO),
            161002,
            "zlossOut",
        ),
        (
            "A2",
            "CrossEntropyLossGrad",
            (SQUARE, ROWS, LABELS, None, None, None, "sum", *SMOOTHING, ROWS),
            561002,
            "gradLoss",
        ),
        ("A2", "SoftmaxCrossEntropyWithLogits", (ROWS, H_ROWS, TWO, ROWS), 561103, "labels"),
        ("A2", "SoftmaxCrossEntropyWithLogits", (ROWS, ROWS, T(2, 1), ROWS), 561103, "loss's"),
        ("A2", "SoftmaxCrossEntropyWithLogits", (T(1, 4), ROWS, TWO, ROWS), 561103, "features"),
        ("A2", "MultilabelMarginLoss", (ROWS, LISTS, SUM, SQUARE, ROWS), 161002, "out's shape"),
        ("A2", "MultilabelMarginLoss", (NC, LISTS, SUM, S, ROWS), 561103, "format"),
        ("A2", "MultilabelMarginLoss", (T(0, 4), T(0, 4, dtype="i4"), SUM, S, F), 161002, "isTar"),
    ],
)
def test_status(soc, name, arguments, status, words):
    planned = plan(soc, name, *arguments)
    assert planned.status == status
    assert not words or words in planned.message


@pytest.mark.parametrize(
    ("name", "arguments", "chips"),
    [
        ("MseLoss", (F, F, NONE, F), "950"),
        ("MseLoss", (F, ONE, NONE, F), "A2 950"),
        ("MseLoss", (H, H, NONE, F), "A2 950"),
        ("MseLossOut", (F, F, NONE, F), "950"),
        ("MseLossOut", (ROWS, ROWS, SUM, F), "A2 950"),
        ("MseLossBackward", (S, F, F, MEAN, F), "950"),
        ("L1Loss", (F, F, NONE, F), "950"),
        ("L1Loss", (LONGS, LONGS, NONE, LONGS), "A2 950"),
        ("L1LossBackward", (F, F, F, NONE, F), "950"),
        ("L1LossBackward", (S, F, F, MEAN, F), "A2 950"),
        ("SmoothL1Loss", (PLAIN, PLAIN, NONE, 1.0, PLAIN), "950"),
        ("SmoothL1Loss", (IMAGE, IMAGE, NONE, 1.0, IMAGE), "A2 950"),
        ("SmoothL1LossBackward", (S, F, F, MEAN, 1.0, F), "950"),
        ("SoftMarginLoss", (F, F, NONE, F), "950"),
        ("SoftMarginLoss", (T(0), T(0), SUM, S), "950"),
        ("SoftMarginLoss", (T(0), T(0), 3, S), ""),
        ("SoftMarginLossBackward", (F, F, F, NONE, F), ""),
        ("SoftMarginLossBackward", (S, F, F, SUM, F), "A2 950"),
        ("KlDiv", (F, F, NONE, False, F), "A2 950"),
        ("KlDivBackward", (S, F, F, SUM, False, F), "950"),
        ("KlDivBackward", (BF, BF, BF, NONE, False, BF), "A2 950"),
        ("KlDivBackward", (S, F, ROWS, SUM, False, F), "A2 950"),
        ("KlDivTargetBackward", (S, F, F, SUM, False, F), "A2 950"),
        ("BinaryCrossEntropy", (F, F, None, NONE, F), "950"),
        ("BinaryCrossEntropyBackward", (S, F, F, F, SUM, F), "950"),
        ("BinaryCrossEntropyBackward", (S, F, F, None, SUM, F), "A2 950"),
        ("BinaryCrossEntropyWithLogits", (F, F, None, F, NONE, F), "950"),
        ("BinaryCrossEntropyWithLogits", (H, H, None, H, NONE, H), "A2 950"),
        ("BinaryCrossEntropyWithLogits", (F, F, F, None, NONE, F), "A2 950"),
        ("BinaryCrossEntropyWithLogitsBackward", (S, F, F, F, F, SUM, F), "950"),
        ("BinaryCrossEntropyWithLogitsBackward", (S, F, F, None, F, SUM, F), "A2 950"),
        ("NLLLoss", (ROWS, LABELS, F, MEAN, -100, S, S), "950"),
        ("NLLLoss", (ROWS, LABELS, F, NONE, -100, TWO, S), "A2 950"),
        ("NLLLoss", (H_ROWS, LABELS, H, MEAN, -100, HS, HS), "A2 950"),
        ("NLLLoss2d", (IMAGE, PIXELS, TWO, MEAN, -100, S, S), "A2 950"),
        ("NLLLoss2d", (T(0, 2, 1, 1), T(0, 1, 1, dtype="i4"), TWO, MEAN, -100, S, S), ""),
        ("NLLLossBackward", (S, ROWS, INT_LABELS, F, MEAN, -100, S, ROWS), "950"),
        ("NLLLossBackward", (S, ROWS, LABELS, F, MEAN, -100, S, ROWS), "A2 950"),
        ("NLLLoss2dBackward", (S, IMAGE, PIXELS, TWO, SUM, -100, S, IMAGE), "A2 950"),
        ("SoftmaxCrossEntropyWithLogits", (ROWS, ROWS, TWO, ROWS), "950"),
        ("MultilabelMarginLoss", (ROWS, LISTS, NONE, TWO, ROWS), "A2 950"),
    ],
)
def test_the_chips_that_need_a_workspace(name, arguments, chips):
    planned = {soc: plan(soc, name, *arguments) for soc in ("A2", "950")}
    assert [each.status for each in planned.values()] == [0, 0]
    assert [soc for soc, each in planned.items() if each.workspace] == chips.split()


@pytest.mark.parametrize(("soc", "states"), [("A2", 8), ("950", 3)])
@pytest.mark.parametrize(("dtype", "needed"), [("f4", True), ("f8", False)])
def test_ctc_needs_a_workspace_unless_the_ai_cpu_computes_it(soc, states, dtype, needed):
    scores, cost, alpha = (T(*shape, dtype=dtype) for shape in [(2, 1, 3), (1,), (1, 2, states)])
    given = scores, T(1, dtype="i4"), [2], [1]
    forward = plan(soc, "CtcLoss", *given, 0, False, cost, alpha)
    backward = plan(soc, "CtcLossBackward", cost, *given, cost, alpha, 0, False, scores)
    assert [(p.status, bool(p.workspace)) for p in (forward, backward)] == [(0, needed)] * 2


def ctc(npu, labels, zeroes, added=0):
    """The cost of labels in two steps of even odds, and the gradient from it plus `added`."""
    scores = npu.tensor(np.log(np.full((2, 1, 2), 0.5)), "f4")
    given = scores, npu.tensor(labels, "i4"), [2], [len(labels)]
    cost, gradient = npu.empty_tensor((1,)), npu.empty_tensor((2, 1, 2))
    alpha = npu.empty_tensor((1, 2, 2 * len(labels) + 1 if "950" in raw.aclrtGetSocName() else 8))
    npu.run(raw.aclnnCtcLoss, *given, 0, zeroes, cost, alpha)
    saved = npu.tensor(cost.numpy() + added, "f4"), alpha
    npu.run(raw.aclnnCtcLossBackward, npu.tensor([1], "f4"), *given, *saved, 0, zeroes, gradient)
    return cost.numpy()[0], gradient.numpy()[0, 0].tolist()


@pytest.mark.parametrize("factor", [1, 2])
def test_the_ctc_gradient_comes_from_the_saved_cost(npu, factor):
    _, gradient = ctc(npu, [1], False, np.log(factor))
    assert gradient == pytest.approx([0.5 - factor / 3, 0.5 - 2 * factor / 3], abs=1e-6)


@pytest.mark.parametrize(
    ("soc", "cost", "gradient", "found"),
    [("A2", 0, [0.5, 0.5], ["unreliable-input"]), ("950", np.inf, [0, 0], [])],
)
def test_zero_infinity_zeroes_either_the_cost_or_the_gradient(soc, cost, gradient, found):
    with Session(soc) as npu:
        assert ctc(npu, [1, 1], True) == (cost, pytest.approx(gradient))
        assert ids(npu) == found


@pytest.mark.parametrize(
    ("name", "arguments", "expected"),
    [
        ("SmoothL1LossBackward", ([1], [3], [0, 0], MEAN, 1.0), [1, 1]),
        ("KlDivTargetBackward", ([1], [0, 0], [0, 1], SUM, False), [np.nan, 1]),
    ],
)
def test_values_at_the_edges(npu, name, arguments, expected):
    given = [npu.tensor(a, "f4") if isinstance(a, list) else a for a in arguments]
    npu.run(getattr(raw, f"aclnn{name}"), *given, out := npu.empty_tensor((2,)))
    np.testing.assert_array_equal(out.numpy(), expected)


@pytest.mark.parametrize(("soc", "slope"), [("A2", 0.5), ("950", 1)])
def test_the_950_divides_the_targets_gradient_by_the_size_of_self(soc, slope):
    with Session(soc) as npu:
        given = [npu.tensor(values, "f4") for values in ([1], [0], [1, 1])]
        npu.run(raw.aclnnKlDivTargetBackward, *given, MEAN, False, out := npu.empty_tensor((2,)))
        assert out.numpy().tolist() == [slope, slope]


@pytest.mark.parametrize(("rows", "expected"), [(1, 0), (0, np.nan)])
def test_the_batch_mean_of_no_divergences_goes_by_the_rows_of_self(npu, rows, expected):
    x, y = npu.tensor(np.ones((rows, 2)), "f4"), npu.empty_tensor((0, 2))
    npu.run(raw.aclnnKlDiv, x, y, 3, False, out := npu.empty_tensor(()))
    np.testing.assert_array_equal(out.numpy(), expected)


@pytest.mark.parametrize(("soc", "found"), [("A2", ["unreliable-input"]), ("950", [])])
def test_smooth_l1_losses_of_images_need_a_result_that_is_an_image(soc, found):
    assert plan(soc, "SmoothL1Loss", IMAGE, IMAGE, NONE, 1.0, PLAIN).findings == found
    assert plan(soc, "SmoothL1Loss", IMAGE, IMAGE, NONE, 1.0, IMAGE).findings == []


@pytest.mark.parametrize(("soc", "loss"), [("A2", np.nan), ("950", 0)])
def test_the_mean_for_a_lone_row_that_is_ignored(soc, loss):
    with Session(soc) as npu:
        given = npu.tensor([-1, -2], "f4"), npu.tensor(1, "i8"), npu.tensor([1, 1], "f4")
        npu.run(
            raw.aclnnNLLLoss, *given, MEAN, 1, out := npu.empty_tensor(()), npu.empty_tensor(())
        )
        np.testing.assert_array_equal(out.numpy(), loss)


def entropy_gradient(npu, labels, ignored, smoothing):
    log_probs = npu.tensor(np.log(np.full((2, 2), 0.5)), "f4")
    given = npu.tensor([1], "f4"), log_probs, npu.tensor(labels, "i8"), None, None, None, "mean"
    out = npu.empty_tensor((2, 2))
    npu.run(raw.aclnnCrossEntropyLossGrad, *given, ignored, smoothing, 0.0, out)
    return out.numpy()


@pytest.mark.parametrize(
    ("soc", "labels", "ignored", "smoothing", "reliable"),
    [
        ("A2", [0, 1], -100, 0.1, False),
        ("950", [0, 1], -100, 0.1, True),
        ("A2", [0, -100], -100, 0.0, True),
        ("950", [0, -100], -100, 0.0, False),
        ("950", [0, 1], 1, 0.0, True),
    ],
)
def test_cross_entropy_gradients_that_hardware_gets_wrong(
    soc, labels, ignored, smoothing, reliable
):
    with Session(soc) as npu:
        entropy_gradient(npu, labels, ignored, smoothing)
        assert ids(npu) == ([] if reliable else ["unreliable-input"])


def test_the_mean_cross_entropy_of_ignored_rows_has_a_gradient_of_nan(npu):
    assert np.isnan(entropy_gradient(npu, [1, 1], 1, 0.0)).all()


def test_a_symbol_that_cannot_occur_has_a_ctc_gradient_of_nan(npu):
    scores = npu.tensor([[[np.log(0.5), np.log(0.5), -np.inf]]], "f4")
    given = scores, npu.tensor([1], "i4"), [1], [1]
    saved, out = (npu.empty_tensor((1,)), npu.empty_tensor((1, 1, 8))), npu.empty_tensor((1, 1, 3))
    npu.run(raw.aclnnCtcLoss, *given, 0, False, *saved)
    npu.run(raw.aclnnCtcLossBackward, npu.tensor([1], "f4"), *given, *saved, 0, False, out)
    np.testing.assert_allclose(out.numpy()[0, 0], [0.5, -0.5, np.nan], atol=1e-6)


def test_on_the_950_a_label_out_of_range_is_reported_and_does_not_fault():
    with Session("950") as npu:
        given = npu.tensor([[-1, -2]], "f4"), npu.tensor([2], "i8"), npu.tensor([1, 1], "f4")
        npu.run(raw.aclnnNLLLoss, *given, SUM, -100, npu.empty_tensor(()), npu.empty_tensor(()))
        assert ids(npu) == ["index-out-of-range"]


@pytest.mark.parametrize(("symbols", "status"), [(8180, 0), (8181, 161002)])
def test_ctc_of_one_sequence_in_halves_counts_its_symbols_as_sequences(symbols, status):
    given = T(2, symbols, dtype="f2"), T(1, dtype="i4"), [2], [1], 0, False
    assert plan("A2", "CtcLoss", *given, HS, T(1, 2, 8, dtype="f2")).status == status


def test_an_empty_batch_needs_no_workspace_for_its_cross_entropy_gradient():
    given = S, T(0, 4), T(0, dtype="i8"), None, None, None, "sum", *SMOOTHING, T(0, 4)
    assert plan("A2", "CrossEntropyLossGrad", *given)[:2] == (0, 0)


@pytest.mark.parametrize("soc", ["A2", "950"])
def test_a_logit_of_minus_infinity_costs_nan(soc):
    with Session(soc) as npu:
        x, y = npu.tensor([-np.inf, -np.inf, np.inf], "f4"), npu.tensor([1, 0.5, 0], "f4")
        out = npu.empty_tensor((3,))
        npu.run(raw.aclnnBinaryCrossEntropyWithLogits, x, y, None, None, NONE, out)
        np.testing.assert_array_equal(out.numpy(), [np.nan, np.nan, np.inf])


@pytest.mark.parametrize(
    ("soc", "dy", "first", "beta", "slope"),
    [
        ("950", [1, 1], 0, 0.0, np.nan),
        ("950", [1], 0, 1e-7, np.nan),
        ("950", [1], 0, 0.0, 0),
        ("950", [1, 1], 0, 1e-6, 0),
        ("950", [1, 1], -1, 0.0, -1),
        ("A2", [1, 1], 0, 0.0, 0),
    ],
)
def test_the_950_has_no_slope_within_a_tiny_beta(soc, dy, first, beta, slope):
    with Session(soc) as npu:
        given = [npu.tensor(values, "f4") for values in (dy, [first, 2], [0, 0])]
        npu.run(raw.aclnnSmoothL1LossBackward, *given, SUM, beta, out := npu.empty_tensor((2,)))
        np.testing.assert_array_equal(out.numpy(), [slope, 1])
        assert ids(npu) == (["unreliable-input"] if np.isnan(slope) else [])
