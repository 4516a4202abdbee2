"""Between a layer's separate weights and the one block in which cuDNN wants them."""

from typing import NamedTuple

from cudnn_emu import raw
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.friendly.errors import check
from cudnn_emu.friendly.handle.base import Dims, Scope, type_of
from emu_core.session.base import Buffer


class Piece(NamedTuple):
    """One matrix or bias: where it is in one of the weights, and where cuDNN says that it goes."""

    weight: int
    offset: int
    desc: TensorDescriptor
    packed_offset: int
    packed_desc: TensorDescriptor


class Packed:
    """A block of weights. Offsets are in bytes."""

    def __init__(self, scope: Scope, context: Context, weights: list[Buffer], size: int) -> None:
        self._scope, self._context, self._weights = scope, context, weights
        self.size, self.block = size, scope.zeroed(scope.temporary(size))
        self._pieces: list[Piece] = []

    def place(
        self, weight: int, offset: int, strides: Dims, desc: TensorDescriptor, address: int
    ) -> None:
        """Copy in a piece of a weight, to the address and layout that cuDNN has given."""
        source, own = self._weights[weight], self._scope.descriptor()
        _, rank, dims, _ = check(raw.cudnnGetTensorNdDescriptor(desc, len(strides)))
        check(raw.cudnnSetTensorNdDescriptor(own, type_of(source), rank, dims, strides))
        self._pieces.append(Piece(weight, offset, own, address - self.block.address, desc))
        self._copy(own, source.address + offset, desc, address)

    def unpack(self, block: Buffer) -> list[Buffer]:
        """Another block of this layout, such as the gradients, as buffers like the weights."""
        results = [self._scope.like(weight) for weight in self._weights]
        for piece in self._pieces:
            source = piece.packed_desc, block.address + piece.packed_offset
            self._copy(*source, piece.desc, results[piece.weight].address + piece.offset)
        return results

    def _copy(self, x_desc: TensorDescriptor, x: int, y_desc: TensorDescriptor, y: int) -> None:
        check(raw.cudnnTransformTensor(self._context, 1, x_desc, x, 0, y_desc, y))
