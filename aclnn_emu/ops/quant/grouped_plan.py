"""The rules and the plan of every version of aclnnGroupedMatmul."""

import enum
import functools
import itertools
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias

import attrs
import numpy as np

from aclnn_emu.ops.shared.quant_product import (
    PACKED,
    Matrix,
    Term,
    Types,
    bind,
    bind_groups,
    groups,
    require_depth,
    require_types,
    rows,
)
from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import IntArray, Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, A950, INFERENCE
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I4, I8, I32, I64, NUMPY
from emu_core.base.arrays import Array
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.activation import curves
from emu_core.kernels.elementwise import special
from emu_core.kernels.quant import grouped, products
from emu_core.kernels.quant.grouped import Listing

MAX_GROUPS, MAX_TENSORS = 1024, 128
_MAX_A8W4_DEPTH = 18432
_ACTIVATIONS: dict[int, Callable[[Array], Array] | None] = {
    0: None,
    1: curves.relu,
    2: special.gelu_tanh,
    4: functools.partial(curves.swish, beta=1.702),
    5: curves.swish,
}
_HALVES, _WHOLE = (F16, BF16), (None, I32)
_HALF = Types([F16], [F16], [F16], bias=(None, F16))
_NEWER = (
    _HALF,
    *(Types([t], [t], [t], bias=(None, F32)) for t in (BF16, F32)),
    Types([I8], [I8], [I8], scale=PACKED, bias=_WHOLE),
    Types([I8], [I8], [BF16], (None, F32), [BF16], bias=_WHOLE),
    Types([I8], [I8], [F16], (None, F32), [F32], bias=_WHOLE),
    Types([I8], [I8], [BF16], [F32], [BF16], bias=[BF16]),
    Types([I8], [I8], [F16], [F32], [F32], bias=[BF16]),
    Types([I8], [I8], [I32], (None, F32), (None, F32, BF16, *PACKED), bias=_WHOLE),
    *(
        Types(
            [t], (I8, I4), [t], bias=(None, bias), antiquant_scale=[t], antiquant_offset=(None, t)
        )
        for t, bias in ((F16, F16), (BF16, F32))
    ),
    Types([I8], [I4], _HALVES, [F32], PACKED, bias=[F32]),
    Types([I8], [I4], [F16], [F32], PACKED, offset=[F32], bias=[F32]),
    Types([I4], [I4], _HALVES, (None, F32), PACKED),
)
_ON_950 = (
    *_NEWER,
    Types([F16], [F16], [F16], bias=[F32]),
    Types([BF16], [BF16], [BF16], bias=[BF16]),
    Types([I8], [I8], _HALVES, scale=PACKED, bias=_WHOLE),
    Types([I8], [I8], [BF16], (None, F32), (BF16, F32), bias=(*_WHOLE, BF16, F32)),
    Types([I8], [I8], [F16], (None, F32), [F32], bias=(F16, F32)),
    Types(
        [BF16], (I8, I4), [BF16], bias=[BF16], antiquant_scale=[BF16], antiquant_offset=(None, BF16)
    ),
)
_TYPES = {A2: _NEWER, A3: _NEWER, A950: _ON_950, INFERENCE: (_HALF,)}

Tensors: TypeAlias = Sequence[Tensor]


class Axis(enum.IntEnum):
    """That along which the groups lie: the values of groupType."""

    NONE = -1
    M = 0
    K = 2


@attrs.frozen
class GroupedMatmul:
    x: Sequence[Matrix]
    weight: Sequence[Matrix]
    y: Tensors
    bias: Tensors
    scale: Tensors
    offset: Tensors
    antiquant_scale: Tensors
    antiquant_offset: Tensors
    token_scale: Tensors
    listed: Tensor | IntArray | None
    axis: Axis
    listing: Listing = Listing.ENDS
    activation: int = 0

    @property
    def kinds(self) -> tuple[object, object]:
        return self.x[0].dtype, self.weight[0].dtype

    @property
    def stacked(self) -> bool:
        """Whether one tensor holds the weights of all groups."""
        return self.axis is Axis.M and len(self.weight) == 1

    @property
    def terms(self) -> dict[str, Tensors]:
        """Those that go with each weight, by their names in a `Product`."""
        return {
            "scale": () if self.y[0].dtype is I32 else self.scale or self.antiquant_scale,
            "zero": self.antiquant_offset,
            "offset": self.offset,
            "correction" if self.kinds == (I8, I4) else "bias": self.bias,
        }

    @property
    def options(self) -> dict[str, Any]:
        return {
            "in_half": self.kinds == (I4, I4),
            "weight_type": NUMPY[self.x[0].dtype] if self.antiquant_scale else None,
            "activation": _ACTIVATIONS[self.activation],
        }


