"""Prints 3 5 7, as it should, but on hardware not on every run. It needs torch_npu."""

import torch

x = torch.tensor([1.0, 2.0, 3.0]).npu()
torch.npu.synchronize()

side = torch.npu.Stream()
with torch.npu.stream(side):
    doubled = x * 2
result = doubled + 1
print(*result.int().tolist())
