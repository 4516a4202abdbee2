"""The manual's code runs, and prints what the manual says."""

import json
import os
import re
import shutil
import sys
from pathlib import Path

import pytest

from tests.support import ROOT, run

PAGES = sorted([ROOT / "README.md", *(ROOT / "docs").rglob("*.md")])
TUTORIAL = ROOT / "docs/tutorial.md"
TRANSLATED = {
    ROOT / "README.md": ROOT / "docs/zh/README.md",
    TUTORIAL: ROOT / "docs/zh/tutorial.md",
}


def blocks(page):
    """Each with its language, and the `text` block that directly follows it, if any."""
    pattern = r"^```(\w+)\n(.*?)^```\n(?:```text\n(.*?)^```)?"
    return re.findall(pattern, page.read_text(), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize(
    ("page", "language"),
    [
        (page, language)
        for page in PAGES
        for language in ("python", "sh")
        if any(kind == language and shown for kind, _, shown in blocks(page))
        and page not in TRANSLATED.values()
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_a_pages_code(homes, tmp_path, page, language):
    shutil.copytree(ROOT / "samples/c", tmp_path, dirs_exist_ok=True)
    for folder in ("c", "custom", "porting"):
        shutil.copytree(ROOT / "samples" / folder, tmp_path / "samples" / folder)
    for kind, code, _ in blocks(page):
        if kind == "cpp":
            (tmp_path / "add.cpp").write_text(code)
    chosen = [(code, shown) for kind, code, shown in blocks(page) if kind == language and shown]
    (script := tmp_path / "test_page.py").write_text("\n".join(code for code, _ in chosen))
    command = [sys.executable, *["-m", "pytest", "-q"] * ("def test_" in script.read_text())]
    path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
    done = run(
        *(command if language == "python" else ["sh", "-e"]),
        script,
        cwd=tmp_path,
        env=os.environ | {"PATH": path},
    )
    output, promised = done.stdout + done.stderr, "".join(shown for _, shown in chosen)
    assert done.returncode == 0, output
    for line in promised.splitlines():
        pattern = ".*".join(map(re.escape, line.split("...")))
        assert re.search(f"^{pattern}$", output, re.MULTILINE), f"{line}\n{output}"
    assert all(id in promised for id in re.findall(r"^\w+: (\[.*?\])", output, re.MULTILINE))


def test_the_tutorial_pasted_into_an_interpreter():
    python = [(code, shown) for kind, code, shown in blocks(TUTORIAL) if kind == "python"]
    done = run(sys.executable, "-qi", input="\n".join(code for code, _ in python) + "\n")
    assert "Error:" not in done.stderr
    assert "leak" not in done.stderr
    assert done.stdout.endswith(python[-1][1])


def test_the_notebook_shows_the_timeline():
    cells = json.loads(TUTORIAL.with_suffix(".ipynb").read_text())["cells"]
    sources = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    sources[sources.index("npu")] = "print(npu._repr_html_())"
    in_a_notebook = "import sys; sys.modules['ipykernel'] = None"
    done = run(sys.executable, "-c", "\n".join([in_a_notebook, *sources]))
    assert done.returncode == 0, done.stderr
    assert "<svg" in done.stdout
    assert "aclrtStreamWaitEvent" in done.stdout


@pytest.mark.parametrize("page", TRANSLATED, ids=lambda page: page.name)
def test_a_translation_has_the_same_code(page):
    def code_of(page):
        text = page.read_text()
        prose = re.sub(r"^```.*?^```$", "", text, flags=re.MULTILINE | re.DOTALL)
        indented = re.findall(r"^    .*", prose, re.MULTILINE)
        return blocks(page), indented, sorted(re.findall(r"`[^`\n]+`", prose))

    assert code_of(TRANSLATED[page]) == code_of(page)


def test_the_contributors_examples_are_the_real_code():
    examples = [code.split("\n", 1) for _, code, _ in blocks(ROOT / "docs/developing.md")]
    assert examples
    for path, code in examples:
        assert code in (ROOT / path.removeprefix("# ")).read_text()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_paths_exist(page):
    for path in re.findall(
        r"`((?:aclnn_emu|cudnn_emu|emu_core|tests|\.ci)/[\w./]+)`", page.read_text()
    ):
        assert (ROOT / path).exists(), path


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
