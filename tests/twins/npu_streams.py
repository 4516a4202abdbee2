"""torch_npu: side streams, threads and graphs."""

from concurrent.futures import ThreadPoolExecutor

import torch
from npu_support import expect, ramp, run_pair
from torch import npu


def offloaded_activation(bug):
    """A saved view goes to the host on a side stream. Bug: it is packed after that one's wait."""
    compute, copier = npu.current_stream(), npu.Stream()
    saved = torch.empty(8, 15, pin_memory=True)
    shifted = (ramp(8, 16).npu() * 2)[:, 1:]
    if bug:
        copier.wait_stream(compute)
    packed = shifted.contiguous()
    if not bug:
        copier.wait_stream(compute)
    with npu.stream(copier):
        saved.copy_(packed, non_blocking=True)
        restored = saved.npu(non_blocking=True)
    compute.wait_stream(copier)
    expect(restored + 1, ramp(8, 16)[:, 1:] * 2 + 1)


def background_checkpoint(bug):
    """Weights are saved during the next backward pass. Bug: the optimizer does not wait."""
    compute, saver = npu.current_stream(), npu.Stream()
    weight = ramp(64).npu().requires_grad_()
    optimizer = torch.optim.SGD([weight], lr=0.25)
    snapshots = [torch.empty(64, pin_memory=True) for _ in range(3)]
    for snapshot in snapshots:
        saver.wait_stream(compute)
        with npu.stream(saver):
            snapshot.copy_(weight.detach(), non_blocking=True)
        optimizer.zero_grad()
        (weight * weight).sum().backward()
        if not bug:
            compute.wait_stream(saver)
        optimizer.step()
    saver.synchronize()
    for step, snapshot in enumerate(snapshots):
        expect(snapshot, ramp(64) / 2**step)


def parallel_experts(bug):
    """Experts on two streams scatter into one output. Bug: a tied token is sent to both."""
    compute, streams = npu.current_stream(), [npu.Stream(), npu.Stream()]
    gate = torch.tensor([0.9, 0.1, 0.5, 0.7, 0.2, 0.8, 0.3, 0.4])
    routes = [gate >= 0.5, gate <= 0.5 if bug else gate < 0.5]
    rows = [route.nonzero().flatten().npu() for route in routes]
    tokens, output = ramp(8, 16).npu(), torch.empty(8, 16, device="npu")
    for stream, chosen, factor in zip(streams, rows, (2, 3), strict=True):
        stream.wait_stream(compute)
        with npu.stream(stream):
            output.index_copy_(0, chosen, tokens.index_select(0, chosen) * factor)
    for stream in streams:
        compute.wait_stream(stream)
    expect(output + tokens, ramp(8, 16) * torch.where(gate >= 0.5, 3, 4)[:, None])


def micro_batch_schedule(bug):
    """Two stages take turns by a schedule. Bug: a stage waits for an event not yet recorded."""
    compute, stages = npu.current_stream(), [npu.Stream(), npu.Stream()]
    inputs = ramp(3, 64).npu()
    hidden, outputs = torch.zeros_like(inputs), torch.zeros_like(inputs)
    handed = [npu.Event() for _ in range(3)]
    for stage in stages:
        stage.wait_stream(compute)

    def first(batch):
        with npu.stream(stages[0]):
            torch.mul(inputs[batch], 2, out=hidden[batch])
            handed[batch].record()

    def second(batch):
        with npu.stream(stages[1]):
            handed[batch].wait()
            torch.add(hidden[batch], 1, out=outputs[batch])

    lag = 0 if bug else 1
    for tick in range(3 + lag):
        if tick >= lag:
            second(tick - lag)
        if tick < 3:
            first(tick)
    for stage in stages:
        compute.wait_stream(stage)
    expect(outputs, ramp(3, 64) * 2 + 1)


def worker_thread(bug):
    """A request's last step runs in a thread pool. Bug: the thread does not inherit the stream."""
    stream = npu.Stream()

    def rescale(logits):
        npu.set_device(0)
        with npu.stream(npu.current_stream() if bug else stream):
            return (logits / 4).cpu()

    with ThreadPoolExecutor(1) as pool, npu.stream(stream):
        logits = ramp(64).npu() * 2
        expect(pool.submit(rescale, logits).result(), ramp(64) / 2)


def graph_output(bug):
    """A replay's output is downloaded beside the next replay. Bug: it is not cloned first."""
    compute, copier, graph = npu.current_stream(), npu.Stream(), npu.NPUGraph()
    batches, static_input = ramp(3, 64).npu(), torch.zeros(64, device="npu")
    answers = [torch.empty(64, pin_memory=True) for _ in batches]
    with npu.graph(graph):
        static_output = static_input * 2 + 1
    in_flight = []
    for batch, answer in zip(batches, answers, strict=True):
        static_input.copy_(batch)
        graph.replay()
        in_flight.append(static_output if bug else static_output.clone())
        copier.wait_stream(compute)
        with npu.stream(copier):
            answer.copy_(in_flight[-1], non_blocking=True)
    copier.synchronize()
    expect(torch.stack(answers), ramp(3, 64) * 2 + 1)


if __name__ == "__main__":
    run_pair(
        offloaded_activation,
        background_checkpoint,
        parallel_experts,
        micro_batch_schedule,
        worker_thread,
        graph_output,
    )
