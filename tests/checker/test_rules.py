"""The checker's edges, and the known host bugs that the pages' examples do not already show."""

import ctypes
import mmap
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import cudnn_emu
from aclnn_emu import Session, check, raw
from cudnn_emu import raw as cuda
from emu_core.checker import geometry, races, reach
from tests.aclnn.support import described, one, queue_add
from tests.cudnn.support import convolution_of, filter_of, tensor_of
from tests.support import ids

H2D, D2H, D2D = raw.ACL_MEMCPY_HOST_TO_DEVICE, raw.ACL_MEMCPY_DEVICE_TO_HOST, 3
PAGE = mmap.PAGESIZE


def twin(finding):
    """Runs the test with the mistake, which causes this finding, and without, which draws none."""

    def decorate(body):
        @pytest.mark.parametrize("wrong", [True, False])
        def test(npu, wrong):
            body(npu, wrong)
            raw.aclrtSynchronizeDevice()
            assert set(ids(npu)) - {"device-fault"} == ({finding} if wrong else set())

        return test

    return decorate


def strided_add(npu, workspace, stream, out=None):
    x, alpha = npu.tensor(np.ones(4, "f4"))[::2], one()
    size, executor = check(raw.aclnnAddGetWorkspaceSize(x, x, alpha, out or npu.empty_tensor(2)))
    check(raw.aclnnAdd(workspace, size, executor, stream))


@twin("race")
def test_a_pool_hands_out_bytes_that_another_stream_still_uses(npu, wrong):
    pool = npu.buffer(np.zeros(8, "f4"))
    check(raw.aclrtMemcpyAsync(npu.empty(4), 16, pool, 16, D2D, npu.stream))
    x = npu.tensor(np.ones(4, "f4"))
    queue_add(npu, x, x, described([4], data=pool.address + (12 if wrong else 16)), stream=None)


@twin("race")
def test_interleaved_views_do_not_collide(npu, wrong):
    x, block, alpha = npu.tensor(np.ones(2, "f4")), npu.empty_tensor(5), one()
    for out, stream in ((block[0:4:2], None), (block[2 if wrong else 1 :: 2], npu.stream)):
        size, executor = check(raw.aclnnAddGetWorkspaceSize(x, x, alpha, out))
        check(raw.aclnnAdd(npu.empty(size, "u1"), size, executor, stream))


@twin("race")
def test_a_workspace_shared_by_two_streams(npu, wrong):
    workspace = npu.empty(1024, "u1")
    strided_add(npu, workspace, npu.stream)
    strided_add(npu, workspace, None if wrong else npu.stream)


@twin("race")
def test_calls_from_another_thread_are_ordered_as_they_arrive(npu, wrong):
    x = npu.tensor([1.0])
    queue_add(npu, x, x, x)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(lambda: wrong or (raw.aclrtSetDevice(0), raw.aclrtSynchronizeDevice())).result()
    queue_add(npu, x, x, x, stream=None)


@twin("freed-while-queued")
def test_a_workspace_freed_after_it_ran_but_before_anyone_waited(npu, wrong):
    with npu.empty(1024, "u1") as workspace:
        strided_add(npu, workspace, npu.stream)
        check(raw.aclrtSynchronizeStream(None if wrong else npu.stream))


@twin("use-after-free")
def test_a_workspace_freed_before_phase_two(npu, wrong):
    workspace = npu.empty(1024, "u1")
    if wrong:
        workspace.close()
    strided_add(npu, workspace, npu.stream)


@twin("overlap")
def test_a_workspace_that_holds_an_operand(npu, wrong):
    pool = npu.empty(2048, "u1")
    out = described([2], data=pool.address + (1020 if wrong else 1024))
    strided_add(npu, pool, npu.stream, out)


def test_a_result_inside_its_own_workspace_is_still_computed(npu):
    """llama.cpp does this in its partial rotary embedding."""
    pool, x = npu.empty(256), npu.tensor([1, 0, 2, 0], "f4")[::2]
    npu.silence("leak")
    queue = raw.aclnnMulGetWorkspaceSize(x, x, described([2], data=pool))
    check(raw.aclnnMul(pool, *check(queue), npu.stream))
    assert pool.numpy()[:2].tolist() == [1, 4]
    assert [finding.id for finding in npu.findings] == ["overlap"]


@twin("misaligned")
def test_a_workspace_cut_from_a_pool(npu, wrong):
    strided_add(npu, npu.empty(2048, "u1").address + (8 if wrong else 32), npu.stream)


@twin("overlap")
def test_one_view_as_input_and_output(npu, wrong):
    x = npu.tensor(np.ones((1, 1, 1, 2, 4), "f4"))[..., ::2]
    out = x if wrong else npu.empty_tensor(x.shape)
    npu.run(raw.aclnnUpsampleNearestExact3d, x, [1, 2, 2], 0, 0, 0, out)


