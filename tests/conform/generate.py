"""Draws the valid calls of `aclnn-emu conform` from the oracles, the same ones each time.

    python -m tests.conform.generate [OPERATOR...]

Run it for an operator that is new, or whose prototype has changed. With no name it draws all.
"""

import json
import math
import sys

import numpy as np

from aclnn_emu.conform import seeds
from aclnn_emu.conform.calls import ARRAYS, LISTS, REALS, Call, Tensor, value_to_json
from aclnn_emu.conform.command import chosen
from aclnn_emu.conform.compare import unspecified
from aclnn_emu.vendor.dtypes import NUMPY
from aclnn_emu.vendor.enums import aclFormat
from tests.aclnn.oracle import Draw, Out, initial, is_real, load_oracles

PREFERRED = ("float32", "float16", "int32", "int64", "bfloat16")
TRIES, FEWEST_ELEMENTS, MOST_BYTES = 12, 4, 160
PATTERN, LONG, LONGEST_PERIOD = 20, 120, 60


def stored(values):
    """Only as many elements as must repeat to give them all."""
    data, size = values.tobytes(), values.itemsize
    for period in range(
        size, min(LONGEST_PERIOD * size, len(data) // 2), size
    ):  # which need not divide
        if data[period:] == data[:-period]:
            return data[:period]
    return data and data[: math.lcm((data * 2).find(data, 1), size)]


def converted(draw, kind, item, random):
    if item is None or kind == "char":
        return item
    if kind in ARRAYS or kind in LISTS:
        return tuple(converted(draw, (ARRAYS | LISTS)[kind], member, random) for member in item)
    if kind == "aclScalar":
        return Tensor(NUMPY.key_for((value := np.asarray(item)).dtype), (), value.tobytes())
    if kind == "aclTensor":
        values, format = initial(draw, item)
        data = b"" if isinstance(item, Out) else stored(values)
        if random:  # its tensors are large for the sake of statistics, which nobody takes here
            data = data[: PATTERN * values.itemsize]
        elif is_real(values.dtype) and values.size > LONG:  # a prime length keeps its rows unlike
            data = data[: 37 * values.itemsize]
        return Tensor(NUMPY.key_for(values.dtype), values.shape, data, aclFormat(format))
    return float(item) if kind in REALS else bool(item) if kind == "bool" else int(item)


def drawn(oracle, family, dtype, rng):
    draw = Draw(oracle.operator, family, dtype, rng)
    pairs = list(zip(seeds.prototypes()[oracle.operator], oracle.function(draw), strict=True))
    random = any(p.name.startswith("seed") for p, _ in pairs)
    arguments = tuple(p._replace(value=converted(draw, p.kind, item, random)) for p, item in pairs)
    call = Call(oracle.operator, "", arguments)
    # An input that may be overwritten is compared, as only hardware can confirm that it is.
    loose = {p.name for p, item in pairs if isinstance(item, Out) and not item.compare}
    if missing := loose - unspecified(call):
        sys.exit(
            f"The oracle of {call.operator} does not compare {missing}: see conform/compare.py"
        )
    return call


def unfitness(call):
    """Zero for a call that is small, yet large enough to show a mistake."""
    tensors = [tensor for _, _, tensor in call.tensors()]
    size = sum(len(tensor.data) for tensor in tensors)
    trivial = max((math.prod(tensor.shape) for tensor in tensors), default=0) < FEWEST_ELEMENTS
    return max(size - MOST_BYTES, 0) + 1000 * trivial


def calls_from(oracle):
    rng = np.random.default_rng(list(oracle.operator.encode()))
    family, dtypes = next(trial for trial in oracle.trials() if trial[1])
    by_name = {dtype.name: dtype for dtype in dtypes}
    order = [by_name[name] for name in dict.fromkeys([*PREFERRED, *by_name]) if name in by_name]
    for at in range(3 if oracle.cases <= 10 else 5):  # more cases mean more options
        tried = []
        while len(tried) < TRIES and (not tried or unfitness(tried[-1])):
            tried.append(drawn(oracle, family, order[at % len(order)], rng))
        yield min(tried, key=unfitness)


def main(names):
    operators, oracles = seeds.prototypes(), load_oracles()
    table = {name: calls for name, calls in seeds.stored().items() if name in operators}
    for operator in chosen(names, operators):
        calls = [call for oracle in oracles[operator] for call in calls_from(oracle)]
        table[operator] = [[value_to_json(a.value) for a in call.arguments] for call in calls]
    lines = ([operator, *values] for operator in sorted(table) for values in table[operator])
    seeds.FILE.write_text("".join(f"{json.dumps(each, separators=',:')}\n" for each in lines))


if __name__ == "__main__":
    main(sys.argv[1:])
