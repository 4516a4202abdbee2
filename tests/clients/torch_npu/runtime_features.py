"""torch_npu's runtime. test_torch_npu.py runs these under the emulator; they draw no finding."""

import copy
import gc
from concurrent.futures import ThreadPoolExecutor

import pytest
import torch
from torch.testing import assert_close

VALUES = torch.arange(6.0).reshape(2, 3)


def test_devices_and_their_properties():
    assert torch.npu.is_available()
    assert torch.npu.device_count() == 2
    properties = torch.npu.get_device_properties(1)
    assert (properties.name, properties.total_memory) == ("Ascend910B3", 64 << 30)
    assert (properties.cube_core_num, properties.vector_core_num) == (20, 40)
    assert torch.npu.is_bf16_supported()
    assert torch.accelerator.current_accelerator().type == "npu"


def test_the_allocator_caches_and_gives_back():
    gc.collect()
    torch.npu.empty_cache()
    free, allocated = torch.npu.mem_get_info()[0], torch.npu.memory_allocated()
    block = torch.empty(1 << 30, dtype=torch.uint8, device="npu")
    address = block.data_ptr()
    assert torch.npu.memory_allocated() >= allocated + (1 << 30)
    del block
    assert torch.npu.mem_get_info()[0] <= free - (1 << 30)
    assert torch.empty(1 << 30, dtype=torch.uint8, device="npu").data_ptr() == address
    torch.npu.empty_cache()
    assert torch.npu.mem_get_info()[0] == free


def test_empty_tensors_may_be_written_in_parts_and_moved():
    x = torch.empty(4, 1 << 20, device="npu")
    x[1::2] = 3
    x.clone()
    x.t().contiguous()
    assert (x[1::2] * 2).cpu().unique().tolist() == [6]
    assert torch.empty(0, 3, device="npu").add(1).shape == (0, 3)


def test_more_work_than_any_queue_holds():
    x = torch.zeros(3, device="npu")
    for _ in range(1500):
        x = x + 1
    assert x.tolist() == [1500] * 3


def test_streams_and_events():
    side, x = torch.npu.Stream(), VALUES.npu()
    start, end = (torch.npu.Event(enable_timing=True) for _ in range(2))
    start.record()
    y = x * 2
    side.wait_stream(torch.npu.current_stream())
    with torch.npu.stream(side):
        z = y + 1
        y.record_stream(side)
        end.record()
    del y
    torch.full((2, 3), 9.0, device="npu")  # must not be given y's memory
    torch.npu.current_stream().wait_event(end)
    assert_close((z * z).cpu(), (VALUES * 2 + 1) ** 2)
    end.synchronize()
    assert end.query()
    assert side.query()
    assert start.elapsed_time(end) > 0


@pytest.mark.parametrize("pinned", [True, False])
def test_non_blocking_copies(pinned):
    for step in range(4):  # each source is dropped at once, and its memory is reused
        source = torch.full((1 << 14,), float(step), pin_memory=pinned)
        assert source.is_pinned() == pinned
        result = (source.npu(non_blocking=True) + 1).to("cpu", non_blocking=True)
        del source
    torch.npu.synchronize()
    assert result.unique().tolist() == [4]


def test_a_data_loader_with_workers_and_pinned_batches():
    data = torch.arange(32.0).reshape(16, 2)
    total = torch.zeros(4, 2, device="npu")
    for batch in torch.utils.data.DataLoader(data, 4, num_workers=1, pin_memory=True):
        assert batch.is_pinned()
        total += batch.npu(non_blocking=True)
    assert_close(total.cpu(), data.reshape(4, 4, 2).sum(0))


def test_several_devices():
    there = (VALUES.npu(0) + 1).to("npu:1")
    with torch.npu.device(1):
        assert torch.npu.current_device() == 1
        there = there * torch.full((3,), 2.0, device="npu")
    assert (there.device.index, torch.npu.current_device()) == (1, 0)
    assert_close((there.to("npu:0") - 1).cpu(), VALUES * 2 + 1)


