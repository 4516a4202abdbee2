"""The checker sees what a kernel touches, and reports nothing of one that is right."""

import contextlib
import signal

import numpy as np
import pytest

from cudnn_emu import check, raw
from emu_core.host import pages
from tests.ptx.support import Module, kernel, line_of
from tests.support import generator, ids


@pytest.fixture
def streams(gpu):
    made = [check(raw.cudaStreamCreate()) for _ in range(2)]
    yield made
    for stream in made:
        raw.cudaStreamDestroy(stream)


def saxpy(kernels, n, x, y, **options):
    return kernels.launch("saxpy", n, 1.0, x, y, **{"block": 256, **options})


def test_an_overrun_within_the_padding_is_reported_once_and_the_kernel_goes_on(gpu, kernels):
    x, y = gpu.buffer(np.ones(9, "f4")), gpu.buffer(np.ones(5, "f4"))
    with gpu.expect("out-of-bounds") as found:
        check(saxpy(kernels, 9, x, y))
    (finding,) = found
    who = f"thread (5, 0, 0) of block (0, 0, 0) in saxpy reads 4 bytes at {line_of('saxpy')}"
    assert finding.message.startswith(who)
    assert "bytes 20..24 of the 20-byte device allocation" in finding.message
    assert y.numpy().tolist() == [2] * 5


def test_a_wild_access_faults_and_draws_nothing_more(gpu, kernels):
    p, host = gpu.empty(8, "i4"), np.empty(4, "i4")
    with gpu.expect("out-of-bounds"):
        check(kernels.launch("fill", p, 200, 1, block=2))
    assert raw.cudaMemcpy(host, int(p) + 16, 16, raw.cudaMemcpyDefault) == 700
    assert set(ids(gpu)) == {"out-of-bounds", "device-fault"}


def test_the_hosts_memory_is_out_of_reach(gpu, kernels):
    host = np.zeros(4, "i4")
    with gpu.expect("invalid-pointer"):
        assert kernels.run("fill", host.ctypes.data, 1, 1) == raw.cudaErrorIllegalAddress
    assert not host.any()


def test_freed_memory_is_out_of_reach(gpu, kernels):
    check(raw.cudaFree(p := check(raw.cudaMalloc(16))))
    with gpu.expect("use-after-free"):
        assert kernels.run("fill", p, 1, 1) == raw.cudaErrorIllegalAddress


@pytest.mark.parametrize(
    ("name", "first", "id", "status", "words"),
    [
        ("in_local", 8, "out-of-bounds", 700, "reads byte 32 of local memory"),
        ("in_local", -1, "out-of-bounds", 700, "reads byte -4 of local memory"),
        ("recurse", 5000, "kernel-aborted", 700, "overflows its stack"),
        ("choose", 2, "kernel-aborted", 718, "jumps to NULL"),
    ],
)
def test_a_thread_that_goes_astray(gpu, kernels, name, first, id, status, words):
    with gpu.expect(id) as found:
        assert kernels.run(name, first, gpu.buffer([1], "i4")) == status
    assert words in found[0].message


def test_a_misaligned_vector(gpu, kernels):
    p = gpu.buffer(np.ones(12, "i4"))
    check(kernels.run("copy_vectors", p, int(p) + 16))
    with gpu.expect("misaligned"):
        assert kernels.run("copy_vectors", p, int(p) + 24) == raw.cudaErrorMisalignedAddress


def test_too_little_dynamic_shared_memory(gpu, kernels):
    with gpu.expect("out-of-bounds") as found:
        kernels.run(
            "old_reduction", 64, gpu.buffer([1] * 64, "i4"), gpu.empty(1), block=64, shared=64
        )
    assert "thread (16, 0, 0)" in found[0].message
    assert "writes byte 64 of shared memory" in found[0].message


def test_a_failed_assertion(gpu, kernels, capfd):
    with gpu.expect("kernel-aborted"):
        assert kernels.run("speak", 13) == raw.cudaErrorAssert
    out, err = capfd.readouterr()
    assert out.startswith("-13|")
    assert "void speak(int): block: [0,0,0], thread: [0,0,0] Assertion `n != 13` failed.\n" in err


def test_a_barrier_in_a_condition(gpu, kernels):
    with gpu.expect("divergent-barrier") as found:
        check(kernels.run("divergent", gpu.empty(64, "i4"), block=64))
    assert line_of("inner barrier") in found[0].message
    assert line_of("outer barrier") in found[0].message


def test_a_shuffle_that_names_lanes_which_never_come(gpu):
    text = kernel("setp.lt.u32 %q0, %t, 5; @%q0 shfl.sync.idx.b32 %r0, %t, 0, 31, -1; bar.sync 0;")
    with Module(text) as module, gpu.expect("divergent-barrier") as found:
        assert module.run("k", 0, block=32) == raw.cudaErrorLaunchFailure
    assert "thread (5, 0, 0) waits at bar.sync" in found[0].message


@pytest.mark.parametrize(("name", "values"), [("chain", [0] * 4), ("locked", [1])])
def test_polling_what_nothing_will_change(gpu, kernels, name, values):
    args = [gpu.buffer(values, "i4")] * (1 + (name == "locked"))
    with gpu.expect("deadlock") as found:
        assert kernels.run(name, *args, grid=3, block=2) == raw.cudaErrorLaunchFailure
    assert f"in {name} polls memory at kernels.cu:" in found[0].message


def test_a_kernel_that_never_ends_can_be_interrupted(gpu, kernels):
    _ = kernels.function("forever").kernel.translation().library
    usual = signal.signal(signal.SIGVTALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.1)
        with pytest.raises(KeyboardInterrupt):
            kernels.launch("forever", 0)
    finally:
        signal.signal(signal.SIGVTALRM, usual)
    assert raw.cudaDeviceSynchronize() != raw.cudaSuccess


