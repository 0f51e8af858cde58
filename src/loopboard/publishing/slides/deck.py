"""A lesson's outline, with what its code did, as one page of reveal.js."""

import json
import os
import re
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from markupsafe import Markup

from loopboard.checking.exercise import Exercise
from loopboard.checking.task import Task
from loopboard.course import content
from loopboard.course.adapting import cells_in
from loopboard.course.course import Course
from loopboard.course.lesson import Lesson
from loopboard.course.manuscript import Cell
from loopboard.publishing.pages import markdown_html
from loopboard.publishing.rehearsal.magic_line import split_magic
from loopboard.publishing.rehearsal.process import rehearse
from loopboard.publishing.slides import markup, tasks
from loopboard.publishing.slides.blocks import Block, blocks_of, task_in
from loopboard.publishing.slides.outline import Slide, outline
from loopboard.publishing.slides.plan import Plan, plan_of
from loopboard.running import player
from loopboard.templating import macros, render
from loopboard.wording import Message


class _Page(NamedTuple):
    id: str
    kind: str
    kicker: object
    headline: str
    lead: Sequence[Markup] = ()
    body: str = ""
    ending: Sequence[Markup] = ()
    notes: str = ""


def decks_html(course: Course, lessons: Sequence[Lesson], for_students: bool = False) -> dict[str, str]:
    """By lesson. Students' decks have no solutions, no answers to questions and no speaker's notes."""
    rehearsals = ThreadPoolExecutor(os.cpu_count())  # each thread only waits for a process
    try:
        decks = {lesson.name: _Deck(course, lesson, for_students, rehearsals) for lesson in lessons}
        return {name: deck.html() for name, deck in decks.items()}
    finally:
        rehearsals.shutdown(cancel_futures=True)


def has_a_deck(course: Course, notebook: Lesson) -> bool:
    """Every lesson has. A notebook that goes beside the lessons has one only if it has marks."""
    is_marked = (block.is_mark for block in blocks_of(cells_in(course, notebook)))
    return notebook in course.lessons or any(is_marked)


@cache
def _vendor(name: str) -> Markup:
    return Markup((files(__package__) / "vendor" / "reveal.js" / name).read_text(encoding="utf-8"))


