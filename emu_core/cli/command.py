"""The command line that both APIs share."""

import argparse
import enum
import functools
import os
import shlex
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from attrs import frozen

from emu_core import __version__
from emu_core.base.settings import SettingError
from emu_core.bridge.build import BuildError, home
from emu_core.bridge.toolkit import Toolkit
from emu_core.calls.attach import configure
from emu_core.cli import explain, run
from emu_core.cli.doctor import doctor
from emu_core.cli.scan import Scanner
from emu_core.cli.supervise import environment
from emu_core.cli.sweep import sweep

_COMMON_SETTINGS = {
    "devices": "how many devices there are (default: 2)",
    "memory": "the memory of each device, such as 512MiB",
    "schedule": "what a wait runs: 'all' that is queued (default), or only the 'awaited' work",
    "check": "'off' turns the checker off",
}
# These may be given more than once.
_LIST_SETTINGS = {
    "silence": ("ID[@PLACE]", "drop a finding, everywhere or at a function, file or FILE:LINE"),
    "fail": ("FUNCTION[:N][=STATUS][@RANK]", "make the Nth call of a function fail"),
    "fault": ("FUNCTION[:N][@RANK]", "make its Nth kernel, or with * any, fault at the next wait"),
}


@frozen
class Variant:
    """A flag that chooses among toolkits. Left out, it is None."""

    choices: tuple[str, ...] | None
    """None for a file."""
    help: str


@frozen
class Extra:
    """A command of one API's own."""

    name: str
    help: str
    configure: Callable[[argparse.ArgumentParser], None]
    perform: Callable[[Toolkit, argparse.Namespace], int]


