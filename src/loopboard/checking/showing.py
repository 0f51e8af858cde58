"""A verdict as HTML and as text."""

from collections.abc import Sequence
from html import escape

from loopboard.checking.evidence import picture
from loopboard.checking.questions import Question
from loopboard.checking.verdict import Picture, Verdict
from loopboard.drawing import board_html, board_text, with_code
from loopboard.running.values import describe


def pictures_html(pictures: Sequence[Picture]) -> str:
    def one(picture: Picture) -> str:
        if not picture.rows:
            return f"<b>{escape(picture.caption)}</b><pre>\n{escape(picture.text)}</pre>"
        return board_html(
            picture.rows,
            picture.marks,
            caption=picture.caption,
            row_labels=not picture.flat,
            row_notes=picture.row_notes,
        )

    frame = (
        '<div style="display:inline-block;vertical-align:top;max-width:100%;overflow:auto;margin:0 '
        '1.5em 0.5em 0">'
    )
    return "".join(f"{frame}{one(picture)}</div>" for picture in pictures)


def verdict_html(verdict: Verdict) -> str:
    return f"<p>{with_code(verdict.message)}</p>{pictures_html(verdict.pictures)}"


def setting_html(question: Question, code: str, leave_out: str = "") -> str:
    """A question's code, which is given as HTML, and what that code starts with."""
    given = question.given.items()
    plain = [f"`{name} = {describe(value)}`" for name, value in given if type(value) is not list]
    plain += [f"typed: {', then '.join(f'`{line}`' for line in question.typed)}"] * bool(question.typed)
    drawn = [picture(name, value) for name, value in given if type(value) is list and name != leave_out]
    start = f"<p>{with_code(', '.join(plain))}</p>" * bool(plain)
    return f'<div class="lb-evidence"><div>{start}{code}</div>{pictures_html(drawn)}</div>' * bool(
        code or drawn
    )


def question_html(question: Question) -> str:
    code = f"<pre>{escape(question.code)}</pre>" * bool(question.code)
    return f"<p>{with_code(question.prompt())}</p>{setting_html(question, code)}"


def picture_text(picture: Picture) -> str:
    lines = [
        f"{picture.caption}:",
        board_text(picture.rows, not picture.flat) if picture.rows else picture.text,
    ]
    lines += [f"row {row} {note}" for row, note in picture.row_notes.items()]
    meanings: dict[str, list[str]] = {}
    for cell, mark in sorted(picture.marks.items()):
        for meaning in mark.meaning.split("; "):
            meanings.setdefault(meaning, []).append(str(cell[1] if picture.flat else cell))
    return "\n".join([*lines, *(f"{meaning}: {' '.join(cells)}" for meaning, cells in meanings.items())])


def verdict_text(verdict: Verdict) -> str:
    lines = [verdict.headline, verdict.why, *(f"\n{picture_text(picture)}" for picture in verdict.pictures)]
    facts = [f"Mistake: {verdict.mistake}."] * bool(verdict.mistake) + [
        f"Look at line {verdict.line}."
    ] * bool(verdict.line)
    return "\n".join(filter(None, [*lines, f"\n{' '.join(facts)}" if facts else ""]))
