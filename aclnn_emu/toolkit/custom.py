"""The toolkit, with the user's operators where the vendor's installer would put them."""

from attrs import evolve

from aclnn_emu.custom import loading
from aclnn_emu.device.libraries import API
from aclnn_emu.toolkit.layout import TOOLKIT
from emu_core.bridge.headers import HeaderFile
from emu_core.bridge.toolkit import Toolkit

_PACKAGE = "opp/vendors/customize"


def toolkit(ops: str | None = None) -> Toolkit:
    """`ops` is their file; by default the one that the environment names, if any."""
    if not (own := loading.configured(ops)):
        return TOOLKIT
    headers = sorted({function.header for function in own.values()})
    return evolve(
        TOOLKIT,
        functions=[*API.functions.values(), *own.values()],
        headers=(*TOOLKIT.headers, *(HeaderFile(h, ('"aclnn/acl_meta.h"',)) for h in headers)),
        folder_links={f"{_PACKAGE}/op_api/include": "include", f"{_PACKAGE}/op_api/lib": "lib64"},
        search_paths={**TOOLKIT.search_paths, "ASCEND_CUSTOM_OPP_PATH": _PACKAGE},
    )
