"""Choosing sentences from a lesson's paragraphs."""

import re
from collections.abc import Sequence

_CODE = re.compile(r"`[^`]*`")
_GAP = re.compile(r"(?<!\be\.g)(?<!\bi\.e)[.?!][*\"”)]*(\s+)(?=[A-Z`*\"“(\[\d])")
# What only a reader at a notebook can do.
_AT_THE_KEYBOARD = re.compile(
    r"\b(press(es|ing)?|click|scroll)\b|\brun (it|this|that|them|the (next )?cells?)\b"
    r"|%%?\w|\.ipynb\)|^Step through",
    re.IGNORECASE,
)


def sentences(paragraph: str) -> list[str]:
    masked = _CODE.sub(lambda code: "`" * len(code[0]), paragraph)
    cuts = [0, *(gap.end() for gap in _GAP.finditer(masked)), len(paragraph)]
    return [paragraph[start:end].strip() for start, end in zip(cuts, cuts[1:], strict=False)]


def for_the_room(paragraph: str) -> list[str]:
    return [sentence for sentence in sentences(paragraph) if not _AT_THE_KEYBOARD.search(sentence)]


def within(most_words: int, some: Sequence[str]) -> list[str]:
    """The first, and as many more as there is room for."""
    kept = list(some[:1])
    for sentence in some[1:]:
        if len(" ".join([*kept, sentence]).split()) > most_words:
            break
        kept.append(sentence)
    return kept


def starting(opening: str, paragraphs: Sequence[str]) -> str | None:
    """The first sentence that opens with these words, whatever their type."""
    every = (sentence for paragraph in paragraphs for sentence in sentences(paragraph))
    wanted = (plain(opening), opening.strip())  # a * in it may be code without its backticks
    return next((sentence for sentence in every if plain(sentence).startswith(wanted)), None)


def plain(markdown: str) -> str:
    return re.sub(r"`([^`]*)`|\*", r"\1", markdown).strip()
