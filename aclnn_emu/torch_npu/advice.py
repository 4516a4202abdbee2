"""The calls that fix a finding, for users of torch_npu."""

from emu_core.findings.advice import Advice
from emu_core.findings.rules import Rule

ADVICE = Advice(
    words={
        "wait_for_stream": "stream.synchronize()",
        "wait_for_event": "event.synchronize()",
        "record_event": "event.record()",
        "follow_event": "stream.wait_event(event)",
        "set_device": "torch.npu.set_device()",
        "fill": "tensor.zero_()",
        "copy": "tensor.to()",
    },
    cases={
        Rule.RACE: {
            "": "Call later.wait_stream(earlier) between the work of the two streams. If a tensor "
            "is dropped while another stream uses it, call tensor.record_stream(stream) first."
        },
        Rule.UNWRITTEN_READ: {
            "": "Create the tensor with torch.zeros, or write all of it before it is read."
        },
        Rule.UNWRITTEN_DOWNLOAD: {"": "Write the tensor before it is copied to the CPU."},
        Rule.DTYPE_UNSUPPORTED: {"": "Convert the tensor with tensor.to(dtype)."},
        Rule.SHARED_DEVICE: {
            "": 'Call torch.npu.set_device(int(os.environ["LOCAL_RANK"])) before any other work.'
        },
        Rule.OVERLAP: {"": "Pass tensor.clone() as the input."},
        Rule.WRONG_DEVICE: {"": "Move the tensors to one device with tensor.to(device)."},
        Rule.OUT_OF_MEMORY: {
            "": "Use smaller tensors, call torch.npu.empty_cache(), or raise --memory."
        },
        Rule.STREAM_CAPTURE: {"": "Move this step out of the torch.npu.graph block."},
    },
)
