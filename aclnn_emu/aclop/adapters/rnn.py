"""One layer of an LSTM or a GRU, forward and backward."""

import functools
import inspect
from collections.abc import Callable, Sequence
from typing import Any

from aclnn_emu.aclop.declare import Argument, FloatOutput, Floats, Input, OpPlan, Reals, adapter
from aclnn_emu.planning import require
from emu_core.device.steps import Slot
from emu_core.kernels.rnn import one_layer
from emu_core.kernels.rnn.network import Cell

_LSTM_ORDERS = {"ijfo": (0, 2, 1, 3), "ifjo": (0, 1, 2, 3), "ifco": (0, 1, 2, 3)}
_GRU_ORDERS = {"zrh": (1, 0, 2), "rzh": (0, 1, 2)}


def _options(
    *,
    direction: str = "UNIDIRECTIONAL",
    gate_order: str = "",
    forget_bias: float = 0.0,
    cell_type: str = "LSTM",
    cell_depth: int = 1,
    use_peephole: bool = False,
    keep_prob: float = 1.0,
    cell_clip: float = -1.0,
    num_proj: int = 0,
    time_major: bool = True,
    activation: str = "tanh",
    recurrent_activation: str = "sigmoid",
    reset_after: bool = True,
) -> None:
    """The attributes that the whole family has. Only the first three may leave their defaults."""


_OPTIONS = inspect.signature(_options).parameters
_ALSO_USUAL = {"cell_depth": 0, "keep_prob": -1.0}
"""What the gradients have for the same thing."""


def _recurrent(body: Callable[..., None]) -> Callable[..., None]:
    """Declares a body that gets, after the plan, the layer that the attributes describe."""
    cell = Cell.GRU if "GRU" in body.__name__ else Cell.LSTM
    orders = _GRU_ORDERS if cell is Cell.GRU else _LSTM_ORDERS

    @functools.wraps(body)
    def run(plan: OpPlan, **given: Any) -> None:
        options = {name: given.pop(name, each.default) for name, each in _OPTIONS.items()}
        ways = ("UNIDIRECTIONAL", "REDIRECTIONAL")
        direction = require.one_of("direction", options.pop("direction"), ways)
        order = require.one_of(
            "gate_order", options.pop("gate_order") or next(iter(orders)), orders
        )
        forget_bias = options.pop("forget_bias") * (cell is Cell.LSTM)
        for name, value in options.items():
            require.emulated(name, value, value in (_OPTIONS[name].default, _ALSO_USUAL.get(name)))
        for name in ("wci", "wcf", "wco", "mask"):  # torch_npu fills their places with scalars
            extra = given.get(name)
            require.emulated(name, "given", not (extra and extra.shape))
        body(plan, one_layer.Layer(cell, orders[order], direction == ways[1], forget_bias), **given)

    plan, _, *ports = inspect.signature(body).parameters.values()
    # Hardware does not read a gradient's cell_type, which torch_npu sets as a Bool.
    read = [p for p in _OPTIONS.values() if p.name != "cell_type" or "Grad" not in body.__name__]
    run.__signature__ = inspect.Signature([plan, *ports, *read])  # type: ignore[attr-defined]
    run.__doc__ = f"{body.__doc__} Not emulated: peepholes, projection, clipping and dropout."
    return adapter(run)


