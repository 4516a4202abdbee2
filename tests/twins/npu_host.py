"""torch_npu: pinned tensors that outlive their copies."""

import torch
from npu_support import expect, ramp, run_pair
from torch import npu


def step_inputs(bug):
    """An engine reuses its pinned inputs each step. Bug: one is rewritten ahead of the wait."""
    tokens, lengths = (torch.zeros(64, pin_memory=True) for _ in range(2))
    total, sent = torch.zeros(64, device="npu"), npu.Event()
    for step in range(4):
        if bug:
            lengths += 1
        sent.synchronize()
        if not bug:
            lengths += 1
        tokens.copy_(ramp(64, first=step))
        inputs = [host.npu(non_blocking=True) for host in (tokens, lengths)]
        sent.record()
        total += inputs[0] * inputs[1]
    expect(total, sum(ramp(64, first=step) * (step + 1) for step in range(4)))


def offloaded_optimizer(bug):
    """The CPU updates each layer as its gradient arrives. Bug: it waits for the first alone."""
    compute, copier = npu.current_stream(), npu.Stream()
    masters, activations = ramp(3, 1024), ramp(3, 1024).npu()
    landed, arrivals = torch.empty(3, 1024, pin_memory=True), []
    for activation, slot in zip(activations, landed, strict=True):
        gradient = activation * 2
        copier.wait_stream(compute)
        with npu.stream(copier):
            slot.copy_(gradient, non_blocking=True)
        gradient.record_stream(copier)
        arrivals.append(copier.record_event())
    for layer in range(3):
        arrivals[0 if bug else layer].synchronize()
        masters[layer] -= 0.25 * landed[layer]
    expect(masters, ramp(3, 1024) / 2)


if __name__ == "__main__":
    run_pair(step_inputs, offloaded_optimizer)
