"""Fresh problems without end. These are the names that a lesson's practice.py imports."""

from loopboard.practice.drill import Drill, Topic
from loopboard.practice.examples import boards, lists, squares
from loopboard.practice.slips import indented, missing, moved, swap, wiped

__all__ = ["Drill", "Topic", "boards", "indented", "lists", "missing", "moved", "squares", "swap", "wiped"]
