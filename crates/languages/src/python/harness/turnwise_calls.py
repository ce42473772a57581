"""Runs a program, and reports its stack on stderr every few milliseconds. See costs.rs.

A thread takes the samples while it holds the interpreter's lock. `faulthandler` needs no lock, but
crashes on a stack that is changing, so it reports only an operation that keeps the lock for long.
"""

from __future__ import annotations

import _thread
import ast
import faulthandler
import os
import sys
import time
from types import CodeType, FrameType

import turnwise_run

SECONDS_IN_SAMPLE = 0.01
# costs.rs has the same number.
SAMPLES_IN_DUMP = 50
MOST_FRAMES = 100
CALLBACKS = {"<lambda>", "__lt__", "__gt__", "__le__", "__eq__", "__hash__"}
SIMPLE_STATEMENTS = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Delete, ast.Assert, ast.Expr)


def is_docstring(statement: ast.stmt) -> bool:
    """Nothing may come between one and an import from `__future__`."""
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)


def with_pause(statement: ast.stmt) -> list[ast.stmt]:
    """Python hands over its lock only at a call or a lap, so each line gets a cheap call.

    Its time would otherwise go to the next line that calls something.
    """
    pause = ast.increment_lineno(ast.parse("''.strip()").body[0], statement.lineno - 1)
    if isinstance(statement, (ast.If, ast.While, ast.For)):
        statement.body.insert(0, pause)
        statement.orelse.insert(0, pause)
    elif isinstance(statement, ast.Return) and statement.value:
        kept = ast.Assign([ast.Name("turnwise_result", ast.Store())], statement.value)
        statement.value = ast.Name("turnwise_result", ast.Load())
        return [ast.copy_location(kept, statement), pause, statement]
    elif isinstance(statement, SIMPLE_STATEMENTS) and not is_docstring(statement):
        return [statement, pause]
    return [statement]


def compiled_with_pauses(text: bytes, path: str) -> CodeType:
    tree = ast.parse(text, path)
    fields = (field for node in ast.walk(tree) for _, field in ast.iter_fields(node))
    blocks = [it for it in fields if isinstance(it, list) and it and isinstance(it[0], ast.stmt)]
    # The inner blocks come first, so that no pause gets a pause.
    for block in reversed(blocks):
        block[:] = [statement for original in block for statement in with_pause(original)]
    return compile(ast.fix_missing_locations(tree), path, "exec", dont_inherit=True)


def own_lines(frame: FrameType | None, path: str) -> list[int]:
    """The program's lines on one thread's stack, the innermost first."""
    lines = []
    for _ in range(MOST_FRAMES):
        if frame is None:
            break
        code, line = frame.f_code, frame.f_lineno
        # The time before a function's first statement was spent by its caller, on the arguments.
        is_entering = line == code.co_firstlineno and code.co_name != "<module>"
        if code.co_filename == path and line and not is_entering and code.co_name not in CALLBACKS:
            lines.append(line)
        frame = frame.f_back
    return lines


def sample(path: str) -> None:
    reported = int(time.perf_counter() / SECONDS_IN_SAMPLE)
    while True:
        faulthandler.dump_traceback_later(SAMPLES_IN_DUMP * SECONDS_IN_SAMPLE, repeat=True, file=2)
        time.sleep(SECONDS_IN_SAMPLE - time.perf_counter() % SECONDS_IN_SAMPLE)
        # The newest thread comes first.
        lines = [line for it in sys._current_frames().values() for line in own_lines(it, path)]
        now = int(time.perf_counter() / SECONDS_IN_SAMPLE)
        report = f"\nturnwise-calls {' '.join(map(str, reversed(lines)))}\n"
        # One operation may have lasted for many samples, some of which the dumps stand for.
        os.write(2, report.encode() * ((now - reported) % SAMPLES_IN_DUMP))
        reported = now


def prepare(text: bytes, path: str) -> CodeType:
    code = compiled_with_pauses(text, path)
    if sys.implementation.name == "pypy":
        # It crashes when one thread reads the frames of another's compiled loop.
        __import__("pypyjit").set_param("off")
    # A sampler that waits for the lock would mostly get it where the program reads or prints.
    sys.setswitchinterval(SECONDS_IN_SAMPLE / 100)
    _thread.start_new_thread(sample, (path,))
    return code


if __name__ == "__main__":
    turnwise_run.main(prepare)
