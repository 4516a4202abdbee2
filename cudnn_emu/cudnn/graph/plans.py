"""From a graph to a plan. Each pattern is one engine with no knobs, where hardware has many."""

from typing import Any, Self

from cudnn_emu.cudnn.common.handle import Context
from cudnn_emu.cudnn.graph import serialisation
from cudnn_emu.cudnn.graph.attribute_types import CHAR, HANDLE, INT32, INT64, Type
from cudnn_emu.cudnn.graph.descriptor import (
    NOT_FINALIZED,
    Attribute,
    Description,
    Reference,
    Status,
    link,
    optional,
)
from cudnn_emu.cudnn.graph.engines import Note, engines_for, why_none
from cudnn_emu.cudnn.graph.operation_graph import OperationGraph
from cudnn_emu.device.machine import Gpu
from cudnn_emu.vendor.cudnn import cudnnBackendHeurMode_t, cudnnBackendKnobType_t
from emu_core.findings.rules import Rule

Mode = cudnnBackendHeurMode_t
_NO_MODE = Mode.CUDNN_HEUR_MODES_COUNT
_BAD_PARAM = Status.CUDNN_STATUS_BAD_PARAM
_NO_KNOB = cudnnBackendKnobType_t.CUDNN_KNOB_TYPE_COUNTS


class KnobInfo(Description, kind="KNOB_INFO"):
    """Programs create these to receive an engine's knobs."""


class LayoutInfo(Description, kind="LAYOUT_INFO"):
    """Programs create these to receive the layouts that an engine prefers."""


class KnobChoice(Description, kind="KNOB_CHOICE"):
    wrong_type = Status.CUDNN_STATUS_BAD_PARAM_ATTRIBUTE_TYPE

    knob = Attribute("KNOB_TYPE", _NO_KNOB, Type.CUDNN_TYPE_KNOB_TYPE)
    value = Attribute("KNOB_VALUE", 0, INT64)

    def __str__(self) -> str:
        return f"{self.knob.name} = {self.value}"


class _Serialisable(Description):
    json: Attribute[tuple[int, ...]] = Attribute("JSON_REPRESENTATION", (), CHAR)

    def serialised(self) -> Description | None:
        """What its JSON holds."""
        return None

    def elements_of(self, attribute: Attribute[Any]) -> tuple[Any, ...]:
        if attribute is _Serialisable.json:
            return serialisation.dumped(self.serialised())
        return super().elements_of(attribute)

    def complete(self, gpu: Gpu) -> None:
        if self.json:
            serialisation.parsed(self, _Serialisable.json)


class DeviceProperties(_Serialisable, kind="DEVICEPROP"):
    """It lets a program plan with no handle. All the emulator's devices are alike."""

    device = Attribute("DEVICE_ID", 0, INT32)
    handle: Attribute[Context | None] = Attribute("HANDLE", None, HANDLE)

    def complete(self, gpu: Gpu) -> None:
        super().complete(gpu)
        if not (self.json or self.handle):
            gpu.device(self.name_of(DeviceProperties.device), self.device, _BAD_PARAM)


class KernelCache(_Serialisable, kind="KERNEL_CACHE"):
    """It saves hardware from compiling twice; the emulator compiles nothing."""

    graph = optional("OPERATION_GRAPH", OperationGraph)


class Engine(Description, kind="ENGINE"):
    graph = link("OPERATION_GRAPH", OperationGraph, Status.CUDNN_STATUS_BAD_PARAM_NULL_POINTER)
    index = Attribute("GLOBAL_INDEX", 0, INT64)
    multiprocessors = Attribute("SM_COUNT_TARGET", 0, INT32)
    knobs: Reference[tuple[()]] = Reference("KNOB_INFO", KnobInfo, (), settable=False)
    layouts: Reference[tuple[()]] = Reference("LAYOUT_INFO", LayoutInfo, (), settable=False)
    numerics = Attribute("NUMERICAL_NOTE", (), Type.CUDNN_TYPE_NUMERICAL_NOTE, settable=False)
    behaviour: Attribute[tuple[Note, ...]] = Attribute(
        "BEHAVIOR_NOTE", (), Type.CUDNN_TYPE_BEHAVIOR_NOTE, settable=False
    )
    properties = optional("DEVICEPROP", DeviceProperties)

    def complete(self, gpu: Gpu) -> None:
        if self.index < 0:
            raise self.refusal(Engine.index, "but may not be negative")
        engines = engines_for(self.graph, fallback=True)
        if self.index < len(engines):
            self.behaviour = engines[self.index].notes
        elif self.index:
            reason = "but the emulator has fewer engines than hardware; ask the heuristics for one"
            raise self.refusal(Engine.index, reason, Rule.NOT_EMULATED)


