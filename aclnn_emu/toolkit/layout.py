"""The toolkit that `aclnn-emu home` builds: the vendor's header and library names."""

import shlex
import sys
from pathlib import Path

from aclnn_emu.device.libraries import API
from aclnn_emu.toolkit.headers import HEADERS, operator_header
from aclnn_emu.torch_npu.toolkit import for_torch_npu
from emu_core.bridge.toolkit import Toolkit, path_setup

_PYACL = Path(__file__).parents[1] / "pyacl/site/acl.py"
_PYTHON = shlex.quote(sys.executable)

_PLAIN = Toolkit(
    name="aclnn-emu",
    api=API,
    headers=HEADERS,
    plain_header=operator_header,
    # Some of the vendor's examples leave the folder out of an operator's #include.
    include_dirs=("include", "include/aclnnop"),
    repeated_in={"aclnnop": "level2"},
    # Recent releases split the operators over these, and builds name the ones that they need.
    links={f"libopapi_{part}.so": "libopapi.so" for part in ("math", "nn", "cv")},
    home_variables=("ASCEND_HOME_PATH", "ASCEND_TOOLKIT_HOME", "DDK_PATH"),
    search_paths={"PYTHONPATH": "python/site-packages", "NPU_HOST_LIB": "lib64", "PATH": "bin"},
    needs={
        "libacl_op_compiler.so": "libascendcl.so",
        "libnnopbase.so": "libascendcl.so",
        "libopapi.so": "libnnopbase.so",
    },
    defaults={
        "ASCEND_OPP_PATH": "{home}/opp",
    },
    texts={
        "bin/npu-smi": f'#!/bin/sh\nexec {_PYTHON} -m aclnn_emu.toolkit.smi "$@"\n',
        "python/site-packages/acl.py": path_setup() + _PYACL.read_text(encoding="utf-8"),
    },
)
TOOLKIT = for_torch_npu(_PLAIN)
