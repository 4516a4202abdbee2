"""A convolution or a matrix product, with pointwise operations fused on to it."""

import itertools
from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
from attrs import frozen

from cudnn_emu import raw
from cudnn_emu.cudnn.common import dtypes
from cudnn_emu.cudnn.graph.descriptor import BackendDescriptor
from cudnn_emu.friendly.errors import CudnnError, check
from cudnn_emu.friendly.handle.base import (
    BaseHandle,
    Dims,
    PerAxis,
    Scope,
    axes_of,
    compute_type,
    per_axis,
    shape_of,
    type_of,
)
from cudnn_emu.friendly.handle.convolution import describe_convolution, output_shape
from emu_core.device.access import packed_strides
from emu_core.session.base import Buffer

Operand: TypeAlias = "Buffer | Node"

_INT, _TYPE, _LINK = (
    raw.CUDNN_TYPE_INT64,
    raw.CUDNN_TYPE_DATA_TYPE,
    raw.CUDNN_TYPE_BACKEND_DESCRIPTOR,
)


@frozen(eq=False)
class Node:
    """An operation's result, which has no memory unless it is what `Graph.execute` is given."""

    shape: Dims
    dtype: np.dtype[Any]
    _inputs: tuple[Operand, ...]
    _describe: Callable[..., BackendDescriptor]
    """It takes a `_Builder`, then the tensors of the inputs and of the result."""


class Graph:
    """Its methods take buffers and nodes, and give nodes. Nothing runs before `execute`."""

    def __init__(self, handle: BaseHandle, channels_last: bool) -> None:
        self._handle, self._channels_last = handle, channels_last

    def convolution_forward(
        self,
        x: Buffer,
        w: Buffer,
        *,
        padding: PerAxis = 0,
        stride: PerAxis = 1,
        dilation: PerAxis = 1,
    ) -> Node:
        """The cross-correlation of x and w, which have two or three spatial axes."""
        with Scope(self._handle, self._channels_last) as scope:
            conv = describe_convolution(scope, x, padding, stride, dilation)
            shape = output_shape(scope, conv, x, w)

        def describe(make: _Builder, *tensors: BackendDescriptor) -> BackendDescriptor:
            pads = per_axis(padding, x, 0)
            how = make(
                "CONVOLUTION",
                COMP_TYPE=(_TYPE, compute_type(x)),
                CONV_MODE=(raw.CUDNN_TYPE_CONVOLUTION_MODE, raw.CUDNN_CROSS_CORRELATION),
                SPATIAL_DIMS=(_INT, len(pads)),
                PRE_PADDINGS=(_INT, *pads),
                POST_PADDINGS=(_INT, *pads),
                FILTER_STRIDES=(_INT, *per_axis(stride, x, 1)),
                DILATIONS=(_INT, *per_axis(dilation, x, 1)),
            )
            return make.operation("CONVOLUTION_FORWARD", "CONV_DESC X W Y", how, *tensors)

        return Node(shape, x.dtype, (x, w), describe)

    def matmul(self, a: Buffer, b: Buffer) -> Node:
        """The product of (batch, M, K) and (batch, K, N). Either batch may be 1."""
        (left, rows, _), (right, _, columns) = axes_of("a", a, 3), axes_of("b", b, 3)

        def describe(make: _Builder, *tensors: BackendDescriptor) -> BackendDescriptor:
            how = make("MATMUL", COMP_TYPE=(_TYPE, compute_type(a)))
            return make.operation("MATMUL", "DESC ADESC BDESC CDESC", how, *tensors)

        return Node((max(left, right), rows, columns), a.dtype, (a, b), describe)

    def pointwise(
        self, x: Operand, b: "Operand | None" = None, *, mode: raw.cudnnPointwiseMode_t
    ) -> Node:
        """f(x) or f(x, b), computed in float. The two broadcast as in NumPy."""
        inputs = (x,) if b is None else (x, b)
        shapes = [given.shape if isinstance(given, Node) else shape_of(given) for given in inputs]

        def describe(make: _Builder, *tensors: BackendDescriptor) -> BackendDescriptor:
            function = raw.CUDNN_TYPE_POINTWISE_MODE, mode
            how = make("POINTWISE", MODE=function, MATH_PREC=(_TYPE, dtypes.FLOAT))
            ports = "XDESC YDESC" if b is None else "XDESC BDESC YDESC"
            return make.operation("POINTWISE", f"PW_DESCRIPTOR {ports}", how, *tensors)

        return Node(np.broadcast_shapes(*shapes), x.dtype, inputs, describe)

    def execute(self, node: Node) -> Buffer:
        """Plan all that the node depends on as one graph, run it, and wait for the result."""
        if not isinstance(node, Node):
            raise TypeError(f"expected a node from this graph's methods, not {type(node).__name__}")
        with Scope(self._handle) as scope:
            result = scope.result(node.shape, node.dtype)
            make = _Builder(scope, len(node.shape), self._channels_last)
            make.tensor(node, result)
            plan, size = make.plan(self._handle)
            pack = make(
                "VARIANT_PACK",
                UNIQUE_IDS=(_INT, *make.memory),
                DATA_POINTERS=(raw.CUDNN_TYPE_VOID_PTR, *make.memory.values()),
                WORKSPACE=(raw.CUDNN_TYPE_VOID_PTR, scope.temporary(size)),
            )
            check(raw.cudnnBackendExecute(self._handle.context, plan, pack))
        return result


