"""What the emulator lacks. test_torch_npu.py runs these and looks at the findings."""

import contextlib

import pytest
import torch
import torch_npu


def test_a_profile_has_the_hosts_events():
    with torch.profiler.profile() as profile:
        assert (torch.ones(2).npu() + 1).tolist() == [2, 2]
    assert "aten::add" in {event.key for event in profile.key_averages()}


def test_atb():
    with pytest.raises(RuntimeError, match="GroupTopk"):
        torch_npu._npu_group_topk(torch.ones(2, 16).half().npu(), k=1, group_num=2, n=1)


def test_a_function_of_the_runtime():
    with pytest.raises(RuntimeError, match="The emulator lacks this"):
        torch.npu.Event(interprocess=True).ipc_handle()


def test_a_library_that_another_thread_wants():
    with contextlib.suppress(RuntimeError):
        torch_npu.npu.stress_detect()


def test_other_errors_are_left_alone():
    with pytest.raises(RuntimeError) as caught:
        torch.ones(2, 3).npu() @ torch.ones(2, 3).npu()[0, 0]
    assert "emulator lacks" not in str(caught.value)
