"""Removing, the three kinds of line, and placing only where it is safe."""

import dataclasses
from collections import Counter, defaultdict
from collections.abc import Iterator

from loopboard.drawing import Cell
from loopboard.games.queens import diagnoses
from loopboard.games.queens.diagnoses import Attack
from loopboard.games.queens.pieces import QUEEN
from loopboard.games.queens.probes.player import SHARED, QueensPlayer, cause, square_of, symptom
from loopboard.games.queens.probes.survey import Survey
from loopboard.marking.assessment import Loss
from loopboard.marking.dialogue.player import PlayedMove, shortest
from loopboard.marking.sandbox.transcript import CRASH, ENDLESS
from loopboard.running.recording.actions import Action, first_line, last_line
from loopboard.tutor.mistake import Mistake
from loopboard.wording import Message


def losses(survey: Survey) -> Iterator[Loss]:
    player = survey.player
    removals = [played for played in survey.plays if played.move in played.before]
    safe = [played for played in survey.plays if played.move in played.expected - played.before]
    unsafe = [played for played in survey.plays if played.expected == played.before]
    usual = frozenset().union(*(played.said for played in safe if played.right))
    # It may notice an attack, say so, and place the queen all the same.
    overruled = [played for played in unsafe if not played.right and not played.broke and played.said - usual]

    yield from _removal(player, removals)
    if any(played.right and played.before for played in safe):
        yield from _missed_lines(player, unsafe, set(overruled))
        yield from _false_alarms(player, [played for played in safe if not played.right])
    elif refused := [played for played in safe if played.before]:
        yield from _no_second_queen(player, shortest(refused))
    yield from _refusals(player, unsafe, overruled, usual)
    yield from _histories(survey)


def _removal(player: QueensPlayer, removals: list[PlayedMove]) -> Iterator[Loss]:
    wrong = [played for played in removals if not played.right]
    if not wrong:
        return
    played = shortest(wrong)
    actions = player.actions(played)
    written = [action.cell for action in actions if action.kind == "write"]
    if not written:
        why = "never-writes"
    elif written.count(square_of(played.move)) > 1:
        why = "put-back"
    else:
        why = "wrong-write"
    mistake = cause("no-removal", why, last_line(actions, "write") or last_line(actions, "if"))
    extent = "always" if len(wrong) == len(removals) else "sometimes"
    yield player.loss(played, "removal", symptom("not-removed", square=played.move), mistake, extent)


def _no_second_queen(player: QueensPlayer, played: PlayedMove) -> Iterator[Loss]:
    mistake = Mistake("false-alarm")
    if SHARED in (player.screen_way, player.memory_way):
        mistake = Mistake("aliased-rows", Message("board.shared-rows"))
    at_its_test = dataclasses.replace(mistake, line=last_line(player.actions(played), "if"))
    yield player.loss(played, "only-safe", symptom("no-second-queen", square=played.move), at_its_test)
    for item in ("row", "column", "diagonal"):
        yield player.loss(played, item, symptom("line-hidden", kind=item), mistake)


def _attack_in(played: PlayedMove) -> Attack | None:
    """If there is just one."""
    square = square_of(played.move)
    attackers = QUEEN.attackers(played.before, square)
    return Attack(square, attackers[0], played.start.n) if len(attackers) == 1 else None


def _missed_lines(
    player: QueensPlayer, unsafe: list[PlayedMove], overruled: set[PlayedMove]
) -> Iterator[Loss]:
    by_line: dict[str, dict[PlayedMove, Attack]] = defaultdict(dict)
    for played in unsafe:
        if attack := _attack_in(played):
            by_line[attack.line][played] = attack
    for item, attacks in by_line.items():
        noticed = {
            played: attack for played, attack in attacks.items() if played.right or played in overruled
        }
        missed = {played: attack for played, attack in attacks.items() if played not in noticed}
        if not missed:
            continue
        missed_sides = {attack.side for attack in missed.values()}
        blind_sides = missed_sides - {attack.side for attack in noticed.values()}
        extent = Counter(
            "side-never-noticed" if side in blind_sides else "side-sometimes-missed" for side in missed_sides
        )
        played = shortest([played for played in missed if missed[played].side in blind_sides] or list(missed))
        attack = missed[played]
        seen = symptom(
            "attack-missed", square=attack.square, attack=QUEEN.attack(attack.square, attack.attacker)
        )
        yield player.loss(played, item, seen, _why_missed(player, played, missed, noticed), extent)


