"""Copies, shapes, indices and reductions."""

import numpy as np
import torch
import torch.nn.functional as F

from aclnn_emu import raw
from tests.aclnn.aclop.calling import formatted
from tests.aclnn.aclop.cases import Case, case, normal, whole


@case("Identity", "Cast", "AsStrided", "BroadcastTo", "Fill", "ZerosLike", "OnesLike", "Reshape")
def copies(name):
    x = normal(2, 1, 6) * 9
    yield {
        "Identity": Case([x], [x]),
        "Cast": Case([x], [x.int()], {"dst_type": raw.ACL_INT32}),
        "AsStrided": Case([x, [3, 2], [2, 5], 1], [x.as_strided((3, 2), (2, 5), 1)]),
        "BroadcastTo": Case([x, [3, 2, 4, 6]], [x.expand(3, 2, 4, 6)]),
        "Fill": Case([[2, 3], np.float16(7)], [np.full((2, 3), 7, np.float16)]),
        "ZerosLike": Case([x], [torch.zeros_like(x)]),
        "OnesLike": Case([x], [torch.ones_like(x)]),
        "Reshape": Case([x, [-1, 4]], [x.reshape(3, 4)]),
    }[name]


@case("TransData")
def trans_data(name):
    x = normal(2, 19, 3, 4).half()
    tiles = F.pad(x, (0, 0, 0, 0, 0, 13)).reshape(2, 2, 16, 3, 4).permute(0, 1, 3, 4, 2)
    plain, last = formatted("NCHW", x), formatted("NHWC", x.permute(0, 2, 3, 1))
    tiled = formatted("NC1HWC0", tiles)
    yield Case(plain, tiled, {"src_format": "NCHW", "dst_format": "NC1HWC0"})
    yield Case(tiled, last, {"src_format": "NC1HWC0", "dst_format": "NHWC"})
    yield Case(plain, last, {"src_format": "NCHW", "dst_format": "NHWC"})


@case(
    *[
        "Slice",
        "StridedSlice",
        "Transpose",
        "ConfusionTransposeD",
        "ConcatD",
        "Pack",
        "Tile",
        "ReverseV2",
        "Tril",
        "Triu",
        "Pad",
        "PadV3",
        "Range",
    ]
)
def shapes(name):
    x, a = normal(3, 4, 5), normal(3, 2, 5)
    confused = {"perm": [1, 0, 2], "shape": [6, 2, 5]}
    yield from {
        "Slice": [Case([x, [1, 0, 2], [2, -1, 2]], [x[1:, :, 2:4]])],
        "StridedSlice": [
            Case(
                [x, [1, 3, 0], [2, 0, 0], [1, -2, 2]],
                [x[1, [3, 1], ::2]],
                {"end_mask": 4, "shrink_axis_mask": 1},
            )
        ],
        "Transpose": [Case([x, [2, 0, 1]], [x.permute(2, 0, 1)])],
        "ConfusionTransposeD": [
            Case([x], [x.transpose(0, 1).reshape(6, 2, 5)], confused | {"transpose_first": True}),
            Case([x], [x.reshape(6, 2, 5).transpose(0, 1)], confused | {"transpose_first": False}),
        ],
        "ConcatD": [Case([x, a, x], [torch.cat([x, a, x], 1)], {"concat_dim": -2, "N": 3})],
        "Pack": [Case([x, -x], [torch.stack([x, -x], -1)], {"axis": -1, "N": 2})],
        "Tile": [Case([x, [2, 1, 2]], [x.repeat(2, 1, 2)])],
        "ReverseV2": [Case([x, [0, -1]], [x.flip(0, 2)])],
        "Tril": [Case([x], [x.tril(1)], {"diagonal": 1})],
        "Triu": [Case([x], [x.triu()])],
        "Pad": [Case([x, [0, 1, 2, 0, 1, 3]], [F.pad(x, (1, 3, 2, 0, 0, 1))])],
        "PadV3": [
            Case([x, [0, 1, -1, 0, 1, 3], np.float32(2)], [F.pad(x, (1, 3, -1, 0, 0, 1), value=2)]),
            Case([x, [0, 0, 2, 0, 1, 3]], [F.pad(x, (1, 3, 2, 0), "replicate")], {"mode": "edge"}),
            Case(
                [x, [0, 2, 1, 0, 0, 3]],
                [F.pad(x, (1, 3, 2, 0), "reflect")],
                {"mode": "reflect", "paddings_contiguous": False},
            ),
        ],
        "Range": [Case([2, 11, 3], [torch.arange(2, 11, 3)])],
    }[name]


