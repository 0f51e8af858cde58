"""The panel of %play and %trace FILE."""

import os
from collections.abc import Sequence

from loopboard.checking.verdict import PASSED
from loopboard.course.assignment import Assignment
from loopboard.course.workspace import Workspace
from loopboard.errors import UserError
from loopboard.marking.assessment import Loss
from loopboard.playing.marks import Marks, marks_of
from loopboard.playing.replaying import FAILED, TOO_LONG, WAITING
from loopboard.playing.session import Session, new_seed
from loopboard.playing.sources import Code, InCell, InFile
from loopboard.running.guard import BUDGET
from loopboard.wording import Message

from ..base.controls import set_class, show
from ..base.panel import Panel
from ..base.running_cell import running_cell
from . import stage
from .checklist_view import ChecklistView
from .page import FileButtons, Keyboard
from .program_stepper import ProgramStepper

_BEFORE_MARKS, _BEFORE_CAUSE = 300, 1500  # milliseconds without typing
_STEP, _PLAY = "Step through this turn", "Back to the console"


class Workbench(Panel):
    _stylesheets = ("widgets.workbench/workbench.css",)

    def __init__(
        self,
        origin: InFile | InCell,
        assignment: Assignment | None,
        workspace: Workspace,
        typed: Sequence[str] = (),
        budget: int = BUDGET,
        tracing: dict[str, bool] | None = None,
    ) -> None:
        """With `tracing`, the stepper's switches, it opens in the stepper, at the top of the program."""
        super().__init__()
        self.add_class("lb-workbench")
        self._origin, self._assignment, self._workspace = origin, assignment, workspace
        self._tracing, self._is_stepping = tracing, tracing is not None
        self._unreadable: UserError | None = None
        self.marks: Marks | None = None
        self.stepper: ProgramStepper | None = None
        self._is_shown = False
        self._undone: list[str] = []  # by the clicker, since anything else was done
        self._build()
        # A notebook that is run by a program must come out the same each time.
        self.session = Session(self._read(), new_seed() if running_cell().id else 0, typed, budget)
        self._repaint(from_the_top=True)

    def _build(self) -> None:
        make, path = self.make, self._origin.path
        actions = {"type": self.type, "look": self.look, "work": self.work}
        self._keyboard = make.widget(Keyboard, "lb-keyboard", attempt=self._attempt, actions=actions)
        self._file_buttons = make.widget(
            FileButtons,
            "lb-file-buttons",
            attempt=self._attempt,
            actions={"hand_in": self.hand_in},
            path=self._origin.from_here(),
            label="Get the file to hand in" if self._assignment else "Download",
        )
        self._view, self._stepper_box = make.html(classes="lb-view"), make.box("lb-stepper-box")
        self._step_button = make.button(_STEP, self._toggle_stepping)
        self._checklist = ChecklistView(make, self._show_me)
        create = make.button("Create the file", self._create, "lb-primary lb-create")
        self._create_row = make.box("lb-row lb-hidden", create)
        buttons = [make.button("Start again", self._start_again), make.button("Undo", self._undo)]
        title = make.html(self._origin.name if path else "Your program", "lb-title")
        stage_box = make.box("lb-stage", self._view, self._keyboard)
        self._bench = make.box("lb-bench", stage_box, *([self._checklist.box] if self._assignment else []))
        self._fill(
            make.box("lb-head", title, make.box("lb-row", *buttons, self._step_button, self._file_buttons)),
            self._status,
            self._create_row,
            self._stepper_box,
            self._bench,
        )

    def _turn_page(self, forward: bool) -> None:
        """Back takes a line back. Forward types it again, or else opens the stepper."""
        if not forward:
            undone = [*self._undone, *self.session.lines_read[-1:]]
            self._undo()
        elif self._undone:
            *undone, line = self._undone
            self.type(line)
        else:
            undone = []
            self._toggle_stepping()
        self._undone = undone

    def type(self, line: str) -> None:
        if self._take_up_edit() and self.session.moment.state != WAITING:
            self._repaint(self._edited())
        elif not self._unreadable:
            self.session.type(line)
            self._repaint()

    def look(self) -> None:
        if self._take_up_edit():
            self._repaint(self._edited(), from_the_top=True)

    def work(self) -> None:
        """The next piece of slow work. The page asks for it once the console has been drawn."""
        if not self._assignment or self._unreadable:
            return
        if self.marks is None:
            self.marks = marks_of(self._assignment, self.session.code)
            if self.marks.verdict.status == PASSED:  # an autosave is no attempt, so only a pass is noted
                self._workspace.note(self._assignment.name, self.marks.verdict, self.session.code.source)
        elif self.marks.awaits_a_cause:
            self.marks.find_cause()
        self._checklist.show_marks(self.marks)
        self._keyboard.pause = _BEFORE_CAUSE if self.marks.awaits_a_cause else 0

    def hand_in(self, saved: bool) -> None:
        files = {}
        try:
            self.look()
            files = self._origin.files()
        finally:
            self._file_buttons.download(files)  # the button waits for an answer
        for_marks = self._assignment is not None
        self.say(Message("playing.handed-in", names=list(files), saved=saved, for_marks=for_marks), "good")

    def say(self, message: object, tone: str = "info") -> None:
        super().say(message, tone)
        self._status.remove_class("lb-hidden")

    def _read(self) -> Code:
        try:
            code, self._unreadable = self._origin.read(), None
        except UserError as error:
            code, self._unreadable = Code(self._origin.name, "", {}), error
        return code

    def _take_up_edit(self) -> bool:
        was_readable = not self._unreadable
        code = self._read()
        if code == self.session.code and was_readable == (not self._unreadable):
            return False
        self.session.change_code(code)
        self.marks = None
        if self._assignment:
            self._checklist.show_stale()
            self._keyboard.pause = _BEFORE_MARKS
        return True

    def _edited(self) -> Message:
        session = self.session
        if session.moment.state == FAILED or not session.code.source.strip():
            return session.standing()
        return Message("playing.edited", lines=bool(session.moment.typed), standing=session.standing())

    def _create(self) -> None:
        assert isinstance(self._origin, InFile)
        self._origin.create()
        self.look()
        self._file_buttons.open_file()

    def _start_again(self) -> None:
        self._take_up_edit()
        self.session.start(new_seed())
        self._repaint(from_the_top=True)
        self._keyboard.take_focus()

    def _undo(self) -> None:
        self._take_up_edit()
        self.session.take_back()
        self._repaint()

    def _show_me(self, loss: Loss) -> None:
        if self._take_up_edit() or self.marks is None:  # that fault was found in an older version
            self._repaint(self._edited())
            return
        self._is_stepping = False
        self.session.start(loss.evidence.seed, loss.evidence.typed)
        self._repaint(Message("playing.shown", symptom=loss.symptom), "hint")
        self._keyboard.take_focus()

    def _toggle_stepping(self) -> None:
        self._take_up_edit()
        self._is_stepping = not self._is_stepping
        self._repaint()

    def _repaint(self, message: Message | None = None, tone: str = "", from_the_top: bool = False) -> None:
        moment, self._undone = self.session.moment, []
        if not tone:
            tone = "hint" if moment.problem else "info"
        if self._unreadable:
            self.say(self._unreadable, "hint")
        else:
            self.say(
                message or self.session.standing(), "bad" if moment.state in (FAILED, TOO_LONG) else tone
            )
        path = self._origin.path
        set_class(self, "lb-no-program", self._unreadable is not None)
        set_class(self._create_row, "lb-hidden", not (self._unreadable and path and not os.path.exists(path)))
        self._keyboard.asking = moment.state == WAITING
        show(self._view, stage.stage_html(moment))
        self._show_stepper(from_the_top)
        if moment.state != WAITING:
            self._save_picture()

    def _show_stepper(self, from_the_top: bool) -> None:
        old, self.stepper = self.stepper, None
        if self._is_stepping and not self._unreadable and self.session.moment.state != TOO_LONG:
            self.stepper = self._new_stepper(from_the_top)
            self._status.add_class("lb-hidden")
        set_class(self, "lb-stepping", self.stepper is not None)
        set_class(self._bench, "lb-rest", self.stepper is None)
        self._stepper_box.children = (self.stepper,) if self.stepper else ()
        self._step_button.description = _PLAY if self._is_stepping else _STEP
        if old:
            old.close()
        if self.stepper and self._is_shown:
            self.stepper.send_the_rest()

    def _ipython_display_(self) -> None:
        super()._ipython_display_()
        self._is_shown = True
        if self.stepper:
            self.stepper.send_the_rest()

    def _new_stepper(self, from_the_top: bool) -> ProgramStepper:
        if self._tracing is not None:
            whole = self.session.record(last_turn_only=False)
            if from_the_top or not whole.steps_cut:
                return ProgramStepper(whole, not from_the_top, self._tracing)
        return ProgramStepper(self.session.record(last_turn_only=True), True)

    def close(self) -> None:
        if stepper := self.__dict__.get("stepper"):
            stepper.close()
        super().close()

    def _static_html(self) -> str:
        if self._unreadable:
            return stage.missing_html(self._origin.name)
        if self.stepper:
            return self.stepper._static_html()
        return stage.picture_html(self._origin.name, self.session.moment)

    def _static_text(self) -> str:
        moment = self.session.moment
        stopped = moment.problem.reason if moment.problem else ""
        return str(self._unreadable or moment.output[-400:] + stopped or self.session.standing())
