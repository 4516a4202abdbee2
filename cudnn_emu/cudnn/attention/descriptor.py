"""Attention descriptors, and where each projection lies in the weights."""

from typing import NamedTuple

from cudnn_emu.cudnn.common import require
from cudnn_emu.cudnn.common.arguments import not_set
from cudnn_emu.cudnn.common.dtypes import DOUBLE, FLOAT, HALF, DType, element_size
from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.common.tensors import TensorDescriptor
from cudnn_emu.cudnn.ops.dropout import DropoutDescriptor
from cudnn_emu.cudnn.sequences.arguments import Part, describe_part
from cudnn_emu.cudnn.sequences.ragged import SizedPointer, carve, elements
from cudnn_emu.device.c_types import IfWanted, Unsigned
from cudnn_emu.device.libraries import cudnn_adv
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import Constants, cudnnMathType_t, cudnnMultiHeadAttnWeightKind_t
from emu_core.base.arrays import Array
from emu_core.calls.c_types import CDouble, CInt, ConstPointer, OutPointer, Size
from emu_core.calls.purposes import RELEASE
from emu_core.device.handles import Resource
from emu_core.findings.problem import Problem, require_among, require_least
from emu_core.findings.rules import Rule
from emu_core.kernels.attention.multi_head import AttentionWeights, Projection

Kind = cudnnMultiHeadAttnWeightKind_t

QUERYMAP_ONE_TO_ONE = Constants.CUDNN_ATTN_QUERYMAP_ONE_TO_ONE
ENABLE_PROJ_BIASES = Constants.CUDNN_ATTN_ENABLE_PROJ_BIASES


class AttentionSettings(NamedTuple):
    """In the order of the calls that set and get them. A projection size of 0 means none."""

    mode: int = 0
    heads: int = 0
    scale: float = 0.0
    dtype: DType = FLOAT
    precision: DType = FLOAT
    math: cudnnMathType_t = cudnnMathType_t.CUDNN_DEFAULT_MATH
    share_dropout: DropoutDescriptor | None = None
    output_dropout: DropoutDescriptor | None = None
    q: int = 0
    k: int = 0
    v: int = 0
    q_projected: int = 0
    k_projected: int = 0
    v_projected: int = 0
    o_projected: int = 0
    max_queries: int = 0
    max_keys: int = 0
    max_batch: int = 0
    max_beam: int = 0

    @property
    def head_widths(self) -> tuple[int, int, int]:
        """Of the queries, keys and values that each head sees."""
        return self.q_projected or self.q, self.k_projected or self.k, self.v_projected or self.v

    @property
    def output_width(self) -> int:
        return self.o_projected or self.heads * self.head_widths[2]

    def key_beams(self, beams: int) -> int:
        return beams if self.mode & QUERYMAP_ONE_TO_ONE else 1

    def weight_shapes(self) -> list[tuple[int, ...]]:
        """As stored, in the order of `Kind`. What the layer lacks has a 0 in its shape."""
        inputs = self.q_projected, self.k_projected, self.v_projected
        sizes, biased = (self.q, self.k, self.v), bool(self.mode & ENABLE_PROJ_BIASES)
        return [
            *((size, self.heads, width) for size, width in zip(sizes, inputs, strict=True)),
            (self.heads, self.head_widths[2], self.o_projected),
            *((self.heads, width * biased) for width in inputs),
            (1, self.o_projected * biased),
        ]

    @property
    def weight_count(self) -> int:
        return elements(self.weight_shapes())

    def split(self, flat: Array) -> AttentionWeights:
        parts = carve(flat, self.weight_shapes())
        *inputs, output = map(Projection, parts[:4], parts[4:])
        return AttentionWeights(inputs, output)

    def part(self, kind: Kind) -> Part | None:
        """As callers see it: heads, rows and columns."""
        shapes = self.weight_shapes()
        offset, shape = elements(shapes[:kind]), shapes[kind]
        if 0 in shape:
            return None
        if kind >= Kind.CUDNN_MH_ATTN_Q_BIASES:
            return Part(offset, (*shape, 1), (shape[1], 1, 1))
        if kind is Kind.CUDNN_MH_ATTN_O_WEIGHTS:
            heads, columns, rows = shape
            return Part(offset, (heads, rows, columns), (rows * columns, 1, rows))
        columns, heads, rows = shape
        return Part(offset, (heads, rows, columns), (rows, 1, heads * rows))


class AttentionDescriptor(Resource):
    c_type, c_tag = "cudnnAttnDescriptor_t", "cudnnAttnStruct"

    given = AttentionSettings()

    @property
    def settings(self) -> AttentionSettings:
        if not self.given.heads:
            raise not_set("attnDesc", self)
        return self.given

    def detail(self) -> str:
        given = self.given
        return f"{given.dtype.name}, {given.heads} heads" if given.heads else "not set"


@cudnn_adv.entry_point(outs="attnDesc")
def cudnnCreateAttnDescriptor(gpu: Gpu) -> AttentionDescriptor:
    """A descriptor that is yet to be set."""
    return gpu.create(AttentionDescriptor())


