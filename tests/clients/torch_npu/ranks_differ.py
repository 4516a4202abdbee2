"""What PyTorch's ranks are told of a mistake. test_torchrun.py runs this after the sample."""

import pytest
import torch
import torch.distributed as dist


def test_only_one_rank_logs_its_loss():
    loss, gradient = torch.ones(1).npu(), torch.ones(8).npu()
    if dist.get_rank() == 0:
        dist.all_reduce(loss)
    dist.all_reduce(gradient)
    with pytest.raises(RuntimeError, match=r"(?s)rank 0 has count 1 .* rank 1 has count 8"):
        torch.npu.synchronize()
    dist.destroy_process_group = lambda: None  # torch_npu has stopped the device at the failure
