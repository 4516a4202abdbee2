"""How much boxes overlap."""

from aclnn_emu.ops.shared.arguments import UpToF32In, UpToF32Out
from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import phase_one
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import INFERENCE, NEWER
from emu_core.calls.c_types import CBool, CFloat, CString
from emu_core.kernels.image import boxes as kernels


@phase_one("aclnn_iou.h", on=NEWER | {INFERENCE}, exclusive=True)
def aclnnIouGetWorkspaceSize(
    plan: Plan,
    bBoxes: UpToF32In,
    gtBoxes: UpToF32In,
    mode: CString,
    eps: CFloat,
    aligned: CBool,
    overlap: UpToF32Out,
) -> None:
    """The overlap of each box and each true box, over their union ("iou") or the true box ("iof").

    eps lengthens every side, the overlap's too. If aligned, a box meets only its own true box.
    """
    require.same_dtype([gtBoxes, overlap], bBoxes)
    for tensor in (bBoxes, gtBoxes, overlap):
        require.format_among(tensor, tiles.ND)
    require.one_of("mode", mode, ("iou", "iof"))
    require.not_negative(eps=eps)
    require.rank([bBoxes, gtBoxes, overlap], 2, 2)
    for boxes in (bBoxes, gtBoxes):
        require.extent(boxes, 1, 4, 4)
    if aligned:
        require.shape(gtBoxes, bBoxes.shape)
        require.extent(overlap, 1, 1, 1)
    if require.any_empty(bBoxes, gtBoxes):
        return
    with require.found_late(True):
        require.shape(overlap, (bBoxes.shape[0], 1 if aligned else gtBoxes.shape[0]))
    if min(overlap.shape) > 1 or (aligned and overlap.size > 1):
        plan.temporary(bBoxes if aligned else overlap, "a transposed copy")
    given = plan.dense(bBoxes), plan.dense(gtBoxes), mode == "iof", eps, aligned
    plan.launch(kernels.overlaps_of_rows, *given, out=plan.result(overlap))
