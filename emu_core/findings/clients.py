"""Libraries that make the calls for the user, and whose habits are not the user's mistakes."""

from collections.abc import Callable

from attrs import frozen

from emu_core.findings.advice import Advice
from emu_core.findings.problem import Problem
from emu_core.stacks.places import Call


@frozen
class Client:
    advice: Advice
    """The fixes, in the calls that its users know."""
    is_deliberate: Callable[[Problem, Call], bool]
    """Whether it causes this finding on purpose. It is asked about every library's calls."""
    asks_in_passing: Callable[[Call], bool]
    """Whether it goes on after this query, whatever the answer."""


CLIENTS: dict[str, Client] = {}
"""By the file name of the library. The folder that knows a client adds it."""


def asks_in_passing(call: Call) -> bool:
    client = CLIENTS.get(call.library)
    return client is not None and client.asks_in_passing(call)
