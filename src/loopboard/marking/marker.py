"""One program in, an assessment out."""

import ast
import threading
from collections.abc import Mapping
from typing import Protocol

from loopboard.marking import style
from loopboard.marking.assessment import REVIEW, UNMARKED, Assessment, Loss
from loopboard.marking.dialogue.conversation import Conversation, screen_of
from loopboard.marking.dialogue.retrial import Retrial
from loopboard.marking.programs import imports_a_package
from loopboard.marking.sandbox import parent
from loopboard.marking.sandbox.transcript import CannotFollow, Runner, Script, Transcript
from loopboard.running import problems
from loopboard.running.errors import newer_python
from loopboard.running.instrument import compile_quietly
from loopboard.running.runner import MOST_SOURCE
from loopboard.tutor.source import parse
from loopboard.wording import Message

_compiling = threading.Lock()  # hiding the compiler's warnings changes a global


class Probes(Protocol):
    """A game's `probes` package."""

    def probe(self, conversation: Conversation, assessment: Assessment) -> None:
        """Plays the game with the program, and notes what it finds."""

    def retrial(self, conversation: Conversation, loss: Loss) -> Retrial:
        """A quick test of whether a changed program is rid of this loss."""


def mark(
    probes: Probes, source: str, modules: Mapping[str, str], placeholder: str, stop: threading.Event | None
) -> Assessment:
    """`placeholder` is what the starter says in place of a description."""
    tree = parsed(source)
    if isinstance(tree, Assessment):
        return tree
    with parent.running(source, modules, stop) as runner:
        assessment = assess(probes, runner, tree)
    if any(imports_a_package(text, modules) for text in (source, *modules.values())):
        assessment.depends_on_the_machine = True
    assessment.style, assessment.style_why = style.suggest(source, tree, placeholder)
    return assessment


def parsed(source: str) -> ast.Module | Assessment:
    """Or else why it can't be marked."""
    if len(source) > MOST_SOURCE:
        return Assessment(UNMARKED, Message("marker.too-long", most=MOST_SOURCE))
    try:
        with _compiling:
            compile_quietly(source, "<program>")
            tree = parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        problem = problems.syntax_problem(error, source)
        need = newer_python.need_of(source) if isinstance(error, SyntaxError) else None
        if need and need.is_all:
            reason = Message(
                "marker.newer-python", line=problem.line, advice=problem.advice, since=need.version
            )
            return Assessment(REVIEW, reason, problem.line)
        reason = Message("marker.syntax", error=problem.what)
        return Assessment(UNMARKED, reason, problem.line, "syntax-error")
    return tree if tree.body else Assessment(UNMARKED, Message("marker.no-code"))


def assess(probes: Probes, runner: Runner, tree: ast.Module) -> Assessment:
    assessment, conversation = Assessment(), Conversation(_minding_packages(runner), tree)
    try:
        probes.probe(conversation, assessment)
        _note_seeds(conversation, assessment)
    except CannotFollow as doubt:
        assessment.status, assessment.reason = REVIEW, doubt.reason
        assessment.screen, assessment.line = doubt.screen, doubt.line
        assessment.depends_on_the_machine = isinstance(doubt, parent.RunEnded | _MissingPackage)
    except parent.Cancelled:
        raise
    except Exception as error:  # a program that surprises the marker mustn't stop a class being marked
        assessment.status, assessment.reason = REVIEW, Message("marker.our-fault", error=repr(error))
        assessment.depends_on_the_machine = True
    if conversation.blocked:
        _note_blocked(assessment, conversation.blocked)
    if assessment.status == REVIEW:
        assessment.proofs, assessment.losses, assessment.unreached = [], [], []
    return assessment


class _MissingPackage(CannotFollow):
    """It may well be on the student's own computer."""


def _minding_packages(runner: Runner) -> Runner:
    """An import can come at any point in a game, and its failure is never a fault in the game."""

    def run(script: Script) -> Transcript:
        transcript = runner(script)
        problem = transcript.problem
        if problem and problem.exception == "ModuleNotFoundError":
            reason = Message("marker-doubt.needs-package", error=problem.what)
            raise _MissingPackage(reason, screen_of(transcript, script.lines), problem.line)
        return transcript

    return run


def _note_seeds(conversation: Conversation, assessment: Assessment) -> None:
    """Where a fault needs a random start, a student can have that start only if a seed really gives it."""
    for loss in assessment.losses:
        if loss.retry and (loss.evidence.empty_at_start or loss.evidence.seed):
            loss.evidence.seed_repeats_it = conversation.follows_its_seed(
                loss.retry.lines, loss.evidence.seed
            )


def _note_blocked(assessment: Assessment, deeds: list[str]) -> None:
    assessment.remarks.append(Message("marker.blocked", deeds=deeds, then=None))
    if assessment.losses or assessment.status == REVIEW:  # being stopped may be what cost the points
        if assessment.losses and not assessment.screen:
            assessment.screen = assessment.losses[0].evidence.screen
        assessment.status = REVIEW
        assessment.reason = Message("marker.blocked", deeds=deeds, then=assessment.reason)
