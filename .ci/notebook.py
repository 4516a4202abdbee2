"""The tutorial as a notebook. Its Python blocks become cells, and so do its notebook comments."""

import json
import re

CELL = re.compile(
    r"^```python\n(.*?)^```\n(?:```text\n.*?^```\n)?|^<!-- notebook: (.*?) -->\n",
    re.MULTILINE | re.DOTALL,
)
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def notebook(page):
    cells, parts = [], CELL.split(page)
    for at, part in enumerate(parts):
        if part and part.strip():
            code = {"cell_type": "code", "execution_count": None, "outputs": []}
            kind = code if at % 3 else {"cell_type": "markdown"}
            source = part.strip().splitlines(keepends=True)
            cells.append(kind | {"id": f"cell-{len(cells)}", "metadata": {}, "source": source})
    whole = {"cells": cells, "metadata": METADATA, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(whole, indent=1, ensure_ascii=False) + "\n"
