"""Oracles: for each operator, a function that draws valid arguments and says what must come out.

    @oracle("Mm")
    def mm(draw):
        m, k, n = draw.shape(3)
        a, b = draw.tensor(m, k), draw.tensor(k, n)
        return a, b, Out(a @ b), 0

It returns phase 1's arguments. Tensors are PyTorch's, in double, int64, complex128 or bool, with
values that their type on the device holds exactly. Each becomes a random strided view.

The same function is run on draws with a `Twist`, which `draw.shape` and `draw.tensor` apply.
"""

import copy
import enum
import importlib
import itertools
import pkgutil
import warnings
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from attrs import define

from aclnn_emu import AclError, Session, raw
from aclnn_emu.vendor.chips import Family
from aclnn_emu.vendor.dtypes import NUMPY
from tests.aclnn.support import ND, as_view, assert_only_the_view_changed, contiguous
from tests.support import BF16, TOLERANCE, assert_close, generator, pick, random_values

ORACLES = {}
FLOAT = np.dtype("f4")

# Reasons that several oracles give.
BY_FORMULA = "whether an infinity becomes NaN depends on which of equal formulae is used"
ZERO_WEIGHTS = "whether a weight of 0 or the padding is multiplied depends on the algorithm"
RETURNS_EARLY = "the vendor's phase 1 returns at once if an input is empty"
NO_INPUT = "no floating tensor is an input"


class Twist(enum.Enum):
    MAGNITUDES = "values far from 1"
    NAN = "NaN"
    NON_FINITE = "NaN and infinities"
    EMPTY = "an empty axis"


def oracle(*names, **options):
    """For operators named without their `aclnn`. The options are `Oracle`'s."""

    def register(function):
        for name in names:
            operator = name if name.startswith("acl") else f"aclnn{name}"
            ORACLES.setdefault(operator, []).append(Oracle(operator, function, **options))
        return function

    return register


def load_oracles():
    for module in pkgutil.iter_modules([str(Path(__file__).with_name("oracles"))]):
        importlib.import_module(f"tests.aclnn.oracles.{module.name}")
    return ORACLES


def is_real(dtype):
    return dtype.kind == "f" or dtype == BF16


def wide(array):
    kind = "f" if array.dtype.kind == "V" else array.dtype.kind
    with np.errstate(invalid="ignore"):  # from a signalling NaN
        return torch.tensor(array.astype({"b": "?", "c": "c16", "f": "f8"}.get(kind, "i8")))


@define
class Out:
    """An output and its right values. Its type is by default bool for booleans, else the draw's."""

    expected: torch.Tensor
    dtype: object = None
    format: int = ND
    room: tuple | None = None
    """The shape to pass, for an output whose shape phase 2 sets."""
    compare: bool = True
    """False for values that are not unique, which `draw.then` must judge."""


@define
class Ref:
    """A drawn tensor that the operator changes, and its right values afterwards."""

    before: torch.Tensor
    expected: torch.Tensor
    compare: bool = True


