"""The friendly layer: a session, tensors made from arrays, and both phases in one line."""

import contextlib
from collections.abc import Callable, Sequence
from typing import Any, Unpack

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from aclnn_emu import raw
from aclnn_emu.device.libraries import API
from aclnn_emu.device.machine import Npu, Stream
from aclnn_emu.friendly.device_tensor import DeviceTensor
from aclnn_emu.friendly.errors import AclError, check, created
from aclnn_emu.planning.declare import PhaseTwo, PhaseTwoCall
from aclnn_emu.planning.descriptors import (
    BoolArray,
    FloatArray,
    IntArray,
    Scalar,
    ScalarList,
    TensorList,
)
from aclnn_emu.vendor import dtypes
from aclnn_emu.vendor.enums import aclFormat
from emu_core.base.arrays import Array
from emu_core.base.settings import Schedule
from emu_core.calls.attach import Watching
from emu_core.calls.c_types import CType, Opaque
from emu_core.device.handles import Resource
from emu_core.session.base import BaseSession, Shape
from emu_core.session.errors import MaybeNone


class Session(BaseSession[Npu]):
    """A fresh Ascend machine, initialised, with device 0 current and one stream.

    A setting that is not given comes from its ACLNN_EMU_ variable. With `initialise` off, the
    machine is as a program finds it at its start, and `stream` is None.
    """

    api = API
    stream: Stream | MaybeNone = None

    def __init__(
        self,
        soc: str | None = None,
        *,
        devices: int | None = None,
        memory: int | str | None = None,
        schedule: Schedule | None = None,
        initialise: bool = True,
        **watching: Unpack[Watching],
    ) -> None:
        self._initialise = initialise
        super().__init__(Npu.configured(soc, devices, memory, schedule), **watching)

    def __repr__(self) -> str:
        return f"<aclnn_emu.Session {self.machine.soc.name}, {self._describe()}>"

    def tensor(
        self,
        values: ArrayLike,
        dtype: DTypeLike | None = None,
        format: aclFormat = aclFormat.ACL_FORMAT_ND,
    ) -> DeviceTensor:
        """A contiguous tensor holding a copy of the values."""
        return DeviceTensor(self.buffer(values, dtype), format, owns_buffer=True)

    def empty_tensor(
        self,
        shape: Shape,
        dtype: DTypeLike = np.float32,
        format: aclFormat = aclFormat.ACL_FORMAT_ND,
    ) -> DeviceTensor:
        """A contiguous tensor, not yet written."""
        return DeviceTensor(self.empty(shape, dtype), format, owns_buffer=True)

    def run(self, operator: PhaseTwoCall | str, /, *args: Any, **kwargs: Any) -> None:
        """Both phases of an operator, with its workspace, and the wait.

        The arguments are those of phase 1. A number does for an aclScalar and a list for an array
        or a list of tensors or scalars.
        """
        self.require_current()
        second = API.function(operator) if isinstance(operator, str) else operator
        if not isinstance(second, PhaseTwo):
            raise TypeError(f"{operator!r} is not an emulated operator, such as raw.aclnnAdd")
        first = second.first
        with contextlib.ExitStack() as cleanup:
            given = zip(first.inputs, first.bind(args, kwargs), strict=True)
            size, executor = check(first(*[_described(p.type, v, cleanup) for p, v in given]))
            try:
                workspace = cleanup.enter_context(self.empty(size, np.uint8))
            except AclError:
                raw.aclDestroyAclOpExecutor(executor)
                raise
            check(second(workspace, size, executor, self.stream))
            check(raw.aclrtSynchronizeStream(self.stream))

    def synchronize(self) -> None:
        check(raw.aclrtSynchronizeDevice())  # which covers only the current context
        current = self.machine.context()
        for other in list(self.machine.contexts):
            if other.device is current.device and other is not current:
                check(raw.aclrtSetCurrentContext(other))
                try:
                    check(raw.aclrtSynchronizeDevice())
                finally:
                    check(raw.aclrtSetCurrentContext(current))

    def _start(self) -> None:
        if self._initialise:
            check(raw.aclInit(None))
            check(raw.aclrtSetDevice(0))
            self.stream = check(raw.aclrtCreateStream())

    def _settle(self) -> None:
        if self.stream and not self.stream.ended:
            check(raw.aclrtSetCurrentContext(self.stream.context))
            self.synchronize()

    def _stop(self) -> None:
        if not self.stream:
            return
        # The program may have done some of this itself, through the raw calls.
        if not self.stream.ended:
            check(raw.aclrtDestroyStream(self.stream))
        if self.machine.selections[self.stream.device]:
            check(raw.aclrtResetDevice(0))
        if self.machine.init_count:
            check(raw.aclFinalize())

    def _allocate(self, size: int) -> int:
        return check(raw.aclrtMalloc(size, raw.ACL_MEM_MALLOC_HUGE_FIRST))

    def _free(self, address: int) -> None:
        check(raw.aclrtFree(address))

    def _copy(self, dst: int | Array, src: int | Array, size: int, to_device: bool) -> None:
        kind = raw.ACL_MEMCPY_HOST_TO_DEVICE if to_device else raw.ACL_MEMCPY_DEVICE_TO_HOST
        check(raw.aclrtMemcpy(dst, size, src, size, kind))


_ARRAYS: dict[type[Resource], tuple[Callable[..., Resource | None], Callable[..., object]]] = {
    IntArray: (raw.aclCreateIntArray, raw.aclDestroyIntArray),
    FloatArray: (raw.aclCreateFloatArray, raw.aclDestroyFloatArray),
    BoolArray: (raw.aclCreateBoolArray, raw.aclDestroyBoolArray),
}


def _scalar(value: Any) -> Scalar:
    return created(raw.aclCreateScalar(value, dtypes.NUMPY.key_for(np.asarray(value).dtype)))


def _described(wanted: CType, value: Any, cleanup: contextlib.ExitStack) -> Any:
    """The descriptor for a plain Python value, destroyed when the run is over."""
    kind = wanted.kind if isinstance(wanted, Opaque) else None
    if kind is Scalar and isinstance(value, int | float | complex | np.generic):
        cleanup.callback(raw.aclDestroyScalar, scalar := _scalar(value))
        return scalar
    if kind is ScalarList and isinstance(value, Sequence):
        scalars = created(raw.aclCreateScalarList([_scalar(item) for item in value], len(value)))
        cleanup.callback(raw.aclDestroyScalarList, scalars)
        return scalars
    if kind is TensorList and isinstance(value, Sequence):
        if not all(isinstance(item, DeviceTensor) for item in value):
            raise TypeError("a list for an aclTensorList must hold the session's tensors")
        views = [cleanup.enter_context(item[...]) for item in value]  # the list destroys its own
        tensors = created(raw.aclCreateTensorList(views, len(views)))
        cleanup.callback(raw.aclDestroyTensorList, tensors)
        return tensors
    if kind in _ARRAYS and isinstance(value, Sequence | np.ndarray):
        create, destroy = _ARRAYS[kind]
        cleanup.callback(destroy, array := created(create(value, len(value))))
        return array
    return value