class _Shapes:
    """Checks each tensor against x and the matrices, and gives its slot."""

    def __init__(
        self, plan: OpPlan, layer: one_layer.Layer, x: Argument, w_x: Argument, w_h: Argument
    ) -> None:
        require.rank([w_x, w_h], 2, 2)
        require.rank(x, 2, 3)
        x = x if len(x.shape) == 3 else x.viewed(1, *x.shape)
        self._plan, self._x, self.hidden = plan, x, w_h.shape[0]
        self.rows = layer.cell.gates * self.hidden
        require.shape_rule(x, x.size * self.hidden > 0, "but no axis of the layer may be empty")
        require.shape(w_h, (self.hidden, self.rows))
        require.shape(w_x, (x.shape[2], self.rows))
        self.steps = (*x.shape[:2], self.hidden)
        self.leading = layer, plan.dense(x), [plan.dense(w_x), plan.dense(w_h)]

    def slots(self, shape: Sequence[int], *tensors: Argument | None) -> list[Slot | None]:
        return [self._plan.dense(x.viewed(*shape)) if x else None for x in tensors]

    def states(self, *tensors: Argument | None) -> list[Slot | None]:
        return self.slots(self.steps[1:], *tensors)

    def live(self, seq_length: Argument | None) -> Slot | None:
        if not seq_length or not seq_length.shape:
            return None
        require.shape_among(seq_length, self.steps[1:2], self.steps)
        return self._plan.dense(seq_length)

    def forward(
        self,
        biases: Sequence[Argument | None],
        first: Sequence[Argument | None],
        seq_length: Argument | None,
        outs: Sequence[Argument],
    ) -> None:
        given = self.slots([self.rows], *biases), self.states(*first), self.live(seq_length)
        results = tuple(self._plan.result(out.fit(self.steps)) for out in outs)
        self._plan.launch(one_layer.forward, *self.leading, *given, out=results)

    def backward(
        self,
        first: Sequence[Argument],
        seq_length: Argument | None,
        kept: Sequence[Argument],
        slopes: Sequence[Argument],
        outs: Sequence[Argument | None],
    ) -> None:
        """`slopes` has the gradients of y and of the last states, and `outs` is as the kernel's."""
        given = self.states(*first), self.live(seq_length), self.slots(self.steps, *kept)
        arriving = *self.slots(self.steps, slopes[0]), self.states(*slopes[1:])
        features, state = self._x.shape[2], self.steps[1:]
        matrices = (features, self.rows), (self.hidden, self.rows)
        shapes = self._x.shape, *matrices, (self.rows,), (self.rows,), state, state
        pairs = zip(outs, shapes, strict=True)
        results = tuple(self._plan.result(out.fit(shape)) if out else None for out, shape in pairs)
        self._plan.launch(one_layer.backward, *self.leading, *given, *arriving, out=results)


