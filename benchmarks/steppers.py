"""What the feedback pages' steppers add to marking, in processor time. Not for Windows.

python benchmarks/steppers.py [FOLDER]
"""

import os
import sys
import tempfile
import threading
from collections import Counter
from pathlib import Path

from loopboard.classroom.kept import Kept
from loopboard.classroom.steppers import Steppers
from loopboard.course.course import Course
from loopboard.games.registry import explain, mark
from loopboard.marking.assessment import GRADED
from loopboard.storage import read_text

SAMPLES = Path(__file__).parents[1] / "tests/samples/programs"
seconds = Counter()


def timed(stage, work, *arguments):
    began = sum(os.times()[:4])
    result = work(*arguments)
    seconds[stage] += sum(os.times()[:4]) - began
    return result


paths = sorted(Path(sys.argv[1] if sys.argv[1:] else SAMPLES).glob("*/*.py"))
faulty = recorded = 0
with tempfile.TemporaryDirectory() as out:
    for path in paths:
        rubric, source = Course.load().rubric(path.parent.name), read_text(path)
        assessment, steppers = timed("marks", mark, rubric, source), Steppers(Path(out), rubric)
        timed("causes", explain, rubric, source, {}, assessment)
        if assessment.status == GRADED and assessment.losses:
            timed("steppers", steppers.record, path.stem, Kept(source, {}, assessment), threading.Event())
            faulty += 1
            recorded += bool(steppers.recall(path.stem))
print(f"{len(paths)} programs; {faulty} lost points, and {recorded} of those have a stepper")
print(", ".join(f"{stage} {spent:.1f} s" for stage, spent in seconds.items()))
print(f"steppers add {seconds['steppers'] / (seconds['marks'] + seconds['causes']):.0%}")
