"""What the descriptors of one product say together, checked alike by the search and the launch."""

from typing import Any

import numpy as np

from cudnn_emu.cublas import element_types as types
from cudnn_emu.cublas.operands import PLAIN, TRANSPOSED, Matrix
from cudnn_emu.cublaslt.descriptors import FP8_POINTERS, MatmulDesc, MatrixLayout
from cudnn_emu.vendor.cublas import cublasComputeType_t, cublasFillMode_t, cublasOperation_t
from cudnn_emu.vendor.cublaslt import cublasLtEpilogue_t, cublasLtOrder_t, cublasLtPointerMode_t
from cudnn_emu.vendor.cudart import cudaDataType
from emu_core.findings.problem import Problem, require_among
from emu_core.findings.rules import Rule

_BY_COLUMNS, _BY_ROWS = cublasLtOrder_t.CUBLASLT_ORDER_COL, cublasLtOrder_t.CUBLASLT_ORDER_ROW
_BITS = np.dtype(np.uint8)


class Operation:
    """Its matrices have a batch axis. A, B, C and D are at address 0."""

    def __init__(self, desc: MatmulDesc, *layouts: MatrixLayout) -> None:
        self.desc = desc
        self.compute = desc.member("COMPUTE_TYPE", cublasComputeType_t)
        self.pointer_mode = desc.member("POINTER_MODE", cublasLtPointerMode_t)
        self.epilogue = desc.member("EPILOGUE", cublasLtEpilogue_t)
        self.parts = frozenset(self.epilogue.name.split("_")[2:]) - {"DEFAULT"}
        """The words of the epilogue's name, such as GELU, AUX and BIAS."""
        self._check_options()
        kinds = [layout.member("TYPE", cudaDataType) for layout in layouts]
        given, made = types.product_types(self.compute, *kinds[:3])
        require_among("Dtype", kinds[3], kinds[2:3])
        scale = desc.member("SCALE_TYPE", cudaDataType)
        require_among(f"{desc.prefix}SCALE_TYPE", scale, [types.arithmetic_of(self.compute).scale])
        self.scale_type = types.NUMPY[scale]
        ops = [desc.member(f"TRANS{name}", cublasOperation_t) for name in "AB"]
        self.a, self.b, self.c, self.d = map(
            _matrix, "ABCD", layouts, (given, given, made, made), (*ops, PLAIN, PLAIN)
        )
        self._check_shapes()
        if self.parts and layouts[3]["ORDER"] == _BY_ROWS:
            raise self._unsupported("but D is stored by rows, and an epilogue needs it by columns")
        if self.parts and given.kind == "i":
            raise self._unsupported("which the emulator lacks for integers", Rule.NOT_EMULATED)
        self.bias, self.aux = self._bias(), self._aux()

    @property
    def on_tensor_cores(self) -> bool:
        return self.a.dtype.itemsize < 4 or "FAST" in self.compute.name

    def _unsupported(self, reason: str, rule: Rule = Rule.NOT_SUPPORTED) -> Problem:
        return Problem(rule, f"{self.desc.prefix}EPILOGUE", self.epilogue, reason)

    def _check_options(self) -> None:
        desc = self.desc
        if desc["TRANSC"]:
            raise desc.refusal("TRANSC", "but must be CUBLAS_OP_N", Rule.NOT_SUPPORTED)
        if desc["FILL_MODE"] != cublasFillMode_t.CUBLAS_FILL_MODE_FULL:
            reason = "and the emulator computes only whole matrices"
            raise desc.refusal("FILL_MODE", reason, Rule.NOT_EMULATED)
        for name in FP8_POINTERS.split():
            if desc[name]:
                reason = "which is for floats of 8 bits or fewer, and the emulator has none"
                raise desc.refusal(name, reason, Rule.NOT_EMULATED)

    def _check_shapes(self) -> None:
        (count, m, n), k = self.d.shape, self.a.shape[2]
        for one, shape in ((self.a, (m, k)), (self.b, (k, n)), (self.c, (m, n))):
            if one.shape != (count, *shape):
                found = "a batch of {}, each {} by {} as the product takes it".format(*one.shape)
                reason = "but D and A call for a batch of {}, each {} by {}".format(count, *shape)
                raise Problem(Rule.SHAPE_MISMATCH, f"{one.name}desc", found, reason)

    def _type_of(self, name: str) -> np.dtype[Any]:
        """The attribute may only repeat D's type."""
        if self.desc[name] != -1:
            stated, own = self.desc.member(name, cudaDataType), types.NUMPY.key_for(self.d.dtype)
            require_among(self.desc.prefix + name, stated, [own])
        return self.d.dtype

    def _bias(self) -> Matrix | None:
        """The bias or its gradient."""
        if not self.parts & {"BIAS", "BGRAD", "BGRADA", "BGRADB"}:
            return None
        count, m, n = self.d.shape
        shape = count, n if "BGRADB" in self.parts else m, 1
        strides = self.desc["BIAS_BATCH_STRIDE"], 1, 0
        dtype = self._type_of("BIAS_DATA_TYPE")
        return Matrix("the bias", self.desc["BIAS_POINTER"], dtype, shape, strides)

    def _aux(self) -> Matrix | None:
        """What a backward pass needs: GELU's input, or a bit for each of ReLU's."""
        if not self.parts & {"AUX", "DRELU", "DGELU"}:
            return None
        desc, (count, m, n) = self.desc, self.d.shape
        bits = bool(self.parts & {"RELU", "DRELU"})
        leading, stride = desc["EPILOGUE_AUX_LD"], desc["EPILOGUE_AUX_BATCH_STRIDE"]
        multiple, packed = (128, 8) if bits else (8, 1)
        if leading < m or leading % multiple:
            reason = f"but must be a multiple of {multiple}, and at least D's {m} rows"
            raise desc.refusal("EPILOGUE_AUX_LD", reason)
        if stride % multiple:
            raise desc.refusal("EPILOGUE_AUX_BATCH_STRIDE", f"but must be a multiple of {multiple}")
        dtype = _BITS if bits else self._type_of("EPILOGUE_AUX_DATA_TYPE")
        shape, strides = (count, -(-m // packed), n), (stride // packed, 1, leading // packed)
        return Matrix("the auxiliary buffer", desc["EPILOGUE_AUX_POINTER"], dtype, shape, strides)


def _matrix(name: str, layout: MatrixLayout, dtype: np.dtype[Any], op: cublasOperation_t) -> Matrix:
    def refusal(attribute: str, reason: str, rule: Rule = Rule.INVALID_VALUE) -> Problem:
        return Problem(rule, f"{layout.prefix}{attribute} of {name}desc", layout[attribute], reason)

    if (order := layout.member("ORDER", cublasLtOrder_t)) not in (_BY_COLUMNS, _BY_ROWS):
        raise refusal("ORDER", "and the emulator has no tiled orders", Rule.NOT_EMULATED)
    for attribute in ("BATCH_MODE", "PLANE_OFFSET"):
        if layout[attribute]:
            raise refusal(attribute, "but the emulator takes only 0", Rule.NOT_EMULATED)
    for attribute in ("ROWS", "COLS"):
        if layout[attribute] >= 2**31:
            raise refusal(attribute, "which is more than an int can hold", Rule.NOT_SUPPORTED)
    if layout["BATCH_COUNT"] < 1:
        raise refusal("BATCH_COUNT", "but must be at least 1")
    turn = PLAIN if order is _BY_COLUMNS else TRANSPOSED
    shape = (layout["ROWS"], layout["COLS"])[:: 1 if turn is PLAIN else -1]
    if layout["LD"] < shape[0]:
        line = "column" if turn is PLAIN else "row"
        raise refusal("LD", f"but each {line} has {shape[0]} elements")
    stored = Matrix(name, 0, dtype, shape, (1, layout["LD"])).under(turn).under(op)
    return stored.batched(layout["BATCH_COUNT"], layout["STRIDED_BATCH_OFFSET"])
