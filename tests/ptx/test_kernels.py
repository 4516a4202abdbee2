"""What nvcc made of programs/kernels.cu gives the right results."""

import ctypes
import functools

import numpy as np
import pytest

from cudnn_emu import check, raw
from cudnn_emu.device_code import execution
from tests.ptx.regenerate import generated
from tests.ptx.support import PROGRAMS
from tests.support import assert_sums_close, generator


@pytest.mark.nvcc
def test_the_committed_ptx_has_the_kernels_of_its_source():
    def entries(text):
        return [line for line in text.splitlines() if ".entry" in line or ".file" in line]

    assert entries(generated()) == entries((PROGRAMS / "kernels.ptx").read_text())


def test_saxpy_over_many_chunks(gpu, kernels):
    x, y = generator(1).integers(99, size=(2, 300_001)).astype("f4")
    result = gpu.buffer(y)
    check(kernels.run("saxpy", x.size, 2.0, gpu.buffer(x), result, grid=1200, block=256))
    assert np.array_equal(result.numpy(), 2 * x + y)


@pytest.mark.parametrize(("name", "n"), [("product", 29), ("tiled_product", 32)])
def test_a_matrix_product(gpu, kernels, name, n):
    (a, b), c = generator(2).random((2, n, n), "f4"), gpu.empty((n, n))
    check(kernels.run(name, n, gpu.buffer(a), gpu.buffer(b), c, grid=(2, 2), block=(16, 16)))
    assert_sums_close(c.numpy(), a @ b)


def test_exited_threads_are_not_waited_for_and_a_warp_keeps_in_step(gpu, kernels):
    values, sums = np.arange(3 * 128, dtype="i4"), gpu.empty(3, "i4")
    check(
        kernels.run("old_reduction", 128, gpu.buffer(values), sums, grid=3, block=200, shared=512)
    )
    assert sums.numpy().tolist() == values.reshape(3, -1).sum(1).tolist()
    assert not gpu.findings


def test_a_block_may_wait_for_a_later_one(gpu, kernels):
    sums = gpu.buffer([0] * 20 + [1], "i4")
    check(kernels.run("chain", sums, grid=20, block=2))
    assert sums.numpy().tolist() == list(range(21, 0, -1))


def test_a_spin_lock(gpu, kernels):
    total = gpu.buffer([0], "i4")
    check(kernels.run("locked", gpu.buffer([0], "i4"), total, grid=3, block=70))
    assert total.numpy() == 210


def test_recursion(gpu, kernels):
    check(kernels.run("recurse", 500, out := gpu.empty(3, "i4"), block=3))
    expected = [functools.reduce(lambda x, n: (x ^ n) + 1, range(n)) for n in (501, 502, 503)]
    assert out.numpy().tolist() == expected


def test_structs_by_value_and_a_barrier_in_a_called_function(gpu, kernels):
    triple = np.array(
        ([1, 20, 300], 0.5), np.dtype([("items", "3i2"), ("scale", "f8")], align=True)
    )
    check(kernels.run("by_value", 1, triple, out := gpu.empty(64, "f8"), block=64))
    assert out.numpy().tolist() == [(321 + 63 - t) / 2 for t in range(64)]


def test_variables_and_calls_through_pointers(gpu, kernels):
    out, calls = gpu.empty(4, "i4"), np.empty(1, "i4")
    check(kernels.run("choose", 0, out, block=4))
    assert out.numpy().tolist() == [2, -4, 6, 0]
    address, size, _ = raw.cuModuleGetGlobal_v2(kernels.handle, "steps")
    check(raw.cuMemcpyHtoD_v2(address, np.int16([5, 6, 7, -8]), size))
    check(kernels.run("choose", 1, out, block=4))
    assert out.numpy().tolist() == [25, 36, 49, 64]
    check(raw.cuMemcpyDtoH_v2(calls, raw.cuModuleGetGlobal_v2(kernels.handle, "calls")[0], 4))
    assert calls == 18
    with gpu.expect("invalid-free"):
        raw.cudaFree(address)


def test_printf_comes_out_at_the_wait(kernels, capfd):
    check(kernels.launch("speak", 7, block=2))
    assert capfd.readouterr().out == ""
    check(raw.cudaDeviceSynchronize())
    assert capfd.readouterr().out == "".join(
        f"-7| 1.50|ab  |z|10000000000|  {thread}|100%\n" for thread in range(2)
    )


