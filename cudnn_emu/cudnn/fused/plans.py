"""Planning a fused operation, and running it."""

import numpy as np

from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.operands import operand, workspace
from cudnn_emu.cudnn.fused.operations import OPERATIONS
from cudnn_emu.cudnn.fused.packs import ConstPack, ForOperation, Ops, Variant, VariantParamPack
from cudnn_emu.cudnn.fused.recipe import Kernel, Recipe
from cudnn_emu.device.libraries import cudnn_cnn
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnStatus_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import Size
from emu_core.calls.purposes import PLAN, RELEASE
from emu_core.device.access import Use
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

_WORKSPACE = 1024
"""Hardware's need depends on the device, so a program must always be ready to give some."""
_SPACE, _SPACE_SIZE = (
    Variant.CUDNN_PTR_WORKSPACE,
    Variant.CUDNN_SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES,
)
_COUNT = Variant.CUDNN_SCALAR_INT64_T_BN_ACCUMULATION_COUNT
_NUMBERS = {
    "BN_ACCUMULATION_COUNT": _COUNT,
    "BN_EXP_AVG_FACTOR": Variant.CUDNN_SCALAR_DOUBLE_BN_EXP_AVG_FACTOR,
    "BN_EPSILON": Variant.CUDNN_SCALAR_DOUBLE_BN_EPSILON,
}


class FusedPlan(ForOperation):
    c_type, c_tag = "cudnnFusedOpsPlan_t", "cudnnFusedOpsPlanStruct"

    prepared: tuple[Recipe, Kernel] | None = None

    def require_same(self, name: str, pack: ForOperation) -> None:
        if pack.ops is not self.ops:
            reason = f"for {pack.ops.name}, but the plan is for {self.ops.name}"
            raise Problem(Rule.INVALID_VALUE, name, pack.label, reason, earlier=pack.made)


@cudnn_cnn.entry_point(outs="plan", at=0)
def cudnnCreateFusedOpsPlan(gpu: Gpu, ops: Ops) -> FusedPlan:
    """A plan that is yet to be made."""
    return gpu.create(FusedPlan(ops))


@cudnn_cnn.entry_point(to=RELEASE)
def cudnnDestroyFusedOpsPlan(gpu: Gpu, plan: FusedPlan | None) -> None:
    """Destroy it. Queued work is not affected."""
    if plan:
        gpu.destroy(plan)


@cudnn_cnn.entry_point(outs="workspaceSizeInBytes", to=PLAN)
def cudnnMakeFusedOpsPlan(gpu: Gpu, handle: Context, plan: FusedPlan, constPack: ConstPack) -> Size:
    """Check a pack and keep it. Not emulated: CUDNN_FUSED_CONV_SCALE_BIAS_ADD_ACTIVATION."""
    plan.require_same("constPack", constPack)
    if plan.ops not in OPERATIONS:
        raise Problem(Rule.NOT_EMULATED, "the operation", plan.ops, "which the emulator lacks")
    recipe = Recipe(constPack)
    plan.prepared = recipe, OPERATIONS[plan.ops](recipe)
    if recipe.optional("CONV_DESC"):
        reason = "which runs here, but is reported to be missing on the H100 and later devices"
        fix = "On such a device, build the convolution with the graph API."
        gpu.report(Problem(Rule.NOT_SUPPORTED, "the operation", plan.ops, reason, fix=fix))
    return _WORKSPACE


@cudnn_cnn.entry_point()
def cudnnFusedOpsExecute(
    gpu: Gpu, handle: Context, plan: FusedPlan, varPack: VariantParamPack
) -> None:
    """Queue the operation, on the pointers whose placeholders were not CUDNN_PTR_NULL."""
    if not plan.prepared:
        reason = "which cudnnMakeFusedOpsPlan has not accepted"
        status = cudnnStatus_t.CUDNN_STATUS_NOT_INITIALIZED
        raise Problem(Rule.INVALID_VALUE, "plan", plan.label, reason, status=status)
    plan.require_same("varPack", varPack)
    (recipe, kernel), given = plan.prepared, varPack.values
    numbers = {name: np.asarray(given.get(label, 0)) for name, label in _NUMBERS.items()}
    if "YSUM" in recipe.ports and "BN_SCALE" in recipe.ports and given.get(_COUNT, 0) < 1:
        raise Problem(Rule.INVALID_VALUE, _COUNT.name, given.get(_COUNT, 0), "but must be positive")
    operands = []
    for name, (use, desc, alignment) in recipe.ports.items():
        label = Variant.__members__[f"CUDNN_PTR_{name}"]
        replaced = use is Use.UPDATE and numbers["BN_EXP_AVG_FACTOR"] == 1
        found = operand(label.name, Use.WRITE if replaced else use, desc, given.get(label, 0))
        operands.append(found._replace(alignment=alignment))
    space = given.get(_SPACE, 0), int(given.get(_SPACE_SIZE, 0))
    operands += workspace(*space, _WORKSPACE, _SPACE.name, _SPACE_SIZE.name)

    def run(arrays: list[Array]) -> None:
        kernel(numbers | dict(zip(recipe.ports, arrays, strict=False)))

    gpu.launch(handle.launch_stream(gpu), operands, run)
