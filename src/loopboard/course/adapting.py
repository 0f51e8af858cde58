"""A lesson, a task sheet or a plan, fitted to the course that it is in."""

import re
from pathlib import Path, PurePosixPath

from loopboard.course import links, passages
from loopboard.course.assignment import Assignment
from loopboard.course.course import Course
from loopboard.course.first_line import tidy_source, typed_answer
from loopboard.course.lesson import Lesson
from loopboard.course.manuscript import Cell, files_named, new_cell, written_cells
from loopboard.errors import UserError
from loopboard.storage import read_text

_SOLUTION_TAGS = ("solution", "solutions")  # on a cell that only the teaching pack gets
NEXT_LINE = re.compile(r"(?m)(\n*)^Next: \[.*\]\([^)\n]*\)[ \t]*$")
_PROGRESS = re.compile(r"""(?m)^(progress\()["']([^"'\n]*)["']""")
_BELOW_A_CHECK = re.compile(r"(?mi)^([ \t]*%%? *check\b.*)(?s:.*)")
_CHECKED_FILE = re.compile(r"(?m)^%check +(\S+) +(\S+)")


def cells_in(
    course: Course, lesson: Lesson, written: list[Cell] | None = None, solved: bool = False
) -> list[Cell]:
    """The slides' marks stay. An exercise's cell is only its first line, whatever its author left in it."""
    cells = [dict(cell) for cell in written or written_cells(lesson)]
    cells = [_tidied(cell, lesson) for cell in cells if solved or not _is_a_solution(cell)]
    beside = files_for(lesson, cells)
    names = [each.name for each in course.lessons]
    for cell in cut_to_first_lines(cells):
        if cell["cell_type"] == "markdown":
            cell["source"] = passages.fitted(cell["source"], course, f"lessons/{lesson.name}", lesson)
        elif lesson.name in names:  # a copy under a new name still asks for the original's progress
            cell["source"] = _PROGRESS.sub(
                lambda m: m[0] if m[2] in names else f'{m[1]}"{lesson.name}"', cell["source"]
            )
    if lesson.name in names:
        if lesson.tasks and not any("progress(" in c["source"] for c in cells if c["cell_type"] == "code"):
            cells.append(new_cell("code", f'progress("{lesson.name}")'))  # which is how they hand in
        _lead_on(cells, course.after(lesson))
    for cell in (cell for cell in cells if cell["cell_type"] == "markdown"):
        cell["source"] = links.fitted(cell["source"], course, beside=beside).strip("\n")
    return [cell for cell in cells if cell["source"].strip() or cell["cell_type"] == "code"]


def _is_a_solution(cell: Cell) -> bool:
    tags = cell.get("metadata", {}).get("tags", ())
    return any(tag.lower() in _SOLUTION_TAGS for tag in ([tags] if isinstance(tags, str) else map(str, tags)))


def _tidied(cell: Cell, lesson: Lesson) -> Cell:
    """Whatever the notebook would take for an exercise's cell may hold its author's answer."""
    if cell["cell_type"] != "code" or not lesson.is_own:
        return cell
    try:
        tidy = tidy_source(cell["source"])
    except UserError:  # the cell can't run, as `verify` will say
        return cell | {"source": _BELOW_A_CHECK.sub(r"\1", cell["source"])}
    if tidy.startswith("%%check"):
        return cell | {"source": tidy}
    return cell | {"source": tidy.rstrip()} if typed_answer(cell["source"].splitlines()) else cell


def files_for(lesson: Lesson, cells: list[Cell]) -> dict[str, Path]:
    """What goes beside its notebook."""
    texts = [cell["source"] for cell in cells]
    if not lesson.is_own or not lesson.source:
        return {}
    named = files_named(lesson.source.parent, texts)
    if lesson.stray_notebook:  # its neighbours are the rest of the course
        named = {name: path for name, path in named.items() if not _is_part_of_a_course(PurePosixPath(name))}
    return {name: path for name, path in named.items() if path != lesson.source}


def _is_part_of_a_course(path: PurePosixPath) -> bool:
    return bool(links.lesson_at(path)) or path.parts[0] == "assignments"


def files_for_sheet(assignment: Assignment, text: str) -> dict[str, Path]:
    """The pictures and the like that a course's own task sheet links to."""
    named = {name: assignment.task_sheet.parent / name for name in links.targets(text) if ".." not in name}
    return {name: path for name, path in named.items() if path.is_file() and path.parent != assignment.folder}


def cut_to_first_lines(cells: list[Cell]) -> list[Cell]:
    for cell, _ in answer_cells(cells):
        cell["source"] = cell["source"].strip().partition("\n")[0].rstrip()
    return cells


def answer_cells(cells: list[Cell]) -> list[tuple[Cell, str]]:
    """Each cell that a learner writes an answer in, with the name of its exercise."""
    code = [cell for cell in cells if cell["cell_type"] == "code"]
    checked = {file: name for cell in code for name, file in _CHECKED_FILE.findall(cell["source"])}
    found = []
    for cell in code:
        match cell["source"].strip().partition("\n")[0].partition("#")[0].split():
            case ["%%check", name, *_]:
                found.append((cell, name))
            case ["%%writefile", file] if file in checked:
                found.append((cell, checked[file]))
    return found


def _lead_on(cells: list[Cell], following: Lesson | None) -> None:
    line = f"Next: {links.to_lesson(following)}" if following else ""
    prose = [cell for cell in cells if cell["cell_type"] == "markdown" and NEXT_LINE.search(cell["source"])]
    for cell in prose:
        cell["source"] = NEXT_LINE.sub(lambda found: line and found[1] + line, cell["source"])
    if line and not prose:
        cells.append(new_cell("markdown", line))


def task_sheet(course: Course, assignment: Assignment) -> str:
    path = assignment.task_sheet
    text = passages.fitted(read_text(path), course, path.name, rubric=assignment.rubric)
    return links.fitted(text, course, folder="../")


def page(course: Course, path: Path) -> str:
    """A plan, for the instructor."""
    return links.fitted(passages.fitted(read_text(path), course, path.name), course)
