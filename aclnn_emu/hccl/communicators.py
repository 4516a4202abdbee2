"""Creating and ending communicators."""

import hashlib
import json
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from aclnn_emu.device.communicator import Communicator, Communicators, Options, named
from aclnn_emu.device.libraries import hccl_comm
from aclnn_emu.device.machine import Npu
from aclnn_emu.hccl import network, rank_table
from aclnn_emu.hccl.grouping import Deferred
from aclnn_emu.hccl.structs import (
    CommPointer,
    Config,
    ConstConfig,
    Invitation,
    NewRootInfo,
    RootInfo,
    options_in,
)
from aclnn_emu.hccl.support import require_rank
from emu_core.base import launchers
from emu_core.calls.c_types import ArrayOf, CString, Int32, OutArray, UInt32, UInt64
from emu_core.calls.purposes import RELEASE
from emu_core.device.memory import Device
from emu_core.findings.problem import Problem, require_least, show
from emu_core.findings.rules import Rule
from emu_core.ranks.doors import Door
from emu_core.ranks.exchange import Exchanges
from emu_core.ranks.groups import Group
from emu_core.ranks.meeting import Meetings
from emu_core.ranks.node import Node

_MOST_RANKS = 1 << 16


@hccl_comm.entry_point(outs="rootInfo")
def HcclGetRootInfo(npu: Npu) -> NewRootInfo:
    """What the ranks of one communicator need to meet. This process must live until they have."""
    npu.context()
    return Invitation(*network.node_of(npu).door, npu.part(Meetings).host()).packed()


@hccl_comm.entry_point(outs="comm")
def HcclCommInitRootInfo(
    npu: Npu, nRanks: UInt32, rootInfo: RootInfo, rank: UInt32
) -> Communicator:
    """Join a communicator on this thread's device, and wait until all ranks have."""
    return _from_root_info(npu, nRanks, rootInfo, rank, _options(npu))


@hccl_comm.entry_point(outs="comm")
def HcclCommInitRootInfoConfig(
    npu: Npu, nRanks: UInt32, rootInfo: RootInfo, rank: UInt32, config: ConstConfig
) -> Communicator:
    """As HcclCommInitRootInfo. No effect here: the options other than name and buffer size."""
    return _from_root_info(npu, nRanks, rootInfo, rank, _options(npu, config))


@hccl_comm.entry_point(outs="comm")
def HcclCommInitClusterInfo(npu: Npu, clusterInfo: CString, rank: UInt32) -> Communicator:
    """Join the communicator of a rank table, and wait until all its ranks have."""
    return _from_table(npu, clusterInfo, rank, _options(npu))


@hccl_comm.entry_point(outs="comm")
def HcclCommInitClusterInfoConfig(
    npu: Npu, clusterInfo: CString, rank: UInt32, config: Config
) -> Communicator:
    """As HcclCommInitClusterInfo. No effect here: the options other than name and buffer size."""
    return _from_table(npu, clusterInfo, rank, _options(npu, config))


@hccl_comm.entry_point(outs="comms")
def HcclCommInitAll(
    npu: Npu,
    ndev: UInt32,
    devices: Annotated[tuple[int, ...] | None, ArrayOf(Int32, "ndev", _MOST_RANKS, const=False)],
) -> Annotated[list[Communicator], OutArray(Communicator)]:
    """A communicator for each of these devices of one process, with ranks in their order."""
    require_least(1, ndev=ndev)
    if devices is None:
        raise Problem(Rule.NULL_ARGUMENT, "devices", None, "but is required")
    chosen = [npu.numbered(f"devices[{at}]", index) for at, index in enumerate(devices)]
    if len(set(devices)) < ndev:
        raise Problem(Rule.SHARED_DEVICE, "devices", devices, "which has a device twice")
    options, node, meetings = _options(npu), network.node_of(npu), npu.part(Meetings)
    id = meetings.host()
    asked = [meetings.apply(node.door, id, ndev, at, each, "") for at, each in enumerate(chosen)]
    groups = [meetings.wait(each, network.connect_timeout(), False) for each in asked]
    for device in chosen:  # other threads will use them
        node.drivers[device].clear()
    return [_settle(npu, npu.create(Communicator()), group, options) for group in groups]


@hccl_comm.entry_point(outs="subComm")
def HcclCreateSubCommConfig(
    npu: Npu,
    comm: CommPointer,
    rankNum: UInt32,
    rankIds: Annotated[
        tuple[int, ...] | None, ArrayOf(UInt32, "rankNum", _MOST_RANKS, const=False)
    ],
    subCommId: UInt64,
    subCommRankId: UInt32,
    config: Config,
) -> Communicator:
    """A communicator for some ranks of another. Only they call this, and it waits for none."""
    if comm is None or rankIds is None:
        raise Problem(Rule.NULL_ARGUMENT, "rankIds" if comm else "comm", None, "but is required")
    options, parent = _options(npu, config), comm.group
    require_least(1, rankNum=rankNum)
    for at, rank in enumerate(rankIds):
        require_rank(f"rankIds[{at}]", rank, parent.size)
    if len(set(rankIds)) < rankNum:
        raise Problem(Rule.INVALID_VALUE, "rankIds", rankIds, "which has a rank twice")
    require_rank("subCommRankId", subCommRankId, rankNum)
    if rankIds[subCommRankId] != parent.rank:
        reason = f"but that place of rankIds, {show(rankIds)}, is not rank {parent.rank}'s"
        raise Problem(Rule.INVALID_VALUE, "subCommRankId", subCommRankId, reason)
    made, facts = npu.part(_subgroups), (parent.id, subCommId, rankIds)
    made[facts, parent.rank] += 1
    id, members = _digest(facts, made[facts, parent.rank])[:32], parent.members
    group = npu.part(Node).add_group(
        id, [members[r] for r in rankIds], subCommRankId, parent.device
    )
    return _settle(npu, npu.create(Communicator()), group, options)


