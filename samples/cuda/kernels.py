"""Stand-ins for the kernels of saxpy.cu. Each does the work of the whole grid."""

from typing import Annotated

import numpy as np

from cudnn_emu.stand_ins import In, InOut, Out, stand_in


@stand_in("ramp")
def ramp(launch, data: Annotated[np.ndarray, Out("min(n, launch.threads)")], n, step):
    data[:] = np.arange(len(data)) * step


@stand_in("saxpy")
def saxpy(launch, n, a, x: Annotated[np.ndarray, In("n")], y: Annotated[np.ndarray, InOut("n")]):
    y += a * x
