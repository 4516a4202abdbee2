"""torch_npu: the caching allocator, and tensors that are written only in part."""

import torch
from npu_support import expect, ramp, run_pair
from torch import nn, npu


def recycled_batch(bug):
    """A loader uploads on a side stream. Bug: with no record_stream, a batch's block is reused."""
    compute, copier = npu.current_stream(), npu.Stream()
    total = torch.zeros(64, device="npu")
    for host in [row.pin_memory() for row in ramp(5, 64)]:
        with npu.stream(copier):
            batch = host.npu(non_blocking=True)
        compute.wait_stream(copier)
        if not bug:
            batch.record_stream(compute)
        total += batch
    expect(total, ramp(5, 64).sum(0))


def resharded_weights(bug):
    """A layer's weights are gathered, used and let go. Bug: the next gather does not wait."""
    compute, gatherer = npu.current_stream(), npu.Stream()
    shards, hidden = ramp(3, 64).npu(), torch.zeros(64, device="npu")
    gatherer.wait_stream(compute)
    for shard in shards:
        with npu.stream(gatherer):
            weights = shard * 2
        compute.wait_stream(gatherer)
        hidden += weights
        # The block goes back to the gatherer's pool, so a wait can stand in for record_stream.
        if not bug:
            gatherer.wait_event(compute.record_event())
        weights.untyped_storage().resize_(0)
    expect(hidden, ramp(3, 64).sum(0) * 2)


def padded_bucket(bug):
    """Gradients lie at aligned places in a flat buffer. Bug: their norm takes in the gaps."""
    gradients = [ramp(size).npu() / 8 for size in (20, 50, 7)]
    bucket = torch.empty(3 * 64, device="npu")
    views = [bucket[64 * k :][: len(gradient)] for k, gradient in enumerate(gradients)]
    for view, gradient in zip(views, gradients, strict=True):
        view.copy_(gradient)
    norm = (bucket if bug else torch.cat(views)).norm()
    expect(norm, (torch.cat([ramp(20), ramp(50), ramp(7)]) / 8).norm())


def padded_batch(bug):
    """Sequences are padded with whatever was there. Bug: the mask multiplies, which keeps a NaN."""
    lengths = [5, 2, 7]
    batch = torch.empty(3, 8, 16, device="npu")
    for row, length in zip(batch, lengths, strict=True):
        row[:length] = ramp(length, 16).npu()
    valid = (torch.arange(8) < torch.tensor(lengths)[:, None]).unsqueeze(2).npu()
    masked = batch * valid if bug else batch.masked_fill(~valid, 0)
    expect(masked.sum(1), torch.stack([ramp(length, 16).sum(0) for length in lengths]))


def beam_cache(bug):
    """Beam search reorders a half-filled KV cache whole. Bug: it attends one place too far."""
    parents, keys = torch.tensor([1, 1, 0]), ramp(4, 3, 16)
    cache, wanted = torch.empty(3, 8, 16, device="npu"), torch.zeros(3, 16)
    for step, key in enumerate(keys):
        cache[:, step] = key.npu()
        cache = cache.index_select(0, parents.npu())
        length = step + 1
        wanted = (wanted + key)[parents]
        expect(cache[:, : length + 1 if bug else length].sum(1), wanted)


class Rotary(nn.Module):
    def __init__(self):
        super().__init__()
        self.gain = nn.Parameter(torch.ones(16))
        self.register_buffer("frequencies", torch.empty(16), persistent=False)
        self.reset_frequencies()

    def reset_frequencies(self):
        self.frequencies.copy_(1 / ramp(16, first=1))

    def forward(self, positions):
        return (positions[:, None] * self.frequencies).cos() * self.gain


def deferred_model(bug):
    """A model is built on `meta` and loaded. Bug: a buffer that no checkpoint holds stays empty."""
    trained = Rotary()
    with torch.device("meta"):
        model = Rotary()
    model.to_empty(device="npu").load_state_dict(trained.state_dict())
    if not bug:
        model.reset_frequencies()
    with torch.no_grad():
        expect(model(ramp(8).npu()), trained(ramp(8)))


if __name__ == "__main__":
    run_pair(
        recycled_batch, resharded_weights, padded_bucket, padded_batch, beam_cache, deferred_model
    )
