"""Answers that never reach a usable result: crashes, endless loops, nothing set, a given value spoiled."""

import re

from loopboard.checking import repairs
from loopboard.checking.attempt import MISSING, Attempt, Finding, Run, spread
from loopboard.checking.exercise import PRINTED
from loopboard.phrases import listed
from loopboard.running.values import describe


def endless(attempt: Attempt) -> Finding | None:
    run = attempt.runs[-1]
    if run.error and run.error.kind == "endless":
        stale = run.lines_read < len(run.case.typed)
        advice = " The loop needs an `input()` inside it, to get a new line." if stale else ""
        return Finding(run, "endless-loop", run.error.reason + advice, run.error.line)
    return None


def overwritten_given(attempt: Attempt) -> Finding | None:
    """Only where that is the cause: counting `rows` down to 0 is a fair way to use it."""
    for name in attempt.exercise.given_names:
        runs = [run for run in attempt.failures if name in run.rebound]
        if not runs:
            continue
        sites = [s.site for s in attempt.trace(runs[0]).steps if s.site and name in s.site.names]
        setter = next((site for site in sites if name in site.targets), None)
        if setter is None:
            continue
        unread = setter is sites[0] and not repairs.reads_name(setter.node, name)
        restored = repairs.with_given_restored(attempt.source, name)
        if unread or repairs.works(attempt, restored, spread(runs, 8)):
            pasted = unread and setter.kind == "statement"
            advice = "Delete that line: the check sets it for you." if pasted else "Use a new name there."
            why = (
                f"Line {setter.line} overwrites `{name}`, so the value that you were given is lost. {advice}"
            )
            return Finding(runs[0], "changed-given", why, setter.line)
    return None


def crash(attempt: Attempt) -> Finding | None:
    run = next((run for run in attempt.failures if run.error and run.error.kind == "crash"), None)
    if run is None or run.error is None:
        return None
    recorded = attempt.trace(run).error  # only a recording knows which cell was missed
    error = recorded if recorded and recorded.miss else run.error
    exercise, reason = attempt.exercise, error.reason
    if exercise.function and (error.line or 0) > attempt.source.rstrip().count("\n") + 1:
        return Finding(run, "no-result", f"The check couldn't call your function. {exercise.contract()}")
    if error.exception == "NameError":
        if any(f"'{name}'" in reason for name in exercise.result_names):
            return Finding(run, "no-result", f"{reason} Give it a first value at the top.", error.line)
        if "Nothing is called" not in reason:  # the advice is already particular
            return Finding(run, None, reason, error.line)
        alone = "The check runs this code by itself, without the variables of other cells."
        return Finding(run, None, f"{reason} {alone} {exercise.contract()}", error.line)
    if run.case.typed and error.exception == "TypeError" and re.search(r"\bstr\b", reason):
        return Finding(run, "text-not-number", f"{reason} `input()` always gives text.", error.line)
    if run.lines_read and error.exception in ("ValueError", "IndexError"):
        advice = "Catch that with `try` and `except`, or test the text first, and then ask again."
        return Finding(run, "bad-input-crash", f"{reason} {advice}", error.line)
    if error.exception == "IndexError":
        repair = repairs.find_repair(attempt)
        if repair and repair.mistake in ("fixed-size", "swapped-row-col"):
            return Finding(run, repair.mistake, f"{reason} {repair.why}", repair.line)
        if repair:
            return Finding(run, "index-error", f"{reason} {repair.why}", repair.line)
        if error.miss and error.miss.access.wraps:
            reason += " It went below 0 some steps before, and wrapped round. Test `0 <=` as well."
        return Finding(run, "index-error", reason, error.line)
    return Finding(
        run, "strings-for-rows" if "string can't be changed" in reason else None, reason, error.line
    )


def unwanted_input(attempt: Attempt) -> Finding | None:
    for run in attempt.failures:
        if run.error and run.error.kind == "out-of-input" and not run.case.typed:
            why = f"Nobody types in this exercise, so leave `input()` out. {attempt.exercise.contract()}"
            return Finding(run, "unwanted-input", why, run.error.line)
    return None


def no_result(attempt: Attempt) -> Finding | None:
    exercise = attempt.exercise
    if exercise.result == PRINTED:
        silent = not any(run.printed.strip() for run in attempt.runs)
        return Finding(attempt.failures[0], "no-result", "It never calls `print`.") if silent else None
    runs = [run for run in attempt.failures if run.value is MISSING and not run.error]
    if not runs:
        return None
    run, never = runs[0], len(runs) == len(attempt.runs)
    names = listed([f"`{name}`" for name in exercise.result_names])
    way = "use `return`" if exercise.function else f"store it in {names} with `=`"
    if run.printed.strip() and not run.case.typed and not attempt.line_that_set(run):
        why = f"`print` shows a value to you, but the check can't read the screen: {way}."
        printing = [step.line for step in attempt.trace(run).steps if step.printed]
        return Finding(run, "no-result", why, printing[0] if printing else None)
    if exercise.function:
        return Finding(run, "no-result", "It reaches the end of the function without a `return` of a value.")
    if line := attempt.line_that_set(run):
        return Finding(run, "no-result", f"Line {line} leaves {names} without a real value.", line)
    if never:
        return Finding(run, "no-result", f"Check the spelling. {exercise.contract()}")
    why = (
        f"Some paths through your code set {names}, but not this one. "
        "Give it a first value, or add an `else`."
    )
    return Finding(run, "no-result", why)


def altered_given(attempt: Attempt) -> Finding | None:
    run = next((run for run in attempt.failures if run.altered), None)
    if run is None:
        return None
    name = run.altered[0]
    step = next((step for step in attempt.trace(run).steps if step.writes), None)
    why = f"The rest of a program needs `{name}` as it was, so only look at it."
    if step and step.writes[0].grid not in (name, attempt.answer.prefix + name) and not attempt.answer.prefix:
        why += f" `{step.writes[0].grid}` shares its lists with `{name}`: a change to one shows in both."
    return Finding(run, "changed-given", why, step.line if step else None)


def wrong_type(attempt: Attempt) -> Finding | None:
    for run in attempt.failures:
        if run.error or attempt.exercise.result == PRINTED:
            continue
        several = len(attempt.exercise.result_names) > 1 and run.value is not MISSING
        for value, expected in (
            zip(run.value, run.expected, strict=True) if several else [(run.value, run.expected)]
        ):
            if finding := _type_fault(run, value, expected):
                return finding._replace(line=attempt.line_that_set(run))
    return None


def _type_fault(run: Run, value: object, expected: object) -> Finding | None:
    if type(value) is str and type(expected) is bool:
        return Finding(
            run, "wrong-type", f"`{describe(value)}` is text. Write `True` or `False`, without quotes."
        )
    if type(value) is str and type(expected) is int and value.strip() == str(expected):
        return Finding(
            run, "text-not-number", f"`{describe(value)}` is text. `int()` turns text into a number."
        )
    if type(value) is float and type(expected) is int and value == expected:
        why = (
            f"`{value}` is a float, which can't be an index or a size. `/` and `float()` give floats; "
            "use `//` or `int()`."
        )
        return Finding(run, "wrong-type", why)
    return None
