"""Passages of Markdown that depend on the course, which an author marks with comments.

<!-- if: NAME -->…<!-- else -->…<!-- end -->     docs/authoring.md lists the names
<!-- contents -->   <!-- minutes -->   <!-- marks -->     tables that are filled in
"""

import re

from loopboard import settings_file
from loopboard.course import links
from loopboard.course.assignment import built_in_assignments
from loopboard.course.course import Course
from loopboard.course.lesson import Lesson
from loopboard.marking.rubric import STYLE, Rubric
from loopboard.storage import read_text
from loopboard.wording import Message

_ON_ITS_OWN_LINE = re.compile(r"(?m)^(<!-- *(?:if:[^>]*|else|end) *-->)[ \t]*\n")
_PASSAGE = re.compile(r"(?s)<!-- *if:([^>]*?)-->(.*?)(?:<!-- *else *-->(.*?))?<!-- *end *-->")
_TABLE = re.compile(r"<!-- *(contents|minutes|marks) *-->")


def fitted(
    text: str, course: Course, where: str, lesson: Lesson | None = None, rubric: Rubric | None = None
) -> str:
    """`where` names the text in a refusal. It may be a `lesson`'s, or the task sheet for a `rubric`."""

    def choose(found: re.Match[str]) -> str:
        names, facts = found[1].replace(",", " ").split(), _facts(course, lesson)
        settings_file.refuse_unknown(names, facts, f"In {where}, <!-- if: -->")
        return found[2] if any(facts[name] for name in names) else found[3] or ""

    def table(found: re.Match[str]) -> str:
        if found[1] == "marks":
            return _marks(rubric) if rubric else ""
        rows = [(links.to_lesson(each), _minutes(each)) for each in course.lessons]
        return str(Message(f"passage.{found[1]}", title=links.plain(course.title), rows=rows))

    if _PASSAGE.search(text):
        chosen = _PASSAGE.sub(choose, _ON_ITS_OWN_LINE.sub(r"\1", text))
        text = re.sub(r"\n{3,}", "\n\n", chosen)
    return _TABLE.sub(table, text)


def _facts(course: Course, lesson: Lesson | None) -> dict[str, bool]:
    rules = [rule for each in built_in_assignments().values() for rule in each.rubric.all_zero_rules]
    in_force = [rule for each in course.assignments.values() for rule in each.rubric.zero_rules]
    ours, usual = ([(x.name, x.title) for x in each.lessons] for each in (course, Course.load()))
    return {
        **{each.name: False for each in course.dropped},
        **{each.name: True for each in course.with_notebooks},
        **{rule: rule in in_force for rule in rules},
        "last": bool(lesson and lesson.name == course.lessons[-1].name),
        "whole-course": ours == usual,
    }


def _minutes(lesson: Lesson) -> str:
    plan = lesson.file("plan.md")
    found = re.search(r"(?m)^## Minutes: (\d+)", read_text(plan)) if plan else None
    return found[1] if found else ""


def _marks(rubric: Rubric) -> str:
    rows = [(links.plain(rubric.title_of(item)), rubric.points[item]) for item in rubric.items]
    facts = {"style": rubric.points[STYLE], "total": rubric.all_points, "letters": rubric.crash_on_letters}
    return str(Message("passage.marks", rows=rows, **facts))