@frozen
class Command:
    name: str
    toolkit: Callable[..., Toolkit]
    """Takes a keyword for each of `variants`."""
    demo: Callable[[], None]
    scanner: Scanner
    probe: str
    """A C program for `doctor`, which makes one call and exits with 0 if it succeeds."""
    settings: Mapping[str, str]
    """This API's own settings, each with its help."""
    variants: Mapping[str, Variant] = {}
    settle: Callable[[], Mapping[str, str]] = dict
    """Refuses those settings if they are bad, and gives any variables that it has rewritten."""
    extras: Sequence[Extra] = ()
    older_statuses: Mapping[str, type[enum.IntEnum]] = {}
    """For `explain`, by the name of the versions that number them so."""

    def main(self, argv: Sequence[str] | None = None) -> int:
        options = self.parser().parse_args(argv)
        variant = {name: getattr(options, name, None) for name in self.variants}
        choose = functools.partial(self.toolkit, **variant)
        try:
            if options.action == "run":
                run.clear(options.report, options.timeline, options.sarif)
            if options.action == "doctor":
                return doctor(choose, lambda kit: self._apply_settings(kit, options), self.probe)
            return self._perform(choose(), options)
        except (BuildError, SettingError, run.CommandError) as error:
            print(f"{self.name}: {error}", file=sys.stderr)
            return error.code if isinstance(error, run.CommandError) else 2
        except BrokenPipeError:  # as under `| head`; and the flush at exit must not fail again
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 141

    def parser(self) -> argparse.ArgumentParser:
        parser = argparse.ArgumentParser(
            prog=self.name, description="Run and check host code with no accelerator."
        )
        parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")

        kit, own, common, command = (argparse.ArgumentParser(add_help=False) for _ in range(4))
        for name, variant in self.variants.items():
            kit.add_argument(
                f"--{name}",
                choices=variant.choices,
                metavar=None if variant.choices else "FILE",
                help=variant.help,
            )
        for group, settings in ((own, self.settings), (common, _COMMON_SETTINGS)):
            for name, text in settings.items():
                group.add_argument(f"--{name}", help=f"{text}; sets {self.variables()[name]}")
        machine = argparse.ArgumentParser(add_help=False, parents=[own, common])
        for name, (form, text) in _LIST_SETTINGS.items():
            machine.add_argument(f"--{name}", action="append", metavar=form, help=text)
        text = "print each call, with phase 1's plan and the work that a wait ran"
        machine.add_argument("--trace", action="store_const", const="on", help=text)
        command.add_argument("command", nargs=argparse.REMAINDER, metavar="-- COMMAND ...")

        add = parser.add_subparsers(dest="action", required=True).add_parser
        add("demo", parents=[machine], help="run a few example operations and show both phases")
        add(
            "home",
            parents=[kit],
            help="print the folder with include/ and lib64/, built if needed",
        )
        add("env", parents=[kit, machine], help="print the settings for a POSIX shell to eval")
        flag = add(
            "run", parents=[kit, machine, command], help="run a command and report its findings"
        ).add_argument
        flag("--strict", action="store_true", help="exit with 1 on a warning too")
        flag("--report", type=Path, metavar="FILE", help="write the findings as JSON")
        flag("--sarif", type=Path, metavar="FILE", help="write the findings as SARIF 2.1.0")
        flag("--timeline", type=Path, metavar="FILE", help="write a page (.html) or Perfetto JSON")
        text = "fail each of a command's calls in turn, and report what it leaks"
        add("sweep", parents=[kit, machine, command], help=text)
        text = "explain a finding or a status; with no topic, list the findings"
        flag = add("explain", help=text).add_argument
        flag("topic", nargs="?", help="a finding's id, or a status by number or name")
        text = "show only this language's example, with the program around it"
        flag("--lang", type=str.lower, choices=explain.LANGUAGES, help=text)
        text = "list the calls in sources or binaries, and whether each is emulated"
        flag = add("scan", parents=[kit, own], help=text).add_argument
        flag("paths", nargs="+", type=Path, metavar="PATH", help="a file or a folder")
        flag("--json", action="store_true", help="print JSON")
        add("doctor", parents=[kit], help="check that C programs can be built and run here")
        for extra in self.extras:
            extra.configure(added := add(extra.name, parents=[kit], help=extra.help))
            added.set_defaults(perform=extra.perform)
        return parser

    def _perform(self, toolkit: Toolkit, options: argparse.Namespace) -> int:
        if options.action == "home":
            print(home(toolkit))
            return 0
        if options.action == "explain":
            if options.topic:
                print(
                    explain.explain(toolkit.api, options.topic, self.older_statuses, options.lang)
                )
            else:
                print(explain.overview(toolkit.api.advice))
            return 0
        if "perform" in options:
            return int(options.perform(toolkit, options))
        chosen = self._apply_settings(toolkit, options)
        if options.action == "scan":
            return self.scanner.main(toolkit, options.paths, options.json)
        if options.action == "demo":
            self.demo()
            return 0
        if options.action == "env":
            for name, value in (environment(toolkit) | chosen).items():
                print(f"export {name}={shlex.quote(value)}")
            return 0
        if not (command := options.command[options.command[:1] == ["--"] :]):
            raise run.CommandError("give the command to run, after --")
        if options.action == "sweep":
            return sweep(toolkit, command)
        return run.run(
            toolkit, command, options.report, options.timeline, options.strict, options.sarif
        )

    def _apply_settings(self, toolkit: Toolkit, options: argparse.Namespace) -> dict[str, str]:
        """Put the flags into the environment, and refuse bad settings before anything runs."""
        chosen = {
            variable: ",".join(value) if isinstance(value, list) else value
            for name, variable in self.variables().items()
            if (value := getattr(options, name, None)) is not None
        }
        os.environ.update(chosen)
        configure(toolkit.api.from_environment(), toolkit.api)
        os.environ.update(rewritten := self.settle())
        return chosen | dict(rewritten)

    def variables(self) -> dict[str, str]:
        """For each flag that is a setting, the variable that it sets."""
        files = [name for name, variant in self.variants.items() if not variant.choices]
        names = (*self.settings, *_COMMON_SETTINGS, *_LIST_SETTINGS, "trace", *files)
        return {name: f"{self.name}_{name}".upper().replace("-", "_") for name in names}
