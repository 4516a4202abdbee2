"""The command line that both APIs share."""

import argparse
import os
import shlex
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

from attrs import frozen

from emu_core import __version__
from emu_core.bridge.build import BuildError, home
from emu_core.bridge.toolkit import Toolkit
from emu_core.settings import SettingError

_COMMON_SETTINGS = {
    "devices": "how many devices there are (default: 2)",
    "memory": "the memory of each device, such as 512MiB",
    "schedule": "what a wait runs: 'all' that is queued (default), or only the 'awaited' work",
}


@frozen
class Variant:
    """A flag that chooses among toolkits. Left out, it is None."""

    choices: tuple[str, ...]
    help: str


@frozen
class Command:
    toolkit: Callable[..., Toolkit]
    """Takes a keyword for each of `variants`, and must work with none."""
    demo: Callable[[], None]
    settings: Mapping[str, str]
    """This API's own settings, each with its help."""
    variants: Mapping[str, Variant] = {}

    def main(self, argv: Sequence[str] | None = None) -> int:
        options = self._parser().parse_args(argv)
        try:
            chosen = self._apply_settings(options)
            return self._perform(options, chosen)
        except (BuildError, SettingError) as error:
            print(f"{self.toolkit().name}: {error}", file=sys.stderr)
            return 2

    def _parser(self) -> argparse.ArgumentParser:
        parser = argparse.ArgumentParser(
            prog=self.toolkit().name, description="Run and check host code with no accelerator."
        )
        parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
        machine = argparse.ArgumentParser(add_help=False)
        for name, text in {**self.settings, **_COMMON_SETTINGS}.items():
            machine.add_argument(f"--{name}", help=f"{text}; sets {self._variable(name)}")
        kit = argparse.ArgumentParser(add_help=False)
        for name, variant in self.variants.items():
            kit.add_argument(f"--{name}", choices=variant.choices, help=variant.help)
        add = parser.add_subparsers(dest="action", required=True).add_parser
        add(
            "home",
            parents=[kit],
            help="print the folder with include/ and lib64/, building it on first use",
        )
        add("env", parents=[kit, machine], help="print the settings for a POSIX shell to eval")
        add("demo", parents=[machine], help="run the founding operations and show both phases")
        run = add(
            "run", parents=[kit, machine], help="run a command against the emulator's libraries"
        )
        run.add_argument("command", nargs=argparse.REMAINDER, metavar="-- COMMAND ...")
        run.set_defaults(error=run.error)
        return parser

    def _variable(self, setting: str) -> str:
        return f"{self.toolkit().api.package}_{setting}".upper()

    def _apply_settings(self, options: argparse.Namespace) -> dict[str, str]:
        """Put the flags into the environment, and refuse bad settings before anything runs."""
        chosen = {
            self._variable(name): value
            for name in (*self.settings, *_COMMON_SETTINGS)
            if (value := getattr(options, name, None)) is not None
        }
        os.environ.update(chosen)
        if options.action != "home":
            self.toolkit().api.from_environment()
        return chosen

    def _perform(self, options: argparse.Namespace, chosen: dict[str, str]) -> int:
        toolkit = self.toolkit(**{name: getattr(options, name, None) for name in self.variants})
        if options.action == "demo":
            self.demo()
        elif options.action == "home":
            print(home(toolkit))
        elif options.action == "env":
            for name, value in (environment(toolkit) | chosen).items():
                print(f"export {name}={shlex.quote(value)}")
        else:
            command = options.command[options.command[:1] == ["--"] :]
            if not command:
                options.error("give the command to run, after --")
            try:
                os.execvpe(command[0], command, os.environ | environment(toolkit))
            except OSError as error:
                print(f"{self.toolkit().name}: {command[0]}: {error.strerror}", file=sys.stderr)
                return 127 if isinstance(error, FileNotFoundError) else 126
        return 0


def environment(toolkit: Toolkit) -> dict[str, str]:
    """The variables by which compilers, build tools and the loader find the toolkit."""
    folder = home(toolkit)

    def ahead(variable: str, *paths: Path) -> tuple[str, str]:
        entries = [*map(str, paths), *os.environ.get(variable, "").split(os.pathsep)]
        return variable, os.pathsep.join(dict.fromkeys(filter(None, entries)))

    return dict(
        [
            *((name, str(folder)) for name in toolkit.home_variables),
            ahead("CPATH", *(folder / name for name in toolkit.include_dirs)),
            ahead("LIBRARY_PATH", folder / "lib64"),
            ahead("LD_LIBRARY_PATH", folder / "lib64"),
            ahead("PKG_CONFIG_PATH", folder / "lib64/pkgconfig"),
            ahead("CMAKE_PREFIX_PATH", folder),
        ]
    )
