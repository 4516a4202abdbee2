"""Arguments, root info, rank tables and variables that are wrong, or only untidy."""

import codecs
import json

import numpy as np
import pytest

from aclnn_emu import Session, check, raw
from aclnn_emu.hccl import rank_table
from emu_core.findings.problem import Problem
from tests.aclnn.hccl.ranks import FP32, SUM, clean, on_ranks
from tests.support import ids

PARA, PTR, NOT_SUPPORT = raw.HCCL_E_PARA, raw.HCCL_E_PTR, raw.HCCL_E_NOT_SUPPORT
PROD = raw.HCCL_REDUCE_PROD


def alone():
    return check(raw.HcclCommInitRootInfo(1, check(raw.HcclGetRootInfo()), 0))


def test_refusals(npu):
    comm, x, zeros = alone(), npu.buffer([1, 2], "f4"), np.zeros(1, "u8")
    on, ones, config = (comm, npu.stream), zeros + 1, raw.HcclCommConfigInit()
    item = raw.HcclSendRecvItem
    for function, arguments, status, argument in [
        (raw.HcclAllReduce, (None, x, 1, FP32, SUM, *on), PTR, "sendBuf"),
        (raw.HcclAllReduce, (x, x, 1, FP32, SUM, None, npu.stream), PTR, "comm"),
        (raw.HcclAllReduce, (x, x, 1, FP32, SUM, comm, None), PTR, "stream"),
        (raw.HcclAllReduce, (x, x, 1 << 35, FP32, SUM, *on), PARA, "count"),
        (raw.HcclAllReduce, (x, x, 1, 13, SUM, *on), NOT_SUPPORT, "dataType"),
        (raw.HcclAllReduce, (x, x, 1, FP32, 9, *on), PARA, "op"),
        (raw.HcclReduce, (x, None, 1, FP32, SUM, 0, *on), PTR, "recvBuf"),
        (raw.HcclBroadcast, (x, 1, FP32, 1, *on), PARA, "root"),
        (raw.HcclAllGather, (x, None, 1, FP32, *on), PTR, "recvBuf"),
        (raw.HcclAllGatherV, (x, 2, x, ones, zeros, FP32, *on), PARA, "sendCount"),
        (raw.HcclAllGatherV, (x, 1, x, None, zeros, FP32, *on), PTR, "recvCounts"),
        (raw.HcclAlltoAll, (x, 1, FP32, x, 1, FP32, *on), PARA, "recvBuf"),
        (raw.HcclAlltoAll, (x, 1, FP32, x, 2, FP32, *on), PARA, "recvCount"),
        (raw.HcclSend, (x, 1, FP32, 1, *on), PARA, "destRank"),
        (raw.HcclRecv, (x, 1, FP32, 0, *on), NOT_SUPPORT, "srcRank"),
        (
            raw.HcclBatchSendRecv,
            ([item(2, x, 1, FP32, 0)], 1, *on),
            PARA,
            "sendRecvInfo[0].sendRecvType",
        ),
        (raw.HcclCommInitRootInfo, (2, bytes(4108), 0), PARA, "rootInfo"),
        (raw.HcclCommInitRootInfo, (2, None, 0), PTR, "rootInfo"),
        (raw.HcclCommInitRootInfo, (2, bytes(4108), 2), PARA, "rank"),
        (raw.HcclCommInitRootInfoConfig, (1, None, 0, bytes(4096)), PARA, "config"),
        (raw.HcclCreateSubCommConfig, (comm, 1, [1], 0, 0, config), PARA, "rankIds[0]"),
        (raw.HcclCommInitClusterInfo, ("no such file", 0), PARA, "clusterInfo"),
    ]:
        assert function.invoke(arguments)[1] == status, (function.name, argument)
        assert f"{function.name}: {argument} is " in npu.machine.last_refusal.cause
    assert raw.HcclAllReduce(None, None, 0, 99, 99, None, None) == 0
    assert raw.HcclGroupEnd() == NOT_SUPPORT
    check(raw.HcclCommDestroy(comm))
    assert (raw.HcclBarrier(*on), ids(npu)[-1]) == (PARA, "stale-handle")


