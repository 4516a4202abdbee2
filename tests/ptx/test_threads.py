"""The instructions by which threads meet, and those that no expression of operands describes."""

import functools
import operator

import numpy as np

from cudnn_emu import check, raw
from tests.ptx.support import Module, kernel

THREADS = 70
LANES = [(t, t % 32, t - t % 32) for t in range(THREADS)]
"""Each thread, its lane, and the first thread of its warp. The last warp has six."""


def warp(first):
    return range(first, min(first + 32, THREADS))


def mask(first, holds=lambda t: True):
    return sum(1 << t % 32 for t in warp(first) if holds(t))


def try_each(gpu, snippets, before=""):
    """Each snippet leaves a result in %r0. It comes with that result for a thread."""
    body = "mad.wide.u32 %d7, %t, 4, %p;" + "".join(
        f"{{ mov.u32 %r0, 0; {code} st.global.u32 [%d7 + {4 * THREADS * at}], %r0; }}\n"
        for at, code in enumerate(snippets)
    )
    with Module(kernel(body, before)) as module:
        check(module.run("k", out := gpu.empty((len(snippets), THREADS), "u4"), block=THREADS))
    for (code, expected), row in zip(snippets.items(), out.numpy().tolist(), strict=True):
        assert row == [expected(*each) % 2**32 for each in LANES], code
    assert not gpu.findings


def test_warps(gpu):
    def there(t):
        return t if t < THREADS else 0

    odd, as_number = "and.b32 %r1, %t, 1; setp.ne.u32 %q0, %r1, 0;", "selp.u32 %r0, 1, 0, %q1;"
    snippets = {
        "shfl.sync.down.b32 %r0, %t, 3, 31, -1;": lambda t, n, _: there(t + 3) if n < 29 else t,
        "shfl.sync.up.b32 %r0, %t, 3, 0x1800, -1;": lambda t, n, _: t - 3 if n % 8 >= 3 else t,
        "shfl.sync.bfly.b32 %r0, %t, 1, 31, -1;": lambda t, *_: t ^ 1,
        "shfl.sync.idx.b32 %r0, %t, 5, 0x1c1f, -1;": lambda t, *_: t // 4 * 4 + 1,
        f"shfl.sync.up.b32 %r2|%q1, %t, 2, 0, -1; {as_number}": lambda t, n, _: n >= 2,
        f"{odd} vote.sync.ballot.b32 %r0, !%q0, -1;": lambda t, n, w: mask(w, lambda t: ~t & 1),
        f"setp.lt.u32 %q0, %t, 40; vote.sync.all.pred %q1, %q0, -1; {as_number}": lambda t, *_: (
            t < 32
        ),
        f"setp.lt.u32 %q0, %t, 40; vote.sync.any.pred %q1, %q0, -1; {as_number}": lambda t, *_: (
            t < 64
        ),
        f"setp.lt.u32 %q0, %t, 40; vote.sync.uni.pred %q1, %q0, -1; {as_number}": (
            lambda t, n, w: w != 32
        ),
        f"{odd} @%q0 activemask.b32 %r0;": lambda t, n, w: t % 2 * mask(w, lambda t: t & 1),
        f"{odd} selp.b32 %r2, 0xaaaaaaaa, 0x55555555, %q0; redux.sync.add.u32 %r0, %t, %r2;": (
            lambda t, n, w: sum(warp(w)[t % 2 :: 2])
        ),
        "sub.s32 %r1, 40, %t; redux.sync.min.s32 %r0, %r1, -1;": lambda t, n, w: 40 - warp(w)[-1],
        "redux.sync.xor.b32 %r0, %t, -1;": lambda t, n, w: functools.reduce(operator.xor, warp(w)),
        "rem.u32 %r1, %t, 3; match.any.sync.b32 %r0, %r1, -1;": (
            lambda t, n, w: mask(w, lambda other: other % 3 == t % 3)
        ),
        "div.u32 %r1, %t, 40; match.all.sync.b32 %r0|%q1, %r1, -1;": (
            lambda t, n, w: mask(w) * (w != 32)
        ),
        f"bar.warp.sync -1; elect.sync _|%q1, -1; {as_number}": lambda t, n, _: n == 0,
        "mov.u32 %r0, %laneid;": lambda t, n, _: n,
        "mov.u32 %r0, %lanemask_le;": lambda t, n, _: (2 << n) - 1,
        "mov.u32 %r0, %lanemask_gt;": lambda t, n, _: -(2 << n),
        f"{odd} bar.red.popc.u32 %r0, 0, %q0;": lambda *_: THREADS // 2,
        f"{odd} bar.red.and.pred %q1, 0, %q0; {as_number}": lambda *_: 0,
        f"{odd} barrier.red.or.pred %q1, 1, %q0; {as_number}": lambda *_: 1,
        # The first warp waits at a named barrier for the last, which only arrives.
        """.shared .b32 note; setp.ge.u32 %q0, %t, 64; setp.lt.u32 %q1, %t, 32;
        @%q0 st.shared.u32 [note], 5; @%q0 bar.arrive 3, 64; @%q1 bar.sync 3, 64;
        @%q1 ld.shared.u32 %r0, [note];""": lambda t, *_: 5 * (t < 32),
    }
    try_each(gpu, snippets)


