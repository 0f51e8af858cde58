"""A learner's rules, checked and ready to call."""

import copy
import inspect
from collections.abc import Mapping, Sequence
from pathlib import Path
from types import ModuleType
from typing import Any

from loopboard.errors import UserError
from loopboard.gridgame.calling import Outcome, StandIn, call_each
from loopboard.gridgame.loading import RulesFile
from loopboard.running.values import describe
from loopboard.wording import Message

MOST_LINES = 30  # rows, and columns
_SQUARE = ("board", "row", "col")
_NEEDED = {"new_board": (), "click": _SQUARE}
_OPTIONAL = {"is_won": ("board",), "label": _SQUARE, "shade": _SQUARE, "spoken": _SQUARE}


class Rules:
    def __init__(self, given: object) -> None:
        """A module, any other object, or the Path of a file."""
        self.file = RulesFile(given) if isinstance(given, Path) else RulesFile.behind(given)
        self.stand_ins: Mapping[str, StandIn] = {}
        self.has_new_start = False  # an edit has changed `new_board` since the game began
        self._home = given
        if not self.refresh():
            _check(given)

    def refresh(self) -> bool:
        """True if the file had been edited. Until an edit works, each try says why it doesn't."""
        module = self.file.newer() if self.file else None
        if not self.file or module is None:
            return False
        _check(module)
        self.has_new_start |= self.file.rewrites("new_board")
        self.file.accept()
        self._home = module
        return True

    @property
    def name(self) -> str:
        """What an exercise's `plays` calls these rules."""
        home = self._home
        return (home if isinstance(home, ModuleType | type) else type(home)).__name__.rpartition(".")[2]

    @property
    def title(self) -> str:
        from_file = self.name.replace("_", " ").capitalize() if self.file else "Your game"
        return self.text("title") or from_file

    @property
    def actions(self) -> dict[str, Any]:
        return dict(getattr(self._home, "actions", None) or {})

    def text(self, name: str) -> str:
        value = getattr(self._home, name, "")
        return value if isinstance(value, str) else ""

    def function(self, name: str) -> Any:
        return getattr(self._home, name, None)

    def parameters(self) -> dict[str, list[str]]:
        """Of each function, by its name."""
        functions = {name: inspect.getattr_static(self._home, name, None) for name in dir(self._home)}
        plain = [name for name, function in functions.items() if inspect.isfunction(function)]
        return {name: list(inspect.signature(self.function(name)).parameters) for name in plain}

    def call(self, function: Any, calls: Sequence[tuple[object, ...]]) -> Outcome:
        stand_ins = {name: swap for name, swap in self.stand_ins.items() if self.function(name)}
        return call_each(function, calls, self._home, stand_ins)


def _check(home: object) -> None:
    if not any(hasattr(home, name) for name in _NEEDED) and not isinstance(home, ModuleType | type):
        raise UserError(Message("grid.not-rules", value=describe(home)))
    for name, parameters in (_NEEDED | _OPTIONAL).items():
        function = getattr(home, name, None)
        if function is None and name in _NEEDED:
            raise UserError(Message("grid.missing", name=name, parameters=parameters))
        if function is not None:
            _check_function(name, function, parameters)
    actions = getattr(home, "actions", None) or {}
    if not isinstance(actions, Mapping) or not all(isinstance(name, str) and name for name in actions):
        raise UserError(Message("grid.bad-actions"))
    for name, function in actions.items():
        _check_function(f'actions["{name}"]', function, ("board",))


def _check_function(name: str, function: Any, parameters: tuple[str, ...]) -> None:
    if not callable(function):
        raise UserError(Message("grid.not-a-function", name=name, value=describe(function)))
    try:
        inspect.signature(function).bind(*parameters)
    except TypeError:
        raise UserError(Message("grid.wrong-parameters", name=name, parameters=parameters)) from None
    except ValueError:
        pass  # some built-in functions don't say what they take


def fault_in(board: Any) -> Message | None:
    """Why this can't be shown as a board."""
    if not isinstance(board, list) or not board:
        return Message("grid.not-a-board", value=describe(board))
    for number, row in enumerate(board):
        if not isinstance(row, list) or not row:
            return Message("grid.not-a-row", row=number, value=describe(row))
        if len(row) != len(board[0]):
            return Message("grid.ragged", row=number, length=len(row), first=len(board[0]))
    if max(len(board), len(board[0])) > MOST_LINES:
        return Message("grid.too-big", rows=len(board), cols=len(board[0]), most=MOST_LINES)
    try:
        copy.deepcopy(board)
    except Exception:
        return Message("grid.uncopyable")
    return None
