"""A setting means the same however it was typed, or saved in the file that it came from."""

import pytest

import aclnn_emu
from aclnn_emu import raw
from emu_core.base.user_files import made_absolute, named_by
from emu_core.findings.rules import Rule

FORMS = {
    "plain": str,
    "crlf": lambda text: text.replace("\n", "\r\n") + "\r",
    "cr": lambda text: text.replace("\n", "\r") + "\r",
    "bom": lambda text: "\ufeff" + text,
    "joined files": lambda text: "\ufeff" + text.replace("\n", "\r\n\ufeff"),
    "blank entries": lambda text: "\n " + text.replace("\n", " ,, \n\n\t") + "\xa0\n\n",
}
CASES = FORMS | {"upper": str.upper, "lower": str.lower}
SETTINGS = {
    "SOC": "Ascend310P3",
    "DEVICES": "3",
    "MEMORY": "1.5 GiB",
    "SCHEDULE": "Awaited",
    "CHECK": "Off",
    "TRACE": "No",
    "SILENCE": "Leak\nunwritten_read",
    "FAIL": "aclrtGetDevice:2=ACL_ERROR_INVALID_PARAM\naclrtGetDeviceCount",
    "FAULT": "aclnnAbs\n*:9",
}


@pytest.mark.parametrize("form", CASES.values(), ids=CASES)
def test_variables(monkeypatch, form):
    for name, text in SETTINGS.items():
        monkeypatch.setenv(f"ACLNN_EMU_{name}", form(text))
    with aclnn_emu.Session() as npu:
        machine = npu.machine
        assert machine.soc.name == "Ascend310P3"
        assert [device.capacity for device in machine.devices] == [3 << 29] * 3
        assert not list(machine.observers)
        assert machine.findings.silences == [(Rule.LEAK, "*"), (Rule.UNWRITTEN_READ, "*")]
        assert [raw.aclrtGetDevice()[1] for _ in range(2)] == [0, raw.ACL_ERROR_INVALID_PARAM]
        assert machine.injector.disarm() == ["aclrtGetDeviceCount", "aclnnAbs", "*"]


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_nothing_but_blanks_is_no_setting(monkeypatch, form):
    for name in [*SETTINGS, "OPS"]:
        monkeypatch.setenv(f"ACLNN_EMU_{name}", form(""))
    with aclnn_emu.Session() as npu:
        assert (npu.machine.soc.name, len(npu.machine.devices)) == ("Ascend910B3", 2)


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_places_and_paths_keep_their_case(npu, monkeypatch, tmp_path, form):
    npu.silence(form("race@My Code/*.c\nleak@Main"))
    assert npu.machine.findings.silences == [(Rule.RACE, "My Code/*.c"), (Rule.LEAK, "Main")]
    (path := tmp_path / "My Ops.py").touch()
    monkeypatch.setenv("ACLNN_EMU_OPS", form(str(path)))
    assert named_by("ACLNN_EMU_OPS", str, None) == str(path)
    assert made_absolute("ACLNN_EMU_OPS") == {"ACLNN_EMU_OPS": str(path)}