@twin("overlap")
def test_an_output_with_a_stride_of_zero(npu, wrong):
    x = npu.tensor([1, 2], "f4")
    npu.run(raw.aclnnAdd, x, x, 1, described([2], strides=[0 if wrong else 1], data=npu.empty(2)))


@twin("unwritten-read")
def test_a_workspaces_leftovers_even_through_a_copy(npu, wrong):
    workspace, copy = npu.buffer(np.zeros(1028, "u1")), npu.empty_tensor(1)
    strided_add(npu, workspace, npu.stream)
    source = workspace.address + (1021 if wrong else 1024)
    check(raw.aclrtMemcpyAsync(copy.buffer, 4, source, 4, D2D, npu.stream))
    queue_add(npu, copy, copy, copy)


def test_unwritten_memory_may_be_scattered_into_and_then_downloaded(npu):
    table = npu.empty_tensor((3, 2))
    npu.run(raw.aclnnScatterNdUpdate, table, npu.tensor([[1]]), npu.tensor([[1, 2]], "f4"))
    assert table.numpy()[1].tolist() == [1, 2]
    assert not npu.findings


@pytest.mark.parametrize("refused", [True, False])
def test_a_request_to_repeat_whose_failure_is_ignored(npu, refused):
    x = npu.tensor([1.0])
    if refused:
        npu.fail("aclSetAclOpExecutorRepeatable", 561000)
    _, executor, _ = raw.aclnnAddGetWorkspaceSize(x, x, one(), x)
    raw.aclSetAclOpExecutorRepeatable(executor)
    for _ in range(2):
        raw.aclnnAdd(None, 0, executor, npu.stream)
    assert ids(npu) == ["injected", "spent-executor"] * refused


@twin("pinned-read-early")
def test_double_buffers_in_one_pinned_block(npu, wrong):
    pinned, device = check(raw.aclrtMallocHost(4 * PAGE)), npu.buffer(np.full(2 * PAGE, 7, "u1"))
    ctypes.memset(pinned, 1, 4 * PAGE)
    check(raw.aclrtMemcpyAsync(pinned, 2 * PAGE, device, 2 * PAGE, D2H, npu.stream))
    assert ctypes.string_at(pinned + 2 * PAGE - wrong, 1) == b"\1"  # stale, but not poisoned
    ctypes.memset(pinned + 3 * PAGE, 2, PAGE)


@twin("pinned-read-early")
def test_a_download_that_has_run_but_was_not_waited_for(npu, wrong):
    pinned = check(raw.aclrtMallocHost(4))
    check(raw.aclrtMemcpyAsync(pinned, 4, npu.buffer([7], "i4"), 4, D2H, npu.stream))
    check(raw.aclrtSynchronizeStream(None if wrong else npu.stream))
    assert ctypes.c_int.from_address(pinned).value == 7


@twin("pinned-changed")
def test_a_round_trip_through_one_pinned_buffer(npu, wrong):
    pinned, x = check(raw.aclrtMallocHost(8)), npu.empty_tensor(1, "f8")
    value, uploaded = ctypes.c_double.from_address(pinned), check(raw.aclrtCreateEvent())
    value.value = 3
    for _ in range(2):
        check(raw.aclrtMemcpyAsync(x.buffer, 8, pinned, 8, H2D, npu.stream))
        queue_add(npu, x, x, x)
        check(raw.aclrtMemcpyAsync(pinned, 8, x.buffer, 8, D2H, npu.stream))
    check(raw.aclrtSynchronizeStream(npu.stream))
    assert value.value == 12
    check(raw.aclrtMemcpyAsync(x.buffer, 8, pinned, 8, H2D, npu.stream))
    check(raw.aclrtRecordEvent(uploaded, npu.stream))
    assert value.value == 12  # reading what is being uploaded is no fault
    check(raw.aclrtSynchronizeStream(None) if wrong else raw.aclrtSynchronizeEvent(uploaded))
    value.value = 0


def test_an_overrun_within_the_padding_is_an_error_and_the_work_runs(npu):
    x, short = npu.tensor([1, 2, 3], "f4"), npu.empty(2)
    npu.run(raw.aclnnAdd, x, x, 1, described([3], data=short))
    check(raw.aclrtMemcpy(host := np.zeros(3, "f4"), 12, short, 12, D2H))
    assert host.tolist() == [2, 4, 6]
    assert [(f.id, f.severity) for f in npu.findings] == [("out-of-bounds", "error")] * 2
    assert "a tensor of shape [3] and type float32" in npu.findings[0].message