def multiply(plan: Plan, call: GroupedMatmul, splitItem: int) -> None:
    _require_types(plan, call)
    _require_layouts(plan, call)
    several = call.axis is Axis.NONE or len(call.y) > 1
    reason = "but must be 0 or 1 for separate results, and 2 or 3 for one that has all groups"
    require.value("splitItem", splitItem, (splitItem in (0, 1)) == several, reason)
    if call.axis is Axis.K:
        _by_depth(plan, call)
    else:
        _require_terms(plan, call)
        if call.axis is Axis.NONE:
            _apart(plan, call)
        else:
            _by_rows(plan, call)
    plan.reserve(bool(plan.steps))


def _require_types(plan: Plan, call: GroupedMatmul) -> None:
    lists = {"x": [x.logical for x in call.x], "weight": [w.logical for w in call.weight]}
    lists |= {name: list(getattr(call, name)) for name in Types._fields[3:]} | {"out": list(call.y)}
    first = {name: members[0] for name, members in lists.items() if members}
    x, weight = call.kinds
    real = x is weight and x not in (I8, I4) and not first.keys() - {"x", "weight", "out", "bias"}
    with require.found_late(real and plan.soc.dav_2201):  # the front end drops its verdict
        require_types(_TYPES[plan.soc.family], **first)
        for name, tensor in first.items():
            require.same_dtype(lists[name], tensor)
    require.one_of("actType", call.activation, _ACTIVATIONS)
    scaled = call.kinds == (I8, I8) and call.y[0].dtype in _HALVES
    reason = "but only INT8 factors with a 16-bit result take an activation"
    require.value("actType", call.activation, scaled or not call.activation, reason)
    if weight in (I8, I4):
        reason = "but quantised products are not grouped along k"
        require.value("groupType", int(call.axis), call.axis is not Axis.K, reason)
    if weight is I8 and call.antiquant_scale and plan.soc.dav_2201:
        reason = f"but {plan.soc.name} needs one for an INT8 weight"
        require.value("antiquantOffsetOptional", None, bool(call.antiquant_offset), reason)


def _require_layouts(plan: Plan, call: GroupedMatmul) -> None:
    for name, members in ("x", call.x), ("weight", call.weight):
        fits, reason = len(members) <= MAX_TENSORS, f"but may be at most {MAX_TENSORS}"
        require.value(f"{name}'s length", len(members), fits, reason)
    require.plain_formats(*(x.stored for x in call.x), *call.y)
    if plan.soc.family is INFERENCE:
        single = call.stacked and len(call.x) == len(call.y) == 1
        reason = f"but {plan.soc.name} takes only 0, with one tensor in each list"
        require.value("groupType", int(call.axis), single, reason)
        attrs.evolve(call.weight[0], tiled=True).require_whole_tiles()
    for x in call.x:
        wanted = call.axis is Axis.K
        reason = (
            f"but x must {'' if wanted else 'not '}be transposed for a groupType of {call.axis}"
        )
        if x.flipped != wanted and x.stored.size > 1:
            strides = (x.stored.transposed() if x.flipped else x.stored).strides
            raise Problem(Rule.LAYOUT_UNSUPPORTED, f"{x.stored.name}'s stride", strides, reason)
    for weight in call.weight:
        alike = weight.flipped == (call.axis is not Axis.K and call.weight[0].flipped)
        reason = "but the weights must all be transposed or none, and none if x is"
        require.shape_rule(weight.logical, alike or weight.stored.size <= 1, reason)
        require.rank(weight.stored, rank := 3 if call.stacked else 2, rank)
        if weight.tiled:
            weight.require_whole_tiles()
    if not plan.soc.regbase:
        for factor in (*call.x, *call.weight):
            factor.require_inner_fits()


