"""The toolkit, with the user's operators where the vendor's installer would put them."""

from attrs import evolve

from aclnn_emu.custom import loading
from aclnn_emu.custom.individual import CUST_OPAPI
from aclnn_emu.device.libraries import API
from aclnn_emu.toolkit.layout import CUSTOM_PACKAGE, TOOLKIT, setup_scripts
from aclnn_emu.toolkit.operator_headers import with_absent_operators
from emu_core.bridge.headers import HeaderFile
from emu_core.bridge.toolkit import Toolkit


def toolkit(ops: str | None = None) -> Toolkit:
    """`ops` is their file; by default the one that the environment names, if any."""
    if not (own := loading.configured(ops)):
        return TOOLKIT
    homes = {function.name: function.header for function in own.values()}
    headers = {header.path: header for header in (*TOOLKIT.headers, *with_absent_operators(homes))}
    headers |= {path: HeaderFile(path, ('"aclnn/acl_meta.h"',)) for path in homes.values()}
    file = next(iter(own.values())).edition
    return evolve(
        TOOLKIT,
        functions=[*API.functions.values(), *own.values()],
        headers=tuple(headers.values()),
        links={name: to for name, to in TOOLKIT.links.items() if name != CUST_OPAPI.soname},
        folder_links={**TOOLKIT.folder_links, f"{CUSTOM_PACKAGE}/op_api/include": "include"},
        search_paths={**TOOLKIT.search_paths, "ASCEND_CUSTOM_OPP_PATH": CUSTOM_PACKAGE},
        texts={**TOOLKIT.texts, **setup_scripts("--ops", file)},
    )
