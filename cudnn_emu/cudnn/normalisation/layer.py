"""What the descriptors of a batch normalisation must satisfy, and the memory that it needs."""

import math
from collections.abc import Mapping

from attrs import frozen

from cudnn_emu.cudnn.common.arguments import not_set
from cudnn_emu.cudnn.common.dtypes import BFLOAT16, DOUBLE, FLOAT, FLOATS, HALF, INT8, DType
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.ops.activation import ActivationDescriptor
from cudnn_emu.vendor.cudnn import cudnnActivationMode_t, cudnnBatchNormMode_t, cudnnBatchNormOps_t
from emu_core.device.access import is_packed, packed_strides
from emu_core.findings.problem import Problem, require_among, show
from emu_core.findings.rules import Rule

PER_ACTIVATION, SPATIAL, PERSISTENT = cudnnBatchNormMode_t
PLAIN, ACTIVATION, ADD_ACTIVATION = cudnnBatchNormOps_t


def statistics_type(dtype: DType) -> DType:
    return FLOAT if dtype in (HALF, BFLOAT16, INT8) else dtype


def statistics_shape(dims: tuple[int, ...], mode: cudnnBatchNormMode_t) -> tuple[int, ...]:
    _, channels, *space = dims
    return (1, channels, *(space if mode is PER_ACTIVATION else [1] * len(space)))


def derive(derived: TensorDescriptor, x: TensorDescriptor, mode: cudnnBatchNormMode_t) -> None:
    if not x.dims:
        raise not_set("xDesc", x)
    derived.dtype, derived.dims = statistics_type(x.dtype), statistics_shape(x.dims, mode)
    derived.strides, derived.lanes = packed_strides(derived.dims), 1


@frozen
class NormLayer:
    """Both mappings are keyed by C name. `statistics` also describe the scale and the bias."""

    mode: cudnnBatchNormMode_t
    x: TensorDescriptor
    others: Mapping[str, TensorDescriptor | None]
    statistics: Mapping[str, TensorDescriptor]
    ops: cudnnBatchNormOps_t = PLAIN
    activation: ActivationDescriptor | None = None

    @property
    def data(self) -> dict[str, TensorDescriptor]:
        """The descriptors that must be like x's, less those that these ops do not use."""
        unused = set() if self.ops is ADD_ACTIVATION else {"zDesc", "dzDesc"}
        if self.ops is PLAIN and "dyDesc" in self.others:
            unused.add("yDesc")
        used = {"xDesc": self.x}
        for name, desc in self.others.items():
            if name not in unused:
                if desc is None:
                    raise Problem(Rule.NULL_ARGUMENT, name, None, "but these ops use that tensor")
                used[name] = desc
        return used

    @property
    def shape(self) -> tuple[int, ...]:
        """The shape of the statistics."""
        return statistics_shape(self.x.dims, self.mode)

    def check(self, types: tuple[DType, ...] = FLOATS) -> None:
        x, data = self.x, self.data
        self._require_activation()
        require_among("xDesc", x.dtype, types)
        if len(x.dims) not in (4, 5):
            raise Problem(Rule.SHAPE_MISMATCH, "xDesc", x.detail(), "but must have 4 or 5 axes")
        for name, desc in data.items():
            if (desc.dtype, desc.dims, desc.lanes) != (x.dtype, x.dims, 1):
                reason = f"but must be {x.dtype.name} {show(x.dims)} to go with xDesc"
                raise Problem(Rule.SHAPE_MISMATCH, name, desc.detail(), reason)
        for name, desc in self.statistics.items():
            if not self._holds_statistics(desc):
                raise self.statistics_problem(Rule.SHAPE_MISMATCH, name)

    def _holds_statistics(self, desc: TensorDescriptor) -> bool:
        if desc.dtype is not statistics_type(self.x.dtype) or not desc.is_packed_from(0):
            return False
        if self.mode is PER_ACTIVATION:  # the library asks only that there be room
            roomy = math.prod(desc.dims) >= math.prod(self.shape)
            return roomy and len(desc.dims) == len(self.shape)
        return desc.dims == self.shape

    def statistics_problem(self, rule: Rule, name: str) -> Problem:
        wanted = f"{statistics_type(self.x.dtype).name} {show(self.shape)}"
        reason = f"but this xDesc and mode need {wanted} with no gaps"
        return Problem(rule, name, self.statistics[name].detail(), reason)

    def _require_activation(self) -> None:
        if self.ops is not PLAIN and self.activation is None:
            raise Problem(Rule.NULL_ARGUMENT, "activationDesc", None, "but these ops activate")

    def obstacle(self) -> Problem | None:
        """What rules out the persistent NHWC kernels, which alone can add and activate."""
        if self.mode is not PERSISTENT:
            reason = "only the persistent mode or algorithm can add or activate"
            return Problem.of(Rule.NOT_SUPPORTED, reason)
        if self.x.dtype is DOUBLE:
            return Problem(Rule.DTYPE_UNSUPPORTED, "xDesc", DOUBLE, "which fused ops do not take")
        for name, desc in self.data.items():
            if not _is_packed_nhwc(desc):
                reason = "but fused ops need NHWC with no gaps"
                return Problem(Rule.LAYOUT_UNSUPPORTED, name, desc.detail(), reason)
        relu = cudnnActivationMode_t.CUDNN_ACTIVATION_RELU
        if self.ops is not PLAIN and self.activation and self.activation.mode is not relu:
            reason = f"but only {relu.name} can be fused"
            return Problem(Rule.NOT_SUPPORTED, "activationDesc", self.activation.mode, reason)
        if self.ops is ADD_ACTIVATION and self.x.dims[1] % 4:
            reason = "but a fused add needs channels in multiples of 4"
            return Problem(Rule.NOT_SUPPORTED, "xDesc", self.x.dims, reason)
        return None

    def workspace_size(self) -> int:
        """Only the persistent kernels have any, for their partial sums."""
        self.check()
        if obstacle := self.obstacle():
            if self.mode is PERSISTENT and self.ops is not PLAIN:
                raise obstacle
            return 0
        return 1536 + 16 * self.x.dims[1]

    def reserve_size(self) -> int:
        """Only a fused add has any: a bit for each element that ReLU passed, in padded tiles."""
        self._require_activation()
        if self.mode is not PERSISTENT or self.ops is not ADD_ACTIVATION:
            return 0
        self.workspace_size()  # for its refusals
        batch, channels, *space = self.x.dims
        return 256 * math.ceil(batch * math.prod(space) / 32) * math.ceil(channels / 64) + 1024


def _is_packed_nhwc(desc: TensorDescriptor) -> bool:
    order = (0, *range(2, len(desc.dims)), 1)
    return is_packed([desc.dims[axis] for axis in order], [desc.strides[axis] for axis in order])
