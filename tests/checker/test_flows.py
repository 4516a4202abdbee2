"""Every operator that only moves elements, against what its results really depend on.

Some elements of one operand are 0 in one run and 1 in another. The results that differ are those
that must be unwritten when these elements are.
"""

import itertools
import math

import numpy as np
import pytest

from aclnn_emu import Session, check, raw
from emu_core.checker.reach import Reach
from emu_core.device.access import Use
from emu_core.device.observers import Observer
from tests.aclnn.oracle import Draw, Out, Ref, initial, load_oracles
from tests.aclnn.support import as_view, contiguous
from tests.support import generator, ids, pick

ORACLES = [oracle for listed in load_oracles().values() for oracle in listed]
LAYOUT = "shape", "strides", "format", "storage"
LARGEST = 2000
FAMILIES = {
    "attention": {"FusedInferAttentionScoreV2"},
    "foreach": {"ForeachCopy"},
    "index": {
        *("Embedding", "EmbeddingBag", "Gather", "Index", "IndexSelect"),
        *("IndexPutImpl", "InplaceScatter", "ScatterNdUpdate", "TfScatterAdd"),
    },
    "conv": {"Im2col"},
    "pool": {"MaxUnpool2d"},
    "elementwise": {"Cast", "InplaceMaskedFillScalar", "SWhere"},
    "shape": {"Cat", "ConstantPadNd", "Permute", "ReflectionPad2d", "Slice", "SplitTensor", "Triu"},
    "reduce": {"MaskedSelect"},
    "image": {"UpsampleNearest2d"},
}
"""For each module of oracles, some operators whose elements must be followed."""


class Followed(Observer):
    """The operands of the latest kernel that may be unwritten, and the elements that it touches."""

    def __init__(self, npu):
        self.scheduler, self.uses, self.touched = npu.machine.scheduler, {}, {}
        npu.machine.observers.append(self)

    def launched(self, task):
        for access in task.accesses if task.flow else ():  # two operands may be parts of a tensor
            self.touched.pop(access.allocation.address, None)
        for at, access in enumerate(task.accesses if task.flow else ()):
            address = access.allocation.address
            if at not in task.flow.steering and (access.use.carries or access.use.partial):
                self.uses[address] = access.use
                if access.use.partial and math.prod(access.layout.shape) <= LARGEST:
                    reached = Reach(self.scheduler, task).elements(at).tolist()
                    self.touched.setdefault(address, set()).update(reached)


class Trial:
    def __init__(self, npu, oracle, draw):
        self.npu, self.operator, self.tensors, self.outputs = npu, oracle.operator, [], []

        def place(item):
            if isinstance(item, list):
                return [place(member) for member in item]
            if not (start := initial(draw, item)):
                return item
            plain = not oracle.views or getattr(item, "room", None) is not None
            tensor = contiguous(npu, *start) if plain else as_view(npu, draw.rng, *start)
            # Phase 1 of a few operators changes the caller's descriptors.
            layout = {name: getattr(tensor.descriptor, name) for name in LAYOUT}
            self.tensors.append((tensor, tensor.buffer.numpy(), layout))
            self.outputs += [tensor] * isinstance(item, Out | Ref)
            return tensor

        self.arguments = [place(item) for item in oracle.function(draw)]

    def run(self, tensor=None, places=(), value=0, unwritten=False):
        """With these elements of one tensor's buffer set. Gives the bits of each result."""
        for own, held, layout in self.tensors:
            for name, was in layout.items():
                setattr(own.descriptor, name, was)
            if own is tensor:
                (held := held.copy()).reshape(-1)[list(places)] = value
            if held.size:
                own.buffer.copy_from(held)
        for place in places if unwritten else ():
            size = tensor.dtype.itemsize
            check(raw.aclemuPoolAllocated(tensor.buffer.address + place * size, size))
        self.npu.run(self.operator, *self.arguments)
        return {
            (number, place): bits
            for number, out in enumerate(self.outputs)
            if out.buffer.nbytes
            for held in [out.buffer.numpy().reshape(-1)]
            for place in elements(out)
            for bits in [held[place].tobytes()]
        }

    def changed_by(self, tensor, places):
        zeros, ones = (self.run(tensor, places, value) for value in (0, 1))
        return {key for key in zeros if zeros[key] != ones[key]}

    def is_unwritten(self, number, place):
        out, before = self.outputs[number], self.count("unwritten-download")
        size = out.dtype.itemsize
        for byte in (place * size, place * size + size - 1):  # of each part, if it is complex
            check(raw.aclrtMemcpy(bytearray(1), 1, out.buffer.address + byte, 1, 2))
        return self.count("unwritten-download") > before

    def count(self, rule):
        return sum(finding.count for finding in self.npu.findings if finding.id == rule)


def elements(tensor):
    indices = itertools.product(*map(range, tensor.shape))
    return [tensor.offset + int(np.dot(index, tensor.strides)) for index in indices]


def check_one(rng, trial, tensor, use, touched):
    own = elements(tensor)
    places = [place for place in own if rng.random() < 0.3] or own[:1]
    expected, before = trial.changed_by(tensor, places), trial.count("unwritten-read")
    results = trial.run(tensor, places, unwritten=True)
    reported = trial.count("unwritten-read") > before
    if use in (Use.LOOKUP, Use.MERGE):
        assert reported == any(place * tensor.dtype.itemsize in touched for place in places)
        assert reported or use is Use.MERGE or not expected
        return
    assert not reported
    sample = [key for key in results if rng.random() * len(results) < 40]
    assert {key for key in sample if trial.is_unwritten(*key)} == expected & set(sample)
    if use.partial:
        place = pick(rng, own)
        matters = bool(trial.changed_by(tensor, [place]))
        assert (place * tensor.dtype.itemsize in touched) == (matters != use.writes)


@pytest.mark.parametrize("module", FAMILIES)
def test_a_result_is_unwritten_if_it_comes_from_what_is(module):
    followed = set()
    for oracle in [oracle for oracle in ORACLES if oracle.function.__module__.endswith(module)]:
        rng = generator(list(oracle.operator.encode()))
        family, dtypes = next(trial for trial in oracle.trials() if trial[1])
        for _ in range(3):
            with Session(
                family.value,
                silence=["out-of-bounds", "unlisted-chip", *oracle.silence, "later-release"],
            ) as npu:
                npu.machine.findings.logger, seen = None, Followed(npu)
                trial = Trial(npu, oracle, Draw(oracle.operator, family, pick(rng, dtypes), rng))
                trial.run()
                for tensor, *_ in trial.tensors:
                    use = seen.uses.get(address := tensor.buffer.address)
                    if use and math.prod(tensor.shape) <= LARGEST:
                        followed.add(oracle.operator.removeprefix("aclnn"))
                        try:
                            check_one(rng, trial, tensor, use, seen.touched.get(address))
                        except AssertionError as error:
                            error.add_note(f"{oracle.operator}: {use.name} {tensor}")
                            raise
                assert set(ids(npu)) <= {"unwritten-read", "unwritten-download"}, oracle.operator
            if not seen.uses:
                break
    assert followed >= FAMILIES[module]
