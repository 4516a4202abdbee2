"""Layer norm, alone or after a sum."""

from collections.abc import Sequence

from aclnn_emu.aclop.declare import (
    Argument,
    FloatOutput,
    Floats,
    ListInt,
    OpPlan,
    Output,
    adapter,
    also,
)
from aclnn_emu.planning import require
from emu_core.base.arrays import Array
from emu_core.device.steps import Slot
from emu_core.kernels.norm import normalisation
from emu_core.kernels.numeric import kernel


@kernel
def _layer_norm(
    x: Array, gamma: Array, beta: Array, first: int, epsilon: float, inverts: bool
) -> tuple[Array, Array, Array]:
    y, mean, variance, inverse = normalisation.standardise(x, tuple(range(first, x.ndim)), epsilon)
    return normalisation.rescale(y, gamma, beta), mean, inverse if inverts else variance


def _statistics_shape(x: Argument, first: int) -> tuple[int, ...]:
    require.shape_rule(x, x.size > 0, "but may not be empty")
    return x.shape[:first] + (1,) * len(x.shape[first:])


def _declare_layer_norm(name: str, inverts: bool, usual_epsilon: float) -> None:
    def body(
        plan: OpPlan,
        x: Floats,
        gamma: Floats,
        beta: Floats,
        y: Output,
        mean: FloatOutput,
        spread: FloatOutput,
        *,
        begin_norm_axis: int = 0,
        begin_params_axis: int = 0,
        epsilon: float = usual_epsilon,
    ) -> None:
        require.rank(x, 1)
        require.same_dtype(y, x)
        (first,) = require.axes(x, "begin_norm_axis", [begin_norm_axis])
        (scaled,) = require.axes(x, "begin_params_axis", [begin_params_axis])
        given = x, gamma.viewed(*x.shape[scaled:]), beta.viewed(*x.shape[scaled:])
        kept = _statistics_shape(x, first)
        outs = tuple(map(plan.result, (y.fit(x.shape), mean.fit(kept), spread.fit(kept))))
        plan.launch(_layer_norm, *map(plan.dense, given), first, epsilon, inverts, out=outs)

    spread = "inverse deviation" if inverts else "variance"
    body.__doc__ = f"Layer norm, with the mean and the {spread}."
    also(name)(body)


_declare_layer_norm("LayerNorm", False, 1e-7)
_declare_layer_norm("LayerNormV3", True, 1e-5)

_GRADIENT_EPSILON = 1e-12


@kernel
def _layer_norm_gradients(
    dy: Array, x: Array, variance: Array, mean: Array, gamma: Array
) -> tuple[Array, Array, Array]:
    inverse = normalisation.inverse_deviation(variance, _GRADIENT_EPSILON)
    return normalisation.normalise_backward(dy, x, mean, inverse, gamma, (1,))


@adapter
def LayerNormGrad(
    plan: OpPlan,
    dy: Floats,
    x: Floats,
    variance: Floats,
    mean: Floats,
    gamma: Floats,
    pd_x: FloatOutput,
    pd_gamma: FloatOutput,
    pd_beta: FloatOutput,
) -> None:
    """The gradients of LayerNorm's input, gamma and beta."""
    require.shape(dy, x.shape)
    require.shape_rule(x, x.size > 0, "but may not be empty")
    rows, width = mean.size, gamma.size
    given = [each.viewed(rows, width) for each in (dy, x)]
    given += [variance.viewed(rows, 1), mean.viewed(rows, 1), gamma.viewed(1, width)]
    outs = pd_x.fit(x.shape), pd_gamma.fit(gamma.shape), pd_beta.fit(gamma.shape)
    plan.launch(_layer_norm_gradients, *map(plan.dense, given), out=tuple(map(plan.result, outs)))


@kernel
def _norm_of_sum(
    terms: list[Array], alpha: float, gamma: Array, beta: Array, epsilon: float
) -> tuple[Array, Array, Array, Array]:
    """y, the mean, the inverse deviation and the sum, in which alpha scales the first term."""
    x = sum(terms[1:], alpha * terms[0])
    y, mean, _, inverse = normalisation.standardise(x, (1,), epsilon)
    return normalisation.rescale(y, gamma, beta), mean, inverse, x


@kernel
def _norm_of_sum_gradients(
    dy: Array,
    terms: list[Array],
    alpha: float,
    statistics: list[Array],
    gamma: Array,
    dsum: Array | None,
) -> tuple[Array, Array, Array, Array]:
    """Those of both terms, gamma and beta."""
    (mean, inverse), x = statistics, alpha * terms[0] + terms[1]
    dx, dgamma, dbeta = normalisation.normalise_backward(dy, x, mean, inverse, gamma, (1,))
    dx = dx if dsum is None else dx + dsum
    return alpha * dx, dx, dgamma, dbeta


