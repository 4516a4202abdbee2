"""The toolkit that `aclnn-emu home` builds: the vendor's header and library names."""

from aclnn_emu import enums
from aclnn_emu.libraries import API
from aclnn_emu.status import Status
from emu_core.bridge.headers import HeaderFile, defines, enum_type
from emu_core.bridge.toolkit import Toolkit

_DESCRIPTORS = "OpExecutor Tensor Scalar IntArray FloatArray BoolArray TensorList ScalarList"


def _statuses(*prefixes: str, but: tuple[str, ...] = ()) -> str:
    names = Status.__members__
    return defines({n: names[n] for n in names if n.startswith(prefixes) and not n.startswith(but)})


_RUNTIME_STATUSES = ("ACL_RT_", "ACL_ERROR_RT_")
_OPERATOR_HEADERS = {f.header for f in API.functions.values() if f.header.startswith("aclnnop/")}

_HEADERS = (
    HeaderFile("acl/acl.h", ('"acl_rt.h"',)),
    HeaderFile("acl/acl_base.h", ('"acl_base_rt.h"',)),
    HeaderFile("acl/error_codes/rt_error_codes.h", (), (_statuses(*_RUNTIME_STATUSES),)),
    HeaderFile(
        "acl/acl_base_rt.h",
        ("<stdbool.h>", "<stddef.h>", "<stdint.h>", '"error_codes/rt_error_codes.h"'),
        (
            "typedef int aclError;\ntypedef uint16_t aclFloat16;",
            "\n".join(f"typedef void* aclrt{name};" for name in ("Stream", "Event", "Context")),
            _statuses("ACL_", but=_RUNTIME_STATUSES),
            enum_type(enums.aclDataType),
            enum_type(enums.aclFormat),
        ),
    ),
    HeaderFile(
        "acl/acl_rt.h",
        ('"acl_base.h"',),
        (
            defines(enums.Version.__members__),
            defines(enums.EventFlag.__members__),
            defines(enums.StreamFlag.__members__),
            defines(enums.FailureMode.__members__),
            enum_type(enums.aclrtRunMode),
            enum_type(enums.aclrtMemcpyKind),
            enum_type(enums.aclrtMemMallocPolicy),
            enum_type(enums.aclrtMemAttr),
            enum_type(enums.aclrtStreamStatus),
            enum_type(enums.aclrtEventStatus),
            enum_type(enums.aclrtEventRecordedStatus),
            enum_type(enums.aclrtLastErrLevel),
        ),
    ),
    HeaderFile("aclnn/opdev/op_errno.h", (), (_statuses("ACLNN_"),)),
    HeaderFile(
        "aclnn/acl_meta.h",
        ("<stdlib.h>", '"../acl/acl_base.h"', '"opdev/op_errno.h"'),
        (
            "typedef int32_t aclnnStatus;\nstatic const aclnnStatus OK = 0;",
            "\n".join(f"typedef struct acl{name} acl{name};" for name in _DESCRIPTORS.split()),
        ),
        cplusplus="#include <cstdint>\n#include <cstdlib>\n",
    ),
    HeaderFile("aclnn/aclnn_base.h", ('"acl_meta.h"',)),
    *(HeaderFile(path, ('"../aclnn/aclnn_base.h"',)) for path in sorted(_OPERATOR_HEADERS)),
)

TOOLKIT = Toolkit(
    name="aclnn-emu",
    api=API,
    headers=_HEADERS,
    # Some of the vendor's examples leave the folder out of an operator's #include.
    include_dirs=("include", "include/aclnnop"),
    # Recent releases split the operators over these, and builds name the ones that they need.
    links={f"libopapi_{part}.so": "libopapi.so" for part in ("math", "nn", "cv")},
    home_variables=("ASCEND_HOME_PATH", "ASCEND_TOOLKIT_HOME"),
)
