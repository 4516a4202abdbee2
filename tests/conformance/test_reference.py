"""The declarations against tables of the vendors' prototypes and constants, kept elsewhere."""

import enum
import json
import os
import struct
from pathlib import Path

import attrs
import pytest

import aclnn_emu
import cudnn_emu
from aclnn_emu.planning.declare import PhaseOne, PhaseTwo
from aclnn_emu.toolkit.operator_headers import absent_operators
from aclnn_emu.vendor import chips
from cudnn_emu.cudnn.removed.catalogue import REMOVED
from emu_core.calls.c_types import Record

pytestmark = pytest.mark.reference

# The table's chips are from pages of other dates. These are the chips on which ours differ.
_NOT_YET_ON_THE_950 = (
    "Erfc InplaceErfc FusedSgd Hardsigmoid InplaceHardsigmoid LstmBackward MultilabelMarginLoss"
    " SeluBackward SoftMarginLossBackward SoftplusBackward"
)
_ATTENTION = (
    "Score ScoreV2 ScoreGrad ScoreGradV2 VarLenScore VarLenScoreV2 VarLenScoreV3 VarLenScoreV4"
    " UnpaddingScoreGrad UnpaddingScoreGradV2 UnpaddingScoreGradV4"
)
OTHER_CHIPS = {
    # Fewer, by the pages and source of 9.1.0.
    **{f"aclnn{name}": {chips.A950} for name in _NOT_YET_ON_THE_950.split()},
    "aclnnDeepNormGrad": {chips.A950},
    "aclnnGemmaRmsNorm": {chips.A950},
    "aclnnLSTM": {chips.A950, chips.INFERENCE, chips.TRAINING},
    "aclnnFusedCrossEntropyLossWithMaxSum": {chips.A950},
    "aclnnMultiScaleDeformableAttentionGrad": {chips.A950},
    "aclnnMultiScaleDeformableAttnFunction": {chips.A950},
    "aclnnSoftshrinkBackward": {chips.A950, chips.INFERENCE},
    "aclnnSum": {chips.A950, chips.INFERENCE},
    # More, by an earlier page or by the vendor's source.
    **{f"aclnnFlashAttention{name}": {chips.A3, chips.A950} for name in _ATTENTION.split()},
    "aclnnFlashAttentionUnpaddingScoreGradV3": {chips.A950},
    "aclnnMlaPrologV3WeightNz": {chips.A950},
    "aclnnMoeGatingTopK": {chips.A950},
    "aclnnMoeInitRoutingV3": {chips.A950},
    "aclnnDequantSwigluQuant": {chips.A3},
    "aclnnFlatQuantV2": {chips.A2, chips.A3},
    "aclnnScaledMaskedSoftmax": {chips.A950},
    "aclnnScaledMaskedSoftmaxBackward": {chips.A950},
    **{f"aclnnApplyRotaryPosEmb{v}": {chips.A950, chips.INFERENCE} for v in ("", "V2")},
    "aclnnRotaryPositionEmbeddingGrad": {chips.A950},
    "aclnnRotaryPositionEmbedding": {chips.A950, chips.INFERENCE},
    "aclnnScatterNdUpdate": {chips.INFERENCE, chips.TRAINING},
}

# Their prototypes are from public headers and pages that are later than the table's.
UNTABLED_OPERATORS = {
    *("aclnnAllGatherMatmulV2", "aclnnMatmulReduceScatterV2"),
    *(f"aclnnMoeDistribute{half}V4" for half in ("Combine", "Dispatch")),
    *(f"aclnnGroupedMatmulSwigluQuant{part}" for part in ("V2", "WeightNzV2")),
    *(f"aclnnMoe{name}" for name in ("GatingTopKBackward", "GatingTopKV2", "ReRouting")),
    "aclnnMoeTokenUnpermuteWithRoutingMapGrad",
    *(f"aclnnFlashAttentionScore{part}" for part in ("V3", "V4", "GradV3", "GradV4")),
    "aclnnFlashAttentionUnpaddingScoreGradV5",
    "aclnnFlashAttentionVarLenScoreV5",
    *(
        f"aclnn{name}V2"
        for name in ("KvRmsNormRopeCache", "RingAttentionUpdate", "RopeWithSinCosCache")
    ),
    *(f"aclnnBlockSparseAttention{part}" for part in ("", "Grad")),
    *(f"aclnn{name}PaKvCache" for name in ("Gather", "Scatter")),
    *("aclnnAttentionUpdate", "aclnnKvRmsNormRopeCache", "aclnnRotaryPositionEmbeddingV2"),
}

