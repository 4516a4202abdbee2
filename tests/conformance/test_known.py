import sys

import pytest

from tests.conformance import known


@pytest.fixture
def judge(tmp_path, monkeypatch):
    (tmp_path / "api.txt").write_text("# Unlike aclnnOne/2.\naclnnOne/1\n\nsome-family/20  # why\n")
    monkeypatch.setattr(known, "LISTS", tmp_path)

    def judge_output(*lines, code=0):
        runner = f"print(*{lines!r}, '7/9 cases agree', sep='\\n'); exit({code})"
        return known.main("api", sys.executable, "-c", runner)

    return judge_output


LISTED = ["aclnnOne/1 on Ascend910B3: expected 0, got 1", "some-family/20: step 2"]


def test_the_listed_cases_may_disagree(judge):
    assert judge(*LISTED) is None


def test_no_other_case_may(judge):
    assert judge(*LISTED, "some-family/2: step 1") == "some-family/2 disagrees, and did not before"


def test_a_case_that_now_agrees_must_leave_the_list(judge):
    assert judge(LISTED[0]).startswith("some-family/20 now agrees: remove it from tests/")


def test_a_runner_that_fails_is_no_pass(judge):
    assert judge(*LISTED, code=2).endswith("the runner exited with 2")
