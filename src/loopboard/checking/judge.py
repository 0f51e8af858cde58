"""An answer in, a verdict out."""

import dataclasses

from loopboard.checking import evidence
from loopboard.checking.attempt import SECONDS, Attempt, expectations
from loopboard.checking.diagnoses import (
    Diagnoser,
    Diagnosis,
    GameExercise,
    asking,
    authors_words,
    board_shape,
    no_answer,
    wrong_answer,
)
from loopboard.checking.diagnoses.what_is_known import what_is_known
from loopboard.checking.exercise import Exercise
from loopboard.checking.mending import cause
from loopboard.checking.verdict import FAILED, NOT_ATTEMPTED, PASSED, Verdict
from loopboard.phrases import count_of
from loopboard.running.runner import Program
from loopboard.tutor.mistake import Mistake
from loopboard.tutor.source import is_blank, is_same_code
from loopboard.wording import Message, words_of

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
    authors_words.listed_wrong_answer,
    wrong_answer.wrong_marker,
    wrong_answer.overwritten_flag,
]


def check(exercise: Exercise, source: str) -> Verdict:
    return Judgement(exercise, source).explained()


def check_for_name(exercise: Exercise, source: str) -> Verdict:
    """The same status and mistake as `check` gives, without a search that couldn't change them."""
    return Judgement(exercise, source).named()


class Judgement:
    """`verdict` is ready at once. The search for a failure's cause takes longer, and is in `explained`."""

    def __init__(self, exercise: Exercise, source: str, was_answered: bool = False) -> None:
        self._exercise, self._source = exercise, source
        self._untried = "Your earlier answer isn't here" if was_answered else "Not attempted yet"
        self._failed: tuple[Attempt, Diagnosis] | None = None
        self.verdict = self._judge()

    @property
    def has_more_to_say(self) -> bool:
        return self._failed is not None or self.verdict.mistake == "syntax-error"

    @property
    def exception(self) -> str:
        """The name of what the code raised in the case that is shown, if anything."""
        error = self._failed and self._failed[1].run.error
        return error.exception if error else ""

    def named(self, steps: int | None = None) -> Verdict:
        if self._failed is None:
            return self.verdict
        diagnosis = self._failed[1]
        if not cause.is_named_for_sure(diagnosis):
            return self.explained(steps)
        return dataclasses.replace(
            self.verdict, why=words_of(diagnosis.mistake.why), mistake=diagnosis.mistake.id
        )

    def explained(self, steps: int | None = None) -> Verdict:
        """`steps` shortens the search."""
        if self._failed is None:
            return self._with_syntax_mended() if self.has_more_to_say else self.verdict
        attempt, diagnosis = self._failed
        failing = [run.case for run in attempt.failures]
        mend, leads = cause.look_for_mend(self._exercise, self._source, failing, steps)
        if mend:
            mistake = cause.with_mend(self._exercise, diagnosis, mend)
        else:
            mistake = what_is_known(
                attempt, diagnosis.run, diagnosis.mistake, cause.proven_lead(attempt, leads)
            )
        why = words_of(mistake.why)
        return dataclasses.replace(
            self.verdict,
            why=why,
            mistake=mistake.id,
            line=mistake.line,
            mend=mend,
            shows_name=not mistake.is_loosely_named,
        )

    def _with_syntax_mended(self) -> Verdict:
        mend = cause.look_for_mend(self._exercise, self._source, self._exercise.all_cases).mend
        if mend is None:
            return self.verdict
        line = next((slip.line for slip in mend.slips if slip.kind == "syntax"), mend.slips[0].line)
        why = Message(
            "mend.after-syntax", line=line, is_elsewhere=line != self.verdict.line, more=len(mend.slips) - 1
        )
        return dataclasses.replace(self.verdict, why=str(why), line=line, mend=mend)

    def _judge(self) -> Verdict:
        exercise, source = self._exercise, self._source
        if problem := Program(source).problem:
            return Verdict(FAILED, problem.reason, "", "syntax-error", problem.line)
        untouched = is_same_code(source, exercise.stub)
        if is_blank(source) or (untouched and not exercise.starts_with_a_bug):
            return _invitation(exercise, self._untried)
        attempt = Attempt(exercise, source)
        if not attempt.failures:
            return _all_right(attempt)
        diagnosis = _diagnose(attempt)
        run = diagnosis.run
        headline, pictures = evidence.headline(exercise, run), evidence.failure_pictures(attempt, run)
        if untouched:
            invitation = f"{self._untried}: this code has a bug for you to find."
            return Verdict(NOT_ATTEMPTED, invitation, headline, case=run.case, pictures=pictures)
        self._failed = attempt, diagnosis
        return Verdict(FAILED, headline, case=run.case, pictures=pictures)


def example_of(exercise: Exercise) -> int:
    """Which case to show. The very smallest is usually too bare to explain anything."""
    first, wanted = min(len(exercise.all_cases) // 12, 40), expectations(exercise)
    return next((i for i in range(first, len(wanted)) if wanted[i] not in ([], "")), first)


def _invitation(exercise: Exercise, opening: str) -> Verdict:
    index, wanted = example_of(exercise), expectations(exercise)
    case, expected = exercise.all_cases[index], wanted[index]
    example = evidence.sentence(evidence.setting(case), evidence.goal(exercise, expected))
    if len(wanted) > 1 and not case.given and not case.typed:
        example = "This is one of the many right answers."
    pictures = [*evidence.given_pictures(exercise, case, {}), *evidence.expected_pictures(exercise, expected)]
    return Verdict(NOT_ATTEMPTED, f"{opening}. {exercise.contract()}", example, pictures=pictures)


def _diagnose(attempt: Attempt) -> Diagnosis:
    unexplained = Diagnosis(attempt.failures[0], Mistake(None))
    if attempt.too_slow:
        return no_answer.endless(attempt) or unexplained
    found = next(filter(None, (diagnose(attempt) for diagnose in _DIAGNOSERS)), None)
    if not found and isinstance(attempt.exercise, GameExercise):
        found = attempt.exercise.diagnose(attempt)
        return found._replace(is_a_guess=True) if found else unexplained
    return found or unexplained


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
