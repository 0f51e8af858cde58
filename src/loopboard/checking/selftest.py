"""Does an exercise do what its author declared?"""

from collections.abc import Iterator

from loopboard.checking.exercise import Exercise, Task
from loopboard.checking.judge import check
from loopboard.checking.questions import Choose, ClickCells, Question
from loopboard.checking.verdict import FAILED, NOT_ATTEMPTED, PASSED
from loopboard.errors import UserError


def faults(task: Task) -> list[str]:
    try:
        return list(_faults(task))
    except Exception as error:  # an author's cases and overrides are code too
        return [str(error) if isinstance(error, UserError) else repr(error)]


def _faults(task: Task) -> Iterator[str]:
    if isinstance(task, Exercise):
        trials: list[tuple[str, str, str, str | None]] = [
            ("the solution", task.solution, PASSED, None),
            ("the stub", task.starting_code, NOT_ATTEMPTED, None),
        ]
        for number, wrong in enumerate(task.wrong, 1):
            source = wrong.source(task.solution)
            # A bug that is also the stub counts as not attempted until something about it changes.
            trials.append(
                (f"wrong answer {number}", source + "\npass" * (source == task.stub), FAILED, wrong.mistake)
            )
        for what, source, status, mistake in trials:
            verdict = check(task, source)
            if (verdict.status, verdict.mistake) != (status, mistake):
                yield (
                    f"{what} should give {status} ({mistake}), not {verdict.status} ({verdict.mistake}): "
                    f"{verdict.message}"
                )
    elif isinstance(task, Question):
        right = task.right_answer()
        if not right:
            yield "it has no right answer"
        if task.trace.error and not isinstance(task, Choose):
            yield f"its code fails: {task.trace.error}"
        if isinstance(task, Choose | ClickCells):
            if (right if isinstance(task, Choose) else tuple(right)) in task.wrong:
                yield f"{right!r} is listed as wrong, but is right"