# ---- Unwritten memory ----


def test_a_kernel_reads_what_nothing_wrote(gpu, kernels):
    x, y = gpu.empty(8), gpu.buffer(np.ones(8, "f4"))
    check(raw.cudaMemset(x, 0, 24))
    check(saxpy(kernels, 6, x, y))
    assert not gpu.findings
    with gpu.expect("unwritten-read") as found:
        check(saxpy(kernels, 8, x, y))
    assert "thread (6, 0, 0)" in found[0].message
    assert "byte 24 of" in found[0].message


def test_a_counter_that_was_never_cleared(gpu, kernels):
    with gpu.expect("unwritten-read"):
        check(kernels.run("count", gpu.empty(1, "i4")))


def test_cublas_reads_what_a_kernel_left_out(gpu, kernels):
    a, c, blas = gpu.empty(36), gpu.empty(36), check(raw.cublasCreate_v2())

    def square():
        check(raw.cublasSgemm_v2(blas, 0, 0, 6, 6, 6, 1, a, 6, a, 6, 0, c, 6))

    check(kernels.launch("fill", a, 2, 0, block=18))
    with gpu.expect("unwritten-read"):
        square()
    check(kernels.launch("fill", int(a) + 4, 2, 0, block=18))
    square()
    check(raw.cublasDestroy_v2(blas))
    assert [finding.count for finding in gpu.findings] == [1, 1]  # for A and for B


def test_padding_may_be_copied_and_stays_unwritten(gpu, kernels):
    a, b, y = gpu.empty(32), gpu.empty(32), gpu.buffer([0], "f4")
    check(kernels.run("make_padded", a, block=8))
    check(kernels.run("copy_vectors", a, b, block=8))
    check(saxpy(kernels, 1, int(b) + 8, y))
    assert b.numpy().view("f8")[1::2].tolist() == list(range(8))
    assert not gpu.findings
    with gpu.expect("unwritten-read"):
        check(saxpy(kernels, 1, int(b) + 4, y))


def test_a_vector_may_reach_past_what_is_written(gpu, kernels):
    p, total = gpu.empty(4), gpu.empty(1)
    check(raw.cudaMemcpy(p, np.float32([1, 2]), 8, raw.cudaMemcpyDefault))
    check(kernels.run("sum_of_first", p, 2, total))
    assert (total.numpy(), gpu.findings) == (3, [])


def test_a_refused_kernel_draws_no_findings_after_it(gpu, kernels):
    x = gpu.empty(4)
    with Module(kernel("tex.1d.v4.f32.s32 {%r0, %r1, %r2, %r3}, [%p, {%t}];")) as module:
        with gpu.expect("not-emulated") as found:
            assert module.launch("k", x) == raw.CUDA_ERROR_NOT_SUPPORTED
        assert "uses the instruction tex.1d.v4.f32.s32" in found[0].message
    check(saxpy(kernels, 4, x, x))
    assert ids(gpu) == ["not-emulated"]


# ---- Races ----


@pytest.mark.parametrize("seed", range(4))
def test_two_streams_race_exactly_when_their_kernels_share_an_element(gpu, kernels, streams, seed):
    rng = generator(seed)
    for _ in range(12):
        p = gpu.empty(400_000, "i4")
        scale = int(rng.choice([1, 3000]))
        plans = [[int(n) for n in rng.integers([0, 1, 1], [9, 5, 30])] for _ in streams]
        touched = [{start + step * i for i in range(n)} for start, step, n in plans]
        before = sum(finding.count for finding in gpu.findings)
        with gpu.expect("race") if touched[0] & touched[1] else contextlib.nullcontext():
            for stream, (start, step, n) in zip(streams, plans, strict=True):
                first = int(p) + 4 * start * scale
                check(kernels.launch("fill", first, step * scale, 1, block=n, stream=stream))
        gpu.synchronize()
        assert touched[0] & touched[1] or sum(f.count for f in gpu.findings) == before, plans


def test_a_race_with_a_copy_names_the_argument(gpu, kernels, streams):
    x, y = gpu.buffer(np.ones(8, "f4")), gpu.buffer(np.ones(8, "f4"))
    check(saxpy(kernels, 4, x, y, stream=streams[0]))
    check(raw.cudaMemsetAsync(int(x) + 16, 0, 16, streams[1]))
    with gpu.expect("race") as found:
        check(raw.cudaMemsetAsync(x, 0, 4, streams[1]))
    assert "reads as argument 3 of saxpy" in found[0].message


def test_atomics_do_not_race_with_each_other(gpu, kernels, streams):
    total = gpu.buffer([0], "i4")
    for stream in streams:
        check(kernels.launch("count", total, block=10, stream=stream))
    assert (total.numpy(), gpu.findings) == (20, [])
    check(kernels.launch("count", total, stream=streams[0]))
    with gpu.expect("race"):
        check(kernels.launch("fill", total, 1, 0, stream=streams[1]))


def test_the_host_sees_managed_memory_change_only_when_it_waits(gpu, kernels):
    address = check(raw.cudaMallocManaged(16, raw.cudaMemAttachGlobal))
    (host := pages.view(address, 16).view("f4"))[:] = 1
    for _ in range(2):
        check(saxpy(kernels, 4, address, address))
    gpu.synchronize()
    assert (host.tolist(), gpu.findings) == ([4] * 4, [])
    check(saxpy(kernels, 4, address, address))
    with gpu.expect("pinned-read-early"):
        assert host[0] == 4
        gpu.synchronize()
    assert host[0] == 8
    check(raw.cudaFree(address))
