"""The calls that `record` makes."""

import json

import numpy as np
import pytest

from aclnn_emu.conform import compare, seeds
from aclnn_emu.conform.calls import Call, Malformed
from aclnn_emu.conform.spoil import spoilt_calls

ADVICE = "Run: python -m tests.conform.generate"


def test_every_operator_has_calls_that_fit_its_prototype():
    stale = seeds.prototypes().keys() ^ seeds.stored().keys()
    for operator in seeds.prototypes().keys() - stale:
        try:
            seeds.valid_calls(operator)
        except Malformed:
            stale.add(operator)
    assert not stale, f"{ADVICE} {' '.join(sorted(stale))}"
    assert seeds.FILE.stat().st_size < 1_000_000


@pytest.mark.parametrize(
    "values",
    [["FLOAT[2]"], ["FLOAT[2]", 1.5, "FLOAT[2]"], ["FLOAT[2]", [1], "FLOAT[2]"], [0, 0, 0]],
)
def test_a_call_that_does_not_fit_is_noticed(values):
    assert seeds.fitted("aclnnSoftmax", ["FLOAT[2]", 0, "FLOAT[2]"])
    with pytest.raises(Malformed):
        seeds.fitted("aclnnSoftmax", values)


def test_unspecified_outputs_exist():
    for operator, names in compare.UNSPECIFIED.items():
        assert names <= {argument.name for argument in seeds.prototypes()[operator] if argument.out}


def spoilt(operator, seed=0):
    return [call.to_json() for call in spoilt_calls(seeds.valid_calls(operator), seed)]


def test_the_largest_calls_stay_small_when_spoilt():
    assert max(len(json.dumps(call)) for call in spoilt("aclnnMlaPrologV3WeightNz")) < 50_000


def test_the_seed_alone_decides_how_calls_are_spoilt():
    assert spoilt("aclnnAdd") == spoilt("aclnnAdd") != spoilt("aclnnAdd", 1)


@pytest.mark.parametrize("operator", ["aclnnConvolutionBackward", "aclnnEinsum", "aclnnLeakyRelu"])
def test_a_spoilt_call_is_read_back_as_written(operator):
    for line in spoilt(operator):
        assert Call.from_json(json.loads(json.dumps(line, allow_nan=False))).to_json() == line


def test_another_layout_or_type_keeps_the_values():
    call = seeds.fitted("aclnnAbs", ["INT8[2,3] =AQIDBAUG", "INT8[2,3]"])
    inputs = {each.change: each.arguments[0].value for each in spoilt_calls([call], 0)}
    views = ["with all tensors transposed", "self has gaps and an offset"]
    for tensor in (inputs[change] for change in [*views, "with ACL_BF16 throughout"]):
        storage = tensor.storage().astype("f8")[tensor.offset :]
        values = np.lib.stride_tricks.as_strided(storage, (2, 3), np.multiply(tensor.steps(), 8))
        assert values.tolist() == [[1, 2, 3], [4, 5, 6]]
    assert [inputs[change].strides for change in views] == [(1, 2), (6, 2)]
