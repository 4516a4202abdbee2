"""The three launches behind every batch normalisation call: inference, training and backward."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from cudnn_emu.cudnn.common.dtypes import BFLOAT16, FLOAT, FLOATS, INT8
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import ScaledPlan, alpha_and_beta, operand, scale, workspace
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
from cudnn_emu.device.plan import Scales
from cudnn_emu.vendor.cudnn import cudnnStatus_t
from emu_core.calls.c_types import Number
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.steps import Binding, Decoded, Slot
from emu_core.device.streams import Kind
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.norm import fused as kernels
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


class _NormPlan(ScaledPlan):
    """Finds operands by role, among pointers that each call knows by other names."""

    def __init__(
        self, gpu: Gpu, handle: Context, scales: Scales, layer: NormLayer, pointers: dict[str, int]
    ) -> None:
        super().__init__(gpu, handle, scales)
        self._layer, self._data, self._statistics = layer, layer.data, TensorDescriptor()
        self._pointers = {_ROLES[name]: (name, address) for name, address in pointers.items()}
        derive(self._statistics, layer.x, layer.mode)

    def given(self, role: str) -> bool:
        return bool(self._pointers[role][1])

    def _operand(self, role: str, use: Use) -> Operand:
        name, address = self._pointers[role]
        return operand(name, use, self._data.get(f"{role}Desc", self._statistics), address)

    def inputs(self, *roles: str) -> list[Slot]:
        return [self.add(self._operand(role, Use.READ), self.working) for role in roles]

    def output(self, role: str, scales: Scales) -> Binding:
        return scales.into(self.add(self._operand(role, scales.use)))

    def saved(self, use: Use) -> Sequence[Slot | None]:
        """The batch's mean and inverse deviation: both, or neither."""
        if self.given("mean") or self.given("inverse"):
            return [self.add(self._operand(role, use)) for role in ("mean", "inverse")]
        return None, None

    def mask(self, spaces: Spaces, use: Use) -> Decoded | None:
        """Take the workspace, and give a fused add's reserve space: a bit for each element.

        Where the persistent kernels cannot run, others do, unless there are ops to fuse.
        """
        layer = self._layer
        if obstacle := layer.obstacle() or self._shortfall(spaces):
            if layer.ops is not PLAIN:
                raise obstacle
            return None
        self.touch(
            workspace(spaces.work, spaces.work_size, layer.workspace_size(), spaces.work_name)
        )
        if not (size := layer.reserve_size()):
            return None
        bits = self.add(Operand("reserveSpace", use, spaces.reserve, Layout.linear(size)))
        unpack = partial(unpack_mask, shape=layer.x.dims)
        return Decoded(bits, unpack, lambda stored, kept: pack_mask(kept, out=stored))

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

    def report_odd_statistics(self) -> None:
        self.handle.launch_stream(self.gpu)  # its refusals come before any report
        for name, desc in self._layer.statistics.items():
            if desc.dims != self._statistics.dims:
                self.gpu.report(self._layer.statistics_problem(Rule.SHAPE_MISMATCH, name))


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
    scales = alpha_and_beta(gpu, alpha, beta, layer.x.dtype)
    _require_float_for_bfloat16(layer)
    layer.check((*FLOATS, INT8))
    _require_epsilon(epsilon)
    plan = _NormPlan(gpu, handle, scales, layer, pointers)
    inputs = plan.inputs("x", "scale", "bias", "running mean", "running variance")
    y = plan.output("y", scales)
    most = _MAX_INFERENCE_BATCH * (4 if layer.mode is PER_ACTIVATION else 1)
    if layer.x.dims[0] > most:
        reason = f"but inference in this mode takes a batch of at most {most}"
        raise Problem(Rule.NOT_SUPPORTED, "xDesc", layer.x.dims, reason)
    plan.report_odd_statistics()
    plan.launch(kernels.infer, *inputs, epsilon, out=y, kind=Kind.POINTWISE)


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
    scales = alpha_and_beta(gpu, alpha, beta, layer.x.dtype)
    layer.check()
    _require_epsilon(epsilon)
    plan = _NormPlan(gpu, handle, scales, layer, pointers)
    inputs = plan.inputs("x", "scale", "bias")
    z = plan.inputs("z")[0] if layer.ops is ADD_ACTIVATION else None
    y, average = plan.output("y", scales), Scales(*map(plan.working.type, (factor, 1 - factor)))
    roles = "running mean", "running variance"
    running = [plan.output(role, average) if plan.given(role) else None for role in roles]
    out = y, *running, *plan.saved(Use.WRITE), plan.mask(spaces, Use.WRITE)
    relu = layer.activation.function if layer.activation and layer.ops is not PLAIN else None
    plan.report_odd_statistics()
    plan.launch(kernels.train, *inputs, z, relu, epsilon, out=out, kind=Kind.POINTWISE)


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
    plan, for_parameters = (
        _NormPlan(gpu, handle, Scales(a, b), layer, pointers),
        Scales(param_a, param_b),
    )
    inputs, dx = plan.inputs("x", "dy", "scale"), plan.output("dx", plan.scales)
    dscale, dbias = plan.output("dscale", for_parameters), plan.output("dbias", for_parameters)
    bias = plan.inputs("bias")[0] if layer.ops is ACTIVATION else None
    dz = plan.output("dz", plan.scales) if layer.ops is ADD_ACTIVATION else None
    kept = *plan.saved(Use.READ), plan.mask(spaces, Use.READ)
    plan.report_odd_statistics()
    out = dx, dscale, dbias, dz
    plan.launch(kernels.backward, *inputs, bias, *kept, epsilon, out=out, kind=Kind.POINTWISE)
