"""The checks and the plan that all ways of resizing share, forward and backward."""

import enum
import math
from collections.abc import Sequence

import numpy as np
from attrs import frozen

from aclnn_emu.ops.shared.data_movement import as_nd, only_copies
from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import MIB, Plan
from aclnn_emu.vendor.chips import TRAINING, Soc
from aclnn_emu.vendor.dtypes import BF16, F32, NUMPY, DType
from aclnn_emu.vendor.enums import aclFormat
from emu_core.device.steps import Kernel
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.image import resize
from emu_core.kernels.image.resize import Filter
from emu_core.kernels.shape import movement

ND, NCL = aclFormat.ACL_FORMAT_ND, aclFormat.ACL_FORMAT_NCL
NCHW, NHWC = aclFormat.ACL_FORMAT_NCHW, aclFormat.ACL_FORMAT_NHWC
NCDHW, NDHWC = aclFormat.ACL_FORMAT_NCDHW, aclFormat.ACL_FORMAT_NDHWC

_MAX_EXTENT = 2**31 - 1
# Some of the pages give these limits, and their siblings' do not.
_SHORT_EXTENT, _MAX_GIB = 2**20, 60
_CHANNELS_LAST = {(NHWC, 2): (0, 3, 1, 2), (NDHWC, 3): (0, 4, 1, 2, 3)}
_SCRATCH = 32 * MIB


class Unchecked(enum.Flag):
    """The axes of out that a front end does not look at. Its last copy then refuses them."""

    NONE = 0
    PLANES = enum.auto()
    """The batch and the channels."""
    SIZE = enum.auto()
    ALL = PLANES | SIZE
    GRADIENT = enum.auto()
    """Nor does it compare the gradient that it is given with the sizes. The tiling does."""


