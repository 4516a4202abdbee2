"""What holds for every operator, tried from its declaration and its oracle."""

import contextlib
import math

import numpy as np
import pytest

from aclnn_emu import AclError, Session, raw
from aclnn_emu.planning.declare import PhaseOne
from aclnn_emu.vendor.chips import Family
from aclnn_emu.vendor.dtypes import NUMPY
from emu_core.calls.c_types import Enumerated, Integer, Opaque, Real, Text
from tests.aclnn.hccl.fused_experts import LAYER_OPERATORS
from tests.aclnn.hccl.fused_products import PRODUCTS
from tests.aclnn.oracle import Draw, Twist, initial, load_oracles
from tests.aclnn.support import contiguous, described, one
from tests.support import generator, ids, pick, random_values

pytestmark = pytest.mark.usefixtures("unlogged")

OPERATORS = {f.operator: f for f in Session.api.functions.values() if isinstance(f, PhaseOne)}
ORACLES = [oracle for listed in load_oracles().values() for oracle in listed]
EDGES = [
    (oracle, twist)
    for oracle in ORACLES
    for twist in (Twist.NAN, Twist.NON_FINITE, Twist.EMPTY)
    if oracle.takes(twist)
]
DTYPES = [NUMPY[key] for key in NUMPY if NUMPY[key].type is not np.void]


def test_every_operator_has_an_oracle():
    """Those that need a communicator have theirs on several ranks, in `tests/aclnn/hccl`."""
    on_ranks = {name for name, first in OPERATORS.items() if first.needs_ranks}
    assert OPERATORS.keys() - on_ranks == load_oracles().keys()
    assert on_ranks == {f"aclnn{name}" for name in (*PRODUCTS, *LAYER_OPERATORS)}


@pytest.mark.parametrize("oracle", ORACLES, ids=str)
def test_values_match_the_oracle(oracle, request):
    oracle.check()
    if oracle.takes(Twist.MAGNITUDES):
        oracle.check_twisted(Twist.MAGNITUDES, 2 * request.config.getoption("--rounds"))


@pytest.mark.parametrize(("oracle", "twist"), EDGES, ids=str)
def test_values_at_the_edges_match_the_oracle(oracle, twist, request):
    assert oracle.check_twisted(twist, 2 * request.config.getoption("--rounds"))


def label(first):
    return f"{first.__module__.rpartition('.')[2]}-{first.operator}"


def harmless(first, parameter, family):
    """An argument that gets past the checks that the annotations make."""
    spelling, role = parameter.type.spelling, first.roles[parameter.name]
    if not isinstance(parameter.type, Opaque):
        return None if isinstance(parameter.type, Text) else 0
    if "Array" in spelling or "List" in spelling:
        return getattr(raw, f"aclCreate{parameter.type.kind.__name__}")([], 0)
    dtype = min(role.dtypes.by_family[family], default=None) if role.dtypes else raw.ACL_FLOAT
    if dtype is None:
        return None
    return described([2, 2], dtype) if "Tensor" in spelling else raw.aclCreateScalar(1, dtype)


@pytest.mark.parametrize("first", OPERATORS.values(), ids=label)
def test_a_bad_descriptor_is_refused_by_its_name(first):
    family = next(family for family in Family if family in first.families)
    with Session(family.value, check=False):
        flaws = [{"dtype": 99}, {"format": 99}, {"offset": -1}, {"strides": [-1, 1]}]
        flaws += [{"shape": [-2, 2]}, {"shape": [2**62, 2**62]}]
        flawed = [described(**{"shape": [2, 2]} | flaw) for flaw in flaws]
        lists = [raw.aclCreateTensorList([tensor], 1) for tensor in flawed]
        raw.aclDestroyScalar(destroyed := one())
        usual = [harmless(first, parameter, family) for parameter in first.inputs]
        for at, parameter in enumerate(first.inputs):
            if not isinstance(parameter.type, Opaque):
                continue
            bad = [int(destroyed), 0xBAD0]
            bad += {"Tensor": flawed, "TensorList": lists}.get(parameter.type.kind.__name__, [])
            for value in bad + [None] * (not parameter.type.nullable):
                status = first.null.get(parameter.name, 161001) if value is None else 161002
                assert first(*usual[:at], value, *usual[at + 1 :]) == (None, None, status)
                assert f": {parameter.name}" in raw.aclGetRecentErrMsg()


