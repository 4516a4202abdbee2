"""A descriptor for the same tensor in another format."""

from aclnn_emu.aclop.declare import axis_names
from aclnn_emu.aclop.objects import Description, TensorDesc
from aclnn_emu.aclop.storage import tiled_shape
from aclnn_emu.aclop.tensor_descs import ConstDesc
from aclnn_emu.device.libraries import acl_base_mdl
from aclnn_emu.device.machine import Npu
from aclnn_emu.vendor.enums import aclFormat
from emu_core.calls.c_types import not_a_member


@acl_base_mdl.entry_point(outs="dstDesc")
def aclTransTensorDescFormat(npu: Npu, srcDesc: ConstDesc, dstFormat: aclFormat) -> TensorDesc:
    """A new descriptor with the shape in dstFormat. As on hardware, it keeps srcDesc's format."""
    source = srcDesc.now
    if not isinstance(source.format, aclFormat):
        raise not_a_member("srcDesc's format", source.format, aclFormat)
    own, other = (axis_names(each, len(source.shape)) for each in (source.format, dstFormat))
    if own and other:
        shape = tuple(source.shape[own.index(axis)] for axis in other)
    else:
        shape = tiled_shape("dstFormat", source, dstFormat)
    return npu.create(TensorDesc(Description(source.dtype, shape, source.format, shape)))
