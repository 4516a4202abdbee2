"""Attention on the NPU against the same on the CPU. test_torch_npu.py runs these."""

import copy

import torch
import torch.nn.functional as F
import torch_npu
import transformers
from models import assert_near, on_the_device, repeatable  # noqa: F401


def test_llama_trains_with_flash_attention_on_a_padded_batch():
    sizes = {"hidden_size": 64, "intermediate_size": 64, "num_hidden_layers": 2, "vocab_size": 50}
    config = transformers.LlamaConfig(num_attention_heads=4, num_key_value_heads=2, **sizes)
    model = transformers.LlamaForCausalLM(config).bfloat16().float()
    tokens, seen = torch.randint(50, (3, 9)), torch.arange(9) < torch.tensor([[9], [4], [6]])
    batch = {"input_ids": tokens, "attention_mask": seen.long()}
    batch["labels"] = tokens.masked_fill(~seen, -100)

    def train(model, batch):
        updates, losses, first = torch.optim.SGD(model.parameters(), 0.1), [], {}
        for _ in range(2):
            updates.zero_grad()
            losses.append(model(**batch).loss)
            losses[-1].backward()
            first = first or {name: p.grad.float() for name, p in model.named_parameters()}
            updates.step()
        return torch.stack(losses).detach(), first

    moved = copy.deepcopy(model).half().npu()
    moved.set_attn_implementation("flash_attention_2")
    moved_batch = {name: x.npu() for name, x in batch.items()}
    losses, gradients = train(moved, moved_batch)
    expected_losses, expected_gradients = train(model, batch)
    assert expected_losses[1] < expected_losses[0]
    assert_near(losses, expected_losses, 1e-3)
    for name, expected in expected_gradients.items():
        assert_near(gradients[name], expected, 1e-2)


def test_decoding_over_a_paged_cache_inside_a_graph():
    batch, heads, shared, width, page, steps = 2, 4, 2, 64, 16, 3
    table, starts = torch.tensor([[3, 0], [1, 2]], dtype=torch.int32), torch.tensor([15, 4])
    queries = torch.randn(steps, batch, heads, width).half()
    keys, values = torch.randn(2, batch, 2 * page, shared, width).half()
    slots = (table[..., None] * page + torch.arange(page, dtype=torch.int32)).flatten(1)
    # The pages are never cleared, as in a server.
    pools = [torch.empty(4, page, shared, width, dtype=torch.half, device="npu") for _ in range(2)]

    def store(key, value, places):
        torch_npu.npu_scatter_pa_kv_cache(key, value, *pools, places, cache_mode="Norm")

    def inputs_at(step):
        own = torch.arange(batch), starts + step
        return queries[step], keys[own], values[own], slots[own]

    prompt = torch.arange(2 * page) < starts[:, None]
    store(keys[prompt].npu(), values[prompt].npu(), slots[prompt].npu())
    query, *new = fixed = [x.npu() for x in inputs_at(0)]
    operands = query, *(pool.flatten(2) for pool in pools)
    options = {"block_table": table.npu(), "block_size": page, "input_layout": "TND"}
    options |= {"num_heads": heads, "num_key_value_heads": shared, "scale": width**-0.5}
    options |= {"actual_seq_lengths": [1, 2]}
    workspace = torch_npu._npu_fused_infer_attention_score_get_max_workspace(
        *operands, actual_seq_lengths_kv=[0, 0], **options
    )
    outs = [torch.empty_like(query), torch.empty(0, device="npu")]

    def attend(step):
        lengths = (starts + step + 1).tolist()
        torch_npu.npu_fused_infer_attention_score.out(
            *operands, actual_seq_lengths_kv=lengths, workspace=workspace, out=outs, **options
        )

    graph, event, updater = torch.npu.NPUGraph(), torch.npu.ExternalEvent(), torch.npu.Stream()
    with torch.npu.graph(graph):
        store(*new)
        event.wait(stream := torch.npu.current_stream())
        event.reset(stream)
        torch.npu.graph_task_group_begin(stream)
        attend(0)
        group = torch.npu.graph_task_group_end(stream)
    results = []
    with on_the_device():
        for step in range(steps):
            for target, x in zip(fixed, inputs_at(step), strict=True):
                target.copy_(x)
            graph.replay()
            with torch.npu.stream(updater):
                torch.npu.graph_task_update_begin(updater, group)
                attend(step)
                torch.npu.graph_task_update_end(updater)
                event.record(updater)
            results.append(outs[0].clone())
            torch.npu.synchronize()
    for step, result in enumerate(results):
        seen = torch.arange(2 * page) <= starts[:, None, None, None] + step
        cache = (x.float().transpose(1, 2) for x in (keys, values))
        q = queries[step, :, :, None].float()
        expected = F.scaled_dot_product_attention(q, *cache, seen, enable_gqa=True)
        assert_near(result.float(), expected[:, :, 0], 2e-3)
