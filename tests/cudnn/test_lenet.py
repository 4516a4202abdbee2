import re

from tests.support import ROOT


def test_lenet_learns_and_draws_no_finding(build, cudnn_program):
    done = cudnn_program(build(ROOT / "samples/c/lenet.cpp", "-lcublas"))
    assert (done.returncode, done.findings) == (0, [])
    losses = [float(loss) for loss in re.findall(r"loss (\S+)", done.stdout)]
    assert losses[0] > 1.5  # guessing scores log(10)
    assert losses[-1] < 0.5
    assert float(re.search(r"accuracy on new images: (\S+)%", done.stdout)[1]) > 90
