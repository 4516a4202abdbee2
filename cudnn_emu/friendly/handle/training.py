"""What only training uses: dropout and the CTC loss."""

from collections.abc import Sequence

import numpy as np

from cudnn_emu import raw
from cudnn_emu.friendly.errors import check
from cudnn_emu.friendly.handle.base import KEEP_NAN, BaseHandle, Scope, axes_of, lengths_of, type_of
from emu_core.session.base import Buffer


class DropoutAndCtc(BaseHandle):
    def dropout_forward(self, x: Buffer, *, rate: float, seed: int) -> tuple[Buffer, Buffer]:
        """x / (1 - rate) with elements zeroed as the seed decides, and the reserve space."""
        with Scope(self) as scope:
            size = check(raw.cudnnDropoutGetStatesSize(self.context))
            desc = scope.own(raw.cudnnCreateDropoutDescriptor(), raw.cudnnDestroyDropoutDescriptor)
            states = scope.temporary(size), size
            check(raw.cudnnSetDropoutDescriptor(desc, self.context, rate, *states, seed))
            source, y = scope.tensor(x), scope.like(x)
            reserve = scope.result(check(raw.cudnnDropoutGetReserveSpaceSize(source[0])), np.uint8)
            data = *source, *scope.tensor(y), reserve, reserve.nbytes
            check(raw.cudnnDropoutForward(self.context, desc, *data))
        return y, reserve

    def dropout_backward(self, dy: Buffer, reserve: Buffer, *, rate: float) -> Buffer:
        """The gradient for x, by the mask in the forward call's reserve space."""
        with Scope(self) as scope:
            desc = scope.own(raw.cudnnCreateDropoutDescriptor(), raw.cudnnDestroyDropoutDescriptor)
            check(raw.cudnnSetDropoutDescriptor(desc, self.context, rate, None, 0, 0))
            dx = scope.like(dy)
            axes_of("reserve", reserve, 1)
            data = *scope.tensor(dy), *scope.tensor(dx)
            check(raw.cudnnDropoutBackward(self.context, desc, *data, reserve, reserve.nbytes))
        return dx

    def ctc_loss(
        self,
        logits: Buffer,
        labels: Sequence[Sequence[int]],
        *,
        lengths: Sequence[int] | None = None,
        algo: raw.cudnnCTCLossAlgo_t = raw.CUDNN_CTC_LOSS_ALGO_DETERMINISTIC,
    ) -> tuple[Buffer, Buffer]:
        """Each sequence's cost, and the gradient for the logits, which are (time, batch, symbol).

        Symbol 0 is the blank. `lengths` are the steps of each sequence, by default all.
        """
        with Scope(self) as scope:
            steps, batch, _ = dims = axes_of("logits", logits, 3)
            lengths = lengths_of("lengths", lengths, batch, steps)
            counts = lengths_of("labels", [len(label) for label in labels], batch, 0)
            targets = [symbol for label in labels for symbol in label], counts, lengths
            desc = scope.own(raw.cudnnCreateCTCLossDescriptor(), raw.cudnnDestroyCTCLossDescriptor)
            softmax = raw.CUDNN_LOSS_NORMALIZATION_SOFTMAX
            check(raw.cudnnSetCTCLossDescriptorEx(desc, type_of(logits), softmax, KEEP_NAN))
            costs, gradient = scope.result(batch, logits.dtype), scope.zeroed(scope.like(logits))
            both, _ = scope.tensor(logits, dims)
            head = self.context, both
            size = check(raw.cudnnGetCTCLossWorkspaceSize(*head, both, *targets, algo, desc))
            data = *head, logits, *targets, costs, both, gradient
            check(raw.cudnnCTCLoss(*data, algo, desc, scope.temporary(size), size))
        return costs, gradient
