"""Taking the PTX out of a fat binary: the container in which nvcc embeds device code."""

import struct
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import cramjam

from cudnn_emu.ptx.errors import Damaged, NoPtx

HEADER = struct.Struct("<4s2xHQ")
"""The magic number, its own size, and the size of the entries that follow."""
MAGIC = b"\x50\xed\x55\xba"

_ENTRY = struct.Struct("<H2xIQI8xI8xQ8xQ")
_PTX = 1
_LZ4, _ZSTD = 0x2000, 0x8000
_MOST_TEXT = 1 << 30


class _Entry(NamedTuple):
    architecture: int
    flags: int
    payload: memoryview
    text_size: int


def size_of(header: bytes) -> int:
    """Of the whole fat binary that starts with these bytes."""
    if len(header) < HEADER.size or not header.startswith(MAGIC):
        raise Damaged("is in no fat binary that the emulator knows")
    _, own, entries = HEADER.unpack_from(header)
    return int(own + entries)


def ptx_in_each(images: Iterable[bytes], architecture: int) -> list[str]:
    """The newest PTX that a device of that architecture takes, or else the oldest there is."""
    texts = []
    for image in images:
        if entries := sorted(_ptx_entries(image), key=lambda entry: entry.architecture):
            suitable = [entry for entry in entries if entry.architecture <= architecture]
            texts.append(as_text(_unpacked(suitable[-1] if suitable else entries[0])))
    if not texts:
        raise NoPtx("was built with no PTX")
    return texts


def as_text(ptx: bytes) -> str:
    return ptx.partition(b"\0")[0].decode("utf-8-sig", "replace")


def _ptx_entries(image: bytes) -> Iterator[_Entry]:
    if (end := size_of(image)) > len(image):
        raise Damaged("is in a fat binary that is cut short")
    at = HEADER.unpack_from(image)[1]
    while at + _ENTRY.size <= end:
        kind, header, size, packed, architecture, flags, text_size = _ENTRY.unpack_from(image, at)
        start, at = at + header, at + header + size
        if header < _ENTRY.size or at > end or packed > size:
            raise Damaged("is in a fat binary whose sizes do not add up")
        if kind == _PTX:
            payload = memoryview(image)[start : start + (packed or size)]
            yield _Entry(architecture, flags, payload, text_size)


def _unpacked(entry: _Entry) -> bytes:
    if not entry.flags & (_LZ4 | _ZSTD):
        return bytes(entry.payload)
    if entry.text_size > _MOST_TEXT:
        raise Damaged(f"is in a fat binary that claims {entry.text_size} bytes of PTX")
    try:
        if entry.flags & _LZ4:
            return bytes(cramjam.lz4.decompress_block(entry.payload, output_len=entry.text_size))
        text = bytearray(entry.text_size)
        return bytes(text[: cramjam.zstd.decompress_into(entry.payload, text)])
    except cramjam.DecompressionError as error:
        raise Damaged(f"has PTX that cannot be decompressed ({error})") from None
