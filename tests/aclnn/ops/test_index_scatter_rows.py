import ml_dtypes
import numpy as np
import pytest
import torch

from aclnn_emu import DeviceTensor, Session, raw
from tests.aclnn.support import as_view, assert_only_the_view_changed, described
from tests.support import BF16, from_torch, generator, pick, random_values, to_torch

BASIC = ["?", "f2", "f4"]
TYPES = {"310P": BASIC, "910": BASIC, "A2": [*BASIC, BF16, "i1", "i8"]}
TYPES |= {"A3": TYPES["A2"], "950": [*TYPES["A2"], "u1"]}
CASES = [(soc, np.dtype(dtype)) for soc, dtypes in TYPES.items() for dtype in dtypes]


def by_loops(var, indices, updates):
    result = var.copy()
    for position in np.ndindex(indices.shape[:-1]):
        result[tuple(indices[position])] = updates[position]
    return result


def by_torch(var, indices, updates):
    """On one thread, index_put_ takes duplicates in order."""
    torch.set_num_threads(1)
    rows = tuple(torch.tensor(indices.reshape(-1, indices.shape[-1])).long().T)
    values = to_torch(updates).reshape(-1, *var.shape[len(rows) :])
    return from_torch(to_torch(var).index_put_(rows, values))


@pytest.mark.parametrize("seed", range(5 * len(CASES)))
def test_matches_plain_loops_and_torch(seed):
    rng = generator(seed)
    soc, dtype = CASES[seed % len(CASES)]
    rank = pick(rng, [1, 2, 2, 3, 4, 8])
    shape = tuple(rng.integers(1, 3 if rank == 8 else 6, rank))
    depth, batch = rng.integers(1, min(rank, 7) + 1), tuple(rng.integers(1, 5, rng.integers(1, 3)))
    var = random_values(rng, shape, dtype)
    indices = rng.integers(0, shape[:depth], (*batch, depth)).astype(pick(rng, ["i4", "i8"]))
    updates = random_values(rng, batch + shape[depth:], dtype)

    with Session(soc) as npu:
        target = as_view(npu, rng, var)
        before = target.buffer.numpy()
        others = as_view(npu, rng, indices), as_view(npu, rng, updates)
        npu.run(raw.aclnnScatterNdUpdate, target, *others)
        assert target.numpy().tobytes() == by_loops(var, indices, updates).tobytes()
        assert target.numpy().tobytes() == by_torch(var, indices, updates).tobytes()
        assert_only_the_view_changed(target, before)
    assert not npu.findings


@pytest.mark.parametrize(("rows", "count"), [(100_000, 40), (50, 100_000)])
def test_the_last_duplicate_wins_however_sparse_the_updates(npu, rows, count):
    indices = generator(0).integers(0, 30, (count, 1))
    var, updates = np.full((rows, 2), -1, "f4"), np.arange(2 * count, dtype="f4").reshape(-1, 2)
    target = npu.tensor(var)
    npu.run(raw.aclnnScatterNdUpdate, target, npu.tensor(indices), npu.tensor(updates))
    np.testing.assert_array_equal(target.numpy(), by_loops(var, indices, updates))


@pytest.mark.parametrize("dtype", [raw.ACL_FLOAT8_E5M2, raw.ACL_FLOAT8_E4M3FN, raw.ACL_HIFLOAT8])
def test_the_950_moves_8_bit_floats_bit_for_bit(dtype):
    with Session("950") as npu:
        var, updates = npu.buffer([1, 2, 3], "u1"), npu.buffer([0xFF], "u1")
        tensors = described([3], dtype, data=var), described([1], dtype, data=updates)
        npu.run(raw.aclnnScatterNdUpdate, tensors[0], npu.tensor([[1]]), tensors[1])
        assert var.numpy().tolist() == [1, 0xFF, 3]
        assert DeviceTensor(npu.empty(1, ml_dtypes.float8_e5m2)).descriptor.dtype == 35


@pytest.mark.parametrize(
    ("bad", "element"), [([0, 7], "indices[1, 1]"), ([-1, 0], "indices[1, 0]")]
)
def test_an_index_out_of_range_is_skipped_and_reported(npu, bad, element):
    var = npu.tensor(np.zeros((4, 5), "f4"))
    npu.run(raw.aclnnScatterNdUpdate, var, npu.tensor([[3, 4], bad]), npu.tensor([1, 2], "f4"))
    assert var.numpy().ravel().tolist() == [0] * 19 + [1]
    (finding,) = npu.findings
    assert (finding.id, finding.severity) == ("index-out-of-range", "error")
    assert (finding.argument, finding.value) == (element, str(max(bad, key=abs)))
    assert (finding.call, finding.place.file) == ("aclnnScatterNdUpdate", __file__)


def test_nothing_is_written_if_every_index_is_out_of_range(npu):
    var = npu.tensor(np.ones((2, 3), "f4"))
    npu.run(
        raw.aclnnScatterNdUpdate, var, npu.tensor([[2], [9]]), npu.tensor(np.zeros((2, 3), "f4"))
    )
    assert var.numpy().all()
    assert "1 more" in npu.findings[0].message


def plan(var, indices, updates, dtype=raw.ACL_FLOAT):
    tensors = described(var, dtype), described(indices, raw.ACL_INT64), described(updates, dtype)
    return raw.aclnnScatterNdUpdateGetWorkspaceSize(*tensors)


@pytest.mark.parametrize(("soc", "status"), [("A2", 161002), ("310P", 161002), ("950", 561103)])
@pytest.mark.parametrize(
    "shapes",
    [
        ([4, 5, 6], [3, 2], [3, 5]),
        ([4, 5], [2], []),
        ([4], [3, 2], [3]),
        ([], [1, 1], [1]),
        ([1] * 9, [1, 1], [1] * 9),
        ([1] * 8, [1, 8], [1]),
    ],
)
def test_shape_rules(soc, status, shapes):
    with Session(soc):
        assert plan(*shapes)[-1] == status


def test_an_empty_tensor_succeeds_before_any_shape_rule(npu):
    size, executor, status = plan([0], [7], [1, 2, 3])
    assert (size, status) == (0, 0)
    assert raw.aclnnScatterNdUpdate(None, 0, executor, npu.stream) == 0


@pytest.mark.parametrize(
    ("soc", "dtype"),
    [("A2", raw.ACL_INT32), ("A3", raw.ACL_INT16), ("910", raw.ACL_BF16), ("310B", raw.ACL_FLOAT)],
)
def test_types_and_chips_outside_the_published_lists(soc, dtype):
    with Session(soc):
        assert plan([4], [1, 1], [1], dtype)[-1] == 161002
