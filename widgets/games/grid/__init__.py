"""A game on the button grid, from any plain rules."""

from .game import GridGame

__all__ = ["GridGame"]