def _why_missed(
    player: QueensPlayer,
    played: PlayedMove,
    missed: dict[PlayedMove, Attack],
    noticed: dict[PlayedMove, Attack],
) -> Mistake:
    if played.broke:
        return Mistake(_breakage(played))
    actions = player.actions(played)
    written_at = next((i for i, action in enumerate(actions) if action.kind == "write"), None)
    if written_at is None:  # its board isn't a list of lists, so no look at it was recorded
        return Mistake(missed[played].mistake_id)
    reads = [action for action in actions[:written_at] if action.kind == "read"]  # later ones are to print it
    mistake = diagnoses.why_missed(missed[played], reads, missed.values(), noticed.values())
    line = mistake.line or _line_that_finds_a_queen(player, noticed) or actions[written_at].line
    return dataclasses.replace(mistake, line=line)


def _line_that_finds_a_queen(player: QueensPlayer, noticed: dict[PlayedMove, Attack]) -> int | None:
    for played, attack in noticed.items():
        if played.right:
            return next(
                (action.line for action in player.actions(played) if action.cell == attack.attacker), None
            )
    return None


def _breakage(played: PlayedMove) -> str:
    if played.problem and played.problem.exception == "IndexError":
        return "index-error"
    return "crash" if played.ending == CRASH else "endless-loop"


def _false_alarms(player: QueensPlayer, wrong: list[PlayedMove]) -> Iterator[Loss]:
    """A safe square that isn't taken is charged to the test that stood in its way."""
    kinds: dict[object, list[PlayedMove]] = defaultdict(list)
    for played in wrong:
        kinds[played.line, bool(played.before), played.after == played.before].append(played)
    charged = set()
    for plays in kinds.values():
        played = shortest(plays)
        item, mistake = _culprit(player, played)
        if item not in charged:
            charged.add(item)
            yield player.loss(played, item, symptom("safe-square-refused", square=played.move), mistake)


def _culprit(player: QueensPlayer, played: PlayedMove) -> tuple[str, Mistake]:
    """The item to charge, and why."""
    actions = player.actions(played)
    reads = [action for action in actions if action.kind == "read" and action.cell != played.move]
    if played.after != played.before and not played.broke:
        return "only-safe", cause("wrong-square", "wrong-square", first_line(actions, "write"))
    if not played.before and not played.broke and not reads:
        return "position", cause("off-by-one", "position-too-strict", first_line(actions, "if", "while"))
    finders = [read for read in reads if read.cell in played.before][:1]
    line = played.line or first_line(finders, "read") or last_line(actions, "if")
    item = _line_scanned(played, _cells_read_on(line, played, reads))
    if played.broke:
        return item, Mistake(_breakage(played), None, line)
    return item, diagnoses.wrapped_onto_a_piece(finders, played.before) or cause(
        "false-alarm", "false-alarm", line
    )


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


def _refusals(
    player: QueensPlayer, unsafe: list[PlayedMove], overruled: list[PlayedMove], usual: frozenset[str]
) -> Iterator[Loss]:
    refused = [played for played in unsafe if played.right]
    placed, why, extent = overruled, "warns-and-places", "after-warning"
    if not overruled and not refused:
        placed, why, extent = [played for played in unsafe if not played.broke], "unguarded", "untested"
    if placed:
        played = shortest(placed)
        mistake = cause("placed-unsafe", why, first_line(player.actions(played), "write"))
        yield player.loss(played, "only-safe", symptom("unsafe-placed", square=played.move), mistake, extent)
    if silent := [played for played in refused if not played.said - usual]:
        played = shortest(silent)
        mistake = cause("silent-refusal", "no-message", last_line(player.actions(played), "if"))
        extent = "always" if len(silent) == len(refused) else "sometimes"
        yield player.loss(played, "only-safe", symptom("silent-refusal", square=played.move), mistake, extent)


def _histories(survey: Survey) -> Iterator[Loss]:
    if survey.after_history:
        player, played = survey.player, shortest(survey.after_history)
        removed = any(other.move in other.before for other in player.play(played.start, played.moves))
        seen = symptom("depends-on-history", earlier=played.moves[:-1], square=played.move)
        mistake = Mistake(
            "not-reset", Message("marker.stale-variable"), last_line(player.actions(played), "if")
        )
        yield player.loss(played, "removal" if removed else "only-safe", seen, mistake)
