"""The release that is reported, and the operators that came after it."""

import json
import sys

import numpy as np
import pytest

from aclnn_emu import Session, check, raw
from aclnn_emu.vendor.releases import SINCE
from emu_core.base.settings import SettingError
from tests.support import cli, ids

CLIENT = """#include <dlfcn.h>
int finds(const char *name) {
    void *library = dlopen("libopapi.so", RTLD_LAZY);
    dlerror();
    return dlsym(library, name) ? 1 : dlerror() ? 0 : -1;
}
"""
HOST = """import ctypes, sys
finds = ctypes.CDLL(sys.argv[1]).finds
print(*(finds(name.encode()) for name in sys.argv[2:]))
"""


def test_the_table_names_only_what_is_offered():
    assert set(SINCE) <= set(raw.__all__)


@pytest.mark.parametrize(("cann", "later"), [("", False), ("9.2", True), (" CANN 9.2.0", True)])
def test_a_later_operator_works_and_is_noted_unless_its_release_is_chosen(monkeypatch, cann, later):
    monkeypatch.setenv("ACLNN_EMU_CANN", cann)
    with Session() as npu:
        x, source = npu.tensor([1, 2], np.float32), npu.tensor([5], np.float32)
        npu.run(raw.aclnnInplaceScatterReduce, x, 0, npu.tensor([1]), source, 1, True)
        assert (x.numpy().tolist(), ids(npu)) == ([1, 7], [] if later else ["later-release"])
        version = check(raw.aclsysGetCANNVersion(raw.ACL_PKG_NAME_CANN)).version
        assert (
            version == check(raw.aclsysGetVersionStr("runtime")) == ("9.2.0" if later else "9.1.0")
        )
        status = raw.aclrtSetSysParamOpt(raw.ACL_OPT_ENABLE_KERNEL_EARLY_START, 1)
        assert status == (0 if later else 100000)


def test_an_unknown_release_is_refused(monkeypatch):
    monkeypatch.setenv("ACLNN_EMU_CANN", "8.1")
    with pytest.raises(SettingError, match=r"CANN is '8\.1': it must be 9\.1 or 9\.2"):
        Session()


@pytest.mark.parametrize(("cann", "found"), [("9.1", "1 0 0 0"), ("9.2", "1 1 1 1")])
def test_what_torch_npu_finds(build, tmp_path, cann, found):
    (source := tmp_path / "libtorch_npu.so.c").write_text(CLIENT)
    client = build(source, "-shared", "-fPIC", "-Wl,--no-as-needed")
    names = ("aclnnAdd", "aclnnGRU", "aclnnScatterReduce", "aclnnScatterReduceGetWorkspaceSize")
    done = cli("aclnn_emu", "run", "--cann", cann, "--", sys.executable, "-c", HOST, client, *names)
    assert (done.returncode, done.stdout.strip()) == (0, found)
    assert ("[later-release] aclnnScatterReduce:" in done.stderr) == (cann == "9.1")


def test_scan_and_ops_name_the_release(tmp_path):
    (source := tmp_path / "host.c").write_text("void f(void) { aclnnGRU(0, 0, 0, 0); }")
    assert "emulated, but needs CANN 9.2" in cli("aclnn_emu", "scan", source).stdout
    (facts,) = json.loads(cli("aclnn_emu", "ops", "gru", "--json").stdout)["operators"]
    assert facts["since"] == "9.2"
