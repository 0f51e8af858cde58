"""What the marker found in each program, on disk: for the pages, and to save finding it again."""

import contextlib
import hashlib
import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

from loopboard.marking.assessment import Assessment
from loopboard.storage import write_atomically

_MARKING_CODE = ("marking", "games", "running", "rules", "tutor")


class Kept(NamedTuple):
    """What is remembered of one program."""

    source: str
    modules: dict[str, str]
    assessment: Assessment


class Shelf:
    """One assignment's programs, each under its fingerprint."""

    def __init__(self, out: Path, assignment: str) -> None:
        self._folder = out / ".loopboard" / assignment

    def keep(self, program: str, kept: Kept) -> None:
        stored = kept._asdict() | {"marker": marker_version(), "assessment": kept.assessment.to_json()}
        write_atomically(self._folder / f"{program}.json", json.dumps(stored), durable=False)

    def recall(self, program: str) -> Kept | None:
        """If this very marker has seen this very program."""
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
            stored = json.loads((self._folder / f"{program}.json").read_text(encoding="utf-8"))
            if stored["marker"] == marker_version():
                return Kept(stored["source"], stored["modules"], Assessment.from_json(stored["assessment"]))
        return None


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:20]


@cache
def marker_version() -> str:
    home = Path(__file__).parents[1]
    paths = sorted(path for part in _MARKING_CODE for path in (home / part).rglob("*.py"))
    return fingerprint("".join(path.read_text(encoding="utf-8") for path in paths))
