"""Writing files into somebody's folder, and refreshing them without losing their work."""

import contextlib
import hashlib
import itertools
import json
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path

from loopboard.errors import UserError
from loopboard.phrases import count_of, listed
from loopboard.storage import write_atomically

Files = Mapping[str, str | bytes]

# {"format": 1, "files": {name: [the fingerprint of each version handed out]}}
_RECORD = Path(".loopboard", "delivered.json")
_FORMAT = 1


def deliver(folder: Path, files: Files, is_withdrawn: Callable[[str], bool] = lambda name: True) -> list[str]:
    """Write these files, and take back earlier ones that are withdrawn. One that was edited stays."""
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is a file. Name a folder, new or old.")
    try:
        notes = _deliver(folder, files)
        record = _read_record(folder / _RECORD)
        gone = {name: record[name] for name in record if name not in files and is_withdrawn(name)}
        return [*notes, *_take_back(folder, gone)]
    except OSError as error:
        raise UserError(f"Can't write to {folder}: {error.strerror}. Name a folder of your own.") from None


def add_beside(folder: Path, name: str, text: str) -> str:
    """Put one file in the folder, beside any other version of it, and give its name."""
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


def _deliver(folder: Path, files: Files) -> list[str]:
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


def _take_back(folder: Path, versions: dict[str, list[str]]) -> Iterator[str]:
    removed, kept = [], []
    for name in versions:
        path = folder / name
        if not path.resolve().is_relative_to(folder.resolve()):
            continue
        beside = [
            each
            for each in path.parent.glob(f"*-new*{path.suffix}")
            if each.stem.startswith(f"{path.stem}-new")
        ]
        for copy in filter(Path.is_file, [path, *sorted(beside)]):
            if _fingerprint_of_file(copy) in versions[name]:
                copy.unlink()
                removed.append(copy.relative_to(folder).as_posix())
            else:
                kept.append(copy.relative_to(folder).as_posix())
    if removed:
        which = listed(removed) if len(removed) < 5 else count_of(len(removed), "file")
        yield f"Removed {which}, which you hadn't edited and the course no longer has."
    if kept:
        yield f"Kept your {listed(kept)}, which the course no longer has."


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


def _fingerprint(name: str, text: str | bytes) -> str:
    """Text counts as the same with any line endings."""
    if isinstance(text, bytes):
        try:
            text = text.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError as error:
            return hashlib.sha256(error.object).hexdigest()
    if name.endswith(".ipynb"):
        with contextlib.suppress(ValueError, KeyError, TypeError):
            # Running a notebook isn't editing it, though it adds outputs and an empty last cell.
            cells = [[cell["cell_type"], "".join(cell["source"])] for cell in json.loads(text)["cells"]]
            text = json.dumps([cell for cell in cells if cell[1].strip()])
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()


def _fingerprint_of_file(path: Path) -> str | None:
    try:
        return _fingerprint(path.name, path.read_bytes())
    except OSError:
        return None  # whatever we can't read is the learner's
