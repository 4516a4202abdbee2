"""Planning for attention in training, forward and backward, for every version."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from typing import Annotated, Any, NamedTuple, TypeAlias

from aclnn_emu.ops.attention import rules
from aclnn_emu.ops.attention.rules import Sparse
from aclnn_emu.ops.attention.training_sequences import Pattern, bias_form, require_mask, sequences
from aclnn_emu.ops.shared.arguments import given
from aclnn_emu.ops.shared.elementwise import fill
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import MIB, Plan
from aclnn_emu.planning.upper_bound import UpperBound
from aclnn_emu.vendor.dtypes import BF16, BOOL, F32, U8
from aclnn_emu.vendor.status import Status
from emu_core.device.steps import Slot
from emu_core.kernels.attention import training as kernels
from emu_core.kernels.attention.dot_product import AxisOrder

Mask: TypeAlias = Annotated[Tensor | None, In(DTypes({BOOL, U8}))]
DropMask: TypeAlias = Annotated[Tensor | None, In(DTypes({U8}))]
Unwritten: TypeAlias = Annotated[Tensor | None, Out(const=True)]
PADDED, PACKED = ("BSH", "SBH", "BSND", "BNSD"), ("TND",)
_MAX_WIDTH = 768
_COPIES = 8
"""Of each query's maximum and sum, which fill 32 bytes."""
_SCALED_BIAS, _SLOPES = 1, (2, 3)
_AS_INPUT = "same_as_input"
_FIELDS = {
    **dict.fromkeys(["realShift", "pseShift"], "bias"),
    **dict.fromkeys(["softmaxMax", "softmaxMaxOut"], "peak"),
    **dict.fromkeys(["softmaxSum", "softmaxSumOut"], "total"),
    **dict.fromkeys(["attentionIn", "attentionOutOut"], "y"),
    **dict.fromkeys(["softmaxInLayout", "softmaxOutLayout"], "softmaxLayout"),
    "keyIn": "key",
    "keyInRope": "keyRope",
    "sinkIn": "sink",
    **dict.fromkeys(["paddingMask", "softmaxIn", "softmaxOutOut", "dpseOut", "offset", "outDtype"]),
}


class Training(NamedTuple):
    """The arguments of any version. Those that it lacks have the values that it implies."""

    layouts: tuple[str, ...]
    query: Tensor
    key: Tensor
    value: Tensor
    bias: Tensor | None
    dropMask: Tensor | None
    attenMask: Tensor | None
    peak: Tensor | None
    total: Tensor | None
    y: Tensor | None
    prefix: IntArray | None
    scaleValue: float
    keepProb: float
    preTokens: int
    nextTokens: int
    headNum: int
    inputLayout: str | None
    innerPrecise: int
    sparseMode: int
    actualSeqQLen: IntArray | None = None
    actualSeqKvLen: IntArray | None = None
    qStartIdx: IntArray | None = None
    kvStartIdx: IntArray | None = None
    pseType: int = _SCALED_BIAS
    queryRope: Tensor | None = None
    keyRope: Tensor | None = None
    sink: Tensor | None = None
    softmaxLayout: str | None = ""
    seed: int | None = None
    dy: Tensor | None = None
    dqOut: Tensor | None = None
    dqRopeOut: Tensor | None = None
    dkOut: Tensor | None = None
    dkRopeOut: Tensor | None = None
    dvOut: Tensor | None = None
    dsinkOut: Tensor | None = None

    @staticmethod
    def of(arguments: Mapping[str, Any], layouts: tuple[str, ...]) -> "Training":
        named = rules.by_field(arguments, _FIELDS)
        for name in [name for name in named if name.startswith("dScale")]:
            scale = named.pop(name)
            require.emulated(f"{name}Optional", "given", not given(scale))
        for name in ("dropMask", "attenMask", "queryRope", "keyRope", "sink"):
            named[name] = _given(named.get(name))
        return Training(layouts, **named)


def forward(plan: Plan, call: Training) -> None:
    query, outs = call.query, [x for x in (call.y, call.peak, call.total) if x]
    require.present("inputLayout", call.inputLayout)
    if not query.size or not any(out.size for out in outs):
        with _found_after_the_front_end():
            require.shape_rule(outs[0], not outs[0].size, "but must be empty, as query is")
        return
    _require_bias_type(call)
    require.plain_formats(query, call.key, call.value, *outs)
    layouts = _layouts(call)
    with _found_after_the_front_end():
        _require_rotary_parts(plan, call)
        _require_shapes(call, layouts, *outs)
        if not call.key.size:
            _zero(plan, *outs)
            return
        if not (how := _described(plan, call, layouts, strict=True)):
            return
        inputs = _inputs(plan, call, how)
    y, peak, total = (plan.result(_used(x, how)) for x in outs)
    plan.launch(kernels.forward, *inputs, how, out=(y, peak, total))


