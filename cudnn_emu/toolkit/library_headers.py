"""The headers of the libraries beside cuDNN.

They name CUDA's headers in angle brackets, so they take NVIDIA's where those come first.
"""

from attrs import evolve

from cudnn_emu.cublas.handle import Blas
from cudnn_emu.device.libraries import BLAS
from cudnn_emu.toolkit.cuda_headers import plain_names
from cudnn_emu.vendor import cublas
from emu_core.bridge.headers import HeaderFile, defines, enum_type, handle_type


def headers(release: int, yields_when: str) -> list[HeaderFile]:
    """Those of this major version of CUDA."""
    types = ("<stdint.h>", "<driver_types.h>", "<library_types.h>")
    files = [
        HeaderFile(
            "cublas_api.h",
            (*types, "<cuda_fp16.h>", "<cuda_bf16.h>"),
            (
                defines({"CUBLAS_VER_MAJOR": release}),
                enum_type(cublas.cublasStatus_t),
                enum_type(cublas.cublasOperation_t),
                enum_type(cublas.cublasMath_t),
                handle_type(Blas),
            ),
        ),
        HeaderFile("cublas_v2.h", ('"cublas_api.h"',), (plain_names(BLAS),)),
    ]
    return [evolve(file, yields_when=yields_when) for file in files]
