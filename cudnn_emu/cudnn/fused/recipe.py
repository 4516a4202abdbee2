"""Reading a constant pack: the operands that a fused operation will have, and their checks."""

from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple, TypeAlias

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.dtypes import DType
from cudnn_emu.cudnn.common.filters import FilterDescriptor
from cudnn_emu.cudnn.common.tensors import NHWC, TensorDescriptor
from cudnn_emu.cudnn.fused.packs import Constant, ConstPack
from cudnn_emu.cudnn.ops.activation import Mode
from cudnn_emu.vendor.cudnn import cudnnBatchNormMode_t, cudnnFusedOpsPointerPlaceHolder_t
from emu_core.base.arrays import Array
from emu_core.device.access import Use
from emu_core.findings.problem import Problem, require_among
from emu_core.findings.rules import Rule

Placeholder = cudnnFusedOpsPointerPlaceHolder_t
Values: TypeAlias = Mapping[str, Array]
"""The operands and numbers of one run, by the ends of their labels, such as YDATA."""
Kernel: TypeAlias = Callable[[Values], None]

_SPATIAL = list(cudnnBatchNormMode_t)[1:]


class Port(NamedTuple):
    use: Use
    desc: TensorDescriptor | FilterDescriptor
    alignment: int


class Recipe:
    """Labels go by the ends of their names."""

    def __init__(self, pack: ConstPack) -> None:
        self.ops, self._values = pack.ops, dict(pack.values)
        self.ports: dict[str, Port] = {}

    def optional(self, label: str) -> Any:
        return self._values.get(Constant.__members__[f"CUDNN_PARAM_{label}"])

    def required(self, label: str) -> Any:
        if not (value := self.optional(label)):
            reason = f"but {self.ops.name} needs it"
            raise Problem(Rule.NULL_ARGUMENT, f"CUDNN_PARAM_{label}", None, reason)
        return value

    def port(self, name: str, use: Use, label: str, needed: bool = True) -> bool:
        """Add an operand that `label` describes, unless it may be left out and is."""
        holder = f"{name}_PLACEHOLDER"
        if not (promise := self.required(holder) if needed else self.optional(holder)):
            return False
        require_among(f"CUDNN_PARAM_{holder}", promise, list(Placeholder), Rule.INVALID_VALUE)
        alignment = 16 if promise == Placeholder.CUDNN_PTR_16B_ALIGNED else 1
        self.ports[name] = Port(use, self.required(label), alignment)
        return True

    def image(
        self, name: str, use: Use, label: str, types: Collection[DType], needed: bool = True
    ) -> TensorDescriptor | None:
        if not self.port(name, use, label, needed):
            return None
        named = require.Named(f"CUDNN_PARAM_{label}", self.required(label))
        require.rank(named, 4, 4)
        require.plain(named, types)
        if not named.desc.is_channels_last:
            reason = f"but must be {NHWC.name}"
            raise Problem(Rule.LAYOUT_UNSUPPORTED, named.name, named.desc.detail(), reason)
        return named.desc

    def channels(
        self, label: str, count: int, types: Collection[DType], needed: bool = False, **uses: Use
    ) -> None:
        """Add operands that hold a number for each channel."""
        if not sum(self.port(name, use, label, needed) for name, use in uses.items()):
            return
        named = require.Named(f"CUDNN_PARAM_{label}", self.required(label))
        require.equal(f"the shape of {named.name}", named.desc.shape, "a row", (1, count, 1, 1))
        require.plain(named, types)
        mode = self.optional("BN_MODE") or 0
        require_among("CUDNN_PARAM_BN_MODE", mode, _SPATIAL, Rule.NOT_SUPPORTED)

    def rectifies(self) -> bool:
        activation = self.optional("ACTIVATION_DESC")
        modes = Mode.CUDNN_ACTIVATION_IDENTITY, Mode.CUDNN_ACTIVATION_RELU
        mode = activation.mode if activation else modes[0]
        require_among("the activation", mode, modes, Rule.NOT_SUPPORTED)
        return mode is modes[1]
