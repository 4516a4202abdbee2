import numpy as np
import pytest
import torch

from cudnn_emu import check, raw
from tests.cudnn.support import FLOATS, TYPES, Placed, tensor_of
from tests.support import assert_sums_close, generator, ids, random_values

PER_ACTIVATION, SPATIAL, PERSISTENT = raw.cudnnBatchNormMode_t
PLAIN, ACTIVATION, ADD_ACTIVATION = raw.cudnnBatchNormOps_t
BAD_PARAM, NOT_SUPPORTED = raw.CUDNN_STATUS_BAD_PARAM, raw.CUDNN_STATUS_NOT_SUPPORTED
EPSILON, FACTOR = 1e-3, 0.25
PARAMETERS = ("scale", "bias", "mean", "variance", "saved_mean", "saved_inverse", "dscale", "dbias")


class Case:
    """Random operands, on the host and the device, and every call that takes them."""

    def __init__(self, gpu, mode=SPATIAL, dtype="f4", layout="NCHW", shape=(3, 4, 2, 5), ops=PLAIN):
        rng = generator(7)
        self.handle, self.mode, self.ops = check(raw.cudnnCreate()), mode, ops
        self.host = {
            name: random_values(rng, shape, dtype) for name in ["x", "y", "z", "dy", "dx", "dz"]
        }
        self.device = {name: Placed(gpu, values, layout) for name, values in self.host.items()}
        for name, placed in self.device.items():
            setattr(self, name, placed.as_tensor())
        self.desc = check(raw.cudnnCreateTensorDescriptor())
        check(raw.cudnnDeriveBNTensorDescriptor(self.desc, self.x[0], mode))
        count = np.prod(shape[1:]) if mode is PER_ACTIVATION else shape[1]
        for name in [
            "scale",
            "bias",
            "mean",
            "variance",
            "saved_mean",
            "saved_inverse",
            "dscale",
            "dbias",
        ]:
            self.host[name] = rng.uniform(0.5, 1.5, count).astype("f8" if dtype == "f8" else "f4")
            self.device[name] = gpu.buffer(self.host[name])
            setattr(self, name, self.device[name])
        self.relu = check(raw.cudnnCreateActivationDescriptor())
        check(raw.cudnnSetActivationDescriptor(self.relu, raw.CUDNN_ACTIVATION_RELU, 0, 0))
        self.epsilon, self.spaces = EPSILON, [None, 0, None, 0]

    @property
    def saved(self):
        return self.saved_mean, self.saved_inverse

    @property
    def running(self):
        return self.mean, self.variance

    def infer(self, alpha=1, beta=0):
        head = (self.handle, self.mode, alpha, beta, *self.x, *self.y, self.desc)
        tail = (self.scale, self.bias, *self.running, self.epsilon)
        return raw.cudnnBatchNormalizationForwardInference(*head, *tail)

    def train(self, alpha=1, beta=0):
        head = (self.handle, self.mode, alpha, beta, *self.x, *self.y, self.desc)
        tail = (self.scale, self.bias, FACTOR, *self.running, self.epsilon, *self.saved)
        return raw.cudnnBatchNormalizationForwardTraining(*head, *tail)

    def backward(self, *factors):
        head = (self.handle, self.mode, *factors, *self.x, *self.dy, *self.dx, self.desc)
        tail = (self.scale, self.dscale, self.dbias, self.epsilon, *self.saved)
        return raw.cudnnBatchNormalizationBackward(*head, *tail)

    def allocate(self, *sizes):
        *work, reserve = map(check, sizes)
        self.spaces = [v for n in (max(work), reserve) for v in (check(raw.cudaMalloc(n)), n)]

    def allocate_ex(self):
        head, x, tail = (self.handle, self.mode, self.ops), self.x[0], (self.desc, self.relu)
        self.allocate(
            raw.cudnnGetBatchNormalizationForwardTrainingExWorkspaceSize(*head, x, x, x, *tail),
            raw.cudnnGetBatchNormalizationBackwardExWorkspaceSize(*head, *[x] * 5, *tail),
            raw.cudnnGetBatchNormalizationTrainingExReserveSpaceSize(*head, self.relu, x),
        )

    def train_ex(self):
        head = (self.handle, self.mode, self.ops, 1, 0, *self.x, *self.z, *self.y, self.desc)
        tail = (self.scale, self.bias, FACTOR, *self.running, EPSILON, *self.saved, self.relu)
        return raw.cudnnBatchNormalizationForwardTrainingEx(*head, *tail, *self.spaces)

    def gradient_arguments(self):
        data = (*self.x, *self.y, *self.dy, *self.dz, *self.dx)
        return 1, 0, 1, 0, *data, self.desc, self.scale, self.bias, self.dscale, self.dbias, EPSILON

    def run_ex(self):
        self.allocate_ex()
        check(self.train_ex())
        head = (self.handle, self.mode, self.ops, *self.gradient_arguments())
        check(raw.cudnnBatchNormalizationBackwardEx(*head, *self.saved, self.relu, *self.spaces))

    def run_normalization(self):
        head = (self.handle, raw.CUDNN_NORM_PER_CHANNEL, int(self.ops), raw.CUDNN_NORM_ALGO_PERSIST)
        x, desc, relu = self.x[0], self.desc, self.relu
        self.allocate(
            raw.cudnnGetNormalizationForwardTrainingWorkspaceSize(
                *head, x, x, x, desc, relu, desc, 1
            ),
            raw.cudnnGetNormalizationBackwardWorkspaceSize(*head, *[x] * 5, desc, relu, desc, 1),
            raw.cudnnGetNormalizationTrainingReserveSpaceSize(*head, relu, x, 1),
        )
        inputs = (1, 0, *self.x, desc, self.scale, self.bias, FACTOR, desc, *self.running, EPSILON)
        tail = (*self.saved, relu, *self.z, *self.y, *self.spaces, 1)
        check(raw.cudnnNormalizationForwardTraining(*head, *inputs, *tail))
        tail = (desc, *self.saved, relu, *self.spaces, 1)
        check(raw.cudnnNormalizationBackward(*head, *self.gradient_arguments(), *tail))

    def expected(self, training=True):
        given = {name: torch.tensor(values.astype("f8")) for name, values in self.host.items()}
        x, z, scale, bias = (given[name].requires_grad_() for name in ("x", "z", "scale", "bias"))
        features = x.flatten(1) if self.mode is PER_ACTIVATION else x
        running = given["mean"], given["variance"]
        y = torch.nn.functional.batch_norm(
            features, *running, scale, bias, training, FACTOR, EPSILON
        )
        y = y.reshape(x.shape) + z * (self.ops is ADD_ACTIVATION)
        y = y if self.ops is PLAIN else y.relu()
        y.backward(given["dy"])
        results = {"y": y.detach(), "mean": running[0], "variance": running[1], "dx": x.grad}
        results |= {"dscale": scale.grad, "dbias": bias.grad}
        if self.ops is ADD_ACTIVATION:
            results["dz"] = z.grad
        return {name: tensor.numpy() for name, tensor in results.items()}

    def assert_holds(self, expected):
        for name, values in expected.items():
            assert_sums_close(self.device[name].numpy(), values)


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("mode", [PER_ACTIVATION, SPATIAL])
@pytest.mark.parametrize(
    ("layout", "shape"), [("NCHW", (3, 4, 2, 5)), ("NHWC", (4, 3, 2, 1, 3)), ("gaps", (5, 1, 2, 3))]
)
def test_training_and_its_gradients(gpu, dtype, mode, layout, shape):
    case = Case(gpu, mode, dtype, layout, shape)
    check(case.train())
    check(case.backward(1, 0, 1, 0))
    case.assert_holds(case.expected())
    assert not gpu.findings


