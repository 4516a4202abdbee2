"""One model of a quantised matrix product, for every operator that holds one.

`Matrix` is a factor as it is stored, `Types` a row of a table of the types that go together, and
`bind` hands the whole to a kernel as a `Product`. A fused operator passes that to its own kernel.
"""

import functools
import math
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Annotated, Any, NamedTuple, Self, TypeAlias

import attrs

from aclnn_emu.planning import require, tiles
from aclnn_emu.planning.declare import In
from aclnn_emu.planning.descriptors import Tensor, TensorList
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.dtypes import F4_E2M1, F32, HIF8, I4, I8, I32, I64, NUMPY, U64, DType
from aclnn_emu.vendor.formats import TILED
from emu_core.device.access import packed_strides
from emu_core.device.steps import Binding, Decoded, Slot
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule
from emu_core.kernels.quant.grouped import Groups, Listing, used_rows
from emu_core.kernels.quant.products import Product
from emu_core.kernels.quant.storage import Code, Stack, Storage
from emu_core.kernels.shape.formats import BLOCK_BYTES, ROWS, Format, Tiling

MAX_INNER = 65535
"""The longest stored row that the matrix unit reads."""
PACKED = frozenset({U64, I64})
"""The types of scales as aclnnTransQuantParamV2 gives them."""

_CODES = {I4: Code.INT4, F4_E2M1: Code.FLOAT4, HIF8: Code.HIFLOAT8}
_PER_WORD = 8


