"""Importing this gives a program stand-ins for what it changes outside its temporary folder.

It then seems to the program that it has written or removed such a file. See build.rs.
"""

from __future__ import annotations

import builtins
import io
import os
import zlib

TYPE_CHECKING = False  # Importing `typing` would slow every start.
if TYPE_CHECKING:
    from typing import Any, Callable

    Call = Callable[..., Any]

FOLDER = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
# Runs side by side each have a folder within that one, and must not share a stand-in.
DESK = os.path.basename(os.getcwd())
WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
# Each with how many of its first arguments are paths.
LEFT_UNDONE = dict(rename=2, replace=2, link=2, symlink=2, truncate=1, chmod=1, chown=1, utime=1)

lstat = os.lstat


def exists(path: str) -> bool:
    try:
        return bool(lstat(path))
    except OSError:
        return False


def stand_in(path: Any) -> str | None:
    """None for what needs none: a descriptor, a device, or a path within the folder."""
    if isinstance(path, int) or os.fsdecode(path).startswith(("/dev/", os.devnull)):
        return None
    whole = os.path.realpath(os.fsdecode(path))
    if (whole + os.sep).startswith(FOLDER + os.sep):
        return None
    return os.path.join(FOLDER, f"stand-in-{DESK}-{zlib.crc32(os.fsencode(whole)):x}")


def to_read(path: Any) -> Any:
    other = stand_in(path)
    return other if other and exists(other) else path


def to_write(path: Any) -> Any:
    """In a folder that does not exist, writing fails as it would anywhere."""
    other = stand_in(path)
    return other if other and exists(to_read(os.path.dirname(os.path.abspath(path)))) else path


def open_file(real: Call, /, file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
    return real(to_write(file) if set(mode) & set("wax+") else to_read(file), mode, *rest, **named)


def open_descriptor(real: Call, /, path: Any, flags: int, *rest: Any, **named: Any) -> Any:
    return real(to_write(path) if flags & WRITING else to_read(path), flags, *rest, **named)


def look_at(real: Call, /, path: Any, **named: Any) -> Any:
    return real(to_read(path), **named)


def make_folder(real: Call, /, path: Any, *rest: Any, **named: Any) -> Any:
    return real(path if exists(path) else to_write(path), *rest, **named)


def remove(real: Call, /, path: Any, **named: Any) -> None:
    other = stand_in(path)
    if other is None or exists(other) or not exists(path):
        real(to_read(path), **named)


def leave_undone(real: Call, /, *arguments: Any, **named: Any) -> None:
    if not any(map(stand_in, arguments[: LEFT_UNDONE[real.__name__]])):
        real(*arguments, **named)


class Replacement:
    """Like a built-in function, and unlike one of Python's, it is no method when a class has it."""

    def __init__(self, own: Call, real: Call) -> None:
        self.own, self.real = own, real

    def __call__(self, *arguments: Any, **named: Any) -> Any:
        return self.own(self.real, *arguments, **named)


def install() -> None:
    vars(builtins)["open"] = vars(io)["open"] = Replacement(open_file, open)
    replacements: dict[str, Call] = {
        "open": open_descriptor,
        "stat": look_at,
        "mkdir": make_folder,
        **dict.fromkeys(["remove", "unlink", "rmdir"], remove),
        **dict.fromkeys(LEFT_UNDONE, leave_undone),
    }
    for name, own in replacements.items():
        if hasattr(os, name):
            setattr(os, name, Replacement(own, getattr(os, name)))


install()
