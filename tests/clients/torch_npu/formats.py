"""torch_npu's internal formats. test_torch_npu.py runs these, and they draw no finding."""

import pytest
import torch
import torch_npu
from torch.testing import assert_close

torch.npu.config.allow_internal_format = True
NC1HWC0, FRACTAL_Z, FRACTAL_NZ, NDC1HWC0, FRACTAL_Z_3D = 3, 4, 29, 32, 33


def whole(*shape, dtype=torch.float16):
    return torch.randint(-4, 5, shape, generator=torch.Generator().manual_seed(0)).to(dtype)


@pytest.mark.parametrize("dtype", [torch.float16, torch.float32, torch.int8], ids=str)
@pytest.mark.parametrize(
    ("format", "shape"),
    [
        (FRACTAL_NZ, (20, 40)),
        (FRACTAL_NZ, (2, 17, 5)),
        (FRACTAL_NZ, (2, 3, 17, 5)),
        (NC1HWC0, (2, 19, 3, 2)),
        (NC1HWC0, (19, 3)),
        (FRACTAL_Z, (18, 19, 3, 2)),
        (NDC1HWC0, (2, 19, 2, 3, 2)),
        (FRACTAL_Z_3D, (18, 19, 2, 3, 2)),
    ],
)
def test_a_tensor_keeps_its_values_through_a_format(format, shape, dtype):
    x = whole(*shape, dtype=dtype)
    tiled = torch_npu.npu_format_cast(x.npu(), format)
    assert torch_npu.get_npu_format(tiled) == format
    assert torch_npu.get_storage_size(tiled) > x.numel()
    assert torch.equal(tiled.cpu(), x)


def test_products_with_a_tiled_weight():
    x, weight, bias = whole(3, 40), whole(21, 40), whole(21)
    tiled = torch_npu.npu_format_cast(weight.npu(), FRACTAL_NZ)
    assert_close((x.npu() @ tiled.T).cpu(), x @ weight.T)
    linear = torch.nn.functional.linear
    assert_close(linear(x.npu(), tiled, bias.npu()).cpu(), linear(x, weight, bias))
