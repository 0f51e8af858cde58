"""The learning systems. Each module knows how one names a download, and the form of its gradebook."""

from loopboard.classroom.lms.blackboard import Blackboard
from loopboard.classroom.lms.brightspace import Brightspace
from loopboard.classroom.lms.canvas import Canvas
from loopboard.classroom.lms.moodle import Moodle
from loopboard.classroom.lms.system import System

# Canvas is last, as its names are the easiest to hit on by chance.
SYSTEMS: dict[str, System] = {each.name: each for each in (Moodle(), Blackboard(), Brightspace(), Canvas())}
