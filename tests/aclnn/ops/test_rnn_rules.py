"""What an LSTM takes."""

import numpy as np
import pytest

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


@pytest.mark.parametrize(("live", "unreliable"), [([2, 1], True), ([2, 2], False)])
def test_a_nan_beyond_the_end_of_a_sequence(npu, live, unreliable):
    x = npu.tensor([[1], [1], [1], [np.nan]], "f4")
    weight, state = (npu.tensor(np.ones(shape, "f4")) for shape in ((4, 1), (1, 2, 1)))
    outs = [npu.empty_tensor((steps, 2, 1), "f4") for steps in (2, 1, 1)]
    inputs = x, [weight, weight], [state, state], npu.tensor(live, "i8")
    npu.run("aclnnLSTM", *inputs, False, 1, 0.0, False, False, False, *outs, *[None] * 7)
    assert ("unreliable-input" in ids(npu)) == unreliable
