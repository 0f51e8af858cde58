"""An answer in, a verdict out."""

import dataclasses

from loopboard.checking import evidence
from loopboard.checking.attempt import SECONDS, Attempt, expectations
from loopboard.checking.diagnoses import (
    Diagnoser,
    Diagnosis,
    GameExercise,
    asking,
    board_shape,
    experiments,
    no_answer,
    wrong_answer,
)
from loopboard.checking.exercise import Exercise
from loopboard.checking.verdict import FAILED, NOT_ATTEMPTED, PASSED, Verdict
from loopboard.phrases import count_of
from loopboard.running.runner import Program
from loopboard.tutor.mistake import Mistake
from loopboard.tutor.source import is_blank, is_same_code
from loopboard.wording import words_of

# The plainest trouble comes first: nothing else matters while the code crashes.
_DIAGNOSERS: list[Diagnoser] = [
    no_answer.endless,
    no_answer.overwritten_given,
    no_answer.crash,
    no_answer.unwanted_input,
    no_answer.wrong_type,
    asking.asking_loop,
    no_answer.no_result,
    no_answer.altered_given,
    board_shape.board_shape,
    wrong_answer.inverted,
    wrong_answer.listed_wrong_answer,
    wrong_answer.wrong_marker,
    wrong_answer.overwritten_flag,
    experiments.small_repair,
]


def check(exercise: Exercise, source: str) -> Verdict:
    if problem := Program(source).problem:
        return Verdict(FAILED, problem.reason, "", "syntax-error", problem.line)
    untouched = is_same_code(source, exercise.stub)
    if untouched and exercise.starts_with_a_bug:
        shown = _judge(exercise, source)
        invitation = "Not attempted yet: this code has a bug for you to find."
        return dataclasses.replace(
            shown, status=NOT_ATTEMPTED, headline=invitation, why=shown.headline, mistake=None, line=None
        )
    if untouched or is_blank(source):
        return _invitation(exercise)
    return _judge(exercise, source)


def example_of(exercise: Exercise) -> int:
    """Which case to show. The very smallest is usually too bare to explain anything."""
    first, wanted = min(len(exercise.all_cases) // 12, 40), expectations(exercise)
    return next((i for i in range(first, len(wanted)) if wanted[i] not in ([], "")), first)


def _invitation(exercise: Exercise) -> Verdict:
    index, wanted = example_of(exercise), expectations(exercise)
    case, expected = exercise.all_cases[index], wanted[index]
    example = evidence.sentence(evidence.setting(case), evidence.goal(exercise, expected))
    if len(wanted) > 1 and not case.given and not case.typed:
        example = "This is one of the many right answers."
    pictures = [*evidence.given_pictures(exercise, case, {}), *evidence.expected_pictures(exercise, expected)]
    return Verdict(NOT_ATTEMPTED, f"Not attempted yet. {exercise.contract()}", example, pictures=pictures)


def _judge(exercise: Exercise, source: str) -> Verdict:
    attempt = Attempt(exercise, source)
    if not attempt.failures:
        return _all_right(attempt)
    run, mistake = _diagnose(attempt)
    headline, pictures = evidence.headline(exercise, run), evidence.failure_pictures(attempt, run)
    return Verdict(FAILED, headline, words_of(mistake.why), mistake.id, mistake.line, run.case, pictures)


def _diagnose(attempt: Attempt) -> Diagnosis:
    unexplained = Diagnosis(attempt.failures[0], Mistake(None))
    if attempt.too_slow:
        return no_answer.endless(attempt) or unexplained
    diagnosers = list(_DIAGNOSERS)
    if isinstance(attempt.exercise, GameExercise):
        diagnosers.append(attempt.exercise.diagnose)
    run, mistake = next(filter(None, (diagnose(attempt) for diagnose in diagnosers)), unexplained)
    if mistake.id != "endless-loop" and (misreading := experiments.find_misreading(attempt)):
        # It explains better than its symptom, but the symptom's name is the one that instructors know.
        id = misreading.id if mistake.id in (None, "wrong-marker") else mistake.id
        mistake = dataclasses.replace(misreading, id=id)
    return Diagnosis(run, mistake)


def _all_right(attempt: Attempt) -> Verdict:
    tried = len(attempt.runs)
    if tried < len(attempt.exercise.all_cases):
        headline = f"Your code was right in {count_of(tried, 'case')}, but the check ran out of time."
        why = (
            f"It has {SECONDS} seconds for all of them. Look for a loop that does far more than it needs to."
        )
        return Verdict(FAILED, headline, why, "too-slow", case=attempt.runs[-1].case)
    if complaint := attempt.exercise.complaint(attempt.runs):
        return Verdict(FAILED, complaint, case=attempt.runs[0].case)
    rebound = next((run.rebound[0] for run in attempt.runs if run.rebound), "")
    remark = f"Take care, though: it overwrites `{rebound}`, which a longer program would still need."
    headline = f"Right! Your code works in all {tried:,} cases." if tried > 1 else "Right!"
    return Verdict(PASSED, headline, remark if rebound else "")
