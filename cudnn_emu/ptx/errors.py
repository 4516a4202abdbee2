"""Why device code cannot be run."""


class Untranslatable(Exception):
    """The message goes on from "the kernel ..." or "the module ..."."""


class NoPtx(Untranslatable):
    """There is only machine code for a GPU."""


class Damaged(Untranslatable):
    """No GPU could run it either."""


class Unsupported(Untranslatable):
    """It may well be right, but the translator lacks something that it uses."""
