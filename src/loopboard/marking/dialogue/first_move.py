"""For a program in which no first move works: how it wants one typed, and whether that is sure."""

import ast
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from loopboard.marking.dialogue.conversation import Conversation, Template, fill
from loopboard.marking.dialogue.layouts import without_echo
from loopboard.marking.sandbox.transcript import FINISHED, CannotFollow, Transcript
from loopboard.wording import Message

_NONSENSE = "zz"
_MOST_OPENINGS = 5
_THE_END = 10**6  # counts as a line, after all the others
_NO_WINDOW = ("TclError", "Terminator")
_CHANGES_A_LIST = ("append", "add", "insert")


class Attempt(NamedTuple):
    opening: list[str]
    template: Template
    lines: list[str]
    reached: frozenset[int]  # lines of code, once the move is begun
    beyond_nonsense: int  # how many of them nonsense, typed in the same way, doesn't reach
    beyond_one_word: int  # and how many a single word doesn't


class FirstMove:
    """The attempt that runs the most of the program's code is in the program's own way of typing."""

    def __init__(
        self,
        conversation: Conversation,
        openings: Sequence[list[str]],
        templates: Sequence[Template],
        move: Sequence[int],
        seed: int = 0,
    ) -> None:
        self._conversation, self._templates, self._move, self._seed = conversation, templates, move, seed
        self._attempts = [
            self._attempt(opening, template, move)
            for opening in openings[:_MOST_OPENINGS]
            for template in templates
        ]
        self.best = max(self._attempts, key=lambda attempt: attempt.beyond_nonsense)
        if not self.best.beyond_nonsense:  # it takes whatever is typed, or nothing that was tried
            shortest = self._attempts[: len(templates)]
            self.best = max(shortest, key=lambda attempt: (attempt.beyond_one_word, len(attempt.reached)))

    def _attempt(self, opening: list[str], template: Template, move: Sequence[object]) -> Attempt:
        lines = [*opening, *fill(template, move)]
        reached = self._reached(lines, len(opening))
        nonsense = self._reached([*opening, *fill(template, [_NONSENSE] * len(move))], len(opening))
        one_word = self._reached([*opening, _NONSENSE], len(opening))
        return Attempt(opening, template, lines, reached, len(reached - nonsense), len(reached - one_word))

    def _reached(self, lines: list[str], since: int) -> frozenset[int]:
        transcript = self._conversation.run(lines, self._seed, record_from=since)
        reached = frozenset(action.line for action in transcript.actions)
        return reached | {_THE_END} if transcript.ending == FINISHED else reached

    def _run(self, lines: Sequence[str]) -> Transcript:
        return self._conversation.run(lines, self._seed)

    def raise_if_in_doubt(self, other_moves: Sequence[Sequence[int]]) -> None:
        """A program may work in a way that the marker doesn't know. Only a person can mark that."""
        for reason, lines in self._doubts(other_moves):
            raise self._conversation.doubt(Message(f"marker-doubt.{reason}"), lines, self._seed)

    def _doubts(self, other_moves: Sequence[Sequence[int]]) -> Iterator[tuple[str, list[str]]]:
        best = self.best
        for attempt in self._with_letters():
            if attempt.beyond_nonsense > best.beyond_nonsense and not self._run(attempt.lines).problem:
                yield "wants-letters", attempt.lines
        others = [[*best.opening, *fill(best.template, move)] for move in other_moves]
        survived = [lines for lines in [best.lines, *others] if not self._run(lines).problem]
        if len({self._look_after(lines, len(best.opening)) for lines in survived}) > 2:
            yield "unreadable-change", survived[0]
        problem = self._run(best.lines).problem
        may_be_our_typing = not problem or problem.exception in ("ValueError", "KeyError", "AssertionError")
        if (
            self.untried_stores()
            and may_be_our_typing
            and not best.beyond_nonsense
            and not best.beyond_one_word
        ):
            yield "not-understood", best.lines

    def untried_stores(self) -> set[int]:
        """The lines after the question that could put a piece on a board, but that no attempt ran."""
        was_reached = frozenset().union(*(attempt.reached for attempt in self._attempts))
        asked_at = min(self.best.reached, default=0)
        return {line for line in _stores(self._conversation.tree) - was_reached if line > asked_at}

    def _with_letters(self) -> Iterator[Attempt]:
        """As on a chessboard, with a letter for each row or for each column."""
        joined = ("{}{}",) * (len(self._move) // 2)
        for alphabet in ("abcdefghijkl", "ABCDEFGHIJKL"):
            for place in (0, 1):
                move = [alphabet[x] if i % 2 == place else x for i, x in enumerate(self._move)]
                for template in [*self._templates[:3], joined, (" ".join(joined),)]:
                    yield self._attempt(self.best.opening, template, move)

    def _look_after(self, lines: list[str], since: int) -> object:
        turns = self._run(lines).turns[since + 1 :]
        return *without_echo("".join(turn.shown for turn in turns)), *(
            turns[-1].grids.values() if turns else ()
        )


def raise_if_it_needs_more(conversation: Conversation, lines: Sequence[str], seed: int = 0) -> None:
    """What is missing here may well be on the student's own computer."""
    problem = conversation.run(lines, seed).problem
    if problem and (problem.exception in _NO_WINDOW or _is_windowed(conversation.tree)):
        raise conversation.doubt(Message("marker-doubt.needs-more"), lines, seed)
    if _is_windowed(conversation.tree):
        raise CannotFollow(Message("marker-doubt.needs-more"))


def with_own_separators(templates: Sequence[Template], nodes: list[ast.AST]) -> list[Template]:
    """The usual ways of typing a move, and then those that the program's own `split` calls suggest."""
    found = list(templates)
    for node in nodes:
        match node:
            case ast.Call(ast.Attribute(attr="split"), [ast.Constant(str(between)), *_]):
                if 0 < len(between) < 4 and not set(between) & set("{}\n"):
                    found.append(tuple(line.replace(" ", between) for line in templates[0]))
    return list(dict.fromkeys(found))


def _is_windowed(tree: ast.Module) -> bool:
    names = {node.attr for node in ast.walk(tree) if isinstance(node, ast.Attribute)}
    return bool(names & {"mainloop", "set_mode", "onscreenclick", "initscr"})


def _stores(tree: ast.Module) -> set[int]:
    """The lines that could put a piece on a board."""
    lines = set()
    for node in ast.walk(tree):
        match node:
            case ast.Subscript(ctx=ast.Store()):
                lines.add(node.lineno)
            case ast.Call(ast.Attribute(attr=method)) if method in _CHANGES_A_LIST:
                lines.add(node.lineno)
    return lines
