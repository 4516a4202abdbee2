"""Valid programs, for a caller to spoil. Each yields between its calls, so that they can mingle."""

import ctypes
import os
import struct
from collections import defaultdict
from threading import get_ident

import numpy as np

import aclnn_emu
import cudnn_emu
from aclnn_emu.device.machine import Model
from aclnn_emu.vendor.dtypes import NUMPY
from emu_core.calls import c_types
from emu_core.device.memory import GRANULE
from tests.aclnn.ops.test_declarations import with_arrays
from tests.aclnn.oracle import Draw
from tests.bridge.sequences.caller import HARMLESS_CALLBACK
from tests.conformance.cudnn.player import Player, encode, initial_values
from tests.support import pick

FUNCTIONS = aclnn_emu.Session.api.functions | cudnn_emu.Session.api.functions
TO_DEVICE, RELAXED, PERSISTENT, NOT_HEAD = 1, 2, 4, 0x7FFFFFFF


MAKERS, SETTERS = defaultdict(list), defaultdict(list)
for function in FUNCTIONS.values():
    for made in [function.returns, *(p.type for p in function.outputs)]:
        if isinstance(made, c_types.Opaque) and "Create" in function.name:
            MAKERS[made.kind].append(function)
    if function.name.startswith("cudnnSet") and isinstance(function.inputs[0].type, c_types.Opaque):
        SETTERS[function.inputs[0].type.kind].append(function)


