"""Records how a program's variables change (see recording.rs).

The job has `source` and `inputs`. Each input is reported with the lines that ran, in order, and
each value that a lasting variable took or a function returned, with how many lines had run by then.
"""

from __future__ import annotations

import ast
import re
import sys
import threading
from bisect import bisect_right
from collections import Counter, deque
from types import CodeType, FrameType
from typing import Any, Callable, Dict, Iterator

from turnwise_lab import FILE, compiled, read_job, report, run

SECONDS = 1.5
MOST_LINES = 150_000
MOST_NUMBERS = 400_000
MOST_ITEMS = 64
MOST_VALUES_OF_A_VARIABLE = 1500
MOST_DEPTH = 5
# Every variable is looked at after every line that writes.
MOST_VARIABLES = 150

Tracer = Callable[[FrameType, str, Any], Any]


class Full(BaseException):
    """Enough has been recorded."""


class WritingLines(Dict[int, bool]):
    """Whether a line may change more than a function's own variables. Examined on demand."""

    def __init__(self, tree: ast.Module) -> None:
        outer = (it for it in statements(tree) if isinstance(it, (ast.Global, ast.Nonlocal)))
        self.shared = {name for statement in outer for name in statement.names}
        self.unexamined: dict[int, list[ast.stmt]] = {}
        for statement in tree.body:
            self.unexamined.setdefault(first_line(statement), []).append(statement)
        self.starts = sorted(self.unexamined)

    def __missing__(self, line: int) -> bool:
        index = bisect_right(self.starts, line) - 1
        for statement in self.unexamined.pop(self.starts[index], []) if index >= 0 else []:
            writing = (node for node in ast.walk(statement) if self.writes(node))
            self.update((getattr(node, "lineno", 0), True) for node in writing)
        return self.setdefault(line, False)

    def writes(self, node: ast.AST) -> bool:
        if isinstance(node, (ast.Name, ast.Subscript, ast.Attribute)):
            is_shared = not isinstance(node, ast.Name) or node.id in self.shared
            return is_shared and not isinstance(node.ctx, ast.Load)
        is_method = isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
        return is_method or isinstance(node, ast.Expr)


class Outline:
    """What the source tells of where to look."""

    def __init__(self, source: str) -> None:
        tree = ast.parse(source)
        self.writing_lines = WritingLines(tree)
        functions = [it for it in tree.body if isinstance(it, ast.FunctionDef)]
        self.defining_lines = {function.lineno for function in functions}
        words = Counter(re.findall(r"[^\W\d]\w*", source))
        for function in functions:
            del words[function.name]
        self.commonest_names = [word for word, _ in words.most_common(MOST_VARIABLES)]

    def variables(self, scope: FrameType) -> list[tuple[str, Any]]:
        """Of too many, those that are named most often."""
        values = scope.f_locals
        if len(values) <= MOST_VARIABLES:
            return list(values.items())
        return [(name, values[name]) for name in self.commonest_names if name in values]


