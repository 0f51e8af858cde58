"""The rules that cost the whole mark. They are flagged here; only the instructor applies them."""

import ast
from collections.abc import Iterator

from loopboard.games.queens.probes.player import QueensPlayer
from loopboard.marking.assessment import Flag
from loopboard.marking.dialogue.layouts import shows_a_blank_board
from loopboard.marking.dialogue.player import PLAYING, PlayedMove
from loopboard.marking.sandbox.transcript import Transcript
from loopboard.wording import Message


def functions(nodes: list[ast.AST]) -> Iterator[Flag]:
    kinds = ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda
    for node in sorted((node for node in nodes if isinstance(node, kinds)), key=lambda node: node.lineno):
        yield Flag("functions", node.lineno, Message("queens-note.function", name=getattr(node, "name", "")))


def records(player: QueensPlayer) -> Iterator[Flag]:
    """A record of the queens differs with where they stand, and is needed from one turn to the next."""
    if not player.can_place:
        if player.asks_for_a_position and _draws_without_a_grid(player):
            yield Flag("no-2d-array", 1, Message("queens-note.no-2d-array", name=""))
        return
    kept, memory = _kept(player), player.readers[player.n].memory
    if not memory:
        name = next(iter(kept), "")
        if (
            name or not player.conversation.run(player.opening).turns[-1].grids
        ):  # or it is only wiped too soon
            yield Flag("no-2d-array", _line_of(player, name), Message("queens-note.no-2d-array", name=name))
        return
    for name, identity in kept.items():
        if identity != kept.get(memory[0]) and name != memory[0]:
            yield Flag("extra-state", _line_of(player, name), Message("queens-note.extra-state", name=name))


def _draws_without_a_grid(player: QueensPlayer) -> bool:
    turns = player.conversation.run([*player.opening, *player.lines_for(player.good_square)]).turns
    shows_one = any(shows_a_blank_board(turn.shown, player.n) for turn in turns)
    return shows_one and not any(turn.grids for turn in turns)


def _kept(player: QueensPlayer) -> dict[str, int]:
    conversation, start = player.conversation, player.start(player.n)
    tries = [[(0, 1), (1, 3)], [(3, 2), (2, 0)], [(1, 0), (0, 2)], [(1, 1), (2, 3)], [(2, 2), (0, 1)]]
    games = [plays for moves in tries if _went_well(plays := player.play(start, moves))][:3]
    if len(games) < 2:
        games = [plays for at in sum(tries, []) if _went_well(plays := player.play(start, [at]))][:3]
    if not games:
        return {}
    runs = [conversation.run(game[-1].lines, variables=True).turns for game in games]
    earlier, now = runs[0][len(start.lines)].variables, runs[0][-1].variables
    # The rest of a game: a refusal, removals, and placing again.
    moves = [(games[0][0].move[0], (games[0][0].move[1] + 1) % player.n), *games[0][-1].moves * 2]
    lines = [*games[0][-1].lines, *(line for move in moves for line in player.lines_for(move))]
    kept = {}
    for name, (text, identity, is_global) in now.items():
        if all(turns[-1].variables.get(name, [text])[0] == text for turns in runs):
            continue
        if is_global:
            forgetful = conversation.run(lines, forget=(len(games[0][-1].lines), name))
            needed = _outputs(forgetful) != _outputs(conversation.run(lines))
        else:  # a function's variable can't be deleted; one that is changed in place lasts
            needed = text.startswith("[") and name in earlier and earlier[name][1] == identity
        if needed:
            kept[name] = identity
    return kept


def _outputs(transcript: Transcript) -> object:
    return [turn.output for turn in transcript.turns], transcript.problem and transcript.problem.reason


def _went_well(plays: list[PlayedMove]) -> bool:
    return all(played.right and played.ending == PLAYING for played in plays)


def _line_of(player: QueensPlayer, name: str) -> int:
    def sets_it(node: ast.AST) -> bool:
        if isinstance(node, ast.Name):
            return node.id == name and isinstance(node.ctx, ast.Store)
        return isinstance(node, ast.Attribute) and f".{node.attr}" == name and isinstance(node.ctx, ast.Store)

    return min(
        (getattr(node, "lineno", 1) for node in ast.walk(player.conversation.tree) if sets_it(node)),
        default=1,
    )
