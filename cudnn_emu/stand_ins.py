"""Python stand-ins for a program's own kernels. One that has a stand-in is not run from its PTX.

They go in a file that `--kernels` or CUDNN_EMU_KERNELS names. For
`__global__ void saxpy(int n, float a, const float *x, float *y)`:

    from cudnn_emu.stand_ins import In, InOut, stand_in

    @stand_in("saxpy")
    def saxpy(launch, n, a, x: In("n"), y: InOut("n")):
        y += a * x

A stand-in does the work of the whole grid, when its stream reaches the launch. It takes a `Launch`,
then the kernel's arguments: a pointer as a NumPy view of device memory, anything else as a NumPy
scalar. Types come from the kernel's signature. Where that does not say (a struct, an enum, `void*`,
an `extern "C"` kernel), annotate a value with its dtype and give a pointer `dtype=`.
"""

import math
from collections.abc import Callable
from typing import ClassVar

from attrs import field, frozen
from attrs.validators import instance_of, optional
from numpy.typing import DTypeLike

from emu_core.device.access import Use

__all__ = ["In", "InOut", "Launch", "Out", "stand_in"]


@frozen
class Launch:
    """What stood between `<<<` and `>>>`."""

    grid: tuple[int, int, int]
    block: tuple[int, int, int]
    shared: int
    """Bytes of dynamic shared memory."""

    @property
    def threads(self) -> int:
        """In the whole grid."""
        return math.prod(self.grid) * math.prod(self.block)


@frozen
class Extent:
    """The elements that a kernel touches through a pointer.

    `shape` and `strides` are Python expressions in `launch` and the other parameters, such as
    "rows, columns" or "n if bias else 0". Strides count elements, and are row-major if left out.
    """

    use: ClassVar[Use]

    shape: str = field(validator=instance_of(str))
    strides: str | None = field(default=None, kw_only=True, validator=optional(instance_of(str)))
    dtype: DTypeLike | None = field(default=None, kw_only=True)


class In(Extent):
    """The kernel reads all of these elements."""

    use = Use.READ


class Out(Extent):
    """The kernel writes all of these elements, and reads none first."""

    use = Use.WRITE


class InOut(Extent):
    """The kernel reads these elements, then writes them."""

    use = Use.UPDATE


@frozen
class StandIn:
    kernel: str
    function: Callable[..., None]


def stand_in(kernel: str) -> Callable[[Callable[..., None]], StandIn]:
    """Stand in for the kernel of this name.

    "ops::fill" serves every instance of a template, and "ops::fill<float>" one of them. The mangled
    symbol picks one of several overloads.
    """
    if not isinstance(kernel, str):
        raise TypeError('stand_in takes the name of the kernel, as in @stand_in("fill")')
    return lambda function: StandIn(kernel, function)
