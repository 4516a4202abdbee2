"""Each arithmetic instruction, on edge values and random ones, against exact arithmetic."""

import math
import operator
from fractions import Fraction
from typing import NamedTuple

import ml_dtypes
import numpy as np
import pytest

from cudnn_emu import check
from cudnn_emu.ptx.instructions.arithmetic import FORMULAS
from tests.ptx.support import HEADER, Module
from tests.support import BF16, generator

THREADS = 192
FLOATS = {
    "f16": np.dtype("f2"),
    "bf16": BF16,
    "f32": np.dtype("f4"),
    "f64": np.dtype("f8"),
    "e4m3": np.dtype(ml_dtypes.float8_e4m3fn),
    "e5m2": np.dtype(ml_dtypes.float8_e5m2),
}


class Case(NamedTuple):
    opcode: str
    types: list[str]
    """Of the result, then of each operand. `few` is a u32 that is mostly small."""
    reference: object
    tolerance: float = 0


def width(kind):
    lane = kind.removesuffix("x2")
    if lane in FLOATS:
        return FLOATS[lane].itemsize * (8 if lane == kind else 16)
    if lane != kind:
        return 32
    return {"pred": 1, "few": 32}.get(kind) or int(kind[1:])


def signed(x, n):
    return (x + (1 << n - 1)) % (1 << n) - (1 << n - 1)


def limits(kind):
    n = width(kind)
    return (-(1 << n - 1), (1 << n - 1) - 1) if kind[0] == "s" else (0, (1 << n) - 1)


def clamp(x, kind):
    return max(limits(kind)[0], min(x, limits(kind)[1]))


def decoded(bits, kind):
    if kind.endswith("x2"):
        half = width(kind) // 2
        return tuple(decoded(bits >> at & (1 << half) - 1, kind[:-2]) for at in (0, half))
    bits %= 1 << width(kind)
    if kind in FLOATS:
        with np.errstate(invalid="ignore"):
            return float(np.array(bits, f"u{FLOATS[kind].itemsize}").view(FLOATS[kind]))
    return signed(bits, width(kind)) if kind[0] == "s" else bits


