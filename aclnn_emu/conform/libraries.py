"""Making a call through a toolkit's C libraries, with ctypes alone. Only a worker loads them.

It keeps to functions that CANN 8.1 has, and can do without the one that tells the version.
"""

import contextlib
import ctypes
import os
import re
from collections.abc import Iterator, Sequence
from ctypes import byref, c_char_p, c_int32, c_int64, c_size_t, c_uint64, c_void_p
from pathlib import Path
from typing import Any

from attrs import evolve

from aclnn_emu.conform import calls
from aclnn_emu.conform.calls import ARRAYS, LISTS, NUMBERS, Argument, Call, Result, Tensor
from aclnn_emu.vendor.enums import aclCANNPackageName, aclrtMemcpyKind, aclrtMemMallocPolicy

RUNTIME = ("libascendcl.so", "libnnopbase.so")
OPERATORS = tuple(
    f"libopapi{part}.so" for part in ("", "_math", "_nn", "_cv", "_transformer", "_legacy")
)
"""In the order in which an operator is looked for. A release has some of them."""

# A kernel may take a spoilt call and stray from its tensors. It then meets zeros between them,
# and memory of ours for a long way on both sides.
_GAP, _MARGIN, _ALIGNMENT = 4096, 16 << 20, 512
_ARENA = calls.MAX_BYTES + 3 * _MARGIN  # the third holds the gaps
_MAX_WORKSPACE = 2 << 30
_STAMP = re.compile(r"\[PID: ?\d+\] \S+ ")


class Unusable(Exception):
    """The libraries or the device cannot be used. That is not the fault of an operator."""


