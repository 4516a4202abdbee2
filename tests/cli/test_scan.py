"""`scan` exits with 0 only if all that a program needs is here."""

import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from aclnn_emu import __main__ as aclnn
from aclnn_emu import raw
from cudnn_emu import __main__ as cudnn
from cudnn_emu.cli.scan import NEAREST
from tests.support import ROOT

SOURCE = """\
#include "aclnnop/aclnn_add.h"
#define aclCheck(call) (call)  // aclrtFreeHost(p) is only spoken of

/* and so is
   aclnnMul(...) */
static int aclnnWrapper(int n) { return n; }
aclnnStatus (*later)(int);
int main() {
    aclCheck(aclrtMalloc (&p, 4, aclrtMemMallocPolicy(0))); puts("//"); aclnnWrapper(1);
    RUN(aclnnAdd, x, y), aclnnAddGetWorkspaceSize(x);
    dlsym(library, "aclnnNoSuchThing"), aclmdlLoadFromFile(path), aclnnUpsampleNearestExact3d(w);
}
"""
FOUND = {
    "aclrtMalloc": ("emulated", [9]),
    "aclnnAdd": ("emulated", [10, 10]),
    "aclnnNoSuchThing": ("not emulated", [11]),
    "aclmdlLoadFromFile": ("not emulated", [11]),
    "aclnnUpsampleNearestExact3d": ("emulated", [11]),
}


@pytest.fixture
def command(capsys, monkeypatch):
    monkeypatch.setattr(os, "environ", os.environ.copy())  # flags become variables

    def call(package, *arguments):
        code = package.main([str(argument) for argument in arguments])
        return code, "".join(capsys.readouterr())

    return call


@pytest.fixture
def scan(command):
    def call(package, *arguments):
        calls = json.loads(command(package, "scan", "--json", *arguments)[1])["calls"]
        return {c["name"]: (c["support"], [place["line"] for place in c["places"]]) for c in calls}

    return call


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_source_scans_alike_however_it_was_saved(scan, tmp_path, encoding, newline):
    (tmp_path / "MAIN.CPP").write_text(
        SOURCE + "/* 上 */ // 誠\naclFinalize();", encoding=encoding, newline=newline
    )
    (tmp_path / "notes.txt").write_text("aclnnSub(x)")
    assert scan(aclnn, tmp_path) == FOUND | {"aclFinalize": ("emulated", [14])}


def test_the_chip_decides(scan, command, tmp_path):
    (path := tmp_path / "a.c").write_text(SOURCE)
    found = scan(aclnn, "--soc", "310b", path)
    assert found["aclnnAdd"][0] == "emulated, but unlisted for Ascend310B1"
    assert found["aclnnUpsampleNearestExact3d"][0] == "not on Ascend310B1"
    code, text = command(aclnn, "scan", "--soc", "A2", path)
    assert (code, text.splitlines()[-1]) == (1, "3 emulated, 2 not emulated")


def test_python_sources(scan, tmp_path):
    source = '"""acl.rt.free(p)"""\nacl.init()  # acl.finalize()\nn // 2, acl.mdl.execute(m)\n'
    (tmp_path / "a.py").write_text(source)
    expected = {"acl.init": ("emulated", [2]), "acl.mdl.execute": ("not emulated", [3])}
    assert scan(aclnn, tmp_path) == expected


@pytest.mark.parametrize(("package", "sample"), [(aclnn, "add.c"), (cudnn, "convolution.cpp")])
def test_a_binary_has_the_calls_of_its_source(scan, build, package, sample):
    sources = [ROOT / "samples/c" / name for name in (sample, "support.h")]
    found = scan(package, build(sources[0]))
    assert found.keys() == scan(package, *sources).keys()
    assert {support for support, _ in found.values()} == {"emulated"}


def test_cudnn_calls_get_their_nearest_operator(command, tmp_path):
    source = "cudnnSoftmaxForward(h); cublasSgemm(h); cudnnGetConvolutionForwardAlgorithm(h);"
    (path := tmp_path / "a.cu").write_text(source)
    code, text = command(cudnn, "scan", path)
    assert code == 1
    assert re.search("cudnnSoftmaxForward +emulated +-> aclnnSoftmax", text)
    assert re.search("cudnnGetConvolutionForwardAlgorithm +only with --cudnn 7", text)
    assert command(cudnn, "scan", "--cudnn", "7", path)[0] == 0


def test_nccl_calls_get_those_of_hccl(command, tmp_path):
    (path := tmp_path / "a.c").write_text("ncclAllReduce(x); ncclReduce(x);")
    code, text = command(cudnn, "scan", path)
    assert code == 1
    assert re.findall(r"not emulated +-> (.*?) +\(NCCL", text) == ["HcclAllReduce", "HcclReduce"]


