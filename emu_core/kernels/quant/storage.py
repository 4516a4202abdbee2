"""The compact forms in which the matrix unit takes its factors and its scales."""

import enum

import attrs
import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.numeric import kernel, widened
from emu_core.kernels.quant import levels
from emu_core.kernels.shape.formats import Tiling

_SCALE_BITS = 0xFFFFE000
"""Of a float32: the sign, the exponent and 10 bits of the fraction."""
_SIGNED = 1 << 46
_OFFSET_SHIFT, _OFFSET_BITS = 37, 0x1FF
OFFSETS = -256, 255

_E2M1 = np.array([0, 0.5, 1, 1.5, 2, 3, 4, 6], np.float32)


def _hifloat8(code: int) -> float:
    """A prefix says how many bits the exponent has: its sign, and a magnitude with a hidden 1."""
    bits = f"{code:07b}"
    for width, prefix in enumerate(("0001", "001", "01", "10", "11")):
        if bits.startswith(prefix):
            field, fraction = bits[len(prefix) :][:width], bits[len(prefix) + width :]
            exponent = int(f"1{field[1:]}", 2) * (-1) ** int(field[0]) if field else 0
            return int(f"1{fraction}", 2) * 2.0 ** (exponent - len(fraction))
    return 2.0 ** (code - 23) if code else 0


def _hifloat8_values() -> Array:
    sizes = np.array([_hifloat8(code) for code in range(128)], np.float32)
    sizes[sizes.argmax()] = np.inf
    return np.concatenate([sizes, [np.nan], -sizes[1:]], dtype=np.float32)


class Code(enum.Enum):
    """What the bytes hold, where NumPy has no such type."""

    INT4 = enum.auto()
    FLOAT4 = enum.auto()
    HIFLOAT8 = enum.auto()

    def values(self, stored: Array) -> Array:
        octets = np.ascontiguousarray(stored).view(np.int8)
        if self is Code.HIFLOAT8:
            return np.take(_hifloat8_values(), octets.view(np.uint8))
        if self is Code.INT4:
            return nibbles(octets)
        return np.take(np.concatenate([_E2M1, -_E2M1]), nibbles(octets) & 0xF)


@attrs.frozen
class Storage:
    """How each matrix of a batch is stored."""

    tiling: Tiling | None = None
    code: Code | None = None
    flipped: bool = False

    def values(self, stored: Array) -> Array:
        if self.tiling:
            shape = (*stored.shape[:-4], *self.tiling.shape[-2:])
            stored = attrs.evolve(self.tiling, shape=shape).unpack(stored)
        if self.code:
            stored = self.code.values(stored)
        return stored.swapaxes(-1, -2) if self.flipped else stored


@attrs.frozen
class Stack:
    """A batch of matrices, of which only those that are asked for are decoded."""

    storage: Storage
    stored: Array

    def __len__(self) -> int:
        return len(self.stored)

    def __getitem__(self, at: int) -> Array:
        return self.storage.values(self.stored[at])


def nibbles(pairs: Array) -> Array:
    """The signed 4-bit numbers in int8 bytes along the last axis, the low half of each first."""
    spread = pairs.astype("<i2", order="C")
    spread <<= 8
    spread &= ~0x0FFF
    spread |= pairs.view(np.uint8) << 4
    return spread.view(np.int8) >> 4


@kernel
def pack_scales(scale: Array, offset: Array | None, rounds: bool) -> Array:
    """64-bit words, each with a scale of 19 bits and an offset of 9.

    The scale is cut short, or else rounded to even with subnormals going to zero.
    """
    bits = scale.ravel().view(np.uint32).astype(np.int64)
    if rounds:
        exponent = bits >> 23 & 0xFF
        nearest = np.where(exponent == 0xFF, bits, bits + 0xFFF + (bits >> 13 & 1))
        bits = np.where(exponent == 0, bits & 1 << 31, nearest)
    words: Array = bits & _SCALE_BITS | _SIGNED
    if offset is not None:
        words = words | (whole_offsets(offset.ravel()) & _OFFSET_BITS) << _OFFSET_SHIFT
    return words


def pack_scales_on_host(scales: Array, offsets: Array, count: int) -> Array:
    """The host keeps all 32 bits of a scale, rounds ties away from 0, and does not broadcast."""
    words = np.zeros(count, np.int64)
    words[: scales.size] = scales.view(np.uint32).astype(np.int64) | _SIGNED
    whole = whole_offsets(np.trunc(offsets + np.copysign(0.5, offsets)))
    words[: offsets.size] |= (whole & _OFFSET_BITS) << _OFFSET_SHIFT
    return words


def pack_nibbles(values: Array, tiling: Tiling | None, *, out: Array) -> None:
    """The low 4 bits of int32 values, or float32 ones as FP4, into int8 bytes.

    A float is cut to one bit of fraction, and gives 0 if FP4 lacks that value.
    """
    if values.dtype.kind == "f":
        table = np.concatenate([_E2M1, -_E2M1]).view(np.int32) >> 22
        values = (values.view(np.int32)[..., None] >> 22 == table).argmax(-1)
    pairs = levels.packed(values.astype(np.int8))
    out[...] = tiling.pack(pairs) if tiling else pairs


def whole_offsets(offset: Array) -> Array:
    return np.asarray(np.clip(np.rint(np.nan_to_num(offset)), *OFFSETS), np.int64)


def scales_of(scale: Array) -> Array:
    """In float32, whether they are real numbers or packed words."""
    if scale.dtype.kind in "iu":
        return np.asarray(scale.astype(np.uint32) & np.uint32(_SCALE_BITS)).view(np.float32)
    return np.asarray(widened(scale), np.float32)


def offsets_of(words: Array) -> Array:
    field = words.astype(np.int64) >> _OFFSET_SHIFT & _OFFSET_BITS
    return np.asarray(field - (field >> 8 << 9))
