"""The window of a deformable convolution, which the single operators share."""

from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Tensor
from emu_core.kernels.image.deformable import Window

_FAR = 2**31


def deformed(
    x: Tensor, offsets: Tensor, settings: dict[str, tuple[int, ...]], groups: int
) -> tuple[Window, tuple[int, ...]]:
    """The window, and the shape of the samples. All is in NCHW.

    `settings` has the window's size, the strides, the padding and the dilations, by their names.
    """
    for (name, given), count in zip(settings.items(), (2, 4, 4, 4), strict=True):
        fits = len(given) == count and all(abs(n) < _FAR for n in given)
        require.value(name, given, fits, f"but must hold {count} values of 32 bits")
    (size_name, size), strides, (_, padding), dilations = settings.items()
    require.value(size_name, size, min(size) > 0, "but must be positive")
    for name, given in (strides, dilations):
        fits = given[:2] == (1, 1) and min(given) > 0
        require.value(name, given, fits, "but must be positive, and 1 for the batch and channels")
    require.rank([x, offsets], 4, 4)
    batch, channels, *image = x.shape
    fits = groups > 0 and channels % groups == 0
    require.value("the number of deformable groups", groups, fits, f"but must divide {channels}")
    require.shape_rule(x, image[0] * image[1] < _FAR, f"but must have fewer than {_FAR} pixels")
    window = Window(size, strides[1][2:], padding[::2], dilations[1][2:])
    rows, columns = (
        (extent + before + after - (taps - 1) * step - 1) // stride + 1
        for extent, after, taps, stride, before, step in zip(
            image, padding[1::2], *window, strict=True
        )
    )
    require.shape(offsets, (batch, 3 * groups * size[0] * size[1], rows, columns))
    return window, (batch, channels, rows * size[0], columns * size[1])