def other_shape(rng, shape):
    shape, at = list(shape), rng.integers(max(len(shape), 1))
    before, after = shape[:at], shape[at + 1 :]
    changed = [[*before, n, *after] for n in (0, 0, 1, 5)]
    return pick(rng, [*changed, before + after, [1, *shape], [], [0], [1] * 9])


def spoilt(rng, kind, value):
    """The argument with one thing about it changed."""
    if isinstance(kind, Opaque) and kind.nullable and rng.random() < 0.3:
        return None
    if isinstance(value, tuple):
        values, format = value
        shape, dtype, how = values.shape, values.dtype, rng.integers(4)
        if how == 0 and dtype.kind in "fc":
            return np.full(shape, pick(rng, [math.nan, math.inf, 0]), dtype), format
        shape = other_shape(rng, shape) if how > 1 else shape
        dtype = pick(rng, DTYPES) if how == 1 else dtype
        return np.asarray(random_values(rng, shape, dtype)), format
    if isinstance(value, list):
        if not value or rng.random() < 0.4:
            return pick(rng, [[], value[1:], value + value[:1]])
        at = rng.integers(len(value))
        return [*value[:at], spoilt(rng, None, value[at]), *value[at + 1 :]]
    if isinstance(kind, Text):
        return pick(rng, [None, "", "nonsense"])
    if isinstance(kind, Enumerated):
        return pick(rng, [*kind.members, 99])
    if isinstance(value, bool) and not isinstance(kind, Opaque):
        return not value
    whole = [-(2**62), -9, -1, 0, 0, 1, 2, 3, 100, 2**62]
    if isinstance(kind, Integer) or (kind is None and isinstance(value, int)):
        return pick(rng, whole)
    real = [-1.5, 0.0, 0.5, 1e30, math.nan, -math.inf]
    if value is None:
        return None
    return pick(rng, real if isinstance(kind, Real | None) else [*whole, *real, True, 1j])


def with_every_tensor(change, value):
    if isinstance(value, list):
        return [with_every_tensor(change, member) for member in value]
    return (change(value[0]), value[1]) if isinstance(value, tuple) else value


def mutations(rng, parameters, arguments):
    """Calls that are near a valid one."""
    for at in [*range(len(arguments))] * 2:
        changed = spoilt(rng, parameters[at].type, arguments[at])
        yield [*arguments[:at], changed, *arguments[at + 1 :]]
    dtype = pick(rng, DTYPES)
    for change in (
        lambda values: values[:0] if values.ndim else values,
        lambda values: values[..., :0] if values.ndim else values,
        lambda values: np.zeros((), values.dtype),
        lambda values: np.ones(values.shape, dtype),
    ):
        yield with_every_tensor(change, arguments)


def with_arrays(draw, item):
    if isinstance(item, list | tuple):
        return [with_arrays(draw, member) for member in item]
    return initial(draw, item) or item


def on_device(npu, item):
    if isinstance(item, list):
        return [on_device(npu, member) for member in item]
    return contiguous(npu, *item) if isinstance(item, tuple) else item


@pytest.mark.parametrize("oracle", ORACLES, ids=str)
def test_whatever_phase_one_accepts_runs(oracle, request):
    for seed in range(request.config.getoption("--rounds")):
        rng = generator([seed, *oracle.operator.encode()])
        family, dtypes = pick(rng, [trial for trial in oracle.trials() if trial[1]])
        draw = Draw(oracle.operator, family, pick(rng, dtypes), rng)
        valid = with_arrays(draw, oracle.function(draw))
        with Session(family.value, check=False) as npu:
            for arguments in mutations(rng, oracle.first.inputs, valid):
                with contextlib.suppress(AclError):
                    npu.run(oracle.operator, *on_device(npu, arguments))
                assert "internal-error" not in ids(npu), (npu.findings[-1].message, arguments)
