"""Every adapter: its results wherever its tensors are, and its answer to damaged calls."""

import numpy as np
import pytest
import torch
from attrs import evolve

from aclnn_emu import Session, raw
from aclnn_emu.aclop.declare import adapters
from aclnn_emu.vendor.chips import Family
from tests.aclnn.aclop.calling import Call, given
from tests.aclnn.aclop.cases import cases
from tests.support import generator, pick

pytestmark = pytest.mark.usefixtures("unlogged")

TESTED_APART = {
    "IndexPutV2",
    "NPUClearFloatStatusV2",
    "NPUGetFloatStatusV2",
    "StatelessRandomNormalV2",
    "ViewCopy",
}
REFUSALS = {
    raw.ACL_ERROR_GE_FAILURE,
    raw.ACL_ERROR_GE_PARAM_INVALID,
    raw.ACL_ERROR_API_NOT_SUPPORT,
}
NUMBERS = (0, -1, 1, 2, 7, -9, 2**31, -(2**63), 2**63 - 1)

every_case = pytest.mark.parametrize(
    ("operator", "function"), cases(), ids=[operator for operator, _ in cases()]
)


@pytest.fixture
def rng(operator):
    return generator(list(operator.encode()))


def drawn(operator, function, rng):
    torch.manual_seed(int(rng.integers(2**31)))
    for case in function(operator):
        yield case._replace(inputs=[*map(given, case.inputs)], outputs=[*map(given, case.outputs)])


def test_every_adapter_has_a_case():
    assert set(adapters()) == {operator for operator, _ in cases()} | TESTED_APART


def elsewhere(tensor, rng, *places):
    if tensor is None or not tensor.values.size or tensor.format == raw.ACL_FORMAT_NC1HWC0:
        return tensor
    tiled = {4: ["NC1HWC0", "FRACTAL_Z"], 5: ["NDC1HWC0", "FRACTAL_Z_3D"]}.get(
        tensor.values.ndim, []
    )
    return evolve(tensor, where=str(pick(rng, [*places, *tiled, "FRACTAL_NZ"])))


@every_case
def test_results(npu, rng, operator, function):
    for case in drawn(operator, function, rng):
        inputs = [elsewhere(each, rng, "device", "host", "constant") for each in case.inputs]
        outputs = [elsewhere(each, rng) for each in case.outputs]
        for tensors in [case[:2], (inputs, outputs)][: 1 if operator == "TransData" else 2]:
            with Call(operator, *tensors, case.attributes) as call:
                assert not call.run(), npu.findings[0].message
                for got, wanted in zip(call.results(), case.outputs, strict=True):
                    close = {"rtol": case.tolerance, "atol": case.tolerance}
                    np.testing.assert_allclose(got, wanted.values, **close)
    assert not [finding.message for finding in npu.findings]


def damaged_tensor(tensor, rng):
    if tensor is None or rng.random() < 0.1:
        return None
    values = tensor.values
    match rng.integers(5):
        case 0:
            dtype = pick(rng, ["?", "i1", "u2", "i4", "i8", "f2", "f4", "f8", "c8"])
            with np.errstate(all="ignore"):
                return evolve(tensor, values=values.astype(dtype))
        case 1 if values.size and values.dtype.kind == "i":
            values = values.astype("i8")
            values.flat[rng.integers(values.size)] = pick(rng, NUMBERS)
            return evolve(tensor, values=values)
        case 2:
            return evolve(tensor, format=pick(rng, list(raw.aclFormat)))
    shape = list(values.shape)
    at = int(rng.integers(len(shape) + 1))
    shape[at : at + int(rng.integers(2))] = rng.integers(4, size=rng.integers(2)).tolist()
    return evolve(tensor, values=np.resize(values, shape))


def damaged_attribute(value, rng):
    if rng.random() < 0.2 or isinstance(value, str):
        return pick(rng, ["nonsense", 1, 0.5, [1]])
    if isinstance(value, list):
        at = int(rng.integers(len(value) + 1))
        return [*value[:at], *[int(pick(rng, NUMBERS))] * (rng.random() < 0.8), *value[at + 1 :]]
    return (
        float(pick(rng, [0, -1, np.nan, 1e30])) if type(value) is float else int(pick(rng, NUMBERS))
    )


@pytest.fixture
def any_chip(rng):
    with Session(pick(rng, [Family.A2, *Family]).value) as session:
        yield session


@every_case
def test_damaged_calls(any_chip, rng, operator, function):
    """A call is refused with a message that names the operator, or it runs. Nothing else."""
    npu, declared = any_chip, adapters()[operator].attributes
    defaults = {name: p.default for name, p in declared.items() if p.default is not p.empty}
    for case in drawn(operator, function, rng):
        for _ in range(12):
            inputs, outputs, attributes = map(lambda part: type(part)(part), case[:3])  # noqa: C417
            tensors = inputs if rng.random() < 0.7 and inputs else outputs
            if declared and rng.random() < 0.35:
                name = str(pick(rng, list(declared)))
                value = (defaults | attributes).pop(name, 0)
                attributes[name] = damaged_attribute(
                    list(value) if type(value) is tuple else value, rng
                )
            elif rng.random() < 0.1:
                tensors[-1:] = tensors[-1:] * int(pick(rng, [0, 2]))
            else:
                at = rng.integers(len(tensors))
                tensors[at] = damaged_tensor(tensors[at], rng)
            with Call(operator, inputs, outputs, attributes) as call:
                status = call.run()
            assert "internal-error" not in npu.machine.last_refusal.cause
            if status in REFUSALS:
                assert f": {operator}" in npu.machine.last_refusal.cause
    assert not [each.message for each in npu.findings if each.id == "internal-error"]


@every_case
def test_a_short_buffer_is_refused(npu, rng, operator, function):
    case = next(drawn(operator, function, rng))
    outputs = [evolve(case.outputs[0], short=1), *case.outputs[1:]]
    with Call(operator, case.inputs, outputs, case.attributes) as call:
        assert call.run() == raw.ACL_ERROR_GE_PARAM_INVALID
    assert "buffer size is" in npu.findings[0].message