@frozen
class Resizing:
    """A call whose shapes agree. A scale is output over input, and counts only if positive."""

    plan: Plan
    kernel: Kernel
    given: Tensor
    out: Tensor
    before: tuple[int, ...]
    """The spatial size of the forward pass's input."""
    after: tuple[int, ...]
    wanted: Sequence[int] = ()
    """The shape that out must have, if it may not have been compared yet."""

    @classmethod
    def forward(
        cls,
        plan: Plan,
        rank: int,
        x: Tensor,
        size: IntArray,
        out: Tensor,
        unchecked: Unchecked = Unchecked.NONE,
    ) -> "Resizing":
        require.rank(x, rank + 2, rank + 2)
        for axis in range(1, rank + 2):
            require.extent(x, axis, 1, _MAX_EXTENT)
        require.same_dtype(out, x)
        require.sizes(size, rank, 1, _MAX_EXTENT)
        _require_shape(out, shape := _resized(x, size.values), spatial(x), unchecked)
        return cls(plan, resize.resize, x, out, x.shape[spatial(x)], size.values, shape)

    @classmethod
    def backward(
        cls,
        plan: Plan,
        rank: int,
        dy: Tensor,
        size: IntArray,
        whole: IntArray,
        dx: Tensor,
        unchecked: Unchecked = Unchecked.NONE,
        converts: bool = False,
    ) -> "Resizing":
        """`whole` is the forward input's shape. Unless it `converts`, dx has dy's type."""
        if not converts:
            require.same_dtype(dx, dy)
        require.rank(dy, rank + 2, rank + 2)
        require.sizes(size, rank, 1, _MAX_EXTENT)
        require.sizes(whole, rank + 2, 0, _MAX_EXTENT)
        shape = whole.values
        if (dy.format, rank) == (NDHWC, 3):  # a volume's size has the channels second regardless
            shape = (shape[0], *shape[2:], shape[1])
        before = shape[spatial(dy)]
        require.value(whole.name, whole.values, all(before), "which has an empty spatial axis")
        with require.found_late(Unchecked.GRADIENT in unchecked and dy.size > 0):
            require.shape(dy, _resized(dy, size.values, like=shape))
        _require_shape(dx, shape, spatial(dy), unchecked)
        return cls(plan, resize.resize_gradient, dy, dx, before, size.values, shape)

    @property
    def keeps_size(self) -> bool:
        return self.before == self.after

    def factors(self, scales: Sequence[float] = (), corners: bool = False) -> list[float]:
        if corners:
            pairs = zip(self.before, self.after, strict=True)
            return [(n - 1) / (m - 1) if min(m, n) > 1 else n for m, n in pairs]
        axes = zip(self.before, self.after, scales or [0] * len(self.after), strict=True)
        return [s if s > 0 else n / m for m, n, s in axes]

    def require_formats(self, *formats: aclFormat) -> None:
        """Both tensors have the same one, which is among these if any are named."""
        require.same_format(self.out, self.given)
        if formats:
            require.format_among(self.given, *formats)

    def require_elements(self) -> None:
        require.shape_rule(self.given, self.given.size > 0, "but may not be empty")

    def require_agreement(
        self, scales: Sequence[float], slack: float = 1e-5, name: str = "outputSize"
    ) -> None:
        def scaled(slack: float) -> list[int]:
            axes = zip(self.before, self.after, scales, strict=True)
            return [math.trunc(min(m * (s + slack), 2**63)) if s > 0 else n for m, n, s in axes]

        bounds = zip(scaled(-slack), self.after, scaled(slack), strict=True)
        if not all(least <= size <= most for least, size, most in bounds):
            reason = (
                f"but the scales {show(scales)} make {show(self.before)} into {show(scaled(0))}"
            )
            raise Problem(Rule.SHAPE_MISMATCH, name, self.after, reason)

    def require_factor(self, scales: Sequence[float], most: int) -> None:
        """Some kernels bound how much smaller what they write may be than what they read."""
        forward = self.kernel is resize.resize
        fits = all(f >= 1 / most if forward else f <= most for f in self.factors(scales))
        change = "shrinks" if forward else "enlarges"
        reason = f"which {change} {show(self.before)} by a factor of more than {most}"
        require.value("outputSize", self.after, fits, reason)

    def require_few_rows(self) -> None:
        rows = self.given.size // self.given.shape[spatial(self.given)][-1]
        reason = f"which is {rows} rows, but may be at most {_MAX_EXTENT}"
        require.shape_rule(self.given, rows <= _MAX_EXTENT, reason)

    def require_room_for_passes(self) -> None:
        """For kernels that resize an axis at a time, from the last, and keep each result."""
        self.require_few_rows()
        height = (1,) if len(self.after) == 1 else ()  # a signal is resized as an image of one row
        source, target = (height + t.shape[spatial(self.given)] for t in (self.given, self.out))
        fits = math.prod(target[-2:]) <= _MAX_EXTENT or len(target) < 3
        require.shape_rule(self.out, fits, f"but a plane may have at most {_MAX_EXTENT} elements")
        stages = sum(math.prod(source[:at] + target[at:]) for at in range(len(source) + 1))
        self._require_room(self.given.size // math.prod(source) * stages)

    def require_room_for_blocks(self) -> None:
        """For kernels that hold both tensors with their channels in blocks of 16."""
        shape = list(self.given.shape)
        del shape[spatial(self.given)]
        batch, channels = shape
        planes = math.prod(self.before) + math.prod(self.after)
        self._require_room(batch * (channels + -channels % 16) * planes)

    def _require_room(self, elements: int) -> None:
        require.extents(_SHORT_EXTENT, self.given, self.out)
        gib = elements * NUMPY[self.given.dtype].itemsize / 2**30
        reason = f"which takes {gib:.1f} GiB to resize, but the kernel needs less than {_MAX_GIB}"
        require.shape_rule(self.given, gib < _MAX_GIB, reason)

    def agreeing(self, *scales: float) -> Sequence[float]:
        """For kernels that go by the sizes unless the scales give them, as before the 950."""
        axes = zip(self.before, self.after, scales, strict=True)
        agree = all(n <= m * s < n + 1 for m, n, s in axes)
        return scales if agree or self.plan.soc.regbase else ()

    def together(self, *scales: float) -> Sequence[float]:
        """For kernels that use all the scales or none. On the 950 each counts by itself."""
        return scales if self.plan.soc.regbase else all_or_none(*scales)

    def launch(
        self,
        filter: Filter,
        scales: Sequence[float] = (),
        corners: bool = False,
        reformats: bool = False,
        dtype: DType | None = None,
    ) -> None:
        """Unless it `reformats`, the result has the input's format. Its type is `dtype`, if any."""
        plan, given, rank = self.plan, self.given, len(self.after)
        if not given.size:
            return
        with require.found_late(True):
            require.shape(self.out, self.wanted or self.out.shape)
        if not reformats:
            require.format_carries_over(given, self.out)
        ratios = []
        for m, n, scale in zip(self.before, self.after, scales or [0] * rank, strict=True):
            if corners:
                ratios.append((m - 1) / (n - 1) if n > 1 else 0)
            else:
                copied = m == n and self._skips_kept_axes(filter)
                ratios.append(1 if copied else _ratio(plan.soc, scale) or m / n)
        moves = self.kernel is resize.resize and filter in resize.NEAREST
        x, out = plan.moved(given) if moves else plan.dense(given), plan.result(self.out, dtype)
        axes = _CHANNELS_LAST.get((given.format, rank))
        x, out = x._replace(axes=axes), out._replace(axes=axes)
        plan.launch(self.kernel, x, filter, ratios, corners, out=out)
        if axes and rank == 3:
            self.through(f"{given.name} and {self.out.name} transposed")

    def _skips_kept_axes(self, filter: Filter) -> bool:
        """Whether an axis that keeps its size is copied, whatever its scale."""
        soc, rank, forward = self.plan.soc, len(self.after), self.kernel is resize.resize
        if rank == 3:
            return filter is Filter.LINEAR
        if soc.regbase:  # whose tilings copy all or nothing
            gathers_back = filter is Filter.NEAREST and not forward
            return self.keeps_size and (gathers_back or filter in (Filter.LINEAR, Filter.CUBIC))
        skipping = {
            Filter.NEAREST_EXACT: rank == 2,
            Filter.LINEAR: True,
            Filter.CUBIC: soc.family is not TRAINING,
            Filter.ANTIALIASED_LINEAR: True,
        }
        return forward and skipping.get(filter, False)

    def copy(self, reformats: bool = False) -> None:
        """For a front end that launches no kernel if the size stays."""
        plan, given = self.plan, as_nd(self.given, reformats)
        if given.size:
            plan.launch(movement.reshape, plan.moved(given), out=plan.result(self.out))
            only_copies(plan, given, self.out)

    def through(self, purpose: str, dtype: DType | None = None) -> None:
        """Workspace for both tensors in another layout or type."""
        if self.plan.steps:
            self.plan.temporary(self.given, purpose, dtype)
            self.plan.temporary(self.out, purpose, dtype)

    def in_blocks(self) -> None:
        """Workspace for the general kernels, which before the 950 take channels in blocks."""
        if self.plan.soc.regbase:
            self.on_core()
        else:
            self.through("a tensor in NC1HWC0")

    def on_core(self) -> None:
        """Workspace for the operator's own kernel."""
        if self.plan.soc.regbase:
            self.plan.reserve(bool(self.plan.steps))
        elif self.plan.steps:
            self.plan.scratch(_SCRATCH, "the kernel's scratch")

    def on_core_or_in_blocks(self, own: bool) -> None:
        (self.on_core if own else self.in_blocks)()

    def on_cpu(self, widens: DType = BF16) -> None:
        """The AI CPU needs no workspace, but gets one type as float32."""
        if self.given.dtype is widens:
            self.through("a tensor as ACL_FLOAT", F32)


def all_or_none(*scales: float) -> Sequence[float]:
    return scales if all(scale > 0 for scale in scales) else ()


def _require_shape(out: Tensor, shape: Sequence[int], size: slice, unchecked: Unchecked) -> None:
    wrong = Unchecked.NONE if len(out.shape) == len(shape) else Unchecked.ALL
    for axis, (given, wanted) in enumerate(zip(out.shape, shape, strict=False)):
        if given != wanted:
            wrong |= Unchecked.SIZE if axis in range(len(shape))[size] else Unchecked.PLANES
    if wrong not in unchecked:
        require.shape(out, shape)


def spatial(tensor: Tensor) -> slice:
    """Every format but the channels-last one of its rank is read as (N, C, ...)."""
    return (
        slice(1, -1) if (tensor.format, len(tensor.shape) - 2) in _CHANNELS_LAST else slice(2, None)
    )


def _resized(tensor: Tensor, size: Sequence[int], like: Sequence[int] = ()) -> list[int]:
    shape = list(like or tensor.shape)
    shape[spatial(tensor)] = size
    return shape


def _ratio(soc: Soc, scale: float) -> float:
    """1 / scale, or 0 for a scale that does not count. The 950 first rounds the scale."""
    if soc.regbase:
        with np.errstate(all="ignore"):
            scale = float(np.float32(scale))
    return 1 / scale if scale > 0 else 0
