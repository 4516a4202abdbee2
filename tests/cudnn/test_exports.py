"""The symbols that are not plain declared functions: per-thread twins, and those that refuse."""

import ctypes
from pathlib import Path

import pytest

from cudnn_emu import check, raw
from cudnn_emu.vendor.exports import exports_of
from tests.support import cli, ids, run

PROGRAM = Path(__file__).with_name("programs") / "default_streams.c"


@pytest.fixture
def load(homes):
    return lambda soname: ctypes.CDLL(homes["cudnn"] / "lib64" / soname)


def test_the_legacy_default_stream_orders_other_streams(build, cudnn_program):
    assert not cudnn_program(build(PROGRAM, "-lcuda")).findings


def test_a_per_thread_default_stream_does_not(build, cudnn_program):
    program = build(PROGRAM, "-lcuda", "-DCUDA_API_PER_THREAD_DEFAULT_STREAM")
    findings = cudnn_program(program, expect="race").findings
    assert findings
    assert all("a thread's default stream" in finding.message for finding in findings)


@pytest.mark.parametrize(
    ("soname", "name", "status"),
    [
        ("libcuda.so.1", "cuTexRefCreate", 801),
        ("libcudart.so.13", "cudaGraphicsMapResources", 801),
        ("libcublas.so.13", "cublasZtpsv_v2", raw.CUBLAS_STATUS_NOT_SUPPORTED),
    ],
)
def test_a_function_that_we_lack_loads_and_then_says_so(gpu, load, soname, name, status):
    assert all(hasattr(load(soname), each) for each in exports_of(soname))
    assert getattr(load(soname), name)(None, 1, 2) == status
    (finding,) = gpu.findings
    assert finding.id == "not-emulated"
    assert f"does not have {name}. The gap is ours" in finding.message


def test_scan_does_not_count_them(tmp_path):
    (tmp_path / "a.c").write_text("#include <cuda.h>\nint main() { cuTexRefCreate(0); }")
    assert "cuTexRefCreate  not emulated" in cli("cudnn_emu", "scan", tmp_path).stdout


def test_looking_up_chooses_the_default_stream(gpu, load):
    driver = load("libcuda.so.1")

    def found(name, flags=0):
        return check(raw.cuGetProcAddress_v2(name, 13000, flags))[0]

    for name, flags, symbol in [
        ("cuMemcpyHtoD", 1, "cuMemcpyHtoD_v2"),
        ("cuMemcpyHtoD", 2, "cuMemcpyHtoD_v2_ptds"),
        ("cuStreamQuery", 2, "cuStreamQuery_ptsz"),
        ("cuCtxSynchronize", 2, "cuCtxSynchronize_v2"),
    ]:
        loaded = ctypes.CDLL("libcuda.so.1")  # another version's may have come first
        assert hasattr(driver, symbol)
        assert found(name, flags) == ctypes.cast(loaded[symbol], ctypes.c_void_p).value
    assert raw.cuGetProcAddress("cuNothing", 11030, 0)[-1] == raw.CUDA_ERROR_NOT_FOUND
    assert raw.cuGetProcAddress("cuInit", 11030, 0) == (found("cuInit"), 0)
    assert not ids(gpu)


@pytest.mark.nvcc
def test_nvidias_static_runtime_is_found_out(tmp_path):
    (tmp_path / "p.c").write_text("#include <cuda_runtime.h>\nint main() { return cudaFree(0); }")
    assert run("nvcc", "p.c", cwd=tmp_path).returncode == 0
    said = cli("cudnn_emu", "run", "--", tmp_path / "a.out").stderr
    assert "NVIDIA's own runtime" in said
    assert "Link the program again" in said
    assert "cudnn-emu: 1 error." in said


@pytest.mark.nvcc
def test_kernels_on_per_thread_default_streams(tmp_path):
    (tmp_path / "p.cu").write_text("""
        __global__ void set(int* x) { *x = 1; }
        int main() {
            int* x;
            cudaStream_t other;
            cudaMalloc(&x, 4), cudaStreamCreate(&other);
            set<<<1, 1>>>(x);
            cudaMemsetAsync(x, 0, 4, other);
            return cudaFree(x) || cudaStreamDestroy(other);
        }""")
    script = "nvcc --default-stream per-thread p.cu && ./a.out"
    said = cli("cudnn_emu", "run", "--", "sh", "-c", script, cwd=tmp_path).stderr
    assert "[race]" in said
    assert "a thread's default stream" in " ".join(said.split())
