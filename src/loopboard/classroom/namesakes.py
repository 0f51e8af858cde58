"""Keeps the key of a student who has no id, as others of the same name come and go.

`sec1/ann.py` is `ann` until `sec2/ann.py` is marked beside it, so the name alone would lose her decisions,
or give them to the other. A marked folder therefore remembers where each one's work was found.
"""

import contextlib
import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from loopboard.classroom.students import Student
from loopboard.storage import write_atomically

_PLACE = ".loopboard/places.json"
_FORMAT = 1


def recognise(students: Sequence[Student], out: Path) -> None:
    """Each takes the key of the remembered place that ends most like theirs, if that is plain."""
    keys_by_ending = defaultdict(set)
    for place, key in _remembered(out).items():
        for ending in _endings(place):
            keys_by_ending[ending].add(key)
    placed = [student for student in students if student.place]
    claims = defaultdict(list)
    for student in placed:
        for rank, ending in enumerate(_endings(student.place)):
            if keys := keys_by_ending.get(ending):
                if len(keys) == 1:
                    claims[min(keys)].append((ending.count("/") if rank else float("inf"), student))
                break
    owners = {}
    for key, claimants in claims.items():
        closest = max(likeness for likeness, _ in claimants)
        best = [student for likeness, student in claimants if likeness == closest]
        if len(best) == 1:
            owners[key], best[0].key = best[0], key
    for student in placed:
        while owners.setdefault(student.key, student) is not student:
            student.key += "'"


def remember(students: Sequence[Student], out: Path) -> None:
    if places := {student.place: student.key for student in students if student.place}:
        write_atomically(out / _PLACE, json.dumps({"format": _FORMAT, "places": _remembered(out) | places}))


def _remembered(out: Path) -> dict[str, str]:
    with contextlib.suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        stored = json.loads((out / _PLACE).read_bytes())
        if stored["format"] == _FORMAT:
            return {place: str(key) for place, key in stored["places"].items()}
    return {}


def _endings(place: str) -> Iterator[str]:
    """Longest first, down to the name and its folder."""
    parts = place.split("/")
    return ("/".join(parts[start:]) for start in range(len(parts) - 1))
