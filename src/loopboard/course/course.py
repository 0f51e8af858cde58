"""A course: a folder with a loopboard.toml. The built-in one is such a folder, and lends to the others."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from loopboard import settings_file
from loopboard.checking.task import Task
from loopboard.course import content, settings
from loopboard.course.assignment import Assignment, built_in_assignments
from loopboard.course.borrowing import built_in_tasks, with_borrowed
from loopboard.course.lesson import Lesson, name_meant, texts_in
from loopboard.errors import UserError
from loopboard.marking import rubric as rubrics
from loopboard.marking.rubric import Rubric


@dataclass(frozen=True, eq=False)
class Course:
    folder: Path
    title: str
    lessons: list[Lesson]  # in order. An assignment is the last task of the lesson that sets it
    assignments: dict[str, Assignment]
    solutions: bool  # whether learners may see them
    settings: dict[str, Any]  # as its file has them, with the defaults filled in

    @classmethod
    def load(cls, folder: Path | None = None) -> "Course":
        folder = _course_folder(folder or content.lessons_folder())
        try:
            return _load(folder)
        except OSError as error:
            raise UserError(f"Can't read {error.filename or folder}: {error.strerror}.") from None

    def checked(self) -> "Course":
        """Itself, unless one of its lessons didn't load."""
        for lesson in self.lessons:
            if lesson.problem:
                raise UserError(lesson.problem)
        return self

    @cached_property
    def reference(self) -> list[Lesson]:
        """Notebooks that go beside the lessons, such as the glossary."""
        return [_lesson(self.folder, name) for name in self.settings["reference"]]

    @property
    def with_notebooks(self) -> list[Lesson]:
        return [*self.lessons, *self.reference]

    @cached_property
    def dropped(self) -> list[Lesson]:
        """The built-in lessons and the folder's own that it leaves out."""
        listed = {lesson.name for lesson in self.with_notebooks}
        return [_lesson(self.folder, name) for name in _on_offer(self.folder) if name not in listed]

    @cached_property
    def tasks(self) -> dict[str, Task]:
        """An exercise of the course's own replaces a built-in one of the same name."""
        in_turn = sorted(self.lessons, key=lambda lesson: lesson.is_own)
        return {task.name: task for lesson in in_turn for task in lesson.tasks} | self.assignments

    @cached_property
    def dropped_tasks(self) -> dict[str, Task]:
        """A learner keeps a notebook that they worked in after its lesson is dropped, and it still checks."""
        lessons = self.settings["lessons"]
        unset = {name: a.under(a.rubric.within(lessons)) for name, a in built_in_assignments().items()}
        found = (
            built_in_tasks() | {task.name: task for lesson in self.dropped for task in lesson.tasks} | unset
        )
        return {name: task for name, task in found.items() if name not in self.tasks}

    def after(self, lesson: Lesson) -> Lesson | None:
        names = [each.name for each in self.lessons]
        return self.lessons[names.index(lesson.name) + 1] if lesson.name in names[:-1] else None

    def find(self, name: str) -> Task:
        if name not in self.tasks:
            raise no_such_exercise(name, self.tasks, self.lessons)
        return self.tasks[name]

    def lesson(self, word: str) -> Lesson:
        """By its name, or by the number that it starts with: 05-boards, 05 or 5."""
        for lessons in (self.lessons, self.dropped):
            if found := [lesson for lesson in lessons if is_called(lesson.name, word)]:
                if lessons is self.dropped:
                    raise UserError(f"{found[0].name} isn't among the lessons of {self.title}.")
                if len(found) > 1:
                    raise UserError(
                        f"{word} could be {found[0].name} or {found[1].name}. Give the whole name."
                    )
                return found[0]
        advice = settings_file.advice_for(word, [lesson.name for lesson in self.lessons])
        raise UserError(f"There is no lesson called {word}. {advice}")

    def rubric(self, assignment: str, changes: Path | None = None) -> Rubric:
        """`changes` is a rubric file, which goes on top of the course's settings."""
        if assignment not in self.assignments:
            raise UserError(
                f"{self.title} doesn't set {assignment}. Add its lesson, or a line "
                f"[assignments.{assignment}], to {self.folder / settings.FILE_NAME}."
            )
        rubric = self.assignments[assignment].rubric
        return rubric.changed_by(changes).within(self.settings["lessons"]) if changes else rubric


def is_called(name: str, word: str) -> bool:
    return word == name or (bool(word) and word.lstrip("0") == name.partition("-")[0].lstrip("0"))


def no_such_exercise(name: str, known: Iterable[str], lessons: Iterable[Lesson]) -> UserError:
    advice = [f"Did you mean {near}?" for near in difflib.get_close_matches(name, known, 1)]
    advice += [lesson.problem for lesson in lessons if lesson.problem]
    return UserError(" ".join([f"There is no exercise called {name}.", *advice]))


