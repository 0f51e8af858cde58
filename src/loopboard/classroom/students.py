"""Whose file is whose, and which of a student's files is the program."""

import contextlib
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from loopboard.classroom.collecting import Found, collect
from loopboard.classroom.options import Options
from loopboard.errors import UserError
from loopboard.marking.programs import asks, imported_by, is_a_launcher, is_a_notebook, source_of
from loopboard.storage import decode
from loopboard.wording import Message

_MOODLE = re.compile(r"(?P<name>.*)_(?P<id>\d+)_assignsubmission_(?:file|onlinetext)(?:_(?P<rest>.*))?")
_ANONYMOUS = re.compile(r"(?P<late>LATE_)?(?P<name>anon)_(?P<id>[A-Za-z0-9]+)_\d+_(?P<rest>.+)")
_CANVAS = re.compile(r"(?P<name>[^_]*?)(?P<late>_(?i:late))?_(?P<id>\d+)_\d+_(?P<rest>.+)")
_LANGUAGES = {".java": "Java", ".class": "compiled Java", ".c": "C", ".cpp": "C++", ".js": "JavaScript"}
_NOT_CODE = set(".pdf .doc .docx .rtf .odt .pages .png .jpg .jpeg .md .html .csv .json".split())


@dataclass(frozen=True)
class File:
    label: str  # its path, for people
    own_name: str  # as the student named it
    found: Found


@dataclass
class Student:
    name: str
    lms_id: str = ""
    late: bool = False
    files: list[File] = field(default_factory=list)
    key: str = ""
    members: list[str] = field(default_factory=list)


@dataclass
class Roster:
    students: list[Student]
    notes: list[str]


def gather(paths: Sequence[Path], out: Path, open_files: contextlib.ExitStack, options: Options) -> Roster:
    found = group([(path, collect(path, out, open_files)) for path in paths])
    for student in found:
        system = "moodle" if "_assignsubmission_" in student.files[0].label else "canvas"
        student.key = f"{system}:{student.lms_id}" if student.lms_id else f"name:{student.name}"
    return Roster(found, [])


@dataclass
class Choice:
    """What became of one student's files."""

    program: File | None = None
    source: str = ""
    modules: dict[str, str] = field(default_factory=dict)
    reasons: dict[str, Message] = field(default_factory=dict)  # for each other file, by label


def group(found_by_path: Sequence[tuple[Path, list[Found]]]) -> list[Student]:
    """A name from Canvas or Moodle decides. Otherwise each file or folder at the top is one student."""
    students: dict[object, Student] = {}
    labels: set[str] = set()
    for path, files in found_by_path:
        outside = (path.name,) if path.is_dir() or path.suffix.lower() == ".zip" else ()
        wrapping = _wrapping(files)
        for found in files:
            shown = (*outside, *found.parts) if len(found_by_path) > 1 else found.parts
            label = str(PurePosixPath(*shown))
            label = (
                str(PurePosixPath(path.as_posix(), *found.parts[not outside :])) if label in labels else label
            )
            if label in labels:  # the same file, named twice
                continue
            labels.add(label)
            key, student, own_name = _owner((*outside, *found.parts))
            if student is None:
                top = found.parts[wrapping]
                is_folder = found.parts[wrapping + 1 :] and not top.endswith(".zip")
                key, student = (path, top), Student(top if is_folder else PurePosixPath(top).stem)
            students.setdefault(key, student).files.append(File(label, own_name, found))
            students[key].late |= student.late
    names = Counter(student.name for student in students.values())
    for student in students.values():
        if names[student.name] > 1:
            student.name = f"{student.name} ({student.lms_id})" if student.lms_id else student.files[0].label
    return list(students.values())


def _wrapping(files: list[Found]) -> int:
    """How many folders enclose everything, as when a folder is zipped."""
    depth = 0
    while (
        len(files) > 1
        and len({f.parts[depth] for f in files}) == 1
        and all(f.parts[depth + 1 :] for f in files)
    ):
        depth += 1
    return depth


def _owner(parts: tuple[str, ...]) -> tuple[object, Student | None, str]:
    for i, part in enumerate(parts):
        last = i == len(parts) - 1
        may_be_canvas = last or (i > 0 and part.lower().endswith(".zip"))
        for pattern in [_MOODLE, _ANONYMOUS, _CANVAS] if may_be_canvas else [_MOODLE]:
            if match := pattern.fullmatch(part):
                own_name = match["rest"] or "" if last else parts[-1]
                if pattern is not _MOODLE and last:  # Canvas numbers a file that is handed in again
                    own_name = re.sub(r"-\d+(\.\w+)$", r"\1", own_name)
                name = f"anon_{match['id']}" if pattern is _ANONYMOUS else match["name"]
                return match["id"], Student(name, match["id"], bool(match.groupdict().get("late"))), own_name
    return None, None, parts[-1]


def choose(
    student: Student,
    assignment: str,
    preferred: Sequence[str] = (),
    to_the_student: bool = False,
    starters: Sequence[str] = (),
) -> Choice:
    choice, sources = Choice(), {}
    for file in student.files:
        try:
            sources[file] = _source(file, assignment)
        except UserError as error:
            choice.reasons[file.label] = Message("files.refused", why=str(error))
    stems = {file: PurePosixPath(file.own_name).stem for file in sources}
    programs = {file: source for file, source in sources.items() if not is_a_launcher(source)}
    imported = {
        file
        for file, stem in stems.items()
        if any(stem in imported_by(source) for other, source in programs.items() if other is not file)
    }
    mains = [file for file in programs if file not in imported] or list(sources)
    mains = [file for file in mains if asks(sources[file])] or mains
    in_its_place = ("assignments", f"{assignment.replace('-', '_')}.py")  # as in a whole course folder
    usual = [file for file in mains if file.found.parts[-2:] == in_its_place]
    mains = [file for file in mains if file.label in preferred] or usual or mains
    mains = list({sources[file]: file for file in reversed(mains)}.values())[::-1]  # copies count once
    if len(mains) == 1:
        choice.program, choice.source = mains[0], sources[mains[0]]
        choice.modules = {stems[file]: sources[file] for file in imported if file is not mains[0]}
    for file in sources:
        if file not in mains:
            choice.reasons[file.label] = Message("files.imported" if file in imported else "files.spare")
        elif len(mains) > 1:
            names = [other.own_name for other in mains[:4]]
            facts = {"count": len(mains), "names": names, "to_the_student": to_the_student}
            choice.reasons[file.label] = Message("files.candidates", **facts)
    return choice


def _source(file: File, assignment: str) -> str:
    suffix = PurePosixPath(file.own_name).suffix.lower()
    if file.found.problem:
        raise UserError(file.found.problem)
    if suffix in _LANGUAGES:
        raise UserError(f"It is a {_LANGUAGES[suffix]} file, and only Python is marked.")
    is_notebook = suffix == ".ipynb" or (
        suffix in (".json", ".txt") and is_a_notebook(decode(file.found.read()))
    )
    if suffix in _NOT_CODE and not is_notebook:
        raise UserError("It isn't a Python program or a notebook.")
    source = source_of(file.own_name, file.found.read(), assignment)
    if re.search(r"(?m)^\s*public +(static|class)\b", source):
        raise UserError("It holds Java, and only Python is marked.")
    is_named_as_one = is_notebook or suffix in (".py", ".pyw")
    if not is_named_as_one and ("\0" in source or not (asks(source) and "while " in source)):
        raise UserError("It isn't a Python program or a notebook.")
    return source
