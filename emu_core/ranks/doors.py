"""An address of a process, and the key that opens it.

On this machine the address is an abstract socket, which goes with its process, and the key is a
password. Between machines the key is CURVE's, and all that is sent is encrypted.
"""

import hmac
import secrets
from typing import NamedTuple


class Door(NamedTuple):
    address: str
    key: str
    """32 bytes, in hex."""

    @classmethod
    def at(cls, ip: str = "", port: int = 0, key: str = "") -> "Door":
        """With no `ip` it is on this machine, at a name that only the key tells."""
        key = key or secrets.token_hex(32)
        if ip:
            return cls(f"tcp://{f'[{ip}]' if ':' in ip else ip}:{port or '*'}", key)
        name = hmac.digest(key.encode(), b"name", "sha256").hex()[:32]
        return cls(f"ipc://@emu-rank-{name}", key)

    @property
    def is_local(self) -> bool:
        return self.address.startswith("ipc://")
