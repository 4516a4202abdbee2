"""HCCL's variables, and starting this process's node as they say."""

import fcntl
import ipaddress
import socket
from collections.abc import Callable
from typing import TypeVar

from aclnn_emu.device.machine import Npu
from aclnn_emu.vendor.chips import USUAL
from aclnn_emu.vendor.hccl import HcclConstant, HcclResult
from emu_core.base.settings import SettingError, setting
from emu_core.findings.problem import Problem
from emu_core.findings.rules import Rule
from emu_core.ranks.node import Node
from emu_core.ranks.watch import Watch

T = TypeVar("T")

_SIOCGIFADDR = 0x8915


def node_of(npu: Npu) -> Node:
    npu.require_chip(USUAL)
    if not (node := npu.part(Node)).is_open:
        timeout, ip = _read("HCCL_EXEC_TIMEOUT", _seconds, 1836.0), own_ip()
        npu.part(Watch).timeout = timeout or float("inf")
        try:
            node.start(ip)
        except OSError as error:
            raise cannot_listen(ip or "this machine", error) from None
    return node


def cannot_listen(where: str, error: OSError, fix: str = "") -> Problem:
    reason = f"cannot listen for other ranks on {where}: {error.strerror}"
    fix = fix or "Name an address or an interface of this machine, or unset the variable."
    return Problem.of(Rule.BAD_SETTING, reason, status=HcclResult.HCCL_E_TCP_CONNECT, fix=fix)


def own_ip() -> str:
    """Empty unless the user has named an interface."""
    return _read("HCCL_IF_IP", _ip, "") or _read("HCCL_SOCKET_IFNAME", _interface, "")


def connect_timeout() -> float:
    return _read("HCCL_CONNECT_TIMEOUT", _seconds, 120.0) or 120.0


def base_port() -> int:
    return _read("HCCL_IF_BASE_PORT", _port, 60000)


def buffer_size() -> int:
    return _read("HCCL_BUFFSIZE", _megabytes, int(HcclConstant.HCCL_COMM_DEFAULT_BUFFSIZE))


def job_name() -> str:
    return _read("ACLNN_EMU_JOB", str, "")


def _read(variable: str, parse: Callable[[str], T], default: T) -> T:
    try:
        return setting(variable, None, parse, default)
    except SettingError as error:
        raise Problem.of(Rule.BAD_SETTING, str(error)) from None


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal():
        raise SettingError("it must be a number of seconds")
    return float(text)


def _megabytes(text: str) -> int:
    if not (text.isdecimal() and int(text)):
        raise SettingError("it must be a whole number of megabytes, and at least 1")
    return int(text)


def _port(text: str) -> int:
    if not (text.isdecimal() and 1024 <= int(text) <= 65520):
        raise SettingError("it must be a port from 1024 to 65520")
    return int(text)


def _ip(text: str) -> str:
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        raise SettingError("it must be one IPv4 or IPv6 address") from None
    if address.is_unspecified:
        raise SettingError("it must be an address at which the other ranks can reach this one")
    return str(address)


def _interface(text: str) -> str:
    """The first that has an IPv4 address. `^` inverts the list, and `=` asks for whole names."""
    inverted, listed = text.startswith("^"), text.removeprefix("^")
    names = tuple(filter(None, (name.strip() for name in listed.removeprefix("=").split(","))))
    present = sorted(name for _, name in socket.if_nameindex())
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        for name in sorted(present, key=lambda name: (name == "lo", name.startswith("docker"))):
            if (name in names if listed.startswith("=") else name.startswith(names)) != inverted:
                try:
                    reply = fcntl.ioctl(probe, _SIOCGIFADDR, name.encode().ljust(40, b"\0"))
                except OSError:
                    continue
                return socket.inet_ntoa(reply[20:24])
    raise SettingError(f"that matches none of {', '.join(present)} that has an IPv4 address")
