"""What a kernel can find wrong with its data. It raises these after doing all that it could."""

from collections.abc import Sequence


class IndexOutOfRange(Exception):
    """The first bad index, at `position` of the argument `name`, and how many there were."""

    def __init__(
        self, name: str, position: Sequence[int], value: int, bound: int, count: int
    ) -> None:
        self.element = f"{name}[{', '.join(map(str, position))}]"
        self.value = value
        others = f", as were {count - 1} more" if count > 1 else ""
        self.reason = f"outside [0, {bound}), so it was skipped{others}"
        super().__init__(f"{self.element} is {value}, {self.reason}")
