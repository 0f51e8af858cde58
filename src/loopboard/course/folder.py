"""Filling a learner's folder, and refreshing it without losing their work."""

import hashlib
import itertools
import json
from collections.abc import Iterator
from pathlib import Path

from loopboard.course import content
from loopboard.errors import UserError
from loopboard.phrases import count_of
from loopboard.storage import write_atomically

DEFAULT = Path("loopboard-course")

# {"format": 1, "files": {name: [the fingerprint of each version handed out]}}
_RECORD = Path(".loopboard", "delivered.json")
_FORMAT = 1


def init(folder: Path) -> list[str]:
    """Bring the folder up to date, and say what was done."""
    folder = folder.expanduser()
    if folder.resolve().name.lower() == "loopboard":
        raise UserError(f"A folder named loopboard would hide the package from Python. Try {DEFAULT}.")
    if folder.resolve() == content.notebooks_folder().resolve():
        raise UserError(f"{folder} holds Loopboard's own copies of the notebooks. Try {DEFAULT}.")
    return [*deliver(folder, dict(course_files())), f"Your course is in {folder.resolve()}"]


def deliver(folder: Path, files: dict[str, str]) -> list[str]:
    """Write these files, but never over one that has been edited."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Name a folder, new or old.")
    try:
        return _deliver(folder, files)
    except OSError as error:
        raise UserError(f"Can't write to {folder}: {error.strerror}. Name a folder of your own.") from None


def add_newest(folder: Path, name: str) -> str:
    """Put the newest version of one notebook in the folder, beside any other, and give its name."""
    text = _without_outputs((content.notebooks_folder() / name).read_text(encoding="utf-8"))
    newest, target, record = _fingerprint(name, text), folder / name, _read_record(folder / _RECORD)
    if target.exists():
        target = _place_beside(target, newest)
    if newest not in record.setdefault(name, []):
        record[name].append(newest)
    try:
        if not target.exists():
            write_atomically(target, text)
        _write_record(folder, record)
    except OSError as error:
        raise UserError(f"Can't write {target.name}: {error.strerror}.") from None
    return target.name


def course_files() -> Iterator[tuple[str, str]]:
    for path in content.notebooks():
        yield path.name, _without_outputs(path.read_text(encoding="utf-8"))
    for assignment in content.assignments():
        yield content.program_file(assignment.name), (assignment / "starter.py").read_text(encoding="utf-8")
        yield f"assignments/{assignment.name}.md", (assignment / "handout.md").read_text(encoding="utf-8")


def _deliver(folder: Path, files: dict[str, str]) -> list[str]:
    record = _read_record(folder / _RECORD)
    before = json.dumps(record)
    notes = []
    added = 0
    for name, text in files.items():
        target = folder / name
        delivered = record.setdefault(name, [])
        newest = _fingerprint(name, text)
        theirs = _fingerprint_of_file(target)
        if not target.exists():
            write_atomically(target, text)
            added += 1
        elif theirs != newest and theirs in delivered:
            write_atomically(target, text)
            notes.append(f"Refreshed {name}, which you hadn't edited.")
        elif theirs != newest and newest not in delivered:
            beside = _place_beside(target, newest)
            if not beside.exists():
                write_atomically(beside, text)
            notes.append(f"Kept your {name}. The new version is beside it: {beside.name}")
        if newest not in delivered:
            delivered.append(newest)
    if json.dumps(record) != before:
        _write_record(folder, record)
    if added:
        notes.insert(0, f"Copied {count_of(added, 'file')}.")
    return notes


def _place_beside(target: Path, fingerprint: str) -> Path:
    """A free name, or the copy that already holds this version."""
    endings = itertools.chain(["new"], (f"new{number}" for number in itertools.count(2)))
    paths = (target.with_stem(f"{target.stem}-{ending}") for ending in endings)
    return next(path for path in paths if not path.exists() or _fingerprint_of_file(path) == fingerprint)


def _write_record(folder: Path, record: dict[str, list[str]]) -> None:
    write_atomically(folder / _RECORD, json.dumps({"format": _FORMAT, "files": record}, indent=1) + "\n")


def _read_record(path: Path) -> dict[str, list[str]]:
    """Without a usable record every changed file counts as edited, which loses nothing."""
    try:
        stored = json.loads(path.read_text(encoding="utf-8-sig"))
        newer = stored["format"] > _FORMAT
        record = {} if newer else {name: list(versions) for name, versions in stored["files"].items()}
    except (OSError, ValueError, KeyError, TypeError, AttributeError):
        return {}
    if newer:
        raise UserError(f"A newer Loopboard filled {path.parent.parent}. Upgrade, then try again.")
    return record


def _without_outputs(text: str) -> str:
    notebook = json.loads(text)
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return json.dumps(notebook, indent=1, ensure_ascii=False) + "\n"


def _fingerprint(name: str, text: str) -> str:
    if name.endswith(".ipynb"):
        # Running a notebook isn't editing it, though it adds outputs and an empty last cell.
        cells = [[cell["cell_type"], "".join(cell["source"])] for cell in json.loads(text)["cells"]]
        text = json.dumps([cell for cell in cells if cell[1].strip()])
    return hashlib.sha256(text.encode("utf-8")).hexdigest()


def _fingerprint_of_file(path: Path) -> str | None:
    try:
        return _fingerprint(path.name, path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError, KeyError, TypeError):
        return None  # whatever we can't read is the learner's
