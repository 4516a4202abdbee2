"""Five ways of training on several ranks, each against one process on the CPU. For torchrun."""

import copy
import os
import sys
import tempfile

import torch
import torch.distributed as dist
import torch_npu
from torch import nn
from torch.distributed.device_mesh import init_device_mesh

RANK, SIZE = int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"])
MINE = slice(2 * RANK, 2 * RANK + 2)


def same(ours, theirs):
    whole = ours.full_tensor() if hasattr(ours, "full_tensor") else ours
    torch.testing.assert_close(whole.detach().cpu(), theirs.detach(), atol=2e-5, rtol=1e-4)


def same_gradients(ours, theirs):
    for a, b in zip(ours.parameters(), theirs.parameters(), strict=True):
        same(a.grad, b.grad)


def mean_of(loss):
    dist.all_reduce(total := loss.detach().clone())
    return total / SIZE


def two_layers():
    return nn.Sequential(nn.Linear(8, 16), nn.Tanh(), nn.Linear(16, 6))


def two_steps(ours, theirs, x, share):
    optimisers = [torch.optim.SGD(net.parameters(), 0.1) for net in (ours, theirs)]
    for _ in range(2):
        (loss := ours(x[share].npu()).square().mean()).backward()
        (expected := theirs(x).square().mean()).backward()
        same(mean_of(loss), expected)
        same_gradients(ours, theirs)
        for optimiser in optimisers:
            optimiser.step()
            optimiser.zero_grad()


def ddp_with_sync_batch_norm():
    net = nn.Sequential(nn.Linear(8, 4), nn.BatchNorm1d(4), nn.Tanh(), nn.Linear(4, 2))
    ours = nn.SyncBatchNorm.convert_sync_batchnorm(copy.deepcopy(net)).npu()
    two_steps(nn.parallel.DistributedDataParallel(ours), net, torch.randn(2 * SIZE, 8), MINE)
    same(ours[1].running_mean, net[1].running_mean)


def fsdp2():
    from torch.distributed.fsdp import fully_shard

    ours, mesh = copy.deepcopy(net := two_layers()).npu(), init_device_mesh("npu", (SIZE,))
    for part in (ours[0], ours[2], ours):
        fully_shard(part, mesh=mesh)
    two_steps(ours, net, torch.randn(2 * SIZE, 8), MINE)


def tensor_parallelism():
    from torch.distributed.tensor import parallel

    ours, mesh = copy.deepcopy(net := two_layers()).npu(), init_device_mesh("npu", (SIZE,))
    plan = {"0": parallel.ColwiseParallel(), "2": parallel.RowwiseParallel()}
    two_steps(parallel.parallelize_module(ours, mesh, plan), net, torch.randn(4, 8), slice(None))


def pipeline():
    """Each pair of ranks is one pipeline."""
    from torch.distributed.pipelining import PipelineStage, ScheduleGPipe

    net, x, y, last = two_layers(), torch.randn(4, 8), torch.randn(4, 6), RANK % 2
    theirs, group = net[2:] if last else net[:2], dist.new_subgroups(2)[0]
    ours, losses = copy.deepcopy(theirs).npu(), []
    stage = PipelineStage(ours, last, 2, torch.device("npu", RANK), group=group)
    schedule = ScheduleGPipe(stage, 2, loss_fn=nn.functional.mse_loss)
    schedule.step(target=y.npu(), losses=losses) if last else schedule.step(x.npu())
    (expected := nn.functional.mse_loss(net(x), y)).backward()
    same_gradients(ours, theirs)
    if last:
        same(sum(losses) / 2, expected)


