import sys

import pytest

from tests.support import ROOT, run

SUITE = f"""
import pytest
from aclnn_emu import AclError, check, raw

def test_clean(aclnn, cudnn):
    x = aclnn.tensor([1.0])
    aclnn.run(raw.aclnnAdd, x, x, 1, x)
    assert x.numpy() == cudnn.buffer([2.0]).numpy()

def test_finding(aclnn):
    raw.aclrtFree(64)

def test_expected(aclnn):
    with aclnn.expect("invalid-free") as drawn:
        raw.aclrtFree(64)
    assert drawn[0].argument == "devPtr"

def test_expected_only_within_the_block(aclnn):
    def mistake():
        raw.aclrtFree(64)
    with aclnn.expect("invalid-free"):
        mistake()
    mistake()

def test_expected_but_absent(aclnn):
    with aclnn.expect("race"):
        pass

def test_a_caught_refusal(aclnn):
    with pytest.raises(AclError):
        check(raw.aclrtMalloc(0, 0))

def test_leak(aclnn):
    raw.aclrtMalloc(8, 0)

@pytest.mark.aclnn("A2", "310p", devices=3)
def test_socs(aclnn, aclnn_soc):
    assert raw.aclrtGetSocName() == {{"A2": "Ascend910B3", "310p": "Ascend310P3"}}[aclnn_soc]
    assert raw.aclrtGetDeviceCount() == (3, 0)

@pytest.mark.aclnn("A2", "910")
def test_program(aclnn_program):
    assert aclnn_program({str(ROOT / "samples/c/upsample.c")!r}).stdout == "1 2 2 3 4 4\\n"
"""


@pytest.mark.parametrize("workers", ["0", "2"])
def test_a_users_suite(homes, tmp_path, workers):
    (tmp_path / "test_user.py").write_text(SUITE)
    done = run(
        sys.executable, "-m", "pytest", "-rA", "--strict-markers", "-n", workers, cwd=tmp_path
    )
    summary = done.stdout.partition("short test summary info")[2].splitlines()
    assert {
        (line.split()[0], line.split()[1].partition("::")[2]) for line in summary if "::" in line
    } == {
        ("PASSED", "test_clean"),
        ("FAILED", "test_finding"),
        ("PASSED", "test_expected"),
        ("FAILED", "test_expected_only_within_the_block"),
        ("FAILED", "test_expected_but_absent"),
        ("PASSED", "test_a_caught_refusal"),
        ("PASSED", "test_leak"),
        ("ERROR", "test_leak"),
        ("PASSED", "test_socs[A2]"),
        ("PASSED", "test_socs[310p]"),
        ("PASSED", "test_program[A2]"),
        ("FAILED", "test_program[910]"),
    }
    assert "Ascend910A lacks aclnnUpsampleNearestExact3d" in done.stdout


def test_it_is_idle_until_used_and_takes_chips_from_the_command_line(tmp_path):
    (tmp_path / "test_user.py").write_text(
        "import sys\n"
        "def test_idle(): assert 'numpy' not in sys.modules\n"
        "def test_chip(aclnn): assert aclnn.machine.soc.name == 'Ascend310P3'\n"
    )
    done = run(sys.executable, "-m", "pytest", "--aclnn-soc", "310P", cwd=tmp_path)
    assert "2 passed" in done.stdout
