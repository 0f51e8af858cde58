"""One answer in, an outcome out, by way of the marker's sandbox."""

import contextlib
import importlib.util
import json
import threading
from typing import Any

from loopboard.checking.exercise import Exercise
from loopboard.checking.verdict import FAILED, NOT_ATTEMPTED, PASSED, REVIEW
from loopboard.classroom import contents
from loopboard.classroom.homework.hand_in import Answer
from loopboard.classroom.homework.homework import Homework
from loopboard.classroom.homework.outcome import NOT_CHECKED, Outcome
from loopboard.classroom.homework.reach import reach_of, uses_the_rules
from loopboard.course.assignment import Assignment
from loopboard.marking.programs import imported_by
from loopboard.marking.sandbox.process import Ended, Limits, Sandbox
from loopboard.running.errors.newer_python import need_of
from loopboard.running.runner import MOST_SOURCE
from loopboard.wording import Message, words_of

# A check gives an answer 5 seconds, so one that is still running after 10 can't pass.
LIMITS = Limits(work=10, all_work=10**6, wait=60, all_waits=10**6)
_CHILD = "loopboard.classroom.homework.child"
_parsing = threading.Lock()  # hiding the parser's warnings changes a global


class _OurFault(Exception):
    """The course's or the computer's, and not the answer's."""


class Checker:
    """For one thread. Answers that can't reach past their own variables share its process."""

    def __init__(self, homework: Homework, stop: threading.Event, finds_causes: bool = False) -> None:
        self._homework, self._stop, self._finds_causes = homework, stop, finds_causes
        self._tasks = {task.name: task for task in homework.tasks}
        self._sandbox: Sandbox | None = None
        self._loaded: set[str] = set()

    def close(self) -> None:
        if self._sandbox:
            self._sandbox.close()
        self._sandbox, self._loaded = None, set()

    def check(self, answer: Answer) -> Outcome:
        task = self._tasks[answer.exercise]
        if len(answer.code) > MOST_SOURCE:
            return Outcome(FAILED, message=str(Message("homework.too-long", most=MOST_SOURCE)))
        if isinstance(task, Assignment):
            outcome = _marked(task, answer)
        else:
            assert isinstance(task, Exercise)
            outcome = self._checked(task, answer.code)
        return (outcome.status == FAILED and _lack(answer, outcome)) or outcome

    def _checked(self, exercise: Exercise, code: str) -> Outcome:
        with_rules = uses_the_rules(f"{exercise.solution}\n{exercise.stub}")
        with _parsing:
            reach = reach_of(code, with_rules)
            used = reach and reach_of(code, with_rules, with_idle_imports=False)
            unasked = used and used - reach_of(exercise.solution, with_rules)
        try:
            outcome = self._alone(exercise, code) if reach else self._shared(exercise, code)
        except Ended as ended:
            message = Message(f"homework-ended.{ended.why}", most=ended.most)
            if not ended.is_the_codes_doing:
                return _not_checked(message)
            return Outcome(FAILED, "endless-loop" if ended.why == "work" else None, str(message))
        except _OurFault as fault:
            return _not_checked(Message("homework.our-fault", why=str(fault)))
        if unasked and outcome.status == PASSED:
            return _in_doubt(Message("homework.reaches", uses=sorted(unasked)[:4]))
        return outcome

    def _shared(self, exercise: Exercise, code: str) -> Outcome:
        """What may be an earlier answer's doing, or the computer's, is tried again in a new process."""
        try:
            return self._run(exercise, code)
        except Ended as ended:
            if ended.why == "work":
                raise
        return self._alone(exercise, code)

    def _alone(self, exercise: Exercise, code: str) -> Outcome:
        apart = Checker(self._homework, self._stop, self._finds_causes)
        try:
            return apart._run(exercise, code)
        finally:
            apart.close()

    def _run(self, exercise: Exercise, code: str) -> Outcome:
        self._load(exercise)
        reply = self._ask("judge", exercise.name, code)
        if reply.get("is_out_of_memory"):
            self.close()
            raise Ended("memory", LIMITS.memory)
        if reply["mistake"] == "too-slow":
            return _in_doubt(Message("homework.too-slow"))
        if reply["status"] == FAILED and reply.get("blocked"):
            return _in_doubt(Message("homework.blocked", deed=reply["blocked"][0]))
        if reply["status"] != FAILED:
            return Outcome(reply["status"])
        has_more = bool(reply.get("has_more"))
        if has_more and self._finds_causes:
            with contextlib.suppress(Ended, _OurFault):  # the verdict stands without its cause
                reply = self._ask("explain")
        told = reply["mistake"], reply["message"], reply["line"], tuple(map(str, reply["pictures"]))
        return Outcome(FAILED, *told, may_have_a_cause=has_more)

    def _load(self, exercise: Exercise) -> None:
        """The solution goes first. Where that doesn't pass, no answer can be blamed."""
        if exercise.name in self._loaded:
            return
        folders = [str(folder.resolve()) for folder in self._homework.lesson_of(exercise).folders]
        try:
            reply = self._ask("load", exercise.name, exercise.solution, folders)
        except Ended as ended:
            raise Ended("no-start") if ended.is_the_codes_doing else ended from None
        if reply["status"] != PASSED:
            raise _OurFault(Message("homework.solution-fails", why=reply["message"]))
        self._loaded.add(exercise.name)

    def _ask(self, *request: object) -> dict[str, Any]:
        try:
            self._sandbox = self._sandbox or Sandbox(_CHILD, LIMITS)
        except OSError:
            raise Ended("no-start") from None
        self._sandbox.stop = self._stop
        try:
            return _understood(self._sandbox.ask(request))
        except Ended:
            self.close()
            raise


