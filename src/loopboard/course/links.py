"""Links in a course's Markdown, made to lead only to what the course has."""

import re
from collections.abc import Callable, Collection, Iterator
from pathlib import PurePosixPath
from urllib.parse import quote, unquote

from loopboard.course.content import program_file
from loopboard.course.course import Course
from loopboard.course.lesson import Lesson

_CODE = r"(?P<code>^(?P<fence>```+|~~~+)(?s:.*?)^(?P=fence)|(?P<tick>`+)[^`\n]+(?P=tick))"
_KINDS = (
    r"""\[(?P<words>(?:\\.|[^\]\n])*)\]\(\s*(?P<target><[^>\n]+>|[^)\s]+)(?:\s+["'][^)\n]*)?\s*\)""",
    r"""<a\s[^>]*?href=["'](?P<target>[^"']+)["'][^>]*>(?P<words>(?s:.*?))</a>""",
)
_LINKS = [re.compile(f"{_CODE}|{kind}", re.MULTILINE) for kind in _KINDS]
_SPACED = re.compile(_CODE + r"|\]\([\w./-]+(?: [\w./-]+)+\.[A-Za-z]\w+\)", re.MULTILINE)
_DEFINITION = re.compile(r"(?m)^\[([^\]\n]+)\]:\s*(\S+\.ipynb\S*)[ \t]*$")
_GONE = "\0[^\0\1]*\1"  # the words of a link that led nowhere
_TIDYING = (
    (" \\(\0\\d+[a-z]?\1\\)", ""),  # a lesson's number, in brackets
    ("\\| \0\\d+[a-z]?\1 \\|", "| — |"),  # or in a table
    (f"{_GONE} · | · {_GONE}", ""),  # one of a row of links
    (f"(?m)\n*^[\\w ]+: {_GONE}$", ""),  # a line that was only a label and links
    ("[\0\1]", ""),
)


def to_lesson(lesson: Lesson, folder: str = "") -> str:
    return f"[{plain(lesson.title)}]({folder}{quote(lesson.notebook)})"


def plain(text: str) -> str:
    """As Markdown that shows just this."""
    return re.sub(r"([\\\[\]*_<>|$])", r"\\\1", text)


def targets(text: str) -> Iterator[str]:
    """The files that it links to, as paths from its own folder."""
    text = _with_spaces_escaped(text)
    for link in _LINKS:
        yield from filter(None, (_path(found["target"]) for found in link.finditer(text) if found["target"]))


def fitted(text: str, course: Course, folder: str = "", beside: Collection[str] = ()) -> str:
    """`folder` is the way from this text to the notebooks. `beside` are other files that go with it."""
    for label, target in _DEFINITION.findall(text):
        uses = rf"(?i)\[([^\]\n]+)\]\[{re.escape(label)}\]|\[({re.escape(label)})\](?:\[\])?(?![:(])"
        text = re.sub(uses, _inline(target), text)
    text = _with_spaces_escaped(_DEFINITION.sub("", text))

    def fit(found: re.Match[str]) -> str:
        path = _path(found["target"]) if found["target"] else ""
        if not path or path in beside:
            return found[0]
        place = _place_of(PurePosixPath(path), course, folder)
        if place is None:
            return f"\0{found['words']}\1"
        if place == path:
            return found[0]
        start, end = (at - found.start() for at in found.span("target"))
        return found[0][:start] + quote(place) + "".join(found["target"].partition("#")[1:]) + found[0][end:]

    for link in _LINKS:
        text = link.sub(fit, text)
    for pattern, replacement in _TIDYING:
        text = re.sub(pattern, replacement, text)
    return text


def _with_spaces_escaped(text: str) -> str:
    """Markdown shows `![map](route map.png)` as it stands."""
    return _SPACED.sub(lambda found: found["code"] or found[0].replace(" ", "%20"), text)


def _inline(target: str) -> Callable[[re.Match[str]], str]:
    return lambda found: f"[{found[1] or found[2]}]({target})"


def _path(target: str) -> str:
    """Empty for a web address, an attachment or a heading."""
    target = target.strip("<>")
    return "" if re.match(r"[\w+.-]+:|/", target) else unquote(target.partition("#")[0]).removeprefix("./")


def lesson_at(path: PurePosixPath) -> str:
    """A link may name a lesson's notebook, or its text in the instructor's folder."""
    if path.name in ("lesson.md", "lesson.ipynb"):
        return path.parent.name
    return path.stem if path.suffix == ".ipynb" else ""


def _place_of(path: PurePosixPath, course: Course, folder: str) -> str | None:
    """Where a learner has this file. None for a notebook or an assignment that they won't have."""
    if name := lesson_at(path):
        return next((folder + each.notebook for each in course.with_notebooks if each.name == name), None)
    if path.parent.name == "assignments":
        handed_out = [
            f for name in course.assignments for f in (f"assignments/{name}.md", program_file(name))
        ]
        return str(path) if f"assignments/{path.name}" in handed_out else None
    return str(path)
