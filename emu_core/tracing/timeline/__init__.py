"""A program's calls as a picture. Time is the order of events, so each run looks the same."""

import json
from collections.abc import Sequence
from pathlib import Path

from emu_core.tracing.records import CallRecord
from emu_core.tracing.timeline.drawing import picture
from emu_core.tracing.timeline.page import page
from emu_core.tracing.timeline.perfetto import trace_events

__all__ = ["picture", "save"]


def save(traces: Sequence[Sequence[CallRecord]], path: Path, title: str) -> None:
    """`traces` holds one for each session or process."""
    is_page = path.suffix.lower() in (".html", ".htm")
    text = page(traces, title) if is_page else json.dumps(trace_events(traces, title))
    path.write_text(text, encoding="utf-8", errors="backslashreplace")
