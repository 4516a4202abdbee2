"""Loading PTX through the driver, and launching it."""

from pathlib import Path

from cudnn_emu import check, raw

PROGRAMS = Path(__file__).with_name("programs")
HEADER = ".version 8.0\n.target sm_90\n.address_size 64\n"


class Module:
    def __init__(self, text=None):
        """By default, the kernels of kernels.cu."""
        check(raw.cudaFree(None))  # for its context
        text = text or (PROGRAMS / "kernels.ptx").read_text()
        self.handle = check(raw.cuModuleLoadData(text.encode()))

    def __enter__(self):
        return self

    def __exit__(self, *_):
        raw.cuModuleUnload(self.handle)

    def function(self, name):
        return check(raw.cuModuleGetFunction(self.handle, name))

    def launch(self, name, *args, grid=1, block=1, shared=0, stream=None):
        shapes = [(*(s if isinstance(s, tuple) else (s,)), 1, 1)[:3] for s in (grid, block)]
        return raw.cuLaunchKernel(
            self.function(name), *shapes[0], *shapes[1], shared, stream, args, None
        )

    def run(self, *args, **shape):
        """The status of the wait."""
        check(self.launch(*args, **shape))
        return raw.cudaDeviceSynchronize()


def kernel(body, before=""):
    """A kernel `k`, with its one pointer in %p and its thread's number in %t."""
    return f"""{HEADER}{before}
    .visible .entry k(.param .u64 pointer) {{
        .reg .b64 %p, %d<8>; .reg .b32 %t, %r<16>; .reg .pred %q<4>; .reg .b16 %h<8>;
        ld.param.u64 %p, [pointer]; mov.u32 %t, %tid.x;
        {body}
    }}"""


def line_of(mark):
    before = (PROGRAMS / "kernels.cu").read_text().partition(f"// line: {mark}\n")[0]
    return f"kernels.cu:{before.count(chr(10)) + 1}"
