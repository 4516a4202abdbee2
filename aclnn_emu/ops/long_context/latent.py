"""What comes before multi-head latent attention: projections, norms, rotation and the caches."""

from typing import Annotated, TypeAlias

from aclnn_emu.ops.long_context.latent_plan import (
    Caches,
    Modes,
    Prolog,
    Results,
    Scales,
    Weights,
    plan_prolog,
)
from aclnn_emu.ops.long_context.rules import CHIPS, BfloatIn, IntIn
from aclnn_emu.ops.shared.arguments import LongIn
from aclnn_emu.planning import require
from aclnn_emu.planning.declare import DTypes, In, InOut, Out, phase_one
from aclnn_emu.planning.descriptors import Tensor
from aclnn_emu.planning.plan import Plan
from aclnn_emu.vendor.chips import A950, NEWER
from aclnn_emu.vendor.dtypes import BF16, BYTE_FLOATS, I8
from emu_core.calls.c_types import CChars, CDouble, Int64
from emu_core.kernels.long_context.latent import TILE, Factors

_TYPES = DTypes({BF16, I8}, on={A950: BYTE_FLOATS})
Projected: TypeAlias = Annotated[Tensor, In(_TYPES)]
Cache: TypeAlias = Annotated[Tensor, InOut(_TYPES)]
Scale: TypeAlias = Annotated[Tensor | None, In()]
Result: TypeAlias = Annotated[Tensor, Out(_TYPES, const=True)]
Extra: TypeAlias = Annotated[Tensor | None, Out(const=True)]


@phase_one("aclnn_mla_prolog.h", CHIPS, exclusive=True)
def aclnnMlaPrologGetWorkspaceSize(
    plan: Plan,
    tokenX: Projected,
    weightDq: Projected,
    weightUqQr: Projected,
    weightUk: BfloatIn,
    weightDkvKr: Projected,
    rmsnormGammaCq: BfloatIn,
    rmsnormGammaCkv: BfloatIn,
    ropeSin: BfloatIn,
    ropeCos: BfloatIn,
    cacheIndex: LongIn,
    kvCacheRef: Cache,
    krCacheRef: Cache,
    dequantScaleXOptional: Scale,
    dequantScaleWDqOptional: Scale,
    dequantScaleWUqQrOptional: Scale,
    dequantScaleWDkvKrOptional: Scale,
    quantScaleCkvOptional: Scale,
    quantScaleCkrOptional: Scale,
    smoothScalesCqOptional: Scale,
    rmsnormEpsilonCq: CDouble,
    rmsnormEpsilonCkv: CDouble,
    cacheModeOptional: CChars,
    queryOut: Result,
    queryRopeOut: Result,
) -> None:
    """Each token's queries for latent attention, and its row of each cache.

    A token whose index is negative is not cached. weightUqQr and the caches may be INT8.
    All weights but weightUk are in FRACTAL_NZ, for which torch_npu needs allow_internal_format.
    """
    with require.found_by_tiling():
        require.dtype(tokenX, BF16)
    call = Prolog(
        tokenX,
        Weights(weightDq, weightUqQr, weightUk, weightDkvKr),
        (rmsnormGammaCq, rmsnormGammaCkv),
        (ropeSin, ropeCos),
        Caches(kvCacheRef, krCacheRef, cacheModeOptional, cacheIndex),
        Scales(
            dequantScaleXOptional,
            dequantScaleWDqOptional,
            dequantScaleWUqQrOptional,
            dequantScaleWDkvKrOptional,
            quantScaleCkvOptional,
            quantScaleCkrOptional,
            smoothScalesCqOptional,
        ),
        Factors(rmsnormEpsilonCq, rmsnormEpsilonCkv, 1, 1),
        Results(queryOut, queryRopeOut),
    )
    plan_prolog(plan, call)


