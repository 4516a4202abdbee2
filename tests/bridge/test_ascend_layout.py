"""The toolkit as Ascend projects' own build scripts use it."""

import os
import platform
import shutil

import pytest

from aclnn_emu.__main__ import main
from tests.support import ROOT, cli, run

ARCH = f"{platform.machine()}-linux"
PROGRAM = """
#include <stdio.h>
#include "acl/acl.h"
int main(void) { return aclrtSetDevice(0) || puts(aclrtGetSocName()) < 0; }
"""


def shell(script, cwd, program="sh", **variables):
    """In an environment that knows nothing of the emulator."""
    kept = {name: os.environ[name] for name in ("HOME", "XDG_CACHE_HOME") if name in os.environ}
    (cwd / "main.c").write_text(PROGRAM)
    return run(program, "-euc", script, cwd=cwd, env=kept | {"PATH": os.defpath} | variables)


@pytest.mark.parametrize(("program", "script"), [("sh", "set_env.sh"), ("bash", "bin/setenv.bash")])
def test_a_sourced_script_sets_up_a_build(homes, tmp_path, program, script):
    (tmp_path / "numpy.py").write_text("raise SystemExit('a module of the project')")
    steps = f'. "$KIT/{script}"; cc main.c -lacl_rt; ./a.out; echo "$SOC_VERSION" "$DDK_PATH"'
    done = shell(steps, tmp_path, program, KIT=str(homes["aclnn"]), ACLNN_EMU_SOC="310P3")
    assert done.stdout == f"Ascend310P3\nAscend310P3 {homes['aclnn']}\n", done.stderr


def test_a_sourced_script_fails_on_a_bad_setting(homes, tmp_path):
    variables = {"KIT": str(homes["aclnn"]), "ACLNN_EMU_SOC": "nonsense"}
    done = shell('. "$KIT/set_env.sh"; echo went on', tmp_path, **variables)
    assert (done.returncode, done.stdout) == (1, "")
    assert "nonsense" in done.stderr


def test_a_sourced_script_is_no_use_of_the_emulator(homes):
    done = cli("aclnn_emu", "run", "--", "sh", "-c", '. "$ASCEND_INSTALL_PATH/set_env.sh"')
    assert done.returncode == 0
    assert "no process used" in done.stderr.lower()


def test_the_script_of_a_toolkit_with_operators_brings_them(tmp_path):
    home = cli("aclnn_emu", "home", "--ops", ROOT / "samples/custom/ops.py").stdout.strip()
    build = 'cc "$SOURCE" -lcust_opapi -lascendcl -lnnopbase'
    source = str(ROOT / "samples/custom/blend.c")
    done = shell(f'. "$KIT/set_env.sh"; {build}; ./a.out', tmp_path, KIT=home, SOURCE=source)
    assert done.stdout == "1 5 9 13\n", done.stderr


@pytest.mark.parametrize(
    ("include", "lib"),
    [
        (f"{ARCH}/include", f"{ARCH}/lib64"),
        (f"{ARCH}/include", f"{ARCH}/devlib"),
        ("runtime/include", "runtime/lib64"),
        ("acllib/include", "acllib/lib64/stub"),
    ],
)
def test_each_release_s_folders_have_the_headers_and_libraries(homes, tmp_path, include, lib):
    names = "-lruntime -lacl_rt -lcust_opapi -lopapi_transformer -laclnn_ops_infer"
    steps = f'cc main.c -I"$KIT/{include}" -L"$KIT/{lib}" -Wl,-rpath,"$KIT/{lib}" {names}; ./a.out'
    done = shell(steps, tmp_path, KIT=str(homes["aclnn"]))
    assert done.stdout == "Ascend910B3\n", done.stderr


def test_with_no_operators_of_its_own_the_custom_package_has_the_vendor_s(homes, tmp_path):
    source = '#include "aclnn_add.h"\nint main(void) { return !aclnnAdd(0, 0, 0, 0); }\n'
    (tmp_path / "add.c").write_text(source)
    package = str(homes["aclnn"] / "opp/vendors/customize/op_api")
    done = shell('cc add.c -I"$OWN/include" -L"$OWN/lib" -lcust_opapi', tmp_path, OWN=package)
    assert done.returncode == 0, done.stderr


