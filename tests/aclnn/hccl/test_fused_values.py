"""The operators that are fused with a collective, on ranks that are threads."""

import attrs
import numpy as np
import pytest

from aclnn_emu import check, raw
from tests.aclnn.hccl.fused import Stored, call, run
from tests.aclnn.hccl.fused_experts import UNTOUCHED, Layer, gain
from tests.aclnn.hccl.fused_products import PRODUCTS
from tests.aclnn.hccl.ranks import clean
from tests.support import BF16, generator

HALF = np.dtype("f2")


def close(actual, expected, dtype, slack=1):
    step = slack * (2.0**-7 if dtype == BF16 else 2.0**-10)
    bound = step * np.abs(expected[expected != UNTOUCHED]).max(initial=1)
    np.testing.assert_allclose(actual.astype("f8"), expected, rtol=0, atol=bound)


@pytest.mark.parametrize("name", PRODUCTS)
def test_a_product_agrees_with_its_oracle(name, request):
    rng, rounds = generator(list(name.encode())), request.config.getoption("--rounds")
    soc = "950" if name.endswith("V4") else "A2"
    for size, dtype in [(2, HALF), (4, BF16), *[(1, HALF)] * ("AllReduce" in name)]:
        cases = [list(PRODUCTS[name](rng, name, size, dtype)) for _ in range(3 * rounds)]

        def body(rank, cases=cases, dtype=dtype):
            for case in cases:
                arguments, outputs = case[rank.rank]
                after = run(rank, name, **arguments)
                for key, expected in outputs.items():
                    close(after[key], expected, dtype, 2)

        clean(size, body, soc=soc)


def experts_results(layer, got, experts, rows):
    """Check what has arrived, and compute. The rest is NaN."""
    count, arrived = len(rows), got["expandX"].astype("f8")
    assert (arrived[count:] == UNTOUCHED).all()
    rows = np.reshape(rows, (count, layer.width))
    if layer.quantised:
        scales = got["dynamicScales"][:count, None]
        np.testing.assert_allclose(scales, np.abs(rows).max(1, keepdims=True) / 127, rtol=1e-5)
        np.testing.assert_allclose(arrived[:count], rows / scales, atol=0.501)
    else:
        np.testing.assert_array_equal(arrived[:count], rows)
    results = np.full(arrived.shape, np.nan, layer.dtype)
    results[:count] = rows * np.reshape([gain(expert) for expert in experts], (-1, 1))
    return results


LAYERS = [
    Layer(),
    Layer(version="V3", ranks=3, special=(1, 1, 2), choices=4, mask=2, dtype=BF16),
    Layer(ranks=6, shared=2, shared_ranks=4, mask=1, quantised=True, as_counts=True),
    Layer(ranks=3, shared=1, shared_ranks=1, quantised=True, smooth=True),
    Layer(uneven=True, adds_shared=True, in_int8=True, width=1028),
    Layer(version="V4", algorithm="fullmesh_v2", each=1),
    Layer(version="", ranks=8, each=1, width=7168, shared=1, shared_ranks=2),
    Layer("A2", "", ranks=8, width=32, uneven=True, quantised=True, dtype=BF16),
    Layer("A2", "V2", ranks=3, width=32, mask=1, as_counts=True),
    Layer("A2", "V3", width=64, special=(1, 1, 0), choices=3, mask=2),
    Layer("A2", "V2", ranks=16, each=1, width=32, tokens=1, algorithm="hierarchy"),
]


@pytest.mark.parametrize("layer", LAYERS, ids=lambda x: f"{x.soc}-{x.version}-{x.ranks}")
def test_a_layer_of_experts_agrees_with_loops(layer):
    everyone = layer.drawn(generator([layer.ranks]))

    def body(rank):
        own, inputs = rank.rank, everyone[rank.rank]
        got = run(rank, f"MoeDistributeDispatch{layer.version}", **layer.dispatch(own, inputs))
        due = list(layer.arriving(own, everyone))
        pairs = [(expert, sender) for expert, sender, _ in due]
        counts = [[pairs.count((e, r)) for r in range(layer.ranks)] for e in layer.held(own)]
        assert got["epRecvCounts"][: np.size(counts)].tolist() == np.cumsum(counts).tolist()
        totals = np.sum(counts, 1)
        assert got["expertTokenNums"].tolist() == list(
            totals if layer.as_counts else totals.cumsum()
        )
        results = experts_results(layer, got, [e for e, *_ in due], [row for *_, row in due])
        if not layer.smooth:
            back = layer.combine(own, inputs, got, results)
            out = run(rank, f"MoeDistributeCombine{layer.version}", **back)["x"]
            close(out, layer.result(inputs), layer.dtype, 2)

    clean(layer.ranks, body, soc=layer.soc)


def sub_communicator(rank, members, number):
    config = raw.HcclCommConfigInit()
    place = members.index(rank.rank)
    return check(
        raw.HcclCreateSubCommConfig(rank.comm, len(members), members, number, place, config)
    )


def test_two_ranks_may_hold_halves_of_an_expert():
    layer, rng = Layer(each=1, choices=1), generator([1])
    halves = [layer.drawn(rng) for _ in range(2)]

    def body(rank):
        half, own = divmod(rank.rank, 2)
        comms = [
            sub_communicator(rank, [2 * half, 2 * half + 1], 0),
            sub_communicator(rank, [own, own + 2], 1),
        ]
        ep, tp = (check(raw.HcclGetCommName(comm)) for comm in comms)
        groups, inputs = (
            {"groupEp": ep, "groupTp": tp, "tpWorldSize": 2, "tpRankId": half},
            halves[half][own],
        )
        got = run(rank, "MoeDistributeDispatchV2", **layer.dispatch(own, inputs, 2) | groups)
        due = [[row for *_, row in layer.arriving(own, everyone)] for everyone in halves]
        assert got["tpRecvCounts"].tolist() == [len(rows) for rows in due]
        rows = due[half] + due[1 - half]
        assert got["expertTokenNums"].tolist() == [len(rows)]
        results = experts_results(layer, got, [own] * len(rows), rows) * HALF.type(
            [0.25, 0.75][half]
        )
        out = run(
            rank, "MoeDistributeCombineV2", **layer.combine(own, inputs, got, results) | groups
        )
        close(out["x"], layer.result(inputs), HALF, 2)
        for comm in comms:
            check(raw.HcclCommDestroy(comm))

    clean(4, body, soc="A3")


def test_a_combine_may_be_queued_behind_its_dispatch():
    layer = attrs.evolve(LAYERS[0], mask=1)
    everyone = layer.drawn(generator([2]))

    def body(rank):
        inputs = everyone[rank.rank]
        first = layer.dispatch(rank.rank, inputs)
        _, addresses = call(rank, "MoeDistributeDispatchV2", **first)
        got = {key: Stored(first[key], data=address) for key, address in addresses.items()}
        out = run(
            rank, "MoeDistributeCombineV2", **layer.combine(rank.rank, inputs, got, got["expandX"])
        )
        expected = inputs["x"] * inputs["expertScales"].sum(1, keepdims=True)
        close(out["x"], np.where(inputs["xActiveMask"][:, None], expected, UNTOUCHED), HALF)

    clean(2, body, soc="A3")
