import re
import sys

import pytest

from tests.support import ROOT, run

OUTPUTS = {
    "python/upsample.py": "1 2 2 3 4 4\n",
    "python/scatter.py": "2 2 0 0 3 3\n",
    "python/add.py": "21 43 22 44\n",
    "python/convolution.py": "45 54 81 90\nCUDNN_STATUS_BAD_PARAM\n",
    "c/upsample.c": "1 2 2 3 4 4\n",
    "c/scatter.c": "2 2 0 0 3 3\n",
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
