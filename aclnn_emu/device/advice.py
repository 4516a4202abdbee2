"""The calls that fix a finding, for users of ACL."""

from emu_core.findings.advice import Advice
from emu_core.findings.rules import Rule


def _released_by(call: str) -> str:
    return f"Call {call} after its last use, on error paths too."


ADVICE = Advice(
    "aclnn-emu",
    words={
        "wait_for_stream": "aclrtSynchronizeStream",
        "wait_for_event": "aclrtSynchronizeEvent",
        "record_event": "aclrtRecordEvent",
        "follow_event": "aclrtStreamWaitEvent",
        "set_device": "aclrtSetDevice",
        "fill": "aclrtMemset",
        "copy": "aclrtMemcpy",
        "allocate": "aclrtMalloc",
        "allocate_pinned": "aclrtMallocHost",
        "free": "aclrtFree",
        "free_pinned": "aclrtFreeHost",
        "memory_info": "aclrtGetMemInfo",
        "create_stream": "aclrtCreateStream",
        "begin_capture": "aclmdlRICaptureBegin",
        "end_capture": "aclmdlRICaptureEnd",
    },
    cases={
        Rule.LEAK: {
            "aclrtMallocHost": _released_by("aclrtFreeHost"),
            "aclrtMallocPhysical": _released_by("aclrtFreePhysical"),
            "aclrtHostRegister": _released_by("aclrtHostUnregister"),
            "aclrtMemAllocManaged": _released_by("aclrtFree"),
            "aclrtAllocatorCreateDesc": _released_by("aclrtAllocatorDestroyDesc"),
            "aclrtMalloc": _released_by("aclrtFree"),
            "aclrtReserveMemAddress": _released_by("aclrtReleaseMemAddress"),
            "aclrtCreate(Context|Event|Stream|Notify|LabelList|Label)": _released_by(
                r"aclrtDestroy\1"
            ),
            r"aclCreate(\w+)": _released_by(r"aclDestroy\1"),
            "aclopCreateAttr": _released_by("aclopDestroyAttr"),
            "acl(op|blas)CreateHandle": _released_by("aclopDestroyHandle"),
            "aclmdlRI(Capture|Build|CondHandleCreate)": _released_by("aclmdlRIDestroy"),
            "Hccl(CommInit|CreateSubComm)": _released_by("HcclCommDestroy"),
            r"(\w+)GetWorkspaceSize": r"Pass the executor to \1. If it is repeatable, or is never "
            "launched, call aclDestroyAclOpExecutor.",
        },
        Rule.RACE: {
            "aclrtUnmapMem": "Call aclrtSynchronizeStream on that stream before aclrtUnmapMem."
        },
        Rule.STALE_HANDLE: {
            r"aclDestroy(\w+) after aclDestroy\1List": "Remove this call: $earlier destroys the "
            "members too."
        },
        Rule.SPENT_EXECUTOR: {
            r"aclDestroyAclOpExecutor after aclnn": "Remove this call: $earlier has destroyed the "
            "executor, which was not repeatable.",
            r"\w+ after aclDestroyAclOpExecutor": "Call $earlier once, after the last launch.",
            "": "Run phase 1 again for each launch, or call aclSetAclOpExecutorRepeatable before "
            "the first one.",
        },
        Rule.EXECUTOR_MISMATCH: {
            r"aclnn\w+ after (\w+)GetWorkspaceSize": r"Call \1, which belongs to $earlier.",
            r"\w+ after": "Pass the tensor's position among those of $earlier. Inputs and outputs "
            "each count from 0.",
        },
        Rule.WRONG_HANDLE: {
            r"\w*Set\w+Addr after \w+GetWorkspaceSize": "Pass the same aclTensor that $earlier got."
        },
        Rule.WRONG_DEVICE: {
            "aclrtMemcpy": "Call aclrtDeviceEnablePeerAccess first, or copy through host memory."
        },
        Rule.WORKSPACE_SHORT: {
            r"\w+ after": "Pass the workspaceSize that $earlier gave, and allocate that much with "
            "aclrtMalloc."
        },
        Rule.INVALID_FREE: {
            "aclrtReleaseMemAddress": "Call aclrtUnmapMem for each mapping, then release the "
            "range once, by its first address.",
            "aclemuPoolFreed": "Pass the address that aclemuPoolAllocated got, once.",
            "aclrtHostUnregister": "Pass the address that was registered, once.",
            "aclrtUnmapMem": "Pass the address that aclrtMapMem got, once.",
            r"\w+ after aclrtReserveMemAddress": "Call aclrtReleaseMemAddress instead.",
            r"\w+ after (aclrtResetDevice|aclrtDestroyContext)": "Free the memory before $earlier.",
        },
        Rule.INVALID_POINTER: {
            "aclrt(Map|Unmap|Release)Mem": "Pass an address from aclrtReserveMemAddress.",
            "aclrtMem[GS]etAccess": "Pass the address that aclrtMapMem got.",
        },
        Rule.OUT_OF_BOUNDS: {
            r"\w+GetWorkspaceSize": "Give aclCreateTensor storageDims that hold the whole view."
        },
        Rule.NOT_SUPPORTED: {
            r"\w+ after aclrtCreateEvent": "Create the event with aclrtCreateEventExWithFlag and "
            "ACL_EVENT_SYNC.",
            "aclrtResetEvent": "Remove this call, and record the event again.",
            "aclSetAclOpExecutorRepeatable": "Run phase 1 again for each launch.",
        },
        Rule.INIT_ORDER: {
            "aclrtResetDevice": "Call $call only once for each aclrtSetDevice.",
            "aclFinalize": "Call $call only once, after aclInit.",
        },
        Rule.ALREADY_INITIALISED: {"": "Leave aclFinalize to the code that called aclInit first."},
        Rule.AFTER_TEARDOWN: {"": "Call aclFinalize last, after releasing everything."},
    },
)
