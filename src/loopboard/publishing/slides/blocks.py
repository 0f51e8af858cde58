"""A lesson's cells, cut into what a slide can take or leave: paragraphs, tables, code and marks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from markdown_it import MarkdownIt

from loopboard.course.manuscript import Cell
from loopboard.course.marks import MARK
from loopboard.publishing.rehearsal.magic_line import split_magic

_parser = MarkdownIt("commonmark").enable("table")
_FIGURES = ("table_open", "bullet_list_open", "ordered_list_open", "fence", "code_block")
_PICTURE = re.compile(r"!\[[^\]]*\]\([^)]*\)|<img\b[^>]*>")
_FOLD = re.compile(r"</?details>|<summary>.*?</summary>|<!--.*?-->", re.DOTALL)
_ONLY_FOR_THE_NOTEBOOK = re.compile(
    r"\s*($|#|%(?!%)|!|progress\(|import \S+$|import \S+ as |from \S+ import )"
)


@dataclass(frozen=True, eq=False)
class Block:
    # "heading", "words", "figure" (a table, list, picture or fenced text), "code", "task", or a mark's name
    kind: str
    text: str = ""
    place: int = -1  # of its cell, among the lesson's
    cell: Cell = field(default_factory=dict)

    @property
    def is_mark(self) -> bool:
        return self.kind in ("slide", "show", "later", "skip", "treats")

    @property
    def is_content(self) -> bool:
        return self.kind in ("figure", "code", "task")


def blocks_of(cells: Sequence[Cell]) -> Iterator[Block]:
    """A task's text is its name. A code cell with nothing to show is left out, though it is still run."""
    for place, cell in enumerate(cells):
        if cell["cell_type"] == "markdown":
            yield from _markdown(cell, place)
        elif cell["cell_type"] == "code":
            if name := task_in(cell["source"]):
                yield Block("task", name, place, cell)
            elif _has_something_to_show(cell["source"]):
                yield Block("code", cell["source"], place, cell)


def task_in(source: str) -> str:
    found = re.match(r"\s*(?:%question|%%?check)[ \t]+([\w-]+)", source)
    return found[1] if found else ""


def slide_type(cell: Cell) -> Any:
    """What JupyterLab's Property Inspector calls the Slide Type."""
    return (cell.get("metadata", {}).get("slideshow") or {}).get("slide_type")


def _has_something_to_show(source: str) -> bool:
    return not all(map(_ONLY_FOR_THE_NOTEBOOK.match, split_magic(source)[1].split("\n")))


def _markdown(cell: Cell, place: int) -> Iterator[Block]:
    source = cell["source"].replace("\r\n", "\n")
    lines = source.split("\n")
    for token in _parser.parse(source):
        if token.level or not token.map:
            continue
        text = "\n".join(lines[token.map[0] : token.map[1]]).strip("\n")
        if mark := MARK.fullmatch(text.strip()):
            yield Block(mark[1].lower(), mark[2] or "", place, cell)
        elif token.type == "heading_open":
            yield Block("heading", text.partition("\n")[0].strip().strip("#").strip(), place, cell)
        elif token.type in _FIGURES or _PICTURE.fullmatch(text.strip()):
            yield Block("figure", text, place, cell)
        elif (
            token.type != "hr"
            and (words := _FOLD.sub("", text) if token.type == "html_block" else text).strip()
        ):
            yield Block("words", " ".join(words.split("\n")).strip(), place, cell)