@attrs.frozen
class Matrix:
    """A factor, or a batch of them. Eight 4-bit values of a stored row may share an INT32."""

    stored: Tensor
    """The view whose rows are the stored ones."""
    flipped: bool
    """Whether the factor is the transpose of that."""
    dtype: DType
    """Of the values."""
    tiled: bool
    block_bytes: int = BLOCK_BYTES

    @classmethod
    def of(cls, tensor: Tensor, transpose: bool = False, tiled: bool = False) -> Self:
        """`tiled` is for an operator that takes any tensor for FRACTAL_NZ."""
        require.rank(tensor, 2, tiles.MAX_RANK)
        tiled = tiled or TILED.get(tensor.format) is Format.FRACTAL_NZ
        if not tiled:
            require.plain_formats(tensor)
        if strided := is_transposed(tensor):
            tensor = tensor.transposed()
        return cls(tensor, strided != transpose, I4 if tensor.dtype is I32 else tensor.dtype, tiled)

    @classmethod
    def of_tiles(cls, tensor: Tensor) -> Self:
        """For a view that has the shape of the FRACTAL_NZ tiles themselves."""
        *batch, strips, bands, height, width = tensor.shape
        shape = (*batch, bands * height, strips * width)
        matrix = cls.of(tensor.but(shape=shape, strides=packed_strides(shape)), tiled=True)
        block = ROWS, BLOCK_BYTES * 2 if tensor.dtype is I4 else matrix.tiling.c0
        require.shape_rule(tensor, (height, width) == block, f"but a tile is {show(block)}")
        return matrix

    def as_float4(self) -> Self:
        """Beside FP8, FP4 may be packed in FLOAT, and its tiles are half as wide."""
        return attrs.evolve(self, dtype=F4_E2M1, block_bytes=BLOCK_BYTES // 2)

    def transposed(self) -> Self:
        return attrs.evolve(self, flipped=not self.flipped)

    def rows(self, start: int, count: int) -> Self:
        """Part of a plain matrix."""
        if self.flipped:
            return attrs.evolve(
                self, stored=rows(self.stored.transposed(), start, count).transposed()
            )
        return attrs.evolve(self, stored=rows(self.stored, start, count))

    @property
    def is_nibbles(self) -> bool:
        return self.dtype in (I4, F4_E2M1)

    @property
    def inner(self) -> int:
        """How many values a stored row has."""
        packed = self.is_nibbles and self.stored.dtype in (I32, F32)
        return self.stored.shape[-1] * (_PER_WORD if packed else 1)

    @property
    def shape(self) -> tuple[int, ...]:
        *batch, outer, _ = self.stored.shape
        return (*batch, self.inner, outer) if self.flipped else (*batch, outer, self.inner)

    @property
    def logical(self) -> Tensor:
        """The factor's own shape and type, for rules to test and name."""
        return self.stored.but(shape=self.shape, dtype=self.dtype)

    @property
    def tiling(self) -> Tiling:
        units = self._units()
        return Tiling(
            Format.FRACTAL_NZ, units.shape, self.block_bytes // NUMPY[units.dtype].itemsize
        )

    def require_inner_fits(self) -> None:
        reason = f"but a stored row may hold at most {MAX_INNER} values"
        require.shape_rule(self.logical, self.inner <= MAX_INNER, reason)

    def require_whole_tiles(self) -> None:
        how = self.tiling
        whole = how.shape[-2] % ROWS == how.shape[-1] % how.c0 == 0
        width = how.c0 * self.inner // max(how.shape[-1], 1)
        sides = (width, ROWS) if self.flipped else (ROWS, width)
        reason = f"but in FRACTAL_NZ its sides must be multiples of {show(sides)}"
        require.shape_rule(self.logical, whole, reason)

    def require_storage(self) -> None:
        """Of the tiles' shape, only the number of elements is tested."""
        *outer, width = self.tiling.storage
        wanted = (*outer, width * 2 if self.stored.dtype in (I4, F4_E2M1) else width)
        given, name = self.stored.storage, f"{self.stored.name}'s storageDims"
        reason = f"but its tiles have the shape {show(wanted)}"
        require.value(name, given, math.prod(given) == math.prod(wanted), reason)

    def read(self, plan: Plan) -> Decoded:
        return Decoded(self._slot(plan), self._storage.values)

    def read_each(self, plan: Plan) -> Decoded:
        """A batch, of which the kernel may need only some."""
        return Decoded(self._slot(plan), functools.partial(Stack, self._storage))

    def read_used(self, plan: Plan) -> Decoded:
        """A plain matrix, of which `groups` says how many rows are read."""
        return Decoded(plan.table(self._units()), self._storage.values)

    @property
    def _storage(self) -> Storage:
        return Storage(self.tiling if self.tiled else None, _CODES.get(self.dtype), self.flipped)

    def _slot(self, plan: Plan) -> Slot:
        if not self.tiled:
            return plan.dense(self._units())
        how = self.tiling
        stored = tiles.stored(self._units(), how)
        if stored.size == math.prod(how.shape):
            return plan.dense(stored)
        slot = plan.table(stored)  # its padding may be unwritten
        plan.looks_up(lambda marks: [how.unpack(marks)], slot)
        return slot

    def _units(self) -> Tensor:
        """The stored view in elements of whole bytes."""
        stored = self.stored
        if stored.dtype in NUMPY:
            return stored
        whole = self.inner % 2 == stored.offset % 2 == 0
        require.shape_rule(self.logical, whole, "but each stored row must fill whole bytes")
        if not self.tiled:
            tiles.require_plain_or_transposed(stored)
        shape = (*stored.shape[:-1], self.inner // 2)
        view = {"shape": shape, "strides": packed_strides(shape), "offset": stored.offset // 2}
        return stored.but(dtype=I8, **view)


def is_transposed(tensor: Tensor) -> bool:
    """Whether its strides say so. Those of a single element say nothing."""
    if len(tensor.shape) < 2 or tensor.shape[-2:] == (1, 1):
        return False
    return tiles.is_flipped(tensor) and tensor.transposed().is_packed


def rows(tensor: Tensor, start: int, count: int) -> Tensor:
    offset = tensor.offset + start * tensor.strides[0]
    return tensor.but(shape=(count, *tensor.shape[1:]), offset=offset)


def stacked(tensor: Tensor) -> Tensor:
    """As a batch of one."""
    return tensor.but(shape=(1, *tensor.shape), strides=(tensor.size, *tensor.strides))


def members(listed: TensorList | None) -> list[Tensor]:
    """For an optional list. One empty vector stands for none."""
    found = listed.members if listed else []
    return [] if [member.shape for member in found] == [(0,)] else found


def require_depth(x: Matrix, weight: Matrix) -> None:
    reason = f"but must have as many rows as {x.stored.name} has columns, which is {x.shape[-1]}"
    require.shape_rule(weight.logical, weight.shape[-2] == x.shape[-1], reason)


def require_filled(*factors: Matrix) -> None:
    for factor in factors:
        require.shape_rule(factor.logical, factor.stored.size > 0, "but may not be empty")


def require_absent(why: str = "", **arguments: object) -> None:
    for name, argument in arguments.items():
        require.value(name, "given", argument is None, f"but must be NULL {why}".rstrip())


Dependent: TypeAlias = Annotated[Tensor, In()]
"""An input whose type depends on those of the others, by a table of `Types`."""
Choices: TypeAlias = Collection[DType | None]


class Types(NamedTuple):
    """Types that go together. None stands for an absent argument."""

    x: Choices
    weight: Choices
    out: Choices
    token_scale: Choices = (None,)
    scale: Choices = (None,)
    offset: Choices = (None,)
    bias: Choices = (None,)
    antiquant_scale: Choices = (None,)
    antiquant_offset: Choices = (None,)


def require_types(table: Iterable[Types], **arguments: Tensor | None) -> None:
    """Name the first argument, in the order of `Types`, that fits no row with those before it."""
    fitting, before = list(table), list[str]()
    for at, field in enumerate(Types._fields):
        tensor, role = arguments.get(field), field.replace("_", " ")
        dtype, choices = tensor and tensor.dtype, {c for row in fitting for c in row[at]}
        if not (fitting := [row for row in fitting if dtype in row[at]]):
            names = sorted(choice.name if choice is not None else "NULL" for choice in choices)
            beside = f" with {', '.join(before)}" if before else ""
            reason = f"but the {role} must be {' or '.join(names)}{beside}"
            name = tensor.name if tensor else f"the {role}"
            raise Problem(Rule.DTYPE_UNSUPPORTED, name, dtype, reason)
        if tensor:
            before.append(f"{tensor.name} {tensor.dtype.name}")
        elif field == "token_scale" and len(choices) > 1:
            before.append("no token scale")


Term: TypeAlias = Tensor | Binding | Sequence[Tensor | Binding] | None


def bind(plan: Plan, terms: Mapping[str, Term], **options: Any) -> Decoded:
    """What a kernel gets as a `Product`, whose fields name the terms and the options."""

    def bound(term: Term) -> Any:
        if isinstance(term, Tensor):
            return plan.dense(term)
        return [bound(member) for member in term] if isinstance(term, list) else term

    present = {name: bound(term) for name, term in terms.items() if term}
    return Decoded(
        list(present.values()),
        lambda arrays: Product(**dict(zip(present, arrays, strict=True)), **options),
    )


def bind_groups(
    plan: Plan,
    x: Matrix,
    weights: Sequence[Matrix],
    terms: Mapping[str, Sequence[Tensor]],
    token_scale: Tensor | None,
    **options: Any,
) -> tuple[Decoded, list[Binding | None]]:
    """A `Product` with a weight for each group, and the tables that `groups` needs.

    One tensor of three dimensions may hold all of the weights. One then holds each term, too.
    """
    own: dict[str, Term]
    if len(weights[0].shape) == 3:
        own = {name: members[0] for name, members in terms.items() if members}
        own["weight"] = weights[0].read_each(plan)
    else:
        own = {name: list(members) for name, members in terms.items()}
        own["weight"] = [weight.read(plan) for weight in weights]
    used: list[Binding | None] = [
        x.read_used(plan),
        plan.table(token_scale) if token_scale else None,
    ]
    return bind(plan, own | {"x": used[0], "token_scale": used[1]}, **options), used


def groups(plan: Plan, listed: Tensor, how: Listing, *tables: Binding | None) -> Decoded:
    """A list of groups on the device. Of the `tables`, only the rows that it covers are read."""
    slot = plan.indices(listed)
    if stored := [x.slot if isinstance(x, Decoded) else x for x in tables if x]:
        plan.looks_up(used_rows, how, slot, stored)
    return Decoded(slot, lambda values: Groups(listed.name, values, how))
