import fcntl
import logging
import os
import subprocess
import sys

import pytest

import aclnn_emu
import cudnn_emu
from aclnn_emu.toolkit.layout import TOOLKIT as ACLNN
from cudnn_emu.toolkit.layout import TOOLKIT as CUDNN
from emu_core.bridge.build import home
from tests.support import ROOT

NPU_VENV = ["torch==2.13.0", "torch_npu==2.13.0", "pytest", "expecttest", "transformers==5.27.1"]
NPU_VENV += ["accelerate==1.16.0"]
FRONTEND_VENV = [
    "nvidia-cudnn-frontend==1.35.1",
    "cuda-bindings==13.0.3",
    "cuda-pathfinder==1.10.2",
    "numpy",
]
SETTINGS = ("ACLNN_EMU", "CUDNN_EMU", "ASCEND_RT_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES", "HCCL_")


def pytest_addoption(parser):
    text = "multiplies the spoilt and the twisted calls of each operator"
    parser.addoption("--rounds", type=int, default=1, help=text)
    parser.addoption("--seed", type=int, default=0, help="draws other random cases in every test")


def pytest_configure(config):
    if not 0 <= (seed := config.getoption("--seed")) < 2**32:
        raise pytest.UsageError(f"--seed is {seed}, but must be from 0 to {2**32 - 1}")
    os.environ["EMU_TEST_SEED"] = str(seed)
    if config.getoption("numprocesses", None):  # or each worker's threads claim every core
        for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
            os.environ.setdefault(name, "1")


def pytest_terminal_summary(terminalreporter, exitstatus, config):
    if exitstatus == pytest.ExitCode.TESTS_FAILED:
        terminalreporter.line(f"To draw the same cases again: --seed {config.getoption('--seed')}")


@pytest.fixture(scope="session", autouse=True)
def clean_environment(tmp_path_factory):
    """No setting of the developer's reaches a test, and no test reaches their cache."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith(SETTINGS)]:
            patch.delenv(name)
        patch.setenv("XDG_CACHE_HOME", str(shared / "cache"))
        yield


@pytest.fixture
def unlogged(monkeypatch):
    """For tests that cause findings by the thousand. Printing them would take most of the time."""
    for package in ("aclnn_emu", "cudnn_emu"):
        monkeypatch.setattr(logging.getLogger(f"{package}.findings"), "disabled", True)


@pytest.fixture
def npu():
    with aclnn_emu.Session() as session:
        yield session


@pytest.fixture
def gpu():
    with cudnn_emu.Session() as session:
        yield session


@pytest.fixture(scope="session")
def homes(clean_environment):
    return {"aclnn": home(ACLNN), "cudnn": home(CUDNN)}


@pytest.fixture(scope="session")
def build(homes, tmp_path_factory):
    """Compiles a program against both toolkits, as a user would, and gives its path."""

    def compile_program(source, *flags):
        program = tmp_path_factory.mktemp("build") / source.stem
        compiler = ["c++", "-std=c++17"] if source.suffix == ".cpp" else ["cc", "-std=gnu11"]
        command = [*compiler, "-g", "-Wall", "-Wextra", "-Werror", source, "-o", program]
        command += [f"-I{ROOT}/samples/c", "-pthread"]
        for folder in homes.values():
            command += [f"-I{folder}/include", f"-L{folder}/lib64", f"-Wl,-rpath,{folder}/lib64"]
        libraries = ["-lascendcl", "-lnnopbase", "-lopapi", "-lhccl", "-lcudnn", "-lcudart", "-lm"]
        subprocess.run([*command, *flags, *libraries], check=True)
        return program

    return compile_program


@pytest.fixture(scope="session")
def torch_npu_python(pytestconfig):
    """torch_npu loads itself on every `import torch`, so it has a venv of its own."""
    return _python_with(pytestconfig.cache.mkdir("torch_npu"), NPU_VENV)


@pytest.fixture(scope="session")
def frontend_python(pytestconfig):
    """Without the frontend's own dependencies, which compile kernels for a GPU."""
    return _python_with(pytestconfig.cache.mkdir("frontend"), ["--no-deps", *FRONTEND_VENV])


def _python_with(venv, packages):
    with (venv / "install.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)  # several workers may ask at once
        if not (venv / "bin/python").exists():
            subprocess.run([sys.executable, "-m", "venv", venv], check=True)
        subprocess.run([venv / "bin/python", "-m", "pip", "install", "-q", *packages], check=True)
    return venv / "bin/python"
