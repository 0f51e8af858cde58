"""Puts a learner's checked answers in place of some of the rules' functions."""

from collections.abc import Callable
from functools import partial
from typing import Any

from loopboard.checking.cases import fresh
from loopboard.errors import UserError
from loopboard.gridgame.comparing import difference, is_usable
from loopboard.gridgame.rules import Rules
from loopboard.phrases import shortened
from loopboard.running.values import describe
from loopboard.wording import Message

from ..learner_code import LearnerCode


class StandIns:
    """An exercise that plays "life.next_board" is given that function's arguments, by their names."""

    def __init__(self, rules: Rules, using: object) -> None:
        self._rules = rules
        self._parameters = {} if using is None else rules.parameters()
        offers = {part: partial(self._given, part) for part in self._parameters}
        self.learner_code = LearnerCode(rules.name, offers, using)
        self.disagreement: dict[str, object] = {}  # the first since `renew`
        self._known: dict[str, Any] = {}

    def renew(self) -> None:
        """Take up the latest answers."""
        self.disagreement, self._known = {}, {}
        self.learner_code.hold_answers()
        answered = [part for part in self.learner_code.exercises if part in self.learner_code]
        self._rules.stand_ins = {part: partial(self._answer, part) for part in answered}

    def _given(self, part: str, *arguments: object) -> dict[str, object]:
        return dict(zip(self._parameters[part], arguments, strict=False))

    def _answer(self, part: str, real: Callable[..., Any], *arguments: object) -> Any:
        # Every square may ask, and an endless loop mustn't be waited for each time.
        if part in self._known:
            raise UserError(self._known[part])
        question = f"{part}{arguments!r}"
        if question not in self._known:
            try:
                self._known[question] = self._compared(part, real(*fresh(list(arguments))), arguments)
            except UserError as error:
                self._known[part] = str(error)
                raise
        return fresh(self._known[question])

    def _compared(self, part: str, real: Any, arguments: tuple[object, ...]) -> Any:
        theirs, exercise = self.learner_code.call(part, *arguments), self.learner_code.exercises[part].name
        if not is_usable(theirs, real):
            shown = {"theirs": shortened(describe(theirs), 45), "real": shortened(describe(real), 45)}
            raise UserError(Message("grid.unusable", exercise=exercise, **shown))
        if not self.disagreement and (found := difference(theirs, real, self._given(part, *arguments))):
            self.disagreement = {"exercise": exercise, "difference": found}
        return theirs
