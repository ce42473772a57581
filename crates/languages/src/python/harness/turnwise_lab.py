"""Runs a learner's program many times within this process, for `turnwise_trials.py`.

The job is read as JSON from stdin, and reported on stderr. The program gets files in place of all
three streams.
"""

from __future__ import annotations

import _thread
import contextlib
import json
import os
import signal
import sys
import time
from types import CodeType

import turnwise_run

TYPE_CHECKING = False  # Importing `typing` would slow every start.
if TYPE_CHECKING:
    from typing import IO, Any, Sequence

MOST_OUTPUT = 1 << 16
LOOK_EVERY = 0.004 if sys.platform == "win32" else 0.001
# What a copy opens in place of the learner's files. See build/desk.rs.
INPUT, OUTPUT = "turnwise.in", "turnwise.out"

# The job has the name of the input in the folder where this starts.
os.makedirs("lab", exist_ok=True)
os.chdir("lab")
FILE = os.path.abspath("program.py")

_reports = open(os.dup(2), "w", encoding="utf-8")
_nowhere = os.open(os.devnull, os.O_WRONLY)
_input, _output = (open(name, "w+b", buffering=0) for name in (INPUT, "stdout"))
turnwise_run.keep_streams_open()


class Alarm:
    """Interrupts the main thread once it has used its CPU time."""

    def __init__(self) -> None:
        self.due: float | None = None
        # A job in the background inherits that SIGINT is ignored, and then nothing interrupts.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        if sys.platform == "win32":
            # Windows has no timer signals.
            sys.setswitchinterval(LOOK_EVERY / 4)
            _thread.start_new_thread(self.watch, ())
        else:
            signal.signal(signal.SIGALRM, lambda *_: self.look())

    def set(self, seconds: float | None) -> None:
        self.due = None if seconds is None else time.process_time() + seconds
        if sys.platform != "win32":
            signal.setitimer(signal.ITIMER_REAL, seconds or 0, LOOK_EVERY)

    def watch(self) -> None:
        while True:
            time.sleep(LOOK_EVERY)
            self.look()

    def look(self) -> None:
        due = self.due
        if due is not None and time.process_time() > due:
            _thread.interrupt_main()


_alarm = Alarm()


def read_job() -> Any:  # noqa: ANN401
    job = json.load(sys.stdin)
    sys.path.append(job["home"])
    return job


def report(lines: list[str]) -> None:
    _reports.write("".join(f"\1{line}\n" for line in lines))
    _reports.flush()


def compiled(text: bytes) -> CodeType:
    return compile(text, FILE, "exec", dont_inherit=True)


def run(parts: Sequence[CodeType], stdin: str, seconds: float) -> str | None:
    """The program's output, unless it crashed or ran out of time."""
    refill(_input, stdin.encode())
    refill(_output, b"")
    for file, descriptor in (_input.fileno(), 0), (_output.fileno(), 1), (_nowhere, 2):
        os.dup2(file, descriptor)
    # Most changes crash, and printing a traceback takes longer than a run.
    sys.stderr, sys.excepthook = open(2, "w", closefd=False), lambda *_: None
    try:
        try:
            _alarm.set(seconds)
            status = turnwise_run.run_again(parts)
        finally:
            _alarm.set(None)
    # The alarm, or a stream that the program has closed, while the run was being ended.
    except BaseException:
        status = 1
    release_streams()
    _output.seek(0)
    printed, written = _output.read(MOST_OUTPUT), written_output()
    return (printed or written).decode(errors="replace") if status == 0 else None


def refill(file: IO[bytes], content: bytes) -> None:
    """Most runs find what they need from the one before, and reading is cheaper than writing."""
    file.seek(0)
    if file.read(len(content) + 1) != content:
        file.seek(0)
        file.write(content)
        file.truncate()
    file.seek(0)


def release_streams() -> None:
    """What the program has left in its buffers would otherwise reach the next run's output."""
    vars(sys.modules["__main__"]).clear()
    sys.stdin = sys.stdout = None
    os.dup2(_reports.fileno(), 2)
    sys.stderr, sys.excepthook = _reports, sys.__excepthook__


def written_output() -> bytes:
    if not os.access(OUTPUT, os.F_OK):
        return b""
    with open(OUTPUT, "rb") as file:
        content = file.read(MOST_OUTPUT)
    # Windows keeps a file that the program has left open.
    with contextlib.suppress(OSError):
        os.remove(OUTPUT)
    return content
