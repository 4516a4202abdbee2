"""Each exercise fails the learner's check with its finding, and its solution passes."""

import os
import shutil
import sys
import tomllib
from pathlib import Path

import pytest

from tests.support import ROOT, run

FOLDER = ROOT / "samples/exercises"
EXERCISES = tomllib.loads((FOLDER / "exercises.toml").read_text())


def marks_of(name):
    if name.endswith(".cu"):
        return [pytest.mark.nvcc]
    return (
        [pytest.mark.torch_npu]
        if "import torch" in (FOLDER / name).read_text()
        else [pytest.mark.slow]
    )


def test_none_is_left_out():
    assert sorted(path.name for path in FOLDER.glob("[0-9]*")) == list(EXERCISES)
    tutorial = (ROOT / "docs/tutorial.md").read_text()
    assert all(f"`{c}`" in tutorial for each in EXERCISES.values() for c in each["commands"])


def test_a_solution_is_shown_as_a_change():
    shown = run(sys.executable, FOLDER / "check.py", "1_too_early.py", "--solution").stdout
    assert "\n+     check(raw.aclrtSynchronizeStream(npu.stream))\n" in shown


@pytest.mark.parametrize("name", [pytest.param(name, marks=marks_of(name)) for name in EXERCISES])
def test_an_exercise(request, homes, tmp_path, name):
    exercise, path = EXERCISES[name], [Path(sys.executable).parent, os.environ["PATH"]]
    if request.node.get_closest_marker("torch_npu"):
        path.insert(0, request.getfixturevalue("torch_npu_python").parent)
    source = shutil.copytree(ROOT / "samples", tmp_path / "samples") / "exercises" / name

    def check():
        variables = os.environ | {"PATH": ":".join(map(str, path))}
        return run(sys.executable, source.with_name("check.py"), name[0], env=variables)

    before = check()
    assert before.returncode == 1
    assert f"error: [{exercise['finding']}]" in before.stderr
    assert source.read_text().count(exercise["old"]) == 1
    source.write_text(source.read_text().replace(exercise["old"], exercise["new"]))
    after = check()
    assert after.stdout.endswith(f"{exercise['prints']}\nCorrect.\n"), after.stderr