def _halves(w: Argument, x: Argument) -> tuple[Argument, Argument]:
    """The input's matrix lies above the recurrent one."""
    require.rank([w], 2, 2)
    require.rank(x, 3, 3)
    features, (total, rows) = x.shape[2], w.shape
    require.shape(w, (features + rows // 4, rows))
    below = w.but(shape=(total - features, rows), offset=features * rows)
    return w.but(shape=(features, rows)), below


@_recurrent
def DynamicRNN(
    plan: OpPlan,
    layer: one_layer.Layer,
    x: Floats,
    w: Floats,
    b: Floats,
    seq_length: Reals | None,
    init_h: Floats | None,
    init_c: Floats | None,
    wci: Input | None,
    wcf: Input | None,
    wco: Input | None,
    mask: Input | None,
    y: FloatOutput,
    output_h: FloatOutput,
    output_c: FloatOutput,
    i: FloatOutput,
    j: FloatOutput,
    f: FloatOutput,
    o: FloatOutput,
    tanhc: FloatOutput,
) -> None:
    """An LSTM with one matrix, and its states and gates at every step."""
    outs = y, i, f, j, o, output_h, output_c, tanhc
    _Shapes(plan, layer, x, *_halves(w, x)).forward([b, None], [init_h, init_c], seq_length, outs)


@_recurrent
def DynamicRNNV2(
    plan: OpPlan,
    layer: one_layer.Layer,
    x: Floats,
    weight_input: Floats,
    weight_hidden: Floats,
    b: Floats | None,
    seq_length: Reals | None,
    init_h: Floats | None,
    init_c: Floats | None,
    wci: Input | None,
    wcf: Input | None,
    wco: Input | None,
    mask: Input | None,
    y: FloatOutput,
    output_h: FloatOutput,
    output_c: FloatOutput,
    i: FloatOutput,
    j: FloatOutput,
    f: FloatOutput,
    o: FloatOutput,
    tanhc: FloatOutput,
) -> None:
    """An LSTM with two matrices, and its states and gates at every step."""
    shapes = _Shapes(plan, layer, x, weight_input, weight_hidden)
    outs = y, i, f, j, o, output_h, output_c, tanhc
    shapes.forward([b, None], [init_h, init_c], seq_length, outs)


@_recurrent
def DynamicRNNGrad(
    plan: OpPlan,
    layer: one_layer.Layer,
    x: Floats,
    w: Floats,
    b: Floats,
    y: Floats,
    init_h: Floats,
    init_c: Floats,
    h: Floats,
    c: Floats,
    dy: Floats,
    dh: Floats,
    dc: Floats,
    i: Floats,
    j: Floats,
    f: Floats,
    o: Floats,
    tanhct: Floats | None,
    seq_length: Reals | None,
    mask: Input | None,
    wci: Input | None,
    wcf: Input | None,
    wco: Input | None,
    dw: FloatOutput,
    db: FloatOutput,
    dx: FloatOutput,
    dh_prev: FloatOutput,
    dc_prev: FloatOutput,
) -> None:
    """The gradients of DynamicRNN."""
    shapes = _Shapes(plan, layer, x, *_halves(w, x))
    outs = dx, *_halves(dw.fit(w.shape), x), db, None, dh_prev, dc_prev
    shapes.backward([init_h, init_c], seq_length, [h, c, i, f, j, o], [dy, dh, dc], outs)


@_recurrent
def DynamicRNNV2Grad(
    plan: OpPlan,
    layer: one_layer.Layer,
    x: Floats,
    w_x: Floats,
    w_h: Floats,
    y: Floats,
    init_h: Floats,
    init_c: Floats,
    h: Floats,
    c: Floats,
    dy: Floats,
    dh: Floats,
    dc: Floats,
    i: Floats,
    j: Floats,
    f: Floats,
    o: Floats,
    tanhct: Floats | None,
    seq_length: Reals | None,
    wci: Input | None,
    wcf: Input | None,
    wco: Input | None,
    mask: Input | None,
    dw_x: FloatOutput,
    dw_h: FloatOutput,
    db: FloatOutput,
    dx: FloatOutput,
    dh_prev: FloatOutput,
    dc_prev: FloatOutput,
) -> None:
    """The gradients of DynamicRNNV2."""
    shapes, outs = _Shapes(plan, layer, x, w_x, w_h), (dx, dw_x, dw_h, db, None, dh_prev, dc_prev)
    shapes.backward([init_h, init_c], seq_length, [h, c, i, f, j, o], [dy, dh, dc], outs)


@_recurrent
def DynamicGRUV2(
    plan: OpPlan,
    layer: one_layer.Layer,
    x: Floats,
    weight_input: Floats,
    weight_hidden: Floats,
    bias_input: Floats | None,
    bias_hidden: Floats | None,
    seq_length: Reals | None,
    init_h: Floats | None,
    y: FloatOutput,
    output_h: FloatOutput,
    update: FloatOutput,
    reset: FloatOutput,
    new: FloatOutput,
    hidden_new: FloatOutput,
) -> None:
    """A GRU, and its states and gates at every step."""
    shapes = _Shapes(plan, layer, x, weight_input, weight_hidden)
    outs = y, reset, update, new, hidden_new, output_h
    shapes.forward([bias_input, bias_hidden], [init_h], seq_length, outs)


@_recurrent
def DynamicGRUV2Grad(
    plan: OpPlan,
    layer: one_layer.Layer,
    x: Floats,
    weight_input: Floats,
    weight_hidden: Floats,
    y: Floats,
    init_h: Floats,
    h: Floats,
    dy: Floats,
    dh: Floats,
    update: Floats,
    reset: Floats,
    new: Floats,
    hidden_new: Floats,
    seq_length: Reals | None,
    mask: Input | None,
    dw_input: FloatOutput,
    dw_hidden: FloatOutput,
    db_input: FloatOutput,
    db_hidden: FloatOutput,
    dx: FloatOutput,
    dh_prev: FloatOutput,
) -> None:
    """The gradients of DynamicGRUV2."""
    shapes = _Shapes(plan, layer, x, weight_input, weight_hidden)
    outs = dx, dw_input, dw_hidden, db_input, db_hidden, dh_prev, None
    shapes.backward([init_h], seq_length, [h, hidden_new, reset, update, new], [dy, dh], outs)
