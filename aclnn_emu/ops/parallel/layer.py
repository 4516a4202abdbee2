"""A layer of experts that is spread over ranks: what its dispatch and its combine both check."""

import os
from collections.abc import Callable
from typing import Annotated, Any, NamedTuple, TypeAlias

from aclnn_emu.ops.parallel.rules import communicator
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import Body, DTypes, In, PhaseOneCall, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import MIB, Plan, Trap
from aclnn_emu.vendor.chips import A2, A3, NEWER, Family
from aclnn_emu.vendor.dtypes import BOOL, I32
from aclnn_emu.vendor.status import Status
from emu_core.base.arrays import Array
from emu_core.device.steps import Decoded, Slot
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.kernels.parallel.tokens import Choices, Placement

Ids: TypeAlias = Annotated[Tensor, In(DTypes({I32}))]
Flags: TypeAlias = Annotated[Tensor, In(DTypes({BOOL}))]

_SERVER = 8
_LONGEST_NAME = 127


def distributed(header: str) -> Callable[[Body], PhaseOneCall]:
    return phase_one(header, on={A2, A3}, exclusive=set(Family) - NEWER, reserves=Family)


class Limits(NamedTuple):
    ranks: int
    experts: int
    tokens: int
    choices: int
    widths: range


_LIMITS = {  # by whether the chip is an A2, the version, and whether there is a hierarchy
    (True, 1, False): Limits(256, 512, 256, 16, range(32, 7169, 32)),
    (True, 1, True): Limits(64, 512, 256, 16, range(32, 7169, 32)),
    (True, 2, False): Limits(384, 1024, 256, 16, range(32, 10241, 32)),
    (True, 2, True): Limits(64, 512, 512, 16, range(32, 10241, 32)),
    (False, 1, False): Limits(288, 512, 512, 8, range(7168, 7169)),
    (False, 2, False): Limits(768, 1024, 512, 16, range(1024, 8193)),
    (False, 2, True): Limits(256, 512, 512, 16, range(1024, 8193)),
}


class Domain(NamedTuple):
    name: str | None
    size: int
    rank: int

    def buffer_size(self, plan: Plan, kind: str) -> int:
        """Of the communicator that this describes, in MiB."""
        comm = communicator(plan, f"group{kind.title()}", self.name)
        for name, given, own in (
            ("WorldSize", self.size, comm.size),
            ("RankId", self.rank, comm.rank),
        ):
            require.value(kind + name, given, given == own, f"but in that communicator it is {own}")
        return comm.buffer_size


class Shared(NamedTuple):
    shard_type: int
    experts: int
    ranks: int


class Sizes(NamedTuple):
    placement: Placement
    layered: bool
    """Whether tokens pass between servers in a hierarchy, where their weights travel with them."""
    most_tokens: int
    """Of any rank."""
    choices: int
    held: int
    rows: int
    """The most that this rank can receive."""
    ends: int


