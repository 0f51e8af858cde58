"""The search for the smallest mend. It needs only a source, and a way to try one.

Edits are tried cheapest first. One that helps, but not enough, makes a draft that is edited in its turn.
"""

import ast
import contextlib
import gc
import heapq
import itertools
import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from loopboard.tutor.approach import goes_round_their_work
from loopboard.tutor.drafts import Draft, mend_of
from loopboard.tutor.edit import Edit
from loopboard.tutor.edits import borrowed, borrowed_edits, edits_within, own_edits, syntax
from loopboard.tutor.mend import Mend
from loopboard.tutor.outcome import Outcome as Outcome
from loopboard.tutor.outcome import Suspects as Suspects
from loopboard.tutor.outline import Code, Outline
from loopboard.tutor.source import syntax_error_line

_CHARACTERS_PER_LINE = 67
_SHORT, _WINDOW = 40, 12  # lines: longer code is edited a window at a time
_CHEAPEST_EDIT = 0.8
_MOST_LEADS = 4
_ABOUT_AS_SMALL = 0.25  # by cost
BUDGET = 1_700_000  # steps; one is about the work of a loop's pass
_AFTER_A_FIND = 120_000  # more of them, to look for a smaller mend
_STEPS_PER_DRAFT = 100
_STEPS_PER_CHARACTER = 1.2  # to compile a draft
_STEPS_PER_EDIT = 30  # to think of one


# How the queue is ordered, in the units of an edit's cost.
_PER_DRAFT_EDITED = 0.03  # so that a crowd of fair drafts can't bury the best one's edits
_HELPED_BEFORE, _HARMED_BEFORE = -0.7, 0.8
_PER_COST_SO_FAR, _PER_FAILURE_LEFT = 0.3, 1.3
_HURRY = 0.7
_SETBACK = 0.05  # of the score; mending one slip can bring another to light
_PLAINLY_A_SLIP = 1.0  # an edit that costs less is followed up even if it changes no result


@dataclass(frozen=True)
class Limits:
    """The search ends when its steps or its tries are spent, and refuses a longer source."""

    steps: int | None = None  # BUDGET, unless given
    tries: int | None = None  # calls of `attempt`
    lines: int = 120
    edits: int = 3  # in one mend


class _Batch(NamedTuple):
    """Edits that aren't thought of until their turn comes."""

    edits: Callable[[], list[Edit]]
    cost: float  # of the cheapest
    unlikelihoods: dict[int, float]
    handicap: float


class Findings(NamedTuple):
    mend: Mend | None
    leads: list[Mend]  # single edits that helped but weren't enough, best first


Attempt = Callable[[str], Outcome]
_USUAL = Limits()


def find_mend(
    source: str, attempt: Attempt, ingredients: Sequence[str] = (), limits: Limits = _USUAL
) -> Mend | None:
    """`ingredients` are code to borrow from: a solution, or just the names and values that are in play."""
    return search(source, attempt, ingredients, limits).mend


def search(
    source: str, attempt: Attempt, ingredients: Sequence[str] = (), limits: Limits = _USUAL
) -> Findings:
    text = source.replace("\r\n", "\n").rstrip() + "\n"
    if text.count("\n") > limits.lines or len(text) > limits.lines * _CHARACTERS_PER_LINE or "\r" in text:
        return Findings(None, [])
    searcher = _Search(text, attempt, [Outline(each + "\n") for each in ingredients], limits)
    try:
        with _fewer_collections():
            best = searcher.run()
    except RecursionError:  # code that is nested deeper than a tree can be walked
        return Findings(None, [])
    leads = sorted(searcher.leads, key=lambda draft: draft.cost / 4 - draft.outcome.score)[:_MOST_LEADS]
    return Findings(mend_of(best, searcher.rival()) if best else None, [mend_of(lead) for lead in leads])


@contextlib.contextmanager
def _fewer_collections() -> Iterator[None]:
    """A search keeps many small objects, and Python would spend a fifth of the time looking through them."""
    usual = gc.get_threshold()
    gc.set_threshold(50_000)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


