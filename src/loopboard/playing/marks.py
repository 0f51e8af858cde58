"""How far a program has got with its assignment."""

from functools import lru_cache
from typing import NamedTuple

from loopboard.checking.verdict import NOT_ATTEMPTED
from loopboard.course.assignment import Assignment
from loopboard.games import registry
from loopboard.marking.checklist import WORKS, checklist, next_step
from loopboard.playing.sources import Code
from loopboard.wording import Message


class Cause(NamedTuple):
    why: Message
    lines: list[int]
    steps_won: list[str]  # the titles of those that work once these lines are mended


class Marks:
    def __init__(self, assignment: Assignment, code: Code) -> None:
        self.rubric, self.code = assignment.rubric, code
        self.verdict, self.assessment = assignment.check(code.source, code.modules, with_cause=False)
        if self.verdict.status == NOT_ATTEMPTED:  # a starter may already do some of the steps
            self.assessment = registry.mark(self.rubric, code.source, code.modules)
        self.steps = checklist(self.rubric, self.assessment)
        self.next_step = next_step(self.steps)
        self.score = self.rubric.score(self.assessment)
        self.awaits_a_cause = any(step.losses for step in self.steps)
        self.cause: Cause | None = None

    def find_cause(self) -> None:
        """Slower than marking."""
        registry.explain(self.rubric, self.code.source, self.code.modules, self.assessment)
        self.awaits_a_cause = False
        if (found := self.assessment.cause) and found.mistake.why:
            mended = {step.item for step in checklist(self.rubric, found.mended) if step.state == WORKS}
            won = [step.title for step in self.steps if step.state != WORKS and step.item in mended]
            self.cause = Cause(found.mistake.why, found.lines, won)


def marks_of(assignment: Assignment, code: Code) -> Marks:
    """A lesson may show one file in several workbenches, and it is marked once."""
    return _marks_of(assignment, code.name, code.source, tuple(code.modules.items()))


@lru_cache(maxsize=8)
def _marks_of(assignment: Assignment, name: str, source: str, modules: tuple[tuple[str, str], ...]) -> Marks:
    return Marks(assignment, Code(name, source, dict(modules)))