@case(
    *[
        "GatherV2",
        "GatherV2D",
        "Gather",
        "GatherElements",
        "ScatterElements",
        "ArgMaxGrad",
        "OneHot",
        "OneHotD",
        "Index",
        "NonZero",
        "MaskedSelect",
    ]
)
def indices(name):
    x, at, u = normal(3, 4), whole(3, 2, below=3, dtype=torch.int64), normal(3, 2)
    on, off, hot = np.float32(5), np.float32(-1), F.one_hot(at, 4) * 6.0 - 1
    ones = torch.ones(3, 4)
    yield {
        "GatherV2": Case([x, at, 1], [x[:, at]]),
        "GatherV2D": Case([x, at], [x[:, at]], {"axis": -1}),
        "Gather": Case([x, at], [x[at]]),
        "GatherElements": Case([x, at], [x.gather(1, at)], {"dim": 1}),
        "ScatterElements": Case(
            [x, at, u], [x.scatter_add(1, at, u)], {"axis": 1, "reduction": "add"}
        ),
        "ArgMaxGrad": Case([x, at[:, 0], u[:, 0]], [x.scatter(1, at[:, :1], u)], {"dimension": 1}),
        "OneHot": Case([at, 4, on, off], [hot]),
        "OneHotD": Case([at, on, off], [hot.permute(2, 0, 1)], {"depth": 4, "axis": 0}),
        "Index": Case([x, [0, 1], [1], at], [x[:, at]]),
        "NonZero": Case([ones], [ones.nonzero()]),
        "MaskedSelect": Case([x, ones > 0], [x.flatten()]),
    }[name]


REDUCTIONS = {
    "ReduceSum": torch.sum,
    "ReduceMean": torch.mean,
    "ReduceMax": torch.amax,
    "ReduceMin": torch.amin,
    "ReduceProd": lambda x, axes: x.prod(2).prod(0),
    "ReduceAll": torch.all,
    "ReduceAny": torch.any,
}


@case(*REDUCTIONS)
def reductions(name):
    x = normal(2, 5, 2)
    x = x > (-1 if name == "ReduceAll" else 1) if name in ("ReduceAll", "ReduceAny") else x
    yield Case([x, [0, -1]], [REDUCTIONS[name](x, (0, 2))])
    yield Case([x, []], [x])


@case(
    *[
        "ReduceMeanD",
        "ArgMaxWithValue",
        "ArgMinWithValue",
        "ArgMaxV2",
        "ArgMin",
        "Cumsum",
        "Sort",
        "SortV2",
        "TopKV2",
    ]
)
def orders(name):
    x = normal(4, 5)
    most, least, down, top = x.max(1), x.min(0, keepdim=True), x.sort(0, descending=True), x.topk(2)
    yield {
        "ReduceMeanD": Case([x], [x.mean(1, keepdim=True)], {"axes": [1], "keep_dims": True}),
        "ArgMaxWithValue": Case([x], [most[1].int(), most[0]], {"dimension": 1}),
        "ArgMinWithValue": Case(
            [x], [least[1].int(), least[0]], {"dimension": 0, "keep_dims": True}
        ),
        "ArgMaxV2": Case([x, 1], [most[1].int()]),
        "ArgMin": Case([x, 0], [least[1][0]]),
        "Cumsum": Case([x, 1], [x.flip(1).cumsum(1).flip(1)], {"reverse": True}),
        "Sort": Case([x], [down[0], down[1].int()], {"axis": 0, "descending": True}),
        "SortV2": Case([x], [x.sort()[0]]),
        "TopKV2": Case([x, 2], [top[0], top[1].int()]),
    }[name]