def _understood(line: bytes) -> dict[str, Any]:
    """An answer that has a process to itself may have written anything here."""
    try:
        reply = json.loads(line)
    except (ValueError, RecursionError):
        reply = None
    match reply:
        case {"fault": str(why)}:
            raise _OurFault(why)
        case {"status": str(status), "mistake": str() | None, "message": str(), "line": int() | None}:
            lists = reply.get("blocked", []), reply.get("pictures")
            if status in (PASSED, FAILED, NOT_ATTEMPTED) and all(type(each) is list for each in lists):
                return dict(reply)
    raise Ended("crash")


def _marked(assignment: Assignment, answer: Answer) -> Outcome:
    """It passes with all of the marker's points, as in the notebook."""
    with _parsing:
        if contents.is_a_starter(answer.code):
            return Outcome()
    verdict, assessment = assignment.check(answer.code, dict(answer.modules), with_cause=False)
    if verdict.status == REVIEW:
        return _not_checked(Message("homework.review", why=words_of(assessment.reason)))
    if verdict.status != FAILED:
        return Outcome(verdict.status)
    rubric = assignment.rubric
    is_only_flagged = rubric.score(assessment) == rubric.automatic_points
    return Outcome(FAILED, verdict.mistake, verdict.message, verdict.line, awaits_a_decision=is_only_flagged)


def _lack(answer: Answer, outcome: Outcome) -> Outcome | None:
    """What the learner's computer may have had, and this one hasn't."""
    with _parsing:
        if outcome.mistake == "syntax-error":
            need = need_of(answer.code)
            if need and need.is_all:
                return _not_checked(Message("homework.newer-python", version=need.version))
            return None
    for name in sorted(imported_by(answer.code) - dict(answer.modules).keys()):
        if name.isidentifier() and not name.startswith("_") and not importlib.util.find_spec(name):
            return _in_doubt(Message("homework.no-package", name=name))
    return None


def _in_doubt(why: Message) -> Outcome:
    """It ran, and earned no pass here. The instructor may give it one."""
    return Outcome(FAILED, message=str(why), awaits_a_decision=True)


def _not_checked(why: Message) -> Outcome:
    return Outcome(NOT_CHECKED, message=str(why), awaits_a_decision=True)