def drawn(rng, kind):
    n = width(kind)
    if kind.endswith("x2"):
        return drawn(rng, kind[:-2]) | drawn(rng, kind[:-2]) << np.uint64(n // 2)
    anything = rng.integers(1 << n, size=THREADS, dtype=np.uint64)
    if kind in FLOATS:
        facts = ml_dtypes.finfo(FLOATS[kind])
        edges = [0, 1, 0.5, 1.5, 2.5, np.inf, np.nan, facts.max, facts.smallest_subnormal, 2.0**31]
        edges = rng.choice(np.array(edges, "f8"), THREADS) * rng.choice([-1, 1], THREADS)
        with np.errstate(all="ignore"):
            usual, edges = (
                x.astype(FLOATS[kind]).view(f"u{n // 8}")
                for x in (rng.normal(0, 9, THREADS), edges)
            )
    else:
        usual = rng.integers(70, size=THREADS)
        ends = [0, 1, (1 << n) - 1, 1 << n - 1, (1 << n - 1) - 1]
        edges = usual if kind == "few" else rng.choice(np.array(ends, "u8"), THREADS)
    choices = np.array([anything, usual.astype("u8"), edges.astype("u8")], "u8")
    return rng.choice(3, THREADS).choose(choices) & np.uint64((1 << n) - 1)


# ---- Integers ----


def quotient(a, b):
    return int(Fraction(a, b))


def bit_field(a, start, length, n, is_signed):
    start, length = start & 255, length & 255
    fill = is_signed and length and a >> min(start + length - 1, n - 1) & 1
    taken = [a >> start + i & 1 if i < length and start + i < n else fill for i in range(n)]
    return sum(bit << i for i, bit in enumerate(taken))


def inserted(a, b, start, length, n):
    start, length = start & 255, length & 255
    taken = [a >> i - start & 1 if start <= i < start + length else b >> i & 1 for i in range(n)]
    return sum(bit << i for i, bit in enumerate(taken))


def permuted(a, b, c):
    data, selectors = (b << 32 | a).to_bytes(8, "little"), [c >> 4 * i & 15 for i in range(4)]
    chosen = [255 * (data[s & 7] > 127) if s & 8 else data[s] for s in selectors]
    return int.from_bytes(bytes(chosen), "little")


def nth_set_bit(mask, base, n):
    if base > 31:
        return None
    n = signed(n, 32)
    places = range(base, 32) if n > 0 else range(base, -1, -1) if n else [base]
    found = [at for at in places if mask >> at & 1]
    return found[max(abs(n), 1) - 1] if len(found) >= max(abs(n), 1) else -1


def looked_up(a, b, c, table):
    rows = [(a >> i & 1) << 2 | (b >> i & 1) << 1 | c >> i & 1 for i in range(32)]
    return sum((table >> row & 1) << i for i, row in enumerate(rows))


def parts(x, bits, kind):
    return [decoded(x >> at, f"{kind[0]}{bits}") for at in range(0, 32, bits)]


def integer_cases(t):
    n, s = width(t), t[0] == "s"
    wide, bits = f"{t[0]}{2 * n}", f"b{n}"
    for opcode, count, reference in (
        ("add", 2, operator.add),
        ("sub", 2, operator.sub),
        ("mul.lo", 2, operator.mul),
        ("mul.hi", 2, lambda a, b: a * b >> n),
        ("mad.lo", 3, lambda a, b, c: a * b + c),
        ("mad.hi", 3, lambda a, b, c: (a * b >> n) + c),
        ("sad", 3, lambda a, b, c: abs(a - b) + c),
        ("div", 2, lambda a, b: quotient(a, b) if b else None),
        ("rem", 2, lambda a, b: a - b * quotient(a, b) if b else None),
        ("min", 2, min),
        ("max", 2, max),
        *([("neg", 1, operator.neg), ("abs", 1, abs)] if s else []),
    ):
        yield Case(f"{opcode}.{t}", [t] * (count + 1), reference)
    yield Case(f"shr.{t}", [t, t, "few"], lambda a, b: a >> min(b, n))
    for test in ("eq", "ne", "lt", "le", "gt", "ge"):
        yield Case(f"setp.{test}.{t}", ["pred", t, t], getattr(operator, test))
    yield Case(f"set.lt.u32.{t}", ["u32", t, t], lambda a, b: -(a < b))
    yield Case(f"set.lt.and.f32.{t}", ["f32", t, t, "pred"], lambda a, b, c: float(a < b and c))
    yield Case(f"selp.{t}", [t, t, t, "pred"], lambda a, b, c: a if c else b)
    yield Case(f"slct.{t}.s32", [t, t, t, "s32"], lambda a, b, c: a if c >= 0 else b)
    for to in ("s8", "u8", "s16", "u16", "s32", "u32", "s64", "u64"):
        yield Case(f"cvt.{to}.{t}", [to, t], lambda a: a)
        yield Case(f"cvt.sat.{to}.{t}", [to, t], lambda a, to=to: clamp(a, to))
    if n < 64:
        yield Case(f"mul.wide.{t}", [wide, t, t], operator.mul)
        yield Case(f"mad.wide.{t}", [wide, t, t, wide], lambda a, b, c: a * b + c)
    if n > 16:
        top = lambda a: (~a if a < 0 else a).bit_length() - 1  # noqa: E731
        yield Case(f"bfind.{t}", ["u32", t], top)
        yield Case(f"bfind.shiftamt.{t}", ["u32", t], lambda a: n - 1 - top(a) if ~top(a) else -1)
        yield Case(f"bfe.{t}", [t, t, "few", "few"], lambda a, b, c: bit_field(a, b, c, n, s))
    if n == 32:
        short = lambda a, b: math.prod(decoded(x, f"{t[0]}24") for x in (a, b))  # noqa: E731
        yield Case(f"mul24.lo.{t}", [t] * 3, short)
        yield Case(f"mul24.hi.{t}", [t] * 3, lambda a, b: short(a, b) >> 16)
        yield Case(f"mad24.lo.{t}", [t] * 4, lambda a, b, c: short(a, b) + c)
        yield Case(f"mad24.hi.{t}", [t] * 4, lambda a, b, c: (short(a, b) >> 16) + c)
        for mode, size in (("clamp", lambda b: min(b, 32)), ("wrap", lambda b: b % 32)):
            extend = lambda a, b, size=size: bit_field(a, 0, size(b), 32, s)  # noqa: E731
            yield Case(f"szext.{mode}.{t}", [t, t, "few"], extend)
        for opcode, size, skip in (("dp4a", 8, 0), ("dp2a.lo", 16, 0), ("dp2a.hi", 16, 2)):

            def dot(a, b, c, size=size, skip=skip):
                return c + sum(map(operator.mul, parts(a, size, t), parts(b, 8, "s")[skip:]))

            yield Case(f"{opcode}.{t}.s32", ["s32"] * 4, dot)
    if not s:
        for name in ("and", "or", "xor"):
            yield Case(f"{name}.{bits}", [t] * 3, getattr(operator, f"__{name}__"))
        yield Case(f"not.{bits}", [t, t], operator.invert)
        yield Case(f"cnot.{bits}", [t, t], operator.not_)
        yield Case(f"shl.{bits}", [t, t, "few"], lambda a, b: a << min(b, n))
        yield Case(f"shr.{bits}", [t, t, "few"], lambda a, b: a >> min(b, n))
    if not s and n > 16:
        yield Case(f"popc.{bits}", ["u32", t], int.bit_count)
        yield Case(f"clz.{bits}", ["u32", t], lambda a: n - a.bit_length())
        yield Case(f"brev.{bits}", [t, t], lambda a: int(f"{a:0{n}b}"[::-1], 2))
        yield Case(f"bfi.{bits}", [t, t, t, "few", "few"], lambda *given: inserted(*given, n))


def other_cases():
    s32, u32 = ["s32"] * 3, ["u32"] * 3
    yield Case("add.sat.s32", s32, lambda a, b: clamp(a + b, "s32"))
    yield Case("sub.sat.s32", s32, lambda a, b: clamp(a - b, "s32"))
    yield Case("mad.hi.sat.s32", [*s32, "s32"], lambda a, b, c: clamp((a * b >> 32) + c, "s32"))
    yield Case("min.relu.s32", s32, lambda a, b: max(min(a, b), 0))
    yield Case("max.relu.s32", s32, lambda a, b: max(a, b, 0))
    for name in ("and", "or", "xor"):
        yield Case(f"{name}.pred", ["pred"] * 3, getattr(operator, f"__{name}__"))
    for kind in ("s16x2", "u16x2"):
        relu = [(f"{f.__name__}.relu", lambda a, b, f=f: max(f(a, b), 0)) for f in (min, max)]
        for name, f in [
            ("add", operator.add),
            ("min", min),
            ("max", max),
            *relu * (kind[0] == "s"),
        ]:
            yield Case(f"{name}.{kind}", [kind] * 3, lambda a, b, f=f: tuple(map(f, a, b)))

    def distances(a, b):
        return [abs(x - y) for x, y in zip(parts(a, 8, "u"), parts(b, 8, "u"), strict=True)]

    video = "vabsdiff4.u32.u32.u32"
    yield Case(video, [*u32, "u32"], lambda a, b, _: int.from_bytes(distances(a, b), "little"))
    yield Case(f"{video}.add", [*u32, "u32"], lambda a, b, c: sum(distances(a, b)) + c)
    yield Case("not.pred", ["pred"] * 2, operator.not_)
    yield Case("lop3.b32", [*u32, "u32", "u8"], looked_up)
    yield Case("prmt.b32", [*u32, "u32"], permuted)
    yield Case("fns.b32", ["u32", "u32", "few", "s32"], nth_set_bit)
    for mode, size in (("clamp", lambda c: min(c, 32)), ("wrap", lambda c: c % 32)):
        for way, reference in (
            ("l", lambda a, b, c, size=size: (b << 32 | a) << size(c) >> 32),
            ("r", lambda a, b, c, size=size: (b << 32 | a) >> size(c)),
        ):
            yield Case(f"shf.{way}.{mode}.b32", [*u32, "few"], reference)
        mask = lambda a, b, size=size: (1 << size(b)) - 1 << size(a)  # noqa: E731
        yield Case(f"bmsk.{mode}.b32", ["u32", "few", "few"], mask)
    yield Case(
        "cvt.pack.sat.s16.s32", s32, lambda a, b: clamp(a, "s16") << 16 | clamp(b, "s16") % 65536
    )
    yield Case(
        "cvt.pack.sat.u8.s32.b32",
        [*s32, "u32"],
        lambda a, b, c: c << 16 | clamp(a, "u8") << 8 | clamp(b, "u8"),
    )
    for to in ("f16", "bf16", "e4m3", "e5m2"):
        finite = ".satfinite" * (to[0] == "e")
        both = lambda a, b, to=to: tuple(rounded(x, to, finite=to[0] == "e") for x in (b, a))  # noqa: E731
        yield Case(f"cvt.rn{finite}.{to}x2.f32", [f"{to}x2", "f32", "f32"], both)
    for kind in ("e4m3x2", "e5m2x2"):
        yield Case(f"cvt.rn.f16x2.{kind}", ["f16x2", kind], lambda a: a)
    yield Case(
        "cvt.rn.relu.f16.f32", ["f16", "f32"], lambda a: rounded(0.0 if a <= 0 else a, "f16")
    )
    yield Case("cvt.rna.tf32.f32", ["f32", "f32"], as_tf32)
    yield Case("cvt.sat.f32.f32", ["f32", "f32"], lambda a: min(a, 1.0) if a > 0 else 0.0)
    yield Case(
        "add.sat.f32", ["f32"] * 3, lambda a, b: min(s, 1.0) if (s := add32(a, b)) > 0 else 0.0
    )
    yield Case("add.ftz.f32", ["f32"] * 3, lambda a, b: flushed(add32(flushed(a), flushed(b))))
    yield Case("setp.eq.ftz.f32", ["pred", "f32", "f32"], lambda a, b: flushed(a) == flushed(b))
    for name, function in (("sin", np.sin), ("cos", np.cos), ("lg2", np.log2)):
        yield Case(f"{name}.approx.f32", ["f32", "f32"], function, 1e-6)


# ---- Floating point ----


def rounded(x, kind, mode="rn", finite=False):
    """The number of that type which an exact one becomes."""
    facts = ml_dtypes.finfo(FLOATS[kind])
    largest = float(facts.max)
    if x != x or x == 0:
        return float(x)
    sign = -1 if x < 0 else 1
    if abs(x) == math.inf:
        return sign * largest if finite else x
    size = abs(Fraction(x))
    exponent = size.numerator.bit_length() - size.denominator.bit_length()
    exponent -= size < Fraction(2) ** exponent
    step = Fraction(2) ** (max(exponent, facts.minexp) - facts.nmant)
    outwards = mode == ("rm" if x < 0 else "rp")
    size = (round if mode == "rn" else math.ceil if outwards else math.floor)(size / step) * step
    if size > largest:
        size = math.inf if (mode == "rn" or outwards) and not finite else largest
    return sign * float(size)


def exactly(function, kind, mode="rn"):
    """Fractions, except where a zero, an infinity or NaN makes the host's own arithmetic exact."""

    def reference(*given):
        if all(map(math.isfinite, given)) and (function is not operator.truediv or given[1]):
            if exact := function(*map(Fraction, given)):
                return rounded(exact, kind, mode)
            if mode == "rm" and len(given) > 1:  # the sign of a sum of zero is a rule apart
                return None
        if len(given) == 3 and math.isinf(given[2]) and all(map(math.isfinite, given[:2])):
            return given[2]
        return float(function(*map(np.float64, given)))

    return reference


add32 = exactly(operator.add, "f32")


def flushed(x):
    return math.copysign(0, x) if abs(x) < 2.0**-126 else x


def as_tf32(x):
    bits = int(np.float32(x).view("u4"))
    return decoded(bits + 0x1000 & ~0x1FFF, "f32") if math.isfinite(x) else x


def extreme(choose, keeps_nan):
    def reference(a, b):
        numbers = [x for x in (a, b) if x == x]
        if len(numbers) < 1 + keeps_nan:
            return math.nan
        return choose(numbers, key=lambda x: (x, math.copysign(1, x)))

    return reference


def to_integer(whole, to, kind):
    def reference(a):
        if a != a:
            return 1 << width(to) - 1 if 64 in (width(to), width(kind)) else 0
        return clamp(whole(a) if math.isfinite(a) else a, to)

    return reference


def float_cases(t):
    native = t in ("f32", "f64")
    fused = lambda a, b, c: a * b + c  # noqa: E731
    cases = [("neg", 1, operator.neg, 0), ("abs", 1, abs, 0)]
    for mode in ("rn", "rz", "rm", "rp") if native else ["rn"]:
        listed = [("add", 2, operator.add), ("sub", 2, operator.sub), ("mul", 2, operator.mul)]
        listed += [("fma", 3, fused), *[("mad", 3, fused), ("div", 2, operator.truediv)] * native]
        cases += [(f"{name}.{mode}", n, exactly(f, t, mode), 0) for name, n, f in listed]
    for name, choose in (("min", min), ("max", max)):
        cases += [(name + ".NaN" * nan, 2, extreme(choose, nan), 0) for nan in (False, True)]
    error = 2 * float(ml_dtypes.finfo(FLOATS[t]).eps)
    if t != "f64":
        cases += [("ex2.approx", 1, np.exp2, error), ("tanh.approx", 1, np.tanh, error)]
    if native:
        cases += [
            ("copysign", 2, lambda a, b: None if a != a else math.copysign(b, a), 0),
            ("rcp.rn", 1, lambda a: exactly(operator.truediv, t)(1.0, a), 0),
            ("sqrt.rn", 1, lambda a: float(np.sqrt(FLOATS[t].type(a))), 0),
            ("rsqrt.approx", 1, lambda a: 1 / np.sqrt(a), error),
        ]
    for opcode, count, reference, tolerance in cases:
        yield Case(f"{opcode}.{t}", [t] * (count + 1), reference, tolerance)
        if not native:
            each = lambda *pairs, f=reference: tuple(map(f, *pairs))  # noqa: E731
            yield Case(f"{opcode}.{t}x2", [f"{t}x2"] * (count + 1), each, tolerance)
    for test in ("eq", "ne", "lt", "le", "gt", "ge"):
        f = getattr(operator, test)
        for end, on_nan in (("", False), ("u", True)):
            answer = lambda a, b, f=f, on_nan=on_nan: f(a, b) if a == a and b == b else on_nan  # noqa: E731
            yield Case(f"setp.{test}{end}.{t}", ["pred", t, t], answer)
    yield Case(f"setp.nan.{t}", ["pred", t, t], lambda a, b: a != a or b != b)
    yield Case(f"setp.num.xor.{t}", ["pred", t, t, "pred"], lambda a, b, c: (a == a and b == b) ^ c)
    if native:
        tiny = float(np.finfo(FLOATS[t]).smallest_normal)
        for test, answer in {
            "finite": math.isfinite,
            "infinite": math.isinf,
            "number": lambda a: a == a,
            "notanumber": math.isnan,
            "normal": lambda a: not a or tiny <= abs(a) < math.inf,
            "subnormal": lambda a: 0 < abs(a) < tiny,
        }.items():
            yield Case(f"testp.{test}.{t}", ["pred", t], answer)
    else:
        less = lambda a, b: tuple(float(x < y) for x, y in zip(a, b, strict=True))  # noqa: E731
        yield Case(f"set.lt.{t}x2.{t}x2", [f"{t}x2"] * 3, less)
    wholes = {"rn": round, "rz": math.trunc, "rm": math.floor, "rp": math.ceil}
    for mode, whole in wholes.items():
        for other in ("s8", "u16", "s32", "u32", "s64", "u64"):
            yield Case(f"cvt.{mode}i.{other}.{t}", [other, t], to_integer(whole, other, t))
        for other in ("s32", "u64" if native else "u16", "f32", "f64"):
            yield Case(f"cvt.{mode}.{t}.{other}", [t, other], lambda a, m=mode: rounded(a, t, m))
        same = lambda a, f=whole: math.copysign(f(a), a) if math.isfinite(a) else a  # noqa: E731
        yield Case(f"cvt.{mode}i.{t}.{t}", [t, t], same)
    yield Case(f"cvt.f64.{t}", ["f64", t], lambda a: a)


GROUPS = {
    **{t: list(integer_cases(t)) for t in ("s16", "u16", "s32", "u32", "s64", "u64")},
    **{t: list(float_cases(t)) for t in ("f16", "bf16", "f32", "f64")},
    "others": list(other_cases()),
}


def program(cases, inputs):
    """Each thread loads one value of each input, and stores the result of each case."""

    def register(name, kind):
        size = {1: "pred", 8: "b16"}.get(width(kind), f"b{width(kind)}")
        return f".reg .{kind if kind in ('f32', 'f64') else size} {name};"

    lines = []
    for at, (kind, position) in enumerate(inputs):
        name, place = f"%{kind}_{position}", f"[%in + {8 * THREADS * at}]"
        load = f"ld.global.b{width(kind)} {name}, {place};"
        if kind == "pred":
            load = f"ld.global.u32 %x, {place}; setp.ne.u32 {name}, %x, 0;"
        lines += [register(name, kind), load]
    for at, (opcode, (result, *kinds), *_) in enumerate(cases):
        operands = ", ".join(f"%{kind}_{position}" for position, kind in enumerate(kinds))
        place = f"[%out + {8 * THREADS * at}]"
        store = f"st.global.b{width(result)} {place}, %d;"
        if result == "pred":
            store = f"@%d st.global.u32 {place}, 1;"
        lines.append(f"{{ {register('%d', result)} {opcode} %d, {operands}; {store} }}")
    return f"""{HEADER} .entry k(.param .u64 inputs, .param .u64 outputs) {{
        .reg .b64 %in, %out; .reg .b32 %x;
        ld.param.u64 %in, [inputs]; ld.param.u64 %out, [outputs]; mov.u32 %x, %tid.x;
        mad.wide.u32 %in, %x, 8, %in; mad.wide.u32 %out, %x, 8, %out;
        {" ".join(lines)}
    }}"""


def agrees(actual, expected, kind, tolerance):
    if expected is None:  # PTX leaves it open
        return True
    if kind.endswith("x2"):
        pairs = zip(actual, expected, strict=True)
        return all(agrees(*pair, kind[:-2], tolerance) for pair in pairs)
    if kind not in FLOATS:
        return actual == decoded(int(expected), kind)
    if tolerance and expected == expected:
        least = float(ml_dtypes.finfo(FLOATS[kind]).smallest_subnormal)
        return math.isclose(
            actual, rounded(float(expected), kind), rel_tol=tolerance, abs_tol=least
        )
    return repr(actual) == repr(float(expected))


@pytest.mark.parametrize("group", GROUPS)
def test_the_results(gpu, group):
    cases, rng = GROUPS[group], generator(list(group.encode()))
    used = {(kind, at) for case in cases for at, kind in enumerate(case.types[1:])}
    inputs = {key: drawn(rng, key[0]) for key in sorted(used)}
    given, results = (
        gpu.buffer(list(inputs.values())),
        gpu.buffer(np.zeros((len(cases), THREADS), "u8")),
    )
    with Module(program(cases, inputs)) as module:
        check(module.run("k", given, results, block=THREADS))
    values = {key: [decoded(bits, key[0]) for bits in row.tolist()] for key, row in inputs.items()}
    wrong = {}
    for (opcode, (kind, *kinds), reference, tolerance), row in zip(
        cases, results.numpy(), strict=True
    ):
        columns = [values[each, at] for at, each in enumerate(kinds)]
        for bits, *operands in zip(row.tolist(), *columns, strict=True):
            with np.errstate(all="ignore"):
                actual, expected = decoded(bits, kind), reference(*operands)
            if not agrees(actual, expected, kind, tolerance):
                wrong[opcode] = f"of {operands} is {actual}, not {expected}"
    assert not wrong, "\n".join(map(" ".join, wrong.items()))


def test_every_formula_is_tried_on_every_type():
    tried = {case.opcode for cases in GROUPS.values() for case in cases}
    tried |= {opcode.replace(".rn", "").replace(".approx", "") for opcode in tried}
    assert {f"{f.opcode}.{kind}" for f in FORMULAS for kind in f.types.split()} <= tried