class Libraries:
    survives_faults = False
    """Whether the process is of any use after a failed launch or wait."""

    def __init__(self, folder: Path, device: int) -> None:
        paths = [folder / name for name in RUNTIME]
        paths += [path for name in OPERATORS if (path := folder / name).exists()]
        try:
            self._loaded = [ctypes.CDLL(str(p), os.RTLD_GLOBAL | os.RTLD_LAZY) for p in paths]
        except OSError as error:
            raise Unusable(f"{error}. Has the toolkit's set_env.sh been sourced?") from None
        self._require("aclInit", None)
        self._require("aclrtSetDevice", c_int32(device))
        self._device, self._stream = device, self._new_stream()
        if not (arena := self._allocate(_ARENA)):
            raise Unusable(f"the device has no room for {_ARENA >> 20} MiB")
        self._base = arena + _MARGIN

    def chip(self) -> str:
        return self._text("aclrtGetSocName")

    def version(self, package: aclCANNPackageName) -> str:
        """Empty if the libraries do not tell."""
        answer, ask = ctypes.create_string_buffer(4096), "aclsysGetCANNVersion"
        if not self._find(ask) or self._call(ask, c_int32(package), answer):
            return ""
        return answer.value.decode(errors="replace")[: calls.MAX_TEXT]

    def run(self, call: Call) -> Iterator[Result]:
        """The result so far after each stage, so that a crash can be placed. The last is whole."""
        first = f"{call.operator}GetWorkspaceSize"
        if not (self._find(first) and self._find(call.operator)):
            yield Result(ending=calls.ABSENT)
            return
        before, starts = _laid_out(call)
        self._copy(c_void_p(self._base), before, len(before), to_device=True)
        with contextlib.ExitStack() as cleanup:
            handles: dict[str, c_void_p] = {}
            given = [self._passed(a, starts, handles, cleanup) for a in call.arguments]
            size, executor = c_uint64(), c_void_p()
            status = self._call(first, *given, byref(size), byref(executor))
            result = Result((status,), 0 if status else size.value)
            if not status:
                yield result
                for result in self._launch(call.operator, size.value, executor, cleanup):
                    yield result
            message = self._message()  # which also clears it
            if result.passed:
                shapes = self._shapes(call, handles)
                result = evolve(result, changed=self._changed(call, before, starts), shapes=shapes)
            else:
                result = evolve(result, message=message)
            if any(result.statuses[1:]):  # a faulted device may hang in any further call
                cleanup.pop_all()
        yield result

    def close(self) -> None:
        self._call("aclrtDestroyStream", self._stream)
        self._call("aclrtFree", c_void_p(self._base - _MARGIN))
        self._call("aclrtResetDevice", c_int32(self._device))
        self._call("aclFinalize")

    def _launch(
        self, operator: str, size: int, executor: c_void_p, cleanup: contextlib.ExitStack
    ) -> Iterator[Result]:
        workspace = c_void_p()
        if size:
            workspace.value = self._allocate(size + _GAP) if size <= _MAX_WORKSPACE else None
            if not workspace:
                yield Result((0,), size, calls.NO_MEMORY)
                return
            cleanup.callback(self._call, "aclrtFree", workspace)
        status = self._call(operator, workspace, c_uint64(size), executor, self._stream)
        yield Result((0, status), size)
        if not status:
            yield Result((0, 0, self._call("aclrtSynchronizeStream", self._stream)), size)

    def _passed(
        self,
        argument: Argument,
        starts: dict[str, int],
        handles: dict[str, c_void_p],
        cleanup: contextlib.ExitStack,
    ) -> Any:
        name, kind, _, value = argument
        if kind in NUMBERS:
            return NUMBERS[kind](value)
        if value is None:
            return None
        if kind == "char":
            return ctypes.create_string_buffer(value.encode(errors="replace"))

        def single(kind: str, name: str, tensor: Tensor) -> c_void_p:
            if kind == "aclScalar":
                data = ctypes.create_string_buffer(tensor.stored(), 16)
                return self._create(kind, data, c_int32(tensor.dtype))
            handles[name] = self._tensor(tensor, self._base + starts[name])
            return handles[name]

        if kind in ARRAYS:
            made = self._create(kind, *_array(NUMBERS[ARRAYS[kind]], value))
        elif kind in LISTS:  # which takes over its members
            members = [single(LISTS[kind], f"{name}[{at}]", m) for at, m in enumerate(value)]
            made = self._create(kind, *_array(c_void_p, members))
        else:
            made = single(kind, name, value)
        cleanup.callback(self._call, f"aclDestroy{kind.removeprefix('acl')}", made)
        return made

    def _tensor(self, tensor: Tensor, address: int) -> c_void_p:
        return self._create(
            "aclTensor",
            *_array(c_int64, tensor.shape),
            c_int32(tensor.dtype),
            _array(c_int64, tensor.steps())[0],
            c_int64(tensor.offset),
            c_int32(tensor.format),
            *_array(c_int64, tensor.storage_dims()),
            c_void_p(address),
        )

    def _changed(self, call: Call, before: bytes, starts: dict[str, int]) -> dict[str, Tensor]:
        after = ctypes.create_string_buffer(len(before))
        self._copy(after, c_void_p(self._base), len(before), to_device=False)
        changed, content = {}, after.raw
        for name, _, tensor in call.tensors():
            part = slice(starts[name], starts[name] + tensor.nbytes)
            if content[part] != before[part]:
                changed[name] = Tensor(tensor.dtype, (tensor.extent,), content[part])
        return changed

    def _shapes(self, call: Call, handles: dict[str, c_void_p]) -> dict[str, tuple[int, ...]]:
        shapes = {}
        for name, argument, tensor in call.tensors():
            # These few bytes are never freed, as that takes C++'s delete[].
            dims, rank = ctypes.POINTER(c_int64)(), c_uint64()
            if argument.out and handles[name]:
                self._require("aclGetViewShape", handles[name], byref(dims), byref(rank))
                if (shape := tuple(dims[: min(rank.value, calls.MAX_ITEMS)])) != tensor.shape:
                    shapes[name] = shape
        return shapes

    def _new_stream(self) -> c_void_p:
        self._require("aclrtCreateStream", byref(stream := c_void_p()))
        return stream

    def _allocate(self, size: int) -> int | None:
        address, policy = c_void_p(), c_int32(aclrtMemMallocPolicy.ACL_MEM_MALLOC_HUGE_FIRST)
        failed = self._call("aclrtMalloc", byref(address), c_size_t(size), policy)
        return None if failed else address.value

    def _copy(self, to: object, source: object, size: int, to_device: bool) -> None:
        kinds = aclrtMemcpyKind
        kind = kinds.ACL_MEMCPY_HOST_TO_DEVICE if to_device else kinds.ACL_MEMCPY_DEVICE_TO_HOST
        self._require("aclrtMemcpy", to, c_size_t(size), source, c_size_t(size), c_int32(kind))

    def _message(self) -> str:
        return " ".join(_STAMP.sub("", self._text("aclGetRecentErrMsg")).split())[: calls.MAX_TEXT]

    def _text(self, name: str) -> str:
        return str((self._call(name, returns=c_char_p) or b"").decode(errors="replace"))

    def _create(self, kind: str, *arguments: object) -> c_void_p:
        name = f"aclCreate{kind.removeprefix('acl')}"
        return c_void_p(self._call(name, *arguments, returns=c_void_p))

    def _require(self, name: str, *arguments: object) -> None:
        if status := self._call(name, *arguments):
            raise Unusable(f"{name} gave {status}: {self._message() or 'no message'}")

    def _call(self, name: str, *arguments: object, returns: Any = c_int32) -> Any:
        """Each argument has its C type already, so none is widened or cut on any processor."""
        if not (function := self._find(name)):
            raise Unusable(f"the libraries have no {name}")
        function.restype = returns
        return function(*arguments)

    def _find(self, name: str) -> Any:
        return next(filter(None, (getattr(each, name, None) for each in self._loaded)), None)


def _array(item: Any, values: Sequence[Any]) -> tuple[Any, c_uint64]:
    return (item * max(len(values), 1))(*values), c_uint64(len(values))


def _laid_out(call: Call) -> tuple[bytes, dict[str, int]]:
    """The device's memory before the call, and where in it each tensor starts."""
    memory, starts = bytearray(_GAP), {}
    for name, _, tensor in call.tensors():
        starts[name] = len(memory)
        memory += tensor.stored() + bytes(_GAP + -tensor.nbytes % _ALIGNMENT)
    return bytes(memory), starts
