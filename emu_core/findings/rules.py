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
    """A kind of finding: its id, its severity and the usual way out, which `Advice` fills in."""

    id: str
    severity: Severity
    fix: str

    def __init__(self, id: str, severity: str, fix: str) -> None:
        self.id, self.severity, self.fix = id, Severity(severity), fix

    # Arguments that hardware refuses too.
    NULL_ARGUMENT = (
        "null-argument",
        "warning",
        "Pass a value, and check the status of the call that should have set it.",
    )
    INVALID_VALUE = (
        "invalid-value",
        "warning",
        "Pass a value that keeps to the rule in the message.",
    )
    DTYPE_UNSUPPORTED = "dtype-unsupported", "warning", "Convert the data to an accepted type."
    SHAPE_MISMATCH = "shape-mismatch", "warning", "Describe the operand with the expected shape."
    LAYOUT_UNSUPPORTED = "layout-unsupported", "warning", "Use an accepted format and strides."
    NOT_SUPPORTED = (
        "not-supported",
        "warning",
        "Choose arguments, or a call, that this hardware offers.",
    )
    OUT_OF_MEMORY = (
        "out-of-memory",
        "warning",
        "Free memory first, or raise --memory. $memory_info gives what is free.",
    )
    NO_CONTEXT = "no-context", "warning", "Call $set_device on each thread that makes calls."
    NO_DEVICE = "no-device", "warning", "Unset or change that variable, or raise --devices."
    NOT_READY = "not-ready", "warning", "Call $wait_for_event first."
    STREAM_CAPTURE = (
        "stream-capture",
        "warning",
        "Make the call before $begin_capture, or after $end_capture.",
    )
    NOT_FINALISED = "not-finalised", "warning", "Finalise a descriptor once it is set, before use."
    INIT_ORDER = "init-order", "warning", "Pair each start-up call with one teardown call."

    # Answers rather than mistakes.
    ALREADY_INITIALISED = "already-initialised", "note", "Leave finalising to the first caller."
    ALGORITHM_UNAVAILABLE = "algorithm-unavailable", "note", "Ask for the ranked algorithms."
    UNLISTED_CHIP = "unlisted-chip", "note", "Check your toolkit's own page for the operator."
    LATER_RELEASE = "later-release", "note", "If your hardware has that release, choose it: --cann."
    MISSING_OPERATOR = "missing-operator", "note", "Test this operator on hardware."
    HOST_EVENTS_ONLY = "host-events-only", "note", "Profile on hardware, or see --timeline."
    DEVICE_FAULT = "device-fault", "note", "Fix the launch that faulted. Its own finding says how."
    LIMIT_REACHED = "limit-reached", "note", "Check a shorter run, or one that waits more often."
    INJECTED = "injected", "note", "Nothing: this failure was asked for."

    # Ordering and contents.
    DEADLOCK = (
        "deadlock",
        "error",
        "Call $record_event before the host waits, on a stream that does not follow $earlier.",
    )
    CALLBACK_RAISED = (
        "callback-raised",
        "error",
        "Catch the exception inside the callback, and pass the failure on through its data.",
    )
    RACE = (
        "race",
        "error",
        "Call $wait_for_stream on the first one's stream between the two. Two streams can also be"
        " ordered with $record_event and $follow_event.",
    )
    PINNED_CHANGED = (
        "pinned-changed",
        "error",
        "Call $wait_for_stream before the host writes, or use a second buffer.",
    )
    PINNED_READ_EARLY = (
        "pinned-read-early",
        "error",
        "Call $wait_for_stream, or $wait_for_event, before the host reads.",
    )
    UNWRITTEN_READ = (
        "unwritten-read",
        "error",
        "Write the memory first with $copy, or clear it with $fill.",
    )
    UNWRITTEN_DOWNLOAD = (
        "unwritten-download",
        "warning",
        "Give $call the memory that the work wrote, and check that the work was launched.",
    )
    OVERLAP = "overlap", "error", "Give the output memory of its own."
    LOSSY_ARITHMETIC = "lossy-arithmetic", "note", "Convert the operands to a wider type first."
    UNRELIABLE_INPUT = "unreliable-input", "error", "Give the operator its input in another form."
    INPUT_OVERWRITTEN = (
        "input-overwritten",
        "note",
        "Copy the input to the output, and pass that as both.",
    )
    SCALE_TYPE = "scale-type", "warning", "Pass doubles for double data, and floats for all other."

    # Several ranks.
    RANK_MISMATCH = "rank-mismatch", "error", "Pass the same value on every rank."
    RANK_MISSING = (
        "rank-missing",
        "error",
        "Have that rank make the matching call too, or find out why it ended before it.",
    )
    SHARED_DEVICE = (
        "shared-device",
        "error",
        "Call $set_device with another device on each rank, before the communicator is created.",
    )
    LONG_WAIT = "long-wait", "note", "Nothing, if that rank is only slow."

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
    USE_AFTER_FREE = "use-after-free", "error", "Move $earlier after the last use of the memory."
    USE_AFTER_FORK = "use-after-fork", "error", "Fork before opening a device, or spawn instead."
    FREED_WHILE_QUEUED = (
        "freed-while-queued",
        "error",
        "Call $wait_for_stream on that stream before $call.",
    )
    INVALID_FREE = (
        "invalid-free",
        "error",
        "Free each allocation once, by its first address: with $free after $allocate, and with "
        "$free_pinned after $allocate_pinned.",
    )

    # Operands.
    INVALID_POINTER = (
        "invalid-pointer",
        "error",
        "Pass memory from $allocate where the device uses it, and host memory where the host "
        "does. $copy moves data between them.",
    )
    HOST_TOUCHED_DEVICE = (
        "host-touched-device",
        "error",
        "Move the data to or from host memory with $copy.",
    )
    OUT_OF_BOUNDS = (
        "out-of-bounds",
        "error",
        "Allocate enough bytes for the shape, strides and type, or pass a smaller shape or count.",
    )
    MISALIGNED = (
        "misaligned",
        "error",
        "Round the address up to that multiple, or give it an allocation of its own from "
        "$allocate.",
    )
    WRONG_DEVICE = (
        "wrong-device",
        "error",
        "Call $set_device with the device that runs the work before you allocate its memory.",
    )
    WORKSPACE_SHORT = "workspace-short", "error", "Allocate the size that was reported."
    INDEX_OUT_OF_RANGE = "index-out-of-range", "error", "Filter or clamp the indices first."

    # A program's own kernels.
    DIVERGENT_BARRIER = (
        "divergent-barrier",
        "error",
        "Move the barrier out of the condition, so that all of a block's threads reach it.",
    )
    KERNEL_ABORTED = "kernel-aborted", "error", "Correct the kernel, or the data that it gets."

    # The emulator's own.
    BAD_SETTING = "bad-setting", "error", "Correct the variable and start again."
    STAND_IN = (
        "stand-in",
        "error",
        "Write the stand-in or operator in the file that --kernels or --ops names, or fix it.",
    )
    NOT_EMULATED = "not-emulated", "error", "Test this call on hardware."
    INTERNAL_ERROR = "internal-error", "error", "This is the emulator's bug: please report it."


ACROSS_RANKS = (Rule.RANK_MISMATCH, Rule.RANK_MISSING, Rule.DEADLOCK)
"""On hardware these hang a stream, and so all the work that follows it."""
