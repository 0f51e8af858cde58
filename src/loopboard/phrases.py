"""Small pieces of English that many sentences need."""

from collections.abc import Iterable


def count_of(number: int, noun: str, plural: str = "") -> str:
    """`1 piece`, `2 pieces`."""
    if number == 1:
        return f"1 {noun}"
    return f"{number:,} {plural or noun + 's'}"


def listed(items: Iterable[str], last_word: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    words = list(items)
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last_word} {words[-1]}"


def shortened(text: str, most: int) -> str:
    if len(text) > most:
        return text[:most] + "…"
    return text