class _Deck:
    def __init__(self, course: Course, lesson: Lesson, for_students: bool, rehearsals: Executor) -> None:
        self._course, self._lesson, self._for_students = course, lesson, for_students
        self._views = macros("publishing.slides/parts.html")
        cells = cells_in(course, lesson)
        self._slides = outline(cells, lesson, self._warn)
        self._plan = Plan() if for_students else plan_of(course, lesson, self._slides, self._warn)
        shown = [slide.main.place for slide in self._slides if slide.main and slide.main.kind == "code"]
        self._results = rehearsals.submit(rehearse, lesson, dict(self._sources(cells)), shown, self._warn)

    def html(self) -> str:
        page = render(
            "publishing.slides/deck.html",
            title=self._lesson.title,
            pages=list(self._pages()),
            for_students=self._for_students,
            player=player.assets(),
            vendor=_vendor,
        )
        return str(page)

    def _task(self, name: str) -> Task:
        """A lesson may borrow an exercise from one that the course leaves out."""
        borrowed = name not in self._course.tasks and self._course.dropped_tasks.get(name)
        return borrowed or self._course.find(name)

    def _warn(self, message: Message) -> None:
        if not self._for_students:
            print(f"The slides of {self._lesson.name}: {message}", file=sys.stderr)

    def _pages(self) -> Iterator[_Page]:
        title, *rest = self._slides
        notes = self._notes(title, self._plan.whole)
        yield _Page(title.id, "title", "", markup.inline(title.headline), self._html(title.lead), notes=notes)
        ends_in_recap = bool(rest) and rest[-1].section.lower() in ("recap", "summary")
        for slide in rest[:-1] if ends_in_recap else rest:
            yield from self._pages_of(slide)
        for number, (question, answer) in enumerate(self._plan.questions, 1):
            kicker, headline = Message("slide.discuss"), markup.inline(question)
            yield _Page(f"to-discuss-{number}", "words", kicker, headline, ending=[markdown_html(answer)])
        if ends_in_recap:
            yield from self._pages_of(rest[-1])

    def _sources(self, cells: Sequence[Cell]) -> Iterator[tuple[int, str]]:
        """The code to run. A file that the learner must finish is written as they first get it."""
        code = {place: cell["source"] for place, cell in enumerate(cells) if cell["cell_type"] == "code"}
        checked = dict(found[::-1] for s in code.values() for found in re.findall(r"^%check (\S+) (\S+)", s))
        for place, source in code.items():
            words, body = split_magic(source)
            if words[:1] == ["%%writefile"] and not body.strip() and words[-1] in checked:
                task = self._task(checked[words[-1]])
                yield place, f"{source.strip()}\n{task.starting_code if isinstance(task, Exercise) else ''}"
            elif not task_in(source):
                yield place, source

    def _pages_of(self, slide: Slide) -> Iterator[_Page]:
        task = self._task(slide.task_name) if slide.task_name else None
        headline = slide.headline or (task.title if task else slide.section or self._slides[0].headline)
        kicker: object = markup.inline(slide.section) if slide.section != headline else ""
        kind, body = "words", Markup()
        if task:
            kind, body = "task", tasks.task_html(task, not self._for_students)
            kicker = Message("slide.task", kind=task.kind, extra=task.extra, name=task.name)
        elif slide.main and slide.main.kind == "code":
            kind, body = "code", self._cell_html(slide.main)
        elif slide.main:
            kind, body = "figure", markup.block_html(slide.main, self._lesson)
        notes = self._notes(slide, task=task)
        lead, ending = self._html(slide.lead), self._html(slide.ending)
        yield _Page(slide.id, kind, kicker, markup.inline(headline), lead, body, ending, notes)
        for sequel in tasks.sequels(task) if task and not self._for_students else ():
            id = f"{slide.id}--{sequel.name}"
            yield _Page(id, "code", sequel.kicker, markup.inline(headline), body=sequel.body, notes=notes)

    def _html(self, blocks: Sequence[Block]) -> list[Markup]:
        return [markup.block_html(block, self._lesson) for block in blocks if block.text]

    def _cell_html(self, block: Block) -> Markup:
        result = self._results.result()[block.place]
        if "trace" in result:
            return Markup(self._views.typed(result["typed"]) + Markup(result["trace"]))
        if "console" in result:
            return Markup(self._views.console(result))
        code = markup.coloured(split_magic(block.text)[1].strip("\n"))
        if result.get("not_run"):
            return Markup(self._views.in_the_notebook(code, self._stored_outputs(block)))
        return Markup(self._views.cell(code, {"typed": [], "given": [], "outputs": [], "made": []} | result))

    def _stored_outputs(self, block: Block) -> list[dict[str, str]]:
        """What a kernel showed when it ran this cell: for a game, its opening position."""
        saved: list[Any] = [] if self._for_students else [block.cell]  # its author's run may show an answer
        if (built := content.notebooks_folder() / f"{self._lesson.name}.ipynb").exists():
            saved += json.loads(built.read_text(encoding="utf-8"))["cells"]
        same = (cell for cell in saved if "".join(cell["source"]) == block.text)
        return next(filter(None, map(markup.stored_outputs, same)), [])

    def _notes(self, slide: Slide, whole_plan: str = "", task: Task | None = None) -> str:
        if self._for_students:
            return ""
        planned = [markdown_html(note) for note in (*self._plan.notes[slide.id], whole_plan) if note]
        prose = [markdown_html(re.sub(r"!\[[^\]]*\]\([^)]*\)", "", text)) for text in slide.prose]
        return Markup(self._views.notes(planned, task.hints if task else (), prose))
