"""What can still be reached from a position, for hints and counts."""

from loopboard.solvers import queens, stratagem

__all__ = ["queens", "stratagem"]