def test_blending_and_statistics_that_were_not_saved(gpu):
    case = Case(gpu)
    case.saved_mean = case.saved_inverse = None
    check(case.train(2, 3))
    check(case.backward(4, 5, 6, 7))
    expected = case.expected()
    for name, alpha, beta in ("y", 2, 3), ("dx", 4, 5), ("dscale", 6, 7), ("dbias", 6, 7):
        expected[name] = alpha * expected[name] + beta * case.host[name]
    case.assert_holds(expected)
    assert not gpu.findings


def test_a_large_mean_does_not_swamp_the_variance(gpu):
    case = Case(gpu, layout="NHWC", shape=(64, 2, 32, 32))
    case.host["x"] += 1000
    case.x = Placed(gpu, case.host["x"], "NHWC").as_tensor()
    check(case.train())
    expected = case.expected()
    case.assert_holds({name: expected[name] for name in ("mean", "variance")})


@pytest.mark.parametrize("dtype", FLOATS)
@pytest.mark.parametrize("mode", [PER_ACTIVATION, SPATIAL])
def test_inference_under_both_names(gpu, dtype, mode):
    case = Case(gpu, mode, dtype, "NHWC")
    y = case.expected(training=False)["y"]
    check(case.infer())
    case.assert_holds({"y": y})
    descs = [check(raw.cudnnCreateTensorDescriptor()) for _ in range(2)]
    check(raw.cudnnDeriveNormTensorDescriptor(*descs, case.x[0], int(mode), 1))
    head = (case.handle, int(mode), 0, 0, 2, 1, *case.x, descs[0], case.scale, case.bias, descs[1])
    tail = (*case.running, None, None, None, *case.y, EPSILON, 1)
    check(raw.cudnnNormalizationForwardInference(*head, *tail))
    case.assert_holds({"y": 3 * y})
    assert not gpu.findings


