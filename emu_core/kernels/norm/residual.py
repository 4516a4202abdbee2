"""Layer normalisation of a residual sum, alpha * a + b, over the last axes that gamma spans."""

from emu_core.base.arrays import Array
from emu_core.kernels.norm import normalisation
from emu_core.kernels.numeric import kernel


@kernel
def forward(
    a: Array, alpha: float, b: Array, bias: Array | None, gamma: Array, beta: Array, epsilon: float
) -> tuple[Array, Array, Array, Array]:
    """The result, the mean, 1 over the deviation, and the sum with its bias."""
    x = (alpha * a + b).reshape(-1, gamma.size)
    if bias is not None:
        x += bias.reshape(-1, gamma.size)
    y, mean, _, inverse = normalisation.standardise(x, (1,), epsilon)
    return normalisation.rescale(y, gamma.ravel(), beta.ravel()), mean, inverse, x


@kernel
def gradients(
    dy: Array,
    a: Array,
    alpha: float,
    b: Array,
    gamma: Array,
    mean: Array,
    inverse: Array,
    dsum: Array | None,
) -> tuple[Array, Array, Array, Array]:
    """Those of a, b, gamma and beta. `dsum` is what reaches the sum by other ways."""
    dy, x, gamma = (values.reshape(-1, gamma.size) for values in (dy, alpha * a + b, gamma))
    statistics = mean.reshape(-1, 1), inverse.reshape(-1, 1)
    dx, dgamma, dbeta = normalisation.normalise_backward(dy, x, *statistics, gamma, (1,))
    if dsum is not None:
        dx += dsum.reshape(dx.shape)
    return alpha * dx, dx, dgamma, dbeta
