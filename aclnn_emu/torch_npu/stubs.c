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

/* Collective communication. */
REFUSED(HcclGetRootInfo)
REFUSED(HcclCommInitAll)
REFUSED(HcclCommInitClusterInfo)
REFUSED(HcclCommInitClusterInfoConfig)
REFUSED(HcclCommInitRootInfo)
REFUSED(HcclCommInitRootInfoConfig)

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

#define IGNORED(name) \
    int name(void) { return SUCCESS; }

IGNORED(HcclSetConfig)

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
