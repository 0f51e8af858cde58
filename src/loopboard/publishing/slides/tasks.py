"""The slides of a question or an exercise."""

from collections.abc import Iterator
from typing import NamedTuple

from markupsafe import Markup

from loopboard.checking.exercise import Exercise
from loopboard.checking.questions import Choose, ClickCells, FillTable, Question
from loopboard.checking.task import Task
from loopboard.publishing.rehearsal import stepping
from loopboard.publishing.slides import answers, listings
from loopboard.publishing.slides.examples import example_of
from loopboard.publishing.slides.markup import coloured
from loopboard.templating import macros
from loopboard.wording import Message

_WORTH_STEPPING = 4  # steps


class Sequel(NamedTuple):
    """A slide that follows the task's own, and gives its answer away."""

    name: str
    kicker: Message
    body: Markup


def task_html(task: Task, with_answers: bool) -> Markup:
    views = macros("publishing.slides/tasks.html")
    if isinstance(task, Question):
        code = coloured(task.code)
        if isinstance(task, Choose):
            return Markup(views.choices(task, code, with_answers))
        if isinstance(task, ClickCells):
            return Markup(views.route(task, code, with_answers and answers.route_replies(task)))
        if isinstance(task, FillTable):
            return Markup(views.table(task, code, with_answers and answers.table_replies(task)))
    if not isinstance(task, Exercise):
        return Markup()  # an assignment: its solution must be earned
    if task.kind == "lines":
        lines = [(line, coloured(line)) for line in answers.shuffled(task)]
        model = coloured("\n".join(task.solution_lines()))
        return Markup(
            views.order(task, lines, with_answers and model, with_answers and answers.order_replies(task))
        )
    return Markup(views.exercise(task, example_of(task), coloured(listings.start_of(task))))


def sequels(task: Task) -> Iterator[Sequel]:
    if isinstance(task, Question) and task.code and len(task.trace.steps) >= _WORTH_STEPPING:
        yield Sequel("steps", Message("slide.steps"), stepping.html(task.trace))
    if isinstance(task, Exercise) and task.kind == "code" and task.model_answer():
        pages = listings.solution_pages(task)
        example = example_of(task) if len(pages) == 1 else None
        for number, lines in enumerate(pages, 1):
            shown = [(sign, coloured(text)) for sign, text in lines]
            body = macros("publishing.slides/tasks.html").solution(shown, task.starts_with_a_bug, example)
            name = "solution" if number == 1 else f"solution-{number}"
            yield Sequel(name, Message("slide.solution", page=number, pages=len(pages)), Markup(body))
