"""What the operators that are fused with a collective refuse, and what they find across ranks."""

import contextlib

import numpy as np
import pytest

from aclnn_emu import Session, check, raw
from tests.aclnn.hccl.fused import GROUP, Stored, by_name, call, phase_one, run
from tests.aclnn.hccl.fused_experts import LAYER_OPERATORS, Layer
from tests.aclnn.hccl.fused_products import LINK, PRODUCTS
from tests.aclnn.hccl.ranks import SUM, Rank, clean, on_ranks
from tests.aclnn.ops.test_declarations import spoilt
from tests.support import BF16, generator

NULL, INVALID, INNER, TILING = 161001, 161002, 561000, 561002
NZ = raw.ACL_FORMAT_FRACTAL_NZ


def ones(*shape, dtype="f2"):
    return np.ones(shape, dtype)


def layer_calls(layer, rank=0):
    inputs = layer.drawn(generator([0]))[rank]
    first = layer.dispatch(rank, inputs)
    second = layer.combine(rank, inputs, first, first["expandX"])
    return {
        f"MoeDistribute{n}{layer.version}": c for n, c in (("Dispatch", first), ("Combine", second))
    }


PLAIN = LINK | {"x1": ones(2, 64), "x2": ones(64, 3), "output": ones(2, 3)}
WHOLE = PLAIN | {"x1": ones(2, 64, dtype="i1"), "x2": ones(64, 3, dtype="i1")}
DEEP = LINK | {"x1": ones(2, 256), "x2": ones(256, 3)}
WIRE = {"commQuantScale1": ones(3), "commQuantScale2": ones(3)}
VALID = {
    "MatmulAllReduce": PLAIN,
    "MatmulAllReduceV2": PLAIN,
    "QuantMatmulAllReduceV3": WHOLE | {"dequantScale": ones(3, dtype="u8")},
    "QuantMatmulAllReduceV4": WHOLE | {"x2Scale": ones(3, dtype="u8")},
    "WeightQuantMatmulAllReduce": PLAIN | {"x2": WHOLE["x2"], "antiquantScale": ones(3)},
    "AllGatherMatmul": DEEP | {"output": ones(4, 3)},
    "MatmulReduceScatter": DEEP | {"output": ones(1, 3)},
    "AllGatherMatmulV2": DEEP
    | {"output": ones(4, 3), "gatherOut": ones(4, 256), "commMode": "aiv"},
    "MatmulReduceScatterV2": DEEP | {"output": ones(1, 3), "commMode": "aiv"},
    **layer_calls(Layer(version="V3")),
    **layer_calls(Layer(version="V4")),
    **layer_calls(Layer(version="", ranks=8, width=7168, tokens=1)),
}
DISPATCH, COMBINE = "MoeDistributeDispatchV3", "MoeDistributeCombineV3"

