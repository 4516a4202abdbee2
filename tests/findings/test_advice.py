"""A fix names the call that mends the case at hand, and a refusal shows its tensors."""

import re

import numpy as np
import pytest

import aclnn_emu
import cudnn_emu
from aclnn_emu import raw as acl
from cudnn_emu import raw as cuda
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.session.errors import StatusError
from emu_core.stacks.places import Call

APIS = pytest.mark.parametrize(
    "api", [aclnn_emu.Session.api, cudnn_emu.Session.api], ids=["acl", "cuda"]
)


def calls_in(text):
    return set(re.findall(r"\b(?:acl|cu|Hccl)[a-z]*[A-Z]\w+", text)) - {"aclTensor"}


def exists(api, name):
    return any(f"{name}{ending}" in api.functions for ending in ("", "_v2"))


def fix_for(api, rule, name):
    return api.advice.fix(Problem.of(rule, ""), Call(name))


@APIS
def test_every_fix_is_filled_in_with_the_apis_own_calls(api):
    advice = api.advice
    cases = [text for texts in advice.cases.values() for text in texts.values() if "\\" not in text]
    for text in [*(rule.fix for rule in Rule), *cases, *advice.words.values()]:
        fix = advice.fix(Problem.of(Rule.RACE, "", fix=text), Call("f"))
        assert "$" not in fix
        assert all(exists(api, name) for name in calls_in(fix)), fix


def test_both_apis_have_the_same_words():
    assert set(aclnn_emu.Session.api.advice.words) == set(cudnn_emu.Session.api.advice.words)


@APIS
def test_a_leak_names_the_call_that_releases(api):
    pattern = "Create|Malloc|HostAlloc|MemAlloc_|HostRegister|ReserveMem|GraphInstantiate"
    for maker in filter(re.compile(pattern).search, api.functions):
        (release,) = calls_in(fix_for(api, Rule.LEAK, maker))
        assert exists(api, release) or "Persistent" in release, maker


def test_a_short_workspace_names_the_query():
    api = cudnn_emu.Session.api
    sized = re.compile("(work|reserve)spacesize", re.IGNORECASE)
    for name, function in api.functions.items():
        if any(sized.match(p.name) for p in function.inputs) and not re.search(
            "Find|Get|SetWorkspace", name
        ):
            queries = calls_in(fix_for(api, Rule.WORKSPACE_SHORT, name))
            assert queries, name
            assert all(exists(api, query) for query in queries), name


def test_an_unjoined_capture(gpu, npu):
    origin, side = (cuda.cudaStreamCreate()[0] for _ in range(2))
    event, memory = cuda.cudaEventCreate()[0], gpu.empty(4)
    cuda.cudaStreamBeginCapture(origin, cuda.cudaStreamCaptureModeGlobal)
    cuda.cudaEventRecord(event, origin), cuda.cudaStreamWaitEvent(side, event, 0)
    cuda.cudaMemsetAsync(memory, 0, 16, side)
    cuda.cudaStreamEndCapture(origin)
    assert gpu.findings[0].fix == (
        f"Before the capture ends, call cudaEventRecord on {side}, "
        f"and then cudaStreamWaitEvent on {origin}."
    )

    origin, side = (acl.aclrtCreateStream()[0] for _ in range(2))
    event, memory = acl.aclrtCreateEventExWithFlag(acl.ACL_EVENT_SYNC)[0], npu.empty(4)
    acl.aclmdlRICaptureBegin(origin, acl.ACL_MODEL_RI_CAPTURE_MODE_GLOBAL)
    acl.aclrtRecordEvent(event, origin), acl.aclrtStreamWaitEvent(side, event)
    acl.aclrtMemsetAsync(memory, 16, 0, 16, side)
    acl.aclmdlRICaptureEnd(origin)
    assert calls_in(npu.findings[0].fix) == {"aclrtRecordEvent", "aclrtStreamWaitEvent"}


def test_a_stream_destroyed_under_another_device_or_context(npu):
    first, _ = acl.aclrtCreateStream()
    acl.aclrtCreateContext(1)
    second, _ = acl.aclrtCreateStream()
    acl.aclrtDestroyStream(first)
    acl.aclrtSetDevice(0)
    acl.aclrtDestroyStream(second)
    assert [finding.fix for finding in npu.findings] == [
        "Call aclrtSetDevice(0) before aclrtDestroyStream.",
        "Call aclrtSetCurrentContext with the stream's context before aclrtDestroyStream.",
    ]
    assert not acl.aclrtDestroyStream(first)


