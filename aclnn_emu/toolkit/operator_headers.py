"""The headers in `aclnnop`, which exist even for operators that are not emulated.

Programs include many that they never call. `absent_operators.csv` has a line for each such
operator: its header, its name, and the types of its own parameters.
"""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from emu_core.bridge.headers import HeaderFile, unavailable

_LIST = Path(__file__).with_name("absent_operators.csv")

# Programs rely on getting these standard headers through the vendor's for these operators.
_STANDARD = {
    "array": (
        "adaptive_avg_pool2d adaptive_avg_pool3d adaptive_max_pool2d adaptive_max_pool3d "
        "batch_norm_backward fast_batch_norm_backward group_norm_backward logsigmoid_backward"
        " logsoftmax_backward softmax_backward"
    ),
    "cstring": "roi_align roi_align_v2 roi_align_v2_backward",
    "string": """
        all_gather_matmul all_to_all_all_gather_batch_matmul allto_allv_grouped_mat_mul
        batch_matmul_reduce_scatter_all_to_all distribute_barrier distribute_barrier_v2 einsum
        elastic_receivable_info_collect elastic_receivable_test fused_quant_matmul
        fused_quant_matmul_weight_nz grouped_mat_mul_allto_allv matmul_all_reduce
        matmul_all_reduce_add_rms_norm matmul_all_reduce_v2 matmul_reduce_scatter
        moe_distribute_buffer_reset moe_distribute_combine moe_distribute_combine_add_rms_norm
        moe_distribute_combine_add_rms_norm_v2 moe_distribute_combine_v2 moe_distribute_combine_v3
        moe_distribute_dispatch moe_distribute_dispatch_v2 moe_distribute_dispatch_v3
        moe_distribute_combine_v4 moe_distribute_dispatch_v4
        moe_update_expert quant_matmul_all_reduce quant_matmul_all_reduce_add_rms_norm
        quant_matmul_all_reduce_v2 quant_matmul_all_reduce_v3 quant_matmul_all_reduce_v4
        quant_matmul_dequant quant_matmul_v5 weight_quant_matmul_all_reduce
        weight_quant_matmul_all_reduce_add_rms_norm
    """,
}
_WITH_HCCL = ("all_gather_matmul", "matmul_all_reduce", "matmul_reduce_scatter")
"""The headers whose names contain these bring HCCL's, and so the runtime's."""


def absent_operators() -> list[list[str]]:
    return [line.split(",") for line in _LIST.read_text(encoding="utf-8").splitlines()]


def operator_header(path: str, *declarations: str) -> HeaderFile:
    name = path.removeprefix("aclnnop/aclnn_").removesuffix(".h")
    brought = [f"#include <{std}>\n" for std, names in _STANDARD.items() if name in names.split()]
    hccl = ['"../hccl/hccl.h"'] * any(part in name for part in _WITH_HCCL)
    return HeaderFile(path, ('"../aclnn/aclnn_base.h"', *hccl), declarations, "".join(brought))


def with_absent_operators(stand_ins: Mapping[str, str]) -> list[HeaderFile]:
    """`stand_ins` has the header of each operator of the user's, which may fill a gap."""
    declared = defaultdict(list)
    for header, name, *types in absent_operators():
        if name in stand_ins:
            declared[header].append(f'#include "../{stand_ins[name]}"')
            continue
        why = f"{name} is not emulated. The gap is in aclnn-emu, and not in your program."
        first = ", ".join([*types, "uint64_t*", "aclOpExecutor**"])
        declared[header] += [
            unavailable(f"aclnnStatus {name}GetWorkspaceSize({first})", why),
            unavailable(f"aclnnStatus {name}(void*, uint64_t, aclOpExecutor*, aclrtStream)", why),
        ]
    return [operator_header(f"aclnnop/{name}", *lines) for name, lines in declared.items()]
