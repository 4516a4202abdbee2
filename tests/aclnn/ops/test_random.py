"""What the seed and the offset decide, and the ends of the ranges."""

import numpy as np
import pytest

from aclnn_emu import AclError, Session
from tests.aclnn.oracle import Draw, initial, load_oracles
from tests.support import BF16, generator

KEYED = [
    oracle
    for listed in load_oracles().values()
    for oracle in listed
    if "offset" in oracle.first.roles and ".random." in oracle.first.__module__
]


@pytest.mark.parametrize("oracle", KEYED, ids=str)
def test_the_seed_and_the_offset_decide_the_numbers(oracle):
    family, dtypes = next(oracle.trials())
    draw = Draw(oracle.operator, family, dtypes[0], generator(0))
    valid = dict(zip(oracle.first.roles, oracle.function(draw), strict=True))
    valid |= {name: 0.5 for name in ("p", "prob") if isinstance(valid.get(name), float)}
    valid |= {"training": True} if "training" in valid else {}

    def drawn(seed, base, offset):
        given = {n: npu.tensor(x[0]) if (x := initial(draw, v)) else v for n, v in valid.items()}
        if "seed" in given:
            given |= {"seed": seed, "offset": base + offset}
        else:
            words = npu.tensor(np.int64([seed])), npu.tensor(np.int64([base]))
            given |= {"seedTensor": words[0], "offsetTensor": words[1], "offset": offset}
        npu.run(oracle.operator, *given.values())
        result = next(name for name in ("out", "selfRef", "self") if name in given)
        return given[result].numpy().tobytes()

    with Session(family.value) as npu:
        assert drawn(4, 8, 0) == drawn(4, 0, 8)
        assert len({drawn(4, 8, 0), drawn(5, 8, 0), drawn(4, 8, 4), drawn(8, 4, 0)}) == 4


@pytest.mark.parametrize("dtype", [np.float16, BF16])
def test_rounding_never_reaches_the_upper_bound(npu, dtype):
    x = npu.tensor(np.zeros(20_000, dtype))
    npu.run("aclnnInplaceUniform", x, 0.0, 1.0, 1, 0)
    assert 0.99 < x.numpy().max() < 1
    npu.run("aclnnInplaceRandom", x, 4097, 4160, 1, 0)
    values = x.numpy().astype(int)
    assert 4097 <= values.min() <= values.max() < 4160


def test_the_whole_of_int64_can_be_drawn_with_a_negative_seed(npu):
    x = npu.tensor(np.zeros(100, np.int64))
    npu.run("aclnnInplaceRandom", x, -(2**63), 2**63 - 1, -1, -4)
    assert x.numpy().min() < -(2**62) < 2**62 < x.numpy().max()


def test_a_mask_of_the_wrong_size_is_told_the_right_one(npu):
    with pytest.raises(AclError, match="must hold 144 bytes: 1111 bits"):
        npu.run("aclnnDropoutGenMask", [11, 101], 0.5, 1, 0, npu.tensor(np.zeros(139, np.uint8)))


def test_the_950_takes_offsets_in_fours():
    with Session("950", check=False) as npu, pytest.raises(AclError, match="offset is 10, but"):
        npu.run("aclnnInplaceBernoulli", npu.tensor(np.zeros(4, np.float32)), 0.5, 1, 10)


def test_a2s_coins_are_the_bits_of_dropouts_mask():
    with Session("A2") as npu:
        coins, mask = npu.tensor(np.zeros(128, "f4")), npu.tensor(np.zeros(16, "u1"))
        npu.run("aclnnInplaceBernoulli", coins, 0.75, 2, 4)
        npu.run("aclnnDropoutGenMask", [128], 0.25, 2, 4, mask)
        assert (np.unpackbits(mask.numpy(), bitorder="little") == coins.numpy()).all()
