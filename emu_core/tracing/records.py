"""What is kept of each call: its arguments, its plan, and what it queued or ran."""

from typing import Any

from attrs import define, field

MAX_STEPS = 20_000
"""How many calls are kept for a timeline. Printing has no limit."""


@define
class Work:
    launch: int
    """The number of the step that queued it."""
    name: str
    stream: str
    touches: str
    joins: list[str] = field(factory=list)
    """Names that it shares with the work of other ranks."""


@define
class CallRecord:
    number: int
    name: str = ""
    inputs: str = ""
    outputs: str = ""
    status: str = ""
    failed: bool = False
    place: str = ""
    callers: list[str] = field(factory=list)
    thread: int = 0
    rank: int | None = None
    plan: list[str] = field(factory=list)
    phase_one: int | None = None
    """For a phase 2, the number of the step that planned it."""
    queued: list[Work] = field(factory=list)
    ran: list[Work] = field(factory=list)
    waited: bool = False
    findings: list[tuple[str, str, str]] = field(factory=list)
    """The severity, the id and the message of each."""

    def __str__(self) -> str:
        outputs = f", {self.outputs}" if self.outputs else ""
        return "\n    ".join(
            [
                f"{self.name}({self.inputs}) = {self.status}{outputs}",
                *(f"plan: {line}" for line in self.plan),
                *(
                    f"queued on {work.stream}{work.touches and ': '}{work.touches}"
                    for work in self.queued
                ),
                *(f"ran {work.name} on {work.stream}" for work in self.ran),
                *(f"{severity}: [{id}] {message}" for severity, id, message in self.findings),
            ]
        )

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> "CallRecord":
        step = cls(**data)
        step.queued, step.ran = ([Work(**work) for work in data[key]] for key in ("queued", "ran"))
        return step
