import textwrap

import numpy as np
import pytest

from cudnn_emu import check, raw
from cudnn_emu.device_code.signatures import signature_of
from tests.support import ROOT, cli, ids

SAXPY = "_Z5saxpyifPKfPf"
FILL_FLOAT, FILL_DOUBLE = "_ZN3ops4fillIfEEvPT_iS1_", "_ZN3ops4fillIdEEvPT_iS1_"
IMPORTS = "import numpy as np; from cudnn_emu.stand_ins import In, InOut, Out, stand_in"


@pytest.fixture
def stand_ins(tmp_path, monkeypatch):
    """Takes the file's text, which follows one line of imports."""

    def write(text):
        file = tmp_path / "kernels.py"
        file.write_text(f"{IMPORTS}\n{textwrap.dedent(text).strip()}\n")
        monkeypatch.setenv("CUDNN_EMU_KERNELS", str(file))

    return write


def upload(values):
    address = check(raw.cudaMalloc(values.nbytes))
    check(raw.cudaMemcpy(address, values, values.nbytes, raw.cudaMemcpyDefault))
    return address


def download(address, count, dtype=np.float32):
    values = np.empty(count, dtype)
    check(raw.cudaMemcpy(values, address, values.nbytes, raw.cudaMemcpyDefault))
    return values.tolist()


def launch(kernel, *args, grid=(1,), block=(32,), shared=0):
    return raw.cudaLaunchKernel(kernel, grid, block, args, shared, None)


def saxpy(parameters='n, a, x: In("n"), y: InOut("n")', body="y += a * x"):
    return f'@stand_in("saxpy")\ndef saxpy(launch, {parameters}):\n    {body}'


@pytest.mark.parametrize(
    ("symbol", "name", "dtypes"),
    [
        (SAXPY, "saxpy", ["int32", "float32", "float32", "float32"]),
        (FILL_DOUBLE, "ops::fill<double>", ["float64", "int32", "float64"]),
        ("_ZN12_GLOBAL__N_11kEv", "k", []),
        (
            "_Z1kIL4Mode1ELi2EEv4PairIifEPK6__halfPPfm",
            "k<(Mode)1, 2>",
            ["None", "float16", "None", "uint64"],
        ),
    ],
)
def test_what_a_symbol_says(symbol, name, dtypes):
    signature = signature_of(symbol)
    assert (signature.name, [str(p.dtype) for p in signature.parameters]) == (name, dtypes)


def test_the_samples_stand_ins_state_their_reach_inside_annotated(gpu, monkeypatch):
    monkeypatch.setenv("CUDNN_EMU_KERNELS", str(ROOT / "samples/cuda/kernels.py"))
    x, y = gpu.buffer([1, 2, 3], "f4"), gpu.buffer([10, 20, 30], "f4")
    check(launch(SAXPY, 2, 2, x, y))
    assert y.numpy().tolist() == [12, 24, 30]


def test_a_stand_in_runs_in_stream_order_with_the_arguments_of_its_launch(gpu, stand_ins):
    stand_ins(saxpy())
    x, y = upload(np.float32([1, 2, 3])), upload(np.float32([10, 20, 30]))
    check(launch(SAXPY, 3, 2, x, y))
    check(raw.cudaMemsetAsync(x, 0, 4))
    check(launch(SAXPY, 2, 100, x, y))
    check(launch(SAXPY, 0, 1, 0, 0))
    assert gpu.machine.memory.find(y).data.view(np.float32)[:3].tolist() == [10, 20, 30]
    assert download(y, 3) == [12, 224, 36]
    assert not gpu.findings


def test_a_template_has_one_stand_in_unless_an_instance_has_its_own(gpu, stand_ins):
    stand_ins("""
        @stand_in("ops::fill")
        def fill(launch, data: Out("n"), n, value):
            data[:] = value
        @stand_in("ops::fill<double>")
        def fill_double(launch, data: Out("n"), n, value):
            data[:] = *launch.grid, *launch.block, launch.shared, launch.threads
    """)
    data = check(raw.cudaMalloc(64))
    check(launch(FILL_FLOAT, data, 2, 1.5))
    assert download(data, 2) == [1.5, 1.5]
    check(launch(FILL_DOUBLE, data, 8, 0, grid=(2, 3), block=(4, 5, 6), shared=7))
    assert download(data, 8, np.float64) == [2, 3, 1, 4, 5, 6, 7, 720]
    assert not gpu.findings


def test_stated_types_and_strides(gpu, stand_ins):
    stand_ins("""
        BOX = np.dtype([("rows", "i4"), ("pitch", "i8")], align=True)
        @stand_in("plain")
        def plain(launch, b: BOX, m: Out("b['rows'], 2", strides="b['pitch'], 1", dtype="i2")):
            m[...] = [1, 2]
    """)
    matrix = upload(np.zeros(6, np.int16))
    check(launch("plain", (2, 3), matrix))
    assert download(matrix, 6, np.int16) == [1, 2, 0, 1, 2, 0]
    assert not gpu.findings


def test_the_declared_shapes_are_the_operands(gpu, stand_ins):
    stand_ins(saxpy())
    x, y = upload(np.ones(4, np.float32)), upload(np.ones(3, np.float32))
    check(launch(SAXPY, 4, 1, x, y))
    (finding,) = gpu.findings
    assert (finding.id, finding.argument) == ("out-of-bounds", "y")


