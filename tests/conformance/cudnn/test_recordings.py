"""Every recording from hardware, replayed through the C libraries."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest

from tests.conformance.cudnn.replay import replay, shortfalls

pytestmark = pytest.mark.recordings


@pytest.fixture(scope="module")
def outcomes(clean_environment):
    """In a process of its own, since the libraries cannot be unloaded."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(replay).result()


def is_valid(outcome):
    """The runtime family mixes mistakes in, and some of them succeed on hardware."""
    provoking = outcome.family.endswith(("-mistake", "-short-workspace", "runtime"))
    return outcome.succeeded and not provoking


def test_the_emulator_agrees_with_hardware(outcomes):
    assert len(outcomes) == 5425
    assert not list(shortfalls(outcomes))


def test_no_valid_case_draws_an_error(outcomes):
    assert not [f"{o.id}: {error}" for o in outcomes if is_valid(o) for error in o.errors]


def test_mistakes_that_hardware_lets_through_do_draw_errors(outcomes):
    assert any(outcome.errors for outcome in outcomes if outcome.succeeded)
