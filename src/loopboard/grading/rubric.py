"""An assignment's items and points, and what a program's findings come to under them."""

import dataclasses
import math
import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from loopboard.errors import UserError
from loopboard.grading.marks import GRADED, Findings, Loss
from loopboard.phrases import listed
from loopboard.storage import read_code

STYLE = "style"
_FORMAT = 1
_MOST_POINTS = 1000


class Item(NamedTuple):
    id: str
    points: float
    max_points: float


@dataclass(frozen=True)
class Rubric:
    name: str
    title: str
    probes: str
    lesson: str
    crash_on_letters: float
    points: dict[str, float]
    items: dict[str, list[str]]
    taught_in: dict[str, str]

    @classmethod
    def load(cls, assignment: Path) -> "Rubric":
        return cls(assignment.name, **_read(assignment / "rubric.toml"))

    def changed_by(self, path: Path) -> "Rubric":
        """An instructor's file need hold only what differs. A copy of the built-in one works too."""
        theirs = _read(path)
        points, letters = theirs.get("points", {}), theirs.get("crash_on_letters", self.crash_on_letters)
        known = {field.name for field in dataclasses.fields(self)}
        if not isinstance(points, dict) or theirs.keys() - known:
            raise UserError(f"{path} should hold a line [points], and under it lines such as {STYLE} = 2.")
        if unknown := points.keys() - self.points.keys():
            raise UserError(
                f"{path} has no use for {min(unknown)}. The items are {listed(list(self.points))}."
            )
        for name, value in {**points, "crash_on_letters": letters}.items():
            if type(value) not in (int, float) or not 0 <= value <= _MOST_POINTS:
                raise UserError(
                    f"In {path}, {name} must be a number from 0 to {_MOST_POINTS}, not {value!r}."
                )
        return dataclasses.replace(self, points=self.points | points, crash_on_letters=letters)

    @property
    def automatic_points(self) -> float:
        return tidy(sum(self.points[item] for item in self.items))

    def title_of(self, item: str) -> str:
        return self.items[item][0]

    def lesson_for(self, loss: Loss) -> str:
        return self.taught_in.get(loss.mistake, self.items[loss.item][1])

    def award(self, findings: Findings) -> list[Item]:
        awarded = []
        for item in self.items if findings.status == GRADED else ():
            most, lost = self.points[item], min(1, sum(x.share for x in findings.losses if x.item == item))
            # Any fault costs something: the loss is rounded up to half a point.
            awarded.append(Item(item, tidy(max(0, most - math.ceil(round(most * lost * 2, 6)) / 2)), most))
        return awarded

    def score(self, findings: Findings) -> float | None:
        if findings.status != GRADED:
            return None
        earned = sum(item.points for item in self.award(findings))
        return tidy(max(0, earned - self.crash_on_letters * findings.crashes_on_letters))

    def suggested_style(self, findings: Findings) -> float:
        return tidy(self.points[STYLE] * findings.style)


def tidy(points: float) -> float:
    """46, not 46.0."""
    rounded = round(points, 2)
    return int(rounded) if rounded == int(rounded) else rounded


def _read(path: Path) -> dict[str, Any]:
    try:
        settings = tomllib.loads(read_code(path))
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path} can't be read as TOML: {error}.") from None
    if settings.pop("format", _FORMAT) != _FORMAT:
        raise UserError(f"{path} is for a newer Loopboard.")
    return settings
