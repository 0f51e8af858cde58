"""Everything on the desk, as pieces of HTML for the places in its frame."""

from typing import Any

from loopboard.classroom.desk import offers
from loopboard.classroom.desk.game import Game
from loopboard.classroom.desk.order import has_open_suggestion
from loopboard.classroom.desk.sitting import END, SHARING, Sitting, described
from loopboard.classroom.outputs.writing import Written
from loopboard.templating import macros

from .paper import paper_parts

_frame, _sheets = macros("widgets.desk/frame.html"), macros("widgets.desk/sheets.html")
_play = macros("widgets.desk/play.html")


class View:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._class_parts: dict[str, str] = {}
        self._drawn_for: object = None
        self.written: Written | None = None
        self.is_writing = False

    def frame(self) -> str:
        return str(_frame.frame())

    def whole(self, game: Game | None, is_playing: bool) -> dict[str, Any]:
        sitting, student = self._sitting, self._sitting.student
        decision = student.decision
        parts = {
            **self._about_the_class(),
            **paper_parts(sitting.marks, student),
            "place": _frame.place(sitting.order.index(student.key) + 1, len(sitting.order)),
            "saved": _frame.saved(
                offers.saved_comments(sitting.results, student),
                offers.COMMENT_KEYS,
                offers.lines_of(decision.comment),
            ),
            "screen": _play.screen(game) if game else "",
            "status": _frame.status(sitting.news, sitting.tone),
            "trouble": _frame.trouble(sitting.marks.sheet_problem),
            "offers": self._offers(),
            "sheet": self._sheet(),
        }
        boxes = {"comment": decision.comment, "total": decision.total, "style": decision.style}
        return {
            "serial": sitting.serial,
            "class": f"{sitting.marks.rubric.name} {sitting.marks.folder}",
            "student": student.key,
            "program": student.entry.program,
            "mode": sitting.mode,
            "side": "play" if is_playing else "evidence",
            "parts": {name: str(html) for name, html in parts.items()},
            "boxes": {name: "" if value is None else str(value) for name, value in boxes.items()},
        }

    def _about_the_class(self) -> dict[str, str]:
        sitting = self._sitting
        if self._drawn_for is not sitting.by_key:
            self._drawn_for, results = sitting.by_key, sitting.results
            self._class_parts = {
                "progress": _frame.progress(sitting.marks.rubric.title, results),
                "roster": _frame.roster(results),
            }
        return self._class_parts

    def _offers(self) -> str:
        sitting, act = self._sitting, self._sitting.last_act()
        shared = sitting.shared_faults() if sitting.mode != SHARING else {}
        html: str = _frame.offers(sitting.precedent, shared, act and act.id, act and described(act, 14))
        return html

    def _sheet(self) -> str:
        sitting, marks, html = self._sitting, self._sitting.marks, ""
        if sitting.mode == SHARING:
            html = _sheets.sharing(sitting.precedent, sitting.fault, sitting.shared_faults())
        elif sitting.mode == END and self.is_writing:
            html = _sheets.writing()
        elif sitting.mode == END:
            suggested = list(filter(has_open_suggestion, sitting.results))
            html = _sheets.end(marks, sitting.results, suggested, self.written if marks.is_written else None)
        return html
