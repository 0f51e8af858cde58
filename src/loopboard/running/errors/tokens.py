"""Splits code that Python can't read into tokens and statements. `tokenize` gives up on just such code."""

import keyword
import re
from typing import NamedTuple

CLOSERS = {"(": ")", "[": "]", "{": "}"}
HEADERS = ("if", "elif", "else", "for", "while", "def", "class", "try", "except", "finally", "with")

_PREFIX = r"(?:[rRbBfFuU]{1,2})?"
_KINDS = {
    "gap": r"[ \t\f]+|\\\n|\#[^\n]*",
    "newline": r"\n",
    "text": _PREFIX
    + r"""(?:"{3}(?:\\[\s\S]|[^\\])*?"{3}|'{3}(?:\\[\s\S]|[^\\])*?'{3}"""
    + r"""|"(?!"")(?:\\[\s\S]|[^"\\\n])*"|'(?!'')(?:\\[\s\S]|[^'\\\n])*')""",
    "unclosed": r"""(?:"{3}|'{3}|["'])[^\n]*""",
    "number": r"\d[\w.]*",
    "word": r"\w+",
    "sign": r"===|!==|=<|=>|=!|<>|&&|\|\||\+\+|--|->|(?:\*\*|//|<<|>>|[-+*/%&|^<>=!:])=?|.",
}
_TOKEN = "|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items())


class Token(NamedTuple):
    kind: str
    text: str
    line: int
    start: int  # in the whole source
    end: int
    depth: int  # how many brackets are open round it

    @property
    def is_name(self) -> bool:
        return self.kind == "word" and not keyword.iskeyword(self.text)

    @property
    def is_value(self) -> bool:
        return self.is_name or self.kind in ("text", "number") or self.text in ("True", "False", "None")

    @property
    def ends_value(self) -> bool:
        return self.is_value or self.text in CLOSERS.values()


class Statement(NamedTuple):
    """One line, or several that brackets hold together."""

    tokens: list[Token]
    indent: str

    @property
    def line(self) -> int:
        return self.tokens[0].line

    @property
    def last_line(self) -> int:
        return self.tokens[-1].line + self.tokens[-1].text.count("\n")

    @property
    def first(self) -> str:
        return self.tokens[0].text

    @property
    def width(self) -> int:
        return len(self.indent.expandtabs(8))

    @property
    def opens_block(self) -> bool:
        return self.tokens[-1].text == ":"


def statements_in(source: str) -> list[Statement]:
    statements: list[Statement] = []
    line, depth, is_new = 1, 0, True
    for found in re.finditer(_TOKEN, source):
        kind, text = found.lastgroup or "", found.group()
        if kind == "newline":
            is_new = is_new or depth == 0
        elif kind != "gap":
            if is_new:
                indent = source[source.rfind("\n", 0, found.start()) + 1 : found.start()]
                statements.append(Statement([], indent))
                is_new = False
            if text in CLOSERS.values():
                depth = max(0, depth - 1)
            statements[-1].tokens.append(Token(kind, text, line, found.start(), found.end(), depth))
            if text in CLOSERS:
                depth += 1
        line += text.count("\n")
    return statements