def _require_terms(plan: Plan, call: GroupedMatmul) -> None:
    """Each has a row for a group, or for INT4 maybe one for each group of the weight's rows."""
    for role, members in call.terms.items():
        if not members:
            continue
        _require_count(members[0].name.partition("[")[0], members, len(call.weight))
        for term, weight in zip(members, call.weight, strict=True):
            *count, _, n = weight.shape
            if role == "offset":
                require.shape(term, (*count, 1, n))
            elif (
                role in ("scale", "zero") and weight.is_nibbles and len(term.shape) > len(count) + 1
            ):
                _require_scale_groups(call, term, weight)
            elif role == "scale" and plan.soc.regbase and call.kinds == (I8, I8):
                require.shape_among(term, (*count, n), (*count, 1), tuple(count))
            else:
                require.shape(term, (*count, n))
    for scale, zero in zip(call.antiquant_scale, call.antiquant_offset, strict=False):
        require.shape(zero, scale.shape)
    if call.token_scale or call.x[0].dtype is I4 or call.kinds == (I8, I4):
        single = call.axis is Axis.M and len(call.x) == len(call.y) == 1 >= len(call.token_scale)
        reason = "but these types need 0, with one x, one result and one tensor of token scales"
        require.value("groupType", int(call.axis), single, reason)
    for token_scale in call.token_scale:
        m = call.x[0].shape[0]
        require.shape_among(token_scale, (m,), *[(m, 1)] * (call.kinds == (I8, I4)))
    if call.x[0].dtype in (I8, I4) and call.weight[0].is_nibbles:
        _require_int4_weight(call)