def test_the_checker_knows_which_bytes_a_stand_in_wrote_and_when(gpu, stand_ins):
    stand_ins(saxpy('n, a, x: In("n"), y: Out("n")', "y[:] = a * x"))
    x, y = upload(np.ones(4, np.float32)), check(raw.cudaMalloc(16))
    check(launch(SAXPY, 3, 2, x, y))
    check(launch(SAXPY, 3, 2, y, x))
    assert not gpu.findings
    check(launch(SAXPY, 4, 2, y, x))
    check(raw.cudaDeviceSynchronize())
    assert ids(gpu) == ["unwritten-read"]

    apart = check(raw.cudaStreamCreateWithFlags(raw.cudaStreamNonBlocking))
    check(launch(SAXPY, 3, 2, x, y))
    check(raw.cudaLaunchKernel(SAXPY, [1], [1], [3, 2, x, y], 0, apart))
    assert ids(gpu) == ["unwritten-read", "race"]


def test_an_unknown_kernel_fails_with_an_outline_that_works(gpu, stand_ins):
    x = upload(np.float32([1, 2]))
    assert launch(SAXPY, 2, 1, x, x) == raw.cudaGetLastError() == raw.cudaErrorNotSupported
    (finding,) = gpu.findings
    assert "saxpy(int, float, float const*, float*)" in finding.message
    assert "--kernels or CUDNN_EMU_KERNELS" in finding.message
    outline = finding.message.partition("\n")[2]
    stand_ins(outline.replace("SHAPE", "arg0").replace("...", "arg3 += arg1 * arg2"))
    check(launch(SAXPY, 2, 1, x, x))
    assert download(x, 2) == [2, 4]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("\n\ndef (", 2, "SyntaxError"),
        ("x = 1\nimport no_such_module", 3, "no_such_module"),
        ("raise SystemExit(3)", 2, "SystemExit"),
        ("@stand_in\ndef saxpy(launch): ...", 2, "name of the kernel"),
        (saxpy() + "\n" + saxpy().replace("def saxpy", "def again"), 5, "line 2 already"),
        (saxpy("*args"), 2, "by position"),
        (saxpy("n, a, x: In(4), y"), 3, "'shape' must be"),
        (saxpy("n, a, x: In, y"), 2, "x must be annotated"),
        (saxpy("n, a"), 2, "takes 2 arguments after the launch, not 4"),
        (saxpy('n, a, x, y: Out("n")'), 2, "x is float const*, so it must say what it reaches"),
        (saxpy('n: In("1"), a, x, y'), 2, "n is int, which is not a pointer"),
        (saxpy("n, a: np.float64, x, y"), 2, "the kernel takes float32"),
        (saxpy('n, a, x: In("m"), y: Out("n")'), 2, "name 'm' is not defined"),
        (saxpy('n, a, x: In("-n"), y: Out("n")'), 2, "negative"),
        (saxpy('n, a, x: In("n", strides="1, 1"), y: Out("n")'), 2, "1 extents and 2 strides"),
        (saxpy(body="x[0] = 1"), 4, "read-only"),
        (saxpy(body="np.add(x, x[:0], out=y)"), 4, "broadcast"),
        (saxpy(body="return y + a * x"), 2, "returns nothing"),
    ],
)
def test_a_mistake_is_reported_at_its_line(gpu, stand_ins, text, line, words):
    stand_ins(text)
    x, y = upload(np.ones(2, np.float32)), upload(np.ones(2, np.float32))
    assert launch(SAXPY, 2, 1, x, y) or raw.cudaDeviceSynchronize()
    finding = gpu.findings[0]
    assert (finding.severity, finding.call) == ("error", "cudaLaunchKernel")
    assert f"kernels.py:{line}: " in finding.message
    assert words in finding.message


def test_a_file_that_is_not_there(gpu, monkeypatch):
    monkeypatch.setenv("CUDNN_EMU_KERNELS", "absent.py")
    assert launch(SAXPY, 0, 0, 0, 0)
    assert "CUDNN_EMU_KERNELS is 'absent.py': there is no such file" in gpu.findings[0].message


@pytest.mark.parametrize(
    ("shape", "argument", "status"),
    [
        ({"grid": (0,)}, "gridDim", 9),
        ({"grid": (1, 65_536)}, "gridDim", 9),
        ({"block": (1, 1, 65)}, "blockDim", 9),
        ({"block": (33, 32)}, "blockDim", 9),
        ({"shared": 48 * 1024 + 1}, "sharedMem", 1),
        ({}, "args", 1),
    ],
)
def test_launches_that_are_refused(gpu, stand_ins, shape, argument, status):
    stand_ins(saxpy())
    assert launch(SAXPY, 0, **shape) == status
    assert (ids(gpu), gpu.findings[0].argument) == (["invalid-value"], argument)


def test_the_command_settles_the_file_before_anything_runs(homes, tmp_path):
    (tmp_path / "kernels.py").write_text("")
    show = ["--", "sh", "-c", 'echo "$CUDNN_EMU_KERNELS"']
    done = cli("cudnn_emu", "run", "--kernels", "kernels.py", *show, cwd=tmp_path)
    assert done.stdout == f"{tmp_path}/kernels.py\n"
    done = cli("cudnn_emu", "run", "--kernels", "absent.py", *show, cwd=tmp_path)
    assert (done.returncode, done.stdout) == (2, "")
    assert "no such file" in done.stderr
