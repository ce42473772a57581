"""Runs a program, and reports its stack on stderr every few milliseconds. See costs.rs.

Each statement of the copy looks at the clock, and reports when a sample is due. Another thread
would get the interpreter's lock mostly where the program reads or prints, and `faulthandler`
crashes on a stack that is changing. Those two report only a statement that lasts long.
"""

from __future__ import annotations

import _thread
import ast
import builtins
import faulthandler
import os
import sys
import time
from types import CodeType, FrameType
from typing import Iterable

import turnwise_run

SECONDS_IN_SAMPLE = 0.01
# costs.rs has the same number.
SAMPLES_IN_DUMP = 50
SECONDS_BETWEEN_LOOKS = 0.1
MOST_FRAMES = 100
CALLBACKS = {"<lambda>", "__lt__", "__gt__", "__le__", "__eq__", "__hash__"}
SIMPLE_STATEMENTS = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete, ast.Assert, ast.Expr)
IMPORTS = (ast.Import, ast.ImportFrom)


def look(statement: ast.stmt, *, is_callers: bool = False) -> ast.stmt:
    """The time since the last look goes to the statement's line, or else to its caller's."""
    code = f"if turnwise_clock() >= turnwise_due: turnwise_sample({1 + is_callers})"
    return ast.increment_lineno(ast.parse(code).body[0], statement.lineno - 1)


def must_come_first(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.ImportFrom):
        return statement.module == "__future__"
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def with_looks(statement: ast.stmt) -> list[ast.stmt]:
    if isinstance(statement, (ast.If, ast.While, ast.For)):
        statement.body.insert(0, look(statement))
        statement.orelse.insert(0, look(statement))
    elif isinstance(statement, ast.FunctionDef):
        # The caller has worked out the arguments.
        statement.body.insert(0, look(statement, is_callers=True))
    elif isinstance(statement, ast.Return) and statement.value:
        kept = ast.Assign([ast.Name("turnwise_result", ast.Store())], statement.value)
        statement.value = ast.Name("turnwise_result", ast.Load())
        return [ast.copy_location(kept, statement), look(statement), statement]
    elif isinstance(statement, SIMPLE_STATEMENTS + IMPORTS) and not must_come_first(statement):
        # While a generator waits, its caller works.
        has_waited = any(isinstance(it, (ast.Yield, ast.YieldFrom)) for it in ast.walk(statement))
        return [statement, look(statement, is_callers=has_waited)]
    return [statement]


def compiled_with_looks(text: bytes, path: str) -> CodeType:
    tree = ast.parse(text, path)
    fields = (field for node in ast.walk(tree) for _, field in ast.iter_fields(node))
    blocks = [it for it in fields if isinstance(it, list) and it and isinstance(it[0], ast.stmt)]
    # The inner blocks come first, so that no look gets a look.
    for block in reversed(blocks):
        block[:] = [statement for original in block for statement in with_looks(original)]
    return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)


class Sampler:
    """Counts CPU time, as a line that prints may wait. The cheaper wall clock says when to look."""

    def __init__(self, path: str) -> None:
        self.path = path
        self.reported = time.process_time() // SECONDS_IN_SAMPLE
        vars(builtins).update(turnwise_clock=time.perf_counter, turnwise_due=0.0)
        vars(builtins).update(turnwise_sample=lambda depth: self.report([sys._getframe(depth)]))

    def report(self, frames: Iterable[FrameType]) -> None:
        now, begun = divmod(time.process_time(), SECONDS_IN_SAMPLE)
        # One operation may have lasted for many samples, some of which the dumps stand for.
        count, self.reported = int(now - self.reported) % SAMPLES_IN_DUMP, now
        # Windows' CPU time moves in steps, so a sample may be all but due for a long while.
        wait = max(SECONDS_IN_SAMPLE - begun, SECONDS_IN_SAMPLE / 10)
        vars(builtins).update(turnwise_due=time.perf_counter() + wait)
        if count:
            lines = [str(line) for frame in frames for line in self.own_lines(frame)]
            os.write(2, f"\nturnwise-calls {' '.join(reversed(lines))}\n".encode() * count)

    def own_lines(self, frame: FrameType | None) -> list[int]:
        """The program's lines on one thread's stack, the innermost first."""
        lines = []
        for _ in range(MOST_FRAMES):
            if frame is None:
                break
            code = frame.f_code
            if code.co_filename == self.path and frame.f_lineno and code.co_name not in CALLBACKS:
                lines.append(frame.f_lineno)
            frame = frame.f_back
        return lines

    def watch_long_statements(self) -> None:
        """A dump comes only once an operation has kept the lock from this thread for long."""
        seconds_in_dump = SAMPLES_IN_DUMP * SECONDS_IN_SAMPLE
        while True:
            faulthandler.dump_traceback_later(seconds_in_dump, repeat=True, file=2)
            before = self.reported
            time.sleep(SECONDS_BETWEEN_LOOKS)
            if self.reported == before:
                self.report(sys._current_frames().values())


def prepare(text: bytes, path: str) -> CodeType:
    code = compiled_with_looks(text, path)
    if sys.implementation.name == "pypy":
        # It crashes when one thread reads the frames of another's compiled loop.
        __import__("pypyjit").set_param("off")
    _thread.start_new_thread(Sampler(path).watch_long_statements, ())
    return code


if __name__ == "__main__":
    turnwise_run.main(prepare)
