"""Does it notice a queen in the row, in the column and on each diagonal?"""

import math
from collections import defaultdict
from collections.abc import Iterator

from loopboard.drawing import Cell
from loopboard.games.queens import diagnoses
from loopboard.games.queens.diagnoses import Attack
from loopboard.games.queens.pieces import QUEEN
from loopboard.games.queens.probes.inspection import Inspection, obstacle, places_a_second_queen
from loopboard.games.queens.probes.player import QueensPlayer, symptom
from loopboard.games.queens.probes.survey import Survey
from loopboard.marking.assessment import Finding, Proof
from loopboard.marking.dialogue.player import PLAYING, PlayedMove, breakage, shortest
from loopboard.marking.probing import probe
from loopboard.tutor.mistake import Mistake

_SIDES = {"row": 2, "column": 2, "diagonal": 4}
_BY_CHANCE = 0.02  # refusals that false alarms would give more often than this prove nothing

Attacks = dict[PlayedMove, Attack]


@probe(*_SIDES, needs=places_a_second_queen)
def notices_each_attack(seen: Inspection) -> Iterator[Finding]:
    for line, sides in _SIDES.items():
        attacks = seen.survey.lone_attacks[line]
        noticed = {played: attack for played, attack in attacks.items() if is_noticed(seen.survey, played)}
        missed = {played: attack for played, attack in attacks.items() if played not in noticed}
        proved = proved_sides(seen.survey, attacks)
        for is_always in proved.values():
            yield Proof(line, "side-noticed" if is_always else "side-sometimes-noticed")
        if missed:
            played = shortest(
                [played for played in missed if missed[played].side not in proved] or list(missed)
            )
            square, attacker, _ = missed[played]
            missing = symptom("attack-missed", square=square, attack=QUEEN.attack(square, attacker))
            yield seen.player.loss(played, line, missing, _why_missed(seen.player, played, missed, noticed))
        elif len(proved) < sides:
            yield obstacle("", "false-alarms").hides(line)


def is_overruled(survey: Survey, played: PlayedMove) -> bool:
    """It notices an attack, says so, and places the queen all the same."""
    return not played.right and played.ending == PLAYING and bool(played.said - survey.usual_sayings)


def is_noticed(survey: Survey, played: PlayedMove) -> bool:
    return played.right or is_overruled(survey, played)


def proved_sides(survey: Survey, attacks: Attacks) -> dict[Cell, bool]:
    """The sides from which attacks are noticed more often than safe squares are refused; and if always."""
    beside_a_queen = [played for played in survey.safe if played.before]
    false_alarms = sum(played.after == played.before and not played.broke for played in beside_a_queen)
    by_side: dict[Cell, list[PlayedMove]] = defaultdict(list)
    for played, attack in attacks.items():
        by_side[attack.side].append(played)
    proved = {}
    for side, plays in by_side.items():
        noticed = [played for played in plays if is_noticed(survey, played)]
        if len(noticed) < len(plays):  # then it may be an earlier move that the program objects to
            noticed = [played for played in noticed if is_noticed(survey, survey.directly(played))]
        if _chance_of(len(noticed), len(plays), false_alarms / len(beside_a_queen)) < _BY_CHANCE:
            proved[side] = len(noticed) == len(plays)
    return proved


def _chance_of(at_least: int, tries: int, rate: float) -> float:
    return sum(math.comb(tries, k) * rate**k * (1 - rate) ** (tries - k) for k in range(at_least, tries + 1))


def _why_missed(player: QueensPlayer, played: PlayedMove, missed: Attacks, noticed: Attacks) -> Mistake | str:
    attack = missed[played]
    if played.broke:
        return breakage(played.problem, "crash")
    actions = player.actions(played)
    written_at = next((i for i, action in enumerate(actions) if action.kind == "write"), 0)
    reads = [action for action in actions[:written_at] if action.kind == "read"]  # later ones are to print it
    if all(read.cell == attack.square for read in reads):  # it has no test, or one that looks elsewhere
        return attack.mistake_id
    return diagnoses.why_missed(attack, reads, missed.values(), noticed.values())
