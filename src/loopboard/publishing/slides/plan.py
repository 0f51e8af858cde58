"""A lesson's plan.md, dealt out to the speaker's notes of the slides that it is about."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from loopboard.course import adapting
from loopboard.course.course import Course
from loopboard.course.lesson import Lesson
from loopboard.publishing.slides.outline import Slide, Warn
from loopboard.publishing.slides.sentences import plain
from loopboard.wording import Message

_AT = re.compile(r"\s*<!--\s*at:\s*(.*?)\s*-->")
_ROW = re.compile(r"\|(.+?)\|(.+)\|\s*")
_QUESTION = re.compile(r"\d+\. ((?:`[^`]*`|[^`])+?) \*(.+)\*\s*")  # a * may be code


@dataclass
class Plan:
    whole: str = ""  # Markdown, for the title slide
    notes: dict[str, list[str]] = field(default_factory=lambda: defaultdict(list))  # by a slide's id
    # Those that belong to no slide, with their answers.
    questions: list[tuple[str, str]] = field(default_factory=list)


def plan_of(course: Course, lesson: Lesson, slides: Sequence[Slide], warn: Warn) -> Plan:
    """A line with <!-- at: WHERE --> also goes to that exercise's slide, or that heading's first."""
    path = lesson.file("plan.md")
    text = adapting.page(course, path) if path else ""
    is_its_own = path and lesson.source and path.parent == lesson.source.parent  # not the original's plan
    plan, heading, minute = Plan(_AT.sub("", re.sub(r"\A# .*", "", text))), "", 0
    for marked in text.splitlines():
        line = _AT.sub("", marked)
        row, question = _ROW.fullmatch(line), _QUESTION.fullmatch(line)
        note: object = re.sub(r"^\s*(\d+\.|[-*]) ", "", line)
        if line.startswith("#"):
            heading = line.lower()
        elif row and "minutes" in heading and row[2].strip().isdecimal():
            note = Message("slide-notes.part", part=row[1].strip(), start=minute, minutes=int(row[2]))
            minute += int(row[2])
        elif row:
            note = Message("slide-notes.mistake", seen=row[1].strip(), reply=row[2].strip())
        elif question and "question" in heading:
            note = Message("slide-notes.ask", question=note)
            if line == marked:
                plan.questions.append((question[1], question[2]))
        for where in _AT.findall(marked):
            if slide := _slide_at(where, slides):
                plan.notes[slide.id].append(str(note))
            elif is_its_own:
                warn(Message("slide-warning.no-slide", where=where))
    return plan


def _slide_at(where: str, slides: Sequence[Slide]) -> Slide | None:
    found = [
        *(slide for slide in slides if slide.task_name == where),
        *(slide for slide in slides if plain(slide.section).startswith(plain(where))),
        *(slide for slide in slides if plain(slide.headline).startswith(plain(where))),
    ]
    return found[0] if found else None
