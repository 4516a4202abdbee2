import pytest

from cudnn_emu import check, raw
from tests.support import generator


@pytest.fixture
def blas(gpu):
    handle = check(raw.cublasCreate_v2())
    yield handle
    check(raw.cublasDestroy_v2(handle))


@pytest.fixture
def rng():
    return generator(0)
