"""One student's files, read for their answers. Nothing here runs them, or takes an exercise from them."""

import hashlib
import html
import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from loopboard.checking.exercise import Exercise
from loopboard.checking.questions import Question
from loopboard.classroom import students
from loopboard.classroom.collecting import EMPTY_FOLDER
from loopboard.classroom.homework.homework import Homework
from loopboard.classroom.homework.progress_file import read_work
from loopboard.classroom.students import File, Student
from loopboard.course import content
from loopboard.course.assignment import Assignment
from loopboard.course.first_line import STEP, tidy_first_line
from loopboard.course.progress import Record, Work
from loopboard.errors import UserError
from loopboard.marking.programs import imported_by, is_a_notebook
from loopboard.storage import decode
from loopboard.wording import Message

MOST_ANSWERS = 20  # from one student to one exercise
_PROGRESS = re.compile(r"(?!.*-damaged-).*loopboard-progress.*\.json")
_REPORT = re.compile(r"loopboard-report.*\.html")
# What the download and the folder are called for everyone, as a browser or a file manager numbers them.
_ANYONES = re.compile(r"loopboard-(work|course|progress)(\W*\d*\W*)", re.IGNORECASE)
_SIGNED = re.compile(r"<title>([^<]*?) report: ([^<]{0,500})</title>")
_CHECKS_A_FILE = re.compile(r"(?m)^[ \t]*%check +([\w-]+) +([^#\n]+)")
_ASKS = re.compile(r"(?m)^[ \t]*%question +([\w-]+)")


@dataclass(frozen=True)
class Answer:
    """Equal answers are checked once, whoever gave them."""

    exercise: str
    code: str
    modules: tuple[tuple[str, str], ...] = ()  # that a whole program imports

    @property
    def id(self) -> str:
        return hashlib.sha256(json.dumps([self.exercise, self.code, self.modules]).encode()).hexdigest()[:12]


@dataclass
class HandIn:
    student: Student
    answers: dict[str, dict[Answer, str]] = field(default_factory=dict)  # each with its file; latest first
    works: list[Work] = field(default_factory=list)
    signed: set[str] = field(default_factory=set)  # the names that were typed for the download
    courses: set[str] = field(default_factory=set)  # the titles on their downloads
    troubles: list[Message] = field(default_factory=list)  # why work may have gone unseen
    has_the_lessons: bool = False

    def records(self, exercise: str) -> list[Record]:
        return [work.exercises[exercise] for work in self.works if exercise in work.exercises]


def read_hand_in(student: Student, homework: Homework) -> HandIn:
    return _Reader(student, homework).read()


def name_as_signed(hand_ins: Sequence[HandIn]) -> None:
    """`loopboard-work (3)` names nobody, and is somebody else next week. The name typed for it is better."""
    signed = [
        (each.student, min(each.signed))
        for each in hand_ins
        if len(each.signed) == 1
        and not each.student.lms_id
        and _ANYONES.fullmatch(each.student.name.rpartition("/")[2])
    ]
    uses = Counter([*(name for _, name in signed), *(each.student.name for each in hand_ins)])
    for student, name in signed:
        student.name = f"{name} ({student.name})" if uses[name] > 1 else name
        student.key = f"name:{student.name}"


