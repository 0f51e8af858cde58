"""One program in, findings out."""

import importlib
import threading
from collections.abc import Mapping

from loopboard.checking.repairs import parse
from loopboard.grading import isolation, style
from loopboard.grading.marks import REVIEW, UNMARKED, Findings
from loopboard.grading.talk import Talk
from loopboard.grading.transcript import CannotFollow
from loopboard.phrases import listed
from loopboard.running import problems
from loopboard.running.instrument import compile_quietly
from loopboard.running.runner import MOST_SOURCE

_compiling = threading.Lock()  # hiding the compiler's warnings changes a global


def mark(
    game: str, source: str, modules: Mapping[str, str] | None = None, stop: threading.Event | None = None
) -> Findings:
    """`game` names the package of probes beside this file."""
    if len(source) > MOST_SOURCE:
        return Findings(UNMARKED, f"It is over the limit of {MOST_SOURCE:,} characters.")
    try:
        with _compiling:
            compile_quietly(source, "<program>")
            tree = parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        problem = problems.syntax_problem(error)
        return Findings(UNMARKED, f"A syntax error. {problem.reason}", problem.line)
    if not tree.body:
        return Findings(UNMARKED, "It holds no code.")
    findings = Findings()
    findings.style, findings.style_why = style.suggest(source, tree)
    with isolation.running(source, modules or {}, stop) as runner:
        talk = Talk(runner, tree)
        try:
            importlib.import_module(f"loopboard.grading.{game}").probe(talk, findings)
        except CannotFollow as doubt:
            findings.status, findings.reason = REVIEW, str(doubt)
            findings.screen, findings.line = doubt.screen, doubt.line
        except isolation.Cancelled:
            raise
        except Exception as error:  # a program that surprises the marker mustn't stop a class being marked
            findings.status, findings.reason = (
                REVIEW,
                f"The marker went wrong here, not the program ({error!r}).",
            )
    if talk.blocked:
        stopped = f"It tried to {listed(talk.blocked)}, and was stopped."
        findings.remarks.append(stopped)
        if findings.losses or findings.status == REVIEW:  # being stopped may be what cost the points
            findings.screen = findings.screen or "".join(loss.screen for loss in findings.losses[:1])
            findings.status, findings.reason = REVIEW, f"{stopped} {findings.reason}".strip()
    if findings.status == REVIEW:
        findings.losses = []
    return findings
