import math
import re
import sys

import pytest
import torch

from tests.support import ROOT, run

OUTPUTS = {
    "python/upsample.py": "1 2 2 3 4 4\n",
    "python/scatter.py": "2 2 0 0 3 3\n",
    "python/add.py": "21 43 22 44\n",
    "python/convolution.py": "45 54 81 90\nCUDNN_STATUS_BAD_PARAM\n",
    "c/upsample.c": "1 2 2 3 4 4\n",
    "c/scatter.c": "2 2 0 0 3 3\n",
    "c/all_reduce.cpp": "2 10 100\n",
    "c/add.c": "41 82 123 164\n",
    "c/convolution.cpp": "45 54 81 90\n",
}


@pytest.mark.parametrize("name", OUTPUTS)
def test_a_sample_prints_its_result_with_no_variable_set(build, name):
    source = ROOT / "samples" / name
    command = [sys.executable, source] if source.suffix == ".py" else [build(source)]
    done = run(*command, env={})
    assert (done.returncode, done.stdout) == (0, OUTPUTS[name]), done.stderr
    # The Python convolution ends by showing a refusal.
    assert re.findall(r"^(?:error|warning): \[(.*?)\]", done.stderr, re.MULTILINE) in (
        [],
        ["shape-mismatch"],
    )


def test_the_ported_network_is_pytorchs(build):
    def made_up(step, scale, *shape):
        return scale * torch.sin(1 + step * torch.arange(math.prod(shape))).reshape(shape)

    image, bias = made_up(0.7, 1, 1, 1, 8, 8), made_up(2.1, 0.1, 4)
    maps = torch.conv2d(image, made_up(1.3, 0.5, 4, 1, 3, 3), bias, padding=1).relu()
    expected = (torch.max_pool2d(maps, 2).flatten() @ made_up(0.9, 0.5, 64, 3)).softmax(0)
    for name in ("with_cudnn.cpp", "with_aclnn.cpp"):
        done = run(build(ROOT / "samples/porting" / name, "-lcublas"))
        assert (done.returncode, done.stderr) == (0, "")
        assert [*map(float, done.stdout.split())] == pytest.approx(expected.tolist(), abs=1e-4)
