"""Tracing problems for pencil and paper. Running them gives the key."""

import random

from loopboard.checking.showing import on_paper
from loopboard.course.catalog import Lesson
from loopboard.templating import render


def worksheet_html(lesson: Lesson, seed: int, key: bool) -> str:
    assert lesson.worksheet
    problems = lesson.worksheet(random.Random(f"{lesson.name} {seed}"))
    title = f"{'Key' if key else 'Worksheet'}: {lesson.title}"
    return render(
        "publishing/worksheet.html", title=title, seed=seed, key=key, problems=problems, on_paper=on_paper
    )
