"""Random numbers, dropout, steps of Adam, the record of overflows, and calibration."""

from collections.abc import Callable, Sequence
from typing import Annotated, TypeAlias

import numpy as np

from aclnn_emu.aclop.adapters.copies import fill
from aclnn_emu.aclop.borrow import aclnn
from aclnn_emu.aclop.declare import (
    Argument,
    FloatOutput,
    Floats,
    IndexOutput,
    Indices,
    Input,
    Int,
    Ints,
    Known,
    ListFloat,
    OpPlan,
    Output,
    Real,
    adapter,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes
from aclnn_emu.vendor.dtypes import I32, I64, U64
from emu_core.base.arrays import Array
from emu_core.device.steps import Slot
from emu_core.device.streams import Kind
from emu_core.kernels.numeric import kernel
from emu_core.kernels.optim.adamw_and_sgd import adamw_from_powers
from emu_core.kernels.quant import calibration
from emu_core.kernels.random import distributions

Words: TypeAlias = Annotated[
    int, Known(DTypes({I32, I64, U64}), lambda _, x: sum(x.ravel().tolist()))
]
"""A seed or an offset, which may come in several parts."""


@adapter
def StatelessRandomUniformV2(
    plan: OpPlan, shape: Ints, key: Words, counter: Words, alg: Int, y: FloatOutput
) -> None:
    """Numbers from [0, 1). They repeat for a key and a counter, but are not hardware's."""
    plan.launch(distributions.uniform, [key, counter], 0, 1, out=plan.result(y.fit(shape)))


@adapter
def StatelessRandomNormalV2(
    plan: OpPlan, shape: Ints, key: Words, counter: Words, alg: Int, y: FloatOutput
) -> None:
    """Numbers from the standard normal distribution, which repeat likewise."""
    plan.launch(distributions.normal, [key, counter], 0, 1, out=plan.result(y.fit(shape)))


@adapter
def StatelessDropOutGenMask(
    plan: OpPlan,
    shape: Ints,
    prob: Real,
    seed: Words,
    seed1: Words,
    offset: Words | None,
    y: Output,
) -> None:
    """A bit for each element of a shape, set with probability prob. They are not hardware's."""
    require.value("prob", prob, 0 <= prob <= 1, "but must be 0 to 1")
    aclnn(plan, "DropoutGenMask", shape, 1 - prob, seed + seed1, offset or 0, y)


@adapter
def DropOutDoMask(plan: OpPlan, x: Input, mask: Input, keep_prob: Real, y: Output) -> None:
    """x / keep_prob where the mask's bit is set, and 0 elsewhere."""
    require.value("keep_prob", keep_prob, 0 <= keep_prob <= 1, "but must be 0 to 1")
    aclnn(plan, "DropoutDoMask", x, mask, 1 - keep_prob, y.fit(x.shape))


def _moments(m: Array, v: Array, grad: Array, beta1: Array, beta2: Array) -> tuple[Array, Array]:
    return beta1 * m + (1 - beta1) * grad, beta2 * v + (1 - beta2) * grad * grad


@kernel
def _adam(state: list[Array], numbers: list[Array], nesterov: bool) -> tuple[Array, Array, Array]:
    (var, m, v, grad), (beta1_power, beta2_power, lr, beta1, beta2, epsilon) = state, numbers
    m, v = _moments(m, v, grad, beta1, beta2)
    ahead = beta1 * m + (1 - beta1) * grad if nesterov else m
    rate = lr * np.sqrt(1 - beta2_power) / (1 - beta1_power)
    return var - rate * ahead / (np.sqrt(v) + epsilon), m, v


@kernel
def _uncorrected_adam(
    state: list[Array], numbers: list[Array], most: Array | None, step_size: Array | None
) -> tuple[Array, Array, Array]:
    (var, m, v, grad), (lr, beta1, beta2, epsilon, norm, decay) = state, numbers
    if most is not None and most > 0 and 1 < norm < np.inf:
        grad = grad / norm
    m, v = _moments(m, v, grad, beta1, beta2)
    rate = lr if step_size is None else step_size
    return var - rate * m / (np.sqrt(v) + epsilon) - lr * decay * var, m, v


def _adamw(
    state: list[Array], numbers: list[Array], maximize: bool, *, out: tuple[Array, Array, Array]
) -> None:
    adamw_from_powers([*state[:3], None], state[3], numbers, maximize, out=(*out, None))


def _step(
    plan: OpPlan,
    step: Callable[..., None],
    state: Sequence[Argument],
    numbers: Sequence[Argument],
    *options: object,
    outs: Sequence[Argument],
) -> None:
    var = state[0]
    require.same_dtype_and_shape([*state, *(out.fit(var.shape) for out in outs)], var)
    given = [plan.dense(x) for x in state], [_number(plan, x) for x in numbers]
    plan.launch(step, *given, *options, out=tuple(map(plan.result, outs)), kind=Kind.POINTWISE)


def _number(plan: OpPlan, x: Argument | None) -> Slot | None:
    return plan.dense(x.viewed()) if x else None


@adapter
def ApplyAdamD(
    plan: OpPlan,
    var: Floats,
    m: Floats,
    v: Floats,
    beta1_power: Floats,
    beta2_power: Floats,
    lr: Floats,
    beta1: Floats,
    beta2: Floats,
    epsilon: Floats,
    grad: Floats,
    var_out: Output,
    m_out: Output,
    v_out: Output,
    *,
    use_nesterov: bool = False,
) -> None:
    """A step of Adam. The outputs share the memory of the first three inputs."""
    numbers = beta1_power, beta2_power, lr, beta1, beta2, epsilon
    _step(plan, _adam, (var, m, v, grad), numbers, use_nesterov, outs=(var_out, m_out, v_out))


@adapter
def ApplyAdamV2(
    plan: OpPlan,
    var: Floats,
    m: Floats,
    v: Floats,
    lr: Floats,
    beta1: Floats,
    beta2: Floats,
    epsilon: Floats,
    grad: Floats,
    max_grad_norm: Floats | None,
    global_grad_norm: Floats,
    weight_decay: Floats,
    step_size: Floats | None,
    var_out: Output,
    m_out: Output,
    v_out: Output,
    *,
    adam_mode: str = "adam",
) -> None:
    """A step of Adam with weight decay and no bias correction, as BERT and mBART take it."""
    if require.one_of("adam_mode", adam_mode, ("adam", "mbart_adam")) == "adam":
        options = [_number(plan, max_grad_norm), None]
    else:
        options = [None, _number(plan, step_size)]
    numbers, outs = (
        (lr, beta1, beta2, epsilon, global_grad_norm, weight_decay),
        (var_out, m_out, v_out),
    )
    _step(plan, _uncorrected_adam, (var, m, v, grad), numbers, *options, outs=outs)


@adapter
def ApplyAdamW(
    plan: OpPlan,
    var: Floats,
    m: Floats,
    v: Floats,
    beta1_power: Floats,
    beta2_power: Floats,
    lr: Floats,
    weight_decay: Floats,
    beta1: Floats,
    beta2: Floats,
    epsilon: Floats,
    grad: Floats,
    max_grad_norm: Floats | None,
    var_out: Output,
    m_out: Output,
    v_out: Output,
    *,
    amsgrad: bool = False,
    maximize: bool = False,
) -> None:
    """As aclnnApplyAdamW. Not emulated: amsgrad."""
    require.emulated("amsgrad", amsgrad, not amsgrad)
    numbers = beta1_power, beta2_power, lr, beta1, beta2, weight_decay, epsilon
    _step(plan, _adamw, (var, m, v, grad), numbers, maximize, outs=(var_out, m_out, v_out))


_STATUS = (8,)


@adapter
def NPUAllocFloatStatus(plan: OpPlan, data: FloatOutput) -> None:
    """Eight zeros."""
    fill(plan, data.fit(_STATUS), 0)


@adapter
def NPUGetFloatStatusV2(plan: OpPlan, data: IndexOutput) -> None:
    """Eight words, of which the first is 1 if the device has recorded an overflow."""

    def read_status(*, out: Array) -> None:
        out[:] = 0
        out[0] = plan.device in plan.overflowed

    plan.launch(read_status, out=plan.result(data.fit(_STATUS)))


@adapter
def NPUClearFloatStatusV2(plan: OpPlan) -> None:
    """Clears the device's record of overflows."""
    plan.act(lambda out: plan.overflowed.discard(plan.device))


_MAX_TRIALS = 4096


@adapter
def IFMR(
    plan: OpPlan,
    data: Floats,
    data_min: Floats,
    data_max: Floats,
    cumsum: Indices,
    scale: FloatOutput,
    offset: FloatOutput,
    *,
    min_percentile: float,
    max_percentile: float,
    search_range: ListFloat,
    search_step: float,
    with_offset: bool,
    quant_bits: int = 8,
) -> None:
    """The scale and offset that quantise the data with the least error. Not emulated: 16 bits."""
    require.emulated("quant_bits", quant_bits, quant_bits == 8)
    require.value("search_range", search_range, len(search_range) == 2, "but must hold 2 values")
    trials = (search_range[1] - search_range[0]) / search_step if search_step > 0 else 0
    reason = f"but with search_range it must give 1 to {_MAX_TRIALS} trials"
    require.value("search_step", search_step, 0 < trials <= _MAX_TRIALS, reason)
    factors = np.arange(search_range[0], search_range[1], search_step).astype(np.float32)
    given = data, data_min.viewed(), data_max.viewed(), cumsum.viewed(max(cumsum.size, 1))
    options = (1 - min_percentile, max_percentile), factors, with_offset
    outs = plan.result(scale.fit([1])), plan.result(offset.fit([1]))
    plan.launch(calibration.best_affine, *map(plan.dense, given), *options, out=outs)
