"""The desk's widget. It is one widget with one view, so that a student is never half on show."""

import secrets
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from loopboard.classroom.desk.game import Game
from loopboard.classroom.desk.handing_back import zipped_pages
from loopboard.classroom.desk.sitting import END, Sitting
from loopboard.errors import UserError
from loopboard.templating import static
from loopboard.wording import Message

from .view import View

Actions = dict[str, Callable[..., object]]


class Desk(anywidget.AnyWidget):
    _esm = str(static("widgets.desk/desk.js"))
    _css = str(static("widgets.desk/desk.css"))
    frame = traitlets.Unicode().tag(sync=True)
    view = traitlets.Dict().tag(sync=True)

    def __init__(self, folder: Path) -> None:
        self.sitting = sitting = Sitting(folder)
        self._view = View(sitting)
        self._game: Game | None = None
        self._is_playing = False
        self._program = self._program_on_show()
        self._turn = threading.RLock()  # a game reports from its own thread
        self._looks: Actions = {
            "go": sitting.go,
            "next": lambda: sitting.move(1),
            "previous": lambda: sitting.move(-1),
            "back": sitting.back,
            "finish": sitting.finish,
            "propose": sitting.propose,
            "comment": sitting.write_comment,
            "pages": self._send_pages,
            "evidence": self._stop_playing,
            "play": self._play,
            "replay": self._replay,
            "type": lambda line: self._play().type(line),
            "take_back": lambda: self._play().take_back(),
            "restart": lambda: self._play().start(secrets.randbelow(10**6)),
        }
        self._decisions: Actions = {
            "confirm": lambda rule: sitting.decide("flags", {rule: True}),
            "waive": lambda rule: sitting.decide("flags", {rule: False}),
            "accept": lambda: sitting.decide("mended", True),
            "decline": lambda: sitting.decide("mended", False),
            "use": lambda file: sitting.decide("use", file),
            "extra": lambda: sitting.decide("extra", True),
            "looked": lambda: sitting.decide("looked", True),
            "set_style": lambda text: sitting.set_points("style", text),
            "set_total": lambda text: sitting.set_points("total", text),
            "reuse": sitting.reuse_comment,
            "apply": sitting.apply,
            "undo": sitting.undo,
        }
        super().__init__(frame=self._view.frame(), view=self._view.whole(None, False))
        self.on_msg(lambda _, message, __: self.answer(**message))

    def answer(self, action: str, values: list[Any], serial: int) -> None:
        with self._turn:
            serial_before, has_failed = self.sitting.serial, True
            try:
                if action != "look":
                    self.sitting.drop_complaint()
                has_changed = self.sitting.refresh()
                if action == "look" and not has_changed:
                    return
                if action in self._decisions:
                    self.sitting.check_seen(serial)
                    self._decisions[action](*values)
                elif action != "look":
                    self._looks[action](*values)
                if self.sitting.mode == END and self.sitting.serial != serial_before and action != "look":
                    self._write_outputs()
                has_failed = False
            except UserError as error:
                self.sitting.say(Message("desk.refused", error=str(error)), "bad")
            except OSError as error:
                self.sitting.say(Message("desk.cannot-save", error=str(error)), "bad")
            except KeyboardInterrupt:  # from the Kernel menu
                self.sitting.say(Message("desk.interrupted"), "bad")
            except Exception as error:  # JupyterLab would hide it in its log
                self.sitting.say(Message("desk.our-fault", error=repr(error)), "bad")
            self._draw()
            if action != "look":
                self.send({"action": action, "failed": has_failed})

    def _draw(self) -> None:
        with self._turn:
            self._leave_an_old_game()
            self.view = self._view.whole(self._game, self._is_playing)

    def _write_outputs(self) -> None:
        self._view.written, self._view.is_writing = None, True
        try:
            self._draw()
            self._view.written = self.sitting.marks.write_outputs()
            self.sitting.refresh()
        finally:
            self._view.is_writing = False

    def _send_pages(self) -> None:
        marks = self.sitting.marks
        self.send({"file": f"{marks.rubric.name}-feedback.zip"}, [zipped_pages(marks)])

    def _program_on_show(self) -> tuple[str, str]:
        return self.sitting.key, self.sitting.student.entry.program

    def _leave_an_old_game(self) -> None:
        if self._program != self._program_on_show():
            if self._game:
                self._game.close()
            self._program, self._game, self._is_playing = self._program_on_show(), None, False

    def _play(self) -> Game:
        self._leave_an_old_game()
        if not self._game:
            kept = self.sitting.marks.program(self.sitting.student.entry)
            if not kept:
                raise UserError(str(Message("desk-game.no-program")))
            self._game = Game(kept.source, kept.modules, self._draw)
            self._game.start(0)
        self._is_playing = True
        return self._game

    def _replay(self, number: str) -> None:
        """Types the lines that show one of the losses, with the same luck."""
        kept = self.sitting.marks.program(self.sitting.student.entry)
        if kept and int(number) < len(kept.assessment.losses):
            evidence = kept.assessment.losses[int(number)].evidence
            self._play().start(evidence.seed, evidence.typed)

    def _stop_playing(self) -> None:
        self._is_playing = False
