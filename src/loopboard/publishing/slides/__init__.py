"""A lesson as a deck for the room. See docs/slides.md."""

from loopboard.publishing.slides.deck import deck_html
from loopboard.publishing.slides.for_students import write_for_students
from loopboard.publishing.slides.outline import anchor

__all__ = ["anchor", "deck_html", "write_for_students"]
