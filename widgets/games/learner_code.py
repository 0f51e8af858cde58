"""The parts of a game that the learner's own code can stand in for."""

import dataclasses
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import Any

from loopboard.checking.attempt import Answer
from loopboard.checking.cases import Case
from loopboard.checking.exercise import Exercise
from loopboard.checking.run import MISSING, Run
from loopboard.course import workspace
from loopboard.errors import UserError
from loopboard.phrases import listed
from loopboard.running.runner import Program, fresh_namespace
from loopboard.running.values import describe

# For each part of a game: from its arguments to the variables that an exercise may be given.
Offers = Mapping[str, Callable[..., dict[str, Any]]]
_compiled = lru_cache(maxsize=16)(Answer)


class LearnerCode:
    """Calls the learner's version of a part, and turns whatever goes wrong into a sentence."""

    def __init__(
        self, game: str, offers: Offers, using: object, **functions: Callable[..., Any] | None
    ) -> None:
        self._functions = {name: function for name, function in functions.items() if function is not None}
        self._caller = Program("result = function(*arguments)")  # which puts the function under the budget
        for name, function in self._functions.items():
            if not callable(function):
                raise UserError(f"{name} must be a function, written without brackets, not {function!r}.")
        self._offers, self._workspace = offers, workspace.current()
        self.exercises: dict[str, Exercise] = {}
        self._held: dict[str, str] = {}
        names: Any = using if isinstance(using, list | tuple) else [using]
        for name in () if using is None else names:
            if not isinstance(name, str):
                raise UserError(f"using takes an exercise's name in quotes, not {name!r}.")
            exercise = self._workspace.exercise(name)
            its_game, _, part = exercise.plays.partition(".")
            if its_game != game or part not in offers:
                raise UserError(f"The exercise {name} doesn't stand in for any part of this game.")
            if part in self._functions or part in self.exercises:
                raise UserError(f"{name} stands in for {part}, which you have already swapped.")
            self.exercises[part] = exercise

    def __contains__(self, name: str) -> bool:
        return name in self._functions or bool(self._code(name))

    def _code(self, name: str) -> str:
        """Looked up at each use, so a game picks a new answer up without being run again."""
        if name in self._held:
            return self._held[name]
        return self._workspace.progress.get(self.exercises[name].name).code if name in self.exercises else ""

    def hold_answers(self) -> None:
        """Use the present answers until this is called again, for a game that asks about every square."""
        self._held = {}
        self._held = {name: self._code(name) for name in self.exercises}

    def credit(self) -> str:
        """Whose code the game is playing by."""
        names = {part: f"`{exercise.name}`" for part, exercise in self.exercises.items()}
        theirs = listed([name for part, name in names.items() if part in self])
        awaited = listed([name for part, name in names.items() if part not in self], "or")
        sentences = [f"Playing with your code for {theirs}."] if theirs else []
        if awaited:
            sentences.append(f"Once you have checked an answer to {awaited}, this game uses it.")
        return " ".join(sentences)

    def run(self, name: str, *arguments: object, typed: Sequence[str] = ()) -> Run:
        exercise, offered = self.exercises[name], self._offers[name](*arguments)
        if missing := set(exercise.given_names) - set(offered):
            raise UserError(f"This game has no `{missing.pop()}` to give to {exercise.name}.")
        return _compiled(exercise, self._code(name)).run(
            Case({n: offered[n] for n in exercise.given_names}, typed)
        )

    def call(self, name: str, *arguments: object) -> Any:
        """The code gets copies, so that a slip in it can't spoil the game's board."""
        if name in self.exercises:
            return self.value_of(name, self.run(name, *arguments))
        namespace = fresh_namespace({"arguments": arguments}) | {"function": self._functions[name]}
        problem = self._caller.run(namespace).error
        if problem:  # its line is the caller's, not theirs
            raise UserError(f"Your {name} didn't finish. {dataclasses.replace(problem, line=None).message}")
        return namespace.get("result")

    def value_of(self, name: str, run: Run) -> Any:
        exercise = self.exercises[name]
        if run.error:
            raise UserError(f"Your code for `{exercise.name}` didn't finish. {run.error.reason}")
        if run.value is MISSING:
            raise UserError(f"Your code for `{exercise.name}` left no result. {exercise.contract()}")
        return run.value

    def decide(self, name: str, real: bool, *arguments: object) -> bool:
        """The learner's yes or no, or the real one if this part isn't swapped."""
        if name not in self:
            return real
        answer = self.call(name, *arguments)
        if not isinstance(answer, int) or answer not in (True, False):
            raise UserError(f"Your rule must give True or False, but it gave {describe(answer)}.")
        return bool(answer)

    def count(self, real: int, board: object) -> str:
        """The learner's count, with the real one beside it when they differ."""
        if "count" not in self:
            return str(real)
        try:
            theirs = self.call("count", board)
        except UserError as error:
            return f"{real} ({error})"
        return str(real) if theirs == real else f"{describe(theirs):.20} by your count (really {real})"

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
