"""What a PyTorch user is told. test_torch_npu.py runs these and looks at the findings."""

import ctypes

import pytest
import torch
import torch_npu


@pytest.fixture
def x():
    return torch.arange(6.0).reshape(2, 3).npu()


def test_a_refusal(x):
    with pytest.raises(RuntimeError, match=r"(?s)161002.*aclnnSoftmax.*self is ACL_INT32"):
        x.int().softmax(0)


def test_a_missing_operator(x):
    with pytest.raises(RuntimeError, match=r"(?s)aclnnMoeUpdateExpert.*emulator lacks this"):
        torch_npu.npu_moe_update_expert(x.int(), x.int())


def test_a_missing_single_operator(x):
    image = torch.rand(1, 16, 2, 2).npu()
    with pytest.raises(RuntimeError, match=r"StrideAdd.*not emulated"):
        torch_npu.npu_stride_add(image, image, 0, 0, 1)


def test_an_unwritten_tensor():
    assert (torch.empty(1 << 24, device="npu") + 1).is_npu


def test_an_unwritten_gradient():
    y = torch.ones(1 << 25, device="npu", requires_grad=True) * 2
    y.backward(torch.empty_like(y))


def test_an_empty_tensor_in_memory_that_another_has_written(x):
    address = (x * 2).data_ptr()
    reused = torch.empty_like(x)
    assert reused.data_ptr() == address
    assert (reused + 1).is_npu


def test_an_overrun_into_the_next_tensor():
    first, _ = torch.zeros(4, device="npu"), torch.zeros(4, device="npu")
    fill = ctypes.CDLL("libascendcl.so").aclrtMemsetAsync
    stream = torch.npu.current_stream().npu_stream
    assert not fill(*map(ctypes.c_size_t, (first.data_ptr(), 516, 0, 516, stream)))


def test_a_prefetcher_that_does_not_wait():
    def load():
        with torch.npu.stream(side):
            return torch.ones(64).pin_memory().npu(non_blocking=True)

    side = torch.npu.Stream()
    batch, _ = load(), load()  # the second has the allocator ask whether the first has arrived
    assert batch.sum().item() == 64
    torch.npu.synchronize()


def test_a_missing_wait(x):
    y = x * 2
    with torch.npu.stream(torch.npu.Stream()):
        assert (y + 1).sum().item() == 36  # hardware too would mostly get this right
    torch.npu.synchronize()


def test_too_much_memory():
    with pytest.raises(torch.OutOfMemoryError):
        torch.empty(1 << 37, dtype=torch.uint8, device="npu")
