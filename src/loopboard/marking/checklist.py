"""An assessment as the steps of building the program: what works, and what to build next."""

from typing import NamedTuple

from loopboard.marking.assessment import Assessment, Loss
from loopboard.marking.rubric import Rubric
from loopboard.wording import Message

WORKS, FAULTY, NOT_REACHED = "works", "faulty", "not-reached"


class Step(NamedTuple):
    item: str
    title: str
    state: str
    points: float
    max_points: float
    losses: list[Loss]  # for a faulty step: what goes wrong, each with the input that shows it
    waiting: Message | None = None  # why some or all of it couldn't be tried


def checklist(rubric: Rubric, assessment: Assessment) -> list[Step]:
    """In the order in which the program is best built."""
    points = {item.id: item.points for item in rubric.award(assessment)}
    steps = []
    for item in rubric.building_order:
        losses = [loss for loss in assessment.losses if loss.item == item]
        waiting = next((each.why for each in assessment.unreached if each.item == item), None)
        if losses:
            state = FAULTY
        elif waiting or item not in points:
            state = NOT_REACHED
        else:
            state = WORKS
        title, most = rubric.title_of(item), rubric.points[item]
        steps.append(Step(item, title, state, points.get(item, 0), most, losses, waiting))
    return steps


def next_step(steps: list[Step]) -> Step | None:
    """A step that isn't reached can't be built until the faulty one in its way is."""
    left = [step for step in steps if step.state == FAULTY] or [step for step in steps if step.state != WORKS]
    return left[0] if left else None
