import pytest

import cudnn_emu
from aclnn_emu import AclError, Session, check, raw
from tests.aclnn.support import peek, queue_add


def test_the_nth_call_fails_once(npu):
    npu.fail("aclrtGetDevice", raw.ACL_ERROR_RT_CONTEXT_NULL, nth=2)
    assert [raw.aclrtGetDevice()[-1] for _ in range(3)] == [0, 107002, 0]


def test_a_failed_phase_two_still_spends_its_executor():
    with Session() as npu:
        x = npu.tensor([1.0])
        npu.fail("aclnnAdd")
        with pytest.raises(AclError, match="made to fail"):
            npu.run(raw.aclnnAdd, x, x, 1, x)
    assert [finding.id for finding in npu.findings] == ["injected"]


def test_a_kernel_faults_at_the_next_wait(npu):
    x = npu.tensor([1.0])
    npu.fault("aclnnAdd", nth=2)
    for _ in range(3):
        queue_add(npu, x, x, x)
    assert raw.aclrtSynchronizeStream(npu.stream) == 507035
    assert peek(x) == [4]


def test_memory_shrinks(gpu):
    gpu.empty(512, "u1")
    gpu.limit_memory("1KiB")
    assert cudnn_emu.raw.cudaMemGetInfo() == (512, 1024, 0)
    assert cudnn_emu.raw.cudaMalloc(513)[-1] == cudnn_emu.raw.cudaErrorMemoryAllocation


@pytest.mark.parametrize("careful", [True, False])
def test_sweep(careful):
    def program(npu):
        first = check(raw.aclrtMalloc(8, 0))
        try:
            check(raw.aclrtFree(check(raw.aclrtMalloc(8, 0))))
        except AclError:
            if not careful:
                raise
        check(raw.aclrtFree(first))

    outcomes = Session.sweep(program, soc="310P")
    assert [(o.target.call, o.target.nth, o.clean) for o in outcomes] == [
        ("aclrtMalloc", 1, True),
        ("aclrtMalloc", 2, careful),
    ]
    assert careful or "8 bytes of device memory" in str(outcomes[1])


def test_the_friendly_layer_leaks_on_no_error_path():
    def add(npu):
        x = npu.tensor([1.0, 2.0])[::2]
        npu.run(raw.aclnnAdd, x, x, 1, x)

    def convolve(gpu):
        x = gpu.buffer([[[[1.0]]]], "f4")
        gpu.handle().convolution_forward(x, x)

    outcomes = Session.sweep(add) + cudnn_emu.Session.sweep(convolve)
    assert len(outcomes) > 20
    assert [str(outcome) for outcome in outcomes if not outcome.clean] == []
