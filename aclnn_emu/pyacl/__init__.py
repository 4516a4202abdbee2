"""pyACL, the vendor's Python API for the runtime: what `import acl` gives."""

import sys

from aclnn_emu import raw
from aclnn_emu.pyacl import rt, util
from aclnn_emu.pyacl.mirror import mirror, not_emulated

init = mirror(raw.aclInit, None)
finalize = mirror(raw.aclFinalize)
get_version = mirror(raw.aclrtGetVersion)
get_soc_name = mirror(raw.aclrtGetSocName)
get_recent_err_msg = mirror(raw.aclGetRecentErrMsg)
get_cann_attribute = mirror(raw.aclGetCannAttribute)
get_cann_attribute_list = mirror(raw.aclGetCannAttributeList)
data_type_size = mirror(raw.aclDataTypeSize)
float16_to_float = mirror(raw.aclFloat16ToFloat)
float_to_float16 = mirror(raw.aclFloatToFloat16)

__getattr__ = not_emulated("acl")

MODULES = {"acl": sys.modules[__name__], "acl.rt": rt, "acl.util": util}
"""Under the names by which users import them."""
