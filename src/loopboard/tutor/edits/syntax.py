"""Small syntax errors. The code has no tree yet, so these work on the text near the error."""

import re
from collections.abc import Iterator

from loopboard.tutor.edit import Edit, Splice

_COMMENT = r"(?=\s*(#.*)?$)"
_LONE_EQUALS = re.compile(r"(?<![=!<>+*/-])=(?![=<>])")
# What was written, and what it stood for.
_SLIPS = [
    (rf"(?<=[^:\s]){_COMMENT}", ":"),
    (rf";{_COMMENT}", ":"),
    (r"=<", "<="),
    (r"=>", ">="),
    (r"<>|=!|=/=", "!="),
    (r"===", "=="),
    (r"&&|\bAND\b|\bAnd\b", "and"),
    (r"\|\||\bOR\b|\bOr\b", "or"),
    (r"!(?!=)", "not "),
    (r"\s*\+\+", " += 1"),
    (r"\s*--", " -= 1"),
    (r"\b(else\s*if|elsif)\b", "elif"),
    (r"\belse(?=\s+[^:\s])", "elif"),
    (r"\belif(?=\s*:)", "else"),
    (r"(?<=\belse)\s+[^:]+(?=:)", ""),
    (r"[“”‘’]", '"'),
    (r"[)\]]", ""),
    (r"\]", ")"),
    (r"\)", "]"),
    (r"(?<=[\w\])\"])(?<!\bprint)(?= +[\w\[\"])", ","),
    (r"(?<=\d)(?=[A-Za-z(])", " * "),
    (r"(?<= )[x×](?= )", "*"),
    *((r"(?<=[\w\])\"])(?=[\s:,)\]]|$)", closer) for closer in (")", "]", '"')),
]
_REWRITES = [
    (r"(?<!\S)(\w+ *[-+*/][^=#]*?) *= *(\w+) *$", lambda found: f"{found[2]} = {found[1]}"),
    (r"\b(If|Elif|Else|For|While|Def|Return|Try|Except|In|IF|ELSE|FOR)\b", lambda found: found[0].lower()),
    (r"\bprint +([^(#].*)", lambda found: f"print({found[1]})"),
    (r"(\w+)( *[<>]=? *\w+ +(?:and|or) +)(?=[<>])", lambda found: f"{found[0]}{found[1]} "),
    (r"(\w+)( *[=!]= *\w+ +(?:and|or) +)(?=[=!]=)", lambda found: f"{found[0]}{found[1]} "),
]


def edits(text: str, error_line: int) -> Iterator[Edit]:
    lines = text.split("\n")
    indents = dict.fromkeys(line[: len(line) - len(line.lstrip())] for line in lines if line.strip())
    earlier = [number for number in range(1, min(error_line, len(lines))) if lines[number - 1].strip()]
    for number in [min(error_line, len(lines)), *earlier[-1:]]:
        start, line = sum(len(line) + 1 for line in lines[: number - 1]), lines[number - 1]
        cost = 0.5 if number == error_line else 0.8
        found: list[list[Splice]] = []
        for pattern, meant in _SLIPS:
            found.append(
                [Splice(start + m.start(), start + m.end(), meant) for m in re.finditer(pattern, line)]
            )
        for pattern, rewrite in _REWRITES:
            found.append(
                [Splice(start + m.start(), start + m.end(), rewrite(m)) for m in re.finditer(pattern, line)]
            )
        if re.match(r"\s*(if|elif|while|return)\b|.*=.*=", line):
            found.append(
                [Splice(start + m.start(), start + m.end(), "==") for m in _LONE_EQUALS.finditer(line)]
            )
        width = len(line) - len(line.lstrip())
        for indent in dict.fromkeys([*indents, *(indent + "    " for indent in indents)]):
            found.append([Splice(start, start + width, indent)])
        for splices in found:
            for chosen in [*([splice] for splice in reversed(splices)), splices]:
                if chosen:
                    yield Edit("syntax", cost, number, tuple(chosen), {"code": line.strip()})
