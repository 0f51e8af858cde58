"""Each diagnosis looks at a failed attempt, and gives a Diagnosis or None."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from loopboard.checking.attempt import Attempt
from loopboard.checking.exercise import Exercise
from loopboard.checking.run import Run
from loopboard.tutor.mistake import Mistake


class Diagnosis(NamedTuple):
    run: Run  # the smallest that shows the mistake
    mistake: Mistake
    is_a_guess: bool = False  # its name comes from behaviour that other slips can cause too


Diagnoser = Callable[[Attempt], Diagnosis | None]


@dataclass(eq=False, kw_only=True)
class GameExercise(Exercise):
    """An exercise that knows its game's own mistakes."""

    def diagnose(self, attempt: Attempt) -> Diagnosis | None:
        """Tried when no general cause fits."""
        raise NotImplementedError
