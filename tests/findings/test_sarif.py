import json
import sys

import pytest

from aclnn_emu.device.advice import ADVICE
from emu_core.cli import sarif
from emu_core.findings.finding import Finding
from emu_core.findings.rules import Severity
from emu_core.stacks.places import Place
from tests.support import cli

HELPERS = """from aclnn_emu.raw import *
def free(p): aclrtFree(p)
"""
PROGRAM = """from helpers import *
aclrtSetDevice(0)
p, _ = aclrtMalloc(8, 0)
aclrtFree(p)
free(p)
free(p)
"""


def where(location):
    physical = location["physicalLocation"]
    return physical["artifactLocation"]["uri"], physical.get("region", {}).get("startLine")


def test_a_finding_is_placed_in_the_repository(homes, tmp_path, monkeypatch):
    (folder := tmp_path / "repository/my 程序#1").mkdir(parents=True)
    (folder.parent / ".git").mkdir()
    (folder / "a.py").write_text(PROGRAM)
    (tmp_path / "helpers.py").write_text(HELPERS)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    done = cli("aclnn_emu", "run", "--sarif", "out", "--", sys.executable, "a.py", cwd=folder)
    assert done.returncode == 1
    document = json.loads((folder / "out").read_text())
    assert document["version"] == "2.1.0"
    (run,) = document["runs"]
    (result,), (rule,) = run["results"], run["tool"]["driver"]["rules"]
    assert (result["ruleId"], rule["id"]) == ("invalid-free", "invalid-free")
    assert (result["level"], result["occurrenceCount"]) == ("error", 2)
    assert "aclrtFreeHost" in rule["help"]["text"]
    assert run["originalUriBaseIds"]["SRCROOT"]["uri"] == f"{folder.parent.as_uri()}/"
    file = "my%20%E7%A8%8B%E5%BA%8F%231/a.py"
    assert [*map(where, result["locations"])] == [(file, 5)]
    assert [*map(where, result["relatedLocations"])] == [(file, 4), (file, 6)]
    assert [[where(f["location"]) for f in stack["frames"]] for stack in result["stacks"]] == [
        [((tmp_path / "helpers.py").as_uri(), 2), (file, 5)],
        [(file, 4)],
    ]


def test_a_clean_run_has_no_results(homes, tmp_path):
    assert cli("cudnn_emu", "run", "--sarif", tmp_path / "out", "--", "true").returncode == 0
    (run,) = json.loads((tmp_path / "out").read_text())["runs"]
    assert (run["tool"]["driver"]["name"], run["results"]) == ("cudnn-emu", [])


def test_a_file_that_cannot_be_written_is_refused(homes, tmp_path):
    done = cli("aclnn_emu", "run", "--sarif", tmp_path / "no/out", "--", "true")
    assert (done.returncode, "cannot write" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("message", "text"),
    [("x is [2, 3]", "x is [2, 3]"), ("[a](b) {0}\x1b", r"\[a\](b) {{0}}\x1b")],
)
def test_text_stays_text_and_a_binary_has_no_line(tmp_path, monkeypatch, message, text):
    monkeypatch.chdir(tmp_path)
    (tmp_path / ".git").touch()  # as in a linked work tree
    place = Place(f"{tmp_path}/app\udcff+0x11a9", 0, "main")
    finding = Finding("leak", Severity.WARNING, "f", message, place, "", "", None, None, "Mend.")
    (result,) = json.loads(sarif.document([finding], ADVICE))["runs"][0]["results"]
    assert result["message"]["text"] == f"f: {text}\nFix: Mend."
    assert where(result["locations"][0]) == ("app%FF", None)
