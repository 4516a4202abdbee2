"""The vendor's functions and constants, under the vendor's names.

A function takes its C inputs and returns its out-values in C order, then the status; with no
out-values, the status alone. Generated from the declarations by .ci/generate.py.
"""

from typing import TYPE_CHECKING

from aclnn_emu.device.libraries import API
from aclnn_emu.nnopbase.executors import (
    AclSetDynamicInputTensorAddr,
    AclSetDynamicOutputTensorAddr,
    AclSetDynamicTensorAddr,
    AclSetInputTensorAddr,
    AclSetOutputTensorAddr,
    AclSetTensorAddr,
    aclDestroyAclOpExecutor,
    aclSetAclOpExecutorRepeatable,
    aclSetDynamicInputTensorAddr,
    aclSetDynamicOutputTensorAddr,
    aclSetDynamicTensorAddr,
    aclSetInputTensorAddr,
    aclSetOutputTensorAddr,
    aclSetTensorAddr,
)
from aclnn_emu.nnopbase.tensors import (
    aclCreateTensor,
    aclDestroyTensor,
    aclGetDataType,
    aclGetFormat,
    aclGetRawTensorAddr,
    aclGetStorageShape,
    aclGetViewOffset,
    aclGetViewShape,
    aclGetViewStrides,
    aclInitTensor,
    aclSetRawTensorAddr,
)
from aclnn_emu.nnopbase.values import (
    aclCreateBoolArray,
    aclCreateFloatArray,
    aclCreateIntArray,
    aclCreateScalar,
    aclCreateScalarList,
    aclCreateTensorList,
    aclDestroyBoolArray,
    aclDestroyFloatArray,
    aclDestroyIntArray,
    aclDestroyScalar,
    aclDestroyScalarList,
    aclDestroyTensorList,
    aclGetBoolArraySize,
    aclGetFloatArraySize,
    aclGetIntArraySize,
    aclGetScalarListSize,
    aclGetTensorListSize,
)
from aclnn_emu.runtime.compiler import aclGetCompileopt, aclGetCompileoptSize, aclSetCompileopt
from aclnn_emu.runtime.copies import aclrtMemcpy, aclrtMemcpyAsync, aclrtMemset, aclrtMemsetAsync
from aclnn_emu.runtime.devices import (
    aclGetDeviceCapability,
    aclrtCreateContext,
    aclrtCtxGetCurrentDefaultStream,
    aclrtDestroyContext,
    aclrtDeviceCanAccessPeer,
    aclrtDeviceDisablePeerAccess,
    aclrtDeviceEnablePeerAccess,
    aclrtGetCurrentContext,
    aclrtGetDevice,
    aclrtGetDeviceCount,
    aclrtGetPrimaryCtxState,
    aclrtGetSocName,
    aclrtResetDevice,
    aclrtResetDeviceForce,
    aclrtSetCurrentContext,
    aclrtSetDevice,
    aclrtSynchronizeDevice,
    aclrtSynchronizeDeviceWithTimeout,
)
from aclnn_emu.runtime.events import (
    aclrtCreateEvent,
    aclrtCreateEventExWithFlag,
    aclrtCreateEventWithFlag,
    aclrtDestroyEvent,
    aclrtEventElapsedTime,
    aclrtEventGetTimestamp,
    aclrtQueryEvent,
    aclrtQueryEventStatus,
    aclrtRecordEvent,
    aclrtResetEvent,
    aclrtStreamWaitEvent,
    aclrtSynchronizeEvent,
    aclrtSynchronizeEventWithTimeout,
)
from aclnn_emu.runtime.graphs import (
    aclmdlRICaptureBegin,
    aclmdlRICaptureEnd,
    aclmdlRICaptureGetInfo,
    aclmdlRICaptureThreadExchangeMode,
    aclmdlRIDestroy,
    aclmdlRIExecuteAsync,
)
from aclnn_emu.runtime.memory import (
    aclrtFree,
    aclrtFreeHost,
    aclrtFreeHostWithDevSync,
    aclrtFreeWithDevSync,
    aclrtGetMemInfo,
    aclrtMalloc,
    aclrtMallocAlign32,
    aclrtMallocHost,
    aclrtPointerGetAttributes,
)
from aclnn_emu.runtime.numbers import aclDataTypeSize, aclFloat16ToFloat, aclFloatToFloat16
from aclnn_emu.runtime.options import (
    aclrtCtxSetSysParamOpt,
    aclrtGetSysParamOpt,
    aclrtSetDeviceSatMode,
    aclrtSetOpExecuteTimeOut,
    aclrtSetOpWaitTimeout,
    aclrtSetStreamOverflowSwitch,
    aclrtSetSysParamOpt,
)
from aclnn_emu.runtime.pools import aclemuPoolAllocated, aclemuPoolFreed
from aclnn_emu.runtime.process import (
    aclFinalize,
    aclFinalizeReference,
    aclGetRecentErrMsg,
    aclInit,
    aclnnFinalize,
    aclnnInit,
    aclrtGetLastError,
    aclrtGetRunMode,
    aclrtGetVersion,
    aclrtPeekAtLastError,
    aclsysGetCANNVersion,
    aclsysGetVersionStr,
)
from aclnn_emu.runtime.streams import (
    aclrtCreateStream,
    aclrtCreateStreamWithConfig,
    aclrtDestroyStream,
    aclrtDestroyStreamForce,
    aclrtSetStreamAttribute,
    aclrtSetStreamFailureMode,
    aclrtStreamQuery,
    aclrtSynchronizeStream,
    aclrtSynchronizeStreamWithTimeout,
)
from aclnn_emu.runtime.virtual_memory import (
    aclrtFreePhysical,
    aclrtMallocPhysical,
    aclrtMapMem,
    aclrtMemGetAllocationGranularity,
    aclrtReleaseMemAddress,
    aclrtReserveMemAddress,
    aclrtUnmapMem,
)
from aclnn_emu.torch_npu.blocks import aclemuWantsBlocks as aclemuWantsBlocks
from aclnn_emu.torch_npu.stubs import aclemuLog as aclemuLog
from aclnn_emu.torch_npu.stubs import aclemuRefuse as aclemuRefuse
from aclnn_emu.vendor.enums import EventFlag as EventFlag
from aclnn_emu.vendor.enums import FailureMode as FailureMode
from aclnn_emu.vendor.enums import StreamFlag as StreamFlag
from aclnn_emu.vendor.enums import Version as Version
from aclnn_emu.vendor.enums import (
    aclCANNPackageName,
    aclCANNPackageVersion,
    aclCompileOpt,
    aclDataType,
    aclDeviceInfo,
    aclFormat,
    aclmdlRICaptureMode,
    aclmdlRICaptureStatus,
    aclrtEventRecordedStatus,
    aclrtEventStatus,
    aclrtFloatOverflowMode,
    aclrtLastErrLevel,
    aclrtMemAllocationType,
    aclrtMemAttr,
    aclrtMemcpyKind,
    aclrtMemGranularityOptions,
    aclrtMemHandleType,
    aclrtMemLocation,
    aclrtMemLocationType,
    aclrtMemMallocPolicy,
    aclrtPhysicalMemProp,
    aclrtPtrAttributes,
    aclrtRunMode,
    aclrtStreamAttr,
    aclrtStreamStatus,
    aclSysParamOpt,
)
from aclnn_emu.vendor.status import Status
from emu_core.base import lazy

if TYPE_CHECKING:
    from aclnn_emu.ops.activation.backward import (
        aclnnEluBackwardGetWorkspaceSize,
        aclnnGeluBackwardGetWorkspaceSize,
        aclnnGeluBackwardV2GetWorkspaceSize,
        aclnnHardshrinkBackwardGetWorkspaceSize,
        aclnnHardsigmoidBackwardGetWorkspaceSize,
        aclnnHardswishBackwardGetWorkspaceSize,
        aclnnHardswishBackwardV2GetWorkspaceSize,
        aclnnHardtanhBackwardGetWorkspaceSize,
        aclnnLeakyReluBackwardGetWorkspaceSize,
        aclnnLogSigmoidBackwardGetWorkspaceSize,
        aclnnMishBackwardGetWorkspaceSize,
        aclnnSeluBackwardGetWorkspaceSize,
        aclnnSigmoidBackwardGetWorkspaceSize,
        aclnnSiluBackwardGetWorkspaceSize,
        aclnnSoftplusBackwardGetWorkspaceSize,
        aclnnSoftshrinkBackwardGetWorkspaceSize,
        aclnnSwishBackwardGetWorkspaceSize,
        aclnnTanhBackwardGetWorkspaceSize,
        aclnnThresholdBackwardGetWorkspaceSize,
    )
    from aclnn_emu.ops.activation.glu import (
        aclnnGeGluV3GetWorkspaceSize,
        aclnnGeluMulGetWorkspaceSize,
        aclnnGluBackwardGetWorkspaceSize,
        aclnnGluGetWorkspaceSize,
        aclnnSwiGluGetWorkspaceSize,
        aclnnSwiGluGradGetWorkspaceSize,
    )
    from aclnn_emu.ops.activation.piecewise import (
        aclnnHardshrinkGetWorkspaceSize,
        aclnnHardsigmoidGetWorkspaceSize,
        aclnnHardswishGetWorkspaceSize,
        aclnnHeavisideGetWorkspaceSize,
        aclnnInplaceHardsigmoidGetWorkspaceSize,
        aclnnInplaceHardswishGetWorkspaceSize,
        aclnnInplaceLeakyReluGetWorkspaceSize,
        aclnnInplaceReluGetWorkspaceSize,
        aclnnInplaceThresholdGetWorkspaceSize,
        aclnnLeakyReluGetWorkspaceSize,
        aclnnPreluBackwardGetWorkspaceSize,
        aclnnPreluGetWorkspaceSize,
        aclnnReluGetWorkspaceSize,
        aclnnShrinkGetWorkspaceSize,
        aclnnSoftshrinkGetWorkspaceSize,
        aclnnThresholdGetWorkspaceSize,
    )
    from aclnn_emu.ops.activation.smooth import (
        aclnnCeluGetWorkspaceSize,
        aclnnEluGetWorkspaceSize,
        aclnnGeluGetWorkspaceSize,
        aclnnGeluV2GetWorkspaceSize,
        aclnnInplaceCeluGetWorkspaceSize,
        aclnnInplaceEluGetWorkspaceSize,
        aclnnInplaceMishGetWorkspaceSize,
        aclnnInplaceSeluGetWorkspaceSize,
        aclnnInplaceSigmoidGetWorkspaceSize,
        aclnnLogSigmoidForwardGetWorkspaceSize,
        aclnnLogSigmoidGetWorkspaceSize,
        aclnnMishGetWorkspaceSize,
        aclnnSeluGetWorkspaceSize,
        aclnnSigmoidGetWorkspaceSize,
        aclnnSiluGetWorkspaceSize,
        aclnnSoftplusGetWorkspaceSize,
        aclnnSwishGetWorkspaceSize,
    )
    from aclnn_emu.ops.activation.softmax import (
        aclnnLogSoftmaxBackwardGetWorkspaceSize,
        aclnnLogSoftmaxGetWorkspaceSize,
        aclnnSoftmaxBackwardGetWorkspaceSize,
        aclnnSoftmaxGetWorkspaceSize,
    )
    from aclnn_emu.ops.attention.inference import (
        aclnnFusedInferAttentionScoreV2GetWorkspaceSize,
        aclnnFusedInferAttentionScoreV3GetWorkspaceSize,
        aclnnFusedInferAttentionScoreV4GetWorkspaceSize,
        aclnnIncreFlashAttentionV4GetWorkspaceSize,
        aclnnPromptFlashAttentionV3GetWorkspaceSize,
    )
    from aclnn_emu.ops.attention.qkv import aclnnTransformBiasRescaleQkvGetWorkspaceSize
    from aclnn_emu.ops.attention.rope import aclnnRotaryPositionEmbeddingGetWorkspaceSize
    from aclnn_emu.ops.attention.training import (
        aclnnFlashAttentionScoreGetWorkspaceSize,
        aclnnFlashAttentionScoreGradGetWorkspaceSize,
    )
    from aclnn_emu.ops.conv.convolution import (
        aclnnConvDepthwise2dGetWorkspaceSize,
        aclnnConvolutionBackwardGetWorkspaceSize,
        aclnnConvolutionGetWorkspaceSize,
        aclnnConvTbcBackwardGetWorkspaceSize,
        aclnnConvTbcGetWorkspaceSize,
    )
    from aclnn_emu.ops.conv.im2col import (
        aclnnIm2colBackwardGetWorkspaceSize,
        aclnnIm2colGetWorkspaceSize,
    )
    from aclnn_emu.ops.elementwise.add_n import (
        aclnnAddNGetWorkspaceSize,
        aclnnMaxNGetWorkspaceSize,
        aclnnMinNGetWorkspaceSize,
        aclnnSumGetWorkspaceSize,
    )
    from aclnn_emu.ops.elementwise.add_sub_mul import (
        aclnnAddGetWorkspaceSize,
        aclnnAddsGetWorkspaceSize,
        aclnnAddV3GetWorkspaceSize,
        aclnnInplaceAddGetWorkspaceSize,
        aclnnInplaceAddsGetWorkspaceSize,
        aclnnInplaceMulGetWorkspaceSize,
        aclnnInplaceMulsGetWorkspaceSize,
        aclnnInplaceSubGetWorkspaceSize,
        aclnnInplaceSubsGetWorkspaceSize,
        aclnnMulGetWorkspaceSize,
        aclnnMulsGetWorkspaceSize,
        aclnnRsubGetWorkspaceSize,
        aclnnRsubsGetWorkspaceSize,
        aclnnSubGetWorkspaceSize,
        aclnnSubsGetWorkspaceSize,
    )
    from aclnn_emu.ops.elementwise.addcmul_and_lerp import (
        aclnnAddcdivGetWorkspaceSize,
        aclnnAddcmulGetWorkspaceSize,
        aclnnAddReluGetWorkspaceSize,
        aclnnInplaceAddcdivGetWorkspaceSize,
        aclnnInplaceAddcmulGetWorkspaceSize,
        aclnnInplaceAddReluGetWorkspaceSize,
        aclnnInplaceLerpGetWorkspaceSize,
        aclnnInplaceLerpsGetWorkspaceSize,
        aclnnLerpGetWorkspaceSize,
        aclnnLerpsGetWorkspaceSize,
    )
    from aclnn_emu.ops.elementwise.bitwise_and_logical import (
        aclnnBitwiseAndScalarGetWorkspaceSize,
        aclnnBitwiseAndTensorGetWorkspaceSize,
        aclnnBitwiseNotGetWorkspaceSize,
        aclnnBitwiseOrScalarGetWorkspaceSize,
        aclnnBitwiseOrTensorGetWorkspaceSize,
        aclnnBitwiseXorScalarGetWorkspaceSize,
        aclnnBitwiseXorTensorGetWorkspaceSize,
        aclnnInplaceBitwiseAndScalarGetWorkspaceSize,
        aclnnInplaceBitwiseAndTensorGetWorkspaceSize,
        aclnnInplaceBitwiseOrScalarGetWorkspaceSize,
        aclnnInplaceBitwiseOrTensorGetWorkspaceSize,
        aclnnInplaceBitwiseXorScalarGetWorkspaceSize,
        aclnnInplaceBitwiseXorTensorGetWorkspaceSize,
        aclnnInplaceLogicalAndGetWorkspaceSize,
        aclnnInplaceLogicalNotGetWorkspaceSize,
        aclnnInplaceLogicalOrGetWorkspaceSize,
        aclnnLeftShiftGetWorkspaceSize,
        aclnnLeftShiftsGetWorkspaceSize,
        aclnnLogicalAndGetWorkspaceSize,
        aclnnLogicalNotGetWorkspaceSize,
        aclnnLogicalOrGetWorkspaceSize,
        aclnnLogicalXorGetWorkspaceSize,
        aclnnRightShiftGetWorkspaceSize,
    )
    from aclnn_emu.ops.elementwise.clamp_and_where import (
        aclnnClampGetWorkspaceSize,
        aclnnClampMaxGetWorkspaceSize,
        aclnnClampMaxTensorGetWorkspaceSize,
        aclnnClampMinGetWorkspaceSize,
        aclnnClampMinTensorGetWorkspaceSize,
        aclnnClampTensorGetWorkspaceSize,
        aclnnHardtanhGetWorkspaceSize,
        aclnnInplaceClampMaxGetWorkspaceSize,
        aclnnInplaceClampMaxTensorGetWorkspaceSize,
        aclnnInplaceClampMinTensorGetWorkspaceSize,
        aclnnInplaceHardtanhGetWorkspaceSize,
        aclnnInplaceMaskedFillScalarGetWorkspaceSize,
        aclnnInplaceMaskedFillTensorGetWorkspaceSize,
        aclnnSWhereGetWorkspaceSize,
    )
    from aclnn_emu.ops.elementwise.comparisons import (
        aclnnEqScalarGetWorkspaceSize,
        aclnnEqTensorGetWorkspaceSize,
        aclnnGeScalarGetWorkspaceSize,
        aclnnGeTensorGetWorkspaceSize,
        aclnnGtScalarGetWorkspaceSize,
        aclnnGtTensorGetWorkspaceSize,
        aclnnInplaceEqScalarGetWorkspaceSize,
        aclnnInplaceEqTensorGetWorkspaceSize,
        aclnnInplaceGeScalarGetWorkspaceSize,
        aclnnInplaceGeTensorGetWorkspaceSize,
        aclnnInplaceGtScalarGetWorkspaceSize,
        aclnnInplaceGtTensorGetWorkspaceSize,
        aclnnInplaceLeScalarGetWorkspaceSize,
        aclnnInplaceLeTensorGetWorkspaceSize,
        aclnnInplaceLtScalarGetWorkspaceSize,
        aclnnInplaceLtTensorGetWorkspaceSize,
        aclnnInplaceNeScalarGetWorkspaceSize,
        aclnnInplaceNeTensorGetWorkspaceSize,
        aclnnIsCloseGetWorkspaceSize,
        aclnnLeScalarGetWorkspaceSize,
        aclnnLeTensorGetWorkspaceSize,
        aclnnLtScalarGetWorkspaceSize,
        aclnnLtTensorGetWorkspaceSize,
        aclnnMaximumGetWorkspaceSize,
        aclnnMinimumGetWorkspaceSize,
        aclnnNeScalarGetWorkspaceSize,
        aclnnNeTensorGetWorkspaceSize,
    )
    from aclnn_emu.ops.elementwise.complex_numbers import (
        aclnnAngleV2GetWorkspaceSize,
        aclnnComplexGetWorkspaceSize,
        aclnnPolarGetWorkspaceSize,
        aclnnRealGetWorkspaceSize,
    )
    from aclnn_emu.ops.elementwise.div_and_mod import (
        aclnnDivGetWorkspaceSize,
        aclnnDivModGetWorkspaceSize,
        aclnnDivModsGetWorkspaceSize,
        aclnnDivsGetWorkspaceSize,
        aclnnFloorDivideGetWorkspaceSize,
        aclnnFloorDividesGetWorkspaceSize,
        aclnnFmodScalarGetWorkspaceSize,
        aclnnFmodTensorGetWorkspaceSize,
        aclnnGcdGetWorkspaceSize,
        aclnnInplaceDivGetWorkspaceSize,
        aclnnInplaceDivModGetWorkspaceSize,
        aclnnInplaceDivModsGetWorkspaceSize,
        aclnnInplaceDivsGetWorkspaceSize,
        aclnnInplaceFloorDivideGetWorkspaceSize,
        aclnnInplaceFloorDividesGetWorkspaceSize,
        aclnnInplaceFmodScalarGetWorkspaceSize,
        aclnnInplaceFmodTensorGetWorkspaceSize,
        aclnnInplaceRemainderTensorScalarGetWorkspaceSize,
        aclnnInplaceRemainderTensorTensorGetWorkspaceSize,
        aclnnRemainderScalarTensorGetWorkspaceSize,
        aclnnRemainderTensorScalarGetWorkspaceSize,
        aclnnRemainderTensorTensorGetWorkspaceSize,
    )
    from aclnn_emu.ops.elementwise.erf_and_gamma import (
        aclnnDigammaGetWorkspaceSize,
        aclnnErfcGetWorkspaceSize,
        aclnnErfGetWorkspaceSize,
        aclnnErfinvGetWorkspaceSize,
        aclnnInplaceErfcGetWorkspaceSize,
        aclnnInplaceErfGetWorkspaceSize,
        aclnnInplaceErfinvGetWorkspaceSize,
        aclnnLgammaGetWorkspaceSize,
    )
    from aclnn_emu.ops.elementwise.exp_and_log import (
        aclnnExp2GetWorkspaceSize,
        aclnnExpGetWorkspaceSize,
        aclnnExpm1GetWorkspaceSize,
        aclnnInplaceExp2GetWorkspaceSize,
        aclnnInplaceExpGetWorkspaceSize,
        aclnnInplaceExpm1GetWorkspaceSize,
        aclnnInplaceLog1pGetWorkspaceSize,
        aclnnInplaceLog2GetWorkspaceSize,
        aclnnInplaceLog10GetWorkspaceSize,
        aclnnInplaceLogGetWorkspaceSize,
        aclnnInplaceXLogYScalarOtherGetWorkspaceSize,
        aclnnInplaceXLogYTensorGetWorkspaceSize,
        aclnnLog1pGetWorkspaceSize,
        aclnnLog2GetWorkspaceSize,
        aclnnLog10GetWorkspaceSize,
        aclnnLogAddExp2GetWorkspaceSize,
        aclnnLogAddExpGetWorkspaceSize,
        aclnnLogGetWorkspaceSize,
        aclnnLogitGetWorkspaceSize,
        aclnnLogitGradGetWorkspaceSize,
        aclnnXlog1pyGetWorkspaceSize,
        aclnnXLogYScalarOtherGetWorkspaceSize,
        aclnnXLogYScalarSelfGetWorkspaceSize,
        aclnnXLogYTensorGetWorkspaceSize,
    )
    from aclnn_emu.ops.elementwise.inf_and_nan import (
        aclnnInplaceNanToNumGetWorkspaceSize,
        aclnnIsFiniteGetWorkspaceSize,
        aclnnIsInfGetWorkspaceSize,
        aclnnIsNegInfGetWorkspaceSize,
        aclnnIsPosInfGetWorkspaceSize,
        aclnnNanToNumGetWorkspaceSize,
        aclnnSignbitGetWorkspaceSize,
    )
    from aclnn_emu.ops.elementwise.pow import (
        aclnnInplacePowTensorScalarGetWorkspaceSize,
        aclnnInplacePowTensorTensorGetWorkspaceSize,
        aclnnPowScalarTensorGetWorkspaceSize,
        aclnnPowTensorScalarGetWorkspaceSize,
        aclnnPowTensorTensorGetWorkspaceSize,
    )
    from aclnn_emu.ops.elementwise.rounding import (
        aclnnCeilGetWorkspaceSize,
        aclnnFloorGetWorkspaceSize,
        aclnnFracGetWorkspaceSize,
        aclnnInplaceCeilGetWorkspaceSize,
        aclnnInplaceFloorGetWorkspaceSize,
        aclnnInplaceFracGetWorkspaceSize,
        aclnnInplaceRoundDecimalsGetWorkspaceSize,
        aclnnInplaceRoundGetWorkspaceSize,
        aclnnInplaceTruncGetWorkspaceSize,
        aclnnRoundDecimalsGetWorkspaceSize,
        aclnnRoundGetWorkspaceSize,
        aclnnTruncGetWorkspaceSize,
    )
    from aclnn_emu.ops.elementwise.signs_and_roots import (
        aclnnAbsGetWorkspaceSize,
        aclnnInplaceNegGetWorkspaceSize,
        aclnnInplaceReciprocalGetWorkspaceSize,
        aclnnInplaceRsqrtGetWorkspaceSize,
        aclnnInplaceSqrtGetWorkspaceSize,
        aclnnNegGetWorkspaceSize,
        aclnnReciprocalGetWorkspaceSize,
        aclnnRsqrtGetWorkspaceSize,
        aclnnSignGetWorkspaceSize,
        aclnnSqrtGetWorkspaceSize,
        aclnnSquareGetWorkspaceSize,
    )
    from aclnn_emu.ops.elementwise.trigonometry import (
        aclnnAcosGetWorkspaceSize,
        aclnnAcoshGetWorkspaceSize,
        aclnnAsinGetWorkspaceSize,
        aclnnAsinhGetWorkspaceSize,
        aclnnAtan2GetWorkspaceSize,
        aclnnAtanGetWorkspaceSize,
        aclnnAtanhGetWorkspaceSize,
        aclnnCosGetWorkspaceSize,
        aclnnCoshGetWorkspaceSize,
        aclnnInplaceAcosGetWorkspaceSize,
        aclnnInplaceAcoshGetWorkspaceSize,
        aclnnInplaceAsinGetWorkspaceSize,
        aclnnInplaceAsinhGetWorkspaceSize,
        aclnnInplaceAtan2GetWorkspaceSize,
        aclnnInplaceAtanGetWorkspaceSize,
        aclnnInplaceAtanhGetWorkspaceSize,
        aclnnInplaceCosGetWorkspaceSize,
        aclnnInplaceCoshGetWorkspaceSize,
        aclnnInplaceSincGetWorkspaceSize,
        aclnnInplaceSinGetWorkspaceSize,
        aclnnInplaceSinhGetWorkspaceSize,
        aclnnInplaceTanGetWorkspaceSize,
        aclnnInplaceTanhGetWorkspaceSize,
        aclnnSincGetWorkspaceSize,
        aclnnSinGetWorkspaceSize,
        aclnnSinhGetWorkspaceSize,
        aclnnTanGetWorkspaceSize,
        aclnnTanhGetWorkspaceSize,
    )
    from aclnn_emu.ops.foreach.add_and_sub import (
        aclnnForeachAddListGetWorkspaceSize,
        aclnnForeachAddListInplaceGetWorkspaceSize,
        aclnnForeachAddListV2GetWorkspaceSize,
        aclnnForeachAddScalarGetWorkspaceSize,
        aclnnForeachAddScalarListGetWorkspaceSize,
        aclnnForeachAddScalarV2GetWorkspaceSize,
        aclnnForeachSubListGetWorkspaceSize,
        aclnnForeachSubListInplaceGetWorkspaceSize,
        aclnnForeachSubListV2GetWorkspaceSize,
        aclnnForeachSubScalarGetWorkspaceSize,
        aclnnForeachSubScalarInplaceGetWorkspaceSize,
        aclnnForeachSubScalarListGetWorkspaceSize,
        aclnnForeachSubScalarV2GetWorkspaceSize,
    )
    from aclnn_emu.ops.foreach.addcmul_and_lerp import (
        aclnnForeachAddcdivListGetWorkspaceSize,
        aclnnForeachAddcdivScalarGetWorkspaceSize,
        aclnnForeachAddcdivScalarListGetWorkspaceSize,
        aclnnForeachAddcdivScalarV2GetWorkspaceSize,
        aclnnForeachAddcmulListGetWorkspaceSize,
        aclnnForeachAddcmulScalarGetWorkspaceSize,
        aclnnForeachAddcmulScalarListGetWorkspaceSize,
        aclnnForeachAddcmulScalarV2GetWorkspaceSize,
        aclnnForeachLerpListGetWorkspaceSize,
        aclnnForeachLerpScalarGetWorkspaceSize,
    )
    from aclnn_emu.ops.foreach.copy_and_round import (
        aclnnForeachCopyGetWorkspaceSize,
        aclnnForeachRoundOffNumberGetWorkspaceSize,
        aclnnForeachRoundOffNumberV2GetWorkspaceSize,
        aclnnForeachZeroInplaceGetWorkspaceSize,
    )
    from aclnn_emu.ops.foreach.min_and_max import (
        aclnnForeachMaximumListGetWorkspaceSize,
        aclnnForeachMaximumScalarGetWorkspaceSize,
        aclnnForeachMaximumScalarListGetWorkspaceSize,
        aclnnForeachMaximumScalarV2GetWorkspaceSize,
        aclnnForeachMinimumListGetWorkspaceSize,
        aclnnForeachMinimumScalarGetWorkspaceSize,
        aclnnForeachMinimumScalarListGetWorkspaceSize,
        aclnnForeachMinimumScalarV2GetWorkspaceSize,
    )
    from aclnn_emu.ops.foreach.mul_div_pow import (
        aclnnForeachDivListGetWorkspaceSize,
        aclnnForeachDivListInplaceGetWorkspaceSize,
        aclnnForeachDivScalarGetWorkspaceSize,
        aclnnForeachDivScalarListGetWorkspaceSize,
        aclnnForeachDivScalarV2GetWorkspaceSize,
        aclnnForeachMulListGetWorkspaceSize,
        aclnnForeachMulListInplaceGetWorkspaceSize,
        aclnnForeachMulScalarGetWorkspaceSize,
        aclnnForeachMulScalarInplaceGetWorkspaceSize,
        aclnnForeachMulScalarListGetWorkspaceSize,
        aclnnForeachMulScalarV2GetWorkspaceSize,
        aclnnForeachPowListGetWorkspaceSize,
        aclnnForeachPowScalarAndTensorGetWorkspaceSize,
        aclnnForeachPowScalarGetWorkspaceSize,
        aclnnForeachPowScalarListGetWorkspaceSize,
        aclnnForeachPowScalarV2GetWorkspaceSize,
    )
    from aclnn_emu.ops.foreach.norm_and_unscale import (
        aclnnAmpUpdateScaleGetWorkspaceSize,
        aclnnForeachNonFiniteCheckAndUnscaleGetWorkspaceSize,
        aclnnForeachNormGetWorkspaceSize,
    )
    from aclnn_emu.ops.foreach.unary import (
        aclnnForeachAbsGetWorkspaceSize,
        aclnnForeachAcosGetWorkspaceSize,
        aclnnForeachACosInplaceGetWorkspaceSize,
        aclnnForeachAsinGetWorkspaceSize,
        aclnnForeachAtanGetWorkspaceSize,
        aclnnForeachCosGetWorkspaceSize,
        aclnnForeachCoshGetWorkspaceSize,
        aclnnForeachErfcGetWorkspaceSize,
        aclnnForeachErfGetWorkspaceSize,
        aclnnForeachExpGetWorkspaceSize,
        aclnnForeachExpm1GetWorkspaceSize,
        aclnnForeachLog1pGetWorkspaceSize,
        aclnnForeachLog2GetWorkspaceSize,
        aclnnForeachLog10GetWorkspaceSize,
        aclnnForeachLogGetWorkspaceSize,
        aclnnForeachLogInplaceGetWorkspaceSize,
        aclnnForeachNegGetWorkspaceSize,
        aclnnForeachReciprocalGetWorkspaceSize,
        aclnnForeachSigmoidGetWorkspaceSize,
        aclnnForeachSignGetWorkspaceSize,
        aclnnForeachSinGetWorkspaceSize,
        aclnnForeachSinhGetWorkspaceSize,
        aclnnForeachSqrtGetWorkspaceSize,
        aclnnForeachTanGetWorkspaceSize,
        aclnnForeachTanhGetWorkspaceSize,
    )
    from aclnn_emu.ops.image.grid_sample import (
        aclnnAffineGridGetWorkspaceSize,
        aclnnGridSampler2DBackwardGetWorkspaceSize,
        aclnnGridSampler2DGetWorkspaceSize,
        aclnnGridSampler3DBackwardGetWorkspaceSize,
        aclnnGridSampler3DGetWorkspaceSize,
    )
    from aclnn_emu.ops.image.upsample_linear_cubic import (
        aclnnResizeGetWorkspaceSize,
        aclnnUpsampleBicubic2dAAGetWorkspaceSize,
        aclnnUpsampleBicubic2dAAGradGetWorkspaceSize,
        aclnnUpsampleBicubic2dBackwardGetWorkspaceSize,
        aclnnUpsampleBicubic2dGetWorkspaceSize,
        aclnnUpsampleBilinear2dAABackwardGetWorkspaceSize,
        aclnnUpsampleBilinear2dAAGetWorkspaceSize,
        aclnnUpsampleBilinear2dBackwardGetWorkspaceSize,
        aclnnUpsampleBilinear2dBackwardV2GetWorkspaceSize,
        aclnnUpsampleBilinear2dGetWorkspaceSize,
        aclnnUpsampleLinear1dBackwardGetWorkspaceSize,
        aclnnUpsampleLinear1dGetWorkspaceSize,
        aclnnUpsampleTrilinear3dBackwardGetWorkspaceSize,
        aclnnUpsampleTrilinear3dGetWorkspaceSize,
    )
    from aclnn_emu.ops.image.upsample_nearest import (
        aclnnUpsampleNearest1dBackwardGetWorkspaceSize,
        aclnnUpsampleNearest1dGetWorkspaceSize,
        aclnnUpsampleNearest1dV2GetWorkspaceSize,
        aclnnUpsampleNearest2dBackwardGetWorkspaceSize,
        aclnnUpsampleNearest2dGetWorkspaceSize,
        aclnnUpsampleNearest2dV2GetWorkspaceSize,
        aclnnUpsampleNearest3dBackwardGetWorkspaceSize,
        aclnnUpsampleNearest3dGetWorkspaceSize,
        aclnnUpsampleNearestExact1dBackwardGetWorkspaceSize,
        aclnnUpsampleNearestExact1dGetWorkspaceSize,
        aclnnUpsampleNearestExact2dBackwardGetWorkspaceSize,
        aclnnUpsampleNearestExact2dGetWorkspaceSize,
        aclnnUpsampleNearestExact3dBackwardGetWorkspaceSize,
        aclnnUpsampleNearestExact3dGetWorkspaceSize,
    )
    from aclnn_emu.ops.index.embedding import (
        aclnnEmbeddingBagGetWorkspaceSize,
        aclnnEmbeddingDenseBackwardGetWorkspaceSize,
        aclnnEmbeddingGetWorkspaceSize,
        aclnnEmbeddingRenormGetWorkspaceSize,
    )
    from aclnn_emu.ops.index.gather import (
        aclnnGatherGetWorkspaceSize,
        aclnnGatherNdGetWorkspaceSize,
        aclnnGatherV2GetWorkspaceSize,
        aclnnGatherV3GetWorkspaceSize,
        aclnnIndexSelectGetWorkspaceSize,
        aclnnOneHotGetWorkspaceSize,
        aclnnTakeGetWorkspaceSize,
    )
    from aclnn_emu.ops.index.index_add_copy_fill import (
        aclnnIndexAddGetWorkspaceSize,
        aclnnIndexAddV2GetWorkspaceSize,
        aclnnIndexCopyGetWorkspaceSize,
        aclnnIndexFillGetWorkspaceSize,
        aclnnIndexFillTensorGetWorkspaceSize,
        aclnnInplaceIndexCopyGetWorkspaceSize,
        aclnnInplaceIndexFillGetWorkspaceSize,
        aclnnInplaceIndexFillTensorGetWorkspaceSize,
    )
    from aclnn_emu.ops.index.index_and_put import (
        aclnnIndexGetWorkspaceSize,
        aclnnIndexPutImplGetWorkspaceSize,
    )
    from aclnn_emu.ops.index.scatter import (
        aclnnInplaceMaskedScatterGetWorkspaceSize,
        aclnnInplacePutGetWorkspaceSize,
        aclnnInplaceScatterGetWorkspaceSize,
        aclnnInplaceScatterReduceGetWorkspaceSize,
        aclnnInplaceScatterValueGetWorkspaceSize,
        aclnnScatterAddGetWorkspaceSize,
        aclnnScatterGetWorkspaceSize,
        aclnnScatterReduceGetWorkspaceSize,
        aclnnScatterValueGetWorkspaceSize,
    )
    from aclnn_emu.ops.index.scatter_rows import (
        aclnnScatterDivGetWorkspaceSize,
        aclnnScatterMaxGetWorkspaceSize,
        aclnnScatterMinGetWorkspaceSize,
        aclnnScatterMulGetWorkspaceSize,
        aclnnScatterNdGetWorkspaceSize,
        aclnnScatterNdUpdateGetWorkspaceSize,
        aclnnTfScatterAddGetWorkspaceSize,
    )
    from aclnn_emu.ops.linalg.decompositions import (
        aclnnInverseGetWorkspaceSize,
        aclnnLinalgCholeskyGetWorkspaceSize,
        aclnnLinalgQrGetWorkspaceSize,
        aclnnLogdetGetWorkspaceSize,
        aclnnQrGetWorkspaceSize,
        aclnnSlogdetGetWorkspaceSize,
        aclnnSvdGetWorkspaceSize,
        aclnnTriangularSolveGetWorkspaceSize,
    )
    from aclnn_emu.ops.linalg.distances import (
        aclnnCdistBackwardGetWorkspaceSize,
        aclnnCdistGetWorkspaceSize,
        aclnnPdistGetWorkspaceSize,
    )
    from aclnn_emu.ops.linalg.fourier import aclRfft1DGetWorkspaceSize, aclStftGetWorkspaceSize
    from aclnn_emu.ops.linalg.matmul import (
        aclnnAddbmmGetWorkspaceSize,
        aclnnAddmmGetWorkspaceSize,
        aclnnAddmvGetWorkspaceSize,
        aclnnBaddbmmGetWorkspaceSize,
        aclnnBatchMatMulGetWorkspaceSize,
        aclnnGemmGetWorkspaceSize,
        aclnnInplaceAddbmmGetWorkspaceSize,
        aclnnInplaceAddmmGetWorkspaceSize,
        aclnnInplaceBaddbmmGetWorkspaceSize,
        aclnnMatmulGetWorkspaceSize,
        aclnnMmGetWorkspaceSize,
        aclnnMvGetWorkspaceSize,
    )
    from aclnn_emu.ops.linalg.trans_matmul_weight import (
        aclnnCalculateMatmulWeightSize,
        aclnnCalculateMatmulWeightSizeV2,
        aclnnTransMatmulWeightGetWorkspaceSize,
    )
    from aclnn_emu.ops.linalg.vectors import (
        aclnnAddrGetWorkspaceSize,
        aclnnDotGetWorkspaceSize,
        aclnnEinsumGetWorkspaceSize,
        aclnnGerGetWorkspaceSize,
        aclnnInplaceAddrGetWorkspaceSize,
        aclnnLinalgCrossGetWorkspaceSize,
    )
    from aclnn_emu.ops.loss.classification import (
        aclnnCrossEntropyLossGetWorkspaceSize,
        aclnnCrossEntropyLossGradGetWorkspaceSize,
        aclnnMultilabelMarginLossGetWorkspaceSize,
        aclnnNLLLoss2dBackwardGetWorkspaceSize,
        aclnnNLLLoss2dGetWorkspaceSize,
        aclnnNLLLossBackwardGetWorkspaceSize,
        aclnnNLLLossGetWorkspaceSize,
        aclnnSoftmaxCrossEntropyWithLogitsGetWorkspaceSize,
    )
    from aclnn_emu.ops.loss.ctc import (
        aclnnCtcLossBackwardGetWorkspaceSize,
        aclnnCtcLossGetWorkspaceSize,
    )
    from aclnn_emu.ops.loss.elementwise import (
        aclnnBinaryCrossEntropyBackwardGetWorkspaceSize,
        aclnnBinaryCrossEntropyGetWorkspaceSize,
        aclnnBinaryCrossEntropyWithLogitsBackwardGetWorkspaceSize,
        aclnnBinaryCrossEntropyWithLogitsGetWorkspaceSize,
        aclnnKlDivBackwardGetWorkspaceSize,
        aclnnKlDivGetWorkspaceSize,
        aclnnKlDivTargetBackwardGetWorkspaceSize,
        aclnnL1LossBackwardGetWorkspaceSize,
        aclnnL1LossGetWorkspaceSize,
        aclnnMseLossBackwardGetWorkspaceSize,
        aclnnMseLossGetWorkspaceSize,
        aclnnMseLossOutGetWorkspaceSize,
        aclnnSmoothL1LossBackwardGetWorkspaceSize,
        aclnnSmoothL1LossGetWorkspaceSize,
        aclnnSoftMarginLossBackwardGetWorkspaceSize,
        aclnnSoftMarginLossGetWorkspaceSize,
    )
    from aclnn_emu.ops.norm.batch import (
        aclnnBatchNormBackwardGetWorkspaceSize,
        aclnnBatchNormGetWorkspaceSize,
        aclnnFastBatchNormBackwardGetWorkspaceSize,
    )
    from aclnn_emu.ops.norm.group import (
        aclnnGroupNormBackwardGetWorkspaceSize,
        aclnnGroupNormGetWorkspaceSize,
        aclnnInstanceNormGetWorkspaceSize,
    )
    from aclnn_emu.ops.norm.layer import (
        aclnnFastLayerNormGetWorkspaceSize,
        aclnnLayerNormBackwardGetWorkspaceSize,
        aclnnLayerNormGetWorkspaceSize,
        aclnnLayerNormWithImplModeGetWorkspaceSize,
    )
    from aclnn_emu.ops.norm.rms import (
        aclnnAddRmsNormGetWorkspaceSize,
        aclnnRmsNormGetWorkspaceSize,
        aclnnRmsNormGradGetWorkspaceSize,
    )
    from aclnn_emu.ops.optim.adamw_and_sgd import (
        aclnnApplyAdamWGetWorkspaceSize,
        aclnnApplyAdamWV2GetWorkspaceSize,
        aclnnFusedAdamwGetWorkspaceSize,
        aclnnFusedSgdGetWorkspaceSize,
    )
    from aclnn_emu.ops.pool.adaptive import (
        aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize,
        aclnnAdaptiveAvgPool2dGetWorkspaceSize,
        aclnnAdaptiveAvgPool3dBackwardGetWorkspaceSize,
        aclnnAdaptiveAvgPool3dGetWorkspaceSize,
        aclnnAdaptiveMaxPool2dBackwardGetWorkspaceSize,
        aclnnAdaptiveMaxPool2dGetWorkspaceSize,
        aclnnAdaptiveMaxPool3dBackwardGetWorkspaceSize,
        aclnnAdaptiveMaxPool3dGetWorkspaceSize,
        aclnnGlobalAveragePoolGetWorkspaceSize,
        aclnnGlobalMaxPoolGetWorkspaceSize,
    )
    from aclnn_emu.ops.pool.average import (
        aclnnAvgPool2dBackwardGetWorkspaceSize,
        aclnnAvgPool2dGetWorkspaceSize,
        aclnnAvgPool3dBackwardGetWorkspaceSize,
        aclnnAvgPool3dGetWorkspaceSize,
    )
    from aclnn_emu.ops.pool.max import (
        aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize,
        aclnnMaxPool2dWithIndicesGetWorkspaceSize,
        aclnnMaxPool2dWithMaskBackwardGetWorkspaceSize,
        aclnnMaxPool2dWithMaskGetWorkspaceSize,
        aclnnMaxPool3dWithArgmaxBackwardGetWorkspaceSize,
        aclnnMaxPool3dWithArgmaxGetWorkspaceSize,
        aclnnMaxPoolGetWorkspaceSize,
    )
    from aclnn_emu.ops.pool.unpool import (
        aclnnMaxUnpool2dBackwardGetWorkspaceSize,
        aclnnMaxUnpool2dGetWorkspaceSize,
        aclnnMaxUnpool3dBackwardGetWorkspaceSize,
        aclnnMaxUnpool3dGetWorkspaceSize,
    )
    from aclnn_emu.ops.quant.affine import (
        aclnnFakeQuantPerChannelAffineCachemaskGetWorkspaceSize,
        aclnnFakeQuantPerTensorAffineCachemaskGetWorkspaceSize,
        aclnnQuantizeGetWorkspaceSize,
    )
    from aclnn_emu.ops.quant.weight_matmul import aclnnWeightQuantBatchMatmulV2GetWorkspaceSize
    from aclnn_emu.ops.random.discrete import (
        aclnnInplaceBernoulliGetWorkspaceSize,
        aclnnInplaceBernoulliTensorGetWorkspaceSize,
        aclnnMultinomialGetWorkspaceSize,
        aclnnMultinomialTensorGetWorkspaceSize,
    )
    from aclnn_emu.ops.random.dropout import (
        aclnnDropoutDoMaskGetWorkspaceSize,
        aclnnDropoutGenMaskGetWorkspaceSize,
        aclnnDropoutGenMaskV2GetWorkspaceSize,
        aclnnDropoutGenMaskV2TensorGetWorkspaceSize,
        aclnnDropoutV3GetWorkspaceSize,
    )
    from aclnn_emu.ops.random.normal import (
        aclnnInplaceNormalGetWorkspaceSize,
        aclnnInplaceNormalTensorGetWorkspaceSize,
        aclnnNormalFloatFloatGetWorkspaceSize,
        aclnnNormalFloatTensorGetWorkspaceSize,
        aclnnNormalTensorFloatGetWorkspaceSize,
        aclnnNormalTensorTensorGetWorkspaceSize,
    )
    from aclnn_emu.ops.random.uniform import (
        aclnnInplaceRandomGetWorkspaceSize,
        aclnnInplaceRandomTensorGetWorkspaceSize,
        aclnnInplaceRandomWithoutFromToGetWorkspaceSize,
        aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize,
        aclnnInplaceUniformGetWorkspaceSize,
        aclnnInplaceUniformTensorGetWorkspaceSize,
        aclnnRandpermGetWorkspaceSize,
    )
    from aclnn_emu.ops.reduce.all_any_equal import (
        aclnnAllGetWorkspaceSize,
        aclnnAnyGetWorkspaceSize,
        aclnnEqualGetWorkspaceSize,
    )
    from aclnn_emu.ops.reduce.cumulative import (
        aclnnCummaxGetWorkspaceSize,
        aclnnCumminGetWorkspaceSize,
        aclnnCumprodGetWorkspaceSize,
        aclnnCumsumGetWorkspaceSize,
        aclnnCumsumV2GetWorkspaceSize,
        aclnnInplaceCumprodGetWorkspaceSize,
    )
    from aclnn_emu.ops.reduce.min_and_max import (
        aclnnAmaxGetWorkspaceSize,
        aclnnAminGetWorkspaceSize,
        aclnnAminmaxAllGetWorkspaceSize,
        aclnnAminmaxDimGetWorkspaceSize,
        aclnnAminmaxGetWorkspaceSize,
        aclnnArgMaxGetWorkspaceSize,
        aclnnArgMinGetWorkspaceSize,
        aclnnMaxDimGetWorkspaceSize,
        aclnnMaxGetWorkspaceSize,
        aclnnMaxV2GetWorkspaceSize,
        aclnnMinDimGetWorkspaceSize,
        aclnnMinGetWorkspaceSize,
    )
    from aclnn_emu.ops.reduce.nonzero_and_unique import (
        aclnnMaskedSelectGetWorkspaceSize,
        aclnnNonzeroGetWorkspaceSize,
        aclnnNonzeroV2GetWorkspaceSize,
        aclnnUnique2GetWorkspaceSize,
        aclnnUniqueConsecutiveGetWorkspaceSize,
        aclnnUniqueDimGetWorkspaceSize,
        aclnnUniqueGetWorkspaceSize,
    )
    from aclnn_emu.ops.reduce.search_and_count import (
        aclnnBincountGetWorkspaceSize,
        aclnnBucketizeGetWorkspaceSize,
        aclnnHistcGetWorkspaceSize,
        aclnnIsInScalarTensorGetWorkspaceSize,
        aclnnIsInTensorScalarGetWorkspaceSize,
        aclnnSearchSortedGetWorkspaceSize,
        aclnnSearchSortedsGetWorkspaceSize,
    )
    from aclnn_emu.ops.reduce.sort_topk_median import (
        aclnnArgsortGetWorkspaceSize,
        aclnnKthvalueGetWorkspaceSize,
        aclnnMedianDimGetWorkspaceSize,
        aclnnMedianGetWorkspaceSize,
        aclnnNanMedianDimGetWorkspaceSize,
        aclnnNanMedianGetWorkspaceSize,
        aclnnSortGetWorkspaceSize,
        aclnnTopkGetWorkspaceSize,
    )
    from aclnn_emu.ops.reduce.sum_prod_mean import (
        aclnnLogSumExpGetWorkspaceSize,
        aclnnMeanGetWorkspaceSize,
        aclnnMeanV2GetWorkspaceSize,
        aclnnProdDimGetWorkspaceSize,
        aclnnProdGetWorkspaceSize,
        aclnnReduceLogSumGetWorkspaceSize,
        aclnnReduceNansumGetWorkspaceSize,
        aclnnReduceSumGetWorkspaceSize,
    )
    from aclnn_emu.ops.reduce.var_and_norm import (
        aclnnInplaceRenormGetWorkspaceSize,
        aclnnLinalgVectorNormGetWorkspaceSize,
        aclnnNormGetWorkspaceSize,
        aclnnRenormGetWorkspaceSize,
        aclnnStdGetWorkspaceSize,
        aclnnStdMeanCorrectionGetWorkspaceSize,
        aclnnVarCorrectionGetWorkspaceSize,
        aclnnVarGetWorkspaceSize,
        aclnnVarMeanGetWorkspaceSize,
    )
    from aclnn_emu.ops.rnn.gru_and_lstm import aclnnGRUGetWorkspaceSize, aclnnLSTMGetWorkspaceSize
    from aclnn_emu.ops.shape.cast_copy_fill import (
        aclnnCastGetWorkspaceSize,
        aclnnInplaceCopyGetWorkspaceSize,
        aclnnInplaceFillScalarGetWorkspaceSize,
        aclnnInplaceFillTensorGetWorkspaceSize,
        aclnnInplaceOneGetWorkspaceSize,
        aclnnInplaceZeroGetWorkspaceSize,
    )
    from aclnn_emu.ops.shape.cat_stack_split import (
        aclnnCatGetWorkspaceSize,
        aclnnChunkCatGetWorkspaceSize,
        aclnnSplitTensorGetWorkspaceSize,
        aclnnSplitWithSizeGetWorkspaceSize,
        aclnnStackGetWorkspaceSize,
    )
    from aclnn_emu.ops.shape.diagonals import (
        aclnnDiagFlatGetWorkspaceSize,
        aclnnDiagGetWorkspaceSize,
        aclnnEyeGetWorkspaceSize,
        aclnnInplaceFillDiagonalGetWorkspaceSize,
        aclnnInplaceTrilGetWorkspaceSize,
        aclnnInplaceTriuGetWorkspaceSize,
        aclnnTraceGetWorkspaceSize,
        aclnnTrilGetWorkspaceSize,
        aclnnTriuGetWorkspaceSize,
    )
    from aclnn_emu.ops.shape.pad import (
        aclnnCircularPad2dBackwardGetWorkspaceSize,
        aclnnCircularPad2dGetWorkspaceSize,
        aclnnCircularPad3dBackwardGetWorkspaceSize,
        aclnnConstantPadNdGetWorkspaceSize,
        aclnnReflectionPad1dBackwardGetWorkspaceSize,
        aclnnReflectionPad1dGetWorkspaceSize,
        aclnnReflectionPad2dBackwardGetWorkspaceSize,
        aclnnReflectionPad2dGetWorkspaceSize,
        aclnnReflectionPad3dBackwardGetWorkspaceSize,
        aclnnReflectionPad3dGetWorkspaceSize,
        aclnnReplicationPad1dBackwardGetWorkspaceSize,
        aclnnReplicationPad1dGetWorkspaceSize,
        aclnnReplicationPad2dBackwardGetWorkspaceSize,
        aclnnReplicationPad2dGetWorkspaceSize,
        aclnnReplicationPad3dBackwardGetWorkspaceSize,
        aclnnReplicationPad3dGetWorkspaceSize,
    )
    from aclnn_emu.ops.shape.permute_flip_roll import (
        aclnnChannelShuffleGetWorkspaceSize,
        aclnnFlattenGetWorkspaceSize,
        aclnnFlipGetWorkspaceSize,
        aclnnPermuteGetWorkspaceSize,
        aclnnRollGetWorkspaceSize,
    )
    from aclnn_emu.ops.shape.ranges import (
        aclnnArangeGetWorkspaceSize,
        aclnnLinspaceGetWorkspaceSize,
        aclnnLogSpaceGetWorkspaceSize,
        aclnnRangeGetWorkspaceSize,
    )
    from aclnn_emu.ops.shape.repeat_and_expand import (
        aclnnExpandGetWorkspaceSize,
        aclnnRepeatGetWorkspaceSize,
        aclnnRepeatInterleaveGetWorkspaceSize,
        aclnnRepeatInterleaveGradGetWorkspaceSize,
        aclnnRepeatInterleaveIntGetWorkspaceSize,
        aclnnRepeatInterleaveIntWithDimGetWorkspaceSize,
        aclnnRepeatInterleaveTensorGetWorkspaceSize,
        aclnnRepeatInterleaveWithDimGetWorkspaceSize,
    )
    from aclnn_emu.ops.shape.slice import (
        aclnnSliceGetWorkspaceSize,
        aclnnSliceV2GetWorkspaceSize,
        aclnnStridedSliceAssignV2GetWorkspaceSize,
        aclnnStridedSliceGetWorkspaceSize,
        aclnnUnfoldGradGetWorkspaceSize,
    )
    from aclnn_emu.planning.declare import PhaseTwoCall

    aclnnEluBackward: PhaseTwoCall
    aclnnGeluBackward: PhaseTwoCall
    aclnnGeluBackwardV2: PhaseTwoCall
    aclnnHardshrinkBackward: PhaseTwoCall
    aclnnHardsigmoidBackward: PhaseTwoCall
    aclnnHardswishBackward: PhaseTwoCall
    aclnnHardswishBackwardV2: PhaseTwoCall
    aclnnHardtanhBackward: PhaseTwoCall
    aclnnLeakyReluBackward: PhaseTwoCall
    aclnnLogSigmoidBackward: PhaseTwoCall
    aclnnMishBackward: PhaseTwoCall
    aclnnSeluBackward: PhaseTwoCall
    aclnnSigmoidBackward: PhaseTwoCall
    aclnnSiluBackward: PhaseTwoCall
    aclnnSoftplusBackward: PhaseTwoCall
    aclnnSoftshrinkBackward: PhaseTwoCall
    aclnnSwishBackward: PhaseTwoCall
    aclnnTanhBackward: PhaseTwoCall
    aclnnThresholdBackward: PhaseTwoCall
    aclnnGeGluV3: PhaseTwoCall
    aclnnGeluMul: PhaseTwoCall
    aclnnGluBackward: PhaseTwoCall
    aclnnGlu: PhaseTwoCall
    aclnnSwiGlu: PhaseTwoCall
    aclnnSwiGluGrad: PhaseTwoCall
    aclnnHardshrink: PhaseTwoCall
    aclnnHardsigmoid: PhaseTwoCall
    aclnnHardswish: PhaseTwoCall
    aclnnHeaviside: PhaseTwoCall
    aclnnInplaceHardsigmoid: PhaseTwoCall
    aclnnInplaceHardswish: PhaseTwoCall
    aclnnInplaceLeakyRelu: PhaseTwoCall
    aclnnInplaceRelu: PhaseTwoCall
    aclnnInplaceThreshold: PhaseTwoCall
    aclnnLeakyRelu: PhaseTwoCall
    aclnnPreluBackward: PhaseTwoCall
    aclnnPrelu: PhaseTwoCall
    aclnnRelu: PhaseTwoCall
    aclnnShrink: PhaseTwoCall
    aclnnSoftshrink: PhaseTwoCall
    aclnnThreshold: PhaseTwoCall
    aclnnCelu: PhaseTwoCall
    aclnnElu: PhaseTwoCall
    aclnnGelu: PhaseTwoCall
    aclnnGeluV2: PhaseTwoCall
    aclnnInplaceCelu: PhaseTwoCall
    aclnnInplaceElu: PhaseTwoCall
    aclnnInplaceMish: PhaseTwoCall
    aclnnInplaceSelu: PhaseTwoCall
    aclnnInplaceSigmoid: PhaseTwoCall
    aclnnLogSigmoidForward: PhaseTwoCall
    aclnnLogSigmoid: PhaseTwoCall
    aclnnMish: PhaseTwoCall
    aclnnSelu: PhaseTwoCall
    aclnnSigmoid: PhaseTwoCall
    aclnnSilu: PhaseTwoCall
    aclnnSoftplus: PhaseTwoCall
    aclnnSwish: PhaseTwoCall
    aclnnLogSoftmaxBackward: PhaseTwoCall
    aclnnLogSoftmax: PhaseTwoCall
    aclnnSoftmaxBackward: PhaseTwoCall
    aclnnSoftmax: PhaseTwoCall
    aclnnFusedInferAttentionScoreV2: PhaseTwoCall
    aclnnFusedInferAttentionScoreV3: PhaseTwoCall
    aclnnFusedInferAttentionScoreV4: PhaseTwoCall
    aclnnIncreFlashAttentionV4: PhaseTwoCall
    aclnnPromptFlashAttentionV3: PhaseTwoCall
    aclnnTransformBiasRescaleQkv: PhaseTwoCall
    aclnnRotaryPositionEmbedding: PhaseTwoCall
    aclnnFlashAttentionScore: PhaseTwoCall
    aclnnFlashAttentionScoreGrad: PhaseTwoCall
    aclnnConvDepthwise2d: PhaseTwoCall
    aclnnConvTbcBackward: PhaseTwoCall
    aclnnConvTbc: PhaseTwoCall
    aclnnConvolutionBackward: PhaseTwoCall
    aclnnConvolution: PhaseTwoCall
    aclnnIm2colBackward: PhaseTwoCall
    aclnnIm2col: PhaseTwoCall
    aclnnAddN: PhaseTwoCall
    aclnnMaxN: PhaseTwoCall
    aclnnMinN: PhaseTwoCall
    aclnnSum: PhaseTwoCall
    aclnnAdd: PhaseTwoCall
    aclnnAddV3: PhaseTwoCall
    aclnnAdds: PhaseTwoCall
    aclnnInplaceAdd: PhaseTwoCall
    aclnnInplaceAdds: PhaseTwoCall
    aclnnInplaceMul: PhaseTwoCall
    aclnnInplaceMuls: PhaseTwoCall
    aclnnInplaceSub: PhaseTwoCall
    aclnnInplaceSubs: PhaseTwoCall
    aclnnMul: PhaseTwoCall
    aclnnMuls: PhaseTwoCall
    aclnnRsub: PhaseTwoCall
    aclnnRsubs: PhaseTwoCall
    aclnnSub: PhaseTwoCall
    aclnnSubs: PhaseTwoCall
    aclnnAddRelu: PhaseTwoCall
    aclnnAddcdiv: PhaseTwoCall
    aclnnAddcmul: PhaseTwoCall
    aclnnInplaceAddRelu: PhaseTwoCall
    aclnnInplaceAddcdiv: PhaseTwoCall
    aclnnInplaceAddcmul: PhaseTwoCall
    aclnnInplaceLerp: PhaseTwoCall
    aclnnInplaceLerps: PhaseTwoCall
    aclnnLerp: PhaseTwoCall
    aclnnLerps: PhaseTwoCall
    aclnnBitwiseAndScalar: PhaseTwoCall
    aclnnBitwiseAndTensor: PhaseTwoCall
    aclnnBitwiseNot: PhaseTwoCall
    aclnnBitwiseOrScalar: PhaseTwoCall
    aclnnBitwiseOrTensor: PhaseTwoCall
    aclnnBitwiseXorScalar: PhaseTwoCall
    aclnnBitwiseXorTensor: PhaseTwoCall
    aclnnInplaceBitwiseAndScalar: PhaseTwoCall
    aclnnInplaceBitwiseAndTensor: PhaseTwoCall
    aclnnInplaceBitwiseOrScalar: PhaseTwoCall
    aclnnInplaceBitwiseOrTensor: PhaseTwoCall
    aclnnInplaceBitwiseXorScalar: PhaseTwoCall
    aclnnInplaceBitwiseXorTensor: PhaseTwoCall
    aclnnInplaceLogicalAnd: PhaseTwoCall
    aclnnInplaceLogicalNot: PhaseTwoCall
    aclnnInplaceLogicalOr: PhaseTwoCall
    aclnnLeftShift: PhaseTwoCall
    aclnnLeftShifts: PhaseTwoCall
    aclnnLogicalAnd: PhaseTwoCall
    aclnnLogicalNot: PhaseTwoCall
    aclnnLogicalOr: PhaseTwoCall
    aclnnLogicalXor: PhaseTwoCall
    aclnnRightShift: PhaseTwoCall
    aclnnClamp: PhaseTwoCall
    aclnnClampMax: PhaseTwoCall
    aclnnClampMaxTensor: PhaseTwoCall
    aclnnClampMin: PhaseTwoCall
    aclnnClampMinTensor: PhaseTwoCall
    aclnnClampTensor: PhaseTwoCall
    aclnnHardtanh: PhaseTwoCall
    aclnnInplaceClampMax: PhaseTwoCall
    aclnnInplaceClampMaxTensor: PhaseTwoCall
    aclnnInplaceClampMinTensor: PhaseTwoCall
    aclnnInplaceHardtanh: PhaseTwoCall
    aclnnInplaceMaskedFillScalar: PhaseTwoCall
    aclnnInplaceMaskedFillTensor: PhaseTwoCall
    aclnnSWhere: PhaseTwoCall
    aclnnEqScalar: PhaseTwoCall
    aclnnEqTensor: PhaseTwoCall
    aclnnGeScalar: PhaseTwoCall
    aclnnGeTensor: PhaseTwoCall
    aclnnGtScalar: PhaseTwoCall
    aclnnGtTensor: PhaseTwoCall
    aclnnInplaceEqScalar: PhaseTwoCall
    aclnnInplaceEqTensor: PhaseTwoCall
    aclnnInplaceGeScalar: PhaseTwoCall
    aclnnInplaceGeTensor: PhaseTwoCall
    aclnnInplaceGtScalar: PhaseTwoCall
    aclnnInplaceGtTensor: PhaseTwoCall
    aclnnInplaceLeScalar: PhaseTwoCall
    aclnnInplaceLeTensor: PhaseTwoCall
    aclnnInplaceLtScalar: PhaseTwoCall
    aclnnInplaceLtTensor: PhaseTwoCall
    aclnnInplaceNeScalar: PhaseTwoCall
    aclnnInplaceNeTensor: PhaseTwoCall
    aclnnIsClose: PhaseTwoCall
    aclnnLeScalar: PhaseTwoCall
    aclnnLeTensor: PhaseTwoCall
    aclnnLtScalar: PhaseTwoCall
    aclnnLtTensor: PhaseTwoCall
    aclnnMaximum: PhaseTwoCall
    aclnnMinimum: PhaseTwoCall
    aclnnNeScalar: PhaseTwoCall
    aclnnNeTensor: PhaseTwoCall
    aclnnAngleV2: PhaseTwoCall
    aclnnComplex: PhaseTwoCall
    aclnnPolar: PhaseTwoCall
    aclnnReal: PhaseTwoCall
    aclnnDiv: PhaseTwoCall
    aclnnDivMod: PhaseTwoCall
    aclnnDivMods: PhaseTwoCall
    aclnnDivs: PhaseTwoCall
    aclnnFloorDivide: PhaseTwoCall
    aclnnFloorDivides: PhaseTwoCall
    aclnnFmodScalar: PhaseTwoCall
    aclnnFmodTensor: PhaseTwoCall
    aclnnGcd: PhaseTwoCall
    aclnnInplaceDiv: PhaseTwoCall
    aclnnInplaceDivMod: PhaseTwoCall
    aclnnInplaceDivMods: PhaseTwoCall
    aclnnInplaceDivs: PhaseTwoCall
    aclnnInplaceFloorDivide: PhaseTwoCall
    aclnnInplaceFloorDivides: PhaseTwoCall
    aclnnInplaceFmodScalar: PhaseTwoCall
    aclnnInplaceFmodTensor: PhaseTwoCall
    aclnnInplaceRemainderTensorScalar: PhaseTwoCall
    aclnnInplaceRemainderTensorTensor: PhaseTwoCall
    aclnnRemainderScalarTensor: PhaseTwoCall
    aclnnRemainderTensorScalar: PhaseTwoCall
    aclnnRemainderTensorTensor: PhaseTwoCall
    aclnnDigamma: PhaseTwoCall
    aclnnErf: PhaseTwoCall
    aclnnErfc: PhaseTwoCall
    aclnnErfinv: PhaseTwoCall
    aclnnInplaceErf: PhaseTwoCall
    aclnnInplaceErfc: PhaseTwoCall
    aclnnInplaceErfinv: PhaseTwoCall
    aclnnLgamma: PhaseTwoCall
    aclnnExp2: PhaseTwoCall
    aclnnExp: PhaseTwoCall
    aclnnExpm1: PhaseTwoCall
    aclnnInplaceExp2: PhaseTwoCall
    aclnnInplaceExp: PhaseTwoCall
    aclnnInplaceExpm1: PhaseTwoCall
    aclnnInplaceLog10: PhaseTwoCall
    aclnnInplaceLog1p: PhaseTwoCall
    aclnnInplaceLog2: PhaseTwoCall
    aclnnInplaceLog: PhaseTwoCall
    aclnnInplaceXLogYScalarOther: PhaseTwoCall
    aclnnInplaceXLogYTensor: PhaseTwoCall
    aclnnLog10: PhaseTwoCall
    aclnnLog1p: PhaseTwoCall
    aclnnLog2: PhaseTwoCall
    aclnnLogAddExp2: PhaseTwoCall
    aclnnLogAddExp: PhaseTwoCall
    aclnnLog: PhaseTwoCall
    aclnnLogit: PhaseTwoCall
    aclnnLogitGrad: PhaseTwoCall
    aclnnXLogYScalarOther: PhaseTwoCall
    aclnnXLogYScalarSelf: PhaseTwoCall
    aclnnXLogYTensor: PhaseTwoCall
    aclnnXlog1py: PhaseTwoCall
    aclnnInplaceNanToNum: PhaseTwoCall
    aclnnIsFinite: PhaseTwoCall
    aclnnIsInf: PhaseTwoCall
    aclnnIsNegInf: PhaseTwoCall
    aclnnIsPosInf: PhaseTwoCall
    aclnnNanToNum: PhaseTwoCall
    aclnnSignbit: PhaseTwoCall
    aclnnInplacePowTensorScalar: PhaseTwoCall
    aclnnInplacePowTensorTensor: PhaseTwoCall
    aclnnPowScalarTensor: PhaseTwoCall
    aclnnPowTensorScalar: PhaseTwoCall
    aclnnPowTensorTensor: PhaseTwoCall
    aclnnCeil: PhaseTwoCall
    aclnnFloor: PhaseTwoCall
    aclnnFrac: PhaseTwoCall
    aclnnInplaceCeil: PhaseTwoCall
    aclnnInplaceFloor: PhaseTwoCall
    aclnnInplaceFrac: PhaseTwoCall
    aclnnInplaceRoundDecimals: PhaseTwoCall
    aclnnInplaceRound: PhaseTwoCall
    aclnnInplaceTrunc: PhaseTwoCall
    aclnnRoundDecimals: PhaseTwoCall
    aclnnRound: PhaseTwoCall
    aclnnTrunc: PhaseTwoCall
    aclnnAbs: PhaseTwoCall
    aclnnInplaceNeg: PhaseTwoCall
    aclnnInplaceReciprocal: PhaseTwoCall
    aclnnInplaceRsqrt: PhaseTwoCall
    aclnnInplaceSqrt: PhaseTwoCall
    aclnnNeg: PhaseTwoCall
    aclnnReciprocal: PhaseTwoCall
    aclnnRsqrt: PhaseTwoCall
    aclnnSign: PhaseTwoCall
    aclnnSqrt: PhaseTwoCall
    aclnnSquare: PhaseTwoCall
    aclnnAcos: PhaseTwoCall
    aclnnAcosh: PhaseTwoCall
    aclnnAsin: PhaseTwoCall
    aclnnAsinh: PhaseTwoCall
    aclnnAtan2: PhaseTwoCall
    aclnnAtan: PhaseTwoCall
    aclnnAtanh: PhaseTwoCall
    aclnnCos: PhaseTwoCall
    aclnnCosh: PhaseTwoCall
    aclnnInplaceAcos: PhaseTwoCall
    aclnnInplaceAcosh: PhaseTwoCall
    aclnnInplaceAsin: PhaseTwoCall
    aclnnInplaceAsinh: PhaseTwoCall
    aclnnInplaceAtan2: PhaseTwoCall
    aclnnInplaceAtan: PhaseTwoCall
    aclnnInplaceAtanh: PhaseTwoCall
    aclnnInplaceCos: PhaseTwoCall
    aclnnInplaceCosh: PhaseTwoCall
    aclnnInplaceSin: PhaseTwoCall
    aclnnInplaceSinc: PhaseTwoCall
    aclnnInplaceSinh: PhaseTwoCall
    aclnnInplaceTan: PhaseTwoCall
    aclnnInplaceTanh: PhaseTwoCall
    aclnnSin: PhaseTwoCall
    aclnnSinc: PhaseTwoCall
    aclnnSinh: PhaseTwoCall
    aclnnTan: PhaseTwoCall
    aclnnTanh: PhaseTwoCall
    aclnnForeachAddList: PhaseTwoCall
    aclnnForeachAddListInplace: PhaseTwoCall
    aclnnForeachAddListV2: PhaseTwoCall
    aclnnForeachAddScalar: PhaseTwoCall
    aclnnForeachAddScalarList: PhaseTwoCall
    aclnnForeachAddScalarV2: PhaseTwoCall
    aclnnForeachSubList: PhaseTwoCall
    aclnnForeachSubListInplace: PhaseTwoCall
    aclnnForeachSubListV2: PhaseTwoCall
    aclnnForeachSubScalar: PhaseTwoCall
    aclnnForeachSubScalarInplace: PhaseTwoCall
    aclnnForeachSubScalarList: PhaseTwoCall
    aclnnForeachSubScalarV2: PhaseTwoCall
    aclnnForeachAddcdivList: PhaseTwoCall
    aclnnForeachAddcdivScalar: PhaseTwoCall
    aclnnForeachAddcdivScalarList: PhaseTwoCall
    aclnnForeachAddcdivScalarV2: PhaseTwoCall
    aclnnForeachAddcmulList: PhaseTwoCall
    aclnnForeachAddcmulScalar: PhaseTwoCall
    aclnnForeachAddcmulScalarList: PhaseTwoCall
    aclnnForeachAddcmulScalarV2: PhaseTwoCall
    aclnnForeachLerpList: PhaseTwoCall
    aclnnForeachLerpScalar: PhaseTwoCall
    aclnnForeachCopy: PhaseTwoCall
    aclnnForeachRoundOffNumber: PhaseTwoCall
    aclnnForeachRoundOffNumberV2: PhaseTwoCall
    aclnnForeachZeroInplace: PhaseTwoCall
    aclnnForeachMaximumList: PhaseTwoCall
    aclnnForeachMaximumScalar: PhaseTwoCall
    aclnnForeachMaximumScalarList: PhaseTwoCall
    aclnnForeachMaximumScalarV2: PhaseTwoCall
    aclnnForeachMinimumList: PhaseTwoCall
    aclnnForeachMinimumScalar: PhaseTwoCall
    aclnnForeachMinimumScalarList: PhaseTwoCall
    aclnnForeachMinimumScalarV2: PhaseTwoCall
    aclnnForeachDivList: PhaseTwoCall
    aclnnForeachDivListInplace: PhaseTwoCall
    aclnnForeachDivScalar: PhaseTwoCall
    aclnnForeachDivScalarList: PhaseTwoCall
    aclnnForeachDivScalarV2: PhaseTwoCall
    aclnnForeachMulList: PhaseTwoCall
    aclnnForeachMulListInplace: PhaseTwoCall
    aclnnForeachMulScalar: PhaseTwoCall
    aclnnForeachMulScalarInplace: PhaseTwoCall
    aclnnForeachMulScalarList: PhaseTwoCall
    aclnnForeachMulScalarV2: PhaseTwoCall
    aclnnForeachPowList: PhaseTwoCall
    aclnnForeachPowScalarAndTensor: PhaseTwoCall
    aclnnForeachPowScalar: PhaseTwoCall
    aclnnForeachPowScalarList: PhaseTwoCall
    aclnnForeachPowScalarV2: PhaseTwoCall
    aclnnAmpUpdateScale: PhaseTwoCall
    aclnnForeachNonFiniteCheckAndUnscale: PhaseTwoCall
    aclnnForeachNorm: PhaseTwoCall
    aclnnForeachACosInplace: PhaseTwoCall
    aclnnForeachAbs: PhaseTwoCall
    aclnnForeachAcos: PhaseTwoCall
    aclnnForeachAsin: PhaseTwoCall
    aclnnForeachAtan: PhaseTwoCall
    aclnnForeachCos: PhaseTwoCall
    aclnnForeachCosh: PhaseTwoCall
    aclnnForeachErf: PhaseTwoCall
    aclnnForeachErfc: PhaseTwoCall
    aclnnForeachExp: PhaseTwoCall
    aclnnForeachExpm1: PhaseTwoCall
    aclnnForeachLog10: PhaseTwoCall
    aclnnForeachLog1p: PhaseTwoCall
    aclnnForeachLog2: PhaseTwoCall
    aclnnForeachLog: PhaseTwoCall
    aclnnForeachLogInplace: PhaseTwoCall
    aclnnForeachNeg: PhaseTwoCall
    aclnnForeachReciprocal: PhaseTwoCall
    aclnnForeachSigmoid: PhaseTwoCall
    aclnnForeachSign: PhaseTwoCall
    aclnnForeachSin: PhaseTwoCall
    aclnnForeachSinh: PhaseTwoCall
    aclnnForeachSqrt: PhaseTwoCall
    aclnnForeachTan: PhaseTwoCall
    aclnnForeachTanh: PhaseTwoCall
    aclnnAffineGrid: PhaseTwoCall
    aclnnGridSampler2DBackward: PhaseTwoCall
    aclnnGridSampler2D: PhaseTwoCall
    aclnnGridSampler3DBackward: PhaseTwoCall
    aclnnGridSampler3D: PhaseTwoCall
    aclnnResize: PhaseTwoCall
    aclnnUpsampleBicubic2dAA: PhaseTwoCall
    aclnnUpsampleBicubic2dAAGrad: PhaseTwoCall
    aclnnUpsampleBicubic2dBackward: PhaseTwoCall
    aclnnUpsampleBicubic2d: PhaseTwoCall
    aclnnUpsampleBilinear2dAABackward: PhaseTwoCall
    aclnnUpsampleBilinear2dAA: PhaseTwoCall
    aclnnUpsampleBilinear2dBackward: PhaseTwoCall
    aclnnUpsampleBilinear2dBackwardV2: PhaseTwoCall
    aclnnUpsampleBilinear2d: PhaseTwoCall
    aclnnUpsampleLinear1dBackward: PhaseTwoCall
    aclnnUpsampleLinear1d: PhaseTwoCall
    aclnnUpsampleTrilinear3dBackward: PhaseTwoCall
    aclnnUpsampleTrilinear3d: PhaseTwoCall
    aclnnUpsampleNearest1dBackward: PhaseTwoCall
    aclnnUpsampleNearest1d: PhaseTwoCall
    aclnnUpsampleNearest1dV2: PhaseTwoCall
    aclnnUpsampleNearest2dBackward: PhaseTwoCall
    aclnnUpsampleNearest2d: PhaseTwoCall
    aclnnUpsampleNearest2dV2: PhaseTwoCall
    aclnnUpsampleNearest3dBackward: PhaseTwoCall
    aclnnUpsampleNearest3d: PhaseTwoCall
    aclnnUpsampleNearestExact1dBackward: PhaseTwoCall
    aclnnUpsampleNearestExact1d: PhaseTwoCall
    aclnnUpsampleNearestExact2dBackward: PhaseTwoCall
    aclnnUpsampleNearestExact2d: PhaseTwoCall
    aclnnUpsampleNearestExact3dBackward: PhaseTwoCall
    aclnnUpsampleNearestExact3d: PhaseTwoCall
    aclnnEmbeddingBag: PhaseTwoCall
    aclnnEmbeddingDenseBackward: PhaseTwoCall
    aclnnEmbedding: PhaseTwoCall
    aclnnEmbeddingRenorm: PhaseTwoCall
    aclnnGather: PhaseTwoCall
    aclnnGatherNd: PhaseTwoCall
    aclnnGatherV2: PhaseTwoCall
    aclnnGatherV3: PhaseTwoCall
    aclnnIndexSelect: PhaseTwoCall
    aclnnOneHot: PhaseTwoCall
    aclnnTake: PhaseTwoCall
    aclnnIndexAdd: PhaseTwoCall
    aclnnIndexAddV2: PhaseTwoCall
    aclnnIndexCopy: PhaseTwoCall
    aclnnIndexFill: PhaseTwoCall
    aclnnIndexFillTensor: PhaseTwoCall
    aclnnInplaceIndexCopy: PhaseTwoCall
    aclnnInplaceIndexFill: PhaseTwoCall
    aclnnInplaceIndexFillTensor: PhaseTwoCall
    aclnnIndex: PhaseTwoCall
    aclnnIndexPutImpl: PhaseTwoCall
    aclnnInplaceMaskedScatter: PhaseTwoCall
    aclnnInplacePut: PhaseTwoCall
    aclnnInplaceScatter: PhaseTwoCall
    aclnnInplaceScatterReduce: PhaseTwoCall
    aclnnInplaceScatterValue: PhaseTwoCall
    aclnnScatterAdd: PhaseTwoCall
    aclnnScatter: PhaseTwoCall
    aclnnScatterReduce: PhaseTwoCall
    aclnnScatterValue: PhaseTwoCall
    aclnnScatterDiv: PhaseTwoCall
    aclnnScatterMax: PhaseTwoCall
    aclnnScatterMin: PhaseTwoCall
    aclnnScatterMul: PhaseTwoCall
    aclnnScatterNd: PhaseTwoCall
    aclnnScatterNdUpdate: PhaseTwoCall
    aclnnTfScatterAdd: PhaseTwoCall
    aclnnInverse: PhaseTwoCall
    aclnnLinalgCholesky: PhaseTwoCall
    aclnnLinalgQr: PhaseTwoCall
    aclnnLogdet: PhaseTwoCall
    aclnnQr: PhaseTwoCall
    aclnnSlogdet: PhaseTwoCall
    aclnnSvd: PhaseTwoCall
    aclnnTriangularSolve: PhaseTwoCall
    aclnnCdistBackward: PhaseTwoCall
    aclnnCdist: PhaseTwoCall
    aclnnPdist: PhaseTwoCall
    aclRfft1D: PhaseTwoCall
    aclStft: PhaseTwoCall
    aclnnAddbmm: PhaseTwoCall
    aclnnAddmm: PhaseTwoCall
    aclnnAddmv: PhaseTwoCall
    aclnnBaddbmm: PhaseTwoCall
    aclnnBatchMatMul: PhaseTwoCall
    aclnnGemm: PhaseTwoCall
    aclnnInplaceAddbmm: PhaseTwoCall
    aclnnInplaceAddmm: PhaseTwoCall
    aclnnInplaceBaddbmm: PhaseTwoCall
    aclnnMatmul: PhaseTwoCall
    aclnnMm: PhaseTwoCall
    aclnnMv: PhaseTwoCall
    aclnnTransMatmulWeight: PhaseTwoCall
    aclnnAddr: PhaseTwoCall
    aclnnDot: PhaseTwoCall
    aclnnEinsum: PhaseTwoCall
    aclnnGer: PhaseTwoCall
    aclnnInplaceAddr: PhaseTwoCall
    aclnnLinalgCross: PhaseTwoCall
    aclnnCrossEntropyLoss: PhaseTwoCall
    aclnnCrossEntropyLossGrad: PhaseTwoCall
    aclnnMultilabelMarginLoss: PhaseTwoCall
    aclnnNLLLoss2dBackward: PhaseTwoCall
    aclnnNLLLoss2d: PhaseTwoCall
    aclnnNLLLossBackward: PhaseTwoCall
    aclnnNLLLoss: PhaseTwoCall
    aclnnSoftmaxCrossEntropyWithLogits: PhaseTwoCall
    aclnnCtcLossBackward: PhaseTwoCall
    aclnnCtcLoss: PhaseTwoCall
    aclnnBinaryCrossEntropyBackward: PhaseTwoCall
    aclnnBinaryCrossEntropy: PhaseTwoCall
    aclnnBinaryCrossEntropyWithLogitsBackward: PhaseTwoCall
    aclnnBinaryCrossEntropyWithLogits: PhaseTwoCall
    aclnnKlDivBackward: PhaseTwoCall
    aclnnKlDiv: PhaseTwoCall
    aclnnKlDivTargetBackward: PhaseTwoCall
    aclnnL1LossBackward: PhaseTwoCall
    aclnnL1Loss: PhaseTwoCall
    aclnnMseLossBackward: PhaseTwoCall
    aclnnMseLoss: PhaseTwoCall
    aclnnMseLossOut: PhaseTwoCall
    aclnnSmoothL1LossBackward: PhaseTwoCall
    aclnnSmoothL1Loss: PhaseTwoCall
    aclnnSoftMarginLossBackward: PhaseTwoCall
    aclnnSoftMarginLoss: PhaseTwoCall
    aclnnBatchNormBackward: PhaseTwoCall
    aclnnBatchNorm: PhaseTwoCall
    aclnnFastBatchNormBackward: PhaseTwoCall
    aclnnGroupNormBackward: PhaseTwoCall
    aclnnGroupNorm: PhaseTwoCall
    aclnnInstanceNorm: PhaseTwoCall
    aclnnFastLayerNorm: PhaseTwoCall
    aclnnLayerNormBackward: PhaseTwoCall
    aclnnLayerNorm: PhaseTwoCall
    aclnnLayerNormWithImplMode: PhaseTwoCall
    aclnnAddRmsNorm: PhaseTwoCall
    aclnnRmsNorm: PhaseTwoCall
    aclnnRmsNormGrad: PhaseTwoCall
    aclnnApplyAdamW: PhaseTwoCall
    aclnnApplyAdamWV2: PhaseTwoCall
    aclnnFusedAdamw: PhaseTwoCall
    aclnnFusedSgd: PhaseTwoCall
    aclnnAdaptiveAvgPool2dBackward: PhaseTwoCall
    aclnnAdaptiveAvgPool2d: PhaseTwoCall
    aclnnAdaptiveAvgPool3dBackward: PhaseTwoCall
    aclnnAdaptiveAvgPool3d: PhaseTwoCall
    aclnnAdaptiveMaxPool2dBackward: PhaseTwoCall
    aclnnAdaptiveMaxPool2d: PhaseTwoCall
    aclnnAdaptiveMaxPool3dBackward: PhaseTwoCall
    aclnnAdaptiveMaxPool3d: PhaseTwoCall
    aclnnGlobalAveragePool: PhaseTwoCall
    aclnnGlobalMaxPool: PhaseTwoCall
    aclnnAvgPool2dBackward: PhaseTwoCall
    aclnnAvgPool2d: PhaseTwoCall
    aclnnAvgPool3dBackward: PhaseTwoCall
    aclnnAvgPool3d: PhaseTwoCall
    aclnnMaxPool2dWithIndicesBackward: PhaseTwoCall
    aclnnMaxPool2dWithIndices: PhaseTwoCall
    aclnnMaxPool2dWithMaskBackward: PhaseTwoCall
    aclnnMaxPool2dWithMask: PhaseTwoCall
    aclnnMaxPool3dWithArgmaxBackward: PhaseTwoCall
    aclnnMaxPool3dWithArgmax: PhaseTwoCall
    aclnnMaxPool: PhaseTwoCall
    aclnnMaxUnpool2dBackward: PhaseTwoCall
    aclnnMaxUnpool2d: PhaseTwoCall
    aclnnMaxUnpool3dBackward: PhaseTwoCall
    aclnnMaxUnpool3d: PhaseTwoCall
    aclnnFakeQuantPerChannelAffineCachemask: PhaseTwoCall
    aclnnFakeQuantPerTensorAffineCachemask: PhaseTwoCall
    aclnnQuantize: PhaseTwoCall
    aclnnWeightQuantBatchMatmulV2: PhaseTwoCall
    aclnnInplaceBernoulli: PhaseTwoCall
    aclnnInplaceBernoulliTensor: PhaseTwoCall
    aclnnMultinomial: PhaseTwoCall
    aclnnMultinomialTensor: PhaseTwoCall
    aclnnDropoutDoMask: PhaseTwoCall
    aclnnDropoutGenMask: PhaseTwoCall
    aclnnDropoutGenMaskV2: PhaseTwoCall
    aclnnDropoutGenMaskV2Tensor: PhaseTwoCall
    aclnnDropoutV3: PhaseTwoCall
    aclnnInplaceNormal: PhaseTwoCall
    aclnnInplaceNormalTensor: PhaseTwoCall
    aclnnNormalFloatFloat: PhaseTwoCall
    aclnnNormalFloatTensor: PhaseTwoCall
    aclnnNormalTensorFloat: PhaseTwoCall
    aclnnNormalTensorTensor: PhaseTwoCall
    aclnnInplaceRandom: PhaseTwoCall
    aclnnInplaceRandomTensor: PhaseTwoCall
    aclnnInplaceRandomWithoutFromTo: PhaseTwoCall
    aclnnInplaceRandomWithoutFromToTensor: PhaseTwoCall
    aclnnInplaceUniform: PhaseTwoCall
    aclnnInplaceUniformTensor: PhaseTwoCall
    aclnnRandperm: PhaseTwoCall
    aclnnAll: PhaseTwoCall
    aclnnAny: PhaseTwoCall
    aclnnEqual: PhaseTwoCall
    aclnnCummax: PhaseTwoCall
    aclnnCummin: PhaseTwoCall
    aclnnCumprod: PhaseTwoCall
    aclnnCumsum: PhaseTwoCall
    aclnnCumsumV2: PhaseTwoCall
    aclnnInplaceCumprod: PhaseTwoCall
    aclnnAmax: PhaseTwoCall
    aclnnAmin: PhaseTwoCall
    aclnnAminmaxAll: PhaseTwoCall
    aclnnAminmaxDim: PhaseTwoCall
    aclnnAminmax: PhaseTwoCall
    aclnnArgMax: PhaseTwoCall
    aclnnArgMin: PhaseTwoCall
    aclnnMaxDim: PhaseTwoCall
    aclnnMax: PhaseTwoCall
    aclnnMaxV2: PhaseTwoCall
    aclnnMinDim: PhaseTwoCall
    aclnnMin: PhaseTwoCall
    aclnnMaskedSelect: PhaseTwoCall
    aclnnNonzero: PhaseTwoCall
    aclnnNonzeroV2: PhaseTwoCall
    aclnnUnique2: PhaseTwoCall
    aclnnUniqueConsecutive: PhaseTwoCall
    aclnnUniqueDim: PhaseTwoCall
    aclnnUnique: PhaseTwoCall
    aclnnBincount: PhaseTwoCall
    aclnnBucketize: PhaseTwoCall
    aclnnHistc: PhaseTwoCall
    aclnnIsInScalarTensor: PhaseTwoCall
    aclnnIsInTensorScalar: PhaseTwoCall
    aclnnSearchSorted: PhaseTwoCall
    aclnnSearchSorteds: PhaseTwoCall
    aclnnArgsort: PhaseTwoCall
    aclnnKthvalue: PhaseTwoCall
    aclnnMedianDim: PhaseTwoCall
    aclnnMedian: PhaseTwoCall
    aclnnNanMedianDim: PhaseTwoCall
    aclnnNanMedian: PhaseTwoCall
    aclnnSort: PhaseTwoCall
    aclnnTopk: PhaseTwoCall
    aclnnLogSumExp: PhaseTwoCall
    aclnnMean: PhaseTwoCall
    aclnnMeanV2: PhaseTwoCall
    aclnnProdDim: PhaseTwoCall
    aclnnProd: PhaseTwoCall
    aclnnReduceLogSum: PhaseTwoCall
    aclnnReduceNansum: PhaseTwoCall
    aclnnReduceSum: PhaseTwoCall
    aclnnInplaceRenorm: PhaseTwoCall
    aclnnLinalgVectorNorm: PhaseTwoCall
    aclnnNorm: PhaseTwoCall
    aclnnRenorm: PhaseTwoCall
    aclnnStd: PhaseTwoCall
    aclnnStdMeanCorrection: PhaseTwoCall
    aclnnVarCorrection: PhaseTwoCall
    aclnnVar: PhaseTwoCall
    aclnnVarMean: PhaseTwoCall
    aclnnGRU: PhaseTwoCall
    aclnnLSTM: PhaseTwoCall
    aclnnCast: PhaseTwoCall
    aclnnInplaceCopy: PhaseTwoCall
    aclnnInplaceFillScalar: PhaseTwoCall
    aclnnInplaceFillTensor: PhaseTwoCall
    aclnnInplaceOne: PhaseTwoCall
    aclnnInplaceZero: PhaseTwoCall
    aclnnCat: PhaseTwoCall
    aclnnChunkCat: PhaseTwoCall
    aclnnSplitTensor: PhaseTwoCall
    aclnnSplitWithSize: PhaseTwoCall
    aclnnStack: PhaseTwoCall
    aclnnDiagFlat: PhaseTwoCall
    aclnnDiag: PhaseTwoCall
    aclnnEye: PhaseTwoCall
    aclnnInplaceFillDiagonal: PhaseTwoCall
    aclnnInplaceTril: PhaseTwoCall
    aclnnInplaceTriu: PhaseTwoCall
    aclnnTrace: PhaseTwoCall
    aclnnTril: PhaseTwoCall
    aclnnTriu: PhaseTwoCall
    aclnnCircularPad2dBackward: PhaseTwoCall
    aclnnCircularPad2d: PhaseTwoCall
    aclnnCircularPad3dBackward: PhaseTwoCall
    aclnnConstantPadNd: PhaseTwoCall
    aclnnReflectionPad1dBackward: PhaseTwoCall
    aclnnReflectionPad1d: PhaseTwoCall
    aclnnReflectionPad2dBackward: PhaseTwoCall
    aclnnReflectionPad2d: PhaseTwoCall
    aclnnReflectionPad3dBackward: PhaseTwoCall
    aclnnReflectionPad3d: PhaseTwoCall
    aclnnReplicationPad1dBackward: PhaseTwoCall
    aclnnReplicationPad1d: PhaseTwoCall
    aclnnReplicationPad2dBackward: PhaseTwoCall
    aclnnReplicationPad2d: PhaseTwoCall
    aclnnReplicationPad3dBackward: PhaseTwoCall
    aclnnReplicationPad3d: PhaseTwoCall
    aclnnChannelShuffle: PhaseTwoCall
    aclnnFlatten: PhaseTwoCall
    aclnnFlip: PhaseTwoCall
    aclnnPermute: PhaseTwoCall
    aclnnRoll: PhaseTwoCall
    aclnnArange: PhaseTwoCall
    aclnnLinspace: PhaseTwoCall
    aclnnLogSpace: PhaseTwoCall
    aclnnRange: PhaseTwoCall
    aclnnExpand: PhaseTwoCall
    aclnnRepeat: PhaseTwoCall
    aclnnRepeatInterleave: PhaseTwoCall
    aclnnRepeatInterleaveGrad: PhaseTwoCall
    aclnnRepeatInterleaveInt: PhaseTwoCall
    aclnnRepeatInterleaveIntWithDim: PhaseTwoCall
    aclnnRepeatInterleaveTensor: PhaseTwoCall
    aclnnRepeatInterleaveWithDim: PhaseTwoCall
    aclnnSlice: PhaseTwoCall
    aclnnSliceV2: PhaseTwoCall
    aclnnStridedSliceAssignV2: PhaseTwoCall
    aclnnStridedSlice: PhaseTwoCall
    aclnnUnfoldGrad: PhaseTwoCall
else:
    __getattr__, __dir__ = lazy.deferred(
        globals(),
        {
            "aclnn_emu.ops.activation.backward": [
                "aclnnEluBackwardGetWorkspaceSize",
                "aclnnGeluBackwardGetWorkspaceSize",
                "aclnnGeluBackwardV2GetWorkspaceSize",
                "aclnnHardshrinkBackwardGetWorkspaceSize",
                "aclnnHardsigmoidBackwardGetWorkspaceSize",
                "aclnnHardswishBackwardGetWorkspaceSize",
                "aclnnHardswishBackwardV2GetWorkspaceSize",
                "aclnnHardtanhBackwardGetWorkspaceSize",
                "aclnnLeakyReluBackwardGetWorkspaceSize",
                "aclnnLogSigmoidBackwardGetWorkspaceSize",
                "aclnnMishBackwardGetWorkspaceSize",
                "aclnnSeluBackwardGetWorkspaceSize",
                "aclnnSigmoidBackwardGetWorkspaceSize",
                "aclnnSiluBackwardGetWorkspaceSize",
                "aclnnSoftplusBackwardGetWorkspaceSize",
                "aclnnSoftshrinkBackwardGetWorkspaceSize",
                "aclnnSwishBackwardGetWorkspaceSize",
                "aclnnTanhBackwardGetWorkspaceSize",
                "aclnnThresholdBackwardGetWorkspaceSize",
                "aclnnEluBackward",
                "aclnnGeluBackward",
                "aclnnGeluBackwardV2",
                "aclnnHardshrinkBackward",
                "aclnnHardsigmoidBackward",
                "aclnnHardswishBackward",
                "aclnnHardswishBackwardV2",
                "aclnnHardtanhBackward",
                "aclnnLeakyReluBackward",
                "aclnnLogSigmoidBackward",
                "aclnnMishBackward",
                "aclnnSeluBackward",
                "aclnnSigmoidBackward",
                "aclnnSiluBackward",
                "aclnnSoftplusBackward",
                "aclnnSoftshrinkBackward",
                "aclnnSwishBackward",
                "aclnnTanhBackward",
                "aclnnThresholdBackward",
            ],
            "aclnn_emu.ops.activation.glu": [
                "aclnnGeGluV3GetWorkspaceSize",
                "aclnnGeluMulGetWorkspaceSize",
                "aclnnGluBackwardGetWorkspaceSize",
                "aclnnGluGetWorkspaceSize",
                "aclnnSwiGluGetWorkspaceSize",
                "aclnnSwiGluGradGetWorkspaceSize",
                "aclnnGeGluV3",
                "aclnnGeluMul",
                "aclnnGluBackward",
                "aclnnGlu",
                "aclnnSwiGlu",
                "aclnnSwiGluGrad",
            ],
            "aclnn_emu.ops.activation.piecewise": [
                "aclnnHardshrinkGetWorkspaceSize",
                "aclnnHardsigmoidGetWorkspaceSize",
                "aclnnHardswishGetWorkspaceSize",
                "aclnnHeavisideGetWorkspaceSize",
                "aclnnInplaceHardsigmoidGetWorkspaceSize",
                "aclnnInplaceHardswishGetWorkspaceSize",
                "aclnnInplaceLeakyReluGetWorkspaceSize",
                "aclnnInplaceReluGetWorkspaceSize",
                "aclnnInplaceThresholdGetWorkspaceSize",
                "aclnnLeakyReluGetWorkspaceSize",
                "aclnnPreluBackwardGetWorkspaceSize",
                "aclnnPreluGetWorkspaceSize",
                "aclnnReluGetWorkspaceSize",
                "aclnnShrinkGetWorkspaceSize",
                "aclnnSoftshrinkGetWorkspaceSize",
                "aclnnThresholdGetWorkspaceSize",
                "aclnnHardshrink",
                "aclnnHardsigmoid",
                "aclnnHardswish",
                "aclnnHeaviside",
                "aclnnInplaceHardsigmoid",
                "aclnnInplaceHardswish",
                "aclnnInplaceLeakyRelu",
                "aclnnInplaceRelu",
                "aclnnInplaceThreshold",
                "aclnnLeakyRelu",
                "aclnnPreluBackward",
                "aclnnPrelu",
                "aclnnRelu",
                "aclnnShrink",
                "aclnnSoftshrink",
                "aclnnThreshold",
            ],
            "aclnn_emu.ops.activation.smooth": [
                "aclnnCeluGetWorkspaceSize",
                "aclnnEluGetWorkspaceSize",
                "aclnnGeluGetWorkspaceSize",
                "aclnnGeluV2GetWorkspaceSize",
                "aclnnInplaceCeluGetWorkspaceSize",
                "aclnnInplaceEluGetWorkspaceSize",
                "aclnnInplaceMishGetWorkspaceSize",
                "aclnnInplaceSeluGetWorkspaceSize",
                "aclnnInplaceSigmoidGetWorkspaceSize",
                "aclnnLogSigmoidForwardGetWorkspaceSize",
                "aclnnLogSigmoidGetWorkspaceSize",
                "aclnnMishGetWorkspaceSize",
                "aclnnSeluGetWorkspaceSize",
                "aclnnSigmoidGetWorkspaceSize",
                "aclnnSiluGetWorkspaceSize",
                "aclnnSoftplusGetWorkspaceSize",
                "aclnnSwishGetWorkspaceSize",
                "aclnnCelu",
                "aclnnElu",
                "aclnnGelu",
                "aclnnGeluV2",
                "aclnnInplaceCelu",
                "aclnnInplaceElu",
                "aclnnInplaceMish",
                "aclnnInplaceSelu",
                "aclnnInplaceSigmoid",
                "aclnnLogSigmoidForward",
                "aclnnLogSigmoid",
                "aclnnMish",
                "aclnnSelu",
                "aclnnSigmoid",
                "aclnnSilu",
                "aclnnSoftplus",
                "aclnnSwish",
            ],
            "aclnn_emu.ops.activation.softmax": [
                "aclnnLogSoftmaxBackwardGetWorkspaceSize",
                "aclnnLogSoftmaxGetWorkspaceSize",
                "aclnnSoftmaxBackwardGetWorkspaceSize",
                "aclnnSoftmaxGetWorkspaceSize",
                "aclnnLogSoftmaxBackward",
                "aclnnLogSoftmax",
                "aclnnSoftmaxBackward",
                "aclnnSoftmax",
            ],
            "aclnn_emu.ops.attention.inference": [
                "aclnnFusedInferAttentionScoreV2GetWorkspaceSize",
                "aclnnFusedInferAttentionScoreV3GetWorkspaceSize",
                "aclnnFusedInferAttentionScoreV4GetWorkspaceSize",
                "aclnnIncreFlashAttentionV4GetWorkspaceSize",
                "aclnnPromptFlashAttentionV3GetWorkspaceSize",
                "aclnnFusedInferAttentionScoreV2",
                "aclnnFusedInferAttentionScoreV3",
                "aclnnFusedInferAttentionScoreV4",
                "aclnnIncreFlashAttentionV4",
                "aclnnPromptFlashAttentionV3",
            ],
            "aclnn_emu.ops.attention.qkv": [
                "aclnnTransformBiasRescaleQkvGetWorkspaceSize",
                "aclnnTransformBiasRescaleQkv",
            ],
            "aclnn_emu.ops.attention.rope": [
                "aclnnRotaryPositionEmbeddingGetWorkspaceSize",
                "aclnnRotaryPositionEmbedding",
            ],
            "aclnn_emu.ops.attention.training": [
                "aclnnFlashAttentionScoreGetWorkspaceSize",
                "aclnnFlashAttentionScoreGradGetWorkspaceSize",
                "aclnnFlashAttentionScore",
                "aclnnFlashAttentionScoreGrad",
            ],
            "aclnn_emu.ops.conv.convolution": [
                "aclnnConvDepthwise2dGetWorkspaceSize",
                "aclnnConvTbcBackwardGetWorkspaceSize",
                "aclnnConvTbcGetWorkspaceSize",
                "aclnnConvolutionBackwardGetWorkspaceSize",
                "aclnnConvolutionGetWorkspaceSize",
                "aclnnConvDepthwise2d",
                "aclnnConvTbcBackward",
                "aclnnConvTbc",
                "aclnnConvolutionBackward",
                "aclnnConvolution",
            ],
            "aclnn_emu.ops.conv.im2col": [
                "aclnnIm2colBackwardGetWorkspaceSize",
                "aclnnIm2colGetWorkspaceSize",
                "aclnnIm2colBackward",
                "aclnnIm2col",
            ],
            "aclnn_emu.ops.elementwise.add_n": [
                "aclnnAddNGetWorkspaceSize",
                "aclnnMaxNGetWorkspaceSize",
                "aclnnMinNGetWorkspaceSize",
                "aclnnSumGetWorkspaceSize",
                "aclnnAddN",
                "aclnnMaxN",
                "aclnnMinN",
                "aclnnSum",
            ],
            "aclnn_emu.ops.elementwise.add_sub_mul": [
                "aclnnAddGetWorkspaceSize",
                "aclnnAddV3GetWorkspaceSize",
                "aclnnAddsGetWorkspaceSize",
                "aclnnInplaceAddGetWorkspaceSize",
                "aclnnInplaceAddsGetWorkspaceSize",
                "aclnnInplaceMulGetWorkspaceSize",
                "aclnnInplaceMulsGetWorkspaceSize",
                "aclnnInplaceSubGetWorkspaceSize",
                "aclnnInplaceSubsGetWorkspaceSize",
                "aclnnMulGetWorkspaceSize",
                "aclnnMulsGetWorkspaceSize",
                "aclnnRsubGetWorkspaceSize",
                "aclnnRsubsGetWorkspaceSize",
                "aclnnSubGetWorkspaceSize",
                "aclnnSubsGetWorkspaceSize",
                "aclnnAdd",
                "aclnnAddV3",
                "aclnnAdds",
                "aclnnInplaceAdd",
                "aclnnInplaceAdds",
                "aclnnInplaceMul",
                "aclnnInplaceMuls",
                "aclnnInplaceSub",
                "aclnnInplaceSubs",
                "aclnnMul",
                "aclnnMuls",
                "aclnnRsub",
                "aclnnRsubs",
                "aclnnSub",
                "aclnnSubs",
            ],
            "aclnn_emu.ops.elementwise.addcmul_and_lerp": [
                "aclnnAddReluGetWorkspaceSize",
                "aclnnAddcdivGetWorkspaceSize",
                "aclnnAddcmulGetWorkspaceSize",
                "aclnnInplaceAddReluGetWorkspaceSize",
                "aclnnInplaceAddcdivGetWorkspaceSize",
                "aclnnInplaceAddcmulGetWorkspaceSize",
                "aclnnInplaceLerpGetWorkspaceSize",
                "aclnnInplaceLerpsGetWorkspaceSize",
                "aclnnLerpGetWorkspaceSize",
                "aclnnLerpsGetWorkspaceSize",
                "aclnnAddRelu",
                "aclnnAddcdiv",
                "aclnnAddcmul",
                "aclnnInplaceAddRelu",
                "aclnnInplaceAddcdiv",
                "aclnnInplaceAddcmul",
                "aclnnInplaceLerp",
                "aclnnInplaceLerps",
                "aclnnLerp",
                "aclnnLerps",
            ],
            "aclnn_emu.ops.elementwise.bitwise_and_logical": [
                "aclnnBitwiseAndScalarGetWorkspaceSize",
                "aclnnBitwiseAndTensorGetWorkspaceSize",
                "aclnnBitwiseNotGetWorkspaceSize",
                "aclnnBitwiseOrScalarGetWorkspaceSize",
                "aclnnBitwiseOrTensorGetWorkspaceSize",
                "aclnnBitwiseXorScalarGetWorkspaceSize",
                "aclnnBitwiseXorTensorGetWorkspaceSize",
                "aclnnInplaceBitwiseAndScalarGetWorkspaceSize",
                "aclnnInplaceBitwiseAndTensorGetWorkspaceSize",
                "aclnnInplaceBitwiseOrScalarGetWorkspaceSize",
                "aclnnInplaceBitwiseOrTensorGetWorkspaceSize",
                "aclnnInplaceBitwiseXorScalarGetWorkspaceSize",
                "aclnnInplaceBitwiseXorTensorGetWorkspaceSize",
                "aclnnInplaceLogicalAndGetWorkspaceSize",
                "aclnnInplaceLogicalNotGetWorkspaceSize",
                "aclnnInplaceLogicalOrGetWorkspaceSize",
                "aclnnLeftShiftGetWorkspaceSize",
                "aclnnLeftShiftsGetWorkspaceSize",
                "aclnnLogicalAndGetWorkspaceSize",
                "aclnnLogicalNotGetWorkspaceSize",
                "aclnnLogicalOrGetWorkspaceSize",
                "aclnnLogicalXorGetWorkspaceSize",
                "aclnnRightShiftGetWorkspaceSize",
                "aclnnBitwiseAndScalar",
                "aclnnBitwiseAndTensor",
                "aclnnBitwiseNot",
                "aclnnBitwiseOrScalar",
                "aclnnBitwiseOrTensor",
                "aclnnBitwiseXorScalar",
                "aclnnBitwiseXorTensor",
                "aclnnInplaceBitwiseAndScalar",
                "aclnnInplaceBitwiseAndTensor",
                "aclnnInplaceBitwiseOrScalar",
                "aclnnInplaceBitwiseOrTensor",
                "aclnnInplaceBitwiseXorScalar",
                "aclnnInplaceBitwiseXorTensor",
                "aclnnInplaceLogicalAnd",
                "aclnnInplaceLogicalNot",
                "aclnnInplaceLogicalOr",
                "aclnnLeftShift",
                "aclnnLeftShifts",
                "aclnnLogicalAnd",
                "aclnnLogicalNot",
                "aclnnLogicalOr",
                "aclnnLogicalXor",
                "aclnnRightShift",
            ],
            "aclnn_emu.ops.elementwise.clamp_and_where": [
                "aclnnClampGetWorkspaceSize",
                "aclnnClampMaxGetWorkspaceSize",
                "aclnnClampMaxTensorGetWorkspaceSize",
                "aclnnClampMinGetWorkspaceSize",
                "aclnnClampMinTensorGetWorkspaceSize",
                "aclnnClampTensorGetWorkspaceSize",
                "aclnnHardtanhGetWorkspaceSize",
                "aclnnInplaceClampMaxGetWorkspaceSize",
                "aclnnInplaceClampMaxTensorGetWorkspaceSize",
                "aclnnInplaceClampMinTensorGetWorkspaceSize",
                "aclnnInplaceHardtanhGetWorkspaceSize",
                "aclnnInplaceMaskedFillScalarGetWorkspaceSize",
                "aclnnInplaceMaskedFillTensorGetWorkspaceSize",
                "aclnnSWhereGetWorkspaceSize",
                "aclnnClamp",
                "aclnnClampMax",
                "aclnnClampMaxTensor",
                "aclnnClampMin",
                "aclnnClampMinTensor",
                "aclnnClampTensor",
                "aclnnHardtanh",
                "aclnnInplaceClampMax",
                "aclnnInplaceClampMaxTensor",
                "aclnnInplaceClampMinTensor",
                "aclnnInplaceHardtanh",
                "aclnnInplaceMaskedFillScalar",
                "aclnnInplaceMaskedFillTensor",
                "aclnnSWhere",
            ],
            "aclnn_emu.ops.elementwise.comparisons": [
                "aclnnEqScalarGetWorkspaceSize",
                "aclnnEqTensorGetWorkspaceSize",
                "aclnnGeScalarGetWorkspaceSize",
                "aclnnGeTensorGetWorkspaceSize",
                "aclnnGtScalarGetWorkspaceSize",
                "aclnnGtTensorGetWorkspaceSize",
                "aclnnInplaceEqScalarGetWorkspaceSize",
                "aclnnInplaceEqTensorGetWorkspaceSize",
                "aclnnInplaceGeScalarGetWorkspaceSize",
                "aclnnInplaceGeTensorGetWorkspaceSize",
                "aclnnInplaceGtScalarGetWorkspaceSize",
                "aclnnInplaceGtTensorGetWorkspaceSize",
                "aclnnInplaceLeScalarGetWorkspaceSize",
                "aclnnInplaceLeTensorGetWorkspaceSize",
                "aclnnInplaceLtScalarGetWorkspaceSize",
                "aclnnInplaceLtTensorGetWorkspaceSize",
                "aclnnInplaceNeScalarGetWorkspaceSize",
                "aclnnInplaceNeTensorGetWorkspaceSize",
                "aclnnIsCloseGetWorkspaceSize",
                "aclnnLeScalarGetWorkspaceSize",
                "aclnnLeTensorGetWorkspaceSize",
                "aclnnLtScalarGetWorkspaceSize",
                "aclnnLtTensorGetWorkspaceSize",
                "aclnnMaximumGetWorkspaceSize",
                "aclnnMinimumGetWorkspaceSize",
                "aclnnNeScalarGetWorkspaceSize",
                "aclnnNeTensorGetWorkspaceSize",
                "aclnnEqScalar",
                "aclnnEqTensor",
                "aclnnGeScalar",
                "aclnnGeTensor",
                "aclnnGtScalar",
                "aclnnGtTensor",
                "aclnnInplaceEqScalar",
                "aclnnInplaceEqTensor",
                "aclnnInplaceGeScalar",
                "aclnnInplaceGeTensor",
                "aclnnInplaceGtScalar",
                "aclnnInplaceGtTensor",
                "aclnnInplaceLeScalar",
                "aclnnInplaceLeTensor",
                "aclnnInplaceLtScalar",
                "aclnnInplaceLtTensor",
                "aclnnInplaceNeScalar",
                "aclnnInplaceNeTensor",
                "aclnnIsClose",
                "aclnnLeScalar",
                "aclnnLeTensor",
                "aclnnLtScalar",
                "aclnnLtTensor",
                "aclnnMaximum",
                "aclnnMinimum",
                "aclnnNeScalar",
                "aclnnNeTensor",
            ],
            "aclnn_emu.ops.elementwise.complex_numbers": [
                "aclnnAngleV2GetWorkspaceSize",
                "aclnnComplexGetWorkspaceSize",
                "aclnnPolarGetWorkspaceSize",
                "aclnnRealGetWorkspaceSize",
                "aclnnAngleV2",
                "aclnnComplex",
                "aclnnPolar",
                "aclnnReal",
            ],
            "aclnn_emu.ops.elementwise.div_and_mod": [
                "aclnnDivGetWorkspaceSize",
                "aclnnDivModGetWorkspaceSize",
                "aclnnDivModsGetWorkspaceSize",
                "aclnnDivsGetWorkspaceSize",
                "aclnnFloorDivideGetWorkspaceSize",
                "aclnnFloorDividesGetWorkspaceSize",
                "aclnnFmodScalarGetWorkspaceSize",
                "aclnnFmodTensorGetWorkspaceSize",
                "aclnnGcdGetWorkspaceSize",
                "aclnnInplaceDivGetWorkspaceSize",
                "aclnnInplaceDivModGetWorkspaceSize",
                "aclnnInplaceDivModsGetWorkspaceSize",
                "aclnnInplaceDivsGetWorkspaceSize",
                "aclnnInplaceFloorDivideGetWorkspaceSize",
                "aclnnInplaceFloorDividesGetWorkspaceSize",
                "aclnnInplaceFmodScalarGetWorkspaceSize",
                "aclnnInplaceFmodTensorGetWorkspaceSize",
                "aclnnInplaceRemainderTensorScalarGetWorkspaceSize",
                "aclnnInplaceRemainderTensorTensorGetWorkspaceSize",
                "aclnnRemainderScalarTensorGetWorkspaceSize",
                "aclnnRemainderTensorScalarGetWorkspaceSize",
                "aclnnRemainderTensorTensorGetWorkspaceSize",
                "aclnnDiv",
                "aclnnDivMod",
                "aclnnDivMods",
                "aclnnDivs",
                "aclnnFloorDivide",
                "aclnnFloorDivides",
                "aclnnFmodScalar",
                "aclnnFmodTensor",
                "aclnnGcd",
                "aclnnInplaceDiv",
                "aclnnInplaceDivMod",
                "aclnnInplaceDivMods",
                "aclnnInplaceDivs",
                "aclnnInplaceFloorDivide",
                "aclnnInplaceFloorDivides",
                "aclnnInplaceFmodScalar",
                "aclnnInplaceFmodTensor",
                "aclnnInplaceRemainderTensorScalar",
                "aclnnInplaceRemainderTensorTensor",
                "aclnnRemainderScalarTensor",
                "aclnnRemainderTensorScalar",
                "aclnnRemainderTensorTensor",
            ],
            "aclnn_emu.ops.elementwise.erf_and_gamma": [
                "aclnnDigammaGetWorkspaceSize",
                "aclnnErfGetWorkspaceSize",
                "aclnnErfcGetWorkspaceSize",
                "aclnnErfinvGetWorkspaceSize",
                "aclnnInplaceErfGetWorkspaceSize",
                "aclnnInplaceErfcGetWorkspaceSize",
                "aclnnInplaceErfinvGetWorkspaceSize",
                "aclnnLgammaGetWorkspaceSize",
                "aclnnDigamma",
                "aclnnErf",
                "aclnnErfc",
                "aclnnErfinv",
                "aclnnInplaceErf",
                "aclnnInplaceErfc",
                "aclnnInplaceErfinv",
                "aclnnLgamma",
            ],
            "aclnn_emu.ops.elementwise.exp_and_log": [
                "aclnnExp2GetWorkspaceSize",
                "aclnnExpGetWorkspaceSize",
                "aclnnExpm1GetWorkspaceSize",
                "aclnnInplaceExp2GetWorkspaceSize",
                "aclnnInplaceExpGetWorkspaceSize",
                "aclnnInplaceExpm1GetWorkspaceSize",
                "aclnnInplaceLog10GetWorkspaceSize",
                "aclnnInplaceLog1pGetWorkspaceSize",
                "aclnnInplaceLog2GetWorkspaceSize",
                "aclnnInplaceLogGetWorkspaceSize",
                "aclnnInplaceXLogYScalarOtherGetWorkspaceSize",
                "aclnnInplaceXLogYTensorGetWorkspaceSize",
                "aclnnLog10GetWorkspaceSize",
                "aclnnLog1pGetWorkspaceSize",
                "aclnnLog2GetWorkspaceSize",
                "aclnnLogAddExp2GetWorkspaceSize",
                "aclnnLogAddExpGetWorkspaceSize",
                "aclnnLogGetWorkspaceSize",
                "aclnnLogitGetWorkspaceSize",
                "aclnnLogitGradGetWorkspaceSize",
                "aclnnXLogYScalarOtherGetWorkspaceSize",
                "aclnnXLogYScalarSelfGetWorkspaceSize",
                "aclnnXLogYTensorGetWorkspaceSize",
                "aclnnXlog1pyGetWorkspaceSize",
                "aclnnExp2",
                "aclnnExp",
                "aclnnExpm1",
                "aclnnInplaceExp2",
                "aclnnInplaceExp",
                "aclnnInplaceExpm1",
                "aclnnInplaceLog10",
                "aclnnInplaceLog1p",
                "aclnnInplaceLog2",
                "aclnnInplaceLog",
                "aclnnInplaceXLogYScalarOther",
                "aclnnInplaceXLogYTensor",
                "aclnnLog10",
                "aclnnLog1p",
                "aclnnLog2",
                "aclnnLogAddExp2",
                "aclnnLogAddExp",
                "aclnnLog",
                "aclnnLogit",
                "aclnnLogitGrad",
                "aclnnXLogYScalarOther",
                "aclnnXLogYScalarSelf",
                "aclnnXLogYTensor",
                "aclnnXlog1py",
            ],
            "aclnn_emu.ops.elementwise.inf_and_nan": [
                "aclnnInplaceNanToNumGetWorkspaceSize",
                "aclnnIsFiniteGetWorkspaceSize",
                "aclnnIsInfGetWorkspaceSize",
                "aclnnIsNegInfGetWorkspaceSize",
                "aclnnIsPosInfGetWorkspaceSize",
                "aclnnNanToNumGetWorkspaceSize",
                "aclnnSignbitGetWorkspaceSize",
                "aclnnInplaceNanToNum",
                "aclnnIsFinite",
                "aclnnIsInf",
                "aclnnIsNegInf",
                "aclnnIsPosInf",
                "aclnnNanToNum",
                "aclnnSignbit",
            ],
            "aclnn_emu.ops.elementwise.pow": [
                "aclnnInplacePowTensorScalarGetWorkspaceSize",
                "aclnnInplacePowTensorTensorGetWorkspaceSize",
                "aclnnPowScalarTensorGetWorkspaceSize",
                "aclnnPowTensorScalarGetWorkspaceSize",
                "aclnnPowTensorTensorGetWorkspaceSize",
                "aclnnInplacePowTensorScalar",
                "aclnnInplacePowTensorTensor",
                "aclnnPowScalarTensor",
                "aclnnPowTensorScalar",
                "aclnnPowTensorTensor",
            ],
            "aclnn_emu.ops.elementwise.rounding": [
                "aclnnCeilGetWorkspaceSize",
                "aclnnFloorGetWorkspaceSize",
                "aclnnFracGetWorkspaceSize",
                "aclnnInplaceCeilGetWorkspaceSize",
                "aclnnInplaceFloorGetWorkspaceSize",
                "aclnnInplaceFracGetWorkspaceSize",
                "aclnnInplaceRoundDecimalsGetWorkspaceSize",
                "aclnnInplaceRoundGetWorkspaceSize",
                "aclnnInplaceTruncGetWorkspaceSize",
                "aclnnRoundDecimalsGetWorkspaceSize",
                "aclnnRoundGetWorkspaceSize",
                "aclnnTruncGetWorkspaceSize",
                "aclnnCeil",
                "aclnnFloor",
                "aclnnFrac",
                "aclnnInplaceCeil",
                "aclnnInplaceFloor",
                "aclnnInplaceFrac",
                "aclnnInplaceRoundDecimals",
                "aclnnInplaceRound",
                "aclnnInplaceTrunc",
                "aclnnRoundDecimals",
                "aclnnRound",
                "aclnnTrunc",
            ],
            "aclnn_emu.ops.elementwise.signs_and_roots": [
                "aclnnAbsGetWorkspaceSize",
                "aclnnInplaceNegGetWorkspaceSize",
                "aclnnInplaceReciprocalGetWorkspaceSize",
                "aclnnInplaceRsqrtGetWorkspaceSize",
                "aclnnInplaceSqrtGetWorkspaceSize",
                "aclnnNegGetWorkspaceSize",
                "aclnnReciprocalGetWorkspaceSize",
                "aclnnRsqrtGetWorkspaceSize",
                "aclnnSignGetWorkspaceSize",
                "aclnnSqrtGetWorkspaceSize",
                "aclnnSquareGetWorkspaceSize",
                "aclnnAbs",
                "aclnnInplaceNeg",
                "aclnnInplaceReciprocal",
                "aclnnInplaceRsqrt",
                "aclnnInplaceSqrt",
                "aclnnNeg",
                "aclnnReciprocal",
                "aclnnRsqrt",
                "aclnnSign",
                "aclnnSqrt",
                "aclnnSquare",
            ],
            "aclnn_emu.ops.elementwise.trigonometry": [
                "aclnnAcosGetWorkspaceSize",
                "aclnnAcoshGetWorkspaceSize",
                "aclnnAsinGetWorkspaceSize",
                "aclnnAsinhGetWorkspaceSize",
                "aclnnAtan2GetWorkspaceSize",
                "aclnnAtanGetWorkspaceSize",
                "aclnnAtanhGetWorkspaceSize",
                "aclnnCosGetWorkspaceSize",
                "aclnnCoshGetWorkspaceSize",
                "aclnnInplaceAcosGetWorkspaceSize",
                "aclnnInplaceAcoshGetWorkspaceSize",
                "aclnnInplaceAsinGetWorkspaceSize",
                "aclnnInplaceAsinhGetWorkspaceSize",
                "aclnnInplaceAtan2GetWorkspaceSize",
                "aclnnInplaceAtanGetWorkspaceSize",
                "aclnnInplaceAtanhGetWorkspaceSize",
                "aclnnInplaceCosGetWorkspaceSize",
                "aclnnInplaceCoshGetWorkspaceSize",
                "aclnnInplaceSinGetWorkspaceSize",
                "aclnnInplaceSincGetWorkspaceSize",
                "aclnnInplaceSinhGetWorkspaceSize",
                "aclnnInplaceTanGetWorkspaceSize",
                "aclnnInplaceTanhGetWorkspaceSize",
                "aclnnSinGetWorkspaceSize",
                "aclnnSincGetWorkspaceSize",
                "aclnnSinhGetWorkspaceSize",
                "aclnnTanGetWorkspaceSize",
                "aclnnTanhGetWorkspaceSize",
                "aclnnAcos",
                "aclnnAcosh",
                "aclnnAsin",
                "aclnnAsinh",
                "aclnnAtan2",
                "aclnnAtan",
                "aclnnAtanh",
                "aclnnCos",
                "aclnnCosh",
                "aclnnInplaceAcos",
                "aclnnInplaceAcosh",
                "aclnnInplaceAsin",
                "aclnnInplaceAsinh",
                "aclnnInplaceAtan2",
                "aclnnInplaceAtan",
                "aclnnInplaceAtanh",
                "aclnnInplaceCos",
                "aclnnInplaceCosh",
                "aclnnInplaceSin",
                "aclnnInplaceSinc",
                "aclnnInplaceSinh",
                "aclnnInplaceTan",
                "aclnnInplaceTanh",
                "aclnnSin",
                "aclnnSinc",
                "aclnnSinh",
                "aclnnTan",
                "aclnnTanh",
            ],
            "aclnn_emu.ops.foreach.add_and_sub": [
                "aclnnForeachAddListGetWorkspaceSize",
                "aclnnForeachAddListInplaceGetWorkspaceSize",
                "aclnnForeachAddListV2GetWorkspaceSize",
                "aclnnForeachAddScalarGetWorkspaceSize",
                "aclnnForeachAddScalarListGetWorkspaceSize",
                "aclnnForeachAddScalarV2GetWorkspaceSize",
                "aclnnForeachSubListGetWorkspaceSize",
                "aclnnForeachSubListInplaceGetWorkspaceSize",
                "aclnnForeachSubListV2GetWorkspaceSize",
                "aclnnForeachSubScalarGetWorkspaceSize",
                "aclnnForeachSubScalarInplaceGetWorkspaceSize",
                "aclnnForeachSubScalarListGetWorkspaceSize",
                "aclnnForeachSubScalarV2GetWorkspaceSize",
                "aclnnForeachAddList",
                "aclnnForeachAddListInplace",
                "aclnnForeachAddListV2",
                "aclnnForeachAddScalar",
                "aclnnForeachAddScalarList",
                "aclnnForeachAddScalarV2",
                "aclnnForeachSubList",
                "aclnnForeachSubListInplace",
                "aclnnForeachSubListV2",
                "aclnnForeachSubScalar",
                "aclnnForeachSubScalarInplace",
                "aclnnForeachSubScalarList",
                "aclnnForeachSubScalarV2",
            ],
            "aclnn_emu.ops.foreach.addcmul_and_lerp": [
                "aclnnForeachAddcdivListGetWorkspaceSize",
                "aclnnForeachAddcdivScalarGetWorkspaceSize",
                "aclnnForeachAddcdivScalarListGetWorkspaceSize",
                "aclnnForeachAddcdivScalarV2GetWorkspaceSize",
                "aclnnForeachAddcmulListGetWorkspaceSize",
                "aclnnForeachAddcmulScalarGetWorkspaceSize",
                "aclnnForeachAddcmulScalarListGetWorkspaceSize",
                "aclnnForeachAddcmulScalarV2GetWorkspaceSize",
                "aclnnForeachLerpListGetWorkspaceSize",
                "aclnnForeachLerpScalarGetWorkspaceSize",
                "aclnnForeachAddcdivList",
                "aclnnForeachAddcdivScalar",
                "aclnnForeachAddcdivScalarList",
                "aclnnForeachAddcdivScalarV2",
                "aclnnForeachAddcmulList",
                "aclnnForeachAddcmulScalar",
                "aclnnForeachAddcmulScalarList",
                "aclnnForeachAddcmulScalarV2",
                "aclnnForeachLerpList",
                "aclnnForeachLerpScalar",
            ],
            "aclnn_emu.ops.foreach.copy_and_round": [
                "aclnnForeachCopyGetWorkspaceSize",
                "aclnnForeachRoundOffNumberGetWorkspaceSize",
                "aclnnForeachRoundOffNumberV2GetWorkspaceSize",
                "aclnnForeachZeroInplaceGetWorkspaceSize",
                "aclnnForeachCopy",
                "aclnnForeachRoundOffNumber",
                "aclnnForeachRoundOffNumberV2",
                "aclnnForeachZeroInplace",
            ],
            "aclnn_emu.ops.foreach.min_and_max": [
                "aclnnForeachMaximumListGetWorkspaceSize",
                "aclnnForeachMaximumScalarGetWorkspaceSize",
                "aclnnForeachMaximumScalarListGetWorkspaceSize",
                "aclnnForeachMaximumScalarV2GetWorkspaceSize",
                "aclnnForeachMinimumListGetWorkspaceSize",
                "aclnnForeachMinimumScalarGetWorkspaceSize",
                "aclnnForeachMinimumScalarListGetWorkspaceSize",
                "aclnnForeachMinimumScalarV2GetWorkspaceSize",
                "aclnnForeachMaximumList",
                "aclnnForeachMaximumScalar",
                "aclnnForeachMaximumScalarList",
                "aclnnForeachMaximumScalarV2",
                "aclnnForeachMinimumList",
                "aclnnForeachMinimumScalar",
                "aclnnForeachMinimumScalarList",
                "aclnnForeachMinimumScalarV2",
            ],
            "aclnn_emu.ops.foreach.mul_div_pow": [
                "aclnnForeachDivListGetWorkspaceSize",
                "aclnnForeachDivListInplaceGetWorkspaceSize",
                "aclnnForeachDivScalarGetWorkspaceSize",
                "aclnnForeachDivScalarListGetWorkspaceSize",
                "aclnnForeachDivScalarV2GetWorkspaceSize",
                "aclnnForeachMulListGetWorkspaceSize",
                "aclnnForeachMulListInplaceGetWorkspaceSize",
                "aclnnForeachMulScalarGetWorkspaceSize",
                "aclnnForeachMulScalarInplaceGetWorkspaceSize",
                "aclnnForeachMulScalarListGetWorkspaceSize",
                "aclnnForeachMulScalarV2GetWorkspaceSize",
                "aclnnForeachPowListGetWorkspaceSize",
                "aclnnForeachPowScalarAndTensorGetWorkspaceSize",
                "aclnnForeachPowScalarGetWorkspaceSize",
                "aclnnForeachPowScalarListGetWorkspaceSize",
                "aclnnForeachPowScalarV2GetWorkspaceSize",
                "aclnnForeachDivList",
                "aclnnForeachDivListInplace",
                "aclnnForeachDivScalar",
                "aclnnForeachDivScalarList",
                "aclnnForeachDivScalarV2",
                "aclnnForeachMulList",
                "aclnnForeachMulListInplace",
                "aclnnForeachMulScalar",
                "aclnnForeachMulScalarInplace",
                "aclnnForeachMulScalarList",
                "aclnnForeachMulScalarV2",
                "aclnnForeachPowList",
                "aclnnForeachPowScalarAndTensor",
                "aclnnForeachPowScalar",
                "aclnnForeachPowScalarList",
                "aclnnForeachPowScalarV2",
            ],
            "aclnn_emu.ops.foreach.norm_and_unscale": [
                "aclnnAmpUpdateScaleGetWorkspaceSize",
                "aclnnForeachNonFiniteCheckAndUnscaleGetWorkspaceSize",
                "aclnnForeachNormGetWorkspaceSize",
                "aclnnAmpUpdateScale",
                "aclnnForeachNonFiniteCheckAndUnscale",
                "aclnnForeachNorm",
            ],
            "aclnn_emu.ops.foreach.unary": [
                "aclnnForeachACosInplaceGetWorkspaceSize",
                "aclnnForeachAbsGetWorkspaceSize",
                "aclnnForeachAcosGetWorkspaceSize",
                "aclnnForeachAsinGetWorkspaceSize",
                "aclnnForeachAtanGetWorkspaceSize",
                "aclnnForeachCosGetWorkspaceSize",
                "aclnnForeachCoshGetWorkspaceSize",
                "aclnnForeachErfGetWorkspaceSize",
                "aclnnForeachErfcGetWorkspaceSize",
                "aclnnForeachExpGetWorkspaceSize",
                "aclnnForeachExpm1GetWorkspaceSize",
                "aclnnForeachLog10GetWorkspaceSize",
                "aclnnForeachLog1pGetWorkspaceSize",
                "aclnnForeachLog2GetWorkspaceSize",
                "aclnnForeachLogGetWorkspaceSize",
                "aclnnForeachLogInplaceGetWorkspaceSize",
                "aclnnForeachNegGetWorkspaceSize",
                "aclnnForeachReciprocalGetWorkspaceSize",
                "aclnnForeachSigmoidGetWorkspaceSize",
                "aclnnForeachSignGetWorkspaceSize",
                "aclnnForeachSinGetWorkspaceSize",
                "aclnnForeachSinhGetWorkspaceSize",
                "aclnnForeachSqrtGetWorkspaceSize",
                "aclnnForeachTanGetWorkspaceSize",
                "aclnnForeachTanhGetWorkspaceSize",
                "aclnnForeachACosInplace",
                "aclnnForeachAbs",
                "aclnnForeachAcos",
                "aclnnForeachAsin",
                "aclnnForeachAtan",
                "aclnnForeachCos",
                "aclnnForeachCosh",
                "aclnnForeachErf",
                "aclnnForeachErfc",
                "aclnnForeachExp",
                "aclnnForeachExpm1",
                "aclnnForeachLog10",
                "aclnnForeachLog1p",
                "aclnnForeachLog2",
                "aclnnForeachLog",
                "aclnnForeachLogInplace",
                "aclnnForeachNeg",
                "aclnnForeachReciprocal",
                "aclnnForeachSigmoid",
                "aclnnForeachSign",
                "aclnnForeachSin",
                "aclnnForeachSinh",
                "aclnnForeachSqrt",
                "aclnnForeachTan",
                "aclnnForeachTanh",
            ],
            "aclnn_emu.ops.image.grid_sample": [
                "aclnnAffineGridGetWorkspaceSize",
                "aclnnGridSampler2DBackwardGetWorkspaceSize",
                "aclnnGridSampler2DGetWorkspaceSize",
                "aclnnGridSampler3DBackwardGetWorkspaceSize",
                "aclnnGridSampler3DGetWorkspaceSize",
                "aclnnAffineGrid",
                "aclnnGridSampler2DBackward",
                "aclnnGridSampler2D",
                "aclnnGridSampler3DBackward",
                "aclnnGridSampler3D",
            ],
            "aclnn_emu.ops.image.upsample_linear_cubic": [
                "aclnnResizeGetWorkspaceSize",
                "aclnnUpsampleBicubic2dAAGetWorkspaceSize",
                "aclnnUpsampleBicubic2dAAGradGetWorkspaceSize",
                "aclnnUpsampleBicubic2dBackwardGetWorkspaceSize",
                "aclnnUpsampleBicubic2dGetWorkspaceSize",
                "aclnnUpsampleBilinear2dAABackwardGetWorkspaceSize",
                "aclnnUpsampleBilinear2dAAGetWorkspaceSize",
                "aclnnUpsampleBilinear2dBackwardGetWorkspaceSize",
                "aclnnUpsampleBilinear2dBackwardV2GetWorkspaceSize",
                "aclnnUpsampleBilinear2dGetWorkspaceSize",
                "aclnnUpsampleLinear1dBackwardGetWorkspaceSize",
                "aclnnUpsampleLinear1dGetWorkspaceSize",
                "aclnnUpsampleTrilinear3dBackwardGetWorkspaceSize",
                "aclnnUpsampleTrilinear3dGetWorkspaceSize",
                "aclnnResize",
                "aclnnUpsampleBicubic2dAA",
                "aclnnUpsampleBicubic2dAAGrad",
                "aclnnUpsampleBicubic2dBackward",
                "aclnnUpsampleBicubic2d",
                "aclnnUpsampleBilinear2dAABackward",
                "aclnnUpsampleBilinear2dAA",
                "aclnnUpsampleBilinear2dBackward",
                "aclnnUpsampleBilinear2dBackwardV2",
                "aclnnUpsampleBilinear2d",
                "aclnnUpsampleLinear1dBackward",
                "aclnnUpsampleLinear1d",
                "aclnnUpsampleTrilinear3dBackward",
                "aclnnUpsampleTrilinear3d",
            ],
            "aclnn_emu.ops.image.upsample_nearest": [
                "aclnnUpsampleNearest1dBackwardGetWorkspaceSize",
                "aclnnUpsampleNearest1dGetWorkspaceSize",
                "aclnnUpsampleNearest1dV2GetWorkspaceSize",
                "aclnnUpsampleNearest2dBackwardGetWorkspaceSize",
                "aclnnUpsampleNearest2dGetWorkspaceSize",
                "aclnnUpsampleNearest2dV2GetWorkspaceSize",
                "aclnnUpsampleNearest3dBackwardGetWorkspaceSize",
                "aclnnUpsampleNearest3dGetWorkspaceSize",
                "aclnnUpsampleNearestExact1dBackwardGetWorkspaceSize",
                "aclnnUpsampleNearestExact1dGetWorkspaceSize",
                "aclnnUpsampleNearestExact2dBackwardGetWorkspaceSize",
                "aclnnUpsampleNearestExact2dGetWorkspaceSize",
                "aclnnUpsampleNearestExact3dBackwardGetWorkspaceSize",
                "aclnnUpsampleNearestExact3dGetWorkspaceSize",
                "aclnnUpsampleNearest1dBackward",
                "aclnnUpsampleNearest1d",
                "aclnnUpsampleNearest1dV2",
                "aclnnUpsampleNearest2dBackward",
                "aclnnUpsampleNearest2d",
                "aclnnUpsampleNearest2dV2",
                "aclnnUpsampleNearest3dBackward",
                "aclnnUpsampleNearest3d",
                "aclnnUpsampleNearestExact1dBackward",
                "aclnnUpsampleNearestExact1d",
                "aclnnUpsampleNearestExact2dBackward",
                "aclnnUpsampleNearestExact2d",
                "aclnnUpsampleNearestExact3dBackward",
                "aclnnUpsampleNearestExact3d",
            ],
            "aclnn_emu.ops.index.embedding": [
                "aclnnEmbeddingBagGetWorkspaceSize",
                "aclnnEmbeddingDenseBackwardGetWorkspaceSize",
                "aclnnEmbeddingGetWorkspaceSize",
                "aclnnEmbeddingRenormGetWorkspaceSize",
                "aclnnEmbeddingBag",
                "aclnnEmbeddingDenseBackward",
                "aclnnEmbedding",
                "aclnnEmbeddingRenorm",
            ],
            "aclnn_emu.ops.index.gather": [
                "aclnnGatherGetWorkspaceSize",
                "aclnnGatherNdGetWorkspaceSize",
                "aclnnGatherV2GetWorkspaceSize",
                "aclnnGatherV3GetWorkspaceSize",
                "aclnnIndexSelectGetWorkspaceSize",
                "aclnnOneHotGetWorkspaceSize",
                "aclnnTakeGetWorkspaceSize",
                "aclnnGather",
                "aclnnGatherNd",
                "aclnnGatherV2",
                "aclnnGatherV3",
                "aclnnIndexSelect",
                "aclnnOneHot",
                "aclnnTake",
            ],
            "aclnn_emu.ops.index.index_add_copy_fill": [
                "aclnnIndexAddGetWorkspaceSize",
                "aclnnIndexAddV2GetWorkspaceSize",
                "aclnnIndexCopyGetWorkspaceSize",
                "aclnnIndexFillGetWorkspaceSize",
                "aclnnIndexFillTensorGetWorkspaceSize",
                "aclnnInplaceIndexCopyGetWorkspaceSize",
                "aclnnInplaceIndexFillGetWorkspaceSize",
                "aclnnInplaceIndexFillTensorGetWorkspaceSize",
                "aclnnIndexAdd",
                "aclnnIndexAddV2",
                "aclnnIndexCopy",
                "aclnnIndexFill",
                "aclnnIndexFillTensor",
                "aclnnInplaceIndexCopy",
                "aclnnInplaceIndexFill",
                "aclnnInplaceIndexFillTensor",
            ],
            "aclnn_emu.ops.index.index_and_put": [
                "aclnnIndexGetWorkspaceSize",
                "aclnnIndexPutImplGetWorkspaceSize",
                "aclnnIndex",
                "aclnnIndexPutImpl",
            ],
            "aclnn_emu.ops.index.scatter": [
                "aclnnInplaceMaskedScatterGetWorkspaceSize",
                "aclnnInplacePutGetWorkspaceSize",
                "aclnnInplaceScatterGetWorkspaceSize",
                "aclnnInplaceScatterReduceGetWorkspaceSize",
                "aclnnInplaceScatterValueGetWorkspaceSize",
                "aclnnScatterAddGetWorkspaceSize",
                "aclnnScatterGetWorkspaceSize",
                "aclnnScatterReduceGetWorkspaceSize",
                "aclnnScatterValueGetWorkspaceSize",
                "aclnnInplaceMaskedScatter",
                "aclnnInplacePut",
                "aclnnInplaceScatter",
                "aclnnInplaceScatterReduce",
                "aclnnInplaceScatterValue",
                "aclnnScatterAdd",
                "aclnnScatter",
                "aclnnScatterReduce",
                "aclnnScatterValue",
            ],
            "aclnn_emu.ops.index.scatter_rows": [
                "aclnnScatterDivGetWorkspaceSize",
                "aclnnScatterMaxGetWorkspaceSize",
                "aclnnScatterMinGetWorkspaceSize",
                "aclnnScatterMulGetWorkspaceSize",
                "aclnnScatterNdGetWorkspaceSize",
                "aclnnScatterNdUpdateGetWorkspaceSize",
                "aclnnTfScatterAddGetWorkspaceSize",
                "aclnnScatterDiv",
                "aclnnScatterMax",
                "aclnnScatterMin",
                "aclnnScatterMul",
                "aclnnScatterNd",
                "aclnnScatterNdUpdate",
                "aclnnTfScatterAdd",
            ],
            "aclnn_emu.ops.linalg.decompositions": [
                "aclnnInverseGetWorkspaceSize",
                "aclnnLinalgCholeskyGetWorkspaceSize",
                "aclnnLinalgQrGetWorkspaceSize",
                "aclnnLogdetGetWorkspaceSize",
                "aclnnQrGetWorkspaceSize",
                "aclnnSlogdetGetWorkspaceSize",
                "aclnnSvdGetWorkspaceSize",
                "aclnnTriangularSolveGetWorkspaceSize",
                "aclnnInverse",
                "aclnnLinalgCholesky",
                "aclnnLinalgQr",
                "aclnnLogdet",
                "aclnnQr",
                "aclnnSlogdet",
                "aclnnSvd",
                "aclnnTriangularSolve",
            ],
            "aclnn_emu.ops.linalg.distances": [
                "aclnnCdistBackwardGetWorkspaceSize",
                "aclnnCdistGetWorkspaceSize",
                "aclnnPdistGetWorkspaceSize",
                "aclnnCdistBackward",
                "aclnnCdist",
                "aclnnPdist",
            ],
            "aclnn_emu.ops.linalg.fourier": [
                "aclRfft1DGetWorkspaceSize",
                "aclStftGetWorkspaceSize",
                "aclRfft1D",
                "aclStft",
            ],
            "aclnn_emu.ops.linalg.matmul": [
                "aclnnAddbmmGetWorkspaceSize",
                "aclnnAddmmGetWorkspaceSize",
                "aclnnAddmvGetWorkspaceSize",
                "aclnnBaddbmmGetWorkspaceSize",
                "aclnnBatchMatMulGetWorkspaceSize",
                "aclnnGemmGetWorkspaceSize",
                "aclnnInplaceAddbmmGetWorkspaceSize",
                "aclnnInplaceAddmmGetWorkspaceSize",
                "aclnnInplaceBaddbmmGetWorkspaceSize",
                "aclnnMatmulGetWorkspaceSize",
                "aclnnMmGetWorkspaceSize",
                "aclnnMvGetWorkspaceSize",
                "aclnnAddbmm",
                "aclnnAddmm",
                "aclnnAddmv",
                "aclnnBaddbmm",
                "aclnnBatchMatMul",
                "aclnnGemm",
                "aclnnInplaceAddbmm",
                "aclnnInplaceAddmm",
                "aclnnInplaceBaddbmm",
                "aclnnMatmul",
                "aclnnMm",
                "aclnnMv",
            ],
            "aclnn_emu.ops.linalg.trans_matmul_weight": [
                "aclnnCalculateMatmulWeightSize",
                "aclnnCalculateMatmulWeightSizeV2",
                "aclnnTransMatmulWeightGetWorkspaceSize",
                "aclnnTransMatmulWeight",
            ],
            "aclnn_emu.ops.linalg.vectors": [
                "aclnnAddrGetWorkspaceSize",
                "aclnnDotGetWorkspaceSize",
                "aclnnEinsumGetWorkspaceSize",
                "aclnnGerGetWorkspaceSize",
                "aclnnInplaceAddrGetWorkspaceSize",
                "aclnnLinalgCrossGetWorkspaceSize",
                "aclnnAddr",
                "aclnnDot",
                "aclnnEinsum",
                "aclnnGer",
                "aclnnInplaceAddr",
                "aclnnLinalgCross",
            ],
            "aclnn_emu.ops.loss.classification": [
                "aclnnCrossEntropyLossGetWorkspaceSize",
                "aclnnCrossEntropyLossGradGetWorkspaceSize",
                "aclnnMultilabelMarginLossGetWorkspaceSize",
                "aclnnNLLLoss2dBackwardGetWorkspaceSize",
                "aclnnNLLLoss2dGetWorkspaceSize",
                "aclnnNLLLossBackwardGetWorkspaceSize",
                "aclnnNLLLossGetWorkspaceSize",
                "aclnnSoftmaxCrossEntropyWithLogitsGetWorkspaceSize",
                "aclnnCrossEntropyLoss",
                "aclnnCrossEntropyLossGrad",
                "aclnnMultilabelMarginLoss",
                "aclnnNLLLoss2dBackward",
                "aclnnNLLLoss2d",
                "aclnnNLLLossBackward",
                "aclnnNLLLoss",
                "aclnnSoftmaxCrossEntropyWithLogits",
            ],
            "aclnn_emu.ops.loss.ctc": [
                "aclnnCtcLossBackwardGetWorkspaceSize",
                "aclnnCtcLossGetWorkspaceSize",
                "aclnnCtcLossBackward",
                "aclnnCtcLoss",
            ],
            "aclnn_emu.ops.loss.elementwise": [
                "aclnnBinaryCrossEntropyBackwardGetWorkspaceSize",
                "aclnnBinaryCrossEntropyGetWorkspaceSize",
                "aclnnBinaryCrossEntropyWithLogitsBackwardGetWorkspaceSize",
                "aclnnBinaryCrossEntropyWithLogitsGetWorkspaceSize",
                "aclnnKlDivBackwardGetWorkspaceSize",
                "aclnnKlDivGetWorkspaceSize",
                "aclnnKlDivTargetBackwardGetWorkspaceSize",
                "aclnnL1LossBackwardGetWorkspaceSize",
                "aclnnL1LossGetWorkspaceSize",
                "aclnnMseLossBackwardGetWorkspaceSize",
                "aclnnMseLossGetWorkspaceSize",
                "aclnnMseLossOutGetWorkspaceSize",
                "aclnnSmoothL1LossBackwardGetWorkspaceSize",
                "aclnnSmoothL1LossGetWorkspaceSize",
                "aclnnSoftMarginLossBackwardGetWorkspaceSize",
                "aclnnSoftMarginLossGetWorkspaceSize",
                "aclnnBinaryCrossEntropyBackward",
                "aclnnBinaryCrossEntropy",
                "aclnnBinaryCrossEntropyWithLogitsBackward",
                "aclnnBinaryCrossEntropyWithLogits",
                "aclnnKlDivBackward",
                "aclnnKlDiv",
                "aclnnKlDivTargetBackward",
                "aclnnL1LossBackward",
                "aclnnL1Loss",
                "aclnnMseLossBackward",
                "aclnnMseLoss",
                "aclnnMseLossOut",
                "aclnnSmoothL1LossBackward",
                "aclnnSmoothL1Loss",
                "aclnnSoftMarginLossBackward",
                "aclnnSoftMarginLoss",
            ],
            "aclnn_emu.ops.norm.batch": [
                "aclnnBatchNormBackwardGetWorkspaceSize",
                "aclnnBatchNormGetWorkspaceSize",
                "aclnnFastBatchNormBackwardGetWorkspaceSize",
                "aclnnBatchNormBackward",
                "aclnnBatchNorm",
                "aclnnFastBatchNormBackward",
            ],
            "aclnn_emu.ops.norm.group": [
                "aclnnGroupNormBackwardGetWorkspaceSize",
                "aclnnGroupNormGetWorkspaceSize",
                "aclnnInstanceNormGetWorkspaceSize",
                "aclnnGroupNormBackward",
                "aclnnGroupNorm",
                "aclnnInstanceNorm",
            ],
            "aclnn_emu.ops.norm.layer": [
                "aclnnFastLayerNormGetWorkspaceSize",
                "aclnnLayerNormBackwardGetWorkspaceSize",
                "aclnnLayerNormGetWorkspaceSize",
                "aclnnLayerNormWithImplModeGetWorkspaceSize",
                "aclnnFastLayerNorm",
                "aclnnLayerNormBackward",
                "aclnnLayerNorm",
                "aclnnLayerNormWithImplMode",
            ],
            "aclnn_emu.ops.norm.rms": [
                "aclnnAddRmsNormGetWorkspaceSize",
                "aclnnRmsNormGetWorkspaceSize",
                "aclnnRmsNormGradGetWorkspaceSize",
                "aclnnAddRmsNorm",
                "aclnnRmsNorm",
                "aclnnRmsNormGrad",
            ],
            "aclnn_emu.ops.optim.adamw_and_sgd": [
                "aclnnApplyAdamWGetWorkspaceSize",
                "aclnnApplyAdamWV2GetWorkspaceSize",
                "aclnnFusedAdamwGetWorkspaceSize",
                "aclnnFusedSgdGetWorkspaceSize",
                "aclnnApplyAdamW",
                "aclnnApplyAdamWV2",
                "aclnnFusedAdamw",
                "aclnnFusedSgd",
            ],
            "aclnn_emu.ops.pool.adaptive": [
                "aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize",
                "aclnnAdaptiveAvgPool2dGetWorkspaceSize",
                "aclnnAdaptiveAvgPool3dBackwardGetWorkspaceSize",
                "aclnnAdaptiveAvgPool3dGetWorkspaceSize",
                "aclnnAdaptiveMaxPool2dBackwardGetWorkspaceSize",
                "aclnnAdaptiveMaxPool2dGetWorkspaceSize",
                "aclnnAdaptiveMaxPool3dBackwardGetWorkspaceSize",
                "aclnnAdaptiveMaxPool3dGetWorkspaceSize",
                "aclnnGlobalAveragePoolGetWorkspaceSize",
                "aclnnGlobalMaxPoolGetWorkspaceSize",
                "aclnnAdaptiveAvgPool2dBackward",
                "aclnnAdaptiveAvgPool2d",
                "aclnnAdaptiveAvgPool3dBackward",
                "aclnnAdaptiveAvgPool3d",
                "aclnnAdaptiveMaxPool2dBackward",
                "aclnnAdaptiveMaxPool2d",
                "aclnnAdaptiveMaxPool3dBackward",
                "aclnnAdaptiveMaxPool3d",
                "aclnnGlobalAveragePool",
                "aclnnGlobalMaxPool",
            ],
            "aclnn_emu.ops.pool.average": [
                "aclnnAvgPool2dBackwardGetWorkspaceSize",
                "aclnnAvgPool2dGetWorkspaceSize",
                "aclnnAvgPool3dBackwardGetWorkspaceSize",
                "aclnnAvgPool3dGetWorkspaceSize",
                "aclnnAvgPool2dBackward",
                "aclnnAvgPool2d",
                "aclnnAvgPool3dBackward",
                "aclnnAvgPool3d",
            ],
            "aclnn_emu.ops.pool.max": [
                "aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize",
                "aclnnMaxPool2dWithIndicesGetWorkspaceSize",
                "aclnnMaxPool2dWithMaskBackwardGetWorkspaceSize",
                "aclnnMaxPool2dWithMaskGetWorkspaceSize",
                "aclnnMaxPool3dWithArgmaxBackwardGetWorkspaceSize",
                "aclnnMaxPool3dWithArgmaxGetWorkspaceSize",
                "aclnnMaxPoolGetWorkspaceSize",
                "aclnnMaxPool2dWithIndicesBackward",
                "aclnnMaxPool2dWithIndices",
                "aclnnMaxPool2dWithMaskBackward",
                "aclnnMaxPool2dWithMask",
                "aclnnMaxPool3dWithArgmaxBackward",
                "aclnnMaxPool3dWithArgmax",
                "aclnnMaxPool",
            ],
            "aclnn_emu.ops.pool.unpool": [
                "aclnnMaxUnpool2dBackwardGetWorkspaceSize",
                "aclnnMaxUnpool2dGetWorkspaceSize",
                "aclnnMaxUnpool3dBackwardGetWorkspaceSize",
                "aclnnMaxUnpool3dGetWorkspaceSize",
                "aclnnMaxUnpool2dBackward",
                "aclnnMaxUnpool2d",
                "aclnnMaxUnpool3dBackward",
                "aclnnMaxUnpool3d",
            ],
            "aclnn_emu.ops.quant.affine": [
                "aclnnFakeQuantPerChannelAffineCachemaskGetWorkspaceSize",
                "aclnnFakeQuantPerTensorAffineCachemaskGetWorkspaceSize",
                "aclnnQuantizeGetWorkspaceSize",
                "aclnnFakeQuantPerChannelAffineCachemask",
                "aclnnFakeQuantPerTensorAffineCachemask",
                "aclnnQuantize",
            ],
            "aclnn_emu.ops.quant.weight_matmul": [
                "aclnnWeightQuantBatchMatmulV2GetWorkspaceSize",
                "aclnnWeightQuantBatchMatmulV2",
            ],
            "aclnn_emu.ops.random.discrete": [
                "aclnnInplaceBernoulliGetWorkspaceSize",
                "aclnnInplaceBernoulliTensorGetWorkspaceSize",
                "aclnnMultinomialGetWorkspaceSize",
                "aclnnMultinomialTensorGetWorkspaceSize",
                "aclnnInplaceBernoulli",
                "aclnnInplaceBernoulliTensor",
                "aclnnMultinomial",
                "aclnnMultinomialTensor",
            ],
            "aclnn_emu.ops.random.dropout": [
                "aclnnDropoutDoMaskGetWorkspaceSize",
                "aclnnDropoutGenMaskGetWorkspaceSize",
                "aclnnDropoutGenMaskV2GetWorkspaceSize",
                "aclnnDropoutGenMaskV2TensorGetWorkspaceSize",
                "aclnnDropoutV3GetWorkspaceSize",
                "aclnnDropoutDoMask",
                "aclnnDropoutGenMask",
                "aclnnDropoutGenMaskV2",
                "aclnnDropoutGenMaskV2Tensor",
                "aclnnDropoutV3",
            ],
            "aclnn_emu.ops.random.normal": [
                "aclnnInplaceNormalGetWorkspaceSize",
                "aclnnInplaceNormalTensorGetWorkspaceSize",
                "aclnnNormalFloatFloatGetWorkspaceSize",
                "aclnnNormalFloatTensorGetWorkspaceSize",
                "aclnnNormalTensorFloatGetWorkspaceSize",
                "aclnnNormalTensorTensorGetWorkspaceSize",
                "aclnnInplaceNormal",
                "aclnnInplaceNormalTensor",
                "aclnnNormalFloatFloat",
                "aclnnNormalFloatTensor",
                "aclnnNormalTensorFloat",
                "aclnnNormalTensorTensor",
            ],
            "aclnn_emu.ops.random.uniform": [
                "aclnnInplaceRandomGetWorkspaceSize",
                "aclnnInplaceRandomTensorGetWorkspaceSize",
                "aclnnInplaceRandomWithoutFromToGetWorkspaceSize",
                "aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize",
                "aclnnInplaceUniformGetWorkspaceSize",
                "aclnnInplaceUniformTensorGetWorkspaceSize",
                "aclnnRandpermGetWorkspaceSize",
                "aclnnInplaceRandom",
                "aclnnInplaceRandomTensor",
                "aclnnInplaceRandomWithoutFromTo",
                "aclnnInplaceRandomWithoutFromToTensor",
                "aclnnInplaceUniform",
                "aclnnInplaceUniformTensor",
                "aclnnRandperm",
            ],
            "aclnn_emu.ops.reduce.all_any_equal": [
                "aclnnAllGetWorkspaceSize",
                "aclnnAnyGetWorkspaceSize",
                "aclnnEqualGetWorkspaceSize",
                "aclnnAll",
                "aclnnAny",
                "aclnnEqual",
            ],
            "aclnn_emu.ops.reduce.cumulative": [
                "aclnnCummaxGetWorkspaceSize",
                "aclnnCumminGetWorkspaceSize",
                "aclnnCumprodGetWorkspaceSize",
                "aclnnCumsumGetWorkspaceSize",
                "aclnnCumsumV2GetWorkspaceSize",
                "aclnnInplaceCumprodGetWorkspaceSize",
                "aclnnCummax",
                "aclnnCummin",
                "aclnnCumprod",
                "aclnnCumsum",
                "aclnnCumsumV2",
                "aclnnInplaceCumprod",
            ],
            "aclnn_emu.ops.reduce.min_and_max": [
                "aclnnAmaxGetWorkspaceSize",
                "aclnnAminGetWorkspaceSize",
                "aclnnAminmaxAllGetWorkspaceSize",
                "aclnnAminmaxDimGetWorkspaceSize",
                "aclnnAminmaxGetWorkspaceSize",
                "aclnnArgMaxGetWorkspaceSize",
                "aclnnArgMinGetWorkspaceSize",
                "aclnnMaxDimGetWorkspaceSize",
                "aclnnMaxGetWorkspaceSize",
                "aclnnMaxV2GetWorkspaceSize",
                "aclnnMinDimGetWorkspaceSize",
                "aclnnMinGetWorkspaceSize",
                "aclnnAmax",
                "aclnnAmin",
                "aclnnAminmaxAll",
                "aclnnAminmaxDim",
                "aclnnAminmax",
                "aclnnArgMax",
                "aclnnArgMin",
                "aclnnMaxDim",
                "aclnnMax",
                "aclnnMaxV2",
                "aclnnMinDim",
                "aclnnMin",
            ],
            "aclnn_emu.ops.reduce.nonzero_and_unique": [
                "aclnnMaskedSelectGetWorkspaceSize",
                "aclnnNonzeroGetWorkspaceSize",
                "aclnnNonzeroV2GetWorkspaceSize",
                "aclnnUnique2GetWorkspaceSize",
                "aclnnUniqueConsecutiveGetWorkspaceSize",
                "aclnnUniqueDimGetWorkspaceSize",
                "aclnnUniqueGetWorkspaceSize",
                "aclnnMaskedSelect",
                "aclnnNonzero",
                "aclnnNonzeroV2",
                "aclnnUnique2",
                "aclnnUniqueConsecutive",
                "aclnnUniqueDim",
                "aclnnUnique",
            ],
            "aclnn_emu.ops.reduce.search_and_count": [
                "aclnnBincountGetWorkspaceSize",
                "aclnnBucketizeGetWorkspaceSize",
                "aclnnHistcGetWorkspaceSize",
                "aclnnIsInScalarTensorGetWorkspaceSize",
                "aclnnIsInTensorScalarGetWorkspaceSize",
                "aclnnSearchSortedGetWorkspaceSize",
                "aclnnSearchSortedsGetWorkspaceSize",
                "aclnnBincount",
                "aclnnBucketize",
                "aclnnHistc",
                "aclnnIsInScalarTensor",
                "aclnnIsInTensorScalar",
                "aclnnSearchSorted",
                "aclnnSearchSorteds",
            ],
            "aclnn_emu.ops.reduce.sort_topk_median": [
                "aclnnArgsortGetWorkspaceSize",
                "aclnnKthvalueGetWorkspaceSize",
                "aclnnMedianDimGetWorkspaceSize",
                "aclnnMedianGetWorkspaceSize",
                "aclnnNanMedianDimGetWorkspaceSize",
                "aclnnNanMedianGetWorkspaceSize",
                "aclnnSortGetWorkspaceSize",
                "aclnnTopkGetWorkspaceSize",
                "aclnnArgsort",
                "aclnnKthvalue",
                "aclnnMedianDim",
                "aclnnMedian",
                "aclnnNanMedianDim",
                "aclnnNanMedian",
                "aclnnSort",
                "aclnnTopk",
            ],
            "aclnn_emu.ops.reduce.sum_prod_mean": [
                "aclnnLogSumExpGetWorkspaceSize",
                "aclnnMeanGetWorkspaceSize",
                "aclnnMeanV2GetWorkspaceSize",
                "aclnnProdDimGetWorkspaceSize",
                "aclnnProdGetWorkspaceSize",
                "aclnnReduceLogSumGetWorkspaceSize",
                "aclnnReduceNansumGetWorkspaceSize",
                "aclnnReduceSumGetWorkspaceSize",
                "aclnnLogSumExp",
                "aclnnMean",
                "aclnnMeanV2",
                "aclnnProdDim",
                "aclnnProd",
                "aclnnReduceLogSum",
                "aclnnReduceNansum",
                "aclnnReduceSum",
            ],
            "aclnn_emu.ops.reduce.var_and_norm": [
                "aclnnInplaceRenormGetWorkspaceSize",
                "aclnnLinalgVectorNormGetWorkspaceSize",
                "aclnnNormGetWorkspaceSize",
                "aclnnRenormGetWorkspaceSize",
                "aclnnStdGetWorkspaceSize",
                "aclnnStdMeanCorrectionGetWorkspaceSize",
                "aclnnVarCorrectionGetWorkspaceSize",
                "aclnnVarGetWorkspaceSize",
                "aclnnVarMeanGetWorkspaceSize",
                "aclnnInplaceRenorm",
                "aclnnLinalgVectorNorm",
                "aclnnNorm",
                "aclnnRenorm",
                "aclnnStd",
                "aclnnStdMeanCorrection",
                "aclnnVarCorrection",
                "aclnnVar",
                "aclnnVarMean",
            ],
            "aclnn_emu.ops.rnn.gru_and_lstm": [
                "aclnnGRUGetWorkspaceSize",
                "aclnnLSTMGetWorkspaceSize",
                "aclnnGRU",
                "aclnnLSTM",
            ],
            "aclnn_emu.ops.shape.cast_copy_fill": [
                "aclnnCastGetWorkspaceSize",
                "aclnnInplaceCopyGetWorkspaceSize",
                "aclnnInplaceFillScalarGetWorkspaceSize",
                "aclnnInplaceFillTensorGetWorkspaceSize",
                "aclnnInplaceOneGetWorkspaceSize",
                "aclnnInplaceZeroGetWorkspaceSize",
                "aclnnCast",
                "aclnnInplaceCopy",
                "aclnnInplaceFillScalar",
                "aclnnInplaceFillTensor",
                "aclnnInplaceOne",
                "aclnnInplaceZero",
            ],
            "aclnn_emu.ops.shape.cat_stack_split": [
                "aclnnCatGetWorkspaceSize",
                "aclnnChunkCatGetWorkspaceSize",
                "aclnnSplitTensorGetWorkspaceSize",
                "aclnnSplitWithSizeGetWorkspaceSize",
                "aclnnStackGetWorkspaceSize",
                "aclnnCat",
                "aclnnChunkCat",
                "aclnnSplitTensor",
                "aclnnSplitWithSize",
                "aclnnStack",
            ],
            "aclnn_emu.ops.shape.diagonals": [
                "aclnnDiagFlatGetWorkspaceSize",
                "aclnnDiagGetWorkspaceSize",
                "aclnnEyeGetWorkspaceSize",
                "aclnnInplaceFillDiagonalGetWorkspaceSize",
                "aclnnInplaceTrilGetWorkspaceSize",
                "aclnnInplaceTriuGetWorkspaceSize",
                "aclnnTraceGetWorkspaceSize",
                "aclnnTrilGetWorkspaceSize",
                "aclnnTriuGetWorkspaceSize",
                "aclnnDiagFlat",
                "aclnnDiag",
                "aclnnEye",
                "aclnnInplaceFillDiagonal",
                "aclnnInplaceTril",
                "aclnnInplaceTriu",
                "aclnnTrace",
                "aclnnTril",
                "aclnnTriu",
            ],
            "aclnn_emu.ops.shape.pad": [
                "aclnnCircularPad2dBackwardGetWorkspaceSize",
                "aclnnCircularPad2dGetWorkspaceSize",
                "aclnnCircularPad3dBackwardGetWorkspaceSize",
                "aclnnConstantPadNdGetWorkspaceSize",
                "aclnnReflectionPad1dBackwardGetWorkspaceSize",
                "aclnnReflectionPad1dGetWorkspaceSize",
                "aclnnReflectionPad2dBackwardGetWorkspaceSize",
                "aclnnReflectionPad2dGetWorkspaceSize",
                "aclnnReflectionPad3dBackwardGetWorkspaceSize",
                "aclnnReflectionPad3dGetWorkspaceSize",
                "aclnnReplicationPad1dBackwardGetWorkspaceSize",
                "aclnnReplicationPad1dGetWorkspaceSize",
                "aclnnReplicationPad2dBackwardGetWorkspaceSize",
                "aclnnReplicationPad2dGetWorkspaceSize",
                "aclnnReplicationPad3dBackwardGetWorkspaceSize",
                "aclnnReplicationPad3dGetWorkspaceSize",
                "aclnnCircularPad2dBackward",
                "aclnnCircularPad2d",
                "aclnnCircularPad3dBackward",
                "aclnnConstantPadNd",
                "aclnnReflectionPad1dBackward",
                "aclnnReflectionPad1d",
                "aclnnReflectionPad2dBackward",
                "aclnnReflectionPad2d",
                "aclnnReflectionPad3dBackward",
                "aclnnReflectionPad3d",
                "aclnnReplicationPad1dBackward",
                "aclnnReplicationPad1d",
                "aclnnReplicationPad2dBackward",
                "aclnnReplicationPad2d",
                "aclnnReplicationPad3dBackward",
                "aclnnReplicationPad3d",
            ],
            "aclnn_emu.ops.shape.permute_flip_roll": [
                "aclnnChannelShuffleGetWorkspaceSize",
                "aclnnFlattenGetWorkspaceSize",
                "aclnnFlipGetWorkspaceSize",
                "aclnnPermuteGetWorkspaceSize",
                "aclnnRollGetWorkspaceSize",
                "aclnnChannelShuffle",
                "aclnnFlatten",
                "aclnnFlip",
                "aclnnPermute",
                "aclnnRoll",
            ],
            "aclnn_emu.ops.shape.ranges": [
                "aclnnArangeGetWorkspaceSize",
                "aclnnLinspaceGetWorkspaceSize",
                "aclnnLogSpaceGetWorkspaceSize",
                "aclnnRangeGetWorkspaceSize",
                "aclnnArange",
                "aclnnLinspace",
                "aclnnLogSpace",
                "aclnnRange",
            ],
            "aclnn_emu.ops.shape.repeat_and_expand": [
                "aclnnExpandGetWorkspaceSize",
                "aclnnRepeatGetWorkspaceSize",
                "aclnnRepeatInterleaveGetWorkspaceSize",
                "aclnnRepeatInterleaveGradGetWorkspaceSize",
                "aclnnRepeatInterleaveIntGetWorkspaceSize",
                "aclnnRepeatInterleaveIntWithDimGetWorkspaceSize",
                "aclnnRepeatInterleaveTensorGetWorkspaceSize",
                "aclnnRepeatInterleaveWithDimGetWorkspaceSize",
                "aclnnExpand",
                "aclnnRepeat",
                "aclnnRepeatInterleave",
                "aclnnRepeatInterleaveGrad",
                "aclnnRepeatInterleaveInt",
                "aclnnRepeatInterleaveIntWithDim",
                "aclnnRepeatInterleaveTensor",
                "aclnnRepeatInterleaveWithDim",
            ],
            "aclnn_emu.ops.shape.slice": [
                "aclnnSliceGetWorkspaceSize",
                "aclnnSliceV2GetWorkspaceSize",
                "aclnnStridedSliceAssignV2GetWorkspaceSize",
                "aclnnStridedSliceGetWorkspaceSize",
                "aclnnUnfoldGradGetWorkspaceSize",
                "aclnnSlice",
                "aclnnSliceV2",
                "aclnnStridedSliceAssignV2",
                "aclnnStridedSlice",
                "aclnnUnfoldGrad",
            ],
        },
        API.declared,
    )

ACL_DT_UNDEFINED = aclDataType.ACL_DT_UNDEFINED
ACL_FLOAT = aclDataType.ACL_FLOAT
ACL_FLOAT16 = aclDataType.ACL_FLOAT16
ACL_INT8 = aclDataType.ACL_INT8
ACL_INT32 = aclDataType.ACL_INT32
ACL_UINT8 = aclDataType.ACL_UINT8
ACL_INT16 = aclDataType.ACL_INT16
ACL_UINT16 = aclDataType.ACL_UINT16
ACL_UINT32 = aclDataType.ACL_UINT32
ACL_INT64 = aclDataType.ACL_INT64
ACL_UINT64 = aclDataType.ACL_UINT64
ACL_DOUBLE = aclDataType.ACL_DOUBLE
ACL_BOOL = aclDataType.ACL_BOOL
ACL_STRING = aclDataType.ACL_STRING
ACL_COMPLEX64 = aclDataType.ACL_COMPLEX64
ACL_COMPLEX128 = aclDataType.ACL_COMPLEX128
ACL_BF16 = aclDataType.ACL_BF16
ACL_INT4 = aclDataType.ACL_INT4
ACL_UINT1 = aclDataType.ACL_UINT1
ACL_COMPLEX32 = aclDataType.ACL_COMPLEX32
ACL_HIFLOAT8 = aclDataType.ACL_HIFLOAT8
ACL_FLOAT8_E5M2 = aclDataType.ACL_FLOAT8_E5M2
ACL_FLOAT8_E4M3FN = aclDataType.ACL_FLOAT8_E4M3FN
ACL_FLOAT8_E8M0 = aclDataType.ACL_FLOAT8_E8M0
ACL_FLOAT6_E3M2 = aclDataType.ACL_FLOAT6_E3M2
ACL_FLOAT6_E2M3 = aclDataType.ACL_FLOAT6_E2M3
ACL_FLOAT4_E2M1 = aclDataType.ACL_FLOAT4_E2M1
ACL_FLOAT4_E1M2 = aclDataType.ACL_FLOAT4_E1M2
ACL_FORMAT_UNDEFINED = aclFormat.ACL_FORMAT_UNDEFINED
ACL_FORMAT_NCHW = aclFormat.ACL_FORMAT_NCHW
ACL_FORMAT_NHWC = aclFormat.ACL_FORMAT_NHWC
ACL_FORMAT_ND = aclFormat.ACL_FORMAT_ND
ACL_FORMAT_NC1HWC0 = aclFormat.ACL_FORMAT_NC1HWC0
ACL_FORMAT_FRACTAL_Z = aclFormat.ACL_FORMAT_FRACTAL_Z
ACL_FORMAT_NC1HWC0_C04 = aclFormat.ACL_FORMAT_NC1HWC0_C04
ACL_FORMAT_HWCN = aclFormat.ACL_FORMAT_HWCN
ACL_FORMAT_NDHWC = aclFormat.ACL_FORMAT_NDHWC
ACL_FORMAT_FRACTAL_NZ = aclFormat.ACL_FORMAT_FRACTAL_NZ
ACL_FORMAT_NCDHW = aclFormat.ACL_FORMAT_NCDHW
ACL_FORMAT_NDC1HWC0 = aclFormat.ACL_FORMAT_NDC1HWC0
ACL_FRACTAL_Z_3D = aclFormat.ACL_FRACTAL_Z_3D
ACL_FORMAT_NC = aclFormat.ACL_FORMAT_NC
ACL_FORMAT_NCL = aclFormat.ACL_FORMAT_NCL
ACL_FORMAT_FRACTAL_NZ_C0_16 = aclFormat.ACL_FORMAT_FRACTAL_NZ_C0_16
ACL_FORMAT_FRACTAL_NZ_C0_32 = aclFormat.ACL_FORMAT_FRACTAL_NZ_C0_32
ACL_FORMAT_FRACTAL_NZ_C0_2 = aclFormat.ACL_FORMAT_FRACTAL_NZ_C0_2
ACL_FORMAT_FRACTAL_NZ_C0_4 = aclFormat.ACL_FORMAT_FRACTAL_NZ_C0_4
ACL_FORMAT_FRACTAL_NZ_C0_8 = aclFormat.ACL_FORMAT_FRACTAL_NZ_C0_8
ACL_DEVICE = aclrtRunMode.ACL_DEVICE
ACL_HOST = aclrtRunMode.ACL_HOST
ACL_MEMCPY_HOST_TO_HOST = aclrtMemcpyKind.ACL_MEMCPY_HOST_TO_HOST
ACL_MEMCPY_HOST_TO_DEVICE = aclrtMemcpyKind.ACL_MEMCPY_HOST_TO_DEVICE
ACL_MEMCPY_DEVICE_TO_HOST = aclrtMemcpyKind.ACL_MEMCPY_DEVICE_TO_HOST
ACL_MEMCPY_DEVICE_TO_DEVICE = aclrtMemcpyKind.ACL_MEMCPY_DEVICE_TO_DEVICE
ACL_MEMCPY_DEFAULT = aclrtMemcpyKind.ACL_MEMCPY_DEFAULT
ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE = aclrtMemcpyKind.ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE
ACL_MEMCPY_INNER_DEVICE_TO_DEVICE = aclrtMemcpyKind.ACL_MEMCPY_INNER_DEVICE_TO_DEVICE
ACL_MEMCPY_INTER_DEVICE_TO_DEVICE = aclrtMemcpyKind.ACL_MEMCPY_INTER_DEVICE_TO_DEVICE
ACL_MEM_MALLOC_HUGE_FIRST = aclrtMemMallocPolicy.ACL_MEM_MALLOC_HUGE_FIRST
ACL_MEM_MALLOC_HUGE_ONLY = aclrtMemMallocPolicy.ACL_MEM_MALLOC_HUGE_ONLY
ACL_MEM_MALLOC_NORMAL_ONLY = aclrtMemMallocPolicy.ACL_MEM_MALLOC_NORMAL_ONLY
ACL_MEM_MALLOC_HUGE_FIRST_P2P = aclrtMemMallocPolicy.ACL_MEM_MALLOC_HUGE_FIRST_P2P
ACL_MEM_MALLOC_HUGE_ONLY_P2P = aclrtMemMallocPolicy.ACL_MEM_MALLOC_HUGE_ONLY_P2P
ACL_MEM_MALLOC_NORMAL_ONLY_P2P = aclrtMemMallocPolicy.ACL_MEM_MALLOC_NORMAL_ONLY_P2P
ACL_MEM_MALLOC_HUGE1G_ONLY = aclrtMemMallocPolicy.ACL_MEM_MALLOC_HUGE1G_ONLY
ACL_MEM_MALLOC_HUGE1G_ONLY_P2P = aclrtMemMallocPolicy.ACL_MEM_MALLOC_HUGE1G_ONLY_P2P
ACL_MEM_TYPE_LOW_BAND_WIDTH = aclrtMemMallocPolicy.ACL_MEM_TYPE_LOW_BAND_WIDTH
ACL_MEM_TYPE_HIGH_BAND_WIDTH = aclrtMemMallocPolicy.ACL_MEM_TYPE_HIGH_BAND_WIDTH
ACL_MEM_ACCESS_USER_SPACE_READONLY = aclrtMemMallocPolicy.ACL_MEM_ACCESS_USER_SPACE_READONLY
ACL_DDR_MEM = aclrtMemAttr.ACL_DDR_MEM
ACL_HBM_MEM = aclrtMemAttr.ACL_HBM_MEM
ACL_DDR_MEM_HUGE = aclrtMemAttr.ACL_DDR_MEM_HUGE
ACL_DDR_MEM_NORMAL = aclrtMemAttr.ACL_DDR_MEM_NORMAL
ACL_HBM_MEM_HUGE = aclrtMemAttr.ACL_HBM_MEM_HUGE
ACL_HBM_MEM_NORMAL = aclrtMemAttr.ACL_HBM_MEM_NORMAL
ACL_DDR_MEM_P2P_HUGE = aclrtMemAttr.ACL_DDR_MEM_P2P_HUGE
ACL_DDR_MEM_P2P_NORMAL = aclrtMemAttr.ACL_DDR_MEM_P2P_NORMAL
ACL_HBM_MEM_P2P_HUGE = aclrtMemAttr.ACL_HBM_MEM_P2P_HUGE
ACL_HBM_MEM_P2P_NORMAL = aclrtMemAttr.ACL_HBM_MEM_P2P_NORMAL
ACL_HBM_MEM_HUGE1G = aclrtMemAttr.ACL_HBM_MEM_HUGE1G
ACL_HBM_MEM_P2P_HUGE1G = aclrtMemAttr.ACL_HBM_MEM_P2P_HUGE1G
ACL_MEM_NORMAL = aclrtMemAttr.ACL_MEM_NORMAL
ACL_MEM_HUGE = aclrtMemAttr.ACL_MEM_HUGE
ACL_MEM_HUGE1G = aclrtMemAttr.ACL_MEM_HUGE1G
ACL_MEM_P2P_NORMAL = aclrtMemAttr.ACL_MEM_P2P_NORMAL
ACL_MEM_P2P_HUGE = aclrtMemAttr.ACL_MEM_P2P_HUGE
ACL_MEM_P2P_HUGE1G = aclrtMemAttr.ACL_MEM_P2P_HUGE1G
ACL_STREAM_STATUS_COMPLETE = aclrtStreamStatus.ACL_STREAM_STATUS_COMPLETE
ACL_STREAM_STATUS_NOT_READY = aclrtStreamStatus.ACL_STREAM_STATUS_NOT_READY
ACL_STREAM_STATUS_RESERVED = aclrtStreamStatus.ACL_STREAM_STATUS_RESERVED
ACL_EVENT_STATUS_COMPLETE = aclrtEventStatus.ACL_EVENT_STATUS_COMPLETE
ACL_EVENT_STATUS_NOT_READY = aclrtEventStatus.ACL_EVENT_STATUS_NOT_READY
ACL_EVENT_STATUS_RESERVED = aclrtEventStatus.ACL_EVENT_STATUS_RESERVED
ACL_EVENT_RECORDED_STATUS_NOT_READY = aclrtEventRecordedStatus.ACL_EVENT_RECORDED_STATUS_NOT_READY
ACL_EVENT_RECORDED_STATUS_COMPLETE = aclrtEventRecordedStatus.ACL_EVENT_RECORDED_STATUS_COMPLETE
ACL_RT_THREAD_LEVEL = aclrtLastErrLevel.ACL_RT_THREAD_LEVEL
ACL_MEM_LOCATION_TYPE_HOST = aclrtMemLocationType.ACL_MEM_LOCATION_TYPE_HOST
ACL_MEM_LOCATION_TYPE_DEVICE = aclrtMemLocationType.ACL_MEM_LOCATION_TYPE_DEVICE
ACL_MEM_LOCATION_TYPE_UNREGISTERED = aclrtMemLocationType.ACL_MEM_LOCATION_TYPE_UNREGISTERED
ACL_MEM_LOCATION_TYPE_MANAGED = aclrtMemLocationType.ACL_MEM_LOCATION_TYPE_MANAGED
ACL_MEM_LOCATION_TYPE_HOST_NUMA = aclrtMemLocationType.ACL_MEM_LOCATION_TYPE_HOST_NUMA
ACL_MEM_ALLOCATION_TYPE_PINNED = aclrtMemAllocationType.ACL_MEM_ALLOCATION_TYPE_PINNED
ACL_MEM_HANDLE_TYPE_NONE = aclrtMemHandleType.ACL_MEM_HANDLE_TYPE_NONE
ACL_MEM_HANDLE_TYPE_POSIX = aclrtMemHandleType.ACL_MEM_HANDLE_TYPE_POSIX
ACL_RT_MEM_ALLOC_GRANULARITY_MINIMUM = (
    aclrtMemGranularityOptions.ACL_RT_MEM_ALLOC_GRANULARITY_MINIMUM
)
ACL_RT_MEM_ALLOC_GRANULARITY_RECOMMENDED = (
    aclrtMemGranularityOptions.ACL_RT_MEM_ALLOC_GRANULARITY_RECOMMENDED
)
ACL_RT_MEM_ALLOC_GRANULARITY_UNDEF = aclrtMemGranularityOptions.ACL_RT_MEM_ALLOC_GRANULARITY_UNDEF
ACL_MODEL_RI_CAPTURE_MODE_GLOBAL = aclmdlRICaptureMode.ACL_MODEL_RI_CAPTURE_MODE_GLOBAL
ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL = aclmdlRICaptureMode.ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL
ACL_MODEL_RI_CAPTURE_MODE_RELAXED = aclmdlRICaptureMode.ACL_MODEL_RI_CAPTURE_MODE_RELAXED
ACL_MODEL_RI_CAPTURE_STATUS_NONE = aclmdlRICaptureStatus.ACL_MODEL_RI_CAPTURE_STATUS_NONE
ACL_MODEL_RI_CAPTURE_STATUS_ACTIVE = aclmdlRICaptureStatus.ACL_MODEL_RI_CAPTURE_STATUS_ACTIVE
ACL_MODEL_RI_CAPTURE_STATUS_INVALIDATED = (
    aclmdlRICaptureStatus.ACL_MODEL_RI_CAPTURE_STATUS_INVALIDATED
)
ACL_DEVICE_INFO_UNDEFINED = aclDeviceInfo.ACL_DEVICE_INFO_UNDEFINED
ACL_DEVICE_INFO_AI_CORE_NUM = aclDeviceInfo.ACL_DEVICE_INFO_AI_CORE_NUM
ACL_DEVICE_INFO_VECTOR_CORE_NUM = aclDeviceInfo.ACL_DEVICE_INFO_VECTOR_CORE_NUM
ACL_DEVICE_INFO_L2_SIZE = aclDeviceInfo.ACL_DEVICE_INFO_L2_SIZE
ACL_OPT_DETERMINISTIC = aclSysParamOpt.ACL_OPT_DETERMINISTIC
ACL_OPT_ENABLE_DEBUG_KERNEL = aclSysParamOpt.ACL_OPT_ENABLE_DEBUG_KERNEL
ACL_OPT_STRONG_CONSISTENCY = aclSysParamOpt.ACL_OPT_STRONG_CONSISTENCY
ACL_OPT_ENABLE_KERNEL_EARLY_START = aclSysParamOpt.ACL_OPT_ENABLE_KERNEL_EARLY_START
ACL_RT_OVERFLOW_MODE_SATURATION = aclrtFloatOverflowMode.ACL_RT_OVERFLOW_MODE_SATURATION
ACL_RT_OVERFLOW_MODE_INFNAN = aclrtFloatOverflowMode.ACL_RT_OVERFLOW_MODE_INFNAN
ACL_RT_OVERFLOW_MODE_UNDEF = aclrtFloatOverflowMode.ACL_RT_OVERFLOW_MODE_UNDEF
ACL_STREAM_ATTR_FAILURE_MODE = aclrtStreamAttr.ACL_STREAM_ATTR_FAILURE_MODE
ACL_STREAM_ATTR_FLOAT_OVERFLOW_CHECK = aclrtStreamAttr.ACL_STREAM_ATTR_FLOAT_OVERFLOW_CHECK
ACL_STREAM_ATTR_USER_CUSTOM_TAG = aclrtStreamAttr.ACL_STREAM_ATTR_USER_CUSTOM_TAG
ACL_STREAM_ATTR_CACHE_OP_INFO = aclrtStreamAttr.ACL_STREAM_ATTR_CACHE_OP_INFO
ACL_STREAM_ATTR_PRIORITY = aclrtStreamAttr.ACL_STREAM_ATTR_PRIORITY
ACL_PKG_NAME_CANN = aclCANNPackageName.ACL_PKG_NAME_CANN
ACL_PKG_NAME_RUNTIME = aclCANNPackageName.ACL_PKG_NAME_RUNTIME
ACL_PKG_NAME_COMPILER = aclCANNPackageName.ACL_PKG_NAME_COMPILER
ACL_PKG_NAME_HCCL = aclCANNPackageName.ACL_PKG_NAME_HCCL
ACL_PKG_NAME_TOOLKIT = aclCANNPackageName.ACL_PKG_NAME_TOOLKIT
ACL_PKG_NAME_OPP = aclCANNPackageName.ACL_PKG_NAME_OPP
ACL_PKG_NAME_OPP_KERNEL = aclCANNPackageName.ACL_PKG_NAME_OPP_KERNEL
ACL_PKG_NAME_DRIVER = aclCANNPackageName.ACL_PKG_NAME_DRIVER
ACL_PRECISION_MODE = aclCompileOpt.ACL_PRECISION_MODE
ACL_AICORE_NUM = aclCompileOpt.ACL_AICORE_NUM
ACL_AUTO_TUNE_MODE = aclCompileOpt.ACL_AUTO_TUNE_MODE
ACL_OP_SELECT_IMPL_MODE = aclCompileOpt.ACL_OP_SELECT_IMPL_MODE
ACL_OPTYPELIST_FOR_IMPLMODE = aclCompileOpt.ACL_OPTYPELIST_FOR_IMPLMODE
ACL_OP_DEBUG_LEVEL = aclCompileOpt.ACL_OP_DEBUG_LEVEL
ACL_DEBUG_DIR = aclCompileOpt.ACL_DEBUG_DIR
ACL_OP_COMPILER_CACHE_MODE = aclCompileOpt.ACL_OP_COMPILER_CACHE_MODE
ACL_OP_COMPILER_CACHE_DIR = aclCompileOpt.ACL_OP_COMPILER_CACHE_DIR
ACL_OP_PERFORMANCE_MODE = aclCompileOpt.ACL_OP_PERFORMANCE_MODE
ACL_OP_JIT_COMPILE = aclCompileOpt.ACL_OP_JIT_COMPILE
ACL_OP_DETERMINISTIC = aclCompileOpt.ACL_OP_DETERMINISTIC
ACL_CUSTOMIZE_DTYPES = aclCompileOpt.ACL_CUSTOMIZE_DTYPES
ACL_OP_PRECISION_MODE = aclCompileOpt.ACL_OP_PRECISION_MODE
ACL_ALLOW_HF32 = aclCompileOpt.ACL_ALLOW_HF32
ACL_PRECISION_MODE_V2 = aclCompileOpt.ACL_PRECISION_MODE_V2
ACL_OP_DEBUG_OPTION = aclCompileOpt.ACL_OP_DEBUG_OPTION
ACL_EVENT_SYNC = EventFlag.ACL_EVENT_SYNC
ACL_EVENT_CAPTURE_STREAM_PROGRESS = EventFlag.ACL_EVENT_CAPTURE_STREAM_PROGRESS
ACL_EVENT_TIME_LINE = EventFlag.ACL_EVENT_TIME_LINE
ACL_EVENT_DEVICE_USE_ONLY = EventFlag.ACL_EVENT_DEVICE_USE_ONLY
ACL_EVENT_EXTERNAL = EventFlag.ACL_EVENT_EXTERNAL
ACL_EVENT_IPC = EventFlag.ACL_EVENT_IPC
ACL_STREAM_FAST_LAUNCH = StreamFlag.ACL_STREAM_FAST_LAUNCH
ACL_STREAM_FAST_SYNC = StreamFlag.ACL_STREAM_FAST_SYNC
ACL_STREAM_PERSISTENT = StreamFlag.ACL_STREAM_PERSISTENT
ACL_STREAM_HUGE = StreamFlag.ACL_STREAM_HUGE
ACL_STREAM_CPU_SCHEDULE = StreamFlag.ACL_STREAM_CPU_SCHEDULE
ACL_STREAM_DEVICE_USE_ONLY = StreamFlag.ACL_STREAM_DEVICE_USE_ONLY
ACL_CONTINUE_ON_FAILURE = FailureMode.ACL_CONTINUE_ON_FAILURE
ACL_STOP_ON_FAILURE = FailureMode.ACL_STOP_ON_FAILURE
ACL_MAJOR_VERSION = Version.ACL_MAJOR_VERSION
ACL_MINOR_VERSION = Version.ACL_MINOR_VERSION
ACL_PATCH_VERSION = Version.ACL_PATCH_VERSION
ACL_SUCCESS = Status.ACL_SUCCESS
ACL_ERROR_NONE = Status.ACL_ERROR_NONE
ACL_ERROR_INVALID_PARAM = Status.ACL_ERROR_INVALID_PARAM
ACL_ERROR_UNINITIALIZE = Status.ACL_ERROR_UNINITIALIZE
ACL_ERROR_REPEAT_INITIALIZE = Status.ACL_ERROR_REPEAT_INITIALIZE
ACL_ERROR_INVALID_FILE = Status.ACL_ERROR_INVALID_FILE
ACL_ERROR_WRITE_FILE = Status.ACL_ERROR_WRITE_FILE
ACL_ERROR_INVALID_FILE_SIZE = Status.ACL_ERROR_INVALID_FILE_SIZE
ACL_ERROR_PARSE_FILE = Status.ACL_ERROR_PARSE_FILE
ACL_ERROR_FILE_MISSING_ATTR = Status.ACL_ERROR_FILE_MISSING_ATTR
ACL_ERROR_FILE_ATTR_INVALID = Status.ACL_ERROR_FILE_ATTR_INVALID
ACL_ERROR_INVALID_DUMP_CONFIG = Status.ACL_ERROR_INVALID_DUMP_CONFIG
ACL_ERROR_INVALID_PROFILING_CONFIG = Status.ACL_ERROR_INVALID_PROFILING_CONFIG
ACL_ERROR_INVALID_MODEL_ID = Status.ACL_ERROR_INVALID_MODEL_ID
ACL_ERROR_DESERIALIZE_MODEL = Status.ACL_ERROR_DESERIALIZE_MODEL
ACL_ERROR_PARSE_MODEL = Status.ACL_ERROR_PARSE_MODEL
ACL_ERROR_READ_MODEL_FAILURE = Status.ACL_ERROR_READ_MODEL_FAILURE
ACL_ERROR_MODEL_SIZE_INVALID = Status.ACL_ERROR_MODEL_SIZE_INVALID
ACL_ERROR_MODEL_MISSING_ATTR = Status.ACL_ERROR_MODEL_MISSING_ATTR
ACL_ERROR_MODEL_INPUT_NOT_MATCH = Status.ACL_ERROR_MODEL_INPUT_NOT_MATCH
ACL_ERROR_MODEL_OUTPUT_NOT_MATCH = Status.ACL_ERROR_MODEL_OUTPUT_NOT_MATCH
ACL_ERROR_MODEL_NOT_DYNAMIC = Status.ACL_ERROR_MODEL_NOT_DYNAMIC
ACL_ERROR_OP_TYPE_NOT_MATCH = Status.ACL_ERROR_OP_TYPE_NOT_MATCH
ACL_ERROR_OP_INPUT_NOT_MATCH = Status.ACL_ERROR_OP_INPUT_NOT_MATCH
ACL_ERROR_OP_OUTPUT_NOT_MATCH = Status.ACL_ERROR_OP_OUTPUT_NOT_MATCH
ACL_ERROR_OP_ATTR_NOT_MATCH = Status.ACL_ERROR_OP_ATTR_NOT_MATCH
ACL_ERROR_OP_NOT_FOUND = Status.ACL_ERROR_OP_NOT_FOUND
ACL_ERROR_OP_LOAD_FAILED = Status.ACL_ERROR_OP_LOAD_FAILED
ACL_ERROR_UNSUPPORTED_DATA_TYPE = Status.ACL_ERROR_UNSUPPORTED_DATA_TYPE
ACL_ERROR_FORMAT_NOT_MATCH = Status.ACL_ERROR_FORMAT_NOT_MATCH
ACL_ERROR_BIN_SELECTOR_NOT_REGISTERED = Status.ACL_ERROR_BIN_SELECTOR_NOT_REGISTERED
ACL_ERROR_KERNEL_NOT_FOUND = Status.ACL_ERROR_KERNEL_NOT_FOUND
ACL_ERROR_BIN_SELECTOR_ALREADY_REGISTERED = Status.ACL_ERROR_BIN_SELECTOR_ALREADY_REGISTERED
ACL_ERROR_KERNEL_ALREADY_REGISTERED = Status.ACL_ERROR_KERNEL_ALREADY_REGISTERED
ACL_ERROR_INVALID_QUEUE_ID = Status.ACL_ERROR_INVALID_QUEUE_ID
ACL_ERROR_REPEAT_SUBSCRIBE = Status.ACL_ERROR_REPEAT_SUBSCRIBE
ACL_ERROR_STREAM_NOT_SUBSCRIBE = Status.ACL_ERROR_STREAM_NOT_SUBSCRIBE
ACL_ERROR_THREAD_NOT_SUBSCRIBE = Status.ACL_ERROR_THREAD_NOT_SUBSCRIBE
ACL_ERROR_WAIT_CALLBACK_TIMEOUT = Status.ACL_ERROR_WAIT_CALLBACK_TIMEOUT
ACL_ERROR_REPEAT_FINALIZE = Status.ACL_ERROR_REPEAT_FINALIZE
ACL_ERROR_NOT_STATIC_AIPP = Status.ACL_ERROR_NOT_STATIC_AIPP
ACL_ERROR_COMPILING_STUB_MODE = Status.ACL_ERROR_COMPILING_STUB_MODE
ACL_ERROR_GROUP_NOT_SET = Status.ACL_ERROR_GROUP_NOT_SET
ACL_ERROR_GROUP_NOT_CREATE = Status.ACL_ERROR_GROUP_NOT_CREATE
ACL_ERROR_PROF_ALREADY_RUN = Status.ACL_ERROR_PROF_ALREADY_RUN
ACL_ERROR_PROF_NOT_RUN = Status.ACL_ERROR_PROF_NOT_RUN
ACL_ERROR_DUMP_ALREADY_RUN = Status.ACL_ERROR_DUMP_ALREADY_RUN
ACL_ERROR_DUMP_NOT_RUN = Status.ACL_ERROR_DUMP_NOT_RUN
ACL_ERROR_PROF_REPEAT_SUBSCRIBE = Status.ACL_ERROR_PROF_REPEAT_SUBSCRIBE
ACL_ERROR_PROF_API_CONFLICT = Status.ACL_ERROR_PROF_API_CONFLICT
ACL_ERROR_INVALID_MAX_OPQUEUE_NUM_CONFIG = Status.ACL_ERROR_INVALID_MAX_OPQUEUE_NUM_CONFIG
ACL_ERROR_INVALID_OPP_PATH = Status.ACL_ERROR_INVALID_OPP_PATH
ACL_ERROR_OP_UNSUPPORTED_DYNAMIC = Status.ACL_ERROR_OP_UNSUPPORTED_DYNAMIC
ACL_ERROR_RELATIVE_RESOURCE_NOT_CLEARED = Status.ACL_ERROR_RELATIVE_RESOURCE_NOT_CLEARED
ACL_ERROR_UNSUPPORTED_JPEG = Status.ACL_ERROR_UNSUPPORTED_JPEG
ACL_ERROR_INVALID_BUNDLE_MODEL_ID = Status.ACL_ERROR_INVALID_BUNDLE_MODEL_ID
ACL_ERROR_BAD_ALLOC = Status.ACL_ERROR_BAD_ALLOC
ACL_ERROR_API_NOT_SUPPORT = Status.ACL_ERROR_API_NOT_SUPPORT
ACL_ERROR_INVALID_DEVICE = Status.ACL_ERROR_INVALID_DEVICE
ACL_ERROR_MEMORY_ADDRESS_UNALIGNED = Status.ACL_ERROR_MEMORY_ADDRESS_UNALIGNED
ACL_ERROR_RESOURCE_NOT_MATCH = Status.ACL_ERROR_RESOURCE_NOT_MATCH
ACL_ERROR_INVALID_RESOURCE_HANDLE = Status.ACL_ERROR_INVALID_RESOURCE_HANDLE
ACL_ERROR_FEATURE_UNSUPPORTED = Status.ACL_ERROR_FEATURE_UNSUPPORTED
ACL_ERROR_PROF_MODULES_UNSUPPORTED = Status.ACL_ERROR_PROF_MODULES_UNSUPPORTED
ACL_ERROR_STORAGE_OVER_LIMIT = Status.ACL_ERROR_STORAGE_OVER_LIMIT
ACL_ERROR_INTERNAL_ERROR = Status.ACL_ERROR_INTERNAL_ERROR
ACL_ERROR_FAILURE = Status.ACL_ERROR_FAILURE
ACL_ERROR_GE_FAILURE = Status.ACL_ERROR_GE_FAILURE
ACL_ERROR_RT_FAILURE = Status.ACL_ERROR_RT_FAILURE
ACL_ERROR_DRV_FAILURE = Status.ACL_ERROR_DRV_FAILURE
ACL_ERROR_PROFILING_FAILURE = Status.ACL_ERROR_PROFILING_FAILURE
ACL_RT_SUCCESS = Status.ACL_RT_SUCCESS
ACL_ERROR_RT_PARAM_INVALID = Status.ACL_ERROR_RT_PARAM_INVALID
ACL_ERROR_RT_INVALID_DEVICEID = Status.ACL_ERROR_RT_INVALID_DEVICEID
ACL_ERROR_RT_CONTEXT_NULL = Status.ACL_ERROR_RT_CONTEXT_NULL
ACL_ERROR_RT_STREAM_CONTEXT = Status.ACL_ERROR_RT_STREAM_CONTEXT
ACL_ERROR_RT_MODEL_CONTEXT = Status.ACL_ERROR_RT_MODEL_CONTEXT
ACL_ERROR_RT_STREAM_MODEL = Status.ACL_ERROR_RT_STREAM_MODEL
ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID = Status.ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID
ACL_ERROR_RT_EVENT_TIMESTAMP_REVERSAL = Status.ACL_ERROR_RT_EVENT_TIMESTAMP_REVERSAL
ACL_ERROR_RT_ADDR_UNALIGNED = Status.ACL_ERROR_RT_ADDR_UNALIGNED
ACL_ERROR_RT_FILE_OPEN = Status.ACL_ERROR_RT_FILE_OPEN
ACL_ERROR_RT_FILE_WRITE = Status.ACL_ERROR_RT_FILE_WRITE
ACL_ERROR_RT_STREAM_SUBSCRIBE = Status.ACL_ERROR_RT_STREAM_SUBSCRIBE
ACL_ERROR_RT_THREAD_SUBSCRIBE = Status.ACL_ERROR_RT_THREAD_SUBSCRIBE
ACL_ERROR_RT_GROUP_NOT_SET = Status.ACL_ERROR_RT_GROUP_NOT_SET
ACL_ERROR_RT_GROUP_NOT_CREATE = Status.ACL_ERROR_RT_GROUP_NOT_CREATE
ACL_ERROR_RT_STREAM_NO_CB_REG = Status.ACL_ERROR_RT_STREAM_NO_CB_REG
ACL_ERROR_RT_INVALID_MEMORY_TYPE = Status.ACL_ERROR_RT_INVALID_MEMORY_TYPE
ACL_ERROR_RT_INVALID_HANDLE = Status.ACL_ERROR_RT_INVALID_HANDLE
ACL_ERROR_RT_INVALID_MALLOC_TYPE = Status.ACL_ERROR_RT_INVALID_MALLOC_TYPE
ACL_ERROR_RT_WAIT_TIMEOUT = Status.ACL_ERROR_RT_WAIT_TIMEOUT
ACL_ERROR_RT_TASK_TIMEOUT = Status.ACL_ERROR_RT_TASK_TIMEOUT
ACL_ERROR_RT_SYSPARAMOPT_NOT_SET = Status.ACL_ERROR_RT_SYSPARAMOPT_NOT_SET
ACL_ERROR_RT_DEVICE_TASK_ABORT = Status.ACL_ERROR_RT_DEVICE_TASK_ABORT
ACL_ERROR_RT_STREAM_ABORT = Status.ACL_ERROR_RT_STREAM_ABORT
ACL_ERROR_RT_CAPTURE_DEPENDENCY = Status.ACL_ERROR_RT_CAPTURE_DEPENDENCY
ACL_ERROR_RT_STREAM_UNJOINED = Status.ACL_ERROR_RT_STREAM_UNJOINED
ACL_ERROR_RT_MODEL_CAPTURED = Status.ACL_ERROR_RT_MODEL_CAPTURED
ACL_ERROR_RT_STREAM_CAPTURED = Status.ACL_ERROR_RT_STREAM_CAPTURED
ACL_ERROR_RT_EVENT_CAPTURED = Status.ACL_ERROR_RT_EVENT_CAPTURED
ACL_ERROR_RT_STREAM_NOT_CAPTURED = Status.ACL_ERROR_RT_STREAM_NOT_CAPTURED
ACL_ERROR_RT_CAPTURE_MODE_NOT_SUPPORT = Status.ACL_ERROR_RT_CAPTURE_MODE_NOT_SUPPORT
ACL_ERROR_RT_STREAM_CAPTURE_IMPLICIT = Status.ACL_ERROR_RT_STREAM_CAPTURE_IMPLICIT
ACL_ERROR_STREAM_CAPTURE_CONFLICT = Status.ACL_ERROR_STREAM_CAPTURE_CONFLICT
ACL_ERROR_STREAM_TASK_GROUP_STATUS = Status.ACL_ERROR_STREAM_TASK_GROUP_STATUS
ACL_ERROR_STREAM_TASK_GROUP_INTR = Status.ACL_ERROR_STREAM_TASK_GROUP_INTR
ACL_ERROR_RT_TASK_ABORT_STOP = Status.ACL_ERROR_RT_TASK_ABORT_STOP
ACL_ERROR_RT_STREAM_CAPTURE_UNMATCHED = Status.ACL_ERROR_RT_STREAM_CAPTURE_UNMATCHED
ACL_ERROR_RT_MODEL_RUNNING = Status.ACL_ERROR_RT_MODEL_RUNNING
ACL_ERROR_RT_STREAM_CAPTURE_WRONG_THREAD = Status.ACL_ERROR_RT_STREAM_CAPTURE_WRONG_THREAD
ACL_ERROR_RT_INSUFFICIENT_INPUT_ARRAY = Status.ACL_ERROR_RT_INSUFFICIENT_INPUT_ARRAY
ACL_ERROR_RT_MODEL_UPDATE_FAILED = Status.ACL_ERROR_RT_MODEL_UPDATE_FAILED
ACL_ERROR_RT_CAPTURE_MODE_BLOCK_ASYNC = Status.ACL_ERROR_RT_CAPTURE_MODE_BLOCK_ASYNC
ACL_ERROR_RT_SYMBOL_NOT_FOUND = Status.ACL_ERROR_RT_SYMBOL_NOT_FOUND
ACL_ERROR_RT_INVALID_SYMBOL = Status.ACL_ERROR_RT_INVALID_SYMBOL
ACL_ERROR_RT_INVALID_DEVICE_FUNCTION = Status.ACL_ERROR_RT_INVALID_DEVICE_FUNCTION
ACL_ERROR_RT_SUB_ACLGRAPH_IS_CAPTURING = Status.ACL_ERROR_RT_SUB_ACLGRAPH_IS_CAPTURING
ACL_ERROR_RT_FEATURE_NOT_SUPPORT = Status.ACL_ERROR_RT_FEATURE_NOT_SUPPORT
ACL_ERROR_RT_MEMORY_ALLOCATION = Status.ACL_ERROR_RT_MEMORY_ALLOCATION
ACL_ERROR_RT_MEMORY_FREE = Status.ACL_ERROR_RT_MEMORY_FREE
ACL_ERROR_RT_AICORE_OVER_FLOW = Status.ACL_ERROR_RT_AICORE_OVER_FLOW
ACL_ERROR_RT_NO_DEVICE = Status.ACL_ERROR_RT_NO_DEVICE
ACL_ERROR_RT_RESOURCE_ALLOC_FAIL = Status.ACL_ERROR_RT_RESOURCE_ALLOC_FAIL
ACL_ERROR_RT_NO_PERMISSION = Status.ACL_ERROR_RT_NO_PERMISSION
ACL_ERROR_RT_NO_EVENT_RESOURCE = Status.ACL_ERROR_RT_NO_EVENT_RESOURCE
ACL_ERROR_RT_NO_STREAM_RESOURCE = Status.ACL_ERROR_RT_NO_STREAM_RESOURCE
ACL_ERROR_RT_NO_NOTIFY_RESOURCE = Status.ACL_ERROR_RT_NO_NOTIFY_RESOURCE
ACL_ERROR_RT_NO_MODEL_RESOURCE = Status.ACL_ERROR_RT_NO_MODEL_RESOURCE
ACL_ERROR_RT_NO_CDQ_RESOURCE = Status.ACL_ERROR_RT_NO_CDQ_RESOURCE
ACL_ERROR_RT_OVER_LIMIT = Status.ACL_ERROR_RT_OVER_LIMIT
ACL_ERROR_RT_QUEUE_EMPTY = Status.ACL_ERROR_RT_QUEUE_EMPTY
ACL_ERROR_RT_QUEUE_FULL = Status.ACL_ERROR_RT_QUEUE_FULL
ACL_ERROR_RT_REPEATED_INIT = Status.ACL_ERROR_RT_REPEATED_INIT
ACL_ERROR_RT_AIVEC_OVER_FLOW = Status.ACL_ERROR_RT_AIVEC_OVER_FLOW
ACL_ERROR_RT_OVER_FLOW = Status.ACL_ERROR_RT_OVER_FLOW
ACL_ERROR_RT_DEVICE_OOM = Status.ACL_ERROR_RT_DEVICE_OOM
ACL_ERROR_RT_FEATURE_NOT_SUPPORT_UPDATE_OP = Status.ACL_ERROR_RT_FEATURE_NOT_SUPPORT_UPDATE_OP
ACL_ERROR_RT_TIMEOUT = Status.ACL_ERROR_RT_TIMEOUT
ACL_ERROR_RT_LINK_TYPE_NOT_SUPPORTED = Status.ACL_ERROR_RT_LINK_TYPE_NOT_SUPPORTED
ACL_ERROR_RT_INTERNAL_ERROR = Status.ACL_ERROR_RT_INTERNAL_ERROR
ACL_ERROR_RT_TS_ERROR = Status.ACL_ERROR_RT_TS_ERROR
ACL_ERROR_RT_STREAM_TASK_FULL = Status.ACL_ERROR_RT_STREAM_TASK_FULL
ACL_ERROR_RT_STREAM_TASK_EMPTY = Status.ACL_ERROR_RT_STREAM_TASK_EMPTY
ACL_ERROR_RT_STREAM_NOT_COMPLETE = Status.ACL_ERROR_RT_STREAM_NOT_COMPLETE
ACL_ERROR_RT_END_OF_SEQUENCE = Status.ACL_ERROR_RT_END_OF_SEQUENCE
ACL_ERROR_RT_EVENT_NOT_COMPLETE = Status.ACL_ERROR_RT_EVENT_NOT_COMPLETE
ACL_ERROR_RT_CONTEXT_RELEASE_ERROR = Status.ACL_ERROR_RT_CONTEXT_RELEASE_ERROR
ACL_ERROR_RT_SOC_VERSION = Status.ACL_ERROR_RT_SOC_VERSION
ACL_ERROR_RT_TASK_TYPE_NOT_SUPPORT = Status.ACL_ERROR_RT_TASK_TYPE_NOT_SUPPORT
ACL_ERROR_RT_LOST_HEARTBEAT = Status.ACL_ERROR_RT_LOST_HEARTBEAT
ACL_ERROR_RT_MODEL_EXECUTE = Status.ACL_ERROR_RT_MODEL_EXECUTE
ACL_ERROR_RT_REPORT_TIMEOUT = Status.ACL_ERROR_RT_REPORT_TIMEOUT
ACL_ERROR_RT_SYS_DMA = Status.ACL_ERROR_RT_SYS_DMA
ACL_ERROR_RT_AICORE_TIMEOUT = Status.ACL_ERROR_RT_AICORE_TIMEOUT
ACL_ERROR_RT_AICORE_EXCEPTION = Status.ACL_ERROR_RT_AICORE_EXCEPTION
ACL_ERROR_RT_AICORE_TRAP_EXCEPTION = Status.ACL_ERROR_RT_AICORE_TRAP_EXCEPTION
ACL_ERROR_RT_AICPU_TIMEOUT = Status.ACL_ERROR_RT_AICPU_TIMEOUT
ACL_ERROR_RT_AICPU_EXCEPTION = Status.ACL_ERROR_RT_AICPU_EXCEPTION
ACL_ERROR_RT_AICPU_DATADUMP_RSP_ERR = Status.ACL_ERROR_RT_AICPU_DATADUMP_RSP_ERR
ACL_ERROR_RT_AICPU_MODEL_RSP_ERR = Status.ACL_ERROR_RT_AICPU_MODEL_RSP_ERR
ACL_ERROR_RT_PROFILING_ERROR = Status.ACL_ERROR_RT_PROFILING_ERROR
ACL_ERROR_RT_IPC_ERROR = Status.ACL_ERROR_RT_IPC_ERROR
ACL_ERROR_RT_MODEL_ABORT_NORMAL = Status.ACL_ERROR_RT_MODEL_ABORT_NORMAL
ACL_ERROR_RT_KERNEL_UNREGISTERING = Status.ACL_ERROR_RT_KERNEL_UNREGISTERING
ACL_ERROR_RT_RINGBUFFER_NOT_INIT = Status.ACL_ERROR_RT_RINGBUFFER_NOT_INIT
ACL_ERROR_RT_RINGBUFFER_NO_DATA = Status.ACL_ERROR_RT_RINGBUFFER_NO_DATA
ACL_ERROR_RT_KERNEL_LOOKUP = Status.ACL_ERROR_RT_KERNEL_LOOKUP
ACL_ERROR_RT_KERNEL_DUPLICATE = Status.ACL_ERROR_RT_KERNEL_DUPLICATE
ACL_ERROR_RT_DEBUG_REGISTER_FAIL = Status.ACL_ERROR_RT_DEBUG_REGISTER_FAIL
ACL_ERROR_RT_DEBUG_UNREGISTER_FAIL = Status.ACL_ERROR_RT_DEBUG_UNREGISTER_FAIL
ACL_ERROR_RT_LABEL_CONTEXT = Status.ACL_ERROR_RT_LABEL_CONTEXT
ACL_ERROR_RT_PROGRAM_USE_OUT = Status.ACL_ERROR_RT_PROGRAM_USE_OUT
ACL_ERROR_RT_DEV_SETUP_ERROR = Status.ACL_ERROR_RT_DEV_SETUP_ERROR
ACL_ERROR_RT_VECTOR_CORE_TIMEOUT = Status.ACL_ERROR_RT_VECTOR_CORE_TIMEOUT
ACL_ERROR_RT_VECTOR_CORE_EXCEPTION = Status.ACL_ERROR_RT_VECTOR_CORE_EXCEPTION
ACL_ERROR_RT_VECTOR_CORE_TRAP_EXCEPTION = Status.ACL_ERROR_RT_VECTOR_CORE_TRAP_EXCEPTION
ACL_ERROR_RT_CDQ_BATCH_ABNORMAL = Status.ACL_ERROR_RT_CDQ_BATCH_ABNORMAL
ACL_ERROR_RT_DIE_MODE_CHANGE_ERROR = Status.ACL_ERROR_RT_DIE_MODE_CHANGE_ERROR
ACL_ERROR_RT_DIE_SET_ERROR = Status.ACL_ERROR_RT_DIE_SET_ERROR
ACL_ERROR_RT_INVALID_DIEID = Status.ACL_ERROR_RT_INVALID_DIEID
ACL_ERROR_RT_DIE_MODE_NOT_SET = Status.ACL_ERROR_RT_DIE_MODE_NOT_SET
ACL_ERROR_RT_AICORE_TRAP_READ_OVERFLOW = Status.ACL_ERROR_RT_AICORE_TRAP_READ_OVERFLOW
ACL_ERROR_RT_AICORE_TRAP_WRITE_OVERFLOW = Status.ACL_ERROR_RT_AICORE_TRAP_WRITE_OVERFLOW
ACL_ERROR_RT_VECTOR_CORE_TRAP_READ_OVERFLOW = Status.ACL_ERROR_RT_VECTOR_CORE_TRAP_READ_OVERFLOW
ACL_ERROR_RT_VECTOR_CORE_TRAP_WRITE_OVERFLOW = Status.ACL_ERROR_RT_VECTOR_CORE_TRAP_WRITE_OVERFLOW
ACL_ERROR_RT_STREAM_SYNC_TIMEOUT = Status.ACL_ERROR_RT_STREAM_SYNC_TIMEOUT
ACL_ERROR_RT_EVENT_SYNC_TIMEOUT = Status.ACL_ERROR_RT_EVENT_SYNC_TIMEOUT
ACL_ERROR_RT_FFTS_PLUS_TIMEOUT = Status.ACL_ERROR_RT_FFTS_PLUS_TIMEOUT
ACL_ERROR_RT_FFTS_PLUS_EXCEPTION = Status.ACL_ERROR_RT_FFTS_PLUS_EXCEPTION
ACL_ERROR_RT_FFTS_PLUS_TRAP_EXCEPTION = Status.ACL_ERROR_RT_FFTS_PLUS_TRAP_EXCEPTION
ACL_ERROR_RT_SEND_MSG = Status.ACL_ERROR_RT_SEND_MSG
ACL_ERROR_RT_COPY_DATA = Status.ACL_ERROR_RT_COPY_DATA
ACL_ERROR_RT_DEVICE_MEM_ERROR = Status.ACL_ERROR_RT_DEVICE_MEM_ERROR
ACL_ERROR_RT_HBM_MULTI_BIT_ECC_ERROR = Status.ACL_ERROR_RT_HBM_MULTI_BIT_ECC_ERROR
ACL_ERROR_RT_SUSPECT_DEVICE_MEM_ERROR = Status.ACL_ERROR_RT_SUSPECT_DEVICE_MEM_ERROR
ACL_ERROR_RT_LINK_ERROR = Status.ACL_ERROR_RT_LINK_ERROR
ACL_ERROR_RT_SUSPECT_REMOTE_ERROR = Status.ACL_ERROR_RT_SUSPECT_REMOTE_ERROR
ACL_ERROR_RT_DRV_INTERNAL_ERROR = Status.ACL_ERROR_RT_DRV_INTERNAL_ERROR
ACL_ERROR_RT_AICPU_INTERNAL_ERROR = Status.ACL_ERROR_RT_AICPU_INTERNAL_ERROR
ACL_ERROR_RT_SOCKET_CLOSE = Status.ACL_ERROR_RT_SOCKET_CLOSE
ACL_ERROR_RT_AICPU_INFO_LOAD_RSP_ERR = Status.ACL_ERROR_RT_AICPU_INFO_LOAD_RSP_ERR
ACL_ERROR_RT_STREAM_CAPTURE_INVALIDATED = Status.ACL_ERROR_RT_STREAM_CAPTURE_INVALIDATED
ACL_ERROR_RT_COMM_OP_RETRY_FAIL = Status.ACL_ERROR_RT_COMM_OP_RETRY_FAIL
ACL_ERROR_SNAPSHOT_LOCK_TIMEOUT = Status.ACL_ERROR_SNAPSHOT_LOCK_TIMEOUT
ACL_ERROR_SNAPSHOT_LOCK_FAILED = Status.ACL_ERROR_SNAPSHOT_LOCK_FAILED
ACL_ERROR_SNAPSHOT_UNLOCK_FAILED = Status.ACL_ERROR_SNAPSHOT_UNLOCK_FAILED
ACL_ERROR_SNAPSHOT_BACKUP_FAILED = Status.ACL_ERROR_SNAPSHOT_BACKUP_FAILED
ACL_ERROR_SNAPSHOT_RESTORE_FAILED = Status.ACL_ERROR_SNAPSHOT_RESTORE_FAILED
ACL_ERROR_HOST_MEMORY_ALREADY_REGISTERED = Status.ACL_ERROR_HOST_MEMORY_ALREADY_REGISTERED
ACL_ERROR_HOST_MEMORY_NOT_REGISTERED = Status.ACL_ERROR_HOST_MEMORY_NOT_REGISTERED
ACL_ERROR_SNAPSHOT_CALLBACK_FAILED = Status.ACL_ERROR_SNAPSHOT_CALLBACK_FAILED
ACL_ERROR_SNAPSHOT_REGISTER_CALLBACK_FAILED = Status.ACL_ERROR_SNAPSHOT_REGISTER_CALLBACK_FAILED
ACL_ERROR_RT_L3_PORT_ERROR = Status.ACL_ERROR_RT_L3_PORT_ERROR
ACL_ERROR_RT_CCU_TIMEOUT = Status.ACL_ERROR_RT_CCU_TIMEOUT
ACL_ERROR_RT_CCU_EXCEPTION = Status.ACL_ERROR_RT_CCU_EXCEPTION
ACLNN_SUCCESS = Status.ACLNN_SUCCESS
ACLNN_ERR_PARAM_NULLPTR = Status.ACLNN_ERR_PARAM_NULLPTR
ACLNN_ERR_PARAM_INVALID = Status.ACLNN_ERR_PARAM_INVALID
ACLNN_ERR_RUNTIME_ERROR = Status.ACLNN_ERR_RUNTIME_ERROR
ACLNN_ERR_INNER = Status.ACLNN_ERR_INNER
ACLNN_ERR_INNER_INFERSHAPE_ERROR = Status.ACLNN_ERR_INNER_INFERSHAPE_ERROR
ACLNN_ERR_INNER_TILING_ERROR = Status.ACLNN_ERR_INNER_TILING_ERROR
ACLNN_ERR_INNER_FIND_KERNEL_ERROR = Status.ACLNN_ERR_INNER_FIND_KERNEL_ERROR
ACLNN_ERR_INNER_CREATE_EXECUTOR = Status.ACLNN_ERR_INNER_CREATE_EXECUTOR
ACLNN_ERR_INNER_NOT_TRANS_EXECUTOR = Status.ACLNN_ERR_INNER_NOT_TRANS_EXECUTOR
ACLNN_ERR_INNER_NULLPTR = Status.ACLNN_ERR_INNER_NULLPTR
ACLNN_ERR_INNER_WRONG_ATTR_INFO_SIZE = Status.ACLNN_ERR_INNER_WRONG_ATTR_INFO_SIZE
ACLNN_ERR_INNER_KEY_CONFILICT = Status.ACLNN_ERR_INNER_KEY_CONFILICT
ACLNN_ERR_INNER_KEY_CONFLICT = Status.ACLNN_ERR_INNER_KEY_CONFLICT
ACLNN_ERR_INNER_INVALID_IMPL_MODE = Status.ACLNN_ERR_INNER_INVALID_IMPL_MODE
ACLNN_ERR_INNER_OPP_PATH_NOT_FOUND = Status.ACLNN_ERR_INNER_OPP_PATH_NOT_FOUND
ACLNN_ERR_INNER_LOAD_JSON_FAILED = Status.ACLNN_ERR_INNER_LOAD_JSON_FAILED
ACLNN_ERR_INNER_JSON_VALUE_NOT_FOUND = Status.ACLNN_ERR_INNER_JSON_VALUE_NOT_FOUND
ACLNN_ERR_INNER_JSON_FORMAT_INVALID = Status.ACLNN_ERR_INNER_JSON_FORMAT_INVALID
ACLNN_ERR_INNER_JSON_DTYPE_INVALID = Status.ACLNN_ERR_INNER_JSON_DTYPE_INVALID
ACLNN_ERR_INNER_OPP_KERNEL_PKG_NOT_FOUND = Status.ACLNN_ERR_INNER_OPP_KERNEL_PKG_NOT_FOUND
ACLNN_ERR_INNER_OP_FILE_INVALID = Status.ACLNN_ERR_INNER_OP_FILE_INVALID
ACLNN_ERR_INNER_ATTR_NUM_OUT_OF_BOUND = Status.ACLNN_ERR_INNER_ATTR_NUM_OUT_OF_BOUND
ACLNN_ERR_INNER_ATTR_LEN_NOT_ENOUGH = Status.ACLNN_ERR_INNER_ATTR_LEN_NOT_ENOUGH
ACLNN_ERR_INNER_INPUT_NUM_IN_JSON_TOO_LARGE = Status.ACLNN_ERR_INNER_INPUT_NUM_IN_JSON_TOO_LARGE
ACLNN_ERR_INNER_INPUT_JSON_IS_NULL = Status.ACLNN_ERR_INNER_INPUT_JSON_IS_NULL
ACLNN_ERR_INNER_STATIC_WORKSPACE_INVALID = Status.ACLNN_ERR_INNER_STATIC_WORKSPACE_INVALID
ACLNN_ERR_INNER_STATIC_BLOCK_DIM_INVALID = Status.ACLNN_ERR_INNER_STATIC_BLOCK_DIM_INVALID

__all__ = [
    "ACLNN_ERR_INNER",
    "ACLNN_ERR_INNER_ATTR_LEN_NOT_ENOUGH",
    "ACLNN_ERR_INNER_ATTR_NUM_OUT_OF_BOUND",
    "ACLNN_ERR_INNER_CREATE_EXECUTOR",
    "ACLNN_ERR_INNER_FIND_KERNEL_ERROR",
    "ACLNN_ERR_INNER_INFERSHAPE_ERROR",
    "ACLNN_ERR_INNER_INPUT_JSON_IS_NULL",
    "ACLNN_ERR_INNER_INPUT_NUM_IN_JSON_TOO_LARGE",
    "ACLNN_ERR_INNER_INVALID_IMPL_MODE",
    "ACLNN_ERR_INNER_JSON_DTYPE_INVALID",
    "ACLNN_ERR_INNER_JSON_FORMAT_INVALID",
    "ACLNN_ERR_INNER_JSON_VALUE_NOT_FOUND",
    "ACLNN_ERR_INNER_KEY_CONFILICT",
    "ACLNN_ERR_INNER_KEY_CONFLICT",
    "ACLNN_ERR_INNER_LOAD_JSON_FAILED",
    "ACLNN_ERR_INNER_NOT_TRANS_EXECUTOR",
    "ACLNN_ERR_INNER_NULLPTR",
    "ACLNN_ERR_INNER_OPP_KERNEL_PKG_NOT_FOUND",
    "ACLNN_ERR_INNER_OPP_PATH_NOT_FOUND",
    "ACLNN_ERR_INNER_OP_FILE_INVALID",
    "ACLNN_ERR_INNER_STATIC_BLOCK_DIM_INVALID",
    "ACLNN_ERR_INNER_STATIC_WORKSPACE_INVALID",
    "ACLNN_ERR_INNER_TILING_ERROR",
    "ACLNN_ERR_INNER_WRONG_ATTR_INFO_SIZE",
    "ACLNN_ERR_PARAM_INVALID",
    "ACLNN_ERR_PARAM_NULLPTR",
    "ACLNN_ERR_RUNTIME_ERROR",
    "ACLNN_SUCCESS",
    "ACL_AICORE_NUM",
    "ACL_ALLOW_HF32",
    "ACL_AUTO_TUNE_MODE",
    "ACL_BF16",
    "ACL_BOOL",
    "ACL_COMPLEX32",
    "ACL_COMPLEX64",
    "ACL_COMPLEX128",
    "ACL_CONTINUE_ON_FAILURE",
    "ACL_CUSTOMIZE_DTYPES",
    "ACL_DDR_MEM",
    "ACL_DDR_MEM_HUGE",
    "ACL_DDR_MEM_NORMAL",
    "ACL_DDR_MEM_P2P_HUGE",
    "ACL_DDR_MEM_P2P_NORMAL",
    "ACL_DEBUG_DIR",
    "ACL_DEVICE",
    "ACL_DEVICE_INFO_AI_CORE_NUM",
    "ACL_DEVICE_INFO_L2_SIZE",
    "ACL_DEVICE_INFO_UNDEFINED",
    "ACL_DEVICE_INFO_VECTOR_CORE_NUM",
    "ACL_DOUBLE",
    "ACL_DT_UNDEFINED",
    "ACL_ERROR_API_NOT_SUPPORT",
    "ACL_ERROR_BAD_ALLOC",
    "ACL_ERROR_BIN_SELECTOR_ALREADY_REGISTERED",
    "ACL_ERROR_BIN_SELECTOR_NOT_REGISTERED",
    "ACL_ERROR_COMPILING_STUB_MODE",
    "ACL_ERROR_DESERIALIZE_MODEL",
    "ACL_ERROR_DRV_FAILURE",
    "ACL_ERROR_DUMP_ALREADY_RUN",
    "ACL_ERROR_DUMP_NOT_RUN",
    "ACL_ERROR_FAILURE",
    "ACL_ERROR_FEATURE_UNSUPPORTED",
    "ACL_ERROR_FILE_ATTR_INVALID",
    "ACL_ERROR_FILE_MISSING_ATTR",
    "ACL_ERROR_FORMAT_NOT_MATCH",
    "ACL_ERROR_GE_FAILURE",
    "ACL_ERROR_GROUP_NOT_CREATE",
    "ACL_ERROR_GROUP_NOT_SET",
    "ACL_ERROR_HOST_MEMORY_ALREADY_REGISTERED",
    "ACL_ERROR_HOST_MEMORY_NOT_REGISTERED",
    "ACL_ERROR_INTERNAL_ERROR",
    "ACL_ERROR_INVALID_BUNDLE_MODEL_ID",
    "ACL_ERROR_INVALID_DEVICE",
    "ACL_ERROR_INVALID_DUMP_CONFIG",
    "ACL_ERROR_INVALID_FILE",
    "ACL_ERROR_INVALID_FILE_SIZE",
    "ACL_ERROR_INVALID_MAX_OPQUEUE_NUM_CONFIG",
    "ACL_ERROR_INVALID_MODEL_ID",
    "ACL_ERROR_INVALID_OPP_PATH",
    "ACL_ERROR_INVALID_PARAM",
    "ACL_ERROR_INVALID_PROFILING_CONFIG",
    "ACL_ERROR_INVALID_QUEUE_ID",
    "ACL_ERROR_INVALID_RESOURCE_HANDLE",
    "ACL_ERROR_KERNEL_ALREADY_REGISTERED",
    "ACL_ERROR_KERNEL_NOT_FOUND",
    "ACL_ERROR_MEMORY_ADDRESS_UNALIGNED",
    "ACL_ERROR_MODEL_INPUT_NOT_MATCH",
    "ACL_ERROR_MODEL_MISSING_ATTR",
    "ACL_ERROR_MODEL_NOT_DYNAMIC",
    "ACL_ERROR_MODEL_OUTPUT_NOT_MATCH",
    "ACL_ERROR_MODEL_SIZE_INVALID",
    "ACL_ERROR_NONE",
    "ACL_ERROR_NOT_STATIC_AIPP",
    "ACL_ERROR_OP_ATTR_NOT_MATCH",
    "ACL_ERROR_OP_INPUT_NOT_MATCH",
    "ACL_ERROR_OP_LOAD_FAILED",
    "ACL_ERROR_OP_NOT_FOUND",
    "ACL_ERROR_OP_OUTPUT_NOT_MATCH",
    "ACL_ERROR_OP_TYPE_NOT_MATCH",
    "ACL_ERROR_OP_UNSUPPORTED_DYNAMIC",
    "ACL_ERROR_PARSE_FILE",
    "ACL_ERROR_PARSE_MODEL",
    "ACL_ERROR_PROFILING_FAILURE",
    "ACL_ERROR_PROF_ALREADY_RUN",
    "ACL_ERROR_PROF_API_CONFLICT",
    "ACL_ERROR_PROF_MODULES_UNSUPPORTED",
    "ACL_ERROR_PROF_NOT_RUN",
    "ACL_ERROR_PROF_REPEAT_SUBSCRIBE",
    "ACL_ERROR_READ_MODEL_FAILURE",
    "ACL_ERROR_RELATIVE_RESOURCE_NOT_CLEARED",
    "ACL_ERROR_REPEAT_FINALIZE",
    "ACL_ERROR_REPEAT_INITIALIZE",
    "ACL_ERROR_REPEAT_SUBSCRIBE",
    "ACL_ERROR_RESOURCE_NOT_MATCH",
    "ACL_ERROR_RT_ADDR_UNALIGNED",
    "ACL_ERROR_RT_AICORE_EXCEPTION",
    "ACL_ERROR_RT_AICORE_OVER_FLOW",
    "ACL_ERROR_RT_AICORE_TIMEOUT",
    "ACL_ERROR_RT_AICORE_TRAP_EXCEPTION",
    "ACL_ERROR_RT_AICORE_TRAP_READ_OVERFLOW",
    "ACL_ERROR_RT_AICORE_TRAP_WRITE_OVERFLOW",
    "ACL_ERROR_RT_AICPU_DATADUMP_RSP_ERR",
    "ACL_ERROR_RT_AICPU_EXCEPTION",
    "ACL_ERROR_RT_AICPU_INFO_LOAD_RSP_ERR",
    "ACL_ERROR_RT_AICPU_INTERNAL_ERROR",
    "ACL_ERROR_RT_AICPU_MODEL_RSP_ERR",
    "ACL_ERROR_RT_AICPU_TIMEOUT",
    "ACL_ERROR_RT_AIVEC_OVER_FLOW",
    "ACL_ERROR_RT_CAPTURE_DEPENDENCY",
    "ACL_ERROR_RT_CAPTURE_MODE_BLOCK_ASYNC",
    "ACL_ERROR_RT_CAPTURE_MODE_NOT_SUPPORT",
    "ACL_ERROR_RT_CCU_EXCEPTION",
    "ACL_ERROR_RT_CCU_TIMEOUT",
    "ACL_ERROR_RT_CDQ_BATCH_ABNORMAL",
    "ACL_ERROR_RT_COMM_OP_RETRY_FAIL",
    "ACL_ERROR_RT_CONTEXT_NULL",
    "ACL_ERROR_RT_CONTEXT_RELEASE_ERROR",
    "ACL_ERROR_RT_COPY_DATA",
    "ACL_ERROR_RT_DEBUG_REGISTER_FAIL",
    "ACL_ERROR_RT_DEBUG_UNREGISTER_FAIL",
    "ACL_ERROR_RT_DEVICE_MEM_ERROR",
    "ACL_ERROR_RT_DEVICE_OOM",
    "ACL_ERROR_RT_DEVICE_TASK_ABORT",
    "ACL_ERROR_RT_DEV_SETUP_ERROR",
    "ACL_ERROR_RT_DIE_MODE_CHANGE_ERROR",
    "ACL_ERROR_RT_DIE_MODE_NOT_SET",
    "ACL_ERROR_RT_DIE_SET_ERROR",
    "ACL_ERROR_RT_DRV_INTERNAL_ERROR",
    "ACL_ERROR_RT_END_OF_SEQUENCE",
    "ACL_ERROR_RT_EVENT_CAPTURED",
    "ACL_ERROR_RT_EVENT_NOT_COMPLETE",
    "ACL_ERROR_RT_EVENT_SYNC_TIMEOUT",
    "ACL_ERROR_RT_EVENT_TIMESTAMP_INVALID",
    "ACL_ERROR_RT_EVENT_TIMESTAMP_REVERSAL",
    "ACL_ERROR_RT_FAILURE",
    "ACL_ERROR_RT_FEATURE_NOT_SUPPORT",
    "ACL_ERROR_RT_FEATURE_NOT_SUPPORT_UPDATE_OP",
    "ACL_ERROR_RT_FFTS_PLUS_EXCEPTION",
    "ACL_ERROR_RT_FFTS_PLUS_TIMEOUT",
    "ACL_ERROR_RT_FFTS_PLUS_TRAP_EXCEPTION",
    "ACL_ERROR_RT_FILE_OPEN",
    "ACL_ERROR_RT_FILE_WRITE",
    "ACL_ERROR_RT_GROUP_NOT_CREATE",
    "ACL_ERROR_RT_GROUP_NOT_SET",
    "ACL_ERROR_RT_HBM_MULTI_BIT_ECC_ERROR",
    "ACL_ERROR_RT_INSUFFICIENT_INPUT_ARRAY",
    "ACL_ERROR_RT_INTERNAL_ERROR",
    "ACL_ERROR_RT_INVALID_DEVICEID",
    "ACL_ERROR_RT_INVALID_DEVICE_FUNCTION",
    "ACL_ERROR_RT_INVALID_DIEID",
    "ACL_ERROR_RT_INVALID_HANDLE",
    "ACL_ERROR_RT_INVALID_MALLOC_TYPE",
    "ACL_ERROR_RT_INVALID_MEMORY_TYPE",
    "ACL_ERROR_RT_INVALID_SYMBOL",
    "ACL_ERROR_RT_IPC_ERROR",
    "ACL_ERROR_RT_KERNEL_DUPLICATE",
    "ACL_ERROR_RT_KERNEL_LOOKUP",
    "ACL_ERROR_RT_KERNEL_UNREGISTERING",
    "ACL_ERROR_RT_L3_PORT_ERROR",
    "ACL_ERROR_RT_LABEL_CONTEXT",
    "ACL_ERROR_RT_LINK_ERROR",
    "ACL_ERROR_RT_LINK_TYPE_NOT_SUPPORTED",
    "ACL_ERROR_RT_LOST_HEARTBEAT",
    "ACL_ERROR_RT_MEMORY_ALLOCATION",
    "ACL_ERROR_RT_MEMORY_FREE",
    "ACL_ERROR_RT_MODEL_ABORT_NORMAL",
    "ACL_ERROR_RT_MODEL_CAPTURED",
    "ACL_ERROR_RT_MODEL_CONTEXT",
    "ACL_ERROR_RT_MODEL_EXECUTE",
    "ACL_ERROR_RT_MODEL_RUNNING",
    "ACL_ERROR_RT_MODEL_UPDATE_FAILED",
    "ACL_ERROR_RT_NO_CDQ_RESOURCE",
    "ACL_ERROR_RT_NO_DEVICE",
    "ACL_ERROR_RT_NO_EVENT_RESOURCE",
    "ACL_ERROR_RT_NO_MODEL_RESOURCE",
    "ACL_ERROR_RT_NO_NOTIFY_RESOURCE",
    "ACL_ERROR_RT_NO_PERMISSION",
    "ACL_ERROR_RT_NO_STREAM_RESOURCE",
    "ACL_ERROR_RT_OVER_FLOW",
    "ACL_ERROR_RT_OVER_LIMIT",
    "ACL_ERROR_RT_PARAM_INVALID",
    "ACL_ERROR_RT_PROFILING_ERROR",
    "ACL_ERROR_RT_PROGRAM_USE_OUT",
    "ACL_ERROR_RT_QUEUE_EMPTY",
    "ACL_ERROR_RT_QUEUE_FULL",
    "ACL_ERROR_RT_REPEATED_INIT",
    "ACL_ERROR_RT_REPORT_TIMEOUT",
    "ACL_ERROR_RT_RESOURCE_ALLOC_FAIL",
    "ACL_ERROR_RT_RINGBUFFER_NOT_INIT",
    "ACL_ERROR_RT_RINGBUFFER_NO_DATA",
    "ACL_ERROR_RT_SEND_MSG",
    "ACL_ERROR_RT_SOCKET_CLOSE",
    "ACL_ERROR_RT_SOC_VERSION",
    "ACL_ERROR_RT_STREAM_ABORT",
    "ACL_ERROR_RT_STREAM_CAPTURED",
    "ACL_ERROR_RT_STREAM_CAPTURE_IMPLICIT",
    "ACL_ERROR_RT_STREAM_CAPTURE_INVALIDATED",
    "ACL_ERROR_RT_STREAM_CAPTURE_UNMATCHED",
    "ACL_ERROR_RT_STREAM_CAPTURE_WRONG_THREAD",
    "ACL_ERROR_RT_STREAM_CONTEXT",
    "ACL_ERROR_RT_STREAM_MODEL",
    "ACL_ERROR_RT_STREAM_NOT_CAPTURED",
    "ACL_ERROR_RT_STREAM_NOT_COMPLETE",
    "ACL_ERROR_RT_STREAM_NO_CB_REG",
    "ACL_ERROR_RT_STREAM_SUBSCRIBE",
    "ACL_ERROR_RT_STREAM_SYNC_TIMEOUT",
    "ACL_ERROR_RT_STREAM_TASK_EMPTY",
    "ACL_ERROR_RT_STREAM_TASK_FULL",
    "ACL_ERROR_RT_STREAM_UNJOINED",
    "ACL_ERROR_RT_SUB_ACLGRAPH_IS_CAPTURING",
    "ACL_ERROR_RT_SUSPECT_DEVICE_MEM_ERROR",
    "ACL_ERROR_RT_SUSPECT_REMOTE_ERROR",
    "ACL_ERROR_RT_SYMBOL_NOT_FOUND",
    "ACL_ERROR_RT_SYSPARAMOPT_NOT_SET",
    "ACL_ERROR_RT_SYS_DMA",
    "ACL_ERROR_RT_TASK_ABORT_STOP",
    "ACL_ERROR_RT_TASK_TIMEOUT",
    "ACL_ERROR_RT_TASK_TYPE_NOT_SUPPORT",
    "ACL_ERROR_RT_THREAD_SUBSCRIBE",
    "ACL_ERROR_RT_TIMEOUT",
    "ACL_ERROR_RT_TS_ERROR",
    "ACL_ERROR_RT_VECTOR_CORE_EXCEPTION",
    "ACL_ERROR_RT_VECTOR_CORE_TIMEOUT",
    "ACL_ERROR_RT_VECTOR_CORE_TRAP_EXCEPTION",
    "ACL_ERROR_RT_VECTOR_CORE_TRAP_READ_OVERFLOW",
    "ACL_ERROR_RT_VECTOR_CORE_TRAP_WRITE_OVERFLOW",
    "ACL_ERROR_RT_WAIT_TIMEOUT",
    "ACL_ERROR_SNAPSHOT_BACKUP_FAILED",
    "ACL_ERROR_SNAPSHOT_CALLBACK_FAILED",
    "ACL_ERROR_SNAPSHOT_LOCK_FAILED",
    "ACL_ERROR_SNAPSHOT_LOCK_TIMEOUT",
    "ACL_ERROR_SNAPSHOT_REGISTER_CALLBACK_FAILED",
    "ACL_ERROR_SNAPSHOT_RESTORE_FAILED",
    "ACL_ERROR_SNAPSHOT_UNLOCK_FAILED",
    "ACL_ERROR_STORAGE_OVER_LIMIT",
    "ACL_ERROR_STREAM_CAPTURE_CONFLICT",
    "ACL_ERROR_STREAM_NOT_SUBSCRIBE",
    "ACL_ERROR_STREAM_TASK_GROUP_INTR",
    "ACL_ERROR_STREAM_TASK_GROUP_STATUS",
    "ACL_ERROR_THREAD_NOT_SUBSCRIBE",
    "ACL_ERROR_UNINITIALIZE",
    "ACL_ERROR_UNSUPPORTED_DATA_TYPE",
    "ACL_ERROR_UNSUPPORTED_JPEG",
    "ACL_ERROR_WAIT_CALLBACK_TIMEOUT",
    "ACL_ERROR_WRITE_FILE",
    "ACL_EVENT_CAPTURE_STREAM_PROGRESS",
    "ACL_EVENT_DEVICE_USE_ONLY",
    "ACL_EVENT_EXTERNAL",
    "ACL_EVENT_IPC",
    "ACL_EVENT_RECORDED_STATUS_COMPLETE",
    "ACL_EVENT_RECORDED_STATUS_NOT_READY",
    "ACL_EVENT_STATUS_COMPLETE",
    "ACL_EVENT_STATUS_NOT_READY",
    "ACL_EVENT_STATUS_RESERVED",
    "ACL_EVENT_SYNC",
    "ACL_EVENT_TIME_LINE",
    "ACL_FLOAT",
    "ACL_FLOAT4_E1M2",
    "ACL_FLOAT4_E2M1",
    "ACL_FLOAT6_E2M3",
    "ACL_FLOAT6_E3M2",
    "ACL_FLOAT8_E4M3FN",
    "ACL_FLOAT8_E5M2",
    "ACL_FLOAT8_E8M0",
    "ACL_FLOAT16",
    "ACL_FORMAT_FRACTAL_NZ",
    "ACL_FORMAT_FRACTAL_NZ_C0_2",
    "ACL_FORMAT_FRACTAL_NZ_C0_4",
    "ACL_FORMAT_FRACTAL_NZ_C0_8",
    "ACL_FORMAT_FRACTAL_NZ_C0_16",
    "ACL_FORMAT_FRACTAL_NZ_C0_32",
    "ACL_FORMAT_FRACTAL_Z",
    "ACL_FORMAT_HWCN",
    "ACL_FORMAT_NC",
    "ACL_FORMAT_NC1HWC0",
    "ACL_FORMAT_NC1HWC0_C04",
    "ACL_FORMAT_NCDHW",
    "ACL_FORMAT_NCHW",
    "ACL_FORMAT_NCL",
    "ACL_FORMAT_ND",
    "ACL_FORMAT_NDC1HWC0",
    "ACL_FORMAT_NDHWC",
    "ACL_FORMAT_NHWC",
    "ACL_FORMAT_UNDEFINED",
    "ACL_FRACTAL_Z_3D",
    "ACL_HBM_MEM",
    "ACL_HBM_MEM_HUGE",
    "ACL_HBM_MEM_HUGE1G",
    "ACL_HBM_MEM_NORMAL",
    "ACL_HBM_MEM_P2P_HUGE",
    "ACL_HBM_MEM_P2P_HUGE1G",
    "ACL_HBM_MEM_P2P_NORMAL",
    "ACL_HIFLOAT8",
    "ACL_HOST",
    "ACL_INT4",
    "ACL_INT8",
    "ACL_INT16",
    "ACL_INT32",
    "ACL_INT64",
    "ACL_MAJOR_VERSION",
    "ACL_MEMCPY_DEFAULT",
    "ACL_MEMCPY_DEVICE_TO_DEVICE",
    "ACL_MEMCPY_DEVICE_TO_HOST",
    "ACL_MEMCPY_HOST_TO_BUF_TO_DEVICE",
    "ACL_MEMCPY_HOST_TO_DEVICE",
    "ACL_MEMCPY_HOST_TO_HOST",
    "ACL_MEMCPY_INNER_DEVICE_TO_DEVICE",
    "ACL_MEMCPY_INTER_DEVICE_TO_DEVICE",
    "ACL_MEM_ACCESS_USER_SPACE_READONLY",
    "ACL_MEM_ALLOCATION_TYPE_PINNED",
    "ACL_MEM_HANDLE_TYPE_NONE",
    "ACL_MEM_HANDLE_TYPE_POSIX",
    "ACL_MEM_HUGE",
    "ACL_MEM_HUGE1G",
    "ACL_MEM_LOCATION_TYPE_DEVICE",
    "ACL_MEM_LOCATION_TYPE_HOST",
    "ACL_MEM_LOCATION_TYPE_HOST_NUMA",
    "ACL_MEM_LOCATION_TYPE_MANAGED",
    "ACL_MEM_LOCATION_TYPE_UNREGISTERED",
    "ACL_MEM_MALLOC_HUGE1G_ONLY",
    "ACL_MEM_MALLOC_HUGE1G_ONLY_P2P",
    "ACL_MEM_MALLOC_HUGE_FIRST",
    "ACL_MEM_MALLOC_HUGE_FIRST_P2P",
    "ACL_MEM_MALLOC_HUGE_ONLY",
    "ACL_MEM_MALLOC_HUGE_ONLY_P2P",
    "ACL_MEM_MALLOC_NORMAL_ONLY",
    "ACL_MEM_MALLOC_NORMAL_ONLY_P2P",
    "ACL_MEM_NORMAL",
    "ACL_MEM_P2P_HUGE",
    "ACL_MEM_P2P_HUGE1G",
    "ACL_MEM_P2P_NORMAL",
    "ACL_MEM_TYPE_HIGH_BAND_WIDTH",
    "ACL_MEM_TYPE_LOW_BAND_WIDTH",
    "ACL_MINOR_VERSION",
    "ACL_MODEL_RI_CAPTURE_MODE_GLOBAL",
    "ACL_MODEL_RI_CAPTURE_MODE_RELAXED",
    "ACL_MODEL_RI_CAPTURE_MODE_THREAD_LOCAL",
    "ACL_MODEL_RI_CAPTURE_STATUS_ACTIVE",
    "ACL_MODEL_RI_CAPTURE_STATUS_INVALIDATED",
    "ACL_MODEL_RI_CAPTURE_STATUS_NONE",
    "ACL_OPTYPELIST_FOR_IMPLMODE",
    "ACL_OPT_DETERMINISTIC",
    "ACL_OPT_ENABLE_DEBUG_KERNEL",
    "ACL_OPT_ENABLE_KERNEL_EARLY_START",
    "ACL_OPT_STRONG_CONSISTENCY",
    "ACL_OP_COMPILER_CACHE_DIR",
    "ACL_OP_COMPILER_CACHE_MODE",
    "ACL_OP_DEBUG_LEVEL",
    "ACL_OP_DEBUG_OPTION",
    "ACL_OP_DETERMINISTIC",
    "ACL_OP_JIT_COMPILE",
    "ACL_OP_PERFORMANCE_MODE",
    "ACL_OP_PRECISION_MODE",
    "ACL_OP_SELECT_IMPL_MODE",
    "ACL_PATCH_VERSION",
    "ACL_PKG_NAME_CANN",
    "ACL_PKG_NAME_COMPILER",
    "ACL_PKG_NAME_DRIVER",
    "ACL_PKG_NAME_HCCL",
    "ACL_PKG_NAME_OPP",
    "ACL_PKG_NAME_OPP_KERNEL",
    "ACL_PKG_NAME_RUNTIME",
    "ACL_PKG_NAME_TOOLKIT",
    "ACL_PRECISION_MODE",
    "ACL_PRECISION_MODE_V2",
    "ACL_RT_MEM_ALLOC_GRANULARITY_MINIMUM",
    "ACL_RT_MEM_ALLOC_GRANULARITY_RECOMMENDED",
    "ACL_RT_MEM_ALLOC_GRANULARITY_UNDEF",
    "ACL_RT_OVERFLOW_MODE_INFNAN",
    "ACL_RT_OVERFLOW_MODE_SATURATION",
    "ACL_RT_OVERFLOW_MODE_UNDEF",
    "ACL_RT_SUCCESS",
    "ACL_RT_THREAD_LEVEL",
    "ACL_STOP_ON_FAILURE",
    "ACL_STREAM_ATTR_CACHE_OP_INFO",
    "ACL_STREAM_ATTR_FAILURE_MODE",
    "ACL_STREAM_ATTR_FLOAT_OVERFLOW_CHECK",
    "ACL_STREAM_ATTR_PRIORITY",
    "ACL_STREAM_ATTR_USER_CUSTOM_TAG",
    "ACL_STREAM_CPU_SCHEDULE",
    "ACL_STREAM_DEVICE_USE_ONLY",
    "ACL_STREAM_FAST_LAUNCH",
    "ACL_STREAM_FAST_SYNC",
    "ACL_STREAM_HUGE",
    "ACL_STREAM_PERSISTENT",
    "ACL_STREAM_STATUS_COMPLETE",
    "ACL_STREAM_STATUS_NOT_READY",
    "ACL_STREAM_STATUS_RESERVED",
    "ACL_STRING",
    "ACL_SUCCESS",
    "ACL_UINT1",
    "ACL_UINT8",
    "ACL_UINT16",
    "ACL_UINT32",
    "ACL_UINT64",
    "AclSetDynamicInputTensorAddr",
    "AclSetDynamicOutputTensorAddr",
    "AclSetDynamicTensorAddr",
    "AclSetInputTensorAddr",
    "AclSetOutputTensorAddr",
    "AclSetTensorAddr",
    "Status",
    "aclCANNPackageName",
    "aclCANNPackageVersion",
    "aclCompileOpt",
    "aclCreateBoolArray",
    "aclCreateFloatArray",
    "aclCreateIntArray",
    "aclCreateScalar",
    "aclCreateScalarList",
    "aclCreateTensor",
    "aclCreateTensorList",
    "aclDataType",
    "aclDataTypeSize",
    "aclDestroyAclOpExecutor",
    "aclDestroyBoolArray",
    "aclDestroyFloatArray",
    "aclDestroyIntArray",
    "aclDestroyScalar",
    "aclDestroyScalarList",
    "aclDestroyTensor",
    "aclDestroyTensorList",
    "aclDeviceInfo",
    "aclFinalize",
    "aclFinalizeReference",
    "aclFloat16ToFloat",
    "aclFloatToFloat16",
    "aclFormat",
    "aclGetBoolArraySize",
    "aclGetCompileopt",
    "aclGetCompileoptSize",
    "aclGetDataType",
    "aclGetDeviceCapability",
    "aclGetFloatArraySize",
    "aclGetFormat",
    "aclGetIntArraySize",
    "aclGetRawTensorAddr",
    "aclGetRecentErrMsg",
    "aclGetScalarListSize",
    "aclGetStorageShape",
    "aclGetTensorListSize",
    "aclGetViewOffset",
    "aclGetViewShape",
    "aclGetViewStrides",
    "aclInit",
    "aclInitTensor",
    "aclRfft1D",
    "aclRfft1DGetWorkspaceSize",
    "aclSetAclOpExecutorRepeatable",
    "aclSetCompileopt",
    "aclSetDynamicInputTensorAddr",
    "aclSetDynamicOutputTensorAddr",
    "aclSetDynamicTensorAddr",
    "aclSetInputTensorAddr",
    "aclSetOutputTensorAddr",
    "aclSetRawTensorAddr",
    "aclSetTensorAddr",
    "aclStft",
    "aclStftGetWorkspaceSize",
    "aclSysParamOpt",
    "aclemuPoolAllocated",
    "aclemuPoolFreed",
    "aclmdlRICaptureBegin",
    "aclmdlRICaptureEnd",
    "aclmdlRICaptureGetInfo",
    "aclmdlRICaptureMode",
    "aclmdlRICaptureStatus",
    "aclmdlRICaptureThreadExchangeMode",
    "aclmdlRIDestroy",
    "aclmdlRIExecuteAsync",
    "aclnnAbs",
    "aclnnAbsGetWorkspaceSize",
    "aclnnAcos",
    "aclnnAcosGetWorkspaceSize",
    "aclnnAcosh",
    "aclnnAcoshGetWorkspaceSize",
    "aclnnAdaptiveAvgPool2d",
    "aclnnAdaptiveAvgPool2dBackward",
    "aclnnAdaptiveAvgPool2dBackwardGetWorkspaceSize",
    "aclnnAdaptiveAvgPool2dGetWorkspaceSize",
    "aclnnAdaptiveAvgPool3d",
    "aclnnAdaptiveAvgPool3dBackward",
    "aclnnAdaptiveAvgPool3dBackwardGetWorkspaceSize",
    "aclnnAdaptiveAvgPool3dGetWorkspaceSize",
    "aclnnAdaptiveMaxPool2d",
    "aclnnAdaptiveMaxPool2dBackward",
    "aclnnAdaptiveMaxPool2dBackwardGetWorkspaceSize",
    "aclnnAdaptiveMaxPool2dGetWorkspaceSize",
    "aclnnAdaptiveMaxPool3d",
    "aclnnAdaptiveMaxPool3dBackward",
    "aclnnAdaptiveMaxPool3dBackwardGetWorkspaceSize",
    "aclnnAdaptiveMaxPool3dGetWorkspaceSize",
    "aclnnAdd",
    "aclnnAddGetWorkspaceSize",
    "aclnnAddN",
    "aclnnAddNGetWorkspaceSize",
    "aclnnAddRelu",
    "aclnnAddReluGetWorkspaceSize",
    "aclnnAddRmsNorm",
    "aclnnAddRmsNormGetWorkspaceSize",
    "aclnnAddV3",
    "aclnnAddV3GetWorkspaceSize",
    "aclnnAddbmm",
    "aclnnAddbmmGetWorkspaceSize",
    "aclnnAddcdiv",
    "aclnnAddcdivGetWorkspaceSize",
    "aclnnAddcmul",
    "aclnnAddcmulGetWorkspaceSize",
    "aclnnAddmm",
    "aclnnAddmmGetWorkspaceSize",
    "aclnnAddmv",
    "aclnnAddmvGetWorkspaceSize",
    "aclnnAddr",
    "aclnnAddrGetWorkspaceSize",
    "aclnnAdds",
    "aclnnAddsGetWorkspaceSize",
    "aclnnAffineGrid",
    "aclnnAffineGridGetWorkspaceSize",
    "aclnnAll",
    "aclnnAllGetWorkspaceSize",
    "aclnnAmax",
    "aclnnAmaxGetWorkspaceSize",
    "aclnnAmin",
    "aclnnAminGetWorkspaceSize",
    "aclnnAminmax",
    "aclnnAminmaxAll",
    "aclnnAminmaxAllGetWorkspaceSize",
    "aclnnAminmaxDim",
    "aclnnAminmaxDimGetWorkspaceSize",
    "aclnnAminmaxGetWorkspaceSize",
    "aclnnAmpUpdateScale",
    "aclnnAmpUpdateScaleGetWorkspaceSize",
    "aclnnAngleV2",
    "aclnnAngleV2GetWorkspaceSize",
    "aclnnAny",
    "aclnnAnyGetWorkspaceSize",
    "aclnnApplyAdamW",
    "aclnnApplyAdamWGetWorkspaceSize",
    "aclnnApplyAdamWV2",
    "aclnnApplyAdamWV2GetWorkspaceSize",
    "aclnnArange",
    "aclnnArangeGetWorkspaceSize",
    "aclnnArgMax",
    "aclnnArgMaxGetWorkspaceSize",
    "aclnnArgMin",
    "aclnnArgMinGetWorkspaceSize",
    "aclnnArgsort",
    "aclnnArgsortGetWorkspaceSize",
    "aclnnAsin",
    "aclnnAsinGetWorkspaceSize",
    "aclnnAsinh",
    "aclnnAsinhGetWorkspaceSize",
    "aclnnAtan",
    "aclnnAtan2",
    "aclnnAtan2GetWorkspaceSize",
    "aclnnAtanGetWorkspaceSize",
    "aclnnAtanh",
    "aclnnAtanhGetWorkspaceSize",
    "aclnnAvgPool2d",
    "aclnnAvgPool2dBackward",
    "aclnnAvgPool2dBackwardGetWorkspaceSize",
    "aclnnAvgPool2dGetWorkspaceSize",
    "aclnnAvgPool3d",
    "aclnnAvgPool3dBackward",
    "aclnnAvgPool3dBackwardGetWorkspaceSize",
    "aclnnAvgPool3dGetWorkspaceSize",
    "aclnnBaddbmm",
    "aclnnBaddbmmGetWorkspaceSize",
    "aclnnBatchMatMul",
    "aclnnBatchMatMulGetWorkspaceSize",
    "aclnnBatchNorm",
    "aclnnBatchNormBackward",
    "aclnnBatchNormBackwardGetWorkspaceSize",
    "aclnnBatchNormGetWorkspaceSize",
    "aclnnBinaryCrossEntropy",
    "aclnnBinaryCrossEntropyBackward",
    "aclnnBinaryCrossEntropyBackwardGetWorkspaceSize",
    "aclnnBinaryCrossEntropyGetWorkspaceSize",
    "aclnnBinaryCrossEntropyWithLogits",
    "aclnnBinaryCrossEntropyWithLogitsBackward",
    "aclnnBinaryCrossEntropyWithLogitsBackwardGetWorkspaceSize",
    "aclnnBinaryCrossEntropyWithLogitsGetWorkspaceSize",
    "aclnnBincount",
    "aclnnBincountGetWorkspaceSize",
    "aclnnBitwiseAndScalar",
    "aclnnBitwiseAndScalarGetWorkspaceSize",
    "aclnnBitwiseAndTensor",
    "aclnnBitwiseAndTensorGetWorkspaceSize",
    "aclnnBitwiseNot",
    "aclnnBitwiseNotGetWorkspaceSize",
    "aclnnBitwiseOrScalar",
    "aclnnBitwiseOrScalarGetWorkspaceSize",
    "aclnnBitwiseOrTensor",
    "aclnnBitwiseOrTensorGetWorkspaceSize",
    "aclnnBitwiseXorScalar",
    "aclnnBitwiseXorScalarGetWorkspaceSize",
    "aclnnBitwiseXorTensor",
    "aclnnBitwiseXorTensorGetWorkspaceSize",
    "aclnnBucketize",
    "aclnnBucketizeGetWorkspaceSize",
    "aclnnCalculateMatmulWeightSize",
    "aclnnCalculateMatmulWeightSizeV2",
    "aclnnCast",
    "aclnnCastGetWorkspaceSize",
    "aclnnCat",
    "aclnnCatGetWorkspaceSize",
    "aclnnCdist",
    "aclnnCdistBackward",
    "aclnnCdistBackwardGetWorkspaceSize",
    "aclnnCdistGetWorkspaceSize",
    "aclnnCeil",
    "aclnnCeilGetWorkspaceSize",
    "aclnnCelu",
    "aclnnCeluGetWorkspaceSize",
    "aclnnChannelShuffle",
    "aclnnChannelShuffleGetWorkspaceSize",
    "aclnnChunkCat",
    "aclnnChunkCatGetWorkspaceSize",
    "aclnnCircularPad2d",
    "aclnnCircularPad2dBackward",
    "aclnnCircularPad2dBackwardGetWorkspaceSize",
    "aclnnCircularPad2dGetWorkspaceSize",
    "aclnnCircularPad3dBackward",
    "aclnnCircularPad3dBackwardGetWorkspaceSize",
    "aclnnClamp",
    "aclnnClampGetWorkspaceSize",
    "aclnnClampMax",
    "aclnnClampMaxGetWorkspaceSize",
    "aclnnClampMaxTensor",
    "aclnnClampMaxTensorGetWorkspaceSize",
    "aclnnClampMin",
    "aclnnClampMinGetWorkspaceSize",
    "aclnnClampMinTensor",
    "aclnnClampMinTensorGetWorkspaceSize",
    "aclnnClampTensor",
    "aclnnClampTensorGetWorkspaceSize",
    "aclnnComplex",
    "aclnnComplexGetWorkspaceSize",
    "aclnnConstantPadNd",
    "aclnnConstantPadNdGetWorkspaceSize",
    "aclnnConvDepthwise2d",
    "aclnnConvDepthwise2dGetWorkspaceSize",
    "aclnnConvTbc",
    "aclnnConvTbcBackward",
    "aclnnConvTbcBackwardGetWorkspaceSize",
    "aclnnConvTbcGetWorkspaceSize",
    "aclnnConvolution",
    "aclnnConvolutionBackward",
    "aclnnConvolutionBackwardGetWorkspaceSize",
    "aclnnConvolutionGetWorkspaceSize",
    "aclnnCos",
    "aclnnCosGetWorkspaceSize",
    "aclnnCosh",
    "aclnnCoshGetWorkspaceSize",
    "aclnnCrossEntropyLoss",
    "aclnnCrossEntropyLossGetWorkspaceSize",
    "aclnnCrossEntropyLossGrad",
    "aclnnCrossEntropyLossGradGetWorkspaceSize",
    "aclnnCtcLoss",
    "aclnnCtcLossBackward",
    "aclnnCtcLossBackwardGetWorkspaceSize",
    "aclnnCtcLossGetWorkspaceSize",
    "aclnnCummax",
    "aclnnCummaxGetWorkspaceSize",
    "aclnnCummin",
    "aclnnCumminGetWorkspaceSize",
    "aclnnCumprod",
    "aclnnCumprodGetWorkspaceSize",
    "aclnnCumsum",
    "aclnnCumsumGetWorkspaceSize",
    "aclnnCumsumV2",
    "aclnnCumsumV2GetWorkspaceSize",
    "aclnnDiag",
    "aclnnDiagFlat",
    "aclnnDiagFlatGetWorkspaceSize",
    "aclnnDiagGetWorkspaceSize",
    "aclnnDigamma",
    "aclnnDigammaGetWorkspaceSize",
    "aclnnDiv",
    "aclnnDivGetWorkspaceSize",
    "aclnnDivMod",
    "aclnnDivModGetWorkspaceSize",
    "aclnnDivMods",
    "aclnnDivModsGetWorkspaceSize",
    "aclnnDivs",
    "aclnnDivsGetWorkspaceSize",
    "aclnnDot",
    "aclnnDotGetWorkspaceSize",
    "aclnnDropoutDoMask",
    "aclnnDropoutDoMaskGetWorkspaceSize",
    "aclnnDropoutGenMask",
    "aclnnDropoutGenMaskGetWorkspaceSize",
    "aclnnDropoutGenMaskV2",
    "aclnnDropoutGenMaskV2GetWorkspaceSize",
    "aclnnDropoutGenMaskV2Tensor",
    "aclnnDropoutGenMaskV2TensorGetWorkspaceSize",
    "aclnnDropoutV3",
    "aclnnDropoutV3GetWorkspaceSize",
    "aclnnEinsum",
    "aclnnEinsumGetWorkspaceSize",
    "aclnnElu",
    "aclnnEluBackward",
    "aclnnEluBackwardGetWorkspaceSize",
    "aclnnEluGetWorkspaceSize",
    "aclnnEmbedding",
    "aclnnEmbeddingBag",
    "aclnnEmbeddingBagGetWorkspaceSize",
    "aclnnEmbeddingDenseBackward",
    "aclnnEmbeddingDenseBackwardGetWorkspaceSize",
    "aclnnEmbeddingGetWorkspaceSize",
    "aclnnEmbeddingRenorm",
    "aclnnEmbeddingRenormGetWorkspaceSize",
    "aclnnEqScalar",
    "aclnnEqScalarGetWorkspaceSize",
    "aclnnEqTensor",
    "aclnnEqTensorGetWorkspaceSize",
    "aclnnEqual",
    "aclnnEqualGetWorkspaceSize",
    "aclnnErf",
    "aclnnErfGetWorkspaceSize",
    "aclnnErfc",
    "aclnnErfcGetWorkspaceSize",
    "aclnnErfinv",
    "aclnnErfinvGetWorkspaceSize",
    "aclnnExp",
    "aclnnExp2",
    "aclnnExp2GetWorkspaceSize",
    "aclnnExpGetWorkspaceSize",
    "aclnnExpand",
    "aclnnExpandGetWorkspaceSize",
    "aclnnExpm1",
    "aclnnExpm1GetWorkspaceSize",
    "aclnnEye",
    "aclnnEyeGetWorkspaceSize",
    "aclnnFakeQuantPerChannelAffineCachemask",
    "aclnnFakeQuantPerChannelAffineCachemaskGetWorkspaceSize",
    "aclnnFakeQuantPerTensorAffineCachemask",
    "aclnnFakeQuantPerTensorAffineCachemaskGetWorkspaceSize",
    "aclnnFastBatchNormBackward",
    "aclnnFastBatchNormBackwardGetWorkspaceSize",
    "aclnnFastLayerNorm",
    "aclnnFastLayerNormGetWorkspaceSize",
    "aclnnFinalize",
    "aclnnFlashAttentionScore",
    "aclnnFlashAttentionScoreGetWorkspaceSize",
    "aclnnFlashAttentionScoreGrad",
    "aclnnFlashAttentionScoreGradGetWorkspaceSize",
    "aclnnFlatten",
    "aclnnFlattenGetWorkspaceSize",
    "aclnnFlip",
    "aclnnFlipGetWorkspaceSize",
    "aclnnFloor",
    "aclnnFloorDivide",
    "aclnnFloorDivideGetWorkspaceSize",
    "aclnnFloorDivides",
    "aclnnFloorDividesGetWorkspaceSize",
    "aclnnFloorGetWorkspaceSize",
    "aclnnFmodScalar",
    "aclnnFmodScalarGetWorkspaceSize",
    "aclnnFmodTensor",
    "aclnnFmodTensorGetWorkspaceSize",
    "aclnnForeachACosInplace",
    "aclnnForeachACosInplaceGetWorkspaceSize",
    "aclnnForeachAbs",
    "aclnnForeachAbsGetWorkspaceSize",
    "aclnnForeachAcos",
    "aclnnForeachAcosGetWorkspaceSize",
    "aclnnForeachAddList",
    "aclnnForeachAddListGetWorkspaceSize",
    "aclnnForeachAddListInplace",
    "aclnnForeachAddListInplaceGetWorkspaceSize",
    "aclnnForeachAddListV2",
    "aclnnForeachAddListV2GetWorkspaceSize",
    "aclnnForeachAddScalar",
    "aclnnForeachAddScalarGetWorkspaceSize",
    "aclnnForeachAddScalarList",
    "aclnnForeachAddScalarListGetWorkspaceSize",
    "aclnnForeachAddScalarV2",
    "aclnnForeachAddScalarV2GetWorkspaceSize",
    "aclnnForeachAddcdivList",
    "aclnnForeachAddcdivListGetWorkspaceSize",
    "aclnnForeachAddcdivScalar",
    "aclnnForeachAddcdivScalarGetWorkspaceSize",
    "aclnnForeachAddcdivScalarList",
    "aclnnForeachAddcdivScalarListGetWorkspaceSize",
    "aclnnForeachAddcdivScalarV2",
    "aclnnForeachAddcdivScalarV2GetWorkspaceSize",
    "aclnnForeachAddcmulList",
    "aclnnForeachAddcmulListGetWorkspaceSize",
    "aclnnForeachAddcmulScalar",
    "aclnnForeachAddcmulScalarGetWorkspaceSize",
    "aclnnForeachAddcmulScalarList",
    "aclnnForeachAddcmulScalarListGetWorkspaceSize",
    "aclnnForeachAddcmulScalarV2",
    "aclnnForeachAddcmulScalarV2GetWorkspaceSize",
    "aclnnForeachAsin",
    "aclnnForeachAsinGetWorkspaceSize",
    "aclnnForeachAtan",
    "aclnnForeachAtanGetWorkspaceSize",
    "aclnnForeachCopy",
    "aclnnForeachCopyGetWorkspaceSize",
    "aclnnForeachCos",
    "aclnnForeachCosGetWorkspaceSize",
    "aclnnForeachCosh",
    "aclnnForeachCoshGetWorkspaceSize",
    "aclnnForeachDivList",
    "aclnnForeachDivListGetWorkspaceSize",
    "aclnnForeachDivListInplace",
    "aclnnForeachDivListInplaceGetWorkspaceSize",
    "aclnnForeachDivScalar",
    "aclnnForeachDivScalarGetWorkspaceSize",
    "aclnnForeachDivScalarList",
    "aclnnForeachDivScalarListGetWorkspaceSize",
    "aclnnForeachDivScalarV2",
    "aclnnForeachDivScalarV2GetWorkspaceSize",
    "aclnnForeachErf",
    "aclnnForeachErfGetWorkspaceSize",
    "aclnnForeachErfc",
    "aclnnForeachErfcGetWorkspaceSize",
    "aclnnForeachExp",
    "aclnnForeachExpGetWorkspaceSize",
    "aclnnForeachExpm1",
    "aclnnForeachExpm1GetWorkspaceSize",
    "aclnnForeachLerpList",
    "aclnnForeachLerpListGetWorkspaceSize",
    "aclnnForeachLerpScalar",
    "aclnnForeachLerpScalarGetWorkspaceSize",
    "aclnnForeachLog",
    "aclnnForeachLog1p",
    "aclnnForeachLog1pGetWorkspaceSize",
    "aclnnForeachLog2",
    "aclnnForeachLog2GetWorkspaceSize",
    "aclnnForeachLog10",
    "aclnnForeachLog10GetWorkspaceSize",
    "aclnnForeachLogGetWorkspaceSize",
    "aclnnForeachLogInplace",
    "aclnnForeachLogInplaceGetWorkspaceSize",
    "aclnnForeachMaximumList",
    "aclnnForeachMaximumListGetWorkspaceSize",
    "aclnnForeachMaximumScalar",
    "aclnnForeachMaximumScalarGetWorkspaceSize",
    "aclnnForeachMaximumScalarList",
    "aclnnForeachMaximumScalarListGetWorkspaceSize",
    "aclnnForeachMaximumScalarV2",
    "aclnnForeachMaximumScalarV2GetWorkspaceSize",
    "aclnnForeachMinimumList",
    "aclnnForeachMinimumListGetWorkspaceSize",
    "aclnnForeachMinimumScalar",
    "aclnnForeachMinimumScalarGetWorkspaceSize",
    "aclnnForeachMinimumScalarList",
    "aclnnForeachMinimumScalarListGetWorkspaceSize",
    "aclnnForeachMinimumScalarV2",
    "aclnnForeachMinimumScalarV2GetWorkspaceSize",
    "aclnnForeachMulList",
    "aclnnForeachMulListGetWorkspaceSize",
    "aclnnForeachMulListInplace",
    "aclnnForeachMulListInplaceGetWorkspaceSize",
    "aclnnForeachMulScalar",
    "aclnnForeachMulScalarGetWorkspaceSize",
    "aclnnForeachMulScalarInplace",
    "aclnnForeachMulScalarInplaceGetWorkspaceSize",
    "aclnnForeachMulScalarList",
    "aclnnForeachMulScalarListGetWorkspaceSize",
    "aclnnForeachMulScalarV2",
    "aclnnForeachMulScalarV2GetWorkspaceSize",
    "aclnnForeachNeg",
    "aclnnForeachNegGetWorkspaceSize",
    "aclnnForeachNonFiniteCheckAndUnscale",
    "aclnnForeachNonFiniteCheckAndUnscaleGetWorkspaceSize",
    "aclnnForeachNorm",
    "aclnnForeachNormGetWorkspaceSize",
    "aclnnForeachPowList",
    "aclnnForeachPowListGetWorkspaceSize",
    "aclnnForeachPowScalar",
    "aclnnForeachPowScalarAndTensor",
    "aclnnForeachPowScalarAndTensorGetWorkspaceSize",
    "aclnnForeachPowScalarGetWorkspaceSize",
    "aclnnForeachPowScalarList",
    "aclnnForeachPowScalarListGetWorkspaceSize",
    "aclnnForeachPowScalarV2",
    "aclnnForeachPowScalarV2GetWorkspaceSize",
    "aclnnForeachReciprocal",
    "aclnnForeachReciprocalGetWorkspaceSize",
    "aclnnForeachRoundOffNumber",
    "aclnnForeachRoundOffNumberGetWorkspaceSize",
    "aclnnForeachRoundOffNumberV2",
    "aclnnForeachRoundOffNumberV2GetWorkspaceSize",
    "aclnnForeachSigmoid",
    "aclnnForeachSigmoidGetWorkspaceSize",
    "aclnnForeachSign",
    "aclnnForeachSignGetWorkspaceSize",
    "aclnnForeachSin",
    "aclnnForeachSinGetWorkspaceSize",
    "aclnnForeachSinh",
    "aclnnForeachSinhGetWorkspaceSize",
    "aclnnForeachSqrt",
    "aclnnForeachSqrtGetWorkspaceSize",
    "aclnnForeachSubList",
    "aclnnForeachSubListGetWorkspaceSize",
    "aclnnForeachSubListInplace",
    "aclnnForeachSubListInplaceGetWorkspaceSize",
    "aclnnForeachSubListV2",
    "aclnnForeachSubListV2GetWorkspaceSize",
    "aclnnForeachSubScalar",
    "aclnnForeachSubScalarGetWorkspaceSize",
    "aclnnForeachSubScalarInplace",
    "aclnnForeachSubScalarInplaceGetWorkspaceSize",
    "aclnnForeachSubScalarList",
    "aclnnForeachSubScalarListGetWorkspaceSize",
    "aclnnForeachSubScalarV2",
    "aclnnForeachSubScalarV2GetWorkspaceSize",
    "aclnnForeachTan",
    "aclnnForeachTanGetWorkspaceSize",
    "aclnnForeachTanh",
    "aclnnForeachTanhGetWorkspaceSize",
    "aclnnForeachZeroInplace",
    "aclnnForeachZeroInplaceGetWorkspaceSize",
    "aclnnFrac",
    "aclnnFracGetWorkspaceSize",
    "aclnnFusedAdamw",
    "aclnnFusedAdamwGetWorkspaceSize",
    "aclnnFusedInferAttentionScoreV2",
    "aclnnFusedInferAttentionScoreV2GetWorkspaceSize",
    "aclnnFusedInferAttentionScoreV3",
    "aclnnFusedInferAttentionScoreV3GetWorkspaceSize",
    "aclnnFusedInferAttentionScoreV4",
    "aclnnFusedInferAttentionScoreV4GetWorkspaceSize",
    "aclnnFusedSgd",
    "aclnnFusedSgdGetWorkspaceSize",
    "aclnnGRU",
    "aclnnGRUGetWorkspaceSize",
    "aclnnGather",
    "aclnnGatherGetWorkspaceSize",
    "aclnnGatherNd",
    "aclnnGatherNdGetWorkspaceSize",
    "aclnnGatherV2",
    "aclnnGatherV2GetWorkspaceSize",
    "aclnnGatherV3",
    "aclnnGatherV3GetWorkspaceSize",
    "aclnnGcd",
    "aclnnGcdGetWorkspaceSize",
    "aclnnGeGluV3",
    "aclnnGeGluV3GetWorkspaceSize",
    "aclnnGeScalar",
    "aclnnGeScalarGetWorkspaceSize",
    "aclnnGeTensor",
    "aclnnGeTensorGetWorkspaceSize",
    "aclnnGelu",
    "aclnnGeluBackward",
    "aclnnGeluBackwardGetWorkspaceSize",
    "aclnnGeluBackwardV2",
    "aclnnGeluBackwardV2GetWorkspaceSize",
    "aclnnGeluGetWorkspaceSize",
    "aclnnGeluMul",
    "aclnnGeluMulGetWorkspaceSize",
    "aclnnGeluV2",
    "aclnnGeluV2GetWorkspaceSize",
    "aclnnGemm",
    "aclnnGemmGetWorkspaceSize",
    "aclnnGer",
    "aclnnGerGetWorkspaceSize",
    "aclnnGlobalAveragePool",
    "aclnnGlobalAveragePoolGetWorkspaceSize",
    "aclnnGlobalMaxPool",
    "aclnnGlobalMaxPoolGetWorkspaceSize",
    "aclnnGlu",
    "aclnnGluBackward",
    "aclnnGluBackwardGetWorkspaceSize",
    "aclnnGluGetWorkspaceSize",
    "aclnnGridSampler2D",
    "aclnnGridSampler2DBackward",
    "aclnnGridSampler2DBackwardGetWorkspaceSize",
    "aclnnGridSampler2DGetWorkspaceSize",
    "aclnnGridSampler3D",
    "aclnnGridSampler3DBackward",
    "aclnnGridSampler3DBackwardGetWorkspaceSize",
    "aclnnGridSampler3DGetWorkspaceSize",
    "aclnnGroupNorm",
    "aclnnGroupNormBackward",
    "aclnnGroupNormBackwardGetWorkspaceSize",
    "aclnnGroupNormGetWorkspaceSize",
    "aclnnGtScalar",
    "aclnnGtScalarGetWorkspaceSize",
    "aclnnGtTensor",
    "aclnnGtTensorGetWorkspaceSize",
    "aclnnHardshrink",
    "aclnnHardshrinkBackward",
    "aclnnHardshrinkBackwardGetWorkspaceSize",
    "aclnnHardshrinkGetWorkspaceSize",
    "aclnnHardsigmoid",
    "aclnnHardsigmoidBackward",
    "aclnnHardsigmoidBackwardGetWorkspaceSize",
    "aclnnHardsigmoidGetWorkspaceSize",
    "aclnnHardswish",
    "aclnnHardswishBackward",
    "aclnnHardswishBackwardGetWorkspaceSize",
    "aclnnHardswishBackwardV2",
    "aclnnHardswishBackwardV2GetWorkspaceSize",
    "aclnnHardswishGetWorkspaceSize",
    "aclnnHardtanh",
    "aclnnHardtanhBackward",
    "aclnnHardtanhBackwardGetWorkspaceSize",
    "aclnnHardtanhGetWorkspaceSize",
    "aclnnHeaviside",
    "aclnnHeavisideGetWorkspaceSize",
    "aclnnHistc",
    "aclnnHistcGetWorkspaceSize",
    "aclnnIm2col",
    "aclnnIm2colBackward",
    "aclnnIm2colBackwardGetWorkspaceSize",
    "aclnnIm2colGetWorkspaceSize",
    "aclnnIncreFlashAttentionV4",
    "aclnnIncreFlashAttentionV4GetWorkspaceSize",
    "aclnnIndex",
    "aclnnIndexAdd",
    "aclnnIndexAddGetWorkspaceSize",
    "aclnnIndexAddV2",
    "aclnnIndexAddV2GetWorkspaceSize",
    "aclnnIndexCopy",
    "aclnnIndexCopyGetWorkspaceSize",
    "aclnnIndexFill",
    "aclnnIndexFillGetWorkspaceSize",
    "aclnnIndexFillTensor",
    "aclnnIndexFillTensorGetWorkspaceSize",
    "aclnnIndexGetWorkspaceSize",
    "aclnnIndexPutImpl",
    "aclnnIndexPutImplGetWorkspaceSize",
    "aclnnIndexSelect",
    "aclnnIndexSelectGetWorkspaceSize",
    "aclnnInit",
    "aclnnInplaceAcos",
    "aclnnInplaceAcosGetWorkspaceSize",
    "aclnnInplaceAcosh",
    "aclnnInplaceAcoshGetWorkspaceSize",
    "aclnnInplaceAdd",
    "aclnnInplaceAddGetWorkspaceSize",
    "aclnnInplaceAddRelu",
    "aclnnInplaceAddReluGetWorkspaceSize",
    "aclnnInplaceAddbmm",
    "aclnnInplaceAddbmmGetWorkspaceSize",
    "aclnnInplaceAddcdiv",
    "aclnnInplaceAddcdivGetWorkspaceSize",
    "aclnnInplaceAddcmul",
    "aclnnInplaceAddcmulGetWorkspaceSize",
    "aclnnInplaceAddmm",
    "aclnnInplaceAddmmGetWorkspaceSize",
    "aclnnInplaceAddr",
    "aclnnInplaceAddrGetWorkspaceSize",
    "aclnnInplaceAdds",
    "aclnnInplaceAddsGetWorkspaceSize",
    "aclnnInplaceAsin",
    "aclnnInplaceAsinGetWorkspaceSize",
    "aclnnInplaceAsinh",
    "aclnnInplaceAsinhGetWorkspaceSize",
    "aclnnInplaceAtan",
    "aclnnInplaceAtan2",
    "aclnnInplaceAtan2GetWorkspaceSize",
    "aclnnInplaceAtanGetWorkspaceSize",
    "aclnnInplaceAtanh",
    "aclnnInplaceAtanhGetWorkspaceSize",
    "aclnnInplaceBaddbmm",
    "aclnnInplaceBaddbmmGetWorkspaceSize",
    "aclnnInplaceBernoulli",
    "aclnnInplaceBernoulliGetWorkspaceSize",
    "aclnnInplaceBernoulliTensor",
    "aclnnInplaceBernoulliTensorGetWorkspaceSize",
    "aclnnInplaceBitwiseAndScalar",
    "aclnnInplaceBitwiseAndScalarGetWorkspaceSize",
    "aclnnInplaceBitwiseAndTensor",
    "aclnnInplaceBitwiseAndTensorGetWorkspaceSize",
    "aclnnInplaceBitwiseOrScalar",
    "aclnnInplaceBitwiseOrScalarGetWorkspaceSize",
    "aclnnInplaceBitwiseOrTensor",
    "aclnnInplaceBitwiseOrTensorGetWorkspaceSize",
    "aclnnInplaceBitwiseXorScalar",
    "aclnnInplaceBitwiseXorScalarGetWorkspaceSize",
    "aclnnInplaceBitwiseXorTensor",
    "aclnnInplaceBitwiseXorTensorGetWorkspaceSize",
    "aclnnInplaceCeil",
    "aclnnInplaceCeilGetWorkspaceSize",
    "aclnnInplaceCelu",
    "aclnnInplaceCeluGetWorkspaceSize",
    "aclnnInplaceClampMax",
    "aclnnInplaceClampMaxGetWorkspaceSize",
    "aclnnInplaceClampMaxTensor",
    "aclnnInplaceClampMaxTensorGetWorkspaceSize",
    "aclnnInplaceClampMinTensor",
    "aclnnInplaceClampMinTensorGetWorkspaceSize",
    "aclnnInplaceCopy",
    "aclnnInplaceCopyGetWorkspaceSize",
    "aclnnInplaceCos",
    "aclnnInplaceCosGetWorkspaceSize",
    "aclnnInplaceCosh",
    "aclnnInplaceCoshGetWorkspaceSize",
    "aclnnInplaceCumprod",
    "aclnnInplaceCumprodGetWorkspaceSize",
    "aclnnInplaceDiv",
    "aclnnInplaceDivGetWorkspaceSize",
    "aclnnInplaceDivMod",
    "aclnnInplaceDivModGetWorkspaceSize",
    "aclnnInplaceDivMods",
    "aclnnInplaceDivModsGetWorkspaceSize",
    "aclnnInplaceDivs",
    "aclnnInplaceDivsGetWorkspaceSize",
    "aclnnInplaceElu",
    "aclnnInplaceEluGetWorkspaceSize",
    "aclnnInplaceEqScalar",
    "aclnnInplaceEqScalarGetWorkspaceSize",
    "aclnnInplaceEqTensor",
    "aclnnInplaceEqTensorGetWorkspaceSize",
    "aclnnInplaceErf",
    "aclnnInplaceErfGetWorkspaceSize",
    "aclnnInplaceErfc",
    "aclnnInplaceErfcGetWorkspaceSize",
    "aclnnInplaceErfinv",
    "aclnnInplaceErfinvGetWorkspaceSize",
    "aclnnInplaceExp",
    "aclnnInplaceExp2",
    "aclnnInplaceExp2GetWorkspaceSize",
    "aclnnInplaceExpGetWorkspaceSize",
    "aclnnInplaceExpm1",
    "aclnnInplaceExpm1GetWorkspaceSize",
    "aclnnInplaceFillDiagonal",
    "aclnnInplaceFillDiagonalGetWorkspaceSize",
    "aclnnInplaceFillScalar",
    "aclnnInplaceFillScalarGetWorkspaceSize",
    "aclnnInplaceFillTensor",
    "aclnnInplaceFillTensorGetWorkspaceSize",
    "aclnnInplaceFloor",
    "aclnnInplaceFloorDivide",
    "aclnnInplaceFloorDivideGetWorkspaceSize",
    "aclnnInplaceFloorDivides",
    "aclnnInplaceFloorDividesGetWorkspaceSize",
    "aclnnInplaceFloorGetWorkspaceSize",
    "aclnnInplaceFmodScalar",
    "aclnnInplaceFmodScalarGetWorkspaceSize",
    "aclnnInplaceFmodTensor",
    "aclnnInplaceFmodTensorGetWorkspaceSize",
    "aclnnInplaceFrac",
    "aclnnInplaceFracGetWorkspaceSize",
    "aclnnInplaceGeScalar",
    "aclnnInplaceGeScalarGetWorkspaceSize",
    "aclnnInplaceGeTensor",
    "aclnnInplaceGeTensorGetWorkspaceSize",
    "aclnnInplaceGtScalar",
    "aclnnInplaceGtScalarGetWorkspaceSize",
    "aclnnInplaceGtTensor",
    "aclnnInplaceGtTensorGetWorkspaceSize",
    "aclnnInplaceHardsigmoid",
    "aclnnInplaceHardsigmoidGetWorkspaceSize",
    "aclnnInplaceHardswish",
    "aclnnInplaceHardswishGetWorkspaceSize",
    "aclnnInplaceHardtanh",
    "aclnnInplaceHardtanhGetWorkspaceSize",
    "aclnnInplaceIndexCopy",
    "aclnnInplaceIndexCopyGetWorkspaceSize",
    "aclnnInplaceIndexFill",
    "aclnnInplaceIndexFillGetWorkspaceSize",
    "aclnnInplaceIndexFillTensor",
    "aclnnInplaceIndexFillTensorGetWorkspaceSize",
    "aclnnInplaceLeScalar",
    "aclnnInplaceLeScalarGetWorkspaceSize",
    "aclnnInplaceLeTensor",
    "aclnnInplaceLeTensorGetWorkspaceSize",
    "aclnnInplaceLeakyRelu",
    "aclnnInplaceLeakyReluGetWorkspaceSize",
    "aclnnInplaceLerp",
    "aclnnInplaceLerpGetWorkspaceSize",
    "aclnnInplaceLerps",
    "aclnnInplaceLerpsGetWorkspaceSize",
    "aclnnInplaceLog",
    "aclnnInplaceLog1p",
    "aclnnInplaceLog1pGetWorkspaceSize",
    "aclnnInplaceLog2",
    "aclnnInplaceLog2GetWorkspaceSize",
    "aclnnInplaceLog10",
    "aclnnInplaceLog10GetWorkspaceSize",
    "aclnnInplaceLogGetWorkspaceSize",
    "aclnnInplaceLogicalAnd",
    "aclnnInplaceLogicalAndGetWorkspaceSize",
    "aclnnInplaceLogicalNot",
    "aclnnInplaceLogicalNotGetWorkspaceSize",
    "aclnnInplaceLogicalOr",
    "aclnnInplaceLogicalOrGetWorkspaceSize",
    "aclnnInplaceLtScalar",
    "aclnnInplaceLtScalarGetWorkspaceSize",
    "aclnnInplaceLtTensor",
    "aclnnInplaceLtTensorGetWorkspaceSize",
    "aclnnInplaceMaskedFillScalar",
    "aclnnInplaceMaskedFillScalarGetWorkspaceSize",
    "aclnnInplaceMaskedFillTensor",
    "aclnnInplaceMaskedFillTensorGetWorkspaceSize",
    "aclnnInplaceMaskedScatter",
    "aclnnInplaceMaskedScatterGetWorkspaceSize",
    "aclnnInplaceMish",
    "aclnnInplaceMishGetWorkspaceSize",
    "aclnnInplaceMul",
    "aclnnInplaceMulGetWorkspaceSize",
    "aclnnInplaceMuls",
    "aclnnInplaceMulsGetWorkspaceSize",
    "aclnnInplaceNanToNum",
    "aclnnInplaceNanToNumGetWorkspaceSize",
    "aclnnInplaceNeScalar",
    "aclnnInplaceNeScalarGetWorkspaceSize",
    "aclnnInplaceNeTensor",
    "aclnnInplaceNeTensorGetWorkspaceSize",
    "aclnnInplaceNeg",
    "aclnnInplaceNegGetWorkspaceSize",
    "aclnnInplaceNormal",
    "aclnnInplaceNormalGetWorkspaceSize",
    "aclnnInplaceNormalTensor",
    "aclnnInplaceNormalTensorGetWorkspaceSize",
    "aclnnInplaceOne",
    "aclnnInplaceOneGetWorkspaceSize",
    "aclnnInplacePowTensorScalar",
    "aclnnInplacePowTensorScalarGetWorkspaceSize",
    "aclnnInplacePowTensorTensor",
    "aclnnInplacePowTensorTensorGetWorkspaceSize",
    "aclnnInplacePut",
    "aclnnInplacePutGetWorkspaceSize",
    "aclnnInplaceRandom",
    "aclnnInplaceRandomGetWorkspaceSize",
    "aclnnInplaceRandomTensor",
    "aclnnInplaceRandomTensorGetWorkspaceSize",
    "aclnnInplaceRandomWithoutFromTo",
    "aclnnInplaceRandomWithoutFromToGetWorkspaceSize",
    "aclnnInplaceRandomWithoutFromToTensor",
    "aclnnInplaceRandomWithoutFromToTensorGetWorkspaceSize",
    "aclnnInplaceReciprocal",
    "aclnnInplaceReciprocalGetWorkspaceSize",
    "aclnnInplaceRelu",
    "aclnnInplaceReluGetWorkspaceSize",
    "aclnnInplaceRemainderTensorScalar",
    "aclnnInplaceRemainderTensorScalarGetWorkspaceSize",
    "aclnnInplaceRemainderTensorTensor",
    "aclnnInplaceRemainderTensorTensorGetWorkspaceSize",
    "aclnnInplaceRenorm",
    "aclnnInplaceRenormGetWorkspaceSize",
    "aclnnInplaceRound",
    "aclnnInplaceRoundDecimals",
    "aclnnInplaceRoundDecimalsGetWorkspaceSize",
    "aclnnInplaceRoundGetWorkspaceSize",
    "aclnnInplaceRsqrt",
    "aclnnInplaceRsqrtGetWorkspaceSize",
    "aclnnInplaceScatter",
    "aclnnInplaceScatterGetWorkspaceSize",
    "aclnnInplaceScatterReduce",
    "aclnnInplaceScatterReduceGetWorkspaceSize",
    "aclnnInplaceScatterValue",
    "aclnnInplaceScatterValueGetWorkspaceSize",
    "aclnnInplaceSelu",
    "aclnnInplaceSeluGetWorkspaceSize",
    "aclnnInplaceSigmoid",
    "aclnnInplaceSigmoidGetWorkspaceSize",
    "aclnnInplaceSin",
    "aclnnInplaceSinGetWorkspaceSize",
    "aclnnInplaceSinc",
    "aclnnInplaceSincGetWorkspaceSize",
    "aclnnInplaceSinh",
    "aclnnInplaceSinhGetWorkspaceSize",
    "aclnnInplaceSqrt",
    "aclnnInplaceSqrtGetWorkspaceSize",
    "aclnnInplaceSub",
    "aclnnInplaceSubGetWorkspaceSize",
    "aclnnInplaceSubs",
    "aclnnInplaceSubsGetWorkspaceSize",
    "aclnnInplaceTan",
    "aclnnInplaceTanGetWorkspaceSize",
    "aclnnInplaceTanh",
    "aclnnInplaceTanhGetWorkspaceSize",
    "aclnnInplaceThreshold",
    "aclnnInplaceThresholdGetWorkspaceSize",
    "aclnnInplaceTril",
    "aclnnInplaceTrilGetWorkspaceSize",
    "aclnnInplaceTriu",
    "aclnnInplaceTriuGetWorkspaceSize",
    "aclnnInplaceTrunc",
    "aclnnInplaceTruncGetWorkspaceSize",
    "aclnnInplaceUniform",
    "aclnnInplaceUniformGetWorkspaceSize",
    "aclnnInplaceUniformTensor",
    "aclnnInplaceUniformTensorGetWorkspaceSize",
    "aclnnInplaceXLogYScalarOther",
    "aclnnInplaceXLogYScalarOtherGetWorkspaceSize",
    "aclnnInplaceXLogYTensor",
    "aclnnInplaceXLogYTensorGetWorkspaceSize",
    "aclnnInplaceZero",
    "aclnnInplaceZeroGetWorkspaceSize",
    "aclnnInstanceNorm",
    "aclnnInstanceNormGetWorkspaceSize",
    "aclnnInverse",
    "aclnnInverseGetWorkspaceSize",
    "aclnnIsClose",
    "aclnnIsCloseGetWorkspaceSize",
    "aclnnIsFinite",
    "aclnnIsFiniteGetWorkspaceSize",
    "aclnnIsInScalarTensor",
    "aclnnIsInScalarTensorGetWorkspaceSize",
    "aclnnIsInTensorScalar",
    "aclnnIsInTensorScalarGetWorkspaceSize",
    "aclnnIsInf",
    "aclnnIsInfGetWorkspaceSize",
    "aclnnIsNegInf",
    "aclnnIsNegInfGetWorkspaceSize",
    "aclnnIsPosInf",
    "aclnnIsPosInfGetWorkspaceSize",
    "aclnnKlDiv",
    "aclnnKlDivBackward",
    "aclnnKlDivBackwardGetWorkspaceSize",
    "aclnnKlDivGetWorkspaceSize",
    "aclnnKlDivTargetBackward",
    "aclnnKlDivTargetBackwardGetWorkspaceSize",
    "aclnnKthvalue",
    "aclnnKthvalueGetWorkspaceSize",
    "aclnnL1Loss",
    "aclnnL1LossBackward",
    "aclnnL1LossBackwardGetWorkspaceSize",
    "aclnnL1LossGetWorkspaceSize",
    "aclnnLSTM",
    "aclnnLSTMGetWorkspaceSize",
    "aclnnLayerNorm",
    "aclnnLayerNormBackward",
    "aclnnLayerNormBackwardGetWorkspaceSize",
    "aclnnLayerNormGetWorkspaceSize",
    "aclnnLayerNormWithImplMode",
    "aclnnLayerNormWithImplModeGetWorkspaceSize",
    "aclnnLeScalar",
    "aclnnLeScalarGetWorkspaceSize",
    "aclnnLeTensor",
    "aclnnLeTensorGetWorkspaceSize",
    "aclnnLeakyRelu",
    "aclnnLeakyReluBackward",
    "aclnnLeakyReluBackwardGetWorkspaceSize",
    "aclnnLeakyReluGetWorkspaceSize",
    "aclnnLeftShift",
    "aclnnLeftShiftGetWorkspaceSize",
    "aclnnLeftShifts",
    "aclnnLeftShiftsGetWorkspaceSize",
    "aclnnLerp",
    "aclnnLerpGetWorkspaceSize",
    "aclnnLerps",
    "aclnnLerpsGetWorkspaceSize",
    "aclnnLgamma",
    "aclnnLgammaGetWorkspaceSize",
    "aclnnLinalgCholesky",
    "aclnnLinalgCholeskyGetWorkspaceSize",
    "aclnnLinalgCross",
    "aclnnLinalgCrossGetWorkspaceSize",
    "aclnnLinalgQr",
    "aclnnLinalgQrGetWorkspaceSize",
    "aclnnLinalgVectorNorm",
    "aclnnLinalgVectorNormGetWorkspaceSize",
    "aclnnLinspace",
    "aclnnLinspaceGetWorkspaceSize",
    "aclnnLog",
    "aclnnLog1p",
    "aclnnLog1pGetWorkspaceSize",
    "aclnnLog2",
    "aclnnLog2GetWorkspaceSize",
    "aclnnLog10",
    "aclnnLog10GetWorkspaceSize",
    "aclnnLogAddExp",
    "aclnnLogAddExp2",
    "aclnnLogAddExp2GetWorkspaceSize",
    "aclnnLogAddExpGetWorkspaceSize",
    "aclnnLogGetWorkspaceSize",
    "aclnnLogSigmoid",
    "aclnnLogSigmoidBackward",
    "aclnnLogSigmoidBackwardGetWorkspaceSize",
    "aclnnLogSigmoidForward",
    "aclnnLogSigmoidForwardGetWorkspaceSize",
    "aclnnLogSigmoidGetWorkspaceSize",
    "aclnnLogSoftmax",
    "aclnnLogSoftmaxBackward",
    "aclnnLogSoftmaxBackwardGetWorkspaceSize",
    "aclnnLogSoftmaxGetWorkspaceSize",
    "aclnnLogSpace",
    "aclnnLogSpaceGetWorkspaceSize",
    "aclnnLogSumExp",
    "aclnnLogSumExpGetWorkspaceSize",
    "aclnnLogdet",
    "aclnnLogdetGetWorkspaceSize",
    "aclnnLogicalAnd",
    "aclnnLogicalAndGetWorkspaceSize",
    "aclnnLogicalNot",
    "aclnnLogicalNotGetWorkspaceSize",
    "aclnnLogicalOr",
    "aclnnLogicalOrGetWorkspaceSize",
    "aclnnLogicalXor",
    "aclnnLogicalXorGetWorkspaceSize",
    "aclnnLogit",
    "aclnnLogitGetWorkspaceSize",
    "aclnnLogitGrad",
    "aclnnLogitGradGetWorkspaceSize",
    "aclnnLtScalar",
    "aclnnLtScalarGetWorkspaceSize",
    "aclnnLtTensor",
    "aclnnLtTensorGetWorkspaceSize",
    "aclnnMaskedSelect",
    "aclnnMaskedSelectGetWorkspaceSize",
    "aclnnMatmul",
    "aclnnMatmulGetWorkspaceSize",
    "aclnnMax",
    "aclnnMaxDim",
    "aclnnMaxDimGetWorkspaceSize",
    "aclnnMaxGetWorkspaceSize",
    "aclnnMaxN",
    "aclnnMaxNGetWorkspaceSize",
    "aclnnMaxPool",
    "aclnnMaxPool2dWithIndices",
    "aclnnMaxPool2dWithIndicesBackward",
    "aclnnMaxPool2dWithIndicesBackwardGetWorkspaceSize",
    "aclnnMaxPool2dWithIndicesGetWorkspaceSize",
    "aclnnMaxPool2dWithMask",
    "aclnnMaxPool2dWithMaskBackward",
    "aclnnMaxPool2dWithMaskBackwardGetWorkspaceSize",
    "aclnnMaxPool2dWithMaskGetWorkspaceSize",
    "aclnnMaxPool3dWithArgmax",
    "aclnnMaxPool3dWithArgmaxBackward",
    "aclnnMaxPool3dWithArgmaxBackwardGetWorkspaceSize",
    "aclnnMaxPool3dWithArgmaxGetWorkspaceSize",
    "aclnnMaxPoolGetWorkspaceSize",
    "aclnnMaxUnpool2d",
    "aclnnMaxUnpool2dBackward",
    "aclnnMaxUnpool2dBackwardGetWorkspaceSize",
    "aclnnMaxUnpool2dGetWorkspaceSize",
    "aclnnMaxUnpool3d",
    "aclnnMaxUnpool3dBackward",
    "aclnnMaxUnpool3dBackwardGetWorkspaceSize",
    "aclnnMaxUnpool3dGetWorkspaceSize",
    "aclnnMaxV2",
    "aclnnMaxV2GetWorkspaceSize",
    "aclnnMaximum",
    "aclnnMaximumGetWorkspaceSize",
    "aclnnMean",
    "aclnnMeanGetWorkspaceSize",
    "aclnnMeanV2",
    "aclnnMeanV2GetWorkspaceSize",
    "aclnnMedian",
    "aclnnMedianDim",
    "aclnnMedianDimGetWorkspaceSize",
    "aclnnMedianGetWorkspaceSize",
    "aclnnMin",
    "aclnnMinDim",
    "aclnnMinDimGetWorkspaceSize",
    "aclnnMinGetWorkspaceSize",
    "aclnnMinN",
    "aclnnMinNGetWorkspaceSize",
    "aclnnMinimum",
    "aclnnMinimumGetWorkspaceSize",
    "aclnnMish",
    "aclnnMishBackward",
    "aclnnMishBackwardGetWorkspaceSize",
    "aclnnMishGetWorkspaceSize",
    "aclnnMm",
    "aclnnMmGetWorkspaceSize",
    "aclnnMseLoss",
    "aclnnMseLossBackward",
    "aclnnMseLossBackwardGetWorkspaceSize",
    "aclnnMseLossGetWorkspaceSize",
    "aclnnMseLossOut",
    "aclnnMseLossOutGetWorkspaceSize",
    "aclnnMul",
    "aclnnMulGetWorkspaceSize",
    "aclnnMuls",
    "aclnnMulsGetWorkspaceSize",
    "aclnnMultilabelMarginLoss",
    "aclnnMultilabelMarginLossGetWorkspaceSize",
    "aclnnMultinomial",
    "aclnnMultinomialGetWorkspaceSize",
    "aclnnMultinomialTensor",
    "aclnnMultinomialTensorGetWorkspaceSize",
    "aclnnMv",
    "aclnnMvGetWorkspaceSize",
    "aclnnNLLLoss",
    "aclnnNLLLoss2d",
    "aclnnNLLLoss2dBackward",
    "aclnnNLLLoss2dBackwardGetWorkspaceSize",
    "aclnnNLLLoss2dGetWorkspaceSize",
    "aclnnNLLLossBackward",
    "aclnnNLLLossBackwardGetWorkspaceSize",
    "aclnnNLLLossGetWorkspaceSize",
    "aclnnNanMedian",
    "aclnnNanMedianDim",
    "aclnnNanMedianDimGetWorkspaceSize",
    "aclnnNanMedianGetWorkspaceSize",
    "aclnnNanToNum",
    "aclnnNanToNumGetWorkspaceSize",
    "aclnnNeScalar",
    "aclnnNeScalarGetWorkspaceSize",
    "aclnnNeTensor",
    "aclnnNeTensorGetWorkspaceSize",
    "aclnnNeg",
    "aclnnNegGetWorkspaceSize",
    "aclnnNonzero",
    "aclnnNonzeroGetWorkspaceSize",
    "aclnnNonzeroV2",
    "aclnnNonzeroV2GetWorkspaceSize",
    "aclnnNorm",
    "aclnnNormGetWorkspaceSize",
    "aclnnNormalFloatFloat",
    "aclnnNormalFloatFloatGetWorkspaceSize",
    "aclnnNormalFloatTensor",
    "aclnnNormalFloatTensorGetWorkspaceSize",
    "aclnnNormalTensorFloat",
    "aclnnNormalTensorFloatGetWorkspaceSize",
    "aclnnNormalTensorTensor",
    "aclnnNormalTensorTensorGetWorkspaceSize",
    "aclnnOneHot",
    "aclnnOneHotGetWorkspaceSize",
    "aclnnPdist",
    "aclnnPdistGetWorkspaceSize",
    "aclnnPermute",
    "aclnnPermuteGetWorkspaceSize",
    "aclnnPolar",
    "aclnnPolarGetWorkspaceSize",
    "aclnnPowScalarTensor",
    "aclnnPowScalarTensorGetWorkspaceSize",
    "aclnnPowTensorScalar",
    "aclnnPowTensorScalarGetWorkspaceSize",
    "aclnnPowTensorTensor",
    "aclnnPowTensorTensorGetWorkspaceSize",
    "aclnnPrelu",
    "aclnnPreluBackward",
    "aclnnPreluBackwardGetWorkspaceSize",
    "aclnnPreluGetWorkspaceSize",
    "aclnnProd",
    "aclnnProdDim",
    "aclnnProdDimGetWorkspaceSize",
    "aclnnProdGetWorkspaceSize",
    "aclnnPromptFlashAttentionV3",
    "aclnnPromptFlashAttentionV3GetWorkspaceSize",
    "aclnnQr",
    "aclnnQrGetWorkspaceSize",
    "aclnnQuantize",
    "aclnnQuantizeGetWorkspaceSize",
    "aclnnRandperm",
    "aclnnRandpermGetWorkspaceSize",
    "aclnnRange",
    "aclnnRangeGetWorkspaceSize",
    "aclnnReal",
    "aclnnRealGetWorkspaceSize",
    "aclnnReciprocal",
    "aclnnReciprocalGetWorkspaceSize",
    "aclnnReduceLogSum",
    "aclnnReduceLogSumGetWorkspaceSize",
    "aclnnReduceNansum",
    "aclnnReduceNansumGetWorkspaceSize",
    "aclnnReduceSum",
    "aclnnReduceSumGetWorkspaceSize",
    "aclnnReflectionPad1d",
    "aclnnReflectionPad1dBackward",
    "aclnnReflectionPad1dBackwardGetWorkspaceSize",
    "aclnnReflectionPad1dGetWorkspaceSize",
    "aclnnReflectionPad2d",
    "aclnnReflectionPad2dBackward",
    "aclnnReflectionPad2dBackwardGetWorkspaceSize",
    "aclnnReflectionPad2dGetWorkspaceSize",
    "aclnnReflectionPad3d",
    "aclnnReflectionPad3dBackward",
    "aclnnReflectionPad3dBackwardGetWorkspaceSize",
    "aclnnReflectionPad3dGetWorkspaceSize",
    "aclnnRelu",
    "aclnnReluGetWorkspaceSize",
    "aclnnRemainderScalarTensor",
    "aclnnRemainderScalarTensorGetWorkspaceSize",
    "aclnnRemainderTensorScalar",
    "aclnnRemainderTensorScalarGetWorkspaceSize",
    "aclnnRemainderTensorTensor",
    "aclnnRemainderTensorTensorGetWorkspaceSize",
    "aclnnRenorm",
    "aclnnRenormGetWorkspaceSize",
    "aclnnRepeat",
    "aclnnRepeatGetWorkspaceSize",
    "aclnnRepeatInterleave",
    "aclnnRepeatInterleaveGetWorkspaceSize",
    "aclnnRepeatInterleaveGrad",
    "aclnnRepeatInterleaveGradGetWorkspaceSize",
    "aclnnRepeatInterleaveInt",
    "aclnnRepeatInterleaveIntGetWorkspaceSize",
    "aclnnRepeatInterleaveIntWithDim",
    "aclnnRepeatInterleaveIntWithDimGetWorkspaceSize",
    "aclnnRepeatInterleaveTensor",
    "aclnnRepeatInterleaveTensorGetWorkspaceSize",
    "aclnnRepeatInterleaveWithDim",
    "aclnnRepeatInterleaveWithDimGetWorkspaceSize",
    "aclnnReplicationPad1d",
    "aclnnReplicationPad1dBackward",
    "aclnnReplicationPad1dBackwardGetWorkspaceSize",
    "aclnnReplicationPad1dGetWorkspaceSize",
    "aclnnReplicationPad2d",
    "aclnnReplicationPad2dBackward",
    "aclnnReplicationPad2dBackwardGetWorkspaceSize",
    "aclnnReplicationPad2dGetWorkspaceSize",
    "aclnnReplicationPad3d",
    "aclnnReplicationPad3dBackward",
    "aclnnReplicationPad3dBackwardGetWorkspaceSize",
    "aclnnReplicationPad3dGetWorkspaceSize",
    "aclnnResize",
    "aclnnResizeGetWorkspaceSize",
    "aclnnRightShift",
    "aclnnRightShiftGetWorkspaceSize",
    "aclnnRmsNorm",
    "aclnnRmsNormGetWorkspaceSize",
    "aclnnRmsNormGrad",
    "aclnnRmsNormGradGetWorkspaceSize",
    "aclnnRoll",
    "aclnnRollGetWorkspaceSize",
    "aclnnRotaryPositionEmbedding",
    "aclnnRotaryPositionEmbeddingGetWorkspaceSize",
    "aclnnRound",
    "aclnnRoundDecimals",
    "aclnnRoundDecimalsGetWorkspaceSize",
    "aclnnRoundGetWorkspaceSize",
    "aclnnRsqrt",
    "aclnnRsqrtGetWorkspaceSize",
    "aclnnRsub",
    "aclnnRsubGetWorkspaceSize",
    "aclnnRsubs",
    "aclnnRsubsGetWorkspaceSize",
    "aclnnSWhere",
    "aclnnSWhereGetWorkspaceSize",
    "aclnnScatter",
    "aclnnScatterAdd",
    "aclnnScatterAddGetWorkspaceSize",
    "aclnnScatterDiv",
    "aclnnScatterDivGetWorkspaceSize",
    "aclnnScatterGetWorkspaceSize",
    "aclnnScatterMax",
    "aclnnScatterMaxGetWorkspaceSize",
    "aclnnScatterMin",
    "aclnnScatterMinGetWorkspaceSize",
    "aclnnScatterMul",
    "aclnnScatterMulGetWorkspaceSize",
    "aclnnScatterNd",
    "aclnnScatterNdGetWorkspaceSize",
    "aclnnScatterNdUpdate",
    "aclnnScatterNdUpdateGetWorkspaceSize",
    "aclnnScatterReduce",
    "aclnnScatterReduceGetWorkspaceSize",
    "aclnnScatterValue",
    "aclnnScatterValueGetWorkspaceSize",
    "aclnnSearchSorted",
    "aclnnSearchSortedGetWorkspaceSize",
    "aclnnSearchSorteds",
    "aclnnSearchSortedsGetWorkspaceSize",
    "aclnnSelu",
    "aclnnSeluBackward",
    "aclnnSeluBackwardGetWorkspaceSize",
    "aclnnSeluGetWorkspaceSize",
    "aclnnShrink",
    "aclnnShrinkGetWorkspaceSize",
    "aclnnSigmoid",
    "aclnnSigmoidBackward",
    "aclnnSigmoidBackwardGetWorkspaceSize",
    "aclnnSigmoidGetWorkspaceSize",
    "aclnnSign",
    "aclnnSignGetWorkspaceSize",
    "aclnnSignbit",
    "aclnnSignbitGetWorkspaceSize",
    "aclnnSilu",
    "aclnnSiluBackward",
    "aclnnSiluBackwardGetWorkspaceSize",
    "aclnnSiluGetWorkspaceSize",
    "aclnnSin",
    "aclnnSinGetWorkspaceSize",
    "aclnnSinc",
    "aclnnSincGetWorkspaceSize",
    "aclnnSinh",
    "aclnnSinhGetWorkspaceSize",
    "aclnnSlice",
    "aclnnSliceGetWorkspaceSize",
    "aclnnSliceV2",
    "aclnnSliceV2GetWorkspaceSize",
    "aclnnSlogdet",
    "aclnnSlogdetGetWorkspaceSize",
    "aclnnSmoothL1Loss",
    "aclnnSmoothL1LossBackward",
    "aclnnSmoothL1LossBackwardGetWorkspaceSize",
    "aclnnSmoothL1LossGetWorkspaceSize",
    "aclnnSoftMarginLoss",
    "aclnnSoftMarginLossBackward",
    "aclnnSoftMarginLossBackwardGetWorkspaceSize",
    "aclnnSoftMarginLossGetWorkspaceSize",
    "aclnnSoftmax",
    "aclnnSoftmaxBackward",
    "aclnnSoftmaxBackwardGetWorkspaceSize",
    "aclnnSoftmaxCrossEntropyWithLogits",
    "aclnnSoftmaxCrossEntropyWithLogitsGetWorkspaceSize",
    "aclnnSoftmaxGetWorkspaceSize",
    "aclnnSoftplus",
    "aclnnSoftplusBackward",
    "aclnnSoftplusBackwardGetWorkspaceSize",
    "aclnnSoftplusGetWorkspaceSize",
    "aclnnSoftshrink",
    "aclnnSoftshrinkBackward",
    "aclnnSoftshrinkBackwardGetWorkspaceSize",
    "aclnnSoftshrinkGetWorkspaceSize",
    "aclnnSort",
    "aclnnSortGetWorkspaceSize",
    "aclnnSplitTensor",
    "aclnnSplitTensorGetWorkspaceSize",
    "aclnnSplitWithSize",
    "aclnnSplitWithSizeGetWorkspaceSize",
    "aclnnSqrt",
    "aclnnSqrtGetWorkspaceSize",
    "aclnnSquare",
    "aclnnSquareGetWorkspaceSize",
    "aclnnStack",
    "aclnnStackGetWorkspaceSize",
    "aclnnStd",
    "aclnnStdGetWorkspaceSize",
    "aclnnStdMeanCorrection",
    "aclnnStdMeanCorrectionGetWorkspaceSize",
    "aclnnStridedSlice",
    "aclnnStridedSliceAssignV2",
    "aclnnStridedSliceAssignV2GetWorkspaceSize",
    "aclnnStridedSliceGetWorkspaceSize",
    "aclnnSub",
    "aclnnSubGetWorkspaceSize",
    "aclnnSubs",
    "aclnnSubsGetWorkspaceSize",
    "aclnnSum",
    "aclnnSumGetWorkspaceSize",
    "aclnnSvd",
    "aclnnSvdGetWorkspaceSize",
    "aclnnSwiGlu",
    "aclnnSwiGluGetWorkspaceSize",
    "aclnnSwiGluGrad",
    "aclnnSwiGluGradGetWorkspaceSize",
    "aclnnSwish",
    "aclnnSwishBackward",
    "aclnnSwishBackwardGetWorkspaceSize",
    "aclnnSwishGetWorkspaceSize",
    "aclnnTake",
    "aclnnTakeGetWorkspaceSize",
    "aclnnTan",
    "aclnnTanGetWorkspaceSize",
    "aclnnTanh",
    "aclnnTanhBackward",
    "aclnnTanhBackwardGetWorkspaceSize",
    "aclnnTanhGetWorkspaceSize",
    "aclnnTfScatterAdd",
    "aclnnTfScatterAddGetWorkspaceSize",
    "aclnnThreshold",
    "aclnnThresholdBackward",
    "aclnnThresholdBackwardGetWorkspaceSize",
    "aclnnThresholdGetWorkspaceSize",
    "aclnnTopk",
    "aclnnTopkGetWorkspaceSize",
    "aclnnTrace",
    "aclnnTraceGetWorkspaceSize",
    "aclnnTransMatmulWeight",
    "aclnnTransMatmulWeightGetWorkspaceSize",
    "aclnnTransformBiasRescaleQkv",
    "aclnnTransformBiasRescaleQkvGetWorkspaceSize",
    "aclnnTriangularSolve",
    "aclnnTriangularSolveGetWorkspaceSize",
    "aclnnTril",
    "aclnnTrilGetWorkspaceSize",
    "aclnnTriu",
    "aclnnTriuGetWorkspaceSize",
    "aclnnTrunc",
    "aclnnTruncGetWorkspaceSize",
    "aclnnUnfoldGrad",
    "aclnnUnfoldGradGetWorkspaceSize",
    "aclnnUnique",
    "aclnnUnique2",
    "aclnnUnique2GetWorkspaceSize",
    "aclnnUniqueConsecutive",
    "aclnnUniqueConsecutiveGetWorkspaceSize",
    "aclnnUniqueDim",
    "aclnnUniqueDimGetWorkspaceSize",
    "aclnnUniqueGetWorkspaceSize",
    "aclnnUpsampleBicubic2d",
    "aclnnUpsampleBicubic2dAA",
    "aclnnUpsampleBicubic2dAAGetWorkspaceSize",
    "aclnnUpsampleBicubic2dAAGrad",
    "aclnnUpsampleBicubic2dAAGradGetWorkspaceSize",
    "aclnnUpsampleBicubic2dBackward",
    "aclnnUpsampleBicubic2dBackwardGetWorkspaceSize",
    "aclnnUpsampleBicubic2dGetWorkspaceSize",
    "aclnnUpsampleBilinear2d",
    "aclnnUpsampleBilinear2dAA",
    "aclnnUpsampleBilinear2dAABackward",
    "aclnnUpsampleBilinear2dAABackwardGetWorkspaceSize",
    "aclnnUpsampleBilinear2dAAGetWorkspaceSize",
    "aclnnUpsampleBilinear2dBackward",
    "aclnnUpsampleBilinear2dBackwardGetWorkspaceSize",
    "aclnnUpsampleBilinear2dBackwardV2",
    "aclnnUpsampleBilinear2dBackwardV2GetWorkspaceSize",
    "aclnnUpsampleBilinear2dGetWorkspaceSize",
    "aclnnUpsampleLinear1d",
    "aclnnUpsampleLinear1dBackward",
    "aclnnUpsampleLinear1dBackwardGetWorkspaceSize",
    "aclnnUpsampleLinear1dGetWorkspaceSize",
    "aclnnUpsampleNearest1d",
    "aclnnUpsampleNearest1dBackward",
    "aclnnUpsampleNearest1dBackwardGetWorkspaceSize",
    "aclnnUpsampleNearest1dGetWorkspaceSize",
    "aclnnUpsampleNearest1dV2",
    "aclnnUpsampleNearest1dV2GetWorkspaceSize",
    "aclnnUpsampleNearest2d",
    "aclnnUpsampleNearest2dBackward",
    "aclnnUpsampleNearest2dBackwardGetWorkspaceSize",
    "aclnnUpsampleNearest2dGetWorkspaceSize",
    "aclnnUpsampleNearest2dV2",
    "aclnnUpsampleNearest2dV2GetWorkspaceSize",
    "aclnnUpsampleNearest3d",
    "aclnnUpsampleNearest3dBackward",
    "aclnnUpsampleNearest3dBackwardGetWorkspaceSize",
    "aclnnUpsampleNearest3dGetWorkspaceSize",
    "aclnnUpsampleNearestExact1d",
    "aclnnUpsampleNearestExact1dBackward",
    "aclnnUpsampleNearestExact1dBackwardGetWorkspaceSize",
    "aclnnUpsampleNearestExact1dGetWorkspaceSize",
    "aclnnUpsampleNearestExact2d",
    "aclnnUpsampleNearestExact2dBackward",
    "aclnnUpsampleNearestExact2dBackwardGetWorkspaceSize",
    "aclnnUpsampleNearestExact2dGetWorkspaceSize",
    "aclnnUpsampleNearestExact3d",
    "aclnnUpsampleNearestExact3dBackward",
    "aclnnUpsampleNearestExact3dBackwardGetWorkspaceSize",
    "aclnnUpsampleNearestExact3dGetWorkspaceSize",
    "aclnnUpsampleTrilinear3d",
    "aclnnUpsampleTrilinear3dBackward",
    "aclnnUpsampleTrilinear3dBackwardGetWorkspaceSize",
    "aclnnUpsampleTrilinear3dGetWorkspaceSize",
    "aclnnVar",
    "aclnnVarCorrection",
    "aclnnVarCorrectionGetWorkspaceSize",
    "aclnnVarGetWorkspaceSize",
    "aclnnVarMean",
    "aclnnVarMeanGetWorkspaceSize",
    "aclnnWeightQuantBatchMatmulV2",
    "aclnnWeightQuantBatchMatmulV2GetWorkspaceSize",
    "aclnnXLogYScalarOther",
    "aclnnXLogYScalarOtherGetWorkspaceSize",
    "aclnnXLogYScalarSelf",
    "aclnnXLogYScalarSelfGetWorkspaceSize",
    "aclnnXLogYTensor",
    "aclnnXLogYTensorGetWorkspaceSize",
    "aclnnXlog1py",
    "aclnnXlog1pyGetWorkspaceSize",
    "aclrtCreateContext",
    "aclrtCreateEvent",
    "aclrtCreateEventExWithFlag",
    "aclrtCreateEventWithFlag",
    "aclrtCreateStream",
    "aclrtCreateStreamWithConfig",
    "aclrtCtxGetCurrentDefaultStream",
    "aclrtCtxSetSysParamOpt",
    "aclrtDestroyContext",
    "aclrtDestroyEvent",
    "aclrtDestroyStream",
    "aclrtDestroyStreamForce",
    "aclrtDeviceCanAccessPeer",
    "aclrtDeviceDisablePeerAccess",
    "aclrtDeviceEnablePeerAccess",
    "aclrtEventElapsedTime",
    "aclrtEventGetTimestamp",
    "aclrtEventRecordedStatus",
    "aclrtEventStatus",
    "aclrtFloatOverflowMode",
    "aclrtFree",
    "aclrtFreeHost",
    "aclrtFreeHostWithDevSync",
    "aclrtFreePhysical",
    "aclrtFreeWithDevSync",
    "aclrtGetCurrentContext",
    "aclrtGetDevice",
    "aclrtGetDeviceCount",
    "aclrtGetLastError",
    "aclrtGetMemInfo",
    "aclrtGetPrimaryCtxState",
    "aclrtGetRunMode",
    "aclrtGetSocName",
    "aclrtGetSysParamOpt",
    "aclrtGetVersion",
    "aclrtLastErrLevel",
    "aclrtMalloc",
    "aclrtMallocAlign32",
    "aclrtMallocHost",
    "aclrtMallocPhysical",
    "aclrtMapMem",
    "aclrtMemAllocationType",
    "aclrtMemAttr",
    "aclrtMemGetAllocationGranularity",
    "aclrtMemGranularityOptions",
    "aclrtMemHandleType",
    "aclrtMemLocation",
    "aclrtMemLocationType",
    "aclrtMemMallocPolicy",
    "aclrtMemcpy",
    "aclrtMemcpyAsync",
    "aclrtMemcpyKind",
    "aclrtMemset",
    "aclrtMemsetAsync",
    "aclrtPeekAtLastError",
    "aclrtPhysicalMemProp",
    "aclrtPointerGetAttributes",
    "aclrtPtrAttributes",
    "aclrtQueryEvent",
    "aclrtQueryEventStatus",
    "aclrtRecordEvent",
    "aclrtReleaseMemAddress",
    "aclrtReserveMemAddress",
    "aclrtResetDevice",
    "aclrtResetDeviceForce",
    "aclrtResetEvent",
    "aclrtRunMode",
    "aclrtSetCurrentContext",
    "aclrtSetDevice",
    "aclrtSetDeviceSatMode",
    "aclrtSetOpExecuteTimeOut",
    "aclrtSetOpWaitTimeout",
    "aclrtSetStreamAttribute",
    "aclrtSetStreamFailureMode",
    "aclrtSetStreamOverflowSwitch",
    "aclrtSetSysParamOpt",
    "aclrtStreamAttr",
    "aclrtStreamQuery",
    "aclrtStreamStatus",
    "aclrtStreamWaitEvent",
    "aclrtSynchronizeDevice",
    "aclrtSynchronizeDeviceWithTimeout",
    "aclrtSynchronizeEvent",
    "aclrtSynchronizeEventWithTimeout",
    "aclrtSynchronizeStream",
    "aclrtSynchronizeStreamWithTimeout",
    "aclrtUnmapMem",
    "aclsysGetCANNVersion",
    "aclsysGetVersionStr",
]