def test_a_handle_made_on_the_wrong_device(gpu):
    handle = gpu.handle()
    cuda.cudaSetDevice(1)
    cuda.cudnnSetStream(handle, cuda.cudaStreamCreate()[0])
    desc, _ = cuda.cudnnCreateTensorDescriptor()
    cuda.cudnnSetTensor4dDescriptor(desc, cuda.CUDNN_TENSOR_NCHW, cuda.CUDNN_DATA_FLOAT, 1, 1, 1, 1)
    cuda.cudnnSetTensor(handle, desc, gpu.empty(1), 0)
    cuda.cudaSetDevice(0)
    assert ["cudaSetDevice(1) before cudnnCreate" in f.fix for f in gpu.findings] == [True, True]


def test_a_fix_follows_the_earlier_call(npu):
    tensor = acl.aclCreateTensor([1], 1, acl.ACL_FLOAT, None, 0, acl.ACL_FORMAT_ND, [1], 1, None)
    acl.aclDestroyTensorList(acl.aclCreateTensorList([tensor], 1))
    acl.aclDestroyTensor(tensor)
    x = npu.tensor([1], "f4")
    _, executor, _ = acl.aclnnMulGetWorkspaceSize(x, x, x)
    acl.aclnnAdd(None, 0, executor, npu.stream)
    acl.aclDestroyAclOpExecutor(executor)
    assert [finding.fix for finding in npu.findings] == [
        "Remove this call: aclDestroyTensorList destroys the members too.",
        "Call aclnnMul, which belongs to aclnnMulGetWorkspaceSize.",
        "Remove this call: aclnnAdd has destroyed the executor, which was not repeatable.",
    ]


def test_a_user_of_torch_npu_hears_of_its_calls(build, aclnn_program, tmp_path):
    (source := tmp_path / "client.c").write_text("""#include <acl/acl.h>
int main(void) { void *p; aclrtSetDevice(0); aclrtMalloc(&p, 1ull << 41, 0); }""")
    client = build(source).rename(tmp_path / "libtorch_npu.so")
    (finding,) = aclnn_program(client, expect="out-of-memory").findings
    assert "torch.npu.empty_cache()" in finding.fix


def shapes(session):
    (finding,) = session.findings
    return [(name, re.search(r"\w+ \[.*?\]", text)[0]) for name, text in finding.tensors.items()]


def test_a_refusal_shows_the_tensor_at_fault_first(npu):
    x = npu.tensor(np.ones((2, 3), "f4"))
    with pytest.raises(StatusError):
        npu.run(acl.aclnnMul, x, x[0], npu.empty_tensor((2, 3), "i4"))
    assert shapes(npu) == [
        ("out", "ACL_INT32 [2, 3]"),
        ("self", "ACL_FLOAT [2, 3]"),
        ("other", "ACL_FLOAT [3]"),
    ]


def test_a_bad_axis_shows_only_its_tensor(npu):
    with pytest.raises(StatusError):
        npu.run(acl.aclnnSoftmax, npu.empty_tensor((2, 3)), 2, npu.empty_tensor((2, 3)))
    assert shapes(npu) == [("self", "ACL_FLOAT [2, 3]")]


def test_a_long_list_shows_the_member_at_fault(npu):
    members = [*(npu.empty_tensor((1, 2)) for _ in range(11)), npu.empty_tensor((1, 3))]
    with pytest.raises(StatusError):
        npu.run(acl.aclnnCat, members, 0, npu.empty_tensor((12, 2)))
    assert shapes(npu)[0] == ("tensors[11]", "ACL_FLOAT [1, 3]")
    assert len(shapes(npu)) == 6


def test_a_cudnn_refusal_shows_its_descriptors(gpu):
    x, w = gpu.buffer(np.ones((1, 1, 4, 4), "f4")), gpu.buffer(np.ones((1, 2, 3, 3), "f4"))
    with pytest.raises(StatusError):
        gpu.handle().convolution_forward(x, w)
    assert shapes(gpu) == [
        ("filterDesc", "CUDNN_DATA_FLOAT [1, 2, 3, 3]"),
        ("inputTensorDesc", "CUDNN_DATA_FLOAT [1, 1, 4, 4]"),
    ]
