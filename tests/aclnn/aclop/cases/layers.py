"""Products, convolutions, pools, norms and losses."""

import numpy as np
import torch
import torch.nn.functional as F

from tests.aclnn.aclop.calling import formatted
from tests.aclnn.aclop.cases import Case, case, gradients, normal, unit, whole

HF32 = 2e-2


@case("MatMul", "MatMulV2", "BatchMatMul", "BatchMatMulV2", "Dot")
def products(name):
    a, b, bias = normal(2, 1, 3, 4), normal(3, 5, 4), normal(5)
    if name == "Dot":
        yield Case([bias, bias], [bias @ bias])
    elif "Batch" in name:
        yield Case([a, b], [a @ b.mT], {"adj_x2": True})
    else:
        a, b, m, n = (
            a[0, 0],
            b[0],
            whole(3, 4, below=99, dtype=torch.int8),
            whole(4, 2, dtype=torch.int8),
        )
        yield Case([a.T, b, bias], [a @ b.T + bias], {"transpose_x1": True, "transpose_x2": True})
        yield Case([m, n], [m.int() @ n.int()])


@case(
    *(
        f"Conv{rank}D{kind}"
        for rank in (2, 3)
        for kind in ("", "Transpose", "BackpropInput", "BackpropFilter")
    )
)
def convolutions(name):
    rank, kind = int(name[4]), name[6:]
    order = "NCHW" if rank == 2 else "NCDHW"
    stride, padding = (2, 1, 1)[:rank], (1, 0, 1)[:rank]
    x, w, bias = normal(2, 4, *(6, 5, 4)[:rank]), normal(6, 2, *(3, 2, 2)[:rank]), normal(6)
    y = getattr(F, f"conv{rank}d")(x, w, bias, stride, padding, groups=2)
    dy, dx, dw = gradients(y, x, w)
    pads = [p for p in padding for _ in range(2)]
    settings = {"strides": [1, 1, *stride], "pads": pads, "groups": 2, "data_format": order}
    sizes = list(x.shape), list(w.shape)
    if name == "Conv2D":
        last = formatted("NHWC", x.permute(0, 2, 3, 1), y.permute(0, 2, 3, 1))
        inputs = [last[0], *formatted("HWCN", w.permute(2, 3, 1, 0)), bias]
        yield Case(
            inputs, last[1:], settings | {"strides": [1, *stride, 1], "data_format": "NHWC"}, HF32
        )
    x, w, y, dy, dx, dw = formatted(order, x, w, y, dy, dx, dw)
    extra = {"output_padding": [0, 0, 1, 0, 0][: rank + 2]}
    yield {
        "": Case([x, w, bias], [y], settings, HF32),
        "Transpose": Case([sizes[0], dy, w], [dx], settings | extra, HF32),
        "BackpropInput": Case([sizes[0], w, dy], [dx], settings, HF32),
        "BackpropFilter": Case([x, sizes[1], dy], [dw], settings, HF32),
    }[kind]


@case("BiasAddGrad")
def bias_gradient(name):
    x = normal(2, 3, 4, 5)
    yield Case([x], [x.sum((0, 2, 3))], {"data_format": "NCHW"})
    yield Case([x], [x.sum((0, 1, 2))])


@case("MaxPoolWithArgmaxV1", "MaxPoolGradWithArgmaxV1")
def max_pool(name):
    x = normal(2, 2, 9, 8)
    y, places = F.max_pool2d(x, (3, 2), 2, (1, 0), return_indices=True)
    mask = np.zeros((2, 2, 6, 3), np.uint16)
    for n, c, i, j in np.ndindex(y.shape):
        row, column = divmod(int(places[n, c, i, j]), 8)
        word, bit = divmod(i * y.shape[3] + j, 16)
        mask[n, c, (row - 2 * i + 1) * 2 + column - 2 * j, word] |= 1 << bit
    dy, dx = gradients(y, x)
    settings = {"ksize": [1, 3, 2, 1], "strides": [1, 2, 2, 1], "pads": [1, 1, 0, 1]}
    yield Case([x, dy, mask], [dx], settings) if "Grad" in name else Case([x], [y, mask], settings)


@case("AvgPoolV2", "AvgPoolV2Grad", "AdaptiveAvgPool2d", "AdaptiveAvgPool2dGrad")
def average_pool(name):
    x = normal(2, 2, 7, 6)
    if "Adaptive" in name:
        y = F.adaptive_avg_pool2d(x, (3, 4))
        settings, more = {"output_size": [3, 4], "orig_input_shape": list(x.shape)}, []
    else:
        y, more = F.avg_pool2d(x, (3, 2), 2, (1, 0), count_include_pad=False), [list(x.shape)]
        settings = {"ksize": [1, 1, 3, 2], "strides": [1, 1, 2, 2], "pads": [1, 1, 0, 0]}
    dy, dx = gradients(y, x)
    yield Case([*more, dy], [dx], settings) if "Grad" in name else Case([x], [y], settings)