def test_output_past_the_limit_is_dropped_with_a_note(gpu, kernels, capfd, monkeypatch):
    monkeypatch.setattr(execution, "_MOST_PRINTED", 10)
    with gpu.expect("limit-reached"):
        check(kernels.run("speak", 7, block=3))
    assert capfd.readouterr().out == "-7| 1.50|ab  "


@pytest.mark.parametrize(("size", "expected"), [(5 << 20, 7), (9 << 20, -1)])
def test_the_heap(gpu, kernels, size, expected):
    check(kernels.run("on_heap", size, out := gpu.empty(3, "i4"), block=1, grid=3))
    assert out.numpy().tolist() == [expected] * 3


def test_the_heap_can_grow_until_it_is_used(gpu, kernels):
    check(raw.cudaDeviceSetLimit(raw.cudaLimitMallocHeapSize, 16 << 20))
    check(kernels.run("on_heap", 9 << 20, out := gpu.empty(1, "i4")))
    assert out.numpy() == 7
    with gpu.expect("invalid-value"):
        raw.cudaDeviceSetLimit(raw.cudaLimitMallocHeapSize, 1 << 20)
    assert check(raw.cudaDeviceGetLimit(raw.cudaLimitMallocHeapSize)) == 16 << 20


def test_a_graph_runs_its_kernel_at_each_launch(gpu, kernels):
    stream, total = check(raw.cudaStreamCreate()), gpu.buffer([0], "i4")
    check(raw.cudaStreamBeginCapture(stream, raw.cudaStreamCaptureModeGlobal))
    check(kernels.launch("count", total, block=5, stream=stream))
    graph = check(raw.cudaStreamEndCapture(stream))
    assert total.numpy() == 0
    ready = check(raw.cudaGraphInstantiate(graph))
    for _ in range(3):
        check(raw.cudaGraphLaunch(ready, stream))
    assert total.numpy() == 15
    raw.cudaGraphExecDestroy(ready), raw.cudaGraphDestroy(graph), raw.cudaStreamDestroy(stream)


def test_the_parameters_may_come_in_one_buffer(gpu, kernels):
    out = gpu.empty(2, "i4")
    packed = np.array((int(out), 1, 9), "u8,i4,i4")
    size = ctypes.c_size_t(16)
    extra = np.uint64([1, packed.ctypes.data, 2, ctypes.addressof(size), 0])
    check(raw.cuLaunchKernel(kernels.function("fill"), 1, 1, 1, 2, 1, 1, 0, None, None, extra))
    assert out.numpy().tolist() == [9, 9]


def test_shared_memory_limits_launches_and_occupancy(gpu, kernels):
    tiled, dynamic = kernels.function("tiled_product"), kernels.function("old_reduction")
    occupancy = raw.cuOccupancyMaxActiveBlocksPerMultiprocessor
    assert check(raw.cuFuncGetAttribute(raw.CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, tiled)) == 2048
    assert [check(occupancy(tiled, threads, 0)) for threads in (32, 250, 1025)] == [32, 8, 0]
    assert check(occupancy(dynamic, 32, 100 << 10)) == 0
    with gpu.expect("invalid-value"):
        assert kernels.launch("old_reduction", 0, 0, 0, shared=100 << 10)
    limit = raw.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
    check(raw.cuFuncSetAttribute(dynamic, limit, 100 << 10))
    check(kernels.run("old_reduction", 0, 0, 0, shared=100 << 10))
    assert check(occupancy(dynamic, 32, 100 << 10)) == 2


def test_a_stand_in_takes_precedence(gpu, kernels, tmp_path, monkeypatch):
    (file := tmp_path / "kernels.py").write_text(
        "from cudnn_emu.stand_ins import Out, stand_in\n"
        "@stand_in('count')\n"
        "def count(launch, total: Out('1', dtype='i4')): total[0] = -1\n"
    )
    monkeypatch.setenv("CUDNN_EMU_KERNELS", str(file))
    check(kernels.run("count", total := gpu.buffer([0], "i4")))
    assert total.numpy() == -1
