"""What the marker found in each program, on disk: for the pages, and to save finding it again."""

import contextlib
import hashlib
import json
import sys
from functools import cache
from pathlib import Path
from typing import NamedTuple

from loopboard.marking.assessment import Assessment
from loopboard.marking.rubric import Rubric
from loopboard.storage import write_atomically

# Listed this way round, so that new code counts as the marker's until it is known not to be.
_NOT_MARKING_CODE = (
    "classroom",
    "cli",
    "course",
    "frontend",
    "lessons",
    "notebooks",
    "publishing",
    "widgets",
)
_APPLIED_AFTER_MARKING = ("title", "lesson", "crash_on_letters", "points", "items", "taught_in")


class Kept(NamedTuple):
    """What is remembered of one program."""

    source: str
    modules: dict[str, str]
    assessment: Assessment


class Shelf:
    """One assignment's programs, each under its fingerprint."""

    def __init__(self, out: Path, rubric: Rubric) -> None:
        self._folder = out / ".loopboard" / rubric.name
        settings = {name: value for name, value in vars(rubric).items() if name not in _APPLIED_AFTER_MARKING}
        self._conditions = fingerprint(json.dumps([sys.version, sys.platform, settings], sort_keys=True))

    def keep(self, program: str, kept: Kept) -> None:
        stored = kept._asdict() | {"assessment": kept.assessment.to_json()}
        stored |= {"marker": marker_version(), "conditions": self._conditions}
        write_atomically(self._folder / f"{program}.json", json.dumps(stored), durable=False)

    def recall(self, program: str) -> Kept | None:
        """What this very marker last found in this very program."""
        return self._read(program, marker=marker_version())

    def reusable(self, program: str) -> Kept | None:
        """Only if marking it again could give nothing else."""
        kept = self._read(program, marker=marker_version(), conditions=self._conditions)
        return None if kept is None or kept.assessment.depends_on_the_machine else kept

    def _read(self, program: str, **wanted: str) -> Kept | None:
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
            stored = json.loads((self._folder / f"{program}.json").read_text(encoding="utf-8"))
            if all(stored[name] == value for name, value in wanted.items()):
                return Kept(stored["source"], stored["modules"], Assessment.from_json(stored["assessment"]))
        return None


def fingerprint(text: str) -> str:
    return hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:20]


def marking_code() -> list[Path]:
    home = Path(__file__).parents[1]
    paths = (path for path in home.rglob("*") if path.suffix in (".py", ".toml"))
    return sorted(path for path in paths if path.relative_to(home).parts[0] not in _NOT_MARKING_CODE)


@cache
def marker_version() -> str:
    return fingerprint("".join(path.read_text(encoding="utf-8") for path in marking_code()))
