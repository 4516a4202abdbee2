"""Level 1: plane rotations. Their few numbers are wherever the pointer mode says."""

import numpy as np

from cudnn_emu.cublas.forms import In, Out, Scale, forms
from cudnn_emu.cublas.operands import vector
from cudnn_emu.cublas.work import Work
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CInt
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.steps import Kernel, Slot
from emu_core.host import pages
from emu_core.kernels.linalg import givens


@forms("cublas{}rot_v2")
def rot(work: Work, n: CInt, x: Out, incx: CInt, y: Out, incy: CInt, c: Scale, s: Scale) -> None:
    """x, y = c * x + s * y, c * y - s * x."""
    if n > 0:
        angle = work.factor("c", c).given, work.factor("s", s).given
        pair = vector("x", x, work.dtype, n, incx), vector("y", y, work.dtype, n, incy)
        work.launch(givens.rotate, *angle, out=tuple(each.bind(work, Use.UPDATE) for each in pair))


@forms("cublas{}rotm_v2")
def rotm(work: Work, n: CInt, x: Out, incx: CInt, y: Out, incy: CInt, param: In) -> None:
    """Apply a modified rotation, which is given as a flag and four numbers."""
    if n > 0:
        held = _numbers(work, "param", param, Use.READ, 5)
        pair = vector("x", x, work.dtype, n, incx), vector("y", y, work.dtype, n, incy)
        out = tuple(each.bind(work, Use.UPDATE) for each in pair)
        work.launch(givens.rotate_modified, held, out=out)


@forms("cublas{}rotg_v2")
def rotg(work: Work, a: Out, b: Out, c: Out, s: Out) -> None:
    """The rotation that turns b into 0. It overwrites a and b."""
    given = _numbers(work, "a", a, Use.UPDATE), _numbers(work, "b", b, Use.UPDATE)
    made = _numbers(work, "c", c, Use.WRITE), _numbers(work, "s", s, Use.WRITE)
    _compute(work, givens.rotation, out=(*given, *made))


@forms("cublas{}rotmg_v2")
def rotmg(work: Work, d1: Out, d2: Out, x1: Out, y1: In, param: Out) -> None:
    """The modified rotation that turns y1 into 0. It overwrites d1, d2 and x1."""
    given = [_numbers(work, *pair, Use.UPDATE) for pair in (("d1", d1), ("d2", d2), ("x1", x1))]
    made = _numbers(work, "param", param, Use.WRITE, 5)
    _compute(work, givens.modified_rotation, _numbers(work, "y1", y1, Use.READ), out=(*given, made))


def _numbers(work: Work, name: str, address: int, use: Use, count: int = 1) -> Slot | Array:
    layout = Layout.of(work.dtype, [count], [1])
    if work.on_device:
        return work.add(Operand(name, use, address, layout))
    work.gpu.memory.require_host(name, address, layout.extent, use.writes)
    held = pages.view(int(address), layout.extent).view(work.dtype)
    return held if use.writes else held.copy()


def _compute(work: Work, kernel: Kernel, *inputs: object, out: tuple[Slot | Array, ...]) -> None:
    """Numbers on the host need no device."""
    if work.on_device:
        work.launch(kernel, *inputs, out=tuple(slot for slot in out if isinstance(slot, Slot)))
    else:
        with np.errstate(all="ignore"):
            kernel(*inputs, out=out)
