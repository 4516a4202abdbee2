"""Calls the C libraries by their declarations, spoils some of the calls, and judges every one."""

import ctypes as ct
import functools
import math
import os
import re
import struct
from collections import Counter, defaultdict

from aclnn_emu.control.conditions import Condition
from aclnn_emu.planning.declare import PhaseOne
from aclnn_emu.planning.descriptors import TensorList
from emu_core.bridge.build import home
from emu_core.calls import c_types
from emu_core.calls.api import VOID
from emu_core.calls.callbacks import FunctionPointer
from emu_core.device.memory import GRANULE
from emu_core.device.observers import Observer
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from tests.bridge.sequences.model import PAGE, Block, HostPages, Model

SMALL = (0, 0, 1, 1, 1, 2, 2, 3, 4, 8)
SIZES = (0, 1, 4, 16, 64, 64, 256, 256, PAGE, GRANULE)
EXTREME = (-1, -2, 5, 9, 100, 65536, 2**31 - 1, -(2**31), 2**32, 2**62, 2**63 - 1, -(2**63))
REALS = (0.0, 1.0, 1.0, 0.5, 1e-5, -1.5, 1e30, math.inf, math.nan)
TEXTS = (b"", b"nonsense", b"\xff\xfe", b"_Z1fPfi", b"none", b"Ascend310P3")
HINTS = {
    "device|^dev$|flag|index": (0, 0, 0, 1),
    "^(nbDims|[a-z]+DimsNum)": (4, 4, 3),
    "max|pitch|InBytes": (256, PAGE),
    "^ld": (4, 8),
    "^([nchwk]|inc.)$|stride|dilation|group": (1, 1, 2),
}
"""Likely values of the integers whose names match."""
CANARY = b"\xa5"

_load = functools.cache(ct.CDLL)
_MOST_PARAMETERS, _SHARED_PAGES = 64, 3
_SCALARS = {"f": ct.c_float, "d": ct.c_double}


class Dim3(ct.Structure):
    _fields_ = [(axis, ct.c_uint) for axis in "xyz"]


class ConditionalTask(ct.Structure):
    _fields_ = (
        ("handle", ct.c_uint64),
        ("type", ct.c_int),
        ("size", ct.c_uint32),
        ("modelRIArray", ct.c_uint64),
    )


HARMLESS_CALLBACK = ct.cast(ct.CDLL(None).getpid, ct.c_void_p).value
_LONGEST_TIMEOUT = 5
_ZERO_ON_FAILURE = (
    "cudaGetDeviceCount",
    "cudaStreamEndCapture",
    "cuGetErrorName",
    "cuGetErrorString",
)


class Tally(Observer):
    """How far the calls got."""

    def __init__(self):
        self.calls, self.succeeded, self.kernels = Counter(), Counter(), Counter()

    def ran(self, task):
        if task.kind not in (Kind.COPY, Kind.FILL, Kind.MARK):
            self.kernels[task.call.name] += 1


class Libraries:
    def __init__(self, toolkits):
        """A function comes from the first toolkit that has it."""
        self._symbols = {}
        for toolkit in reversed(toolkits):
            folder = home(toolkit) / "lib64"
            for soname, functions in toolkit.libraries().items():
                self._symbols |= {function.name: folder / soname for function in functions}
        self.pages = HostPages(_MOST_PARAMETERS + _SHARED_PAGES)

    def symbol(self, function):
        symbol = getattr(_load(self._symbols[function.name]), function.name)
        if isinstance(function.returns, c_types.Opaque):
            symbol.restype = ct.c_size_t
        return symbol


