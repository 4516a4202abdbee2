import json
import os
import shutil
import sys
from html.parser import HTMLParser

import numpy as np
import pytest

import cudnn_emu
from aclnn_emu import Session
from tests.aclnn.support import peek, queue_add
from tests.support import cli, run

MARKUP = """<img src=x onerror="document.title='run'">&amp;"""


class Parsed(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.tags, self.classes, self.text = set(), [], ""
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.classes += (dict(attributes).get("class") or "").split()

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def racy():
    with Session(record=True) as npu:
        x = npu.tensor([1.0])
        queue_add(npu, x, x, x)
        peek(x)
    return npu


def test_perfetto_has_lanes_arrows_and_findings(racy, tmp_path):
    racy.save_timeline(tmp_path / "trace.json")
    events = json.loads((tmp_path / "trace.json").read_text())["traceEvents"]
    lanes = {e["tid"]: e["args"]["name"] for e in events if e["name"] == "thread_name"}
    slices = {(e["tid"], e["ts"]): (lanes[e["tid"]], e["name"]) for e in events if e["ph"] == "X"}
    assert [slices[e["tid"], e["ts"]] for e in events if e["ph"] in "sfi"] == [
        ("host thread 0", "aclnnAddGetWorkspaceSize"),
        ("host thread 0", "aclnnAdd"),
        ("host thread 0", "aclrtMemcpy"),
        ("host thread 0", "aclnnAdd"),
        ("stream 1 of device 0", "aclnnAdd"),
    ]


def test_a_notebook_shows_the_picture(racy):
    picture = Parsed(racy._repr_html_())
    assert {"phase1", "launch", "wait", "work", "plan", "queue", "error"} <= set(picture.classes)
    assert Session()._repr_html_() is None
    with pytest.raises(RuntimeError, match="record=True"):
        Session().save_timeline("unused.html")


def test_cudnns_phases_are_joined_by_their_descriptors():
    with cudnn_emu.Session(record=True) as gpu:
        x = gpu.buffer(np.ones((1, 1, 1, 1), "f4"))
        gpu.handle().convolution_forward(x, x)
    (launch,) = [step for step in gpu.steps if step.name == "cudnnConvolutionForward"]
    assert gpu.steps[launch.phase_one].name == "cudnnGetConvolutionForwardWorkspaceSize"
    (plan,) = gpu.steps[launch.phase_one].plan
    assert plan == "workspace: 2060 bytes for transposed copies of the operands"


@pytest.fixture
def page(homes, tmp_path):
    """Of a program whose name and argument are markup."""
    script, page = tmp_path / f"{MARKUP}.py", tmp_path / "page.HTML"
    script.write_text(f"from aclnn_emu.raw import *\naclInit({MARKUP!r})\n")
    cli("aclnn_emu", "run", "--timeline", page, "--", sys.executable, script)
    return page


def test_the_page_stands_alone_and_keeps_text_as_text(page):
    parsed = Parsed(page.read_text())
    assert not parsed.tags & {"img", "script", "link"}
    assert f"aclInit(configPath={MARKUP})" in parsed.text


@pytest.mark.browser
def test_the_page_in_a_browser(racy, page, tmp_path):
    """A script is added to measure what the browser has drawn."""
    racy.save_timeline(drawn := tmp_path / "racy.html")
    probe = """<script>
    const svg = document.querySelector("svg"), frame = svg.getBoundingClientRect();
    const texts = [...svg.querySelectorAll("text")].filter(text => text.textContent);
    const boxes = texts.map(text => text.getBoundingClientRect());
    const before = (a, b) => a.left < b.right && a.top + 2 < b.bottom;
    const clashing = boxes.filter(a => boxes.some(b => a !== b && before(a, b) && before(b, a)));
    const clipped = boxes.filter(b => !b.width || b.right > frame.right || b.bottom > frame.bottom);
    document.body.textContent =
        `${clipped.length} clipped, ${clashing.length} clashing, ${document.images.length} images`;
    </script>"""
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
    flags += ["--disable-background-networking", "--disable-component-update"]
    flags += ["--no-sandbox"] * (os.geteuid() == 0) + [f"--user-data-dir={tmp_path}/profile"]
    for shown in (drawn, page):
        shown.write_text(shown.read_text() + probe)
        dom = run(
            shutil.which("chromium") or "chromium", *flags, "--dump-dom", shown.as_uri()
        ).stdout
        assert "0 clipped, 0 clashing, 0 images" in dom
