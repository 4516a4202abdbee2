"""Two ranks add up their losses and samples. Rank 0 should print 3 8. It needs torch_npu."""

import os

import torch
import torch.distributed as dist

rank = int(os.environ["RANK"])
torch.npu.set_device(rank)
dist.init_process_group("hccl")

totals = torch.tensor([rank + 1.0, 4.0]).npu()
if rank == 0:
    dist.all_reduce(totals)
    print(*totals.int().tolist())
dist.barrier()
dist.destroy_process_group()
