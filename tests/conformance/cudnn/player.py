"""Plays a recorded case as a C program would: through the libraries' exported symbols."""

import ctypes as ct
import enum

import numpy as np

from cudnn_emu import Session, raw

NUMBERS = {
    "int": ct.c_int,
    "int32_t": ct.c_int32,
    "int64_t": ct.c_int64,
    "unsigned": ct.c_uint,
    "unsigned int": ct.c_uint,
    "uint32_t": ct.c_uint32,
    "size_t": ct.c_size_t,
    "unsigned long long": ct.c_uint64,
    "float": ct.c_float,
    "double": ct.c_double,
}
UNTOUCHED = 77  # outputs start at this value, so one that a call leaves alone shows as such
TO_DEVICE, TO_HOST = 1, 2


class AlgoPerf(ct.Structure):
    _fields_ = [
        ("algo", ct.c_int),
        ("status", ct.c_int),
        ("time", ct.c_float),
        ("memory", ct.c_size_t),
        ("determinism", ct.c_int),
        ("mathType", ct.c_int),
        ("reserved", ct.c_int * 3),
    ]


def c_type(name):
    name = name.removeprefix("const ")
    if name.endswith("AlgoPerf_t"):
        return AlgoPerf
    if isinstance(getattr(raw, name, None), enum.EnumType):
        return ct.c_int
    return NUMBERS.get(name, ct.c_void_p)


def initial_values(step):
    """A buffer's contents: as listed, or multiples of `unit` spread by an integer hash."""
    if "values" in step:
        return np.resize(np.array(step["values"], np.float64), step["count"])
    mixed = (np.arange(step["count"], dtype=np.uint64) + step["seed"]) * 2654435761 % 2**32
    mixed = (mixed ^ (mixed >> 15)) * 2246822519 % 2**32 >> 8
    low, high = step["range"]
    return ((mixed % (high - low + 1)).astype(np.float64) + low) * step["unit"]


def encode(values, dtype):
    if dtype == "bfloat16":
        return (values.astype(np.float32).view(np.uint32) >> 16).astype(np.uint16)
    return (np.nan_to_num(values) if "int" in dtype else values).astype(dtype)


def decode(stored, dtype):
    return (stored.astype(np.uint32) << 16).view(np.float32) if dtype == "bfloat16" else stored


class Player:
    """One case's handle, variables and buffers. Each step's method returns what the step gave."""

    def __init__(self, cudnn, cudart):
        self.cudnn, self.cudart = cudnn, cudart
        handle = ct.c_void_p()
        assert cudnn.cudnnCreate(ct.byref(handle)) == 0
        self.names, self.buffers = {"handle": handle.value}, {}

    def play(self, steps):
        """A failed call ends the case unless it is `optional`."""
        results = []
        for step in steps:
            action = self.call if "call" in step else self.read if "read" in step else self.alloc
            results.append(action(step))
            if results[-1].get("status") and not step.get("optional"):
                break
        self.cudart.cudaDeviceSynchronize()
        return results

    def value(self, arg):
        """`$name`, `$name+N` and `$name-N` read a variable; any other string is an enum member."""
        if not isinstance(arg, str):
            return arg
        if not arg.startswith("$"):
            return getattr(raw, arg)
        name, _, offset = arg[1:].replace("-", "+-").partition("+")
        return max(0, (self.names[name] or 0) + int(offset)) if offset else self.names[name]

    def alloc(self, step):
        name, pointer = step["alloc"], ct.c_void_p()
        if "bytes" in step:
            host, size = None, self.value(step["bytes"])
        else:
            host = encode(initial_values(step), step["dtype"])
            size, self.buffers[name] = host.nbytes, (host, step["dtype"])
        if size and (status := self.cudart.cudaMalloc(ct.byref(pointer), ct.c_size_t(size))):
            return {"status": status}
        if host is not None:
            self.cudart.cudaMemcpy(pointer, host.ctypes, ct.c_size_t(size), TO_DEVICE)
        self.names[name] = pointer.value
        return {}

    def read(self, step):
        like, dtype = self.buffers[step["read"]]
        host, pointer = np.empty_like(like), ct.c_void_p(self.names[step["read"]])
        status = self.cudart.cudaDeviceSynchronize() or self.cudart.cudaMemcpy(
            host.ctypes, pointer, ct.c_size_t(host.nbytes), TO_HOST
        )
        return {"status": status, "values": decode(host, dtype).astype(np.float64)}

    def argument(self, declared, arg, outputs):
        """`>name` is an out-value, `~name` an advisory one, and a list or {type: list} an array."""
        if isinstance(arg, str) and arg[0] in ">~":
            arg = {"out": arg[1:], "advisory": arg[0] == "~"}
        if isinstance(arg, list):
            arg = {declared[:-1]: arg}
        if not isinstance(arg, dict):
            return c_type(declared)(self.value(arg))
        if "out" in arg:
            item = c_type(arg.get("type", declared[:-1]))
            array = (item * arg.get("count", 1))()
            if item not in (AlgoPerf, ct.c_void_p):
                array[:] = [UNTOUCHED] * len(array)
            outputs.append((arg, array))
            return array
        ((kind, items),) = arg.items()
        items = items if isinstance(items, list) else [items]
        return (c_type(kind) * max(1, len(items)))(*map(self.value, items))

    def call(self, step):
        name = step["call"]
        library = self.cudnn if name.startswith("cudnn") else self.cudart
        declared = [p.type.spelling + "*" * p.out for p in Session.api.functions[name].parameters]
        outputs = []
        args = [self.argument(t, a, outputs) for t, a in zip(declared, step["args"], strict=True)]
        result = {"status": getattr(library, name)(*args)}
        for arg, array in outputs if result["status"] == 0 else []:
            self.names[arg["out"]] = array[0]
            if array._type_ is AlgoPerf:
                seen = [[p.algo, p.status, p.memory, p.determinism, p.mathType] for p in array]
            elif "base" in arg:
                seen = array[0] and array[0] - self.value(arg["base"])
            elif array._type_ is ct.c_void_p:
                continue
            else:
                seen = list(array) if "count" in arg else array[0]
            result.setdefault("advisory" if arg.get("advisory") else "out", {})[arg["out"]] = seen
        return result
