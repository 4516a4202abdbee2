"""Group norm and then swish, with nothing rounded between them."""

from emu_core.base.arrays import Array
from emu_core.kernels.activation.curves import swish, swish_gradient
from emu_core.kernels.norm.normalisation import normalise, normalise_backward, rescale, standardise
from emu_core.kernels.numeric import kernel

_PER_GROUP = (2, 3)


@kernel
def forward(
    x: Array,
    scale: Array | None,
    bias: Array | None,
    groups: int,
    epsilon: float,
    beta: float | None,
) -> tuple[Array, Array, Array]:
    """y, the mean and the inverse deviation. With no `beta` there is no swish."""
    y, mean, _, inverse = standardise(_grouped(x, groups), _PER_GROUP, epsilon)
    rescale(y, *(None if t is None else t.reshape(1, groups, -1, 1) for t in (scale, bias)))
    return y if beta is None else swish(y, beta), mean, inverse


@kernel
def backward(
    dy: Array, x: Array, mean: Array, inverse: Array, scale: Array, bias: Array, beta: float
) -> tuple[Array, Array, Array]:
    groups = mean.shape[1]
    dy, x = _grouped(dy, groups), _grouped(x, groups)
    mean, inverse = mean[..., None, None], inverse[..., None, None]
    scale, bias = scale.reshape(1, groups, -1, 1), bias.reshape(1, groups, -1, 1)
    dy = swish_gradient(dy, normalise(x, mean, inverse, scale, bias), beta)
    return normalise_backward(dy, x, mean, inverse, scale, _PER_GROUP)


def _grouped(x: Array, groups: int) -> Array:
    return x.reshape(len(x), groups, x.shape[1] // groups, -1)
