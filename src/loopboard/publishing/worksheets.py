"""Tracing problems for pencil and paper. Running them gives the key."""

import random
from html import escape

from loopboard.checking.cases import is_grid
from loopboard.checking.questions import ClickCells, FillTable, Question
from loopboard.checking.showing import setting_html
from loopboard.course.catalog import Lesson
from loopboard.drawing import Mark, board_html, page_html, with_code

_STYLE = """
section { margin-bottom: 1.2em; break-inside: avoid; }
section h2 { margin: 0.8em 0 0; font-size: 1.15em; }
section p { margin: 0.3em 0; }
.pair, .lb-evidence { display: flex; flex-wrap: wrap; align-items: flex-start; gap: 0.4em 2em; }
.grid td, .grid th { min-width: 4em; height: 1.6em; border: 1px solid #888; text-align: center; }
.answer { min-width: 12em; min-height: 5em; margin: 1em 0; padding: 0.5em;
  border: 1px solid #888; white-space: pre; }
@media print { body { margin: 0; font-size: 11pt; } }
"""


def worksheet_html(lesson: Lesson, seed: int, key: bool) -> str:
    assert lesson.worksheet
    problems = lesson.worksheet(random.Random(f"{lesson.name} {seed}"))
    head = f"<p>Sheet {seed}{'' if key else ' · Name: ' + '_' * 36}</p>"
    sections = [
        f"<section><h2>{number}. {escape(problem.title)}</h2>{_problem_html(problem, key)}</section>"
        for number, problem in enumerate(problems, 1)
    ]
    return page_html(f"{'Key' if key else 'Worksheet'}: {lesson.title}", head + "".join(sections), _STYLE)


def _problem_html(problem: Question, key: bool) -> str:
    prompt, drawn_in_answer = problem.prompt(), ""
    if isinstance(problem, FillTable):
        rows = [
            [label, *(value * key for value in values)]
            for label, values in zip(problem.labels(), problem.right_answer(), strict=True)
        ]
        # Spare rows, so that the table's height doesn't tell how many passes there are.
        rows += [[str(n), *[""] * len(problem.columns)] for n in range(len(rows) + 1, 8) if not key]
        cells = "".join(f"<tr>{''.join(f'<td>{escape(text)}</td>' for text in row)}</tr>" for row in rows)
        heads = "".join(f"<th>{escape(name)}</th>" for name in ["pass", *problem.columns])
        answer = f'<table class="grid"><tr>{heads}</tr>{cells}</table>'
        prompt += " You may not need every row." * (not key)
    elif isinstance(problem, ClickCells):
        drawn_in_answer, visits = problem.board_name, problem.right_answer() * key
        prompt = f"Number the squares of `{problem.board_name}` in the order that this code visits them."
        board = problem.given[problem.board_name]
        turns = {cell: ",".join(str(i) for i, at in enumerate(visits, 1) if at == cell) for cell in visits}
        blank = [[""] * len(row) for row in (board if is_grid(board) else [board])]
        marks = {cell: Mark(symbol=text) for cell, text in turns.items()}
        answer = board_html(blank, marks, caption=problem.board_name, row_labels=is_grid(board))
    else:
        answer = f'<div class="answer">{escape(problem.answer_text()) * key}</div>'
    setting = setting_html(problem, f"<pre>{escape(problem.code)}</pre>", drawn_in_answer)
    why = f"<p>{with_code(problem.why)}</p>" * bool(key and problem.why)
    return f'<p>{with_code(prompt)}</p><div class="pair">{setting}{answer}</div>{why}'
