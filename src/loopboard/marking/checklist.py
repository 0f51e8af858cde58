"""An assessment as the steps of building the program: what works, and what to build next."""

from typing import NamedTuple

from loopboard.marking.assessment import Assessment, Loss
from loopboard.marking.rubric import Rubric

WORKS, FAULTY, NOT_REACHED = "works", "faulty", "not-reached"


class Step(NamedTuple):
    item: str
    title: str
    state: str
    points: float
    max_points: float
    losses: list[Loss]  # for a faulty step: what goes wrong, each with the input that shows it


def checklist(rubric: Rubric, assessment: Assessment) -> list[Step]:
    """In the order in which the program is best built."""
    points = {item.id: item.points for item in rubric.award(assessment)}
    steps = []
    for item in rubric.items:
        losses = [loss for loss in assessment.losses if loss.item == item]
        if item not in points:
            state = NOT_REACHED
        else:
            state = FAULTY if losses else WORKS
        steps.append(
            Step(item, rubric.title_of(item), state, points.get(item, 0), rubric.points[item], losses)
        )
    return steps


def next_step(steps: list[Step]) -> Step | None:
    return next((step for step in steps if step.state != WORKS), None)
