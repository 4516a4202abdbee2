"""Resizing images, and sampling them on a grid."""

import re

import torch

from aclnn_emu import raw
from aclnn_emu.vendor.chips import NEWER
from tests.aclnn.oracle import RETURNS_EARLY, ZERO_WEIGHTS, Out, oracle

aten = torch.ops.aten
NCHW, NHWC = raw.ACL_FORMAT_NCHW, raw.ACL_FORMAT_NHWC
FIRST = {1: raw.ACL_FORMAT_NCL, 2: NCHW, 3: raw.ACL_FORMAT_NCDHW}
LAST = {2: NHWC, 3: raw.ACL_FORMAT_NDHWC}
TAKING_NDHWC = ("A2", 0), ("A2", 1), ("950", 1)
UNSCALED = ("UpsampleNearest1d", "UpsampleNearest2d")


def by_torch(name, x, size, corners, scales):
    kind, rank, antialiased = re.match(r"Upsample(\w+?)(\d)d(AA)?", name).groups()
    if "Nearest" not in kind:
        function = f"upsample_{kind.lower()}{rank}d"
        return getattr(aten, f"_{function}_aa" if antialiased else function)(
            x, size, *corners, *scales
        )
    # PyTorch chooses the elements in float32 only for a tensor of that type.
    function = f"_upsample_nearest_exact{rank}d" if "Exact" in kind else f"upsample_nearest{rank}d"
    places = torch.arange(x.numel(), dtype=torch.float32).reshape(x.shape)
    return x.flatten()[getattr(aten, function)(places, size, *scales).long()]


def uses_scales(draw, channels_last):
    family, name = draw.family.value, draw.name.removeprefix("Upsample")
    if name in ("Nearest1dV2", "Nearest2dV2"):
        return family != "910" and draw.dtype not in ("f8", "u1")
    if name == "Bilinear2d":
        return draw.dtype != "f8" and (family == "950" or (family == "A2" and not channels_last))
    only_newer = "Nearest2dBackward", "Linear1dBackward", "Bilinear2dBackwardV2"
    return draw.family in NEWER or name not in only_newer


@oracle(
    *(
        f"UpsampleNearest{kind}{n}d{way}"
        for kind in ("", "Exact")
        for n in "123"
        for way in ("", "Backward")
    ),
    "UpsampleNearest1dV2",
    "UpsampleNearest2dV2",
    sums=True,
    refuses_empty="any, for some of the modes",
)
@oracle(
    *(
        f"Upsample{kind}{way}"
        for kind in ("Linear1d", "Bilinear2d", "Bilinear2dAA", "Trilinear3d", "Bicubic2d")
        for way in ("", "Backward")
    ),
    *("UpsampleBilinear2dBackwardV2", "UpsampleBicubic2dAA", "UpsampleBicubic2dAAGrad"),
    no_nan=ZERO_WEIGHTS,
    sums=True,
    refuses_empty="any, for some of the modes",
)
def upsample(draw):
    name, rank = draw.name, int(re.search(r"(\d)d", draw.name)[1])
    shape = (*draw.shape(2, longest=3), *(draw.int(2, 7) for _ in range(rank)))
    size, scales = [draw.int(1, 9) for _ in range(rank)], [None] * rank
    if draw.flag() and name not in (*UNSCALED, "UpsampleBilinear2dBackward"):
        scales = [draw.pick(0.5, 0.75, 1.0, 1.5, 2.5) for _ in range(rank)]
        size = [int(n * scale) for n, scale in zip(shape[2:], scales, strict=True)]
    if "AA" in name and size[-1] == 1:  # for one column, PyTorch repeats the first row
        size[-1], scales = 2, [None] * rank
    if name == "UpsampleBilinear2dBackwardV2" and list(shape[2:]) == size:
        size[0], scales = size[0] + 1, [None] * rank  # the older chips would write nothing
    corners = [] if "Nearest" in name else [draw.flag()]
    unset = -1.0 if name == "UpsampleLinear1d" else 0.0
    options = [*corners, *(scale or unset for scale in scales if name not in UNSCALED)]

    last = rank > 1 and not re.search("AA|Bicubic|Exact2dBack", name) and draw.flag()
    last |= name == "UpsampleBilinear2d" and draw.dtype == "f8"
    format = (LAST if last else FIRST)[rank]

    def laid(tensor):
        return tensor.movedim(1, -1) if last else tensor

    x = draw.tensor(*shape).double().requires_grad_()
    y = by_torch(name, x, size, corners, scales if uses_scales(draw, last) else [None] * rank)
    if name == "UpsampleBilinear2d" and draw.dtype == "f8":
        y = y.float().double()
    if not re.search("Backward|Grad", name):
        return draw.given(laid(x), format=format), size, *options, Out(laid(y), format=format)
    y.backward(dy := draw.tensor(*y.shape))
    whole = list((x if rank == 3 else laid(x)).shape)
    return (
        draw.given(laid(dy), format=format),
        size,
        whole,
        *options,
        Out(laid(x.grad), format=format),
    )


@oracle("Resize", sums=True, no_nan=ZERO_WEIGHTS, refuses_empty="any")
def resize(draw):
    x = draw.tensor(*draw.shape(2), draw.int(2, 6), draw.int(2, 6), format=NCHW)
    scales, mode = [draw.pick(0.5, 1.0, 1.5, 2.0) for _ in "hw"], draw.pick("nearest", "bilinear")
    y = torch.nn.functional.interpolate(x, None, scales, mode, recompute_scale_factor=True)
    return x, [1.0, 1.0, *scales], mode, Out(y, format=NCHW)


@oracle("AffineGrid", sums=True, refuses_empty="any")
def affine(draw):
    size, corners = list(draw.shape(4, 5)), draw.flag()
    theta = draw.tensor(size[0], len(size) - 2, len(size) - 1)
    return theta, size, corners, Out(torch.affine_grid_generator(theta, size, corners))


@oracle(
    *(f"GridSampler{n}D{way}" for n in "23" for way in ("", "Backward")),
    cases=30,
    slack=2,
    sums=True,
    skips_empty=RETURNS_EARLY,
    no_nan=ZERO_WEIGHTS,
)
def sample(draw):
    rank = 2 if "2D" in draw.name else 3
    x = draw.tensor(*draw.shape(2, longest=2), *draw.shape(rank, longest=5)).requires_grad_()
    grid = draw.tensor(len(x), *draw.shape(rank, longest=3), rank, within=(-2.5, 2.5))
    cubic = rank == 2 and draw.family in NEWER and draw.dtype != "f8"
    options = draw.int(0, 1 + cubic), draw.int(0, 2), draw.flag()
    y = torch.grid_sampler(x, grid.requires_grad_(), *options)
    last = rank == 3 and draw.flag()
    if "Backward" not in draw.name:  # for which hardware mostly refuses NDHWC
        last &= draw.dtype != "f8" and (draw.family.value, options[0]) in TAKING_NDHWC
    format = raw.ACL_FORMAT_NDHWC if last else raw.ACL_FORMAT_ND

    def laid(tensor):
        return tensor.movedim(1, -1) if last else tensor

    arguments = draw.given(laid(x), format=format), grid, *options
    if "Backward" not in draw.name:
        return *arguments, Out(laid(y), format=format)
    y.backward(dy := draw.tensor(*y.shape))
    mask = draw.pick([True, True], [True, True], [True, False], [False, True])
    outs = [
        Out(g, format=format) if wanted else draw.tensor(*g.shape)
        for g, wanted in zip([laid(x.grad), grid.grad], mask, strict=True)
    ]
    return draw.given(laid(dy), format=format), *arguments, mask, *outs
