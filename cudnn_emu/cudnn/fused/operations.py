"""Each fused operation checks its constant pack, names its operands and gives its kernel."""

import math
from collections.abc import Callable

import numpy as np

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.dtypes import FLOAT, HALF, INT32
from cudnn_emu.cudnn.common.tensors import NHWC, TensorDescriptor
from cudnn_emu.cudnn.convolution.forward_support import FORWARD
from cudnn_emu.cudnn.convolution.layer import ConvLayer
from cudnn_emu.cudnn.fused.packs import Ops
from cudnn_emu.cudnn.fused.recipe import Kernel, Recipe, Values
from emu_core.base.arrays import Array
from emu_core.device.access import Use
from emu_core.findings.problem import Problem, require_among
from emu_core.findings.rules import Rule
from emu_core.kernels.conv.convolution import convolve, convolve_backward_filter
from emu_core.kernels.norm import normalisation
from emu_core.kernels.numeric import store_rounded, widened
from emu_core.kernels.random.dropout import pack_mask, unpack_mask

READ, WRITE = Use.READ, Use.WRITE
_BY_CHANNEL = (0, 2, 3)
_PLAIN = np.float32(1), np.float32(0), np.dtype(np.float32)
_MOMENTS = "BN_SCALEBIAS_MEANVAR_DESC"


def _scaled_input(recipe: Recipe) -> TensorDescriptor:
    x = recipe.image("XDATA", READ, "XDESC", [HALF])
    assert x
    recipe.channels(
        "BN_EQSCALEBIAS_DESC", x.dims[1], [HALF, FLOAT], BN_EQSCALE=READ, BN_EQBIAS=READ
    )
    return x


def _scaled(values: Values, data: str = "XDATA", prefix: str = "BN_") -> Array:
    x = values[data].astype(np.float32)
    if (scale := values.get(f"{prefix}EQSCALE")) is not None:
        x *= scale
    if (bias := values.get(f"{prefix}EQBIAS")) is not None:
        x += bias
    return x


def _activated(values: Values, rectifies: bool) -> Array:
    x = _scaled(values).astype(np.float16)
    return np.maximum(x, 0) if rectifies else x


def _store(values: Values, **results: Array) -> None:
    for name, result in results.items():
        if name in values:
            store_rounded(values[name], result.reshape(values[name].shape))


def _layer(recipe: Recipe, w: str, w_use: Use, y: str, y_use: Use) -> ConvLayer:
    x, output = _scaled_input(recipe), recipe.image(f"{y}DATA", y_use, f"{y}DESC", [HALF])
    assert output
    recipe.port(f"{w}DATA", w_use, f"{w}DESC")
    filters = recipe.required(f"{w}DESC")
    layer = FORWARD.layer(x, filters, recipe.required("CONV_DESC"), output)
    types = [HALF, FLOAT] if w_use.writes else [HALF]
    require_among(f"the type of CUDNN_PARAM_{w}DESC", filters.dtype, types)
    require_among(
        f"the format of CUDNN_PARAM_{w}DESC", filters.format, [NHWC], Rule.LAYOUT_UNSUPPORTED
    )
    return layer


def _convolution(recipe: Recipe) -> Kernel:
    layer, rectifies = _layer(recipe, "W", READ, "Y", WRITE), recipe.rectifies()
    recipe.channels("YSTATS_DESC", layer.y.dims[1], [FLOAT], YSUM=WRITE, YSQSUM=WRITE)

    def run(values: Values) -> None:
        x, taps = _activated(values, rectifies), np.flip(values["WDATA"], layer.flipped)
        convolve(x, taps, layer.conv.window, *_PLAIN, out=values["YDATA"])
        y = values["YDATA"].astype(np.float64)
        _store(values, YSUM=y.sum(_BY_CHANNEL), YSQSUM=(y * y).sum(_BY_CHANNEL))

    return run


def _filter_gradient(recipe: Recipe) -> Kernel:
    layer, rectifies = _layer(recipe, "DW", WRITE, "DY", READ), recipe.rectifies()

    def run(values: Values) -> None:
        x, taps = _activated(values, rectifies), np.flip(values["DWDATA"], layer.flipped)
        convolve_backward_filter(x, values["DYDATA"], layer.conv.window, *_PLAIN, out=taps)

    return run


def _folded_normalisation(recipe: Recipe) -> int:
    """Both kinds of finalising give the scale and bias that stand for the whole normalisation."""
    moments = require.Named(f"CUDNN_PARAM_{_MOMENTS}", recipe.required(_MOMENTS))
    require.rank(moments, 4, 4)
    count = moments.desc.dims[1]
    recipe.channels(_MOMENTS, count, [FLOAT], True, BN_SCALE=READ, BN_BIAS=READ)
    recipe.channels("BN_EQSCALEBIAS_DESC", count, [HALF, FLOAT], BN_EQSCALE=WRITE, BN_EQBIAS=WRITE)
    return count


def _fold(values: Values, mean: Array, variance: Array) -> None:
    inverse = 1 / np.sqrt(variance + values["BN_EPSILON"])
    scale = values["BN_SCALE"] * inverse
    _store(values, BN_EQSCALE=scale, BN_EQBIAS=values["BN_BIAS"] - mean * scale)
    _store(values, BN_SAVED_MEAN=mean, BN_SAVED_INVSTD=inverse)


