"""The catalogue of what a finding can be about. Ids are stable: programs and settings name them."""

import enum


class Severity(enum.StrEnum):
    NOTE = "note"
    """Context, or an answer that correct programs also get."""
    WARNING = "warning"
    """The program can see it in a status, or it is suspect without being certainly wrong."""
    ERROR = "error"
    """A bug. On hardware most of these return success and do their damage later."""


class Rule(enum.Enum):
    """A kind of finding: its id, its severity and the usual way out."""

    id: str
    severity: Severity
    fix: str

    def __init__(self, id: str, severity: str, fix: str) -> None:
        self.id, self.severity, self.fix = id, Severity(severity), fix

    # Arguments that hardware refuses too.
    NULL_ARGUMENT = "null-argument", "warning", "Check the call that should have set it."
    INVALID_VALUE = "invalid-value", "warning", "Pass a value in the stated range."
    DTYPE_UNSUPPORTED = "dtype-unsupported", "warning", "Convert the data to an accepted type."
    SHAPE_MISMATCH = "shape-mismatch", "warning", "Describe the operand with the expected shape."
    LAYOUT_UNSUPPORTED = "layout-unsupported", "warning", "Use an accepted format and strides."
    NOT_SUPPORTED = "not-supported", "warning", "Choose what this hardware offers."
    OUT_OF_MEMORY = "out-of-memory", "warning", "Free memory, or give the device more."
    NO_CONTEXT = "no-context", "warning", "Choose a device on each thread that makes calls."
    NOT_READY = "not-ready", "warning", "Wait for the work first."
    STREAM_CAPTURE = "stream-capture", "warning", "Make the call before or after the capture."
    NOT_FINALISED = "not-finalised", "warning", "Finalise a descriptor once it is set, before use."
    INIT_ORDER = "init-order", "warning", "Pair each start-up call with one teardown call."

    # Answers rather than mistakes.
    ALREADY_INITIALISED = "already-initialised", "note", "Leave finalising to the first caller."
    ALGORITHM_UNAVAILABLE = "algorithm-unavailable", "note", "Ask for the ranked algorithms."
    UNLISTED_CHIP = "unlisted-chip", "note", "Check your toolkit's own page for the operator."
    MISSING_OPERATOR = "missing-operator", "note", "Test this operator on hardware."
    DEVICE_FAULT = "device-fault", "note", "Mend the launch that faulted."
    LIMIT_REACHED = "limit-reached", "note", "Check a shorter run, or one that waits more often."
    INJECTED = "injected", "note", "Nothing: this failure was asked for."

    # Ordering and contents.
    RACE = "race", "error", "Order the two with an event, or wait for the first one's stream."
    PINNED_CHANGED = "pinned-changed", "error", "Wait for the copy, or use a second buffer."
    PINNED_READ_EARLY = "pinned-read-early", "error", "Wait for the stream or an event first."
    UNWRITTEN_READ = "unwritten-read", "error", "Write or zero the memory before it is read."
    UNWRITTEN_DOWNLOAD = (
        "unwritten-download",
        "warning",
        "Download from the memory that the work wrote, and check that it was launched.",
    )
    OVERLAP = "overlap", "error", "Give the output memory of its own."
    SCALE_TYPE = "scale-type", "warning", "Pass doubles for double data, and floats for all other."

    # Lifetimes.
    LEAK = "leak", "warning", "Release it after its last use, on error paths too."
    AFTER_TEARDOWN = "after-teardown", "error", "Finalise last, after releasing everything."
    STALE_HANDLE = "stale-handle", "error", "Destroy each object once, after its last use."
    WRONG_HANDLE = "wrong-handle", "error", "Pass what the matching create call gave."
    SPENT_EXECUTOR = (
        "spent-executor",
        "error",
        "Run phase 1 again for each launch, or make the executor repeatable.",
    )
    EXECUTOR_MISMATCH = "executor-mismatch", "warning", "Match the call to what phase 1 was given."
    USE_AFTER_FREE = "use-after-free", "error", "Free memory after its last use."
    USE_AFTER_FORK = "use-after-fork", "error", "Fork before opening a device, or spawn instead."
    FREED_WHILE_QUEUED = "freed-while-queued", "error", "Wait for the stream before freeing."
    INVALID_FREE = "invalid-free", "error", "Free each allocation once, by its first address."

    # Operands.
    INVALID_POINTER = "invalid-pointer", "error", "Pass memory of the kind that the call needs."
    HOST_TOUCHED_DEVICE = "host-touched-device", "error", "Reach device memory through copies."
    OUT_OF_BOUNDS = "out-of-bounds", "error", "Make the allocation and its description agree."
    MISALIGNED = "misaligned", "error", "Round the address up."
    WRONG_DEVICE = "wrong-device", "error", "Keep a launch's stream and memory on one device."
    WORKSPACE_SHORT = "workspace-short", "error", "Allocate the size that was reported."
    INDEX_OUT_OF_RANGE = "index-out-of-range", "error", "Filter or clamp the indices first."

    # The emulator's own.
    BAD_SETTING = "bad-setting", "error", "Correct the variable and start again."
    STAND_IN = "stand-in", "error", "Write the stand-in for this kernel, or mend it."
    NOT_EMULATED = "not-emulated", "error", "Test this call on hardware."
    INTERNAL_ERROR = "internal-error", "error", "This is the emulator's bug: please report it."
