"""Declaring an API's functions, and the one boundary that every call to them crosses.

Inside, failures are `Problem`s. Here they become a status, a finding and a last-error message.
"""

import atexit
import enum
import functools
import importlib
import inspect
import logging
import sys
import time
import typing
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Concatenate, Generic, NamedTuple, ParamSpec, TypeVar, TypeVarTuple, overload

from emu_core.base.settings import SettingError
from emu_core.calls import forking
from emu_core.calls.c_types import MAY_BE_NULL, MUST_BE_NULL, ArrayOf, CType, Opaque, c_type
from emu_core.calls.purposes import Purpose
from emu_core.calls.refusals import tensors_in
from emu_core.device.machine import Machine
from emu_core.findings.advice import Advice
from emu_core.findings.problem import Answer, Problem, describe, show
from emu_core.findings.rules import Rule
from emu_core.stacks.current import current_call
from emu_core.stacks.places import Call

M = TypeVar("M", bound=Machine)
S = TypeVar("S", bound=enum.IntEnum)
P = ParamSpec("P")
R = TypeVar("R")
Rs = TypeVarTuple("Rs")

STOPS = (Problem, Answer, MemoryError)
"""What ends a call early with a status."""

Positions = int | tuple[int, ...] | None
"""Where out-values stand in a C prototype: the position of the first, or that of each."""


class Api(Generic[M]):
    """One vendor's API: its functions, and the machine that they act on now.

    `from_environment` makes the machine for a program that opens no session, and `standby` one
    that needs no settings. `attach` sets up what watches a machine.

    The package has two modules that are loaded on demand: `raw` has its functions, and `editions`
    has those that depend on a setting or on the toolkit.
    """

    def __init__(
        self,
        package: str,
        from_environment: Callable[[], M],
        standby: Callable[[], M],
        attach: Callable[[M, "Api[M]"], object],
    ) -> None:
        self._attach = attach
        self.package = package
        self.logger = logging.getLogger(package)
        self.declared: dict[str, Function] = {}
        self._all_loaded = False
        self.own_folders = tuple(
            f"{sys.modules[name].__path__[0]}/" for name in (package, "emu_core")
        )
        self.current: M | None = None
        self._implicit: M | None = None
        self.from_environment, self._standby = from_environment, standby
        forking.guard(lambda: self.current)

    @property
    def functions(self) -> dict[str, "Function"]:
        """All of them, whichever modules have been imported so far."""
        if not self._all_loaded:
            raw = importlib.import_module(f"{self.package}.raw")
            for name in raw.__all__:
                getattr(raw, name)
            self._all_loaded = True
        return self.declared

    @property
    def advice(self) -> Advice:
        return self._standby().advice

    def function(self, name: str) -> "Function | None":
        """One of them, which loads no module but its own."""
        getattr(importlib.import_module(f"{self.package}.raw"), name, None)
        added: dict[str, Function] = importlib.import_module(f"{self.package}.editions").added()
        return added.get(name) or self.declared.get(name)

    def finish(self) -> None:
        """At the exit of a program that opened no session."""
        # A thread that is stuck in a call must not keep the process from exiting.
        if (machine := self._implicit) and machine.lock.acquire(timeout=5):
            machine.finish()
            machine.lock.release()

    def machine(self) -> M:
        if self.current is None:
            with forking.LOADING:
                self.current = self.current or self._start()
        return self.current

    def _start(self) -> M:
        try:
            self._attach(machine := self.from_environment(), self)
        except SettingError as error:
            # A C caller can hear of this only through a status and the last-error call.
            machine = self._standby()
            machine.unusable = Problem.of(Rule.BAD_SETTING, str(error))
        self._implicit = machine
        atexit.register(self.finish)
        return machine