def test_int8_is_for_inference_only(gpu):
    case = Case(gpu, dtype="i1")
    check(case.infer())
    case.assert_holds({"y": case.expected(training=False)["y"].round().clip(-128, 127)})
    assert case.train() == NOT_SUPPORTED


@pytest.mark.parametrize("run", [Case.run_ex, Case.run_normalization])
@pytest.mark.parametrize("dtype", FLOATS[1:3])
@pytest.mark.parametrize("ops", raw.cudnnBatchNormOps_t)
def test_fused_ops(gpu, run, dtype, ops):
    case = Case(gpu, PERSISTENT, dtype, "NHWC", ops=ops)
    run(case)
    case.assert_holds(case.expected())
    assert case.spaces[1] > 0
    assert (case.spaces[3] > 0) == (ops is ADD_ACTIVATION)
    assert not gpu.findings


def test_with_nothing_to_fuse_the_workspace_is_optional(gpu):
    case = Case(gpu, PERSISTENT, layout="NHWC")
    check(case.train_ex())
    case.assert_holds({"y": case.expected()["y"]})
    assert not gpu.findings


@pytest.mark.parametrize(
    ("change", "status", "words"),
    [
        ({"mode": SPATIAL}, NOT_SUPPORTED, "only the persistent"),
        ({"relu": None}, BAD_PARAM, "activationDesc is NULL"),
        ({"z": (None, None)}, BAD_PARAM, "zDesc is NULL"),
        ({"saved_mean": None, "saved_inverse": None}, NOT_SUPPORTED, "saved statistics"),
        ({"saved_inverse": None}, BAD_PARAM, "resultSaveInvVariance is NULL"),
        ({"spaces": [None, 0, None, 0]}, NOT_SUPPORTED, "workspace is NULL"),
        ({"scale": None}, BAD_PARAM, "bnScale is NULL"),
    ],
)
def test_what_fusing_needs(gpu, change, status, words):
    case = Case(gpu, PERSISTENT, layout="NHWC", ops=ADD_ACTIVATION)
    case.allocate_ex()
    vars(case).update(change)
    assert case.train_ex() == status
    assert words in raw.cudnnGetLastErrorString(500)
    case.assert_holds(case.host)


@pytest.mark.parametrize(
    "options", [{"layout": "NCHW"}, {"dtype": "f8"}, {"shape": (2, 6, 2, 2)}], ids=str
)
def test_data_that_cannot_be_fused(gpu, options):
    case = Case(gpu, PERSISTENT, ops=ADD_ACTIVATION, **{"layout": "NHWC"} | options)
    assert case.train_ex() == NOT_SUPPORTED


def test_refusals(gpu):
    memory, half = Case(gpu).y[1], TYPES[np.dtype("f2")]
    for change, words in [
        ({"epsilon": -1}, "epsilon is -1"),
        ({"y": (tensor_of((3, 4, 2, 4)), memory)}, "yDesc is"),
        ({"x": (tensor_of((3, 4, 10)), memory)}, "4 or 5 axes"),
        ({"desc": tensor_of((1, 4, 2, 5))}, "need CUDNN_DATA_FLOAT [1, 4, 1, 1]"),
        ({"desc": tensor_of((1, 4, 1, 1), half)}, "need CUDNN_DATA_FLOAT [1, 4, 1, 1]"),
    ]:
        case = Case(gpu)
        vars(case).update(change)
        for call in case.infer, case.train:
            assert call() == BAD_PARAM
            assert words in raw.cudnnGetLastErrorString(500)
    assert Case(gpu, shape=(65536, 1, 1, 1)).infer() == NOT_SUPPORTED


def test_statistics_that_merely_have_room_are_reported(gpu):
    case = Case(gpu, PER_ACTIVATION)
    case.desc = tensor_of((1, 4, 5, 2))
    check(case.infer())
    assert ids(gpu) == ["shape-mismatch"]
