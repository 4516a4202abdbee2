import pytest

from tests.ptx.support import Module


@pytest.fixture
def kernels(gpu):
    with Module() as module:
        yield module
