"""Markdown, code and a cell's outputs, as HTML that needs no other file."""

import base64
import mimetypes
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote

from markupsafe import Markup

from loopboard.course.lesson import Lesson
from loopboard.publishing.pages import markdown_html
from loopboard.publishing.slides.blocks import Block
from loopboard.running import player
from loopboard.templating import macros

_PYTHON_FENCE = re.compile(r"```py(?:thon)?\n(.*)\n```", re.DOTALL)
_DIFF_FENCE = re.compile(r"```diff\n(.*)\n```", re.DOTALL)
_SOURCE = re.compile(r'(<img\b[^>]*\bsrc=")([^"]+)')


def coloured(code: str) -> Markup:
    return Markup("\n").join(player.coloured(code)) if code.strip() else Markup()


def inline(markdown: str) -> Markup:
    return Markup(str(markdown_html(markdown)).strip().removeprefix("<p>").removesuffix("</p>"))


def block_html(block: Block, lesson: Lesson) -> Markup:
    if fenced := _PYTHON_FENCE.fullmatch(block.text):
        return Markup(macros("publishing.slides/parts.html").code(coloured(fenced[1])))
    if fenced := _DIFF_FENCE.fullmatch(block.text):
        lines = [(line[:1], coloured(line[1:])) for line in fenced[1].split("\n")]
        return Markup(macros("publishing.slides/parts.html").diff(lines))
    html = str(markdown_html(block.text))
    return Markup(_SOURCE.sub(lambda found: found[1] + _held_in_the_page(found[2], block, lesson), html))


def _held_in_the_page(address: str, block: Block, lesson: Lesson) -> str:
    name = unquote(address)
    for kind, data in block.cell.get("attachments", {}).get(name.removeprefix("attachment:"), {}).items():
        return f"data:{kind};base64,{''.join(data)}"
    kind = mimetypes.guess_type(name)[0] or ""
    if ":" not in name and kind.startswith("image/") and (path := lesson.file(name)):
        return f"data:{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"
    return address


def stored_outputs(cell: Mapping[str, Any]) -> list[dict[str, str]]:
    """Those of a saved notebook. A live widget's own output says nothing without its kernel."""
    bundles = [
        output.get("data", {"text/plain": output.get("text", "")}) for output in cell.get("outputs", [])
    ]
    joined = [{kind: "".join(lines) for kind, lines in bundle.items()} for bundle in bundles]
    still = [b for b in joined if "text/html" in b or not any("widget" in kind for kind in b)]
    return [
        bundle for bundle in still if any(bundle.values()) and "lb-standby" not in bundle.get("text/html", "")
    ]
