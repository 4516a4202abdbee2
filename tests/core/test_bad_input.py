"""Every declared function, given every kind of bad handle and every wrong Python type."""

import pytest

import aclnn_emu
import cudnn_emu
from emu_core.calls import c_types
from emu_core.device.handles import Resource

pytestmark = pytest.mark.usefixtures("unlogged")

SESSIONS = {aclnn_emu.Session.api: aclnn_emu.Session, cudnn_emu.Session.api: cudnn_emu.Session}
# The operators share their boundary, and tests/aclnn/ops/test_declarations.py tries each.
FUNCTIONS = [
    function
    for api in SESSIONS
    for name, function in api.functions.items()
    if "aclnn_emu.ops." not in function.__module__
    or name in ("aclnnAdd", "aclnnAddGetWorkspaceSize")
]


def cases(wanted):
    return [
        pytest.param(function, at, id=f"{function.name}-{parameter.name}")
        for function in FUNCTIONS
        for at, parameter in enumerate(function.inputs)
        if wanted(parameter.type)
    ]


class Stranger(Resource):
    c_type = "stranger_t"


def acceptable(machine, kind):
    """A value that gets past the boundary. The body is never reached, so a blank object does."""
    if isinstance(kind, c_types.Opaque):
        return machine.handles.add(object.__new__(kind.kind), machine.call)
    if isinstance(kind, c_types.Enumerated):
        return next(iter(kind.members))
    if type(kind).__name__ == "_Entry":
        return "kernel"
    return 0 if isinstance(kind, c_types.Integer | c_types.Real) else None


def call_with(function, at, make):
    """The status, and the findings."""
    session = SESSIONS[function.library.api]()
    machine, api = session.machine, session.api
    machine.observers.clear()
    outer, api.current = api.current, machine
    try:
        values = [acceptable(machine, parameter.type) for parameter in function.inputs]
        values[at] = make(machine, values[at])
        return function.invoke(values)[1], session.findings
    finally:
        api.current = outer


def stale(machine, handle):
    machine.destroy(handle)
    return int(handle)


@pytest.mark.parametrize(("function", "at"), cases(lambda kind: isinstance(kind, c_types.Opaque)))
def test_bad_handles(function, at):
    for make, expected in [
        (stale, function.inputs[at].type.kind.stale_rule.id),
        (lambda machine, _: machine.create(Stranger()), "wrong-handle"),
        (lambda machine, _: 0xDEAD0, "wrong-handle"),
    ]:
        status, (finding,) = call_with(function, at, make)
        assert status in (161002, 107000, 400, 201, 2000, 1, 2, 7, 101)
        assert (finding.id, finding.argument) == (expected, function.inputs[at].name)
        assert "0x" in finding.value


@pytest.mark.parametrize(
    ("function", "at"), cases(lambda kind: isinstance(kind, c_types.Opaque) and not kind.nullable)
)
def test_null_handles(function, at):
    status, (finding,) = call_with(function, at, lambda *_: None)
    assert status
    assert (finding.id, finding.argument) == ("null-argument", function.inputs[at].name)


@pytest.mark.parametrize(("function", "at"), cases(lambda kind: isinstance(kind, c_types.Integer)))
def test_integers_that_c_cannot_hold(function, at):
    status, (finding,) = call_with(function, at, lambda *_: 2**64)
    assert status
    assert (finding.argument, finding.value) == (function.inputs[at].name, str(2**64))


@pytest.mark.parametrize("function", FUNCTIONS, ids=lambda function: function.name)
def test_wrong_python_types(function):
    for at, parameter in enumerate(function.inputs):
        with pytest.raises(TypeError, match=f"{function.name}: {parameter.name} must be"):
            call_with(function, at, lambda *_: {"a": "dict"})
    with pytest.raises(TypeError, match=function.name):
        function(*[0] * (len(function.inputs) + 1))


def test_a_member_of_the_wrong_enum_is_a_type_error(gpu):
    raw = cudnn_emu.raw
    desc = cudnn_emu.check(raw.cudnnCreateFilterDescriptor())
    with pytest.raises(TypeError, match="dataType"):
        raw.cudnnSetFilter4dDescriptor(
            desc, raw.CUDNN_TENSOR_NCHW, raw.CUDNN_DATA_FLOAT, 1, 1, 1, 1
        )


@pytest.mark.parametrize("package", [aclnn_emu, cudnn_emu])
def test_raw_exports_every_declared_function(package):
    functions = package.Session.api.functions
    assert {name: getattr(package.raw, name, None) for name in functions} == functions
    assert {name for name in functions if not name.startswith("aclemu")} <= set(package.raw.__all__)
