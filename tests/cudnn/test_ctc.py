import numpy as np
import pytest
import torch

from cudnn_emu import check, raw
from tests.cudnn.support import TYPES, Placed, tensor_of
from tests.support import assert_sums_close, generator, ids

NONE, SOFTMAX = raw.cudnnLossNormalizationMode_t
ZERO, SKIP = raw.cudnnCTCGradMode_t
DETERMINISTIC, NON_DETERMINISTIC = raw.cudnnCTCLossAlgo_t
VECTORS = raw.CUDNN_TENSOR_NCHW_VECT_C
SHAPE, UNTOUCHED = (9, 4, 5), 7


class Case:
    def __init__(self, gpu, dtype="f4", normalisation=SOFTMAX, grad_mode=ZERO, layout="NCHW"):
        self.gpu, self.handle, self.algo = gpu, check(raw.cudnnCreate()), DETERMINISTIC
        self.scores = torch.tensor(generator(3).normal(size=SHAPE), requires_grad=True)
        given = self.scores if normalisation is SOFTMAX else self.scores.softmax(2)
        self.probs = Placed(gpu, given.detach().numpy().astype(dtype), layout).as_tensor()
        self.result = Placed(gpu, np.full(SHAPE, UNTOUCHED, dtype), layout)
        self.gradients = self.result.as_tensor()
        self.costs = gpu.buffer(np.full(SHAPE[1], UNTOUCHED, dtype))
        self.targets = [[1, 2, 2, 4, 3, 3, 3, 1], [4, 0, 3, 1], [9, 4, 5, 1]]
        self.desc = check(raw.cudnnCreateCTCLossDescriptor())
        dtype = TYPES[np.dtype(dtype)]
        check(raw.cudnnSetCTCLossDescriptor_v9(self.desc, dtype, normalisation, grad_mode, 6))

    def size(self):
        descs = self.handle, self.probs[0], self.gradients[0]
        return raw.cudnnGetCTCLossWorkspaceSize(*descs, *self.targets, self.algo, self.desc)

    def on_host(self, size=None):
        size = size or check(self.size())
        data = (*self.probs, *self.targets, self.costs, *self.gradients)
        work = check(raw.cudaMalloc(size))
        return raw.cudnnCTCLoss(self.handle, *data, self.algo, self.desc, work, size)

    def on_device(self):
        head = self.handle, self.algo, self.desc
        size = check(raw.cudnnGetCTCLossWorkspaceSize_v8(*head, self.probs[0], self.gradients[0]))
        targets = [self.gpu.buffer(np.array(values, "i4")) for values in self.targets]
        data = (*self.probs, *targets, self.costs, *self.gradients)
        return raw.cudnnCTCLoss_v8(*head, *data, size, check(raw.cudaMalloc(size)))

    def expected(self):
        log_probs, (labels, lengths, steps) = self.scores.log_softmax(2), self.targets
        costs = torch.nn.functional.ctc_loss(
            log_probs, torch.tensor(labels), steps, lengths, reduction="none", zero_infinity=True
        )
        gradients = torch.autograd.grad(costs.sum(), self.scores)[0].numpy()
        gradients[np.arange(SHAPE[0])[:, None] >= steps] = UNTOUCHED
        return costs.detach().numpy(), gradients


@pytest.mark.parametrize("run", [Case.on_host, Case.on_device])
@pytest.mark.parametrize("normalisation", [NONE, SOFTMAX])
@pytest.mark.parametrize(("dtype", "layout"), [("f4", "NCHW"), ("f8", "gaps")])
def test_costs_and_gradients(gpu, run, normalisation, dtype, layout):
    case = Case(gpu, dtype, normalisation, layout=layout)
    check(run(case))
    costs, gradients = case.expected()
    assert_sums_close(case.costs.numpy(), costs)
    assert_sums_close(case.result.numpy(), gradients)
    assert not gpu.findings


@pytest.mark.parametrize("targets", [None, [[], [0] * 4, [9, 1, 2, 3]]])
def test_costs_alone(gpu, targets):
    case = Case(gpu)
    case.gradients, case.targets = (None, None), targets or case.targets
    check(case.on_host())
    assert_sums_close(case.costs.numpy(), case.expected()[0])
    assert not gpu.findings


@pytest.mark.parametrize(("grad_mode", "left"), [(ZERO, 0), (SKIP, UNTOUCHED)])
def test_labels_too_long_for_their_input(gpu, grad_mode, left):
    case = Case(gpu, grad_mode=grad_mode)
    case.targets[2][2] = 4  # three equal labels need five steps
    check(case.on_host())
    costs, gradients = case.expected()
    gradients[:, 2] = left
    assert_sums_close(case.costs.numpy(), costs)
    assert_sums_close(case.result.numpy(), gradients)
    assert not gpu.findings


@pytest.mark.parametrize("run", [Case.on_host, Case.on_device])
def test_steps_past_the_end_need_not_be_written(gpu, run):
    case = Case(gpu)
    case.targets[2] = [8, 4, 5, 1]
    desc, given = case.probs
    case.probs = desc, gpu.empty(SHAPE, "f4")
    size = given.numpy()[:8].nbytes
    check(raw.cudaMemcpy(case.probs[1], given, size, raw.cudaMemcpyDeviceToDevice))
    check(run(case))
    assert_sums_close(case.costs.numpy(), case.expected()[0])
    assert not gpu.findings
    case.probs = desc, gpu.empty(SHAPE, "f4")
    check(run(case))
    assert ids(gpu) == ["unwritten-read"]