class EngineConfig(Description, kind="ENGINECFG"):
    engine = link("ENGINE", Engine)
    choices: Reference[tuple[KnobChoice, ...]] = Reference("KNOB_CHOICES", KnobChoice, ())
    workspace = Attribute("WORKSPACE_SIZE", 0, INT64, settable=False)
    shared_memory = Attribute("SHARED_MEMORY_USED", 0, INT32)

    def complete(self, gpu: Gpu) -> None:
        if self.choices:
            reason = "but the emulator's engine has no knobs"
            raise self.refusal(EngineConfig.choices, reason, Rule.NOT_EMULATED)
        if not engines_for(self.engine.graph, fallback=True):
            raise why_none(self.engine.graph, fallback=True)
        self.workspace = self.engine.graph.workspace

    def unfinalised_reason(self) -> str:
        return "which is not finalised; the heuristics leave it so when they find no engine"


class Heuristics(Description, kind="ENGINEHEUR"):
    graph = link("OPERATION_GRAPH", OperationGraph)
    mode = Attribute("MODE", _NO_MODE, Type.CUDNN_TYPE_HEUR_MODE)
    multiprocessors = Attribute("SM_COUNT_TARGET", 0, INT32)
    properties = optional("DEVICEPROP", DeviceProperties)
    results: Reference[tuple[EngineConfig, ...]] = Reference(
        "RESULTS", EngineConfig, (), settable=False
    )

    def complete(self, gpu: Gpu) -> None:
        """Finding no engine is no failure: the results are empty, and a finding says why."""
        if self.mode is _NO_MODE:
            gpu.report(self.refusal(Heuristics.mode, "which is no mode, so no engine is found"))
            return
        fallback = self.mode is Mode.CUDNN_HEUR_MODE_FALLBACK
        if not (offered := engines_for(self.graph, fallback)):
            gpu.report(why_none(self.graph, fallback))
        every = engines_for(self.graph, fallback=True)
        self.results = tuple(self._config(gpu, every.index(pattern)) for pattern in offered)

    def _config(self, gpu: Gpu, index: int) -> EngineConfig:
        engine, config = Engine(), EngineConfig()
        engine.graph, engine.index = self.graph, index
        if self.properties:
            engine.properties = self.properties
        config.engine = engine.finalise(gpu)
        return config.finalise(gpu)


class ExecutionPlan(_Serialisable, kind="EXECUTION_PLAN"):
    handle: Attribute[Context | None] = Attribute("HANDLE", None, HANDLE)
    config = link("ENGINE_CONFIG", EngineConfig, NOT_FINALIZED)
    cache = optional("KERNEL_CACHE", KernelCache)
    properties = optional("DEVICEPROP", DeviceProperties)
    workspace = Attribute("WORKSPACE_SIZE", 0, INT64, settable=False)

    def serialised(self) -> Description:
        return self.config

    def finalise(self, gpu: Gpu) -> Self:
        if self.json:
            self.config = serialisation.loaded(gpu, self, _Serialisable.json, EngineConfig)
        return super().finalise(gpu)

    def complete(self, gpu: Gpu) -> None:
        self.workspace = self.config.workspace

    @property
    def has_device(self) -> bool:
        """Whether it was planned for one."""
        engine = self.config.engine
        return bool(self.json or self.properties or engine.properties or engine.graph.handle)
