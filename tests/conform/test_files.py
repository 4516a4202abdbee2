"""A recording is data from a stranger: damaged, edited, or made to do harm."""

import gzip
import json

import pytest

from aclnn_emu.conform import recording, seeds
from emu_core.cli.run import CommandError
from tests.support import generator, pick


def forged(data, at, **fields):
    """With these fields in one line, and checksums that are right again."""
    checksum, result = 0, b""
    for number, line in enumerate(map(json.loads, data.splitlines()), 1):
        del line["crc"]
        text, checksum = recording.encoded(line | fields if number == at else line, checksum)
        result += text
    return result


def with_lines(data, *numbers):
    return b"".join(data.splitlines(keepends=True)[number - 1] for number in numbers)


def with_argument(data, kind, value):
    return forged(data, 2, arguments=[["x", kind, False, value]], changed={})


@pytest.fixture
def saved(tmp_path):
    def save(data):
        (path := tmp_path / "file.jsonl").write_bytes(data)
        return path

    return save


@pytest.mark.parametrize(
    "resave",
    [
        lambda data: b"\xef\xbb\xbf" + data.replace(b"\n", b"\r\n"),
        lambda data: data.rstrip(),
        lambda data: b"\n" + data.replace(b"\n", b" \n\n"),
        lambda data: data.replace(b',"', b', "'),
    ],
)
def test_the_way_it_was_saved_changes_nothing(recorded, saved, resave):
    clean, again = (recording.read(saved(data)) for data in (recorded, resave(recorded)))
    assert (again.header, again.calls, again.unfinished) == (clean.header, clean.calls, "")


DAMAGE = {
    "it is empty": lambda d: b"",
    "line 1: not the start of a recording, as it is not JSON": lambda d: b"hello\n",
    "line 1: not the start of a recording, as it does not name": lambda d: b'{"version": 1}',
    "not UTF-8 text (is it compressed": gzip.compress,
    "or in UTF-16": lambda d: d.decode().encode("utf-16"),
    "line 1: the format's version is 2": lambda d: d.replace(b'"version":1', b'"version":2'),
    "line 1: its checksum is wrong": lambda d: d.replace(b"910B3", b"910B4"),
    "line 2: its checksum is wrong": lambda d: d.replace(b"[0,0,0]", b"[0,0,1]"),
    "line 3: its checksum is wrong": lambda d: with_lines(d, 1, 2, 4, 5, 6, 7, 8),
    "line 4: its checksum is wrong": lambda d: with_lines(d, 1, 2, 3, 3, 4, 5, 6, 7, 8),
    "line 3: the file stops there": lambda d: with_lines(d, 1, 2, 3),
    "line 3: the file stops in the middle": lambda d: with_lines(d, 1, 2, 3)[:-9],
    "line 9: it comes after the recording's last line": lambda d: d + d,
    "line 2: it has a number that is too long, or": lambda d: (
        with_lines(d, 1) + b"[" * 10**5 + b"\n"
    ),
    "line 2: a line has at most": lambda d: with_lines(d, 1) + b"x" * (9 << 20),
    "it has no calls": lambda d: forged(with_lines(d, 1, 8), 0),
    r"chip, 'X\x1b[2J', is not emulated": lambda d: forged(d, 1, chip="X\x1b[2J"),
    "chip, 'Ascend910B', is not emulated": lambda d: forged(d, 1, chip="Ascend910B"),
    "line 2: operator: '../x' is not a name": lambda d: forged(d, 2, operator="../x"),
    "line 2: statuses: no call ends with [0]": lambda d: forged(d, 2, statuses=[0]),
    "is not the storage of out": lambda d: forged(d, 2, changed={"out": "FLOAT[999]"}),
    "is larger than": lambda d: with_argument(d, "aclTensor", "FLOAT[9999999,9999999]"),
    "a call has at most": lambda d: with_argument(d, "aclTensorList", ["INT8[9999999]"] * 7),
    "is not Base64": lambda d: with_argument(d, "aclTensor", "FLOAT[1] =@"),
    "is not a value of type int8_t": lambda d: with_argument(d, "int8_t", 128),
    "'void' is not a type of argument": lambda d: with_argument(d, "void", 4096),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_file_is_refused_with_the_cause(conform, recorded, saved, cause):
    code, out, err = conform("check", saved(DAMAGE[cause](recorded)))
    assert (code, out) == (2, "")
    assert cause in err


def test_any_value_in_any_field_is_read_or_refused(recorded, saved):
    rng, lines, refused = generator(1), [json.loads(line) for line in recorded.splitlines()], 0
    values = [None, True, -1, 2**70, 1.5, "", "x" * 999, [], [[]], [None] * 4, {}, {"out": None}]
    values += [[["x", kind, True, v]] for kind in ("aclScalarList", "float") for v in values]
    for _ in range(300):
        at = int(rng.integers(len(lines)))
        name = pick(rng, [name for name in lines[at] if name != "crc"])
        try:
            recording.read(saved(forged(recorded, at + 1, **{name: pick(rng, values)})))
        except CommandError as error:
            refused += f"line {at + 1}: " in str(error)
    assert refused > 200


def test_a_file_can_neither_call_other_functions_nor_steer_the_terminal(conform, recorded, saved):
    data = forged(with_argument(recorded, "int64_t", 4096), 3, operator="system")
    words = "\x1b[2J\n\u202eclean\ud800"
    data = forged(forged(data, 1, cann=words), 4, statuses=[1], message=words, change=words)
    code, out, _ = conform("check", saved(data))
    assert code == 1
    assert "absent here, or has another prototype: 2 calls of 2 operators" in out
    assert out.count(r"\x1b[2J \u202eclean\ud800") == 3
    assert out.isascii()


def test_an_error_finding_here_is_no_pass(conform, recorded, saved):
    """The index is 100. The emulator's statuses are 0, and hardware may give anything or fault."""
    call = seeds.fitted("aclnnGather", ["FLOAT[2]", 0, "INT32[1] =ZAAAAA==", "FLOAT[1]"]).to_json()
    data = forged(recorded, 2, **call, changed={"out": "FLOAT[1] =AAB6RA=="})
    data = forged(data, 3, **call, statuses=[0, 0, 507035], changed={})
    _, out, _ = conform("check", saved(data), "--json")
    (found,) = [each for each in json.loads(out)["differences"] if "workspace" not in each["kind"]]
    assert found["kind"] == "status"
    assert found["here"].startswith("succeeds with an error finding: [index-out-of-range]")


def test_a_part_is_checked_on_request(conform, recorded, saved):
    code, out, _ = conform("check", saved(with_lines(recorded, 1, 2, 3, 4)[:-9]), "--partial")
    assert (code, out.splitlines()[-1]) == (0, "Compared 2 calls of 1 operator: no differences.")
