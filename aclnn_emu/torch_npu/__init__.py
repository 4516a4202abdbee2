"""All that the emulator knows of torch_npu in particular."""

from aclnn_emu.torch_npu import habits
from aclnn_emu.torch_npu.advice import ADVICE
from emu_core.findings.clients import CLIENTS, Client
from emu_core.stacks.frames import FRAMEWORKS, Framework

CLIENTS[habits.LIBRARY] = Client(ADVICE, habits.is_deliberate, habits.asks_in_passing)
FRAMEWORKS.append(Framework("torch", waits_in=habits.BACKWARD))
