"""The rules that cost the whole mark. They are flagged here; only the instructor applies them."""

import ast
from collections.abc import Iterator

from loopboard.grading.marks import Flag
from loopboard.grading.queens.table import QueensTable
from loopboard.grading.table import PLAYING, Step
from loopboard.grading.transcript import Transcript


def functions(tree: ast.Module) -> Iterator[Flag]:
    for node in sorted(ast.walk(tree), key=lambda node: getattr(node, "lineno", 0)):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            yield Flag("functions", node.lineno, f"It defines the function `{node.name}`.")
        elif isinstance(node, ast.Lambda):
            yield Flag("functions", node.lineno, "It defines a function with `lambda`.")


def records(table: QueensTable) -> Iterator[Flag]:
    """A record of the queens differs with where they stand, and is needed from one turn to the next."""
    kept, memory = _kept(table), table.eyes[table.n].memory
    if not memory:
        name = next(iter(kept), "")
        what = f"The queens are kept in `{name}`, which is" if name else "The board is"
        yield Flag(
            "no-2d-array", _line_of(table, name), f"{what} not a list of lists with a place for each square."
        )
        return
    for name, identity in kept.items():
        if identity != kept.get(memory[0]) and name != memory[0]:
            yield Flag(
                "extra-state", _line_of(table, name), f"`{name}` is a second record of where queens stand."
            )


def _kept(table: QueensTable) -> dict[str, int]:
    talk, start = table.talk, table.start(table.n)
    tries = [[(0, 1), (1, 3)], [(3, 2), (2, 0)], [(1, 0), (0, 2)], [(1, 1), (2, 3)], [(2, 2), (0, 1)]]
    games = [steps for moves in tries if _went_well(steps := table.play(start, moves))][:3]
    if len(games) < 2:
        games = [steps for at in sum(tries, []) if _went_well(steps := table.play(start, [at]))][:3]
    if not games:
        return {}
    runs = [talk.run(game[-1].lines, variables=True).turns for game in games]
    earlier, now = runs[0][len(start.lines)].variables, runs[0][-1].variables
    # The rest of a game: a refusal, removals, and placing again.
    moves = [(games[0][0].move[0], (games[0][0].move[1] + 1) % table.n), *games[0][-1].moves * 2]
    lines = [*games[0][-1].lines, *(line for move in moves for line in table.lines_for(move))]
    kept = {}
    for name, (text, identity, is_global) in now.items():
        if all(turns[-1].variables.get(name, [text])[0] == text for turns in runs):
            continue
        if is_global:
            forgetful = talk.run(lines, forget=(len(games[0][-1].lines), name))
            needed = _outputs(forgetful) != _outputs(talk.run(lines))
        else:  # a function's variable can't be deleted; one that is changed in place lasts
            needed = text.startswith("[") and name in earlier and earlier[name][1] == identity
        if needed:
            kept[name] = identity
    return kept


def _outputs(heard: Transcript) -> object:
    return [turn.output for turn in heard.turns], heard.problem


def _went_well(steps: list[Step]) -> bool:
    return all(step.right and step.ending == PLAYING for step in steps)


def _line_of(table: QueensTable, name: str) -> int:
    def sets_it(node: ast.AST) -> bool:
        named = (
            node.id
            if isinstance(node, ast.Name)
            else f".{node.attr}"
            if isinstance(node, ast.Attribute)
            else None
        )
        return named == name and isinstance(getattr(node, "ctx", None), ast.Store)

    return min((getattr(node, "lineno", 1) for node in ast.walk(table.talk.tree) if sets_it(node)), default=1)
