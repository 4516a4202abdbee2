"""The toolkits that `cudnn-emu home` builds: the vendor's header and library names."""

from pathlib import Path

from attrs import evolve

from cudnn_emu.cudnn.removed.catalogue import ONLY_IN_CUDA_12, ONLY_IN_CUDA_13, is_in
from cudnn_emu.device.libraries import API, CUDART, CUDNN
from cudnn_emu.editions import Edition, adapt
from cudnn_emu.toolkit import cuda_headers, cudnn_headers, library_headers
from cudnn_emu.vendor.versions import CUDART_RELEASES
from emu_core.bridge.headers import HeaderFile
from emu_core.bridge.toolkit import Toolkit
from emu_core.calls.api import Function

_REGISTRATION = Path(__file__).parents[1] / "device_code/registration.c"
_IN_REGISTRATION = {"cudaLaunchKernel"}

# nvcc needs its own CUDA headers. Its later passes do not define __NVCC__.
_UNDER_NVCC = "defined(__NVCC__) || defined(__CUDA_ARCH_LIST__)"


def toolkit(cudnn: int | str | None = None, cuda: int | str | None = None) -> Toolkit:
    """By default the newest versions, and for an older cuDNN the older CUDA."""
    newest = Edition()
    major = int(cudnn or newest.cudnn)
    edition = Edition(major, int(cuda or (newest.cuda if major == newest.cudnn else 12)))
    functions = [
        _exported(function, edition)
        for name, function in API.functions.items()
        if is_in(edition.cudnn, name) and name not in _IN_REGISTRATION
        if name not in (ONLY_IN_CUDA_13 if edition.cuda == 12 else ONLY_IN_CUDA_12)
    ]
    sonames = {
        soname: _soname(soname, edition) for soname in sorted({f.library.soname for f in functions})
    }
    cudart = sonames[CUDART.soname]
    return Toolkit(
        name="cudnn-emu",
        api=API,
        headers=(*_cuda_headers(edition), *cudnn_headers.headers(edition, functions)),
        include_dirs=("include",),
        links={soname.rpartition(".")[0]: soname for soname in sonames.values()},
        home_variables=("CUDNN_ROOT", "CUDNN_PATH"),
        versioned_symbols=True,
        edition="" if edition == newest else str(edition),
        functions=functions,
        sonames=sonames,
        sources={cudart: [_REGISTRATION]},
        # nvcc links the runtime statically unless told otherwise. This gives it the shared one.
        texts={"lib64/libcudart_static.a": f"INPUT({cudart})\n"},
        flag_variables=("NVCC_PREPEND_FLAGS",),
    )


def _exported(function: Function, edition: Edition) -> Function:
    exported = adapt(function, str(edition))
    if function.library is CUDNN:
        exported.header = cudnn_headers.home_of(function.header, edition.cudnn)
    return exported


def _soname(newest: str, edition: Edition) -> str:
    stem = newest.rpartition(".")[0]
    if newest == CUDNN.soname:
        return f"{stem}.{edition.cudnn}"
    # cuBLAS is numbered as the runtime is. The driver is not.
    return f"{stem}.{edition.cuda}" if newest.endswith(f".{Edition().cuda}") else newest


def _cuda_headers(edition: Edition) -> list[HeaderFile]:
    renames = [f"#define {name.removesuffix('_v2')} {name}" for name in ONLY_IN_CUDA_12]
    files = []
    for header in cuda_headers.headers(CUDART_RELEASES[edition.cuda]):
        if edition.cuda == 12 and header.path == "cuda_runtime_api.h":
            header = evolve(header, declarations=(*header.declarations, *renames))
        files.append(evolve(header, yields_when=_UNDER_NVCC))
    return [*files, *library_headers.headers(edition.cuda, _UNDER_NVCC)]


TOOLKIT = toolkit()
