"""Products whose groups of rows each have their own weight, by a list that is on the device."""

import enum
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from emu_core.base.arrays import Array
from emu_core.kernels.errors import IndexOutOfRange, Miscount
from emu_core.kernels.numeric import store_converted, widened
from emu_core.kernels.quant import levels
from emu_core.kernels.quant.products import Product, multiply

_OF_EACH_GROUP = "weight", "scale", "zero", "offset", "correction", "bias"


class Listing(enum.IntEnum):
    """What a list of groups holds."""

    ENDS = 0
    COUNTS = 1
    PAIRS = 2
    """A group's number and its count, with the empty groups last."""


class Groups(NamedTuple):
    name: str
    listed: Array
    listing: Listing

    @classmethod
    def whole(cls, rows: int) -> "Groups":
        """One group that has all the rows."""
        return cls("", np.array([rows]), Listing.ENDS)

    def spans(self, rows: int, count: int) -> list[tuple[int, slice]]:
        """The groups that are not empty, each with its rows. There are `count` weights."""
        paired = self.listing is Listing.PAIRS
        given = self.listed[:, 1] if paired else self.listed
        owners = levels.groups_of_rows(self.name, given, rows, self.listing is not Listing.ENDS)
        sizes = np.bincount(owners, minlength=len(given)).tolist()
        found, start = list[tuple[int, slice]](), 0
        for at in np.flatnonzero(sizes).tolist():
            number, size = int(self.listed[at, 0]) if paired else at, sizes[at]
            if paired and at > len(found):
                reason = f"but the list ends at {self.name}[{len(found)}], an empty group"
                raise Miscount(f"{self.name}[{at}, 1]", size, reason)
            if not 0 <= number < count:
                reason = f"but there are only {count} groups' weights"
                place = f"{self.name}[{at}, 0]" if paired else f"{self.name}[{at}]"
                raise Miscount(place, number if paired else int(given[at]), reason)
            found.append((number, slice(start, start := start + size)))
        return found

    def reach(self, rows: int) -> int:
        """How many rows are used. With a bad list, none is."""
        try:
            spans = self.spans(rows, 1 << 62)
        except IndexOutOfRange:
            return 0
        return spans[-1][1].stop if spans else 0


def used_rows(how: Listing, listed: Array, tables: Sequence[Array]) -> list[Array]:
    return [table[: Groups("", listed, how).reach(len(table))] for table in tables]


def each_group(product: Product, groups: Groups) -> Iterator[tuple[int, slice, Product]]:
    """`product` has a weight, and each of the terms that go with one, for every group."""
    terms = {name: term for name in _OF_EACH_GROUP if (term := getattr(product, name)) is not None}
    for number, rows in groups.spans(len(product.x), len(product.weight)):
        own = {name: term[number] for name, term in terms.items()}
        if product.token_scale is not None:
            own["token_scale"] = product.token_scale[rows]
        yield number, rows, product._replace(x=product.x[rows], **own)


def by_rows(product: Product, groups: Groups, *, out: Array) -> None:
    """Rows that belong to no group are left as they are."""
    for _, rows, part in each_group(product, groups):
        multiply(part, out=out[rows])


def by_depth(x: Array, weight: Array, groups: Groups, adds: bool, *, out: Array) -> None:
    """out[i] is the product of group i's rows of x, transposed, and of weight."""
    spans = groups.spans(len(x), len(out))
    if not adds:
        out[...] = 0
    for number, rows in spans:
        product = widened(x[rows]).T @ widened(weight[rows])
        store_converted(out[number], product + out[number] if adds else product)
