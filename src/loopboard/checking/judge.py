"""An answer in, a verdict out."""

import ast
import dataclasses
from collections.abc import Callable

from loopboard.checking import asking, causes, evidence, mishaps, repairs, slips
from loopboard.checking.attempt import SECONDS, Attempt, Finding, expectations
from loopboard.checking.exercise import Exercise, FixTheBug
from loopboard.checking.verdict import FAILED, NOT_ATTEMPTED, PASSED, Verdict
from loopboard.phrases import count_of
from loopboard.running.runner import Program

# The plainest trouble comes first: nothing else matters while the code crashes.
_DIAGNOSES: list[Callable[[Attempt], Finding | None]] = [
    mishaps.endless,
    mishaps.overwritten_given,
    mishaps.crash,
    mishaps.unwanted_input,
    mishaps.wrong_type,
    asking.asking_loop,
    mishaps.no_result,
    mishaps.altered_given,
    causes.board_shape,
    causes.inverted,
    causes.listed_wrong_answer,
    causes.wrong_marker,
    causes.overwritten_flag,
    repairs.find_repair,
    lambda attempt: attempt.exercise.diagnose(attempt),
]


def check(exercise: Exercise, source: str) -> Verdict:
    if problem := Program(source).problem:
        return Verdict(FAILED, problem.reason, "", "syntax-error", problem.line)
    untouched = repairs.is_same_code(source, exercise.stub)
    if untouched and isinstance(exercise, FixTheBug):
        shown = _judge(exercise, source)
        invitation = "Not attempted yet: this code has a bug for you to find."
        return dataclasses.replace(
            shown, status=NOT_ATTEMPTED, headline=invitation, why=shown.headline, mistake=None, line=None
        )
    if untouched or _is_blank(source):
        return _invitation(exercise)
    return _judge(exercise, source)


def _is_blank(source: str) -> bool:
    """Nothing but comments, `pass` and placeholders such as `safe = ...`."""

    def idle(node: ast.stmt) -> bool:
        value = node.value if isinstance(node, ast.Expr | ast.Assign) else None
        placeholder = isinstance(value, ast.Constant) and (
            isinstance(node, ast.Expr) or value.value in (..., None)
        )
        return placeholder or isinstance(node, ast.Pass)

    return all(map(idle, repairs.parse(source).body))


def _invitation(exercise: Exercise) -> Verdict:
    # The very smallest case is usually too bare to explain anything.
    first, wanted = min(len(exercise.all_cases) // 12, 40), expectations(exercise)
    index = next((i for i in range(first, len(wanted)) if wanted[i] not in ([], "")), first)
    case, expected = exercise.all_cases[index], expectations(exercise)[index]
    example = evidence.sentence(evidence.setting(case), evidence.goal(exercise, expected))
    if len(wanted) > 1 and not case.given and not case.typed:
        example = "This is one of the many right answers."
    pictures = [*evidence.given_pictures(exercise, case, {}), *evidence.expected_pictures(exercise, expected)]
    return Verdict(NOT_ATTEMPTED, f"Not attempted yet. {exercise.contract()}", example, pictures=pictures)


def _judge(exercise: Exercise, source: str) -> Verdict:
    attempt = Attempt(exercise, source)
    if not attempt.failures:
        return _all_right(attempt)
    diagnoses = _DIAGNOSES[:1] if attempt.too_slow else _DIAGNOSES
    finding = next(filter(None, (diagnose(attempt) for diagnose in diagnoses)), None)
    run, mistake, why, line = finding or Finding(attempt.failures[0], None, "")
    # A slip explains better than its symptom, but the symptom's name is the one that instructors know.
    if not attempt.too_slow and mistake != "endless-loop" and (slip := slips.slip(attempt)):
        why, line = slip.why, slip.line
        mistake = mistake if mistake not in (None, "wrong-marker") else slip.mistake
    pictures = evidence.failure_pictures(attempt, run)
    return Verdict(FAILED, evidence.headline(exercise, run), why, mistake, line, run.case, pictures)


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
