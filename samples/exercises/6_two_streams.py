"""Prints 2 4 6, as it should, but on hardware not on every run."""

import numpy as np

from cudnn_emu import Session, check, raw

with Session() as gpu:
    uploads, work = (check(raw.cudaStreamCreateWithFlags(raw.cudaStreamNonBlocking)) for _ in "ab")
    cudnn = gpu.handle(work)
    x, w = gpu.empty((1, 1, 1, 3)), gpu.buffer([[[[2]]]], np.float32)

    image = np.array([1, 2, 3], np.float32)
    check(raw.cudaMemcpyAsync(x, image, image.nbytes, raw.cudaMemcpyHostToDevice, uploads))
    print(*cudnn.convolution_forward(x, w).numpy().ravel().astype(int))

    for stream in (uploads, work):
        check(raw.cudaStreamDestroy(stream))
