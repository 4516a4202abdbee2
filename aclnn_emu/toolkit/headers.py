"""The vendor's headers: what each includes, and the types and constants that it defines."""

from aclnn_emu.toolkit import control_types, resource_types
from aclnn_emu.vendor import enums
from aclnn_emu.vendor.status import Status
from emu_core.bridge.headers import HeaderFile, defines, enum_type, struct_type
from emu_core.calls.c_types import Record

_DESCRIPTORS = "OpExecutor Tensor Scalar IntArray FloatArray BoolArray TensorList ScalarList"


def _statuses(*prefixes: str, but: tuple[str, ...] = ()) -> str:
    names = Status.__members__
    return defines({n: names[n] for n in names if n.startswith(prefixes) and not n.startswith(but)})


_RUNTIME_STATUSES = ("ACL_RT_", "ACL_ERROR_RT_")

_STREAM_ATTRIBUTE_VALUE = """\
typedef union {
    uint64_t failureMode;
    uint32_t overflowSwitch, userCustomTag, cacheOpInfoSwitch, streamPriority, reserve[4];
} aclrtStreamAttrValue;"""

HEADERS = (
    HeaderFile(
        "acl/acl.h",
        (
            '"acl_rt.h"',
            '"acl_op.h"',
        ),
    ),
    HeaderFile(
        "acl/acl_base.h",
        (
            '"acl_base_rt.h"',
            '"acl_base_mdl.h"',
        ),
    ),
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
            enum_type(enums.aclMemType),
            "typedef struct aclDataBuffer aclDataBuffer;",
            enum_type(enums.aclDeviceInfo),
            enum_type(enums.aclSysParamOpt),
            *resource_types.BASE,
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
            enum_type(enums.aclrtMemLocationType),
            enum_type(enums.aclrtMemAllocationType),
            enum_type(enums.aclrtMemHandleType),
            enum_type(enums.aclrtMemGranularityOptions),
            enum_type(enums.aclmdlRICaptureMode),
            enum_type(enums.aclmdlRICaptureStatus),
            enum_type(enums.aclrtFloatOverflowMode),
            enum_type(enums.aclrtStreamAttr),
            enum_type(enums.aclCANNPackageName),
            struct_type(Record(enums.aclrtMemLocation)),
            struct_type(Record(enums.aclrtPtrAttributes)),
            struct_type(Record(enums.aclCANNPackageVersion)),
            _STREAM_ATTRIBUTE_VALUE,
            struct_type(Record(enums.aclrtPhysicalMemProp)),
            *resource_types.RUNTIME,
            "typedef void* aclrtDrvMemHandle;\ntypedef void* aclmdlRI;",
            *control_types.RUNTIME,
        ),
    ),
    HeaderFile(
        "acl/acl_base_mdl.h",
        ('"acl_base_rt.h"',),
        (
            "\n".join(
                f"#define {name} {value:#x}"
                for name, value in enums.TensorDescConstant.__members__.items()
            ),
            "typedef struct aclTensorDesc aclTensorDesc;\ntypedef int64_t aclemuRange[2];",
        ),
    ),
    HeaderFile(
        "acl/acl_op.h",
        ('"acl_rt.h"',),
        (
            "typedef struct aclopAttr aclopAttr;\ntypedef struct aclopHandle aclopHandle;",
            enum_type(enums.aclopEngineType, "aclEngineType"),
        ),
    ),
    HeaderFile(
        "acl/acl_op_compiler.h",
        ('"acl_op.h"',),
        (
            enum_type(enums.aclCompileOpt),
            enum_type(enums.aclopCompileType, "aclCompileType"),
            enum_type(enums.aclOpCompileFlag, "aclCompileFlag"),
        ),
    ),
    HeaderFile(
        "acl/ops/acl_cblas.h",
        ('"../acl_op.h"',),
        (enum_type(enums.aclTransType), enum_type(enums.aclComputeType)),
    ),
    HeaderFile("acl/acl_rt_allocator.h", ('"acl_base.h"',), resource_types.ALLOCATOR),
    HeaderFile("aclemu.h", ('"acl/acl_base.h"',)),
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
)