class Draw:
    """`name` is the operator's without its `aclnn`, and `dtype` the NumPy type now being tried."""

    def __init__(self, operator, family, dtype, rng, twist=None, sums=False):
        self.name, self.family, self.dtype = operator.removeprefix("aclnn"), family, dtype
        self.rng, self.judges = rng, []
        self.twist, self.sums, self.twisted = twist, sums, False

    def pick(self, *choices):
        return pick(self.rng, choices)

    def int(self, least, most):
        return int(self.rng.integers(least, most + 1))

    def flag(self):
        return self.pick(False, True)

    def shape(self, least=0, most=None, longest=4):
        """Of rank `least`, or up to `most`."""
        rank, shortest = self.int(least, most or least), 1
        if self.twist in (Twist.MAGNITUDES, Twist.NAN, Twist.NON_FINITE):  # which need room
            rank, shortest = max(rank, min(most or least, 3)), min(2, longest)
        shape = [self.int(shortest, longest) for _ in range(rank)]
        return tuple(self.emptied(shape))

    def emptied(self, extents):
        """In a draw for an empty axis, one of these may become 0."""
        if self.twist is Twist.EMPTY and extents and not self.twisted and self.flag():
            extents[self.int(0, len(extents) - 1)], self.twisted = 0, True
        return extents

    def axis(self, tensor):
        """Counted from either end."""
        return self.int(-max(tensor.ndim, 1), max(tensor.ndim, 1) - 1)

    def tensor(self, *shape, dtype=None, within=None, whole=False, format=ND):
        """Normal values, or uniform ones `within` two bounds. Whole ones include both bounds."""
        dtype = np.dtype(dtype or self.dtype)
        if dtype.kind == "b" or (within is None and not whole and dtype.kind not in "iu"):
            return self.data(random_values(self.rng, shape, dtype), dtype, format)
        low, high = within or (-3, 3)
        if whole or dtype.kind in "iu":
            low = max(low, 0) if dtype.kind == "u" else low
            values = self.rng.integers(int(np.ceil(low)), int(np.floor(high)) + 1, shape)
        else:
            values = self.rng.uniform(low, high, shape)
        return self.data(values, dtype, format, scalable=not whole and low < 0 < high)

    def data(self, values, dtype=None, format=ND, scalable=True):
        """As `given`, for values that the twist may change."""
        dtype = np.dtype(dtype or self.dtype)
        if not is_real(dtype) or not np.size(values):
            return self.given(values, dtype, format)
        values = np.array(values, "f8")
        if self.twist is Twist.MAGNITUDES and scalable:
            # In a sum, the large terms would hide the small ones.
            values *= 2.0**-6 if self.sums else 10 ** self.rng.uniform(-8, 1.3, values.shape)
            self.twisted = True
        if self.twist in (Twist.NAN, Twist.NON_FINITE) and self.flag():
            choices = [np.nan] if self.twist is Twist.NAN else [np.nan, np.inf, -np.inf]
            planted = self.rng.permutation(choices)[: 1 + values.size // 6]
            values.flat[self.rng.choice(values.size, len(planted), replace=False)] = planted
            self.twisted = True
        return self.given(values, dtype, format)

    def given(self, values, dtype=None, format=ND):
        """A tensor of these values, rounded to its type."""
        values = values.detach().resolve_conj().numpy() if torch.is_tensor(values) else values
        stored = np.asarray(values).astype(dtype or self.dtype)
        tensor = wide(stored)
        tensor.stored, tensor.format = stored, format
        return tensor

    def then(self, judge):
        """`judge` gets the outputs, in order, and asserts what must hold of them."""
        self.judges.append(judge)


@define
class Oracle:
    operator: str
    function: Callable
    over: str | None = None
    """The argument whose types are tried in turn. By default, the first tensor."""
    only: tuple | None = None
    """Those of its types to try, if another oracle has the rest."""
    views: bool = True
    """False if the operator takes only contiguous tensors."""
    slack: float = 1
    """How many times the type's rounding error a result may be off."""
    silence: tuple = ()
    """Findings that valid draws may rightly bring."""
    cases: int = 7
    """At least this many are drawn."""
    sums: bool = False
    """True if terms may cancel. A result is then held to the data's size, and not to its own."""
    no_nan: str = ""
    """Why it is not tried on NaN and infinities."""
    no_infinities: str = ""
    """Why it is tried on NaN alone."""
    no_empty: str = ""
    """Why it is not tried on an empty axis."""
    refuses_empty: str = ""
    """Which empty tensors phase 1 refuses. Those that it takes must still give the right values."""
    skips_empty: str = ""
    """When it succeeds and writes nothing. Each output must then be right or untouched."""

    @property
    def first(self):
        return getattr(raw, self.operator).first

    def __str__(self):
        return f"{self.function.__module__.rpartition('.')[2]}-{self.operator}"

    def dtypes(self, family):
        keys = self.first.roles[self.over or self.first.leading].dtypes.by_family[family]
        types = [NUMPY[key] for key in sorted(keys) if key in NUMPY]
        if self.only:
            return [dtype for dtype in types if dtype in map(np.dtype, self.only)]
        return [dtype for dtype in types if dtype.isbuiltin == 1 or dtype == BF16]

    def trials(self):
        """Every type on the first chip that takes it, and one at least on each chip."""
        seen = []
        for family in [family for family in Family if family in self.first.families]:
            types = self.dtypes(family)
            if not seen:
                count = max(self.cases, len(types))
                yield family, list(itertools.islice(itertools.cycle(types), count))
            elif family.value != "A3":
                yield family, [dtype for dtype in types if dtype not in seen] or types[:1]
            seen += types

    def check(self):
        rng, tried = generator(list(self.operator.encode())), 0
        for family, types in self.trials():
            with Session(family.value, silence=["later-release", *self.silence]) as npu:
                for dtype in types:
                    draw, tried = Draw(self.operator, family, dtype, rng), tried + 1
                    arguments = self.function(draw)
                    try:
                        if tried == 1:  # the same layouts twice, so that a plan is used again
                            self._check_one(npu, draw, arguments, copy.deepcopy(rng))
                        self._check_one(npu, draw, arguments, rng)
                    except Exception as error:
                        error.add_note(f"{dtype} on {family.value}: {_brief(arguments)}")
                        raise
        assert tried

    def takes(self, twist):
        if twist is Twist.EMPTY:
            return not self.no_empty
        has_reals = any(is_real(dtype) for _, types in self.trials() for dtype in types)
        if twist is Twist.MAGNITUDES:
            return has_reals
        return has_reals and not self.no_nan and (twist is Twist.NAN) == bool(self.no_infinities)

    def check_twisted(self, twist, count):
        """Gives the number of draws that had the twist. The first is in float32, if it may be."""
        rng, done = generator([*self.operator.encode(), *twist.name.encode()]), 0
        fits = {
            family: [dtype for dtype in types if twist is Twist.EMPTY or is_real(dtype)]
            for family, types in self.trials()
        }
        family, types = next(item for item in fits.items() if item[1])
        for _ in range(count * (1 if twist is Twist.MAGNITUDES else 40)):
            dtype = FLOAT if FLOAT in types and not done else pick(rng, types)
            draw = Draw(self.operator, family, dtype, rng, twist, self.sums)
            if not (arguments := self._twisted_arguments(draw)):
                continue
            try:
                with Session(family.value, silence=["later-release", *self.silence]) as npu:
                    self._check_one(npu, draw, arguments, rng)
            except Exception as error:
                refused = isinstance(error, AclError) and error.status in (161002, 561002, 561103)
                if not (refused and twist is Twist.EMPTY and self.refuses_empty):
                    error.add_note(f"{dtype} on {family.value}: {_brief(arguments)}")
                    raise
            if (done := done + 1) == count:
                break
        return done

    def _twisted_arguments(self, draw):
        """None if the draw missed its twist, or has no answer, such as the largest of nothing."""
        try:
            with warnings.catch_warnings(action="ignore"):
                arguments = self.function(draw)
        except (RuntimeError, ValueError, IndexError, ZeroDivisionError):
            if not draw.twisted or draw.twist is Twist.MAGNITUDES:
                raise
            return None
        tensors = list(_tensors_in(arguments))  # an oracle may drop what it drew
        shows = {
            Twist.MAGNITUDES: True,
            Twist.EMPTY: not all(tensor.numel() for tensor in tensors),
        }.get(draw.twist, not all(tensor.isfinite().all() for tensor in tensors))
        return arguments if draw.twisted and shows else None

    def _check_one(self, npu, draw, arguments, rng):
        placed, draw.rng = [], rng

        def place(item):
            if isinstance(item, list):
                return [place(member) for member in item]
            if not (start := initial(draw, item)):
                return item
            values, format = start
            if self.views and getattr(item, "room", None) is None:
                view = as_view if values.size else _empty_view
                tensor = view(npu, draw.rng, values, format)
            else:
                tensor = contiguous(npu, values, format)
            placed.append((item, tensor, tensor.buffer.numpy()))
            return tensor

        npu.run(self.operator, *map(place, arguments))
        assert not npu.findings
        may_skip = self.skips_empty and draw.twist is Twist.EMPTY
        results, terms = [], _size_of_terms(placed) if self.sums else None
        for item, tensor, before in placed:
            if torch.is_tensor(item):
                assert tensor.buffer.numpy().tobytes() == before.tobytes(), "an input changed"
                continue
            if may_skip and tensor.buffer.numpy().tobytes() == before.tobytes():
                continue
            if before.size:
                assert_only_the_view_changed(tensor, before)
            results.append(wide(actual := tensor.numpy()))
            assert item.compare or draw.judges
            if item.compare:
                _assert_matches(actual, item.expected, draw.dtype, self.slack, terms)
        assert results or may_skip
        for judge in () if may_skip else draw.judges:
            judge(*results)


def initial(draw, item):
    """What a tensor argument holds before the call, and its format. None for any other."""
    if isinstance(item, Out):
        usual = "?" if item.expected.dtype == torch.bool else draw.dtype
        shape = item.expected.shape if item.room is None else item.room
        return np.asarray(random_values(draw.rng, shape, item.dtype or usual)), item.format
    tensor = item.before if isinstance(item, Ref) else item
    return (tensor.stored, tensor.format) if torch.is_tensor(tensor) else None


def _tensors_in(item):
    if isinstance(item, list | tuple):
        for member in item:
            yield from _tensors_in(member)
    elif isinstance(item, Out | Ref):
        yield item.expected if isinstance(item, Out) else item.before
    elif torch.is_tensor(item):
        yield item


def _empty_view(npu, rng, values, format):
    """With memory round it, which must stay as it is."""
    storage = random_values(rng, [n or 2 for n in values.shape], values.dtype)
    return npu.tensor(storage, format=format)[tuple(map(slice, values.shape))]


def _size_of_terms(placed):
    """The mean size of the smallest input, or 1 if that is less."""
    inputs = [item.before if isinstance(item, Ref) else item for item, *_ in placed]
    sizes = [np.abs(x.detach().numpy()) for x in inputs if torch.is_tensor(x)]
    sizes = [size[np.isfinite(size) & (size > 0)] for size in sizes]
    return min([1, *(size.mean() for size in sizes if size.size)])


def _assert_matches(actual, expected, computed, slack, terms):
    expected = expected.detach().resolve_conj().resolve_neg().numpy()
    assert actual.shape == expected.shape
    if actual.dtype.kind in "biu":
        with np.errstate(all="ignore"):
            np.testing.assert_array_equal(actual, expected.astype(actual.dtype))
        return
    types = actual.dtype, FLOAT if computed.kind in "biu" else computed  # as these compute
    coarsest = max(types, key=lambda dtype: TOLERANCE.get(np.empty(0, dtype).real.dtype.name, 0))
    with np.errstate(all="ignore"):
        assert_close(actual, expected.astype(actual.dtype), coarsest, slack, terms)


def _brief(item):
    if isinstance(item, list | tuple):
        return f"[{', '.join(map(_brief, item))}]"
    if isinstance(item, Out | Ref):
        return f"{type(item).__name__}{tuple(item.expected.shape)}"
    return f"tensor{tuple(item.shape)}" if torch.is_tensor(item) else repr(item)
