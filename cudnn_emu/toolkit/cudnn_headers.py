"""cuDNN's headers, as each version divides them."""

import enum
from collections.abc import Sequence
from types import ModuleType

from cudnn_emu.cudnn.common import callbacks
from cudnn_emu.cudnn.common.arguments import MAX_RANK
from cudnn_emu.cudnn.removed.statuses import OldStatus
from cudnn_emu.editions import Edition
from cudnn_emu.vendor import cudnn
from cudnn_emu.vendor import cudnn_removed as removed_enums
from cudnn_emu.vendor.versions import CUDNN_RELEASES
from emu_core.bridge.headers import HeaderFile, defines, enum_type, types_in
from emu_core.calls.api import Function

# Each header with those that it includes. All the types are in the first.
_LAYOUTS: dict[int, dict[str, tuple[str, ...]]] = {
    **{major: {"cudnn.h": ()} for major in (5, 6, 7)},
    8: {
        "cudnn_ops_infer.h": ("cudnn_version.h",),
        "cudnn_ops_train.h": ("cudnn_ops_infer.h",),
        "cudnn_adv_infer.h": ("cudnn_ops_infer.h",),
        "cudnn_adv_train.h": ("cudnn_adv_infer.h",),
        "cudnn_cnn_infer.h": ("cudnn_ops_infer.h",),
        "cudnn_cnn_train.h": ("cudnn_cnn_infer.h",),
        "cudnn_backend.h": ("cudnn_ops_infer.h",),
        "cudnn.h": ("cudnn_adv_train.h", "cudnn_cnn_train.h"),
    },
    9: {
        "cudnn_graph.h": ("cudnn_version.h",),
        "cudnn_ops.h": ("cudnn_graph.h",),
        "cudnn_adv.h": ("cudnn_ops.h",),
        "cudnn_cnn.h": ("cudnn_ops.h",),
        "cudnn_backend.h": ("cudnn_graph.h",),
        "cudnn.h": ("cudnn_adv.h", "cudnn_cnn.h"),
    },
}

_MACROS = f"""\
#define CUDNNWINAPI
#define CUDNN_DIM_MAX {MAX_RANK}
#define CUDNN_SEV_ERROR_EN (1U << CUDNN_SEV_ERROR)
#define CUDNN_SEV_WARNING_EN (1U << CUDNN_SEV_WARNING)
#define CUDNN_SEV_INFO_EN (1U << CUDNN_SEV_INFO)
#define CUDNN_LRN_MIN_N 1
#define CUDNN_LRN_MAX_N 16
#define CUDNN_LRN_MIN_K 1e-5
#define CUDNN_LRN_MIN_BETA 0.01
#define CUDNN_SEQDATA_DIM_COUNT 4
#define CUDNN_ATTN_QUERYMAP_ALL_TO_ONE 0
#define CUDNN_ATTN_QUERYMAP_ONE_TO_ONE 1U
#define CUDNN_ATTN_DISABLE_PROJ_BIASES 0
#define CUDNN_ATTN_ENABLE_PROJ_BIASES 2U
#define CUDNN_ATTN_WKIND_COUNT 8
#define CUDNN_RNN_PADDED_IO_DISABLED 0
#define CUDNN_RNN_PADDED_IO_ENABLED 1U"""

_STATUS_MACROS = """\
#define CUDNN_STATUS_CATEGORY(status) ((status) / 1000 * 1000)
#define CUDNN_STATUS_SPECIFIC_ERROR(status) ((status) % 1000)"""


def home_of(header: str, major: int) -> str:
    """Where a version declares the functions that version 9 has in `header`."""
    if major <= 7:
        return "cudnn.h"
    return header.replace("graph", "ops").replace(".h", "_infer.h") if major == 8 else header


def headers(edition: Edition, functions: Sequence[Function]) -> list[HeaderFile]:
    release = CUDNN_RELEASES[edition.cudnn]
    version = defines(
        {
            "CUDNN_MAJOR": release.major,
            "CUDNN_MINOR": release.minor,
            "CUDNN_PATCHLEVEL": release.patch,
            "CUDNN_VERSION": release.number,
            "CUDNN_MAX_DEVICE_VERSION": release.max_device,
        }
    )
    # Programs pass it as their epsilon.
    epsilon = f"#define CUDNN_BN_MIN_EPSILON {1e-5 if release.major < 7 else 0.0}"
    types = [
        _MACROS,
        epsilon,
        *_enums(edition),
        *types_in(functions, "cudnn"),
        callbacks.DECLARATIONS,
    ]
    files = []
    # Build scripts read the version from the text of one particular file.
    if release.major <= 7:
        types.insert(0, version)
    else:
        files.append(HeaderFile("cudnn_version.h", (), (version,)))
    (first, includes), *others = (
        (path, tuple(f'"{name}"' for name in names))
        for path, names in _LAYOUTS[release.major].items()
    )
    runtime = "<cuda_runtime.h>" if release.major < 9 else "<cuda_runtime_api.h>"
    includes = ("<stdint.h>", runtime, "<library_types.h>", *includes)
    files.append(HeaderFile(first, includes, tuple(types)))
    return files + [HeaderFile(path, includes) for path, includes in others]


def _enums(edition: Edition) -> list[str]:
    declared = _enums_of(cudnn) | (_enums_of(removed_enums) if edition.cudnn <= 7 else {})
    if not edition.has_old_statuses:
        return [*declared.values(), _STATUS_MACROS]
    old = enum_type(OldStatus).replace(OldStatus.__name__, "cudnnStatus_t")
    return list((declared | {"cudnnStatus_t": old}).values())


def _enums_of(module: ModuleType) -> dict[str, str]:
    return {
        name: enum_type(members)
        for name, members in vars(module).items()
        if isinstance(members, enum.EnumType) and issubclass(members, enum.IntEnum)
    }
