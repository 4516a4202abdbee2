"""The three launches behind every batch normalisation call: inference, training and backward."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, TypeAlias

from cudnn_emu.cudnn.common.dtypes import BFLOAT16, FLOAT, FLOATS, INT8, DType, scale_type
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import operand, scale, workspace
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
from cudnn_emu.device.plan import Plan, Scales
from cudnn_emu.vendor.cudnn import cudnnStatus_t
from emu_core.calls.c_types import Number
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.steps import Binding, Bindings, Decoded, Kernel, Slot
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

Factors: TypeAlias = tuple[Number, Number]
"""An alpha and a beta, as the caller gave them."""


class Spaces(NamedTuple):
    """The caller's workspace and reserve space."""

    work: int = 0
    work_size: int = 0
    reserve: int = 0
    reserve_size: int = 0
    work_name: str = "workSpace"


class NormPlan(Plan):
    """Finds operands by role, among pointers that each call knows by other names."""

    def __init__(self, gpu: Gpu, handle: Context, layer: NormLayer, epsilon: float) -> None:
        super().__init__(gpu, handle)
        self._layer, self._epsilon, self._statistics = layer, epsilon, TensorDescriptor()
        self._working = scale_type(layer.x.dtype)
        self._pointers: dict[str, tuple[str, int]] = {}

    def given(self, **pointers: int) -> None:
        """Some of the call's pointers, under the names of its parameters."""
        self._pointers |= {_ROLES[name]: (name, address) for name, address in pointers.items()}

    def infer(self, alpha: Number, beta: Number) -> None:
        layer, scales = self._layer, self._scales(alpha=alpha, beta=beta)
        _require_float_for_bfloat16(layer)
        self._check((*FLOATS, INT8))
        inputs = self._inputs("x", "scale", "bias", "running mean", "running variance")
        y = self._output("y", scales)
        most = _MAX_INFERENCE_BATCH * (4 if layer.mode is PER_ACTIVATION else 1)
        if layer.x.dims[0] > most:
            reason = f"but inference in this mode takes a batch of at most {most}"
            raise Problem(Rule.NOT_SUPPORTED, "xDesc", layer.x.dims, reason)
        self._queue(kernels.infer, *inputs, out=y)

    def train(self, alpha: Number, beta: Number, factor: float, spaces: Spaces) -> None:
        layer, scales = self._layer, self._scales(alpha=alpha, beta=beta)
        self._check(FLOATS)
        inputs = self._inputs("x", "scale", "bias")
        z = self._inputs("z")[0] if layer.ops is ADD_ACTIVATION else None
        y = self._output("y", scales)
        average = Scales(*map(self._working.type, (factor, 1 - factor)))
        roles = "running mean", "running variance"
        running = [self._output(role, average) if self._has(role) else None for role in roles]
        out = y, *running, *self._saved(Use.WRITE), self._mask(spaces, Use.WRITE)
        relu = layer.activation.function if layer.activation and layer.ops is not PLAIN else None
        self._queue(kernels.train, *inputs, z, relu, out=out)

    def backward(self, for_data: Factors, for_parameters: Factors, spaces: Spaces) -> None:
        data = self._scales(alphaDataDiff=for_data[0], betaDataDiff=for_data[1])
        parameters = self._scales(alphaParamDiff=for_parameters[0], betaParamDiff=for_parameters[1])
        _require_float_for_bfloat16(layer := self._layer)
        self._check(FLOATS)
        inputs, dx = self._inputs("x", "dy", "scale"), self._output("dx", data)
        dscale, dbias = self._output("dscale", parameters), self._output("dbias", parameters)
        bias = self._inputs("bias")[0] if layer.ops is ACTIVATION else None
        dz = self._output("dz", data) if layer.ops is ADD_ACTIVATION else None
        kept = *self._saved(Use.READ), self._mask(spaces, Use.READ)
        self._queue(kernels.backward, *inputs, bias, *kept, out=(dx, dscale, dbias, dz))

    def _scales(self, **pair: Number) -> Scales:
        return Scales(*(scale(self.gpu, *named, self._layer.x.dtype) for named in pair.items()))

    def _check(self, types: tuple[DType, ...]) -> None:
        self._layer.check(types)
        if self._epsilon < 0:
            raise Problem(Rule.INVALID_VALUE, "epsilon", self._epsilon, "but must not be negative")
        derive(self._statistics, self._layer.x, self._layer.mode)

    def _has(self, role: str) -> bool:
        return bool(self._pointers[role][1])

    def _operand(self, role: str, use: Use) -> Operand:
        name, address = self._pointers[role]
        return operand(name, use, self._layer.data.get(f"{role}Desc", self._statistics), address)

    def _inputs(self, *roles: str) -> list[Slot]:
        return [self.add(self._operand(role, Use.READ), self._working) for role in roles]

    def _output(self, role: str, scales: Scales) -> Binding:
        return scales.into(self.add(self._operand(role, scales.use)))

    def _saved(self, use: Use) -> Sequence[Slot | None]:
        """The batch's mean and inverse deviation: both, or neither."""
        if self._has("mean") or self._has("inverse"):
            return [self.add(self._operand(role, use)) for role in ("mean", "inverse")]
        return None, None

    def _mask(self, spaces: Spaces, use: Use) -> Decoded | None:
        """Take the workspace, and give a fused add's reserve space: a bit for each element.

        Where the persistent kernels cannot run, others do, unless there are ops to fuse.
        """
        layer = self._layer
        if obstacle := layer.obstacle() or self._shortfall(spaces):
            if layer.ops is not PLAIN:
                raise obstacle
            return None
        needed = layer.workspace_size()
        self.touch(workspace(spaces.work, spaces.work_size, needed, spaces.work_name))
        if not (size := layer.reserve_size()):
            return None
        bits = self.add(Operand("reserveSpace", use, spaces.reserve, Layout.linear(size)))
        unpack = partial(unpack_mask, shape=layer.x.dims)
        return Decoded(bits, unpack, lambda stored, kept: pack_mask(kept, out=stored))

    def _shortfall(self, spaces: Spaces) -> Problem | None:
        if not self._has("mean"):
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

    def _queue(self, kernel: Kernel, *arguments: object, out: Bindings) -> None:
        self.handle.launch_stream(self.gpu)  # its refusals come before any report
        for name, desc in self._layer.statistics.items():
            if desc.dims != self._statistics.dims:
                self.gpu.report(self._layer.statistics_problem(Rule.SHAPE_MISMATCH, name))
        self.launch(kernel, *arguments, self._epsilon, out=out, kind=Kind.POINTWISE)


def _require_float_for_bfloat16(layer: NormLayer) -> None:
    """Outside training, this one mismatch has a status of its own."""
    for name, desc in layer.statistics.items():
        if layer.x.dtype is BFLOAT16 and desc.dtype is not FLOAT:
            reason = f"but {BFLOAT16.name} data needs {FLOAT.name}"
            raise Problem(Rule.DTYPE_UNSUPPORTED, name, desc.dtype, reason)