class Layer(NamedTuple):
    version: int
    """1 or 2: V3 and V4 have the kernels of V2."""
    ep: Domain
    tp: Domain
    routed: int
    shared: Shared
    global_tokens: int
    algorithm: str | None = None
    special: tuple[int, int, int] = (0, 0, 0)
    elastic: Tensor | None = None

    def require_names(self, too_long: Status) -> None:
        require.present("groupEp", self.ep.name or None)
        with require.refused_with(too_long):
            for name, group in (("groupEp", self.ep.name), ("groupTp", self.tp.name)):
                require.between(f"{name}'s length", len(os.fsencode(group or "")), 0, _LONGEST_NAME)

    def require_timers(self, timers: Tensor | None) -> None:
        with require.found_by_tiling():
            require.shape([timers], (self.ep.size,))

    def checked(self, plan: Plan, rows: Tensor, ids: Tensor, mask: Tensor | None) -> Sizes:
        """The tiling's rules for the options, the ids and the width of a token."""
        on_a2, layered = plan.soc.family is A2, self._is_layered(plan)
        limits, ranks = _LIMITS[on_a2, self.version, layered], self.ep.size
        self._require_ranks(on_a2, layered, limits)
        placement = self._placement(on_a2, layered, limits)
        require.rank(ids, 2, 2)
        require.extent(ids, 0, 1, limits.tokens)
        require.extent(ids, 1, 1, min(limits.choices, placement.experts))
        (tokens, choices), widths = ids.shape, limits.widths
        require.extent(rows, 1, widths[0], widths[-1])
        require.shape_rule(
            rows, rows.shape[1] in widths, f"but axis 1 must be a multiple of {widths.step}"
        )
        most, odd = divmod(self.global_tokens or tokens * ranks, ranks)
        reason = (
            f"but must be 0, or {ranks} times the most tokens of any rank: this one has {tokens}"
        )
        require.value("globalBs", self.global_tokens, most >= tokens and not odd, reason)
        if self.algorithm == "fullmesh_v2":
            plain = not (mask or self.elastic or any(self.special)) and self.tp.size < 2
            reason = "which takes no mask, elasticInfo, special experts, TP or uneven batches"
            require.value("commAlg", "'fullmesh_v2'", plain and most == tokens, reason)
        if mask:
            allowed = self.version > 1 and not (layered and on_a2) and (on_a2 or most == tokens)
            reason = "but there is none before V2, in A2's hierarchy, or with A3's uneven batches"
            require.value(mask.name, "given", allowed, reason)
            require.shape_among(mask, (tokens,), ids.shape)
        held, room = (
            placement.held_by(self.ep.rank),
            most * ranks * min(placement.per_rank, choices),
        )
        if placement.shared:
            to_shared = most * -(-ranks * placement.shared // placement.shared_ranks)
            is_shared = self.ep.rank < placement.shared_ranks
            room = max(room, to_shared) if self.elastic else to_shared if is_shared else room
        if self.elastic:
            require.value(
                self.elastic.name,
                "given",
                not on_a2 and self.tp.size < 2,
                "but needs A3, and no TP",
            )
            require.shape(self.elastic, (4 + 2 * ranks,))
            held = placement.per_rank
        ends = ranks * held * max(self.tp.size, 1)
        ends += 2 * most * ranks * choices * (ranks // _SERVER) if layered and on_a2 else 0
        return Sizes(placement, layered, most, choices, held, room, ends)

    def _is_layered(self, plan: Plan) -> bool:
        given = self.algorithm or ""
        if plan.soc.family is not A2:
            require.one_of("commAlg", given, ("", "fullmesh_v1", "fullmesh_v2", "hierarchy"))
            return given == "hierarchy"
        if self.ep.size <= _SERVER:
            return False
        if require.one_of("commAlg", given, ("", "0", "fullmesh", "hierarchy")) not in ("", "0"):
            return given == "hierarchy"
        return [os.environ.get(f"HCCL_INTRA_{link}_ENABLE") for link in ("PCIE", "ROCE")] == [
            "1",
            "0",
        ]

    def _require_ranks(self, on_a2: bool, layered: bool, limits: Limits) -> None:
        (_, size, rank), tp = self.ep, self.tp
        require.between("epWorldSize", size, 2, limits.ranks)
        whole_servers = self.version == 1 or (on_a2 and size > _SERVER)
        step = 2 * _SERVER if layered and not on_a2 else _SERVER if whole_servers else 1
        require.value("epWorldSize", size, size % step == 0, f"but must be a multiple of {step}")
        if self.version == 1 and not on_a2:
            require.one_of("epWorldSize", size, (8, 16, 32, 64, 128, 144, 256, 288))
        require.between("epRankId", rank, 0, size - 1)
        require.between("tpWorldSize", tp.size, 0, 1 if on_a2 or layered else 2)
        require.between("tpRankId", tp.rank, 0, max(tp.size - 1, 0))

    def _placement(self, on_a2: bool, layered: bool, limits: Limits) -> Placement:
        (shard_type, shared, shared_ranks), ranks = self.shared, self.ep.size
        require.one_of("expertShardType", shard_type, (0,))
        require.between("sharedExpertRankNum", shared_ranks, 0, 0 if on_a2 else ranks - 1)
        if self.version == 1 and not on_a2:
            require.one_of("sharedExpertNum", shared, (1,))
            divides = not shared_ranks or ranks % shared_ranks == 0
            require.value(
                "sharedExpertRankNum", shared_ranks, divides, "but must divide epWorldSize"
            )
        elif shared_ranks:
            require.between("sharedExpertNum", shared, 1, 4, "when ranks hold shared experts")
            reason = f"but must be a multiple of sharedExpertNum, which is {shared}"
            require.value("sharedExpertRankNum", shared_ranks, shared_ranks % shared == 0, reason)
        elif not on_a2:
            require.between("sharedExpertNum", shared, 0, 1, "when no rank holds one")
        require.between("moeExpertNum", self.routed, 1, limits.experts)
        holders = ranks - shared_ranks
        each, odd = divmod(self.routed, holders)
        require.value(
            "moeExpertNum", self.routed, not odd, f"but must divide among {holders} ranks"
        )
        narrow = on_a2 and self.version == 1 and not layered
        most = 1 if self.tp.size == 2 else 24 if narrow else each
        require.value(
            "moeExpertNum", self.routed, each <= most, f"but here a rank holds at most {most}"
        )
        left = 2**31 - 1 - self.routed
        for kind, count in zip(("zero", "copy", "const"), self.special, strict=True):
            lacking = on_a2 and (layered or kind == "const")
            require.between(f"{kind}ExpertNum", count, 0, 0 if lacking else left)
            left -= count
        shared, first = shared if shared_ranks else 0, self.version == 1
        return Placement(
            ranks, self.routed, shared, shared_ranks, *self.special, first, not (first or on_a2)
        )

    def require_exchanged(
        self, sizes: Sizes, rows: Tensor, width: int, ends: Tensor, pair_counts: Tensor | None
    ) -> None:
        """For what a dispatch gives and a combine takes."""
        require.rank(rows, 2, 2)
        least = sizes.rows * max(self.tp.size, 1)
        fits = rows.shape[0] >= least and rows.shape[1] == width
        require.shape_rule(rows, fits, f"but needs at least {least} rows of {width}")
        require_room(ends, sizes.ends)
        if self.tp.size == 2:
            require.shape(require.present("tpSendCounts", pair_counts, "with TP"), (2,))

    def require_notes(self, sizes: Sizes, notes: Tensor, ids: Tensor, per_row: int) -> None:
        if self.version == 1:
            require.shape(notes, (ids.size,))
        else:
            require_room(notes, sizes.rows * per_row if sizes.placement.tags else ids.size)

    def agreed(self, plan: Plan, sizes: Sizes, rows: Tensor) -> dict[str, object]:
        """Check the communicators, and give what all ranks must have alike."""
        placement, held = sizes.placement, self.ep.buffer_size(plan, "ep")
        if self.tp.size == 2:
            require.value(
                "groupTp", repr(self.tp.name), self.tp.name != self.ep.name, "but so is groupEp"
            )
            self.tp.buffer_size(plan, "tp")
        if (needed := -(-self._buffer_bytes(plan, sizes, rows.shape[1]) // MIB)) > held:
            fix = f"Set HCCL_BUFFSIZE, or the configuration's hcclBufferSize, to {needed} or more."
            reason = f"but this layer needs {needed} MB"
            raise Problem(Rule.INVALID_VALUE, "groupEp's buffer", f"{held} MB", reason, fix=fix)
        return {
            "x": rows.dtype,
            "H": rows.shape[1],
            "K": sizes.choices,
            "globalBs": sizes.most_tokens * placement.ranks,
            "moeExpertNum": placement.routed,
            "sharedExpertNum": placement.shared,
            "sharedExpertRankNum": placement.shared_ranks,
            "tpWorldSize": max(self.tp.size, 1),
            "commAlg": "hierarchy" if sizes.layered else "fullmesh",
            "HCCL_BUFFSIZE": held,
        }

    def _buffer_bytes(self, plan: Plan, sizes: Sizes, width: int) -> int:
        placement, tokens, choices, row = (
            sizes.placement,
            sizes.most_tokens,
            sizes.choices,
            2 * width,
        )
        if plan.soc.family is A2:
            if not sizes.layered:
                return 2 * (sizes.rows * row + 2 * MIB)
            each = _padded(tokens * (row + 16 * _padded(choices, 8)), 512)
            return each * (placement.routed + placement.ranks // 4) + 8 * MIB
        arriving = tokens * placement.ranks * placement.per_rank
        if self.version == 1:
            return 2 * arriving * row
        payload = 480 if self.algorithm == "fullmesh_v2" else 512
        outward = -(-(_padded(row, 32) + 44) // payload) * 512
        return 2 * (arriving * outward + tokens * (choices + placement.shared) * _padded(row, 512))

    def choices(self, plan: Plan, ids: Tensor, mask: Tensor | None) -> tuple[Decoded, Slot | None]:
        """What a kernel gets as `Choices`, and the mask's slot."""
        plan.trap = Trap.VECTOR_CORE
        if self.elastic:
            plan.watch(_scaled_down, self.elastic.name, plan.dense(self.elastic))
        slot = plan.indices(mask) if mask else None
        return bundle(Choices, [plan.dense(ids), slot], mask and mask.name), slot


def require_room(vector: Tensor, least: int) -> None:
    fits = len(vector.shape) == 1 and vector.size >= least
    require.shape_rule(vector, fits, f"but must be a vector of at least {least}")


def bundle(kind: Callable[..., object], slots: list[Any], *rest: object) -> Decoded:
    """What a kernel gets as `kind(*arrays, *rest)`."""
    return Decoded(slots, lambda arrays: kind(*arrays, *rest))


def _padded(size: int, step: int) -> int:
    return size + -size % step


def _scaled_down(name: str, info: Array) -> Problem | None:
    if not info[0]:
        return None
    reason = "but the emulator cannot leave removed ranks out: the gap is ours"
    return Problem(Rule.NOT_EMULATED, f"{name}[0]", int(info[0]), reason)
