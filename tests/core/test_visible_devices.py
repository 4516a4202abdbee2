"""ASCEND_RT_VISIBLE_DEVICES and CUDA_VISIBLE_DEVICES."""

import ctypes

import pytest

import aclnn_emu
import cudnn_emu
from aclnn_emu import raw as acl
from cudnn_emu import raw as cuda
from tests.support import cli

ASCEND, CUDA = "ASCEND_RT_VISIBLE_DEVICES", "CUDA_VISIBLE_DEVICES"
THIRD = "GPU-00000000-0000-0000-0000-000000000003"


@pytest.fixture
def start(monkeypatch):
    """The machines of a program that opens no session."""

    def with_value(text):
        machines = []
        for package, variable in ((aclnn_emu, ASCEND), (cudnn_emu, CUDA)):
            monkeypatch.setenv(f"{package.__name__.upper()}_DEVICES", "4")
            machines.append(package.Session.api.from_environment())
            monkeypatch.setattr(package.Session.api, "current", machines[-1])
            monkeypatch.setenv(variable, text)  # late, as a program itself may
        return machines

    return with_value


@pytest.mark.parametrize(
    ("text", "on_ascend", "on_cuda"),
    [
        ("1,3", [1, 3], [1, 3]),
        ("3,1", [], [3, 1]),
        ("0,7,1", [0], [0]),
        ("0,-1,1", [0], [0]),
        ("0,,1", [0], [0]),
        ("0, 1", [0], [0, 1]),
        (" 1", [], [1]),
        ("1,2\r", [1, 2], [1, 2]),
        ("01x,2", [1], [1, 2]),
        ("0-2", [0], [0]),
        ("0,1,2,3,3", [0, 1, 2, 3], []),
        (THIRD, [], [2]),
        *(
            (text, [], [])
            for text in ("", "1,1", "-1", "4", "all", "\u0663", "9" * 5000, THIRD[:9])
        ),
    ],
    ids=lambda value: ascii(value)[:14],
)
def test_each_vendor_reads_its_own_way(start, text, on_ascend, on_cuda):
    assert [[d.slot for d in machine.devices] for machine in start(text)] == [on_ascend, on_cuda]


def test_the_rest_are_renumbered_and_a_hidden_one_names_the_variable(start):
    npu, gpu = start("2")
    assert acl.aclrtGetDeviceCount() == cuda.cudaGetDeviceCount() == (1, 0)
    assert [acl.aclrtSetDevice(0), acl.aclrtGetDevice(), acl.aclrtSetDevice(2)] == [
        0,
        (0, 0),
        107001,
    ]
    assert [cuda.cudaSetDevice(0), cuda.cudaSetDevice(2)] == [0, 101]
    assert cuda.cudaGetDeviceProperties(0)[0].uuid.hex() == THIRD[4:].replace("-", "")
    for machine, variable in ((npu, ASCEND), (gpu, CUDA)):
        (finding,) = machine.findings
        assert f"{variable} is '2', which shows 1 of the machine's 4" in finding.message


def test_with_no_device_left(start):
    npu, gpu = start("")
    assert acl.aclInit(None) == 0
    assert [acl.aclrtGetDeviceCount()[-1], acl.aclrtSetDevice(0)] == [207004, 107001]
    assert [cuda.cudaSetDevice(0), cuda.cudaFree(None), cuda.cudaDeviceSynchronize()] == [100] * 3
    results = cuda.cudaGetDeviceCount(), cuda.cudaGetDevice(), cuda.cudaStreamCreate()
    assert {*results, cuda.cudaMalloc(4), cuda.cudaMallocHost(4)} == {(None, 100)}
    assert [cuda.cudaGetLastError(), cuda.cuInit(0)] == [100, 100]
    assert cuda.cudnnCreate() == (None, cuda.CUDNN_STATUS_NOT_INITIALIZED)
    assert cuda.cudnnCreateTensorDescriptor()[-1] == 0
    for machine, variable in ((npu, ASCEND), (gpu, CUDA)):
        assert {(f.id, f"{variable} is ''" in f.message) for f in machine.findings} == {
            ("no-device", True)
        }


def test_c_may_set_the_variable_itself(start):
    start("0,1")
    ctypes.CDLL(None).setenv(CUDA.encode(), b"3", 1)
    assert cuda.cudaGetDeviceCount() == (1, 0)


def test_sessions_and_npu_smi_see_every_device(start):
    start("")
    with aclnn_emu.Session(devices=3), cudnn_emu.Session():
        assert (acl.aclrtGetDeviceCount(), cuda.cudaGetDeviceCount()) == ((3, 0), (4, 0))
    assert cli("aclnn_emu", "run", "--", "npu-smi", "info").stdout.count("910B3") == 4


def test_a_program_under_test_gets_only_the_tests_own_value(request, monkeypatch, tmp_path):
    monkeypatch.setenv(CUDA, "")
    program = request.getfixturevalue("cudnn_program")
    (source := tmp_path / "count.c").write_text(
        "#include <cuda_runtime.h>\nint main(void) { int n = 0; cudaGetDeviceCount(&n); return n; }"
    )
    program(source, returncode=2)
    monkeypatch.setenv(CUDA, "")
    program(source, expect="no-device")
