"""Holds a conformance runner to the exact list of cases that are known to disagree.

    python -m tests.conformance.known aclnn|cudnn RUNNER [ARGUMENT...]

The runner must print a line that starts with the id of each case that disagrees, and exit with 0.
In a list, `#` starts a comment, which gives the reason.
"""

import re
import subprocess
import sys
from pathlib import Path

LISTS = Path(__file__).with_name("disagreements")
_CASE = re.compile(r"^\S+/\S+?(?=: | on )", re.MULTILINE)


def changes(api, disagreeing, among=None):
    """`among` has the cases that were run, if not all were."""
    listed = set(re.sub("#.*", "", (LISTS / f"{api}.txt").read_text()).split())
    where = f"tests/conformance/disagreements/{api}.txt"
    for case in sorted(disagreeing - listed):
        yield f"{case} disagrees, and did not before"
    for case in sorted((listed if among is None else listed & among) - disagreeing):
        yield f"{case} now agrees: remove it from {where}"


def main(api, *runner):
    # Standard error has a finding for each refusal, which is thousands.
    done = subprocess.run(runner, capture_output=True, text=True)
    print(done.stdout, end="", flush=True)
    if done.returncode:
        return f"{done.stderr[-2000:]}\nthe runner exited with {done.returncode}"
    return "\n".join(changes(api, set(_CASE.findall(done.stdout)))) or None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
