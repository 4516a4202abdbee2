import attrs
import numpy as np
import pytest

from aclnn_emu import Session, check, raw
from tests.aclnn.support import described, queue_add
from tests.support import ids, run

PAGE = 2 << 20
H2D, D2H = raw.ACL_MEMCPY_HOST_TO_DEVICE, raw.ACL_MEMCPY_DEVICE_TO_HOST


def prop(device=0):
    place = raw.aclrtMemLocation(device, raw.ACL_MEM_LOCATION_TYPE_DEVICE)
    return raw.aclrtPhysicalMemProp(0, 0, raw.ACL_HBM_MEM_HUGE, place)


def physical(size=PAGE, device=0):
    return check(raw.aclrtMallocPhysical(size, prop(device), 0))


def free_bytes():
    return check(raw.aclrtGetMemInfo(raw.ACL_HBM_MEM))[0]


def put(address, values):
    array = np.asarray(values, np.float32)
    return raw.aclrtMemcpy(address, array.nbytes, array, array.nbytes, H2D)


def get(address, count):
    array = np.empty(count, np.float32)
    check(raw.aclrtMemcpy(array, array.nbytes, address, array.nbytes, D2H))
    return array.tolist()


@pytest.fixture
def pool(npu):
    """All the free memory reserved, and the first two pages mapped."""
    base, handles = check(raw.aclrtReserveMemAddress(free_bytes(), 0, None, 1)), []
    for at in (base, base + PAGE):
        handles.append(physical())
        check(raw.aclrtMapMem(at, PAGE, 0, handles[-1], 0))
    return base, handles


def test_a_kernel_spans_two_mappings_and_all_is_released(npu, pool):
    base, handles = pool
    assert raw.aclrtMemGetAllocationGranularity(prop(), 1) == (PAGE, 0)
    check(put(base + PAGE - 8, [1, 2, 3, 4]))
    x = described((4,), data=base + PAGE - 8)
    queue_add(npu, x, x, x)
    npu.synchronize()
    assert get(base + PAGE - 8, 4) == [2, 4, 6, 8]
    before = free_bytes()
    check(raw.aclrtFreePhysical(handles[0]))
    assert free_bytes() == before
    for step in (raw.aclrtUnmapMem(base), raw.aclrtUnmapMem(base + PAGE)):
        check(step)
    check(raw.aclrtFreePhysical(handles[1]))
    assert free_bytes() == before + 2 * PAGE
    check(raw.aclrtReleaseMemAddress(base))
    check(raw.aclDestroyTensor(x))
    npu.machine.finish()
    assert [f.message for f in npu.findings if "device" in f.message] == []


def test_contents_follow_the_physical_memory(npu, pool):
    base, (first, _) = pool
    check(put(base, [7, 8]))
    check(raw.aclrtUnmapMem(base))
    check(raw.aclrtMapMem(base + 5 * PAGE, PAGE, 0, first, 0))
    assert get(base + 5 * PAGE, 2) == [7, 8]
    moved = described((2,), data=base + 5 * PAGE)
    queue_add(npu, moved, moved, moved)
    assert ids(npu) == []
    check(raw.aclrtMapMem(base, PAGE, 0, physical(), 0))
    fresh = described((2,), data=base)
    queue_add(npu, fresh, fresh, moved)
    assert set(ids(npu)) == {"unwritten-read"}


def test_addresses_with_nothing_mapped_are_out_of_bounds(npu, pool):
    assert put(pool[0] + 2 * PAGE - 4, [1, 2]) == 107000
    assert f"reaches byte {2 * PAGE} of" in npu.findings[0].message


def test_unmapping_under_queued_work_is_a_race(npu, pool):
    check(put(pool[0], [1]))
    x = described((1,), data=pool[0])
    queue_add(npu, x, x, npu.empty_tensor(1))
    check(raw.aclrtUnmapMem(pool[0]))
    assert [(f.id, f.call) for f in npu.findings] == [("race", "aclrtUnmapMem")]


