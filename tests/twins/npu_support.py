"""What the torch_npu pairs share. Run one as `python FILE PAIR correct|bug`."""

import sys

import torch

WRONG_RESULT = 4  # as in twins.h
wrong_results = []


def ramp(*shape, first=0):
    """first, first + 1, and so on, on the host."""
    return torch.arange(first, first + torch.Size(shape).numel(), dtype=torch.float32).view(shape)


def expect(actual, wanted):
    """The program goes on, so that the checker sees all of a twin."""
    try:
        torch.testing.assert_close(actual.cpu(), wanted, rtol=1e-4, atol=1e-4)
    except AssertionError as error:
        wrong_results.append(error)


def run_pair(*pairs):
    name, version = sys.argv[1:]
    pair = {pair.__name__: pair for pair in pairs}[name]
    pair(bug={"correct": False, "bug": True}[version])
    torch.npu.synchronize()
    if wrong_results:
        print(wrong_results[0], file=sys.stderr)
        sys.exit(WRONG_RESULT)
