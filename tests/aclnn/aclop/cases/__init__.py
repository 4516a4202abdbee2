"""Valid calls of each single operator, with the results that PyTorch or plain loops give."""

import importlib
import pkgutil
from typing import NamedTuple

import torch


class Case(NamedTuple):
    inputs: list
    outputs: list
    attributes: dict = {}  # noqa: RUF012
    tolerance: float = 1e-4


_CASES = []


def case(*operators):
    """A function of the operator's name, which yields its cases. torch is seeded for it."""

    def register(function):
        _CASES.extend((operator, function) for operator in operators)
        return function

    return register


def cases():
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
    return _CASES


def normal(*shape):
    return torch.randn(shape).requires_grad_()


def unit(*shape):
    return (torch.rand(shape) * 0.8 + 0.1).requires_grad_()


def whole(*shape, below=9, dtype=torch.int32):
    return torch.randint(below, shape, dtype=dtype)


def gradients(y, *inputs):
    """A gradient for y, and what it gives for each input."""
    dy = torch.randn_like(y)
    return dy, *torch.autograd.grad(y, inputs, dy, retain_graph=True)
