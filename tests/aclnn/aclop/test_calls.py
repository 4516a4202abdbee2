"""What all single operators share: models, refusals, inferred shapes, and the checker."""

import json
import sys

import numpy as np
import pytest

import aclnn_emu
from aclnn_emu import check, raw
from tests.aclnn.aclop.calling import SYSTEM, Call, Given
from tests.support import ids, run

X = np.arange(6, dtype="f4").reshape(2, 3)


def refusal(npu, *arguments):
    with Call(*arguments) as call:
        return call.run(), npu.findings[-1].message


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("Add", [X], [X]), "Add.numInputs is 1, but must count x1, x2"),
        (("Add", [X, None], [X]), "Add.x2 is absent, but is required"),
        (("Add", [X, X.T], [X]), "Add.x2's shape is [3, 2], which does not broadcast"),
        (("Add", [X, X], [X[0]]), "Add.y's shape is [3], but must be [2, 3]"),
        (("Add", [X, X.astype("i4")], [X]), "Add.x2 is ACL_INT32, but must be x1's ACL_FLOAT"),
        (("Muls", [X], [X]), "Muls.value is not set, but the operator needs it"),
        (
            ("Muls", [X], [X], {"value": 2}),
            "set by aclopSetAttrInt, but it needs aclopSetAttrFloat",
        ),
        (("Slice", [X, [1, 1], [1, 3]], [X[0]]), "Slice.size is [1, 3], which from [1, 1] leaves"),
        (("MatMul", [X, X], [X]), "MatMul.x2's shape is [2, 3], which gives 2 rows"),
        (("Abs", [Given(X, where="FRACTAL_NZ", dims=(2, 30))], [X]), "Abs.x's storage shape is"),
    ],
)
def test_what_the_compiler_would_refuse(npu, arguments, message):
    status, given = refusal(npu, *arguments)
    assert status == raw.ACL_ERROR_GE_FAILURE
    assert message in given


def test_an_operator_that_we_lack_is_named(npu):
    status, message = refusal(npu, "DecodeJpeg", [X], [X])
    assert (status, ids(npu)) == (raw.ACL_ERROR_API_NOT_SUPPORT, ["not-emulated"])
    assert "DecodeJpeg" in message


def test_empty_outputs_succeed_whatever_the_operator(npu):
    with Call("DecodeJpeg", [X], [X[:0]]) as call:
        assert not call.run()


def dims(desc):
    return [raw.aclGetTensorDescDim(desc, at) for at in range(raw.aclGetTensorDescNumDims(desc))]


def test_v2_gives_back_the_shapes(npu):
    with Call("Transpose", [X, [1, 0]], [Given(X.T.copy(), dims=(-1, -1))]) as call:
        check(call.run(raw.aclopCompileAndExecuteV2))
        assert dims(call.output_descs[0]) == [3, 2]
        np.testing.assert_array_equal(*call.results(), X.T)
    with Call("MaskedSelect", [X, X > 3], [X.ravel()]) as call:
        check(call.run(raw.aclopCompileAndExecuteV2))
        assert dims(call.output_descs[0]) == [2]


def test_a_name_passes_over_optional_inputs(npu):
    w, ones = np.zeros((3, 9), "f4"), np.ones((1, 2, 3), "f4")
    with Call("DynamicGRUV2", [X[None], w, w, X], [ones] * 6) as call:
        raw.aclSetTensorDescName(call.input_descs[3], "init_h")
        check(call.run())
        np.testing.assert_array_equal(next(call.results())[0], X / 2)


@pytest.mark.parametrize("where", ["device", "FRACTAL_NZ"])
def test_view_copy_leaves_the_rest(npu, where):
    inputs = [Given(X, where=where), [2], [3], 1, np.float32([7, 0, 8]), [2], [2], 0]
    with Call("ViewCopy", inputs, [inputs[0]]) as call:
        call.output_buffers = call.input_buffers[:1]
        check(call.run())
        np.testing.assert_array_equal(*call.results(), [[0, 7, 2], [3, 8, 5]])
    assert not ids(npu)


