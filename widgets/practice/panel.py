"""One problem after another, with the learner's level above it."""

from random import Random

import anywidget
import ipywidgets as w

from loopboard.checking.exercise import Exercise
from loopboard.checking.verdict import NOT_ATTEMPTED
from loopboard.course.sitting import Sitting
from loopboard.course.workspace import Workspace
from loopboard.practice import news
from loopboard.practice.drill import MEND, TOP_LEVEL
from loopboard.templating import macros, static
from loopboard.wording import Message

from ..base.controls import set_class, show
from ..base.panel import Panel
from ..exercises.feedback import Feedback, TaskPanel
from ..exercises.questions import question_panel

_views = macros("widgets.practice/practice.html")
_MOST_TYPED = 20_000


class _BrowserHelper(anywidget.AnyWidget):
    _esm = str(static("widgets.practice/practice.js"))


class PracticePanel(Panel):
    """The editor and the buttons stay put, so the keyboard's focus is never lost."""

    _stylesheets = ("widgets.practice/practice.css",)

    def __init__(self, asked: str, workspace: Workspace, dice: Random | None = None) -> None:
        self.sitting = Sitting(asked, workspace, dice)
        super().__init__()
        self.add_class("lb-practice")
        make = self.make
        self.task_panel: TaskPanel | None = None
        self._head, self._statement = make.html(), make.html(classes="lb-statement")
        self.editor = make.widget(w.Textarea, "lb-editor", description="Your code", continuous_update=False)
        self.editor.observe(lambda _: self._attempt(self._keep_typing), "value")
        check = make.button("Check", self._check, "lb-primary lb-check")
        self._writing = make.box("lb-stack", self.editor, make.box("lb-row", check, make.html(_views.keys())))
        self._slot = make.box("lb-slot")
        self._next = make.button("Next problem", self._forward, "lb-move lb-one-click")
        moves = make.box("lb-row", self._next, make.button("Previous", self._back, "lb-move"))
        foot = make.box("lb-foot", moves, self._status)
        helper = make.widget(_BrowserHelper, "lb-hidden")
        self._fill(helper, self._head, self._statement, self._writing, self._slot, foot)
        self._open()

    def _forward(self) -> None:
        self.sitting.forward()
        self._open()

    def _back(self) -> None:
        if self.sitting.back():
            self._open()
        else:
            self.say(Message("practice-news.no-earlier"))

    def _open(self) -> None:
        keeper = self.sitting.current
        task, turn = keeper.problem.task, keeper.turn
        self._level_before = keeper.standing.level
        set_class(self._writing, "lb-hidden", not isinstance(task, Exercise))
        if isinstance(task, Exercise):
            self.editor.value = task.stub if turn.typed is None else turn.typed
            self._judge(task, task.stub if turn.checked is None else turn.checked)
        else:
            self._put(question_panel(task, keeper))
        keeper.on_change = self._refresh
        self._refresh()

    def _keep_typing(self) -> None:
        keeper, text = self.sitting.current, self.editor.value
        task = keeper.problem.task
        assert isinstance(task, Exercise)
        kept = keeper.turn.typed
        if len(text) > _MOST_TYPED:
            self.say(Message("practice-news.too-long", most=_MOST_TYPED), "bad")
        elif text != (task.stub if kept is None else kept):
            keeper.note_typing(text)

    def _check(self) -> None:
        task = self.sitting.current.problem.task
        if isinstance(task, Exercise) and len(self.editor.value) <= _MOST_TYPED:
            self._judge(task, self.editor.value)
            self._refresh()

    def _judge(self, exercise: Exercise, source: str) -> None:
        feedback = Feedback(exercise, source, self.sitting.current)
        self._put(feedback)
        feedback.explain()

    def _put(self, panel: TaskPanel) -> None:
        old, self.task_panel = self.task_panel, panel
        self._slot.children = (panel,)
        if old:
            old.close()

    def _refresh(self) -> None:
        keeper = self.sitting.current
        problem, turn, standing = keeper.problem, keeper.turn, keeper.standing
        show(self._head, _views.head(keeper.topic.name, standing, TOP_LEVEL, self.sitting.choice.remark))
        # An answer that hasn't been begun has its contract in the feedback.
        is_begun = self.task_panel and self.task_panel.verdict.status != NOT_ATTEMPTED
        wants_contract = isinstance(problem.task, Exercise) and (is_begun or problem.recipe.kind == MEND)
        show(
            self._statement,
            _views.statement(problem, news.kind_name(problem), news.asking(problem), wants_contract),
        )
        self._next.description = "Next problem" if turn.solved else "Skip this one"
        set_class(self._next, "lb-primary", turn.solved)
        sentences = [
            news.about_turn(turn, self._level_before, standing),
            news.next_goal(keeper.topic, standing),
        ]
        self.say(" ".join(map(str, filter(None, sentences))), "won" if standing.secure else "info")
        self._save_picture()

    def close(self) -> None:
        super().close()
        if panel := self.__dict__.get("task_panel"):
            panel.close()

    def _static_html(self) -> str:
        return str(_views.picture(self.sitting.current.topic.name, self.message))

    def _static_text(self) -> str:
        return f"Practice: {self.sitting.current.topic.name}"
