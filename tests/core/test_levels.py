import numpy as np
import pytest

from emu_core.kernels.errors import Miscount
from emu_core.kernels.quant import levels


def test_levels_saturate_and_ties_go_to_even():
    values = np.array([0.5, 1.5, -2.5, 300, -np.inf, np.nan], np.float32)
    assert levels.nearest(values).tolist() == [0, 2, -2, 127, -128, 0]
    assert levels.nearest(values, 4, "ceil").tolist() == [1, 2, -2, 7, -8, 0]


def test_a_row_of_zeros_has_a_scale_of_zero():
    with np.errstate(all="ignore"):
        y, scale = levels.dynamic(np.array([[0, 0], [-254, 100]], np.float32))
    assert (y.tolist(), scale.tolist()) == ([[0, 0], [-127, 50]], [0, 2])


def test_the_first_level_is_the_lowest_nibble_of_an_int32():
    levels.store(out := np.zeros(1, np.int32), np.array([1, 2, 3, 4, 5, 6, -1, -8], np.int8))
    assert out.view(np.uint32).tolist() == [0x8F654321]


def test_groups_come_from_ends_or_counts():
    assert levels.groups_of_rows("g", np.array([1, 1, 3]), 4).tolist() == [0, 2, 2]
    assert levels.groups_of_rows("g", np.array([1, 0, 2]), 4, counts=True).tolist() == [0, 2, 2]
    with pytest.raises(Miscount, match=r"g\[1\] is 1, but must be 2 to 4"):
        levels.groups_of_rows("g", np.array([2, 1]), 4)
