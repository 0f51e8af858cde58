"""One program in, an assessment out."""

import threading
from collections.abc import Callable, Mapping

from loopboard.marking import style
from loopboard.marking.assessment import REVIEW, UNMARKED, Assessment
from loopboard.marking.dialogue.conversation import Conversation
from loopboard.marking.sandbox import parent
from loopboard.marking.sandbox.transcript import CannotFollow
from loopboard.running import problems
from loopboard.running.instrument import compile_quietly
from loopboard.running.runner import MOST_SOURCE
from loopboard.tutor.source import parse
from loopboard.wording import Message

Probe = Callable[[Conversation, Assessment], None]  # plays one game with the program, and notes what it finds

_compiling = threading.Lock()  # hiding the compiler's warnings changes a global


def mark(
    probe: Probe, source: str, modules: Mapping[str, str], placeholder: str, stop: threading.Event | None
) -> Assessment:
    """`placeholder` is what the starter says in place of a description."""
    if len(source) > MOST_SOURCE:
        return Assessment(UNMARKED, Message("marker.too-long", most=MOST_SOURCE))
    try:
        with _compiling:
            compile_quietly(source, "<program>")
            tree = parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        problem = problems.syntax_problem(error, source)
        return Assessment(
            UNMARKED, Message("marker.syntax", error=problem.what), problem.line, "syntax-error"
        )
    if not tree.body:
        return Assessment(UNMARKED, Message("marker.no-code"))
    assessment = Assessment()
    assessment.style, assessment.style_why = style.suggest(source, tree, placeholder)
    with parent.running(source, modules, stop) as runner:
        conversation = Conversation(runner, tree)
        try:
            probe(conversation, assessment)
        except CannotFollow as doubt:
            assessment.status, assessment.reason = REVIEW, doubt.reason
            assessment.screen, assessment.line = doubt.screen, doubt.line
        except parent.Cancelled:
            raise
        except Exception as error:  # a program that surprises the marker mustn't stop a class being marked
            assessment.status, assessment.reason = REVIEW, Message("marker.our-fault", error=repr(error))
    if conversation.blocked:
        _note_blocked(assessment, conversation.blocked)
    if assessment.status == REVIEW:
        assessment.proofs, assessment.losses, assessment.unreached = [], [], []
    return assessment


def _note_blocked(assessment: Assessment, deeds: list[str]) -> None:
    assessment.remarks.append(Message("marker.blocked", deeds=deeds, then=None))
    if assessment.losses or assessment.status == REVIEW:  # being stopped may be what cost the points
        if assessment.losses and not assessment.screen:
            assessment.screen = assessment.losses[0].evidence.screen
        assessment.status = REVIEW
        assessment.reason = Message("marker.blocked", deeds=deeds, then=assessment.reason)
