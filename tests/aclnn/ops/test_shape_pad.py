import pytest

from aclnn_emu import AclError, raw


def padded(npu, operator, widths):
    out = npu.empty_tensor((1, 3 + sum(widths)))
    npu.run(operator, npu.tensor([[0, 1, 2]], "f4"), widths, out)
    return out.numpy()[0].tolist()


def test_a_reflection_leaves_out_the_edge(npu):
    assert padded(npu, raw.aclnnReflectionPad1d, [2, 2]) == [2, 1, 0, 1, 2, 1, 0]
    with pytest.raises(AclError, match=r"padding is \[3, 0\], which is too wide"):
        padded(npu, raw.aclnnReflectionPad1d, [3, 0])


def test_a_negative_width_crops(npu):
    assert padded(npu, raw.aclnnReplicationPad1d, [-1, 4]) == [1, 2, 2, 2, 2, 2]
