"""Distributed PyTorch in ordinary CI. Every rank runs these tests, in the same order.

aclnn-emu run --devices 2 -- torchrun --master-addr 127.0.0.1 --nproc-per-node 2 -m pytest THIS_FILE
"""

import copy
import os

import pytest
import torch
import torch.distributed as dist
import torch_npu  # noqa: F401


@pytest.fixture(scope="session")
def rank():
    if "LOCAL_RANK" not in os.environ:
        pytest.skip("start these tests with torchrun")
    torch.npu.set_device(int(os.environ["LOCAL_RANK"]))
    dist.init_process_group("hccl")
    yield dist.get_rank()
    dist.destroy_process_group()


def test_every_rank_gets_the_sum(rank):
    total = torch.tensor([rank + 1.0]).npu()
    dist.all_reduce(total)
    assert total.item() == sum(range(dist.get_world_size() + 1))


def test_ddp_gives_the_gradient_of_the_whole_batch(rank):
    torch.manual_seed(0)
    net, batches = torch.nn.Linear(8, 4), torch.randn(dist.get_world_size(), 2, 8)
    shared = torch.nn.parallel.DistributedDataParallel(copy.deepcopy(net).npu())
    shared(batches[rank].npu()).square().mean().backward()
    net(batches).square().mean().backward()
    torch.testing.assert_close(shared.module.weight.grad.cpu(), net.weight.grad)