class Caller(Observer):
    """An argument is a number, or bytes that it gets a page for. Out-values need none."""

    def __init__(self, libraries, sessions, rng, tally):
        self._libraries, self.rng, self._tally = libraries, rng, tally
        self._machines = {session.api: session.machine for session in sessions}
        self._model, self._handles, self._pointers = Model(), defaultdict(list), defaultdict(list)
        self._fresh = []
        self.spoils, self.log = 0.0, []
        """The share of calls that get one wrong argument, and the calls so far."""
        self._shared = [libraries.pages.fill(-1 - n, b"\1") for n in range(_SHARED_PAGES)]
        self._model.blocks += self._shared
        for machine in self._machines.values():
            machine.observers.append(self)
            machine.observers.append(tally)

    def created(self, handle):
        self._handles[type(handle)].append(handle)
        self._fresh.append(int(handle))

    def allocated(self, allocation):
        if allocation.size <= 4 * GRANULE:
            self._pointers[allocation.made.name.startswith("acl")].append(allocation)
            if allocation.made.name != "aclmdlRICondHandleCreate":  # which its model writes unasked
                self._model.watch(allocation)

    def guard(self):
        """No later call is given the latest allocation."""
        self._pointers[self.log[-1][0].startswith("acl")].pop()

    def alias(self, window, host):
        """A call that is given the one address may write the block at the other."""
        self._model.hold(window, [host])

    def has(self, kind):
        return any(isinstance(h, kind) and not h.ended for h in self._recent())

    def latest(self, kind):
        return int(self._handles[kind][-1])

    def _recent(self):
        return [handle for made in self._handles.values() for handle in made[-6:]]

    def call(self, function, *arguments):
        """The status or the result, and the first eight bytes of each out-value."""
        arguments = list(arguments)
        if arguments and self.rng.random() < self.spoils:
            at = self.rng.randrange(len(arguments))
            arguments[at] = self._spoilt(function, function.inputs[at].type, arguments[at])
        self.log.append((function.name, arguments))
        given, passed, pages = iter(arguments), [], {}
        for at, parameter in enumerate(function.parameters):
            value = CANARY * PAGE if parameter.out else next(given)
            if parameter.out and self.rng.random() < self.spoils / 8:
                value = self.rng.choice([0, self._pointer(function, device_only=True)])
            if parameter.name == "timeout" and not parameter.out:  # a stalled stream takes it all
                value = min(ct.c_int32(value).value, _LONGEST_TIMEOUT)
            if parameter.name == "path" and isinstance(value, bytes):  # it would write any other
                value = os.fsencode(os.devnull)
            if isinstance(value, bytes):
                pages[parameter] = self._libraries.pages.fill(at, value)
                value = pages[parameter].address
            passed.append(_typed(parameter, value))
        result = self._libraries.symbol(function)(*passed)
        outs = [_word(pages.get(parameter)) for parameter in function.outputs]
        self._judge(function, arguments, result, outs, pages)
        self.last_page = _word(pages.get(function.inputs[-1])) if function.inputs else 0
        return result, [0] * len(outs) if result and not function.returns else outs

    def call_at_random(self, function):
        """Until it succeeds, within reason."""
        for _ in range(4):
            arguments = [self._plausible(function, parameter) for parameter in function.inputs]
            if not self.call(function, *arguments)[0] or function.returns:
                break

    def _plausible(self, function, parameter):
        if type(parameter.type) is c_types.Integer and self.rng.random() < 0.8:
            for pattern, values in HINTS.items():
                if re.search(pattern, parameter.name, re.IGNORECASE):
                    return self.rng.choice(values)
        return self._drawn(function, parameter.type)

    def _judge(self, function, arguments, result, outs, pages):
        machine, library = self._machines[function.library.api], function.library
        refused = bool(result) and not function.returns
        self._tally.calls[function.name] += 1
        self._tally.succeeded[function.name] += not refused
        for finding in machine.findings:
            assert finding.id != Rule.INTERNAL_ERROR.id, finding.message
        if refused and result == library.status_for(Problem.of(Rule.INTERNAL_ERROR, "")):
            # The vendors give this status for some mistakes too. Ours then says which.
            assert f"] {function.name}: " in machine.last_refusal.cause
        for parameter, page in pages.items():
            kept = _first_kept(parameter, function, refused)
            assert page.data[kept:].tobytes() == page.expected[kept:], f"{parameter.name} changed"
        named = self._follow(function, arguments, [result] if function.returns else outs)
        if not refused or Rule.DEVICE_FAULT.id in machine.last_refusal.cause:
            self._model.name(named)
        for parameter, value in zip(function.inputs, arguments, strict=True):
            if parameter.name in ("failIndex", "resultInfo") and isinstance(value, int):
                self._model.name([value])  # a refusal writes these
        if any(finding.id == Rule.INPUT_OVERWRITTEN.id for finding in machine.findings):
            self._model.name(block.address for block in self._model.blocks)  # as hardware does
        self._model.check(any(m.scheduler.busy or m.captures for m in self._machines.values()))

    def _follow(self, function, arguments, results):
        """What the call may write. Its handles keep that, as some do even when it is refused."""
        written, handles = [], [v for v in (*results, *self._fresh) if self._is_handle(v)]
        self._fresh.clear()
        for parameter, value in zip(function.inputs, arguments, strict=True):
            role = function.roles[parameter.name] if isinstance(function, PhaseOne) else None
            if isinstance(value, bytes):
                written += struct.unpack_from(f"{len(value) // 8}Q", value)
            elif isinstance(value, tuple):
                written += value
            elif isinstance(parameter.type, c_types.Opaque):
                handles += [value] * (not role or role.writes)
            elif isinstance(
                parameter.type, c_types.Untyped
            ) and not parameter.type.spelling.startswith("const"):
                written.append(value)
        for machine in self._machines.values():  # a tensor can be moved through its list
            found = (machine.handles.live.get(handle) for handle in handles)
            handles += [
                int(m) for each in found if isinstance(each, TensorList) for m in each.values if m
            ]
        keepers = {handle for handle in handles if self._keeps_pointers(handle)}
        for handle in keepers:
            self._model.hold(handle, [*written, *handles])
        return [*written, *keepers]

    def _is_handle(self, value):
        return any(value in machine.handles.live for machine in self._machines.values())

    def _keeps_pointers(self, value):
        """A cuDNN handle or a stream does not, unless it is being captured."""
        for machine in self._machines.values():
            kind = type(found := machine.handles.live.get(value)).__name__
            if getattr(found, "divert", None):
                return True
            if kind in ("Context", "Stream", "TensorDescriptor") and not machine.captures:
                return False
        return bool(value)

    def _spoilt(self, function, kind, value):
        rng = self.rng
        if isinstance(value, bytes) and value and rng.random() < 0.8:
            if isinstance(getattr(kind, "item", None), c_types.Record):
                kind = None  # spoilt as plain words
            code = (
                kind.item.code
                if isinstance(kind, c_types.ArrayOf)
                else "q"
                if len(value) > 4
                else "i"
            )
            item = self._drawn(function, getattr(kind, "item", None), wild=True, code=code)
            size = struct.calcsize(code)
            at = rng.randrange(max(len(value) // size, 1)) * size
            return value[:at] + _packed(code, [item]) + value[at + size :]
        if type(kind) is c_types.Integer and rng.random() < 0.3:
            return value + rng.choice([-1, 1])
        return self._drawn(function, kind, wild=True)

    def _drawn(self, function, kind, wild=False, code=""):
        rng, code = self.rng, code or kind.code
        wild = wild or rng.random() < 0.03
        if isinstance(kind, c_types.Opaque):
            return self._handle(kind, wild)
        if isinstance(kind, c_types.Enumerated):
            return rng.choice([-1, 99] if wild and rng.random() < 0.3 else [*kind.members])
        if code in "fd":
            return rng.choice(REALS)
        if code == "24s":
            handle = self._handle(c_types.c_type(Condition), wild)
            return handle, rng.choice(SMALL), rng.choice(SMALL), self._pointer(function, wild)
        if code not in ("P", "12s"):
            return rng.choice(SMALL + EXTREME if wild else SIZES if code == "N" else SMALL)
        if code == "12s":
            return tuple(rng.choice(SMALL) for _ in range(3))
        if kind.spelling in ("cudnnCallback_t", "cudaHostFn_t"):  # it would call any other
            return 0
        if kind.spelling == "aclrtStream":  # as a key, which may be stale
            return int(rng.choice(self._recent()))
        if isinstance(kind, FunctionPointer):
            return self._pointer(function) if wild else HARMLESS_CALLBACK
        if type(kind) is c_types.Untyped:
            return self._pointer(function, wild)
        if wild:
            return rng.choice([0, self._pointer(function, device_only=True)])
        if isinstance(kind, c_types.Text):
            return rng.choice(TEXTS)
        if isinstance(kind, c_types.ArrayOf) and isinstance(kind.item, c_types.Record):
            return _packed("i", [rng.choice([0, 0, 1]) for _ in range(4)])
        if isinstance(kind, c_types.ArrayOf):
            items, page = [self._drawn(function, kind.item) for _ in range(8)], self._shared[0]
            return _packed(kind.item.code, [page.address if type(i) is bytes else i for i in items])
        if isinstance(kind, c_types.ByPointer):
            return _packed(rng.choice("fffd"), [rng.choice(REALS)])
        if isinstance(kind, c_types.PointerTo):
            return _packed("i", [0, 0, 4, rng.choice(SMALL), 1, 0, 0, 0])
        return _packed("i", [rng.choice(SMALL) for _ in range(8)])

    def _handle(self, kind, wild):
        rng = self.rng
        known = self._recent()
        fitting = [h for h in known if isinstance(h, kind.kind)]
        if wild:
            return int(rng.choice([0, rng.choice(known), *rng.choices(fitting or [0], k=3)]))
        return int(rng.choice([h for h in fitting if not h.ended] or [0]))

    def _pointer(self, function, wild=True, device_only=False):
        """A wild one may be stale, within a block, or of the other vendor's."""
        rng, ours = self.rng, function.name.startswith("acl")
        known = self._pointers[ours != (wild and rng.random() < 0.2)]
        known = [a for a in known if (wild or not a.ended) and (a.device or not device_only)]
        if not known or (wild and rng.random() < 0.2):
            return 0
        if not device_only and rng.random() < 0.15:
            return rng.choice(self._shared).address
        chosen = rng.choice(known[-12:])
        return chosen.address + (rng.choice([0, 0, 1, 16]) % chosen.size if wild else 0)


def _packed(code, items):
    if code not in "fd?":
        items, code = [item % 256 ** struct.calcsize(code) for item in items], code.upper()
    return struct.pack(f"{len(items)}{code}", *items)


def _typed(parameter, value):
    if isinstance(value, tuple):
        return (Dim3 if len(value) == 3 else ConditionalTask)(*value)
    code = "P" if parameter.out else parameter.type.code
    return _SCALARS.get(code, ct.c_uint64)(bool(value) if code == "?" else value)


def _word(page: Block | None):
    return int(page.data[:8].view("u8")[0]) if page else 0


def _first_kept(parameter, function, refused):
    """From which byte on the call must leave an argument's page as it was."""
    kind = parameter.type
    if not parameter.out:
        return 0 if "const" in kind.spelling or isinstance(kind, c_types.ArrayOf) else PAGE
    if refused and function.returns is not VOID and function.name not in _ZERO_ON_FAILURE:
        return 0
    return struct.calcsize(kind.code) if hasattr(kind, "code") else PAGE
