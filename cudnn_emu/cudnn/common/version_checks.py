"""The checks that the parts of cuDNN belong together. Here they are one library, so they do."""

from cudnn_emu.device.libraries import cudnn_adv, cudnn_cnn, cudnn_graph, cudnn_ops
from cudnn_emu.device.machine import Gpu


@cudnn_graph.entry_point()
def cudnnGraphVersionCheck(gpu: Gpu) -> None:
    """Succeeds if the graph library is of the same version as the rest, as it always is here."""


@cudnn_ops.entry_point()
def cudnnOpsVersionCheck(gpu: Gpu) -> None:
    """Succeeds if the ops library is of the same version as the rest, as it always is here."""


@cudnn_cnn.entry_point()
def cudnnCnnVersionCheck(gpu: Gpu) -> None:
    """Succeeds if the cnn library is of the same version as the rest, as it always is here."""


@cudnn_adv.entry_point()
def cudnnAdvVersionCheck(gpu: Gpu) -> None:
    """Succeeds if the adv library is of the same version as the rest, as it always is here."""
