"""An assessment's lost points, grouped so that each cause is stated once, with what it costs under it."""

from dataclasses import dataclass, field

from loopboard.marking.assessment import Assessment, Loss
from loopboard.marking.rubric import Rubric
from loopboard.wording import Message


@dataclass
class Fault:
    why: Message | None  # the cause, where a mend or the run itself has proved one
    line: int | None
    losses: list[Loss] = field(default_factory=list)
    hidden: list[tuple[Message, list[str]]] = field(default_factory=list)  # items not reached, by the reason

    @property
    def items(self) -> list[str]:
        hidden = [item for _, items in self.hidden for item in items]
        return list(dict.fromkeys([*(loss.item for loss in self.losses), *hidden]))

    def hide(self, item: str, why: Message) -> None:
        for reason, items in self.hidden:
            if reason == why:
                items.append(item)
                return
        self.hidden.append((why, [item]))


def faults(rubric: Rubric, assessment: Assessment) -> list[Fault]:
    """The one that a mend has proved comes first, and the rest in the order of building."""
    found: list[Fault] = []
    cause = assessment.cause
    mended = Fault(cause.mistake.why, cause.mistake.line) if cause and cause.mistake.why else None
    for loss in sorted(assessment.losses, key=lambda loss: rubric.building_order.index(loss.item)):
        why, line = loss.mistake.why, loss.mistake.line
        if cause and mended and is_mended(loss, cause.mended):
            mended.losses.append(loss)
        elif same := [fault for fault in found if why and fault.line == line and fault.why == why]:
            same[0].losses.append(loss)
        else:
            found.append(Fault(why, line, [loss]))
    if mended and mended.losses:
        found.insert(0, mended)
    elsewhere = Fault(None, None)
    for item, behind, why in ((each.item, each.behind, each.why) for each in assessment.unreached):
        in_the_way = [fault for fault in found if any(loss.item == behind for loss in fault.losses)]
        if cause and mended in found and _works(item, cause.mended):
            in_the_way = found[:1]
        fault = in_the_way[0] if in_the_way else elsewhere
        if item not in fault.items:
            fault.hide(item, why)
    return [*found, elsewhere] if elsewhere.hidden else found


def costliest(rubric: Rubric, assessment: Assessment) -> Fault:
    lost = {item.id: item.max_points - item.points for item in rubric.award(assessment)}
    with_evidence = [fault for fault in faults(rubric, assessment) if fault.losses]
    return max(with_evidence, key=lambda fault: sum(lost[item] for item in fault.items))


def is_mended(loss: Loss, mended: Assessment) -> bool:
    same = [
        other for other in mended.losses if (other.item, other.symptom.key) == (loss.item, loss.symptom.key)
    ]
    is_still_there = any(other.mistake.id == loss.mistake.id for other in same)
    return not is_still_there and not any(each.item == loss.item for each in mended.unreached)


def _works(item: str, assessment: Assessment) -> bool:
    return all(each.item != item for each in assessment.unreached) and all(
        loss.item != item for loss in assessment.losses
    )
