"""Building and running backend graphs for tests."""

import enum
import itertools
from typing import NamedTuple

import numpy as np

from cudnn_emu import check, raw
from tests.cudnn.support import TYPES, Placed

LINK = raw.CUDNN_TYPE_BACKEND_DESCRIPTOR
_TYPE_OF = {
    bool: "BOOLEAN",
    int: "INT64",
    float: "DOUBLE",
    raw.cudnnFraction_t: "FRACTION",
    raw.cudnnDataType_t: "DATA_TYPE",
    raw.cudnnConvolutionMode_t: "CONVOLUTION_MODE",
    raw.cudnnPointwiseMode_t: "POINTWISE_MODE",
    raw.cudnnReduceTensorOp_t: "REDUCTION_OPERATOR_TYPE",
    raw.cudnnResampleMode_t: "RESAMPLE_MODE",
    raw.cudnnPaddingMode_t: "PADDING_MODE",
    raw.cudnnBackendNormMode_t: "NORM_MODE",
    raw.cudnnBackendNormFwdPhase_t: "NORM_FWD_PHASE",
    raw.cudnnBackendHeurMode_t: "HEUR_MODE",
}
_SHORTER = {"ION_BACKWARD": "ION_BWD", "NORM_FORWARD": "NORM_FWD", "NORM_BACKWARD": "NORM_BWD"}


class Typed(NamedTuple):
    """Values whose attribute type does not follow from their Python type."""

    type: enum.IntEnum
    values: list


def create(kind):
    return check(raw.cudnnBackendCreateDescriptor(getattr(raw, f"CUDNN_BACKEND_{kind}_DESCRIPTOR")))


def describe(kind, **attributes):
    """A finalised descriptor. Attributes go by the end of their names, and None leaves one out."""
    desc, prefix = create(kind), kind
    for long, short in _SHORTER.items():
        prefix = prefix.replace(long, short)
    for suffix, value in attributes.items():
        if value is None:
            continue
        if not isinstance(value, Typed):
            values = list(value) if isinstance(value, list | tuple) else [value]
            type_name = _TYPE_OF.get(type(values[0]), "BACKEND_DESCRIPTOR")
            value = Typed(getattr(raw, f"CUDNN_TYPE_{type_name}"), values)
        name = getattr(raw, f"CUDNN_ATTR_{prefix}_{suffix}")
        check(raw.cudnnBackendSetAttribute(desc, name, value.type, len(value.values), value.values))
    check(raw.cudnnBackendFinalize(desc))
    return desc


def integers(desc, name, most=1):
    found = np.zeros(most, np.int64)
    count = check(raw.cudnnBackendGetAttribute(desc, name, raw.CUDNN_TYPE_INT64, most, found))
    return found[:count].tolist()


class Graph:
    """Collects tensors and operations, then plans and runs them."""

    def __init__(self, gpu, layout="NHWC"):
        self.gpu, self.layout, self.handle = gpu, layout, gpu.handle()
        self.operations, self.memory, self._placed = [], {}, {}
        self._ids = itertools.count(1)

    def tensor(self, shape, dtype, strides=None, memory=None, **more):
        uid = next(self._ids)
        if memory is not None:
            self.memory[uid] = memory
        return describe(
            "TENSOR",
            UNIQUE_ID=uid,
            DATA_TYPE=raw.CUDNN_DATA_BOOLEAN if dtype is bool else TYPES[np.dtype(dtype)],
            DIMENSIONS=[int(n) for n in shape],
            STRIDES=strides or [int(np.prod(shape[i + 1 :])) for i in range(len(shape))],
            BYTE_ALIGNMENT=16,
            **more,
        )

    def given(self, values, layout=None):
        placed = Placed(self.gpu, values, layout or (self.layout if values.ndim > 3 else "NCHW"))
        desc = self.tensor(values.shape, values.dtype, placed.strides, placed.memory)
        self._placed[desc] = placed
        return desc

    def result(self, shape, dtype="f4"):
        return self.given(np.full(shape, 99, dtype))

    def virtual(self, shape, dtype="f4"):
        return self.tensor(shape, dtype, IS_VIRTUAL=True)

    def by_value(self, scalar):
        """`scalar` is an array of one element, which must outlive the run."""
        return self.tensor(scalar.shape, scalar.dtype, memory=scalar.ctypes.data, IS_BY_VALUE=True)

    def add(self, kind, **attributes):
        self.operations.append(describe(f"OPERATION_{kind}", **attributes))

    def pointwise(self, mode, settings=None, **attributes):
        mode = getattr(raw, f"CUDNN_POINTWISE_{mode}")
        how = describe("POINTWISE", MODE=mode, **settings or {})
        self.add("POINTWISE", PW_DESCRIPTOR=how, **attributes)

    def convolve(self, x, w, y, direction="FORWARD", settings=None, **attributes):
        usual = {"SPATIAL_DIMS": 2, "FILTER_STRIDES": [1, 1], "DILATIONS": [1, 1]}
        usual["CONV_MODE"] = raw.CUDNN_CROSS_CORRELATION
        ports = {"FORWARD": "X W Y", "BACKWARD_DATA": "DX W DY", "BACKWARD_FILTER": "X DW DY"}
        attributes |= dict(zip(ports[direction].split(), (x, w, y), strict=True))
        how = describe("CONVOLUTION", **usual | (settings or {}))
        self.add(f"CONVOLUTION_{direction}", CONV_DESC=how, **attributes)

    def finalised(self):
        handle = Typed(raw.CUDNN_TYPE_HANDLE, [self.handle])
        return describe("OPERATIONGRAPH", HANDLE=handle, OPS=self.operations)

    def config(self, mode=raw.CUDNN_HEUR_MODE_A):
        """The heuristics' first choice, or None."""
        heuristics = describe("ENGINEHEUR", OPERATION_GRAPH=self.finalised(), MODE=mode)
        config, name = create("ENGINECFG"), raw.CUDNN_ATTR_ENGINEHEUR_RESULTS
        found = check(raw.cudnnBackendGetAttribute(heuristics, name, LINK, 1, [config]))
        return config if found else None

    def plan(self, mode=raw.CUDNN_HEUR_MODE_A):
        config = self.config(mode)
        assert config, self.gpu.findings
        plan = describe("EXECUTION_PLAN", ENGINE_CONFIG=config)
        (size,) = integers(plan, raw.CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE)
        self.workspace = self.gpu.empty(size, "u1")
        return plan

    def pack(self):
        return describe(
            "VARIANT_PACK",
            UNIQUE_IDS=list(self.memory),
            DATA_POINTERS=Typed(raw.CUDNN_TYPE_VOID_PTR, list(self.memory.values())),
            WORKSPACE=Typed(raw.CUDNN_TYPE_VOID_PTR, [self.workspace]),
        )

    def read(self, tensor):
        return self._placed[tensor].numpy()

    def run(self, *results, mode=raw.CUDNN_HEUR_MODE_A):
        check(raw.cudnnBackendExecute(self.handle, self.plan(mode), self.pack()))
        values = [self.read(tensor) for tensor in results]
        assert not self.gpu.findings
        return values if len(values) > 1 else values[0]
