"""Calls a single operator on arrays, through the vendor's functions."""

import contextlib

import numpy as np
from attrs import evolve, frozen

from aclnn_emu import check, raw
from aclnn_emu.vendor.dtypes import NUMPY
from emu_core.kernels.shape.formats import Format, Tiling, usual_c0

SYSTEM = raw.ACL_ENGINE_SYS, raw.ACL_COMPILE_SYS, None


@frozen(eq=False)
class Given:
    """A tensor. An output's values are those that it should get."""

    values: np.ndarray
    format: int = raw.ACL_FORMAT_ND
    where: str = "device"
    """Or "host", "constant", or the name of a tiled format."""
    dims: tuple | None = None
    """What the descriptor says, if that is not the truth."""
    short: int = 0
    """The bytes that its buffer's size leaves out."""

    @property
    def tiling(self):
        if self.where in Format.__members__:
            order = raw.aclFormat(self.format).name.removeprefix("ACL_FORMAT_")
            return Tiling(
                Format[self.where], self.values.shape, usual_c0(self.values.itemsize), order
            )
        return None


def given(value):
    """A list of integers or a Python integer is passed from the host, as frameworks do."""
    if value is None or isinstance(value, Given):
        return value
    if isinstance(value, list | tuple | int):
        return Given(np.asarray(value, np.int64), where="host")
    return Given(np.array(value.detach().numpy() if hasattr(value, "detach") else value, order="C"))


def formatted(name, *values):
    return [evolve(given(each), format=raw.aclFormat[f"ACL_FORMAT_{name}"]) for each in values]


def set_attribute(attr, name, value):
    if isinstance(value, list | tuple):
        kind = "Float" if any(isinstance(item, float) for item in value) else "Int"
        return getattr(raw, f"aclopSetAttrList{kind}")(attr, name, len(value), value)
    kinds = {bool: "Bool", int: "Int", float: "Float", str: "String", raw.aclDataType: "DataType"}
    return getattr(raw, f"aclopSetAttr{kinds[type(value)]}")(attr, name, value)


class Call(contextlib.ExitStack):
    """Holds the descriptors, buffers and attributes of one call."""

    def __init__(self, operator, inputs, outputs, attributes=None):
        super().__init__()
        self.operator, self.attr = operator, raw.aclopCreateAttr()
        self.callback(raw.aclopDestroyAttr, self.attr)
        for name, value in (attributes or {}).items():
            check(set_attribute(self.attr, name, value))
        self.outputs = [given(each) for each in outputs]
        self.input_descs, self.input_buffers = self._made(map(given, inputs), filled=True)
        self.output_descs, self.output_buffers = self._made(self.outputs, filled=False)

    def _made(self, tensors, filled):
        descs, buffers = [], []
        for tensor in tensors:
            descs.append(self._desc(tensor))
            buffers.append(self._buffer(tensor, filled))
            self.callback(raw.aclDestroyTensorDesc, descs[-1])
            self.callback(raw.aclDestroyDataBuffer, buffers[-1])
        return descs, buffers

    def _desc(self, tensor):
        if tensor is None:
            return raw.aclCreateTensorDesc(raw.ACL_DT_UNDEFINED, 0, None, raw.ACL_FORMAT_UNDEFINED)
        values = tensor.values
        dims = values.shape if tensor.dims is None else tensor.dims
        desc = raw.aclCreateTensorDesc(NUMPY.key_for(values.dtype), len(dims), dims, tensor.format)
        if tiling := tensor.tiling:
            name = f"ACL_{'' if tensor.where == 'FRACTAL_Z_3D' else 'FORMAT_'}{tensor.where}"
            check(raw.aclSetTensorFormat(desc, raw.aclFormat[name]))
            check(raw.aclSetTensorShape(desc, len(tiling.storage), tiling.storage))
        elif tensor.where == "host":
            check(raw.aclSetTensorPlaceMent(desc, raw.ACL_MEMTYPE_HOST))
        elif tensor.where == "constant":
            check(raw.aclSetTensorConst(desc, values.tobytes(), values.nbytes))
        return desc

    def _buffer(self, tensor, filled):
        if tensor is None or tensor.where == "constant" or not tensor.values.size:
            return raw.aclCreateDataBuffer(None, 0)
        data = (tensor.tiling.pack(tensor.values) if tensor.tiling else tensor.values).tobytes()
        if tensor.where == "host":
            self.callback(len, data)  # which keeps it alive
            return raw.aclCreateDataBuffer(data, len(data) - tensor.short)
        address = check(raw.aclrtMalloc(len(data), raw.ACL_MEM_MALLOC_HUGE_FIRST))
        self.callback(raw.aclrtFree, address)
        if filled:
            check(
                raw.aclrtMemcpy(address, len(data), data, len(data), raw.ACL_MEMCPY_HOST_TO_DEVICE)
            )
        return raw.aclCreateDataBuffer(address, len(data) - tensor.short)

    @property
    def described(self):
        """The arguments of aclopCompile and its kin."""
        inputs, outputs = self.input_descs, self.output_descs
        return self.operator, len(inputs), inputs, len(outputs), outputs, self.attr

    @property
    def whole(self):
        """Those of aclopExecuteV2 and its kin."""
        operator, count, inputs, *outputs, attr = self.described
        return operator, count, inputs, self.input_buffers, *outputs, self.output_buffers, attr

    def run(self, function=raw.aclopCompileAndExecute):
        return function(*self.whole, *SYSTEM, None) or raw.aclrtSynchronizeDevice()

    def results(self):
        check(raw.aclrtSynchronizeDevice())
        for tensor, buffer in zip(self.outputs, self.output_buffers, strict=True):
            tiling, values = tensor.tiling, tensor.values
            got = np.empty(tiling.storage if tiling else values.shape, values.dtype)
            address, kind = raw.aclGetDataBufferAddr(buffer), raw.ACL_MEMCPY_DEVICE_TO_HOST
            if got.size:
                check(raw.aclrtMemcpy(got, got.nbytes, address, got.nbytes, kind))
            yield tiling.unpack(got) if tiling else got