class _Search:
    def __init__(self, text: str, attempt: Attempt, ingredients: list[Outline], limits: Limits) -> None:
        self._attempt, self._ingredients, self._most_edits = attempt, ingredients, limits.edits
        self._first = Draft(text, attempt(text))
        self._steps_left = BUDGET if limits.steps is None else limits.steps
        self._tries_left = math.inf if limits.tries is None else limits.tries - 1
        self._queue: list[tuple[float, int, Draft, Edit | _Batch | None]] = []
        self._turns = itertools.count()
        self._tried = {text}
        self._behaviours = {self._first.outcome.behaviour: 1}
        self._gains: dict[Hashable, float] = {}  # what each edit did for the score, when it was last tried
        self._drafts_edited = 0
        self._best: Draft | None = None
        self._passing: list[Draft] = []
        self._first_edits: list[Edit] = []
        self.leads: list[Draft] = []

    def run(self) -> Draft | None:
        if not self._first.outcome.passed:
            self._queue_edits(self._first, 0)
        while self._queue and self._steps_left > 0 and self._tries_left > 0:
            priority, _, draft, job = heapq.heappop(self._queue)
            if self._best and not _can_match(self._best, draft, job):
                continue
            if isinstance(job, Edit):
                self._try(draft, job)
            elif job:
                self._open(draft, job)
            else:
                self._queue_edits(draft, priority - 1 + _PER_DRAFT_EDITED * self._drafts_edited)
        return self._best

    def rival(self) -> int | None:
        """The runs can't tell which of two small mends the learner meant, so the other is mentioned."""
        best = self._best
        if not best or len(best.path) > 1 or best.cost < _PLAINLY_A_SLIP:
            return None
        own_lines = mend_of(best).lines
        for draft in sorted(self._passing, key=lambda draft: draft.cost):
            if draft.edit and len(draft.path) == 1 and draft.cost < best.cost + _ABOUT_AS_SMALL:
                is_the_same_step = (
                    best.edit and draft.edit.kind == best.edit.kind and "is_after" in best.edit.facts
                )
                if not is_the_same_step and not set(mend_of(draft).lines) & set(own_lines):
                    return draft.edit.line
        return None

    def _push(self, priority: float, draft: Draft, job: Edit | _Batch | None) -> None:
        heapq.heappush(self._queue, (priority, next(self._turns), draft, job))

    def _queue_edits(self, draft: Draft, handicap: float) -> None:
        self._drafts_edited += 1
        if error_line := syntax_error_line(draft.text):
            for edit in syntax.edits(draft.text, error_line):
                self._push(handicap + edit.cost, draft, edit)
            return
        code, suspects = Code(draft.text, self._ingredients), draft.outcome.suspects()
        unlikelihoods = _unlikelihoods(code, suspects)
        if len(unlikelihoods) <= _SHORT:
            self._open(draft, _Batch(partial(own_edits, code), _CHEAPEST_EDIT, unlikelihoods, handicap))
            batch = _Batch(partial(borrowed_edits, code), borrowed.LEAST_COST, unlikelihoods, handicap)
            self._push(handicap + batch.cost + _HELPED_BEFORE, draft, batch)
            return
        # Among so many lines, where the runs point matters more than how common a slip is.
        unlikelihoods = {line: 2 * value for line, value in unlikelihoods.items()}
        for start in range(1, len(code.lines), _WINDOW):
            lines = range(start, start + _WINDOW)
            batch = _Batch(partial(edits_within, code, lines), _CHEAPEST_EDIT, unlikelihoods, handicap)
            self._push(
                handicap + batch.cost + min(unlikelihoods.get(line, 2) for line in lines), draft, batch
            )

    def _open(self, draft: Draft, batch: _Batch) -> None:
        edits, unlikelihoods, handicap = batch.edits(), batch.unlikelihoods, batch.handicap
        self._steps_left -= _STEPS_PER_EDIT * len(edits)
        if draft is self._first:
            self._first_edits += edits
        for edit in edits:
            gain = self._gains.get(_identity(draft, edit), 0) if self._gains else 0
            record = _HELPED_BEFORE if gain > 0 else min(_HARMED_BEFORE, -gain * 4)
            self._push(handicap + edit.cost + unlikelihoods.get(edit.line, 0) + record, draft, edit)

    def _charged_attempt(self, text: str) -> Outcome:
        outcome = self._attempt(text)
        self._tries_left -= 1
        self._steps_left -= outcome.steps + _STEPS_PER_DRAFT + int(_STEPS_PER_CHARACTER * len(text))
        return outcome

    def _may_pass(self, text: str) -> bool:
        return self._tries_left <= 0 or self._charged_attempt(text).passed

    def _try(self, parent: Draft, edit: Edit) -> None:
        text = edit.applied_to(parent.text)
        if text in self._tried:
            return
        self._tried.add(text)
        outcome = self._charged_attempt(text)
        draft = Draft(text, outcome, parent, edit, _cost(parent, edit.cost))
        draft.path = [*parent.path, draft]
        gain = self._gains[_identity(parent, edit)] = outcome.score - parent.outcome.score
        if outcome.passed:
            if not goes_round_their_work(draft, self._may_pass):
                self._found(draft)
            return
        if parent is self._first and gain > 0 and edit.kind not in borrowed.STATEMENT_KINDS:
            self.leads.append(draft)
        if len(draft.path) == self._most_edits or gain < -_SETBACK:
            return
        alike = self._behaviours.get(outcome.behaviour, 0)
        self._behaviours[outcome.behaviour] = alike + 1
        is_fresh = alike < 2 and outcome.behaviour != parent.outcome.behaviour
        if is_fresh or edit.cost < _PLAINLY_A_SLIP:
            left = min(1.3, (1 - outcome.score) / (1 - self._first.outcome.score))
            repeat = 0.3 if is_fresh and alike else 0
            self._push(0.7 + _PER_COST_SO_FAR * draft.cost + _PER_FAILURE_LEFT * left + repeat, draft, None)

    def _found(self, draft: Draft) -> None:
        draft = self._as_one_edit(draft)
        self._passing.append(draft)
        if draft.outcome.may_be_luck:
            draft.cost += 2
        else:
            self._steps_left = min(self._steps_left, _AFTER_A_FIND * len(draft.path) ** 2)
            self._tries_left /= 4
        if not self._best and len(draft.path) > 1:
            self._hurry_single_edits()
        if not self._best or draft.cost < self._best.cost or _is_the_copy(draft, self._best):
            self._best = draft

    def _hurry_single_edits(self) -> None:
        """Before two slips are told, the steps that are left go to seeing whether there is only one."""
        self._queue = [
            (priority - (0 if draft.path else _HURRY), turn, draft, job)
            for priority, turn, draft, job in self._queue
        ]
        heapq.heapify(self._queue)

    def _as_one_edit(self, draft: Draft) -> Draft:
        """Two moves can come to the same as one, and would be told as two slips."""
        first = self._first
        for edit in sorted(self._first_edits, key=lambda edit: edit.cost) if len(draft.path) > 1 else ():
            if edit.applied_to(first.text) == draft.text:
                draft = Draft(draft.text, draft.outcome, first, edit, edit.cost)
                draft.path = [draft]
                break
        return draft


