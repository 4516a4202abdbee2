"""Planning for the operators that reduce along axes, or work along one."""

import math
from collections.abc import Collection, Sequence

from aclnn_emu.ops.shared.data_movement import fill_with, only_copies
from aclnn_emu.ops.shared.elementwise import fill
from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import COMPLEX, F64, I16, U16, DType
from emu_core.device.steps import Kernel, Outs
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_ON_CPU = COMPLEX | {F64, I16, U16}


class ReducedAxes:
    """A tensor and the axes to reduce, which have been checked.

    No axes means all of them, or with `noop` none.
    """

    def __init__(
        self,
        plan: Plan,
        x: Tensor,
        dims: IntArray | int | None = None,
        keep: bool = False,
        *,
        repeats: bool = False,
        noop: bool = False,
    ) -> None:
        if isinstance(dims, IntArray):
            name, values = dims.name, dims.values
        else:
            name, values = "dim", () if dims is None else (dims,)
        require.rank(x)
        self._plan, self._x = plan, x
        self._axes = () if noop and not values else require.axes(x, name, values, repeats)
        kept = enumerate(x.shape)
        self.shape = tuple(
            1 if a in self._axes else n for a, n in kept if keep or a not in self._axes
        )
        self.count = math.prod(x.shape[axis] for axis in self._axes)
        """Of the elements that make one result."""

    def require_elements(self) -> None:
        for axis in self._axes:
            require.shape_rule(
                self._x, self._x.shape[axis] > 0, f"but axis {axis} may not be empty"
            )

    def launch(
        self,
        kernel: Kernel,
        dtype: DType,
        *rest: object,
        out: Tensor | tuple[Tensor | None, ...],
        through: DType | tuple[DType | None, ...] | None = None,
        identity: float | None = None,
        on_cpu: Collection[DType] = (),
        copies: bool = False,
    ) -> None:
        """Reduce elements converted to `dtype`. Each result passes `through` a type on its way out.

        With no elements to reduce, the outputs get the `identity`, if there is one. The 950's
        tiling reserves the system workspace, but for types that it leaves to the AI CPU: those
        that every reduction does, and those `on_cpu`. A front end that `copies` x runs no
        reduction, which most do for a scalar.
        """
        plan, x = self._plan, self._x
        outs = out if isinstance(out, tuple) else (out,)
        for tensor in filter(None, outs):
            require.rank(tensor)
            if x.size:
                require.shape_unless_single(tensor, self.shape)
            elif identity is not None:
                if tensor.dtype in COMPLEX:
                    reason = f"which cannot take the result of an empty {x.name}"
                    raise Problem(Rule.DTYPE_UNSUPPORTED, tensor.name, tensor.dtype, reason)
                fill_with(plan, tensor, identity)
        if x.size:
            source = plan.dense(x, dtype)
            types = through if isinstance(through, tuple) else [through] * len(outs)
            results: Outs = (
                tuple(plan.result(tensor, each) for tensor, each in zip(outs, types, strict=True))
                if isinstance(out, tuple)
                else plan.result(out, types[0])
            )
            plan.reserve(plan.soc.regbase and not copies and dtype not in _ON_CPU.union(on_cpu))
            plan.launch(kernel, source, self._axes, *rest, out=results)
            for tensor in filter(None, outs if copies else ()):
                require.format_carries_over(x, tensor)
                if dtype in (x.dtype, tensor.dtype):  # or it is converted twice
                    only_copies(plan, x, tensor)


def fill_without_workspace(plan: Plan, out: Tensor, value: float) -> None:
    """For a front end that reports a workspace of 0 after its fill, whatever that would need."""
    require.rank(out)
    fill(plan, out, value)
    plan.waive_workspace()


def launch_along_axis(
    plan: Plan,
    kernel: Kernel,
    dtype: DType,
    dim: int,
    *inputs: Tensor,
    out: Tensor,
    options: Sequence[bool] = (),
) -> None:
    x = inputs[0]
    require.rank(x)
    require.shape(out, x.shape)
    axes = require.axes(x, "dim", [dim])
    if x.size:
        slots = [plan.dense(tensor, dtype) for tensor in inputs]
        # No page forbids working in place, so that causes no finding.
        plan.launch(
            kernel, *slots, axes, *options, out=plan.result(out, dtype), kind=Kind.POINTWISE
        )
