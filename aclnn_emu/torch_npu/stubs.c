/* What torch_npu needs in order to load, and the emulator does not do. No header declares these,
   so a program that calls one itself fails to build. Arguments that go unread are left out. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "bridge.h"

enum { SUCCESS = 0, NOT_SUPPORTED = 200001 };

static int refuse(void *caller, const char *name) {
    static emu_function function = {"aclnn_emu", "aclemuRefuse", NOT_SUPPORTED};
    const void *packed[] = {caller, name};
    return (int)emu_call(&function, packed, sizeof packed);
}

#define REFUSED(name) \
    int name(void) { return refuse(__builtin_return_address(0), #name); }

/* Profiling and dumps. */
REFUSED(MsprofGetHashId)
REFUSED(MsprofRegisterCallback)
REFUSED(MsprofReportAdditionalInfo)
REFUSED(MsprofReportApi)
REFUSED(MsprofReportCompactInfo)
REFUSED(MsprofSysCycleTime)
REFUSED(aclmdlFinalizeDump)
REFUSED(aclmdlInitDump)
REFUSED(aclmdlSetDump)
REFUSED(aclprofInit)

/* PyTorch's own profiler goes on without the device's events. */
int msptiSubscribe(void) {
    static emu_function function = {"aclnn_emu", "aclemuHostOnly", 0};
    const void *packed[] = {__builtin_return_address(0)};
    emu_call(&function, packed, sizeof packed);
    return NOT_SUPPORTED;
}

/* ATB. Without these its plug-in does not load, and each operator raises an error with no text. */
#define REFUSED_IN_ATB(symbol, name) \
    int _ZN3atb##symbol(void) { return refuse(__builtin_return_address(0), "atb::" name); }
#define ATB_OPERATION(length, name)                                                  \
    REFUSED_IN_ATB(15CreateOperationINS_5infer##length##name##EEEiRKT_PPNS_9OperationE, \
                   "CreateOperation<" #name ">")
#define ATB_OPERATOR(name) REFUSED(name) REFUSED(name##GetWorkspaceSize)

REFUSED_IN_ATB(13CreateContextEPPNS_7ContextE, "CreateContext")
REFUSED_IN_ATB(14DestroyContextEPNS_7ContextE, "DestroyContext")
REFUSED_IN_ATB(16DestroyOperationEPNS_9OperationE, "DestroyOperation")
REFUSED_IN_ATB(5Utils13GetTensorSizeERKNS_6TensorE, "Utils::GetTensorSize")
ATB_OPERATION(12, ElewiseParam)
ATB_OPERATION(14, GroupTopkParam)
ATB_OPERATION(11, LinearParam)
ATB_OPERATION(19, PagedAttentionParam)
ATB_OPERATION(20, ReshapeAndCacheParam)
ATB_OPERATION(12, RmsNormParam)
ATB_OPERATION(9, RopeParam)
ATB_OPERATION(18, SelfAttentionParam)
ATB_OPERATOR(AtbFusedAddTopkDiv)
ATB_OPERATOR(AtbMLA)
ATB_OPERATOR(AtbMLAPreprocess)
ATB_OPERATOR(AtbPagedCacheLoad)
ATB_OPERATOR(AtbRingMLA)
ATB_OPERATOR(AtbSelfAttentionPrefixEncoder)

/* Kernels in the device's own code. */
REFUSED(aclrtBinaryGetFunction)
REFUSED(aclrtBinaryLoadFromData)
REFUSED(aclrtGetFunctionAddr)
REFUSED(rtDevBinaryRegister)
REFUSED(rtFunctionRegister)
REFUSED(rtGetC2cCtrlAddr)
REFUSED(rtKernelLaunch)

/* Sharing memory between processes. */
REFUSED(aclrtMemExportToShareableHandle)
REFUSED(aclrtMemImportFromShareableHandle)
REFUSED(aclrtMemSetPidToShareableHandle)

/* There is no log file, but a client's log says which operators it could not find. */
void aclAppLog(int level, const char *caller, const char *file, int at, const char *format, ...) {
    static emu_function function = {"aclnn_emu", "aclemuLog", 0};
    char line[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    const void *packed[] = {__builtin_return_address(0), line};
    if (strstr(line, "dlsym aclnn") || strstr(line, "Will call")) {
        emu_call(&function, packed, sizeof packed);
    }
}
