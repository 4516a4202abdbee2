"""Fixtures for testing ACLNN host code. Nothing is loaded until a test asks for one."""

from __future__ import annotations

import sys
from collections.abc import Generator, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from emu_core import testing

if TYPE_CHECKING:
    from aclnn_emu.friendly.session import Session


def pytest_addoption(parser: pytest.Parser) -> None:
    text = "run the tests that use the aclnn fixtures on this chip or family; may be repeated"
    parser.addoption("--aclnn-soc", action="append", default=[], metavar="SOC", help=text)


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests() -> None:
    # For an `import acl` at the top of a module. It comes last, so the vendor's own wins.
    sys.path.append(str(Path(__file__).parent / "pyacl/site"))


def pytest_configure(config: pytest.Config) -> None:
    text = "aclnn(*socs, **settings): run on each of these chips, with these Session settings"
    config.addinivalue_line("markers", text)


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "aclnn_soc" in metafunc.fixturenames:
        marked = (mark.args for mark in metafunc.definition.iter_markers("aclnn") if mark.args)
        if socs := next(marked, metafunc.config.getoption("aclnn_soc")):
            metafunc.parametrize("aclnn_soc", socs)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, object, object]:
    return (yield from testing.judge_call(item))


@pytest.fixture
def aclnn_soc() -> str | None:
    """The chip that the `aclnn` marker or --aclnn-soc names for this run of the test."""
    return None


@pytest.fixture
def aclnn(request: pytest.FixtureRequest, aclnn_soc: str | None) -> Iterator[Session]:
    """A fresh aclnn_emu.Session. A finding that the test does not expect fails it."""
    yield from _session(request, _settings(request, aclnn_soc))


@pytest.fixture
def pyacl(request: pytest.FixtureRequest, aclnn_soc: str | None) -> Iterator[Session]:
    """A session that is not yet initialised, for code that calls acl.init itself."""
    yield from _session(request, _settings(request, aclnn_soc) | {"initialise": False})


@pytest.fixture
def aclnn_program(
    request: pytest.FixtureRequest,
    aclnn_soc: str | None,
    tmp_path: Path,
    monkeypatch: pytest.MonkeyPatch,
) -> testing.ProgramRunner:
    """Call it with a C or C++ file to build that against the emulator, run it and judge it."""
    from aclnn_emu.toolkit.custom import toolkit

    monkeypatch.delenv("ASCEND_RT_VISIBLE_DEVICES", raising=False)  # the test may set its own
    settings = _settings(request, aclnn_soc)
    return testing.ProgramRunner(
        toolkit(settings.get("ops")), tmp_path, request.path.parent, settings
    )


def _session(request: pytest.FixtureRequest, settings: dict[str, Any]) -> Iterator[Session]:
    from aclnn_emu.friendly.session import Session
    from aclnn_emu.pyacl import MODULES

    with pytest.MonkeyPatch.context() as patch:
        for name, module in MODULES.items():
            patch.setitem(sys.modules, name, module)
        if ops := settings.pop("ops", None):
            patch.setenv("ACLNN_EMU_OPS", ops)
        with testing.session_for(request, Session, settings) as session:
            yield session


def _settings(request: pytest.FixtureRequest, soc: str | None) -> dict[str, Any]:
    settings = {"soc": soc} | testing.marked_settings(request, "aclnn")
    if ops := settings.get("ops"):
        settings["ops"] = str(request.path.parent / ops)
    return settings
