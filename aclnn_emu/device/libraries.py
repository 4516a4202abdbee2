"""The libraries, their headers, and the status that each gives for a broken rule."""

from aclnn_emu.device.machine import Npu
from aclnn_emu.vendor.chips import DEFAULT_SOC
from aclnn_emu.vendor.hccl import HcclResult
from aclnn_emu.vendor.status import Status
from emu_core.base.settings import Settings
from emu_core.calls.api import Api, Header, Library
from emu_core.calls.attach import attach
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule

API = Api(
    "aclnn_emu",
    from_environment=Npu.for_program,
    standby=lambda: Npu(DEFAULT_SOC, Settings(1, 0, "all")),
    attach=attach,
)

_ACL_STATUSES = {
    Rule.NO_DEVICE: Status.ACL_ERROR_RT_NO_DEVICE,
    Rule.NO_CONTEXT: Status.ACL_ERROR_RT_CONTEXT_NULL,
    Rule.OUT_OF_MEMORY: Status.ACL_ERROR_RT_MEMORY_ALLOCATION,
    Rule.NOT_SUPPORTED: Status.ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
    Rule.NOT_EMULATED: Status.ACL_ERROR_RT_FEATURE_NOT_SUPPORT,
    Rule.INTERNAL_ERROR: Status.ACL_ERROR_INTERNAL_ERROR,
    # The layer below ACL is the one that looks at pointers and handles.
    Rule.STALE_HANDLE: Status.ACL_ERROR_RT_PARAM_INVALID,
    Rule.WRONG_HANDLE: Status.ACL_ERROR_RT_PARAM_INVALID,
    Rule.INVALID_FREE: Status.ACL_ERROR_RT_PARAM_INVALID,
    Rule.INVALID_POINTER: Status.ACL_ERROR_RT_PARAM_INVALID,
    Rule.OUT_OF_BOUNDS: Status.ACL_ERROR_RT_PARAM_INVALID,
    Rule.USE_AFTER_FREE: Status.ACL_ERROR_RT_PARAM_INVALID,
}
ASCENDCL = Library(API, "libascendcl.so", "aclError", Status.ACL_ERROR_INVALID_PARAM, _ACL_STATUSES)

_ACLNN_STATUSES = {
    Rule.NULL_ARGUMENT: Status.ACLNN_ERR_PARAM_NULLPTR,
    Rule.OUT_OF_MEMORY: Status.ACLNN_ERR_INNER,
    Rule.INTERNAL_ERROR: Status.ACLNN_ERR_INNER,
}
NNOPBASE = Library(
    API, "libnnopbase.so", "aclnnStatus", Status.ACLNN_ERR_PARAM_INVALID, _ACLNN_STATUSES
)
OPAPI = Library(API, "libopapi.so", "aclnnStatus", Status.ACLNN_ERR_PARAM_INVALID, _ACLNN_STATUSES)

OP_COMPILER = Library(
    API, "libacl_op_compiler.so", "aclError", Status.ACL_ERROR_INVALID_PARAM, _ACL_STATUSES
)
CBLAS = Library(API, "libacl_cblas.so", "aclError", Status.ACL_ERROR_INVALID_PARAM, _ACL_STATUSES)


class _Hccl(Library[Npu, HcclResult]):
    def status_for(self, problem: Problem) -> HcclResult:
        if isinstance(problem.status, Status):  # the runtime's own code does not reach the caller
            return HcclResult.HCCL_E_RUNTIME
        return super().status_for(problem)


_HCCL_STATUSES = {
    Rule.NULL_ARGUMENT: HcclResult.HCCL_E_PTR,
    Rule.DTYPE_UNSUPPORTED: HcclResult.HCCL_E_NOT_SUPPORT,
    Rule.NOT_SUPPORTED: HcclResult.HCCL_E_NOT_SUPPORT,
    Rule.NOT_EMULATED: HcclResult.HCCL_E_NOT_SUPPORT,
    Rule.OUT_OF_MEMORY: HcclResult.HCCL_E_MEMORY,
    Rule.NO_CONTEXT: HcclResult.HCCL_E_RUNTIME,
    Rule.RANK_MISSING: HcclResult.HCCL_E_TIMEOUT,
    Rule.DEADLOCK: HcclResult.HCCL_E_TIMEOUT,
    Rule.INTERNAL_ERROR: HcclResult.HCCL_E_INTERNAL,
}
HCCL = _Hccl(API, "libhccl.so", "HcclResult", HcclResult.HCCL_E_PARA, _HCCL_STATUSES)

hccl = Header(HCCL, "hccl/hccl.h")
hccl_comm = Header(HCCL, "hccl/hccl_comm.h")
acl_cblas = Header(CBLAS, "acl/ops/acl_cblas.h")
acl_op_compiler = Header(OP_COMPILER, "acl/acl_op_compiler.h")
acl_base = Header(ASCENDCL, "acl/acl_base_rt.h")
acl_base_mdl = Header(ASCENDCL, "acl/acl_base_mdl.h")
acl_op = Header(ASCENDCL, "acl/acl_op.h")
acl_rt = Header(ASCENDCL, "acl/acl_rt.h")
acl_rt_allocator = Header(ASCENDCL, "acl/acl_rt_allocator.h")
aclemu = Header(ASCENDCL, "aclemu.h")
acl_meta = Header(NNOPBASE, "aclnn/acl_meta.h")
aclnn_base = Header(NNOPBASE, "aclnn/aclnn_base.h")


def invalid_in_runtime(name: str, value: object, reason: str) -> Problem:
    """A bad value that ACL passes on, so that the layer below gives the status."""
    status = Status.ACL_ERROR_RT_PARAM_INVALID
    return Problem(Rule.INVALID_VALUE, name, value, reason, status=status)
