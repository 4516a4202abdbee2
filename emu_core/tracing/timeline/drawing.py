"""The calls as SVG: a lane for the host and each stream, time going down."""

import itertools
import textwrap
from collections import Counter, defaultdict
from collections.abc import Sequence
from html import escape

from emu_core.tracing.records import MAX_STEPS, CallRecord, Work
from emu_core.tracing.timeline.folding import Fold, folded
from emu_core.tracing.timeline.ranks import Drawing, Trace, by_rank, in_step

_ROW = 24
_LEFT = 56  # room for the arrows from phase 1 to phase 2
_HOST = 590
_LANE = 250
_WRAP = 88
_MOST_HINT = 2000

_STYLE = """
.emu { font: 13px ui-monospace, "DejaVu Sans Mono", Menlo, monospace; background: #fff; }
.emu text { fill: #1f2937; dominant-baseline: central; }
.emu .head text { font-weight: bold; }
.emu .band { fill: #f8fafc; }
.emu .small, .emu .small text { font-size: 10.5px; }
.emu .quiet text, .emu .small text { fill: #64748b; }
.emu .quiet rect { fill: transparent; }
.emu .phase1 rect { fill: #dbeafe; stroke: #3b82f6; }
.emu .launch rect { fill: #dcfce7; stroke: #16a34a; }
.emu .wait rect { fill: #fef9c3; stroke: #ca8a04; }
.emu .work rect { fill: #bbf7d0; stroke: #15803d; }
.emu .fold rect { fill: #f1f5f9; stroke: #64748b; stroke-dasharray: 4; }
.emu .never rect { fill: #fff; stroke: #94a3b8; stroke-dasharray: 4; }
.emu .failed rect, .emu rect.flag { fill: #fee2e2; stroke: #dc2626; }
.emu .error text { fill: #b91c1c; } .emu .warning text { fill: #b45309; }
.emu path { fill: none; stroke-width: 1.3; marker-end: url(#emu-tip); }
.emu path.plan { stroke: #3b82f6; } .emu path.queue { stroke: #16a34a; }
.emu path.joins { stroke: #9333ea; stroke-width: 2; marker-end: none; }
.emu .shared rect { fill: #f3e8ff; stroke: #9333ea; }
"""
_ARROW_TIP = (
    '<marker id="emu-tip" viewBox="0 0 6 6" refX="6" refY="3" markerWidth="6" markerHeight="6" '
    'orient="auto"><polygon points="0 0 6 3 0 6" fill="#475569"/></marker>'
)


def picture(steps: Trace) -> str:
    return drawings([steps])[0]


def drawings(traces: Sequence[Trace]) -> tuple[str, list[Trace]]:
    """The ranks share one, side by side. Also gives the calls, as `data-calls` counts them."""
    ranked, plain = by_rank(traces)
    owned = [*((f"rank {rank}: ", steps) for rank, steps in ranked), *(("", s) for s in plain)]
    firsts = itertools.accumulate((len(steps) for _, steps in owned), initial=0)
    pictures = [_Picture(s, owner, first) for (owner, s), first in zip(owned, firsts, strict=False)]
    groups = [pictures[: len(ranked)], *([each] for each in pictures[len(ranked) :])]
    return "\n".join(map(_svg, filter(None, groups))), [steps for _, steps in owned]


def _svg(pictures: "Sequence[_Picture]") -> str:
    in_step([each.draw() for each in pictures], [each.steps for each in pictures])
    height, left = max(each.height for each in pictures), 0
    backs, fronts, points = [], [], defaultdict(list)
    for each in pictures:
        back, front = each.layers(height)
        backs.append(f'<g transform="translate({left})">{back}</g>')
        fronts.append(f'<g transform="translate({left})">{front}</g>')
        for name, x, y in each.joints:
            points[name].append(f"{left + x} {y}")
        left += each.width
    lines = [f'<path class="joins" d="M{" L".join(line)}"/>' for line in points.values()]
    head = f'<svg class="emu" width="{left}" height="{height}">\n<style>{_STYLE}</style>'
    return "\n".join([head, _ARROW_TIP, *backs, *lines, *fronts, "</svg>"])


