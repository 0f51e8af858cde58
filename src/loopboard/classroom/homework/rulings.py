"""The instructor's word on answers that await it, kept in the --out folder from run to run."""

import contextlib
import json
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path

from loopboard.checking.verdict import FAILED, PASSED
from loopboard.classroom.homework.hand_in import Answer
from loopboard.classroom.homework.outcome import Outcome
from loopboard.errors import UserError
from loopboard.storage import read_text, write_atomically
from loopboard.wording import Message

# {"format": 1, "answers": {answer's id: "passed" or "failed"}}
_FILE = Path(".loopboard", "rulings.json")
_FORMAT = 1


class Rulings:
    def __init__(self, out: Path, accepted: Collection[str], rejected: Collection[str]) -> None:
        if both := sorted(set(accepted) & set(rejected)):
            raise UserError(str(Message("homework.both-ways", ids=both)))
        self._path = out / _FILE
        self._new = dict.fromkeys(accepted, PASSED) | dict.fromkeys(rejected, FAILED)
        self._kept = _read(self._path) if self._path.is_file() else {}
        self._used: dict[str, str] = {}
        self._exercises: dict[str, str] = {}  # by answer's id

    def applied_to(self, checked: Mapping[Answer, Outcome]) -> dict[Answer, Outcome]:
        statuses, ruled = self._kept | self._new, dict(checked)
        for answer, outcome in checked.items():
            if outcome.awaits_a_decision and (status := statuses.get(outcome.answer_id)):
                ruled[answer] = replace(outcome, status=status, awaits_a_decision=False, is_decided=True)
                self._used[outcome.answer_id] = status
                self._exercises[outcome.answer_id] = answer.exercise
        return ruled

    def save(self) -> None:
        """One that no answer needs today is kept, since its learner may be in the next download."""
        if self._used:
            stored = {"format": _FORMAT, "answers": self._kept | self._used}
            write_atomically(self._path, json.dumps(stored, indent=1) + "\n")

    def notes(self) -> list[Message]:
        notes = []
        if earlier := {id: f"{id} ({self._exercises[id]})" for id in self._used if id not in self._new}:
            accepted = [named for id, named in earlier.items() if self._used[id] == PASSED]
            rejected = [named for id, named in earlier.items() if self._used[id] == FAILED]
            notes.append(Message("homework.kept-rulings", accepted=accepted, rejected=rejected))
        if unused := [id for id in self._new if id not in self._used]:
            notes.append(Message("homework.no-such-answer", ids=unused))
        return notes


def _read(path: Path) -> dict[str, str]:
    text, trouble = read_text(path), "homework.damaged-rulings"
    with contextlib.suppress(ValueError, KeyError, TypeError, AttributeError):
        stored = json.loads(text)
        if stored["format"] > _FORMAT:
            trouble = "gradebook.newer"
        elif set(stored["answers"].values()) <= {PASSED, FAILED}:
            return dict(stored["answers"])
    raise UserError(str(Message(trouble, path=path)))
