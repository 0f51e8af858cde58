"""The glossary and the sheet of patterns keep up with the lessons."""

import re

import pytest

from loopboard.course import content, folder
from loopboard.course.catalog import Catalog

# Buttons and keys are bold too, but begin with a capital. These few are bold only for stress.
STRESSED = {"after", "before", "both", "inside", "one"}


def text_of(name):
    return (content.lessons_folder() / name / "lesson.md").read_text(encoding="utf-8")


def bold(text):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", text)
    return re.findall(r"\*\*(.+?)\*\*", prose)


def singular(term):
    return term.lower().removesuffix("s")


@pytest.mark.parametrize("lesson", Catalog().lessons, ids=lambda lesson: lesson.name)
def test_each_bold_term_is_in_the_glossary(lesson):
    known = set(map(singular, bold(text_of("glossary")))) | STRESSED
    terms = [term for term in bold(text_of(lesson.name)) if re.fullmatch(r"(\d-D |[a-z])[\w' -]*", term)]
    assert [term for term in terms if singular(term) not in known] == [], "add to lessons/glossary"


def test_the_glossary_is_in_order():
    terms = re.findall(r"(?m)^\| \*\*(.+?)\*\*", text_of("glossary"))
    assert terms == sorted(set(terms), key=str.lower)


def test_the_sheet_has_the_patterns_that_the_glossary_names():
    named = re.findall(r"(?m)^\| \*\*(.+?)\*\* \| A pattern", text_of("glossary"))
    assert sorted(named) == sorted(name.lower() for name in bold(text_of("patterns"))) != []


@pytest.mark.parametrize("name", ["glossary", "patterns"])
def test_it_is_delivered_and_its_links_lead_somewhere(name):
    links = set(re.findall(r"\]\(([^)]+)\)", text_of(name)))
    assert links | {f"{name}.ipynb"} <= dict(folder.course_files()).keys()
