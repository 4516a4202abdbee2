"""NVIDIA's Python frontend builds attention's graphs, and PyTorch judges what they compute."""

import pickle
from pathlib import Path

import numpy as np
import pytest

from tests.cudnn import attention_reference as reference
from tests.support import cli

pytestmark = pytest.mark.frontend

CASES = [
    "plain",
    "causal grouped serialised",
    "padded bias captured",
    "causal window alibi populated",
    "causal dropout",
    "causal sink",
    "causal from_end padded",
    "halved",
    "ragged",
    "ragged grouped causal",
    "paged grouped",
    "paged causal",
]
BY_QUERY, BY_KEY = ("q", "o", "do", "dq", "stats"), ("k", "v", "dk", "dv")


def lengths_of(name, words, given):
    """If the tensor is ragged."""
    if "ragged" in words and name in BY_QUERY + BY_KEY:
        return given["q_lengths" if name in BY_QUERY else "k_lengths"]
    return None


def job(words):
    given = reference.inputs(words)
    blank = {"o": given["do"], "stats": given["do"][..., :1].astype("f4")}
    blank |= {f"d{name}": given[name] for name in ("q", "k", "v", "bias", "sink") if name in given}
    if "dropout" in words:
        blank["kept"] = np.empty((3, 4, 12, 16), "f4")
    if "paged" in words:
        for name in "kv":
            given[name], given[f"{name}_table"] = reference.paged(given[name])
    tensors = {}
    for name, x in (
        given | {name: np.zeros(x.shape, x.dtype) for name, x in blank.items()}
    ).items():
        data, offsets, strides = x, None, [int(np.prod(x.shape[n + 1 :])) for n in range(4)]
        if (lengths := lengths_of(name, words, given)) is not None:
            data, offsets = reference.packed(x, lengths)
            strides = [x[0].size, x.shape[3], data[0].size, 1]
        tensors[name] = data, list(x.shape), strides, offsets
    return {
        "words": words,
        "tensors": tensors,
        "scale": reference.SCALE,
        "dropout": reference.DROPOUT,
    }


@pytest.fixture(scope="module")
def done(frontend_python, tmp_path_factory):
    path = tmp_path_factory.mktemp("frontend") / "jobs"
    path.write_bytes(pickle.dumps([job(set(case.split())) for case in CASES]))
    program = Path(__file__).with_name("cudnn_frontend") / "attention.py"
    # The frontend never destroys the descriptors of a graph that has a score_mod.
    ended = cli("cudnn_emu", "run", "--silence", "leak", "--", frontend_python, program, path)
    assert (ended.returncode, ended.stderr) == (0, ""), ended.stderr
    return dict(zip(CASES, pickle.loads(path.read_bytes()), strict=True))


@pytest.mark.parametrize("case", CASES)
def test_attention(done, case):
    words, tensors = done[case]["words"], done[case]["tensors"]
    given = reference.inputs(words)
    wanted = reference.expected(words, given, tensors["kept"][0] if "dropout" in words else None)
    actual = {}
    for name in ("o", "stats") if "paged" in words else wanted:
        (data, shape, *_), lengths = tensors[name], lengths_of(name, words, given)
        actual[name] = data if lengths is None else reference.unpacked(data, lengths, shape)
    reference.assert_agree(actual, wanted)
