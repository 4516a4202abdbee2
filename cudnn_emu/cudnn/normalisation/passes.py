"""The three launches behind every batch normalisation call: inference, training and backward."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from cudnn_emu.cudnn.common.dtypes import BFLOAT16, FLOAT, FLOATS, INT8
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import alpha_and_beta, operand, scale, workspace
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.normalisation.layer import (
    ACTIVATION,
    ADD_ACTIVATION,
    PER_ACTIVATION,
    PLAIN,
    NormLayer,
    derive,
)
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnStatus_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import Number
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.norm import normalisation as kernels
from emu_core.kernels.numeric import blend
from emu_core.kernels.random.dropout import pack_mask, unpack_mask

_C_NAMES = {
    **{tensor: f"{tensor} {tensor}Data" for tensor in ("x", "y", "z", "dx", "dy", "dz")},
    "scale": "bnScale bnScaleData normScale normScaleData",
    "bias": "bnBias bnBiasData normBias normBiasData",
    "dscale": "dBnScaleResult dBnScaleData dNormScaleData",
    "dbias": "dBnBiasResult dBnBiasData dNormBiasData",
    "running mean": "estimatedMean resultRunningMean",
    "running variance": "estimatedVariance resultRunningVariance",
    "mean": "resultSaveMean savedMean",
    "inverse": "resultSaveInvVariance savedInvVariance",
}
_ROLES = {name: role for role, names in _C_NAMES.items() for name in names.split()}

_MAX_INFERENCE_BATCH = 65535
_NOT_SUPPORTED = cudnnStatus_t.CUDNN_STATUS_NOT_SUPPORTED


class Spaces(NamedTuple):
    """The caller's workspace and reserve space."""

    work: int = 0
    work_size: int = 0
    reserve: int = 0
    reserve_size: int = 0
    work_name: str = "workSpace"


class _Launch:
    """Gathers operands by role, from pointers that each call knows by other names."""

    def __init__(self, gpu: Gpu, layer: NormLayer, pointers: dict[str, int]) -> None:
        self._gpu, self._layer = gpu, layer
        self._pointers = {_ROLES[name]: (name, address) for name, address in pointers.items()}
        self._operands: dict[str, Operand] = {}
        self._statistics = TensorDescriptor()
        derive(self._statistics, layer.x, layer.mode)

    def given(self, role: str) -> bool:
        return bool(self._pointers[role][1])

    def add(self, use: Use, *roles: str) -> None:
        data = self._layer.data
        for role in roles:
            name, address = self._pointers[role]
            desc = data.get(f"{role}Desc", self._statistics)
            self._operands[role] = operand(name, use, desc, address)

    def add_saved(self, use: Use) -> None:
        """The batch's mean and inverse deviation: both, or neither."""
        if self.given("mean") or self.given("inverse"):
            self.add(use, "mean", "inverse")

    def add_spaces(self, spaces: Spaces, reserve_use: Use) -> None:
        """Where the persistent kernels cannot run, others do, unless there are ops to fuse."""
        layer = self._layer
        if obstacle := layer.obstacle() or self._shortfall(spaces):
            if layer.ops is not PLAIN:
                raise obstacle
            return
        needed, name = layer.workspace_size(), spaces.work_name
        (self._operands["work"],) = workspace(spaces.work, spaces.work_size, needed, name)
        if size := layer.reserve_size():
            layout = Layout.linear(size)
            self._operands["mask"] = Operand("reserveSpace", reserve_use, spaces.reserve, layout)

    def _shortfall(self, spaces: Spaces) -> Problem | None:
        if not self.given("mean"):
            reason = "but fused ops need the saved statistics"
            return Problem(Rule.NOT_SUPPORTED, self._pointers["mean"][0], None, reason)
        work, work_size, reserve, kept_size, work_name = spaces
        layer = self._layer
        for name, address, size_name, size, needed in (
            (work_name, work, "workSpaceSizeInBytes", work_size, layer.workspace_size()),
            ("reserveSpace", reserve, "reserveSpaceSizeInBytes", kept_size, layer.reserve_size()),
        ):
            if needed and (not address or size < needed):
                argument, value = (size_name, size) if address else (name, None)
                reason = f"but fused ops need {needed} bytes there"
                return Problem(Rule.WORKSPACE_SHORT, argument, value, reason, status=_NOT_SUPPORTED)
        return None

    def queue(self, handle: Context, kernel: Callable[[dict[str, Array]], None]) -> None:
        stream, roles = handle.launch_stream(self._gpu), list(self._operands)
        for name, desc in self._layer.statistics.items():
            if desc.dims != self._statistics.dims:
                self._gpu.report(self._layer.statistics_problem(Rule.SHAPE_MISMATCH, name))
        self._gpu.launch(
            stream,
            list(self._operands.values()),
            lambda arrays: kernel(dict(zip(roles, arrays, strict=True))),
            Kind.POINTWISE,
        )


def _require_epsilon(epsilon: float) -> None:
    if epsilon < 0:
        raise Problem(Rule.INVALID_VALUE, "epsilon", epsilon, "but must not be negative")


def _require_float_for_bfloat16(layer: NormLayer) -> None:
    """Outside training, this one mismatch has a status of its own."""
    for name, desc in layer.statistics.items():
        if layer.x.dtype is BFLOAT16 and desc.dtype is not FLOAT:
            reason = f"but {BFLOAT16.name} data needs {FLOAT.name}"
            raise Problem(Rule.DTYPE_UNSUPPORTED, name, desc.dtype, reason)


