"""A question on paper, and a verdict in a terminal."""

from markupsafe import Markup

from loopboard.checking.task import Task
from loopboard.checking.verdict import Picture, Verdict
from loopboard.drawing import board_text
from loopboard.templating import macros


def on_paper(question: Task, key: bool) -> Markup:
    return Markup(macros(f"checking/{question.kind}.html").on_paper(question, key))


def picture_text(picture: Picture) -> str:
    lines = [f"{picture.caption}:"]
    lines.append(board_text(picture.rows, not picture.flat) if picture.rows else picture.text)
    lines += [f"row {row} {note}" for row, note in picture.row_notes.items()]
    places: dict[str, list[str]] = {}
    for cell, highlight in sorted(picture.highlights.items()):
        for meaning in highlight.meanings:
            places.setdefault(meaning, []).append(str(cell[1] if picture.flat else cell))
    lines += [f"{meaning}: {' '.join(cells)}" for meaning, cells in places.items()]
    return "\n".join(lines)


def verdict_text(verdict: Verdict) -> str:
    paragraphs = [f"{verdict.headline}\n{verdict.why}".strip(), *map(picture_text, verdict.pictures)]
    facts = []
    if verdict.mistake:
        facts.append(f"Mistake: {verdict.mistake}.")
    if verdict.line:
        facts.append(f"Look at line {verdict.line}.")
    if facts:
        paragraphs.append(" ".join(facts))
    return "\n\n".join(paragraphs)
