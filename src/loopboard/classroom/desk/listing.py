"""A student's code as numbered lines of coloured pieces."""

import itertools
from functools import lru_cache
from typing import NamedTuple

from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Number, Operator, String

MOST_LINES = 3_000
_MOST_COLOURED = 40_000  # characters; more would hold up the move to the next student
_LONGEST_LINE = 1_000
_KINDS = [
    (Comment, "note"),
    (String.Doc, "note"),
    (String, "text"),
    (Number, "number"),
    (Keyword, "keyword"),
    (Operator.Word, "keyword"),
]

Line = list[tuple[str, str]]  # each piece's kind, and its text


class Listing(NamedTuple):
    lines: list[Line]
    left_out: int  # lines past the limit

    @staticmethod
    def indent_of(line: Line) -> int:
        text = line[0][1].expandtabs(4) if line else ""
        return len(text) - len(text.lstrip())

    @property
    def noted(self) -> list[int]:
        """The lines that hold a comment or a part of a docstring."""
        return [n for n, line in enumerate(self.lines, 1) if any(kind == "note" for kind, _ in line)]

    @property
    def opening_words(self) -> str:
        """The comments and docstring that come before any code but imports."""

        def is_before_the_code(line: Line) -> bool:
            code = "".join(text for kind, text in line if kind != "note").strip()
            return not code or code.startswith(("import ", "from "))

        top = itertools.takewhile(is_before_the_code, self.lines)
        notes = [text for line in top for kind, text in line if kind == "note" and not text.startswith("#!")]
        return " ".join(filter(None, (note.strip("#\"' \t=*-") for note in notes)))


@lru_cache(maxsize=32)
def listing_of(source: str) -> Listing:
    whole = source.removesuffix("\n").split("\n")
    shown = "\n".join(whole[:MOST_LINES])
    tokens = PythonLexer().get_tokens_unprocessed(shown[:_MOST_COLOURED])
    pieces = [(next((name for kind, name in _KINDS if token in kind), ""), text) for _, token, text in tokens]
    lines: list[Line] = [[]]
    for kind, run in itertools.groupby([*pieces, ("", shown[_MOST_COLOURED:])], key=lambda piece: piece[0]):
        first, *rest = "".join(text for _, text in run).split("\n")
        lines[-1].append((kind, first))
        lines += [[(kind, text)] for text in rest]
    return Listing(list(map(_shortened, lines)), max(0, len(whole) - MOST_LINES))


def _shortened(line: Line) -> Line:
    text = "".join(text for _, text in line)
    if len(text) > _LONGEST_LINE:
        return [("", f"{text[:_LONGEST_LINE]}…")]
    return [piece for piece in line if piece[1]]