def test_hccl_is_emulated(command, tmp_path):
    source = "#include <hccl/hccl.h>\nHcclResult r = HcclAllReduce(HCCL_REDUCE_SUM);"
    (path := tmp_path / "a.c").write_text(source)
    assert command(aclnn, "scan", path)[0] == 0


def test_every_nearest_call_is_emulated():
    assert not {name for names in NEAREST.values() for name in names.split(", ")} - set(dir(raw))


def test_a_missing_path_is_named(command):
    assert command(aclnn, "scan", "absent.c") == (
        2,
        "aclnn-emu: cannot read absent.c: No such file or directory\n",
    )


@pytest.fixture
def lacks(command, tmp_path):
    """Writes files, and gives what their folder needs and is not here."""

    def call(files, *flags, package=aclnn, only="."):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        code, text = command(package, "scan", "--json", *flags, tmp_path / only)
        found = json.loads(text)
        missing = {need["name"] for need in found["calls"] + found["needs"] if not need["usable"]}
        assert code == bool(missing)
        return missing

    return call


@pytest.mark.parametrize(
    "source",
    [
        "typedef struct { int n; } *aclnnTensorDescriptor_t; aclnnTensorDescriptor_t d;",
        "typedef int (*aclnnF)(int); using aclnnPlan = int; aclnnF f = aclnnF(g); aclnnPlan p;",
        "#define CALL(aclnnFunc) aclnnFunc(nullptr)\nint n = CALL(aclInit);",
        'int n = puts("aclnnNovel"); const char *s = "aclnnNovel(x)", *t = R"(\naclNovel(1))";',
        'void f() { dlsym(h, name); printf("%s", "aclnnNovel"); out << "aclnnNovel"; }',
        "// aclnnNovel(x) \\\n aclnnNovel(x)\n#if 0\naclnnNovel(x);\n#endif",
        "#ifdef _WIN32\n#include <hccl/hcom.h>\n#endif",
        "auto aclnnMine(std::function<void(int)> f = g()) noexcept { return aclnnMine(f); }",
        "struct S { int aclRet, *aclOut; void aclGo(); }; void S::aclGo() { p->aclRun(aclRet); }",
        "void f(aclTensor *aclIn) { std::vector<int> aclShape(4); g(aclIn, aclShape); }",
        "enum E : int { ACL_MINE, ACL_B = 2 };\n#define ACL_TOP 3\nint n = ACL_MINE + ACL_TOP;",
        "#ifdef ACL_VERBOSE\nint level = ACL_VERBOSE;\n#endif",
        'extern "C" aclError aclrtNovel(int);',
        "void g() { float a; } void f(T a) { aclnnAddGetWorkspaceSize(x, y, a, z, &n, &e); }",
        "#define SLOT(op) op##Pointer\nstatic void *SLOT(aclnnAdd);",
        "TEST(aclnnAddSuite, works) { ACL_CHECK(aclInit(0)); }",
        "#define SHAPE s, 2\nf(aclrtMemset(p, SHAPE, 2), aclrtMemset(p, f<1, 2>(), 0, 2));",
        "template <class T> S &operator<<(S &, T); friend S &operator<<<>(S &, T);",
    ],
)
def test_what_only_looks_like_a_need_is_none(lacks, source):
    assert lacks({"a.cpp": source}) == set()


