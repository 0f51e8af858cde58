"""Markdown as pages that need no other file."""

import re
from collections.abc import Sequence

from markdown_it import MarkdownIt
from markupsafe import Markup

from loopboard.templating import render


def markdown_html(text: str) -> Markup:
    """For the course's own text, whose links lead to files that only a course folder has."""
    unlinked = re.sub(r"\[((?:\\.|[^\]\n])+)\]\([\w./%-]+\.(?:ipynb|md|py)(?:#[^)]*)?\)", r"\1", text)
    return Markup(MarkdownIt("commonmark").enable("table").render(unlinked))


def markdown_page(text: str, title: str, stylesheets: Sequence[str] = ()) -> str:
    """`title` serves if the text doesn't open with one."""
    first, _, rest = text.lstrip().partition("\n")
    if first.startswith("# "):
        title, text = first.removeprefix("# "), rest
    return render(
        "publishing/prose.html",
        title=title,
        prose=markdown_html(text),
        stylesheets=list(stylesheets),
    )
