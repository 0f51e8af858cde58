"""Mistakes in "ask until valid" loops. In each case, the last typed line is the first valid one."""

from loopboard.checking.attempt import Attempt
from loopboard.checking.diagnoses import Diagnosis
from loopboard.checking.run import Run
from loopboard.tutor.mistake import Mistake
from loopboard.wording import Message


def asking_loop(attempt: Attempt) -> Diagnosis | None:
    if all(len(case.typed) != 1 for case in attempt.exercise.all_cases):
        return None  # no one line is ever enough, so this is some other kind of conversation
    typed = [run for run in attempt.failures if run.case.typed]
    early = [run for run in typed if run.lines_read < len(run.case.typed)]
    if early and not any(run.lines_read for run in attempt.runs):
        return Diagnosis(early[0], Mistake(None, Message("asking.never-asks")))
    most_read = max(run.lines_read for run in attempt.runs)
    longest = max(len(run.case.typed) for run in attempt.runs)
    gives_up = [run for run in early if run.lines_read == most_read]
    limited = most_read <= 2 or len(gives_up) == len(early)  # not merely fooled by one kind of line
    if gives_up and limited and most_read < longest and not _skips_its_loop(attempt, gives_up[0]):
        why = Message("asking.gives-up", times=most_read, has_a_while="while " in attempt.source)
        return Diagnosis(gives_up[0], Mistake("asks-once", why, _asking_line(attempt, gives_up[0])))
    if typed and all(run.error and run.error.kind == "out-of-input" for run in attempt.runs):
        why = Message("asking.never-satisfied", error=_hidden_error(typed[0]))
        id = "endless-loop" if "while" in attempt.source else None
        return Diagnosis(typed[0], Mistake(id, why, _deciding_line(attempt, typed[0])))
    for run in typed:
        if run.error and run.error.kind == "out-of-input":
            why = Message("asking.refuses-valid", typed=run.case.typed[-1], error=_hidden_error(run))
        elif run in early and run.lines_read:
            why = Message("asking.accepts-invalid", typed=run.case.typed[run.lines_read - 1])
        else:
            continue
        return Diagnosis(run, Mistake("wrong-condition", why, _deciding_line(attempt, run)))
    return None


def _hidden_error(run: Run) -> Message | None:
    return run.error.what if run.error and "hidden" in run.error.facts else None


def _skips_its_loop(attempt: Attempt, run: Run) -> bool:
    """A loop whose test is never True also reads just once; there the test is the fault."""
    tests = [step.outcome for step in attempt.trace(run).steps if step.site and step.site.kind == "while"]
    return bool(tests) and not any(tests)


def _asking_line(attempt: Attempt, run: Run) -> int | None:
    return next((step.line for step in attempt.trace(run).steps if step.typed == run.lines_read), None)


def _deciding_line(attempt: Attempt, run: Run) -> int | None:
    """The last real test after the line was read."""
    for step in reversed(attempt.trace(run).steps):
        site = step.site
        if site and step.typed == run.lines_read and site.kind in ("if", "while") and site.names:
            return step.line
    return None
