import pytest

from aclnn_emu import Session


@pytest.fixture(params=["all", "awaited"])
def npu(request):
    with Session(silence=["leak"], schedule=request.param, record=True) as session:
        yield session


@pytest.fixture
def impatient(monkeypatch):
    """For a deadlock. A test worker has a thread that reads a pipe, and so might yet end one."""
    monkeypatch.setenv("ACLNN_EMU_PATIENCE", "0.1")
    with Session(silence=["leak"]) as session:
        yield session
