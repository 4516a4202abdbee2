"""Launching a Python stand-in in place of a kernel."""

from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.device_code import loading
from cudnn_emu.device_code.binding import Arguments, bind
from cudnn_emu.device_code.loading import Loaded
from cudnn_emu.device_code.signatures import ParameterType, Signature
from cudnn_emu.stand_ins import Launch
from emu_core.base.arrays import Array
from emu_core.base.settings import SettingError
from emu_core.base.user_files import placed
from emu_core.device.access import Use
from emu_core.device.streams import Fault, Kind
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


def stand_in_for(kernel: Signature) -> Loaded | None:
    try:
        stand_ins = loading.configured()
    except SettingError as error:
        raise Problem.of(Rule.BAD_SETTING, str(error)) from None
    names = kernel.symbol, kernel.name, kernel.family
    return next((stand_ins[name] for name in names if name in stand_ins), None)


def queue(
    gpu: Gpu, stream: Stream, kernel: Signature, stand_in: Loaded, launch: Launch, args: Arguments
) -> None:
    try:
        values, operands = bind(gpu, kernel, stand_in, launch, args)
    except Problem:
        raise
    except Exception as error:  # noqa: BLE001  the user's expressions may raise anything
        raise _mistake(kernel, stand_in, error) from None
    call = gpu.call

    def work(arrays: list[Array]) -> None:
        views = {}
        for operand, array in zip(operands, arrays, strict=True):
            array.flags.writeable = operand.use is not Use.READ
            views[operand.name] = array
        try:
            if stand_in.function(launch, *(values | views).values()) is not None:
                raise TypeError("a stand-in returns nothing: it assigns, as in y[...] = result")
        except (Exception, SystemExit) as error:  # noqa: BLE001
            problem = _mistake(kernel, stand_in, error)
            gpu.report(problem, call)
            raise Fault(problem) from None

    # Whether the kernel can work in place is its author's affair.
    gpu.launch(stream, operands, work, Kind.POINTWISE)


def missing(kernel: Signature) -> Problem:
    listed = ["launch", *(_suggested(f"arg{i}", p) for i, p in enumerate(kernel.parameters or ()))]
    reason = (
        "a kernel with neither device code nor a stand-in. Write one in a file, "
        f"and name that with --kernels or {loading.VARIABLE}:\n"
        "        from cudnn_emu.stand_ins import In, InOut, Out, stand_in\n"
        f'        @stand_in("{kernel.family}")\n'
        f"        def {kernel.family.rpartition('::')[2]}({', '.join(listed)}):\n"
        "            ...  # the work of the whole grid, on NumPy views of the stated shapes"
    )
    return Problem(Rule.STAND_IN, "func", str(kernel), reason)


def _suggested(name: str, kind: ParameterType) -> str:
    if not kind.is_pointer:
        return f"{name}: DTYPE" if kind.dtype is None else name
    use = "In" if kind.spelling.endswith(" const*") else "InOut"
    return f'{name}: {use}("SHAPE"{", dtype=DTYPE" if kind.dtype is None else ""})'


def _mistake(kernel: Signature, stand_in: Loaded, error: BaseException) -> Problem:
    place = placed(error, stand_in.file, stand_in.line)
    reason = f"whose stand-in has a mistake at {place}"
    return Problem(Rule.STAND_IN, "func", str(kernel), reason)