def test_the_version_files_agree_with_the_library(homes):
    assert "toolkit_running_version=[9.1.0:9.1.0]" in (homes["aclnn"] / "version.cfg").read_text()
    assert (homes["aclnn"] / "compiler/version.info").read_text() == "Version=9.1.0\n"


@pytest.mark.parametrize(
    ("held", "flags", "seen"),
    [
        ("", [], "Ascend910B3"),
        ("ascend910b1", [], "ascend910b1"),
        ("Ascend910B3", ["--soc", "310P3"], "Ascend310P3"),
        ("ascend310p3", ["--soc", "310P3"], "ascend310p3"),
    ],
)
def test_soc_version_follows_a_chosen_chip(homes, held, flags, seen):
    command = ["run", *flags, "--", "printenv", "SOC_VERSION"]
    assert cli("aclnn_emu", *command, env=os.environ | {"SOC_VERSION": held}).stdout == f"{seen}\n"


@pytest.mark.skipif(not shutil.which("cmake"), reason="needs cmake")
def test_only_asking_for_an_ascend_c_kernel_stops_cmake(homes, tmp_path):
    (script := tmp_path / "kernels.cmake").write_text(
        "include($ENV{ASCENDC_CMAKE_DIR}/ascendc.cmake)\nmessage(included)\n"
        "ascendc_library(mine STATIC add.cpp)\n"
    )
    done = cli("aclnn_emu", "run", "--", "cmake", "-P", script)
    assert done.returncode == 1
    assert done.stderr.startswith("included\n")
    assert "Ascend C kernels of `mine`" in " ".join(done.stderr.split())


def test_link_serves_a_script_that_names_its_toolkit_outright(homes, tmp_path):
    root = tmp_path / "Ascend"
    assert main(["link", str(root)]) == 0
    latest = "Ascend/ascend-toolkit/latest"
    build = f"cc main.c -I{latest}/include {latest}/lib64/libascendcl.so"
    done = shell(f". Ascend/ascend-toolkit/set_env.sh; {build}; ./a.out", tmp_path)
    assert done.stdout == "Ascend910B3\n", done.stderr


def test_link_renews_and_removes_only_its_own_links(homes, tmp_path):
    (tmp_path / "driver").mkdir()
    (tmp_path / "cann").symlink_to("/gone/aclnn-emu/aclnn-emu-0123456789abcdef")
    assert main(["link", str(tmp_path)]) == 0
    assert (tmp_path / "cann").resolve() == homes["aclnn"].resolve()
    (tmp_path / "latest").unlink()
    (tmp_path / "latest").symlink_to("driver")
    assert main(["link", "--remove", str(tmp_path)]) == 0
    assert sorted(path.name for path in tmp_path.iterdir()) == ["driver", "latest"]


@pytest.mark.parametrize("place", ["cann", "ascend-toolkit/latest", "ascend-toolkit/set_env.sh"])
@pytest.mark.parametrize("make", [lambda p: p.mkdir(), lambda p: p.symlink_to("cann-9.1.0")])
def test_link_leaves_a_real_toolkit_alone(tmp_path, capsys, place, make):
    (tmp_path / "ascend-toolkit").mkdir()
    make(tmp_path / place)
    before = sorted(tmp_path.rglob("*"))
    assert main(["link", str(tmp_path)]) == 2
    assert f"{tmp_path / place} exists" in capsys.readouterr().err
    assert sorted(tmp_path.rglob("*")) == before


def test_link_says_why_it_cannot_write(homes, tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["link", str(tmp_path / "file/Ascend")]) == 2
    assert "Not a directory" in capsys.readouterr().err


def test_a_copy_of_an_operators_own_header_compiles(homes, tmp_path):
    (source := tmp_path / "own.c").write_text('#include "aclnn_util.h"\nACLNN_API int f(void);\n')
    done = run("cc", "-fsyntax-only", f"-I{homes['aclnn']}/include/aclnnop", source)
    assert done.returncode == 0, done.stderr
