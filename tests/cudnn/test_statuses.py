import re
from pathlib import Path

import pytest

from cudnn_emu import raw
from cudnn_emu.__main__ import main
from cudnn_emu.cudnn.removed.statuses import old_status
from emu_core.cli import explain

STATUS = re.compile(
    r"\.((?:CUDNN_STATUS_|CUBLAS_STATUS_|CURAND_STATUS_|CUDA_ERROR_|cudaError)[A-Z]\w+)"
)


def test_each_status_that_is_returned_has_a_page():
    sources = set(Path(raw.__file__).parent.rglob("*.py")) - {Path(raw.__file__)}
    names = {
        name
        for path in sources
        if path.parent.name != "removed"
        for name in STATUS.findall(path.read_text(encoding="utf-8"))
    }
    names |= {old_status(getattr(raw, name)).name for name in names if name.startswith("CUDNN")}
    assert len(names) > 50
    assert not {getattr(raw, n).name for n in names} - set(explain.pages("cudnn_emu")["statuses"])


@pytest.mark.parametrize(
    ("topic", "words"),
    [
        ("3", "CUDNN_STATUS_BAD_PARAM (3 in cuDNN 5 to 8)\n\nAn argument is wrong"),
        ("3", "cudaErrorInitializationError (3)\n\n"),
        ("7", "CUDNN_STATUS_MAPPING_ERROR (7 in cuDNN 5 to 8)"),
        ("cudnn_status_not_supported", "(3000)\nCUDNN_STATUS_NOT_SUPPORTED (9 in cuDNN 5 to 8)"),
    ],
)
def test_the_numbers_of_older_versions_are_explained(capsys, topic, words):
    assert main(["explain", topic]) == 0
    assert words in capsys.readouterr().out
