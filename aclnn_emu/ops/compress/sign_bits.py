"""The signs of a vector as bits, which one-bit optimisers send between devices."""

from typing import Annotated

from aclnn_emu.ops.shared.arguments import F16_OR_F32
from aclnn_emu.ops.shared.layers import ND
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, INFERENCE
from aclnn_emu.vendor.dtypes import U8
from aclnn_emu.vendor.status import Status
from emu_core.calls.c_types import Int64
from emu_core.kernels.compress import sign_bits


@phase_one(
    "aclnn_sign_bits_pack.h",
    on={A2, A3, INFERENCE},
    exclusive=True,
    absent=Status.ACLNN_ERR_PARAM_INVALID,
)
def aclnnSignBitsPackGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(F16_OR_F32)],
    size: Int64,
    out: Annotated[Tensor, Out(DTypes({U8}))],
) -> None:
    """A bit for each element, from the lowest: 0 if it is negative. The bytes form `size` rows."""
    require.format_among(self, ND)
    require.format_among(out, ND)
    require.rank(self, 1, 1)
    require.rank(out, 2, 2)
    count = -(-self.size // 8)
    require.value("size", size, size > 0 and count % size == 0, f"but must divide {count} bytes")
    if not require.any_empty(self, out):
        with require.found_late(True):
            require.shape(out, [size, count // size])
        plan.launch(sign_bits.pack, plan.dense(self), out=plan.result(out))
