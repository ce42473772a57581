"""Reports a program's variables at its probes, in the form that lab/recording.rs describes."""

from __future__ import annotations

import json
import marshal
import sys
from collections import deque
from itertools import islice

TYPE_CHECKING = False  # Importing `typing` would slow every start.
if TYPE_CHECKING:
    from typing import Any

MOST_DEPTH = 5
MOST_VARIABLES = 150
# Of all that one run reports.
MOST_BYTES = 2 << 20
MOST_COLLECTIONS_IN_VALUE = 5000
MOST_FINGERPRINT_BYTES = 20_000

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Enough(BaseException):
    """The run has shown all that is wanted of it."""


class Recorder:
    """For one run."""

    def __init__(self, watch: dict[str, Any], probes: int, most_laps: int | None) -> None:
        self.names: list[str] | None = watch["names"]
        self.most_items: int = watch["most_items"]
        self.lap: int | None = watch["lap"]
        self.laps_left = -1 if most_laps is None else most_laps + 1
        self.counts = [0] * probes if watch["is_traced"] else []
        self.earlier_counts = self.counts.copy()
        self.lines: list[str] = []
        self.values = self.bytes = self.collections = 0
        # Each variable's last fingerprint, JSON and number.
        self.known: dict[str, tuple[bytes | None, str, str]] = {}
        self.unwieldy: set[str] = set()

    def visit(self, probe: int) -> None:
        # A bare `except` may have caught the last one.
        if self.laps_left == 0 or self.bytes > MOST_BYTES:
            raise Enough
        frame = sys._getframe(1)
        reach = {**frame.f_globals, **frame.f_locals}
        if self.names is None:
            names = [name for name, it in reach.items() if is_data(it) and name[:2] != "__"]
        else:
            names = [name for name in self.names if name in reach]
        numbers = [self.number_of(name, reach[name]) for name in names[-MOST_VARIABLES:]]
        counts = enumerate(zip(self.counts, self.earlier_counts))
        passed = [str(at) for at, (now, earlier) in counts if now != earlier]
        self.earlier_counts = self.counts.copy()
        self.write(f"@{probe};{' '.join(passed)};{' '.join(numbers)}")
        self.laps_left -= probe == self.lap
        if self.laps_left == 0:
            raise Enough

    def count(self, probe: int) -> None:
        self.counts[probe] += 1

    def write(self, line: str) -> None:
        self.lines.append(line)
        self.bytes += len(line)

    def report(self, output: str | None) -> list[str]:
        if output is None or self.laps_left == 0:
            return [*self.lines, "."]
        return [*self.lines, "#" + " ".join(map(str, self.counts)), ">" + _encode(output), "."]

    def number_of(self, name: str, value: object) -> str:
        earlier, text, number = self.known.get(name, (None, "", ""))
        fingerprint = self.fingerprint(name, value)
        if fingerprint is None or fingerprint != earlier:
            self.collections = 0
            earlier_text, text = text, _encode(self.plain(value, 0))
            if text != earlier_text:
                self.write(f"={name} {text}")
                number, self.values = str(self.values), self.values + 1
            self.known[name] = fingerprint, text, number
        return number

    def fingerprint(self, name: str, value: Any) -> bytes | None:  # noqa: ANN401
        """Shows at the speed of C that a value is unchanged."""
        if name in self.unwieldy:
            return None
        try:
            fingerprint = marshal.dumps(value, 2)
            if len(fingerprint) <= MOST_FINGERPRINT_BYTES:
                return fingerprint
        except ValueError:
            pass
        self.unwieldy.add(name)
        return None

    def plain(self, value: object, depth: int) -> object:
        if isinstance(value, (int, float)):
            return int(value) if abs(value) < 1 << 62 and value % 1 == 0 else None
        self.collections += 1
        if depth > MOST_DEPTH or self.collections > MOST_COLLECTIONS_IN_VALUE:
            return None
        if isinstance(value, (list, tuple, deque, set)):
            items = islice(value, self.most_items)
            return [it if type(it) is int else self.plain(it, depth + 1) for it in items]
        if type(value).__module__ == "__main__" and not isinstance(value, dict):
            value = getattr(value, "__dict__", None)
        if not isinstance(value, dict):
            return None
        entries = list(islice(value.items(), self.most_items))
        if entries and all(type(key) is str and key for key, _ in entries):
            return {key: self.plain(it, depth + 1) for key, it in entries}
        return {"": [self.plain(entry, depth) for entry in entries]}


def is_data(value: object) -> bool:
    is_plain = isinstance(value, (int, list, tuple, dict, deque, set))
    return is_plain or type(value).__module__ == "__main__"
