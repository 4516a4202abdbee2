"""What the modifiers of floating-point instructions do, and the formats that C lacks."""

from typing import NamedTuple, Self

from cudnn_emu.ptx.instructions.table import Op
from cudnn_emu.ptx.types import F32, Type


class Manner(NamedTuple):
    rounding: str = "rn"
    flushes: bool = False
    clamp: str = ""
    keeps_finite: bool = False

    @classmethod
    def of(cls, op: Op) -> Self:
        op.take("approx", "full")  # the exact result is within their bounds
        rounding = op.take("rn", "rz", "rm", "rp", "rna") or "rn"
        clamp = {"sat": "saturated", "relu": "rectified", "": ""}[op.take("sat", "relu")]
        return cls(rounding, bool(op.take("ftz")), clamp, bool(op.take("satfinite")))

    def number(self, value: str, kind: Type, lane: int = 0) -> str:
        """One lane of a value, as a float or a double."""
        if not kind.lane:
            return f"flushed({value})" if self.flushes and kind is F32 else value
        if lane:
            value = f"{value} >> {kind.bits // 2}"
        return f"widen_{kind.lane}({self._flushed(value, kind)})"

    def pinned(self, operand: str, result: Type) -> str:
        """For each operand of an expression that is passed to `result`."""
        return f"PINNED({operand})" if self._changes_mode(result) else operand

    def result(self, kind: Type, *lanes: str) -> str:
        """The value that has these numbers in its lanes, the lowest first."""
        if self._changes_mode(kind):
            lanes = (f"ROUNDED({self.rounding}, ({kind.c})({lanes[0]}))",)
        if self.clamp:
            lanes = tuple(f"{self.clamp}({lane})" for lane in lanes)
        if not kind.lane:
            return self.number(lanes[0], kind)
        how = f"{self.rounding}, {self.keeps_finite:d}, FORMAT_{kind.lane}"
        codes = [self._flushed(f"ptx_narrow({lane}, {how})", kind) for lane in lanes]
        if kind.lane == "tf32":
            return f"{codes[0]} << 13"
        return " | ".join(f"{code} << {at * kind.bits // 2}" for at, code in enumerate(codes))

    def _changes_mode(self, kind: Type) -> bool:
        return kind.is_native_float and self.rounding in ("rz", "rm", "rp")

    def _flushed(self, code: str, kind: Type) -> str:
        flushes = self.flushes and kind.lane in ("f16", "bf16")
        return f"flushed_{kind.lane}({code})" if flushes else code