# The chip, the operator, the number of ranks, the changes, the status, and part of the message.
REFUSALS = [
    ("A3", "MatmulAllReduce", 2, {}, None, "lacks aclnnMatmulAllReduce"),
    ("A2", "MatmulAllReduce", 3, {}, TILING, "group's ranks is 3"),
    ("A2", "MatmulAllReduce", 2, {"group": None}, NULL, "group is NULL"),
    ("A2", "MatmulAllReduce", 2, {"group": "tp"}, TILING, "names no communicator"),
    ("A2", "MatmulAllReduce", 2, {"reduceOp": "max"}, INVALID, "reduceOp is 'max'"),
    ("A2", "MatmulAllReduce", 2, {"streamMode": 0}, INVALID, "streamMode"),
    ("A2", "MatmulAllReduce", 2, {"commTurn": 1}, TILING, "commTurn"),
    ("A2", "MatmulAllReduce", 2, {"x2": ones(64, 3, dtype=BF16)}, INVALID, "x2 is ACL_BF16"),
    ("A2", "MatmulAllReduce", 2, {"x2": ones(63, 3)}, INVALID, "as many rows"),
    ("A2", "MatmulAllReduce", 2, {"x2": Stored(ones(64, 3), format=NZ)}, INVALID, "x2's format"),
    ("A2", "MatmulAllReduce", 2, {"x1": ones(64, 2).T}, INNER, "x1's stride"),
    ("A2", "MatmulAllReduce", 2, {"x1": ones(0, 64), "output": ones(0, 3)}, TILING, "empty"),
    ("A2", "MatmulAllReduceV2", 2, {"x3": ones(3)}, INVALID, "x3's shape"),
    ("A2", "MatmulAllReduceV2", 2, {"bias": ones(1, 3)}, INVALID, "bias's shape"),
    ("A2", "QuantMatmulAllReduceV3", 2, {"dequantScale": ones(3, dtype="f4")}, TILING, "the scale"),
    (
        "A2",
        "QuantMatmulAllReduceV3",
        2,
        {"pertokenScale": ones(2, dtype="f4")},
        INVALID,
        "the scale",
    ),
    ("A2", "QuantMatmulAllReduceV3", 2, {"dequantScale": ones(2, dtype="u8")}, INVALID, "shape"),
    ("A2", "QuantMatmulAllReduceV3", 2, {"commQuantScale2": ones(3)}, INVALID, "together"),
    ("950", "QuantMatmulAllReduceV4", 2, {"groupSize": 128}, TILING, "groupSize"),
    ("950", "QuantMatmulAllReduceV4", 2, {"commQuantMode": 1}, None, "the gap is ours"),
    ("A2", "WeightQuantMatmulAllReduce", 2, {"antiquantGroupSize": 64}, INVALID, "below k"),
    ("A2", "WeightQuantMatmulAllReduce", 2, {"antiquantGroupSize": 32}, INVALID, "[2, 3]"),
    (
        "A2",
        "WeightQuantMatmulAllReduce",
        2,
        {"antiquantOffset": ones(1)},
        INVALID,
        "Offset's shape",
    ),
    ("A2", "AllGatherMatmul", 1, {}, TILING, "group's ranks is 1"),
    ("A2", "AllGatherMatmul", 4, {}, TILING, "must be [8, 3]"),
    ("A2", "AllGatherMatmul", 2, PLAIN, INVALID, "256 to 65534"),
    ("A2", "AllGatherMatmul", 2, {"x1": ones(256, 2).T}, INVALID, "only x2 may be transposed"),
    ("A2", "AllGatherMatmul", 2, {"gatherIndex": 1}, TILING, "gatherIndex"),
    ("A2", "AllGatherMatmul", 2, {"gatherOut": ones(4, 3)}, INVALID, "gatherOut's shape"),
    ("A2", "MatmulReduceScatter", 4, {}, TILING, "divide among 4 ranks"),
    ("A2", "MatmulReduceScatter", 2, {"reduceOp": "max"}, TILING, "reduceOp"),
    ("A2", "MatmulReduceScatter", 2, {"x1": ones(2, 0)}, INVALID, "must have columns"),
    ("A2", "AllGatherMatmulV2", 2, {"commMode": "ai_cpu"}, INVALID, "commMode"),
    ("950", "AllGatherMatmulV2", 2, {}, INVALID, "[ai_cpu, ccu]"),
    ("A2", "AllGatherMatmulV2", 2, {"bias": ones(3)}, INVALID, "bias is given"),
    ("A2", "AllGatherMatmulV2", 2, {"gatherOut": None}, NULL, "gatherOut"),
    ("A2", "MatmulReduceScatterV2", 2, {"x2Scale": ones(1, 3, dtype="f4")}, INVALID, "the scale"),
    ("A2", "MatmulReduceScatterV2", 2, {"blockSize": 1}, INVALID, "blockSize"),
    ("A2", "MatmulReduceScatterV2", 2, {"x1": ones(0, 256)}, INVALID, "empty"),
    ("A3", DISPATCH, 4, {}, TILING, "epWorldSize is 2, but in that communicator it is 4"),
    ("A3", DISPATCH, 2, {"epRankId": 1}, TILING, "epRankId is 1"),
    ("A3", DISPATCH, 2, {"groupEp": ""}, NULL, "groupEp"),
    ("A3", DISPATCH, 2, {"groupTp": "t" * 128}, NULL, "groupTp's length"),
    ("A3", COMBINE, 2, {"groupTp": "t" * 128}, INVALID, "groupTp's length"),
    ("A3", DISPATCH, 2, {"moeExpertNum": 5}, TILING, "divide among 2 ranks"),
    ("A3", DISPATCH, 2, {"x": ones(3, 512)}, TILING, "1024 to 8192"),
    ("A2", DISPATCH, 2, {"x": ones(3, 48)}, TILING, "multiple of 32"),
    ("A3", DISPATCH, 2, {"expertIds": ones(3, 5, dtype="i4")}, TILING, "axis 1 must be 1 to 4"),
    ("A3", DISPATCH, 2, {"globalBs": 3}, TILING, "globalBs"),
    ("A3", DISPATCH, 2, {"globalBs": 8}, TILING, "at least 16 rows"),
    ("A3", DISPATCH, 2, {"globalBs": 8, "xActiveMask": ones(3, dtype="?")}, TILING, "uneven"),
    ("A3", DISPATCH, 2, {"quantMode": 1}, TILING, "quantMode"),
    ("A3", DISPATCH, 2, {"quantMode": 2}, TILING, "must be ACL_INT8"),
    ("A3", DISPATCH, 2, {"quantMode": 2, "dynamicScales": None}, NULL, "dynamicScales"),
    ("A3", DISPATCH, 2, {"scales": ones(4, 1024, dtype="f4")}, TILING, "needs quantMode 2"),
    ("A3", DISPATCH, 2, {"tpWorldSize": 2}, TILING, "holds at most 1"),
    ("A3", DISPATCH, 2, {"sharedExpertNum": 2}, TILING, "sharedExpertNum"),
    ("A3", DISPATCH, 2, {"commAlg": "fullmesh"}, TILING, "commAlg"),
    ("A3", DISPATCH, 2, {"commAlg": "fullmesh_v2", "zeroExpertNum": 1}, TILING, "special experts"),
    ("A2", DISPATCH, 2, {"constExpertNum": 1}, TILING, "constExpertNum"),
    ("A2", DISPATCH, 2, {"sharedExpertRankNum": 1}, TILING, "sharedExpertRankNum"),
    ("A2", DISPATCH, 2, {"epWorldSize": 12}, TILING, "multiple of 8"),
    ("A3", COMBINE, 2, {"assistInfoForCombine": ones(36, dtype="i4")}, TILING, "at least 1536"),
    ("A3", COMBINE, 2, {"weightScale": ones(1)}, TILING, "weightScaleOptional"),
    ("A3", COMBINE, 2, {"copyExpertNum": 1, "oriX": None}, TILING, "oriXOptional"),
    ("A3", COMBINE, 2, {"constExpertNum": 1}, TILING, "constExpertAlpha1Optional"),
    ("A2", COMBINE, 2, {"commQuantMode": 2}, TILING, "commQuantMode"),
    ("A2", COMBINE, 2, {"sharedExpertX": ones(3, 1024)}, TILING, "on A2"),
    ("A3", "MoeDistributeCombineV4", 2, {"performanceInfo": ones(3, dtype="i8")}, TILING, "[2]"),
    ("A3", "MoeDistributeDispatch", 8, {"x": ones(1, 4096)}, TILING, "7168"),
    ("A3", "MoeDistributeDispatch", 8, {"sharedExpertNum": 0}, TILING, "sharedExpertNum"),
    ("A2", "MoeDistributeDispatch", 8, {"moeExpertNum": 200}, TILING, "holds at most 24"),
    ("A2", "MoeDistributeCombine", 8, {"xActiveMask": ones(1, dtype="?")}, TILING, "before V2"),
]


