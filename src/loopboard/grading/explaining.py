"""Findings as HTML and as text, for a feedback page, a notebook and a terminal alike."""

import re
from collections.abc import Iterator
from html import escape

from loopboard.drawing import board_html, board_text, with_code
from loopboard.grading.marks import Findings, Loss
from loopboard.grading.rubric import Rubric

STYLE = """
table.lb-rubric tr td { padding: 0.1em 0.9em 0.1em 0; font-family: inherit; text-align: left; }
.lb-rubric .lb-lost { font-weight: 700; }
.lb-loss { margin: 0.9em 0; padding-left: 0.9em; border-left: 4px solid #e53935; }
pre.lb-screen { white-space: pre-wrap !important; }
.lb-loss p { margin: 0.3em 0; }
.lb-loss summary { cursor: pointer; }
.lb-boards { display: flex; flex-wrap: wrap; gap: 0.5em 2em; margin: 0.4em 0; font-size: 0.8em; }
.lb-loss kbd, .lb-screen kbd { padding: 0 0.35em; border: 1px solid #8888; border-radius: 4px; }
"""


def rubric_html(rubric: Rubric, findings: Findings) -> str:
    rows = []
    for item in rubric.award(findings):
        lost = item.points < item.max_points
        cells = [
            "✗" if lost else "✓",
            escape(rubric.title_of(item.id)),
            f"{item.points} of {item.max_points}",
        ]
        rows.append(f'<tr class="{"lb-lost" * lost}">{"".join(f"<td>{cell}</td>" for cell in cells)}</tr>')
    return f'<table class="lb-rubric">{"".join(rows)}</table>' * bool(rows)


def details_html(rubric: Rubric, findings: Findings, source: str) -> str:
    parts = [
        '<div class="lb-loss"><p><b>This breaks a rule that can cost the whole mark.</b> '
        f"{with_code(flag.what)}</p>"
        f"{_line_html(source, flag.line)}</div>"
        for flag in findings.flags
    ]
    parts += [_loss_html(rubric, loss, source) for loss in findings.losses]
    if findings.reason:
        parts += [_line_html(source, findings.line), _screen_html(findings.screen)]
    return "".join([*parts, *(f"<p>{with_code(remark)}</p>" for remark in remarks(rubric, findings))])


def remarks(rubric: Rubric, findings: Findings) -> Iterator[str]:
    yield from findings.remarks
    if findings.crashes_on_letters:
        cost = rubric.crash_on_letters
        yield (
            f"That crash costs {cost} of the points."
            if cost
            else "The task doesn't cover letters, so that costs nothing."
        )


def _loss_html(rubric: Rubric, loss: Loss, source: str) -> str:
    typed = " ".join(f"<kbd>{escape(line) or 'Enter'}</kbd>" for line in loss.typed)
    pictures = [("Expected", loss.expected), ("Yours", loss.actual)]
    boards = "".join(
        f"<div>{board_html(rows, caption=name, chequered=True)}</div>" for name, rows in pictures if rows
    )
    return "".join(
        [
            (
                f'<div class="lb-loss"><p><b>{escape(rubric.title_of(loss.item))}.</b> '
                f"{with_code(loss.what)}</p>"
            ),
            f"<p>{_how(loss)} {typed}</p>" * bool(typed),
            f'<div class="lb-boards">{boards}</div>' * bool(boards),
            f"<p>Likely cause: {with_code(loss.cause)}</p>" * bool(loss.cause),
            _line_html(source, loss.line),
            f"<details><summary>The whole conversation</summary>{_screen_html(loss.screen)}</details>",
            f"<p><small>Taught in lesson {escape(rubric.lesson_for(loss))}.</small></p></div>",
        ]
    )


def _how(loss: Loss) -> str:
    return f"To see it {loss.starting}".strip() + ", type:"


def _line_html(source: str, line: int | None) -> str:
    lines = source.split("\n")
    return (
        f"<pre>Line {line}:  {escape(lines[line - 1].strip()[:200])}</pre>"
        if line and line <= len(lines)
        else ""
    )


def _screen_html(screen: str) -> str:
    marked = re.sub("⟦(.*)⟧", r"<kbd>\1</kbd>", escape(screen))
    return f'<pre class="lb-screen">{marked}</pre>' * bool(screen)


def loss_text(loss: Loss) -> str:
    lines = [loss.what, f"{_how(loss)} {' | '.join(loss.typed)}" * bool(loss.typed)]
    for name, rows in (("Expected", loss.expected), ("Yours", loss.actual)):
        lines += [f"{name}:\n{board_text([[cell or '.' for cell in row] for row in rows], True)}"] * bool(
            rows
        )
    lines += [
        f"Likely cause: {loss.cause}" * bool(loss.cause),
        f"Look at line {loss.line}." * bool(loss.line),
    ]
    return "\n".join(filter(None, lines))


def details_text(rubric: Rubric, findings: Findings) -> str:
    table = [f"{i.points:>4} of {i.max_points}  {rubric.title_of(i.id)}" for i in rubric.award(findings)]
    flags = [f"Line {flag.line} can cost the whole mark. {flag.what}" for flag in findings.flags]
    parts = [
        "\n".join(table),
        *flags,
        *map(loss_text, findings.losses),
        findings.screen,
        *remarks(rubric, findings),
    ]
    return "\n\n".join(filter(None, parts))
