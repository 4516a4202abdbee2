"""`ops`: the operators, from their declarations."""

import argparse
import inspect
import json
from collections import defaultdict
from typing import Any

from aclnn_emu.planning.declare import PhaseOne
from aclnn_emu.vendor.chips import Family
from aclnn_emu.vendor.releases import SINCE
from emu_core.bridge.toolkit import Toolkit
from emu_core.cli.command import Extra
from emu_core.cli.run import CommandError
from emu_core.findings.silence import did_you_mean

OPS_VERSION = 1


def _configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", nargs="?", help="such as aclnnAdd, just add, or HcclAllReduce")
    parser.add_argument("--json", action="store_true", help="print JSON")


def _perform(toolkit: Toolkit, options: argparse.Namespace) -> int:
    declared = [f for listed in toolkit.libraries().values() for f in listed]
    operators = {_key(f.operator): f for f in declared if isinstance(f, PhaseOne)}
    if options.name and (key := _key(options.name)) not in operators:
        if other := next((f for f in declared if _key(f.name) == key), None):
            if options.json:
                raise CommandError(f"{other.name} is emulated, but --json is only for operators")
            print(f"{other.name}: {inspect.cleandoc(other.__doc__ or '')}\n")
            print(f'#include "{other.header}"\n{other.prototype()};')
            return 0
        nearest = did_you_mean(key, operators, lambda close: operators[close].operator)
        raise CommandError(f"no emulated operator is called {options.name!r}{nearest}")
    chosen = [_facts(operators[key]) for key in ([key] if options.name else sorted(operators))]
    if options.json:
        print(json.dumps({"version": OPS_VERSION, "operators": chosen}, indent=2))
    elif options.name:
        print(_page(*chosen))
    else:
        width = max(len(facts["name"]) for facts in chosen)
        for facts in chosen:
            since = f" Needs CANN {facts['since']}." if facts["since"] else ""
            print(f"{facts['name']:{width}}  {facts['description'].partition(chr(10))[0]}{since}")
    return 0


def _key(name: str) -> str:
    folded = name.strip().lower().replace("_", "").removesuffix(".h")
    return folded.removeprefix("aclnn").removesuffix("getworkspacesize")


def _facts(first: PhaseOne) -> dict[str, Any]:
    families = [family for family in Family if family in first.families]
    arguments = []
    for parameter in first.inputs:
        role = first.roles[parameter.name]
        types = None
        if role and role.dtypes:
            types = {f.value: sorted(t.name for t in role.dtypes.by_family[f]) for f in families}
        arguments.append(
            {
                "name": parameter.name,
                "type": parameter.type.spelling,
                "direction": type(role).__name__.lower() if role else "in",
                "optional": getattr(parameter.type, "nullable", False),
                "dtypes": types,
            }
        )
    return {
        "name": first.operator,
        "description": inspect.cleandoc(first.__doc__ or ""),
        "header": first.header,
        "prototype": first.prototype(),
        "socs": [family.value for family in families],
        "since": since.value if (since := SINCE.get(first.operator)) else None,
        "arguments": arguments,
    }


def _page(facts: dict[str, Any]) -> str:
    lines = [
        f"{facts['name']}: {facts['description']}\n",
        f'#include "{facts["header"]}"',
        f"{facts['prototype']};\n",
        *([f"Needs CANN {facts['since']} or later."] if facts["since"] else []),
        f"Chips: {', '.join(facts['socs'])}\n",
    ]
    for argument in facts["arguments"]:
        optional = ", may be NULL" if argument["optional"] else ""
        lines.append(f"{argument['name']} ({argument['direction']}{optional}): {argument['type']}")
        takers = defaultdict(list)
        for family, types in (argument["dtypes"] or {}).items():
            takers[" ".join(name.removeprefix("ACL_") for name in types) or "none"].append(family)
        lines += [f"    {', '.join(families)}: {types}" for types, families in takers.items()]
    return "\n".join(lines)


OPS = Extra("ops", "list the operators, or show one's prototype and types", _configure, _perform)