@contextlib.contextmanager
def one_thread(soc, size):
    """Gives the session, and a function that makes a rank current."""
    with Session(soc, devices=size, check=False) as session:
        ranks = [Rank(number, size) for number in range(size)]
        for rank, comm in zip(ranks, check(raw.HcclCommInitAll(size, range(size))), strict=True):
            rank.comm = comm

        def current(number):
            check(raw.aclrtSetDevice(number))
            return ranks[number]

        yield session, current


@pytest.mark.parametrize(("soc", "size"), sorted({(row[0], row[2]) for row in REFUSALS}))
def test_the_rules(soc, size):
    with one_thread(soc, size) as (_, current):
        for _, name, _, changes, status, words in (r for r in REFUSALS if r[:3:2] == (soc, size)):
            refusal, _ = call(current(0), name, **VALID[name] | changes)
            assert words in raw.aclGetRecentErrMsg()
            assert refusal == status if status else refusal, words


@pytest.mark.parametrize(("soc", "needed"), [("A3", 3), ("A2", 6)])
def test_a_layer_must_fit_the_communicators_buffer(monkeypatch, soc, needed):
    layer, config = Layer(soc, tokens=64, each=3, choices=3), raw.HcclCommConfigInit()
    config["hcclBufferSize"] = needed
    monkeypatch.setenv("HCCL_BUFFSIZE", str(needed - 1))

    def body(rank):
        arguments = layer_calls(layer, rank.rank)["MoeDistributeDispatchV2"]
        assert call(rank, "MoeDistributeDispatchV2", **arguments)[0] == TILING
        larger = check(raw.HcclCreateSubCommConfig(rank.comm, 2, [0, 1], 0, rank.rank, config))
        name = check(raw.HcclGetCommName(larger))
        run(rank, "MoeDistributeDispatchV2", **arguments | {"groupEp": name})
        check(raw.HcclCommDestroy(larger))

    messages = {finding.message for finding in on_ranks(2, body, soc=soc)[1]}
    assert [f"needs {needed} MB" in message for message in messages] == [True]


