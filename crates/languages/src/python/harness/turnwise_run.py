"""Runs a learner's Python file: `turnwise_run.py FILE HOME [INPUT]`.

HOME is searched for modules last, so that nothing in it hides one of Python's own. With INPUT,
this is a worker (see the exec crate). It forks for each run, or on Windows gives each a new
namespace. The other scripts here run a program only through this one, so that all treat it alike.
"""

from __future__ import annotations

import os
import sys
import time

TYPE_CHECKING = False  # Importing `typing` would slow every start.
if TYPE_CHECKING:
    from types import CodeType
    from typing import Callable, Sequence

    # An exit code, CPU seconds and peak bytes.
    Outcome = tuple[int, float, int]

# A worker loads these once, if the program names them.
PRELOADED = (
    "bisect collections copy dataclasses enum functools heapq itertools math pprint queue re "
    "threading typing"
)
# The frames that this file puts below the program's.
OWN_FRAMES = 10
# On Windows, where the main thread has 2 MB and a judge allows far deeper recursion.
STACK_BYTES = 128 << 20
# A wait without an end could not be interrupted.
JOIN_SECONDS = 0.004


def run(parts: Sequence[CodeType]) -> int:
    """Runs the program's parts in turn as `__main__`, and returns its exit code."""
    module = type(sys)("__main__")
    module.__file__ = parts[0].co_filename
    sys.modules.setdefault("turnwise_run", sys.modules["__main__"])
    sys.modules["__main__"] = module
    try:
        for part in parts:
            exec(part, vars(module))
    except SystemExit as leaving:
        if leaving.code is None or isinstance(leaving.code, int):
            return leaving.code or 0
        print(leaving.code, file=sys.stderr)
        return 1
    except BaseException as error:
        frames = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        return 1
    return 0


def join_threads() -> None:
    import threading

    own = threading.main_thread(), threading.current_thread()
    for thread in threading.enumerate():
        if not thread.daemon and thread not in own:
            while thread.is_alive():
                thread.join(JOIN_SECONDS)
            return join_threads()  # It may have started another.


def read_from(input_file: str) -> None:
    descriptor = os.open(input_file, os.O_RDONLY)
    if descriptor != 0:
        os.dup2(descriptor, 0)
        os.close(descriptor)


def run_to_end(parts: Sequence[CodeType]) -> int:
    """Runs the program and does what an exit would, without tearing the interpreter down."""
    sys.stdin = open(0, closefd=False)
    status = run(parts)
    if "threading" in sys.modules:
        join_threads()
    if "atexit" in sys.modules:
        sys.modules["atexit"]._run_exitfuncs()
    for stream in sys.stdout, sys.__stdout__, sys.stderr:
        if stream and not stream.closed:
            stream.flush()
    return status


def run_forked(code: CodeType, input_file: str) -> Outcome:
    child = os.fork()
    if child == 0:
        status = 1
        try:
            read_from(input_file)
            status = run_to_end([code])
        finally:
            os._exit(status & 255)
    _, status, usage = os.wait4(child, 0)
    exit_code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else -1
    peak_bytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return exit_code, usage.ru_utime + usage.ru_stime, peak_bytes


def keep_streams_open() -> None:
    """An `open(0)` that one run leaves behind would close the descriptor during a later one."""
    import builtins
    import functools

    def open_file(
        real: Callable[..., object], /, file: object, *rest: object, **named: object
    ) -> object:
        return real(file, *rest, **({**named, "closefd": False} if file in (0, 1, 2) else named))

    vars(builtins)["open"] = functools.partial(open_file, open)


def run_again(parts: Sequence[CodeType]) -> int:
    """As `run_to_end`, in an interpreter that must be fit for another run afterwards."""
    depth = sys.getrecursionlimit()
    sys.stdout = open(1, "w", closefd=False)
    try:
        return run_to_end(parts)
    finally:
        sys.setrecursionlimit(depth)


def run_here(code: CodeType, input_file: str) -> Outcome:
    """A run's own peak cannot be told from those before it."""
    began = time.process_time()
    read_from(input_file)
    return run_again([code]), time.process_time() - began, 0


def serve(code: CodeType, input_file: str) -> int:
    for name in set(PRELOADED.split()).intersection(code.co_names):
        __import__(name)
    requests, replies = os.dup(0), os.dup(1)
    run_once = run_forked if hasattr(os, "fork") else run_here
    if run_once is run_here:
        keep_streams_open()
    while os.read(requests, 1):
        exit_code, seconds, peak_bytes = run_once(code, input_file)
        os.write(replies, b"\0turnwise %d %d %d\0" % (exit_code, seconds * 1e6, peak_bytes))
    return 0


def on_a_deep_stack(work: Callable[[], int]) -> int:
    import threading

    statuses: list[int] = []
    threading.stack_size(STACK_BYTES)
    # Windows refuses some sizes that a judge allows.
    vars(threading)["stack_size"] = lambda size=0: STACK_BYTES
    thread = threading.Thread(target=lambda: statuses.append(work()))
    thread.start()
    thread.join()
    return statuses[0] if statuses else 1


def compiled(text: bytes, path: str) -> CodeType:
    if "turnwise_annotations" not in sys.modules:
        return compile(text, path, "exec", dont_inherit=True)
    code: CodeType = sys.modules["turnwise_annotations"].compiled_eagerly(text, path)
    return code


def main(prepare: Callable[[bytes, str], CodeType] = compiled) -> None:
    _, path, home, *input_file = sys.argv
    # These are there only for a program that needs them.
    harness = os.listdir(sys.path[0])
    for name in "turnwise_stand_ins", "turnwise_sets", "turnwise_annotations":
        if f"{name}.py" in harness:
            __import__(name)
    with open(path, "rb") as file:
        code = prepare(file.read(), path)
    sys.argv = [path]
    sys.path = [*sys.path[1:], os.path.join(sys.path[0], "lent"), home]
    sys.setrecursionlimit(sys.getrecursionlimit() + OWN_FRAMES)
    if "TURNWISE_USUAL_DEPTH" in os.environ:
        vars(sys)["setrecursionlimit"] = lambda _: None

    def work() -> int:
        return serve(code, input_file[0]) if input_file else run([code])

    is_shallow = sys.platform == "win32" and "TURNWISE_MAIN_THREAD" not in os.environ
    sys.exit(on_a_deep_stack(work) if is_shallow else work())


if __name__ == "__main__":
    main()