@pytest.mark.parametrize(("last", "found"), [(9, []), (8, ["unwritten-read"])])
def test_gradients_past_the_end_stay_unwritten(gpu, last, found):
    case = Case(gpu)
    case.targets[2] = [9, 9, 9, last]
    case.gradients = case.gradients[0], gpu.empty(SHAPE, "f4")
    check(case.on_host())
    check(raw.cudnnScaleTensor(case.handle, tensor_of((*SHAPE, 1)), case.gradients[1], 2))
    assert ids(gpu) == found


@pytest.mark.parametrize(
    ("array", "at", "value", "argument"),
    [
        (0, 7, 5, "labels[7]"),
        (0, 7, -1, "labels[7]"),
        (1, 3, -1, "labelLengths[3]"),
        (2, 3, 10, "inputLengths[3]"),
    ],
)
def test_a_bad_sequence_is_reported_and_the_rest_computed(gpu, array, at, value, argument):
    case = Case(gpu)
    costs, _ = case.expected()
    case.targets[array][at] = value
    check(case.on_device())
    assert_sums_close(case.costs.numpy(), [*costs[:3], 0])
    assert [(found.id, found.argument) for found in gpu.findings] == [
        ("index-out-of-range", argument)
    ]


def test_too_few_labels_on_the_device_fault(gpu):
    case = Case(gpu)
    case.targets[0].pop()
    check(case.on_device())
    assert raw.cudaDeviceSynchronize() == raw.cudaErrorIllegalAddress
    assert ids(gpu)[0] == "out-of-bounds"


def test_the_deterministic_algorithm_takes_shorter_labels(gpu):
    case = Case(gpu)
    case.targets[1][0] = 256
    assert case.size()[1] == raw.CUDNN_STATUS_NOT_SUPPORTED
    case.algo = NON_DETERMINISTIC
    assert case.size()[1] == raw.CUDNN_STATUS_SUCCESS


def test_refusals(gpu):
    double = tensor_of(SHAPE, raw.CUDNN_DATA_DOUBLE)
    for change, words in [
        ({"probs": (double, 1)}, "computes in CUDNN_DATA_FLOAT"),
        ({"probs": (tensor_of((*SHAPE, 1)), 1)}, "3 axes"),
        ({"gradients": (tensor_of((9, 4, 6)), 1)}, "probsDesc is [9, 4, 5]"),
        ({"gradients": (tensor_of((9, 16, 5), format=VECTORS), 1)}, "probsDesc is [9, 4, 5]"),
        ({"gradients": (None, 1)}, "gradientsDesc is NULL"),
        ({"targets": [[1] * 4, [1] * 4, [9, 10, 9, 9]]}, "hostInputLengths[1] is 10"),
        ({"targets": [[1] * 3, [1] * 4, [9] * 4]}, "hostLabels is [1, 1, 1]"),
        ({"targets": [[1] * 4, None, [9] * 4]}, "hostLabelLengths is NULL"),
        ({"costs": None}, "costs is NULL"),
    ]:
        case = Case(gpu)
        vars(case).update(change)
        assert case.on_host(size=1 << 16) == raw.CUDNN_STATUS_BAD_PARAM
        assert words in raw.cudnnGetLastErrorString(500)
    case = Case(gpu)
    assert case.on_host(size=check(case.size()) - 1) == raw.CUDNN_STATUS_BAD_PARAM


def test_each_generation_of_the_descriptor_reads_the_others(gpu):
    desc, double = check(raw.cudnnCreateCTCLossDescriptor()), raw.CUDNN_DATA_DOUBLE
    check(raw.cudnnSetCTCLossDescriptor_v8(desc, double, SOFTMAX, raw.CUDNN_PROPAGATE_NAN, 8))
    assert check(raw.cudnnGetCTCLossDescriptor_v9(desc)) == (double, SOFTMAX, SKIP, 8)
    check(raw.cudnnSetCTCLossDescriptorEx(desc, double, SOFTMAX, raw.CUDNN_NOT_PROPAGATE_NAN))
    assert check(raw.cudnnGetCTCLossDescriptor_v8(desc)) == (double, SOFTMAX, 0, 0)
    check(raw.cudnnSetCTCLossDescriptor(desc, raw.CUDNN_DATA_FLOAT))
    assert check(raw.cudnnGetCTCLossDescriptorEx(desc)) == (raw.CUDNN_DATA_FLOAT, NONE, 0)
    assert (
        raw.cudnnSetCTCLossDescriptor(desc, raw.CUDNN_DATA_HALF) == raw.CUDNN_STATUS_NOT_SUPPORTED
    )
    assert check(raw.cudnnGetCTCLossDescriptor(desc)) == raw.CUDNN_DATA_FLOAT


@pytest.mark.parametrize("name", ["probs", "gradients"])
def test_negative_strides_are_not_emulated(gpu, name):
    case = Case(gpu)
    desc, _ = getattr(case, name)
    check(raw.cudnnSetTensorNdDescriptor(desc, raw.CUDNN_DATA_FLOAT, 3, SHAPE, (20, -5, 1)))
    assert case.on_host() == raw.CUDNN_STATUS_NOT_SUPPORTED
    assert [(f.id, f.argument) for f in gpu.findings] == [("not-emulated", f"{name}'s stride")]
