"""An assignment's items and points, and what a program's assessment comes to under them."""

import ast
import dataclasses
import math
import re
import tomllib
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from loopboard.errors import UserError
from loopboard.marking.assessment import GRADED, Assessment, Loss
from loopboard.phrases import listed
from loopboard.storage import read_text

STYLE = "style"
_FORMAT = 1
_MOST_POINTS = 1000
_SETTINGS = {"name", "title", "probes", "lesson", "crash_on_letters", "points", "items", "taught_in"}


class Item(NamedTuple):
    id: str
    points: float
    max_points: float


@dataclass(frozen=True)
class Rubric:
    name: str
    title: str
    game: str
    lesson: str
    crash_on_letters: float
    points: dict[str, float]
    items: dict[str, list[str]]
    taught_in: dict[str, str]
    weights: dict[str, dict[str, Any]]  # what each item `earns` and `costs`, as in weights.toml
    placeholder: str  # what the starter says in place of a description
    scaffolding: list[str]  # the starter's lines that the learner is to delete

    @classmethod
    def load(cls, assignment: Path) -> "Rubric":
        settings = _read(assignment / "rubric.toml")
        starter = read_text(assignment / "starter.py")
        description = ast.get_docstring(ast.parse(starter)) or ""
        return cls(
            assignment.name,
            game=settings.pop("probes"),
            weights=_read(assignment / "weights.toml"),
            placeholder=description.rpartition("\n")[2],
            scaffolding=[
                line.strip() for line in starter.splitlines() if re.search(r"#.*\bdelete this", line)
            ],
            **settings,
        )

    def changed_by(self, path: Path) -> "Rubric":
        """An instructor's file need hold only what differs. A copy of the built-in one works too."""
        theirs = _read(path)
        points, letters = theirs.get("points", {}), theirs.get("crash_on_letters", self.crash_on_letters)
        if not isinstance(points, dict) or theirs.keys() - _SETTINGS:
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
        return rounded(sum(self.points[item] for item in self.items))

    @property
    def all_points(self) -> float:
        return rounded(self.automatic_points + self.points[STYLE])

    def title_of(self, item: str) -> str:
        return self.items[item][0]

    def lesson_for(self, loss: Loss) -> str:
        return self.taught_in.get(loss.mistake.id or "", self.items[loss.item][1])

    @property
    def building_order(self) -> list[str]:
        return list(self.weights)

    def share_earned(self, item: str, assessment: Assessment) -> Fraction:
        earns = self.weights[item]["earns"]
        proved = sum(
            _share(earns[proof.part]) * proof.times for proof in assessment.proofs if proof.item == item
        )
        spoilt = sum(self._cost(loss) for loss in assessment.losses if loss.item == item)
        return Fraction(max(0, min(1, proved) - spoilt))

    def _cost(self, loss: Loss) -> Fraction:
        """Most symptoms have none: they only explain why a part wasn't earned."""
        cost = self.weights[loss.item].get("costs", {}).get(loss.symptom.key.partition(".")[2], 0)
        return _share(cost.get(loss.degree, 0) if isinstance(cost, dict) else cost)

    def award(self, assessment: Assessment) -> list[Item]:
        if assessment.status != GRADED:
            return []
        faulty = {loss.item for loss in assessment.losses}
        awarded = []
        for item in self.items:
            most = self.points[item]
            halves_lost = math.ceil(round(most * (1 - self.share_earned(item, assessment)) * 2, 6))
            if item in faulty:
                halves_lost = max(1, halves_lost)
            awarded.append(Item(item, rounded(max(0, most - halves_lost / 2)), most))
        return awarded

    def score(self, assessment: Assessment) -> float | None:
        if assessment.status != GRADED:
            return None
        earned = sum(item.points for item in self.award(assessment))
        if assessment.crashes_on_letters:
            earned -= self.crash_on_letters
        return rounded(max(0, earned))

    def suggested_style(self, assessment: Assessment) -> float:
        return rounded(self.points[STYLE] * assessment.style)


def _share(weight: float | str) -> Fraction:
    return Fraction(str(weight))


def rounded(points: float) -> float:
    """46, not 46.0."""
    points = round(points, 2)
    return int(points) if points == int(points) else points


def _read(path: Path) -> dict[str, Any]:
    try:
        settings = tomllib.loads(read_text(path))
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{path} can't be read as TOML: {error}.") from None
    if settings.pop("format", _FORMAT) != _FORMAT:
        raise UserError(f"{path} is for a newer Loopboard.")
    return settings
