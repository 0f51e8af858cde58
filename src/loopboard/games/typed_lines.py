"""Understanding what a player types."""

import re
import unicodedata

_LONGEST_NUMBER = 18


def read_numbers(line: str) -> list[int]:
    """The whole numbers in `0 2`, `0,2` or `(0, 2)`; none at all if anything else is mixed in."""
    words = re.findall(r"[^\s,;()\[\]]+", _tidy(line))
    if not all(re.fullmatch(r"[+-]?\d+", word) for word in words):
        return []
    # int() refuses thousands of digits, and any such number is simply too large.
    return [int(re.sub(r"^([+-]?)0+(?=\d)", r"\1", word)[:_LONGEST_NUMBER]) for word in words]


def read_yes_or_no(line: str) -> bool | None:
    """True for yes, False for no, None when it is neither."""
    return {"y": True, "yes": True, "n": False, "no": False}.get(_tidy(line).lower().strip(" .!'\""))


def _tidy(line: str) -> str:
    """Full-width digits become plain ones, and the mark that Windows pipes put first goes."""
    return unicodedata.normalize("NFKC", line).replace("\ufeff", "").strip()
