from cudnn_emu import Session, check, raw
from tests.support import ids


def test_it_lists_the_devices_and_their_memory():
    with Session(devices=2, memory=1 << 20) as gpu:
        check(raw.nvmlInit_v2())
        gpu.empty(1024, "u1")
        count = check(raw.nvmlDeviceGetCount_v2())
        boards = [check(raw.nvmlDeviceGetHandleByIndex_v2(index)) for index in range(count)]
        assert [check(raw.nvmlDeviceGetMemoryInfo(board)) for board in boards] == [
            raw.nvmlMemory_t(1 << 20, (1 << 20) - used, used) for used in (1024, 0)
        ]
        properties = check(raw.cudaGetDeviceProperties(1))
        assert check(raw.nvmlDeviceGetName(boards[1], 96)) == properties.name.decode()
        uuid = check(raw.nvmlDeviceGetUUID(boards[1], 80))
        assert uuid.replace("-", "") == f"GPU{properties.uuid.hex()}"
        assert check(raw.nvmlDeviceGetCudaComputeCapability(boards[1])) == (9, 0)
        check(raw.nvmlShutdown())
    assert not gpu.findings


def test_its_refusals(gpu):
    assert raw.nvmlDeviceGetCount_v2()[-1] == raw.NVML_ERROR_UNINITIALIZED
    check(raw.nvmlInitWithFlags(0))
    assert raw.nvmlDeviceGetHandleByIndex_v2(99)[-1] == raw.NVML_ERROR_INVALID_ARGUMENT
    board = check(raw.nvmlDeviceGetHandleByIndex_v2(0))
    assert raw.nvmlErrorString(raw.nvmlDeviceGetName(board, 4)[-1]) == "Insufficient Size"
    assert [raw.nvmlShutdown(), raw.nvmlShutdown()] == [0, raw.NVML_ERROR_UNINITIALIZED]
    assert set(ids(gpu)) == {"init-order", "invalid-value"}
