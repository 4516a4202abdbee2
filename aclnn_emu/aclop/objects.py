"""The objects that describe a single operator's call."""

from typing import NamedTuple

from aclnn_emu.vendor.enums import aclDataType, aclFormat, aclMemType
from emu_core.device.handles import Resource
from emu_core.findings.problem import show
from emu_core.host.pages import Address

UNKNOWN_DIM, UNKNOWN_RANK = -1, -2


class Description(NamedTuple):
    """Nothing is checked until an operator gets it, so an enum may hold any integer."""

    dtype: int
    shape: tuple[int, ...]
    format: int
    storage_shape: tuple[int, ...]
    storage_format: int = aclFormat.ACL_FORMAT_UNDEFINED
    placement: int = aclMemType.ACL_MEMTYPE_DEVICE
    constant: bytes | None = None
    name: str = ""
    list_name: str = ""
    """The input of any length to which it belongs."""
    shape_range: tuple[tuple[int, int], ...] = ()
    value_range: tuple[tuple[int, int], ...] = ()

    @property
    def is_absent(self) -> bool:
        """Whether it only holds the place of an optional input."""
        return self[:3] == (aclDataType.ACL_DT_UNDEFINED, (), aclFormat.ACL_FORMAT_UNDEFINED)

    @property
    def is_on_host(self) -> bool:
        return self.placement != aclMemType.ACL_MEMTYPE_DEVICE

    def __str__(self) -> str:
        stored = self.storage_format not in (aclFormat.ACL_FORMAT_UNDEFINED, self.format)
        storage = f" stored as {show(self.storage_format)} {show(self.storage_shape)}" * stored
        return f"{show(self.dtype)} {show(self.shape)} {show(self.format)}{storage}"


class TensorDesc(Resource):
    c_type = "aclTensorDesc*"
    is_tensor = True

    def __init__(self, now: Description) -> None:
        self.now = now

    def detail(self) -> str:
        return str(self.now)


class DataBuffer(Resource):
    c_type = "aclDataBuffer*"

    def __init__(self, data: Address, size: int) -> None:
        self.data, self.size = data, size

    def detail(self) -> str:
        return f"of {self.size} bytes at {self.data:#x}"


class Attribute(NamedTuple):
    kind: str
    """What follows `aclopSetAttr` in the name of the function that set it."""
    value: object


class Attributes(Resource):
    c_type = "aclopAttr*"

    def __init__(self) -> None:
        self.values: dict[str, Attribute] = {}

    def detail(self) -> str:
        return ", ".join(f"{name}={show(given.value)}" for name, given in self.values.items())
