"""A built notebook as slides: one step a slide, with its result held back until the room has guessed."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from loopboard.checking.showing import on_slide
from loopboard.course.catalog import Catalog
from loopboard.publishing.pages import markdown_html
from loopboard.templating import macros, render

_DESCRIPTION = re.compile(r"^\*[^*].*\*")  # of the picture on the slide before


class _Slide(NamedTuple):
    heading: str
    prose: str
    cell: str = ""


def slides_html(path: Path, title: str) -> str:
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    slides = [slide for slide in _slides(cells) if slide.prose or slide.cell]
    return render("publishing/slides.html", title=title, slides=slides)


def _slides(cells: list[Any]) -> Iterator[_Slide]:
    """The words just before a cell share its slide. Those before a heading get one to themselves."""
    catalog, heading, waiting = Catalog(), "", ""
    for cell in cells:
        if cell["cell_type"] == "code":
            yield _Slide(heading, waiting, _cell_html(cell, catalog))
            waiting = ""
            continue
        text = _DESCRIPTION.sub("", "".join(cell["source"]))
        for place, part in enumerate(f"\n{text}".split("\n## ")):
            yield _Slide(heading, waiting)
            if place:
                heading, _, part = part.partition("\n")
            waiting = markdown_html(part) if part.strip() else ""
    yield _Slide(heading, waiting)


def _cell_html(cell: Any, catalog: Catalog) -> str:
    views, source = macros("publishing/slide_cells.html"), "".join(cell["source"])
    first, _, rest = source.partition("\n")
    match first.split():
        case [word, *_] if word.startswith(("%load_ext", "progress(")):
            return ""
        case ["%question" | "%%check" | "%check", name, *_]:
            task = catalog.find(name)
            return Markup(views.task(task, on_slide(task)))
    outputs = [output.get("data", {"text/plain": output.get("text", "")}) for output in cell["outputs"]]
    joined = [{kind: "".join(lines) for kind, lines in output.items()} for output in outputs]
    return Markup(views.code(rest if first.startswith("%%") else source, joined))
