"""Statuses as exceptions."""

from aclnn_emu.device.libraries import API
from aclnn_emu.vendor.status import Status
from emu_core.device.handles import H
from emu_core.session.errors import Check, StatusError


class AclError(StatusError):
    """An ACL or ACLNN call failed. `status` is its code and `cause` says why."""


check = Check(API, AclError)


def created(handle: H | None) -> H:
    """The create calls have no status: they return NULL."""
    if handle is None:
        raise check.error(Status.ACLNN_ERR_PARAM_INVALID)
    return handle
