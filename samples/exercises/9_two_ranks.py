"""Two ranks add up their losses, and rank 0 should print 3. It needs torch_npu."""

import os

import torch
import torch.distributed as dist

rank = int(os.environ["RANK"])
torch.npu.set_device(rank)
dist.init_process_group("hccl")

loss = torch.tensor([rank + 1.0]).npu()
dist.barrier()
if rank == 0:
    dist.all_reduce(loss)
    print(int(loss.item()))
dist.barrier()
dist.destroy_process_group()
