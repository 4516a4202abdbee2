"""What an LSTM takes."""

import pytest

from tests.aclnn.phase_one import T, plan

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