def _finalise_training(recipe: Recipe) -> Kernel:
    channels, kept = _folded_normalisation(recipe), Use.UPDATE
    recipe.channels("YSTATS_DESC", channels, [FLOAT], True, YSUM=READ, YSQSUM=READ)
    recipe.channels(_MOMENTS, channels, [FLOAT], BN_SAVED_MEAN=WRITE, BN_SAVED_INVSTD=WRITE)
    recipe.channels(_MOMENTS, channels, [FLOAT], BN_RUNNING_MEAN=kept, BN_RUNNING_VAR=kept)

    def run(values: Values) -> None:
        count, factor = int(values["BN_ACCUMULATION_COUNT"]), float(values["BN_EXP_AVG_FACTOR"])
        mean, square = (values[name].astype(np.float64) / count for name in ("YSUM", "YSQSUM"))
        variance = np.maximum(square - mean * mean, 0)
        _fold(values, mean, variance)
        estimate = normalisation.unbiased(variance, count)
        for name, batch in (("BN_RUNNING_MEAN", mean), ("BN_RUNNING_VAR", estimate)):
            if name in values:
                normalisation.update_running(values[name], batch, factor)

    return run


def _finalise_inference(recipe: Recipe) -> Kernel:
    channels = _folded_normalisation(recipe)
    recipe.channels(_MOMENTS, channels, [FLOAT], True, BN_RUNNING_MEAN=READ, BN_RUNNING_VAR=READ)
    return lambda values: _fold(values, values["BN_RUNNING_MEAN"], values["BN_RUNNING_VAR"])


def _like(
    recipe: Recipe, x: TensorDescriptor, name: str, use: Use, needed: bool = True
) -> TensorDescriptor | None:
    if desc := recipe.image(f"{name}DATA", use, f"{name}DESC", [HALF], needed):
        require.equal(f"the shape of CUDNN_PARAM_{name}DESC", desc.shape, "that of x", x.shape)
    return desc


def _bitmask(recipe: Recipe, x: TensorDescriptor, use: Use, needed: bool) -> None:
    """A bit for each element of x. Their order is the emulator's own."""
    if recipe.port("ACTIVATION_BITMASK", use, label := "ACTIVATION_BITMASK_DESC", needed):
        named = require.Named(f"CUDNN_PARAM_{label}", recipe.required(label))
        require.plain(named, [INT32])
        bits = math.prod(x.dims)
        if 32 * math.prod(named.desc.dims) < bits or not named.desc.is_packed_from(0):
            reason = f"but must be row-major and hold {bits} bits"
            raise Problem(Rule.SHAPE_MISMATCH, named.name, named.desc.detail(), reason)


def _bits(values: Values) -> Array:
    return values["ACTIVATION_BITMASK"].reshape(-1).view(np.uint8)


def _residual(recipe: Recipe) -> Kernel:
    x, rectifies = _scaled_input(recipe), recipe.rectifies()
    _like(recipe, x, "Y", WRITE)
    if _like(recipe, x, "Z", READ, needed=False):
        uses = {"BN_Z_EQSCALE": READ, "BN_Z_EQBIAS": READ}
        recipe.channels("BN_Z_EQSCALEBIAS_DESC", x.dims[1], [HALF, FLOAT], False, **uses)
    _bitmask(recipe, x, WRITE, needed=False)

    def run(values: Values) -> None:
        y = _scaled(values) + (_scaled(values, "ZDATA", "BN_Z_") if "ZDATA" in values else 0)
        _store(values, YDATA=np.maximum(y, 0) if rectifies else y)
        if "ACTIVATION_BITMASK" in values:
            pack_mask(y > 0, out=_bits(values))

    return run


def _residual_gradient(recipe: Recipe) -> Kernel:
    x, rectifies = recipe.image("XDATA", READ, "XDESC", [HALF]), recipe.rectifies()
    assert x
    _like(recipe, x, "DY", READ)
    _like(recipe, x, "DX", WRITE)
    _like(recipe, x, "DZ", WRITE, needed=False)
    given = dict.fromkeys(("BN_SAVED_MEAN", "BN_SAVED_INVSTD", "BN_SCALE"), READ)
    recipe.channels(_MOMENTS, x.dims[1], [FLOAT], True, **given, BN_DSCALE=WRITE, BN_DBIAS=WRITE)
    if rectifies:
        _bitmask(recipe, x, READ, needed=True)

    def run(values: Values) -> None:
        dy = widened(values["DYDATA"])
        if rectifies:
            dy = np.where(unpack_mask(_bits(values), dy.shape), dy, 0)
        mean, inverse, scale = (values[name] for name in given)
        dx, dscale, dbias = normalisation.normalise_backward(
            dy, values["XDATA"], mean, inverse, scale, _BY_CHANNEL
        )
        _store(values, DXDATA=dx, DZDATA=dy, BN_DSCALE=dscale, BN_DBIAS=dbias)

    return run


OPERATIONS: dict[Ops, Callable[[Recipe], Kernel]] = {
    Ops.CUDNN_FUSED_SCALE_BIAS_ACTIVATION_CONV_BNSTATS: _convolution,
    Ops.CUDNN_FUSED_SCALE_BIAS_ACTIVATION_WGRAD: _filter_gradient,
    Ops.CUDNN_FUSED_BN_FINALIZE_STATISTICS_TRAINING: _finalise_training,
    Ops.CUDNN_FUSED_BN_FINALIZE_STATISTICS_INFERENCE: _finalise_inference,
    Ops.CUDNN_FUSED_SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK: _residual,
    Ops.CUDNN_FUSED_DACTIVATION_FORK_DBATCHNORM: _residual_gradient,
}
