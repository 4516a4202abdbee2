"""PyTorch's OpInfo database in float32, on the NPU against the CPU. test_torch_npu.py runs this.

An entry agrees if all its samples do. OPINFO_ONLY may name the entries to run.
"""

import contextlib
import multiprocessing
import os
import re
import warnings
from collections import defaultdict
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

import torch
from torch.testing import assert_close
from torch.testing._internal import common_methods_invocations as database
from torch.testing._internal.common_device_type import precisionOverride, toleranceOverride
from torch.testing._internal.opinfo.core import DecorateInfo
from torch.utils._pytree import tree_leaves, tree_map

from aclnn_emu.device.libraries import API
from emu_core.device.observers import Observer
from emu_core.device.streams import Kind
from emu_core.device.transfers import on_device
from emu_core.findings.rules import Severity

ENTRIES = {op.full_name: op for op in database.op_db if op.supports_dtype(torch.float32, "cpu")}

# An entry has the first of these that any of its samples has.
CAUSES = (
    CRASHED := "crashed",
    DIFFERS := "differs",
    FELL_BACK := "fell back to the CPU",
    NOT_EMULATED := "needs the graph compiler or an option that is not emulated",
    REFUSED := "refused by an operator",
    RAISED := "refused by torch_npu",
    FINDING := "drew a finding",
    ON_HOST := "never reached the NPU",
    UNREPEATABLE := "random or uninitialised",
    AGREES := "agrees",
    MERE_VIEW := "agrees, but needs no operator",
)


class Watch(Observer):
    """What the device saw of one sample."""

    def __init__(self):
        self.clear()

    def clear(self):
        self.findings, self.fetched, self.computed = [], 0, False

    def reported(self, finding):
        if finding.severity is not Severity.NOTE:
            self.findings.append(finding)

    def launched(self, task):
        self.computed |= task.call.name.startswith("aclnn")
        if task.kind is Kind.COPY:
            target, source = task.accesses[:2]
            if on_device(source) and not on_device(target):
                self.fetched = max(self.fetched, source.array().nbytes)


WATCH = Watch()


def start():
    warnings.simplefilter("ignore")
    # torch_npu's general fallback warns only once an operator. With this it raises every time.
    os.environ["TORCH_NPU_FALLBACK_CPU_DISABLE"] = "1"
    # This wrapper restores the generator, whose moving is how we know that a sample is random.
    database.wrapper_set_seed = lambda op, *args, **kwargs: op(*args, **kwargs)
    torch.npu.conv.allow_hf32 = torch.npu.matmul.allow_hf32 = False
    torch.npu.init()
    API.machine().observers.append(WATCH)


def samples_of(op):
    # `sample_inputs` would walk the stack for each sample, which takes a minute in all.
    torch.default_generator.manual_seed(0)
    return list(op.sample_inputs_func(op, "cpu", torch.float32, False))


def tolerances(op):
    """PyTorch's defaults for each type, unless the entry has its own for every device."""
    for entry in op.decorators:
        if not isinstance(entry, DecorateInfo):
            entry = DecorateInfo(entry)
        if entry.is_active("TestCommon", "test_compare_cpu", "npu", torch.float32, {}):
            for override in entry.decorators:
                if isinstance(override, precisionOverride) and torch.float32 in override.d:
                    return {"atol": override.d[torch.float32], "rtol": 1.3e-6}
                if isinstance(override, toleranceOverride) and torch.float32 in override.d:
                    return override.d[torch.float32]._asdict()
    return {}


def moved(value):
    """To the NPU. A view keeps its strides, its offset and the storage around it."""
    if not isinstance(value, torch.Tensor):
        return "npu" if isinstance(value, str | torch.device) and str(value) == "cpu" else value
    if value.layout != torch.strided:
        return value.npu()
    storage = torch.empty(0, dtype=value.dtype).set_(value.untyped_storage()).npu()
    return storage.as_strided(value.shape, value.stride(), value.storage_offset())


def on_npu(*values):
    return any(isinstance(x, torch.Tensor) and x.is_npu for x in tree_leaves(values))


def fetched(value):
    return value.cpu() if isinstance(value, torch.Tensor) else value


def cause_of(error):
    if "CPU fallback is disabled" in str(error):
        return FELL_BACK, re.search(r"aten::[\w.]+", str(error))[0]
    for finding in WATCH.findings:
        cause = NOT_EMULATED if finding.id == "not-emulated" else REFUSED
        return cause, f"{finding.call}: {finding.message}"
    return RAISED, str(error)


def judge_sample(op, sample):
    given = (sample.input, *sample.args), sample.kwargs
    WATCH.clear()
    try:
        args, kwargs = tree_map(moved, given)
        # A factory's samples need not name a device.
        with contextlib.nullcontext() if on_npu(args, kwargs) else torch.device("npu"):
            result = op(*args, **kwargs)
        torch.npu.synchronize()
        # Some of torch_npu's kernels fetch tensors and compute unannounced. One number may come.
        if WATCH.fetched > 8:
            return FELL_BACK, f"fetched {WATCH.fetched} bytes"
        success = AGREES if WATCH.computed else MERE_VIEW
        actual = tree_map(fetched, result)
    except Exception as error:  # noqa: BLE001
        return cause_of(error)

    state = torch.get_rng_state()
    expected = op(*given[0], **given[1])
    if op.has_nondeterministic_output or not torch.equal(state, torch.get_rng_state()):
        return UNREPEATABLE, ""
    try:
        assert_close(actual, expected, equal_nan=True, **tolerances(op))
    except AssertionError as error:
        return DIFFERS, str(error)
    for finding in WATCH.findings:
        return FINDING, f"[{finding.id}] {finding.call}: {finding.message}"
    return success if on_npu(args, kwargs, result) else ON_HOST, ""


def judge(name):
    """The entry's cause, with a line on each different way in which its samples failed."""
    op, causes, lines = ENTRIES[name], set(), {}
    for at, sample in enumerate(samples_of(op)):
        cause, detail = judge_sample(op, sample)
        causes.add(cause)
        if detail:
            line = f"{name}, sample {at}, {cause}: {' '.join(detail.split())[:300]}"
            lines.setdefault((cause, re.sub(r"[\d\W]", "", detail)[:40]), line)
    return min(causes, key=CAUSES.index, default=ON_HOST), list(lines.values())


def judge_all(names):
    """In a child, forked before the NPU is first used, and replaced if an entry kills it."""
    waiting = list(names)
    while waiting:
        with ProcessPoolExecutor(1, multiprocessing.get_context("fork"), start) as child:
            try:
                while waiting:
                    name = waiting.pop(0)
                    yield name, *child.submit(judge, name).result()
            except BrokenProcessPool:
                yield name, CRASHED, []


def test_entries_agree_with_the_cpu():
    only = os.environ.get("OPINFO_ONLY", "").split()
    names = defaultdict(list)
    for name, cause, lines in judge_all(only or ENTRIES):
        names[cause].append(name)
        for line in lines:
            print(line, flush=True)
    for cause in CAUSES:
        print(f"\n{len(names[cause])} {cause}: {' '.join(names[cause])}")
    assert len(names[AGREES]) >= (len(only) or 400)
    assert not names[CRASHED]
    assert not names[FINDING]
