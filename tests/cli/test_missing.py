"""What the emulator lacks causes a finding that names it."""

import json
import subprocess
import sys

import pytest

from tests.support import cli


@pytest.fixture
def run(tmp_path):
    def call(*command, package="aclnn_emu"):
        done = cli(package, "run", "--report", tmp_path / "report.json", "--", *command)
        findings = json.loads((tmp_path / "report.json").read_text())["findings"]
        assert all(f["id"] == "not-emulated" and "the emulator's" in f["message"] for f in findings)
        return done.returncode, [finding["call"] for finding in findings]

    return call


@pytest.mark.parametrize(
    ("package", "library", "function", "missing"),
    [
        ("aclnn_emu", "libasdops.so", "go", ["libasdops.so"]),
        ("aclnn_emu", "libascendcl.so", "aclrtNovel", ["aclrtNovel"]),
        ("aclnn_emu", "libmine.so", "aclrtMine", []),
        ("cudnn_emu", "libcusparse.so.12", "cusparseCreate", ["libcusparse.so.12"]),
    ],
)
def test_what_the_loader_cannot_find(run, tmp_path, package, library, function, missing):
    (tmp_path / "library.c").write_text(f"int {function}(void) {{ return 0; }}")
    (tmp_path / "main.c").write_text(f"int {function}(void); int main() {{ return {function}(); }}")
    steps = f"cc -shared library.c -Wl,-soname,{library} -o theirs.so && cc main.c theirs.so"
    subprocess.run(steps, shell=True, cwd=tmp_path, check=True)
    assert run("sh", "-c", f"true && {tmp_path}/a.out", package=package) == (127, missing)


def test_pyacl_names_what_is_used_and_not_what_is_asked_after(run):
    script = """if True:
        import acl, contextlib
        assert not hasattr(acl, "asked") and getattr(acl.rt, "asked", None) is None
        with contextlib.suppress(AttributeError):
            acl.rt.novel()
        with contextlib.suppress(ImportError):
            from acl import media
    """
    assert run(sys.executable, "-c", script) == (1, ["acl.rt.novel", "acl.media"])
