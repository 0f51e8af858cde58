"""An assessment as HTML and as text, for a feedback page, a notebook and a terminal alike."""

import re

from markupsafe import Markup, escape

from loopboard.drawing import board_html, board_text
from loopboard.marking.assessment import Assessment, Evidence, Loss
from loopboard.marking.rubric import Rubric
from loopboard.templating import render
from loopboard.wording import Message


def points_html(rubric: Rubric, assessment: Assessment) -> Markup:
    return render("marking/points.html", rubric=rubric, items=rubric.award(assessment))


def details_html(rubric: Rubric, assessment: Assessment, source: str) -> Markup:
    return render(
        "marking/details.html",
        rubric=rubric,
        assessment=assessment,
        source_lines=source.split("\n"),
        remarks=remarks(rubric, assessment),
        how_to_see=_how_to_see,
        board_html=board_html,
        with_keys=_with_keys,
    )


def remarks(rubric: Rubric, assessment: Assessment) -> list[str]:
    messages = list(assessment.remarks)
    if assessment.crashes_on_letters:
        messages.append(Message("marker.cost-of-letters", cost=rubric.crash_on_letters))
    return list(map(str, messages))


def loss_text(loss: Loss) -> str:
    evidence, mistake = loss.evidence, loss.mistake
    lines = [str(loss.symptom)]
    if evidence.typed:
        lines.append(f"{_how_to_see(evidence)} {' | '.join(evidence.typed)}")
    for caption, rows in (("Expected", evidence.expected), ("Yours", evidence.actual)):
        if rows:
            dotted = [[cell or "." for cell in row] for row in rows]
            lines.append(f"{caption}:\n{board_text(dotted, labelled=True)}")
    if mistake.why:
        lines.append(f"Likely cause: {mistake.why}")
    if mistake.line:
        lines.append(f"Look at line {mistake.line}.")
    return "\n".join(lines)


def details_text(rubric: Rubric, assessment: Assessment) -> str:
    points = [f"{i.points:>4} of {i.max_points}  {rubric.title_of(i.id)}" for i in rubric.award(assessment)]
    parts = [
        "\n".join(points),
        *(f"Line {flag.line} can cost the whole mark. {flag.what}" for flag in assessment.flags),
        *map(loss_text, assessment.losses),
        assessment.screen,
        *remarks(rubric, assessment),
    ]
    return "\n\n".join(filter(None, parts))


def _how_to_see(evidence: Evidence) -> Message:
    return Message("marker.how-to-see", empty=evidence.empty_at_start)


def _with_keys(screen: str) -> Markup:
    """A screen has what was typed between ⟦ and ⟧."""
    return Markup(re.sub("⟦(.*)⟧", r"<kbd>\1</kbd>", escape(screen)))
