"""Looks for the one slip behind a program's costliest fault, and marks the program with it mended."""

import ast
import threading
from collections.abc import Mapping

from loopboard.marking import faults, marker
from loopboard.marking.assessment import GRADED, Assessment, Cause, Evidence, Loss
from loopboard.marking.dialogue.conversation import Conversation
from loopboard.marking.dialogue.drafts import as_a_draft
from loopboard.marking.marker import Probes
from loopboard.marking.rubric import Rubric
from loopboard.marking.sandbox import parent
from loopboard.marking.sandbox.transcript import CannotFollow, Runner, Transcript
from loopboard.marking.sieve import Sieve
from loopboard.marking.suspects import suspects_of
from loopboard.tutor import mend_words
from loopboard.tutor.mend import Mend
from loopboard.tutor.mistake import Mistake
from loopboard.tutor.search import Limits, Outcome, find_mend
from loopboard.tutor.source import syntax_error_line

MOST_LINES = 300
_STEPS = 10**8  # more than the drafts can use, so that a search can be ended by spending them
_SYNTAX_LIMITS = Limits(_STEPS, tries=60, lines=MOST_LINES, edits=2)
_MOST_DRAFTS, _MOST_RETRIALS, _MOST_MARKS = 130, 30, 3
_GAPS = ("unfinished", "no-result", "wrong-ending", "no-replay", "stops-early")
_MOST_REMOVED = 2  # lines. To drop a whole block is to avoid a fault, not to mend it
_FAILED = Outcome(False, 0, None, 0)


def find_cause(
    probes: Probes,
    rubric: Rubric,
    source: str,
    modules: Mapping[str, str],
    assessment: Assessment,
    stop: threading.Event | None = None,
) -> Cause | None:
    tree = marker.parsed(source)
    if isinstance(tree, Assessment):
        mend = find_mend(source, _compiles, limits=_SYNTAX_LIMITS)
        mended = marker.mark(probes, mend.source, modules, rubric.placeholder, stop) if mend else None
        if not mend or not mended or mended.status != GRADED:
            return None
        return _cause(mend, mended, Mistake(assessment.mistake, None, assessment.line))
    loss = faults.costliest(rubric, assessment).losses[0]
    is_being_built = any(line in source for line in rubric.scaffolding)  # so a gap in it is no slip
    if loss.mistake.id == "no-intro" or (is_being_built and loss.mistake.id in _GAPS):
        return None
    with parent.running(source, modules, stop) as runner:
        try:
            return _Search(probes, rubric, runner, source, tree, assessment, loss).run()
        except CannotFollow as doubt:  # a draft went past a limit, and took the sandbox with it
            if isinstance(doubt, parent.RunEnded) and not doubt.is_the_programs_doing:
                assessment.depends_on_the_machine = True
            return None


def _compiles(draft: str) -> Outcome:
    line = syntax_error_line(draft)
    return Outcome(not line, (line or 0) / (draft.count("\n") + 2), line, 0)


def _cause(mend: Mend, mended: Assessment, mistake: Mistake) -> Cause:
    for loss in mended.losses:
        loss.evidence, loss.retry = Evidence(), None
    changed = [(sign, text) for sign, _, text in mend.differences() if sign != " "]
    margin = min(len(text) - len(text.lstrip()) for _, text in changed)
    change = [f"{sign} {text[margin:]}" for sign, text in changed]
    return Cause(mistake, mend.lines, change, mended)


class _Search:
    """Each draft meets up to three tests, the cheapest first. The last is the whole marker."""

    def __init__(
        self,
        probes: Probes,
        rubric: Rubric,
        runner: Runner,
        source: str,
        tree: ast.Module,
        assessment: Assessment,
        loss: Loss,
    ) -> None:
        self._probes, self._rubric, self._runner, self._source = probes, rubric, runner, source
        self._assessment, self._loss = assessment, loss
        self._conversation = Conversation(runner, tree)
        self._retrial = probes.retrial(self._conversation, loss)
        self._witness = self._run_the_witness()
        self._sieve = Sieve(runner, source, loss.evidence, self._witness, self._retrial.flawless)
        self._marked: dict[str, Assessment] = {}
        self._retrials_left = _MOST_RETRIALS
        self._has_begun = False

    def run(self) -> Cause | None:
        mend = find_mend(
            self._source, self._attempt, limits=Limits(_STEPS, _MOST_DRAFTS, MOST_LINES, edits=1)
        )
        if not mend:
            return None
        mended, slip = self._marked[mend.source], mend.slips[0]
        mistake = self._loss.mistake
        if not self._witness.problem:  # a crash has explained itself, in words that its run bears out
            name = mend_words.name_of(slip) or mistake.id
            mistake = Mistake(name, mend_words.sentence_of(slip), slip.line)
        return _cause(mend, mended, mistake)

    def _run_the_witness(self) -> Transcript:
        return self._conversation.run_as_typed(self._loss.evidence.typed, self._loss.evidence.seed)

    def _attempt(self, draft: str) -> Outcome:
        if not self._has_begun:
            self._has_begun = True
            return Outcome(False, 0, None, 0, lambda: suspects_of(self._conversation, self._loss, draft))
        if len(self._marked) == _MOST_MARKS or not self._retrials_left:
            return Outcome(False, 0, None, _STEPS)
        if not self._may_be_better(draft):
            return _FAILED
        tree = marker.parsed(draft)
        assert isinstance(tree, ast.Module)
        mended = self._marked[draft] = marker.assess(
            self._probes, lambda script: self._runner(script._replace(source=draft)), tree
        )
        if not self._is_a_mend(mended):
            return _FAILED
        is_whole = not mended.losses and not mended.unreached
        if is_whole:
            self._retrials_left = 0
        return Outcome(True, 1, draft, 0, may_be_luck=not is_whole and bool(self._witness.problem))

    def _may_be_better(self, draft: str) -> bool:
        is_about_luck = self._loss.mistake.id == "not-random"  # which one run needn't show
        if self._sieve.is_usable and not is_about_luck and not self._sieve.lets_through(draft):
            return False
        if syntax_error_line(draft) or self._source.rstrip().count("\n") - draft.count("\n") >= _MOST_REMOVED:
            return False
        self._retrials_left -= 1
        with self._conversation.held_with(as_a_draft(self._runner, self._source, draft)):
            after = self._run_the_witness()
            if after.problem or (_outputs(after) == _outputs(self._witness) and not is_about_luck):
                return False
            try:
                return self._retrial.is_better()
            except parent.RunEnded:
                raise
            except CannotFollow:
                return False

    def _is_a_mend(self, mended: Assessment) -> bool:
        """No item is the worse for it. Unless it undoes a crash, one that was faulty is now quite right."""
        if mended.status != GRADED or not faults.is_mended(self._loss, mended):
            return False
        flags = self._rubric.without_waived_flags(mended).flags
        if len(flags) > len(self._assessment.flags) and not self._assessment.unreached:
            return False
        shares = [
            (self._rubric.share_earned(item, self._assessment), self._rubric.share_earned(item, mended))
            for item in self._rubric.items
        ]
        if any(new < old for old, new in shares):
            return False
        return any(old < new and (new == 1 or self._witness.problem) for old, new in shares)


def _outputs(transcript: Transcript) -> object:
    return [(turn.output, turn.grids) for turn in transcript.turns], transcript.ending
