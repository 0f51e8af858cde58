"""A lesson as a deck for the room. See docs/slides.md."""

from loopboard.publishing.slides.deck import decks_html, has_a_deck
from loopboard.publishing.slides.for_students import write_for_students
from loopboard.publishing.slides.outline import anchor

__all__ = ["anchor", "decks_html", "has_a_deck", "write_for_students"]
