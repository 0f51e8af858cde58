"""Removing a queen, and placing one where it is safe and nowhere else."""

from collections import defaultdict
from collections.abc import Iterator

from loopboard.drawing import Cell
from loopboard.games.queens import diagnoses
from loopboard.games.queens.probes import attacks
from loopboard.games.queens.probes.inspection import (
    Inspection,
    obstacle,
    places_a_queen,
    places_a_second_queen,
    reads_a_second_position,
)
from loopboard.games.queens.probes.player import SHARED, QueensPlayer, symptom
from loopboard.marking.assessment import Finding, Loss, Proof
from loopboard.marking.dialogue.player import PlayedMove, breakage, shortest
from loopboard.marking.probing import probe
from loopboard.marking.sandbox.transcript import ENDLESS
from loopboard.running.recording.actions import Action, first_line, last_line
from loopboard.tutor.mistake import Mistake


@probe("removal", needs=reads_a_second_position)
def removes_a_queen(seen: Inspection) -> Iterator[Finding]:
    removals = [played for played in seen.survey.plays if played.move in played.before]
    wrong = [played for played in removals if not played.right]
    if not removals:
        yield obstacle("only-safe", "no-second-queen").hides("removal")
    elif len(wrong) < len(removals):
        yield Proof("removal", "sometimes" if wrong else "always")
    if wrong:
        played = shortest(wrong)
        yield seen.player.loss(played, "removal", symptom("not-removed", square=played.move), "no-removal")


def takes_each_safe_square(seen: Inspection) -> Iterator[Finding]:
    """It earns nothing by itself. A square that isn't taken is charged to the test that stood in its way."""
    player, obstacle = seen.player, places_a_second_queen(seen)
    if obstacle and not player.can_place:
        for played in player.play(player.start(player.n), [player.good_square]) if player.template else ():
            yield _not_taken(player, played, obstacle.item, breakage(played.problem, "no-result"))
        return
    wrong = [played for played in seen.survey.safe if not played.right]
    if obstacle and obstacle.item == "only-safe" and wrong:
        played = shortest([played for played in wrong if played.before] or wrong)
        mistake = "aliased-rows" if SHARED in (player.screen_way, player.memory_way) else "false-alarm"
        yield _not_taken(player, played, "only-safe", breakage(played.problem, mistake))
        return
    kinds: dict[object, list[PlayedMove]] = defaultdict(list)
    for played in wrong:
        kinds[played.line, bool(played.before), played.after == played.before].append(played)
    charged = set()
    for played in map(shortest, kinds.values()):
        item, why = _culprit(player, played)
        if item not in charged:
            charged.add(item)
            yield _not_taken(player, played, item, why)


def _not_taken(player: QueensPlayer, played: PlayedMove, item: str, mistake: Mistake | str) -> Loss:
    if played.broke:
        return player.loss(played, item, symptom("move-breaks", square=played.move), mistake)
    loss = player.loss(played, item, symptom("safe-square-refused", square=played.move), mistake)
    if not player.can_place:  # its board was never read
        loss.evidence.actual = []
    return loss


@probe("only-safe", needs=places_a_second_queen)
def refuses_and_says_so(seen: Inspection) -> Iterator[Finding]:
    player, survey = seen.player, seen.survey
    overruled = [played for played in survey.unsafe if attacks.is_overruled(survey, played)]
    refused = [played for played in survey.unsafe if played.right]
    tests = sum(bool(attacks.proved_sides(survey, each)) for each in survey.lone_attacks.values())
    if tests == 1 and not overruled:  # most unsafe squares are still taken
        yield Proof("only-safe", "refuses-one-kind")
    if tests > 1 and not overruled:
        yield Proof("only-safe", "refuses")
    elif placed := overruled or [played for played in survey.unsafe if not played.right]:
        played = shortest(placed)
        yield player.loss(played, "only-safe", symptom("unsafe-placed", square=played.move), "placed-unsafe")
    else:
        yield obstacle("", "false-alarms").hides("only-safe")
    if not tests:
        return
    silent = [played for played in refused if not played.said - survey.usual_sayings]
    if len(silent) < len(refused) + len(overruled):
        yield Proof("only-safe", "sometimes-says-so" if silent else "says-so")
    if silent:
        played = shortest(silent)
        yield player.loss(
            played, "only-safe", symptom("silent-refusal", square=played.move), "silent-refusal"
        )


def forgets_earlier_moves(seen: Inspection) -> Iterator[Finding]:
    if not places_a_queen(seen) and seen.survey.after_history:
        player, played = seen.player, shortest(seen.survey.after_history)
        removed = any(other.move in other.before for other in player.play(played.start, played.moves))
        wrong = symptom("depends-on-history", earlier=played.moves[:-1], square=played.move)
        yield player.loss(played, "removal" if removed else "only-safe", wrong, "not-reset")


def _culprit(player: QueensPlayer, played: PlayedMove) -> tuple[str, Mistake | str]:
    """The item to charge, and why."""
    actions = player.actions(played)
    reads = [action for action in actions if action.kind == "read" and action.cell != played.move]
    if played.after != played.before and not played.broke:
        return "only-safe", "wrong-square"
    if not played.before and not played.broke and not reads:
        return "position", "off-by-one"
    finders = [read for read in reads if read.cell in played.before][:1]
    line = played.line or first_line(finders, "read") or last_line(actions, "if")
    item = _line_scanned(played, _cells_read_on(line, played, reads))
    if played.broke:
        return item, breakage(played.problem, "crash")
    return item, diagnoses.wrapped_onto_a_piece(finders, played.before) or "false-alarm"


def _cells_read_on(line: int | None, played: PlayedMove, reads: list[Action]) -> set[Cell]:
    looked = {read.cell for read in reads if read.line == line and read.cell}
    if not looked and played.ending == ENDLESS:  # it is reported at its head, and reads on the lines below
        return {read.cell for read in reads[-3:] if read.cell}
    return looked


def _line_scanned(played: PlayedMove, looked: set[Cell]) -> str:
    """Which test looks at these cells."""
    row, col = played.move
    elsewhere = {(r, c) for r, c in looked if r != row and c != col}
    is_a_whole_line = len(elsewhere) >= played.start.n - 1  # but the wrong one
    if not looked:
        return "only-safe"
    if is_a_whole_line and all(r == col for r, _ in elsewhere):
        return "column"
    if is_a_whole_line and all(c == row for _, c in elsewhere):
        return "row"
    if all(r == row for r, _ in looked):
        return "row"
    return "column" if all(c == col for _, c in looked) else "diagonal"
