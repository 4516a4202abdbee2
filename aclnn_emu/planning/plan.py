"""What phase 1 decides: the kernels to launch, the memory that they touch, and the workspace."""

import contextlib
import enum
import functools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, TypeAlias, overload

import numpy as np

from aclnn_emu.device.communicator import Communicator
from aclnn_emu.planning.descriptors import Descriptor, Tensor
from aclnn_emu.planning.sharing import SharedStep
from aclnn_emu.planning.sizing import SizingStep
from aclnn_emu.vendor.chips import Soc
from aclnn_emu.vendor.dtypes import NUMPY, DType
from aclnn_emu.vendor.releases import USUAL_RELEASE, Release
from aclnn_emu.vendor.status import Status
from emu_core.base.arrays import Array
from emu_core.device.access import Layout, Use, span
from emu_core.device.flows import Lookup, flow_of, slots_in
from emu_core.device.steps import Kernel, Outs, Slot, Step
from emu_core.device.streams import Flow, Kind, Turn
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.collectives import Rounds

MIB = 1 << 20
Axes: TypeAlias = tuple[int, ...] | None


SYSTEM_WORKSPACE = 16 * MIB
"""What the vendor's tilings reserve for its kernel library, when they reserve any."""


class Trap(enum.Enum):
    VECTOR_CORE = enum.auto()
    AI_CPU = enum.auto()