@pytest.mark.parametrize("where", ["device", "FRACTAL_NZ"])
def test_index_put_changes_its_input(npu, where):
    inputs = [Given(X, where=where), np.float32([10, 20]), [0, 1], [1], np.int64([2, 2])]
    with Call("IndexPutV2", inputs, inputs[:1], {"accumulate": True}) as call:
        call.output_buffers = call.input_buffers[:1]
        check(call.run())
        np.testing.assert_array_equal(*call.results(), [[0, 1, 32], [3, 4, 35]])
    assert not ids(npu)


@pytest.mark.parametrize(
    ("operator", "mean", "deviation"),
    [
        ("StatelessRandomUniformV2", 0.5, 12**-0.5),
        ("StatelessRandomNormalV2", 0, 1),
    ],
)
def test_draws_repeat_and_have_their_moments(npu, operator, mean, deviation):
    drawn = []
    for key in 1, 1, 2:
        with Call(operator, [[4096], key, [0, 4], 1], [np.zeros(4096, "f4")]) as call:
            check(call.run())
            drawn += call.results()
    assert (drawn[0] == drawn[1]).all()
    assert (drawn[0] != drawn[2]).any()
    np.testing.assert_allclose([drawn[0].mean(), drawn[0].std()], [mean, deviation], atol=0.06)


@pytest.mark.parametrize("where", ["device", "FRACTAL_NZ"])
def test_unwritten_memory_may_be_moved_but_not_used(npu, where):
    tensor = Given(X, where=where)
    with (
        Call("Identity", [tensor], [tensor, tensor]) as blank,
        Call("Transpose", [tensor, [0, 1]], [tensor]) as move,
        Call("Abs", [tensor], [X]) as use,
    ):
        move.input_buffers[0], use.input_buffers[0] = (
            blank.output_buffers[0],
            move.output_buffers[0],
        )
        check(move.run())
        assert not ids(npu)
        check(use.run())
    assert ids(npu) == ["unwritten-read"]
    assert "Abs.x" in npu.findings[0].message


def test_two_streams_race(npu):
    streams = [check(raw.aclrtCreateStream()) for _ in range(2)]
    with Call("Abs", [X], [X]) as call:
        for stream in streams:
            check(raw.aclopCompileAndExecute(*call.whole, *SYSTEM, stream))
        check(raw.aclrtSynchronizeDevice())
    for stream in streams:
        check(raw.aclrtDestroyStream(stream))
    assert ids(npu) == ["race"]


def test_a_host_input_is_read_at_the_call(npu):
    values = X.copy()
    with Call("Neg", [Given(X, where="host")], [X]) as call:
        check(raw.aclUpdateDataBuffer(call.input_buffers[0], values, values.nbytes))
        check(raw.aclopCompileAndExecute(*call.whole, *SYSTEM, None))
        values[...] = 0
        np.testing.assert_array_equal(*call.results(), -X)


def test_the_option_for_hf32_rounds_the_factors(npu):
    fine = np.float32([[1 + 2**-20]])
    for option, wanted in ("00", fine), ("01", 1):
        check(raw.aclSetCompileopt(raw.ACL_ALLOW_HF32, option))
        with Call("MatMul", [fine, np.ones_like(fine)], [fine]) as call:
            check(call.run())
            assert next(call.results()) == wanted


def test_execute_needs_a_model_that_fits(npu):
    with Call("Muls", [X], [X], {"value": 2.0}) as call:
        assert raw.aclopExecuteV2(*call.whole, None) == raw.ACL_ERROR_OP_NOT_FOUND
        check(raw.aclopCompile(*call.described, *SYSTEM))
        handle = check(raw.aclopCreateHandle(*call.described))
        check(raw.aclopSetAttrFloat(call.attr, "value", 3))
        assert raw.aclopExecute(*call.whole, None) == raw.ACL_ERROR_OP_NOT_FOUND
        assert "its value is 2.0, and the call's is 3.0" in npu.findings[-1].message
        buffers = call.input_buffers, 1, call.output_buffers, None
        assert raw.aclopExecWithHandle(handle, 0, *buffers) == raw.ACL_ERROR_OP_INPUT_NOT_MATCH
        check(raw.aclopExecWithHandle(handle, 1, *buffers))
        np.testing.assert_array_equal(*call.results(), X * 2)
        raw.aclopDestroyHandle(handle)