def backward(plan: Plan, call: Training) -> None:
    y, dy = require.present("attentionInOptional", call.y), require.present("dy", call.dy)
    gradients = [x for x in (call.dqOut, call.dkOut, call.dvOut) if x]
    if not any(gradient.size for gradient in gradients):
        return
    require.one_of("softmaxInLayout", call.softmaxLayout, ("", _AS_INPUT))
    require.rank([dy, y, *gradients], 3)
    layouts = _layouts(call)
    _require_rotary_parts(plan, call)
    dq_rope = call.queryRope and require.present("dqRopeOut", call.dqRopeOut, "with queryRope")
    dk_rope = call.keyRope and require.present("dkRopeOut", call.dkRopeOut, "with keyRope")
    dsink = call.sink and require.present("dsinkOut", call.dsinkOut, "with a sink")
    outs = gradients[0], dq_rope, gradients[1], dk_rope, gradients[2], dsink
    models = call.query, call.queryRope, call.key, call.keyRope, call.value, call.sink
    with _found_after_the_front_end():
        for gradient, x in zip(outs, models, strict=True):
            if gradient and x:
                require.same_dtype_and_shape(gradient, x)
    peak = require.present("softmaxMaxOptional", call.peak)
    total = require.present("softmaxSumOptional", call.total)
    if not call.query.size:
        _zero(plan, *filter(None, outs))
        return
    with _found_after_the_front_end():
        require.same_dtype_and_shape(y, dy)
        _require_bias_type(call._replace(bias=_given(call.bias)))
        _require_shapes(call, layouts, dy, peak, total)
        if not (how := _described(plan, call, layouts, strict=False)):
            return
        inputs = _inputs(plan, call, how)
    saved = [plan.dense(_used(x, how)) for x in (y, dy, peak, total)]
    plan.launch(kernels.backward, *inputs, saved, how, out=tuple(map(plan.result, outs)))


def _given(tensor: Tensor | None) -> Tensor | None:
    """Here a 0-D tensor also stands for an absent one."""
    return given(tensor) if tensor and tensor.shape else None


def _found_after_the_front_end() -> AbstractContextManager[None]:
    """aclnn_flash_attention_score.cpp takes a failed tiling or final copy for a NULL argument."""
    return require.refused_with(Status.ACLNN_ERR_PARAM_NULLPTR)


def _zero(plan: Plan, *outs: Tensor) -> None:
    """Empty inputs have a kernel of their own, which still asks for a workspace."""
    plan.reserve(any(out.size for out in outs))
    for out in outs:
        fill(plan, out, 0)


def _require_bias_type(call: Training) -> None:
    if call.pseType not in _SLOPES:
        require.same_dtype([call.bias], call.query)
        return
    require.value("pseType", call.pseType, bool(call.bias), "which needs a tensor of slopes")
    assert call.bias
    require.dtype(call.bias, F32)


def _layouts(call: Training) -> tuple[AxisOrder, AxisOrder]:
    """Of the query, and of the keys and values."""
    q, k, v, heads = call.query, call.key, call.value, call.headNum
    require.same_dtype([k, v], q)
    require.value("headNum", heads, heads > 0, "but must be positive")
    asking = AxisOrder(require.one_of("inputLayout", call.inputLayout, call.layouts), heads)
    width = rules.width(q, asking)
    require.shape_rule(q, 0 < width <= _MAX_WIDTH, f"but D must be 1 to {_MAX_WIDTH}")
    require.rank(k, len(q.shape), len(q.shape))
    shared = k.shape[-1] // width if "H" in asking.axes else k.shape[asking.axes.index("N")]
    require.shape_rule(k, shared > 0, "but must have a head")
    cache = AxisOrder(asking.axes, shared)
    require.shape_rule(k, rules.width(k, cache) == width, f"but D must be the query's {width}")
    value_width = rules.width(v, cache)
    require.shape_rule(v, 0 < value_width <= width, f"but D must be 1 to the query's {width}")
    return asking, cache


def _require_rotary_parts(plan: Plan, call: Training) -> None:
    if not (call.queryRope or call.keyRope):
        return
    query, why = call.query, "with rotary parts"
    parts = [require.present(n, getattr(call, n), why) for n in ("queryRope", "keyRope")]
    require.same_dtype(parts, query)
    require.rank(parts, len(query.shape), len(query.shape))
    width, own = query.shape[-1], parts[0].shape[-1]
    require.extent(parts[0], -1, 1, width)
    require.emulated("inputLayout", call.inputLayout, "D" in str(call.inputLayout))
    for part, x in zip(parts, (query, call.key), strict=True):
        require.shape(part, (*x.shape[:-1], own))
    if plan.soc.regbase:
        return
    require.dtype(query, BF16)
    mode = call.sparseMode
    require.value("sparseMode", mode, mode != Sparse.SMALL_PREFIX, f"which does not go {why}")
    require.present("attenMaskOptional", call.attenMask, why)
    rules.require_absent(why, call.bias, call.dropMask)
    require.value("keepProb", call.keepProb, not call.keepProb < 1, f"but must be 1 {why}")
    # The front end would pad any other D, and it cannot pad the rotary parts to suit.
    step = 1 if width < 96 else 16 if width < 196 or width == 448 else 128
    for x in query, call.value:
        require.shape_rule(x, x.shape[-1] % step == 0, f"but D must be a multiple of {step} {why}")


