"""Launching a program's own kernel: its stand-in if it has one, or else its PTX."""

import math
import operator
import struct
from typing import Annotated, Any, TypeAlias

from cudnn_emu.cudart.properties import MAX_BLOCK, MAX_GRID, MAX_THREADS
from cudnn_emu.device.libraries import cuda_runtime
from cudnn_emu.device.machine import Gpu, Stream
from cudnn_emu.device_code import standing_in
from cudnn_emu.device_code.attributes import Needs
from cudnn_emu.device_code.binding import Arguments, packed
from cudnn_emu.device_code.images import Kernel, refusals
from cudnn_emu.device_code.registry import Entry
from cudnn_emu.stand_ins import Launch
from cudnn_emu.vendor.cudart import cudaError_t
from cudnn_emu.vendor.launches import CLUSTER_SHAPE, COOPERATIVE, LAUNCH_ATTRIBUTE, LAUNCH_CONFIG
from emu_core.calls.c_types import CType, Size, Untyped
from emu_core.device.machine import Machine
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import pages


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


Config: TypeAlias = Annotated[Any, Untyped("const cudaLaunchConfig_t*")]


@cuda_runtime.entry_point()
def cudaLaunchKernel(
    gpu: Gpu,
    func: Entry,
    gridDim: Dim3,
    blockDim: Dim3,
    args: Arguments,
    sharedMem: Size,
    stream: Stream | None,
) -> None:
    """Queue a kernel. Python can name one that has a stand-in, by its symbol."""
    queue(gpu, stream, func, Launch(gridDim, blockDim, sharedMem), args)


@cuda_runtime.entry_point()
def cudaLaunchCooperativeKernel(
    gpu: Gpu,
    func: Entry,
    gridDim: Dim3,
    blockDim: Dim3,
    args: Arguments,
    sharedMem: Size,
    stream: Stream | None,
) -> None:
    """Queue a kernel whose blocks may wait for each other. All must fit on the device at once."""
    queue(gpu, stream, func, Launch(gridDim, blockDim, sharedMem), args, cooperative=True)


@cuda_runtime.entry_point()
def cudaLaunchKernelExC(gpu: Gpu, config: Config, func: Entry, args: Arguments) -> None:
    """Queue a kernel, with attributes. Not emulated: clusters of several blocks."""
    gpu.memory.require_host("config", config, LAUNCH_CONFIG.size)
    *shape, shared, handle, attributes, count = pages.unpack(LAUNCH_CONFIG, config)
    stream = gpu.resolve("config->stream", handle, Stream) if handle else None
    cooperative = False
    for at in range(attributes, attributes + count * LAUNCH_ATTRIBUTE.size, LAUNCH_ATTRIBUTE.size):
        gpu.memory.require_host("config->attrs", at, LAUNCH_ATTRIBUTE.size)
        kind, *value = pages.unpack(LAUNCH_ATTRIBUTE, at)
        cooperative |= kind == COOPERATIVE and value[0] != 0
        if kind == CLUSTER_SHAPE and math.prod(value) > 1:
            raise Problem(Rule.NOT_EMULATED, "clusterDim", value, "but the device has no clusters")
    launch = Launch(tuple(shape[:3]), tuple(shape[3:]), shared)
    queue(gpu, stream, func, launch, args, cooperative)


def queue(
    gpu: Gpu,
    stream: Stream | None,
    kernel: Kernel,
    launch: Launch,
    args: Arguments | bytes,
    cooperative: bool = False,
) -> None:
    """`args` may also be the bytes of all the parameters."""
    stream = gpu.stream_or_default(stream)
    _check_shape(launch)
    if stand_in := standing_in.stand_in_for(kernel.signature):
        Needs().check(kernel, stream.device, launch, cooperative)
        if isinstance(args, bytes):
            raise Problem.of(Rule.NOT_EMULATED, "a stand-in takes kernelParams, and not extra")
        standing_in.queue(gpu, stream, kernel.signature, stand_in, launch, args)
        return
    if not kernel.image:
        Needs().check(kernel, stream.device, launch, cooperative)
        raise standing_in.missing(kernel.signature)
    from cudnn_emu.device_code.execution import Job  # few programs need the translator

    try:
        with refusals("func", kernel):
            job = Job(gpu, stream.device, kernel, launch)
    except Problem:
        gpu.lose_track()
        raise
    needs = Needs.of(job.description)
    needs.check(kernel, stream.device, launch, cooperative)
    parameters = packed(gpu, args, job.description.parameters)
    gpu.enqueue(stream, job.task(parameters, needs.resident(launch), cooperative))


def _check_shape(launch: Launch) -> None:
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
