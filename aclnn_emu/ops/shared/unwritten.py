"""Saying when hardware does not write a result through a view."""

from collections.abc import Iterable

from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


def unwritten(outs: Iterable[Tensor]) -> Problem | None:
    """The finding for the first strided tensor, where no front end copies a result back."""
    if not (strided := next((x for x in outs if x.size and not x.is_packed), None)):
        return None
    name, fix = f"{strided.name}'s stride", "Write into contiguous tensors, and copy from those."
    reason = "but hardware gives right results only in contiguous tensors"
    return Problem(Rule.UNRELIABLE_INPUT, name, strided.strides, reason, fix=fix)


def note_strided(plan: Plan, *tensors: Tensor | None) -> None:
    """For those that the kernel takes to be contiguous, without a test."""
    if problem := unwritten(filter(None, tensors)):
        plan.findings.append(problem)
