"""A project's own build files end at the emulator's libraries."""

import os
import shutil
from pathlib import Path

import pytest

from cudnn_emu.toolkit.wrappers.commands import ld_arguments, nvcc_arguments, real_nvcc
from tests.support import cli, run

HOST = """
#include <cuda_runtime.h>
#include <cudnn.h>
int main(void) { void* p; return cudaMalloc(&p, 64) || cudaFree(p); }
"""
OLD = """
#include <cuda.h>
#include <cuda_runtime.h>
#include <cublas_v2.h>
#include <cudnn.h>
#ifdef __NVCC__
#include <cuda/std/type_traits>
__global__ void add(float* x) { *x += __shfl_down(*x, 1) + __any(*x > 0); }
#endif
static int graphs(void) {
    cudaGraph_t graph, empty;
    cudaGraphNode_t first, second, found;
    enum cudaStreamCaptureStatus status;
    size_t count = 1;
    return cudaGraphCreate(&graph, 0) || cudaGraphCreate(&empty, 0)
        || cudaGraphAddChildGraphNode(&first, graph, 0, 0, empty)
        || cudaGraphAddChildGraphNode(&second, graph, &first, 1, empty)
        || cudaGraphNodeGetDependentNodes(first, &found, &count) || found != second
        || cudaGraphNodeGetDependencies(second, &found, &count) || found != first
#if defined(__cplusplus) && CUDART_VERSION >= 13000
        || cudaGraphNodeGetDependentNodes(first, &found, 0, &count) || found != second
#endif
        || cudaStreamGetCaptureInfo(0, &status, 0, 0, 0, &count) || count
        || cudaGraphDestroy(graph) || cudaGraphDestroy(empty);
}
int main(void) {
    struct cudaDeviceProp p;
    CUcontext context;
    void* m;
    if (cudaMallocManaged(&m, 64, cudaMemAttachGlobal) || cudaMemPrefetchAsync(m, 64, 0, 0)
        || cudaMemAdvise(m, 64, cudaMemAdviseSetPreferredLocation, cudaCpuDeviceId)
        || cudaMemAdvise(m, 64, cudaMemAdviseSetAccessedBy, 1) || cudaFree(m)) return 2;
    if (graphs()) return 3;
    if (cudaGetDeviceProperties(&p, 0) || p.clockRate != 1980000 || p.major != 9) return 1;
    return cudaThreadSynchronize() || cuCtxCreate(&context, 0, 0) || cuCtxDestroy(context);
}
"""
FIND_THEIRS = r"theirs=$(nvcc -v x 2>&1 | sed -n 's/^#$ TOP=//p')/include"


def ptx(number):
    return f"-gencode=arch=compute_{number},code=compute_{number}"


def succeeds(folder, script, *flags, env=None):
    done = cli("cudnn_emu", "run", *flags, "--", "sh", "-ec", script, cwd=folder, env=env)
    assert done.returncode == 0, done.stdout + done.stderr
    assert "no process used" not in done.stderr
    return done.stdout


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("a.cu -o sm_35", "a.cu -o sm_35"),
        ("-arch sm_35", f"-arch=sm_75 {ptx(75)}"),
        ("-arch=native", f"-arch=sm_90 {ptx(90)}"),
        ("-arch=sm_90a", f"-arch=sm_90a {ptx('90a')}"),
        ("-arch=sm_120", f"-arch=sm_120 {ptx(120)}"),
        ("-cubin -arch=sm_30", "-cubin -arch=sm_75"),
        ("-lcudart_static /x/libcudart_static.a", "-lcudart -lcudart"),
        ("-Xptxas -arch=x", "-Xptxas -arch=x"),
        (
            "--gpu-architecture=compute_50 --gpu-code=sm_52",
            f"-arch=compute_75 -code=sm_75 {ptx(75)}",
        ),
        (
            "-gencode arch=compute_20,code=sm_21 --generate-code=arch=compute_61,code=sm_61",
            f"-gencode=arch=compute_75,code=sm_75 {ptx(75)}",
        ),
        (
            "-gencode=arch=compute_80,code=sm_86 -gencode=arch=compute_100,code=sm_100",
            f"-gencode=arch=compute_80,code=sm_86 -gencode=arch=compute_100,code=sm_100 {ptx(80)}",
        ),
    ],
)
def test_architectures(given, expected):
    assert nvcc_arguments(given.split(), 75) == expected.split()


