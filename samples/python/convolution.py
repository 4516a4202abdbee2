"""A convolution in double precision, with each call logged, and a failure as an exception."""

import logging

import numpy as np

from cudnn_emu import CudnnError, Session

logging.basicConfig(level=logging.DEBUG, format="%(message)s")

with Session() as gpu, gpu.handle() as cudnn:
    x = gpu.buffer(np.arange(16.0).reshape(1, 1, 4, 4))
    w = gpu.buffer(np.ones((1, 1, 3, 3)))
    y = cudnn.convolution_forward(x, w)
    print(*y.numpy().ravel().astype(int))

    try:
        cudnn.convolution_forward(x, w, groups=2)
    except CudnnError as error:
        print(error.status.name)
