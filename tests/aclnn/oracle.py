"""Oracles: for each operator, a function that draws valid arguments and says what must come out.

    @oracle("Mm")
    def mm(draw):
        m, k, n = draw.shape(3)
        a, b = draw.tensor(m, k), draw.tensor(k, n)
        return a, b, Out(a @ b), 0

It returns phase 1's arguments. Tensors are PyTorch's, in double, int64, complex128 or bool, with
values that their type on the device holds exactly. Each becomes a random strided view.
"""

import copy
import importlib
import itertools
import pkgutil
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from attrs import define

from aclnn_emu import Session, raw
from aclnn_emu.vendor.chips import Family
from aclnn_emu.vendor.dtypes import NUMPY
from tests.aclnn.support import ND, as_view, assert_only_the_view_changed
from tests.support import BF16, TOLERANCE, generator, pick, random_values

ORACLES = {}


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


def wide(array):
    kind = "f" if array.dtype.kind == "V" else array.dtype.kind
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

    def __init__(self, operator, family, dtype, rng):
        self.name, self.family, self.dtype = operator.removeprefix("aclnn"), family, dtype
        self.rng, self.judges = rng, []

    def pick(self, *choices):
        return pick(self.rng, choices)

    def int(self, least, most):
        return int(self.rng.integers(least, most + 1))

    def flag(self):
        return self.pick(False, True)

    def shape(self, least=0, most=None, longest=4):
        """Of rank `least`, or up to `most`."""
        return tuple(self.int(1, longest) for _ in range(self.int(least, most or least)))

    def axis(self, tensor):
        """Counted from either end."""
        return self.int(-max(tensor.ndim, 1), max(tensor.ndim, 1) - 1)

    def tensor(self, *shape, dtype=None, within=None, whole=False, format=ND):
        """Normal values, or uniform ones `within` two bounds. Whole ones include both bounds."""
        dtype = np.dtype(dtype or self.dtype)
        if dtype.kind == "b" or (within is None and not whole and dtype.kind not in "iu"):
            return self.given(random_values(self.rng, shape, dtype), dtype, format)
        low, high = within or (-3, 3)
        if whole or dtype.kind in "iu":
            low = max(low, 0) if dtype.kind == "u" else low
            values = self.rng.integers(int(np.ceil(low)), int(np.floor(high)) + 1, shape)
        else:
            values = self.rng.uniform(low, high, shape)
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
    cases: int = 10
    """At least this many are drawn."""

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
            with Session(family.value) as npu:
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

    def _check_one(self, npu, draw, arguments, rng):
        placed, draw.rng = [], rng

        def place(item):
            if isinstance(item, list):
                return [place(member) for member in item]
            if not (start := initial(draw, item)):
                return item
            values, format = start
            if self.views and getattr(item, "room", None) is None:
                tensor = as_view(npu, draw.rng, values, format)
            else:
                tensor = npu.tensor(values, format=format)
            placed.append((item, tensor, tensor.buffer.numpy()))
            return tensor

        npu.run(self.operator, *map(place, arguments))
        assert not npu.findings
        results = []
        for item, tensor, before in placed:
            if torch.is_tensor(item):
                assert tensor.buffer.numpy().tobytes() == before.tobytes(), "an input changed"
                continue
            if before.size:
                assert_only_the_view_changed(tensor, before)
            results.append(wide(actual := tensor.numpy()))
            assert item.compare or draw.judges
            if item.compare:
                _assert_matches(actual, item.expected, draw.dtype, self.slack)
        assert results
        for judge in draw.judges:
            judge(*results)


def initial(draw, item):
    """What a tensor argument holds before the call, and its format. None for any other."""
    if isinstance(item, Out):
        usual = "?" if item.expected.dtype == torch.bool else draw.dtype
        shape = item.expected.shape if item.room is None else item.room
        return np.asarray(random_values(draw.rng, shape, item.dtype or usual)), item.format
    tensor = item.before if isinstance(item, Ref) else item
    return (tensor.stored, tensor.format) if torch.is_tensor(tensor) else None


def _assert_matches(actual, expected, computed, slack):
    expected = expected.detach().resolve_conj().resolve_neg().numpy()
    assert actual.shape == expected.shape
    if actual.dtype.kind in "biu":
        with np.errstate(all="ignore"):
            np.testing.assert_array_equal(actual, expected.astype(actual.dtype))
        return
    names = {"complex64": "float32", "complex128": "float64"}
    error = max(TOLERANCE.get(names.get(t.name, t.name), 0) for t in (actual.dtype, computed))
    if computed.kind in "biu":  # these compute in float32
        error = max(error, TOLERANCE["float32"])
    with np.errstate(all="ignore"):
        actual, expected = (wide(a.astype(actual.dtype)).numpy() for a in (actual, expected))
    scale = np.abs(expected[np.isfinite(expected)]).max(initial=1)
    np.testing.assert_allclose(actual, expected, rtol=0, atol=slack * error * scale)


def _brief(item):
    if isinstance(item, list | tuple):
        return f"[{', '.join(map(_brief, item))}]"
    if isinstance(item, Out | Ref):
        return f"{type(item).__name__}{tuple(item.expected.shape)}"
    return f"tensor{tuple(item.shape)}" if torch.is_tensor(item) else repr(item)
