"""Programs that use the packages as the manual does pass mypy, and wrong calls do not."""

import ast
import inspect
import re
import sys
from pathlib import Path

import pytest

import aclnn_emu
import cudnn_emu
from emu_core.calls.api import Function
from tests.support import ROOT, run

PAGES = ["README.md", "docs/tutorial.md", "docs/python.md"]
NEEDS_THE_VENDORS_MODULES = re.compile(r"^import (acl|torch)\b", re.MULTILINE)

# An `ignore` that no error needs is itself an error, so each marks a call that must be refused.
CALLS = """
from typing import assert_type

import numpy as np

import aclnn_emu
import cudnn_emu
from aclnn_emu import check, raw
from aclnn_emu.raw import *
from cudnn_emu import raw as cuda

npu, gpu = aclnn_emu.Session(), cudnn_emu.Session()
x, stream = npu.tensor([1.0]), check(raw.aclrtCreateStream())
one = aclCreateScalar(np.float32(1), ACL_FLOAT)

size, executor, status = raw.aclnnAddGetWorkspaceSize(self=x, other=int(x), alpha=one, out=x)
assert_type(status, raw.Status)
memory, status = raw.aclrtMalloc(size + 32, 0)
raw.aclnnAdd(workspace=memory + 32, workspaceSize=size, executor=executor, stream=None)
raw.aclrtMemcpy(x.buffer, np.int64(4), b"1234", 4, raw.ACL_MEMCPY_HOST_TO_DEVICE)
raw.aclCreateTensorList([x, x.descriptor], 2)
raw.aclrtDestroyStream(npu.stream)
cuda.cudaEventRecord(check(cuda.cudaEventCreate()))
cuda.cudaLaunchKernel("ramp", (4,), [32, 1], [gpu.empty(4), 4, 0.5], 0, None)
check(cuda.cudaGetLastError())
npu.run("aclnnAbs", x, out=x)

raw.aclnnAddGetWorkspaceSize(x, x, one)  # type: ignore[call-arg]
raw.aclnnAbsGetWorkspaceSize(x, x, plan=None)  # type: ignore[call-arg]
raw.aclnnAbsGetWorkspaceSize(stream, x)  # type: ignore[arg-type]
raw.aclnnAbsGetWorkspaceSize(None, x)  # type: ignore[arg-type]
raw.aclnnAbsGetWorkspaceSize(x.buffer, x)  # type: ignore[arg-type]
raw.aclnnAdd(None, size, executor)  # type: ignore[call-arg]
raw.aclnnAdd(None, executor, size, stream)  # type: ignore[arg-type]
raw.aclrtMalloc("64", 0)  # type: ignore[arg-type]
raw.aclrtMalloc(64 / 2, 0)  # type: ignore[arg-type]
raw.aclrtFree(x)  # type: ignore[arg-type]
raw.aclrtFree(raw.aclrtMalloc(64, 0))  # type: ignore[arg-type]
raw.aclCreateIntArray([0.5], 1)  # type: ignore[list-item]
raw.aclnnNothing  # type: ignore[attr-defined]
check(one)  # type: ignore[arg-type]
npu.run(raw.aclnnAbsGetWorkspaceSize, x, x)  # type: ignore[arg-type]
cuda.cudaStreamSynchronize(stream)  # type: ignore[arg-type]
cuda.cudnnDestroyTensorDescriptor(gpu.handle())  # type: ignore[arg-type]
"""


def programs(page):
    """A block with imports starts a new one. The lines keep the numbers that the page has."""
    text, found = page.read_text(), []
    for block in re.finditer(r"^```python\n(.*?)^```", text, re.MULTILINE | re.DOTALL):
        if re.search(r"^(from|import) ", block[1], re.MULTILINE):
            found.append("import numpy as np\n")
        gap = text.count("\n", 0, block.start(1)) - found[-1].count("\n")
        found[-1] += "\n" * gap + block[1]
    assert found
    return found


@pytest.mark.slow
def test_the_samples_and_the_manual_pass_mypy_and_wrong_calls_do_not(tmp_path):
    sources = {"calls": CALLS}
    for page in map(ROOT.joinpath, PAGES):
        sources |= {f"{page.stem}_md_{n}": code for n, code in enumerate(programs(page))}
    for sample in (ROOT / "samples").rglob("*.py"):
        if not NEEDS_THE_VENDORS_MODULES.search(sample.read_text()):
            sources[f"{sample.parent.name}_{sample.stem}"] = sample.read_text()
    for name, code in sources.items():
        (tmp_path / f"{name}.py").write_text(code)
    options = ["--config-file=", "--check-untyped-defs", "--warn-unused-ignores"]
    options += ["--follow-imports=silent", "--cache-dir=.mypy_cache/programs"]
    done = run(sys.executable, "-m", "mypy", *options, tmp_path, cwd=ROOT)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("package", [aclnn_emu, cudnn_emu], ids=lambda package: package.__name__)
def test_the_stub_has_the_names_and_the_parameters_of_raw(package):
    raw, stated = package.raw, {}
    for node in ast.parse(Path(raw.__file__).with_suffix(".pyi").read_text("utf-8")).body:
        if isinstance(node, ast.FunctionDef):
            stated[node.name] = [argument.arg for argument in node.args.args]
        elif isinstance(node, ast.AnnAssign) and not node.target.id.startswith("_"):
            stated[node.target.id] = None
        elif isinstance(node, ast.ImportFrom):
            stated |= {alias.asname: None for alias in node.names if alias.asname}
    exec(f"from {raw.__name__} import *", {}, imported := {})
    assert set(imported) <= set(dir(raw))
    assert stated == {
        name: list(inspect.signature(thing).parameters) if isinstance(thing, Function) else None
        for name, thing in imported.items()
    }


def test_raw_registers_torch_npu_and_loads_only_the_operators_that_are_named():
    code = "import sys; from aclnn_emu.raw import aclnnAdd; print(*sys.modules)"
    loaded = run(sys.executable, "-c", code).stdout.split()
    assert {"aclnn_emu.torch_npu", aclnn_emu.raw.aclnnAdd.__module__} <= set(loaded)
    assert aclnn_emu.raw.aclnnConvolution.__module__ not in loaded