class Recorder:
    def __init__(self, outline: Outline, lasting: set[int]) -> None:
        self.outline, self.lasting = outline, lasting
        self.lines: list[int] = []
        self.values: dict[str, list[tuple[int, int, object]]] = {}
        self.seen: dict[str, object] = {}
        self.scopes: list[FrameType] = []
        self.last_lines: dict[FrameType, int] = {}
        self.numbers = 0

    def plain(self, value: object, depth: int = 0) -> object:
        """Numbers in lists. A dictionary is `{"items": pairs}`, and anything else is None."""
        self.numbers += 1
        if isinstance(value, int):
            return int(value) if abs(value) < 1 << 62 else None
        if depth > MOST_DEPTH:
            return None
        if type(value).__module__ == "__main__" and hasattr(value, "__dict__"):
            value = list(vars(value).values())
        if isinstance(value, dict) and len(value) <= MOST_ITEMS:
            return {"items": [self.plain(item, depth + 1) for item in value.items()]}
        if isinstance(value, (list, tuple, deque, set)) and len(value) <= MOST_ITEMS:
            return [self.plain(item, depth + 1) for item in value]
        return None

    def note(self, name: str, value: object, line: int) -> None:
        values = self.values.setdefault(name, [])
        if len(values) <= MOST_VALUES_OF_A_VARIABLE:
            values.append((len(self.lines), line, self.plain(value)))

    def look(self, line: int) -> None:
        """Comparing with a copy runs at the speed of C, which making one does not."""
        for scope in self.scopes:
            for name, value in self.outline.variables(scope):
                if not isinstance(value, (int, list, tuple, dict, deque, set)):
                    if type(value).__module__ != "__main__":
                        continue
                    value = getattr(value, "__dict__", None)
                elif not isinstance(value, int) and len(value) > MOST_ITEMS:
                    continue
                if name.startswith("__") or self.seen.get(name) == value:
                    continue
                copy = snapshot(value)
                if self.seen.get(name) != copy:
                    self.seen[name] = copy
                    self.note(name, value, line)

    def on_call(self, frame: FrameType, event: str, argument: object) -> Tracer | None:
        if frame.f_code.co_filename != FILE or frame.f_code.co_name[:2] in ("<l", "<g", "<d", "<s"):
            return None
        if id(frame.f_code) in self.lasting:
            self.scopes.append(frame)
        return self.on_line

    def on_line(self, frame: FrameType, event: str, argument: object) -> Tracer:
        ended = self.last_lines.pop(frame, 0)
        if id(frame.f_code) in self.lasting:
            if ended not in self.outline.defining_lines:
                self.look(ended)
        elif self.outline.writing_lines[ended]:
            self.look(ended)
        if event == "return" and argument is not None:
            self.note(frame.f_code.co_name + "()", argument, frame.f_lineno)
        elif event == "line":
            self.last_lines[frame] = frame.f_lineno
            self.lines.append(frame.f_lineno)
        if len(self.lines) > MOST_LINES or self.numbers > MOST_NUMBERS:
            raise Full
        return self.on_line


class Fields:
    """A copy of one of the program's objects, which equals it for as long as it stays the same."""

    def __init__(self, fields: object) -> None:
        self.fields = fields

    def __eq__(self, other: object) -> bool:
        fields = other.fields if isinstance(other, Fields) else getattr(other, "__dict__", None)
        return self.fields == fields


def snapshot(value: Any, depth: int = 0) -> object:  # noqa: ANN401
    kind = type(value)
    if kind is int or depth > MOST_DEPTH:
        return value
    if kind in (list, tuple, deque):
        return kind(snapshot(item, depth + 1) for item in value)
    if isinstance(value, dict):
        return {key: snapshot(item, depth + 1) for key, item in value.items()}
    if kind.__module__ == "__main__" and hasattr(value, "__dict__"):
        return Fields(snapshot(vars(value), depth + 1))
    return set(value) if kind is set else value


def statements(node: ast.AST) -> Iterator[ast.AST]:
    """Far fewer than the nodes."""
    waiting = [node]
    while waiting:
        node = waiting.pop()
        yield node
        for field in ("body", "orelse", "finalbody", "handlers", "cases"):
            waiting.extend(getattr(node, field, ()))


def first_line(statement: ast.stmt) -> int:
    decorators: list[ast.expr] = getattr(statement, "decorator_list", [])
    return decorators[0].lineno if decorators else statement.lineno


def lasting_code(code: CodeType, stdin: str) -> set[int]:
    """The module, and a `main`: what is called once, and makes most of the other calls.

    Code is known by its `id`, because its hash goes through all the code within it.
    """
    starts: Counter[int] = Counter()
    within: Counter[int] = Counter()

    def on_call(frame: FrameType, event: str, argument: object) -> None:
        if frame.f_code.co_filename == FILE:
            starts[id(frame.f_code)] += 1
            caller = frame.f_back
            for _ in range(MOST_DEPTH):
                if caller:
                    within[id(caller.f_code)] += 1
                    caller = caller.f_back

    traced(code, stdin, on_call)
    calls = sum(starts.values())
    return {id(code)} | {it for it in starts if starts[it] == 1 and 2 * within[it] >= calls - 2}


def traced(code: CodeType, stdin: str, tracer: Tracer) -> str | None:
    threading.settrace(tracer)
    sys.settrace(tracer)
    return run([code], stdin, SECONDS)


def main() -> None:
    job = read_job()
    code, outline = compiled(job["source"].encode()), Outline(job["source"])
    lasting = lasting_code(code, job["inputs"][0])
    for stdin in job["inputs"]:
        recorder = Recorder(outline, lasting)
        output = traced(code, stdin, recorder.on_call)
        values = recorder.values.items()
        kept = {name: it for name, it in values if len(it) <= MOST_VALUES_OF_A_VARIABLE}
        report({"output": output, "lines": recorder.lines, "values": kept})


if __name__ == "__main__":
    main()
