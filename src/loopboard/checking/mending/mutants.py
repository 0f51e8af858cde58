"""Do an exercise's cases miss anything? Each slip is made in its solution, and ought to fail."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from loopboard.checking.cases import Case
from loopboard.checking.exercise import Exercise
from loopboard.checking.mending.more_cases import more_cases
from loopboard.checking.mending.trying import Sample, Trier, try_case
from loopboard.running.trial import Trial
from loopboard.running.values import describe
from loopboard.tutor.edits import edits_of
from loopboard.tutor.outline import Code, Outline
from loopboard.wording import Message

_MADE_UP_CASES, _SLOW_CASES = 150, 20
_RAREST_SLIP = 2.3  # by its cost


class Gap(NamedTuple):
    """A changed solution that passes every case, and a made-up case that it gets wrong."""

    line: int
    changed: str
    case: Case

    @property
    def warning(self) -> Message:
        case = self.case
        given = [f"{name} = {describe(value)}" for name, value in case.given.items()]
        return Message(
            "gap.warning", line=self.line, changed=self.changed, given=given, typed=list(case.typed)
        )


def gaps(exercise: Exercise, can_happen: Callable[[Case], bool] = lambda _case: True) -> Iterator[Gap]:
    count = _SLOW_CASES if "loopboard" in exercise.solution else _MADE_UP_CASES  # the rules are slow to call
    made_up = [Sample(*each) for each in more_cases(exercise, count, freely=True) if can_happen(each[0])]
    if not made_up:
        return
    solution = exercise.solution + "\n"
    trier = Trier(exercise, [])
    edits = edits_of(Code(solution, [Outline("\n".join(exercise.given_names))]))
    mutants = {edit.applied_to(solution): edit for edit in edits if edit.cost <= _RAREST_SLIP}
    for source, edit in mutants.items():
        try:
            trial = Trial(source)
        except SyntaxError:
            continue
        if not trier.passes_quickly(trial):
            continue
        wrong = next((sample for sample in made_up if not try_case(exercise, trial, sample).right), None)
        if wrong is None:
            continue
        made_up.remove(wrong)
        made_up.insert(0, wrong)  # it may well show up the next one too
        if trier(source).passed:
            new = [line.strip() for line in source.split("\n") if line not in solution.split("\n")]
            yield Gap(edit.line, new[0] if new else "", wrong.case)
