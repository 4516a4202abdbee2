"""Device code that is missing, damaged or beyond the translator gets a status and a reason."""

import pytest

from cudnn_emu import check, raw
from tests.ptx import fuzz
from tests.ptx.fuzz import fat_binary
from tests.ptx.support import HEADER, Module, kernel


def storing(number):
    return kernel(f"st.global.u32 [%p], {number};").encode() + b"\0"


def load(data):
    check(raw.cudaFree(None))
    return raw.cuModuleLoadData(data)


@pytest.mark.parametrize("packing", ["", "lz4", "zstd"])
def test_the_newest_ptx_that_the_device_takes_is_chosen(gpu, packing):
    entries = [(1, n, storing(n), packing) for n in (75, 120, 86)]
    module, out = check(load(fat_binary((2, 90, b"\x7fELF", ""), *entries))), gpu.empty(1, "i4")
    function = check(raw.cuModuleGetFunction(module, "k"))
    check(raw.cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, None, [out], None))
    assert out.numpy() == 86
    check(raw.cuModuleUnload(module))


def test_the_runtime_loads_a_library_and_launches_its_kernel(gpu):
    library = check(raw.cudaLibraryLoadData(storing(7), None, None, 0, None, None, 0))
    found, out = check(raw.cudaLibraryGetKernel(library, "k")), gpu.empty(1, "i4")
    assert raw.cudaLibraryGetKernel(library, "other")[-1] == raw.cudaErrorSymbolNotFound
    shared = raw.cudaFuncAttributeMaxDynamicSharedMemorySize
    check(raw.cudaKernelSetAttributeForDevice(found, shared, 100_000, 0))
    check(raw.cudaLaunchKernel(found, (1, 1, 1), (1, 1, 1), [out], 100_000, None))
    assert out.numpy() == 7
    check(raw.cudaLibraryUnload(library))
    assert not gpu.findings
    assert raw.cudaLaunchKernel(found, (1, 1, 1), (1, 1, 1), [out], 0, None) != raw.cudaSuccess


def test_a_file_as_windows_saves_it(gpu, tmp_path):
    text = kernel("/* a } comment */ st.global.u32 [%p], 86; // and { another\n")
    (file := tmp_path / "k.ptx").write_text(text, encoding="utf-8-sig", newline="\r\n")
    with Module(file.read_bytes().decode()) as module:
        check(module.run("k", out := gpu.empty(1, "i4")))
    assert out.numpy() == 86
    check(raw.cuModuleUnload(check(raw.cuModuleLoad(file))))
    assert raw.cuModuleLoad(tmp_path / "absent")[1] == raw.CUDA_ERROR_FILE_NOT_FOUND


@pytest.mark.parametrize(
    ("data", "id", "status", "words"),
    [
        (fat_binary((2, 90, b"\x7fELF", "")), "not-emulated", 209, "was built with no PTX"),
        (b"\x7fELF\2\1", "not-emulated", 209, "is machine code"),
        (fat_binary((1, 75, storing(1), "zstd"))[:-9], "invalid-value", 218, "cut short"),
        (storing(1)[:-9], "invalid-value", 218, "cut short in k"),
        (b"int main() {}", "invalid-value", 218, "makes no sense at 'int main() {}'"),
    ],
    ids=range(5),
)
def test_a_module_is_refused(gpu, data, id, status, words):
    with gpu.expect(id) as found:
        assert load(data)[1] == status
    assert words in found[0].message
    assert ("-gencode" in found[0].fix) == (status == 209)


@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ("add.u32 %r0 %r1;", 218, "makes no sense at 'add.u32 %r0 %r1;'"),
        ("add.u32 %r0, %r1;", 218, "add.u32 has 2 operands"),
        ("bra nowhere;", 218, "names nowhere, which is no label"),
        (".shared .b8 much[999999999];", 218, "bytes of shared memory"),
        ("{" * 2000 + "}" * 2000, 218, "nested too deeply"),
        ("add.novel.u32 %r0, %r1, %r2;", 801, "uses the instruction add.novel.u32"),
        ("mov.u32 %r0, %pm0;", 801, "reads the register %pm0"),
        ("call system, ();", 801, "calls system, which its module does not define"),
    ],
    ids=range(8),
)
def test_a_kernel_is_refused_and_the_rest_of_its_module_runs(gpu, body, status, words):
    with Module(kernel(body) + ".entry other() { ret; }") as module:
        with gpu.expect("invalid-value" if status == 218 else "not-emulated") as found:
            assert module.launch("k", 0) == status
        assert words in found[0].message
        check(module.run("other"))


def test_a_launch_must_keep_to_the_limits(gpu):
    with Module(HEADER + ".entry k() .maxntid 64, 1, 1 { ret; }") as module:
        for shape in ({"block": 65}, {"block": (1, 1, 65)}, {"grid": 0}, {"shared": 1 << 20}):
            with gpu.expect("invalid-value"):
                assert module.launch("k", **shape) == raw.CUDA_ERROR_INVALID_VALUE
        assert raw.cuModuleGetFunction(module.handle, "j")[1] == raw.CUDA_ERROR_NOT_FOUND


def test_with_no_compiler_the_launch_says_so(gpu, monkeypatch):
    monkeypatch.setenv("CC", "no-such-compiler")
    with Module(kernel("mov.u32 %r9, 123;")) as module, gpu.expect("bad-setting") as found:
        assert module.launch("k", 0) == raw.CUDA_ERROR_JIT_COMPILER_NOT_FOUND
    assert "no-such-compiler" in found[0].message


def test_random_damage(pytestconfig):
    rounds = range(400 * pytestconfig.getoption("--rounds"))
    assert 20 < sum(fuzz.one_round(seed, launches=seed < 30) for seed in rounds) < len(rounds)