@pytest.mark.parametrize(
    ("misuse", "status", "words"),
    [
        (lambda at: raw.aclrtMapMem(at, PAGE, 0, physical(), 0), 107000, "already"),
        (lambda at: raw.aclrtMapMem(at + 5 * PAGE + 512, PAGE, 0, physical(), 0), 107000, "no mul"),
        (lambda at: raw.aclrtMapMem(at + 4 * PAGE, 2 * PAGE, 0, physical(), 0), 107000, "size"),
        (
            lambda at: raw.aclrtMapMem(at + 4 * PAGE, PAGE, 0, physical(device=1), 0),
            107000,
            "anoth",
        ),
        (lambda at: raw.aclrtUnmapMem(at + 512), 107000, "no mapping begins"),
        (lambda at: raw.aclrtUnmapMem(None), 100000, "NULL"),
        (lambda at: raw.aclrtReleaseMemAddress(at), 107000, "still mapped"),
        (lambda at: raw.aclrtFree(at), 107000, "aclrtReleaseMemAddress"),
        (lambda at: raw.aclrtMallocPhysical(PAGE, None, 0)[1], 100000, "prop is NULL"),
        (lambda at: raw.aclrtMallocPhysical(1 << 40, prop(), 0)[1], 207001, "free"),
        (
            lambda at: raw.aclrtMallocPhysical(PAGE, attrs.evolve(prop(), memAttr=2), 0)[1],
            100000,
            "ACL_DDR_MEM_HUGE",
        ),
    ],
)
def test_misuse_is_refused(npu, pool, misuse, status, words):
    assert misuse(pool[0]) == status
    assert words in npu.findings[-1].message


def test_a_c_program_passes_the_struct(build, tmp_path):
    (source := tmp_path / "physical.c").write_text("""
        #include <acl/acl.h>
        int main(void) {
            aclrtPhysicalMemProp prop = {.memAttr = ACL_HBM_MEM_HUGE1G};
            prop.location = (aclrtMemLocation){.id = 1, .type = ACL_MEM_LOCATION_TYPE_DEVICE};
            size_t unit = 0;
            return aclrtMemGetAllocationGranularity(&prop, 0, &unit) || unit != 1 << 30;
        }""")
    assert run(build(source)).returncode == 0


def test_no_stray_pointer_reaches_physical_memory(npu, pool):
    base, handles = pool
    check(put(base, [1, 2]))
    stray = handles[0].store.address
    assert put(stray, [3])
    assert raw.aclrtFree(stray)
    check(raw.aclrtUnmapMem(base))
    check(raw.aclrtMapMem(base, PAGE, 0, handles[0], 0))
    assert get(base, 2) == [1, 2]


@pytest.mark.parametrize(
    ("size", "boundary"), [(1, PAGE), (3 * PAGE, 4 * PAGE), (3 << 30, 1 << 30)]
)
def test_a_reservation_is_aligned_to_its_size(npu, size, boundary):
    for _ in range(3):
        npu.empty(1)
        assert check(raw.aclrtReserveMemAddress(size, 0, None, 0)) % boundary == 0
    assert raw.aclrtReserveMemAddress(size, PAGE, None, 0) == (None, 107000)


def test_sizes_of_page(npu):
    def with_pages(attr):
        return raw.aclrtMallocPhysical(PAGE, attrs.evolve(prop(), memAttr=attr), 0)

    assert with_pages(raw.ACL_HBM_MEM_P2P_HUGE) == (None, 100000)
    base = check(raw.aclrtReserveMemAddress(PAGE, 0, None, 0))
    assert raw.aclrtMapMem(base, PAGE, 0, check(with_pages(raw.ACL_MEM_HUGE1G)), 0) == 107000
    with Session("310P"):
        assert with_pages(raw.ACL_MEM_HUGE1G) == (None, 207000)
