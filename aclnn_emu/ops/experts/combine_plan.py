"""One plan for every operator that sums each token's rows, and one for their gradients."""

from attrs import frozen

from aclnn_emu.ops.experts import rules
from aclnn_emu.ops.shared.unwritten import note_strided
from aclnn_emu.planning import require
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from emu_core.device.steps import Slot
from emu_core.kernels.experts import combine as kernels
from emu_core.kernels.experts.combine import Places


@frozen(kw_only=True)
class Choices:
    """What a call says of each token's k choices."""

    places: Tensor
    how: Places
    weights: Tensor | None = None
    bias: Tensor | None = None
    experts: Tensor | None = None

    def require_fit(self, width: int) -> tuple[int, int]:
        """Gives the shape of the tokens."""
        require.rank(self.places, 1, 1)
        count, rest = divmod(self.places.size, self.how.k)
        reason = f"but must hold {self.how.k} rows for each token"
        require.shape_rule(self.places, not rest, reason)
        require.shape([self.weights, self.experts], (count, self.how.k))
        if self.bias:
            require.present("expertIdxOptional", self.experts, f"with {self.bias.name}")
            require.rank(self.bias, 2, 2)
            require.shape(self.bias, (max(self.bias.shape[0], 1), width))
        return count, width

    def bias_slots(self, plan: Plan) -> tuple[Slot | None, Slot | None]:
        return plan.dense(self.bias), plan.dense(self.experts if self.bias else None)


def choices_per_token(weights: Tensor | None) -> int:
    if not weights:
        return 1
    require.rank(weights, 2, 2)
    require.shape_rule(weights, weights.shape[1] > 0, "but a token must have an expert")
    return weights.shape[1]


def combine(
    plan: Plan,
    rows: Tensor,
    choices: Choices,
    out: Tensor,
    *residuals: Tensor | None,
    late: bool = False,
) -> None:
    """The caller has checked the rank of the rows. A `late` one has a front end."""
    require.same_dtype([out, choices.bias, *residuals], rows)
    with require.found_late(late), require.found_by_tiling():
        require.shape([*residuals, out], choices.require_fit(rows.shape[-1]))
    if not out.size:
        return
    weights, how = choices.weights, choices.how
    steering = plan.indices(weights) if weights and how.skips_unweighted else None
    inputs = looked_up(plan, rows, plan.indices(choices.places), how, steering)
    added = [plan.dense(x) for x in residuals if x]
    terms = steering or plan.dense(weights), how, *choices.bias_slots(plan), added
    plan.launch(kernels.combine, *inputs, *terms, out=plan.result(out))


def looked_up(
    plan: Plan, rows: Tensor, places: Slot, how: Places, weights: Slot | None = None
) -> tuple[Slot, Slot]:
    """The rows and their places. A row that no choice has is not read, so it may be unwritten."""
    table = plan.table(rows)
    plan.looks_up(kernels.rows_read, table, places, weights, how)
    return table, places


def combine_gradients(
    plan: Plan,
    dy: Tensor,
    rows: Tensor | None,
    choices: Choices,
    d_rows: Tensor,
    d_weights: Tensor,
) -> None:
    """The caller has checked the shape of d_rows. Without weights, d_weights is left alone."""
    require.same_dtype([rows, d_rows, choices.bias], dy)
    weights = choices.weights
    if weights:
        require.same_dtype(d_weights, weights)
    with require.found_by_tiling():
        require.shape(dy, choices.require_fit(d_rows.shape[-1]))
        if weights:
            require.shape([rows], d_rows.shape)
            require.shape(d_weights, weights.shape)
    outs = d_rows, d_weights if weights else None
    if rules.writes_nothing(*outs):
        return
    note_strided(plan, *outs)
    places = plan.indices(choices.places)
    table = looked_up(plan, rows, places, choices.how)[0] if rows and weights else None
    inputs = plan.dense(dy), places, table, plan.dense(weights), choices.how
    results = rules.results(plan, *outs)
    plan.launch(kernels.combine_gradients, *inputs, *choices.bias_slots(plan), out=results)
