"""Tries changes to a program (see lab.rs).

The job has `source`, `cases` as pairs of input and answer, `changes` as start, end and new text in
bytes, and `most_misses`. Each change is reported with whether it passed each case, up to the miss
that is one too many. A miss on the first case is that too, unless `most_misses` is null.
"""

from __future__ import annotations

import ast
import sys
import time
import warnings
from bisect import bisect_left, bisect_right
from itertools import accumulate
from types import CodeType

from turnwise_lab import compiled, read_job, report, run

FIRST_RUN_SECONDS = 2.0
# A change may take so many times as long as the program did, and this much more.
PATIENCE_FACTOR = 4
# Windows counts CPU time in steps of 16 ms.
PATIENCE_SECONDS = 0.020 if sys.platform == "win32" else 0.004
# Each part takes a call to compile, and another in every run.
MOST_PARTS = 300


class Program:
    """Compiled in parts of whole outermost statements, as a change touches only one or two."""

    def __init__(self, source: bytes) -> None:
        self.source = source
        line_starts = [0, *accumulate(len(line) + 1 for line in source.split(b"\n"))]
        first_lines = (
            min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])
            for statement in ast.parse(source).body
        )
        starts = sorted({0, *(line_starts[line - 1] for line in first_lines)})
        self.cuts = [*starts[:: 1 + len(starts) // MOST_PARTS], len(source)]
        self.parts = [compiled(source[a:b]) for a, b in zip(self.cuts, self.cuts[1:])]

    def changed(self, start: int, end: int, text: str) -> list[CodeType]:
        first = max(bisect_left(self.cuts, start) - 1, 0)
        last = min(bisect_right(self.cuts, end), len(self.parts))
        before, after = self.source[self.cuts[first] : start], self.source[end : self.cuts[last]]
        return [*self.parts[:first], compiled(before + text.encode() + after), *self.parts[last:]]


def main() -> None:
    warnings.simplefilter("ignore")
    job = read_job()
    program = Program(job["source"].encode())
    allowed: dict[int, float] = {}

    def passes(parts: list[CodeType], index: int) -> bool:
        stdin, answer = job["cases"][index]
        if index not in allowed:
            start = time.process_time()
            run(program.parts, stdin, FIRST_RUN_SECONDS)
            allowed[index] = PATIENCE_FACTOR * (time.process_time() - start) + PATIENCE_SECONDS
        output = run(parts, stdin, allowed[index])
        return output is not None and output.split() == answer.split()

    for change in job["changes"]:
        results: list[bool] = []
        try:
            parts = program.changed(*change)
            for index in range(len(job["cases"])):
                results.append(passes(parts, index))
                most = job["most_misses"]
                if most is not None and (not results[0] or results.count(False) > most):
                    break
        # The alarm can ring just after a run has ended.
        except (SyntaxError, KeyboardInterrupt):
            pass
        report(results)


if __name__ == "__main__":
    main()