def trainer():
    import transformers

    sizes = {"hidden_size": 16, "intermediate_size": 16, "vocab_size": 32}
    config = transformers.LlamaConfig(**sizes, num_hidden_layers=1, num_attention_heads=2)
    config._attn_implementation = "eager"
    net, tokens = transformers.LlamaForCausalLM(config), torch.randint(32, (2 * SIZE, 6))
    ours, gradients = copy.deepcopy(net), []

    class Keeps(transformers.TrainerCallback):
        def on_pre_optimizer_step(self, *_, **__):
            gradients.extend(p.grad.cpu() for p in ours.parameters())

    with tempfile.TemporaryDirectory() as folder:
        options = {"max_grad_norm": 0, "save_strategy": "no", "logging_steps": 1}
        arguments = transformers.TrainingArguments(
            folder, per_device_train_batch_size=2, max_steps=1, **options
        )
        rows = [{"input_ids": row, "labels": row} for row in tokens]
        run = transformers.Trainer(ours, arguments, train_dataset=rows, callbacks=[Keeps()])
        loss = run.train().training_loss
    assert ours.device == torch.device("npu", RANK)
    (expected := net(tokens, labels=tokens).loss).backward()
    same(torch.tensor(loss), expected)
    for gradient, parameter in zip(gradients, net.parameters(), strict=True):
        same(gradient, parameter.grad)


def other_collectives():
    x = torch.tensor([RANK + 1.0]).npu()
    dist.all_gather_object(objects := [None] * SIZE, "x" * 100 * RANK)
    assert objects == ["x" * 100 * rank for rank in range(SIZE)]
    dist.all_to_all_single(swapped := torch.empty(SIZE).npu(), x.repeat(SIZE))
    assert swapped.tolist() == list(range(1, SIZE + 1))
    dist.scatter(x, list(swapped.split(1))[::-1] if RANK == 1 else None, src=1)
    dist.reduce(x, 0, dist.ReduceOp.MAX)
    dist.recv(x, RANK - 1) if RANK % 2 else dist.send(x, RANK + 1)
    assert x.item() == SIZE - RANK // 2 * 2
    dist.barrier()


def fused_operators():
    def near(ours, theirs):
        torch.testing.assert_close(ours.cpu().float(), theirs, atol=1e-2, rtol=1e-2)

    group = dist.group.WORLD._get_backend(torch.device("npu")).get_hccl_comm_name(RANK)
    xs, ws = torch.randn(SIZE, 2 * SIZE, 256).half(), (torch.randn(SIZE, 256, 32) / 16).half()
    x, w, total = xs[RANK].npu(), ws[RANK].npu(), (xs.float() @ ws.float()).sum(0)
    once = None if RANK else torch.ones(total.shape).half().npu()
    near(torch_npu.npu_mm_all_reduce_base(x, w, group, x3=once), total + 1)
    near(torch_npu.npu_mm_reduce_scatter_base(x, w, group, SIZE), total[MINE])
    near(torch_npu.npu_mm_reduce_scatter_base(x, w, group, SIZE, comm_mode="aiv"), total[MINE])
    product, rows = torch_npu.npu_all_gather_base_mm(x, w, group, SIZE)
    near(rows, xs.flatten(0, 1).float())
    near(product, xs.flatten(0, 1).float() @ ws[RANK].float())

    # Each rank holds two experts, and each expert is a matrix.
    experts = (torch.randn(2 * SIZE, 256, 256) / 16).half()
    weights, ids = (each[RANK] for each in torch.rand(SIZE, len(x), 2 * SIZE).topk(2))
    chosen, layer = ids.int().npu(), (group, SIZE, RANK, len(experts))
    rows, _, notes, ends, counts, *_ = torch_npu.npu_moe_distribute_dispatch_v2(
        x, chosen, *layer, expert_token_nums_type=0
    )
    (results,) = torch_npu.npu_grouped_matmul(
        [rows], [experts[MINE].npu()], group_list=ends, split_item=2, group_type=0
    )
    y = torch_npu.npu_moe_distribute_combine_v2(
        results, chosen, notes, counts, weights.npu(), *layer
    )
    near(y, torch.einsum("tk,th,tkhn->tn", weights, xs[RANK].float(), experts[ids].float()))


torch.npu.set_device(RANK)
dist.init_process_group("hccl")
for name in sys.argv[1:]:
    torch.manual_seed(0)
    globals()[name]()
    os.write(1, f"{name} agrees\n".encode())
dist.destroy_process_group()
