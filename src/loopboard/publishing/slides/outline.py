"""What goes on each slide, by the lesson's marks. No code is run here."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import pairwise

from loopboard.course.adapting import cells_in
from loopboard.course.course import Course
from loopboard.course.lesson import Lesson
from loopboard.course.manuscript import Cell
from loopboard.publishing.slides import default_marks, sentences
from loopboard.publishing.slides.blocks import Block, blocks_of, slide_type
from loopboard.wording import Message

Warn = Callable[[Message], None]  # a slip in the marks never costs an instructor the deck
_MOST_UNDER_THE_TITLE = 30  # words


@dataclass
class Slide:
    section: str
    headline: str = ""
    id: str = ""
    lead: list[Block] = field(default_factory=list)
    main: Block | None = None  # a figure, a cell of code or a task
    ending: list[Block] = field(default_factory=list)  # held back until the rest has been seen
    prose: list[str] = field(default_factory=list)  # all that the lesson says here, for the speaker
    treats: list[str] = field(default_factory=list)

    @property
    def task_name(self) -> str:
        return self.main.text if self.main and self.main.kind == "task" else ""


def outline(cells: Sequence[Cell], lesson: Lesson, warn: Warn = lambda _: None) -> list[Slide]:
    """The first slide is the title's."""
    blocks = [block for block in blocks_of(cells) if slide_type(block.cell) != "skip"]
    has_types = any(slide_type(cell) in ("slide", "subslide", "fragment") for cell in cells)
    slides = [_title_slide(blocks, lesson)]
    for heading, section in _sections(blocks):
        if any(block.kind in ("slide", "show", "skip") for block in section):
            marked = _with_quotations(section, warn)
        elif has_types:
            marked = default_marks.by_slide_type(section)
        else:
            notes = [block for block in section if slide_type(block.cell) == "notes"]
            marked = iter([*default_marks.by_rule_of_thumb([b for b in section if b not in notes]), *notes])
        slides += _Section(heading, slides[-1]).read(list(marked))
    _give_ids(slides)
    return slides


def anchor(course: Course, lesson: Lesson, *topics: str | None) -> str:
    """The end of a link to the slide for the first exercise, mistake or rubric item that has one."""
    source = lesson.source
    known = _anchors(course, lesson.name, source.stat().st_mtime_ns if source else 0)
    return next((f"#/{known[topic]}" for topic in topics if topic in known), "")


@lru_cache(maxsize=100)
def _anchors(course: Course, name: str, _changed: int) -> dict[str | None, str]:
    lesson = next(each for each in [*course.lessons, *course.dropped] if each.name == name)
    slides = outline(cells_in(course, lesson), lesson)
    return {
        topic: slide.id for slide in reversed(slides) for topic in (*slide.treats, slide.task_name) if topic
    }


def _title_slide(blocks: list[Block], lesson: Lesson) -> Slide:
    """Takes the first heading off the blocks, and a short paragraph that comes straight after it."""
    slide = Slide("", lesson.title)
    if blocks and blocks[0].kind == "heading":
        slide.headline = blocks.pop(0).text
    if blocks and blocks[0].kind == "words" and len(blocks[0].text.split()) <= _MOST_UNDER_THE_TITLE:
        slide.prose.append(blocks[0].text)
        slide.lead.append(Block("words", " ".join(sentences.for_the_room(blocks.pop(0).text))))
    return slide


def _sections(blocks: Sequence[Block]) -> Iterator[tuple[str, list[Block]]]:
    heading, section = "", list[Block]()
    for block in blocks:
        if block.kind == "heading":
            yield heading, section
            heading, section = block.text, []
        else:
            section.append(block)
    yield heading, section


def _with_quotations(section: Sequence[Block], warn: Warn) -> Iterator[Block]:
    """Finishes each "Opening words..." from the nearest paragraph below the mark, or else above it."""
    for at, block in enumerate(section):
        text = block.text
        if block.kind in ("slide", "show") and text.endswith("..."):
            near = [each.text for each in [*section[at:], *reversed(section[:at])] if each.kind == "words"]
            found = {opening: sentences.starting(opening, near) for opening in text.split("...")[:-1]}
            for opening in (opening for opening, sentence in found.items() if sentence is None):
                warn(Message("slide-warning.no-sentence", opening=opening.strip()))
            text = " ".join(filter(None, found.values()))
        if block.kind == "show" and block.text:
            yield replace(block, kind="say", text=text)
        else:
            yield replace(
                block, text=text.removesuffix(".") if block.kind == "slide" and text != block.text else text
            )


class _Section:
    def __init__(self, heading: str, slide_before: Slide) -> None:
        self._heading, self._slides = heading, list[Slide]()
        self._slide = slide_before  # takes the prose that comes before the section's first slide
        self._is_open = self._is_skipping = False

    def read(self, blocks: Sequence[Block]) -> list[Slide]:
        treats: list[str] = []
        for before, block in pairwise([Block("start"), *blocks]):
            if block.kind == "treats":
                treats += re.findall(r"[\w-]+", block.text)
                continue
            self._take(block, before)
            if self._is_open:
                self._slide.treats += treats
                treats = []
        return [slide for slide in self._slides if slide.headline or slide.lead or slide.main or slide.ending]

    def _take(self, block: Block, before: Block) -> None:
        is_asked_for = before.kind in ("show", "later")
        if block.kind == "words":
            self._slide.prose.append(block.text)
        if block.kind == "slide":
            self._begin(block.text)
        elif block.kind == "skip":
            self._is_open, self._is_skipping = False, True
        elif block.kind == "task" and not self._is_skipping:
            self._set_task(block, before)
        elif block.kind == "say" or (is_asked_for and not block.is_mark):
            self._show(block, held=before.kind == "later")
        elif block.is_content and self._is_open and not self._slide.main:
            self._slide.main = block
        elif block.kind == "figure":
            self._slide.prose.append(block.text)

    def _begin(self, headline: str = "") -> None:
        self._slide = Slide(self._heading, headline)
        self._slides.append(self._slide)
        self._is_open, self._is_skipping = True, False

    def _show(self, block: Block, held: bool) -> None:
        if not self._is_open or (block.kind == "code" and self._slide.main):
            self._begin()
        if block.kind == "code":
            self._slide.main = block
        elif self._slide.main or held:
            self._slide.ending.append(block)
        else:
            self._slide.lead.append(block)

    def _set_task(self, block: Block, before: Block) -> None:
        """With no mark of its own, it has a slide all the same. The paragraph above it says what to do."""
        if not self._is_open or self._slide.main:
            earlier = self._slide
            self._begin()
            if before.kind == "words" and not any(before is shown for shown in earlier.ending):
                self._slide.prose.append(earlier.prose.pop())
                self._slide.lead.append(Block("words", " ".join(sentences.for_the_room(before.text))))
        self._slide.main = block


def _give_ids(slides: Sequence[Slide]) -> None:
    """An exercise's slide has its name. The others are named for their words, so that links outlast edits."""
    taken = {slide.task_name for slide in slides}
    named: set[str] = set()
    for slide in slides:
        words = re.findall("[a-z0-9]+", (slide.headline or slide.section).lower())
        stem = slide.task_name or "-".join(["on", *words[:6]])
        slide.id, number = stem, 1
        while slide.id in named or (slide.id != slide.task_name and slide.id in taken):
            number += 1
            slide.id = f"{stem}-{number}"
        named.add(slide.id)
