"""The probes for Stratagem."""

from loopboard.grading.marks import Findings
from loopboard.grading.stratagem import playing, refusing
from loopboard.grading.stratagem.table import StratagemTable
from loopboard.grading.talk import Talk


def probe(talk: Talk, findings: Findings) -> None:
    table = StratagemTable(talk)
    jumps = playing.valid_steps(table)
    refusals = refusing.invalid_steps(table, jumps)
    findings.losses += [*playing.setup(table), *playing.jump(table, jumps)]
    findings.losses += [*refusing.losses(table, refusals, jumps), *playing.loop(table, jumps, refusals)]
    findings.losses += playing.jump_after_refusal(table, jumps, refusals)
    playing.remarks(table, findings)
