"""Each exercise draws its finding. Mended, it prints what it should and draws none."""

import shutil
import sys

import pytest

from tests.support import ROOT

WAIT = "CHECK(aclrtSynchronizeStream(stream));"
# The finding, the right output, and the mend: some text, and what goes before it.
EXERCISES = {
    "1_too_early.py": ("race", "2 4 6", "result = np.empty", "npu.synchronize(); "),
    "2_running_total.py": ("unwritten-read", "3 6 9", "for _", "total.buffer.copy_from(0)\n    "),
    "3_three_times.c": (
        "spent-executor",
        "8 16",
        "void *workspace",
        "CHECK(aclSetAclOpExecutorRepeatable(executor));",
    ),
    "4_tidy_workspace.c": ("freed-while-queued", "0 7", "if (workspace)", WAIT),
    "5_batches.cpp": ("pinned-changed", "1 2 3", "*staging =", "cudaStreamSynchronize(stream);"),
    "6_two_streams.py": ("race", "2 4 6", "print(", "raw.cudaStreamSynchronize(uploads); "),
}


def test_none_is_left_out():
    assert sorted(path.name for path in (ROOT / "samples/exercises").glob("[0-9]*")) == list(
        EXERCISES
    )


@pytest.mark.parametrize("name", EXERCISES)
def test_an_exercise(aclnn_program, cudnn_program, tmp_path, name):
    finding, output, anchor, mend = EXERCISES[name]
    source = shutil.copytree(ROOT / "samples", tmp_path / "samples") / "exercises" / name
    run = cudnn_program if "cuda" in source.read_text() else aclnn_program
    command = [sys.executable, source] if name.endswith(".py") else [source]
    run(*command, expect=finding)
    source.write_text(source.read_text().replace(anchor, mend + anchor, 1))
    assert run(*command).stdout == f"{output}\n"
