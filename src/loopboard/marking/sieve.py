"""The first test of a draft: does it change what went wrong, and leave alone what went right?"""

import re
from collections.abc import Sequence

from loopboard.marking.assessment import Evidence
from loopboard.marking.sandbox.transcript import CRASH, Runner, Script, Transcript

_STEPS_PER_LINE = 400


class Sieve:
    def __init__(
        self, runner: Runner, source: str, witness: Evidence, real: Transcript, flawless: Sequence[Evidence]
    ) -> None:
        """`real` is the witness's run by the marker."""
        self._runner = runner
        self._witness = witness
        self._wrong = self._run(source, witness)
        self._right = [(run, _blurred(self._run(source, run))) for run in flawless]
        printed = "".join(turn.output for turn in real.turns)
        # It isn't, for a program that needs a module which a quick run lacks.
        self.is_usable = self._wrong[1] == printed and (self._wrong[0] == CRASH) == bool(real.problem)
        self.is_usable |= bool(real.problem and real.problem.kind == "endless" and self._wrong[1])

    def lets_through(self, draft: str) -> bool:
        result = self._run(draft, self._witness)
        if result[0] == CRASH or result == self._wrong:
            return False
        return all(_blurred(self._run(draft, run)) == before for run, before in self._right)

    def _run(self, source: str, run: Evidence) -> tuple[str, str]:
        budget = _STEPS_PER_LINE * (len(run.typed) + 1)
        transcript = self._runner(Script(run.typed, run.seed, budget, {}, quickly=True, source=source))
        return transcript.ending, transcript.turns[0].output


def _blurred(result: tuple[str, str]) -> tuple[str, str]:
    """A mend may put right a count that is printed."""
    return result[0], re.sub(r"-?\d+", "#", result[1])
