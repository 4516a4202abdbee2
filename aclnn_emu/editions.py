"""What a C library's symbol means when it is marked with a file of the user's operators."""

from aclnn_emu.custom import loading
from emu_core.base.settings import SettingError
from emu_core.calls.api import Function


def added() -> dict[str, Function]:
    """The user's operators, if the settings name a file of them."""
    return loading.configured()


def find(name: str, edition: str) -> Function:
    if function := loading.configured(edition).get(name):
        return function
    raise SettingError(f"{edition} no longer declares {name}")