class Library(Generic[M, S]):
    """One of the vendor's shared libraries, with the statuses that it gives for broken rules.

    `wrapped` names its headers of C++ overloads, those overloads, and the functions they call.
    """

    def __init__(
        self,
        api: Api[M],
        soname: str,
        status_type: str,
        invalid: S,
        statuses: Mapping[Rule, S],
        wrapped: frozenset[str] = frozenset(),
    ) -> None:
        self.api, self.soname, self.status_type = api, soname, status_type
        self.success = type(invalid)(0)
        self.invalid, self.statuses, self.wrapped = invalid, statuses, wrapped

    def status_for(self, problem: Problem) -> S:
        if problem.status is not None:
            return type(self.invalid)(problem.status)
        return self.statuses.get(problem.rule, self.invalid)


class Header(Generic[M, S]):
    """Declares the functions of one header. A body takes the machine, then the C inputs.

    Those with an `edition` are no part of the API: the package's `editions.find` finds them.
    """

    def __init__(self, library: Library[M, S], path: str, edition: str = "") -> None:
        self.library, self.path, self.edition = library, path, edition

    def entry_point(
        self, outs: str = "", at: Positions = None, to: Purpose | None = None
    ) -> "_EntryPoint[M, S]":
        """A function that returns a status.

        The body returns the out-values that `outs` names. In C they follow the inputs, unless
        `at` places them. In Python they are returned, and then the status.
        """
        return _EntryPoint(self, outs.split(), at, to)

    def function(self, body: Callable[Concatenate[M, P], R]) -> Callable[P, R]:
        """A function that returns a value in place of a status: None or NULL if it refuses."""
        returns = c_type(body.__annotations__["return"])
        return Function(self, body.__name__, body, parameters_of(body), returns=returns)

    def procedure(
        self, outs: str, at: int
    ) -> Callable[[Callable[Concatenate[M, P], R]], Callable[P, R]]:
        """A `void` function with one out-value."""

        def declare(body: Callable[Concatenate[M, P], R]) -> Callable[P, R]:
            outputs = _outputs_of(body, [outs])
            return Function(self, body.__name__, body, parameters_of(body), outputs, at, VOID)

        return declare

    def alias(self, name: str, original: Callable[P, R]) -> Callable[P, R]:
        """The same function under another name."""
        assert isinstance(original, Function)
        return Function(
            self,
            name,
            original.body,
            original.inputs,
            original.outputs,
            original.outs_at,
            original.returns,
            original.purpose,
        )


class _EntryPoint(Generic[M, S]):
    def __init__(
        self, header: Header[M, S], outs: list[str], at: Positions, to: Purpose | None
    ) -> None:
        self._header, self._outs, self._at, self._to = header, outs, at, to

    @overload
    def __call__(self, body: Callable[Concatenate[M, P], None]) -> Callable[P, S]: ...  # type: ignore[overload-overlap]
    @overload
    def __call__(
        self, body: Callable[Concatenate[M, P], tuple[*Rs]]
    ) -> Callable[P, tuple[*Rs, S]]: ...
    @overload
    def __call__(self, body: Callable[Concatenate[M, P], R]) -> Callable[P, tuple[R, S]]: ...
    def __call__(self, body: Callable[..., Any]) -> Callable[..., Any]:
        outputs = _outputs_of(body, self._outs)
        return Function(
            self._header,
            body.__name__,
            body,
            parameters_of(body),
            outputs,
            self._at,
            purpose=self._to,
        )


class Parameter(NamedTuple):
    name: str
    type: CType
    out: bool = False
    optional: bool = False
    default: object = inspect.Parameter.empty
    """C++ headers have default arguments in a few places, and so do the Python functions."""
    reserved: bool = False


class _Void(CType):
    spelling = "void"


VOID = _Void()


def parameters_of(body: Callable[..., Any]) -> list[Parameter]:
    """The C inputs: all but the body's first parameter."""
    declared = list(inspect.signature(body, eval_str=True).parameters.values())[1:]
    if bare := [p.name for p in declared if p.annotation is p.empty]:
        raise TypeError(f"{bare[0]} has no annotation to give its C type")
    return [Parameter(p.name, c_type(p.annotation), default=p.default) for p in declared]


