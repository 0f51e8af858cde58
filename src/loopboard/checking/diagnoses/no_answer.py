"""Answers that never reach a usable result: crashes, endless loops, nothing set, a given value spoiled."""

from loopboard.checking.attempt import Attempt, spread
from loopboard.checking.diagnoses import Diagnosis
from loopboard.checking.exercise import PRINTED
from loopboard.checking.run import MISSING, Run
from loopboard.running.trace import Problem
from loopboard.running.values import describe
from loopboard.tutor.given_restored import with_given_restored
from loopboard.tutor.mistake import Mistake
from loopboard.tutor.source import reads_name
from loopboard.wording import Message


def endless(attempt: Attempt) -> Diagnosis | None:
    run = attempt.runs[-1]
    if run.error and run.error.kind == "endless":
        return Diagnosis(run, Mistake("endless-loop", run.error.what, run.error.line))
    return None


def overwritten_given(attempt: Attempt) -> Diagnosis | None:
    """Only where that is the cause: counting `rows` down to 0 is a fair way to use it."""
    for name in attempt.exercise.given_names:
        runs = [run for run in attempt.failures if name in run.rebound]
        if not runs:
            continue
        sites = [s.site for s in attempt.trace(runs[0]).steps if s.site and name in s.site.names]
        setter = next((site for site in sites if name in site.targets), None)
        if setter is None:
            continue
        unread = setter is sites[0] and not reads_name(setter.node, name)
        if unread or attempt.works(with_given_restored(attempt.source, name), spread(runs, 8)):
            pasted = unread and setter.kind == "statement"
            why = Message("no-answer.overwritten-given", line=setter.line, name=name, pasted=pasted)
            return Diagnosis(runs[0], Mistake("changed-given", why, setter.line))
    return None


def crash(attempt: Attempt) -> Diagnosis | None:
    run = next((run for run in attempt.failures if run.error and run.error.kind == "crash"), None)
    if run is None or run.error is None:
        return None
    recorded = attempt.trace(run).error  # only a recording knows which cell was missed
    error = recorded if recorded and recorded.miss else run.error
    return Diagnosis(run, _why_crashed(attempt, run, error))


def _why_crashed(attempt: Attempt, run: Run, error: Problem) -> Mistake:
    exercise, advice = attempt.exercise, error.facts.get("advice")

    def mistake(id: str | None, sentence: str) -> Mistake:
        why = Message(f"no-answer.{sentence}", error=error.what, contract=exercise.contract())
        return Mistake(id, why, error.line)

    if error.cause == "uncallable":
        return Mistake("no-result", error.what)
    if error.exception == "NameError" and error.facts.get("name") in exercise.result_names:
        return Mistake("no-result", error.what, error.line)
    if advice == "unknown-name":
        return mistake(None, "runs-alone")
    if run.lines_read and error.facts.get("text_for_number"):
        return Mistake("text-not-number", error.what, error.line)
    copes_with_some = any(not other.error for other in attempt.runs)
    if run.lines_read and copes_with_some and error.exception in ("ValueError", "IndexError"):
        return mistake("bad-input-crash", "bad-input")
    if error.exception != "IndexError":
        return Mistake("strings-for-rows" if advice == "text-changed" else None, error.what, error.line)
    steps = attempt.trace(run).steps
    if error.miss and error.miss.access.wraps and any(read.wraps for step in steps for read in step.reads):
        return mistake("index-error", "wrapped-earlier")
    return Mistake("index-error", error.what, error.line)


def unwanted_input(attempt: Attempt) -> Diagnosis | None:
    for run in attempt.failures:
        if run.error and run.error.kind == "out-of-input" and not run.case.typed:
            why = Message("no-answer.unwanted-input", contract=attempt.exercise.contract())
            return Diagnosis(run, Mistake("unwanted-input", why, run.error.line))
    return None


def no_result(attempt: Attempt) -> Diagnosis | None:
    exercise = attempt.exercise
    if exercise.result == PRINTED:
        if any(run.printed.strip() for run in attempt.runs):
            return None
        return Diagnosis(attempt.failures[0], Mistake("no-result", Message("no-answer.never-prints")))
    runs = [run for run in attempt.failures if run.value is MISSING and not run.error]
    if not runs:
        return None
    run, line = runs[0], attempt.line_that_set(runs[0])
    if describe(run.expected).strip('"') in run.printed and not run.case.typed and not line:
        sentence = "prints-instead"
        line = next((step.line for step in attempt.trace(run).steps if step.printed), None)
    elif exercise.function:
        sentence = "returns-none" if line else "no-return"
    elif not run.unset:
        sentence = "placeholder"
    elif len(runs) == len(attempt.runs):
        sentence = "never-set"
    else:
        sentence = "sometimes-set"
    facts = {
        "names": run.unset or exercise.result_names,
        "function": exercise.function,
        "contract": exercise.contract(),
    }
    return Diagnosis(run, Mistake("no-result", Message(f"no-answer.{sentence}", line=line, **facts), line))


def altered_given(attempt: Attempt) -> Diagnosis | None:
    run = next((run for run in attempt.failures if run.altered), None)
    if run is None:
        return None
    name = next(iter(run.altered))
    step = next((step for step in attempt.trace(run).steps if step.writes), None)
    alias = ""
    if step and step.writes[0].grid != name and not attempt.exercise.function:
        alias = step.writes[0].grid
    why = Message("no-answer.altered-given", name=name, alias=alias)
    return Diagnosis(run, Mistake("changed-given", why, step.line if step else None))


def wrong_type(attempt: Attempt) -> Diagnosis | None:
    for run in attempt.failures:
        if run.error or attempt.exercise.result == PRINTED:
            continue
        pairs = [(run.value, run.expected)]
        if len(attempt.exercise.result_names) > 1 and run.value is not MISSING:
            pairs = list(zip(run.value, run.expected, strict=True))
        for value, expected in pairs:
            if type(value) is str and type(expected) is bool:
                id, sentence = "wrong-type", "text-for-flag"
            elif type(value) is str and type(expected) is int and value.strip() == str(expected):
                id, sentence = "text-not-number", "text-for-number"
            elif type(value) is float and type(expected) is int and value == expected:
                id, sentence = "wrong-type", "float-for-int"
            else:
                continue
            why = Message(f"no-answer.{sentence}", value=describe(value))
            return Diagnosis(run, Mistake(id, why, attempt.line_that_set(run)))
    return None
