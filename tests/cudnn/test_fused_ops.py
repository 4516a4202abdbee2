"""The FusedOps calls, against PyTorch."""

import numpy as np
import pytest
import torch
import torch.nn.functional as F

from cudnn_emu import CudnnError, check, raw
from tests.cudnn.support import Placed, convolution_of, tensor_of
from tests.support import assert_sums_close, generator, ids

IMAGE, ROW, MOMENTS = (2, 8, 4, 4), (1, 8, 1, 1), "BN_SCALEBIAS_MEANVAR_DESC"


class Fused:
    def __init__(self, gpu, name):
        self.gpu, self.ops, self.rng = gpu, getattr(raw, f"CUDNN_FUSED_{name}"), generator(0)
        self.constants = check(raw.cudnnCreateFusedOpsConstParamPack(self.ops))
        self.variants = check(raw.cudnnCreateFusedOpsVariantParamPack(self.ops))
        self.plan, self.placed = check(raw.cudnnCreateFusedOpsPlan(self.ops)), {}
        self.fix("BN_MODE", raw.CUDNN_BATCHNORM_SPATIAL)

    def fix(self, label, value):
        label = getattr(raw, f"CUDNN_PARAM_{label}")
        check(raw.cudnnSetFusedOpsConstParamPackAttribute(self.constants, label, value))

    def give(self, label, value):
        label = getattr(raw, f"CUDNN_{label}")
        check(raw.cudnnSetFusedOpsVariantParamPackAttribute(self.variants, label, value))

    def add(self, name, label=None, shape=IMAGE, dtype="f2", values=None):
        """An operand, whose values it gives."""
        values = (self.rng.standard_normal(shape) if values is None else values).astype(dtype)
        placed = self.placed[name] = Placed(self.gpu, values, "NHWC" if values.ndim > 3 else "NCHW")
        desc, memory = placed.as_filter() if name.endswith("WDATA") else placed.as_tensor()
        self.fix(label or name.replace("DATA", "DESC"), desc)
        self.fix(f"{name}_PLACEHOLDER", raw.CUDNN_PTR_16B_ALIGNED)
        self.give(f"PTR_{name}", memory)
        return torch.tensor(values.astype("f8"))

    def rows(self, label, names, dtype="f4"):
        return [self.add(name, label, ROW, dtype) for name in names.split()]

    def relu(self):
        relu = check(raw.cudnnCreateActivationDescriptor())
        check(raw.cudnnSetActivationDescriptor(relu, raw.CUDNN_ACTIVATION_RELU, 0, 0))
        self.fix("ACTIVATION_DESC", relu)

    def scaled(self, name="XDATA", prefix="BN_"):
        scale, bias = self.rows(
            f"{prefix}EQSCALEBIAS_DESC", f"{prefix}EQSCALE {prefix}EQBIAS", "f2"
        )
        return self.add(name) * scale + bias

    def run(self, **wanted):
        handle = self.gpu.handle()
        size = check(raw.cudnnMakeFusedOpsPlan(handle, self.plan, self.constants))
        self.give("PTR_WORKSPACE", self.gpu.empty(size, "u1"))
        self.give("SCALAR_SIZE_T_WORKSPACE_SIZE_IN_BYTES", size)
        check(raw.cudnnFusedOpsExecute(handle, self.plan, self.variants))
        for name, values in wanted.items():
            actual = self.placed[name].numpy()
            assert_sums_close(actual, values.detach().numpy().reshape(actual.shape), "f2")


def test_convolution_with_statistics(gpu):
    op = Fused(gpu, "SCALE_BIAS_ACTIVATION_CONV_BNSTATS")
    y = F.conv2d(op.scaled().relu(), op.add("WDATA", shape=(8, 8, 3, 3)), padding=1)
    op.relu(), op.add("YDATA"), op.rows("YSTATS_DESC", "YSUM YSQSUM")
    op.fix("CONV_DESC", convolution_of(padding=(1, 1)))
    op.run(YDATA=y, YSUM=y.sum((0, 2, 3)), YSQSUM=y.square().sum((0, 2, 3)))
    assert ids(gpu) == ["not-supported"]
    op.add("XDATA", dtype="f4")
    with pytest.raises(CudnnError, match="NOT_SUPPORTED"):
        op.run()


def test_filter_gradient(gpu):
    op = Fused(gpu, "SCALE_BIAS_ACTIVATION_WGRAD")
    w = op.add("DWDATA", shape=(8, 8, 3, 3)).requires_grad_()
    F.conv2d(op.scaled(), w, padding=1).backward(op.add("DYDATA"))
    op.fix("CONV_DESC", convolution_of(padding=(1, 1)))
    op.run(DWDATA=w.grad)