@pytest.fixture
def nvidia(tmp_path):
    """A folder of libraries that no linker can use."""
    (folder := tmp_path / "cuda/lib64").mkdir(parents=True)
    for name in ("libcudart.so", "libcudart_static.a", "libcudnn.so.9.1.0", "libcufft.so"):
        (folder / name).write_text("not a library")
    return folder


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("-L/usr/lib/none -L{n} -lcudart", "-L/usr/lib/none -L{o} -L{n} -lcudart"),
        ("-L {n} -rpath /x:{n}", "-L {o} -L {n} -rpath {o} -rpath /x:{n}"),
        ("{n}/libcudart_static.a -lcudnn_static", "{o}/libcudart.so {o}/libcudnn.so"),
        ("{n}/libcudnn.so.9.1.0 {n}/libcufft.so", "{o}/libcudnn.so.9 {n}/libcufft.so"),
        (
            "-o libcudnn.so -soname libcudnn.so.9 -L{o}",
            "-o libcudnn.so -soname libcudnn.so.9 -L{o}",
        ),
    ],
)
def test_libraries(homes, nvidia, given, expected):
    ours = Path(homes["cudnn"], "lib64")
    given, expected = ([w.format(n=nvidia, o=ours) for w in t.split()] for t in (given, expected))
    assert ld_arguments(given, ours) == expected


def test_the_compiler_links_past_nvidias_libraries(tmp_path, nvidia):
    (tmp_path / "p.c").write_text(HOST)
    (tmp_path / "inputs").write_text(f"p.c '{nvidia}/libcudart_static.a'")
    succeeds(tmp_path, f"cc p.c -L'{nvidia}' -lcudart; cc @inputs; ./a.out")


@pytest.mark.skipif(not shutil.which("pkg-config"), reason="needs pkg-config")
def test_nvidias_other_names_for_its_libraries(tmp_path):
    (tmp_path / "p.c").write_text(HOST)
    flags = "$(pkg-config --cflags --libs cudart-10.2) -lcudnn_ops_infer -lnvidia-ml"
    succeeds(tmp_path, f"cc p.c {flags}; ./a.out", "--cudnn", "8")


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_make_reaches_the_toolkits_nvcc_by_the_path_of_another(tmp_path):
    (real := tmp_path / "cuda/bin/nvcc").parent.mkdir(parents=True)
    source = """#include <stdio.h>
        int main(int n, char** a) { while (*++a) puts(a[0][1] == '-' ? "compute_75" : *a); }
    """
    assert run("cc", "-xc", "-", "-o", real, input=source).returncode == 0
    (tmp_path / "p.c").write_text(HOST)
    (tmp_path / "Makefile").write_text(
        f"all:\n\t@echo $(MAKEFILE_LIST); {real} -arch sm_35; cc p.c -lcudart; ./a.out\n"
    )
    said = succeeds(tmp_path, "make", env=os.environ | {"CUDA_HOME": str(real.parents[1])})
    assert said.split()[:3] == ["Makefile", "-arch=sm_75", ptx(75)]


@pytest.mark.parametrize("compiler", ["cc -xc", "c++ -xc++ -DCUDA_API_PER_THREAD_DEFAULT_STREAM"])
def test_our_own_headers_have_the_older_calls(tmp_path, compiler):
    (tmp_path / "p.c").write_text(OLD)
    succeeds(tmp_path, f"{compiler} -Wall -Werror p.c -lcudart -lcuda; ./a.out", "--cudnn", "8")