def _course_folder(named: Path) -> Path:
    folder = named.expanduser().resolve()
    try:
        if folder.name == settings.FILE_NAME and folder.is_file():
            return folder.parent
        if (folder / settings.FILE_NAME).exists():
            return folder
        for misnamed in folder.glob("[Ll]oopboard*.[Tt][OoXx]*"):  # Notepad adds .txt, and Windows hides it
            raise UserError(f"Rename {misnamed} to {settings.FILE_NAME}.")
        if (folder / "lessons").is_dir():
            return folder
        if (folder / content.KEPT_COURSE).is_dir():
            raise UserError(f"{folder} is a learner's folder. Name the course that it was made from.")
        if not folder.exists():
            raise UserError(f"There is no course at {folder}: it doesn't exist, or can't be reached.")
    except OSError as error:
        raise UserError(f"Can't read {folder}: {error.strerror}.") from None
    raise UserError(
        f"{folder} has no {settings.FILE_NAME}, so it isn't a course. `loopboard new DIR` makes one."
    )


def _load(folder: Path) -> Course:
    path, on_offer = folder / settings.FILE_NAME, _on_offer(folder)
    theirs, usual = settings.read(folder), settings.read(content.lessons_folder())
    named = settings_file.names(theirs.get("lessons", []), on_offer, f"In {path}, lessons")
    beside = settings_file.names(
        theirs.get("reference", usual["reference"]), on_offer, f"In {path}, reference"
    )
    if "lessons" not in theirs:
        named = [name for name in on_offer if name not in (*beside, *usual["reference"])]
    if not named:
        raise UserError(f"In {path}, lessons is empty. A course needs at least one.")
    title = settings_file.text(theirs.get("title", usual["title"]), f"In {path}, title")
    assignments = _assignments(folder, theirs.get("assignments", {}), named)
    lessons = with_borrowed([_lesson(folder, name) for name in named])
    lessons = [_with_assignments(lesson, assignments.values()) for lesson in lessons]
    filled = {"format": settings.FORMAT, "lessons": named, "reference": [n for n in beside if n not in named]}
    return Course(folder, title, lessons, assignments, theirs.get("solutions", True), theirs | filled)


def _on_offer(folder: Path) -> list[str]:
    """The names of the built-in lessons and of the folder's own."""
    homes = (content.lessons_folder(), folder / "lessons")
    files = [path for home in homes for path in home.glob("[!._]*/*.*")]
    main = ("exercises.py", "lesson.md")
    names = {p.parent.name for p in files if name_meant(p) in main or p.suffix == ".ipynb"}
    return sorted(names | {path.stem for path in (folder / "lessons").glob("[!.]*.ipynb")})


def _lesson(folder: Path, name: str) -> Lesson:
    own, original = folder / "lessons" / name, content.lessons_folder() / name
    is_built_in = original.is_dir()
    # At the top of the folder, a notebook with a built-in name is only a learner's copy.
    places = [own.parent] if is_built_in else [own.parent, folder]
    strays = [] if texts_in(own) else [p for place in places if (p := place / f"{name}.ipynb").is_file()]
    is_own = own.is_dir() or bool(strays)
    folders = [each for each, counts in ((own, is_own), (original, is_built_in)) if counts]
    lesson = Lesson.load(*folders, stray_notebook=next(iter(strays), None))
    return replace(lesson, is_built_in=is_built_in, is_own=is_own)


def _with_assignments(lesson: Lesson, assignments: Iterable[Assignment]) -> Lesson:
    return replace(lesson, tasks=(*lesson.tasks, *(a for a in assignments if a.rubric.lesson == lesson.name)))


def _assignments(folder: Path, tables: object, lessons: list[str]) -> dict[str, Assignment]:
    """Those whose lesson is in the course, and any other that its file has settings for."""
    path, built_in = folder / settings.FILE_NAME, built_in_assignments()
    theirs = settings_file.table(tables, built_in, f"In {path}, assignments")
    found = {}
    for name, assignment in built_in.items():
        where = f"[assignments.{name}] of {path}"
        changes = dict(settings_file.table(theirs.get(name, {}), (*rubrics.SETTINGS, "task_sheet"), where))
        sheet = _task_sheet(folder, changes.pop("task_sheet"), where) if "task_sheet" in changes else None
        rubric = assignment.rubric.changed(changes, where)
        settings_file.table(
            changes.get("taught_in", {}), assignment.rubric.taught_in, f"In {where}, taught_in"
        )
        settings_file.refuse_unknown(_lessons_named(changes), lessons, f"As a lesson of this course, {where}")
        if name in theirs or rubric.lesson in lessons:
            found[name] = assignment.under(rubric.within(lessons), sheet)
    return found


def _lessons_named(changes: dict[str, Any]) -> list[str]:
    teachers = [item[1] for item in changes.get("items", {}).values() if isinstance(item, list)]
    return [*teachers, *changes.get("taught_in", {}).values(), *filter(None, [changes.get("lesson")])]


def _task_sheet(folder: Path, value: object, where: str) -> Path:
    settings_file.text(value, f"In {where}, task_sheet")
    name = str(value).replace("\\", "/")
    if Path(name).is_absolute() or ".." in Path(name).parts:
        raise UserError(f"In {where}, task_sheet must be a file inside the course's folder, unlike {name}.")
    if not (folder / name).is_file():
        others = [path.relative_to(folder).as_posix() for at in ("*.*", "*/*.*") for path in folder.glob(at)]
        advice = "".join(f" Did you mean {near}?" for near in difflib.get_close_matches(name, others, 1))
        raise UserError(f"In {where}, task_sheet names {name}, which isn't in the course's folder.{advice}")
    if Path(name).suffix.lower() not in (".md", ".txt", ".markdown"):
        raise UserError(f"In {where}, task_sheet must be Markdown or plain text, unlike {name}.")
    return folder / name
