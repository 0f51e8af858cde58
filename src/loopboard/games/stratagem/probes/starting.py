"""Fifteen pieces, and a gap that may be anywhere."""

from collections.abc import Iterator

from loopboard.games.stratagem.probes.inspection import Inspection, obstacle
from loopboard.games.stratagem.probes.player import CELLS, StratagemPlayer, has_no_gap, symptom
from loopboard.marking.assessment import Finding, Loss, Proof
from loopboard.marking.dialogue.player import Start, breakage
from loopboard.rules.stratagem import SIZE
from loopboard.wording import Message


def sets_up_the_board(seen: Inspection) -> Iterator[Finding]:
    player = seen.player
    if not player.starts:
        mistake = breakage(player.conversation.run(player.opening).problem, "wrong-start")
        yield player.loss_after(player.opening, "setup", symptom("no-board"), mistake)
        return
    if odd := next((start for board, start in player.starts.items() if len(board) != 15), None):
        yield _wrong_count(player, odd)
    else:
        yield Proof("setup", "fifteen-pieces")
    for seed in player.failed_seeds[:1]:
        transcript = player.conversation.run(player.opening, seed)
        problem = transcript.problem
        if not problem and not has_no_gap(transcript.turns[-1]):
            raise player.conversation.doubt(Message("stratagem-note.unreadable-start"), player.opening, seed)
        wrong = symptom("no-start", stops=bool(problem))
        yield player.loss_after(player.opening, "setup", wrong, breakage(problem, "wrong-start"), seed=seed)
    holes = {cell for board in player.starts for cell in CELLS - board}
    if holes == CELLS:
        yield Proof("setup", "random-gap")
    elif holes:
        wrong = symptom("not-random", cells=len(holes), always=min(holes), never=min(CELLS - holes))
        yield player.loss_after(player.opening, "setup", wrong, "not-random")
    else:
        yield obstacle("setup", "no-valid-jump").hides("setup")


def _wrong_count(player: StratagemPlayer, start: Start) -> Loss:
    gaps = CELLS - start.board
    is_a_column = len(gaps) == SIZE and len({col for _, col in gaps}) == 1
    wrong = symptom("wrong-count", pieces=len(start.board))
    mistake = "aliased-rows" if is_a_column else "wrong-start"
    loss = player.loss_after(player.opening, "setup", wrong, mistake, seed=start.seed)
    loss.evidence.expected = player.drawn(CELLS - {min(gaps, default=(0, 0))}, SIZE)
    loss.evidence.actual = player.drawn(start.board, SIZE)
    return loss
