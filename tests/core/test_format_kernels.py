"""The tiled formats, against loops that place one element at a time."""

import numpy as np
import pytest

from emu_core.kernels.shape.formats import Format, GroupedTiling, Tiling, usual_c0


def up(n, block):
    return (n + block - 1) // block


def nz(x, c0):
    *batch, rows, columns = x.shape
    out = np.zeros((*batch, up(columns, c0), up(rows, 16), 16, c0), x.dtype)
    for *b, i, j in np.ndindex(x.shape):
        out[(*b, j // c0, i // 16, i % 16, j % c0)] = x[(*b, i, j)]
    return out


def nc1hwc0(x, c0):
    N, C, H, W = x.shape
    out = np.zeros((N, up(C, c0), H, W, c0), x.dtype)
    for n, c, h, w in np.ndindex(x.shape):
        out[n, c // c0, h, w, c % c0] = x[n, c, h, w]
    return out


def ndc1hwc0(x, c0):
    N, C, D, H, W = x.shape
    out = np.zeros((N, D, up(C, c0), H, W, c0), x.dtype)
    for n, c, d, h, w in np.ndindex(x.shape):
        out[n, d, c // c0, h, w, c % c0] = x[n, c, d, h, w]
    return out


def fractal_z(x, c0):
    N, C, H, W = x.shape
    out = np.zeros((up(C, c0) * H * W, up(N, 16), 16, c0), x.dtype)
    for n, c, h, w in np.ndindex(x.shape):
        out[(c // c0 * H + h) * W + w, n // 16, n % 16, c % c0] = x[n, c, h, w]
    return out


def fractal_z_3d(x, c0):
    N, C, D, H, W = x.shape
    out = np.zeros((D * up(C, c0) * H * W, up(N, 16), 16, c0), x.dtype)
    for n, c, d, h, w in np.ndindex(x.shape):
        out[((d * up(C, c0) + c // c0) * H + h) * W + w, n // 16, n % 16, c % c0] = x[n, c, d, h, w]
    return out


def counted(shape):
    return np.arange(1, np.prod(shape, dtype=int) + 1, dtype=np.int32).reshape(shape)


def check(tiling, x, expected):
    assert tiling.storage == expected.shape
    np.testing.assert_array_equal(tiling.pack(x), expected, strict=True)
    junk_in_padding = np.where(expected == 0, -1, expected)
    np.testing.assert_array_equal(tiling.unpack(junk_in_padding.ravel()), x, strict=True)


@pytest.mark.parametrize("c0", [2, 8, 16, 32])
@pytest.mark.parametrize(
    ("format", "loops", "shape"),
    [
        (Format.FRACTAL_NZ, nz, (20, 40)),
        (Format.FRACTAL_NZ, nz, (32, 32)),
        (Format.FRACTAL_NZ, nz, (2, 3, 17, 5)),
        (Format.FRACTAL_NZ, nz, (0, 5)),
        (Format.FRACTAL_NZ, nz, (2, 5, 0)),
        (Format.NC1HWC0, nc1hwc0, (2, 35, 3, 2)),
        (Format.NC1HWC0, nc1hwc0, (2, 0, 3, 2)),
        (Format.NDC1HWC0, ndc1hwc0, (2, 35, 4, 3, 2)),
        (Format.FRACTAL_Z, fractal_z, (18, 35, 3, 2)),
        (Format.FRACTAL_Z_3D, fractal_z_3d, (18, 19, 2, 3, 2)),
    ],
)
def test_each_element_lies_where_the_loops_put_it(format, loops, shape, c0):
    x = counted(shape)
    check(Tiling(format, shape, c0), x, loops(x, c0))


@pytest.mark.parametrize(
    ("format", "loops", "shape", "full"),
    [
        (Format.FRACTAL_NZ, nz, (), (1, 1)),
        (Format.FRACTAL_NZ, nz, (20,), (20, 1)),
        (Format.NC1HWC0, nc1hwc0, (), (1, 1, 1, 1)),
        (Format.NC1HWC0, nc1hwc0, (20,), (1, 20, 1, 1)),
        (Format.NC1HWC0, nc1hwc0, (20, 3), (1, 20, 3, 1)),
        (Format.FRACTAL_Z, fractal_z, (20, 3, 2), (1, 20, 3, 2)),
    ],
)
def test_missing_axes_have_one_element(format, loops, shape, full):
    check(Tiling(format, shape, 16), counted(shape), loops(counted(full), 16))


@pytest.mark.parametrize(
    ("format", "loops", "order", "to_usual"),
    [
        (Format.NC1HWC0, nc1hwc0, "NHWC", (0, 3, 1, 2)),
        (Format.FRACTAL_Z, fractal_z, "HWCN", (3, 2, 0, 1)),
        (Format.NDC1HWC0, ndc1hwc0, "NDHWC", (0, 4, 1, 2, 3)),
    ],
)
def test_axes_may_come_in_another_order(format, loops, order, to_usual):
    x = counted((2, 3, 18, 5, 4)[: len(order)])
    check(Tiling(format, x.shape, 4, order), x, loops(x.transpose(to_usual), 4))


@pytest.mark.parametrize(
    ("shape", "groups", "together"),
    [
        ((18, 35, 3, 2), 1, 1),
        ((40, 1, 2, 1), 40, 16),
        ((24, 4, 1, 2), 3, 3),
        ((40, 24, 1, 1), 5, 2),
        ((32, 16, 2, 2), 2, 1),
    ],
)
def test_groups_share_a_weight_until_they_fill_its_blocks(shape, groups, together):
    x, (N, C, H, W) = counted(shape), shape
    filters, weights = N // groups, []
    for first in range(0, groups, together):
        dense = np.zeros((together * filters, together * C, H, W), x.dtype)
        for i, group in enumerate(range(first, min(first + together, groups))):
            own = x[group * filters : (group + 1) * filters]
            dense[i * filters : (i + 1) * filters, i * C : (i + 1) * C] = own
        weights.append(fractal_z(dense, 16))
    check(GroupedTiling(shape, 16, groups), x, np.concatenate(weights))


def test_a_block_is_32_bytes():
    assert [usual_c0(size) for size in (1, 2, 4)] == [32, 16, 8]