@phase_one("aclnn_mla_prolog_v2_weight_nz.h", CHIPS, exclusive=True)
def aclnnMlaPrologV2WeightNzGetWorkspaceSize(
    plan: Plan,
    tokenX: Projected,
    weightDq: Projected,
    weightUqQr: Projected,
    weightUk: BfloatIn,
    weightDkvKr: Projected,
    rmsnormGammaCq: BfloatIn,
    rmsnormGammaCkv: BfloatIn,
    ropeSin: BfloatIn,
    ropeCos: BfloatIn,
    cacheIndex: LongIn,
    kvCacheRef: Cache,
    krCacheRef: Cache,
    dequantScaleXOptional: Scale,
    dequantScaleWDqOptional: Scale,
    dequantScaleWUqQrOptional: Scale,
    dequantScaleWDkvKrOptional: Scale,
    quantScaleCkvOptional: Scale,
    quantScaleCkrOptional: Scale,
    smoothScalesCqOptional: Scale,
    rmsnormEpsilonCq: CDouble,
    rmsnormEpsilonCkv: CDouble,
    cacheModeOptional: CChars,
    queryOut: Result,
    queryRopeOut: Result,
    dequantScaleQNopeOutOptional: Extra,
) -> None:
    """As aclnnMlaProlog, and tokenX may be INT8. With an INT8 kvCache, queryOut then is too."""
    call = Prolog(
        tokenX,
        Weights(weightDq, weightUqQr, weightUk, weightDkvKr),
        (rmsnormGammaCq, rmsnormGammaCkv),
        (ropeSin, ropeCos),
        Caches(kvCacheRef, krCacheRef, cacheModeOptional, cacheIndex),
        Scales(
            dequantScaleXOptional,
            dequantScaleWDqOptional,
            dequantScaleWUqQrOptional,
            dequantScaleWDkvKrOptional,
            quantScaleCkvOptional,
            quantScaleCkrOptional,
            smoothScalesCqOptional,
        ),
        Factors(rmsnormEpsilonCq, rmsnormEpsilonCkv, 1, 1),
        Results(queryOut, queryRopeOut, dequantScaleQNopeOutOptional),
    )
    plan_prolog(plan, call)


@phase_one("aclnn_mla_prolog_v3_weight_nz.h", NEWER, exclusive=True)
def aclnnMlaPrologV3WeightNzGetWorkspaceSize(
    plan: Plan,
    tokenX: Projected,
    weightDq: Projected,
    weightUqQr: Projected,
    weightUk: BfloatIn,
    weightDkvKr: Projected,
    rmsnormGammaCq: BfloatIn,
    rmsnormGammaCkv: BfloatIn,
    ropeSin: BfloatIn,
    ropeCos: BfloatIn,
    kvCacheRef: Cache,
    krCacheRef: Cache,
    cacheIndexOptional: LongIn | None,
    dequantScaleXOptional: Scale,
    dequantScaleWDqOptional: Scale,
    dequantScaleWUqQrOptional: Scale,
    dequantScaleWDkvKrOptional: Scale,
    quantScaleCkvOptional: Scale,
    quantScaleCkrOptional: Scale,
    smoothScalesCqOptional: Scale,
    actualSeqLenOptional: IntIn | None,
    kNopeClipAlphaOptional: Scale,
    rmsnormEpsilonCq: CDouble,
    rmsnormEpsilonCkv: CDouble,
    cacheModeOptional: CChars,
    weightQuantMode: Int64,
    kvCacheQuantMode: Int64,
    queryQuantMode: Int64,
    ckvkrRepoMode: Int64,
    quantScaleRepoMode: Int64,
    tileSize: Int64,
    qcQrScale: CDouble,
    kcScale: CDouble,
    queryOut: Result,
    queryRopeOut: Result,
    dequantScaleQNopeOutOptional: Extra,
    queryNormOutOptional: Extra,
    dequantScaleQNormOutOptional: Extra,
) -> None:
    """As V2, with more kinds of cache, a factor after each norm, and the normed query.

    Not emulated: weightQuantMode 3 to 5 (FP8 and HIFLOAT8 on the 950).
    """
    eight_bit_floats = plan.soc.regbase and weightQuantMode in (3, 4, 5)
    require.emulated("weightQuantMode", weightQuantMode, not eight_bit_floats)
    modes = Modes.named(weightQuantMode, kvCacheQuantMode)
    require.one_of("queryQuantMode", queryQuantMode, [int(modes.quantises_query)])
    with require.found_by_tiling():
        require.one_of("ckvkrRepoMode", ckvkrRepoMode, [int(modes.joins_caches)])
        require.one_of("quantScaleRepoMode", quantScaleRepoMode, [int(modes.joins_caches)])
        require.one_of("tileSize", tileSize, [TILE])
    extras = dequantScaleQNopeOutOptional, queryNormOutOptional, dequantScaleQNormOutOptional
    call = Prolog(
        tokenX,
        Weights(weightDq, weightUqQr, weightUk, weightDkvKr),
        (rmsnormGammaCq, rmsnormGammaCkv),
        (ropeSin, ropeCos),
        Caches(kvCacheRef, krCacheRef, cacheModeOptional, cacheIndexOptional, actualSeqLenOptional),
        Scales(
            dequantScaleXOptional,
            dequantScaleWDqOptional,
            dequantScaleWUqQrOptional,
            dequantScaleWDkvKrOptional,
            quantScaleCkvOptional,
            quantScaleCkrOptional,
            smoothScalesCqOptional,
            kNopeClipAlphaOptional,
        ),
        Factors(rmsnormEpsilonCq, rmsnormEpsilonCkv, qcQrScale, kcScale),
        Results(queryOut, queryRopeOut, *extras),
    )
    plan_prolog(plan, call, modes)
