"""`scan` and `ops`."""

import json
import os
import re

import pytest

from aclnn_emu import __main__ as aclnn
from aclnn_emu import raw
from cudnn_emu import __main__ as cudnn
from cudnn_emu.cli.scan import NEAREST
from tests.support import ROOT

SOURCE = """\
#include "aclnnop/aclnn_add.h"
#define aclCheck(call) (call)  // aclrtFreeHost(p) is only spoken of

/* and so is
   aclnnMul(...) */
static int aclnnWrapper(int n) { return n; }
aclnnStatus (*later)(int);
int main() {
    aclCheck(aclrtMalloc (&p, 4, aclrtMemMallocPolicy(0))); puts("//"); aclnnWrapper(1);
    RUN(aclnnAdd, x, y), aclnnAddGetWorkspaceSize(x);
    dlsym(library, "aclnnNoSuchThing"), aclmdlLoadFromFile(path), aclnnUpsampleNearestExact3d(w);
}
"""
FOUND = {
    "aclrtMalloc": ("emulated", [9]),
    "aclnnAdd": ("emulated", [10, 10]),
    "aclnnNoSuchThing": ("not emulated", [11]),
    "aclmdlLoadFromFile": ("not emulated", [11]),
    "aclnnUpsampleNearestExact3d": ("emulated", [11]),
}


@pytest.fixture
def command(capsys, monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())  # flags become variables

    def call(package, *arguments):
        code = package.main([str(argument) for argument in arguments])
        return code, "".join(capsys.readouterr())

    return call


@pytest.fixture
def scan(command):
    def call(package, *arguments):
        calls = json.loads(command(package, "scan", "--json", *arguments)[1])["calls"]
        return {c["name"]: (c["support"], [place["line"] for place in c["places"]]) for c in calls}

    return call


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_source_scans_alike_however_it_was_saved(scan, tmp_path, encoding, newline):
    (tmp_path / "MAIN.CPP").write_text(SOURCE + "// 加法\n", encoding=encoding, newline=newline)
    (tmp_path / "notes.txt").write_text("aclnnSub(x)")
    assert scan(aclnn, tmp_path) == FOUND


def test_the_chip_decides(scan, command, tmp_path):
    (path := tmp_path / "a.c").write_text(SOURCE)
    found = scan(aclnn, "--soc", "310b", path)
    assert found["aclnnAdd"][0] == "emulated, but unlisted for Ascend310B1"
    assert found["aclnnUpsampleNearestExact3d"][0] == "not on Ascend310B1"
    code, text = command(aclnn, "scan", "--soc", "A2", path)
    assert (code, text.splitlines()[-1]) == (1, "3 emulated, 2 not emulated")


def test_python_sources(scan, tmp_path):
    source = '"""acl.rt.free(p)"""\nacl.init()  # acl.finalize()\nn // 2, acl.mdl.execute(m)\n'
    (tmp_path / "a.py").write_text(source)
    expected = {"acl.init": ("emulated", [2]), "acl.mdl.execute": ("not emulated", [3])}
    assert scan(aclnn, tmp_path) == expected


@pytest.mark.parametrize(("package", "sample"), [(aclnn, "add.c"), (cudnn, "convolution.cpp")])
def test_a_binary_has_the_calls_of_its_source(scan, build, package, sample):
    sources = [ROOT / "samples/c" / name for name in (sample, "support.h")]
    found = scan(package, build(sources[0]))
    assert found.keys() == scan(package, *sources).keys()
    assert {support for support, _ in found.values()} == {"emulated"}


def test_cudnn_calls_get_their_nearest_operator(command, tmp_path):
    source = "cudnnSoftmaxForward(h); cublasSgemm(h); cudnnGetConvolutionForwardAlgorithm(h);"
    (path := tmp_path / "a.cu").write_text(source)
    code, text = command(cudnn, "scan", path)
    assert code == 1
    assert re.search("cudnnSoftmaxForward +emulated +-> aclnnSoftmax", text)
    assert re.search("cudnnGetConvolutionForwardAlgorithm +only with --cudnn 7", text)
    assert command(cudnn, "scan", "--cudnn", "7", path)[0] == 0


def test_every_nearest_call_is_emulated():
    assert not {name for names in NEAREST.values() for name in names.split(", ")} - set(dir(raw))


def test_a_missing_path_is_named(command):
    assert command(aclnn, "scan", "absent.c") == (
        2,
        "aclnn-emu: cannot read absent.c: No such file or directory\n",
    )


@pytest.mark.parametrize("typed", ["aclnnAdd", " add", "ACLNN_ADD.H", "aclnnAddGetWorkspaceSize"])
def test_an_operator_is_shown(command, typed):
    text = command(aclnn, "ops", typed)[1]
    assert '#include "aclnnop/aclnn_add.h"\naclnnStatus aclnnAddGetWorkspaceSize(const' in text
    assert re.search(r"^    A2, A3.*: BF16 BOOL", text, re.MULTILINE)


def test_operators_are_listed_with_the_users_own(command):
    text = command(aclnn, "ops", "--json", "--ops", ROOT / "samples/custom/ops.py")[1]
    listed = {operator["name"]: operator for operator in json.loads(text)["operators"]}
    assert listed["aclnnBlendCustom"]["arguments"][0]["dtypes"]["A2"] == [
        "ACL_FLOAT",
        "ACL_FLOAT16",
    ]
    assert listed["aclnnScatterNdUpdate"]["arguments"][0]["direction"] == "inout"


def test_a_misspelt_operator_gets_the_nearest(command):
    code, text = command(aclnn, "ops", "aclnnSoftmx")
    assert code == 2
    assert "did you mean aclnnSoftmax" in text
