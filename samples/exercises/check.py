"""Builds and runs an exercise, and says whether your answer is right."""

import argparse
import difflib
import shlex
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

HERE = Path(__file__).parent
EXERCISES = tomllib.loads((HERE / "exercises.toml").read_text(encoding="utf-8"))


def fault_of(name: str) -> str | None:
    for command in EXERCISES[name]["commands"]:
        print("$", command, flush=True)
        tool, run, *rest = shlex.split(command)
        if not shutil.which(tool):
            return f"{tool} is not on your PATH. Activate the environment that has it."
        done = subprocess.run(
            [tool, run, "--strict", *rest], cwd=HERE, stdout=subprocess.PIPE, text=True
        )
        print(done.stdout, end="")
        if done.returncode:
            return "see the message above."
    expected = EXERCISES[name]["prints"]
    return None if done.stdout.split() == expected.split() else f"it should print {expected}."


def solution(name: str) -> str:
    old, new, why = (EXERCISES[name][key].splitlines() for key in ("old", "new", "why"))
    changes = (line for line in difflib.ndiff(old, new) if not line.startswith("?"))
    return "\n".join([*why, "", f"In {name}:", *changes])


def main() -> int:
    names = {name.partition("_")[0]: name for name in EXERCISES}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("number", choices=names, type=lambda text: Path(text).name.split("_")[0])
    parser.add_argument("--solution", action="store_true", help="show a solution")
    options = parser.parse_args()
    if options.solution:
        print(solution(names[options.number]))
        return 0
    fault = fault_of(names[options.number])
    print(f"Not yet: {fault}" if fault else "Correct.")
    return 1 if fault else 0


if __name__ == "__main__":
    sys.exit(main())
