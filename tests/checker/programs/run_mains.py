"""Runs the `main` of each library that it is told of on a fresh machine, and prints the ids."""

import ctypes
import importlib
import json
import sys

from emu_core.calls.attach import attach

for package, library in map(json.loads, sys.stdin):
    api = importlib.import_module(f"{package}.device.libraries").API
    api.current = machine = api.from_environment()
    attach(machine, api)
    ctypes.CDLL(library).main()
    machine.finish()
    print(json.dumps([finding.id for finding in machine.findings]), flush=True)
