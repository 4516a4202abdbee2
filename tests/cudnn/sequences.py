"""What the tests of recurrent networks and attention share."""

import inspect

from cudnn_emu import check, raw


def call_by_name(function, arguments):
    return function(*(arguments[name] for name in inspect.signature(function).parameters))


def dropout_of(rate):
    handle, desc = check(raw.cudnnCreate()), check(raw.cudnnCreateDropoutDescriptor())
    size = check(raw.cudnnDropoutGetStatesSize(handle))
    check(raw.cudnnSetDropoutDescriptor(desc, handle, rate, check(raw.cudaMalloc(size)), size, 1))
    return desc
