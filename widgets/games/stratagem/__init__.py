"""Stratagem in a notebook."""

from .game import StratagemGame

__all__ = ["StratagemGame"]
