"""The single operators that a program has compiled or loaded, which are all that it may execute.

A model here holds no code: it only says which calls hardware would find a model for.
"""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from aclnn_emu.aclop.objects import UNKNOWN_DIM, UNKNOWN_RANK, Attribute, Description
from aclnn_emu.device.machine import Npu
from aclnn_emu.vendor.enums import aclDataType, aclFormat
from aclnn_emu.vendor.status import Status
from emu_core.findings.problem import Problem, show
from emu_core.findings.rules import Rule

MARK = b"aclnn-emu model\n"
"""Begins a file from the toolkit's `atc`. One operator follows, as the user's JSON describes it."""
_VENDOR_MARK = b"IMOD"
_REMEMBERED = 20_000

_TYPES = {
    name.removeprefix("ACL_").lower(): dtype for name, dtype in aclDataType.__members__.items()
}
_TYPES |= {
    "float32": aclDataType.ACL_FLOAT,
    "half": aclDataType.ACL_FLOAT16,
    "bfloat16": aclDataType.ACL_BF16,
    "undefined": aclDataType.ACL_DT_UNDEFINED,
}
_FORMATS = {
    each.name.removeprefix("ACL_").removeprefix("FORMAT_").lower(): each for each in aclFormat
}
_FORMATS["reserved"] = aclFormat.ACL_FORMAT_UNDEFINED


class Model(NamedTuple):
    operator: str
    inputs: tuple[Description, ...]
    outputs: tuple[Description, ...]
    attributes: tuple[tuple[str, object], ...]

    @classmethod
    def of(
        cls,
        operator: str,
        inputs: Sequence[Description],
        outputs: Sequence[Description],
        attributes: Mapping[str, Attribute],
    ) -> "Model":
        named = sorted((name, given.value) for name, given in attributes.items())
        return cls(operator, tuple(inputs), tuple(outputs), tuple(named))

    @classmethod
    def from_json(cls, entry: Any) -> "Model":
        """Raises ValueError for an entry that the vendor's `atc --singleop` would refuse."""
        try:
            inputs, outputs = (
                [_tensor(each) for each in entry.get(side, ())]
                for side in ("input_desc", "output_desc")
            )
            attributes = {str(each["name"]): _attribute(each) for each in entry.get("attr", ())}
            return cls.of(str(entry["op"]), inputs, outputs, attributes)
        except KeyError as error:
            raise ValueError(f"{error} is missing, or is no name that atc knows") from None
        except (AttributeError, TypeError) as error:
            raise ValueError(f"a value has the wrong form: {error}") from None

    def difference(self, call: "Model") -> str:
        """The first thing that keeps this model from serving a call of its operator."""
        for side, own, given in (
            ("inputDesc", self.inputs, call.inputs),
            ("outputDesc", self.outputs, call.outputs),
        ):
            if len(own) != len(given):
                return f"it has {len(own)} in {side}, and the call {len(given)}"
            for at, (wanted, found) in enumerate(zip(own, given, strict=True)):
                if not _serves(wanted, found):
                    return f"its {side}[{at}] is {wanted}, and the call's is {found}"
        ours, theirs = dict(self.attributes), dict(call.attributes)
        for name in sorted(ours | theirs):
            held, asked = ours.get(name, "not set"), theirs.get(name, "not set")
            if held != asked:
                return f"its {name} is {show(held)}, and the call's is {show(asked)}"
        return ""


def _tensor(entry: Any) -> Description:
    stored = _FORMATS[entry.get("format", "ND").lower()]
    shape = tuple(map(int, entry.get("shape", ())))
    return Description(
        _TYPES[entry["type"].lower()],
        tuple(map(int, entry.get("origin_shape", shape))),
        _FORMATS[entry["origin_format"].lower()] if "origin_format" in entry else stored,
        shape,
        stored,
        shape_range=tuple((int(low), int(high)) for low, high in entry.get("shape_range", ())),
    )


def _attribute(entry: Any) -> Attribute:
    kind = entry["type"].lower()
    scalars: dict[str, Any] = {
        "bool": bool,
        "int": int,
        "float": lambda number: float(np.float32(number)),
        "string": str,
        "data_type": lambda name: _TYPES[name.lower().removeprefix("dt_")],
    }

    def read(kind: str, value: Any) -> object:
        if kind.startswith("list_"):
            return tuple(read(kind.removeprefix("list_"), item) for item in value)
        return scalars[kind](value)

    return Attribute(kind, read(kind, entry["value"]))


def _serves(model: Description, given: Description) -> bool:
    if (model.dtype, model.format) != (given.dtype, given.format):
        return False
    if model.shape[:1] == (UNKNOWN_RANK,):
        return True
    return len(model.shape) == len(given.shape) and all(
        _within(model, axis, extent) for axis, extent in enumerate(given.shape)
    )


def _within(model: Description, axis: int, extent: int) -> bool:
    if model.shape[axis] != UNKNOWN_DIM or extent == UNKNOWN_DIM:
        return model.shape[axis] in (extent, UNKNOWN_DIM)
    low, high = model.shape_range[axis] if axis < len(model.shape_range) else (0, UNKNOWN_DIM)
    return low <= extent and (high == UNKNOWN_DIM or extent <= high)


class Models:
    def __init__(self) -> None:
        self._loaded: dict[Model, None] = {}
        self._compiled: dict[Model, None] = {}
        self._unreadable = False
        """Whether one of the vendor's files is loaded, which may serve any call."""
        self.has_folder = False

    def add(self, model: Model) -> None:
        """Hardware too forgets the oldest that it has compiled."""
        self._compiled[model] = None
        if len(self._compiled) > _REMEMBERED:
            del self._compiled[next(iter(self._compiled))]

    def load(self, npu: Npu, name: str, data: bytes) -> None:
        if data.startswith(_VENDOR_MARK):
            self._unreadable = True
            reason = f"the emulator cannot read {name}, so it takes every operator to have a model"
            fix = "Convert the operators with the toolkit's atc, so that each call is matched."
            npu.report(Problem.of(Rule.LIMIT_REACHED, reason, fix=fix))
            return
        try:
            if not data.startswith(MARK):
                raise ValueError("it does not begin as one does")
            self._loaded[Model.from_json(json.loads(data.removeprefix(MARK)))] = None
        except ValueError as error:
            reason, status = f"{name} is no model: {error}", Status.ACL_ERROR_PARSE_MODEL
            raise Problem.of(Rule.INVALID_VALUE, reason, status=status) from None

    def any_has(self, operator: str, attribute: str) -> bool:
        own = [each for each in self._loaded | self._compiled if each.operator == operator]
        return any(attribute in dict(each.attributes) for each in own)

    def require(self, call: Model) -> None:
        if self._unreadable or call in self._compiled:
            return
        own = [each for each in self._loaded | self._compiled if each.operator == call.operator]
        differences = [each.difference(call) for each in own]
        if all(differences):
            reason = "for which no model has been compiled or loaded"
            if own:
                reason = f"but none of its {len(own)} models fits. Of the last, {differences[-1]}"
            fix = "Call aclopCompile with the same arguments, or aclopSetModelDir on what atc made."
            status = Status.ACL_ERROR_OP_NOT_FOUND
            raise Problem(
                Rule.INVALID_VALUE, "opType", call.operator, reason, status=status, fix=fix
            )


_models: WeakKeyDictionary[Npu, Models] = WeakKeyDictionary()


def models_of(npu: Npu) -> Models:
    return _models.get(npu) or _models.setdefault(npu, Models())
