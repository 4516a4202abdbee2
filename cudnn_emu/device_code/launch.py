"""Launching a program's own kernel, which is to say its stand-in."""

import math
import operator
import struct
from typing import Annotated, Any, TypeAlias

from cudnn_emu.cudart.properties import MAX_BLOCK, MAX_GRID, MAX_SHARED, MAX_THREADS
from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.device_code import loading
from cudnn_emu.device_code.binding import Arguments, bind
from cudnn_emu.device_code.loading import Loaded
from cudnn_emu.device_code.signatures import ParameterType, Signature, signature_of
from cudnn_emu.stand_ins import Launch
from cudnn_emu.vendor.cudart import cudaError_t
from emu_core.base.arrays import Array
from emu_core.base.settings import SettingError
from emu_core.base.user_files import placed
from emu_core.calls.c_types import CString, CType, Size
from emu_core.device.access import Use
from emu_core.device.machine import Machine
from emu_core.device.streams import Fault, Kind
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule


class _Dim3(CType):
    """Python passes up to three extents."""

    spelling, code = "dim3", "12s"

    def from_c(self, raw: bytes) -> tuple[int, ...]:
        return struct.unpack("3I", raw)

    def accept(self, machine: Machine, name: str, value: Any) -> Any:
        try:
            extents = [*map(operator.index, value or ())]
            x, y, z = extents + [1] * (3 - len(extents))
        except (TypeError, ValueError):
            raise self.wrong_type(name, value, "up to three integers") from None
        return x, y, z


Dim3: TypeAlias = Annotated[Any, _Dim3()]


@cuda_runtime.entry_point()
def cudaLaunchKernel(
    gpu: Gpu,
    func: CString,
    gridDim: Dim3,
    blockDim: Dim3,
    args: Arguments,
    sharedMem: Size,
    stream: Stream | None,
) -> None:
    """Queue a kernel's stand-in. Python names the kernel by its symbol."""
    stream = gpu.stream_or_default(stream)
    if func is None:
        reason = "func is no kernel that nvcc has registered"
        status = cudaError_t.cudaErrorInvalidDeviceFunction
        raise Problem.of(Rule.INVALID_VALUE, reason, status=status)
    launch = _checked(Launch(gridDim, blockDim, sharedMem))
    kernel = signature_of(func)
    stand_in = _stand_in_for(kernel)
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


def _checked(launch: Launch) -> Launch:
    status = cudaError_t.cudaErrorInvalidConfiguration
    for name, shape, limits in (
        ("gridDim", launch.grid, MAX_GRID),
        ("blockDim", launch.block, MAX_BLOCK),
    ):
        if not all(1 <= extent <= limit for extent, limit in zip(shape, limits, strict=True)):
            reason = f"but each extent must be from 1 to {list(limits)}"
            raise Problem(Rule.INVALID_VALUE, name, shape, reason, status=status)
    if math.prod(launch.block) > MAX_THREADS:
        reason = f"but a block has at most {MAX_THREADS} threads"
        raise Problem(Rule.INVALID_VALUE, "blockDim", launch.block, reason, status=status)
    if launch.shared > MAX_SHARED:
        reason = f"but a block has at most {MAX_SHARED} bytes"
        raise Problem(Rule.INVALID_VALUE, "sharedMem", launch.shared, reason)
    return launch


def _stand_in_for(kernel: Signature) -> Loaded:
    try:
        stand_ins = loading.configured()
    except SettingError as error:
        raise Problem.of(Rule.BAD_SETTING, str(error)) from None
    for name in (kernel.symbol, kernel.name, kernel.family):
        if name in stand_ins:
            return stand_ins[name]
    listed = ["launch", *(_suggested(f"arg{i}", p) for i, p in enumerate(kernel.parameters or ()))]
    reason = (
        "a kernel with no stand-in, and the emulator runs no device code. Write one in a file, "
        f"and name that with --kernels or {loading.VARIABLE}:\n"
        "        from cudnn_emu.stand_ins import In, InOut, Out, stand_in\n"
        f'        @stand_in("{kernel.family}")\n'
        f"        def {kernel.family.rpartition('::')[2]}({', '.join(listed)}):\n"
        "            ...  # the work of the whole grid, on NumPy views of the stated shapes"
    )
    raise Problem(Rule.STAND_IN, "func", str(kernel), reason)


def _suggested(name: str, kind: ParameterType) -> str:
    if not kind.is_pointer:
        return f"{name}: DTYPE" if kind.dtype is None else name
    use = "In" if kind.spelling.endswith(" const*") else "InOut"
    return f'{name}: {use}("SHAPE"{", dtype=DTYPE" if kind.dtype is None else ""})'


def _mistake(kernel: Signature, stand_in: Loaded, error: BaseException) -> Problem:
    place = placed(error, stand_in.file, stand_in.line)
    reason = f"whose stand-in has a mistake at {place}"
    return Problem(Rule.STAND_IN, "func", str(kernel), reason)
