"""The arguments of attention for inference, for every operator and version."""

from collections.abc import Mapping
from typing import Annotated, Any, NamedTuple, TypeAlias

from aclnn_emu.ops.attention import rules
from aclnn_emu.ops.shared.arguments import given
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, Out
from aclnn_emu.planning.descriptors import IntArray, Tensor, TensorList
from aclnn_emu.vendor.dtypes import BF16, F16, F32, I4, I8, I32

_QUERIES, _CACHED = DTypes({F16, BF16, I8}), DTypes({F16, BF16, I8, I4, I32})
Query: TypeAlias = Annotated[Tensor, In(_QUERIES)]
Cache: TypeAlias = Annotated[TensorList, In(_CACHED)]
Prefix: TypeAlias = Annotated[Tensor | None, In(_CACHED)]
Sinks: TypeAlias = Annotated[Tensor | None, In(DTypes({BF16}))]
Table: TypeAlias = Annotated[Tensor | None, In(DTypes({I32}))]
Result: TypeAlias = Annotated[Tensor, Out(_QUERIES, const=True)]
LogSums: TypeAlias = Annotated[Tensor | None, Out(const=True)]

_FIELDS = {
    "key": "keys",
    "value": "values",
    "pseShift": "bias",
    "attenMask": "mask",
    "actualSeqLengths": "query_lengths",
    "actualSeqLengthsKv": "key_lengths",
    "blockTable": "table",
    "blocktable": "table",
    "dequantScale1": "deqScale1",
    "dequantScale2": "deqScale2",
    "attentionOut": "out",
    "softmaxLse": "log_sums",
    "keyRopeAntiquantScale": None,  # reserved
}


class Attention(NamedTuple):
    """An argument that a version lacks has the value that it implies."""

    query: Tensor
    keys: list[Tensor]
    values: list[Tensor]
    bias: Tensor | None
    mask: Tensor | None
    query_lengths: IntArray | None
    numHeads: int
    scaleValue: float
    inputLayout: str | None
    numKeyValueHeads: int
    out: Tensor
    key_lengths: IntArray | None = None
    table: Tensor | None = None
    preTokens: int = 0
    nextTokens: int = 0
    sparseMode: int = 0
    innerPrecise: int = 1
    blockSize: int = 0
    log_sums: Tensor | None = None
    queryRope: Tensor | None = None
    keyRope: Tensor | None = None
    learnableSink: Tensor | None = None
    queryPaddingSize: Tensor | None = None
    kvPaddingSize: Tensor | None = None
    keySharedPrefix: Tensor | None = None
    valueSharedPrefix: Tensor | None = None
    actualSharedPrefixLen: IntArray | None = None
    # Of a quantised cache: for keys and values in one tensor, or for each.
    antiquantScale: Tensor | None = None
    antiquantOffset: Tensor | None = None
    antiquantMode: int = 0
    keyAntiquantScale: Tensor | None = None
    keyAntiquantOffset: Tensor | None = None
    keyAntiquantMode: int = 0
    valueAntiquantScale: Tensor | None = None
    valueAntiquantOffset: Tensor | None = None
    valueAntiquantMode: int = 0
    # Of a quantised result.
    quantScale2: Tensor | None = None
    quantOffset2: Tensor | None = None
    # Of quantised queries.
    deqScale1: Tensor | None = None
    quantScale1: Tensor | None = None
    deqScale2: Tensor | None = None
    dequantScaleQuery: Tensor | None = None
    queryQuantMode: int = 0
    in_strips: bool = False
    """Whether the pages were given with five axes, which the vendor calls NZ."""

    @staticmethod
    def of(arguments: Mapping[str, Any]) -> "Attention":
        named = rules.by_field(arguments, _FIELDS)
        for name in "keys", "values":
            cache = named[name]
            named[name] = cache.members if isinstance(cache, TensorList) else [cache]
        if named.pop("softmaxLseFlag", False):
            sums = require.present("softmaxLse", named["log_sums"], "with softmaxLseFlag")
            require.dtype(sums, F32)
        else:
            named["log_sums"] = None
        for name in named.keys() - {"query", "table", "out", "log_sums"}:
            if isinstance(named[name], Tensor):
                named[name] = given(named[name])
        return Attention(**named)
