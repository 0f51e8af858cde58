"""Angry Queens in a notebook."""

from .game import QueensGame
from .search import QueensSearch

__all__ = ["QueensGame", "QueensSearch"]
