"""Writes programs/kernels.ptx from kernels.cu: python -m tests.ptx.regenerate (needs nvcc)."""

import re
import subprocess

from tests.ptx.support import PROGRAMS


def generated():
    command = ["nvcc", "-arch=compute_75", "-lineinfo", "-ptx", "kernels.cu", "-o", "/dev/stdout"]
    text = subprocess.check_output(command, cwd=PROGRAMS, text=True)
    text = re.sub(r"//.*", "", text).replace(f"{PROGRAMS}/", "")
    return "".join(f"{line}\n" for line in map(str.strip, text.splitlines()) if line)


if __name__ == "__main__":
    (PROGRAMS / "kernels.ptx").write_text(generated())
