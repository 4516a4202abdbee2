"""The command line of `conform`. It imports the rest late, as every other command imports this."""

import argparse
import fnmatch
import os
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import Any

from aclnn_emu.vendor.chips import Soc, configured_soc, find_soc
from emu_core.base.settings import SettingError, as_typed
from emu_core.bridge.toolkit import Toolkit
from emu_core.cli.command import Extra
from emu_core.cli.run import CommandError
from emu_core.findings.silence import did_you_mean


def _configure(parser: argparse.ArgumentParser) -> None:
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("file", type=_path, metavar="FILE", help="the recording")
    text = "only these operators, such as aclnnAdd or 'add,foreach*'; may be given again"
    common.add_argument("--op", action="append", default=[], metavar="NAME", help=text)
    add = parser.add_subparsers(dest="step", required=True).add_parser

    text = "call every operator through a CANN toolkit, and write the results; run again to resume"
    flag = add("record", parents=[common], help=text, description=text).add_argument
    text = "the toolkit's root or its lib64 (default: $ASCEND_HOME_PATH)"
    flag("--toolkit", type=_path, metavar="FOLDER", help=text)
    flag("--device", type=_within(int, 0, 1023), default=0, help="its number (default: 0)")
    text = "chooses how the calls are made invalid (default: 0)"
    flag("--seed", type=_within(int, 0, 2**32 - 1), default=0, help=text)
    text = "after which a call counts as hung (default: 60)"
    flag("--timeout", type=_within(float, 0.1, 86400), default=60, metavar="SECONDS", help=text)
    flag("--valid-only", action="store_true", help="make no invalid calls")

    text = "replay a recording on the emulator, and list the differences"
    flag = add("check", parents=[common], help=text, description=text).add_argument
    flag("--soc", help="the chip or family to emulate (default: the recording's chip)")
    flag("--partial", action="store_true", help="accept a recording that was not finished")
    flag("--json", action="store_true", help="print JSON")


def _path(text: str) -> Path:
    return Path(os.path.expanduser(text))  # noqa: PTH111  it never raises


def _within(kind: type, least: float, most: float) -> Callable[[str], Any]:
    def number(text: str) -> Any:
        if not least <= (value := kind(text)) <= most:
            raise argparse.ArgumentTypeError(f"{text} is not from {least} to {most}")
        return value

    return number


def _perform(toolkit: Toolkit, options: argparse.Namespace) -> int:
    from aclnn_emu.conform.calls import printable
    from aclnn_emu.conform.libraries import Unusable

    if options.ops:
        raise CommandError("conform calls only the built-in operators, so it takes no --ops")
    resume = ". Run the same command again to resume" if options.step == "record" else ""
    try:
        return _record(options) if options.step == "record" else _check(options)
    except Unusable as error:
        raise CommandError(printable(str(error))) from None
    except KeyboardInterrupt:
        raise CommandError(f"interrupted{resume}", 130) from None


def _record(options: argparse.Namespace) -> int:
    from aclnn_emu.conform import seeds
    from aclnn_emu.conform.record import record

    operators = chosen(options.op, seeds.stored().keys() & seeds.prototypes().keys())
    if not (folder := options.toolkit or as_typed(os.environ.get("ASCEND_HOME_PATH", ""))):
        raise CommandError(
            "ASCEND_HOME_PATH is not set: source CANN's set_env.sh, or give --toolkit"
        )
    how = options.seed, not options.valid_only, options.device, options.timeout
    record(options.file, Path(folder), operators, *how)
    return 0


def _check(options: argparse.Namespace) -> int:
    from aclnn_emu.conform import check, recording

    found = recording.read(options.file)
    if found.unfinished and not options.partial:
        advice = "If the recording was interrupted, `record` resumes it; --partial checks this part"
        raise CommandError(f"{options.file}: {found.unfinished}. {advice}")
    if not found.calls:
        raise CommandError(f"{options.file}: it has no calls")
    operators = chosen(options.op, {call.operator for call, _ in found.calls}, "recorded operator")
    soc = configured_soc(options.soc) if options.soc else _exactly(found.header.chip)
    verdict = check.check(found, operators, soc)
    print(check.as_json(verdict) if options.json else check.as_text(verdict, bool(options.op)))
    return 1 if verdict.found else 0


def _exactly(chip: str) -> Soc:
    """No family stands in: to `find_soc`, the chip Ascend910B would mean quite another."""
    try:
        if (soc := find_soc(chip)).name == chip:
            return soc
    except SettingError:
        pass
    raise CommandError(f"the recording's chip, {chip!a}, is not emulated; choose one with --soc")


def chosen(typed: Sequence[str], operators: Collection[str], noun: str = "operator") -> list[str]:
    """Those that the names or patterns select, in any letter case. With none given, all."""
    by_key = {_key(operator): operator for operator in operators}
    selected: set[str] = set()
    for name in ",".join(typed).replace(",", " ").split():
        if not (keys := fnmatch.filter(by_key, _key(name))):
            nearest = did_you_mean(_key(name), by_key, by_key.__getitem__)
            raise CommandError(f"no {noun} is called {name!r}{nearest}")
        selected.update(operator for operator in operators if _key(operator) in keys)
    if typed and not selected:
        raise CommandError("--op names no operator")
    return sorted(selected or operators)


def _key(name: str) -> str:
    return name.lower().replace("_", "").removeprefix("aclnn").removesuffix("getworkspacesize")


CONFORM = Extra(
    "conform", "record calls on an NPU, or compare the emulator with those", _configure, _perform
)
