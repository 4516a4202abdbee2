"""One self-contained page: the drawing, and a panel that searches and shows the calls."""

import json
from collections.abc import Sequence
from html import escape
from pathlib import Path
from string import Template

from emu_core.tracing.timeline.drawing import drawings
from emu_core.tracing.timeline.ranks import Trace

_HERE = Path(__file__).parent


def page(traces: Sequence[Trace], title: str) -> str:
    pictures, drawn = drawings(traces)
    stacks: dict[tuple[str, ...], int] = {}
    calls = [
        [str(step), stacks.setdefault((step.place, *step.callers), len(stacks)), step.findings]
        for steps in drawn
        for step in steps
    ]
    data = json.dumps({"calls": calls, "stacks": list(stacks)}, separators=(",", ":"))
    return Template((_HERE / "page.html").read_text(encoding="utf-8")).substitute(
        title=escape(title),
        pictures=pictures or "<p>The command made no calls.</p>",
        data=data.replace("<", r"\u003c"),  # so that no text can end the element
        script=(_HERE / "page.js").read_text(encoding="utf-8"),
    )
