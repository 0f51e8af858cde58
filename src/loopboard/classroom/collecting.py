"""Every file under the paths that were given: loose, in folders, and in zips."""

import contextlib
import io
import os
import re
import stat
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import IO, NamedTuple

from loopboard.errors import UserError
from loopboard.storage import MOST_BYTES

MOST_UNPACKED = 500 * 10**6
MOST_MEMBERS = 50_000
EMPTY_FOLDER = "The folder is empty."
_DEEPEST_ZIP = 2
_CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "venv", "node_modules"}
_UNREADABLE = (OSError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError)


class Found(NamedTuple):
    parts: tuple[str, ...]  # its path below the argument; a zip counts as a folder
    read: Callable[[], bytes]
    problem: str = ""


@dataclass(frozen=True)
class File:
    label: str  # its path, for people
    own_name: str  # as the student named it
    found: Found


def collect(path: Path, leave_out: Path, keep_open: contextlib.ExitStack) -> list[Found]:
    """Nothing is unpacked to disk, and no file is read yet."""
    if not path.exists():
        raise UserError(f"There is no file or folder called {path}.")
    if path.is_dir():
        return list(_in_folder(path, leave_out.resolve(), keep_open))
    if path.suffix.lower() == ".zip":
        members = list(_in_zip(partial(_open, path), (), keep_open, 0))
        if members and not members[0].parts:
            raise UserError(f"{path} is refused. {members[0].problem}")
        return members
    return [Found((path.name,), partial(_read, partial(_open, path)))]


def _open(path: Path) -> IO[bytes]:
    return path.open("rb")


def _is_clutter(name: str) -> bool:
    is_hidden = name.startswith(".") and not name.startswith(". ")  # a dot may stand for a missing first name
    return is_hidden or name.lower() in _CLUTTER


def _in_folder(folder: Path, leave_out: Path, keep_open: contextlib.ExitStack) -> Iterator[Found]:
    refused: list[OSError] = []
    for parent, folders, files in os.walk(folder, onerror=refused.append):
        here = Path(parent)
        links = [name for name in folders if (here / name).is_symlink()]
        folders[:] = sorted(n for n in folders if not _is_clutter(n) and (here / n).resolve() != leave_out)
        parts = here.relative_to(folder).parts
        if parts and not folders and not files:
            yield Found((*parts, ""), bytes, EMPTY_FOLDER)
        for name in sorted(name for name in [*files, *links] if not _is_clutter(name)):
            path = here / name
            if path.is_symlink() or not path.is_file():
                yield Found((*parts, name), bytes, "It is a link or a device, which isn't followed.")
            elif name.lower().endswith(".zip"):
                yield from _in_zip(partial(_open, path), (*parts, name), keep_open, 1)
            else:
                yield Found((*parts, name), partial(_read, partial(_open, path)))
    for error in refused:
        parts = Path(error.filename).relative_to(folder).parts
        yield Found((*parts, ""), bytes, f"The folder can't be read: {error.strerror}.")


def _in_zip(
    opener: Callable[[], IO[bytes]], parts: tuple[str, ...], keep_open: contextlib.ExitStack, depth: int
) -> Iterator[Found]:
    try:
        with contextlib.ExitStack() as briefly:
            # A class's zip stays open. Students' own are opened when needed, as there may be thousands.
            stack = briefly if depth else keep_open
            archive = stack.enter_context(zipfile.ZipFile(stack.enter_context(opener())))
            members = archive.infolist()
        problem = _why_refused(members, depth)
    except _UNREADABLE:
        problem = "It isn't a zip that can be read."
    if problem:
        yield Found(parts, bytes, problem)
        return

    def open_member(member: zipfile.ZipInfo) -> IO[bytes]:
        if not depth:
            return archive.open(member)
        with opener() as file, zipfile.ZipFile(file) as again, again.open(member) as inner:
            return io.BytesIO(inner.read(MOST_BYTES + 1))

    files = [member for member in members if not member.is_dir()]
    named = sorted(zip(_paths_of(files), files, strict=True), key=lambda pair: pair[1].filename)
    for inside, member in named:
        if not inside or any(map(_is_clutter, inside)):
            continue
        if stat.S_ISLNK(member.external_attr >> 16):
            yield Found((*parts, *inside), bytes, "It is a link or a device, which isn't followed.")
        elif member.filename.lower().endswith(".zip"):
            yield from _in_zip(partial(open_member, member), (*parts, *inside), keep_open, depth + 1)
        else:
            yield Found((*parts, *inside), partial(_read, partial(open_member, member)))
    if not files and parts:
        yield Found(parts, bytes, "The zip is empty.")


def _why_refused(members: list[zipfile.ZipInfo], depth: int) -> str:
    for member in members:
        path = PureWindowsPath(member.filename)  # which takes either kind of slash
        if path.anchor or ".." in path.parts:
            return f"Its member {member.filename} would escape its folder."
    most = MOST_UNPACKED // 10 if depth else MOST_UNPACKED
    if sum(member.file_size for member in members) > most or len(members) > MOST_MEMBERS:
        return f"It unpacks to more than {most // 10**6} MB, or {MOST_MEMBERS:,} files."
    if depth > _DEEPEST_ZIP:
        return "It is a zip inside too many other zips."
    return ""


def _paths_of(members: list[zipfile.ZipInfo]) -> list[tuple[str, ...]]:
    """Some tools part folders with a backslash. But in some Asian code pages it is half a letter."""
    names = [_name_of(member) for member in members]
    has_slashes = any("/" in name for name, _ in names)
    is_habit = not has_slashes and all("\\" in name for name, _ in names)
    paths = []
    for name, is_legible in names:
        backslash = r"\\" if is_legible or is_habit else r"(?<=[ -~])\\"
        paths.append(PurePosixPath(re.sub(backslash, "/", name)).parts)
    return paths


def _name_of(member: zipfile.ZipInfo) -> tuple[str, bool]:
    """And whether its letters are known. macOS writes UTF-8 without saying so, and Windows a code page."""
    name = member.orig_filename.partition("\0")[0]
    if member.flag_bits & 0x800 or member.filename not in (name, name.replace("\\", "/")):
        return member.filename, True
    try:
        return name.encode("cp437").decode("utf-8"), True
    except UnicodeError:
        return name, False


def _read(opener: Callable[[], IO[bytes]]) -> bytes:
    try:
        with opener() as file:
            data = file.read(MOST_BYTES + 1)
    except _UNREADABLE as error:
        raise UserError(f"It can't be read: {getattr(error, 'strerror', None) or error}.") from None
    if len(data) > MOST_BYTES:
        raise UserError(f"It is over the limit of {MOST_BYTES // 10**6} MB.")
    return data