class Plan:
    """An operator's body fills this in. One that launches nothing is an empty success.

    It serves every later call with like arguments, so it must not depend on their addresses.
    """

    def __init__(
        self, soc: Soc, cann: Release = USUAL_RELEASE, deterministic: bool = False
    ) -> None:
        self.soc, self.cann, self._deterministic = soc, cann, deterministic
        self.reusable = True
        self.pytorch_random = False
        self.slots: list[Slot] = []
        self.tensors: list[Tensor] = []
        """The tensor of each slot."""
        self.steps: list[Step] = []
        self.temporaries: list[tuple[str, int]] = []
        """What the workspace is for, with the bytes of each piece."""
        self.sizing: SizingStep | None = None
        self.start: int | None = None
        """The position of the input that the last slot copies, with some elements changed."""
        self.echo: int | None = None
        """The position of that input as an output too, if the vendor's kernel works on it."""
        self.workspace_size = 0
        self.arguments: list[Descriptor] = []
        self.reads: list[int] = []
        self.writes: list[int] = []
        """The places of the tensors that the declaration says are read, and written."""
        self.trap: Trap | None = None
        """What faults on an index that is out of range. By default the element is only skipped."""
        self.findings: list[Problem] = []
        """Those that every call with these arguments gets, although it succeeds."""
        self.refusal: Problem | None = None
        """Why phase 2 fails if there is work, although phase 1 succeeds."""
        self.watches: list[tuple[Callable[..., Problem | None], list[object]]] = []
        self.at_once = False
        """Whether the host does the work in phase 1, waiting for nothing. Phase 2 then has none."""
        self.elementwise = False
        """Whether each result depends only on the elements at its own place."""
        self.is_shared = False
        """Whether other ranks take part."""
        self.find_communicator: Callable[[str], Communicator | None] = lambda name: None
        self._kinds: dict[Step, Kind] = {}
        self._lookup: Lookup | None = None

    @contextlib.contextmanager
    def found_at_launch(self, status: Status = Status.ACLNN_ERR_INNER_NULLPTR) -> Iterator[None]:
        """For rules of a tiling whose failure the front end ignores, so that phase 2 meets it."""
        try:
            yield
        except Problem as problem:
            self.refusal = self.refusal or problem.with_status(status)

    def is_deterministic(self) -> bool:
        """Whether ACL_OPT_DETERMINISTIC is set. A plan that asks serves only this call."""
        self.reusable = False
        return self._deterministic

    @overload
    def dense(self, tensor: Tensor, dtype: DType | None = None, axes: Axes = None) -> Slot: ...
    @overload
    def dense(self, tensor: None, dtype: DType | None = None, axes: Axes = None) -> None: ...
    def dense(
        self, tensor: Tensor | None, dtype: DType | None = None, axes: Axes = None
    ) -> Slot | None:
        """An input. Being strided, converted to `dtype` or transposed costs workspace."""
        return self._slot(_within_storage(tensor), Use.READ, dtype, axes) if tensor else None

    @overload
    def result(self, tensor: Tensor, dtype: DType | None = None, axes: Axes = None) -> Slot: ...
    @overload
    def result(self, tensor: None, dtype: DType | None = None, axes: Axes = None) -> None: ...
    def result(
        self, tensor: Tensor | None, dtype: DType | None = None, axes: Axes = None
    ) -> Slot | None:
        """An output, which the kernel computes in `dtype`. It costs workspace as an input does."""
        return self._slot(tensor, Use.WRITE, dtype, axes) if tensor else None

    @overload
    def updated(self, tensor: Tensor, dtype: DType | None = None, axes: Axes = None) -> Slot: ...
    @overload
    def updated(self, tensor: None, dtype: DType | None = None, axes: Axes = None) -> None: ...
    def updated(
        self, tensor: Tensor | None, dtype: DType | None = None, axes: Axes = None
    ) -> Slot | None:
        """An output whose old values the kernel reads, and finds there in `dtype`."""
        return self._slot(_within_storage(tensor), Use.UPDATE, dtype, axes) if tensor else None

    def widened(self, tensor: Tensor, dtype: DType) -> Slot:
        """An input that the kernel itself converts to `dtype`, which so costs no workspace."""
        return self.dense(tensor)._replace(dtype=NUMPY[dtype])

    def matrices(self, tensor: Tensor, dtype: DType | None = None) -> Slot:
        """An input of the matrix unit, which reads a transposed one where it lies."""
        if not tensor.is_transposed:
            return self.dense(tensor, dtype)
        *batch, rows, columns = range(len(tensor.shape))
        return self.dense(tensor.transposed(), dtype)._replace(axes=(*batch, columns, rows))

    def moved(self, tensor: Tensor, dtype: DType | None = None, axes: Axes = None) -> Slot:
        """An input whose elements the kernel only puts elsewhere, so they may be unwritten.

        The checker follows them by running the kernel on unsigned integers. Arrays among its
        other arguments then count as values to write, unless they are `indices`.
        """
        return self._slot(_within_storage(tensor), Use.MOVE, dtype, axes)

    def picked(self, tensor: Tensor) -> Slot:
        """An input of which the kernel moves only some elements, as `moved` describes."""
        return self._slot(_within_storage(tensor), Use.PICK, None, None)

    def indices(self, tensor: Tensor, dtype: DType | None = None) -> Slot:
        """An input, such as a mask, whose values say which elements are moved or looked up."""
        return self.dense(tensor, dtype)._replace(steers=True)

    def patched(self, tensor: Tensor) -> Slot:
        """An output of which the kernel writes some elements and leaves the rest."""
        return self._slot(_within_storage(tensor), Use.PATCH, None, None)

    def echoed(self, tensor: Tensor) -> Slot:
        """The input that `changed` starts from, which gets the result too."""
        self.echo = len(self.slots)
        return self._slot(tensor, Use.WRITE, None, None)

    def changed(self, tensor: Tensor, start: Slot, merges: bool) -> Slot:
        """An output that is `start` with some elements replaced, or merged with. It comes last."""
        self.start = start.position
        return self._slot(tensor, Use.MERGE if merges else Use.PATCH, None, None)

    def filled(self, tensor: Tensor) -> Slot:
        """An output that hardware tests against its storage, as it does an input."""
        return self._slot(_within_storage(tensor), Use.WRITE, None, None)

    def table(self, tensor: Tensor, dtype: DType | None = None) -> Slot:
        """An input with some of whose elements the kernel computes. `looks_up` says which."""
        return self._slot(_within_storage(tensor), Use.LOOKUP, dtype, None)

    def looks_up(self, function: Callable[..., Iterable[Array]], *arguments: object) -> None:
        """`function(*arguments)` gives the parts of the tables that the kernel reads."""
        self._lookup = Lookup(function, arguments)

    @functools.cached_property
    def flow(self) -> Flow | None:
        followed = any(slot.use.carries or slot.use.partial for slot in self.slots)
        return flow_of(self.steps, self._lookup) if followed else None

    @functools.cached_property
    def kind(self) -> Kind:
        """The kind of the whole launch, which is a plain kernel if its steps differ."""
        kinds = {self._kinds.get(step, Kind.KERNEL) for step in self.steps}
        return kinds.pop() if len(kinds) == 1 else Kind.KERNEL

    @functools.cached_property
    def turns(self) -> list[Turn]:
        """For each slot, the step that decides whether it may be used in place. See `Turn`."""
        if len(self.steps) == 1:
            return []
        # A tensor may have several slots, so this goes by its place among the arguments.
        keys = [(x.place, s.use.writes) for x, s in zip(self.tensors, self.slots, strict=True)]
        found: dict[tuple[int, bool], Turn] = {}
        for number, step in enumerate(self.steps):
            for slot in slots_in([*step.arguments, *step.outs]):
                if slot.position is None or (slot.use.writes and keys[slot.position] in found):
                    continue
                found[keys[slot.position]] = Turn(number, self._kinds.get(step, Kind.KERNEL))
        return [found.get(key, Turn(-1, Kind.KERNEL)) for key in keys]

    def scratch(self, size: int, purpose: str) -> None:
        """Workspace that the vendor's kernel is known to need."""
        if size:
            padded = size + 32
            self.temporaries.append((purpose, taken := padded + -padded % 512))
            self.workspace_size += taken

    def reserve(self, when: bool = True) -> None:
        """The system workspace, for an operator of which only some kernels ask for it."""
        if when:
            self.scratch(SYSTEM_WORKSPACE, "the kernel's system workspace")

    def writes_straight(self, out: Tensor) -> bool:
        """Whether the last kernel writes into out, and not into workspace (contiguous.cpp)."""
        ends_storage = math.prod(out.storage) == out.offset + out.size
        return out.is_packed and (ends_storage or not self.soc.writes_whole_blocks)

    def waive_workspace(self) -> None:
        """Drop what the slots so far have cost, where the vendor's kernels need no such copies."""
        self.temporaries, self.workspace_size = [], 0

    def temporary(self, like: Tensor, purpose: str, dtype: DType | None = None) -> None:
        """A tensor that the vendor's code passes from one of its kernels to the next."""
        self.scratch(like.size * NUMPY[like.dtype if dtype is None else dtype].itemsize, purpose)

    def watch(self, judge: Callable[..., Problem | None], *arguments: object) -> None:
        """For a finding that depends on the data. `judge` gets arrays, before any kernel runs."""
        self.watches.append((judge, list(arguments)))

    def launch(
        self, kernel: Kernel, *arguments: object, out: Outs, kind: Kind = Kind.KERNEL
    ) -> None:
        """Have phase 2 queue `kernel(*arguments, out=out)`, with an array in place of each slot.

        Slots may stand in lists, and `out` may be a tuple. If no output has an element, nothing
        runs. With `Kind.POINTWISE`, an output that this step is the first to use may be the very
        view of an input that it is the last to use.
        """
        step = Step(kernel, arguments, out)
        if any(slot and slot.position is not None for slot in step.outs):
            self.steps.append(step)
            self._kinds[step] = kind

    def communicator(self, group: str | None) -> Communicator | None:
        """The calling rank's with that name, if there is one. A plan that asks serves one call."""
        self.reusable = False
        return self.find_communicator(group or "")

    def launch_shared(
        self,
        kernel: Callable[..., Rounds[None]],
        *arguments: object,
        out: Outs,
        group: str,
        terms: Mapping[str, object],
    ) -> None:
        """As `launch`, for `kernel(ranks, *arguments, out=out)`, which yields to other ranks.

        `emu_core.kernels.collectives` describes such kernels. Phase 2 finds the communicator
        named `group`. `terms` has what must be the same on all its ranks, by name.
        """
        self.steps.append(SharedStep(kernel, arguments, out, group, terms))
        self.is_shared = True

    def launch_sizing(self, function: Callable[..., Any], *arguments: object, out: Outs) -> None:
        """For results whose shapes depend on the data, which `function` returns.

        Phase 2 then waits for the stream, and gives the caller's tensors those shapes. An output
        that is too small for its result causes a finding.
        """
        self.sizing = SizingStep(function, arguments, out)
        self.steps.append(self.sizing)

    def describe(self) -> list[str]:
        """The plan in words, a line for each kernel and each piece of workspace."""
        lines = [str(step) for step in self.steps]
        lines += [f"workspace: {size} bytes for {purpose}" for purpose, size in self.temporaries]
        return lines or ["nothing to run"]

    def _slot(self, tensor: Tensor, use: Use, dtype: DType | None, axes: Axes) -> Slot:
        stored = NUMPY[tensor.dtype]
        computed = stored if dtype is None else NUMPY[dtype]
        if computed != stored and np.void in (computed.type, stored.type):
            reason = f"but the emulator cannot convert between that and {show(dtype)}"
            raise Problem(Rule.NOT_EMULATED, tensor.name, tensor.dtype, reason)
        if not (self.writes_straight(tensor) if use is Use.WRITE else tensor.is_packed):
            self.scratch(tensor.size * stored.itemsize, f"a contiguous copy of {tensor.name}")
        if computed != stored:
            self.scratch(tensor.size * computed.itemsize, f"{tensor.name} as {show(dtype)}")
        if axes:
            self.scratch(tensor.size * computed.itemsize, f"{tensor.name} transposed")
        layout = Layout.of(stored, tensor.shape, tensor.strides)
        if not tensor.size:
            return Slot(None, tensor.name, use, layout, computed, axes)
        self.tensors.append(tensor)
        self.slots.append(Slot(len(self.slots), tensor.name, use, layout, computed, axes))
        return self.slots[-1]


def _within_storage(tensor: Tensor) -> Tensor:
    """Hardware tests this only when it has to make an input contiguous."""
    if tensor.is_packed or not tensor.size:
        return tensor
    reach, held = tensor.offset + span(tensor.shape, tensor.strides), math.prod(tensor.storage)
    if reach > held:
        view = f"a view of shape {show(tensor.shape)} and strides {show(tensor.strides)}"
        reason = (
            f"which reaches {reach} elements, but storageDims {show(tensor.storage)} hold {held}"
        )
        status = Status.ACLNN_ERR_INNER_NULLPTR
        raise Problem(Rule.OUT_OF_BOUNDS, tensor.name, view, reason, status=status)
    return tensor
