import numpy as np
import pytest
import torch

from cudnn_emu import check, raw
from tests.libraries.support import TYPES, N, T, by_columns, from_columns
from tests.support import BF16, assert_sums_close, ids, random_values

M, COLUMNS, K, BATCH = 14, 3, 6, 2


def put(desc, **attributes):
    """Each value is stored in as many bytes as the library says that it has."""
    stem = desc.c_type.removesuffix("_t")
    for name, value in attributes.items():
        attribute = getattr(raw, desc.prefix + name)
        size = check(getattr(raw, f"{stem}GetAttribute")(desc, attribute, None, 0))
        check(
            getattr(raw, f"{stem}SetAttribute")(
                desc, attribute, np.array([int(value)], f"i{size}"), size
            )
        )


class Product:
    """A batch of D = 2 A' B - C."""

    def __init__(self, gpu, rng, dtype="f4"):
        self.gpu, self.dtype, self.handle = gpu, dtype, check(raw.cublasLtCreate())
        wide = "f8" if dtype == "f8" else "f4"
        compute = raw.CUBLAS_COMPUTE_64F if dtype == "f8" else raw.CUBLAS_COMPUTE_32F
        self.desc = check(raw.cublasLtMatmulDescCreate(compute, TYPES[wide]))
        put(self.desc, TRANSA=T)
        shapes = (K, M), (K, COLUMNS), (M, COLUMNS), (M, COLUMNS)
        values = [rng.uniform(-1, 1, (BATCH, *shape)).astype(dtype) for shape in shapes]
        self.buffers, self.layouts = [], []
        for batch, shape in zip(values, shapes, strict=True):
            buffer, leading = by_columns(gpu, batch)
            layout = check(raw.cublasLtMatrixLayoutCreate(TYPES[dtype], *shape, leading))
            put(layout, BATCH_COUNT=BATCH, STRIDED_BATCH_OFFSET=leading * shape[1])
            self.buffers.append(buffer)
            self.layouts.append(layout)
        self.a, self.b, self.c, _ = (batch.astype("f8") for batch in values)
        self.plain = self.a.swapaxes(1, 2) @ self.b
        self.scaled = 2 * self.plain - self.c

    def search(self, **preferences):
        preference = check(raw.cublasLtMatmulPreferenceCreate())
        put(preference, **preferences)
        answer = raw.cublasLtMatmulAlgoGetHeuristic(
            self.handle, self.desc, *self.layouts, preference, 8
        )
        check(raw.cublasLtMatmulPreferenceDestroy(preference))
        return answer

    def launch(self, algo=None, workspace=None, size=0, alpha=2, beta=-1, stream=None):
        a, b, c, d = zip(self.buffers, self.layouts, strict=True)
        rest = algo, workspace, size, stream
        return raw.cublasLtMatmul(self.handle, self.desc, alpha, *a, *b, beta, *c, *d, *rest)

    def result(self, **options):
        check(self.launch(**options))
        return from_columns(self.buffers[3])


@pytest.fixture
def product(gpu, rng):
    yield Product(gpu, rng)
    check(raw.cudaDeviceSynchronize())


@pytest.mark.parametrize("dtype", ["f2", BF16, "f4", "f8"])
def test_both_phases(gpu, rng, dtype):
    product = Product(gpu, rng, dtype)
    found, count = check(product.search(MAX_WORKSPACE_BYTES=1 << 20))
    assert (count, [bool(each.workspaceSize) for each in found]) == (2, [True, False])
    for each in found:
        assert (
            check(
                raw.cublasLtMatmulAlgoCheck(
                    product.handle, product.desc, *product.layouts, each.algo
                )
            )
            == each
        )
        workspace = gpu.empty(each.workspaceSize + 1, "u1")
        result = product.result(algo=each.algo, workspace=workspace, size=each.workspaceSize)
        assert_sums_close(result, product.scaled)
    product.buffers[3] = product.buffers[2]
    assert_sums_close(product.result(), product.scaled)
    assert not gpu.findings


def test_rows_and_a_cublas_handle(gpu, blas, product):
    product.handle, product.buffers[2] = blas, None
    put(product.desc, TRANSA=N)
    put(product.layouts[0], ORDER=raw.CUBLASLT_ORDER_ROW, ROWS=M, COLS=K)
    assert_sums_close(product.result(beta=0), 2 * product.plain)
    assert not gpu.findings


