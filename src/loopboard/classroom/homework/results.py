"""Each student's standing: which of their answers counts, and whether they can be given a mark."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from loopboard.checking.questions import Question
from loopboard.checking.task import Task
from loopboard.checking.verdict import FAILED, NOT_ATTEMPTED, PASSED
from loopboard.classroom.homework.answers_given import verdict_on
from loopboard.classroom.homework.hand_in import Answer, HandIn
from loopboard.classroom.homework.homework import Homework
from loopboard.classroom.homework.outcome import NOT_CHECKED, Outcome
from loopboard.course.progress import Place, Record, Work
from loopboard.wording import Message

STUCK_AFTER = 3  # failures in a row


@dataclass
class Result:
    name: str
    outcomes: dict[str, Outcome]
    id: str = ""  # in the learning system
    is_late: bool = False
    is_unread: bool = False  # in a live room: nothing is known of them
    works: list[Work] = field(default_factory=list)
    place: Place = field(default_factory=Place)
    notes: list[Message] = field(default_factory=list)
    held: list[Message] = field(default_factory=list)  # why there is no mark yet

    def passes(self, tasks: Sequence[Task]) -> int:
        return sum(self.outcomes[task.name].status == PASSED for task in tasks)

    def is_stuck_on(self, name: str) -> bool:
        """One who passed it once is stuck only while they are still at it."""
        outcome = self.outcomes[name]
        is_open = outcome.status == FAILED or (outcome.status == PASSED and self.place.exercise == name)
        return is_open and outcome.failures >= STUCK_AFTER


def checked_results(
    homework: Homework, hand_ins: Sequence[HandIn], checked: Mapping[Answer, Outcome]
) -> list[Result]:
    results = [_checked_result(homework, hand_in, checked) for hand_in in hand_ins]
    first_with: dict[str, Result] = {}
    for result in results:
        # Two people's files don't agree by chance in the second of each of several passes.
        if sum(bool(r.passed_at) for work in result.works for r in work.exercises.values()) > 2:
            first = first_with.setdefault(repr([work.exercises for work in result.works]), result)
            if first is not result:
                result.notes.append(Message("homework.same-progress", other=first.name))
    return results


def _checked_result(homework: Homework, hand_in: HandIn, checked: Mapping[Answer, Outcome]) -> Result:
    student, outcomes = hand_in.student, {}
    for task in homework.tasks:
        records = hand_in.records(task.name)
        if isinstance(task, Question):
            found = [_question_outcome(task, record) for record in records]
        else:
            given = hand_in.answers.get(task.name, {})
            found = [replace(checked[answer], file=file) for answer, file in given.items()]
        outcomes[task.name] = _with_claims(min(found, key=_rank, default=Outcome()), records)
    result = Result(student.name, outcomes, student.lms_id, student.late, works=hand_in.works)
    _find_doubts(result, homework, hand_in)
    return result


def _rank(outcome: Outcome) -> tuple[int, bool]:
    """Any answer that passes counts; then one that may yet; and then the first found that fails."""
    if outcome.awaits_a_decision:
        return 1, False
    return [PASSED, NOT_CHECKED, FAILED, NOT_ATTEMPTED].index(outcome.status), outcome.is_self_reported


def _question_outcome(question: Question, record: Record) -> Outcome:
    """A pass is self-reported where the answer wasn't kept, as in format 1, or is no longer on offer."""
    verdict = verdict_on(question, record.passing_answer or record.answer)
    if verdict and (record.passing_answer or verdict.status == PASSED or not record.passed_at):
        return Outcome(verdict.status, verdict.mistake, "" if verdict.status == PASSED else verdict.message)
    return reported_outcome(record)


def reported_outcome(record: Record) -> Outcome:
    if not record.passed_at and not record.attempts:
        return Outcome()
    status, mistake = (PASSED, None) if record.passed_at else (FAILED, record.mistake[:60] or None)
    outcome = Outcome(status, mistake, code=record.code, is_self_reported=True)
    return _with_claims(outcome, [record])


def _with_claims(outcome: Outcome, records: Sequence[Record]) -> Outcome:
    is_refused = outcome.status in (FAILED, NOT_ATTEMPTED) and not outcome.awaits_a_decision
    return replace(
        outcome,
        is_a_false_claim=is_refused and not outcome.is_decided and any(r.passed_at for r in records),
        failures=min(max((record.failures_in_a_row for record in records), default=0), 9999),
        saw_solution=any(record.saw_solution for record in records),
    )


def _find_doubts(result: Result, homework: Homework, hand_in: HandIn) -> None:
    def required(is_meant: str) -> list[str]:
        return [t.name for t in homework.required if getattr(result.outcomes[t.name], is_meant)]

    is_full = result.passes(homework.required) == len(homework.required)
    (result.notes if is_full else result.held).extend(hand_in.troubles)
    if not hand_in.has_the_lessons and not hand_in.troubles:
        result.held.append(Message("homework.nothing-found"))
    if len({name.casefold() for name in hand_in.signed}) > 1 and not hand_in.student.members:
        result.held.append(Message("homework.several-people", names=sorted(hand_in.signed)[:4]))
    if waiting := required("awaits_a_decision"):
        result.held.append(Message("homework.awaits", names=waiting))
    if claimed := required("is_a_false_claim"):
        result.notes.append(Message("homework.false-claim", names=claimed))
