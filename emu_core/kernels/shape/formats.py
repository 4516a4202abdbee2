"""Tiled storage formats: where each element of an array lies, and the zeros between them.

Each format cuts one axis into blocks of C0 elements, and the fractal ones cut another into blocks
of 16. A cut axis is padded with zeros to whole blocks. With A1 for the number of A's blocks:

    FRACTAL_NZ     (..., M, N)       (..., N1, M1, 16, C0)
    NC1HWC0        (N, C, H, W)      (N, C1, H, W, C0)
    NDC1HWC0       (N, C, D, H, W)   (N, D, C1, H, W, C0)
    FRACTAL_Z      (N, C, H, W)      (C1 * H * W, N1, 16, C0)
    FRACTAL_Z_3D   (N, C, D, H, W)   (D * C1 * H * W, N1, 16, C0)
"""

import enum
import math

import attrs
import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import as_bits

BLOCK_BYTES = 32
ROWS = 16


class Format(enum.Enum):
    """The value has the logical axes, and then the stored ones. A small letter is within a block.

    B stands for all the axes before the last two.
    """

    FRACTAL_NZ = "BNC", "BCNnc"
    NC1HWC0 = "NCHW", "NCHWc"
    NDC1HWC0 = "NCDHW", "NDCHWc"
    FRACTAL_Z = "NCHW", "CHWNnc"
    FRACTAL_Z_3D = "NCDHW", "DCHWNnc"

    def holds(self, rank: int) -> bool:
        """Whether an array with this many axes can be stored so."""
        if self is Format.FRACTAL_NZ:
            return True
        return rank == 5 if "D" in self.value[0] else rank <= 4


