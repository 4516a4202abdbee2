"""An HCCL communicator, which collectives take by its handle and fused operators by its name."""

from typing import TYPE_CHECKING, NamedTuple

from aclnn_emu.device.machine import Npu, Stream
from emu_core.device.handles import Resource
from emu_core.device.memory import Device
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

if TYPE_CHECKING:
    from emu_core.ranks.groups import Group


class Options(NamedTuple):
    name: str
    buffer_size: int
    """In MiB. Only fused operators are limited by it."""


class Communicator(Resource):
    c_type = "HcclComm"
    _group: "Group | None" = None
    name = ""
    buffer_size = 0

    @property
    def group(self) -> "Group":
        if self._group is None:
            reason = "which cannot be used before HcclGroupEnd has created it"
            raise Problem(Rule.INVALID_VALUE, "comm", self.label, reason, earlier=self.made)
        return self._group

    def settle(self, group: "Group", options: Options) -> None:
        self._group, self.name = group, options.name or f"group_{group.id[:12]}"
        self.buffer_size = options.buffer_size

    @property
    def is_settled(self) -> bool:
        return self._group is not None

    @property
    def rank(self) -> int:
        return self.group.rank

    @property
    def size(self) -> int:
        return self.group.size

    def detail(self) -> str:
        return f"rank {self.rank} of {self.size}" if self._group else ""

    def require_device(self, stream: Stream) -> None:
        if stream.device is not (own := self.group.device):
            reason = (
                f"on device {stream.device.index}, but the communicator is on device {own.index}"
            )
            fix = "Use each communicator with a stream of the device that it was created on."
            raise Problem(
                Rule.WRONG_DEVICE, "stream", stream.label, reason, earlier=self.made, fix=fix
            )


def named(npu: Npu, name: str, device: Device | None) -> Communicator | None:
    """Ranks that are threads of one process each have their own under the same name."""
    own = (comm for comm in npu.part(Communicators).all if comm.group.device is device)
    return next((comm for comm in own if comm.name == name), None)


class Communicators:
    """A part of the machine."""

    def __init__(self, npu: Npu) -> None:
        self.all: list[Communicator] = []
