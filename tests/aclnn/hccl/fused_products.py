"""Oracles of the products that are fused with a collective, in float64.

Each draws the arguments of all ranks, and gives those with each rank's right outputs.
"""

import numpy as np

from aclnn_emu import raw
from tests.aclnn.hccl.fused import GROUP, Stored
from tests.support import BF16, pick

PRODUCTS = {}
LINK = {"group": GROUP, "reduceOp": "sum", "streamMode": 1}


def oracle(*names):
    return lambda function: PRODUCTS.update(dict.fromkeys(names, function))


def wide(values):
    return 0 if values is None else values.astype("f8")


def maybe(rng, values):
    return pick(rng, [values, None])


def either_order(rng, matrix):
    return pick(rng, [matrix, np.asfortranarray(matrix)])


def summed(calls, shares, dtype):
    total = sum(shares)
    return [(LINK | c | {"output": np.zeros(total.shape, dtype)}, {"output": total}) for c in calls]


@oracle("MatmulAllReduce", "MatmulAllReduceV2")
def matmul_all_reduce(rng, name, size, dtype):
    rows, k, calls, shares = pick(rng, [(3,), (2, 2)]), pick(rng, [5, 5, 0]), [], []
    for _ in range(size):
        x1, x2, bias, x3 = (
            rng.normal(size=s).astype(dtype) for s in [(*rows, k), (k, 4), 4, (*rows, 4)]
        )
        bias, x3 = maybe(rng, bias), maybe(rng, x3) if name.endswith("V2") else None
        calls.append({"x1": x1, "x2": either_order(rng, x2), "bias": bias, "x3": x3})
        shares.append(wide(x1) @ wide(x2) + wide(bias) + wide(x3))
    return summed(calls, shares, dtype)


@oracle(*(f"QuantMatmulAllReduce{version}" for version in ("", "V2", "V3", "V4")))
def quant_matmul_all_reduce(rng, name, size, dtype):
    """The values are multiples of 1/16 and the scales powers of two, so all rounding is known."""
    rows, k, n, calls, shares = pick(rng, [(3,), (2, 2)]), 16, 32, [], []
    in_int8 = name[-2:] in ("V3", "V4") and rng.random() < 0.6
    wire = [rng.choice(steps, n).astype(dtype) for steps in ([1 / 16, 1 / 4], [1 / 4, 1 / 2])]
    for _ in range(size):
        x1, x2 = (rng.integers(-2, 3, shape, "i1") for shape in [(*rows, k), (k, n)])
        bias = maybe(rng, rng.integers(-4, 5, n, "i4"))
        x3 = maybe(rng, rng.integers(-2, 3, (*rows, n)).astype(dtype))
        scale = rng.choice([1 / 8, 1 / 4], pick(rng, [(1,), (n,), (1, n)])).astype("f4")
        by_row = maybe(rng, rng.choice([0.5, 1], rows).astype("f4")) if "V" in name else None
        share = (wide(x1) @ wide(x2) + wide(bias)) * scale
        shares.append((share if by_row is None else share * by_row[..., None]) + wide(x3))
        if dtype == BF16:
            scale = scale.astype(BF16)
        elif by_row is None:
            scale = scale.view("u4").astype(pick(rng, ["u8", "i8"]))
        tiles = Stored(x2, format=raw.ACL_FORMAT_FRACTAL_NZ, storage=(1, 1, k, n))
        by_row = None if by_row is None else by_row.ravel()
        calls.append(
            {"x1": x1, "x2": pick(rng, [either_order(rng, x2), tiles]), "bias": bias, "x3": x3}
            | {"dequantScale": scale, "x2Scale": scale, "pertokenScale": by_row, "x1Scale": by_row}
            | ({"commQuantScale1": wire[0], "commQuantScale2": wire[1]} if in_int8 else {})
        )
    if in_int8:
        first, second = map(wide, wire)
        levels = sum(np.clip(np.rint(share / first), -128, 127) for share in shares)
        shares = [np.clip(np.rint(levels * first / second), -128, 127) * second]
    return summed(calls, shares, dtype)


