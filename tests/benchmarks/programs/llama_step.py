"""Prints the time of a small Llama's training step: bfloat16 on the NPU over float on the CPU."""

import copy
import os

import torch
from transformers import LlamaConfig, LlamaForCausalLM

from tests.benchmarks.timing import ratio

CONFIG = LlamaConfig(
    num_hidden_layers=4,
    hidden_size=256,
    intermediate_size=688,
    num_attention_heads=4,
    num_key_value_heads=2,
    vocab_size=2048,
)


def trainer(model, tokens):
    optimiser, losses = torch.optim.AdamW(model.parameters(), 1e-3), []

    def step():
        optimiser.zero_grad()
        loss = model(tokens, labels=tokens).loss
        loss.backward()
        optimiser.step()
        torch.npu.synchronize()
        losses.append(loss.item())

    return step, losses


os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])  # torch_npu's threads get no second core
torch.manual_seed(0)
model, tokens = LlamaForCausalLM(CONFIG), torch.randint(CONFIG.vocab_size, (4, 128))
ours, losses = trainer(copy.deepcopy(model).bfloat16().npu(), tokens.npu())
peer, expected = trainer(model, tokens)
measured = ratio(ours, peer, runs=6)
assert expected[-1] < 0.9 * expected[0], expected
torch.testing.assert_close(losses, expected, rtol=2e-2, atol=0)
print(measured)