class _Reader:
    def __init__(self, student: Student, homework: Homework) -> None:
        self._student, self._hand_in = student, HandIn(student)
        self._tasks = {task.name: task for task in homework.tasks}
        # The progress file has whatever was checked in these, and a class holds thousands of them.
        self._other_lessons = {
            f"{lesson.name}.ipynb" for lesson in homework.course.lessons if lesson not in homework.lessons
        }
        self._saved: list[tuple[Work, File]] = []

    def read(self) -> HandIn:
        for task in self._tasks.values():
            if isinstance(task, Assignment):
                self._read_programs(task)
        for file in self._student.files:
            self._try(file)
        for work, file in self._saved:
            for name in self._tasks.keys() & work.exercises.keys():
                self._add(name, work.exercises[name].code, file)
                self._add(name, work.exercises[name].passing_code, file)
        hand_in = self._hand_in
        for name, found in hand_in.answers.items():
            if len(found) > MOST_ANSWERS:
                hand_in.troubles.append(Message("homework.too-many", name=name, most=MOST_ANSWERS))
                hand_in.answers[name] = dict(list(found.items())[:MOST_ANSWERS])
        hand_in.has_the_lessons |= bool(hand_in.works or hand_in.answers)
        return hand_in

    def _try(self, file: File) -> None:
        name = file.own_name.lower()
        try:
            if file.found.problem:
                is_a_shut_folder = not name and file.found.problem != EMPTY_FOLDER
                may_hold_work = is_a_shut_folder or name.endswith((".zip", ".ipynb", ".json"))
                if may_hold_work or len(self._student.files) == 1:
                    raise UserError(file.found.problem)
            elif _PROGRESS.fullmatch(name):
                self._hand_in.works.append(work := read_work(file.found.read()))
                self._saved.append((work, file))
            elif _REPORT.fullmatch(name):
                if signed := _SIGNED.search(decode(file.found.read()), 0, 4000):
                    course, name = (" ".join(html.unescape(words).split()) for words in signed.groups())
                    self._hand_in.courses.add(course)
                    self._hand_in.signed.update([name] if name else [])
            elif name.endswith((".ipynb", ".json", ".txt")) and file.own_name not in self._other_lessons:
                text = decode(file.found.read())
                if name.endswith(".ipynb") or is_a_notebook(text):  # a browser may add its own ending
                    self._read_notebook(text, file)
        except UserError as error:
            self._note_unread(file, error)

    def _note_unread(self, file: File, error: UserError) -> None:
        trouble = Message("homework.unread", file=file.label, why=str(error))
        if trouble not in self._hand_in.troubles:
            self._hand_in.troubles.append(trouble)

    def _read_notebook(self, text: str, file: File) -> None:
        for cell_id, source in reversed(_code_cells(text)):
            self._hand_in.has_the_lessons |= any(name in self._tasks for name in _ASKS.findall(source))
            if checked := _checked_in(cell_id, source):
                self._add(*checked, file)
            for name, path in _CHECKS_A_FILE.findall(source):
                if isinstance(self._tasks.get(name), Exercise | Assignment):
                    self._hand_in.has_the_lessons = True
                    for named in self._files_called(path.strip().strip("\"'")):
                        self._add(name, self._text_of(named), named)

    def _read_programs(self, assignment: Assignment) -> None:
        """The one that `grade` would mark, and any copy under the starter's name."""
        choice = students.choose(self._student, assignment.name, starters=[assignment.text_of("starter.py")])
        if choice.program:
            self._add(assignment.name, choice.source, choice.program, choice.modules)
        stem = PurePosixPath(content.program_file(assignment.name)).stem
        for file in self._student.files:
            if (
                file.own_name.startswith(stem)
                and file.own_name.endswith(".py")
                and file is not choice.program
            ):
                self._add(assignment.name, self._text_of(file), file)

    def _files_called(self, path: str) -> Iterator[File]:
        name = path.replace("\\", "/").rpartition("/")[2]
        return (file for file in self._student.files if file.own_name == name)

    def _text_of(self, file: File) -> str:
        try:
            return decode(file.found.read())
        except UserError as error:
            self._note_unread(file, error)
            return ""

    def _add(self, name: str, code: str, file: File, modules: dict[str, str] | None = None) -> None:
        task = self._tasks.get(name)
        if task is None or isinstance(task, Question):
            return
        self._hand_in.has_the_lessons = True
        if isinstance(task, Assignment) and modules is None:
            beside = (f for module in imported_by(code) for f in self._files_called(f"{module}.py"))
            modules = {f.own_name.removesuffix(".py"): self._text_of(f) for f in beside if f is not file}
        if code := code.replace("\r\n", "\n").replace("\r", "\n").rstrip():
            answer = Answer(name, code, tuple(sorted((modules or {}).items())))
            self._hand_in.answers.setdefault(name, {}).setdefault(answer, file.label)


def _code_cells(text: str) -> list[tuple[str, str]]:
    """Each one's id and source. Saved outputs prove nothing, so they aren't read."""
    try:
        cells = [cell for cell in json.loads(text)["cells"] if cell["cell_type"] == "code"]
        return [(str(cell.get("id", "")), "".join(cell["source"])) for cell in cells]
    except (ValueError, KeyError, TypeError, RecursionError):
        raise UserError(str(Message("homework.not-a-notebook"))) from None


def _checked_in(cell_id: str, source: str) -> tuple[str, str] | None:
    """The exercise and the answer, as the notebook itself would take them."""
    try:
        first, *rest = tidy_first_line(source.replace("\r\n", "\n").splitlines(keepends=True)) or [""]
    except UserError:
        return None  # the notebook refused to check it, and said why
    words = first.partition("#")[0].strip().removesuffix(STEP).split()
    if len(words) == 2 and words[0] == "%%check":
        return words[1], "".join(rest)
    if cell_id.startswith(content.CHECK_CELL) and not first.startswith("%"):  # its first line was lost
        return cell_id.removeprefix(content.CHECK_CELL), source
    return None
