import pytest

from cudnn_emu import check, raw
from cudnn_emu.editions import find
from tests.cudnn.support import convolution_of, filter_of, tensor_of

NO_WORKSPACE, FASTEST, LIMITED = range(3)


@pytest.fixture(params=["Forward", "BackwardData", "BackwardFilter"])
def calls(gpu, request):
    """Choosing, ranking and sizing for one direction, with the descriptors filled in."""
    x, w, y = tensor_of((8, 32, 16, 16)), filter_of((32, 32, 3, 3)), tensor_of((8, 32, 14, 14))
    orders = {"Forward": (x, w, y), "BackwardData": (w, y, x), "BackwardFilter": (x, y, w)}
    first, second, result = orders[request.param]
    layer = check(raw.cudnnCreate()), first, second, convolution_of(), result

    def bound(ending):
        function = getattr(raw, f"cudnnGetConvolution{request.param}{ending}")
        return lambda *rest: check(function(*layer, *rest))

    return map(bound, ["Algorithm", "Algorithm_v7", "WorkspaceSize"])


def test_the_preference_bounds_the_workspace(gpu, calls):
    choose, rank, size = calls
    _, (best,) = rank(1)
    assert best.memory
    assert choose(FASTEST, 0) == choose(LIMITED, best.memory) == best.algo
    assert size(choose(LIMITED, best.memory - 1)) < best.memory
    assert size(choose(NO_WORKSPACE, 2**40)) == 0
    assert not gpu.findings


@pytest.mark.parametrize(("direction", "algo"), [("Forward", 6), ("BackwardData", 4)])
@pytest.mark.parametrize(
    ("edition", "taps", "offered"), [("7/12", 3, True), ("7/12", 5, False), ("8/12", 3, False)]
)
def test_fused_winograd_came_with_the_older_gpus(gpu, direction, algo, edition, taps, offered):
    conv = check(find("cudnnCreateConvolutionDescriptor", edition)())
    settings = 0, 0, 1, 1, 1, 1, raw.CUDNN_CONVOLUTION, raw.CUDNN_DATA_FLOAT
    check(raw.cudnnSetConvolution2dDescriptor(conv, *settings))
    x, w, y = tensor_of((1, 2, taps, taps)), filter_of((2, 2, taps, taps)), tensor_of((1, 2, 1, 1))
    layer = (x, w, conv, y) if direction == "Forward" else (w, y, conv, x)
    size_of = getattr(raw, f"cudnnGetConvolution{direction}WorkspaceSize")
    size, status = size_of(check(raw.cudnnCreate()), *layer, algo)
    assert (bool(size), status) == (offered, 0 if offered else raw.CUDNN_STATUS_NOT_SUPPORTED)


def test_a_convolution_that_no_algorithm_offers(gpu):
    x, y = tensor_of((1, 1, 4, 4)), tensor_of((1, 1, 2, 2))
    layer = x, filter_of((1, 1, 3, 3), raw.CUDNN_DATA_DOUBLE), convolution_of(), y
    handle = check(raw.cudnnCreate())
    algo, status = raw.cudnnGetConvolutionForwardAlgorithm(handle, *layer, FASTEST, 0)
    assert (algo, status) == (None, raw.CUDNN_STATUS_NOT_SUPPORTED)
