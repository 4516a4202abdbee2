"""The bytes with which a module's variables start."""

from collections.abc import Callable

from cudnn_emu.ptx.emitter import bits_of
from cudnn_emu.ptx.syntax import AddressByte, Name, Variable


def initial_bytes(variable: Variable, address_of: Callable[[str], int]) -> bytes:
    """Zeros follow them."""
    size, parts = variable.type.size, []
    for value in variable.initial:
        if isinstance(value, Name):
            number = address_of(value.text) + value.offset
        elif isinstance(value, AddressByte):
            number = address_of(value.of.text) + value.of.offset >> 8 * value.position
        else:
            number = bits_of(value, variable.type)
        parts.append((number % 256**size).to_bytes(size, "little"))
    return b"".join(parts)