@oracle("WeightQuantMatmulAllReduce")
def weight_quant_matmul_all_reduce(rng, name, size, dtype):
    rows, k, n, group, calls, shares = pick(rng, [(3,), (2, 2)]), 40, 4, pick(rng, [0, 32]), [], []
    for _ in range(size):
        shape = (2, n) if group else pick(rng, [(1,), (n,), (1, n)])
        shapes = (*rows, k), shape, shape, n, (*rows, n)
        x1, scale, offset, bias, x3 = (rng.normal(size=s).astype(dtype) for s in shapes)
        x2, scale = rng.integers(-8, 8, (k, n), "i1"), scale / dtype.type(16)
        offset, bias, x3 = (maybe(rng, each) for each in (offset, bias, x3))
        lines = np.arange(k) // group if group else ...
        weight = (x2 + (0 if offset is None else wide(offset)[lines])) * wide(scale)[lines]
        shares.append(wide(x1) @ weight + wide(bias) + wide(x3))
        stored = [x2, scale, offset]
        if (form := rng.integers(3)) == 1:
            stored = [each if each is None else np.asfortranarray(each) for each in stored]
        elif form == 2:
            stored[0] = Stored(x2[:, ::2] & 15 | x2[:, 1::2] << 4, shape=(k, n), dtype=raw.ACL_INT4)
        named = dict(zip(("x2", "antiquantScale", "antiquantOffset"), stored, strict=True))
        calls.append({"x1": x1, "bias": bias, "x3": x3, "antiquantGroupSize": group} | named)
    return summed(calls, shares, dtype)


def factors(rng, name, size, rows, columns, dtype):
    """Each rank's arguments, with the real values of its x1 and its x2."""
    v2 = name.endswith("V2")
    in_int8, by_row = v2 and rng.random() < 0.6, rng.random() < 0.5
    for _ in range(size):
        call = LINK | {
            "commMode": "aiv",
            "bias": None if v2 else maybe(rng, np.zeros(columns, dtype)),
        }
        if in_int8:
            x1, x2 = (rng.integers(-8, 8, shape, "i1") for shape in [(rows, 256), (256, columns)])
            across, down = (
                rng.random((rows, 1), "f4"),
                rng.integers(1, 9, (1, columns)).astype("f4") / 1024,
            )
            packed = down.view("u4").astype("i8") if dtype != BF16 else down
            call |= {"x1Scale": across if by_row else None, "x2Scale": pick(rng, [down, packed])}
            reals = wide(x1) * (across if by_row else 1), wide(x2) * down
        else:
            x1, x2 = rng.normal(size=(rows, 256)), rng.normal(size=(256, columns)) / 16
            x1, x2 = x1.astype(dtype), x2.astype(dtype)
            reals = wide(x1), wide(x2)
        yield call | {"x1": x1, "x2": either_order(rng, x2)}, *reals


@oracle("AllGatherMatmul", "AllGatherMatmulV2")
def all_gather_matmul(rng, name, size, dtype):
    v2 = name.endswith("V2")
    calls, lefts, rights = zip(
        *factors(rng, name, size, 2, 3 if v2 else pick(rng, [3, 3, 0]), dtype), strict=True
    )
    rows = np.vstack([call["x1"] for call in calls])
    for call, right in zip(calls, rights, strict=True):
        outputs = {"output": np.vstack(lefts) @ right}
        call["output"] = np.zeros(outputs["output"].shape, dtype)
        if v2 or rng.random() < 0.5:
            call["gatherOut"], outputs["gatherOut"] = np.zeros_like(rows), wide(rows)
        yield call, outputs


@oracle("MatmulReduceScatter", "MatmulReduceScatterV2")
def matmul_reduce_scatter(rng, name, size, dtype):
    drawn, total = list(factors(rng, name, size, 2 * size, 3, dtype)), 0
    for call, left, right in drawn:
        if name.endswith("V2"):
            call["bias"] = maybe(rng, rng.normal(size=3).astype(dtype))
        total = total + left @ right + wide(call["bias"])
    for rank, (call, *_) in enumerate(drawn):
        yield call | {"output": np.zeros((2, 3), dtype)}, {"output": total[2 * rank : 2 * rank + 2]}
