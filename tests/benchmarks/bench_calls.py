"""What a C program pays for a call, and to start."""

import subprocess
import sys
import tempfile
import timeit
from pathlib import Path

import torch

from aclnn_emu.toolkit.layout import TOOLKIT
from emu_core.bridge.build import home
from tests.benchmarks.timing import ratio
from tests.support import ROOT

SUMS = " ".join(str(2 * n) for n in range(16)) + "\n"
CALLS = 100


def built(folder):
    kit, program = home(TOOLKIT), Path(folder, "add")
    flags = [f"-I{kit}/include", f"-I{ROOT}/samples/c", f"-L{kit}/lib64", f"-Wl,-rpath,{kit}/lib64"]
    source = Path(__file__).with_name("programs") / "add.c"
    libraries = ["-lascendcl", "-lnnopbase", "-lopapi"]
    subprocess.run(["cc", "-O2", source, "-o", program, *flags, *libraries], check=True)
    return program


def one_call(program):
    operands = {"add": torch.add, "x": torch.arange(16.0), "y": torch.arange(16.0)}
    peer, ours, theirs = timeit.Timer("add(x, y)", globals=operands), [], []
    with subprocess.Popen(
        program, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as host:
        host.stdout.readline()
        for _ in range(200):
            print(CALLS, file=host.stdin, flush=True)
            ours.append(float(host.stdout.readline()))
            theirs.append(peer.timeit(CALLS))
        assert host.communicate()[0] == SUMS
    return min(ours) / min(theirs)


def start_up(program):
    def ours():
        assert subprocess.check_output(program, input="", text=True).endswith(SUMS)

    return ratio(ours, lambda: subprocess.run([sys.executable, "-c", "import numpy"], check=True))


def rows():
    with tempfile.TemporaryDirectory() as folder:
        program = built(folder)
        yield "aclnnAdd on 16 floats from C, over torch.add", one_call(program), 15
        yield "a C program with one aclnnAdd, over importing NumPy", start_up(program), 2.5