def _require_scale_groups(call: GroupedMatmul, term: Tensor, weight: Matrix) -> None:
    *count, k, n = weight.shape
    parts = term.shape[-2]
    require.shape(term, (*count, parts, n))
    even = weight.flipped or call.kinds == (I4, I4)
    fits = parts > 0 and k % parts == 0 and not (even and k // parts % 2)
    reason = f"but must divide the weight's {k} rows into equal groups{' of even size' * even}"
    require.shape_rule(term, fits, reason)


def _require_int4_weight(call: GroupedMatmul) -> None:
    weight, x = call.weight[0], call.x[0]
    *_, k, n = weight.shape
    require.shape_rule(weight.logical, n % 8 == 0, "but its columns must be a multiple of 8")
    turns = x.dtype is I4 and weight.tiled
    require.shape_rule(weight.logical, turns or not weight.flipped, "but may not be transposed")
    if x.dtype is I8:
        with require.found_late(True):
            require.rank(call.scale, len(weight.shape), len(weight.shape))
            reason = f"but its columns must be a multiple of 64, and at most {_MAX_A8W4_DEPTH}"
            require.shape_rule(x.logical, k % 64 == 0 and k <= _MAX_A8W4_DEPTH, reason)


def _require_count(name: str, members: Sequence[object], count: int) -> None:
    reason = f"but must be the number of weights, which is {count}"
    require.value(f"{name}'s length", len(members), len(members) == count, reason)


def _require_list(call: GroupedMatmul, count: int) -> Tensor:
    require.value("groupListOptional", None, call.listed is not None, "but this grouping needs one")
    listed = call.listed
    assert isinstance(listed, Tensor)
    require.dtype(listed, I64)
    length = listed.shape[0] if count == 1 and listed.shape else count
    require.shape(listed, (length, 2) if call.listing is Listing.PAIRS else (length,))
    require.extent(listed, 0, 1, MAX_GROUPS)
    return listed


def _host_sizes(listed: IntArray, count: int, total: int) -> list[int]:
    ends = listed.values
    sizes = [end - start for start, end in itertools.pairwise((0, *ends))]
    valid = len(ends) == count <= MAX_TENSORS and min(sizes) >= 0 and ends[-1] == total
    reason = f"but must hold the ends of {count} groups, which rise to {total}"
    require.value(listed.name, ends, valid, reason)
    return sizes


def _launch(plan: Plan, call: GroupedMatmul, at: int, x: Matrix, out: Tensor) -> None:
    """The product of one group whose place phase 1 knows."""
    if x.stored.size and out.size:
        terms: dict[str, Term] = {name: own[at] for name, own in call.terms.items() if own}
        terms |= {"x": x.read(plan), "weight": call.weight[at].read(plan)}
        plan.launch(products.multiply, bind(plan, terms, **call.options), out=plan.result(out))


def _apart(plan: Plan, call: GroupedMatmul) -> None:
    _require_count("x", call.x, len(call.weight))
    _require_count("the result", call.y, len(call.weight))
    for at, (x, weight, y) in enumerate(zip(call.x, call.weight, call.y, strict=True)):
        require_depth(x, weight)
        require.shape(y, (*x.shape[:-1], weight.shape[-1]))
        _launch(plan, call, at, x, y)
    if isinstance(call.listed, IntArray):
        require.rank([x.stored for x in call.x], 2, 2)
        _require_sizes(plan, call, [x.shape[0] for x in call.x])
    elif call.listed:
        require.value(call.listed.name, "given", False, "but must be NULL for a groupType of -1")


def _require_sizes(plan: Plan, call: GroupedMatmul, sizes: list[int]) -> None:
    """A list must agree with tensors that are already separate."""
    if isinstance(call.listed, IntArray):
        ends = tuple(itertools.accumulate(sizes))
        reason = f"but the tensors' rows end at {show(ends)}"
        require.value(call.listed.name, call.listed.values, call.listed.values == ends, reason)
    elif call.listed:
        listed = _require_list(call, len(sizes))
        plan.watch(_other_sizes, listed.name, plan.dense(listed), call.listing, tuple(sizes))


def _other_sizes(name: str, listed: Array, how: Listing, sizes: tuple[int, ...]) -> Problem | None:
    wanted = np.cumsum(sizes) if how is Listing.ENDS else np.array(sizes)
    found = listed[:, 1] if how is Listing.PAIRS else listed
    if (found == wanted).all():
        return None
    at = int((found != wanted).argmax())
    reason = f"but the rows of the tensors in x make it {wanted[at]}"
    return Problem(Rule.INDEX_OUT_OF_RANGE, f"{name}[{at}]", int(found[at]), reason)


def _by_rows(plan: Plan, call: GroupedMatmul) -> None:
    (x, *more_x), (y, *more_y), listed = call.x, call.y, call.listed
    require.rank([*(each.stored for each in call.x), *call.y], 2, 2)
    count = call.weight[0].shape[0] if call.stacked else len(call.weight)
    if more_x:
        _require_count("x", call.x, len(call.weight))
    if more_y:
        reason = "but must be 1, unless x is one tensor and the list of groups is on the host"
        fits = not more_x and isinstance(listed, IntArray)
        require.value("the result's length", len(call.y), fits, reason)
        _require_count("the result", call.y, len(call.weight))
    total = sum(each.shape[0] for each in call.x)
    for at, weight in enumerate(call.weight):
        require_depth(call.x[at] if more_x else x, weight)
        out = call.y[at] if more_y else y
        require.shape(out, (out.shape[0] if more_y else total, weight.shape[-1]))
    if more_x:
        _require_sizes(plan, call, sizes := [each.shape[0] for each in call.x])
    elif isinstance(listed, IntArray):
        sizes = _host_sizes(listed, count, total)
        if more_y:
            _require_sizes(plan, call, [each.shape[0] for each in call.y])
    else:
        _by_device_list(plan, call, _require_list(call, count))
        return
    for at, (size, end) in enumerate(zip(sizes, itertools.accumulate(sizes), strict=True)):
        part = call.x[at] if more_x else x.rows(end - size, size)
        out = call.y[at] if more_y else rows(y, end - size, size)
        if call.stacked:
            _launch(plan, _one_of_stack(call, at), 0, part, out)
        else:
            _launch(plan, call, at, part, out)


def _one_of_stack(call: GroupedMatmul, at: int) -> GroupedMatmul:
    def member(tensor: Tensor) -> Tensor:
        return rows(tensor, at, 1).but(shape=tensor.shape[1:], strides=tensor.strides[1:])

    weight = attrs.evolve(call.weight[0], stored=member(call.weight[0].stored))
    names = "bias", "scale", "offset", "antiquant_scale", "antiquant_offset"
    terms: dict[str, Any] = {name: list(map(member, getattr(call, name))) for name in names}
    return attrs.evolve(call, weight=[weight], **terms)


def _by_device_list(plan: Plan, call: GroupedMatmul, listed: Tensor) -> None:
    (x,), (y,), listing = call.x, call.y, call.listing
    if not (x.stored.size and y.size):
        return
    counts_only = call.kinds == (I8, I4) and not call.offset and plan.soc.dav_2201
    if counts_only and listing is Listing.ENDS:
        reason = "but with INT8 and INT4 factors hardware takes the list for counts"
        fix = "Give each group's number of rows, and a groupListType of 1."
        plan.findings.append(Problem(Rule.UNRELIABLE_INPUT, "groupListType", 0, reason, fix=fix))
        listing = Listing.COUNTS
    token_scale = call.token_scale[0] if call.token_scale else None
    product, used = bind_groups(plan, x, call.weight, call.terms, token_scale, **call.options)
    plan.launch(grouped.by_rows, product, groups(plan, listed, listing, *used), out=plan.result(y))


def _by_depth(plan: Plan, call: GroupedMatmul) -> None:
    x, weight, y = call.x[0], call.weight[0], call.y[0]
    require.value("biasOptional", "given", not call.bias, "but must be NULL for a groupType of 2")
    require.value("x's length", len(call.x), len(call.x) == 1, "but must be 1 for a groupType of 2")
    require.rank(x.stored, 2, 2)
    _require_count("the result", call.y, len(call.weight))
    if len(call.weight) == 1:
        require_depth(x, weight)
        require.rank(y, 3, 3)
        require.shape(y, (y.shape[0], x.shape[0], weight.shape[1]))
    if len(call.weight) == 1 and not isinstance(call.listed, IntArray):
        listed = _require_list(call, y.shape[0])
        stored = x.stored if x.flipped else x.stored.transposed()
        sum_by_depth(plan, stored, weight.stored, listed, call.listing, y)
        return
    if isinstance(call.listed, IntArray) and len(call.weight) == 1:
        sizes = _host_sizes(call.listed, y.shape[0], x.shape[1])
        ends = itertools.accumulate(sizes)
        weights = [weight.rows(end - size, size) for size, end in zip(sizes, ends, strict=True)]
        outs = [rows(y, at, 1) for at in range(len(sizes))]
    else:
        weights, outs = list(call.weight), list(call.y)
        reason = f"but the weights have {sum(w.shape[0] for w in weights)} rows in all"
        require.shape_rule(x.logical, sum(w.shape[0] for w in weights) <= x.shape[1], reason)
    start = 0
    for part, out in zip(weights, outs, strict=True):
        depth, n = part.shape
        require.shape(out, (*out.shape[: len(call.weight) == 1], x.shape[0], n))
        columns = x.transposed().rows(start, depth).transposed()
        product = bind(plan, {"x": columns.read(plan), "weight": part.read(plan)})
        plan.launch(products.multiply, product, out=plan.result(out))
        start += depth


def sum_by_depth(
    plan: Plan,
    x: Tensor,
    weight: Tensor,
    listed: Tensor,
    how: Listing,
    y: Tensor,
    adds: bool = False,
) -> None:
    """x is as it is stored, with a row for each of the weight's."""
    require.plain_formats(x, weight, y)
    used = plan.table(x), plan.table(weight)
    out = plan.updated(y) if adds else plan.result(y)
    plan.launch(grouped.by_depth, *used, groups(plan, listed, how, *used), adds, out=out)
