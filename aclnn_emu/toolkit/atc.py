"""The toolkit's `atc`, which turns a list of single operators into files for `aclopSetModelDir`."""

import argparse
import json
import re
import sys
from pathlib import Path

from aclnn_emu.aclop.models import MARK, Model


def file_name(number: int, model: Model) -> str:
    """The vendor's, since a program may open one by name."""
    parts = [number, re.sub(r"\W", "_", model.operator)]
    for tensor in model.inputs + model.outputs:
        parts += [int(tensor.dtype), int(tensor.storage_format), *tensor.storage_shape]
    return "_".join(map(str, parts))[:128] + ".om"


def convert(source: Path, folder: Path) -> None:
    entries = json.loads(source.read_bytes())
    if not isinstance(entries, list):
        raise ValueError("it must hold a list of operators")
    models = [Model.from_json(entry) for entry in entries]
    folder.mkdir(parents=True, exist_ok=True)
    for number, (entry, model) in enumerate(zip(entries, models, strict=True)):
        (folder / file_name(number, model)).write_bytes(MARK + json.dumps(entry).encode())


def main() -> None:
    parser = argparse.ArgumentParser("atc", description=__doc__, allow_abbrev=False)
    parser.add_argument("--singleop", type=Path, help="a JSON file that describes the operators")
    parser.add_argument("--output", type=Path, required=True, help="the folder for the models")
    parser.add_argument("--soc_version", required=True, help="has no effect")
    options, _ = parser.parse_known_args()  # the others steer a compiler, and there is none
    if not options.singleop:
        sys.exit("atc: only --singleop is emulated. aclnn-emu cannot convert or run whole models.")
    try:
        convert(options.singleop, options.output)
    except (OSError, ValueError) as error:
        sys.exit(f"atc: cannot convert {options.singleop}: {error}")
    print("ATC run success")


if __name__ == "__main__":
    main()