@pytest.mark.parametrize(
    ("source", "missing"),
    [
        ("void f() { EXEC_NPU_CMD(aclnnNovel, x, y); }", "aclnnNovel"),
        (
            "#define OP(c, n, ...) aclnn##n##GetWorkspaceSize(__VA_ARGS__)\nOP(c, Novel);",
            "aclnnNovel",
        ),
        ("#define A(n) aclnn ## n(0)\n#define B(m) \\\n A(m)\nint n = B(Novel);", "aclnnNovel"),
        ('#define FIND(n) dlsym(h, "aclnn" #n)\nvoid *p = FIND(Novel);', "aclnnNovel"),
        ("#define GO() aclrtNovel(1)", "aclrtNovel"),
        ('void *p = GetOpApiFuncAddr("aclnnNovelGetWorkspaceSize");', "aclnnNovel"),
        ('char *all[] = {"aclrtNovel"}; void *p = dlsym(h, all[0]);', "aclrtNovel"),
        ('int aclrtNovel() { return ((F)dlsym(h, "aclrtNovel"))(); }', "aclrtNovel"),
        ('void *h = dlopen("libmki.so", 2);', "libmki.so"),
        ("int aclrtNovel(int); int n = 2 * m * aclrtNovel(1);", "aclrtNovel"),
        ("void f() { if (x) aclrtNovel(); else g(); }", "aclrtNovel"),
        ("void f() { aclrtNovelKind kind; }", "aclrtNovelKind"),
        ("void f(const aclrtNovelKind *);", "aclrtNovelKind"),
        ("void f() { if (flags & ACL_NOVEL) g(); }", "ACL_NOVEL"),
        ("int all[] = {ACL_FLOAT, ACL_NOVEL};", "ACL_NOVEL"),
        ('  #  include "aclnnop/aclnn_novel.h" // why', "aclnnop/aclnn_novel.h"),
        ("#include <atb/atb_infer.h>", "atb/atb_infer.h"),
        ("int n = ::atb::CreateContext(&c);", "atb::CreateContext"),
        ("int n = rtKernelLaunch(k) + rtOwn();", "rtKernelLaunch"),
        ("int n = HcclCommSuspend(comm);", "HcclCommSuspend"),
        ("void f() { add<half, 2><<<8, nullptr, stream>>>(x); }", "add"),
        ("int n = aclnnAddGetWorkspaceSize(x, y, out, &size, &executor);", "aclnnAdd"),
        ("void f() { float a = 1; aclnnAddGetWorkspaceSize(x, y, a, z, &n, &e); }", "aclnnAdd"),
        ("aclTensor *d; int r = aclnnSoftmaxGetWorkspaceSize(x, d, y, &n, &e);", "aclnnSoftmax"),
    ],
)
def test_a_need_is_found_in_c(lacks, source, missing):
    assert lacks({"a.cpp": source}) == {missing}


def test_headers_are_followed_out_of_the_folder(lacks):
    files = {
        "case/main.cpp": '#include "shared/ops.h"\nint n = aclnnMine() + OP(Novel);',
        "case/other.cpp": "int n = OP(Other);",
        "shared/ops.h": "inline int aclnnMine() { return 0; }\n#define OP(n) aclnn##n()",
        "shared/unused.h": "#include <hccl/hcom.h>",
    }
    assert lacks(files, only="case") == {"aclnnNovel", "aclnnOther"}


GO = """package main
// C.aclrtSpokenOf()

/*
#cgo LDFLAGS: -lascendcl -lmki
#include <acl/acl.h>
static int aclMine(void) { return aclrtInner(); }
*/
import "C"
func aclrtNovel() { C.aclMine(); C.aclrtNovel(C.ACL_FLOAT, C.ACL_NOVEL) }
"""
RUST = """#[link(name = "mki")]
extern "C" { fn aclrtNovel(n: u32) -> i32; fn aclrtUnused(); fn aclFinalize(); }
fn aclMine() { println!("aclnnText"); /* aclrtSpokenOf() */ }
fn main() { aclMine(); aclFinalize(); sys::aclrtNovel(0); l.get::<F>(b"aclrtSought\\0"); }
"""
CSHARP = """class N { const string Atb = "mki";
[DllImport(Atb)] [Other(1)] static extern int aclrtNovel(int n);
[DllImport("libascendcl.so", EntryPoint = "aclrtEntry")] static extern int aclRenamed();
static int aclMine() => aclRenamed(); }
"""
PYTHON = """import acl.rt as rt, tbe
from acl import (mdl,
    util)
def aclrtNovel(): return library.aclrtNovel()
def aclMine(): print("aclnnText")
aclMine(), rt.malloc(1, 0), mdl.execute(1), CDLL("libmki.so")
"""
CMAKE = """add_library(graph_base a.cpp)  # target_link_libraries(a hcom)
set(MY_LIBS ascendcl mki)
message(STATUS "no -lhcom")
TARGET_LINK_LIBRARIES(platform PRIVATE graph_base stdc++
    ${HOME}/lib64/libacl_vi_mpi.so nnopbase ge_compiler)
ascendc_library(kernels STATIC k.cpp)
"""


@pytest.mark.parametrize(
    ("name", "text", "missing"),
    [
        ("a.go", GO, "mki aclrtInner aclrtNovel ACL_NOVEL"),
        ("a.rs", RUST, "mki aclrtNovel aclrtSought"),
        ("a.cs", CSHARP, "mki aclrtNovel aclrtEntry"),
        ("a.py", PYTHON, "tbe aclrtNovel acl.mdl.execute libmki.so"),
        ("a.py", "acl = bucket.Acl()\nacl.load()", ""),
        ("CMakeLists.txt", CMAKE, "mki libacl_vi_mpi.so ge_compiler ascendc_library"),
        (
            "Makefile",
            "# -lhcom\nLIBS = -lm -lascendcl \\\n -lmki\na:\n\tcc $(LIBS) -lhcom",
            "mki hcom",
        ),
        ("go", "#!/bin/sh\n# -lhcom\necho atc failed\ncc a.c -lmki && atc --model=m", "mki atc"),
        ("go", "#!/bin/sh\natc --output=m \\\n --singleop=a.json\naoe -x", "aoe"),
        ("build.rs", 'fn main() { println!("cargo:rustc-link-lib=dylib=mki"); }', "mki"),
        ("setup.py", 'Extension("a", libraries=["ascendcl", "mki"])', "mki"),
    ],
)
def test_other_languages_and_build_files(lacks, name, text, missing):
    assert lacks({name: text}) == set(missing.split())


