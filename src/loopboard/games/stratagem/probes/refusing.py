"""Is each invalid move refused, and is the player told?"""

from collections import Counter, defaultdict
from collections.abc import Iterator

from loopboard.games.geometry import steps_apart
from loopboard.games.stratagem import diagnoses
from loopboard.games.stratagem.diagnoses import wrapped
from loopboard.games.stratagem.probes.inspection import Inspection, can_be_given_a_jump, obstacle
from loopboard.games.stratagem.probes.player import (
    StratagemPlayer,
    cells_of,
    fault_of,
    rule_tried_by,
    symptom,
    valid_moves,
)
from loopboard.marking.assessment import Finding, Loss, Proof
from loopboard.marking.dialogue.conversation import fill
from loopboard.marking.dialogue.layouts import Occupied
from loopboard.marking.dialogue.player import Move, PlayedMove, Start, shortest
from loopboard.marking.probing import Obstacle, probe
from loopboard.rules.stratagem import SIZE, Fault, is_on_board, landing

_RULES = [fault.value for fault in Fault]


def tells_moves_apart(seen: Inspection) -> Obstacle | None:
    """Where no jump is made, the board stays as it is whatever is typed. Then only words show a refusal."""
    if earlier := can_be_given_a_jump(seen):
        return earlier
    if seen.player.can_jump or any(_is_refused(seen, played) for played in seen.invalid):
        return None
    return obstacle("jump", "no-jump")


@probe(*_RULES, needs=tells_moves_apart)
def refuses_each_invalid_move(seen: Inspection) -> Iterator[Finding]:
    refused: dict[Fault | None, list[PlayedMove]] = defaultdict(list)
    wrong: dict[Fault | None, list[PlayedMove]] = defaultdict(list)
    for played in seen.invalid:
        results = refused if _is_refused(seen, played) else wrong
        results[rule_tried_by(played)].append(played)
    if seen.player.first_number:
        played = seen.jumps[0]
        lines = [*played.start.lines, *fill(seen.player.template, played.move)]
        yield seen.player.loss_after(
            lines, "off-board", symptom("numbered-from-one"), "off-by-one", seed=played.start.seed
        )
    for fault in Fault:
        failed = [played for played in wrong[fault] if not (other := _also_needs(played)) or not wrong[other]]
        if fault is Fault.NOT_STRAIGHT and wrong[Fault.NOT_ADJACENT]:  # a long crooked move shows either
            failed = [played for played in failed if steps_apart(*cells_of(played.move)) == 1]
        if failed:
            yield _allowed(seen.player, fault, shortest(failed))
        elif wrong[fault] and (other := _also_needs(wrong[fault][0])):
            yield obstacle(other.value, "relies-on-another").hides(fault.value)
        elif any(_shows_its_own_test(seen, played) for played in refused[fault]):
            yield Proof(fault.value, "refuses")
        elif wrong[fault]:
            yield _allowed(seen.player, fault, shortest(wrong[fault]))
        else:
            yield obstacle("", "no-such-board").hides(fault.value)


def _is_refused(seen: Inspection, played: PlayedMove) -> bool:
    if seen.player.can_jump or not played.right:
        return played.right
    return bool(played.said - seen.usual_sayings) or all(jump.broke for jump in seen.jumps)


def _also_needs(played: PlayedMove) -> Fault | None:
    """Another test, which many right programs rely on to refuse this move."""
    start, over = cells_of(played.move)
    if start == over:
        return Fault.LANDING_TAKEN
    far = 2 * over[0] - start[0], 2 * over[1] - start[1]
    if is_on_board(start) and rule_tried_by(played) is not Fault.LANDS_OFF_BOARD and not is_on_board(far):
        return Fault.LANDS_OFF_BOARD
    return None


def _shows_its_own_test(seen: Inspection, played: PlayedMove) -> bool:
    """A move onto itself changes nothing anyway. With one gap, an empty start also has its landing taken."""
    start, over = cells_of(played.move)
    if start == over:
        return False
    if (
        rule_tried_by(played) not in (Fault.START_EMPTY, Fault.OVER_EMPTY)
        or landing(start, over) not in played.before
    ):
        return True
    for other in seen.starts.values():
        if fault_of(other.board, played.move) is Fault.LANDING_TAKEN:
            blocked = seen.player.play(other, [played.move])[-1]
            alone = seen.player.play(played.start, [*_lead(seen.player, played), played.move])[-1]
            return _response(seen.player, blocked) != _response(seen.player, alone)
    return False


def _response(player: StratagemPlayer, played: PlayedMove) -> object:
    """Drawing either board runs each of its lines, and looks at a cell from each, equally often."""
    return played.right, played.said, Counter(action[:2] for action in player.actions(played))


def _allowed(player: StratagemPlayer, fault: Fault, played: PlayedMove) -> Loss:
    played = _shortened(player, played)
    rule = diagnoses.broken_rule(fault, *cells_of(played.move))
    mistake = None
    if fault in (Fault.OFF_BOARD, Fault.LANDS_OFF_BOARD):
        mistake = diagnoses.wrapped_round(fault, player.actions(played))
    allowed = symptom("invalid-allowed", move=played.move, rule=rule)
    return player.loss(played, fault.value, allowed, mistake or fault.value)


@probe("message", needs=tells_moves_apart)
def says_that_it_refuses(seen: Inspection) -> Iterator[Finding]:
    player = seen.player
    told = [played for played in seen.invalid if played.said - seen.usual_sayings and not played.broke]
    silent = [played for played in seen.invalid if _is_refused(seen, played) and played not in told]
    if not player.readers[SIZE].screen or not any(played.right for played in seen.invalid):
        told = [played for played in told if played.right or played.shown == played.after]
    if told and not silent:
        yield Proof("message", "says-so")
    elif silent or seen.invalid:
        played = shortest(silent or seen.invalid)
        played = player.play(played.start, [*_lead(player, played), played.move])[-1]
        yield player.loss(played, "message", symptom("silent-refusal", move=played.move), "silent-refusal")
    else:
        yield obstacle("", "no-such-board").hides("message")


def _shortened(player: StratagemPlayer, played: PlayedMove) -> PlayedMove:
    """The same move, on the same three cells, after as few jumps as can bring that about."""
    start, over = cells_of(played.move)
    cells = set(map(wrapped, [start, over, landing(start, over)]))
    games: list[tuple[Start, tuple[Move, ...], Occupied]] = [(s, (), s.board) for s in player.starts.values()]
    for _ in range(min(len(played.moves) - 1, 4)):
        for opening, lead, _ in [game for game in games if game[2] & cells == played.before & cells][:3]:
            plays = player.play(opening, [*lead, played.move])
            if len(plays) > len(lead) and all(s.right for s in plays[:-1]) and not plays[-1].right:
                return plays[-1]
        games = [
            (s, (*lead, m), player.after_move(b, m, SIZE)) for s, lead, b in games for m in valid_moves(b)
        ]
    return played


def _lead(player: StratagemPlayer, played: PlayedMove) -> list[Move]:
    return [
        earlier.move
        for earlier in player.play(played.start, played.moves[:-1])
        if earlier.after != earlier.before
    ]
