"""Moving device memory into and out of the L2 cache."""

from aclnn_emu.device.libraries import acl_rt
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.runtime.memory.allocation import require_size
from aclnn_emu.vendor.chips import NEWER
from aclnn_emu.vendor.resources import aclrtCmoType
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import Pointer, Size, not_a_member
from emu_core.device.access import Layout, Operand, Use
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


@acl_rt.entry_point()
def aclrtCmoAsync(
    npu: Npu, src: Pointer, size: Size, cmoType: aclrtCmoType | int, stream: Stream | None
) -> None:
    """Queue a prefetch or a write-back, whose range is checked. No effect here: there is no cache.

    Not emulated: ACL_RT_CMO_TYPE_INVALID, which loses whatever the cache has not written back.
    """
    if not src:
        raise Problem(Rule.NULL_ARGUMENT, "src", None, "but must be device memory")
    require_size(size)
    npu.require_chip(NEWER)
    if not isinstance(cmoType, aclrtCmoType):
        status = Status.ACL_ERROR_RT_FEATURE_NOT_SUPPORT
        raise not_a_member("cmoType", cmoType, aclrtCmoType).with_status(status)
    if cmoType is aclrtCmoType.ACL_RT_CMO_TYPE_INVALID:
        raise Problem(
            Rule.NOT_EMULATED, "cmoType", cmoType, "but the emulator has no cache to drop"
        )
    cached = Operand("src", Use.PEEK, src, Layout.linear(size))
    npu.launch(npu.own_stream(stream), [cached], lambda arrays: None)