def found(body, soc="A2"):
    """The status of each rank's wait, and the findings' messages by their ids."""
    statuses, findings = on_ranks(2, lambda rank: (body(rank), rank.wait())[1], soc=soc)
    return statuses, {finding.id: finding.message for finding in findings}


@pytest.mark.parametrize(
    ("name", "changes", "words"),
    [
        ("MatmulAllReduce", {"x1": ones(4, 64), "output": ones(4, 3)}, "rows of x1 4"),
        ("QuantMatmulAllReduceV3", WIRE, "INT8 exchange True"),
        ("AllGatherMatmul", {"x1": ones(1, 256), "output": ones(2, 3)}, "rows of x1 1"),
        ("MatmulReduceScatter", {"x2": ones(256, 2), "output": ones(1, 2)}, "columns of x2 2"),
        (DISPATCH, layer_calls(Layer(version="V3", tokens=2), 1)[DISPATCH], "globalBs 4"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_ranks_that_differ_in_an_argument(name, changes, words):
    statuses, findings = found(lambda r: call(r, name, **VALID[name] | (changes if r.rank else {})))
    assert all(statuses)
    assert words in findings["rank-mismatch"]


def test_ranks_that_differ_in_their_order():
    def body(rank):
        buffer = rank.put([1])
        steps = [
            lambda: call(rank, "MatmulAllReduce", **PLAIN),
            lambda: raw.HcclAllReduce(
                buffer, buffer, 1, raw.HCCL_DATA_TYPE_FP32, SUM, rank.comm, rank.stream
            ),
        ]
        steps[rank.rank]()

    statuses, findings = found(body)
    assert all(statuses)
    assert "calls aclnnMatmulAllReduce at" in findings["rank-mismatch"]
    assert "calls HcclAllReduce at" in findings["rank-mismatch"]


def test_a_rank_that_skips_one_is_missed():
    statuses, findings = found(lambda rank: rank.rank or call(rank, "MatmulAllReduce", **PLAIN))
    assert statuses[0]
    assert "waits in aclnnMatmulAllReduce" in findings["rank-missing"]


def test_two_communicators_in_opposite_order_deadlock():
    def body(rank):
        config = raw.HcclCommConfigInit()
        other = check(raw.HcclCreateSubCommConfig(rank.comm, 2, [0, 1], 0, rank.rank, config))
        for group in [GROUP, check(raw.HcclGetCommName(other))][:: 1 - 2 * rank.rank]:
            call(rank, "MatmulAllReduce", **PLAIN | {"group": group})
        rank.wait()
        raw.HcclCommDestroy(other)

    assert "aclnnMatmulAllReduce" in found(body)[1]["deadlock"]


@pytest.mark.parametrize("row", [5, 6])
def test_a_combine_races_with_a_write_to_a_row_that_it_returns(row):
    layer = Layer(version="V3")
    everyone = layer.drawn(generator([0]))

    def body(rank):
        inputs, size = everyone[rank.rank] | ids(*[[0, 2]] * 3), 2 * layer.width
        got = run(rank, DISPATCH, **layer.dispatch(rank.rank, inputs))
        _, addresses = call(rank, COMBINE, **layer.combine(rank.rank, inputs, got, got["expandX"]))
        check(
            raw.aclrtMemsetAsync(
                addresses["expandX"] + row * size, size, 0, size, rank.new_stream()
            )
        )

    assert list(found(body, "A3")[1]) == ["race"] * (row < 6)


def test_only_one_rank_need_add_x3():
    """torch_npu then calls V2 on that rank alone."""

    def body(rank):
        name = ["MatmulAllReduceV2", "MatmulAllReduce"][rank.rank]
        return run(rank, name, **PLAIN, x3=ones(2, 3))["output"].tolist()

    assert clean(2, body) == [[[129] * 3] * 2] * 2


def test_the_scales_of_an_int8_exchange_must_be_alike():
    def body(rank):
        own = {"commQuantScale2": np.array([1, 1 + rank.rank, 1], "f2")}
        call(rank, "QuantMatmulAllReduceV3", **VALID["QuantMatmulAllReduceV3"] | WIRE | own)

    words = "commQuantScale2Optional[1] is 1.0, on rank 0, but 2 on rank 1"
    assert words in found(body)[1]["rank-mismatch"]


def test_a_bias_of_a_gathered_product_must_be_zero():
    _, findings = found(
        lambda r: call(r, "AllGatherMatmul", **VALID["AllGatherMatmul"], bias=ones(3))
    )
    assert "bias[0] is 1.0" in findings["unreliable-input"]


def ids(*rows):
    return {"expertIds": np.array(rows, "i4")}


@pytest.mark.parametrize(
    ("changes", "id", "words"),
    [
        (ids([0, 1], [2, 4], [0, 1]), "index-out-of-range", "expertIds[1, 1] is 4"),
        (
            {"xActiveMask": np.array([1, 0, 1], "?")},
            "index-out-of-range",
            "MaskOptional[2] is True",
        ),
        ({"elasticInfo": ones(8, dtype="i4")}, "not-emulated", "removed ranks"),
    ],
    ids=["id", "mask", "elastic"],
)
def test_a_dispatch_checks_its_data(changes, id, words):
    def body(rank):
        own = layer_calls(Layer(version="V3"), rank.rank)[DISPATCH]
        call(rank, DISPATCH, **own | (changes if rank.rank else {}))

    assert words in found(body, "A3")[1][id]


def test_repeated_ids_may_overfill_a_rank():
    def body(rank):
        own = layer_calls(Layer(version="V3", each=1), rank.rank)[DISPATCH]
        call(rank, DISPATCH, **own | ids(*[[0, 0]] * 3))

    assert "is 12, but the outputs have room for 6" in found(body, "A3")[1]["index-out-of-range"]


@pytest.mark.parametrize(
    ("soc", "before", "after", "words"),
    [
        (
            "A3",
            {"xActiveMask": np.array([1, 1, 0], "?")},
            {"xActiveMask": None},
            "token 2's choice 0",
        ),
        ("A3", {}, {"xActiveMask": np.array([1, 1, 0], "?")}, "return is 6"),
        ("A2", ids(*[[0, 1]] * 3), ids(*[[0, 2]] * 3), "returns from its expert 1 is 3"),
        ("A2", ids([0, 1], [0, 2], [1, 2]), ids([1, 2], [0, 2], [0, 1]), "assistInfoForCombine["),
    ],
    ids=["lost", "extra", "counts", "places"],
)
def test_a_combine_must_fit_its_dispatch(soc, before, after, words):
    layer = Layer(soc, "V3")
    everyone = layer.drawn(generator([0]))

    def body(rank):
        inputs = everyone[rank.rank] | before
        got = run(rank, DISPATCH, **layer.dispatch(rank.rank, inputs))
        arguments = layer.combine(rank.rank, inputs, got, got["expandX"])
        call(rank, COMBINE, **arguments | (after if rank.rank else {}))

    assert words in found(body, soc)[1]["rank-mismatch"]


@pytest.mark.parametrize("short", [0, 1])
def test_only_the_rows_that_return_must_be_written(short):
    layer = Layer(version="V3")
    everyone = layer.drawn(generator([0]))

    def body(rank):
        inputs = everyone[rank.rank] | ids(*[[0, 2]] * 3)
        got = run(rank, DISPATCH, **layer.dispatch(rank.rank, inputs))
        address, size = rank.empty(got["expandX"].shape, "f2"), (6 - short) * 2 * layer.width
        check(raw.aclrtMemset(address, size, 0, size))
        results = Stored(got["expandX"], data=address)
        call(rank, COMBINE, **layer.combine(rank.rank, inputs, got, results))

    assert list(found(body, "A3")[1]) == ["unwritten-read"] * short


@pytest.mark.parametrize("name", [*PRODUCTS, *LAYER_OPERATORS])
def test_whatever_phase_one_accepts_runs(name, request):
    """Each rank's call gets the same damage. A fault ends a communicator, so each has its own."""
    rng, first = generator(list(name.encode())), phase_one(name)
    soc = "950" if name.endswith("ceV4") else "A3" if name.endswith(("chV3", "neV3")) else "A2"
    if name in PRODUCTS:
        valid = [arguments for arguments, _ in PRODUCTS[name](rng, name, 2, np.dtype("f2"))]
    else:
        version = name[-2:] if name[-1].isdigit() else ""
        layer = Layer(soc, version, 2 if version else 8, width=1024 if soc == "A3" else 32)
        valid = [layer_calls(layer, rank)[name] for rank in range(layer.ranks)]
    valid = [by_name(name, arguments) for arguments in valid]
    tries = 3 * request.config.getoption("--rounds")
    for at in rng.integers(len(first.inputs), size=tries):
        key = list(valid[0])[at]
        value = valid[0][key].array if isinstance(valid[0][key], Stored) else valid[0][key]
        value = spoilt(
            rng, first.inputs[at].type, (value, 0) if isinstance(value, np.ndarray) else value
        )
        change = {key: value[0] if isinstance(value, tuple) else value}
        with one_thread(soc, len(valid)) as (session, current):
            statuses = [call(current(n), name, **c | change)[0] for n, c in enumerate(valid)]
            for number in sorted(range(len(valid)), key=lambda n: not statuses[n]):
                if statuses[number]:
                    check(raw.HcclCommDestroy(current(number).comm))
                else:
                    current(number).wait()
            assert "internal-error" not in [f.id for f in session.findings], (
                session.findings,
                change,
            )
