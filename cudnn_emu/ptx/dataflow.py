"""Two questions about a function's registers: which outlive a wait, and which are only copied."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from attrs import define, field

from cudnn_emu.ptx.syntax import Address, Block, Group, Instruction, Name, Operand

_MOVES = frozenset({"mov", "prmt", "bfi", "shfl"})
_WITHOUT_RESULT = frozenset({"st", "red", "bar", "barrier", "brx", "cp"})


@define
class Step:
    """What an instruction does to the flow. Sets of registers are bits of an integer."""

    reads: int = 0
    replaces: int = 0
    jumps: list[str] = field(factory=list)
    goes_on: bool = True
    suspends: bool = False


def live_across_waits(steps: Sequence[Step], labels: Mapping[str, int]) -> int:
    """The registers whose values are still needed at some step that suspends the thread."""
    live, changed, kept = [0] * (len(steps) + 1), any(step.suspends for step in steps), 0
    while changed:
        changed = False
        for at in reversed(range(len(steps))):
            step = steps[at]
            after = live[at + 1] if step.goes_on else 0
            for label in step.jumps:
                after |= live[labels[label]]
            if (before := after & ~step.replaces | step.reads) != live[at]:
                live[at], changed = before, True
                kept |= before if step.suspends else 0
    return kept


class Uses:
    """What becomes of loaded values.

    A kernel may copy bytes that nothing wrote, such as padding, but may not compute with them.
    """

    def __init__(self, body: Block) -> None:
        self.computed: set[str] = set()
        """Those that reach arithmetic, a test or an address."""
        self.staged: set[str] = set()
        """Those that reach a store to shared or local memory, where we lose sight of them."""
        sources: defaultdict[str, list[str]] = defaultdict(list)
        definitions: Counter[str] = Counter()
        stored: set[str] = set()
        for each in _instructions(body):
            name, *modifiers = each.opcode.split(".")
            results = [] if name in _WITHOUT_RESULT else list(_names(*each.operands[:1]))
            inputs = list(_names(*each.operands[bool(results) :]))
            definitions.update(results)
            if name in _MOVES:
                for result in results:
                    sources[result] += inputs
            elif name == "st":
                self.computed.update(_names(*each.operands[:1]))
                is_staging = not {"shared", "local", "param"}.isdisjoint(modifiers)
                (self.staged if is_staging else stored).update(_names(*each.operands[1:]))
            else:
                self.computed.update(inputs)
        for reached in (self.computed, self.staged):
            for result in (pending := list(reached)):
                pending += (new := set(sources[result]) - reached)
                reached |= new
        self.carried = {name for name in stored - self.computed if definitions[name] == 1}
        """Those that go from one instruction straight to global memory."""


def _instructions(block: Block) -> Iterator[Instruction]:
    for statement in block.statements:
        if isinstance(statement, Block):
            yield from _instructions(statement)
        elif isinstance(statement, Instruction):
            yield statement


def _names(*operands: Operand) -> Iterator[str]:
    for operand in operands:
        if isinstance(operand, Name):
            yield operand.text
        elif isinstance(operand, Address):
            yield from _names(operand.base)
        elif isinstance(operand, Group):
            yield from _names(*operand.items)
