"""What `scan` looks for, and says of it."""

import functools

from aclnn_emu import pyacl
from aclnn_emu.device.libraries import API
from aclnn_emu.planning.declare import PhaseOne
from aclnn_emu.vendor.chips import configured_soc
from aclnn_emu.vendor.releases import configured_release
from emu_core.bridge.toolkit import Toolkit
from emu_core.cli.scan import EMULATED, NOT_EMULATED, Scanner, Verdict


def _judge(toolkit: Toolkit, spelt: str) -> Verdict:
    name = spelt.removesuffix("GetWorkspaceSize")
    if name.startswith("acl."):
        found = functools.reduce(
            lambda at, part: getattr(at, part, None), name.split(".")[1:], _ACL
        )
    else:
        found = API.function(f"{name}GetWorkspaceSize") or API.function(name)
    if found is None:
        return Verdict(name, NOT_EMULATED, False)
    soc = configured_soc()
    caveats = [f"needs {later}"] if (later := configured_release().lacks(name)) else []
    if isinstance(found, PhaseOne) and soc.family not in found.families:
        if soc.family in found.refusing:
            return Verdict(name, f"not on {soc.name}", False)
        caveats.append(f"unlisted for {soc.name}")
    return Verdict(name, f"{EMULATED}, but {' and '.join(caveats)}" if caveats else EMULATED, True)


_ACL: object = pyacl

SCANNER = Scanner(
    called=r"[Aa]cl(?:rt|nn|mdl|op|prof|tdt|dvpp|blas|grph|fv|sys)?[A-Z]\w*|(?<!\.)acl(?:\.\w+){1,2}",
    named=r"aclnn(?!Status\b)[A-Z]\w*",
    judge=_judge,
)