@cudnn_adv.entry_point(to=RELEASE)
def cudnnDestroyAttnDescriptor(gpu: Gpu, attnDesc: AttentionDescriptor | None) -> None:
    """Destroy a descriptor, but not its dropout descriptors."""
    if attnDesc:
        gpu.destroy(attnDesc)


@cudnn_adv.entry_point()
def cudnnSetAttnDescriptor(
    gpu: Gpu,
    attnDesc: AttentionDescriptor,
    attnMode: Unsigned,
    nHeads: CInt,
    smScaler: CDouble,
    dataType: DType,
    computePrec: DType,
    mathType: cudnnMathType_t,
    attnDropoutDesc: DropoutDescriptor | None,
    postDropoutDesc: DropoutDescriptor | None,
    qSize: CInt,
    kSize: CInt,
    vSize: CInt,
    qProjSize: CInt,
    kProjSize: CInt,
    vProjSize: CInt,
    oProjSize: CInt,
    qoMaxSeqLength: CInt,
    kvMaxSeqLength: CInt,
    maxBatchSize: CInt,
    maxBeamSize: CInt,
) -> None:
    """Describe a layer, and the largest data that it will be given."""
    if attnMode & ~(QUERYMAP_ONE_TO_ONE | ENABLE_PROJ_BIASES):
        reason = "but the flags are CUDNN_ATTN_QUERYMAP_ONE_TO_ONE and _ENABLE_PROJ_BIASES"
        raise Problem(Rule.INVALID_VALUE, "attnMode", attnMode, reason)
    if smScaler < 0:
        raise Problem(Rule.INVALID_VALUE, "smScaler", smScaler, "but must not be negative")
    require_least(1, nHeads=nHeads, qSize=qSize, kSize=kSize, vSize=vSize)
    require_least(0, qProjSize=qProjSize, kProjSize=kProjSize)
    require_least(0, vProjSize=vProjSize, oProjSize=oProjSize)
    require_least(1, qoMaxSeqLength=qoMaxSeqLength, kvMaxSeqLength=kvMaxSeqLength)
    require_least(1, maxBatchSize=maxBatchSize, maxBeamSize=maxBeamSize)
    keys, queries = "kProjSize" if kProjSize else "kSize", "qProjSize" if qProjSize else "qSize"
    require.equal(keys, kProjSize or kSize, queries, qProjSize or qSize)
    require_among("dataType", dataType, require.PRECISIONS, Rule.INVALID_VALUE)
    require_among("computePrec", computePrec, (FLOAT, DOUBLE, HALF), Rule.INVALID_VALUE)
    require.precision(dataType, "computePrec", computePrec)
    attnDesc.given = AttentionSettings(
        *(attnMode, nHeads, smScaler, dataType, computePrec, mathType),
        *(attnDropoutDesc, postDropoutDesc),
        *(qSize, kSize, vSize, qProjSize, kProjSize, vProjSize, oProjSize),
        *(qoMaxSeqLength, kvMaxSeqLength, maxBatchSize, maxBeamSize),
    )


@cudnn_adv.entry_point(
    outs="attnMode nHeads smScaler dataType computePrec mathType attnDropoutDesc postDropoutDesc "
    "qSize kSize vSize qProjSize kProjSize vProjSize oProjSize "
    "qoMaxSeqLength kvMaxSeqLength maxBatchSize maxBeamSize"
)
def cudnnGetAttnDescriptor(
    gpu: Gpu, attnDesc: AttentionDescriptor
) -> tuple[
    IfWanted[Unsigned],
    IfWanted[CInt],
    IfWanted[CDouble],
    IfWanted[DType],
    IfWanted[DType],
    IfWanted[cudnnMathType_t],
    IfWanted[DropoutDescriptor | None],
    IfWanted[DropoutDescriptor | None],
    IfWanted[CInt],
    IfWanted[CInt],
    IfWanted[CInt],
    IfWanted[CInt],
    IfWanted[CInt],
    IfWanted[CInt],
    IfWanted[CInt],
    IfWanted[CInt],
    IfWanted[CInt],
    IfWanted[CInt],
    IfWanted[CInt],
]:
    """What the descriptor was last given."""
    return attnDesc.given


@cudnn_adv.entry_point(outs="wAddr")
def cudnnGetMultiHeadAttnWeights(
    gpu: Gpu,
    handle: Context,
    attnDesc: AttentionDescriptor,
    wKind: Kind,
    weightSizeInBytes: Size,
    weights: ConstPointer,
    wDesc: TensorDescriptor,
) -> OutPointer:
    """Find and describe one matrix or bias. One that does not exist is NULL, of rank 0."""
    layer = attnDesc.settings
    if size := layer.weight_count * element_size(layer.dtype):
        SizedPointer("weights", weights, "weightSizeInBytes", weightSizeInBytes).require(size)
    return describe_part(wDesc, layer.dtype, weights, layer.part(wKind))
