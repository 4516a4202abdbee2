"""A layer of experts over ranks: its calls, and in plain loops what they must give."""

import itertools

import numpy as np
from attrs import define

from tests.aclnn.hccl.fused import GROUP

LAYER_OPERATORS = [
    f"MoeDistribute{half}{version}"
    for half in ("Dispatch", "Combine")
    for version in ("", "V2", "V3", "V4")
]
UNTOUCHED = 77


@define
class Layer:
    soc: str = "A3"
    version: str = "V2"
    ranks: int = 2
    each: int = 2
    """Routed experts on a rank."""
    width: int = 1024
    tokens: int = 3
    choices: int = 2
    shared: int = 0
    shared_ranks: int = 0
    special: tuple = (0, 0, 0)
    mask: int = 0
    """Its number of axes."""
    uneven: bool = False
    quantised: bool = False
    smooth: bool = False
    in_int8: bool = False
    adds_shared: bool = False
    algorithm: str | None = None
    as_counts: bool = False
    dtype: object = "f2"

    @property
    def routed(self):
        return self.each * (self.ranks - self.shared_ranks)

    def drawn(self, rng):
        """What each rank starts with."""
        smooth = rng.uniform(0.5, 2, (self.shared + self.routed, self.width)).astype("f4")
        return [
            self._inputs(rng, rank) | {"scales": smooth if self.smooth else None}
            for rank in range(self.ranks)
        ]

    def _inputs(self, rng, rank):
        count = self.tokens - (self.uneven and rank % 2)
        experts, constants = self.routed + sum(self.special), self.special[2]
        ids = np.array([rng.permutation(experts)[: self.choices] for _ in range(count)], "i4")
        mask = [None, np.arange(count) < count - rank % count, rng.random(ids.shape) < 0.6][
            self.mask
        ]
        if self.mask:
            ids[~mask] = -1
        rows = {"x": count, "sharedExpertX": count * self.adds_shared}
        rows |= {f"constExpert{name}": constants for name in ("Alpha1", "Alpha2", "V")}
        reals = {
            k: rng.normal(size=(n, self.width)).astype(self.dtype) for k, n in rows.items() if n
        }
        weights = rng.random(ids.shape, "f4")
        return reals | {"expertIds": ids, "xActiveMask": mask, "expertScales": weights}

    def options(self, rank):
        return {
            "groupEp": GROUP,
            "epWorldSize": self.ranks,
            "epRankId": rank,
            "moeExpertNum": self.routed,
            "sharedExpertNum": self.shared or 1,
            "sharedExpertRankNum": self.shared_ranks,
            "globalBs": self.tokens * self.ranks * self.uneven,
            "commAlg": self.algorithm,
            "quantMode": 2 * self.quantised,
            "commQuantMode": 2 * self.in_int8,
            "expertTokenNumsType": int(self.as_counts),
        } | dict(
            zip(("zeroExpertNum", "copyExpertNum", "constExpertNum"), self.special, strict=True)
        )

    def dispatch(self, rank, inputs, copies=1):
        held, total = len(self.held(rank)), self.tokens * self.ranks
        room = total * min(held, self.choices) * copies
        ends = held * self.ranks * copies + 2 * total * self.choices * (self.ranks // 8)
        outputs = {
            "expandX": np.full(
                (room, self.width), UNTOUCHED, "i1" if self.quantised else self.dtype
            ),
            "dynamicScales": np.zeros(room, "f4"),
            "expandIdx": np.zeros(inputs["expertIds"].size, "i4"),
            "assistInfoForCombine": np.zeros(room * 128, "i4"),
            "expertTokenNums": np.zeros(held, "i8"),
            "epRecvCounts": np.zeros(ends, "i4"),
            "tpRecvCounts": np.zeros(copies, "i4"),
            "expandScales": np.zeros(room, "f4"),
        }
        return inputs | self.options(rank) | outputs

    def combine(self, rank, inputs, got, results):
        counts = {"epSendCounts": got["epRecvCounts"], "tpSendCounts": got["tpRecvCounts"]}
        own = {"oriX": inputs["x"], "x": np.full_like(inputs["x"], UNTOUCHED), "expandX": results}
        return inputs | got | self.options(rank) | counts | own

    def held(self, rank):
        """Its experts, where the shared ones have the first numbers."""
        if rank < self.shared_ranks:
            return [rank // (self.shared_ranks // self.shared)]
        first = self.shared + (rank - self.shared_ranks) * self.each
        return list(range(first, first + self.each))

    def chosen(self, inputs, token):
        """The experts of a token with their weights, numbered as in `held`."""
        ids, weights = inputs["expertIds"][token], inputs["expertScales"][token]
        routed = [(self.shared + e, w) for e, w in zip(ids, weights, strict=True) if e >= 0]
        return routed and routed + [(expert, 1) for expert in range(self.shared)]

    def arriving(self, rank, everyone):
        """The expert, the sender and the values of each row."""
        for expert, sender in itertools.product(self.held(rank), range(self.ranks)):
            inputs = everyone[sender]
            for token, row in enumerate(inputs["x"].astype("f8")):
                if expert in dict(self.chosen(inputs, token)) and self._serves(rank, sender, token):
                    yield expert, sender, row * inputs["scales"][expert] if self.smooth else row

    def _serves(self, rank, sender, token):
        if rank >= self.shared_ranks:
            return True
        copies = self.shared_ranks // self.shared
        if self.version:
            return sender % copies == rank % copies
        cuts = [(sender + copy) * self.tokens // copies for copy in (0, rank, rank + 1)]
        return cuts[1] <= cuts[0] + token < cuts[2]

    def result(self, inputs):
        """Where expert number e multiplies by `gain(e)`."""
        first_zero = self.shared + self.routed
        first_copy, first_constant = first_zero + np.cumsum(self.special[:2])
        out = np.full(inputs["x"].shape, UNTOUCHED, "f8")
        for token, row in enumerate(inputs["x"].astype("f8")):
            terms = []
            for expert, weight in self.chosen(inputs, token):
                if expert >= first_constant:
                    names = (f"constExpert{name}" for name in ("Alpha1", "Alpha2", "V"))
                    a, b, v = (inputs[n][expert - first_constant].astype("f8") for n in names)
                    terms.append(weight * (a * row + b * v))
                elif expert >= first_zero:
                    terms.append(weight * row * (expert >= first_copy))
                else:
                    terms.append(weight * self._returned(gain(expert) * row))
            if terms:
                out[token] = sum(terms) + (
                    inputs["sharedExpertX"][token] if self.adds_shared else 0
                )
        return out

    def _returned(self, row):
        row = row.astype(self.dtype).astype("f4")
        for start in range(0, len(row) * self.in_int8, 8):
            block = row[start : start + 8]
            scale = np.abs(block).max() * np.float32(1 / 127)
            block[:] = np.rint((block / scale).astype("f2")).astype("f4") * scale.astype(self.dtype)
        return row


def gain(expert):
    return (1 + expert % 5) / (-4 if expert % 2 else 4)
