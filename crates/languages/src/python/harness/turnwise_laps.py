"""Counts the laps of one entry into a loop. See laps.rs."""

import os
import time
from typing import Callable, Iterable, Iterator, Sized

# The clock costs far more than a lap.
LAPS_BETWEEN_LOOKS = 256


def each(line: int, least_laps: int, span: float, items: Iterable[object]) -> Iterator[object]:
    since = 0.0
    # A loop over a collection ends, however slowly, unless it adds to it.
    length = len(items) if isinstance(items, Sized) else 0
    for laps, item in enumerate(items, 1):
        if laps % LAPS_BETWEEN_LOOKS == 0:
            now = time.process_time()
            if laps == LAPS_BETWEEN_LOOKS:
                since = now
            if laps == least_laps:
                discard_output()
            if laps >= least_laps and laps > length and now - since > span:
                os.write(2, b"turnwise-stuck %d %d\n" % (line, laps))
                os._exit(1)
        yield item


def until_false(
    line: int, least_laps: int, span: float, condition: Callable[[], object]
) -> Iterator[object]:
    return each(line, least_laps, span, iter(lambda: bool(condition()), False))


def discard_output() -> None:
    """A loop that prints must not reach the output limit first."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), 1)
