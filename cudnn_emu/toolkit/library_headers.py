"""The headers of the libraries beside cuDNN.

They name CUDA's headers in angle brackets, so they take NVIDIA's where those come first. Each also
shares the guard of NVIDIA's header of its name, so that only the first of the two counts.
"""

import enum
from types import ModuleType
from typing import Any

from attrs import evolve

from cudnn_emu.cublas.handle import Blas
from cudnn_emu.cublaslt.algorithms import cublasLtMatmulAlgo_t, cublasLtMatmulHeuristicResult_t
from cudnn_emu.cublaslt.descriptors import Light, MatmulDesc, MatrixLayout, Preference
from cudnn_emu.curand.generator import Generator
from cudnn_emu.device.libraries import API, BLAS, management_api, tools_api, tools_runtime_api
from cudnn_emu.nvml import Board, nvmlMemory_t
from cudnn_emu.toolkit.cuda_headers import plain_names
from cudnn_emu.vendor import cublas, cublaslt, curand
from cudnn_emu.vendor.nvml import nvmlReturn_t
from cudnn_emu.vendor.versions import CUBLAS_RELEASES, CURAND_RELEASE, Release
from emu_core.bridge.headers import HeaderFile, defines, enum_type, handle_type, struct_type
from emu_core.calls.api import Function
from emu_core.calls.c_types import Record

_GUARDS = {
    "cublas_api.h": "CUBLAS_API_H_",
    "cublas_v2.h": "CUBLAS_V2_H_",
    "cublas.h": "CUBLAS_H_",
    "curand.h": "CURAND_H_",
}

_HALF_IN_C = "#ifndef __cplusplus\ntypedef struct __half __half;\n#endif"

_COMPUTE_TYPE_OF = """\
static inline cublasComputeType_t emuComputeTypeOf(cudaDataType type) {
    return type == CUDA_R_16F   ? CUBLAS_COMPUTE_16F
           : type == CUDA_R_64F ? CUBLAS_COMPUTE_64F
           : type == CUDA_R_32I ? CUBLAS_COMPUTE_32I
                                : CUBLAS_COMPUTE_32F;
}
"""

_EVENT_ATTRIBUTES = """\
typedef uint64_t nvtxRangeId_t;
enum { NVTX_COLOR_UNKNOWN, NVTX_COLOR_ARGB };
enum { NVTX_MESSAGE_UNKNOWN, NVTX_MESSAGE_TYPE_ASCII, NVTX_MESSAGE_TYPE_UNICODE };
typedef struct nvtxEventAttributes_v2 {
    uint16_t version, size;
    uint32_t category;
    int32_t colorType;
    uint32_t color;
    int32_t payloadType, reserved0;
    union { uint64_t ullValue; int64_t llValue; double dValue; } payload;
    int32_t messageType;
    union { const char* ascii; const wchar_t* unicode; } message;
} nvtxEventAttributes_t;
#define NVTX_EVENT_ATTRIB_STRUCT_SIZE ((uint16_t)sizeof(nvtxEventAttributes_t))
#define NVTX_VERSION 3"""


def headers(release: int, under_nvcc: str) -> list[HeaderFile]:
    """Those of this major version of CUDA."""
    files = []
    for file in (*_blas(release), _rand()):
        yields_when, declarations = under_nvcc, file.declarations
        if guard := _GUARDS.get(file.path):
            yields_when += f" || defined({guard})"
            declarations = f"#define {guard}", *declarations
        files.append(evolve(file, yields_when=yields_when, declarations=declarations))
    management = enum_type(nvmlReturn_t), handle_type(Board), struct_type(Record(nvmlMemory_t))
    return [*files, *_tools(), HeaderFile(management_api.path, (), management)]


