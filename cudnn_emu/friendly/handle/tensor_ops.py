"""Sums, elementwise operations and reductions."""

from collections.abc import Sequence

from numpy.lib.array_utils import normalize_axis_tuple

from cudnn_emu import raw
from cudnn_emu.friendly.errors import check
from cudnn_emu.friendly.handle.base import KEEP_NAN, BaseHandle, Dims, Scope, compute_type, shape_of
from emu_core.session.base import Buffer


class TensorOps(BaseHandle):
    def add_tensor(self, a: Buffer, c: Buffer, *, alpha: float = 1.0, beta: float = 1.0) -> Buffer:
        """c = alpha * a + beta * c, in place. a broadcasts as in NumPy."""
        with Scope(self) as scope:
            source = scope.tensor(a, _aligned(scope, a, c))
            check(raw.cudnnAddTensor(self.context, alpha, *source, beta, *scope.tensor(c)))
        return c

    def op_tensor(self, a: Buffer, b: Buffer | None = None, *, op: raw.cudnnOpTensorOp_t) -> Buffer:
        """op(a, b), where b broadcasts as in NumPy. With no `b`, a stands in for it."""
        with Scope(self) as scope:
            b, c = a if b is None else b, scope.like(a)
            desc = scope.own(
                raw.cudnnCreateOpTensorDescriptor(), raw.cudnnDestroyOpTensorDescriptor
            )
            check(raw.cudnnSetOpTensorDescriptor(desc, op, compute_type(a), KEEP_NAN))
            inputs = 1, *scope.tensor(a), 1, *scope.tensor(b, _aligned(scope, b, a))
            check(raw.cudnnOpTensor(self.context, desc, *inputs, 0, *scope.tensor(c)))
        return c

    def reduce_tensor(
        self,
        a: Buffer,
        *,
        axes: int | Sequence[int] | None = None,
        op: raw.cudnnReduceTensorOp_t = raw.CUDNN_REDUCE_TENSOR_ADD,
    ) -> Buffer:
        """a reduced along these axes, by default all. The result keeps them, with a size of 1."""
        with Scope(self) as scope:
            every = range(len(shape_of(a)))
            reduced = every if axes is None else normalize_axis_tuple(axes, len(every))
            c = scope.result(tuple(1 if i in reduced else a.shape[i] for i in every), a.dtype)
            desc = scope.own(
                raw.cudnnCreateReduceTensorDescriptor(), raw.cudnnDestroyReduceTensorDescriptor
            )
            indices = raw.CUDNN_REDUCE_TENSOR_NO_INDICES, raw.CUDNN_32BIT_INDICES
            check(raw.cudnnSetReduceTensorDescriptor(desc, op, compute_type(a), KEEP_NAN, *indices))
            head, source, result = (self.context, desc), scope.tensor(a), scope.tensor(c)
            size = check(raw.cudnnGetReductionWorkspaceSize(*head, source[0], result[0]))
            spaces = None, 0, scope.temporary(size), size
            check(raw.cudnnReduceTensor(*head, *spaces, 1, *source, 0, *result))
        return c


def _aligned(scope: Scope, small: Buffer, full: Buffer) -> Dims:
    """The dimensions that put the last axes of the two together."""
    shape = shape_of(small)
    leading, trailing = len(shape_of(full)) - len(shape), len(scope.dims(full)) - len(full.shape)
    return (*[1] * leading, *shape, *[1] * trailing)