def usual_c0(itemsize: int) -> int:
    """A block is 32 bytes. A stored shape shows any other choice, as its last axis."""
    return max(BLOCK_BYTES // itemsize, 1)


@attrs.frozen
class Tiling:
    """An array of `shape`, stored in `format`, which must hold that rank.

    `order` names the array's axes, such as "NHWC", if they are not in the table's order. Fewer
    than four axes of an image are C, CH or CHW, and a vector in FRACTAL_NZ is a column.
    """

    format: Format
    shape: tuple[int, ...]
    c0: int
    order: str = ""

    @property
    def storage(self) -> tuple[int, ...]:
        extents, stored = self._blocked(), self.format.value[1]
        dims = tuple(extents[axis] for axis in stored)
        if self.format is Format.FRACTAL_NZ:
            return (*self.shape[:-2], *dims[1:])
        return (math.prod(dims[:-3]), *dims[-3:]) if "n" in stored else dims

    def pack(self, x: Array) -> Array:
        """x has the logical shape, and the result the stored one."""
        extents, (logical, stored) = self._blocked(), self.format.value
        padded = np.zeros(self._padded(), x.dtype)
        self._unpadded(padded)[...] = x.reshape(self._extents())
        split = _split(logical, stored)
        blocks = padded.reshape([extents[axis] for axis in split])
        return _arranged(blocks, split, stored).reshape(self.storage)

    def unpack(self, tiles: Array) -> Array:
        """The inverse of `pack`. Only the size of `tiles` matters, and not its shape."""
        extents, (logical, stored) = self._blocked(), self.format.value
        blocks, split = tiles.reshape([extents[axis] for axis in stored]), _split(logical, stored)
        if split[-1] == "c":  # moving a block's row as one item is several times faster
            rows = np.ascontiguousarray(blocks).view(f"V{self.c0 * tiles.itemsize}")
            padded = np.ascontiguousarray(_arranged(rows, stored, split)).view(tiles.dtype)
        else:
            padded = _arranged(blocks, stored, split)
        return self._unpadded(padded.reshape(self._padded())).reshape(self.shape)

    def _axes(self) -> str:
        logical = self.format.value[0]
        named = sorted(self.order) == sorted(logical) and len(self.shape) == len(logical)
        return self.order if named else logical

    def _extents(self) -> tuple[int, ...]:
        """The logical shape, with exactly the axes that `_axes` names."""
        shape = self.shape
        if self.format is Format.FRACTAL_NZ:
            return (math.prod(shape[:-2]), *(*shape[-2:], 1, 1)[:2])
        return shape if len(shape) >= 4 else (1, *shape, 1, 1, 1)[:4]

    def _blocked(self) -> dict[str, int]:
        """The extent of each stored axis."""
        extents = dict(zip(self._axes(), self._extents(), strict=True))
        for axis, block in (("c", self.c0), ("n", ROWS)):
            if axis in self.format.value[1]:
                extents[axis], extents[axis.upper()] = block, -(-extents[axis.upper()] // block)
        return extents

    def _padded(self) -> list[int]:
        extents = self._blocked()
        return [extents[axis] * extents.get(axis.lower(), 1) for axis in self.format.value[0]]

    def _unpadded(self, padded: Array) -> Array:
        """A view of the real elements, with their axes in `order`."""
        ordered = _arranged(padded, self.format.value[0], self._axes())
        return ordered[tuple(map(slice, self._extents()))]


@attrs.frozen
class GroupedTiling:
    """FRACTAL_Z for the (N, C, H, W) weight, not empty, of a convolution in groups.

    As few groups as fill whole blocks share one block-diagonal weight. These follow each other.
    """

    shape: tuple[int, ...]
    c0: int
    groups: int

    @property
    def storage(self) -> tuple[int, ...]:
        return self._dense().storage

    def pack(self, x: Array) -> Array:
        dense = np.zeros(self._dense().shape, x.dtype)
        dense[self._places()] = x
        return self._dense().pack(dense)

    def unpack(self, tiles: Array) -> Array:
        return self._dense().unpack(tiles)[self._places()]

    def _sharing(self) -> tuple[int, int]:
        """How many groups share a weight, and that weight's channels with their padding."""
        filters, channels = self.shape[0] // self.groups, self.shape[1]
        filling = math.lcm(ROWS // math.gcd(ROWS, filters), self.c0 // math.gcd(self.c0, channels))
        count = min(filling, self.groups)
        return count, -(-count * channels // self.c0) * self.c0

    def _dense(self) -> Tiling:
        count, width = self._sharing()
        sides = self.shape[0] // self.groups * count, -(-self.groups // count) * width
        return Tiling(Format.FRACTAL_Z, (*sides, *self.shape[2:]), self.c0)

    def _places(self) -> tuple[Array, Array]:
        (count, width), (total, channels) = self._sharing(), self.shape[:2]
        filters, numbers = total // self.groups, np.arange(total)[:, None]
        weight, member = np.divmod(numbers // filters, count)
        return numbers % (filters * count), weight * width + member * channels + np.arange(channels)


def pack(x: Array, tiling: Tiling | GroupedTiling, out: Array) -> None:
    out[...] = tiling.pack(x)


def unpack(tiles: Array, tiling: Tiling, out: Array) -> None:
    out[...] = tiling.unpack(tiles)


def pack_in_place(tiling: Tiling, strides: tuple[int, ...], out: tuple[Array, Array]) -> None:
    """`out` is the memory that the view spans, and what the tiles take up beyond that."""
    head, tail = map(as_bits, out)
    steps = [stride * head.itemsize for stride in strides]
    tiles = tiling.pack(np.lib.stride_tricks.as_strided(head, tiling.shape, steps)).ravel()
    head[: tiles.size], tail[:] = tiles[: head.size], tiles[head.size :]


def _split(logical: str, stored: str) -> str:
    return "".join(axis + axis.lower() * (axis.lower() in stored) for axis in logical)


def _arranged(x: Array, axes: str, wanted: str) -> Array:
    return x.transpose([axes.index(axis) for axis in wanted])
