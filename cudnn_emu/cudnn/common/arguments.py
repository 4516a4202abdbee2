"""Checks of the arguments that are not tensors: numbers, enums and arrays of integers."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from cudnn_emu.vendor.cudnn import Constants
from emu_core.calls.c_types import ArrayOf, CInt
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

MAX_RANK = Constants.CUDNN_DIM_MAX


def require_rank(name: str, rank: int, least: int, most: int = MAX_RANK) -> None:
    if not least <= rank <= most:
        rule = Rule.INVALID_VALUE if rank < least else Rule.NOT_SUPPORTED
        raise Problem(rule, name, rank, f"but must be {least} to {most}")


def require_positive(name: str, dims: Sequence[int]) -> None:
    for axis, extent in enumerate(dims):
        if extent <= 0:
            reason = f"but axis {axis} must be positive; cuDNN has no empty tensors"
            raise Problem(Rule.INVALID_VALUE, name, dims, reason)


def required(name: str, values: Sequence[int] | None) -> tuple[int, ...]:
    if values is None:
        raise Problem(Rule.NULL_ARGUMENT, name, None, "but must be an array")
    return tuple(values)


def padded(values: Sequence[int], length: int) -> list[int]:
    return [*values, *[0] * length][:length]


def not_set(name: str, desc: Resource) -> Problem:
    return Problem(Rule.INVALID_VALUE, name, desc.label, "which has not been set")


Dims: TypeAlias = Annotated[Sequence[int] | None, ArrayOf(CInt, "nbDims", MAX_RANK)]
