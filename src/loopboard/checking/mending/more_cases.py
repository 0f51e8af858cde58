"""Cases made up from an exercise's own, with the solution's results. An author may never have meant them."""

import random
from functools import cache
from typing import Any

from loopboard.checking.attempt import TRIAL_BUDGET, Answer
from loopboard.checking.cases import Case, fresh, is_grid
from loopboard.checking.exercise import Exercise
from loopboard.checking.run import MISSING


@cache
def more_cases(exercise: Exercise, count: int, freely: bool = False) -> list[tuple[Case, Any]]:
    """Each has one thing changed: a value from another case, or a number that is typed.

    `freely` also makes new values, where mixing the old ones gives nothing new, as with only one given.
    """
    if "random" in exercise.solution:
        return []
    dice, model, cases = random.Random(0), Answer(exercise, exercise.solution), exercise.all_cases
    seen, found = {repr(case) for case in cases}, []
    for _ in range(count * 3):
        case = _varied(dice.choice(cases), dice.choice(cases), dice)
        if freely and case.given and repr(case) in seen:
            name = dice.choice(list(case.given))
            value = _new_value(case.given[name], dice.choice(cases).given[name], dice)
            case = Case({**case.given, name: value}, case.typed)
        if repr(case) in seen:
            continue
        run = model.run(case, budget=TRIAL_BUDGET)
        case = Case(case.given, list(case.typed[: run.lines_read]))
        if not run.error and run.value is not MISSING and repr(case) not in seen:
            seen.add(repr(case))
            found.append((case, run.value))
        if len(found) == count:
            break
    return found


def _new_value(value: Any, other: Any, dice: random.Random) -> Any:
    """A number between two that are used, or a list with two of its items exchanged."""
    if type(value) is type(other) is int:
        return dice.randint(min(value, other), max(value, other))
    if type(value) is not list:
        return value
    value = fresh(value)
    places = [(row, i) for row in (value if is_grid(value) else [value]) for i in range(len(row))]
    if places:
        (first, i), (second, j) = dice.choices(places, k=2)
        first[i], second[j] = second[j], first[i]
    return value


def _varied(case: Case, other: Case, dice: random.Random) -> Case:
    if case.typed:
        line = dice.choice([*case.typed, *other.typed])
        if line.lstrip("-").isdecimal():
            line = dice.choice(
                [line, str(int(line) + 1), str(int(line) - 1), line + "2", f"1{abs(int(line))}"]
            )
        return Case(case.given, [line, *case.typed])
    if not case.given:
        return case
    name = dice.choice(list(case.given))
    return Case({**case.given, name: other.given[name]})
