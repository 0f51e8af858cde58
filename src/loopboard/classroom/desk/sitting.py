"""One tab's place at the desk: who is on show, and what each key does to them."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from loopboard.classroom.decisions.history import Act
from loopboard.classroom.desk.offers import lines_of, merged, with_lines
from loopboard.classroom.desk.order import in_order
from loopboard.classroom.desk.sharing import Precedent, Share
from loopboard.classroom.marked_class import MarkedClass
from loopboard.classroom.results import Result
from loopboard.errors import UserError
from loopboard.marking.rubric import rounded
from loopboard.phrases import shortened
from loopboard.wording import Message

STUDENT, SHARING, END = "student", "sharing", "end"


class Sitting:
    def __init__(self, folder: Path) -> None:
        self.marks = MarkedClass(folder)
        self.by_key = self.marks.results  # a new dictionary whenever anyone's mark may have changed
        self.order = in_order(self.by_key)
        self.key, self.mode = self.order[0], STUDENT
        self.serial = 0  # goes up whenever a key would come to mean something else
        self.news, self.tone = Message("desk.welcome"), "info"
        self.precedent: Precedent | None = None
        self.fault = ""  # the one that the precedent is being shared for
        self._own_acts: set[str] = set()
        self._overtaken: set[str] = (
            set()
        )  # steps that can't be undone, and mustn't bar the way to earlier ones
        self._trouble = self.marks.sheet_problem
        self._seen = self._on_show()

    @property
    def student(self) -> Result:
        return self.by_key[self.key]

    @property
    def results(self) -> list[Result]:
        return [self.by_key[key] for key in self.order]

    def say(self, news: Message, tone: str = "info") -> None:
        self.news, self.tone = news, tone

    def drop_complaint(self) -> None:
        """Or it would seem to be about the next key."""
        if self.tone in ("bad", "hint"):
            self.say(Message("desk.welcome"))

    def refresh(self) -> bool:
        """Takes in what `grade`, another tab or a spreadsheet has done."""
        self.marks.refresh()
        trouble, self._trouble = self._trouble, self.marks.sheet_problem
        if self.marks.results is self.by_key:
            return trouble != self._trouble
        key = self.key
        self._take_results()
        if self.key != key:
            self.say(Message("desk.gone"), "hint")
        elif self._on_show() != self._seen:
            self._show(self.key, self.mode)
            self.say(Message("desk.changed-elsewhere"), "hint")
        return True

    def _take_results(self) -> None:
        self.by_key = self.marks.results
        self.order = in_order(self.by_key, self.order)
        if self.key not in self.by_key:
            self._show(self.order[0])

    def check_seen(self, serial: int) -> None:
        """Before any decision, with the serial of the view on which its key was pressed."""
        if serial != self.serial:
            raise UserError(str(Message("desk.not-seen")))

    def go(self, key: str) -> None:
        if key in self.order:
            self._show(key)

    def move(self, step: int) -> None:
        """The end comes after the last student."""
        place = len(self.order) if self.mode == END else self.order.index(self.key)
        if place + step == len(self.order):
            self.finish()
        elif 0 <= place + step < len(self.order):
            self._show(self.order[place + step])

    def finish(self) -> None:
        self._show(self.key, END)

    def back(self) -> None:
        self._show(self.key)

    def decide(self, field: str, value: Any) -> None:
        """For the student on show. If that settles them, the next who isn't settled comes up."""
        before = self.student
        self._record(before, field, value)
        if field == "use":
            self._show(self.key)
        elif self.student.is_settled and not before.is_settled:
            self._move_on()
        elif field == "flags" and any(question.rule for question in self.student.to_settle):
            self._show(self.key)  # the same keys now answer for the next flag

    def set_points(self, field: str, text: str) -> None:
        """An empty text takes the decision away."""
        try:
            points = rounded(float(text.replace(",", "."))) if text.strip() else None
        except (ValueError, OverflowError):
            raise UserError(str(Message("desk.not-points", text=text[:40]))) from None
        self.decide(field, points)

    def write_comment(self, key: str, comment: str, before: str) -> None:
        """The box knows whose it is and what it held before, as either may have changed during the typing."""
        if key not in self.order:
            raise UserError(str(Message("desk.gone")))
        result = self.by_key[key]
        self._record(result, "comment", merged(before, comment, result.decision.comment))
        new_lines = [line for line in lines_of(comment) if line not in lines_of(before)]
        self.precedent = Precedent(result, "comment", "\n".join(new_lines)) if new_lines else None

    def reuse_comment(self, line: str) -> None:
        self._record(self.student, "comment", with_lines(self.student.decision.comment, line))
        self.precedent = Precedent(self.student, "comment", line)  # and not the rest of their comment

    def shares(self, fault: str) -> list[Share]:
        return self.precedent.shares(fault, self.results) if self.precedent else []

    def shared_faults(self) -> dict[str, list[Share]]:
        faults = self.precedent.faults if self.precedent else []
        return {fault: shares for fault in faults if (shares := self.shares(fault))}

    def propose(self, fault: str) -> None:
        """Only shows to whom it would go."""
        self.fault = fault
        self._show(self.key, SHARING)

    def apply(self, keys: Sequence[str]) -> None:
        chosen = [
            (share.result, share.change) for share in self.shares(self.fault) if share.result.key in keys
        ]
        if self.mode != SHARING or not chosen:
            raise UserError(str(Message("desk.nobody-ticked")))
        was_settled = self.student.is_settled
        self._note(self.marks.decide_each(chosen))
        self.precedent = None
        if self.student.is_settled and not was_settled:
            self._move_on()
        else:
            self._show(self.key)

    def last_act(self) -> Act | None:
        """What undo would take back: this tab's last step, or failing that the last from any desk."""
        acts = [act for act in self.marks.history.standing() if act.source == "desk"]
        acts = [act for act in acts if act.id not in self._overtaken]
        acts = [act for act in acts if act.id in self._own_acts] or acts
        return acts[-1] if acts else None

    def undo(self, act_id: str) -> None:
        act = self.last_act()
        if not act or act.id != act_id:
            raise UserError(str(Message("desk.not-seen")))
        try:
            self.marks.undo(act.id)
        except UserError:
            self._overtaken.add(act.id)
            raise
        self._take_results()
        self.precedent = None
        self._show(next((key for key in self.order if key in act.changes), self.key))
        self.say(Message("desk.undone", what=described(act)))

    def _record(self, result: Result, field: str, value: Any) -> None:
        self._note(self.marks.decide(result, **{field: value}))
        if field in ("flags", "mended", "total", "comment"):
            self.precedent = Precedent(result, field, value) if value not in (None, "") else None

    def _note(self, act: Act | None) -> None:
        self._take_results()
        self._seen = self._on_show()
        if act:
            self._own_acts.add(act.id)
            self.say(Message("desk.saved", what=described(act)), "good")
        else:
            self.say(Message("desk.no-change"))

    def _move_on(self) -> None:
        place = self.order.index(self.key)
        onward = self.order[place:] + self.order[:place]
        waiting = next((key for key in onward if not self.by_key[key].is_settled), None)
        self._show(waiting or self.key, STUDENT if waiting else END)

    def _show(self, key: str, mode: str = STUDENT) -> None:
        self.key, self.mode = key, mode
        self.serial += 1
        self._seen = self._on_show()

    def _on_show(self) -> object:
        """All that a decision made now would rest on."""
        results = [self.student] if self.mode == STUDENT else []
        if self.mode == SHARING:
            results = [share.result for share in self.shares(self.fault)]
        facts = [(r.key, r.stamp, r.decision, r.earned, r.suggestion, r.flags) for r in results]
        return self.marks.rubric.points, facts


def described(act: Act, longest_name: int = 80) -> Message:
    changes = list(act.changes.values())
    field, value = next(iter(changes[0].fields.items()))
    field, _, rule = field.partition(":")
    name = shortened(changes[0].name, longest_name)
    return Message("desk.act", name=name, count=len(changes), field=field, rule=rule, value=value)