class _Picture:
    def __init__(self, steps: Trace, owner: str, first: int) -> None:
        self._content, self._owner, self._count = folded(steps), owner, len(steps)
        self.steps = [row for row in self._content if isinstance(row, CallRecord)]
        self._places = {step.number: at for at, step in enumerate(steps, first)}
        streams = dict.fromkeys(work.stream for step in steps for work in step.queued)
        self._lanes = {name: _LEFT + _HOST + 30 + at * _LANE for at, name in enumerate(streams)}
        self._threaded = len({step.thread for step in steps}) > 1
        self._y = 1.5 * _ROW
        self._rows: dict[int, float] = {}
        self._arrows: list[str] = []
        self._shapes: list[str] = []
        self.joints: list[tuple[str, float, float]] = []
        self.width = _LEFT + _HOST + 30 + len(self._lanes) * _LANE

    @property
    def height(self) -> float:
        return self._y + _ROW / 2

    def draw(self) -> Drawing:
        for row in self._content:
            if isinstance(row, Fold):
                self._fold(row)
            else:
                yield from self._draw(row)
        ran = Counter((work.launch, work.stream) for step in self.steps for work in step.ran)
        for work in (work for step in self.steps for work in step.queued):
            ran[work.launch, work.stream] -= 1  # a stream runs its work in order
            if ran[work.launch, work.stream] < 0:
                self._work(work, "never", f"{work.name}: not run")
        if self._count >= MAX_STEPS:
            self._notes("warning", [f"Only the first {MAX_STEPS} calls are shown."])

    def layers(self, height: float) -> tuple[str, str]:
        """What lies behind the lines between ranks, and what lies before them."""
        heads = [
            f'<rect class="band" x="{x - 20}" width="{_LANE - 6}" height="{height}"/>'
            f'<g class="head small">{_text(x - 12, 0, name)}</g>'
            for name, x in self._lanes.items()
        ]
        heads.append(f'<g class="head small">{_text(_LEFT + 8, 0, f"{self._owner}host")}</g>')
        return "\n".join([*heads, *self._arrows]), "\n".join(self._shapes)

    def _fold(self, fold: Fold) -> None:
        self._shapes.append(
            f'<g class="fold" data-calls="{self._places[fold.calls[0].number]} {len(fold.calls)}">'
            f'<rect x="{_LEFT}" y="{self._y + 2}" width="{_HOST}" height="{_ROW - 4}" rx="4"/>'
            f"{_text(_LEFT + 8, self._y, f'… {fold}')}</g>"
        )
        self._y += _ROW

    def _draw(self, step: CallRecord) -> Drawing:
        top = self._rows[step.number] = self._y
        for work in step.ran:
            for name in sorted(work.joins):
                self._y = yield name, self._y
            middle = self._lanes[work.stream] + _LANE / 2, self._y + _ROW / 2
            self.joints += [(name, *middle) for name in work.joins]
            self._work(work, "shared" if work.joins else "work", work.name)
        self._y = max(self._y, top + _ROW)
        label = f"thread {step.thread}: {step.name}" if self._threaded else step.name
        label += f" = {step.status}" if step.failed else ""
        where = step.place.partition(" in ")[0].rpartition("/")[2][-28:] * (len(label) < 50)
        self._shapes.append(
            f'<g class="{_role(step)}" data-calls="{self._places[step.number]} 1">'
            f"<title>{escape(f'{step}{chr(10)}at {step.place}'[:_MOST_HINT])}</title>"
            f'<rect x="{_LEFT}" y="{top + 2}" width="{_HOST}" height="{self._y - top - 4}" rx="4"/>'
            f"{_text(_LEFT + 8, top, label)}"
            f'<g class="small" text-anchor="end">{_text(_LEFT + _HOST - 8, top, where)}</g></g>'
        )
        if step.phase_one in self._rows:
            start, end = self._rows[step.phase_one] + _ROW / 2, top + _ROW / 2
            curve = f"M{_LEFT} {start} C8 {start} 8 {end} {_LEFT} {end}"
            self._arrows.append(f'<path class="plan" d="{curve}"/>')
        self._notes("plan", step.plan)
        for severity, id, message in step.findings:
            self._notes(
                severity, textwrap.wrap(f"{severity}: [{id}] {message}", _WRAP), flagged=True
            )

    def _work(self, work: Work, role: str, label: str) -> None:
        x, y = self._lanes[work.stream], self._y
        if work.launch in self._rows:
            start = self._rows[work.launch] + _ROW / 2
            route = f"M{_LEFT + _HOST} {start} H{x - 12} V{y + _ROW / 2} H{x}"
            self._arrows.append(f'<path class="queue" d="{route}"/>')
        self._shapes.append(
            f'<g class="{role}"><title>{escape(f"{work.name} {work.touches}")}</title>'
            f'<rect x="{x}" y="{y + 2}" width="{_LANE - 32}" height="{_ROW - 4}" rx="4"/>'
            f"{_text(x + 6, y, label if len(label) < 27 else label[:25] + '…')}</g>"
        )
        self._y += _ROW

    def _notes(self, role: str, lines: Sequence[str], flagged: bool = False) -> None:
        if not lines:
            return
        line_height, top = 15, self._y
        height = len(lines) * line_height + 6
        texts = [
            _text(_LEFT + 16, top + at * line_height - 2, line) for at, line in enumerate(lines)
        ]
        flag = f'<rect class="flag" x="{_LEFT + 4}" y="{top}" width="4" height="{height - 3}"/>'
        self._shapes.append(f'<g class="small {role}">{flag * flagged}{"".join(texts)}</g>')
        self._y += height


def _role(step: CallRecord) -> str:
    roles = {
        "failed": step.failed,
        "wait": step.waited,
        "launch": step.queued,
        "phase1": "WorkspaceSize" in step.name,
    }
    return next((role for role, applies in roles.items() if applies), "quiet")


def _text(x: float, top: float, content: str) -> str:
    return f'<text x="{x}" y="{top + _ROW / 2}">{escape(content)}</text>'
