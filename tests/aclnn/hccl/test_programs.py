"""Random programs on several streams and communicators, beside a model that knows only lists."""

from aclnn_emu import check, raw
from tests.aclnn.hccl.ranks import INT32, SUM, on_ranks
from tests.support import generator, pick

STREAMS = 2


def draw(rng):
    """Each rank's steps, as (stream, kind, communicator, peer). Every call has its partners."""
    size = pick(rng, [2, 3])
    programs = [[] for _ in range(size)]
    for _ in range(rng.integers(3, 8)):
        kind, comm = pick(rng, ["sum", "broadcast", "send", "send"]), pick(rng, [0, 1])
        first, second = rng.permutation(size)[:2].tolist()
        parts = [(first, "send", second), (second, "receive", first)]
        for rank, what, peer in (
            parts if kind == "send" else [(r, kind, first) for r in range(size)]
        ):
            programs[rank].append((int(rng.integers(STREAMS)), what, comm, peer))
    for steps in programs:
        # Collectives of one communicator keep their order, so that only a deadlock can go wrong.
        for at in rng.integers(0, max(1, len(steps) - 1), 4).tolist():
            pair = steps[at : at + 2]
            if len({step[2] for step in pair}) > 1 or any(
                s[1] in ("send", "receive") for s in pair
            ):
                steps[at : at + 2] = pair[::-1]
        for at in rng.integers(0, len(steps) + 1, 2).tolist():
            steps.insert(at, (int(rng.integers(STREAMS)), pick(rng, ["follow", "wait"]), 0, 0))
    return programs


def start_value(rank, stream):
    return 1 + 10 * rank + 100 * stream


def model(programs):
    """The value that each stream of each rank ends with, or None for a deadlock."""
    size = len(programs)
    values = [[start_value(rank, s) for s in range(STREAMS)] for rank in range(size)]
    before, meetings = {}, {}
    for rank, steps in enumerate(programs):
        last, waited, seen = [None] * STREAMS, [], []
        for at, (stream, kind, comm, peer) in enumerate(steps):
            me, key = (rank, at), ("alone", rank, at)
            before[me] = [last[stream], *waited, last[1 - stream] if kind == "follow" else None]
            last[stream] = me
            if kind == "wait":
                waited.append(me)
            elif kind != "follow":
                series = comm, {"send": (rank, peer), "receive": (peer, rank)}.get(kind)
                key = series, seen.count(series)
                seen.append(series)
            meetings.setdefault(key, []).append(me)
    done = {None}
    while ready := [
        m for m in meetings.values() if m[0] not in done and all(set(before[x]) <= done for x in m)
    ]:
        steps = {rank: programs[rank][at] for rank, at in ready[0]}
        given = {rank: values[rank][step[0]] for rank, step in steps.items()}
        for rank, (stream, kind, _, peer) in steps.items():
            if kind == "sum":
                values[rank][stream] = sum(given.values())
            elif kind in ("broadcast", "receive"):
                values[rank][stream] = given[peer]
        done.update(ready[0])
    return values if done.issuperset(before) else None


def perform(r, steps):
    config, everyone = raw.HcclCommConfigInit(), list(range(r.size))
    other = check(raw.HcclCreateSubCommConfig(r.comm, r.size, everyone, 1, r.rank, config))
    streams, event = [r.stream, r.new_stream()], check(raw.aclrtCreateEvent())
    buffers, failed = [r.put([start_value(r.rank, s)], "i4") for s in range(STREAMS)], 0
    for stream, kind, comm, peer in steps:
        x, on = buffers[stream], ([r.comm, other][comm], streams[stream])
        if kind == "sum":
            check(raw.HcclAllReduce(x, x, 1, INT32, SUM, *on))
        elif kind == "follow":
            check(raw.aclrtRecordEvent(event, streams[1 - stream]))
            check(raw.aclrtStreamWaitEvent(streams[stream], event))
        elif kind == "wait":
            failed |= raw.aclrtSynchronizeStream(streams[stream])
        else:
            calls = {"broadcast": raw.HcclBroadcast, "send": raw.HcclSend, "receive": raw.HcclRecv}
            check(calls[kind](x, 1, INT32, peer, *on))
    values = None if r.wait() or failed else [r.get(x).item() for x in buffers]
    check(raw.HcclCommDestroy(other))
    check(raw.aclrtDestroyEvent(event))
    return values


def test_values_and_deadlocks_agree_with_the_model(monkeypatch, pytestconfig):
    monkeypatch.setenv("ACLNN_EMU_PATIENCE", "0.2")
    rng, rounds = generator(17), pytestconfig.getoption("--rounds")
    wanted = {"ends": 12 * rounds, "hangs": 4 * rounds}
    while any(wanted.values()):
        expected = model(programs := draw(rng))
        if not wanted[outcome := "ends" if expected else "hangs"]:
            continue
        wanted[outcome] -= 1
        body = lambda r: perform(r, programs[r.rank])  # noqa: E731
        values, findings = on_ranks(len(programs), body)
        found = {finding.id for finding in findings if finding.severity != "note"}
        if expected:
            assert (values, found) == (expected, set()), programs
        else:
            assert (None in values, found) == (True, {"deadlock"}), programs