def test_a_fill_of_an_expanded_view(npu):
    row = npu.empty(2)
    npu.run(raw.aclnnInplaceFillScalar, described([3, 2], strides=[0, 1], data=row), 5)
    assert (row.numpy().tolist(), ids(npu)) == ([5, 5], [])


@twin("unwritten-read")
def test_the_parts_of_a_complex_number(npu, wrong):
    parts, whole = [npu.tensor([1], "f4"), npu.empty_tensor(1)], npu.empty_tensor(1, "c8")
    npu.run(raw.aclnnComplex, *parts[:: -1 if wrong else 1], whole)
    npu.run(raw.aclnnReal, whole, real := npu.empty_tensor(1))
    npu.run(raw.aclnnNeg, real, real)


@pytest.mark.parametrize("column", [0, 1])
def test_columns_of_an_image_that_is_half_written(gpu, column):
    image, columns, handle = gpu.empty(2), gpu.empty(2), gpu.handle()
    cuda.cudaMemset(image, 0, 4)
    layer = tensor_of([1, 1, 1, 2]), image, filter_of([1, 1, 1, 1]), convolution_of()
    assert not cuda.cudnnIm2Col(handle, *layer, columns)
    assert not cuda.cudnnScaleTensor(handle, tensor_of([1] * 4), columns.address + 4 * column, 2)
    assert ids(gpu) == ["unwritten-read"] * column


@twin("overlap")
def test_a_gather_into_its_own_table(npu, wrong):
    table = npu.tensor([1, 2, 3, 4], "f4")
    npu.run(raw.aclnnIndexSelect, table, 0, npu.tensor([0, 3 if wrong else 1]), table[2:])


@twin("unwritten-read")
def test_attention_over_a_cache_that_is_partly_written(npu, wrong):
    query, out = npu.tensor(np.ones((1, 1, 16), "f2")), npu.empty_tensor((1, 1, 16), "f2")
    cache = npu.empty_tensor((1, 4, 16), "f2")
    npu.run(raw.aclnnInplaceOne, cache[:, :2])
    options = [3 if wrong else 2], *[None] * 9, 1, 1.0, "BSH", 1, 0, 1
    npu.run("aclnnIncreFlashAttentionV4", query, [cache], [cache], None, None, *options, out)


@pytest.mark.parametrize("room", [True, False])
def test_strides_that_numpy_cannot_decide(npu, monkeypatch, room):
    monkeypatch.setattr(geometry, "_MAX_WORK", 0)
    monkeypatch.setattr(reach, "_MOST_ELEMENTS", 100 if room else 1)
    block = npu.tensor(np.ones(12, "f4"))
    npu.run(raw.aclnnNeg, block[:8:2], block[1::3])
    assert ids(npu) == ["overlap" if room else "limit-reached"]


def test_indices_that_are_no_longer_known_give_a_note(npu, monkeypatch):
    monkeypatch.setattr(races, "_KEPT_INDEX_BYTES", 0)
    table, rows, new = npu.tensor([1, 2], "f4"), npu.tensor([[0]]), npu.tensor([5], "f4")
    size, executor = check(raw.aclnnScatterNdUpdateGetWorkspaceSize(table, rows, new))
    check(raw.aclnnScatterNdUpdate(npu.empty(size, "u1"), size, executor, npu.stream))
    check(raw.aclrtSynchronizeStream(None))
    check(raw.aclrtMemset(table.buffer, 4, 0, 4))
    assert ids(npu) == ["limit-reached"]


def test_what_a_pool_may_say(npu):
    pool = npu.empty(64, "u1").address
    assert [raw.aclemuPoolAllocated(pool, 0), raw.aclemuPoolFreed(None)] == [0, 0]
    check(raw.aclemuPoolAllocated(pool, 16))
    check(raw.aclemuPoolFreed(pool))
    check(raw.aclrtMemset(pool, 64, 0, 64))  # clearing all of it is the pool's own work
    assert not npu.findings
    assert raw.aclemuPoolAllocated(pool + 8, 57) == raw.aclemuPoolAllocated(8, 1) == 107000
    raw.aclemuPoolFreed(pool)
    raw.aclemuPoolFreed(pool + 32)
    assert ids(npu) == ["out-of-bounds", "invalid-pointer", "invalid-free", "invalid-free"]


def test_a_race_names_both_accesses(npu):
    x = npu.tensor([1.0, 2.0])
    queue_add(npu, x, x, x)
    check(raw.aclrtMemset(x.buffer.address + 8, 8, 0, 8))
    (finding,) = npu.findings
    assert (finding.call, finding.argument, finding.earlier_call) == (
        "aclrtMemset",
        "devPtr",
        "aclnnAdd",
    )
    assert (finding.place.file, finding.earlier_place.function) == (__file__, "queue_add")
    assert "the host writes bytes 8..16 of the 16-byte device allocation" in finding.message
    assert "writes as out; nothing has waited for stream 1 of device 0" in finding.message


