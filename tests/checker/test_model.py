"""Random programs, against a brute-force model of happens-before and of writes, byte by byte."""

import itertools
from typing import NamedTuple

import numpy as np
import pytest

import aclnn_emu
import cudnn_emu
from aclnn_emu import check
from aclnn_emu import raw as acl
from cudnn_emu import raw as cuda
from emu_core.checker import races
from emu_core.device.queries import PATIENCE
from tests.support import generator, pick

pytestmark = pytest.mark.usefixtures("unlogged")

POOL = 96
WIDTHS = {1: acl.ACL_INT8, 2: acl.ACL_INT16, 4: acl.ACL_INT32}


class Model:
    """A graph of operations. Each holds the set of all that come before it."""

    def __init__(self, blocking):
        self.blocking = blocking
        """The streams that take turns with stream 0."""
        self.host, self.streams, self.events = set(), {s: set() for s in range(4)}, {}
        self.operations, self.written = [], set()
        self.questions, self.asked_since_launch = 0, False
        self.blocks = {}
        """Those of a pool, and whether each is in use."""

    def before(self, stream):
        rivals = self.blocking if stream == 0 else [0] * (stream in self.blocking)
        return self.streams[stream].union(self.host, *(self.streams[s] for s in rivals))

    def _turn(self, stream):
        self.streams[stream] = self.before(stream)
        return self.streams[stream]

    def touch(self, stream, reads, writes, operands):
        """The findings of order and of pools. A stream of None is the host."""
        before = self.host if stream is None else self._turn(stream)
        racy = any(
            number not in before and (writes & (read | written) or reads & written)
            for number, (read, written) in enumerate(self.operations)
        )
        before.add(len(self.operations))
        self.asked_since_launch &= stream is None
        self.operations.append((reads, writes))
        found = {"race"} if racy else set()
        for operand, (block, live) in itertools.product(operands, self.blocks.items()):
            if min(operand) in block and not (live and max(operand) in block):
                found.add("out-of-bounds" if live else "use-after-free")
        return found

    def kernel(self, stream, reads, writes, operands):
        found = self.touch(stream, reads, writes, operands)
        found |= {"unwritten-read"} if reads - self.written else set()
        self.written |= writes
        return found

    def move(self, stream, sources, operands, also_reads=(), also_writes=()):
        """`sources` has, for each byte that is written, those that it comes from."""
        carried = {byte for byte, origins in sources.items() if self.written >= set(origins)}
        self.written = self.written - sources.keys() | carried
        reads = set(also_reads).union(*sources.values())
        return self.touch(stream, reads, {*sources, *also_writes}, operands)

    def copy(self, stream, targets, sources):
        pairs = {target: [source] for target, source in zip(targets, sources, strict=True)}
        return self.move(stream, pairs, [targets, sources])

    def download(self, stream, sources):
        found = self.touch(stream, set(sources), set(), [sources])
        return found | ({"unwritten-download"} if self.written.isdisjoint(sources) else set())

    def lend(self, block):
        self.written -= set(block)
        self.blocks = {old: live for old, live in self.blocks.items() if not set(old) & set(block)}
        self.blocks[block] = True

    def record(self, event, stream):
        self.events[event] = set(self._turn(stream))

    def follow(self, stream, event):
        self._turn(stream).update(self.events.get(event, ()))

    def wait(self, stream):
        self.host |= self._turn(stream)


def disjoint_ranges(rng):
    size = int(rng.integers(1, 13))
    while True:
        a, b = rng.integers(0, POOL - size, 2).tolist()
        if abs(a - b) >= size:
            return range(a, a + size), range(b, b + size)


class View(NamedTuple):
    first: int
    strides: list
    held: set
    each: np.ndarray
    """The bytes of each element, on a last axis."""


def paired(targets, sources):
    """Elements of one width are moved byte by byte, and others are converted as wholes."""
    if targets.shape == sources.shape:
        return {target: [source] for target, source in zip(targets.flat, sources.flat, strict=True)}
    places = np.ndindex(targets.shape[:-1])
    return {byte: list(sources[at]) for at in places for byte in targets[at]}


def apart(rng, *kinds):
    """A view for each shape and width, with no byte in two of them."""
    while True:
        found = [strided(rng, shape, itemsize) for shape, itemsize in kinds]
        if len(set().union(*(view.held for view in found))) == sum(len(v.held) for v in found):
            return found


