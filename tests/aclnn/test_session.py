import logging
import pickle

import numpy as np
import pytest

from aclnn_emu import AclError, Session, check, raw
from aclnn_emu.device.libraries import API


@pytest.mark.parametrize(
    ("typed", "chip"),
    [
        ("ascend910b4", "Ascend910B4"),
        (" A2\r\n", "Ascend910B3"),
        ("Ascend910B", "Ascend910B3"),
        ("Atlas A3", "Ascend910_9391"),
        ("ASCEND910_93", "Ascend910_9391"),
        ("310p", "Ascend310P3"),
        ("Ascend910", "Ascend910A"),
        ("ascend950dt_95a1", "Ascend950DT_95A1"),
        ("", "Ascend910B3"),
    ],
)
def test_the_chip_comes_from_the_environment(monkeypatch, typed, chip):
    monkeypatch.setenv("ACLNN_EMU_SOC", typed)
    with Session():
        assert raw.aclrtGetSocName() == chip


def test_an_unknown_chip_gets_the_choices(monkeypatch):
    with pytest.raises(ValueError, match=r"(?s)soc is 'B300'.*A2: Ascend910B3.*310P: "):
        Session("B300")
    monkeypatch.setenv("ACLNN_EMU_SOC", "B300")
    monkeypatch.setattr(API, "current", None)
    assert raw.aclInit(None) == 100000
    assert "ACLNN_EMU_SOC is 'B300'" in raw.aclGetRecentErrMsg()


def test_an_exception_carries_the_status_and_the_cause(npu):
    x = npu.tensor([1.0, 2.0])
    with pytest.raises(AclError, match=r"161002.*out's shape is \[3\]") as caught:
        npu.run("aclnnAdd", x, x, alpha=1, out=npu.empty_tensor(3))
    assert pickle.loads(pickle.dumps(caught.value)).status is raw.ACLNN_ERR_PARAM_INVALID
    with pytest.raises(TypeError, match="not an emulated operator"):
        npu.run("aclnnNoSuchThing", x)


def test_each_call_is_logged_with_its_status(npu, caplog):
    with caplog.at_level(logging.DEBUG, "aclnn_emu"):
        raw.aclrtSetDevice(7)
    assert "aclrtSetDevice(deviceId=7): ACL_ERROR_RT_INVALID_DEVICEID in " in caplog.text


def test_a_session_releases_what_it_made_and_restores_the_outer_one(npu):
    with Session("910") as inner:
        x = inner.tensor([1.0])
        inner.run(raw.aclnnAdd, x[:], x, 1, inner.empty_tensor(1, "f4"))
        with pytest.raises(RuntimeError, match="not the open session"):
            npu.tensor([1])
    assert not inner.machine.handles.live
    assert not inner.machine.memory.live()
    assert not inner.findings
    assert raw.aclrtGetSocName() == "Ascend910B3"
    assert raw.aclGetFormat(x)[-1] == 161002


def test_a_session_survives_a_teardown_by_hand():
    with Session() as npu:
        npu.tensor([1.0]).close()
        check(raw.aclrtDestroyStream(npu.stream))
        check(raw.aclrtResetDevice(0))
        check(raw.aclFinalize())
    assert not npu.findings


@pytest.mark.parametrize(
    "index", [1, (slice(None), slice(1, None, 2)), (..., None, -1), (1, 2), slice(0)]
)
def test_views_follow_numpy(npu, index):
    values = np.arange(12, dtype="i2").reshape(3, 4)
    np.testing.assert_array_equal(npu.tensor(values)[index].numpy(), values[index], strict=True)


def test_what_a_tensor_cannot_be(npu):
    with pytest.raises(ValueError, match="negative step"):
        npu.tensor([1, 2])[::-1]
    with pytest.raises(TypeError, match="integers, slices"):
        npu.tensor([1, 2])[[0]]
    for values in (["a"], [object()]):
        with pytest.raises(TypeError):
            npu.tensor(values)


def test_arrays_of_any_order_and_byte_order_arrive_whole(npu):
    values = np.arange(6, dtype=">i4").reshape(2, 3).T
    assert npu.tensor(values).numpy().tolist() == values.tolist()


def test_reprs(npu):
    x = npu.tensor(np.zeros((2, 3), "f2")).transpose()
    assert "ACL_FLOAT16 [3, 2] ACL_FORMAT_ND strides [1, 3]" in repr(x)
    assert repr(x.buffer).startswith("<Buffer float16 [2, 3] at 0x")
    assert repr(npu) == "<aclnn_emu.Session Ascend910B3, 2 devices, 0 findings, open>"
    assert repr(raw.aclrtFree) == "<aclError aclrtFree(void* devPtr)>"
    x.close()
    assert repr(x.descriptor).endswith("destroyed by aclDestroyTensor>")


def test_an_operator_runs_with_a_note_on_a_chip_that_its_page_omits():
    with Session("310P") as npu:
        x = npu.tensor([1, 2], "f4")
        npu.run(raw.aclnnAdd, x, x, 1, x)
        assert x.numpy().tolist() == [2, 4]
        assert [finding.id for finding in npu.findings] == ["unlisted-chip"]
