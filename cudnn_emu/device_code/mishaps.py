"""The words for what goes wrong inside a kernel: which thread did what, and at which line."""

from collections.abc import Mapping, Sequence
from typing import TypeAlias

from cudnn_emu.ptx import native
from cudnn_emu.ptx.description import Site
from cudnn_emu.stand_ins import Launch
from cudnn_emu.vendor.cudart import cudaError_t
from emu_core.device.streams import Fault
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.host.pages import Address

_Index: TypeAlias = tuple[int, int, int]
Where: TypeAlias = tuple[_Index, _Index, int]
"""A block, a thread in it, and the number of a site."""

_FIXES = {
    Rule.OUT_OF_BOUNDS: "Test the index in the kernel, or allocate enough for every thread.",
    Rule.MISALIGNED: "Reach a type only at a multiple of its size: 16 bytes for float4.",
}
_NAME_LINES = " Build with -lineinfo to see the line."


class Mishaps:
    """The run-time support calls the methods that take a `Where` and three numbers."""

    def __init__(
        self,
        kernel: str,
        sites: Sequence[Site],
        files: Mapping[tuple[int, int], str],
        launch: Launch,
    ) -> None:
        self.kernel, self._sites, self._files, self._launch = kernel, sites, files, launch
        self._told: set[tuple[Rule, object]] = set()

    def report(self, problem: Problem) -> None:
        raise NotImplementedError

    def survive(self, problem: Problem) -> int:
        """Many threads make the same mistake, so a launch reports only the first."""
        if (key := (problem.rule, problem.earlier)) not in self._told:
            self._told.add(key)
            self.report(problem)
        return 0

    def of_access(self, where: Where, size: int, how: int, problem: Problem) -> Problem:
        """What is wrong with an address, and who used it."""
        reason = f"{self._who(where)} {_verb(how)} {size} bytes{self._line(where[2])}: {problem}"
        fix = problem.fix or _FIXES.get(problem.rule, problem.rule.fix)
        fix += "" if self._line(where[2]) else _NAME_LINES
        return Problem.of(problem.rule, reason, earlier=problem.earlier, fix=fix)

    def misaligned(self, where: Where, address: int, size: int, how: int) -> int:
        reason = f"which is {address % size} bytes past a multiple of {size}"
        problem = Problem(Rule.MISALIGNED, "the address", _shown(address), reason)
        raise Fault(self.of_access(where, size, how, problem))

    def stray(self, where: Where, address: int, limit: int, how: int) -> int:
        raise Fault(self._outside(where, address, limit, how))

    def spill(self, where: Where, address: int, limit: int, how: int) -> int:
        """Just past the end of shared memory, where hardware does not fault."""
        return self.survive(self._outside(where, address, limit, how))

    def _outside(self, where: Where, address: int, limit: int, how: int) -> Problem:
        reason = (
            f"{self._who(where)} {_verb(how)} {_shown(address)}{self._line(where[2])}, "
            f"but that memory has {limit} bytes"
        )
        fix = (
            "Test the index in the kernel. The launch gives the size of an extern __shared__ array."
        )
        return Problem.of(Rule.OUT_OF_BOUNDS, reason, fix=fix)

    def diverged(self, where: Where, site: int, thread: int, _: int) -> int:
        reason = (
            f"{self._who(where)} waits at a barrier{self._line(where[2])}, "
            f"but thread {self._thread(thread)} waits at another{self._line(site)}"
        )
        return self.survive(Problem.of(Rule.DIVERGENT_BARRIER, reason))

    def stuck(self, where: Where, site: int, thread: int, _: int) -> int:
        reason = (
            f"{self._who(where)} waits at {self._instruction(where[2])} for threads that never come"
        )
        if self._thread(thread) != where[1]:
            reason += f": thread {self._thread(thread)} waits at {self._instruction(site)}"
        fix = (
            "Have every thread that a barrier counts, or that a mask names, reach that instruction."
        )
        status = cudaError_t.cudaErrorLaunchFailure
        raise Fault(Problem.of(Rule.DIVERGENT_BARRIER, reason, status=status, fix=fix))

    def polls_for_ever(self, where: Where) -> Fault:
        reason = (
            f"this can never end: {self._who(where)} polls memory{self._line(where[2])}, "
            "and no thread of the kernel will change that"
        )
        fix = (
            "Order the work with events. Here a kernel cannot wait for the host or another kernel."
        )
        status = cudaError_t.cudaErrorLaunchFailure
        return Fault(Problem.of(Rule.DEADLOCK, reason, status=status, fix=fix))

    def trap(self, where: Where, *_: int) -> int:
        raise self._aborted(where, "runs a trap", cudaError_t.cudaErrorLaunchFailure)

    def bad_jump(self, where: Where, target: int, *_: int) -> int:
        what = f"jumps to {Address(target)!r}, which is no function or case that fits"
        raise self._aborted(where, what, cudaError_t.cudaErrorInvalidPc)

    def overflow(self, where: Where, depth: int, size: int, _: int) -> int:
        what = f"overflows its stack, {depth} calls deep and with {size} bytes of local memory"
        raise self._aborted(where, what, cudaError_t.cudaErrorIllegalAddress)

    def failed_assertion(self, where: Where, condition: str) -> Fault:
        return self._aborted(
            where, f"fails the assertion `{condition}`", cudaError_t.cudaErrorAssert
        )

    def bad_free(self, where: Where, address: Address) -> Fault:
        frees = f"{self._who(where)} frees {address!r}{self._line(where[2])}"
        reason = f"{frees}, which no kernel's malloc gave"
        fix = "In a kernel, free only what malloc gave in a kernel, and only once."
        return Fault(Problem.of(Rule.INVALID_FREE, reason, fix=fix))

    def _aborted(self, where: Where, what: str, status: int) -> Fault:
        reason = f"{self._who(where)} {what}{self._line(where[2])}"
        return Fault(Problem.of(Rule.KERNEL_ABORTED, reason, status=status))

    def _who(self, where: Where) -> str:
        return f"thread {where[1]} of block {where[0]} in {self.kernel}"

    def _thread(self, index: int) -> _Index:
        width, height, _ = self._launch.block
        return index % width, index // width % height, index // width // height

    def _instruction(self, site: int) -> str:
        return self._sites[site].opcode + self._line(site)

    def _line(self, site: int) -> str:
        """The instruction's own line and, if that was inlined, the outermost function's."""
        _, unit, lines = self._sites[site]
        places = [f"{self._files.get((unit, file), '?')}:{line}" for file, line in lines if line]
        return (
            " at " + ", inlined at ".join(dict.fromkeys(places[:1] + places[-1:])) if places else ""
        )


def _verb(how: int) -> str:
    return "reads" if how & native.LOAD else "writes" if how & native.STORE else "updates"


def _shown(address: int) -> str:
    if space := native.SPACES.get(address >> 56):
        return f"byte {(address + 2**31) % 2**32 - 2**31} of {space} memory"
    return repr(Address(address))
