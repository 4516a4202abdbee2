import json

import pytest

from tests.support import ROOT, cli


@pytest.fixture(scope="module")
def program(build):
    return build(ROOT / "tests/aclnn/programs/callbacks.cpp")


@pytest.mark.parametrize(
    ("what", "expected"),
    [
        ("spin", []),
        ("report", []),
        ("branch", []),
        ("throwing", ["callback-raised"] * 2),
        ("locked", ["deadlock", "device-fault"]),
        ("alone", ["deadlock"]),
    ],
)
def test_a_program(program, tmp_path, what, expected):
    done = cli("aclnn_emu", "run", "--report", report := tmp_path / "r.json", "--", program, what)
    assert done.stdout == "done\n", done.stderr
    assert [finding["id"] for finding in json.loads(report.read_text())["findings"]] == expected
