"""For the front ends that broadcast their inputs in the workspace, before the kernel runs."""

from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan


def stretch(plan: Plan, shape: tuple[int, ...], *tensors: Tensor) -> None:
    """Charge for a copy of each tensor that has another shape."""
    for x in tensors:
        if x.shape != shape:
            plan.temporary(x.but(shape=shape), f"{x.name}, broadcast")