def test_several_threads():
    def work(seed):
        x = torch.full((8,), float(seed), device="npu", requires_grad=True)
        for _ in range(20):
            (x * x).sum().backward()
        return x.grad[0].item()

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(work, range(4))) == [0, 40, 80, 120]


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_autocast_with_a_gradient_scaler(dtype):
    torch.manual_seed(0)
    model, x = torch.nn.Linear(8, 4), torch.randn(5, 8)
    ours, scaler = copy.deepcopy(model).npu(), torch.amp.GradScaler("npu", init_scale=256)
    with torch.autocast("npu", dtype):
        y = ours(x.npu())
    assert y.dtype == dtype
    scaler.scale(y.float().square().mean()).backward()
    scaler.step(torch.optim.SGD(ours.parameters(), 0.1))
    scaler.update()
    model(x).square().mean().backward()
    torch.optim.SGD(model.parameters(), 0.1).step()
    assert_close(ours.weight.cpu(), model.weight, atol=2e-3, rtol=0)


def test_save_and_load(tmp_path):
    torch.save({"x": VALUES.npu().t(), "half": VALUES.npu().half()}, path := tmp_path / "state.pt")
    for place, device in ((None, "npu:0"), ("cpu", "cpu"), ("npu:1", "npu:1")):
        state = torch.load(path, map_location=place)
        assert str(state["x"].device) == device
        assert_close(state["x"].cpu(), VALUES.t())
        assert_close(state["half"].cpu(), VALUES.half())


def test_a_seed_repeats():
    def draw(seed):
        torch.manual_seed(seed)
        return torch.randn(4, device="npu").tolist()

    assert draw(1) == draw(1) != draw(2)


def test_deterministic_mode():
    torch.use_deterministic_algorithms(True)
    try:
        assert (VALUES.npu() + 1).sum().item() == 21
    finally:
        torch.use_deterministic_algorithms(False)


def test_a_graph_replays_on_new_inputs():
    x, graph = VALUES.npu(), torch.npu.NPUGraph()
    with torch.npu.graph(graph):
        y = (x * 2 + 1).t().contiguous()
    for step in range(2):
        x.fill_(step)
        graph.replay()
        assert y.cpu().unique().tolist() == [2 * step + 1]


def test_a_graph_takes_updates_behind_an_external_event():
    x, y, graph = VALUES.npu(), torch.zeros(2, 3, device="npu"), torch.npu.NPUGraph()
    event, updater = torch.npu.ExternalEvent(), torch.npu.Stream()
    with torch.npu.graph(graph):
        event.wait(stream := torch.npu.current_stream())
        event.reset(stream)
        torch.npu.graph_task_group_begin(stream)
        torch.add(x, x, out=y)
        group = torch.npu.graph_task_group_end(stream)
    for alpha in (2, 3):
        graph.replay()
        with torch.npu.stream(updater):
            torch.npu.graph_task_update_begin(updater, group)
            torch.add(x, x, alpha=alpha, out=y)
            torch.npu.graph_task_update_end(updater)
            event.record(updater)
        assert_close(y.cpu(), VALUES * (1 + alpha))


def test_a_host_function_reads_a_download():
    stream, host, seen = torch.npu.Stream(), torch.zeros(2, 3).pin_memory(), []
    torch.npu._subscribe_report(stream)
    with torch.npu.stream(stream):
        host.copy_(VALUES.npu() * 2, non_blocking=True)
        torch.npu._launch_host_func(stream, lambda data: seen.append(data[0].sum().item()), [host])
    stream.synchronize()
    torch.npu._unsubscribe_report(stream)
    assert seen == [30]


def test_graphed_callables():
    x = VALUES.npu().requires_grad_()
    layer = torch.nn.Linear(3, 2).npu()
    torch.npu.make_graphed_callables(layer, (x,))(x).sum().backward()
    assert_close(x.grad.cpu(), layer.weight.cpu().sum(0).expand(2, 3))


def test_polling_ends():
    y, event = VALUES.npu() * 2, torch.npu.Event()
    event.record()
    assert not event.query()
    while not event.query():
        pass
    with torch.npu.stream(torch.npu.Stream()):
        assert_close(y.cpu(), VALUES * 2)


def test_operators_that_fall_back_to_the_cpu():
    assert_close(torch.lgamma(VALUES.npu()).cpu(), torch.lgamma(VALUES))
    assert_close(torch.linalg.det(VALUES.npu()[:, :2]).cpu(), torch.linalg.det(VALUES[:, :2]))