def strided(rng, shape, itemsize):
    """Elements lie apart, in whatever order."""
    while True:
        strides = rng.integers(1, 6, len(shape)).tolist()
        first = int(rng.integers(0, POOL // itemsize))
        items = [first + np.dot(index, strides) for index in np.ndindex(shape)]
        if len(set(items)) == len(items) and max(items) < POOL // itemsize:
            each = np.add.outer(np.multiply(items, itemsize), range(itemsize))
            return View(first * itemsize, strides, set(each.flat), each.reshape(*shape, itemsize))


class Acl:
    blocking, kernels = (), ["kernel", "kernel", "gather", "scatter", "scatter", "move", "move"]

    def __init__(self, session):
        self.session, self.pool = session, session.empty(POOL, "u1").address
        self.streams = [None, *(acl.aclrtCreateStream()[0] for _ in range(3))]
        self.events = [acl.aclrtCreateEventExWithFlag(acl.ACL_EVENT_SYNC)[0] for _ in range(2)]
        self.record, self.follow = acl.aclrtRecordEvent, acl.aclrtStreamWaitEvent
        self.wait, self.wait_for_event = acl.aclrtSynchronizeStream, acl.aclrtSynchronizeEvent
        self.lend, self.take_back = acl.aclemuPoolAllocated, acl.aclemuPoolFreed

    def fill(self, stream, at, size):
        acl.aclrtMemsetAsync(self.pool + at, size, 1, size, stream)

    def copy(self, rng, model, stream):
        targets, sources = disjoint_ranges(rng)
        sides = (self.pool + targets[0], POOL, self.pool + sources[0], len(sources), 3)
        if rng.random() < 0.3:
            acl.aclrtMemcpy(*sides)
            return model.copy(None, targets, sources)
        acl.aclrtMemcpyAsync(*sides, self.streams[stream])
        return model.copy(stream, targets, sources)

    def download(self, model, stream, sources):
        size = len(sources)
        acl.aclrtMemcpy(bytearray(size), size, self.pool + sources[0], size, 2)
        return model.download(None, sources)

    def is_done(self, stream, event):
        if event:
            return acl.aclrtQueryEventStatus(event)[0] == acl.ACL_EVENT_RECORDED_STATUS_COMPLETE
        return acl.aclrtStreamQuery(stream)[0] == acl.ACL_STREAM_STATUS_COMPLETE

    def tensor(self, view):
        *shape, width = view.each.shape
        layout = shape, len(shape), WIDTHS[width], view.strides, 0
        return acl.aclCreateTensor(*layout, 2, [POOL], 1, self.pool + view.first)

    def launch(self, name, stream, *arguments):
        needed, executor = check(getattr(acl, f"{name}GetWorkspaceSize")(*arguments))
        workspace = self.session.empty(needed, "u1")
        check(getattr(acl, name)(workspace, needed, executor, self.streams[stream]))

    def steered(self, stream, values, launch):
        """The indices arrive on the stream, and are spoilt on it once they have been used."""
        source = self.session.tensor(values)
        index, size = self.session.empty_tensor(values.shape, values.dtype), values.nbytes
        check(
            acl.aclrtMemcpyAsync(index.buffer, size, source.buffer, size, 3, self.streams[stream])
        )
        launch(index)
        check(acl.aclrtMemsetAsync(index.buffer, size, 0, size, self.streams[stream]))

    def kernel(self, rng, model, stream):
        shape, width = tuple(rng.integers(1, 3, 2)), pick(rng, [*WIDTHS])
        source, target = apart(rng, (shape, width), (shape, width))
        x, one = self.tensor(source), acl.aclCreateScalar(1, WIDTHS[width])
        self.launch("aclnnAdd", stream, x, x, one, self.tensor(target))
        return model.kernel(stream, source.held, target.held, [source.held, target.held])

    def gather(self, rng, model, stream):
        rows, width = rng.integers(0, 5, rng.integers(1, 4)), pick(rng, [1, 2])
        table, target = apart(rng, ((5, 2), width), ((len(rows), 2), width))
        x, out = self.tensor(table), self.tensor(target)
        self.steered(stream, rows, lambda i: self.launch("aclnnIndexSelect", stream, x, 0, i, out))
        return model.move(stream, paired(target.each, table.each[rows]), [table.held, target.held])

    def scatter(self, rng, model, stream):
        rows, width = rng.integers(0, 5, rng.integers(1, 4)), pick(rng, [1, 2])
        while True:
            table, source = apart(rng, ((5, 2), width), ((len(rows), 2), width))
            gapless = max(table.held) - table.first < len(table.held)
            if gapless or rng.random() < 0.05:
                break
        x, new, adds = self.tensor(table), self.tensor(source), rng.random() < 0.3
        operands, whole = [table.held, source.held], set() if gapless else table.held
        if not adds:
            name = "aclnnInplaceIndexCopy"
            self.steered(stream, rows, lambda i: self.launch(name, stream, x, 0, i, new))
            moves = paired(table.each[rows], source.each)
            return model.move(stream, moves, operands, source.held, whole)
        one, hit = acl.aclCreateScalar(1, WIDTHS[width]), set(table.each[rows].flat)
        out = self.tensor(table)  # another descriptor of the same view
        self.steered(
            stream, rows, lambda i: self.launch("aclnnIndexAdd", stream, x, 0, i, new, one, out)
        )
        found = {"unwritten-read"} if (hit | source.held) - model.written else set()
        model.written |= hit
        return found | model.touch(stream, source.held, hit | whole, operands)

    def move(self, rng, model, stream):
        how, width = pick(rng, ["cast", "cat", "slice", "where"]), pick(rng, [1, 2])
        if how == "cast":
            views = source, target = apart(rng, ((2, 2), width), ((2, 2), 3 - width))
            out = self.tensor(target)
            self.launch("aclnnCast", stream, self.tensor(source), WIDTHS[3 - width], out)
            taken = source.each
        elif how == "cat":
            views = *parts, target = apart(rng, ((2, 1), width), ((2, 2), width), ((2, 3), width))
            listed = acl.aclCreateTensorList([self.tensor(part) for part in parts], 2)
            self.launch("aclnnCat", stream, listed, 1, self.tensor(target))
            taken = np.concatenate([part.each for part in parts], 1)
        elif how == "slice":
            views = source, target = apart(rng, ((2, 4), 1), ((2, 2), 1))
            self.launch("aclnnSlice", stream, self.tensor(source), 1, 1, 4, 2, self.tensor(target))
            taken = source.each[:, 1::2]
        else:
            views = a, b, target = apart(rng, *[((2, 2), width)] * 3)
            mask, tensors = rng.random((2, 2)) < 0.5, [self.tensor(view) for view in views]
            self.steered(stream, mask, lambda m: self.launch("aclnnSWhere", stream, m, *tensors))
            taken = np.where(mask[..., None], a.each, b.each)
        read = a.held | b.held if how == "where" else ()
        return model.move(stream, paired(target.each, taken), [view.held for view in views], read)


class Cuda:
    blocking, kernels = (1, 2), ["kernel"] * 4 + ["move"] * 2

    def __init__(self, session):
        self.pool, self.handle = session.empty(POOL, "u1").address, session.handle()
        self.streams = [None, *(cuda.cudaStreamCreateWithFlags(flags)[0] for flags in (0, 0, 1))]
        self.events = [cuda.cudaEventCreate()[0] for _ in range(2)]
        self.record, self.follow = cuda.cudaEventRecord, cuda.cudaStreamWaitEvent
        self.wait, self.wait_for_event = cuda.cudaStreamSynchronize, cuda.cudaEventSynchronize
        self.lend, self.take_back = cuda.cudnnemuPoolAllocated, cuda.cudnnemuPoolFreed
        self.w, self.w_desc = session.buffer([1], "f2"), cuda.cudnnCreateFilterDescriptor()[0]
        self.conv = cuda.cudnnCreateConvolutionDescriptor()[0]
        cuda.cudnnSetFilter4dDescriptor(self.w_desc, cuda.CUDNN_DATA_HALF, 0, 1, 1, 1, 1)
        cuda.cudnnSetConvolution2dDescriptor(self.conv, 0, 0, 1, 1, 1, 1, 1, 0)

    def fill(self, stream, at, size):
        cuda.cudaMemsetAsync(self.pool + at, 1, size, stream)

    def copy(self, rng, model, stream):
        height, width = rng.integers(1, 4, 2).tolist()
        while True:
            starts, pitches = (
                rng.integers(0, POOL - 24, 2).tolist(),
                rng.integers(width, 9, 2).tolist(),
            )
            targets, sources = (
                [start + row * pitch + i for row in range(height) for i in range(width)]
                for start, pitch in zip(starts, pitches, strict=True)
            )
            if not set(targets) & set(sources):
                break
        sides = (self.pool + starts[0], pitches[0], self.pool + starts[1], pitches[1])
        assert not cuda.cudaMemcpy2DAsync(*sides, width, height, 3, self.streams[stream])
        return model.copy(stream, targets, sources)

    def download(self, model, stream, sources):
        pinned, size = cuda.cudaMallocHost(POOL)[0], len(sources)
        assert not cuda.cudaMemcpyAsync(
            pinned, self.pool + sources[0], size, 2, self.streams[stream]
        )
        return model.download(stream, sources)

    def is_done(self, stream, event):
        status = cuda.cudaEventQuery(event) if event else cuda.cudaStreamQuery(stream)
        assert status in (cuda.cudaSuccess, cuda.cudaErrorNotReady)
        return not status

    def tensor(self, view):
        desc, (*shape, width) = cuda.cudnnCreateTensorDescriptor()[0], view.each.shape
        dtype = {2: cuda.CUDNN_DATA_HALF, 4: cuda.CUDNN_DATA_FLOAT}[width]
        cuda.cudnnSetTensor4dDescriptorEx(desc, dtype, 1, 1, *shape, 1, 1, *view.strides)
        return desc, self.pool + view.first

    def move(self, rng, model, stream):
        source, target = apart(rng, ((2, 2), 2), ((2, 2), pick(rng, [2, 4])))
        cuda.cudnnSetStream(self.handle, self.streams[stream])
        x, y = self.tensor(source), self.tensor(target)
        assert not cuda.cudnnTransformTensor(self.handle, 1, *x, 0, *y)
        return model.move(stream, paired(target.each, source.each), [source.held, target.held])

    def kernel(self, rng, model, stream):
        shape = tuple(rng.integers(1, 4, 2).tolist())
        source, target = apart(rng, (shape, 2), (shape, 2))
        x, y = self.tensor(source), self.tensor(target)
        beta = pick(rng, [0, 0, 1])
        cuda.cudnnSetStream(self.handle, self.streams[stream])
        operands = (*x, self.w_desc, self.w, self.conv, 0, None, 0, beta, *y)
        assert not cuda.cudnnConvolutionForward(self.handle, 1, *operands)
        reads = source.held | (target.held if beta else set())
        return model.kernel(stream, reads, target.held, [source.held, target.held])


def query(rng, api, model, stream, event):
    """Ask once or keep asking, about the stream or else the event. Only "done" is a wait."""
    of_event = event in model.events and rng.random() < 0.5
    work = set(model.events[event] if of_event else model.before(stream))
    asked = api.streams[stream], api.events[event] if of_event else None
    answers = [api.is_done(*asked) for _ in range(pick(rng, [1, 1, 2]))]
    model.questions += len(answers)
    if work <= model.host:
        assert answers[0]
    elif model.questions < PATIENCE and not model.asked_since_launch:
        assert not answers[0]
    assert all(answers[1:])
    model.asked_since_launch = True
    if answers[-1]:
        model.host |= work


def step(rng, api, model):
    """Make one random call, and give the ids that the model expects of it."""
    others = ["wait", "event", "query", "query", "download", "pool"]
    action = pick(rng, api.kernels + ["copy", "fill", "fill", "record", "follow"] * 2 + others)
    stream, event = int(rng.integers(4)), int(rng.integers(2))
    if action in (*api.kernels, "copy"):
        return getattr(api, action)(rng, model, stream)
    if action == "fill":
        filled, _ = disjoint_ranges(rng)
        api.fill(api.streams[stream], filled[0], len(filled))
        return model.kernel(stream, set(), set(filled), [filled])
    if action == "download":
        return api.download(model, stream, disjoint_ranges(rng)[0])
    if action == "query":
        query(rng, api, model, stream, event)
    elif action == "pool" and (live := [b for b in model.blocks if model.blocks[b]])[1:]:
        api.take_back(api.pool + live[0][0])
        model.blocks[live[0]] = False
    elif action == "pool":
        start = int(rng.integers(POOL - 24))
        block = range(start, start + int(rng.integers(1, 25)))
        api.lend(api.pool + start, len(block))
        model.lend(block)
    elif action == "record":
        api.record(api.events[event], api.streams[stream])
        model.record(event, stream)
    elif action == "follow":
        api.follow(api.streams[stream], api.events[event])
        model.follow(stream, event)
    elif action == "wait":
        api.wait(api.streams[stream])
        model.wait(stream)
    else:
        api.wait_for_event(api.events[event])
        model.host |= model.events.get(event, set())
    return set()


@pytest.mark.parametrize(
    ("package", "driver", "schedule", "seed"),
    [
        (*pair, schedule, seed)
        for pair, schedule, seed in itertools.product(
            [(aclnn_emu, Acl), (cudnn_emu, Cuda)], ["all", "awaited"], range(20)
        )
    ],
)
def test_no_miss_and_no_false_alarm(package, driver, schedule, seed, monkeypatch):
    if seed % 2:  # so that the index of views is tried too
        monkeypatch.setattr(races, "_FEW", 1)
    rng, outcomes = generator([seed, len(schedule)]), set()
    with package.Session(schedule=schedule, silence=["leak"]) as session:
        session.machine.findings.logger = None
        api, model = driver(session), Model(driver.blocking)
        for number in range(150):
            before = {finding: finding.count for finding in session.findings}
            expected = step(rng, api, model)
            drawn = {f.id for f in session.findings if f.count > before.get(f, 0)}
            assert drawn == expected, f"step {number}"
            outcomes |= expected
    assert outcomes >= {"race", "unwritten-read"}
