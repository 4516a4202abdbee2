"""What `scan` says of ACL and ACLNN, beyond whether the toolkit has a thing."""

import inspect
from types import ModuleType

from aclnn_emu import pyacl
from aclnn_emu.device.libraries import API
from aclnn_emu.planning.declare import PhaseOne
from aclnn_emu.vendor.chips import configured_soc
from aclnn_emu.vendor.components import OPERATOR
from aclnn_emu.vendor.releases import configured_release
from emu_core.base.components import Kind
from emu_core.cli.scan import Scanner
from emu_core.cli.scan.survey import Mention
from emu_core.cli.scan.verdicts import EMULATED, NOT_EMULATED, Verdict


def _refine(mention: Mention, verdict: Verdict) -> Verdict | None:
    if verdict.component == "torch_npu":
        return verdict._replace(support="runs, but only `run` shows what it calls", usable=True)
    if verdict.kind is Kind.KERNEL:
        return verdict._replace(component="Ascend C")
    if verdict.kind is not Kind.FUNCTION:
        return verdict
    if verdict.name.startswith("acl."):
        return _in_pyacl(verdict)
    verdict = verdict._replace(name=(name := verdict.name.removesuffix("GetWorkspaceSize")))
    if not verdict.usable:
        return verdict
    soc, found = configured_soc(), API.function(f"{name}GetWorkspaceSize")
    caveats = [f"needs {later}"] if (later := configured_release().lacks(name)) else []
    if isinstance(found, PhaseOne) and soc.family not in found.families:
        if soc.family in found.refusing:
            return verdict._replace(support=f"not on {soc.name}", usable=False)
        caveats.append(f"unlisted for {soc.name}")
    return (
        verdict._replace(support=f"{EMULATED}, but {' and '.join(caveats)}") if caveats else verdict
    )


def _in_pyacl(verdict: Verdict) -> Verdict | None:
    found: object = pyacl
    for part in verdict.name.split(".")[1:]:
        # Not getattr, which would report the gap as a program's.
        if (found := inspect.getattr_static(found, part, None)) is None:
            return verdict._replace(support=NOT_EMULATED, usable=False)
    return (
        None if isinstance(found, ModuleType) else verdict._replace(support=EMULATED, usable=True)
    )


SCANNER = Scanner(_refine, operator=OPERATOR, mirror="acl")