def test_cudas_other_libraries(lacks):
    files = {
        "a.cpp": "#include <cufft.h>\nint n = cusparseCreate(&h) + cublasXtCreate(&l) + ncclGo();",
        "b.cpp": "#include <curand.h>\nint n = cublasLtCreate(&l) + nvtxRangePush(name);",
        "CMakeLists.txt": "target_link_libraries(a CUDA::cudart CUDA::cuda_driver CUDA::cufft)",
    }
    expected = {"cufft.h", "cusparseCreate", "cublasXtCreate", "ncclGo", "cufft"}
    assert lacks(files, package=cudnn) == expected


def test_a_branch_for_another_release_is_not_needed(lacks):
    source = "#if CUDNN_MAJOR >= 8 && !defined(_WIN32)\ncudnnNovel();\n#else\ncudnnOld();\n#endif"
    assert lacks({"a.c": source}, package=cudnn) == {"cudnnNovel"}
    assert lacks({}, "--cudnn", "7", package=cudnn) == {"cudnnOld"}


def test_a_kernel_needs_no_stand_in(command):
    folder = ROOT / "samples/cuda"
    assert command(cudnn, "scan", folder)[0] == 0
    assert command(cudnn, "scan", "--kernels", folder / "kernels.py", folder)[0] == 0


@pytest.mark.parametrize("package", [aclnn, cudnn])
def test_our_samples_pass(command, package):
    folders = [ROOT / "samples" / n for n in ("c", "csharp", "porting", "python")]
    folders += (ROOT / "samples/exercises").glob("[1-6]*" if package is aclnn else "[1-7]*")
    code, text = command(package, "scan", *folders)
    assert code == 0, text


def test_binaries_name_their_libraries_and_symbols(lacks, command, tmp_path):
    source = """#include <dlfcn.h>
        namespace atb { int Go(int); }
        extern "C" int aclrtNovel(), aclrtOptional() __attribute__((weak));
        extern "C" int aclMine() { return atb::Go(aclrtNovel()) + aclrtOptional(); }
        void *find() { return dlsym(0, "aclnnNovel"); }"""
    (tmp_path / "a.cpp").write_text(source)
    steps = """c++ -fPIC -c a.cpp && ar rc liba.a a.o && cc -shared -xc /dev/null -o libmki.so &&
        c++ -shared a.o -Wl,--no-as-needed -L. -lmki -s -o liba.so && head -c 99 a.o >cut.o"""
    subprocess.run(steps, shell=True, cwd=tmp_path, check=True)
    symbols = {"atb::Go", "aclrtNovel", "aclnnNovel"}
    assert lacks({}, only="liba.a") == symbols
    assert lacks({}, only="liba.so") == symbols | {"libmki.so"}
    code, text = command(aclnn, "scan", tmp_path / "cut.o")
    assert (code, "cut.o: it is not a whole ELF file" in text) == (2, True)


def test_what_cannot_be_read_does_not_pass(command, tmp_path, monkeypatch):
    def iterdir(folder, real=Path.iterdir):  # root may read anything
        if folder.name == "locked":
            raise PermissionError(13, "Permission denied", str(folder))
        return real(folder)

    assert command(aclnn, "scan", tmp_path)[0] == 2
    (tmp_path / "a.c").write_text("int n = aclFinalize();")
    (tmp_path / "loop").symlink_to(".")
    assert command(aclnn, "scan", tmp_path, tmp_path / "a.c")[0] == 0
    (tmp_path / "locked").mkdir()
    (tmp_path / "gone.c").symlink_to("nowhere")
    (tmp_path / "A.java").write_text("native int aclInit();")
    (tmp_path / "packed.c").write_bytes(b"PK\3\4\0\1\2")
    monkeypatch.setattr(Path, "iterdir", iterdir)
    code, text = command(aclnn, "scan", tmp_path)
    assert (code, "aclFinalize  emulated" in text) == (2, True)
    unread = re.findall(r"cannot read .*/([\w.]+):", text)
    assert sorted(unread) == ["A.java", "gone.c", "locked", "packed.c"]
