"""From a kernel, and all that it reaches, to one file of C."""

import math

from cudnn_emu.ptx import instructions
from cudnn_emu.ptx.description import Description
from cudnn_emu.ptx.emitter import Emitter
from cudnn_emu.ptx.errors import Damaged
from cudnn_emu.ptx.linker import Linker
from cudnn_emu.ptx.module import Item, Module
from cudnn_emu.ptx.syntax import Block, Instruction, Label, Location, Variable


def translate(module: Module, reached: list[Item]) -> tuple[str, Description]:
    """`reached` begins with the kernel. The C needs `runtime/kernel.h`."""
    if "entry" not in reached[0].words:
        raise Damaged("is no kernel in its PTX")
    try:
        linker = Linker(module, reached)
        emitters = [Emitter(linker, item) for item in linker.functions]
        for emitter in emitters:
            _emit(emitter, emitter.function.body)
    except RecursionError:
        raise Damaged("has PTX that is nested too deeply") from None
    kernel = emitters[0]
    declarations, definitions = zip(*(emitter.finish() for emitter in emitters), strict=True)
    static_shared = linker.shared.place(0, linker.dynamic_alignment)
    parameters_size = sum(kernel.parameters[-1]) if kernel.parameters else 0
    straight = f"STRAIGHT(function0, struct frame0, {parameters_size})\n"
    source = [
        f"#define DYNAMIC_SHARED {static_shared}u\n",
        *declarations,
        *definitions,
        "#define straight 0\n" if kernel.resumptions else straight,
        f"const Kernel ptx_kernel = {{{'function0' if kernel.resumptions else 0}, ",
        f"sizeof(struct frame0), LOCAL0, {parameters_size}, {len(linker.sites)}, straight}};\n",
    ]
    tuning = kernel.function.tuning
    return "".join(source), Description(
        parameters=kernel.parameters,
        variables=[(item.unit, item.name) for item in linker.variables],
        static_shared=static_shared,
        local=kernel.local.size,
        max_threads=math.prod(tuning.get("maxntid") or tuning.get("reqntid") or [0]),
        required_block=list(tuning.get("reqntid", ())),
        sites=linker.sites,
    )


def _emit(emitter: Emitter, block: Block) -> None:
    emitter.enter([each for each in block.statements if isinstance(each, Label)])
    for statement in block.statements:
        match statement:
            case Instruction():
                emitter.begin(statement.opcode, statement.guard)
                instructions.emit(emitter, statement)
                emitter.end()
            case Location():
                emitter.locate(statement)
            case Label():
                emitter.put_label(statement)
            case Variable():
                emitter.declare(statement)
            case Block():
                _emit(emitter, statement)
    emitter.leave()
