"""What a file that was handed in is: a program, a starter, part of the course, or paperwork."""

import ast
import contextlib
import hashlib
import re
from functools import cache
from pathlib import PurePosixPath

from loopboard.classroom.collecting import Found
from loopboard.course import content
from loopboard.errors import UserError
from loopboard.games import registry
from loopboard.marking.programs import asks
from loopboard.storage import decode
from loopboard.tutor.source import parse

PYTHON = (".py", ".pyw")
LANGUAGES = {".java": "Java", ".class": "compiled Java", ".c": "C", ".cpp": "C++", ".js": "JavaScript"}
NOT_CODE = set(".pdf .doc .docx .rtf .odt .pages .png .jpg .jpeg .md .html .csv .xls .xlsx .ods".split())
_PAPERWORK = re.compile(r"(?i)(read[ _-]?me|licen[cs]e)([ _.-].*)?|index\.html?|.*\.(csv|tsv|xlsx?|ods)")
_PROGRESS = "loopboard-progress.json"
# Each starter that learners have been given, by _fingerprint. An autograder has no lessons to read them from.
_STARTERS_GIVEN = {"d94c91edf5afd85c", "2e6051661f756ddf", "7c6b27ef3de5ef75", "00be8a61ae90649e"}


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def text_of(found: Found) -> str:
    """Empty if it can't be read. That is reported when its owner's program is chosen."""
    try:
        return "" if suffix_of(found.parts[-1]) in NOT_CODE else decode(found.read())
    except UserError:
        return ""


def is_paperwork(found: Found) -> bool:
    name = found.parts[-1]
    return bool(_PAPERWORK.fullmatch(name)) and suffix_of(name) not in (*PYTHON, ".ipynb", ".zip")


def is_work(found: Found) -> bool:
    """Whether it may be somebody's answer, markable or not."""
    suffix = suffix_of(found.parts[-1])
    if is_paperwork(found) or suffix in NOT_CODE:
        return False
    return bool(found.problem) or suffix in (*PYTHON, ".ipynb", ".json", *LANGUAGES) or asks(text_of(found))


def games_named_in(name: str) -> set[str]:
    return {game for game in _games() if game.removesuffix("s") in name.lower()}


@cache
def _games() -> list[str]:
    return list(registry.names())


def is_course_folder(paths: list[tuple[str, ...]]) -> bool:
    """Whether these paths, below one folder, are those of a learner's copy of the course."""
    loose = [path[0] for path in paths if len(path) == 1]
    assigned = [path[1] for path in paths if len(path) == 2 and path[0] == "assignments"]
    return (
        _PROGRESS in loose
        or any(name in _course_names() for name in assigned)
        or sum(name in _course_names() for name in loose if name.endswith(".ipynb")) > 1
    )


def is_from_a_lesson(name: str) -> bool:
    """A lesson's notebook, or a program that a lesson has the learner write."""
    original = re.sub(r"-(new\d*|Copy\d+)(?=\.)", "", name)
    if name.endswith(".ipynb"):
        return original in _course_names() or bool(re.match(r"\d\d[a-z]?-", name))
    return original in _course_names() and not games_named_in(name)


@cache
def _course_names() -> set[str]:
    names = set()
    with contextlib.suppress(ModuleNotFoundError):
        for lesson in content.lessons():
            text = (lesson / "lesson.md").read_text(encoding="utf-8")
            names |= {f"{lesson.name}.ipynb", *re.findall(r"(?m)^%(?:play|%writefile) (\w+\.py)", text)}
        names |= {PurePosixPath(content.program_file(each.name)).name for each in content.assignments()}
    return names


def is_a_starter(source: str, others: tuple[str, ...] = ()) -> bool:
    """Comments, the description and layout aside."""
    return bool(fingerprint := _fingerprint(source)) and fingerprint in _starters(others)


@cache
def _starters(others: tuple[str, ...]) -> set[str]:
    texts = list(others)
    with contextlib.suppress(ModuleNotFoundError):
        texts += [(each / "starter.py").read_text(encoding="utf-8") for each in content.assignments()]
    return _STARTERS_GIVEN | set(map(_fingerprint, texts))


def _fingerprint(source: str) -> str:
    try:
        tree = parse(source)
        code = ast.unparse(ast.Module(tree.body[1:] if ast.get_docstring(tree) else tree.body, []))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return ""
    return hashlib.sha256(code.encode("utf-8", "replace")).hexdigest()[:16] if code else ""
