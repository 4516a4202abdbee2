"""Fixtures for testing cuDNN host code. Nothing is loaded until a test asks for one."""

from __future__ import annotations

from collections.abc import Generator, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

from emu_core import testing

if TYPE_CHECKING:
    from cudnn_emu.friendly.session import Session


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "cudnn(**settings): the Session settings for this test")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, object, object]:
    return (yield from testing.judge_call(item))


@pytest.fixture
def cudnn(request: pytest.FixtureRequest) -> Iterator[Session]:
    """A fresh cudnn_emu.Session. A finding that the test does not expect fails it."""
    from cudnn_emu.friendly.session import Session

    with testing.session_for(
        request, Session, testing.marked_settings(request, "cudnn")
    ) as session:
        yield session


@pytest.fixture
def cudnn_program(
    request: pytest.FixtureRequest, tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> testing.ProgramRunner:
    """Call it with a C or C++ file to build that against the emulator, run it and judge it."""
    from cudnn_emu.toolkit.layout import TOOLKIT

    monkeypatch.delenv("CUDA_VISIBLE_DEVICES", raising=False)  # the test may set its own
    settings = testing.marked_settings(request, "cudnn")
    return testing.ProgramRunner(TOOLKIT, tmp_path, request.path.parent, settings)
