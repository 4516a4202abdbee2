"""Compare the emulator with call sequences recorded on cuDNN 9.19.0 (CUDA 13.0, NVIDIA H200).

A case is a list of steps: `alloc` a buffer, `call` a function, `read` a buffer back. Statuses,
`out` values and buffers must agree. `advisory` values (workspace sizes, algorithm rankings) depend
on the GPU and need not. A `-mistake` family has one deliberate error a case, named in `twist`.

Run from the repository's root: python -m tests.conformance.cudnn.replay
"""

import argparse
import ctypes
import gzip
import json
import logging
import re
import sys
from collections import Counter, defaultdict
from pathlib import Path
from typing import NamedTuple

import numpy as np

from cudnn_emu import Finding, Session
from cudnn_emu.toolkit.layout import TOOLKIT
from emu_core.bridge.build import home
from emu_core.findings.rules import Severity
from tests.conformance import known
from tests.conformance.cudnn.player import Player

RECORDINGS = Path(__file__).with_name("recordings.jsonl.gz")
TOLERANCE = {"float64": 1e-9, "float32": 1e-4, "float16": 4e-3, "bfloat16": 2e-2}


class Outcome(NamedTuple):
    id: str
    difference: str | None
    """The first way in which the emulator departed from the recording."""
    succeeded: bool
    """Whether every call did, on hardware."""
    workspaces: list[tuple[int, int]]
    """Each size that was asked for: hardware's, and ours."""
    errors: list[Finding]

    @property
    def family(self):
        return self.id.partition("/")[0]


def load(only=""):
    with gzip.open(RECORDINGS, "rt") as lines:
        yield from (case for case in map(json.loads, lines) if re.search(only, case["id"]))


def replay(only=""):
    """Each case has a fresh session, so its faults and findings are its own."""
    logging.getLogger("cudnn_emu.findings").disabled = True
    folder = home(TOOLKIT) / "lib64"
    libraries = [ctypes.CDLL(folder / name) for name in ("libcudnn.so.9", "libcudart.so.13")]
    outcomes = []
    for case in load(only):
        steps = case["steps"]
        with Session() as gpu:
            pairs = list(zip(steps, Player(*libraries).play(steps), strict=False))
        outcomes.append(
            Outcome(
                case["id"],
                next(differences(pairs), None),
                not any(step.get("status") for step in steps),
                list(workspaces(pairs)),
                [finding for finding in gpu.findings if finding.severity is Severity.ERROR],
            )
        )
    return outcomes


def differences(pairs):
    for number, (want, got) in enumerate(pairs):
        where = f"step {number} {want.get('call') or want.get('read') or want['alloc']}"
        for key in ("status", "out"):
            if want.get(key) != got.get(key):
                yield f"{where}: {key} {got.get(key)}, recorded {want.get(key)}"
        if want.get("values") and "read" in want:
            expected, actual = np.array(want["values"]), got["values"]
            scale = np.abs(expected[np.isfinite(expected)]).max(initial=1.0)
            allowed = want.get("tolerance", TOLERANCE.get(want["dtype"], 0.0)) * scale
            far = ~np.isclose(actual, expected, rtol=0, atol=allowed, equal_nan=True)
            if far.any():
                at = far.argmax()
                yield f"{where}[{at}]: {actual[at]}, recorded {expected[at]} ({far.sum()} differ)"


def workspaces(pairs):
    for want, got in pairs:
        if "WorkspaceSize" in want.get("call", "") and "advisory" in want and "advisory" in got:
            yield from zip(want["advisory"].values(), got["advisory"].values(), strict=True)


def agreement(outcomes):
    """For each family, how many cases agree (True) and how many do not (False)."""
    families = defaultdict(Counter)
    for outcome in outcomes:
        families[outcome.family][outcome.difference is None] += 1
    return families


def shortfalls(outcomes):
    """How they depart from what is known to hold."""
    disagreeing = {outcome.id for outcome in outcomes if outcome.difference}
    yield from known.changes("cudnn", disagreeing, among={outcome.id for outcome in outcomes})
    for outcome in outcomes:
        if any(theirs and not ours for theirs, ours in outcome.workspaces):
            yield f"{outcome.id} is given no workspace where hardware needs one"


def main():
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("only", nargs="?", default="", help="a regular expression on case ids")
    parser.add_argument("--show", action="store_true", help="print the cases, and do not run them")
    parser.add_argument("--errors", action="store_true", help="print the error findings too")
    args = parser.parse_args()
    if args.show:
        for case in load(args.only):
            steps = case.pop("steps")
            print(*map(json.dumps, [case, *steps]), sep="\n")
        return None
    if not (outcomes := replay(args.only)):
        return f"no case's id matches {args.only}"
    for outcome in outcomes:
        if outcome.difference:
            print(f"{outcome.id}: {outcome.difference}")
        for error in outcome.errors if args.errors else []:
            print(f"{outcome.id}: [{error.id}] {error.call}: {error.message}")
    for family, count in agreement(outcomes).items():
        print(f"{family:30} {count[True]:4} / {count.total()}")
    sizes = [pair for outcome in outcomes for pair in outcome.workspaces]
    print(
        f"{sum(not outcome.difference for outcome in outcomes)} of {len(outcomes)} cases agree "
        f"with hardware, and {sum(a == b for a, b in sizes)} of {len(sizes)} workspace sizes"
    )
    return "\n".join(shortfalls(outcomes)) or None


if __name__ == "__main__":
    sys.exit(main())
