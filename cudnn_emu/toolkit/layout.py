"""The toolkits that `cudnn-emu home` builds: the vendor's header and library names."""

import copy
from pathlib import Path

from attrs import evolve

from cudnn_emu.cudnn.removed.catalogue import is_in
from cudnn_emu.device.libraries import API, CUDART, CUDNN
from cudnn_emu.editions import Edition, adapt, earlier_forms
from cudnn_emu.toolkit import cuda_headers, cudnn_headers, library_headers, older_cuda
from cudnn_emu.toolkit.build_tools import with_build_tools
from cudnn_emu.toolkit.wrappers.commands import OLDER_CUDA
from cudnn_emu.vendor.exports import PER_THREAD, exports_of
from cudnn_emu.vendor.versions import (
    CUDART_RELEASES,
    CUDNN_PARTS,
    ONLY_IN_CUDA_12,
    ONLY_IN_CUDA_13,
    SERVED_RELEASES,
)
from emu_core.bridge.headers import HeaderFile
from emu_core.bridge.toolkit import Toolkit
from emu_core.calls.api import Function

_REGISTRATION = Path(__file__).parents[1] / "device_code/registration.c"
_PER_THREAD = Path(__file__).parents[1] / "cudart/per_thread.c"
_IN_C = {"cudaLaunchKernel", "cudaLaunchKernel_ptsz", "cudaLaunchKernelExC_ptsz"}

# NVIDIA's headers include each other in quotes, so one of them brings in the rest. Ours therefore
# give way to them all if a build has put them on the path. A distribution's are always on it,
# and may be of a release with other structs, so those count only under nvcc.
_NVIDIAS_FOUND = (
    "defined(__NVCC__) || defined(__CUDA_ARCH_LIST__) || (__has_include(<crt/host_config.h>)"
    ' && !__has_include("/usr/include/crt/host_config.h"))'
)


def toolkit(cudnn: int | str | None = None, cuda: int | str | None = None) -> Toolkit:
    """By default the newest versions, and for an older cuDNN the older CUDA."""
    newest = Edition()
    major = int(cudnn or newest.cudnn)
    edition = Edition(major, int(cuda or (newest.cuda if major == newest.cudnn else 12)))
    functions = [
        _exported(function, edition)
        for name, function in (API.functions | earlier_forms(edition)).items()
        if is_in(edition.cudnn, name) and name not in _IN_C
        if name not in (ONLY_IN_CUDA_13 if edition.cuda == 12 else ONLY_IN_CUDA_12)
    ]
    sonames = {
        soname: _soname(soname, edition) for soname in sorted({f.library.soname for f in functions})
    }
    cudart = sonames[CUDART.soname]
    exported = {function.name: function for function in functions}
    absent: dict[str, list[str]] = {}
    for newest_soname, soname in sonames.items():
        for name in (n for n in exports_of(soname) if n not in exported and n not in _IN_C):
            if plain := exported.get(PER_THREAD.sub("", name)):
                functions.append(twin := copy.copy(plain))
                twin.name, twin.edition = name, str(edition)
            elif is_in(edition.cudnn, name):
                absent.setdefault(soname, []).append(f"{name}@{edition} {newest_soname}")
    made = Toolkit(
        name="cudnn-emu",
        api=API,
        headers=(*_cuda_headers(edition, functions), *cudnn_headers.headers(edition, functions)),
        include_dirs=("include",),
        links={soname.rpartition(".")[0]: soname for soname in sonames.values()}
        | {f"libcudnn_{part}.so": sonames[CUDNN.soname] for part in CUDNN_PARTS.get(major, ())},
        home_variables=("CUDNN_ROOT", "CUDNN_PATH"),
        versioned_symbols=True,
        edition="" if edition == newest else str(edition),
        functions=functions,
        absent=absent,
        sonames=sonames,
        sources={cudart: [_REGISTRATION, _PER_THREAD]},
        texts={
            # nvcc links the runtime statically unless told otherwise. This gives it the shared one.
            "lib64/libcudart_static.a": f"INPUT({cudart})\n",
            **_pkg_config_files(edition.cuda),
        },
    )
    return with_build_tools(
        _with_older_cuda(made) if edition.cuda == 12 else made, CUDART_RELEASES[edition.cuda]
    )


def _pkg_config_files(cuda: int) -> dict[str, str]:
    """NVIDIA's have the release in their names, as in `cudart-10.2`."""
    return {
        f"lib64/pkgconfig/{name}-{major}.{minor}.pc": (
            "cudaroot=${pcfiledir}/../..\nlibdir=${cudaroot}/lib64\n"
            "includedir=${cudaroot}/include\n\n"
            f"Name: {name}\nDescription: Emulated host API\nVersion: {major}.{minor}\n"
            f"Cflags: -I${{includedir}}\nLibs: -L${{libdir}} -l{name}\n"
        )
        for name in ("cuda", "cudart", "cublas", "curand", "nvToolsExt")
        for major, last in SERVED_RELEASES[cuda].items()
        for minor in range(last + 1)
    }


def _with_older_cuda(made: Toolkit) -> Toolkit:
    """The additions follow NVIDIA's headers, whether ours or the program includes those."""
    line = f'#include "{OLDER_CUDA}"'

    def extended(header: HeaderFile) -> HeaderFile:
        if header.path in ("cuda.h", "cuda_runtime.h", "cuda_runtime_api.h"):
            return evolve(header, after_yielding=line)
        return evolve(header, ending=line) if header.path == "cudnn.h" else header

    texts = {**made.texts, f"include/{OLDER_CUDA}": older_cuda.text()}
    return evolve(made, headers=tuple(map(extended, made.headers)), texts=texts)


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


def _cuda_headers(edition: Edition, functions: list[Function]) -> list[HeaderFile]:
    rename = "#define cudaGetDeviceProperties cudaGetDeviceProperties_v2"
    files = []
    for header in cuda_headers.headers(CUDART_RELEASES[edition.cuda]):
        twins = [f.name for f in functions if f.header == header.path and PER_THREAD.search(f.name)]
        if twins:
            header = evolve(
                header, ending=f"{header.ending}\n{cuda_headers.per_thread_names(twins)}"
            )
        if edition.cuda == 12 and header.path == "cuda_runtime_api.h":
            header = evolve(header, declarations=(*header.declarations, rename))
            header = evolve(header, ending=f"{header.ending}\n{older_cuda.CAPTURE_INFO}")
        files.append(evolve(header, yields_when=_NVIDIAS_FOUND))
    return [*files, *library_headers.headers(edition.cuda, _NVIDIAS_FOUND)]


TOOLKIT = toolkit()
