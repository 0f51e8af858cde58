"""The probes for Angry Queens."""

from loopboard.grading.marks import Findings
from loopboard.grading.queens import display, endings, entries, safety, state
from loopboard.grading.queens.table import QueensTable
from loopboard.grading.talk import Talk


def probe(talk: Talk, findings: Findings) -> None:
    findings.flags += state.functions(talk.tree)
    table = QueensTable(talk)
    survey = safety.Survey(table)
    findings.losses += [*entries.intro(table), *entries.size(table), *entries.position(table)]
    findings.losses += [*safety.losses(survey), *display.losses(survey, findings), *endings.losses(survey)]
    findings.flags += state.records(table)
    entries.letters(table, findings)
