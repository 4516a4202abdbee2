import random

from emu_core.device.address_index import AddressIndex


def test_it_finds_what_a_plain_search_does():
    rng, index, held = random.Random(0), AddressIndex(), set()
    for _ in range(2000):
        address = rng.randrange(64) << 20
        if address in held:
            index.remove(address)
        else:
            index.add(address, address)
        held ^= {address}
        sought = (rng.randrange(70) << 20) + rng.choice([-1, 0, 1])
        assert index.last_from(sought) == max((a for a in held if a <= sought), default=None)