@pytest.mark.parametrize(
    "name",
    [e.name for e in raw.cublasLtEpilogue_t if "GRAD" not in e.name and "_D" not in e.name[8:]],
)
def test_forward_epilogues(gpu, rng, product, name):
    bias, bits = random_values(rng, (BATCH, M, 1), "f4"), "RELU" in name
    aux = gpu.buffer(np.zeros((BATCH, COLUMNS, 16)), "u1" if bits else "f4")
    leading = 128 if bits else 16
    put(
        product.desc,
        EPILOGUE=getattr(raw, name),
        BIAS_POINTER=(held := gpu.buffer(bias)),
        BIAS_BATCH_STRIDE=M,
    )
    put(
        product.desc,
        EPILOGUE_AUX_POINTER=aux,
        EPILOGUE_AUX_LD=leading,
        EPILOGUE_AUX_BATCH_STRIDE=leading * COLUMNS,
    )
    x = torch.tensor(product.scaled + bias * ("BIAS" in name))
    y = (
        x.relu()
        if bits
        else torch.nn.functional.gelu(x, approximate="tanh")
        if "GELU" in name
        else x
    )
    assert_sums_close(product.result(), y.numpy())
    assert (held.numpy() == bias).all()
    if "AUX" not in name:
        assert not aux.numpy().any()
    elif bits:
        kept = [aux.numpy()[..., row // 8] >> row % 8 & 1 for row in range(M)]
        assert (np.stack(kept, 1) == (x.numpy() > 0)).all()
    else:
        assert_sums_close(aux.numpy()[..., :M].swapaxes(1, 2), x.numpy())
    assert not gpu.findings


@pytest.mark.parametrize(
    "name", ["DRELU", "DRELU_BGRAD", "DGELU", "DGELU_BGRAD", "BGRADA", "BGRADB"]
)
def test_backward_epilogues(gpu, rng, product, name):
    x = torch.tensor(rng.normal(size=(BATCH, 16, COLUMNS)), requires_grad=True)
    slope, leading = np.ones(x.shape), 16
    aux = gpu.buffer(x.detach().numpy().swapaxes(1, 2).copy(), "f4")
    if "DRELU" in name:
        slope, leading, words = x.detach().numpy() > 0, 128, np.zeros((BATCH, COLUMNS, 2), "u8")
        words[..., 0] = sum(slope[:, row] * 2**row for row in range(16))
        aux = gpu.buffer(words)
    elif "DGELU" in name:
        torch.nn.functional.gelu(x, approximate="tanh").sum().backward()
        slope = x.grad.numpy()
    expected = product.scaled * slope[:, :M]
    sums = {"BGRADA": product.a.sum(1), "BGRADB": product.b.sum(1)}.get(name, expected.sum(2))
    bias = gpu.empty(sums.shape, "f4")
    put(
        product.desc,
        EPILOGUE=getattr(raw, f"CUBLASLT_EPILOGUE_{name}"),
        BIAS_POINTER=bias,
        BIAS_BATCH_STRIDE=sums.shape[1],
    )
    put(
        product.desc,
        EPILOGUE_AUX_POINTER=aux,
        EPILOGUE_AUX_LD=leading,
        EPILOGUE_AUX_BATCH_STRIDE=leading * COLUMNS,
    )
    assert_sums_close(product.result(), expected)
    if "BGRAD" in name:
        assert_sums_close(bias.numpy(), sums)
    assert not gpu.findings


@pytest.mark.parametrize("mode", list(raw.cublasLtPointerMode_t)[1:])
def test_factors_on_the_device(gpu, rng, product, mode):
    alpha, beta = random_values(rng, (2, M, 1), "f4")
    put(product.desc, POINTER_MODE=mode)
    given, used = {
        1: (gpu.buffer(beta), beta[0]),
        2: (gpu.buffer(beta), beta),
        3: (None, 0),
        4: (3, 3),
    }[mode]
    expected = (alpha[0] if mode == 1 else alpha) * product.plain + used * product.c
    assert_sums_close(product.result(alpha=gpu.buffer(alpha), beta=given), expected)
    assert not gpu.findings


def test_a_short_workspace(gpu, product):
    (best, _), _ = check(product.search(MAX_WORKSPACE_BYTES=1 << 20))
    workspace = gpu.empty(size := best.workspaceSize, "u1")
    assert product.launch(best.algo, workspace, size - 1) == raw.CUBLAS_STATUS_INVALID_VALUE
    assert product.launch(best.algo, None, size) == raw.CUBLAS_STATUS_INVALID_VALUE
    assert "cublasLtMatmulAlgoGetHeuristic" in gpu.findings[0].fix
    assert [(f.id, f.argument) for f in gpu.findings] == [
        ("workspace-short", "workspaceSizeInBytes"),
        ("workspace-short", "workspace"),
    ]


def test_a_workspace_that_is_smaller_than_it_is_said_to_be(gpu, product):
    check(product.launch(None, gpu.empty(8192, "u1"), 1 << 20))
    assert ids(gpu) == ["workspace-short"]


def test_two_streams_may_not_share_a_workspace(gpu, rng, product):
    workspace = gpu.empty(256, "u1")
    for each in (product, Product(gpu, rng)):
        check(each.launch(None, workspace, 256, stream=check(raw.cudaStreamCreate())))
    assert [(f.id, f.argument) for f in gpu.findings] == [("race", "workspace")]


def test_an_algorithm_holds_the_program_to_its_types_and_alignment(gpu, rng, product):
    halves = Product(gpu, rng, "f2")
    halves.buffers[0] = int(gpu.buffer(np.ones(1000), "f2")) + 2
    (usual,), _ = check(halves.search())
    (lenient,), _ = check(halves.search(MIN_ALIGNMENT_A_BYTES=2))
    blank = raw.cublasLtMatmulAlgo_t((0,) * 8)
    assert [halves.launch(algo) for algo in (lenient.algo, usual.algo, blank)] == [0, 15, 7]
    assert product.launch(usual.algo) == 15
    assert ids(gpu) == ["misaligned", "invalid-value", "not-supported"]


@pytest.mark.parametrize(
    ("which", "attributes", "status", "words"),
    [
        (0, {"LD": K - 1}, 7, "LD of Adesc is 5, but each column has 6"),
        (1, {"ROWS": K - 1}, 7, "Bdesc is a batch of 2, each 5 by 3"),
        (2, {"BATCH_COUNT": 1}, 7, "call for a batch of 2"),
        (1, {"TYPE": raw.CUDA_R_16F}, 15, "Btype is CUDA_R_16F"),
        (0, {"TYPE": raw.CUDA_R_8F_E4M3}, 15, "no floats of under 16 bits"),
        (3, {"ORDER": raw.CUBLASLT_ORDER_COL32}, 15, "no tiled orders"),
        (4, {"SCALE_TYPE": raw.CUDA_R_16F}, 15, "SCALE_TYPE is CUDA_R_16F"),
        (4, {"EPILOGUE": 3}, 7, "no member of cublasLtEpilogue_t"),
        (4, {"EPILOGUE": raw.CUBLASLT_EPILOGUE_GELU_AUX, "EPILOGUE_AUX_LD": M}, 7, "multiple of 8"),
        (4, {"TRANSC": T}, 15, "must be CUBLAS_OP_N"),
    ],
)
def test_both_phases_refuse_alike(gpu, product, which, attributes, status, words):
    put([*product.layouts, product.desc][which], **attributes)
    assert (product.search()[-1], product.launch()) == (status, status)
    assert words in gpu.findings[0].message


def test_attributes(gpu, product):
    epilogue, held = raw.CUBLASLT_MATMUL_DESC_EPILOGUE, np.zeros(2, "i4")
    assert raw.cublasLtMatmulDescGetAttribute(product.desc, epilogue, held, 4) == (4, 0)
    assert held.tolist() == [1, 0]
    assert raw.cublasLtMatmulDescSetAttribute(product.desc, epilogue, held, 8) == 7
    put(product.desc, EPILOGUE=raw.CUBLASLT_EPILOGUE_BIAS)
    assert product.launch() == 7
    assert ids(gpu) == ["invalid-value", "null-argument"]
    for desc, kind in (
        (product.desc, raw.cublasLtMatmulDescAttributes_t),
        (product.layouts[0], raw.cublasLtMatrixLayoutAttribute_t),
        (check(raw.cublasLtMatmulPreferenceCreate()), raw.cublasLtMatmulPreferenceAttributes_t),
    ):
        assert {desc.prefix + name for name in desc.table} == set(kind.__members__)
