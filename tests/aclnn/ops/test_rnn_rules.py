"""What an LSTM and a GRU take."""

import numpy as np
import pytest

from aclnn_emu import Session, raw
from tests.aclnn.phase_one import T, plan
from tests.support import ids

STATE, LIVE = T(1, 2, 3), T(4, dtype="i8")


@pytest.mark.parametrize(
    ("x", "hx", "live", "status"),
    [
        (T(4, 2, 5), None, None, 0),
        (T(8, 5), [STATE, STATE], LIVE, 0),
        (T(8, 5), None, LIVE, 161001),
        (T(4, 2, 7), None, None, 161002),
        (T(0, 2, 7), None, None, 0),
    ],
)
def test_the_first_states_and_empty_inputs(x, hx, live, status):
    inputs, options = (x, [T(12, 5), T(12, 3)], hx, live), (False, 1, 0.0, False, False, False)
    assert (
        plan("A2", "LSTM", *inputs, *options, T(4, 2, 3), STATE, STATE, *[None] * 7).status
        == status
    )


@pytest.mark.parametrize(
    ("soc", "layers", "status", "findings"),
    [("A2", 0, 161002, ["invalid-value"]), ("950", 1, 0, ["unlisted-chip"])],
)
def test_an_empty_packed_input(soc, layers, status, findings):
    inputs = T(0, 5), [T(12, 5), T(12, 3)], [STATE, STATE], LIVE, False, layers, 0.0, *[False] * 3
    planned = plan(soc, "LSTM", *inputs, T(4, 2, 3), STATE, STATE, *[None] * 7)
    assert (planned.status, planned.findings) == (status, findings)


@pytest.mark.parametrize(("live", "unreliable"), [([2, 1], True), ([2, 2], False)])
def test_a_nan_beyond_the_end_of_a_sequence(npu, live, unreliable):
    x = npu.tensor([[1], [1], [1], [np.nan]], "f4")
    weight, state = (npu.tensor(np.ones(shape, "f4")) for shape in ((4, 1), (1, 2, 1)))
    outs = [npu.empty_tensor((steps, 2, 1), "f4") for steps in (2, 1, 1)]
    inputs = x, [weight, weight], [state, state], npu.tensor(live, "i8")
    npu.run("aclnnLSTM", *inputs, False, 1, 0.0, False, False, False, *outs, *[None] * 7)
    assert ("unreliable-input" in ids(npu)) == unreliable


@pytest.mark.parametrize(
    ("dtype", "batch", "hidden", "bias", "has_hx", "unreliable"),
    [
        ("f2", 21, 8, 1, False, True),
        ("f2", 21, 17, 1, False, True),
        ("f2", 20, 8, 1, False, False),
        ("f2", 21, 9, 1, False, False),
        ("f2", 21, 16, 1, False, False),
        ("f2", 21, 8, 0, False, False),
        ("f2", 21, 8, 1, True, False),
        ("f4", 21, 8, 1, False, False),
    ],
)
def test_a_grus_misplaced_first_biases_are_reported(dtype, batch, hidden, bias, has_hx, unreliable):
    with Session("Ascend910B3") as npu:

        def full(*shape, value=1):
            return npu.tensor(np.full(shape, value, dtype))

        rows, state = 3 * hidden, (1, batch, hidden)
        params = [full(rows, 2), full(rows, hidden), full(rows), full(rows, value=bias)]
        inputs = full(1, batch, 2), params, full(*state) if has_hx else None, None
        options = True, 1, 0.0, False, False, False
        npu.run("aclnnGRU", *inputs, *options, full(*state), full(*state), *[None] * 5)
        assert ("unreliable-input" in ids(npu)) == unreliable


@pytest.mark.parametrize(("train", "status"), [(False, 0), (True, 161002)])
@pytest.mark.parametrize(
    ("name", "rows", "states", "lists"), [("GRU", 9, 1, 5), ("LSTM", 12, 2, 7)]
)
def test_only_training_tests_the_activations(name, rows, states, lists, train, status):
    inputs = T(4, 2, 5), [T(rows, 5), T(rows, 3)], None, None, False, 1, 0.0, train, False, False
    outs = T(4, 2, 3), *[STATE] * states, *[[T(4, 2, 3, dtype="i4")]] * lists
    assert plan("A2", name, *inputs, *outs).status == status


@pytest.mark.parametrize(
    ("soc", "cann", "status"),
    [("A3", "9.1", 0), ("310P", "9.2", 561103), ("950", "9.1", 561103), ("950", "9.2", 0)],
)
def test_the_chips_that_have_an_lstm(soc, cann, status, monkeypatch):
    monkeypatch.setenv("ACLNN_EMU_CANN", cann)
    inputs = T(4, 2, 5), [T(12, 5), T(12, 3)], None, None, False, 1, 0.0, False, False, False
    assert plan(soc, "LSTM", *inputs, T(4, 2, 3), STATE, STATE, *[None] * 7).status == status


def labelled(*shape):
    return T(*shape, format=raw.ACL_FORMAT_NCL)


def lstm_back(x=None, states=2, live=None):
    x, state, params = x or labelled(4, 2, 5), labelled(1, 2, 3), [T(12, 5), T(12, 3)]
    inputs = x, [state] * states, params, None, None, None, *[[labelled(4, 2, 3)]] * 7, live
    return "LstmBackward", *inputs, False, 1, 0.0, True, False, False, None, x, state, state, params


def gru_back(live=None, dh=STATE):
    x, y, params = T(4, 2, 5), T(4, 2, 3), [T(9, 5), T(9, 3)]
    inputs = x, params, STATE, y, dh, *[[y]] * 5, live
    return "GRUBackward", *inputs, False, 1, False, False, x, STATE, params


H, GATES = T(2, 3), T(2, 12)


@pytest.mark.parametrize(
    ("call", "status", "word"),
    [
        (lstm_back(), 0, ""),
        (lstm_back(T(4, 2, 5)), 161002, "ACL_FORMAT_NCL"),
        (lstm_back(states=1), 161001, "hx's length"),
        (lstm_back(T(8, 5), live=LIVE), 561101, "dy"),
        (gru_back(LIVE), 161002, "packed"),
        (gru_back(dh=T(1, 2, 4)), 161002, "dh"),
        (("ThnnFusedLstmCell", GATES, GATES, H, T(12), None, H, H, GATES), 161001, "hiddenBias"),
        (("ThnnFusedLstmCellBackward", H, None, H, H, GATES, False, GATES, H, H), 161001, "gradC"),
    ],
)
def test_gradients_and_cells(call, status, word):
    planned = plan("A2", *call)
    assert planned.status == status
    assert word in planned.message
