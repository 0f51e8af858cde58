"""The tutor's experiments, tried on an exercise's cases."""

from loopboard.checking.attempt import Attempt
from loopboard.checking.cases import is_grid
from loopboard.checking.diagnoses import Diagnosis
from loopboard.tutor import misreadings, repairs
from loopboard.tutor.mistake import Mistake


def find_repair(attempt: Attempt) -> Mistake | None:
    return repairs.find_repair(attempt.source, attempt.works, _list_of_any_size(attempt))


def small_repair(attempt: Attempt) -> Diagnosis | None:
    repair = find_repair(attempt)
    return Diagnosis(attempt.failures[0], repair) if repair else None


def find_misreading(attempt: Attempt) -> Mistake | None:
    return misreadings.find_misreading(attempt.source, attempt.works)


def _list_of_any_size(attempt: Attempt) -> repairs.GivenList | None:
    name = attempt.given_list
    if name is None or len({len(run.case.given[name]) for run in attempt.runs}) == 1:
        return None
    return repairs.GivenList(name, is_grid(attempt.runs[0].case.given[name]))
