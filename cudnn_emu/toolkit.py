"""The toolkit that `cudnn-emu home` builds: the vendor's header and library names."""

import enum

from cudnn_emu import enums, versions
from cudnn_emu.cuda import headers as cuda
from cudnn_emu.libraries import API
from cudnn_emu.tensors import MAX_RANK
from emu_core.bridge.headers import HeaderFile, defines, enum_type, types_in
from emu_core.bridge.toolkit import Toolkit

_HEADERS = (
    HeaderFile(
        "cudnn_version.h",
        (),
        (defines({n: v for n, v in vars(versions).items() if n.startswith("CUDNN_")}),),
    ),
    # Every other header includes this one, so all the types are here.
    HeaderFile(
        "cudnn_graph.h",
        ("<stdint.h>", "<cuda_runtime_api.h>", "<library_types.h>", '"cudnn_version.h"'),
        (
            defines({"CUDNN_DIM_MAX": MAX_RANK}),
            *(
                enum_type(e)
                for e in vars(enums).values()
                if isinstance(e, enum.EnumType) and issubclass(e, enum.IntEnum)
            ),
            *types_in(API.functions.values(), "cudnn"),
        ),
    ),
    HeaderFile("cudnn_ops.h", ('"cudnn_graph.h"',)),
    HeaderFile("cudnn_adv.h", ('"cudnn_ops.h"',)),
    HeaderFile("cudnn_cnn.h", ('"cudnn_ops.h"',)),
    HeaderFile("cudnn_backend.h", ('"cudnn_graph.h"',)),
    HeaderFile("cudnn.h", ('"cudnn_adv.h"', '"cudnn_cnn.h"')),
)

TOOLKIT = Toolkit(
    name="cudnn-emu",
    api=API,
    headers=(*cuda.HEADERS, *_HEADERS),
    include_dirs=("include",),
    links={
        soname.rpartition(".")[0]: soname
        for soname in sorted({function.library.soname for function in API.functions.values()})
    },
    home_variables=("CUDNN_ROOT", "CUDNN_PATH"),
    versioned_symbols=True,
)
