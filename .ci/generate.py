"""Writes the files that follow from the declarations. With --check, only says if they are stale."""

import json
import sys
from pathlib import Path

import raw_files
from notebook import notebook

ROOT = Path(__file__).resolve().parents[1]

FUNCTIONS_DOC = """# cuDNN and CUDA functions

Each emulated function is exported by the C libraries and is in `cudnn_emu.raw`. One that is not
emulated is absent from `raw` and the headers, and a call of it from C fails with a finding.
`.ci/generate.py` writes this page from the declarations.
"""

RUNTIME_DOC = """# ACL runtime functions

Each is exported by the C libraries and is in `aclnn_emu.raw`. [Operators](aclnn-operators.md) have
a page of their own. `.ci/generate.py` writes this page from the declarations.
"""

NO_EFFECT = "No effect here"
"""A docstring says so with these words, if a call succeeds without doing all that hardware does."""

OPERATORS_DOC = """# ACLNN operators

Each has both phases in `libopapi.so` and in `aclnn_emu.raw`. An operator that is not listed is
absent, so a program that calls it fails to build or to load. The types are those that its first
tensor takes on the first of its chips; `aclnn-emu ops NAME` has them all. `.ci/generate.py` writes
this page from the declarations.
"""

SINGLE_OPERATORS_DOC = """# Single operators: reference

[Single operators](single-operators.md) says how to call these. An input with `?` is optional, and
one with `...` may be several tensors. An attribute with no default is required. `.ci/generate.py`
writes this page from the declarations.
"""


def function_tables():
    # Imported late, once `raw` is fresh.
    from cudnn_emu.cudnn.removed.catalogue import REMOVED
    from cudnn_emu.device import libraries

    def rows_of(library):
        """In the order of the source, where a docstring may lean on the one before it."""
        found = [f for f in libraries.API.functions.values() if f.library is library]
        found.sort(key=lambda f: (f.header, f.__module__))
        return [(f.name, f.header, summary(f)) for f in found if f.name not in REMOVED]

    columns, emulated = ("Function", "Header", "What it does"), rows_of(libraries.CUDNN)
    count = f"All {len(emulated)} of its functions are emulated."
    yield section("cuDNN 9.19", count, columns, emulated)
    for title, library in (
        ("CUDA runtime", libraries.CUDART),
        ("CUDA driver", libraries.DRIVER),
        ("cuBLAS", libraries.BLAS),
        ("cuBLASLt", libraries.BLAS_LT),
        ("cuRAND", libraries.RAND),
        ("NVML", libraries.MANAGEMENT),
        ("NVTX", libraries.TOOLS),
    ):
        rows = rows_of(library)
        yield section(title, f"These {len(rows)} are emulated.", columns, rows)
    yield section(
        "Calls that version 9 removed",
        f"These {len(REMOVED)} are emulated, in the toolkits of the versions that have them.",
        ("Function", "Last in", "Replacement"),
        [(name, f"cuDNN {last}", f"`{newer}`") for name, (last, newer) in REMOVED.items()],
    )


def runtime_tables():
    from aclnn_emu import Session

    folders = ("aclnn_emu.runtime.", "aclnn_emu.aclop.", "aclnn_emu.cblas.", "aclnn_emu.hccl.")
    declared = [f for f in Session.api.functions.values() if f.__module__.startswith(folders)]
    declared = [f for f in declared if not f.name.startswith("aclemu") or "Pool" in f.name]
    columns = ("Function", "What it does")
    yield section(
        "Calls with no effect here",
        "These check their arguments and succeed, but all or part of their job does not apply.",
        columns,
        sorted((f.name, in_full(f)) for f in declared if NO_EFFECT in in_full(f)),
    )
    for module in sorted({f.__module__ for f in declared}):
        rows = [(f.name, in_full(f)) for f in declared if f.__module__ == module]
        path = module.replace(".runtime.", ".").replace(".aclop.", ".single operators.")
        title = path.partition(".")[2].replace(".", ": ").replace("_", " ").capitalize()
        yield section(title, summary(sys.modules[module]), columns, rows)