def _is_the_copy(draft: Draft, best: Draft) -> bool:
    """Where the same edit works on either of two like lines, the later was copied and not changed."""
    if not draft.edit or not best.edit or draft.cost != best.cost or draft.parent is not best.parent:
        return False
    is_alike = (draft.edit.kind, draft.edit.facts.get("code")) == (
        best.edit.kind,
        best.edit.facts.get("code"),
    )
    return is_alike and draft.edit.line > best.edit.line


def _can_match(best: Draft, draft: Draft, job: Edit | _Batch | None) -> bool:
    """Could it be a smaller mend, or one on another line that is about as small?"""
    if not isinstance(job, Edit):
        return _cost(draft, job.cost if job else 1) < best.cost + (
            _ABOUT_AS_SMALL if job and not draft.path else 0
        )
    is_a_rival = best.edit and len(best.path) == 1 and not draft.path and job.line != best.edit.line
    return _cost(draft, job.cost) < best.cost + (_ABOUT_AS_SMALL if is_a_rival else 0)


def _cost(draft: Draft, more: float) -> float:
    """One rare slip is likelier than two common ones."""
    return draft.cost + more + (0.7 if draft.path else 0)


def _identity(draft: Draft, edit: Edit) -> Hashable:
    """The same for the same edit of another draft."""
    return tuple((draft.text[max(0, s.start - 6) : s.end + 3], s.text) for s in edit.splices)


def _unlikelihoods(code: Code, suspects: Suspects) -> dict[int, float]:
    """What each line adds to the cost of its edits. A test shares the blame for the lines under it."""
    found: dict[int, float] = {}
    for statement in code.statements:
        line = statement.lineno
        failing, passing = suspects.failing.get(line, 0), suspects.passing.get(line, 0)
        telling = abs(failing - passing) if suspects.passing else 0
        blame = 0.4 if line in suspects.stopped else 0.5 * telling
        found[line] = -blame if failing else 0.6
        for holder in code.around(statement)[:2]:
            if isinstance(holder, ast.If | ast.While) and suspects.failing.get(holder.lineno):
                found[holder.lineno] = min(found[holder.lineno], -blame)
    return {
        line: found[node.lineno]
        for node in code.statements
        for line in range(node.lineno, node.end_lineno + 1)
    }
