"""Sign bits, and the code for floats written out in plain loops for one core."""

import struct

import numpy as np
import torch

from tests.aclnn.oracle import Out, Ref, oracle

BYTES = "they are bytes, and not numbers"


@oracle("SignBitsPack", no_nan="its page forbids NaN")
def sign_bits(draw):
    (length,), rows = draw.shape(1), draw.int(1, 2)
    x = draw.tensor(max(8 * rows * length - draw.int(0, 7), 0), whole=True)
    packed = [0] * (rows * length)
    for at, value in enumerate(x.tolist()):
        packed[at // 8] |= (value >= 0) << at % 8
    return x, rows, Out(torch.tensor(packed).reshape(rows, length), "u1")


def coded(tops, pdf, room):
    """The bytes of fixed and of var."""
    order = sorted(range(256), key=lambda byte: -pdf[byte])
    ranks = list(map({byte: rank for rank, byte in enumerate(order)}.get, tops))
    words, held, code, done = [[0] * 64 for _ in range(64)], [0] * 64, [], 0
    while tile := ranks[done : done + 4096]:
        rows = [tile[at : at + 64] for at in range(0, len(tile), 64)]
        widths = [max(*row, 1).bit_length() for row in rows] + [0] * (64 - len(rows))
        full = sum(a + b > 16 for a, b in zip(held, widths, strict=True))
        if 2 * len(code) + 256 + 128 * full > room - 8448:
            break
        for at, row in enumerate(rows):
            words[at] = [w * 2 ** widths[at] + r for w, r in zip(words[at], row, strict=True)]
            held[at] += widths[at]
            if held[at] > 16:
                code += [word % 65536 for word in words[at]]
                words[at], held[at] = [word // 65536 for word in words[at]], held[at] - 16
        code, done = code + widths, done + len(tile)
    code += [word for row in words for word in row]
    body, head = struct.pack(f"{len(code)}H64i", *code, *held) * (room >= 8448), [0] * 128
    head[:5] = 12138, 1, len(tops) // 64, done // 64, (len(tops) - done) // 64
    head[8], head[64] = len(body), len(tops) - done
    return struct.pack("128i", *head) + body, bytes(tops[done:])


@oracle("HansEncode", "HansDecode", cases=5, no_nan=BYTES, no_empty="it takes 32768 at least")
def hans(draw):
    def stored(data, size):
        return draw.given(np.frombuffer(data.ljust(size, b"\0"), draw.dtype))

    size = draw.pick(512, 20000, 43000)  # room for none, some and all
    period = 16 if size == 512 else draw.pick(19, 32832)  # a short one keeps conform's calls small
    x, packed = draw.given(np.resize(draw.tensor(period).stored, 32832)), size == 43000
    data, width = x.stored.tobytes(), draw.dtype.itemsize
    tops = list(data[width - 1 :: width])
    pdf = np.bincount(tops, minlength=256).tolist()
    low = bytes(byte for at, byte in enumerate(data) if at % width < width - 1)
    fixed, var = coded(tops, pdf, (42305 if packed else size) - 512)
    parts = [stored(low, 0), stored(fixed, size), stored(var, 42000 * (draw.name == "HansEncode"))]
    exactly = {"rtol": 0, "atol": 0, "equal_nan": True}
    if draw.name == "HansDecode":
        draw.then(lambda out: torch.testing.assert_close(out, x, **exactly))
        return *parts, draw.given(pdf, "i4"), packed, Out(x)
    draw.then(lambda _, *outs: torch.testing.assert_close(list(outs), parts, **exactly))
    counts = draw.flag()
    pdf = Ref(draw.given([7] * 256 if counts else pdf, "i4"), torch.tensor(pdf))
    return x, pdf, counts, packed, *(Ref(stored(b"", t.stored.nbytes), t, False) for t in parts)