def _require_shapes(
    call: Training, layouts: tuple[AxisOrder, AxisOrder], y: Tensor, *statistics: Tensor
) -> None:
    (asking, cache), keep = layouts, call.keepProb
    require.value("keepProb", keep, 0 < keep <= 1, "but must be above 0 and at most 1")
    batch, heads, length, width = rules.sizes(call.query, asking)
    _, _, room, value_width = cache.sizes(call.value.shape)
    reason = f"but may be at most {rules.MAX_HEADS}"
    require.value("headNum", heads, heads <= rules.MAX_HEADS, reason)
    require.shape_rule(call.key, heads % cache.heads == 0, f"but its heads must divide {heads}")
    require.shape(call.key, cache.shape(batch, room, width))
    require.shape(call.value, cache.shape(batch, room, value_width))
    require.shape(y, asking.shape(batch, length, value_width))
    require.same_dtype(y, call.query)
    rows = (length, heads) if asking.axes in PACKED else (batch, heads, length)
    require.shape(statistics, (*rows, _COPIES))
    for statistic in statistics:
        require.dtype(statistic, F32)
    require.shape([call.sink], (heads,))
    require.one_of("pseType", call.pseType, range(4))
    reason = "but must be 1 when there is no bias"
    require.value("pseType", call.pseType, call.pseType == 1 or bool(_given(call.bias)), reason)


def _described(
    plan: Plan, call: Training, layouts: tuple[AxisOrder, AxisOrder], strict: bool
) -> kernels.Training | None:
    """None if only the workspace is wanted. The forward tiling is the `strict` one."""
    plan.scratch(min(call.query.size * 4, MIB), "blocks of scores")
    if isinstance(plan, UpperBound):
        return None
    (asking, cache), bias, mask = layouts, _given(call.bias), call.attenMask
    batch, heads, length, _ = asking.sizes(call.query.shape)
    starts = [x.values[0] for x in (call.qStartIdx, call.kvStartIdx) if x and x.values]
    pattern = Pattern(
        (batch, heads, length, cache.sizes(call.key.shape)[2]),
        (call.actualSeqQLen, call.actualSeqKvLen) if asking.axes in PACKED else None,
        mask,
        call.prefix,
        call.scaleValue,
        call.sparseMode,
        call.preTokens,
        call.nextTokens,
        call.innerPrecise == 2,  # the tiling takes any other value for 0
        starts[0] - starts[1] if len(starts) == 2 else 0,  # the tiling ignores one alone
    )
    listed = sequences(pattern)
    joint = require_mask(pattern, listed, strict)
    form = bias_form(pattern, listed, bias, call.pseType) if bias else kernels.Bias.WHOLE
    scale = call.scaleValue if call.pseType == _SCALED_BIAS else 1
    heads_first = call.softmaxLayout != _AS_INPUT
    return kernels.Training(*layouts, listed, call.keepProb, form, scale, joint, heads_first)


def _used(tensor: Tensor, how: kernels.Training, keys: bool = False) -> Tensor:
    """Without the rows of TND that are in no sequence."""
    if how.query.axes not in PACKED:
        return tensor
    last = how.sequences[-1]
    return tensor.but(shape=((last.keys if keys else last.queries).stop, *tensor.shape[1:]))


def _inputs(
    plan: Plan, call: Training, how: kernels.Training
) -> tuple[list[Slot], list[Slot], Slot, list[Slot | None]]:
    keep, last = how.keep, how.sequences[-1]
    if bits := call.dropMask:
        if plan.soc.regbase:
            require.value("keepProb", keep, keep < 1, f"but with {bits.name} must be less")
        own = last.queries.batches * how.query.heads * last.queries.length * last.keys.length
        needed = -(-(last.earlier + own) // 8)
        require.rank(bits, 1, 1)
        require.shape_rule(bits, bits.size >= needed, f"but the scores need {needed} bytes")
        bits = bits.but(shape=(needed,))
    else:
        require.emulated("keepProb", keep, keep == 1 or call.seed is None)
    queries = [plan.dense(_used(x, how)) for x in (call.query, call.queryRope) if x]
    keys = [plan.dense(_used(x, how, keys=True)) for x in (call.key, call.keyRope) if x]
    extras = [plan.dense(x) for x in (_given(call.bias), call.attenMask, bits, call.sink)]
    return queries, keys, plan.dense(_used(call.value, how, keys=True)), extras