def _outputs_of(body: Callable[..., Any], names: list[str]) -> list[Parameter]:
    returned = body.__annotations__["return"]
    kinds = typing.get_args(returned) if len(names) > 1 else [returned] * len(names)
    return [
        Parameter(
            name,
            c_type(kind),
            out=True,
            optional=MAY_BE_NULL in typing.get_args(kind),
            reserved=MUST_BE_NULL in typing.get_args(kind),
        )
        for name, kind in zip(names, kinds, strict=True)
    ]


def _in_c_order(
    inputs: Sequence[Parameter], outputs: Sequence[Parameter], at: Positions
) -> tuple[Parameter, ...]:
    listed = list(inputs)
    if isinstance(at, tuple):
        for position, output in zip(at, outputs, strict=True):
            listed.insert(position, output)
    else:
        first = len(listed) if at is None else at
        listed[first:first] = outputs
    return tuple(listed)


class OutSlots(typing.Protocol):
    """Where a C caller wants its out-values."""

    def check(self, machine: Machine) -> None: ...

    def store(self, machine: Machine, values: Sequence[Any]) -> None: ...


class Function:
    """A declared function. Python callers call it; the C bridge uses `invoke`."""

    def __init__(
        self,
        header: Header[Any, Any],
        name: str,
        body: Callable[..., Any],
        inputs: Sequence[Parameter],
        outputs: Sequence[Parameter] = (),
        outs_at: Positions = None,
        returns: CType | None = None,
        purpose: Purpose | None = None,
    ) -> None:
        self.__name__ = self.__qualname__ = self.name = name
        self.__doc__, self.__module__ = body.__doc__, body.__module__
        self.header, self.library, self.body = header.path, header.library, body
        self.inputs, self.outputs, self.returns = tuple(inputs), tuple(outputs), returns
        self.outs_at, self.purpose = outs_at, purpose
        self.parameters = _in_c_order(inputs, outputs, outs_at)
        """In C order."""
        names = [parameter.name for parameter in inputs]
        self._acceptors = [
            (at, p.type.kind if isinstance(p.type, Opaque) else None, p.type.accept, p.name)
            for at, p in enumerate(inputs)
        ]
        self._arrays = [
            (index, p.type.items, p.name, names.index(p.type.count))
            for index, p in enumerate(inputs)
            if isinstance(p.type, ArrayOf)
        ]
        self.edition = header.edition
        if not self.edition:
            self.library.api.declared[name] = self

    @property
    def result_type(self) -> str:
        return self.returns.spelling if self.returns else self.library.status_type

    def prototype(self, default_marker: str = "") -> str:
        """The C declaration, with `default_marker` after each parameter that has a default."""
        listed = [
            f"{p.type.spelling}{'*' if p.out else ''} {p.name}"
            + ("" if p.default is inspect.Parameter.empty else default_marker)
            for p in self.parameters
        ]
        return f"{self.result_type} {self.name}({', '.join(listed) or 'void'})"

    def __repr__(self) -> str:
        return f"<{self.prototype()}>"

    @functools.cached_property
    def __signature__(self) -> inspect.Signature:
        kind = inspect.Parameter.POSITIONAL_OR_KEYWORD
        return inspect.Signature(
            [inspect.Parameter(p.name, kind, default=p.default) for p in self.inputs]
        )

    def bind(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Sequence[Any]:
        """A Python caller's arguments, in order."""
        if not kwargs and len(args) == len(self.inputs):
            return args
        try:
            bound = self.__signature__.bind(*args, **kwargs)
        except TypeError as error:
            raise TypeError(f"{self.name}{self.__signature__}: {error}") from None
        bound.apply_defaults()
        return bound.args

    def __call__(self, /, *args: Any, **kwargs: Any) -> Any:
        result, status = self.invoke(self.bind(args, kwargs))
        if self.returns:
            return result
        if not self.outputs:
            return status
        if len(self.outputs) == 1:
            return result, status
        return (*(result or [None] * len(self.outputs)), status)

    def invoke(
        self, values: Sequence[Any], call: Call | None = None, slots: OutSlots | None = None
    ) -> tuple[Any, enum.IntEnum]:
        """What the body returned (None if it refused), and the status. Only C gives a `call`."""
        library = self.library
        api = library.api
        machine = api.current or api.machine()
        call = call or current_call(self.name, api.own_folders)
        started = time.perf_counter() if api.logger.isEnabledFor(logging.DEBUG) else None
        with machine.lock:
            machine.call = call
            try:
                if machine.unusable and not self.returns:
                    raise machine.unusable.with_traceback(None)
                values = self._accept(machine, values)
                if slots:
                    slots.check(machine)
                if machine.injector and (injected := machine.injector.failure_for(self.name)):
                    self.abandon(machine, values)
                    raise injected
                result, status = self.body(machine, *values), library.success
                if slots:
                    slots.store(machine, result if len(self.outputs) > 1 else (result,))
            except STOPS as stop:
                result, status = None, self.status_after(machine, stop, values)
            if machine.observers.called:
                self.announce(machine, call, values, result, status)
        if started is not None:
            named = (*self._inputs_by_name(values), *self._outputs_by_name(result))
            shown = ", ".join(f"{name}={show(value)}" for name, value in named)
            ms = (time.perf_counter() - started) * 1e3
            api.logger.debug("%s(%s): %s in %.3f ms", self.name, shown, status.name, ms)
        return result, status

    def status_after(
        self, machine: Machine, stop: Problem | Answer | MemoryError, values: Sequence[Any]
    ) -> enum.IntEnum:
        if isinstance(stop, Answer):
            return stop.status
        if isinstance(stop, MemoryError):
            reason = "the host has too little memory or address space for this"
            return self.refuse(machine, Problem.of(Rule.OUT_OF_MEMORY, reason))
        stop.tensors = stop.tensors or tensors_in(stop, self._inputs_by_name(values))
        return self.refuse(machine, stop)

    def announce(
        self, machine: Machine, call: Call, values: Sequence[Any], result: Any, status: enum.IntEnum
    ) -> None:
        inputs = functools.partial(self._inputs_by_name, values)
        outputs = functools.partial(self._outputs_by_name, result)
        for tell in machine.observers.called:
            tell(call, inputs, outputs, status)

    @property
    def can_fail(self) -> bool:
        """Whether a caller can be told of a failure, by a status or by NULL."""
        return self.returns is None or isinstance(self.returns, Opaque)

    def abandon(self, machine: Machine, values: Sequence[Any]) -> None:
        """What the call does even when it fails."""

    def _accept(self, machine: Machine, values: Sequence[Any]) -> list[Any]:
        try:
            args, live = list(values), machine.handles.live
            for at, handle, accept, name in self._acceptors:
                value = args[at]
                found = live.get(value) if handle and type(value) is int else None
                args[at] = found if type(found) is handle else accept(machine, name, value)
            for index, items, name, count in self._arrays:
                args[index] = items(machine, name, args[index], args[count])
        except TypeError as error:
            raise TypeError(f"{self.name}: {error}") from None
        return args

    def refuse(self, machine: Machine, problem: Problem) -> enum.IntEnum:
        status: enum.IntEnum = self.library.status_for(problem)
        machine.last_refusal.finding = machine.report(problem)
        machine.remember_refusal(self.library.soname, status, describe(problem, machine.call))
        return status

    def _listed(self, result: Any) -> Sequence[Any]:
        return result if len(self.outputs) > 1 else [result] * len(self.outputs)

    def _inputs_by_name(self, values: Sequence[Any]) -> list[tuple[str, object]]:
        return [(p.name, value) for p, value in zip(self.inputs, values, strict=True)]

    def _outputs_by_name(self, result: Any) -> list[tuple[str, object]]:
        if result is None or not self.outputs:
            return [] if result is None else [("result", result)]
        return [(p.name, v) for p, v in zip(self.outputs, self._listed(result), strict=True)]


def body_of(newer: Callable[..., Any]) -> Callable[..., Any]:
    """For a removed call to do its work through the call that replaced it."""
    assert isinstance(newer, Function)
    return newer.body
