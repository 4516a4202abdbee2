"""HCCL's headers."""

from aclnn_emu.vendor import hccl
from emu_core.bridge.headers import HeaderFile, defines, enum_type

_ENUMS = (
    hccl.HcclResult,
    hccl.HcclReduceOp,
    hccl.HcclDataType,
    hccl.HcclConfig,
    hccl.HcclCommConfigCapability,
    hccl.HcclSendRecvType,
)
_CONFIG = "".join(
    f"    {kind} {name}{f'[{length}]' if length else ''};\n"
    for kind, name, length in hccl.CONFIG_FIELDS
)
_TYPES = f"""\
typedef void* HcclComm;
typedef union HcclConfigValue {{ int32_t value; }} HcclConfigValue;
typedef struct HcclRootInfoDef {{ char internal[HCCL_ROOT_INFO_BYTES]; }} HcclRootInfo;

typedef struct HcclCommConfigDef {{
{_CONFIG}}} HcclCommConfig;

typedef struct HcclSendRecvItemDef {{
    HcclSendRecvType sendRecvType;
    void* buf;
    uint64_t count;
    HcclDataType dataType;
    uint32_t remoteRank;
}} HcclSendRecvItem;"""

# Programs compare these with unsigned numbers, and pass them to templates beside such.
_CONSTANTS = "\n".join(
    f"#define {name} {value}u" if value >= 0 else defines({name: value})
    for name, value in hccl.HcclConstant.__members__.items()
)

HCCL_HEADERS = (
    HeaderFile("hccl/hccl_types.h", ("<stdint.h>",), (*map(enum_type, _ENUMS), _CONSTANTS, _TYPES)),
    HeaderFile("hccl/hccl_comm.h", ('"hccl_types.h"', '"../acl/acl.h"')),
    HeaderFile("hccl/hccl.h", ('"hccl_comm.h"',)),
)