@pytest.mark.nvcc
def test_an_old_makefile(tmp_path):
    (tmp_path / "p.cu").write_text(OLD)
    targets = '-gencode arch=compute_30,code=sm_30 -gencode arch=compute_52,code=\\"sm_52,sm_61\\"'
    (tmp_path / "Makefile").write_text(
        f"p:\n\t{real_nvcc()} {targets} -no-compress p.cu -lcuda -o p\n"
    )
    succeeds(tmp_path, "make; ./p", "--cudnn", "7")
    assert b".target sm_" in (tmp_path / "p").read_bytes()


@pytest.mark.nvcc
@pytest.mark.parametrize("order", ["cc -xc -I$theirs", "c++ -xc++ -I$CUDNN_ROOT/include -I$theirs"])
def test_our_headers_mix_with_nvidias(tmp_path, order):
    (tmp_path / "p.c").write_text(f"#include <cuda_runtime_api.h>\n#include <cuComplex.h>\n{OLD}")
    build = f"{order} -Wall -Werror p.c -L$theirs/../lib64 -lcudart -lcuda"
    succeeds(tmp_path, f"{FIND_THEIRS}; {build}; ./a.out", "--cudnn", "8")


@pytest.mark.nvcc
@pytest.mark.parametrize("folder", ["$theirs", "."])
def test_cudnn_h_may_be_included_as_c(tmp_path, folder):
    (tmp_path / "p.cc").write_text(
        f'#include <cuda.h>\nextern "C" {{\n#include <cudnn.h>\n}}\n{OLD}'
    )
    build = f"c++ -Wall -Werror -I{folder} p.cc -lcudart -lcuda"
    succeeds(tmp_path, f"{FIND_THEIRS}; {build}; ./a.out", "--cuda", "12")


@pytest.mark.nvcc
@pytest.mark.parametrize(
    "lines",
    [
        "project(p CXX)\nfind_package(CUDA REQUIRED)\n"
        "cuda_add_executable(p p.cu OPTIONS -arch=sm_35)",
        "set(CMAKE_CUDA_ARCHITECTURES 52)\nproject(p CUDA)\nadd_executable(p p.cu)\n"
        "set_property(TARGET p PROPERTY CUDA_SEPARABLE_COMPILATION ON)\n"
        "target_link_libraries(p -lcudart_static)",
        "project(p C)\nfind_package(CUDAToolkit REQUIRED)\nadd_executable(p p.c)\n"
        "target_link_libraries(p CUDA::cudart CUDA::cublas)",
    ],
    ids=["FindCUDA", "language", "FindCUDAToolkit"],
)
def test_cmake(tmp_path, lines):
    for name in ("p.c", "p.cu"):
        (tmp_path / name).write_text(HOST)
    (tmp_path / "CMakeLists.txt").write_text(f"cmake_minimum_required(VERSION 3.18)\n{lines}\n")
    succeeds(tmp_path, "cmake -B build; cmake --build build; build/p")


@pytest.mark.skipif(not shutil.which("cmake"), reason="needs CMake")
@pytest.mark.parametrize(
    ("package", "libraries"), [("CUDA", "${CUDA_LIBRARIES}"), ("CUDAToolkit", "CUDA::cudart")]
)
def test_cmake_finds_the_toolkit_with_no_nvcc(homes, tmp_path, package, libraries):
    home = shutil.copytree(homes["cudnn"], tmp_path / "home", symlinks=True)
    script = home / "libexec/commands.py"  # as on a machine that has none
    script.write_text(script.read_text().replace("or real_nvcc()", ""))
    (tmp_path / "p.c").write_text(HOST)
    (tmp_path / "CMakeLists.txt").write_text(
        f"cmake_minimum_required(VERSION 3.18)\nproject(p C)\nfind_package({package} REQUIRED)\n"
        f"add_executable(p p.c)\ntarget_link_libraries(p {libraries})\n"
    )
    succeeds(
        tmp_path,
        f"export PATH={home}/bin:$PATH CUDA_PATH={home} CUDA_NVCC_EXECUTABLE={home}/bin/nvcc; "
        f"CMAKE_PREFIX_PATH={home} cmake -B b; cmake --build b; b/p; "
        f"grep -q {home}/lib b/CMakeCache.txt",
    )