def in_full(function):
    return " ".join(function.__doc__.split()).replace("|", r"\|")


def operator_tables():
    from aclnn_emu import Session
    from aclnn_emu.planning.declare import PhaseOne
    from aclnn_emu.vendor.chips import Family
    from aclnn_emu.vendor.releases import SINCE

    def row(f):
        chips = [family for family in Family if family in f.families]
        dtypes = f.roles[f.leading].dtypes.by_family[chips[0]]
        types = " ".join(sorted(t.name.removeprefix("ACL_").lower() for t in dtypes))
        text = in_full(f)
        text += f" Needs {SINCE[f.operator]}." if f.operator in SINCE else ""
        header, on = f.header.removeprefix("aclnnop/"), " ".join(chip.value for chip in chips)
        return f.operator, header, ", ".join(f.roles), text, on, types

    declared = [f for f in Session.api.functions.values() if isinstance(f, PhaseOne)]
    columns = ("Operator", "Header", "Arguments", "What it does", "Chips", "Types")
    for module in sorted({f.__module__ for f in declared}):
        rows = [row(f) for f in declared if f.__module__ == module]
        title = module.partition(".ops.")[2].replace(".", ": ").replace("_", " ").capitalize()
        yield section(title, summary(sys.modules[module]), columns, rows)


def single_operator_tables():
    from aclnn_emu.aclop.declare import adapters

    def row(a):
        attributes = [
            name if p.default is p.empty else f"{name}={json.dumps(p.default)}"
            for name, p in a.attributes.items()
        ]
        lists = (", ".join(map(str, each)) for each in (a.inputs, a.outputs, attributes))
        return a.name, *lists, in_full(a.body)

    columns = ("Operator", "Inputs", "Outputs", "Attributes", "What it does")
    for family in sorted({a.body.__module__ for a in adapters().values()}):
        members = [a for a in adapters().values() if a.body.__module__ == family]
        title = family.rpartition(".")[2].replace("_", " ").capitalize()
        yield section(title, summary(sys.modules[family]), columns, sorted(map(row, members)))


def summary(function):
    return function.__doc__.partition("\n")[0].replace("|", r"\|")


def section(title, introduction, columns, rows):
    cells = [columns, ["---"] * len(columns), *((f"`{name}`", *rest) for name, *rest in rows)]
    table = "".join(f"| {' | '.join(row)} |\n" for row in cells)
    return f"## {title}\n\n{introduction}\n\n{table}"


def public_surface():
    """It only ever grows here. A line that no longer holds fails a test."""
    sys.path.insert(0, str(ROOT))
    from tests.public_surface import surface

    recorded = (ROOT / "tests/public_surface.txt").read_text(encoding="utf-8").splitlines()
    return "".join(f"{line}\n" for line in sorted(surface().union(recorded)))


def generated():
    """The indexes come first, as `raw` cannot be imported while they are stale."""
    for name, make in (("raw.txt", raw_files.index), ("raw.pyi", raw_files.stub)):
        for package in ("aclnn_emu", "cudnn_emu"):
            yield f"{package}/{name}", make(package)
    yield "docs/cudnn-functions.md", "\n".join([FUNCTIONS_DOC, *function_tables()])
    yield "docs/acl-functions.md", "\n".join([RUNTIME_DOC, *runtime_tables()])
    yield "docs/aclnn-operators.md", "\n".join([OPERATORS_DOC, *operator_tables()])
    yield "docs/aclop-operators.md", "\n".join([SINGLE_OPERATORS_DOC, *single_operator_tables()])
    yield "docs/tutorial.ipynb", notebook((ROOT / "docs/tutorial.md").read_text(encoding="utf-8"))
    yield "tests/public_surface.txt", public_surface()


def main():
    for name, text in generated():
        path = ROOT / name
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            if "--check" in sys.argv:
                sys.exit(f"{name} is stale. Run python .ci/generate.py")
            path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
