"""The friendly layer's cuDNN handle, whose methods take buffers in place of descriptors."""

from cudnn_emu.friendly.handle.attention import MultiHeadAttention
from cudnn_emu.friendly.handle.convolution import Convolutions
from cudnn_emu.friendly.handle.graph import Graph
from cudnn_emu.friendly.handle.layers import Layers
from cudnn_emu.friendly.handle.normalisation import Normalisation
from cudnn_emu.friendly.handle.recurrent import Recurrent
from cudnn_emu.friendly.handle.tensor_ops import TensorOps
from cudnn_emu.friendly.handle.training import DropoutAndCtc


class Handle(
    MultiHeadAttention, Convolutions, Layers, Normalisation, Recurrent, TensorOps, DropoutAndCtc
):
    """A cudnnHandle_t. Raw calls take it wherever they take one.

    Each method is named after the cuDNN function that it calls. It makes the descriptors, the
    workspace and the results, waits for the stream, and raises `CudnnError` if a call fails.

    Buffers are (N, C, ...), or with `channels_last`, (N, ..., C). Those with fewer than four axes
    are described with further axes of 1. Windows take one number for all spatial axes, or one each.
    """

    def graph(self, *, channels_last: bool = False) -> Graph:
        """Operations to fuse through the graph API. Most engines want `channels_last`."""
        return Graph(self, channels_last)
