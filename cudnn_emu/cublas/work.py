"""One call's launch: its scale factors and results on either side, and its arrays of pointers."""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np

from cudnn_emu.cublas.bands import Band
from cudnn_emu.cublas.handle import Blas
from cudnn_emu.cublas.operands import PLAIN, Matrix, matrix, vector
from cudnn_emu.device import scales
from cudnn_emu.device.library_handle import Launcher
from cudnn_emu.device.machine import Gpu
from cudnn_emu.device.plan import Plan
from cudnn_emu.vendor.cublas import cublasOperation_t, cublasPointerMode_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import Number, read_number
from emu_core.device.access import Layout, Operand, Use
from emu_core.device.steps import Decoded, Kernel
from emu_core.device.streams import Kind, Task, nothing
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host import pages
from emu_core.host.pages import Address
from emu_core.kernels.linalg import blas
from emu_core.kernels.numeric import working_type

WORKSPACE_USED = 4096
"""Enough to show the checker that a workspace is in use."""
_POINTER = np.dtype(np.uint64)


class Factor(NamedTuple):
    """alpha or beta."""

    given: object
    """The kernel's argument."""
    zero: bool = False
    one: bool = False
    final: bool = True
    """False if it is on the device and a graph may find another value there."""

    @classmethod
    def of(cls, value: np.generic) -> "Factor":
        return cls(value, not value, bool(value == 1))

    @property
    def vanishes(self) -> bool:
        return self.zero and self.final


class ScaledWork(Plan):
    """`dtype` is that of the scale factors."""

    def __init__(self, gpu: Gpu, handle: Launcher, dtype: np.dtype[Any]) -> None:
        super().__init__(gpu, handle)
        self.dtype = dtype
        self.untyped = False
        """Whether the factors come as `void*`, so that no compiler has checked their type."""

    def host_factor(self, name: str, given: Number) -> Factor:
        value = read_number(self.gpu, name, given, self.dtype)
        guessable = self.untyped and self.dtype.kind == "f"
        if guessable and (meant := scales.probably_meant(given, value, leads=name == "alpha")):
            wanted = scales.C_NAMES[self.dtype.name]
            reason = f"but looks like {meant}; with these types cuBLAS reads a {wanted}"
            fix = f"Pass a pointer to a {wanted}."
            self.gpu.report(Problem(Rule.SCALE_TYPE, name, value, reason, fix=fix))
        return Factor.of(value.astype(working_type(self.dtype)))

    def device_factor(self, name: str, given: Number) -> Factor:
        operand = Operand(
            name, Use.READ, device_address(name, given), Layout.of(self.dtype, [1], [1])
        )
        binding = Decoded(self.add(operand, working_type(self.dtype)), lambda held: held[0])
        held = self.foresee(operand)
        return Factor(binding, held is not None and not held[0], final=not self.captured)

    @property
    def captured(self) -> bool:
        return bool(self.gpu.capture_on(self.handle.launch_stream(self.gpu)))

    def foresee(self, operand: Operand) -> Array | None:
        """What the launch will find in an input that decides which memory it touches.

        The device gets as far as the launch, but the host has not waited for it.
        """
        if not self.captured:
            mark = Task(Kind.MARK, self.gpu.call, (), nothing)
            self.gpu.enqueue(self.handle.launch_stream(self.gpu), mark)
            self.gpu.scheduler.run_up_to(mark)
        access = self.finds(operand)
        return access.array() if access else None


class Work(ScaledWork):
    """For a cuBLAS handle. The matrices have the factors' type unless they are given another."""

    handle: Blas

    @property
    def on_device(self) -> bool:
        return self.handle.pointer_mode is cublasPointerMode_t.CUBLAS_POINTER_MODE_DEVICE

    def factor(self, name: str, given: Number) -> Factor:
        return (self.device_factor if self.on_device else self.host_factor)(name, given)

    def constant(self, value: int) -> Factor:
        return Factor.of(working_type(self.dtype).type(value))

    def matrix(
        self,
        name: str,
        address: int,
        shape: tuple[int, int],
        leading: int,
        op: cublasOperation_t = PLAIN,
    ) -> Matrix:
        return matrix(name, address, self.dtype, shape, leading, op)

    def vector(self, name: str, address: int, length: int, step: int) -> Matrix:
        """As level 2 takes it."""
        if not step:
            raise Problem(Rule.INVALID_VALUE, f"inc{name}", 0, "but must not be")
        return vector(name, address, self.dtype, length, step)

    def pointed_to(self, table: int, count: int, member: Matrix) -> Matrix:
        """The batch that a device array of pointers gives. `member` is one of them at address 0."""
        name = f"{member.name}array"
        if self.captured:
            reason = "but the emulator cannot capture a call that takes arrays of pointers"
            raise Problem(Rule.NOT_EMULATED, name, Address(table), reason)
        self.add(operand := Operand(name, Use.READ, table, Layout.of(_POINTER, [count], [1])))
        held = self.foresee(operand)
        return member._replace(members=[0] if held is None else held.tolist())

    def product(
        self,
        alpha: Number | Factor,
        a: Matrix | Band,
        b: Matrix | Band,
        beta: Number | Factor,
        c: Matrix | Band,
        kernel: Kernel = blas.gemm,
        find: Callable[[Any], Matrix | Band] = lambda operand: operand,
    ) -> None:
        """c = alpha * a b + beta * c. `find` completes each matrix that the work touches."""
        if 0 in c.shape:
            return
        alpha = alpha if isinstance(alpha, Factor) else self.factor("alpha", alpha)
        beta = beta if isinstance(beta, Factor) else self.factor("beta", beta)
        use = Use.WRITE if beta.zero else Use.UPDATE
        if not alpha.vanishes and 0 not in a.shape:
            inputs = find(a).bind(self, Use.READ), find(b).bind(self, Use.READ)
            out = find(c).bind(self, use)
            address, size = self.handle.workspace
            if size:
                used = Layout.linear(min(size, WORKSPACE_USED))
                self.touch([Operand("the handle's workspace", Use.SCRATCH, address, used)])
            self.launch(kernel, *inputs, alpha.given, beta.given, out=out)
        elif not beta.one:
            self.launch(blas.scale, beta.given, out=find(c).bind(self, use))
        else:
            self.handle.launch_stream(self.gpu)  # for its refusals

    def reduce(self, kernel: Kernel, *arguments: object, to: int, dtype: np.dtype[Any]) -> None:
        """Queue work that gives one number. If the host is to have that, wait for it."""
        if self.on_device:
            result = Operand("result", Use.WRITE, to, Layout.of(dtype, [1], [1]))
            self.launch(kernel, *arguments, out=self.add(result))
            return
        self.gpu.memory.require_host("result", to, dtype.itemsize, write=True)
        held = np.zeros(1, dtype)
        self.launch(lambda *arrays, out: kernel(*arrays, out=held), *arguments, out=())
        self.handle.wait(self.gpu)
        pages.write(to, held.tobytes())


def device_address(name: str, given: Number) -> Address:
    if not isinstance(given, Address):
        reason = "but in this pointer mode it must be an address on the device"
        raise Problem(Rule.INVALID_POINTER, name, given, reason)
    if not given:
        raise Problem(Rule.NULL_ARGUMENT, name, None, "but must point to device memory")
    return given