class Script:
    def __init__(self, caller):
        self.caller = caller

    def __getattr__(self, name):
        """A function, which gives its result or its out-values."""

        def call(*arguments):
            result, outs = self.caller.call(FUNCTIONS[name], *arguments)
            return outs[0] if len(outs) == 1 else outs or result

        return call

    def upload(self, values, vendor):
        size, data = max(values.nbytes, 1), values.tobytes()
        address = self.allocate(size, vendor)
        for at in range(0, len(data), step := 4000):
            part = data[at : at + step]
            if vendor == "acl":
                self.aclrtMemcpy(address + at, len(part), part, len(part), TO_DEVICE)
            else:
                self.cudaMemcpy(address + at, part, len(part), TO_DEVICE)
        return address

    def allocate(self, size, vendor):
        return self.aclrtMalloc(size, 0) if vendor == "acl" else self.cudaMalloc(size)

    def at_random(self, function):
        """Descriptors that it needs and the episode lacks are first made and set likewise."""
        caller = self.caller
        for kind in [getattr(p.type, "kind", None) for p in function.inputs]:
            if kind in MAKERS and not caller.has(kind):
                caller.call_at_random(caller.rng.choice(MAKERS[kind]))
                for setter in caller.rng.choices(SETTERS[kind], k=3) if SETTERS[kind] else ():
                    caller.call_at_random(setter)
        caller.call_at_random(function)

    def start(self):
        self.aclInit(0)
        self.aclrtSetDevice(0)
        self.aclrtCreateStream()
        self.aclrtCreateEvent()
        self.cudnnCreate()
        self.cublasCreate_v2()
        self.cudaStreamCreate()
        self.cudaEventCreate()
        for vendor in ("acl", "cuda"):
            for _ in range(2):
                self.upload(np.arange(64, dtype="f4"), vendor)
                self.allocate(256, vendor)
                self.caller.guard()
        self.aclrtMallocHost(256)
        self.cudaMallocHost(256)

    def finish(self):
        self.aclrtSynchronizeDevice()
        self.cudaDeviceSynchronize()

    def operator(self, oracle, family, rng):
        first = oracle.first
        draw = Draw(oracle.operator, family, pick(rng, oracle.dtypes(family)), rng)
        arguments = []
        for p, value in zip(first.inputs, with_arrays(draw, oracle.function(draw)), strict=True):
            arguments.append(self._argument(p.type, value))
            yield
        size, executor = getattr(self, first.name)(*arguments)
        yield
        stream = self.aclrtCreateStream()
        workspace = self.aclrtMalloc(size, 0) if size else 0
        if repeats := rng.random() < 0.2:
            self.aclSetAclOpExecutorRepeatable(executor)
        for _ in range(1 + repeats):
            getattr(self, oracle.operator)(workspace, size, executor, stream)
            yield
        self.aclrtSynchronizeStream(stream)

    def _argument(self, kind, value):
        if value is None:
            return 0
        if not isinstance(kind, c_types.Opaque):
            return os.fsencode(value) if isinstance(value, str) else kind.accept(None, "", value)
        name = kind.kind.__name__
        if name.endswith("List"):
            members = [(self._tensor if "Tensor" in name else self._scalar)(v) for v in value]
            return getattr(self, f"aclCreate{name}")(_bytes(members, "u8"), len(members))
        if name.endswith("Array"):
            dtype = {"IntArray": "i8", "FloatArray": "f4", "BoolArray": "?"}[name]
            return getattr(self, f"aclCreate{name}")(_bytes(value, dtype), len(value))
        return self._tensor(value) if name == "Tensor" else self._scalar(value)

    def _tensor(self, described):
        values, format = described
        dims, rank = _bytes(values.shape, "i8"), values.ndim
        strides = _bytes(np.array(values.copy().strides) // values.itemsize, "i8")
        dtype, data = NUMPY.key_for(values.dtype), self.upload(values, "acl")
        return self.aclCreateTensor(dims, rank, dtype, strides, 0, format, dims, rank, data)

    def _scalar(self, value):
        value = np.asarray(value)
        return self.aclCreateScalar(value.tobytes(), NUMPY.key_for(value.dtype))

    def recording(self, case):
        """One of the programs that were recorded on hardware."""
        player = _Player(self)
        for step in case["steps"]:
            if "call" in step:
                player.call(step)
            elif "bytes" in step:
                player.names[step["alloc"]] = self.cudaMalloc(player.value(step["bytes"]))
            elif "alloc" in step:
                values = encode(initial_values(step), step["dtype"])
                player.names[step["alloc"]] = self.upload(values, "cuda")
            yield
        self.cudaDeviceSynchronize()

    def wandering(self, functions):
        for function in self.caller.rng.choices(functions, k=30):
            yield self.at_random(function)

    def graphs(self):
        stream, memory = self.aclrtCreateStream(), self.aclrtMalloc(256, 0)
        self.aclmdlRICaptureBegin(stream, RELAXED)
        yield self.aclrtMemsetAsync(memory, 256, 7, 256, stream)
        yield (model := self.aclmdlRICaptureEnd(stream))
        yield self.aclmdlRIExecuteAsync(model, stream)
        stream, memory = self.cudaStreamCreate(), self.cudaMalloc(256)
        self.cudaStreamBeginCapture(stream, RELAXED)
        yield self.cudaMemsetAsync(memory, 7, 256, stream)
        yield (graph := self.cudaStreamEndCapture(stream))
        yield (runnable := self.cudaGraphInstantiate(graph, 0))
        yield self.cudaGraphLaunch(runnable, stream)
        yield (parent := self.cudaGraphCreate(0))
        yield (node := self.cudaGraphAddChildGraphNode(parent, 0, 0, graph))
        yield self.cudaGraphAddMemcpyNode1D(
            parent, _bytes([node], "u8"), 1, memory, memory + 8, 8, 3
        )
        yield (runnable := self.cudaGraphInstantiate(parent, 0))
        yield self.cudaGraphExecChildGraphNodeSetParams(runnable, node, graph)
        yield self.cudaGraphLaunch(runnable, stream)

    def driver(self):
        self.cuInit(0)
        yield (context := self.cuCtxCreate_v2(0, 0))
        first, second = self.cuStreamCreate(1), self.cuStreamCreateWithPriority(0, 0)
        start, end, host = self.cuEventCreate(0), self.cuEventCreate(0), self.cuMemAllocHost_v2(256)
        rows, managed = self.cuMemAllocPitch_v2(16, 4, 4)[0], self.cuMemAllocManaged(256, 1)
        yield (pooled := self.cuMemAllocAsync(256, first))
        yield self.cuEventRecord(start, first)
        yield self.cuMemsetD32Async(pooled, 7, 64, first)
        yield self.cuLaunchHostFunc(first, HARMLESS_CALLBACK, 0)
        yield self.cuEventRecordWithFlags(end, first, 0)
        yield self.cuStreamWaitEvent(second, end, 0)
        yield self.cuMemcpyAsync(host, pooled, 256, second)
        yield self.cudaMemset2DAsync(rows, 512, 7, 16, 4, second)
        yield self.cuStreamAddCallback(second, HARMLESS_CALLBACK, 0, 0)
        yield self.cuMemFreeAsync(pooled, second)
        yield self.cuStreamSynchronize(second)
        yield self.cuEventElapsedTime(start, end)
        yield self.cuMemFree_v2(managed)
        yield self.cuCtxDestroy_v2(context)
        yield self.cuDevicePrimaryCtxRetain(1)
        yield self.cuDevicePrimaryCtxRelease_v2(1)

    def signals(self):
        first, second, thread = self.aclrtCreateStream(), self.aclrtCreateStream(), get_ident()
        notify, word = self.aclrtCreateNotify(0), self.upload(np.zeros(1, "u8"), "acl")
        yield self.aclrtRegStreamStateCallback(b"script", HARMLESS_CALLBACK, 0)
        yield self.aclrtSetExceptionInfoCallback(HARMLESS_CALLBACK)
        yield self.aclrtWaitAndResetNotify(notify, first, 0)
        yield self.aclrtLaunchHostFunc(first, HARMLESS_CALLBACK, 0)
        yield self.aclrtValueWrite(word, 1, 0, first)
        yield self.aclrtRecordNotify(notify, second)
        yield self.aclrtValueWait(word, 1, 0, second)
        yield self.aclrtSubscribeReport(thread, second)
        yield self.aclrtLaunchCallback(HARMLESS_CALLBACK, 0, 1, second)
        yield self.aclrtProcessReport(5)
        yield self.aclrtUnSubscribeReport(thread, second)

    def branching(self):
        stream, other = self.aclrtCreateStream(), self.aclrtCreateStream()
        branches, memory = self.aclrtMallocHost(256), self.aclrtMalloc(256, 0)
        self.aclmdlRICaptureBegin(stream, RELAXED)
        yield (model := self.aclmdlRICaptureGetInfo(stream)[1])
        yield (condition := self.aclmdlRICondHandleCreate(model, 1, 1))
        yield self.aclmdlRICondHandleGetCondPtr(condition)
        refused = self.aclmdlRIAddCondTask((condition, 0, 1, branches), stream, 0)
        branch = 0 if refused else self.caller.latest(Model)
        yield self.aclmdlRICaptureToModelRIBegin(other, branch, RELAXED)
        yield self.aclrtMemsetAsync(memory, 256, 7, 256, other)
        yield self.aclmdlRICaptureEnd(other)
        yield self.aclmdlRICaptureTaskGrpBegin(stream)
        yield (group := self.aclmdlRICaptureTaskGrpEnd(stream))
        yield self.aclmdlRICaptureEnd(stream)
        yield self.aclmdlRICaptureTaskUpdateBegin(other, group)
        yield self.aclmdlRICaptureTaskUpdateEnd(other)
        yield self.aclmdlRIExecuteAsync(model, stream)

    def building(self):
        head, tail = (self.aclrtCreateStreamWithConfig(0, PERSISTENT) for _ in range(2))
        word, label = self.upload(np.zeros(2, "u4"), "acl"), self.aclrtCreateLabel()
        yield (model := self.aclmdlRIBuildBegin(0))
        yield self.aclmdlRIBindStream(model, head, 0)
        yield self.aclmdlRIBindStream(model, tail, NOT_HEAD)
        yield (labels := self.aclrtCreateLabelList(_bytes([label], "u8"), 1))
        yield self.aclrtSwitchLabelByIndex(word, 1, labels, head)
        yield self.aclrtSetLabel(label, head)
        yield self.aclrtSwitchStream(word, 1, word + 4, 0, tail, 0, head)
        yield self.aclrtActiveStream(tail, head)
        yield self.aclmdlRIEndTask(model, tail)
        yield self.aclmdlRIBuildEnd(model, 0)
        yield self.aclmdlRIExecute(model, -1)
        yield self.aclmdlRIUnbindStream(model, head)

    def single_operator(self):
        """A convolution from a tiled format, or a transposition with its order on the host."""
        data, attr = np.ones((1, 1, 2, 2, 16), "f2"), self.aclopCreateAttr()
        descs = [self.aclCreateTensorDesc(1, 4, _bytes([1, 16, 2, 2], "i8"), 0) for _ in range(2)]
        buffers = [self.aclCreateDataBuffer(self.upload(data, "acl"), 128) for _ in range(3)]
        yield self.aclSetTensorFormat(descs[0], 3)
        yield self.aclSetTensorShape(descs[0], 5, _bytes(data.shape, "i8"))
        if self.caller.rng.random() < 0.5:
            name, shape = b"Conv2D", [1, 1, 1, 1]
            yield self.aclopSetAttrListInt(attr, b"strides", 4, _bytes([1] * 4, "i8"))
            yield self.aclopSetAttrListInt(attr, b"pads", 4, _bytes([0] * 4, "i8"))
        else:
            name, shape = b"Transpose", [2, 2, 16, 1]
            descs[1] = self.aclCreateTensorDesc(9, 1, _bytes([4], "i8"), 2)
            yield self.aclSetTensorConst(descs[1], _bytes([2, 3, 1, 0], "i8"), 32)
        result = self.aclCreateTensorDesc(1, 4, _bytes(shape, "i8"), 0)
        ins, outs = (2, _bytes(descs, "u8")), (1, _bytes([result], "u8"))
        given, filled = _bytes(buffers[:2], "u8"), _bytes(buffers[2:], "u8")
        whole = name, *ins, given, *outs, filled, attr
        yield self.aclopCompile(name, *ins, *outs, attr, 0, 0, 0)
        yield self.aclopCompileAndExecute(*whole, 0, 0, 0, 0)
        yield self.aclopCompileAndExecuteV2(*whole, 0, 0, 0, 0)
        yield self.aclopExecute(*whole, 0)
        yield self.aclopExecuteV2(*whole, 0)
        yield (handle := self.aclopCreateHandle(name, *ins, *outs, attr))
        yield self.aclopExecWithHandle(handle, 2, given, 1, filled, 0)

    def matrix_product(self):
        """ACL's own BLAS, which needs a model."""
        a, b, c, one = (self.upload(np.ones(4, "f2"), "acl") for _ in range(4))
        matrix, scale = (self.aclCreateTensorDesc(1, n, _bytes([2, 2], "i8"), 2) for n in (2, 0))
        attr, ins = self.aclopCreateAttr(), _bytes([matrix] * 3 + [scale] * 2, "u8")
        for name in (b"transpose_a", b"transpose_b"):
            yield self.aclopSetAttrBool(attr, name, 0)
        yield self.aclopCompile(b"GEMM", 5, ins, 1, _bytes([matrix], "u8"), attr, 0, 0, 0)
        yield self.aclblasHgemm(0, 0, 0, 2, 2, 2, one, a, -1, b, -1, one, c, -1, 0, 0)
        yield self.aclblasCreateHandleForHgemm(0, 0, 0, 2, 2, 2, 0)

    def libraries(self):
        """Random numbers go through a batch of pointers, and then a product with a bias."""
        a, b, c, bias, workspace = (self.cudaMalloc(256) for _ in range(5))
        generator, one, zero = self.curandCreateGenerator(101), _bytes([1], "f4"), bytes(4)
        for address in (a, bias):
            yield self.curandGenerateNormal(generator, address, 16, 0.0, 1.0)
        given, made = (self.upload(np.array([at, at + 16], "u8"), "cuda") for at in (a, b))
        self.caller.alias(given, a)
        self.caller.alias(made, b)
        blas = self.cublasCreate_v2()
        yield self.cublasSgemmBatched(
            blas, 0, 1, 2, 2, 2, one, given, 2, given, 2, zero, made, 2, 2
        )
        light, desc = self.cublasLtCreate(), self.cublasLtMatmulDescCreate(68, 0)
        layout = self.cublasLtMatrixLayoutCreate(0, 2, 2, 2)
        preference = self.cublasLtMatmulPreferenceCreate()
        yield self.cublasLtMatmulDescSetAttribute(desc, 7, _bytes([36], "u4"), 4)
        yield self.cublasLtMatmulDescSetAttribute(desc, 8, _bytes([bias], "u8"), 8)
        yield self.cublasLtMatrixLayoutSetAttribute(layout, 5, _bytes([1], "i4"), 4)
        yield self.cublasLtMatmulPreferenceSetAttribute(preference, 1, _bytes([256], "u8"), 8)
        yield self.cublasLtMatmulAlgoGetHeuristic(light, desc, *[layout] * 4, preference, 2)
        operands = one, a, layout, b, layout, zero, c, layout, c, layout
        yield self.cublasLtMatmul(light, desc, *operands, 0, workspace, 256, 0)

    def virtual_memory(self):
        properties = _bytes([0, 0, 4, 0, 1, 0, 0, 0], "i4")
        yield (address := self.aclrtReserveMemAddress(GRANULE, 0, 0, 0))
        yield (physical := self.aclrtMallocPhysical(GRANULE, properties, 0))
        yield self.aclrtMapMem(address, GRANULE, 0, physical, 0)
        yield self.aclrtMemsetAsync(address, 256, 7, 256, 0)
        yield self.aclrtMemSetAccess(address, GRANULE, _bytes([3, 1, 1], "i4"), 1)
        yield self.aclrtMemGetAccess(address, _bytes([1, 1], "i4"))
        yield self.aclrtUnmapMem(address)
        yield self.aclrtFreePhysical(physical)
        yield self.aclrtReleaseMemAddress(address)

    def batches(self):
        device, host = self.aclrtMalloc(256, 0), self.aclrtMallocHost(256)
        dsts, srcs = (_bytes([at, at + 64], "u8") for at in (device, host))
        sizes, upload = _bytes([64, 64], "u8"), _bytes([0, 1, 0, 0], "i4")
        batch = dsts, sizes, srcs, sizes, 2, upload, bytes(8), 1
        yield self.aclrtMemcpyBatch(*batch, bytes(8))
        yield self.aclrtMemcpyBatchV2(*batch)
        yield self.aclrtMemcpyBatchAsync(*batch, bytes(8), 0)
        yield self.aclrtMemcpyBatchAsyncV2(*batch, 0)
        yield self.aclrtMemcpy2d(device, 16, host, 32, 8, 4, TO_DEVICE)
        yield self.aclrtMemcpy2dAsync(device, 16, host, 32, 8, 4, TO_DEVICE, 0)

    def built_in_tasks(self):
        """They work on host memory through a window, on a stream that saturates."""
        self.aclrtSetDeviceSatMode(0)
        stream, device = self.aclrtCreateStream(), self.aclrtMalloc(256, 0)
        yield self.aclrtSetStreamOverflowSwitch(stream, 1)
        yield (window := self.aclrtHostRegister(host := self.aclrtMallocHost(256), 256, 0))
        self.caller.alias(window, host)
        yield self.aclrtHostGetDevicePointer(host, 0)
        kind, one, sixteen = self.caller.rng.randrange(4), b"\0\0\0\x80?\0\0\0\0\4", b"\0\20"
        count = sixteen.ljust(9, b"\0") + b"\1"
        task = struct.pack(
            "ii16s16sPPP16s16s8x", 0, kind, one, one, 0, window, device, count, count
        )
        yield self.aclrtRandomNumAsync(task, stream, 0)
        yield self.aclrtReduceAsync(device, window, 64, 10 + kind, 0, stream, 0)
        yield self.aclrtGetOverflowStatus(device, 64, stream)
        yield self.aclrtHostUnregister(host)
        yield self.aclrtHostRegisterV2(host, 256, 2)

    def allocator(self):
        desc, stream = self.aclrtAllocatorCreateDesc(), self.aclrtCreateStream()
        for part in ("Obj", "AllocFunc", "FreeFunc", "GetAddrFromBlockFunc"):
            yield getattr(self, f"aclrtAllocatorSet{part}ToDesc")(desc, 16)
        yield self.aclrtAllocatorRegister(stream, desc)
        yield self.aclrtAllocatorGetByStream(stream)


def _bytes(values, dtype):
    return np.asarray(values, dtype).tobytes()


class _Names(dict):
    def __missing__(self, name):  # the call that would have set it was spoilt
        return 0


class _Player(Player):
    def __init__(self, script):
        self._caller, self.names = script.caller, _Names(handle=script.cudnnCreate())

    def call(self, step):
        function = FUNCTIONS[step["call"]]
        arguments, wanted, filled = [], [], []
        for parameter, arg in zip(function.parameters, step["args"], strict=True):
            spelling = parameter.type.spelling + "*" * parameter.out
            if parameter.out:
                self.argument(spelling, arg, outputs := [])
                wanted.append(outputs[0] if outputs else None)
            else:
                value = self.argument(spelling, arg, filled)
                is_array = isinstance(value, ctypes.Array)
                arguments.append(bytes(value) if is_array else value.value or 0)
        status, outs = self._caller.call(function, *arguments)
        for output, value in zip(wanted, outs, strict=True):
            if output and not status:
                arg, array = output
                self.names[arg["out"]] = value % 256 ** ctypes.sizeof(array._type_)
        for arg, _ in filled:
            self.names[arg["out"]] = self._caller.last_page
