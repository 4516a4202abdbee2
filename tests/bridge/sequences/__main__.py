"""Random sequences of calls to both APIs through the C libraries: python -m tests.bridge.sequences

An episode mingles valid programs, with some arguments spoilt, and calls drawn from the
declarations. Its number is its seed, which EMU_TEST_SEED moves as `pytest --seed` does. The last
line of output is a summary in JSON.
"""

import argparse
import faulthandler
import gc
import gzip
import itertools
import json
import logging
import random
import re
import resource
import signal
import sys
import time
import traceback
from collections import defaultdict
from pathlib import Path

import aclnn_emu
import cudnn_emu
from aclnn_emu.toolkit.layout import TOOLKIT as ACLNN
from aclnn_emu.vendor.chips import Family
from cudnn_emu.toolkit.layout import TOOLKIT as CUDNN
from cudnn_emu.toolkit.layout import toolkit
from tests.aclnn.ops.test_declarations import ORACLES
from tests.bridge.sequences.caller import Caller, Libraries, Tally
from tests.bridge.sequences.model import PAGE
from tests.bridge.sequences.scripts import FUNCTIONS, Script
from tests.conformance.cudnn.replay import RECORDINGS
from tests.support import generator, seeded

ROUND = 60
"""In so many episodes, every function but the operators is called."""
CPU_SECONDS_AN_EPISODE = 20
MEMORY = 2 << 30

# The C library's cudaLaunchKernel is not the declared one, but takes what nvcc has registered.
RUNTIME = [
    f for f in FUNCTIONS.values() if not re.search(r"aclnn_emu\.ops\.|device_code", f.__module__)
]
NEIGHBOURHOODS = [
    [f for f in RUNTIME if re.search(pattern, f.__module__)]
    for pattern in (
        "aclnn_emu",
        r"\.(runtime|control)\.",
        r"\.(cudart|driver|cublas|cublaslt|curand)\.",
        r"cudnn_emu\.cudnn\.",
    )
]


def recordings():
    """By family, unparsed."""
    families = defaultdict(list)
    with gzip.open(RECORDINGS, "rt") as lines:
        for line in lines:
            families[line.partition("/")[0]].append(line)
    return [cases for family, cases in families.items() if "mistake" not in family]


def episode(number, libraries, families, tally):
    rng = random.Random(seeded(number))
    family = rng.choice([Family.A2, *Family])
    oracles = [o for o in rng.sample(ORACLES, 40) if family in o.first.families]
    deck = random.Random(seeded(number // ROUND)).sample(RUNTIME, len(RUNTIME))[
        number % ROUND :: ROUND
    ]
    deck += [oracle.first for oracle in oracles[-2:]]
    settings = {"memory": "64MiB", "schedule": rng.choice(["all", "awaited"])}
    sessions = [aclnn_emu.Session(family.value, **settings), cudnn_emu.Session(**settings)]
    for session in sessions:  # not entered: a spoilt machine would refuse a session's own calls
        session.api.current = session.machine
    script = Script(caller := Caller(libraries, sessions, rng, tally))
    try:
        script.start()
        caller.spoils = rng.choice([0, 0.02, 0.05, 0.1])
        programs = [
            script.recording(json.loads(rng.choice(families[number % len(families)]))),
            script.wandering(rng.choice(NEIGHBOURHOODS) if rng.random() < 0.5 else _made(caller)),
            script.single_operator(),
            # A fault in any CUDA program ends them all, so the recording needs few beside it.
            rng.choice([script.matrix_product, script.libraries])(),
            rng.choice([script.graphs, script.virtual_memory, script.driver])(),
            rng.choice([script.batches, script.built_in_tasks, script.allocator])(),
            rng.choice([script.signals, script.branching, script.building])(),
            *(
                script.operator(oracle, family, generator(number))
                for oracle in oracles[:4]
                if oracle.dtypes(family)
            ),
        ]
        while programs:
            if next(program := rng.choice(programs), StopIteration) is StopIteration:
                programs.remove(program)
            if deck and rng.random() < 0.05:
                script.at_random(deck.pop())
        for function in deck + rng.choices(_made(caller), k=10):
            script.at_random(function)
        script.finish()
        for session in sessions:
            session.machine.finish()
    except Exception as error:
        error.add_note("\n".join(f"{name}{values}"[:300] for name, values in caller.log))
        raise


def _made(caller):
    """The functions that the episode has called, whose handles therefore exist."""
    return [FUNCTIONS[name] for name in dict.fromkeys(name for name, _ in caller.log)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=0, help="the episode to begin with")
    parser.add_argument("--episodes", type=int, default=ROUND)
    parser.add_argument("--seconds", type=float, default=0, help="go on for at least this long")
    options = parser.parse_args()

    logging.disable()
    libraries = Libraries([ACLNN, CUDNN, toolkit(8), toolkit(7), toolkit(6)])
    families, tally, failed = recordings(), Tally(), []
    mapped = int(Path("/proc/self/statm").read_text().split()[0]) * PAGE
    resource.setrlimit(resource.RLIMIT_AS, (mapped + MEMORY,) * 2)
    gc.freeze()
    faulthandler.enable()
    faulthandler.register(signal.SIGPROF, chain=True)
    end = time.monotonic() + options.seconds
    for number in itertools.count(options.first):
        if number >= options.first + options.episodes and time.monotonic() > end:
            break
        print("episode", number, flush=True)
        signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS_AN_EPISODE)
        gc.collect()  # the last machines' addresses count towards the cap
        try:
            episode(number, libraries, families, tally)
        except Exception:  # noqa: BLE001
            failed.append(number)
            print(f"episode {number} failed: {traceback.format_exc()}", file=sys.stderr)
    summary = {
        "failed": failed,
        "calls": tally.calls.total(),
        "succeeded": tally.succeeded.total(),
        "never called": [f.name for f in RUNTIME if not tally.calls[f.name]],
        "never succeeded": [f.name for f in RUNTIME if not tally.succeeded[f.name]],
        "functions called": len(tally.calls),
        "kernels": tally.kernels.total(),
        "operators that ran": sum(name.startswith("aclnn") for name in tally.kernels),
        "cuDNN functions that ran": sum(name.startswith("cudnn") for name in tally.kernels),
    }
    print(json.dumps(summary))
    return bool(failed)


sys.exit(main())
