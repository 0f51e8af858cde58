"""For exercises whose result is a board: what is wrong with the way that it is built."""

from loopboard.checking.attempt import Attempt
from loopboard.checking.cases import cells_of, is_grid
from loopboard.checking.diagnoses import Diagnosis
from loopboard.running.values import describe
from loopboard.tutor.mistake import Mistake
from loopboard.wording import Message


def board_shape(attempt: Attempt) -> Diagnosis | None:
    if attempt.exercise.any_order:
        return None  # a list of squares or moves is not a board
    runs = [run for run in attempt.failures if is_grid(run.expected) and type(run.value) is list]
    for run in runs:
        rows = run.value
        if is_grid(rows) and len(set(map(id, rows))) < len(rows):
            why = Message("board.shared-rows")
            return Diagnosis(run, Mistake("aliased-rows", why, attempt.line_that_set(run)))
        if any(type(cell) is str and len(cell) > 1 and len(set(cell)) == 1 for cell in cells_of(rows)):
            why = Message("board.strings-for-rows")
            return Diagnosis(run, Mistake("strings-for-rows", why, attempt.line_that_set(run)))
    wide = next((run for run in runs if len(run.value) > 1 and all(type(x) is str for x in run.value)), None)
    if wide and not any(is_grid(run.value) for run in runs):
        return Diagnosis(wide, Mistake("flat-list", Message("board.flat")))
    if runs and len(runs) == len(attempt.failures) and (mistake := _wrong_size(attempt)):
        return Diagnosis(runs[0], mistake)
    return None


def _wrong_size(attempt: Attempt) -> Mistake | None:
    full = [run for run in attempt.runs if is_grid(run.value) and is_grid(run.expected)]
    if not full or any(len(set(map(len, run.value))) > 1 for run in full):
        return None
    pairs = [((len(r.value), len(r.value[0])), (len(r.expected), len(r.expected[0]))) for r in full]
    gaps = {(made[0] - wanted[0], made[1] - wanted[1]) for made, wanted in pairs}
    if gaps == {(0, 0)}:
        theirs = {describe(cell) for run in full for row in run.value for cell in row}
        ours = {describe(cell) for run in full for row in run.expected for cell in row}
        if len(theirs) == len(ours) == 1:
            return Mistake("wrong-marker", Message("board.wrong-filling", wanted=ours.pop()))
        return None
    if len(gaps) == 1 and max(map(abs, gap := gaps.pop())) == 1:
        return Mistake("off-by-one", Message("board.one-out", extra_rows=gap[0], extra_columns=gap[1]))
    if all(set(made) <= set(wanted) for made, wanted in pairs):
        made, wanted = next(pair for pair in pairs if pair[0] != pair[1])
        return Mistake("swapped-row-col", Message("board.sizes-mixed", made=made, wanted=wanted))
    for axis in (0, 1):
        made_sizes, wanted_sizes = {made[axis] for made, _ in pairs}, {wanted[axis] for _, wanted in pairs}
        if len(made_sizes) == 1 < len(wanted_sizes) and made_sizes.pop() > 1:
            return Mistake("fixed-size", Message("board.fixed-size"))
    return None
