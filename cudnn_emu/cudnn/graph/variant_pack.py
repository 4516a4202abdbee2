"""The memory that a program gives to the tensors of a plan."""

import numpy as np

from cudnn_emu.cudnn.graph.attribute_types import POINTER
from cudnn_emu.cudnn.graph.descriptor import Attribute, Description, Status, integers
from cudnn_emu.cudnn.graph.tensor import Tensor
from cudnn_emu.device.machine import Gpu
from emu_core.base.arrays import Array
from emu_core.calls.c_types import read_number
from emu_core.device.access import Layout, Operand, Use, span
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

_LEAST_RAGGED_REACH = 1 << 22


class VariantPack(Description, kind="VARIANT_PACK"):
    wrong_type = Status.CUDNN_STATUS_NOT_SUPPORTED

    uids = integers("UNIQUE_IDS")
    pointers: Attribute[tuple[int, ...]] = Attribute("DATA_POINTERS", (), POINTER)
    workspace = Attribute("WORKSPACE", 0, POINTER)

    def complete(self, gpu: Gpu) -> None:
        if len(self.uids) != len(self.pointers):
            raise self.refusal(VariantPack.uids, f"but there are {len(self.pointers)} pointers")

    def address_of(self, tensor: Tensor) -> Address:
        if tensor.uid not in self.uids:
            raise self.refusal(VariantPack.uids, f"but the plan also needs {tensor}")
        if not (address := self.pointers[self.uids.index(tensor.uid)]):
            reason = "but the plan needs its memory"
            raise Problem(Rule.NULL_ARGUMENT, tensor.argument, None, reason)
        return Address(address)

    def operand(self, gpu: Gpu, tensor: Tensor, use: Use) -> Operand:
        address = self.address_of(tensor)
        if address % tensor.alignment:
            reason = f"but its descriptor promises a multiple of {tensor.alignment}"
            status = Status.CUDNN_STATUS_BAD_PARAM_MISALIGNED_POINTER
            raise Problem(Rule.MISALIGNED, tensor.argument, address, reason, status=status)
        dims, strides = tensor.dims, tensor.strides
        if tensor.offsets:
            dims, strides = (_ragged_reach(gpu, tensor, address),), (1,)
        layout = Layout.of(tensor.numpy_type, dims, strides)
        return Operand(tensor.argument, use, address, layout)

    def value(self, gpu: Gpu, tensor: Tensor) -> Array:
        """Of a tensor that is passed by value, and so lies in host memory."""
        number = read_number(gpu, tensor.argument, self.address_of(tensor), tensor.numpy_type)
        return np.full(tensor.dims, number)


def _ragged_reach(gpu: Gpu, tensor: Tensor, address: int) -> int:
    """How many elements its offsets may reach: the rest of the allocation, unless that is vast."""
    if not (found := gpu.memory.find(address)):
        return 1
    rest = (found.address + found.size - address) // tensor.numpy_type.itemsize
    padded = tensor.dims[0] * span(tensor.dims[1:], tensor.strides[1:])
    return max(min(rest, max(2 * padded, _LEAST_RAGGED_REACH)), 1)