STAGES = "Reduce", "Update", "UpdateGrad", "ReduceGrad"


@case("BNInfer", "BNInferGrad", *(f"BN{d}Training{stage}" for d in ("", "3D") for stage in STAGES))
def batch_norm(name):
    x = normal(4, 3, 2, 5, *[2] * ("3D" in name))
    scale, offset, old = normal(3), normal(3), [torch.randn(3), torch.rand(3)]
    axes, new, epsilon = (0, *range(2, x.ndim)), [each.clone() for each in old], {"epsilon": 0.01}
    y = F.batch_norm(x, *new, scale, offset, "Training" in name, 0.25, 0.01)
    dy, dx, dscale, doffset = gradients(y, x, scale, offset)
    sums, batch = [x.sum(axes), (x * x).sum(axes)], [x.mean(axes), x.var(axes, unbiased=False)]
    if name == "BNInfer":
        last = formatted("NHWC", x.permute(0, 2, 3, 1), y.permute(0, 2, 3, 1))
        yield Case([last[0], scale, offset, *old], last[1:], epsilon)
    yield {
        "BNInfer": Case([x, scale, offset, *old], [y], epsilon),
        "BNInferGrad": Case([dy, scale, old[1]], [dx], epsilon),
        "Reduce": Case([x], sums),
        "Update": Case(
            [x, *sums, scale, offset, *old], [y, *new, *batch], epsilon | {"factor": 0.25}
        ),
        "UpdateGrad": Case([dy, x, *batch], [dscale, doffset], epsilon),
        "ReduceGrad": Case([dy, x, dscale, doffset, scale, *batch], [dx], epsilon),
    }[name.rpartition("Training")[2]]


@case("LayerNorm", "LayerNormV3", "LayerNormGrad")
def layer_norm(name):
    x, gamma, beta = normal(3, 2, 4), normal(2, 4), normal(2, 4)
    y = F.layer_norm(x, (2, 4), gamma, beta, 1e-7)
    variance, mean = torch.var_mean(x, (1, 2), unbiased=False, keepdim=True)
    dy, *slopes = gradients(y, x, gamma, beta)
    settings = {"begin_norm_axis": 1, "begin_params_axis": 1, "epsilon": 1e-7}
    yield {
        "LayerNorm": Case([x, gamma, beta], [y, mean, variance], settings),
        "LayerNormV3": Case([x, gamma, beta], [y, mean, variance.rsqrt()], settings),
        "LayerNormGrad": Case([dy, x, variance, mean, gamma], slopes),
    }[name]


@case("MseLoss", "MseLossGrad", "NLLLoss", "NLLLossGrad", "SoftmaxCrossEntropyWithLogits")
def losses(name):
    x, label, target, weight = normal(4, 3), unit(4, 3).softmax(1), whole(4, below=3), torch.rand(3)
    mse, nll = F.mse_loss(x, label), F.nll_loss(x, target.long(), weight)
    total, entropy = weight[target].sum(), F.cross_entropy(x, label, reduction="none")
    (dmse, mse_dx), (dnll, nll_dx) = gradients(mse, x), gradients(nll, x)
    yield {
        "MseLoss": Case([x, label], [mse]),
        "MseLossGrad": Case([x, label, dmse], [mse_dx]),
        "NLLLoss": Case([x, target, weight], [nll, total]),
        "NLLLossGrad": Case([x, dnll, target, weight, total], [nll_dx]),
        "SoftmaxCrossEntropyWithLogits": Case(
            [x, label], [entropy, *torch.autograd.grad(entropy.sum(), x)]
        ),
    }[name]


@case(
    "ResizeNearestNeighborV2",
    "ResizeNearestNeighborV2Grad",
    "ResizeBilinearV2",
    "ResizeBilinearV2Grad",
)
def resizing(name):
    x, nearest = normal(2, 3, 4, 5), "Nearest" in name
    for halves in False, True:
        if nearest:
            y = F.interpolate(x, (7, 3), mode="nearest-exact" if halves else "nearest")
        else:
            y = F.interpolate(x, (7, 3), mode="bilinear", align_corners=not halves)
        dy, dx = gradients(y, x)
        settings = {"half_pixel_centers": halves, "align_corners": not (halves or nearest)}
        if "Grad" in name:
            yield Case([dy, [4, 5] if nearest else x], [dx], settings)
        else:
            yield Case([x, [7, 3]], [y], settings)


@case("SigmoidCrossEntropyWithLogitsV2", "SigmoidCrossEntropyWithLogitsGradV2")
def binary_entropy(name):
    x, target, weights = normal(4, 3), torch.rand(4, 3), torch.rand(2, 4, 3)
    y = F.binary_cross_entropy_with_logits(x, target, weights[0], pos_weight=weights[1])
    dy, dx = gradients(y, x)
    yield (
        Case([x, target, dy, *weights], [dx])
        if "Grad" in name
        else Case([x, target, *weights], [y])
    )
