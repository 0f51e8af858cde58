"""The parts of a game that the learner's own code can stand in for."""

from collections.abc import Callable
from typing import Any

from loopboard.errors import UserError
from loopboard.running.runner import Program, fresh_namespace


class Parts:
    """Calls the learner's version of a part, and turns whatever goes wrong into a sentence."""

    def __init__(self, **functions: Callable[..., Any] | None) -> None:
        self._functions = {name: function for name, function in functions.items() if function is not None}
        self._caller = Program("result = function(*arguments)")  # which puts the function under the budget
        for name, function in self._functions.items():
            if not callable(function):
                raise UserError(f"{name} must be a function, written without brackets, not {function!r}.")

    def __contains__(self, name: str) -> bool:
        return name in self._functions

    def call(self, name: str, *arguments: object) -> Any:
        """The code gets copies, so that a slip in it can't spoil the game's board."""
        namespace = fresh_namespace({"arguments": arguments}) | {"function": self._functions[name]}
        problem = self._caller.run(namespace).error
        if problem:
            raise UserError(f"Your {name} didn't finish. {problem.message.replace(' on line 1:', ':')}")
        return namespace.get("result")

    def decide(self, name: str, real: bool, *arguments: object) -> bool:
        """The learner's yes or no, or the real one if this part isn't swapped."""
        if name not in self:
            return real
        answer = self.call(name, *arguments)
        if not isinstance(answer, int) or answer not in (True, False):
            raise UserError(f"Your rule must give True or False, but it gave {answer!r:.60}.")
        return bool(answer)

    def count(self, real: int, board: object) -> str:
        """The learner's count, with the real one beside it when they differ."""
        if "count" not in self:
            return str(real)
        try:
            theirs = self.call("count", board)
        except UserError as error:
            return f"{real} ({error})"
        return str(real) if theirs == real else f"{theirs!r:.20} by your count (really {real})"

    def board(self, real: list[list[Any]], *arguments: object) -> tuple[list[list[Any]], str]:
        """The learner's board, shared rows and all; or the real one, and why."""
        if "new_board" not in self:
            return real, ""
        try:
            board = self.call("new_board", *arguments)
        except UserError as error:
            return real, f"{error} This is the standard board."
        rows = board if isinstance(board, list) else []
        if [len(row) if isinstance(row, list) else None for row in rows] != [len(row) for row in real]:
            shape = f"{len(real)} lists of {len(real[0])}"
            return real, f"Your board should be a list of {shape}. This is the standard board."
        return board, ""
