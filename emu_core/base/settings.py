"""How the simulated machine is set up, from arguments or from the environment."""

import os
import re
from collections.abc import Callable
from typing import Literal, TypeVar

from attrs import frozen

from emu_core.base import link

T = TypeVar("T")
Schedule = Literal["all", "awaited"]

MAX_DEVICES = 64
MAX_MEMORY = 1 << 42
_PATIENCE = 60.0


class SettingError(ValueError):
    """A setting has a value that cannot be used."""


@frozen
class Settings:
    devices: int
    memory: int
    """Bytes on each device."""
    schedule: Schedule
    """What a wait runs: all that is queued on the device, or only what it waits for."""
    patience: float = _PATIENCE
    """Seconds without any work, after which a wait for a stalled stream is a deadlock."""


def as_typed(text: str) -> str:
    """Without the byte-order marks, line endings and outer spaces that a file may have added."""
    return "\n".join(text.replace("\ufeff", "").strip().splitlines())


def value_of(variable: str) -> str:
    """From the environment, or from `run` if that was lost on the way here."""
    return os.environ[variable] if variable in os.environ else link.settings().get(variable, "")


def setting(variable: str, given: object, parse: Callable[[str], T], default: T) -> T:
    """`given` if it is not None, else the variable's value if it is not blank, else the default."""
    text = as_typed(value_of(variable) if given is None else str(given))
    if given is None and not text:
        return default
    try:
        return parse(text)
    except SettingError as error:
        name = variable if given is None else variable.rpartition("_")[2].lower()
        raise SettingError(f"{name} is {text!r}: {error}") from None


def read_settings(
    prefix: str,
    usual_memory: int,
    devices: int | None = None,
    memory: int | str | None = None,
    schedule: Schedule | None = None,
) -> Settings:
    return Settings(
        devices=setting(f"{prefix}_DEVICES", devices, _parse_devices, 2),
        memory=setting(f"{prefix}_MEMORY", memory, parse_size, usual_memory),
        schedule=setting(f"{prefix}_SCHEDULE", schedule, _parse_schedule, "all"),
        patience=setting(f"{prefix}_PATIENCE", None, _parse_seconds, _PATIENCE),
    )


def _parse_seconds(text: str) -> float:
    if not (match := re.fullmatch(r"(\d*\.?\d+)\s*s?", text.lower())) or not float(match[1]):
        raise SettingError("it must be a number of seconds above 0")
    return float(match[1])


def _parse_devices(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MAX_DEVICES):
        raise SettingError(f"it must be a whole number from 1 to {MAX_DEVICES}")
    return int(text)


def parse_size(text: str) -> int:
    match = re.fullmatch(r"(\d+(?:\.\d+)?)\s*(?:([kmgt])i?)?b?", text.lower())
    size = float(match[1]) * 1024 ** " kmgt".index(match[2] or " ") if match else 0
    if not 1 <= size <= MAX_MEMORY:
        raise SettingError("it must be a size such as 512MiB or 64G, of at most 4TiB")
    return int(size)


def parse_switch(text: str) -> bool:
    if text.lower() not in ("1", "on", "true", "yes", "0", "off", "false", "no"):
        raise SettingError("it must be 'on' or 'off'")
    return text.lower() in ("1", "on", "true", "yes")


def _parse_schedule(text: str) -> Schedule:
    if text.lower() not in ("all", "awaited"):
        raise SettingError("it must be 'all' or 'awaited'")
    return "all" if text.lower() == "all" else "awaited"
