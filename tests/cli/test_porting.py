"""`ops`."""

import json
import os
import re

import pytest

from aclnn_emu import __main__ as aclnn
from tests.support import ROOT


@pytest.fixture
def command(capsys, monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())  # flags become variables

    def call(package, *arguments):
        code = package.main([str(argument) for argument in arguments])
        return code, "".join(capsys.readouterr())

    return call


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


@pytest.mark.parametrize("name", ["HcclAllReduce", "aclrtMalloc"])
def test_a_function_that_is_no_operator_has_a_prototype_too(command, name):
    code, text = command(aclnn, "ops", name.lower())
    assert code == 0
    assert re.search(rf'^#include "\w+/\w+.h"\n\w+ {name}\(void', text, re.MULTILINE)
    assert command(aclnn, "ops", name, "--json")[0] == 2


def test_a_misspelt_operator_gets_the_nearest(command):
    code, text = command(aclnn, "ops", "aclnnSoftmx")
    assert code == 2
    assert "did you mean aclnnSoftmax" in text
