"""Stand-ins for the kernels of saxpy.cu. Each does the work of the whole grid."""

import numpy as np

from cudnn_emu.stand_ins import In, InOut, Out, stand_in


@stand_in("ramp")
def ramp(launch, data: Out("min(n, launch.threads)"), n, step):
    data[:] = np.arange(len(data)) * step


@stand_in("saxpy")
def saxpy(launch, n, a, x: In("n"), y: InOut("n")):
    y += a * x
