"""What each operation of a graph computes, alone and fused."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from cudnn_emu import raw
from tests.cudnn.graphs import Graph, describe
from tests.cudnn.support import FLOATS
from tests.support import assert_sums_close, generator, pick, random_values

NARROW = FLOATS[1:]
DIRECTIONS = ["BACKWARD_DATA", "BACKWARD_FILTER", "FORWARD"]


def leaf(values):
    return torch.tensor(values.astype("f8"), requires_grad=True)


def gradients(y, dy, *leaves):
    return [g.numpy() for g in torch.autograd.grad(y, leaves, leaf(dy))]


def padded(x, before, after, value=0.0):
    pairs = reversed(list(zip(before, after, strict=True)))
    return F.pad(x, [n for pair in pairs for n in pair], value=value)


@pytest.mark.parametrize("seed", range(72))
def test_convolution_in_each_direction(gpu, seed):
    rng = generator(seed)
    dtype, at, axes, groups = FLOATS[seed % 4], seed % 3, pick(rng, [1, 2, 2, 3]), pick(rng, [1, 2])
    kernel, stride, dilation, before, after = (
        rng.integers(least, least + 3, axes).tolist() for least in (1, 1, 1, 0, 0)
    )
    after, flip = pick(rng, [before, after]), pick(rng, [False, True])
    x = random_values(rng, (2, 2 * groups, *rng.integers(7, 9, axes)), dtype)
    w = random_values(rng, (3 * groups, 2, *kernel), dtype)
    tx, tw = leaf(x), leaf(w)
    taps = tw.flip(list(range(2, w.ndim))) if flip else tw
    convolve = getattr(F, f"conv{axes}d")
    ty = convolve(padded(tx, before, after), taps, None, stride, 0, dilation, groups)
    y = random_values(rng, ty.shape, dtype)
    alpha, beta = pick(rng, [(1.0, 0.0), (0.5, -2.0)])
    expected = alpha * [*gradients(ty, y, tx, tw), ty.detach().numpy()][at]
    expected += beta * (x, w, y)[at].astype("f8")

    graph = Graph(gpu, pick(rng, ["NCHW", "NHWC"]))
    if pick(rng, [False, True]):  # the groups as an axis of their own
        x, y = (a.reshape(2, groups, -1, *a.shape[2:]) for a in (x, y))
        w = w.reshape(groups, -1, *w.shape[1:])
    tensors = [graph.given(x, pick(rng, [None, "gaps"])), graph.given(w), graph.given(y)]
    settings = {
        "SPATIAL_DIMS": axes,
        "FILTER_STRIDES": stride,
        "DILATIONS": dilation,
        "PRE_PADDINGS": before,
        "POST_PADDINGS": after,
        "CONV_MODE": raw.CUDNN_CONVOLUTION if flip else raw.CUDNN_CROSS_CORRELATION,
        "COMP_TYPE": raw.CUDNN_DATA_DOUBLE if dtype == "f8" else raw.CUDNN_DATA_FLOAT,
    }
    graph.convolve(*tensors, DIRECTIONS[at], settings, ALPHA=alpha, BETA=beta)
    assert_sums_close(graph.run(tensors[at]).reshape(expected.shape), expected)


@pytest.mark.parametrize("dtype", FLOATS, ids=str)
def test_convolution_residual_bias_and_relu(gpu, dtype):
    rng, graph, shape = generator(0), Graph(gpu, "NCHW"), (2, 4, 3, 3)
    x, w, z, bias = (
        random_values(rng, s, dtype) for s in [(2, 3, 5, 5), (4, 3, 3, 3), shape, (1, 4, 1, 1)]
    )
    wide, compute = ("f8", raw.CUDNN_DATA_DOUBLE) if dtype == "f8" else ("f4", raw.CUDNN_DATA_FLOAT)
    a, b, c = (graph.virtual(shape, wide) for _ in range(3))
    y, precision = graph.result(shape, dtype), {"MATH_PREC": compute}
    # Listed last to first: the order comes from the tensors.
    graph.pointwise("RELU_FWD", precision, XDESC=c, YDESC=y)
    graph.pointwise("ADD", precision, XDESC=b, BDESC=graph.given(bias), YDESC=c)
    graph.pointwise(
        "ADD", precision, XDESC=a, BDESC=graph.given(z), YDESC=b, ALPHA1=2.0, ALPHA2=0.5
    )
    graph.convolve(graph.given(x), graph.given(w), a, settings={"COMP_TYPE": compute})
    expected = F.relu(2 * F.conv2d(leaf(x), leaf(w)) + 0.5 * leaf(z) + leaf(bias))
    assert_sums_close(graph.run(y), expected.detach())


@pytest.mark.parametrize("dtype", NARROW, ids=str)
def test_matmul_between_pointwise_steps_with_a_reduction(gpu, dtype):
    rng, graph = generator(1), Graph(gpu)
    a, b = random_values(rng, (3, 4, 5), dtype), random_values(rng, (1, 5, 6), dtype)
    sizes, product = graph.virtual(a.shape, dtype), graph.virtual((3, 4, 6))
    y, sums, scale = graph.result((3, 4, 6)), graph.result((3, 4, 1)), np.full((1, 1, 1), 0.5, "f4")
    graph.pointwise("ABS", XDESC=graph.given(a), YDESC=sizes)
    transposed = graph.given(b, "NHWC")
    graph.add("MATMUL", ADESC=sizes, BDESC=transposed, CDESC=product, DESC=describe("MATMUL"))
    graph.pointwise("MUL", XDESC=product, BDESC=graph.by_value(scale), YDESC=y)
    graph.add("REDUCTION", XDESC=y, YDESC=sums, DESC=describe("REDUCTION"))
    expected = (leaf(a).abs() @ leaf(b) / 2).detach()
    found = graph.run(y, sums)
    assert_sums_close(found[0], expected)
    assert_sums_close(found[1], expected.sum(2, keepdim=True))


def test_a_chain_longer_than_pythons_stack(gpu):
    graph, length = Graph(gpu), 1200
    value, one = graph.given(np.zeros(IMAGE, "f4")), graph.given(np.ones(IMAGE, "f4"))
    for left in reversed(range(length)):
        last, value = value, graph.virtual(IMAGE) if left else graph.result(IMAGE)
        graph.pointwise("ADD", XDESC=last, BDESC=one, YDESC=value)
    assert (graph.run(value) == length).all()


def test_an_8_bit_matmul_is_exact_beyond_float(gpu):
    graph, a = Graph(gpu), np.full((1, 1, 2049), 127, "i1")
    c, how = graph.result((1, 1, 1), "i4"), describe("MATMUL", COMP_TYPE=raw.CUDNN_DATA_INT32)
    graph.add(
        "MATMUL", ADESC=graph.given(a), BDESC=graph.given(a.swapaxes(1, 2)), CDESC=c, DESC=how
    )
    assert graph.run(c).item() == 127 * 127 * 2049


SAME_NAME = "ABS CEIL COS ERF EXP FLOOR LOG NEG RECIPROCAL RSQRT SIN SQRT TAN"
UNARY = {name: getattr(torch, name.lower()) for name in SAME_NAME.split()} | {
    "IDENTITY": torch.clone,
    "GEN_INDEX": lambda x: torch.arange(x.shape[1]).reshape(1, -1, 1, 1).expand(x.shape),
}
BINARY = {
    **{n: getattr(torch, n.lower()) for n in ["ADD", "SUB", "MUL", "DIV", "POW", "ATAN2"]},
    **{f"CMP_{n}": getattr(torch, n.lower()) for n in ["EQ", "GT", "GE", "LT", "LE"]},
    "CMP_NEQ": torch.ne,
    "MAX": torch.maximum,
    "MIN": torch.minimum,
    "MOD": torch.fmod,
    "ADD_SQUARE": lambda x, b: x + b**2,
}
LOGICAL = {"LOGICAL_AND": [0, 0, 0, 1], "LOGICAL_OR": [0, 1, 1, 1], "LOGICAL_NOT": [1, 1, 0, 0]}
ACTIVATIONS = [
    ("RELU", {}, F.relu),
    ("RELU", {"RELU_LOWER_CLIP_SLOPE": 0.1}, lambda x: F.leaky_relu(x, 0.1)),
    ("RELU", {"RELU_LOWER_CLIP": -0.5, "RELU_UPPER_CLIP": 1.0}, lambda x: x.clamp(-0.5, 1)),
    ("TANH", {}, torch.tanh),
    ("SIGMOID", {}, torch.sigmoid),
    ("ELU", {"ELU_ALPHA": 0.5}, lambda x: F.elu(x, 0.5)),
    ("GELU", {}, F.gelu),
    ("GELU_APPROX_TANH", {}, lambda x: F.gelu(x, approximate="tanh")),
    ("SOFTPLUS", {"SOFTPLUS_BETA": 2.0}, lambda x: F.softplus(x, 2)),
    ("SWISH", {"SWISH_BETA": 1.5}, lambda x: x * torch.sigmoid(1.5 * x)),
]
IMAGE = (2, 4, 3, 3)


def test_every_pointwise_mode_is_tested():
    tested = {*UNARY, *BINARY, *LOGICAL, "BINARY_SELECT"}
    tested |= {f"{name}_{way}" for name, *_ in ACTIVATIONS for way in ("FWD", "BWD")}
    assert {f"CUDNN_POINTWISE_{name}" for name in tested} == set(
        raw.cudnnPointwiseMode_t.__members__
    )


@pytest.mark.parametrize("mode", [*UNARY, *BINARY])
def test_pointwise_arithmetic(gpu, mode):
    graph, rng = Graph(gpu), generator(2)
    x = random_values(rng, IMAGE, "f4")
    b = np.array([0, -1.5, 2, x[0, 3, 0, 0]], "f4").reshape(1, 4, 1, 1)
    x.flat[:3] = 0, 1e-6, 0.29
    y, second = graph.result(IMAGE), graph.given(b) if mode in BINARY else None
    graph.pointwise(mode, {"AXIS": 1}, XDESC=graph.given(x), BDESC=second, YDESC=y)
    expected = BINARY[mode](leaf(x), leaf(b)) if second else UNARY[mode](leaf(x))
    np.testing.assert_allclose(graph.run(y), expected.detach().double(), rtol=2e-6)


@pytest.mark.parametrize(("name", "settings", "by_torch"), ACTIVATIONS)
@pytest.mark.parametrize("dtype", NARROW[:2], ids=str)
def test_activations_and_their_gradients(gpu, name, settings, by_torch, dtype):
    graph, rng = Graph(gpu), generator(3)
    x, dy = 3 * random_values(rng, IMAGE, dtype), random_values(rng, IMAGE, dtype)
    data, y, dx = graph.given(x), graph.result(IMAGE, dtype), graph.result(IMAGE, dtype)
    graph.pointwise(f"{name}_FWD", settings, XDESC=data, YDESC=y)
    graph.pointwise(f"{name}_BWD", settings, XDESC=data, DYDESC=graph.given(dy), DXDESC=dx)
    expected = by_torch(tx := leaf(x))
    found = graph.run(y, dx)
    assert_sums_close(found[0], expected.detach())
    assert_sums_close(found[1], *gradients(expected, dy, tx))


@pytest.mark.parametrize("mode", LOGICAL)
def test_truth_tables(gpu, mode):
    graph = Graph(gpu)
    zero, y = graph.given(np.zeros((1, 1), "f4")), graph.result((1, 4))
    p, q = graph.virtual((1, 4), bool), graph.virtual((1, 4), bool)
    for mask, values in ((p, [0, 0, 1, 1]), (q, [0, 1, 0, 1])):
        graph.pointwise("CMP_GT", XDESC=graph.given(np.float32([values])), BDESC=zero, YDESC=mask)
    graph.pointwise(mode, {"MATH_PREC": raw.CUDNN_DATA_BOOLEAN}, XDESC=p, BDESC=q, YDESC=y)
    assert graph.run(y).tolist() == [LOGICAL[mode]]


def test_a_comparison_selects_in_place(gpu):
    graph, x = Graph(gpu), np.array([[1, -2, 3, -4]], "f4")
    data, zero, mask = graph.given(x), graph.given(np.zeros((1, 1), "f4")), graph.virtual(x.shape)
    y = graph.result(x.shape)
    graph.memory[4] = graph.memory[1]
    graph.pointwise("CMP_LT", XDESC=data, BDESC=zero, YDESC=mask)
    graph.pointwise("BINARY_SELECT", XDESC=data, BDESC=zero, TDESC=mask, YDESC=y)
    assert graph.run(data).tolist() == [[0, -2, 0, -4]]


@pytest.mark.parametrize("axes", [(0, 2, 3), (1,), (0, 1, 2, 3)])
@pytest.mark.parametrize(
    ("name", "by_torch"),
    [
        ("ADD", torch.sum),
        ("MIN", torch.amin),
        ("MAX", torch.amax),
        ("AMAX", lambda x, *how: x.abs().amax(*how)),
    ],
)
def test_reductions(gpu, name, by_torch, axes):
    graph, x = Graph(gpu), random_values(generator(4), IMAGE, "f2")
    expected = by_torch(leaf(x), axes, True).detach()
    how = describe("REDUCTION", OPERATOR=getattr(raw, f"CUDNN_REDUCE_TENSOR_{name}"))
    graph.add(
        "REDUCTION", XDESC=graph.given(x), YDESC=(y := graph.result(expected.shape)), DESC=how
    )
    assert_sums_close(graph.run(y), expected)


@pytest.mark.parametrize("dtype", NARROW, ids=str)
@pytest.mark.parametrize("mode", ["MAXPOOL", "AVGPOOL_INCLUDE_PADDING", "AVGPOOL_EXCLUDE_PADDING"])
def test_pooling_and_its_gradient(gpu, mode, dtype):
    rng, size, stride, before, after = generator(5), [3, 2], [2, 1], [1, 0], [2, 1]
    tx = leaf(x := random_values(rng, (2, 3, 6, 5), dtype))
    if mode == "MAXPOOL":
        ty = F.max_pool2d(padded(tx, before, after, -np.inf), size, stride)
    else:
        ty = F.avg_pool2d(padded(tx, before, after), size, stride)
    if "EXCLUDE" in mode:
        ty = ty / F.avg_pool2d(padded(torch.ones_like(tx), before, after), size, stride)
    how = describe(
        "RESAMPLE",
        MODE=getattr(raw, f"CUDNN_RESAMPLE_{mode}"),
        PADDING_MODE=raw.CUDNN_NEG_INF_PAD if mode == "MAXPOOL" else raw.CUDNN_ZERO_PAD,
        SPATIAL_DIMS=2,
        WINDOW_DIMS=[raw.cudnnFraction_t(2 * n, 2) for n in size],
        STRIDES=stride,
        PRE_PADDINGS=before,
        POST_PADDINGS=after,
    )
    graph = Graph(gpu)
    data, y, dx = graph.given(x), graph.result(ty.shape, dtype), graph.result(x.shape, dtype)
    graph.add("RESAMPLE_FWD", XDESC=data, YDESC=y, DESC=how)
    assert_sums_close(graph.run(y), ty.detach())

    graph.operations.clear()
    dy = random_values(rng, ty.shape, dtype)
    graph.add("RESAMPLE_BWD", XDESC=data, YDESC=y, DYDESC=graph.given(dy), DXDESC=dx, DESC=how)
    assert_sums_close(graph.run(dx), *gradients(ty, dy, tx))


def maximum_of(size, stride, padding):
    return describe(
        "RESAMPLE",
        MODE=raw.CUDNN_RESAMPLE_MAXPOOL,
        PADDING_MODE=raw.CUDNN_NEG_INF_PAD,
        SPATIAL_DIMS=2,
        WINDOW_DIMS=size,
        STRIDES=stride,
        PRE_PADDINGS=padding,
        POST_PADDINGS=padding,
    )


@pytest.mark.parametrize("dtype", NARROW, ids=str)
def test_pooling_passes_its_indices_to_the_gradient(gpu, dtype):
    rng, window = generator(6), ([3, 2], [2, 1], [1, 1])
    tx = leaf(x := rng.integers(0, 3, (2, 3, 6, 5)).astype(dtype))  # with many ties
    ty, flat = F.max_pool2d(tx, *window, return_indices=True)
    i, j = np.indices(ty.shape[2:])
    expected = (flat.numpy() // 5 - (2 * i - 1)) * 2 + flat.numpy() % 5 - (j - 1)

    graph, how = Graph(gpu), maximum_of(*window)
    y, indices = graph.result(ty.shape, dtype), graph.result(ty.shape, "i1")
    graph.add("RESAMPLE_FWD", XDESC=graph.given(x), YDESC=y, IDXDESC=indices, DESC=how)
    np.testing.assert_equal(graph.run(y, indices), [ty.detach().numpy(), expected])

    graph.operations.clear()
    dy, dx = random_values(rng, ty.shape, dtype), graph.result(x.shape, dtype)
    graph.add("RESAMPLE_BWD", IDXDESC=indices, DYDESC=graph.given(dy), DXDESC=dx, DESC=how)
    assert_sums_close(graph.run(dx), *gradients(ty, dy, tx))


def test_a_pooling_index_outside_its_window(gpu):
    graph, indices = Graph(gpu), np.array([3, 4], "i1").reshape(1, 1, 1, 2)
    dy, dx = graph.given(np.ones(indices.shape, "f4")), graph.result((1, 1, 2, 4))
    how = maximum_of([2, 2], [2, 2], [0, 0])
    graph.add("RESAMPLE_BWD", IDXDESC=graph.given(indices), DYDESC=dy, DXDESC=dx, DESC=how)
    assert not raw.cudnnBackendExecute(graph.handle, graph.plan(), graph.pack())
    assert graph.read(dx).ravel().tolist() == [0, 0, 0, 0, 0, 1, 0, 0]
    (finding,) = gpu.findings
    assert "[0, 0, 0, 1] is 4, outside [0, 4)" in finding.message


def test_pooling_indices_must_hold_the_windows_last_place(gpu):
    graph, one = Graph(gpu), (1, 1, 1, 1)
    tensors = {"YDESC": graph.result(one), "IDXDESC": graph.result(one, "i1")}
    how = maximum_of([12, 12], [1, 1], [0, 0])
    graph.add("RESAMPLE_FWD", XDESC=graph.result((1, 1, 12, 12)), DESC=how, **tensors)
    assert graph.config() is None
    assert "an integer type that holds 143" in gpu.findings[0].message


NORMS = {
    "LAYER": ((1, 4, 3, 3), (2, 1, 1, 1), lambda x, w, b: F.layer_norm(x, x.shape[1:], w[0], b[0])),
    "RMS": ((1, 1, 1, 3), (2, 4, 3, 1), lambda x, w, b: F.rms_norm(x, [3], w.ravel(), 1e-5) + b),
    "INSTANCE": ((1, 4, 1, 1), (2, 4, 1, 1), lambda x, w, b: F.instance_norm(x) * w + b),
    "BATCH": (
        (1, 4, 1, 1),
        (1, 4, 1, 1),
        lambda x, w, b: F.batch_norm(x, None, None, w.ravel(), b.ravel(), training=True),
    ),
}
EPSILON = np.full((1, 1, 1, 1), 1e-5, "f4")


@pytest.mark.parametrize("dtype", NARROW, ids=str)
@pytest.mark.parametrize("name", NORMS)
def test_normalisation_and_its_gradient(gpu, name, dtype):
    (parameters, statistics, by_torch), rng, graph = (
        NORMS[name],
        generator(6),
        Graph(gpu),
    )
    x, dy = (random_values(rng, IMAGE, dtype) for _ in range(2))
    scale, bias = (random_values(rng, parameters, "f4") for _ in range(2))
    expected = by_torch(*(leaves := [leaf(x), leaf(scale), leaf(bias)]))
    shared = {
        "MODE": getattr(raw, f"CUDNN_{name}_NORM"),
        "XDESC": graph.given(x),
        "SCALE_DESC": graph.given(scale),
        "EPSILON_DESC": graph.by_value(EPSILON),
    }
    saved = {"INV_VARIANCE_DESC": graph.result(statistics)}
    saved["MEAN_DESC"] = None if name == "RMS" else graph.result(statistics)
    phases = [(raw.CUDNN_NORM_FWD_TRAINING, saved), (raw.CUDNN_NORM_FWD_INFERENCE, {})]
    for phase, kept in phases[: 1 if name == "BATCH" else 2]:
        y = graph.result(IMAGE, dtype)
        graph.add(
            "NORM_FORWARD", PHASE=phase, BIAS_DESC=graph.given(bias), YDESC=y, **shared, **kept
        )
        assert_sums_close(graph.run(y), expected.detach())
        graph.operations.clear()

    results = {"DXDESC": graph.result(IMAGE, dtype)}
    results |= {port: graph.result(parameters) for port in ("DSCALE_DESC", "DBIAS_DESC")}
    graph.add("NORM_BACKWARD", DYDESC=graph.given(dy), **shared, **saved, **results)
    found = graph.run(*results.values())
    for actual, wanted in zip(found, gradients(expected, dy, *leaves), strict=True):
        assert_sums_close(actual, wanted)


def test_batch_norm_keeps_running_statistics(gpu):
    graph, shape = Graph(gpu), (1, 4, 1, 1)
    x, ones = random_values(generator(7), IMAGE, "f4"), np.ones(shape, "f4")
    mean, variance, factor = graph.given(ones), graph.given(2 * ones), np.full((1,) * 4, 0.25, "f4")
    graph.add(
        "NORM_FORWARD",
        MODE=raw.CUDNN_BATCH_NORM,
        PHASE=raw.CUDNN_NORM_FWD_TRAINING,
        XDESC=graph.given(x),
        YDESC=graph.result(IMAGE),
        SCALE_DESC=graph.given(ones),
        MEAN_DESC=graph.result(shape),
        INV_VARIANCE_DESC=graph.result(shape),
        EPSILON_DESC=graph.by_value(EPSILON),
        EXP_AVG_FACTOR_DESC=graph.by_value(factor),
        INPUT_RUNNING_MEAN_DESC=mean,
        OUTPUT_RUNNING_MEAN_DESC=mean,
        INPUT_RUNNING_VAR_DESC=variance,
        OUTPUT_RUNNING_VAR_DESC=variance,
    )
    expected = torch.ones(4), 2 * torch.ones(4)
    F.batch_norm(torch.tensor(x), *expected, training=True, momentum=0.25)
    for actual, wanted in zip(graph.run(mean, variance), expected, strict=True):
        assert_sums_close(actual.ravel(), wanted)