# The tables leave out the graph compiler, and the second header is the emulator's own.
UNTABLED_HEADERS = {"acl/acl_op.h", "aclemu.h", "acl/acl_op_compiler.h", "acl/emu/absent.h"}
UNTABLED_HEADERS.add("acl/ops/acl_cblas.h")
UNTABLED_ENUMS = {
    "ModelStreamFlag",
    "TensorDescConstant",
    "aclOpCompileFlag",
    "aclopCompileType",
    "aclopEngineType",
    "aclCompileOpt",
    "aclComputeType",
    "aclTransType",
}


def table(name):
    text = (Path(os.environ["EMU_REFERENCE"]) / name).read_text()
    if name.endswith(".jsonl"):
        return {row["name"]: row for row in map(json.loads, text.splitlines())}
    return json.loads(text)


def released_mla_prolog(listed):
    """The table has V3 from before its release. CANN 8.5 changed this, and torch_npu follows it."""
    kept = [p for p in listed if p[1] not in ("queryNormFlag", "kNopeClipAlpha")]
    at = [name for _, name in kept].index("rmsnormEpsilonCq")
    return [*kept[:at], ["const aclTensor*", "kNopeClipAlphaOptional"], *kept[at:]]


def parameters(function):
    def spelling(p):
        text = p.type.spelling.replace("aclemuRange*", "int64_t[][2]") + "*" * p.out
        return text.replace("const ", "", 1) if text.endswith("_t const*") else text

    return [[spelling(p), p.name.removesuffix("_")] for p in function.parameters]


def unqualified(listed):
    """A const on what is passed by value is no part of a function's type."""
    return [[kind if "*" in kind else kind.removeprefix("const "), name] for kind, name in listed]


def is_hccls(kind):
    """The tables leave HCCL out."""
    return "hccl" in kind.__module__


def enums(package):
    exported = vars(package.raw).values()
    return {e.__name__: e for e in exported if isinstance(e, type) and issubclass(e, enum.IntEnum)}


def test_acl_prototypes():
    runtime, operators = table("aclnn/runtime.jsonl"), table("aclnn/operators.jsonl")
    prolog = operators["aclnnMlaPrologV3WeightNz"]
    prolog["params"] = released_mla_prolog(prolog["params"])
    for name, function in aclnn_emu.Session.api.functions.items():
        if name.removesuffix("GetWorkspaceSize") in UNTABLED_OPERATORS or "GetMaxWorksp" in name:
            assert name.removesuffix("GetWorkspaceSize") not in operators
        elif isinstance(function, PhaseOne):
            row = operators[function.operator]
            assert parameters(function)[:-2] == unqualified(row["params"]), name
            assert function.header.removeprefix("aclnnop/") in row["headers"]
            if row["products"]:  # the table has none for an operator whose page was a stub
                listed = {chips.find_soc(product).family for product in row["products"]}
                assert function.families ^ listed == OTHER_CHIPS.get(function.operator, set()), name
        elif function.library.soname == "libhccl.so":
            assert name not in runtime
        elif not isinstance(function, PhaseTwo) and function.header not in UNTABLED_HEADERS:
            row = runtime[name]
            by_value = unqualified(row["params"])
            assert (function.result_type, parameters(function)) == (row["returns"], by_value), name
            # The tables have the descriptors from a release that had not yet split this header.
            header = function.header.replace("acl_base_mdl.h", "acl_base.h")
            assert (header, function.library.soname) == (row["header"], row["library"])


def test_acl_constants():
    constants = table("aclnn/constants.json")
    flat = constants["defines"] | {
        name: value for group in constants["status_codes"].values() for name, value in group.items()
    }
    for name, members in enums(aclnn_emu).items():
        if name in constants["enums"]:
            assert dict(members.__members__) == constants["enums"][name]
        elif name not in UNTABLED_ENUMS and not is_hccls(members):
            assert members.__members__.items() <= flat.items()


