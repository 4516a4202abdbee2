"""The libraries and the vendor's tools that build files and scripts name."""

import re
from pathlib import Path

from emu_core.base.components import Kind
from emu_core.cli.scan.survey import Mention, Survey

_NAME = r"[\w+-]+"
_LINKED = re.compile(
    rf"""(?<![\w-])-l({_NAME})
    | (?<![\w-])(lib{_NAME}\.(?:so(?:\.\d+)*|a))\b
    | rustc-link-lib=(?:\w+=)?({_NAME})
    | \b(?:CUDA|CUDNN)::({_NAME})
    | find_library\(\s*['"]({_NAME})""",
    re.VERBOSE,
)
_BUILT = re.compile(
    rf"""(?:add_library|add_executable|shared_library|static_library|OUTPUT_NAME)[\s('"]+({_NAME})
    | (?:-o\s*|\bar\s+\w+\s+)\S*?(lib{_NAME})\.(?:so|a)\b
    | ^\S*?(lib{_NAME})\.(?:so|a)\s*:
    | ^\s*(?:TARGET|OUT)\w*\s*[:?]?=\s*\S*?(lib{_NAME})\.(?:so|a)\b
    | ^\s*(?:function\s+)?(\w+)\s*\(\)\s*\{{""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
# Where a library goes by its bare name: in CMake, and in the lists of setup.py and Makefiles.
_LISTS = re.compile(
    r"""(?:target_link_libraries|find_library)\s*\(\s*\S+([^)]*)
    | \blink_libraries\s*\(([^)]*)
    | (?:\bset\s*\(|\blist\s*\(\s*APPEND)\s*\w*(?:LIBS?|LIBRARY|LIBRARIES)\s([^)]*)
    | \blibraries\s*\+?=\s*\[([^]]*)
    | ^[ \t]*LIBRARIES\s*[+:]?=((?:\\\n|.)*)""",
    re.VERBOSE | re.MULTILINE | re.IGNORECASE,
)
_BARE = re.compile(rf"(?<![^\s'\",;]){_NAME}(?![^\s'\",;])")
_COMMAND = re.compile(r"(?:^|[;&|`]|\$\(|\bCOMMAND\s)[ \t@]*(?:[^\s=]*/)?(\w+)(?=[ \t(])", re.M)
_MESSAGE = re.compile(r"^[ \t@]*(?:echo|printf|message\s*\()[^\n>;&|]*", re.MULTILINE)


def read_build(survey: Survey, file: Path, text: str, runs_commands: bool = True) -> None:
    """`text` has lost its comments."""
    text = _MESSAGE.sub("", text)

    def mention(kind: Kind, name: str, offset: int) -> None:
        if survey.components.owner(kind, name):
            survey.mention(Mention(kind, name, file, text.count("\n", 0, offset) + 1))

    for found in _BUILT.finditer(text):
        survey.build(found[found.lastindex or 0])
    for found in _LINKED.finditer(text):
        # CMake calls the driver's library so.
        mention(Kind.LIBRARY, found[found.lastindex or 0].removesuffix("_driver"), found.start())
    for found in _LISTS.finditer(text):
        group = found.lastindex or 0
        listed = re.split(r"\b(?:PATHS|HINTS|PATH_SUFFIXES)\b", found[group])[0]
        for word in _BARE.finditer(listed):
            mention(Kind.LIBRARY, word[0], found.start(group) + word.start())
    for found in _COMMAND.finditer(text) if runs_commands else ():
        arguments = re.split(r"(?<!\\)\n|[;&|]", text[found.end() :], maxsplit=1)[0]
        if not survey.components.emulated_options.search(arguments):
            mention(Kind.TOOL, found[1], found.start(1))
