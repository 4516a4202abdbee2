"""What a device says of itself, the limits on its cores, and the new calls from C."""

import ast
import inspect
import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest

from aclnn_emu import Session, check, pyacl, raw
from tests.support import cli, ids

CUBE, VECTOR = raw.aclrtDevResLimitType
ASKED = "AICPU_CORE_NUM AICORE_CORE_NUM VECTOR_CORE_NUM NPU_ARCH WARP_SIZE"


@pytest.mark.parametrize(
    ("soc", "facts", "features", "interval"),
    [
        ("A2", [6, 20, 40, 2201, 0], [0, 1, 2], 4294967),
        ("950PR_957c", [5, 28, 56, 3510, 32], [0, 1, 2], 4294967),
        ("310P", [7, 8, 7, 2002, 0], [2], 2147483),
        ("910", [4, 32, 0, 1001, 0], [2], 68719476),
    ],
)
def test_chips(soc, facts, features, interval):
    with Session(soc, memory="1GiB"):
        attrs = [getattr(raw, f"ACL_DEV_ATTR_{name}") for name in ASKED.split()]
        assert [check(raw.aclrtGetDeviceInfo(1, attr)) for attr in attrs] == facts
        assert check(raw.aclrtGetDeviceInfo(0, raw.ACL_DEV_ATTR_TOTAL_GLOBAL_MEM_SIZE)) == 1 << 30
        assert pyacl.get_cann_attribute_list() == (features, len(features), 0)
        assert [n for n in range(3) if check(raw.aclGetCannAttribute(n))] == features
        assert check(raw.aclrtGetOpTimeOutInterval()) == interval
        assert check(raw.aclrtSetOpExecuteTimeOutV2(1)) == interval
        assert check(raw.aclrtSetOpExecuteTimeOutV2(0)) // interval == 254
        assert check(raw.aclrtGetDeviceCapability(0, 1)) == (soc != "910")
        rates, _ = pyacl.rt.get_device_utilization_rate(0)
        assert list(rates.values()) == [0, 0 if facts[2] else -1, 0, -1, 0]


@pytest.mark.parametrize(
    ("call", "arguments", "result"),
    [
        (raw.aclrtCheckArchCompatibility, ["Ascend910_9391"], (1, 0)),
        (raw.aclrtCheckArchCompatibility, ["Ascend910B"], (0, 0)),
        (raw.aclrtCheckArchCompatibility, ["A2"], (None, 107000)),
        (raw.aclrtCheckArchCompatibility, [None], (None, 107000)),
        (raw.aclsysGetVersionNum, ["runtime"], (90100000, 0)),
        (raw.aclsysGetVersionNum, ["driver"], (250500000, 0)),
        (raw.aclrtQueryDeviceStatus, [1], (0, 0)),
        (raw.aclrtQueryDeviceStatus, [2], (None, 107001)),
        (raw.aclrtGetDeviceInfo, [2, 1], (None, 107000)),
        (raw.aclrtGetDeviceInfo, [0, 2], (None, 107000)),
        (raw.aclrtGetDeviceInfo, [0, raw.ACL_DEV_ATTR_SUPER_POD_ID], (None, 207000)),
        (raw.aclrtGetDeviceCapability, [0, 5], (None, 107000)),
        (raw.aclGetCannAttribute, [-1], (None, 100000)),
        (raw.aclrtGetDeviceUtilizationRate, [0, np.ones(3, "u8")], 100000),
        (raw.aclrtGetDeviceResLimit, [1, CUBE], (None, 507033)),
        (raw.aclrtGetDeviceResLimit, [0, 2], (None, 107000)),
        (raw.aclrtSetDeviceResLimit, [0, CUBE, 21], 107000),
    ],
)
def test_answers(npu, call, arguments, result):
    assert call(*arguments) == result


def test_the_process_and_its_peers(npu):
    assert check(raw.aclrtDeviceGetBareTgid()) == os.getpid()
    assert check(raw.aclrtDeviceGetUuid(0)) != check(raw.aclrtDeviceGetUuid(1))
    check(raw.aclrtDeviceEnablePeerAccess(1, 0))
    assert [check(raw.aclrtDevicePeerAccessStatus(*p)) for p in ((0, 1), (1, 0))] == [1, 0]


def test_the_utilization_of_no_device_succeeds_with_a_finding(npu):
    rates, status = pyacl.rt.get_device_utilization_rate(9)
    assert (rates["cube_utilization"], status, ids(npu)) == (-1, 0, ["invalid-value"])


def test_a_streams_limit_comes_before_the_devices(npu):
    def mine():
        return [check(raw.aclrtGetResInCurrentThread(core)) for core in (CUBE, VECTOR)]

    def anothers():
        check(raw.aclrtSetCurrentContext(npu.stream.context))
        return mine()

    check(raw.aclrtSetDeviceResLimit(0, VECTOR, 8))
    check(raw.aclrtSetStreamResLimit(npu.stream, CUBE, 2))
    assert [check(raw.aclrtGetStreamResLimit(npu.stream, c)) for c in (CUBE, VECTOR)] == [2, 8]
    assert mine() == [20, 8]
    check(raw.aclrtUseStreamResInCurrentThread(npu.stream))
    check(raw.aclrtUnuseStreamResInCurrentThread(None))
    with ThreadPoolExecutor(1) as pool:
        assert (mine(), pool.submit(anothers).result()) == ([2, 8], [20, 8])
    check(raw.aclrtResetDeviceResLimit(0))
    assert mine() == [2, 40]
    check(raw.aclrtResetStreamResLimit(npu.stream))
    assert mine() == [20, 40]


def test_a_reset_lifts_the_limits(npu):
    for _ in range(2):
        check(raw.aclrtSetDevice(1))
        assert check(raw.aclrtGetDeviceResLimit(1, CUBE)) == 20
        check(raw.aclrtSetDeviceResLimit(1, CUBE, 1))
        check(raw.aclrtResetDevice(1))


def test_a_call_with_no_body_says_that_it_has_no_effect():
    functions = [f for f in Session.api.functions.values() if ".runtime." in f.__module__]
    empty = [f for f in functions if len(ast.parse(inspect.getsource(f.body)).body[0].body) == 1]
    assert empty
    assert [f.name for f in empty if "No effect here" not in f.__doc__] == []


def test_from_c(build):
    program = build(Path(__file__).parent / "programs/resources.c")
    done = cli("aclnn_emu", "run", "--", program)
    assert (done.returncode, done.stdout) == (0, "ok\n"), done.stderr
    assert "warning" not in done.stderr.replace("0 warnings", "")
