"""An assessment as HTML and as text, for a feedback page, a notebook and a terminal alike."""

import re
from collections.abc import Callable

from markupsafe import Markup, escape

from loopboard.drawing import board_html, board_text
from loopboard.marking.assessment import Assessment, Evidence, Loss
from loopboard.marking.faults import Fault, faults
from loopboard.marking.rubric import Rubric
from loopboard.templating import render
from loopboard.wording import Message


def points_html(rubric: Rubric, assessment: Assessment) -> Markup:
    return render("marking/points.html", rubric=rubric, items=rubric.award(assessment))


def details_html(
    rubric: Rubric, assessment: Assessment, source: str, stepper: Callable[[Evidence], Markup] | None = None
) -> Markup:
    """`stepper` gives what goes under the evidence for a loss."""
    return render(
        "marking/details.html",
        rubric=rubric,
        assessment=assessment,
        faults=faults(rubric, assessment),
        not_reached=_not_reached,
        source_lines=source.split("\n"),
        remarks=remarks(rubric, assessment),
        how_to_see=_how_to_see,
        board_html=board_html,
        with_keys=_with_keys,
        stepper=stepper,
    )


def remarks(rubric: Rubric, assessment: Assessment) -> list[str]:
    messages = list(assessment.remarks)
    if assessment.crashes_on_letters:
        messages.append(Message("marker.cost-of-letters", cost=rubric.crash_on_letters))
    return list(map(str, messages))


def if_mended(rubric: Rubric, assessment: Assessment) -> Message | None:
    """A suggestion for the instructor."""
    if not assessment.cause:
        return None
    score = rubric.score(assessment.cause.mended)
    return Message(
        "marker.if-mended", lines=assessment.cause.lines, score=score, most=rubric.automatic_points
    )


def fault_text(rubric: Rubric, fault: Fault) -> str:
    parts = []
    if fault.why:
        names_its_line = not fault.line or re.search(rf"(?i)\bline {fault.line}\b", str(fault.why))
        parts.append(
            f"Cause: {fault.why}" if names_its_line else f"Cause: {fault.why} Look at line {fault.line}."
        )
    parts += [f"{rubric.title_of(loss.item)}. {_loss_text(loss)}" for loss in fault.losses]
    for why, items in fault.hidden:
        parts += [str(_not_reached(why, items)), *(f"- {rubric.title_of(item)}" for item in items)]
    return "\n".join(parts)


def item_text(rubric: Rubric, assessment: Assessment, item: str) -> str:
    """For a place that shows each item by itself."""
    parts = []
    for fault in faults(rubric, assessment):
        if item in fault.items:
            losses = [loss for loss in fault.losses if loss.item == item]
            hidden = [(why, [item]) for why, items in fault.hidden if item in items]
            parts.append(fault_text(rubric, Fault(fault.why, fault.line, losses, hidden)))
    return "\n\n".join(parts)


def _loss_text(loss: Loss) -> str:
    evidence, lines = loss.evidence, [str(loss.symptom)]
    if evidence.typed:
        lines.append(f"{_how_to_see(evidence)} {' | '.join(evidence.typed)}")
    for caption, rows in (("Expected", evidence.expected), ("Yours", evidence.actual)):
        if rows:
            dotted = [[cell or "." for cell in row] for row in rows]
            lines.append(f"{caption}:\n{board_text(dotted, labelled=True)}")
    return "\n".join(lines)


def details_text(rubric: Rubric, assessment: Assessment) -> str:
    points = [f"{i.points:>4} of {i.max_points}  {rubric.title_of(i.id)}" for i in rubric.award(assessment)]
    parts = [
        "\n".join(points),
        *(f"Line {flag.line} can cost the whole mark. {flag.what}" for flag in assessment.flags),
        *(fault_text(rubric, fault) for fault in faults(rubric, assessment)),
        assessment.screen,
        *remarks(rubric, assessment),
    ]
    return "\n\n".join(filter(None, parts))


def _how_to_see(evidence: Evidence) -> Message:
    seed = evidence.seed if evidence.seed_repeats_it else None
    return Message("marker.how-to-see", empty=evidence.empty_at_start, seed=seed)


def _not_reached(why: Message, items: list[str]) -> Message:
    return Message("marker.not-reached", why=why, count=len(items))


def _with_keys(screen: str) -> Markup:
    """A screen has what was typed between ⟦ and ⟧."""
    return Markup(re.sub("⟦(.*)⟧", r"<kbd>\1</kbd>", escape(screen)))
