"""Marks for a section whose author gave none: from its cells' Slide Types, or else by rule of thumb."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from loopboard.publishing.slides.blocks import Block, slide_type
from loopboard.publishing.slides.sentences import for_the_room, within

_MOST_WORDS = 30  # above or below a slide's code
_MOST_POINTS = 3  # on a slide of words alone


def by_slide_type(blocks: Sequence[Block]) -> Iterator[Block]:
    """As in any notebook's slide show, a cell is shown whole."""
    place = None
    for block in blocks:
        if block.is_mark:
            yield block
            continue
        wanted = slide_type(block.cell)
        if place is None or (block.place != place and wanted in ("slide", "subslide")):
            yield Block("slide")
        place = block.place
        if wanted != "notes":
            yield Block("later" if wanted == "fragment" else "show")
        yield block


def by_rule_of_thumb(blocks: Sequence[Block]) -> Iterator[Block]:
    """A slide for each cell or figure, with its nearest sentences. Other paragraphs give a point each."""
    points, after_code = 0, False
    for block, following in pairwise([*blocks, Block("end")]):
        said = for_the_room(block.text) if block.kind == "words" else []
        if block.is_content and points >= 0:
            yield Block("slide")
        if block.is_content:
            points, after_code = 0, block.kind == "code"
        elif block.kind == "words" and following.is_content:
            lead = said if following.kind == "task" else within(_MOST_WORDS, said[::-1])[::-1]
            yield from (Block("slide"), *_saying(lead))
            points = -1  # its slide is open
        elif said and after_code:
            yield from _saying(within(_MOST_WORDS, said))
            after_code = False
        elif said:
            if points % _MOST_POINTS == 0:
                yield Block("slide")
            yield from _saying(within(_MOST_WORDS, said))
            points += 1
        yield block


def _saying(some: Sequence[str]) -> list[Block]:
    return [Block("say", " ".join(some))] if some else []
