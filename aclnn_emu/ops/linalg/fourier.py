"""Fourier transforms. A complex result may come as real pairs along a last axis of 2."""

from typing import Annotated

from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A2, A3, EDGE, INFERENCE, NEWER, TRAINING
from aclnn_emu.vendor.dtypes import C64, C128, COMPLEX, F32, F64
from aclnn_emu.vendor.enums import aclFormat
from emu_core.calls.c_types import CBool, Int64
from emu_core.kernels.linalg import fourier as kernels

_SIGNALS = DTypes(COMPLEX | {F32, F64})
_SCALINGS = {1: "backward", 2: "forward", 3: "ortho"}
_LONGEST = 1 << 18


@phase_one(
    "acl_rfft1d.h",
    on={A2, A3},
    exclusive={INFERENCE, TRAINING, EDGE},
    reserves=NEWER,
    empty_first=True,
)
def aclRfft1DGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(DTypes({F32}))],
    n: Int64,
    dim: Int64,
    norm: Int64,
    out: Annotated[Tensor, Out()],
) -> None:
    """The non-negative frequencies of self, cut or padded to n along dim.

    A norm of 1 leaves the sums as they are, 2 divides them by n, and 3 by its root.
    """
    if not self.size:
        return
    require.rank(self, 1, 7)
    # The page lets -1 mean the axis's length, but acl_rfft1d.cpp sizes its result by -1 itself.
    require.value("n", n, 0 < n <= _LONGEST, f"but must be 1 to {_LONGEST}")
    scaling = _SCALINGS[require.one_of("norm", norm, _SCALINGS)]
    (axis,) = require.axes(self, "dim", [dim])
    require.shape(out, [*self.shape[:axis], n // 2 + 1, *self.shape[axis + 1 :], 2])
    with require.found_late(True):
        require.same_dtype(out, self)
    source, result = plan.dense(self), plan.result(out)
    plan.launch(kernels.rfft, source, n, axis, scaling, out=result)


@phase_one("acl_stft.h", on=NEWER, exclusive=True)
def aclStftGetWorkspaceSize(
    plan: Plan,
    self: Annotated[Tensor, In(_SIGNALS)],
    windowOptional: Annotated[Tensor | None, In(_SIGNALS)],
    out: Annotated[Tensor, Out(_SIGNALS)],
    nFft: Int64,
    hopLength: Int64,
    winLength: Int64,
    normalized: CBool,
    onesided: CBool,
    returnComplex: CBool,
) -> None:
    """The transform of each windowed frame of a signal, which the caller has already padded."""
    real, whole = (F32, C64) if self.dtype in (F32, C64) else (F64, C128)
    require.format_among(self, aclFormat.ACL_FORMAT_ND)
    require.rank(self, 1, 2)
    *batch, length = self.shape
    require.value("nFft", nFft, 0 < nFft <= length, f"but must be 1 to the signal's {length}")
    require.value("hopLength", hopLength, hopLength > 0, "but must be positive")
    require.value("winLength", winLength, 0 < winLength <= nFft, f"but must be 1 to nFft's {nFft}")
    if windowOptional:
        require.same_dtype(windowOptional, self)
        require.shape(windowOptional, [winLength])
    reason = "but a complex signal has two sides"
    require.value("onesided", onesided, not onesided or self.dtype is real, reason)
    bins, frames = nFft // 2 + 1 if onesided else nFft, (length - nFft) // hopLength + 1
    # acl_stft.cpp takes a batch of 0 for no batch axis at all.
    require.shape(out, [*filter(None, batch), bins, frames, *([] if returnComplex else [2])])
    if self.size:
        with require.found_late(True):
            require.dtype(out, whole if returnComplex else real)
        if self.dtype is F32 and plan.soc.dav_2201:
            plan.temporary(self.but(shape=(*batch, frames, nFft)), "the frames")
        plan.launch(
            kernels.stft,
            plan.dense(self),
            plan.dense(windowOptional),
            winLength,
            nFft,
            hopLength,
            "ortho" if normalized else "backward",
            onesided,
            not returnComplex,
            out=plan.result(out),
        )
