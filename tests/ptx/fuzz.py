"""Damages PTX and fat binaries at random: python -m tests.ptx.fuzz SECONDS [SEED]

Each must be refused with a reason, or else give C that compiles and a kernel that does no harm.
"""

import contextlib
import itertools
import logging
import os
import re
import signal
import struct
import sys
import time

import cramjam
import numpy as np

from cudnn_emu import Session, raw
from cudnn_emu.ptx import fatbin, parser
from cudnn_emu.ptx.errors import Untranslatable
from cudnn_emu.ptx.initial_values import initial_bytes
from cudnn_emu.ptx.instructions import TABLE
from cudnn_emu.ptx.instructions.arithmetic import FORMULAS
from cudnn_emu.ptx.module import Module
from cudnn_emu.ptx.translator import translate
from cudnn_emu.ptx.types import TYPES
from emu_core.session.errors import StatusError
from tests.ptx import support
from tests.support import generator, ids, pick

TEXT = (support.PROGRAMS / "kernels.ptx").read_text()
WHOLE = Module([TEXT])
KERNELS = re.findall(r"\.entry (\w+)", TEXT)
TOKEN = re.compile(r"[.%$\w]\w*|\s+|.")
MARK = "smuggled"
ODD = [
    *("-1", "0", "4294967296", "9" * 30, "0f7FC00000", "1e999", "08", "0x", "_", "\0", "é", '"'),
    *(MARK, f"%{MARK}", f".{MARK}", f'"{MARK}"', f"*/{MARK}/*", "/*", "//", "<99999999>", "[]"),
    *"{}()[]|!@;:,+=",
]
MODIFIERS = (
    "rn rz rni rzi sat ftz relu lo hi wide cc v2 v4 global shared local param const to sync uni "
    "volatile add cas min and lt equ idx ballot any red popc arrive pack async ca warp satfinite"
)
OPERANDS = "%r0 %r1 %d0 %p %q0 !%q1 %h0 %t 1 -7 0f3F800000 2.5 _ [%p] [%r0+4] [8] [pointer] pointer"
GROUPS = ["{%r0,%r1}", "{%h0,%h1}", "{%r0,%r1,%r2,%r3}", "%r0|%q0", "%q0|%q1", "()", "(%r0)"]


def fat_binary(*entries):
    """Each entry is a kind (1 for PTX), an architecture, the bytes, and "", "lz4" or "zstd"."""
    body = b""
    for kind, architecture, data, packing in entries:
        flags, stored = {
            "": (0, data),
            "lz4": (0x2000, bytes(cramjam.lz4.compress_block(data, store_size=False))),
            "zstd": (0x8000, bytes(cramjam.zstd.compress(data))),
        }[packing]
        padded = stored + bytes(-len(stored) % 8)
        sizes = len(padded), len(stored) * bool(packing)
        head = struct.pack("<HHIQI8xI8xQ8xQ", kind, 257, 64, *sizes, architecture, flags, len(data))
        body += head + padded
    return struct.pack("<IHHQ", 0xBA55ED50, 1, 16, len(body)) + body


def damaged_binary(rng):
    text = support.kernel("ret;").encode()
    data = bytearray(
        fat_binary((2, 75, b"\x7fELF", ""), (1, 75, text, pick(rng, ["", "lz4", "zstd"])))
    )
    for at in rng.integers(len(data), size=rng.integers(1, 4)):
        data[at] = pick(rng, [0, 1, 255, rng.integers(256)])
    return bytes(data[: pick(rng, [None, None, rng.integers(len(data))])])


def damaged_text(rng):
    """A module, and the name of a kernel that it had."""
    if rng.random() < 0.5:
        words = [pick(rng, MODIFIERS.split()) for _ in range(rng.integers(3))]
        words += [pick(rng, list(TYPES)) for _ in range(rng.integers(3))]
        name = pick(
            rng, pick(rng, [list(TABLE), [f.opcode for f in FORMULAS], ["cvt", "ld", "st"]])
        )
        operands = [pick(rng, OPERANDS.split() + GROUPS) for _ in range(rng.integers(5))]
        return support.kernel(f"{'.'.join([name, *words])} {', '.join(operands)};"), "k"
    name = pick(rng, KERNELS)
    items = WHOLE.reached_from(WHOLE.find(name))
    tokens = TOKEN.findall(support.HEADER + "\n".join(item.text for item in items))
    for at in rng.integers(len(tokens), size=rng.integers(1, 3)):
        alike = [token for token in tokens if token[:1] == tokens[at][:1]]
        tokens[at] = pick(rng, ["", pick(rng, ODD), pick(rng, alike), pick(rng, alike)])
    return "".join(tokens), name


def translates(text, name):
    try:
        module = Module([text])
        if not (kernel := module.find(name)):
            return False
        source, described = translate(module, module.reached_from(kernel))
        for unit, variable in described.variables:
            initial_bytes(parser.variable(module.find(variable, unit)), lambda _: 0)
    except Untranslatable:
        return False
    assert MARK not in source
    return True


def launch(text, name, rng):
    """With pointers and small numbers for arguments, and stopped if it goes on for long."""
    with contextlib.suppress(StatusError), Session() as gpu, support.Module(text) as module:
        memory, status = (
            gpu.buffer(np.ones(4096, "i4")),
            raw.cuModuleGetFunction(module.handle, name)[1],
        )
        if status:
            return
        args = [
            memory if size == 8 else bytes([rng.integers(20)]).ljust(size, b"\0")
            for _, size in module.function(name).kernel.translation().description.parameters
        ]
        usual = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
        with contextlib.suppress(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_VIRTUAL, 1)
            module.launch(name, *args, grid=2, block=40, shared=256)
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, usual)
        raw.cudaDeviceSynchronize()
    assert {"internal-error", "bad-setting"}.isdisjoint(ids(gpu)), gpu.findings


def one_round(seed, launches):
    """Gives whether the damaged PTX was translated."""
    rng = generator(seed)
    with contextlib.suppress(Untranslatable):
        Module(fatbin.ptx_in_each([damaged_binary(rng)], 90))
    text, name = damaged_text(rng)
    try:
        if (translated := translates(text, name)) and launches:
            launch(text, name, rng)
    except Exception as error:
        error.add_note(f"seed {seed}:\n{text}")
        raise
    return translated


if __name__ == "__main__":
    logging.disable()
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # what the kernels print
    end, first, launched = time.monotonic() + float(sys.argv[1]), int([*sys.argv, 0][2]), 0
    for count in itertools.takewhile(lambda _: time.monotonic() < end, itertools.count()):
        launched += (launches := count % 8 == 0) & one_round([first, count], launches)
    summary = f"{count + 1} fat binaries and texts; {launched} were compiled and run"
    print(summary, file=sys.stderr)
