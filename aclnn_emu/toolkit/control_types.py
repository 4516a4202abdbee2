"""What acl_rt.h defines for callbacks, signals and the control of models."""

from aclnn_emu.vendor import control
from emu_core.bridge.headers import defines, enum_type

RUNTIME = (
    *(defines(group.__members__) for group in control.MACROS),
    *map(enum_type, control.ENUMS),
    """\
typedef void *aclrtNotify, *aclrtLabel, *aclrtLabelList, *aclrtTaskGrp, *aclmdlRICondHandle;
typedef struct rtExceptionInfo aclrtExceptionInfo;
typedef void (*aclrtCallback)(void* userData);
typedef void (*aclrtHostFunc)(void* args);
typedef void (*aclrtStreamStateCallback)(aclrtStream stream, aclrtStreamState state, void* args);
typedef void (*aclrtExceptionInfoCallback)(aclrtExceptionInfo* info);

typedef struct tagAclmdlRICondTaskParams {
    aclmdlRICondHandle handle;
    aclmdlRICondTaskType type;
    uint32_t size;
    aclmdlRI* modelRIArray;
} aclmdlRICondTaskParams;

/* Only IPV350 has the calls for these two, so programs look those up at run time. */
typedef enum {
    ACL_RT_STREAM_WORK_ADDR_PTR,
    ACL_RT_STREAM_WORK_SIZE,
    ACL_RT_STREAM_FLAG,
    ACL_RT_STREAM_PRIORITY,
} aclrtStreamConfigAttr;

typedef struct aclrtStreamConfigHandle {
    void* workptr;
    size_t workSize, flag;
    uint32_t priority;
} aclrtStreamConfigHandle;

typedef struct aclrtMemUceInfo {
    void* addr;
    size_t len, reserved[14];
} aclrtMemUceInfo;

typedef struct {
    size_t arraySize;
    aclrtMemUceInfo memUceInfoArray[20];
} aclrtMemUceInfoArray;

typedef union aclrtErrorInfoDetail {
    aclrtMemUceInfoArray uceInfo;
    aclrtAicoreErrorType aicoreErrType;
} aclrtErrorInfoDetail;

typedef struct aclrtErrorInfo {
    uint8_t tryRepair, hasDetail, reserved[2];
    aclrtErrorType errorType;
    aclrtErrorInfoDetail detail;
} aclrtErrorInfo;""",
)
