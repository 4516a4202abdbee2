from pathlib import Path

import pytest

from cudnn_emu import check, raw
from tests.support import run


def test_a_c_callback_hears_why_a_call_failed(build):
    done = run(build(Path(__file__).with_name("programs") / "callback.c"))
    assert done.stdout == (
        "log: 1 CUDNN_STATUS_BAD_PARAM [null-argument] cudnnSetStream: "
        "handle is NULL, but must be a valid cudnnHandle_t\n"
    )


@pytest.mark.parametrize(
    ("mask", "in_force", "expected"),
    [(0, 2, [(1, 2000)]), (4, 6, [(1, 2000)]), (8, 14, [(3, 0), (3, 0), (1, 2000)])],
)
def test_the_mask_chooses_what_is_told(gpu, mask, in_force, expected):
    heard = []

    def listen(severity, udata, debug, message):
        raw.cudnnGetVersion()
        heard.append((severity, debug.contents.cudnnStatus))

    assert raw.cudnnGetCallback() == (0, 0, None, 0)
    check(raw.cudnnSetCallback(mask, 5, listen))
    heard.clear()
    assert raw.cudnnGetCallback()[:2] == (in_force, 5)
    raw.cudaSetDevice(9)
    raw.cudnnSetStream(None, None)
    assert heard == expected
    check(raw.cudnnSetCallback(mask, None, None))
    raw.cudnnSetStream(None, None)
    assert heard == expected


def test_runtime_errors(gpu):
    handle, data = gpu.handle(), gpu.empty(1)
    check(raw.cudaMemset(data, 0, 4))
    for mode in raw.cudnnErrQueryMode_t:
        assert raw.cudnnQueryRuntimeError(handle, mode, None) == (0, 0)
        assert bool(gpu.machine.scheduler.busy) == (mode is raw.CUDNN_ERRQUERY_RAWCODE)
    assert raw.cudnnQueryRuntimeError(handle, 0, 8) == (None, raw.CUDNN_STATUS_BAD_PARAM)
