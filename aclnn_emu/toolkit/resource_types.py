"""The C types of the calls on memory and on what a device has, by header."""

from aclnn_emu.vendor import resources
from emu_core.bridge.headers import defines, enum_type, struct_type
from emu_core.calls.c_types import Record

_UTILIZATION = """\
typedef struct aclrtUtilizationExtendInfo aclrtUtilizationExtendInfo;
typedef struct aclrtUtilizationInfo {
    int32_t cubeUtilization, vectorUtilization, aicpuUtilization, memoryUtilization;
    aclrtUtilizationExtendInfo* utilizationExtend;
} aclrtUtilizationInfo;"""

_RANDOM_TASK = """\
typedef struct { uint8_t isAddr, valueOrAddr[8], size, rsv[6]; } aclrtRandomParaInfo;
typedef struct { aclrtRandomParaInfo dropoutRation; } aclrtDropoutBitmaskInfo;
typedef struct { aclrtRandomParaInfo min, max; } aclrtUniformDisInfo;
typedef struct { aclrtRandomParaInfo mean, stddev; } aclrtNormalDisInfo;
typedef struct {
    aclrtRandomNumFuncType funcType;
    union {
        aclrtDropoutBitmaskInfo dropoutBitmaskInfo;
        aclrtUniformDisInfo uniformDisInfo;
        aclrtNormalDisInfo normalDisInfo;
    } paramInfo;
} aclrtRandomNumFuncParaInfo;
typedef struct {
    aclDataType dataType;
    aclrtRandomNumFuncParaInfo randomNumFuncParaInfo;
    void *randomParaAddr, *randomResultAddr, *randomCounterAddr;
    aclrtRandomParaInfo randomSeed, randomNum;
    uint8_t rsv[8];
} aclrtRandomNumTaskInfo;"""

BASE = (
    enum_type(resources.aclCannAttr),
    "\n".join(f"typedef void* aclrtAllocator{part};" for part in ("", "Desc", "Block", "Addr")),
)

RUNTIME = (
    defines(resources.HostRegisterFlag.__members__),
    defines(resources.AttachFlag.__members__),
    defines(resources.FeatureFlag.__members__),
    defines(resources.VersionSizeFlag.__members__),
    enum_type(resources.aclrtHostRegisterType),
    enum_type(resources.aclrtMemAccessFlags),
    enum_type(resources.aclrtCmoType),
    enum_type(resources.aclrtReduceKind),
    enum_type(resources.aclrtRandomNumFuncType),
    enum_type(resources.aclrtDevResLimitType),
    enum_type(resources.aclrtDeviceStatus),
    enum_type(resources.aclrtDevFeatureType),
    enum_type(resources.aclrtDevAttr),
    struct_type(Record(resources.aclrtMemcpyBatchAttr)),
    struct_type(Record(resources.aclrtMemAccessDesc)),
    struct_type(Record(resources.aclrtUuid)),
    _UTILIZATION,
    _RANDOM_TASK,
)

ALLOCATOR = (
    "typedef void* (*aclrtAllocatorAllocFunc)(aclrtAllocator, size_t);",
    "typedef void (*aclrtAllocatorFreeFunc)(aclrtAllocator, aclrtAllocatorBlock);",
    "typedef void* (*aclrtAllocatorAllocAdviseFunc)(aclrtAllocator, size_t, aclrtAllocatorAddr);",
    "typedef void* (*aclrtAllocatorGetAddrFromBlockFunc)(aclrtAllocatorBlock);",
)
