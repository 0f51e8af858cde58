"""The rules of both games, on plain lists of lists."""

from loopboard.rules import queens, stratagem

__all__ = ["queens", "stratagem"]