@pytest.mark.parametrize(
    ("soc", "dtype", "op", "status"),
    [
        ("A2", "FP64", SUM, NOT_SUPPORT),
        ("950", "FP64", SUM, 0),
        ("A3", "UINT8", SUM, NOT_SUPPORT),
        ("A2", "BFP16", PROD, NOT_SUPPORT),
        ("A2", "INT64", PROD, 0),
        ("910", "BFP16", SUM, NOT_SUPPORT),
        ("310P", "INT16", SUM, 0),
        ("310P", "INT16", raw.HCCL_REDUCE_MAX, NOT_SUPPORT),
    ],
)
def test_each_chip_has_its_own_reductions(soc, dtype, op, status):
    with Session(soc) as npu:
        x, kind = npu.buffer([0], "i8"), raw.HcclDataType[f"HCCL_DATA_TYPE_{dtype}"]
        assert raw.HcclAllReduce(x, x, 1, kind, op, alone(), npu.stream) == status


def test_stale_root_info():
    with Session() as npu:
        info = check(raw.HcclGetRootInfo())
        check(raw.HcclCommDestroy(check(raw.HcclCommInitRootInfo(1, info, 0))))
        assert raw.HcclCommInitRootInfo(1, info, 0) == (None, PARA)
        assert "has already been used" in npu.findings[0].message
    with Session() as npu:
        assert raw.HcclCommInitRootInfo(1, info, 0) == (None, raw.HCCL_E_TIMEOUT)
        assert "has ended, or cannot be reached" in npu.findings[0].message


@pytest.mark.parametrize(
    ("variable", "value"),
    [
        ("HCCL_IF_IP", "node1"),
        ("HCCL_IF_IP", "0.0.0.0"),
        ("HCCL_SOCKET_IFNAME", "=absent0"),
        ("HCCL_EXEC_TIMEOUT", "soon"),
    ],
)
def test_a_bad_variable_is_named(npu, monkeypatch, variable, value):
    monkeypatch.setenv(variable, value)
    assert raw.HcclGetRootInfo() == (None, PARA)
    assert npu.findings[0].message.startswith(f"{variable} is {value!r}")


def table(form=str, **changes):
    devices = [{"device_id": form(n), "rank_id": form(1 - n)} for n in range(2)]
    devices[1] |= changes.pop("device", {})
    servers = [{"server_id": "node_0", "device": devices}]
    fields = {"status": "completed", "version": "1.0", "server_count": form(1)}
    return json.dumps(fields | {"server_list": servers} | changes, indent=1)


@pytest.mark.parametrize(
    "data",
    [
        table().encode(),
        table(int, version=1.0).encode(),
        table(" {} ".format).encode(),
        codecs.BOM_UTF8 + table().replace("\n", "\r\n").encode(),
        table().encode("utf-16"),
    ],
    ids=["strings", "numbers", "spaces", "mark and CRLF", "UTF-16"],
)
def test_a_table_as_people_save_it(tmp_path, data):
    (path := tmp_path / "table.json").write_bytes(data)
    assert rank_table.read(str(path)) == [("node_0", 1, ""), ("node_0", 0, "")]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not JSON"),
        ("[]", "the whole is not an object"),
        (table()[:-9], "not JSON"),
        (table(status="initializing"), 'status is "initializing"'),
        (table(version="7"), 'version is "7"'),
        (table(server_count="2"), 'server_count is "2", but server_list has 1'),
        (table(server_list=[]), "server_list is []"),
        (table(server_list=[{}]), "server_list[0].device is missing"),
        (table(device={"rank_id": "1"}), 'device[1].rank_id is "1", but another device has'),
        (table(device={"rank_id": 2}), "device[1].rank_id is 2, but the table's ranks must be"),
        (table(device={"device_id": "0"}), 'device[1].device_id is "0", but another rank has'),
        (table(device={"device_id": -1}), "device[1].device_id is -1, but must be a whole number"),
    ],
    ids=lambda value: str(len(value)),
)
def test_a_wrong_table_is_refused_with_the_field(tmp_path, text, words):
    (path := tmp_path / "table.json").write_text(text)
    with pytest.raises(Problem) as refusal:
        rank_table.read(str(path))
    assert words in str(refusal.value)


def test_a_table_serves_one_communicator_after_another(tmp_path):
    (path := tmp_path / "table.json").write_text(table())

    def body(r):
        x = r.put([r.rank])
        for _ in range(2):
            comm = check(raw.HcclCommInitClusterInfo(path, 1 - r.rank))
            check(raw.HcclAllReduce(x, x, 1, FP32, SUM, comm, r.stream))
            result = r.get(x)[0]
            check(raw.HcclCommDestroy(comm))
        return result

    assert clean(2, body, joins=False) == [2, 2]
    _, findings = on_ranks(2, lambda r: raw.HcclCommInitClusterInfo(path, r.rank), joins=False)
    assert "which the table puts on device" in findings[0].message
