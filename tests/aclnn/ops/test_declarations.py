"""What holds for every operator, tried from its declaration alone."""

import numpy as np
import pytest

from aclnn_emu import Session, raw
from aclnn_emu.declare import PhaseOne
from aclnn_emu.descriptors import Tensor
from aclnn_emu.dtypes import NUMPY
from aclnn_emu.socs import A2
from tests.aclnn.ops import test_along_axes, test_pointwise, test_rearranging
from tests.aclnn.support import described, one
from tests.support import ids, pick

OPERATORS = {f.operator: f for f in Session.api.functions.values() if isinstance(f, PhaseOne)}
WITH_A_MODULE_OF_TESTS = {"aclnnScatterNdUpdate", "aclnnUpsampleNearestExact3d"}


def plausible(parameter, tensor, scalar=one):
    spelling = parameter.type.spelling
    if "aclTensorList" in spelling:
        return listed([tensor(parameter)])
    if "aclIntArray" in spelling:
        return raw.aclCreateIntArray([0], 1)
    return (
        tensor(parameter) if "aclTensor" in spelling else scalar() if "aclScalar" in spelling else 0
    )


def listed(tensors):
    return raw.aclCreateTensorList(tensors, len(tensors))


def acceptable(role):
    return described([2, 2], min(role.dtypes.by_family[A2]))


def destroyed():
    raw.aclDestroyTensor(tensor := described([2, 2]))
    return tensor


def test_every_operator_has_an_oracle():
    families = test_along_axes, test_pointwise, test_rearranging
    assert OPERATORS.keys() == WITH_A_MODULE_OF_TESTS.union(*(f.COVERED for f in families))


@pytest.mark.parametrize("name", OPERATORS)
def test_a_bad_tensor_is_refused_by_its_name(npu, name):
    first = OPERATORS[name]
    null = 561103 if name == "aclnnStack" else 161001
    bad = [(None, null), (destroyed(), 161002), (0xBAD0, 161002), (int(one()), 161002)]
    flaws = [{"dtype": 99}, {"format": 99}, {"offset": -1}, {"strides": [-1, 1]}]
    flaws += [{"shape": [-2, 2]}, {"shape": [2**62, 2**62]}]
    bad += [(described(**{"shape": [2, 2]} | flaw), 161002) for flaw in flaws]
    for at, parameter in enumerate(first.inputs):
        if "aclTensor" not in parameter.type.spelling:
            continue
        for value, status in bad:
            if "List" in parameter.type.spelling and isinstance(value, Tensor) and not value.ended:
                value = listed([value])
            arguments = [
                plausible(p, lambda p: acceptable(first.roles[p.name])) for p in first.inputs
            ]
            arguments[at] = value
            assert first(*arguments) == (None, None, status)
            assert f": {parameter.name}" in raw.aclGetRecentErrMsg()


@pytest.mark.parametrize("soc", ["A2", "950"])
@pytest.mark.parametrize("name", OPERATORS)
def test_whatever_phase_one_accepts_runs(name, soc):
    rng, first = np.random.default_rng(list(name.encode())), OPERATORS[name]
    keys = [key for key in raw.aclDataType if key in NUMPY and NUMPY[key].type is not np.void]
    with Session(soc, silence="leak") as npu:
        for _ in range(40):
            usual, shape = pick(rng, keys), pick(rng, [(), (0,), (3,), (2, 3), (1,) * 9])

            def tensor(_, usual=usual, shape=shape):
                dtype = NUMPY[usual if rng.random() < 0.6 else pick(rng, keys)]
                return npu.tensor(np.zeros(shape if rng.random() < 0.9 else (), dtype))

            def scalar():
                value = np.array(pick(rng, [0, -3, 1e30, np.nan]))
                with np.errstate(all="ignore"):
                    return raw.aclCreateScalar(value.astype(NUMPY[key := pick(rng, keys)]), key)

            size, executor, status = first(*[plausible(p, tensor, scalar) for p in first.inputs])
            if not status:
                assert not getattr(raw, name)(npu.empty(size, "u1"), size, executor, npu.stream)
                assert not raw.aclrtSynchronizeDevice()
        assert "internal-error" not in ids(npu), npu.findings
