"""An author's `why=`, for an answer that both behaves like their wrong one and has its slip."""

import re
from functools import cache

from loopboard.checking.attempt import Answer, Attempt, stored_results
from loopboard.checking.diagnoses import Diagnosis
from loopboard.checking.exercise import Exercise, Wrong
from loopboard.checking.run import MISSING, Run
from loopboard.running.values import describe
from loopboard.tutor.mistake import Mistake
from loopboard.tutor.source import is_same_code
from loopboard.wording import Message


def listed_wrong_answer(attempt: Attempt) -> Diagnosis | None:
    exercise = attempt.exercise
    if len(attempt.runs) > 1 and len({describe(run.value) for run in attempt.runs}) == 1:
        return None  # countless mistakes give the same answer every time
    for wrong in exercise.wrong:
        runs = [*attempt.sample, *attempt.runs]  # the sample refutes most at once
        if (
            wrong.why
            and _has_what_is_quoted(attempt, wrong)
            and all(_alike(exercise, r, wrong) for r in runs)
        ):
            why = Message("wrong-answer.authors-words", words=wrong.why)
            is_itself = is_same_code(attempt.source, wrong.source(exercise.solution))
            return Diagnosis(attempt.failures[0], Mistake(wrong.mistake, why), is_a_guess=not is_itself)
    return None


def _has_what_is_quoted(attempt: Attempt, wrong: Wrong) -> bool:
    """Words about `abs` or `c - 1` are false of code that has none. The task's own names are always fair."""
    exercise = attempt.exercise
    theirs, model = _tokens(attempt.source), _tokens(wrong.source(exercise.solution))
    for quoted in re.findall("`([^`]+)`", wrong.why):
        is_about_the_code = wrong.stored_results or _tokens(quoted) in model
        is_in_the_task = quoted in (*exercise.given_names, *exercise.result_names, "True", "False")
        if is_about_the_code and not is_in_the_task and _tokens(quoted) not in theirs:
            return False
    return True


def _tokens(code: str) -> str:
    return " " + " ".join(re.findall(r"\w+|\S", code)) + " "


@cache
def _model(exercise: Exercise, wrong: Wrong) -> Answer:
    return Answer(exercise, wrong.source(exercise.solution))


@cache
def _places(exercise: Exercise) -> dict[object, int]:
    return {case: place for place, case in enumerate(exercise.all_cases)}


def _alike(exercise: Exercise, run: Run, wrong: Wrong) -> bool:
    if wrong.stored_results:
        value = stored_results(wrong.stored_results)[_places(exercise)[run.case]]
        right = value is not MISSING and exercise.accepts(value, run.expected)
    else:
        model = _model(exercise, wrong).run(run.case, run.expected)
        value, right = model.value, model.right
    if value is MISSING or run.value is MISSING:
        return value is run.value
    return right == run.right and exercise.accepts(run.value, value)