def test_history_stays_bounded_on_a_stream_that_nobody_waits_for(npu, monkeypatch):
    monkeypatch.setattr(races, "REMEMBERED", 8)
    monkeypatch.setattr(races, "_MOST_ALONE", 16)
    pool = npu.empty(100, "u1")
    for at in [*range(100), *[99] * 100]:
        check(raw.aclrtMemsetAsync(pool.address + at, 1, 0, 1, npu.stream))
    (checker,) = [o for o in npu.machine.observers if isinstance(o, races.Races)]
    (by_stream,) = checker._history.values()
    assert len(by_stream[npu.stream]) == 8
    assert len(checker._alone) <= 16


def test_leaks_are_grouped_by_place_and_include_what_a_reset_sweeps_away():
    with Session() as npu:
        for _ in range(3):
            raw.aclCreateTensorList([], 0)
        for size in (8, 24):
            raw.aclrtMalloc(size, 0)
        check(raw.aclrtDestroyContext(check(raw.aclrtCreateContext(1))))
    assert sorted((f.id, f.call, f.message.partition(": ")[2]) for f in npu.findings) == [
        ("leak", "aclCreateTensorList", "3 aclTensorList"),
        ("leak", "aclrtMalloc", "32 bytes of device memory, in 2 allocations"),
    ]


@pytest.mark.parametrize(
    ("entries", "left"),
    [
        (["null-argument"], 0),
        (["NULL_ARGUMENT @ test_rules.py"], 0),
        (["*@checker/*.py"], 0),
        (["null-argument@misfree"], 0),
        (["race", "null-argument@rules.py"], 1),
        (["null-argument@test_rules.py:1"], 1),
    ],
)
def test_silencing_by_id_and_place(monkeypatch, entries, left):
    def misfree():
        raw.aclrtFree(None)

    with Session(silence=entries) as given:
        misfree()
    monkeypatch.setenv("ACLNN_EMU_SILENCE", ",\r\n".join(entries) + ",")
    with Session() as inherited:
        misfree()
    assert len(given.findings) == len(inherited.findings) == left


def test_the_checker_can_be_turned_off():
    with Session(check=False) as npu:
        x = npu.empty_tensor(1)
        npu.run(raw.aclnnAdd, x, x, 1, x)
    assert not npu.findings


@pytest.mark.parametrize(
    ("data", "bits", "looks_like"),
    [
        ("f2", np.array([1, 0], "f2"), "the half 1"),
        ("f2", np.array([0.5, 0], "f2"), "another type"),
        ("f4", np.array([1], "f8"), "the double 1"),
        ("f4", np.array([0.1], "f8"), "another type"),
        ("f8", np.array([1, 0], "f4"), "the float 1"),
        ("f8", np.array([0.5, 1], "f4"), "the float 0.5"),
        ("f4", np.array([0, 1], "f4"), None),
        ("f4", np.array([1e-7, 0], "f4"), None),
        ("f8", np.array([1.1], "f4").astype("f8"), None),
        ("f8", np.array([-0.1]), None),
    ],
)
def test_scale_factors_of_the_wrong_width(gpu, data, bits, looks_like):
    dtype = {"f4": 0, "f8": 1, "f2": 2}[data]
    x, y, desc = gpu.buffer([1], data), gpu.empty(1, data), tensor_of([1] * 4, dtype)
    operands = (
        desc,
        x,
        filter_of([1] * 4, dtype),
        x,
        convolution_of(compute=dtype % 2),
        0,
        None,
        0,
    )
    cudnn_emu.check(
        cudnn_emu.raw.cudnnConvolutionForward(gpu.handle(), bits, *operands, 0, desc, y)
    )
    assert ids(gpu) == ["scale-type"] * bool(looks_like)
    assert all(looks_like in finding.message for finding in gpu.findings)


def test_a_block_that_is_handed_out_again_in_a_capture_keeps_the_graphs_input(npu):
    x, y = npu.tensor([1.0]), npu.tensor([0.0])
    check(raw.aclmdlRICaptureBegin(npu.stream, raw.ACL_MODEL_RI_CAPTURE_MODE_GLOBAL))
    queue_add(npu, x, x, y)
    check(raw.aclemuPoolAllocated(x.buffer.address, 4))
    graph = check(raw.aclmdlRICaptureEnd(npu.stream))
    check(raw.aclmdlRIExecuteAsync(graph, npu.stream))
    assert y.numpy().tolist() == [2]
    assert ids(npu) == []
    check(raw.aclmdlRIDestroy(graph))
