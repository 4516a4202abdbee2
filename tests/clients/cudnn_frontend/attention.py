"""Attention through NVIDIA's Python frontend: attention.py JOBS, a pickle that it fills in.

A job has words such as "causal", and tensors as (data, dims, strides, ragged offsets or None).
"""

import ctypes
import pickle
import sys
from pathlib import Path

import cudnn
import numpy as np

runtime, Pointer, Size = ctypes.CDLL("libcudart.so.13"), ctypes.c_void_p, ctypes.c_size_t
TYPES = {"float16": "HALF", "float32": "FLOAT", "int32": "INT32", "int64": "INT64"}
FLOAT, EITHER_WAY = cudnn.data_type.FLOAT, 4


def call(name, *arguments):
    assert getattr(runtime, name)(*arguments) == 0, name


def allocate(size):
    call("cudaMalloc", ctypes.byref(address := Pointer()), Size(size))
    allocated.append(address)
    return address.value


def copy(target, source, size):
    call("cudaMemcpy", Pointer(target), Pointer(source), Size(size), EITHER_WAY)


class Pass:
    def __init__(self, tensors):
        self.tensors, self.pack, self.outputs = tensors, {}, []
        self.graph = cudnn.pygraph(
            io_data_type=cudnn.data_type.HALF,
            intermediate_data_type=FLOAT,
            compute_data_type=FLOAT,
            handle=handle,
        )

    def bind(self, tensor, data, dims, strides, offsets):
        tensor.set_dim(dims).set_stride(strides)
        tensor.set_data_type(getattr(cudnn.data_type, TYPES[data.dtype.name]))
        if offsets is not None:
            tensor.set_ragged_offset(self.given(offsets, list(offsets.shape), [1] * 4, None))
        self.pack[tensor] = allocate(data.nbytes)

    def given(self, data, dims, strides, offsets):
        self.bind(
            tensor := self.graph.tensor(dim=dims, stride=strides), data, dims, strides, offsets
        )
        copy(self.pack[tensor], data.ctypes.data, data.nbytes)
        return tensor

    def inputs(self, **names):
        return {
            port: self.given(*self.tensors[n]) for port, n in names.items() if n in self.tensors
        }

    def output(self, name, tensor=None):
        _, dims, strides, _ = self.tensors[name]
        tensor = self.graph.tensor(dim=dims, stride=strides) if tensor is None else tensor
        self.bind(tensor.set_output(True), *self.tensors[name])
        self.outputs.append((tensor, self.tensors[name][0]))
        return tensor

    def run(self, words):
        graph = self.graph
        graph.build([cudnn.heur_mode.A])
        pack = {tensor.get_uid(): address for tensor, address in self.pack.items()}
        if "serialised" in words:
            text, graph = graph.serialize(), cudnn.pygraph(handle=handle)
            graph.deserialize(handle, text)
        workspace, nodes, instance = allocate(graph.get_workspace_size()), Pointer(), Pointer()
        if "captured" in words:
            call("cudaStreamBeginCapture", stream, 0)
            graph.execute(pack, workspace, handle=handle)
            call("cudaStreamEndCapture", stream, ctypes.byref(nodes))
        elif "populated" in words:
            call("cudaGraphCreate", ctypes.byref(nodes), 0)
            graph.populate_cuda_graph(
                handle, pack, allocate(graph.get_workspace_size()), nodes.value
            )
            graph.update_cuda_graph(handle, pack, workspace, nodes.value)
        else:
            graph.execute(pack, workspace, handle=handle)
        if nodes:
            call("cudaGraphInstantiate", ctypes.byref(instance), nodes, Size(0))
            call("cudaGraphLaunch", instance, stream)
            call("cudaGraphDestroy", nodes)
            call("cudaGraphExecDestroy", instance)
        for tensor, data in self.outputs:
            copy(data.ctypes.data, self.pack[tensor], data.nbytes)

    def options(self, words, job):
        options = self.inputs(q="q", k="k", v="v", bias="bias", sink_token="sink")
        options |= self.inputs(seq_len_q="q_lengths", seq_len_kv="k_lengths")
        options |= {"attn_scale": job["scale"], "use_padding_mask": "seq_len_q" in options}
        options["use_alibi_mask"] = "alibi" in words
        if "causal" in words:
            options["diagonal_band_right_bound"] = 0
        if "from_end" in words:
            options["diagonal_alignment"] = cudnn.diagonal_alignment.BOTTOM_RIGHT
        if "halved" in words:
            half = self.given(np.float32([0.5]), [1] * 4, [1] * 4, None)
            options["score_mod"] = lambda graph, scores: graph.mul(scores, half)
        if "window" in words:
            options["diagonal_band_left_bound"] = 3
        if "dropout" in words:
            key = (self.given(np.int64([n]), [1] * 4, [1] * 4, None) for n in (9, 5))
            options["dropout"] = (job["dropout"], *key)
        return options


def work(job):
    words, tensors = job["words"], job["tensors"]
    forward = Pass(tensors)
    options = forward.options(words, job)
    options |= forward.inputs(paged_attention_k_table="k_table", paged_attention_v_table="v_table")
    if "dropout" in words:
        options["rng_dump"] = forward.output("kept")
    for name, tensor in zip(
        ("o", "stats"), forward.graph.sdpa(generate_stats=True, **options), strict=True
    ):
        forward.output(name, tensor)
    forward.run(words)
    if "paged" in words:
        return
    backward = Pass(tensors)
    options = backward.options(words, job) | backward.inputs(o="o", dO="do", stats="stats")
    for port, name in ("dBias", "dbias"), ("dSink_token", "dsink"):
        if name in tensors:
            options[port] = backward.output(name)
    if "halved" in words:
        options["score_mod_bprop"] = options["score_mod"]
    if "ragged" in words:
        options["max_total_seq_len_q"] = len(tensors["q"][0])
        options["max_total_seq_len_kv"] = len(tensors["k"][0])
    for name, tensor in zip("qkv", backward.graph.sdpa_backward(**options), strict=True):
        backward.output(f"d{name}", tensor)
    backward.run(words)


allocated, handle, stream, path = [], cudnn.create_handle(), Pointer(), Path(sys.argv[1])
call("cudaStreamCreate", ctypes.byref(stream))
cudnn.set_stream(handle, stream.value)
for each in (jobs := pickle.loads(path.read_bytes())):
    work(each)
path.write_bytes(pickle.dumps(jobs))
for block in allocated:
    call("cudaFree", block)
cudnn.destroy_handle(handle)
call("cudaStreamDestroy", stream)