class _Builder:
    """Makes backend descriptors. Kinds and attributes go by the middle of the vendor's names."""

    def __init__(self, scope: Scope, rank: int, channels_last: bool) -> None:
        self._scope, self._rank = scope, rank
        moved = channels_last and rank > 3
        self._order = [0, rank - 1, *range(1, rank - 1)] if moved else list(range(rank))
        self._ids = itertools.count(1)
        self._tensors: dict[Operand, BackendDescriptor] = {}
        self._operations: list[BackendDescriptor] = []
        self.memory: dict[int, Buffer] = {}

    def __call__(self, kind: str, **attributes: tuple[Any, ...]) -> BackendDescriptor:
        """A finalised descriptor. Each attribute is its type and then its values."""
        desc = self._create(kind)
        for suffix, (type, *values) in attributes.items():
            name = raw.cudnnBackendAttributeName_t[f"CUDNN_ATTR_{kind}_{suffix}"]
            check(raw.cudnnBackendSetAttribute(desc, name, type, len(values), values))
        check(raw.cudnnBackendFinalize(desc))
        return desc

    def _create(self, kind: str) -> BackendDescriptor:
        type = raw.cudnnBackendDescriptorType_t[f"CUDNN_BACKEND_{kind}_DESCRIPTOR"]
        created = raw.cudnnBackendCreateDescriptor(type)
        return self._scope.own(created, raw.cudnnBackendDestroyDescriptor)

    def operation(self, kind: str, ports: str, *linked: BackendDescriptor) -> BackendDescriptor:
        links = {port: (_LINK, desc) for port, desc in zip(ports.split(), linked, strict=True)}
        return self(f"OPERATION_{kind}", **links)

    def tensor(self, value: Operand, memory: Buffer | None = None) -> BackendDescriptor:
        """The value's tensor, after the operations that make it."""
        if value in self._tensors:
            return self._tensors[value]
        uid, memory = next(self._ids), value if isinstance(value, Buffer) else memory
        if memory:
            self.memory[uid] = memory
        shape, order = (1,) * (self._rank - len(value.shape)) + value.shape, self._order
        desc = self._tensors[value] = self(
            "TENSOR",
            UNIQUE_ID=(_INT, uid),
            DATA_TYPE=(_TYPE, type_of(memory) if memory else dtypes.FLOAT),
            DIMENSIONS=(_INT, *(shape[axis] for axis in order)),
            STRIDES=(_INT, *(packed_strides(shape)[axis] for axis in order)),
            BYTE_ALIGNMENT=(_INT, 16),
            IS_VIRTUAL=(raw.CUDNN_TYPE_BOOLEAN, not memory),
        )
        if isinstance(value, Node):
            self._operations.append(value._describe(self, *map(self.tensor, value._inputs), desc))
        return desc

    def plan(self, handle: BaseHandle) -> tuple[BackendDescriptor, int]:
        """The heuristics' first choice, and the workspace that it needs."""
        context = raw.CUDNN_TYPE_HANDLE, handle
        graph = self("OPERATIONGRAPH", HANDLE=context, OPS=(_LINK, *self._operations))
        mode = raw.CUDNN_TYPE_HEUR_MODE, raw.CUDNN_HEUR_MODE_A
        heuristics = self("ENGINEHEUR", OPERATION_GRAPH=(_LINK, graph), MODE=mode)
        config, name = self._create("ENGINECFG"), raw.CUDNN_ATTR_ENGINEHEUR_RESULTS
        if not check(raw.cudnnBackendGetAttribute(heuristics, name, _LINK, 1, [config])):
            reason = "the heuristics have no engine for this graph, and a finding says why"
            raise CudnnError(raw.CUDNN_STATUS_NOT_SUPPORTED, reason)
        plan = self("EXECUTION_PLAN", HANDLE=context, ENGINE_CONFIG=(_LINK, config))
        size, name = np.zeros(1, np.int64), raw.CUDNN_ATTR_EXECUTION_PLAN_WORKSPACE_SIZE
        check(raw.cudnnBackendGetAttribute(plan, name, _INT, 1, size))
        return plan, int(size[0])