def test_atomics(gpu):
    def after_all(start, update, kind="u32"):
        return f""".shared .b64 cell; st.shared.{kind} [cell], {start}; bar.sync 0;
            {update} bar.sync 0; ld.shared.u32 %r0, [cell]; bar.sync 0;"""

    def bits(value, dtype):
        return int(np.array(value, dtype).view("u4").item())

    snippets = {
        after_all(1, "red.shared.add.u32 [cell], %t;"): 1 + sum(range(THREADS)),
        after_all(0, "sub.s32 %r1, 3, %t; red.shared.min.s32 [cell], %r1;"): 4 - THREADS,
        after_all(0, "sub.s32 %r1, 3, %t; red.shared.max.u32 [cell], %r1;"): -1,
        after_all(0, "atom.shared.inc.u32 %r1, [cell], 15;"): THREADS % 16,
        after_all(0, "atom.shared.dec.u32 %r1, [cell], 15;"): -THREADS % 16,
        after_all(0, "red.shared.or.b32 [cell], %t;"): 127,
        after_all(0, "red.shared.xor.b32 [cell], %t;"): 1,
        after_all(-1, "or.b32 %r1, %t, 256; red.shared.and.b32 [cell], %r1;"): 256,
        after_all(0, "atom.shared.exch.b32 %r1, [cell], 8;"): 8,
        after_all(7, "add.u32 %r1, %t, 100; atom.shared.cas.b32 %r2, [cell], 7, %r1;"): None,
        after_all(-1, "red.shared.add.u64 [cell], 2;", "u64"): 2 * THREADS - 1,
        after_all(0, "red.shared.add.f32 [cell], 0f3F000000;"): bits(35, "f4"),
        after_all(0, "red.shared.add.noftz.f16x2 [cell], 0x40003c00;"): bits([70, 140], "f2"),
    }
    try_each(gpu, {code: lambda *_, n=n: 100 if n is None else n for code, n in snippets.items()})


def test_carries_addresses_and_jumps(gpu):
    big = 0xFFFFFFF0
    snippets = {
        f"add.cc.u32 %r1, %t, {big}; addc.u32 %r0, 5, 0;": lambda t, *_: 5 + (t >= 16),
        "sub.cc.u32 %r1, %t, 16; addc.u32 %r0, 0, 0;": lambda t, *_: t >= 16,
        "sub.cc.u32 %r1, %t, 16; subc.u32 %r0, 5, 1;": lambda t, *_: 4 - (t < 16),
        f"mad.lo.cc.u32 %r1, %t, {big}, 99; madc.hi.u32 %r0, %t, {big}, 0;": (
            lambda t, *_: t * big + 99 >> 32
        ),
        "mov.b32 {%h0, %h1}, 0x12345678; mov.b32 %r0, {%h1, %h0};": lambda *_: 0x56781234,
        """.local .align 4 .b8 bytes[8]; st.local.v2.u32 [bytes], {%t, 0xfe00};
        cvta.local.u64 %d0, bytes; ld.s8 %r1, [%d0 + 5]; ld.u16 %r2, [%d0];
        add.s32 %r0, %r1, %r2;""": lambda t, *_: t - 2,
        """cvta.shared.u64 %d0, tile; isspacep.shared %q0, %d0; isspacep.global %q1, %d0;
        isspacep.global %q2, %p; @%q0 add.u32 %r0, %r0, 1; @%q1 add.u32 %r0, %r0, 2;
        @%q2 add.u32 %r0, %r0, 4;""": lambda *_: 5,
        """cp.async.ca.shared.global [tile], [table], 8, 4; cp.async.wait_all; membar.gl;
        ld.shared.v2.u32 {%r1, %r2}, [tile]; add.u32 %r0, %r1, %r2;""": lambda *_: 11,
        """.shared .align 16 .b8 landing[16]; .shared .b64 gate; setp.eq.u32 %q0, %t, 40;
        @%q0 mbarrier.init.shared.b64 [gate], 71; bar.sync 0;
        mbarrier.arrive.shared.b64 %d0, [gate];
        @%q0 mbarrier.arrive.expect_tx.shared.b64 _, [gate], 16; @%q0 nanosleep.u32 9;
        @%q0 cp.async.bulk.shared::cluster.global.mbarrier::complete_tx::bytes
            [landing], [table], 16, [gate];
        again: mbarrier.try_wait.shared.b64 %q1, [gate], %d0; @!%q1 bra again;
        ld.shared.u32 %r0, [landing + 4];""": lambda *_: 22,
        """alloca.u64 %d0, 5000, 16; alloca.u64 %d1, 8; st.local.u32 [%d0 + 4996], %t;
        st.local.u64 [%d1], 0; ld.local.u32 %r0, [%d0 + 4996];""": lambda t, *_: t,
        "mov.u32 %r0, %cluster_nctaid.y;": lambda *_: 1,
        "ld.global.u64 %d0, [inner]; ld.u32 %r0, [%d0];": lambda *_: 22,
        """rem.u32 %r1, %t, 2; cases: .branchtargets even, odd; brx.idx %r1, cases;
        even: add.u32 %r0, %r0, 1; odd: add.u32 %r0, %r0, 2;""": lambda t, *_: 3 - t % 2,
    }
    before = """.shared .align 8 .b8 tile[8]; .global .align 16 .u32 table[4] = {11, 22};
        .global .u64 inner = generic(table) + 4;"""
    try_each(gpu, snippets, before)


def test_a_cooperative_launch_must_fit_on_the_device(gpu):
    with Module(kernel("")) as module:
        launch = functools.partial(raw.cuLaunchCooperativeKernel, module.function("k"))
        check(launch(2 * 132, 1, 1, 1024, 1, 1, 0, None, [0]))
        with gpu.expect("invalid-value"):
            status = launch(2 * 132 + 1, 1, 1, 1024, 1, 1, 0, None, [0])
    assert status == raw.CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE
