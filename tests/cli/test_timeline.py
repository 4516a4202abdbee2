import json
import os
import re
import shutil
import sys
from html.parser import HTMLParser

import numpy as np
import pytest

import cudnn_emu
from aclnn_emu import Session
from tests.aclnn.support import peek, queue_add
from tests.support import cli, run

MARKUP = """<script><img src=x onerror="document.title='run'">&amp;"""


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
    assert not parsed.tags & {"img", "link"}
    assert page.read_text().count("<script") == 2
    assert f"aclInit(configPath={MARKUP})" in parsed.text


@pytest.mark.browser
def test_the_page_in_a_browser(racy, page, tmp_path):
    """A script is added to measure what the browser has drawn."""
    racy.save_timeline(drawn := tmp_path / "racy.html")
    probe = """
    const svg = document.querySelector("svg"), frame = svg.getBoundingClientRect();
    const texts = [...svg.querySelectorAll("text")].filter(text => text.textContent);
    const boxes = texts.map(text => text.getBoundingClientRect());
    const before = (a, b) => a.left < b.right && a.top + 2 < b.bottom;
    const clashing = boxes.filter(a => boxes.some(b => a !== b && before(a, b) && before(b, a)));
    const clipped = boxes.filter(b => !b.width || b.right > frame.right || b.bottom > frame.bottom);
    document.body.textContent =
        `${clipped.length} clipped, ${clashing.length} clashing, ${document.images.length} images`;
    """
    for shown in (drawn, page):
        assert "0 clipped, 0 clashing, 0 images" in opened(shown, probe)


def opened(page, probe):
    flags = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"]
    flags += ["--disable-background-networking", "--disable-component-update"]
    flags += ["--no-sandbox"] * (os.geteuid() == 0) + [f"--user-data-dir={page.parent}/profile"]
    page.write_text(f"{page.read_text()}<script>{{{probe}}}</script>")
    return run(shutil.which("chromium") or "chromium", *flags, "--dump-dom", page.as_uri()).stdout


def looping(rounds):
    """Loops within a loop, with a race in one round."""
    with Session(record=True) as npu:
        x = npu.tensor([1.0])
        for round in range(rounds):
            for _ in range(20):
                queue_add(npu, x, x, x)
            if round == rounds // 2:
                peek(x)
            npu.synchronize()
    return npu


def test_repeats_are_folded_and_every_call_has_one_row():
    npu = looping(9)
    picture = npu._repr_html_()
    rows = [tuple(map(int, row)) for row in re.findall(r'data-calls="(\d+) (\d+)"', picture)]
    assert [at for first, n in rows for at in range(first, first + n)] == [*range(len(npu.steps))]
    assert len(rows) < len(npu.steps) / 10
    parsed = Parsed(picture)
    assert "calls above, 19 more times" in parsed.text
    assert "error" in parsed.classes
    assert "never" not in parsed.classes


@pytest.mark.browser
def test_the_panel_at_the_limit_of_calls(tmp_path):
    looping(260).save_timeline(page := tmp_path / "long.html")
    probe = """
    const told = [calls.length];
    findings.click();
    const box = document.querySelector(".chosen").getBoundingClientRect();
    told.push(box.top > 0 && box.bottom < innerHeight, /\\[race\\]/.test(details.textContent));
    told.push(/called from .* in looping/.test(details.textContent));
    search.value = "ACLRTMEMCPY  peek";
    search.oninput();
    told.push(count.textContent);
    document.querySelector(".fold rect").dispatchEvent(new MouseEvent("click", {bubbles: true}));
    told.push(count.textContent.split(":")[0]);
    document.body.textContent = told.join();
    """
    assert "20000,true,true,true,Matches: 1,Folded calls" in opened(page, probe)