@pytest.mark.parametrize("training", [True, False])
def test_finalised_statistics_stand_for_batch_normalisation(gpu, training):
    op = Fused(gpu, f"BN_FINALIZE_STATISTICS_{'TRAINING' if training else 'INFERENCE'}")
    x = op.rng.standard_normal(IMAGE)
    scale, bias, mean = (t.ravel() for t in op.rows(MOMENTS, "BN_SCALE BN_BIAS BN_RUNNING_MEAN"))
    variance = op.add("BN_RUNNING_VAR", MOMENTS, dtype="f4", values=np.full(ROW, 2)).ravel()
    op.rows("BN_EQSCALEBIAS_DESC", "BN_EQSCALE BN_EQBIAS")
    op.give("SCALAR_DOUBLE_BN_EPSILON", 0.1)
    if training:
        for name, terms in ("YSUM", x), ("YSQSUM", x * x):
            op.add(name, "YSTATS_DESC", dtype="f4", values=terms.sum((0, 2, 3), keepdims=True))
        op.give("SCALAR_INT64_T_BN_ACCUMULATION_COUNT", 32)
        op.give("SCALAR_DOUBLE_BN_EXP_AVG_FACTOR", 0.25)
    y = F.batch_norm(torch.tensor(x), mean, variance, scale, bias, training, 0.25, 0.1)
    op.run(BN_RUNNING_MEAN=mean, BN_RUNNING_VAR=variance)
    folded = x * op.placed["BN_EQSCALE"].numpy() + op.placed["BN_EQBIAS"].numpy()
    np.testing.assert_allclose(folded, y, atol=1e-5)
    assert not gpu.findings


def test_a_residual_sum_and_its_gradient_share_a_bitmask(gpu):
    op, mask = Fused(gpu, "SCALE_BIAS_ADD_ACTIVATION_GEN_BITMASK"), "ACTIVATION_BITMASK"
    y = (op.scaled() + op.scaled("ZDATA", "BN_Z_")).relu()
    op.relu(), op.add("YDATA"), op.add(mask, f"{mask}_DESC", (32, 2, 1), "i4")
    op.run(YDATA=y)
    back = Fused(gpu, "DACTIVATION_FORK_DBATCHNORM")
    back.relu(), back.add(mask, f"{mask}_DESC", dtype="i4", values=op.placed[mask].numpy())
    x, dz = back.add("XDATA").requires_grad_(), back.add("DYDATA") * (y > 0)
    scale, bias = (t.ravel().requires_grad_() for t in back.rows(MOMENTS, "BN_SCALE BN_BIAS"))
    variance, mean = torch.var_mean(x.detach(), (0, 2, 3), correction=0, keepdim=True)
    for name, values in ("BN_SAVED_MEAN", mean), ("BN_SAVED_INVSTD", (variance + 1e-5).rsqrt()):
        back.add(name, MOMENTS, dtype="f4", values=values.numpy())
    back.add("DXDATA"), back.add("DZDATA"), back.rows(MOMENTS, "BN_DSCALE BN_DBIAS")
    F.batch_norm(x, None, None, scale, bias, training=True).backward(dz)
    back.run(DXDATA=x.grad, DZDATA=dz, BN_DSCALE=scale.grad, BN_DBIAS=bias.grad)
    assert not gpu.findings


def test_packs_give_back_copies_and_take_only_their_own_labels(gpu):
    op, get = Fused(gpu, "SCALE_BIAS_ACTIVATION_WGRAD"), raw.cudnnGetFusedOpsConstParamPackAttribute
    copy, number = tensor_of((1, 1, 1, 1)), np.zeros(1, "u8")
    assert check(get(op.constants, raw.CUDNN_PARAM_XDESC, copy)) == 1
    op.add("XDATA")
    assert check(get(op.constants, raw.CUDNN_PARAM_XDESC, copy)) == 0
    assert check(raw.cudnnGetTensorSizeInBytes(copy)) == 512
    check(raw.cudnnDestroyTensorDescriptor(copy))
    check(get(op.constants, raw.CUDNN_PARAM_XDATA_PLACEHOLDER, number))
    assert number[0] == raw.CUDNN_PTR_16B_ALIGNED
    check(raw.cudnnGetFusedOpsVariantParamPackAttribute(op.variants, raw.CUDNN_PTR_XDATA, number))
    assert number[0] == int(op.placed["XDATA"].memory)
    assert get(op.constants, raw.CUDNN_PARAM_YDESC, number)[-1] == raw.CUDNN_STATUS_BAD_PARAM
    status = raw.cudnnFusedOpsExecute(gpu.handle(), op.plan, op.variants)
    assert status == raw.CUDNN_STATUS_NOT_INITIALIZED
    with pytest.raises(CudnnError, match="CUDNN_PARAM_DYDATA_PLACEHOLDER"):
        op.run()
