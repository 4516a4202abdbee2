"""PTX's types, and the C types that hold them."""

from typing import NamedTuple


class Type(NamedTuple):
    name: str
    bits: int
    c: str
    """A format that C lacks is held as its bits."""
    lane: str = ""
    """For such a format, and for a pair of them, the name of one."""

    @property
    def size(self) -> int:
        return self.bits // 8

    @property
    def is_signed(self) -> bool:
        return self.name[0] == "s"

    @property
    def is_native_float(self) -> bool:
        return self.c[0] == "f"

    @property
    def is_float(self) -> bool:
        return self.is_native_float or bool(self.lane)

    @property
    def is_integer(self) -> bool:
        return not self.is_float and 8 <= self.bits <= 64

    @property
    def lanes(self) -> int:
        return 2 if self.name.endswith("x2") else 1


def _integers(kind: str) -> list[Type]:
    return [Type(f"{kind}{n}", n, f"{kind.replace('b', 'u')}{n}") for n in (8, 16, 32, 64)]


def _narrow(name: str, bits: int) -> list[Type]:
    return [Type(name, bits, f"u{bits}", name), Type(f"{name}x2", 2 * bits, f"u{2 * bits}", name)]


TYPES = {
    each.name: each
    for each in (
        Type("pred", 1, "pred"),
        *_integers("b"),
        *_integers("u"),
        *_integers("s"),
        Type("s16x2", 32, "u32"),
        Type("u16x2", 32, "u32"),
        Type("b128", 128, "u128"),
        Type("f32", 32, "f32"),
        Type("f64", 64, "f64"),
        Type("tf32", 32, "u32", "tf32"),
        *_narrow("f16", 16),
        *_narrow("bf16", 16),
        *_narrow("e4m3", 8),
        *_narrow("e5m2", 8),
    )
}
PRED, U32, S32, U64, F32, F64 = (
    TYPES[name] for name in ("pred", "u32", "s32", "u64", "f32", "f64")
)


def reinterpreted(value: str, given: Type, wanted: Type) -> str:
    """The same bits as another type. Integers are cut short or extended as C does."""
    if given.c == wanted.c:
        return value
    if given.is_native_float:
        value = f"bits_of_{given.c}({value})"
    return f"{wanted.c}_of({value})" if wanted.is_native_float else f"({wanted.c})({value})"
