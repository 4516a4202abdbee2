"""The command: it judges what a project needs by what the toolkit holds."""

import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path

from attrs import frozen

from emu_core.base.components import Kind, components_of
from emu_core.bridge.toolkit import Toolkit
from emu_core.cli.scan import verdicts
from emu_core.cli.scan.inventory import Inventory
from emu_core.cli.scan.prototypes import misfit
from emu_core.cli.scan.survey import Mention
from emu_core.cli.scan.verdicts import Verdict


@frozen
class Scanner:
    refine: Callable[[Mention, Verdict], Verdict | None]
    """Adds what the API knows to the verdict that follows from the toolkit. None drops it."""
    operator: str = "(?!)"
    """A pattern for the functions that count wherever they stand, as macros take them."""
    mirror: str = ""
    """The module that is the vendor's API for Python."""

    def main(self, toolkit: Toolkit, paths: Sequence[Path], as_json: bool) -> int:
        from emu_core.cli.scan.project import Project  # whose libraries no other command needs

        here, components = Inventory(toolkit), components_of(toolkit.api.package)
        survey = Project(components, here, self.operator, self.mirror).read(paths)
        places: dict[Verdict, list[tuple[Path, int]]] = defaultdict(list)
        for mention in sorted(survey.mentions, key=lambda mention: (mention.file, mention.line)):
            if mention.name in here.functions and mention.kind is Kind.NAME:
                mention = mention._replace(kind=Kind.FUNCTION)  # its address is taken
            if survey.is_own(mention) or not (plain := _judge(here, mention)):
                continue
            owner = components.owner(mention.kind, mention.name)
            if verdict := self.refine(mention, plain._replace(kind=mention.kind, component=owner)):
                places[verdict].append((mention.file, mention.line))
        found = dict(sorted(places.items(), key=lambda item: _rank(item[0])))
        if as_json:
            verdicts.print_json(found, survey.unread)
        elif found or not survey.unread:
            verdicts.print_table(found)
        for file, reason in survey.unread.items():
            line = f"{toolkit.name}: cannot read {file}: {reason}"
            print(verdicts.legible(line), file=sys.stderr)
        return 2 if survey.unread else int(not all(verdict.usable for verdict in found))


def _rank(verdict: Verdict) -> tuple[bool, bool, str, str]:
    return verdict.usable, verdict.kind is Kind.FUNCTION, verdict.kind, verdict.name


def _judge(here: Inventory, mention: Mention) -> Verdict | None:
    """None for a type or a constant that is here, even in a cast that looks like a call."""
    name = mention.name
    match mention.kind:
        case Kind.HEADER:
            return Verdict.of(name, here.has_header(name))
        case Kind.LIBRARY:
            return Verdict.of(name, here.has_library(name))
        case Kind.TOOL | Kind.MODULE | Kind.KERNEL:
            return Verdict.of(name, False)
    function = here.functions.get(here.renames.get(name, name))
    if function is None:
        if mention.kind is Kind.FUNCTION and name in here.written_in_c:
            return Verdict.of(name, True)
        return None if name in here.words else Verdict.of(name, False)
    has_overloads = here.words[function.name] > 1
    if not has_overloads and (why := misfit(function, mention.arguments)):
        return Verdict(name, why, False)
    return Verdict.of(name, True)
