"""Fixtures for testing ACLNN host code. Nothing is loaded until a test asks for one."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

from emu_core import testing

if TYPE_CHECKING:
    from aclnn_emu.session import Session


def pytest_addoption(parser: pytest.Parser) -> None:
    text = "run the tests that use the aclnn fixtures on this chip or family; may be repeated"
    parser.addoption("--aclnn-soc", action="append", default=[], metavar="SOC", help=text)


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
    from aclnn_emu.session import Session

    with testing.session_for(request, Session, _settings(request, aclnn_soc)) as session:
        yield session


@pytest.fixture
def aclnn_program(
    request: pytest.FixtureRequest, aclnn_soc: str | None, tmp_path: Path
) -> testing.ProgramRunner:
    """Call it with a C or C++ file to build that against the emulator, run it and judge it."""
    from aclnn_emu.toolkit import TOOLKIT

    return testing.ProgramRunner(
        TOOLKIT, tmp_path, request.path.parent, _settings(request, aclnn_soc)
    )


def _settings(request: pytest.FixtureRequest, soc: str | None) -> dict[str, Any]:
    return {"soc": soc} | testing.marked_settings(request, "aclnn")
