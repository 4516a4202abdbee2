"""Tensors of quantised values: INT8, INT4 (also eight to an INT32), and the 950's 8-bit floats."""

import math
from collections.abc import Sequence
from typing import Annotated, TypeAlias

from attrs import frozen

from aclnn_emu.ops.shared.arguments import with_bf16
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER
from aclnn_emu.vendor.dtypes import BYTE_FLOATS, F16, HIF8, I4, I8, I32, NUMPY
from emu_core.device.access import packed_strides
from emu_core.device.steps import Slot
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.quant.schemes import Target
from emu_core.kernels.quant.storage import Code

INTEGER_LEVELS = DTypes({I8}, on=dict.fromkeys(NEWER, (I4, I32)))
LEVELS = INTEGER_LEVELS.also({A950: BYTE_FLOATS})
BYTE_LEVELS = DTypes({I8}, on={A950: BYTE_FLOATS})
HALVES = with_bf16({F16})

HalfIn: TypeAlias = Annotated[Tensor, In(HALVES)]
HalfOut: TypeAlias = Annotated[Tensor, Out(HALVES)]


@frozen
class Levels:
    """An argument that holds levels. With `pairs`, an INT8 one has two of 4 bits in each byte."""

    tensor: Tensor
    pairs: bool = False

    @property
    def per_element(self) -> int:
        return 8 if self.tensor.dtype is I32 else 2 if self.pairs else 1

    @property
    def narrow(self) -> bool:
        return self.tensor.dtype is I4 or self.per_element > 1

    @property
    def code(self) -> Code | None:
        return Code.INT4 if self.narrow else Code.HIFLOAT8 if self.tensor.dtype is HIF8 else None

    def require_named(self, name: str, dtype: int) -> None:
        """For an argument that repeats the tensor's type."""
        own = self.tensor.dtype
        reason = f"but must be {own.value}, as {self.tensor.name} is {own.name}"
        require.value(name, dtype, dtype == own, reason)

    def require_shape(self, source: Tensor, shape: Sequence[int] | None = None) -> None:
        """It has a level for each of source's elements, or each place of a shape made from that."""
        shape, count = tuple(source.shape if shape is None else shape), self.per_element
        if self.narrow:
            require.rank(source, 1)
            unit = max(count, 2) * max(source.shape[-1] // max(shape[-1], 1), 1)
            reason = f"but its last axis must be a multiple of {unit} to pack {self.tensor.name}"
            require.shape_rule(source, source.shape[-1] % unit == 0, reason)
            shape = (*shape[:-1], shape[-1] // count)
        require.shape(self.tensor, shape)

    def target(self, rounding: str = "round") -> Target:
        unit = self._stored().dtype
        require.emulated(f"{self.tensor.name}'s type", unit, unit is not HIF8)
        return Target(4 if self.narrow else 8 if unit is I8 else NUMPY[unit], NUMPY[unit], rounding)

    def read(self, plan: Plan) -> Slot:
        return plan.dense(self._stored())

    def result(self, plan: Plan) -> Slot:
        return plan.result(self._stored())

    def _stored(self) -> Tensor:
        """INT4 is handled as the bytes that it fills."""
        tensor = self.tensor
        if tensor.dtype is not I4:
            return tensor
        if not tensor.is_packed:
            reason = "but an ACL_INT4 tensor must be contiguous"
            raise Problem(
                Rule.LAYOUT_UNSUPPORTED, f"{tensor.name}'s stride", tensor.strides, reason
            )
        reason = "but an ACL_INT4 tensor must start at a whole byte"
        require.value(f"{tensor.name}'s offset", tensor.offset, tensor.offset % 2 == 0, reason)
        shape = (*tensor.shape[:-1], tensor.shape[-1] // 2)
        return tensor.but(
            dtype=I8,
            shape=shape,
            strides=packed_strides(shape),
            offset=tensor.offset // 2,
            storage=(math.prod(tensor.storage) // 2,),
        )


def note_strided(plan: Plan, *tensors: Tensor | None) -> None:
    """For a kernel that gets its arguments as they lie, with no front end to copy them."""
    if strided := next((x for x in tensors if x and x.size and not x.is_packed), None):
        name, fix = f"{strided.name}'s stride", "Pass a contiguous tensor."
        reason = "but this operator's kernel takes it to be contiguous"
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, name, strided.strides, reason, fix=fix))
