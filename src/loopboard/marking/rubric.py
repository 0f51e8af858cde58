"""An assignment's items and points, and what a program's assessment comes to under them."""

import ast
import dataclasses
import math
import re
from collections.abc import Collection
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any, NamedTuple

from loopboard import settings_file
from loopboard.errors import UserError
from loopboard.marking.assessment import GRADED, Assessment, Loss
from loopboard.storage import read_text

STYLE = "style"
_FORMAT = 1
_MOST_POINTS = 1000
SETTINGS = ("title", "lesson", "points", "items", "zero_rules", "crash_on_letters", "taught_in")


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
    zero_rules: list[str] = dataclasses.field(default_factory=list)  # those in force
    all_zero_rules: list[str] = dataclasses.field(default_factory=list)  # that its probes can flag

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
            all_zero_rules=settings.get("zero_rules", []),
            **settings,
        )

    def changed_by(self, path: Path) -> "Rubric":
        """An instructor's file need hold only what differs. A copy of the built-in one works too."""
        theirs = _read(path)
        for key, ours in (("name", self.name), ("probes", self.game)):
            if (value := theirs.pop(key, ours)) != ours:
                raise UserError(f"{path} says {key} = {value!r}, so it isn't for {self.name}.")
        return self.changed(theirs, str(path))

    def changed(self, settings: object, where: str) -> "Rubric":
        """By settings from a rubric file or a course's. `where` names them in a refusal."""
        theirs = settings_file.table(settings, SETTINGS, where)
        points = settings_file.table(theirs.get("points", {}), self.points, f"In {where}, points")
        letters = theirs.get("crash_on_letters", self.crash_on_letters)
        for name, value in {**points, "crash_on_letters": letters}.items():
            if type(value) not in (int, float) or not 0 <= value <= _MOST_POINTS:
                raise UserError(
                    f"In {where}, {name} must be a number from 0 to {_MOST_POINTS}, not {value!r}."
                )
        items = settings_file.table(theirs.get("items", {}), self.items, f"In {where}, items")
        taught_in = theirs.get("taught_in", {})
        settings_file.table(taught_in, taught_in, f"In {where}, taught_in")
        rules = theirs.get("zero_rules", self.zero_rules)
        return dataclasses.replace(
            self,
            title=settings_file.text(theirs.get("title", self.title), f"In {where}, title"),
            lesson=settings_file.text(theirs.get("lesson", self.lesson), f"In {where}, lesson"),
            points=self.points | points,
            crash_on_letters=letters,
            items=self.items | {item: self._reworded(item, new, where) for item, new in items.items()},
            taught_in=self.taught_in
            | {key: settings_file.text(new, f"In {where}, {key}") for key, new in taught_in.items()},
            zero_rules=settings_file.names(rules, self.all_zero_rules, f"In {where}, zero_rules"),
        )

    def _reworded(self, item: str, new: object, where: str) -> list[str]:
        """A title, or a title and the lesson that teaches it."""
        named = f"In {where}, the title of {item}"
        if isinstance(new, list) and len(new) == 2:
            return [settings_file.text(part, named) for part in new]
        return [settings_file.text(new, named), self.items[item][1]]

    def within(self, lessons: Collection[str]) -> "Rubric":
        """For a course with only these lessons: no advice sends a learner to another."""

        def kept(lesson: str) -> str:
            return lesson if lesson in lessons else ""

        return dataclasses.replace(
            self,
            items={item: [title, kept(lesson)] for item, (title, lesson) in self.items.items()},
            taught_in={mistake: kept(lesson) for mistake, lesson in self.taught_in.items()},
        )

    def without_waived_flags(self, assessment: Assessment) -> Assessment:
        assessment.flags = [flag for flag in assessment.flags if flag.rule in self.zero_rules]
        return assessment

    @property
    def automatic_points(self) -> float:
        return rounded(sum(self.points[item] for item in self.items))

    @property
    def all_points(self) -> float:
        return rounded(self.automatic_points + self.points[STYLE])

    def title_of(self, item: str) -> str:
        return self.items[item][0]

    def lesson_for(self, loss: Loss) -> str:
        """Empty if the course has dropped it."""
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
    settings = settings_file.read(path)
    settings_file.take_format(settings, _FORMAT, path)
    return settings