class _Rows:
    """Gives each tensor as rows of gamma's size."""

    def __init__(self, plan: OpPlan, x: Argument, gamma: Argument) -> None:
        require.rank(gamma, 1, max(len(x.shape), 1))
        first = len(x.shape) - len(gamma.shape)
        require.shape(gamma, x.shape[first:])
        self._plan, self._x, self._gamma = plan, x, gamma
        self._kept = _statistics_shape(x, first)
        self._count = x.size // gamma.size

    def data(self, x: Argument) -> Slot:
        return self._plan.dense(x.viewed(self._count, self._gamma.size))

    def row(self, x: Argument) -> Slot:
        return self._plan.dense(x.viewed(1, self._gamma.size))

    def forward(
        self,
        terms: list[Slot],
        alpha: float,
        beta: Argument,
        epsilon: float,
        *outs: Argument | None,
    ) -> None:
        results = self._results(outs, self._x.shape, self._kept, self._kept, self._x.shape)
        given = terms, alpha, self.row(self._gamma), self.row(beta), epsilon
        self._plan.launch(_norm_of_sum, *given, out=results)

    def backward(
        self, given: Sequence[Argument], alpha: float, dsum: Argument | None, *outs: Argument | None
    ) -> None:
        """`given` has dy, the terms, the mean and the inverse deviation."""
        dy, *terms = map(self.data, given[:3])
        statistics = [self._plan.dense(x.viewed(self._count, 1)) for x in given[3:]]
        rest = self.row(self._gamma), self.data(dsum) if dsum else None
        results = self._results(outs, *[self._x.shape] * 2, *[self._gamma.shape] * 2)
        self._plan.launch(_norm_of_sum_gradients, dy, terms, alpha, statistics, *rest, out=results)

    def _results(
        self, outs: Sequence[Argument | None], *shapes: ListInt
    ) -> tuple[Slot | None, ...]:
        pairs = zip(outs, shapes, strict=True)
        return tuple(self._plan.result(out.fit(shape)) if out else None for out, shape in pairs)


@adapter
def AddLayerNorm(
    plan: OpPlan,
    x1: Floats,
    x2: Floats,
    gamma: Floats,
    beta: Floats,
    bias: Floats | None,
    y: FloatOutput,
    mean: FloatOutput,
    rstd: FloatOutput,
    x: FloatOutput,
    *,
    epsilon: float = 1e-5,
    additional_output: bool = False,
) -> None:
    """Layer norm of x1 + x2 + bias. x gets that sum only with additional_output."""
    rows = _Rows(plan, x1, gamma)
    terms = [rows.data(x1), rows.data(x2)]
    if bias:
        terms.append(rows.row(bias) if bias.size == gamma.size else rows.data(bias))
    x.fit(x1.shape if x.is_open else x.shape)
    rows.forward(terms, 1, beta, epsilon, y, mean, rstd, x if additional_output else None)


@adapter
def AddLayerNormGrad(
    plan: OpPlan,
    dy: Floats,
    x1: Floats,
    x2: Floats,
    rstd: Floats,
    mean: Floats,
    gamma: Floats,
    dsum: Floats | None,
    dx: FloatOutput,
    dgamma: FloatOutput,
    dbeta: FloatOutput,
) -> None:
    """The gradients of AddLayerNorm. dsum is that of its output x."""
    _Rows(plan, x1, gamma).backward([dy, x1, x2, mean, rstd], 1, dsum, dx, None, dgamma, dbeta)


@adapter
def DeepNorm(
    plan: OpPlan,
    x: Floats,
    gx: Floats,
    beta: Floats,
    gamma: Floats,
    mean: FloatOutput,
    rstd: FloatOutput,
    y: FloatOutput,
    *,
    alpha: float = 0.3,
    epsilon: float = 1e-6,
) -> None:
    """Layer norm of alpha * x + gx."""
    rows = _Rows(plan, x, gamma)
    rows.forward([rows.data(x), rows.data(gx)], alpha, beta, epsilon, y, mean, rstd, None)


@adapter
def DeepNormGrad(
    plan: OpPlan,
    dy: Floats,
    x: Floats,
    gx: Floats,
    gamma: Floats,
    mean: Floats,
    rstd: Floats,
    dx: FloatOutput,
    dgx: FloatOutput,
    dbeta: FloatOutput,
    dgamma: FloatOutput,
    *,
    alpha: float = 0.3,
) -> None:
    """The gradients of DeepNorm."""
    _Rows(plan, x, gamma).backward([dy, x, gx, mean, rstd], alpha, None, dx, dgx, dgamma, dbeta)