def _blas(release: int) -> list[HeaderFile]:
    types = "<stdint.h>", "<driver_types.h>", "<library_types.h>", "<cuda_fp16.h>", "<cuda_bf16.h>"
    ex = [API.functions[f"cublasGemm{form}Ex"] for form in ("", "Batched", "StridedBatched")]
    structs = cublasLtMatmulAlgo_t, cublasLtMatmulHeuristicResult_t

    def without(other: str) -> str:
        """Programs for an older CUDA include both."""
        words = '#error "cublas.h and cublas_v2.h cannot both be included"'
        return f"#ifdef {_GUARDS[other]}\n{words}\n#endif" if release > 12 else ""

    return [
        HeaderFile(
            "cublas_api.h",
            types,
            (
                _version("CUBLAS", CUBLAS_RELEASES[release], 10_000),
                *_enums(cublas),
                "typedef cudaDataType cublasDataType_t;",
                _HALF_IN_C,
                handle_type(Blas),
            ),
            _COMPUTE_TYPE_OF + "".join(map(_with_data_type, ex)),
        ),
        HeaderFile("cublas_v2.h", ("<cublas_api.h>",), (without("cublas.h"), plain_names(BLAS))),
        HeaderFile(
            "cublas.h",
            ("<cuda_runtime.h>", "<cublas_api.h>"),
            (without("cublas_v2.h"), "#define cublasStatus cublasStatus_t"),
        ),
        HeaderFile(
            "cublasLt.h",
            ("<stdio.h>", "<cublas_api.h>"),
            (
                *_enums(cublaslt),
                *map(handle_type, (Light, MatrixLayout, MatmulDesc, Preference)),
                *(struct_type(Record(struct)) for struct in structs),
            ),
        ),
    ]


def _with_data_type(function: Function) -> str:
    """The overload for code from before cuBLAS 11, whose compute type is a `cudaDataType`."""
    prototype = function.prototype().replace("cublasComputeType_t", "cudaDataType")
    names = ", ".join(parameter.name for parameter in function.parameters)
    arguments = names.replace("computeType", "emuComputeTypeOf(computeType)")
    return f"static inline {prototype} {{\n    return {function.name}({arguments});\n}}\n"


def _rand() -> HeaderFile:
    declarations = _version("CURAND", CURAND_RELEASE, 1000), *_enums(curand, tagged=True)
    return HeaderFile("curand.h", ("<cuda_runtime.h>",), (*declarations, handle_type(Generator)))


def _tools() -> list[HeaderFile]:
    """NVTX 2 has a library. NVTX 3 needs none, so NVIDIA's serves wherever it is found."""
    files = []
    for header, includes, types in (
        (tools_api, ("<stddef.h>", "<stdint.h>"), _EVENT_ATTRIBUTES),
        (tools_runtime_api, ("<driver_types.h>", '"nvToolsExt.h"'), ""),
    ):
        own = [f for f in API.functions.values() if f.header == header.path]
        plain = [f"#define {f.name[:-1]} {f.name}" for f in own if f.name.endswith("A")]
        files.append(HeaderFile(header.path, includes, (types, "\n".join(plain))))
        first = (f'"../{header.path}"', *(['"nvToolsExt.h"'] if header is not tools_api else []))
        optional = "\n".join(map(_if_linked, own))
        files.append(HeaderFile(f"nvtx3/{header.path}", first, (optional,), yields_when="1"))
    return files


def _if_linked(function: Function) -> str:
    name, otherwise = function.name, f"({function.result_type})0"
    call = f"({name} ? {name}(__VA_ARGS__) : {otherwise})"
    return f"#pragma weak {name}\n#define {name}(...) {call}"


def _enums(module: ModuleType, tagged: bool = False) -> list[str]:
    """In the module's order. A tag is the type's name less `_t`."""
    kinds: list[Any] = [kind for kind in vars(module).values() if isinstance(kind, enum.EnumType)]
    return [enum_type(kind, kind.__name__.removesuffix("_t") if tagged else "") for kind in kinds]


def _version(prefix: str, release: Release, unit: int) -> str:
    parts = {f"{prefix}_VER_{name.upper()}": part for name, part in release._asdict().items()}
    number = release.major * unit + release.minor * 100 + release.patch
    return defines(parts | {f"{prefix}_VERSION": number})
