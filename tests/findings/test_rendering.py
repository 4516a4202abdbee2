"""How a finding reads."""

import json
import os
import pty
import subprocess
import sys
import termios
import unicodedata

import pytest

from emu_core.findings.finding import Finding, render
from emu_core.findings.rendering import Style
from emu_core.findings.rules import Severity
from emu_core.stacks.places import Place


def finding_at(*stack, message="size is 0, but must be positive"):
    facts = "invalid-value", Severity.WARNING, "aclrtMalloc", message, stack[0]
    finding = Finding(*facts, "size", "0", None, None, "Pass more.")
    finding.stack = list(stack)
    return finding


def quoted(tmp_path, content, line=1):
    (file := tmp_path / "a.c").write_bytes(content)
    lines = str(finding_at(Place(str(file), line, "f"))).split("\n")
    return [text.partition("| ")[2] for text in lines if " | " in text]


def columns(line):
    return len(line) + sum(unicodedata.east_asian_width(c) in "WF" for c in line)


def test_the_whole_text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (file := tmp_path / "a.c").write_text("void make() {\n\tp = aclrtMalloc(0);\n}\n  make();\n")
    finding = finding_at(Place(str(file), 2, "ns::make()"), Place(str(file), 4, "main"))
    finding.earlier_call, finding.earlier_place = "aclInit", Place("/gone/b.c", 7, "start")
    finding.count, finding.tensors = 2, {"x": "ACL_FLOAT [2]"}
    finding.explain = "aclnn-emu explain invalid-value"
    assert str(finding).split("\n") == [
        "warning: [invalid-value] aclrtMalloc: size is 0, but must be positive (2 times)",
        "  where x is ACL_FLOAT [2]",
        "  at a.c:2 in ns::make()",
        "      2 | p = aclrtMalloc(0);",
        "        |     ^^^^^^^^^^^",
        "    called from a.c:4 in main",
        "      4 | make();",
        "        | ^^^^",
        "  after aclInit at /gone/b.c:7 in start",
        "  fix: Pass more.",
        "  more: aclnn-emu explain invalid-value",
    ]
    assert str(Finding.from_json(json.loads(json.dumps(finding.to_json())))) == str(finding)


@pytest.mark.parametrize(
    ("content", "line", "shown"),
    [
        (b"one\r\ntwo\r\n", 2, ["two"]),
        (b"\xef\xbb\xbfone\n", 1, ["one"]),
        (b"\x0c\ntwo\n", 2, ["two"]),
        ("f(); // 测试".encode("gbk"), 1, [r"f(); // \xb2\xe2\xca\xd4"]),
        ("\x1b[2J\x00\u202e;".encode(), 1, [r"\x1b[2J\x00\u202e;"]),
        ("内存 = aclrtMalloc".encode(), 1, ["内存 = aclrtMalloc", "       ^^^^^^^^^^^"]),
        (b"one\n", 5, []),
    ],
)
def test_odd_sources(tmp_path, content, line, shown):
    assert quoted(tmp_path, content, line) == shown


def test_what_is_no_source_file_is_not_read(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(1 << 40)
    for name in ("pipe", "huge", "missing", ".", "n" * 5000):
        assert " | " not in str(finding_at(Place(str(tmp_path / name), 1, "f")))


@pytest.mark.parametrize("width", [40, 72, 100])
@pytest.mark.parametrize("filler", ["a, ", "存"])
def test_lines_fit_and_keep_the_call_in_view(tmp_path, monkeypatch, width, filler):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.c").write_text(f"{filler * 10_000} aclrtMalloc({filler * 10_000})")
    finding = finding_at(Place("a.c", 1, f"f({'int, ' * 99})"), message="word " * 99)
    lines = (text := render(finding, Style(width))).split("\n")
    assert max(map(columns, lines)) <= width
    assert text.count("word") == 99
    source, marks = (line for line in lines if " | " in line)
    assert columns(source.partition("aclrtMalloc")[0]) == marks.index("^")


def test_names_and_messages_cannot_drive_a_terminal():
    finding = finding_at(Place("a\x1b[2J\n\udcff.c", 1, "f\x07"), message="a\rb\n  c\x9b")
    assert str(finding).split("\n")[:3] == [
        r"warning: [invalid-value] aclrtMalloc: a\rb",
        r"      c\x9b",
        r"  at a\x1b[2J\n\udcff.c:1 in f\x07",
    ]


def test_a_finding_of_an_older_report_still_reads():
    finding = finding_at(Place("a.c", 3, "main"))
    older = dict(list(finding.to_json().items())[:11])
    assert "stack" not in older
    assert str(Finding.from_json(older)) == str(finding)


@pytest.mark.parametrize(
    ("under_run", "variables", "coloured"),
    [
        (False, {}, True),
        (True, {"NO_COLOR": ""}, True),
        (True, {"NO_COLOR": "1"}, False),
        (False, {"TERM": "dumb"}, False),
    ],
)
def test_on_a_terminal(homes, under_run, variables, coloured):
    command = [sys.executable, "-c", "from aclnn_emu.raw import *; aclrtSetDevice(9)"]
    command[:0] = [sys.executable, "-m", "aclnn_emu", "run", "--"] * under_run
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 50))
    variables = os.environ | {"TERM": "xterm", "NO_COLOR": ""} | variables
    subprocess.run(command, stderr=theirs, env=variables, check=True)
    text = os.read(ours, 1 << 16).decode()
    os.close(ours), os.close(theirs)
    assert text.startswith("\x1b[1;33m" * coloured + "warning: [invalid-value]")
    assert coloured or ("\x1b" not in text and max(map(len, text.splitlines())) <= 50)