def test_cast_finds_its_model(npu):
    settings = {"dst_type": int(raw.ACL_INT32), "truncate": False}
    with Call("Cast", [X + 0.5], [X.astype("i4")], settings) as call:
        pairs = *call.input_descs, *call.input_buffers, *call.output_descs, *call.output_buffers
        assert raw.aclopCast(*pairs, 0, None) == raw.ACL_ERROR_OP_NOT_FOUND
        check(raw.aclopCompile(*call.described, *SYSTEM))
        check(raw.aclopCast(*pairs, 0, None))
        np.testing.assert_array_equal(*call.results(), X)


def test_the_record_of_overflows(npu):
    def status():
        with Call("NPUGetFloatStatusV2", [], [np.zeros(8, "i4")]) as call:
            check(call.run())
            return next(call.results())[0]

    check(raw.aclrtSetDeviceSatMode(raw.ACL_RT_OVERFLOW_MODE_SATURATION))
    stream, big = check(raw.aclrtCreateStream()), np.float16([40000])
    check(raw.aclrtSetStreamOverflowSwitch(stream, 1))
    with Call("Add", [big, big], [big]) as call, Call("NPUClearFloatStatusV2", [], []) as clear:
        assert status() == 0
        check(raw.aclopCompileAndExecute(*call.whole, *SYSTEM, stream))
        assert (next(call.results()), status()) == (65504, 1)
        check(clear.run())
        assert status() == 0
    check(raw.aclrtDestroyStream(stream))


def atc(*arguments):
    return run(
        sys.executable, "-m", "aclnn_emu.toolkit.atc", "--soc_version=Ascend910B1", *arguments
    )


def test_models_from_atc(tmp_path):
    tensor = {"format": "ND", "shape": [-1, 3], "shape_range": [[1, 2], [3, 3]], "type": "float"}
    attr = [{"name": "value", "type": "float", "value": 0.1}]
    listed = [{"op": "Muls", "input_desc": [tensor], "output_desc": [tensor], "attr": attr}]
    (source := tmp_path / "op.json").write_text(json.dumps(listed), encoding="utf-8-sig")
    assert not atc(
        f"--singleop={source}", "--output", tmp_path / "models", "--log=error"
    ).returncode
    (path,) = (tmp_path / "models").iterdir()
    assert path.name == "0_Muls_0_2_-1_3_0_2_-1_3.om"
    data, big = path.read_bytes(), np.zeros((3, 3), "f4")
    for load in lambda: raw.aclopSetModelDir(tmp_path), lambda: raw.aclopLoad(data, len(data)):
        with aclnn_emu.Session():
            check(load())
            with Call("Muls", [X], [X], {"value": 0.1}) as call:
                check(raw.aclopExecuteV2(*call.whole, None))
                np.testing.assert_allclose(*call.results(), X * np.float32(0.1))
            with Call("Muls", [big], [big], {"value": 0.1}) as call:
                assert raw.aclopExecuteV2(*call.whole, None) == raw.ACL_ERROR_OP_NOT_FOUND
    assert "only --singleop is emulated" in atc("--model=a.onnx", "--output=a").stderr


def test_files_that_are_not_ours(npu, tmp_path):
    assert raw.aclopSetModelDir(tmp_path / "none") == raw.ACL_ERROR_READ_MODEL_FAILURE
    assert raw.aclopLoad(b"text", 4) == raw.ACL_ERROR_PARSE_MODEL
    (tmp_path / "vendor.om").write_bytes(b"IMOD" + bytes(252))
    check(raw.aclopSetModelDir(tmp_path))
    assert raw.aclopSetModelDir(tmp_path) == raw.ACL_ERROR_REPEAT_INITIALIZE
    with Call("Neg", [X], [X]) as call:
        check(raw.aclopExecuteV2(*call.whole, None))
    assert "limit-reached" in ids(npu)


def test_each_byte_mask_is_new(npu):
    with Call("DropOutGenMaskV3", [[4096], np.float32(0.75)], [np.zeros(4096, "u1")]) as call:
        masks = []
        for _ in range(2):
            check(call.run())
            masks += call.results()
    assert (masks[0] != masks[1]).any()
    np.testing.assert_allclose(np.mean(masks, axis=1), 0.75, atol=0.03)
