"""The toolkit that `aclnn-emu home` builds: the names and places that build scripts know."""

import os
import platform
import shlex
import sys
from pathlib import Path

from aclnn_emu.device.libraries import API
from aclnn_emu.toolkit.hccl_headers import HCCL_HEADERS
from aclnn_emu.toolkit.headers import HEADERS
from aclnn_emu.toolkit.operator_headers import operator_header, with_absent_operators
from aclnn_emu.torch_npu.toolkit import for_torch_npu
from aclnn_emu.vendor.chips import configured_soc
from aclnn_emu.vendor.releases import USUAL_RELEASE
from emu_core.bridge.toolkit import Toolkit, path_setup

CUSTOM_PACKAGE = "opp/vendors/customize"

_HERE = Path(__file__).parent
_PYACL = _HERE.parent / "pyacl/site/acl.py"
_PYTHON = f"{shlex.quote(sys.executable)} -P"  # a build's folder may hold modules of its own
_MACHINE = platform.machine()
_ARCH = f"{_MACHINE}-linux"
_VERSION = f"{USUAL_RELEASE.value}.0"

# Releases split the libraries in different ways, and builds name some that they never call.
_OTHER_NAMES = {
    "libascendcl.so": "acl_rt acl_rt_impl runtime acl_mdl acl_dvpp ascendalog platform",
    "libacl_op_compiler.so": "acl_op_executor",
    "libhccl.so": "hcomm",
    "libopapi.so": (
        "opapi_math opapi_nn opapi_cv opapi_transformer"
        " aclnn_math aclnn_rand aclnn_ops_infer aclnn_ops_train"
        " cust_opapi"  # people build the vendor's own operators as a package
    ),
}

# Each package of a release has had its own copy of the headers and libraries.
_PACKAGES = (_ARCH, "runtime", "compiler", "acllib", "fwkacllib", "atc")
_FOLDERS = {
    **{f"{package}/{name}": name for package in _PACKAGES for name in ("include", "lib64")},
    **{f"{package}/tikcpp": "tikcpp" for package in (_ARCH, "compiler", "tools")},
    **dict.fromkeys(("devlib", f"{_ARCH}/devlib", "lib64/stub"), "lib64"),
    f"{_ARCH}/bin": "bin",
    f"{CUSTOM_PACKAGE}/op_api/include": "include/aclnnop",
    f"{CUSTOM_PACKAGE}/op_api/lib": "lib64",
}

_VERSIONED = ("runtime", "compiler", "opp", "toolkit")
_VERSION_FILES = {
    "version.cfg": "".join(f"{p}_running_version=[{_VERSION}:{_VERSION}]\n" for p in _VERSIONED),
    **{f"{package}/version.info": f"Version={_VERSION}\n" for package in _VERSIONED},
    f"{_ARCH}/ascend_toolkit_install.info": (
        f"package_name=Ascend-cann-toolkit\nversion={_VERSION}\narch={_MACHINE}\nos=linux\n"
    ),
}


def setup_scripts(*flags: str) -> dict[str, str]:
    """They ask `env`, so that they follow the settings as they are when sourced."""
    command = f"{_PYTHON} -m aclnn_emu {shlex.join(['env', *flags])}"
    return dict.fromkeys(("set_env.sh", "bin/setenv.bash"), f'eval "$({command} || echo false)"\n')


def chip_variable() -> dict[str, str]:
    """The chip as build scripts read it. A value of the user's yields only to a chosen chip."""
    held, name = os.environ.get("SOC_VERSION"), configured_soc().name
    keeps = held and (held.lower() == name.lower() or not os.environ.get("ACLNN_EMU_SOC"))
    return {} if keeps else {"SOC_VERSION": name}


# An operator's header that a project has copied from the vendor's source includes this.
_EXPORT_MACRO = '#pragma once\n#define ACLNN_API __attribute__((visibility("default")))\n'

_PLAIN = Toolkit(
    name="aclnn-emu",
    api=API,
    headers=(*HEADERS, *HCCL_HEADERS, *with_absent_operators({})),
    plain_header=operator_header,
    # Some of the vendor's examples leave the folder out of an operator's #include.
    include_dirs=("include", "include/aclnnop"),
    repeated_in={"aclnnop": "level2"},
    links={f"lib{n}.so": soname for soname, names in _OTHER_NAMES.items() for n in names.split()},
    folder_links=_FOLDERS,
    home_variables=(
        "ASCEND_HOME_PATH",
        "ASCEND_TOOLKIT_HOME",
        "ASCEND_INSTALL_PATH",
        "ASCEND_HOME_DIR",
        "ASCEND_AICPU_PATH",
        "ASCEND_CANN_PACKAGE_PATH",
        "DDK_PATH",
    ),
    search_paths={"PYTHONPATH": "python/site-packages", "NPU_HOST_LIB": "lib64", "PATH": "bin"},
    sources={"libascendcl.so": [_HERE / "halves.c"]},
    native=("aclFloatToFloat16", "aclFloat16ToFloat"),
    needs={
        "libacl_cblas.so": "libascendcl.so",
        "libacl_op_compiler.so": "libascendcl.so",
        "libhccl.so": "libascendcl.so",
        "libnnopbase.so": "libascendcl.so",
        "libopapi.so": "libnnopbase.so",
    },
    defaults={
        "ASCEND_OPP_PATH": "{home}/opp",
        "TOOLCHAIN_HOME": "{home}/toolkit",
        "ASCENDC_CMAKE_DIR": "{home}/tikcpp/ascendc_kernel_cmake",
    },
    plain_libraries={"lib64/libc_sec.so": _HERE / "securec.c"},
    texts={
        **setup_scripts(),
        **_VERSION_FILES,
        "bin/atc": f'#!/bin/sh\nexec {_PYTHON} -m aclnn_emu.toolkit.atc "$@"\n',
        "bin/npu-smi": f'#!/bin/sh\nexec {_PYTHON} -m aclnn_emu.toolkit.smi "$@"\n',
        "include/aclnn/opdev/fp16_t.h": (_HERE / "fp16_t.h").read_text("utf-8"),
        "include/aclnnop/aclnn_util.h": _EXPORT_MACRO,
        "include/securec.h": (_HERE / "securec.h").read_text("utf-8"),
        "python/site-packages/acl.py": path_setup() + _PYACL.read_text(encoding="utf-8"),
        "tikcpp/ascendc_kernel_cmake/ascendc.cmake": (_HERE / "ascendc.cmake").read_text("utf-8"),
    },
)
TOOLKIT = for_torch_npu(_PLAIN)