def test_acl_headers_agree_with_the_tables_when_compiled(build, tmp_path):
    """Each struct's layout, each enumerator and each status, as a C compiler sees ours."""
    constants, exported = table("aclnn/constants.json"), vars(aclnn_emu.raw)
    facts = [f"{name} == {value}" for name, value in constants["status_codes"]["rt"].items()]
    for name in enums(aclnn_emu).keys() & constants["enums"].keys():
        facts += [f"{member} == {value}" for member, value in constants["enums"][name].items()]
    structs = [
        name
        for name, kind in exported.items()
        if isinstance(kind, type) and attrs.has(kind) and not is_hccls(kind)
    ]
    assert set(constants["llama_cpp"]["structs"]) <= set(structs)
    for name in structs:
        row, record = constants["structs"][name], Record(exported[name])
        spelt = [(field, kind.spelling + f"[{n}]" * bool(n)) for field, kind, n in record.fields]
        assert spelt == [(field["name"], field["type"]) for field in row["fields"]]
        assert struct.calcsize(record.code) == row["size"]
        facts += [f"sizeof({name}) == {row['size']}", f"_Alignof({name}) == {row['align']}"]
        facts += [f"offsetof({name}, {f['name']}) == {f['offset']}" for f in row["fields"]]
    lines = ["#include <acl/acl.h>", *(f'_Static_assert({fact}, "");' for fact in facts)]
    (source := tmp_path / "facts.c").write_text("\n".join([*lines, "int main(void) {}"]))
    assert build(source).exists()


def test_all_that_llama_cpp_names_is_in_the_toolkit(homes):
    home, wanted = homes["aclnn"], table("aclnn/constants.json")["llama_cpp"]
    paths = [f"include/{header}" for header in wanted["headers"]]
    paths += [f"lib64/lib{library}.so" for library in wanted["libraries"]]
    assert [path for path in paths if not (home / path).exists()] == []
    runtime = table("aclnn/runtime.jsonl")
    called = [name for name, row in runtime.items() if "llama.cpp" in row["used_by"]["clients"]]
    assert {*called, *wanted["constants"]} - set(aclnn_emu.raw.__all__) == set()


def test_operator_headers_bring_the_standard_ones_that_the_vendors_do(homes):
    for standard, names in table("aclnn/constants.json")["operator_header_std_includes"].items():
        for path in filter(Path.exists, [homes["aclnn"] / "include/aclnnop" / n for n in names]):
            assert f"#include <{standard}>" in path.read_text(), path.name


def test_each_operator_that_is_not_emulated_is_listed_as_absent():
    rows, here = table("aclnn/operators.jsonl").values(), aclnn_emu.Session.api.functions
    absent = [row for row in rows if row["name"] not in here]
    wanted = [
        [*row["headers"], row["name"], *(kind for kind, _ in row["params"])] for row in absent
    ]
    assert absent_operators() == sorted(wanted)


def test_every_chip_is_in_its_family():
    for family, row in table("aclnn/constants.json")["soc_families"].items():
        for chip in set(row["soc_names"]) - {"Ascend910B"}:
            found = chips.find_soc(chip)
            assert (found.name, found.family) == (chip, chips.find_soc(family).family)


def test_cudnn_prototypes_enums_and_structs():
    api = table("cudnn/api.json")
    for name, function in cudnn_emu.Session.api.functions.items():
        if name.startswith("cudnn") and name not in REMOVED and function.header != "cudnnemu.h":
            row = api["functions"][name]
            assert (function.result_type, parameters(function)) == (row["returns"], row["params"])
    ours = enums(cudnn_emu)
    for name in ours.keys() & api["enums"].keys():
        assert dict(ours[name].__members__) == api["enums"][name]
    for name in api["structs"].keys() & set(cudnn_emu.raw.__all__):
        fields = Record(getattr(cudnn_emu.raw, name)).fields
        spelt = [[kind.spelling + f"[{n}]" * bool(n), field] for field, kind, n in fields]
        assert spelt == api["structs"][name]


def test_no_function_of_cudnn_is_absent():
    assert table("cudnn/api.json")["functions"].keys() <= cudnn_emu.Session.api.functions.keys()
