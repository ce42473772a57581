"""Runs a learner's program many times within this process, for the scripts beside it.

A script reads its job as JSON from stdin, and reports a line of JSON at a time on stderr.
"""

from __future__ import annotations

import _thread
import io
import json
import os
import signal
import sys
import threading
import time
from types import CodeType, SimpleNamespace
from typing import IO, Any, Iterable

FILE = "<program>"
OWN_PATH = os.path.abspath("program.py")
MOST_OUTPUT = 1 << 16
LOOK_EVERY = 0.004
# What goes to any other file is a log. See source/files.rs for the last.
STANDARD_OUTPUTS = (1, "/dev/stdout", "turnwise.out")

_reports, _fstat = sys.stderr, os.fstat


class Flood(BaseException):
    """The program has printed far too much."""


class Output(io.StringIO):
    def write(self, text: str) -> int:
        if self.tell() > MOST_OUTPUT:
            raise Flood
        return super().write(text)

    def close(self) -> None:
        """The output is read after the program has closed it."""

    def fileno(self) -> int:
        return 1

    @property
    def buffer(self) -> Any:  # noqa: ANN401
        return SimpleNamespace(write=lambda data: self.write(data.decode()), flush=self.flush)


class Input(io.BytesIO):
    def fileno(self) -> int:
        return 0


class Alarm:
    """Interrupts the main thread once it has used its CPU time. Windows has no timer signals."""

    def __init__(self) -> None:
        self.due: float | None = None
        # A job in the background inherits that SIGINT is ignored, and then nothing interrupts.
        signal.signal(signal.SIGINT, signal.default_int_handler)
        sys.setswitchinterval(LOOK_EVERY / 4)
        threading.Thread(target=self.watch, daemon=True).start()

    def watch(self) -> None:
        while True:
            time.sleep(LOOK_EVERY)
            due = self.due
            if due is not None and time.process_time() > due:
                _thread.interrupt_main()


_alarm = Alarm()


def read_job() -> Any:  # noqa: ANN401
    job = json.load(sys.stdin)
    sys.path.append(job["home"])
    return job


def report(value: object) -> None:
    _reports.write(json.dumps(value, separators=(",", ":")) + "\n")
    _reports.flush()


def compiled(text: bytes) -> CodeType:
    return compile(text, FILE, "exec", dont_inherit=True)


def run(parts: Iterable[CodeType], stdin: str, seconds: float) -> str | None:
    """The program's output, unless it crashed or ran out of time."""
    output = Output()

    def open_stream(file: object, mode: str = "r", *args: object, **kwargs: object) -> IO[Any]:
        if mode.startswith(("w", "a")):
            return output if file in STANDARD_OUTPUTS else Output()
        return io.BytesIO(stdin.encode()) if "b" in mode else io.StringIO(stdin)

    given, errors = Input(stdin.encode()), Output()
    sys.stdin, sys.stdout, sys.stderr = io.TextIOWrapper(given), output, errors
    # The real descriptors carry the job and the reports.
    vars(os).update(
        read=lambda _, count: given.read(count),
        write=lambda to, data: (output if to == 1 else errors).buffer.write(data),
        fstat=lambda to: _fstat(to) if to else SimpleNamespace(st_size=len(stdin)),
    )
    names = {"__name__": "__main__", "__file__": OWN_PATH, "open": open_stream}
    try:
        try:
            _alarm.due = time.process_time() + seconds
            for part in parts:
                exec(part, names)
            for thread in threading.enumerate():
                while not thread.daemon and thread is not threading.main_thread():
                    thread.join(LOOK_EVERY)
                    if not thread.is_alive():
                        break
        finally:
            _alarm.due = None
            sys.settrace(None)
    except SystemExit as leaving:
        if leaving.code:
            return None
    except BaseException:
        return None
    return output.getvalue()