@hccl_comm.entry_point(to=RELEASE)
def HcclCommDestroy(npu: Npu, comm: Communicator) -> None:
    """End this rank's part. Its queued work is done first, which hardware does not promise."""
    if comm.is_settled:
        group = comm.group
        npu.part(Exchanges).drain(group, None)
        comm.require_alive("comm")
        npu.part(Communicators).all.remove(comm)
        npu.part(Node).leave(group)
    npu.destroy(comm)


def _subgroups(npu: Npu) -> Counter[object]:
    """How often each has been created, so that one which is created again is a new one."""
    return Counter()


def _digest(*facts: object) -> str:
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()


def _options(npu: Npu, config: Config | None = None) -> Options:
    name, buffer_size = ("", 0) if config is None else options_in(npu, config)
    if name and (same := named(npu, name, npu.current_device())):
        reason = "which another communicator on this device has"
        raise Problem(Rule.INVALID_VALUE, "hcclCommName", repr(name), reason, earlier=same.made)
    return Options(name, buffer_size or network.buffer_size())


def _from_root_info(
    npu: Npu, size: int, info: RootInfo, rank: int, options: Options
) -> Communicator:
    require_least(1, nRanks=size)
    require_rank("rank", rank, size)
    if size > _MOST_RANKS:
        raise Problem(Rule.INVALID_VALUE, "nRanks", size, f"but must be at most {_MOST_RANKS}")
    address, key, id = Invitation.read(npu, info)
    device, host, node = npu.context().device, Door(address, key), network.node_of(npu)
    if node.door.is_local and not host.is_local:
        reason = "the root has named a network interface, and this rank has not"
        fix = "Set HCCL_IF_IP or HCCL_SOCKET_IFNAME on every rank, or on none."
        raise Problem.of(Rule.BAD_SETTING, reason, fix=fix)
    return _join(npu, host, id, size, rank, device, network.own_ip(), options)


def _from_table(npu: Npu, path: str | None, rank: int, options: Options) -> Communicator:
    if path is None:
        raise Problem(Rule.NULL_ARGUMENT, "clusterInfo", None, "but is required")
    table = rank_table.read(path)
    require_rank("rank", rank, len(table))
    device, node, own = npu.context().device, network.node_of(npu), table[rank]
    if device.slot != own.device:
        reason = f"which the table puts on device {own.device}, but device {device.slot} is current"
        fix = "Call $set_device with the rank's device_id first."
        raise Problem(Rule.WRONG_DEVICE, "rank", rank, reason, fix=fix)
    if node.door.is_local or len({entry.server for entry in table}) == 1:
        host = Door.at(key=_digest(table, network.job_name() or launchers.job(Path(path))))
    elif table[0].host_ip:
        host = Door.at(table[0].host_ip, network.base_port(), _digest(table, network.job_name()))
    else:
        reason = "in which the server of rank 0 has no host_ip, so the others cannot find it"
        raise Problem(Rule.INVALID_VALUE, "clusterInfo", repr(path), reason)
    id = _digest(host.key)
    if rank:
        return _join(npu, host, id, len(table), rank, device, own.server, options, lambda: None)
    wire, opened = node.wire, host
    try:
        node.open_when_free(opened)
    except OSError as error:
        fix = "Only one process may be rank 0. Give each job its own ACLNN_EMU_JOB, or base port."
        raise network.cannot_listen("the rank table's address", error, fix) from None
    npu.part(Meetings).host(id)
    return _join(
        npu, node.door, id, len(table), 0, device, own.server, options, lambda: wire.shut(opened)
    )


def _join(
    npu: Npu,
    host: Door,
    id: str,
    size: int,
    rank: int,
    device: Device,
    server: str,
    options: Options,
    after_table: Callable[[], None] | None = None,
) -> Communicator:
    meetings, timeout = npu.part(Meetings), network.connect_timeout()
    application = meetings.apply(host, id, size, rank, device, server)

    def group() -> Group:
        try:
            return meetings.wait(application, timeout, host_may_be_late=bool(after_table))
        finally:
            if after_table:
                after_table()

    if (deferred := npu.part(Deferred)).depth:
        comm = npu.create(Communicator())
        deferred.creations.append(lambda: _settle(npu, comm, group(), options))
        return comm
    joined = group()
    return _settle(npu, npu.create(Communicator()), joined, options)


def _settle(npu: Npu, comm: Communicator, group: Group, options: Options) -> Communicator:
    comm.settle(group, options)
    npu.part(Communicators).all.append(comm)
    npu.communicators_made += 1
    return comm
