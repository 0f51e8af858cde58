"""Markdown as pages that need no other file."""

import re

from markdown_it import MarkdownIt

from loopboard.drawing import page_html

TABLES = ".prose table { margin: 1em 0; } .prose tr { border-bottom: 1px solid #8886; }"


def markdown_html(text: str) -> str:
    """For the course's own text, whose links lead to files that only a course folder has."""
    unlinked = re.sub(r"\[([^\]\n]+)\]\([\w./-]+\.(?:ipynb|md|py)\)", r"\1", text)
    return f'<div class="prose">{MarkdownIt("commonmark").enable("table").render(unlinked)}</div>'


def markdown_page(text: str) -> str:
    title, _, rest = text.partition("\n")
    return page_html(title.removeprefix("# "), markdown_html(rest), TABLES)
