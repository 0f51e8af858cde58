"""`loopboard verify`: do a course's own exercises and notebooks do what their author meant?"""

import shutil
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from loopboard.checking import Exercise, selftest
from loopboard.checking.mending import mutants
from loopboard.course import folder, settings
from loopboard.course.course import Course
from loopboard.course.lesson import Lesson
from loopboard.course.topics import topics_of
from loopboard.errors import UserError
from loopboard.publishing import loose_ends
from loopboard.publishing.trial_run import first_fault


@dataclass
class Findings:
    exercises: int = 0
    notebooks: int = 0
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)


def verify(course: Course) -> Findings:
    own = [lesson for lesson in course.with_notebooks if lesson.is_own]
    tasks = [task for lesson in own for task in lesson.own_tasks]
    found = Findings(len(tasks), faults=[lesson.problem for lesson in own if lesson.problem])
    did_not_load = bool(found.faults)
    found.faults += [f"{task.name}: {fault}" for task in tasks for fault in selftest.faults(task)]
    for task in [] if found.faults else tasks:
        if isinstance(task, Exercise) and (gap := next(mutants.gaps(task), None)):
            found.warnings.append(f"Warning for {task.name}: {gap.warning}")
    list(topics_of(own, found.faults))
    if not did_not_load:
        try:
            _verify_texts(course, own, found)
        except UserError as error:
            found.faults.append(str(error))
    return found


def _verify_texts(course: Course, own: list[Lesson], found: Findings) -> None:
    is_a_course = settings.read(course.folder)["format"] > 1  # format 1 only adds to the built-in one
    written = [lesson for lesson in own if is_a_course or (lesson.source and not lesson.is_built_in)]
    if not written and not is_a_course:
        return
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        learner = Path(scratch, "fresh")
        folder.init(learner, course.folder)
        if is_a_course:
            files = [path.relative_to(learner).as_posix() for path in learner.rglob("*")]
            found.warnings += [f"Warning: {message}" for message in loose_ends.in_course(course, files)]
        found.faults += _faults_in_running(course, written, learner)
    found.notebooks = len(written)


def _faults_in_running(course: Course, lessons: list[Lesson], learner: Path) -> Iterator[str]:
    """Each has a folder to itself, since a learner may not have run the others."""
    for number, lesson in enumerate(tqdm(lessons, "Running", unit="notebook", disable=None, leave=False)):
        home = shutil.copytree(learner, learner.with_name(str(number)))
        text = (
            lesson.source if lesson.source and lesson.source.is_relative_to(course.folder) else lesson.folder
        )
        if fault := first_fault(home / lesson.notebook, text.relative_to(course.folder).as_posix()):
            yield str(fault)