def infer(
    gpu: Gpu,
    handle: Context,
    layer: NormLayer,
    alpha: Number,
    beta: Number,
    epsilon: float,
    **pointers: int,
) -> None:
    a, b = alpha_and_beta(gpu, alpha, beta, layer.x.dtype)
    _require_float_for_bfloat16(layer)
    layer.check((*FLOATS, INT8))
    _require_epsilon(epsilon)
    launch = _Launch(gpu, layer, pointers)
    launch.add(Use.READ, "x", "scale", "bias", "running mean", "running variance")
    launch.add(Use.UPDATE if b else Use.WRITE, "y")
    most = _MAX_INFERENCE_BATCH * (4 if layer.mode is PER_ACTIVATION else 1)
    if layer.x.dims[0] > most:
        reason = f"but inference in this mode takes a batch of at most {most}"
        raise Problem(Rule.NOT_SUPPORTED, "xDesc", layer.x.dims, reason)

    def kernel(arrays: dict[str, Array]) -> None:
        x, mean = arrays["x"].astype(a.dtype, copy=False), arrays["running mean"]
        inverse = kernels.inverse_deviation(arrays["running variance"], epsilon)
        y = kernels.normalise(x, mean, inverse, arrays["scale"], arrays["bias"])
        blend(arrays["y"], y, a, b)

    launch.queue(handle, kernel)


def train(
    gpu: Gpu,
    handle: Context,
    layer: NormLayer,
    alpha: Number,
    beta: Number,
    factor: float,
    epsilon: float,
    spaces: Spaces,
    **pointers: int,
) -> None:
    a, b = alpha_and_beta(gpu, alpha, beta, layer.x.dtype)
    layer.check()
    _require_epsilon(epsilon)
    launch = _Launch(gpu, layer, pointers)
    launch.add(Use.READ, "x", "scale", "bias")
    if layer.ops is ADD_ACTIVATION:
        launch.add(Use.READ, "z")
    launch.add(Use.UPDATE if b else Use.WRITE, "y")
    running = list(filter(launch.given, ("running mean", "running variance")))
    launch.add(Use.WRITE if factor == 1 else Use.UPDATE, *running)
    launch.add_saved(Use.WRITE)
    launch.add_spaces(spaces, Use.WRITE)
    axes = kernels.shared_axes(layer.shape)
    count = math.prod(layer.x.dims) // math.prod(layer.shape)
    relu = layer.activation.function if layer.activation and layer.ops is not PLAIN else None

    def kernel(arrays: dict[str, Array]) -> None:
        x = arrays["x"].astype(a.dtype, copy=False)
        y, mean, variance, inverse = kernels.standardise(x, axes, epsilon)
        kernels.rescale(y, arrays["scale"], arrays["bias"])
        if "z" in arrays:
            y += arrays["z"].astype(a.dtype, copy=False)
            pack_mask(y > 0, out=arrays["mask"])
        blend(arrays["y"], relu(y) if relu else y, a, b)
        batch = {"running mean": mean, "running variance": kernels.unbiased(variance, count)}
        for role in running:
            kernels.update_running(arrays[role], batch[role], factor)
        if "mean" in arrays:
            arrays["mean"][...], arrays["inverse"][...] = mean, inverse

    launch.queue(handle, kernel)


def backward(
    gpu: Gpu,
    handle: Context,
    layer: NormLayer,
    factors: tuple[Number, Number, Number, Number],
    epsilon: float,
    spaces: Spaces,
    **pointers: int,
) -> None:
    names = ("alphaDataDiff", "betaDataDiff", "alphaParamDiff", "betaParamDiff")
    a, b, param_a, param_b = (
        scale(gpu, name, given, layer.x.dtype) for name, given in zip(names, factors, strict=True)
    )
    _require_float_for_bfloat16(layer)
    layer.check()
    _require_epsilon(epsilon)
    launch = _Launch(gpu, layer, pointers)
    launch.add(Use.READ, "x", "dy", "scale")
    launch.add(Use.UPDATE if b else Use.WRITE, "dx")
    launch.add(Use.UPDATE if param_b else Use.WRITE, "dscale", "dbias")
    if layer.ops is ACTIVATION:
        launch.add(Use.READ, "bias")
    elif layer.ops is ADD_ACTIVATION:
        launch.add(Use.UPDATE if b else Use.WRITE, "dz")
    launch.add_saved(Use.READ)
    launch.add_spaces(spaces, Use.READ)
    axes = kernels.shared_axes(layer.shape)

    def kernel(arrays: dict[str, Array]) -> None:
        x, dy = (arrays[role].astype(a.dtype, copy=False) for role in ("x", "dy"))
        if "mean" in arrays:
            mean, inverse = arrays["mean"], arrays["inverse"]
        else:
            _, mean, _, inverse = kernels.standardise(x, axes, epsilon)
        if "mask" in arrays:
            dy = np.where(unpack_mask(arrays["mask"], dy.shape), dy, 0)
        elif "bias" in arrays:
            y = kernels.normalise(x, mean, inverse, arrays["scale"], arrays["bias"])
            dy = np.where(y > 0, dy, 0)
        dx, dscale, dbias = kernels.normalise_backward(dy, x, mean, inverse, arrays["scale"], axes)
        blend(arrays["dx"], dx, a, b)
        blend(arrays["dscale"], dscale, param_a, param_b)
        blend(arrays["dbias"], dbias, param_a, param_b)
        if "dz" in arrays:
            blend(arrays["dz"], dy, a, b)

    launch.queue(handle, kernel)
