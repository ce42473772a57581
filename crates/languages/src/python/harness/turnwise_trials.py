"""Makes the runs of one job (see lab.rs).

The job has `source`, `probes` and `watch`, `cases` as pairs of input and most laps, and `runs` as
pairs of a change's splices and a case's index. A splice is a start and an end in bytes, and a text.
"""

from __future__ import annotations

import ast
import builtins
import gc
import sys
import time
import warnings
from bisect import bisect_left, bisect_right
from itertools import accumulate
from types import CodeType

from turnwise_lab import compiled, read_job, report, run
from turnwise_recorder import Recorder

TYPE_CHECKING = False  # Importing `typing` would slow every start.
if TYPE_CHECKING:
    Splice = tuple[int, int, str]

UNCHANGED_SECONDS = 3.0
# A change may take so many times as long as the program did, and this much more.
PATIENCE_FACTOR = 3
# Windows counts CPU time in steps of 16 ms.
PATIENCE_SECONDS = 0.020 if sys.platform == "win32" else 0.001
# Each part takes a call to compile, and another in every run.
MOST_PARTS = 300
# Bytes, after which the rest of a job is left to a new process: they are all read at once.
MOST_REPORTED = 5 << 20


class Program:
    """Compiled in parts of whole outermost statements, as a change touches only one or two."""

    def __init__(self, source: bytes, probes: list[Splice]) -> None:
        self.source, self.probes = source, probes
        line_starts = [0, *accumulate(len(line) + 1 for line in source.split(b"\n"))]
        first_lines = (
            min(node.lineno for node in [statement, *getattr(statement, "decorator_list", [])])
            for statement in ast.parse(source).body
        )
        starts = sorted({0, *(line_starts[line - 1] for line in first_lines)})
        self.cuts = [*starts[:: 1 + len(starts) // MOST_PARTS], len(source)]
        self.probe_starts = [start for start, _, _ in probes]
        self.parts = [self.part(at, at + 1, []) for at in range(len(self.cuts) - 1)]

    def changed(self, splices: list[Splice]) -> list[CodeType]:
        if not splices:
            return self.parts
        first = max(bisect_left(self.cuts, splices[0][0]) - 1, 0)
        last = min(bisect_right(self.cuts, splices[-1][1]), len(self.parts))
        return [*self.parts[:first], self.part(first, last, splices), *self.parts[last:]]

    def part(self, first: int, last: int, splices: list[Splice]) -> CodeType:
        start, end = self.cuts[first], self.cuts[last]
        # A probe at a cut may close a block, so it goes with what comes before.
        after = bisect_right(self.probe_starts, start) if first else 0
        probes = self.probes[after : bisect_right(self.probe_starts, end)]
        try:
            return compiled(self.spliced(start, end, probes, splices))
        except SyntaxError:
            # A probe cannot stand before a new `elif`, nor beside a statement that has moved.
            apart = [it for it in probes if not any(self.borders(it[0], by) for by in splices)]
            if apart == probes:
                raise
            return compiled(self.spliced(start, end, apart, splices))

    def borders(self, at: int, splice: Splice) -> bool:
        return not (self.source[at : splice[0]] + self.source[splice[1] : at]).strip()

    def spliced(self, start: int, end: int, probes: list[Splice], splices: list[Splice]) -> bytes:
        pieces = []
        for before, after, text in sorted(probes + splices, key=lambda it: it[0]):
            if before >= start:
                pieces += [self.source[start:before], text.encode()]
                start = after
        return b"".join([*pieces, self.source[start:end]])


def main() -> None:
    warnings.simplefilter("ignore")
    job = read_job()
    program = Program(job["source"].encode(), job["probes"])
    patience: dict[int, float] = {}
    # The job is large and stays, so each collection would go through it in vain. PyPy lacks this.
    if hasattr(gc, "freeze"):
        gc.freeze()

    def record(parts: list[CodeType], case: int, seconds: float) -> list[str]:
        stdin, most_laps = job["cases"][case]
        recorder = Recorder(job["watch"], job["probe_count"], most_laps)
        for name in "visit", "count", "counts":
            setattr(builtins, f"turnwise_{name}", getattr(recorder, name))
        return recorder.report(run(parts, stdin, seconds))

    def seconds_for(case: int) -> float:
        if case not in patience:
            start = time.process_time()
            record(program.parts, case, UNCHANGED_SECONDS)
            patience[case] = PATIENCE_FACTOR * (time.process_time() - start) + PATIENCE_SECONDS
        return patience[case]

    compiled_for: list[Splice] = []
    parts, reported = program.parts, 0
    for splices, case in job["runs"]:
        try:
            if splices != compiled_for:
                compiled_for, parts = splices, program.changed(splices)
            lines = record(parts, case, seconds_for(case) if splices else UNCHANGED_SECONDS)
        # The alarm can ring just after a run has ended.
        except (SyntaxError, KeyboardInterrupt):
            lines = ["."]
        report(lines)
        reported += sum(map(len, lines))
        if reported > MOST_REPORTED:
            break


if __name__ == "__main__":
    main()
