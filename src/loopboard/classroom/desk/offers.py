"""What the number keys offer: style points, and comments that have been written before."""

from collections import Counter
from collections.abc import Iterable

from loopboard.classroom.results import Result
from loopboard.marking.rubric import rounded

COMMENT_KEYS = "789"
_MOST_WHOLE_POINTS = 6
_MOST_COMMENTS = 30


def style_scale(most: float) -> list[float]:
    """The points for the keys from 0 up: whole ones if there are keys enough, or else quarters."""
    if most == int(most) and most <= _MOST_WHOLE_POINTS:
        return list(range(int(most) + 1))
    return [rounded(most * quarter / 4) for quarter in range(5)]


def saved_comments(results: Iterable[Result], student: Result) -> list[str]:
    """Each line that anyone has been told. First come those told for a fault that this student has too."""
    uses: Counter[str] = Counter()
    for_the_same_fault = set()
    for result in results:
        lines = lines_of(result.decision.comment)
        is_another = result.key != student.key  # or each key would shuffle the list
        uses.update(dict.fromkeys(lines, int(is_another)))
        if lines and is_another and result.fault_keys & student.fault_keys:
            for_the_same_fault.update(lines)
    return sorted(uses, key=lambda line: (line not in for_the_same_fault, -uses[line], line))[:_MOST_COMMENTS]


def lines_of(comment: str) -> list[str]:
    return list(filter(None, map(str.strip, comment.splitlines())))


def merged(before: str, typed: str, present: str) -> str:
    """What was typed, and any lines that the comment has gained since the typing began."""
    gained = [line for line in lines_of(present) if line not in lines_of(before)]
    return with_lines(typed.strip(), "\n".join(gained))


def with_lines(comment: str, more: str) -> str:
    """What was said already stays, and isn't said twice."""
    new = [line for line in lines_of(more) if line not in lines_of(comment)]
    return "\n".join(filter(None, [comment, *new]))
