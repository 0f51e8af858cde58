"""One problem after another, with the learner's level above it."""

from random import Random

from loopboard.checking.exercise import Exercise
from loopboard.checking.verdict import NOT_ATTEMPTED
from loopboard.course.sitting import Sitting
from loopboard.course.workspace import Workspace
from loopboard.practice import news
from loopboard.practice.drill import MEND, TOP_LEVEL
from loopboard.templating import macros
from loopboard.wording import Message

from ..base.controls import set_class, show
from ..base.panel import Panel
from ..exercises.feedback import Feedback, TaskPanel
from ..exercises.questions import question_panel
from .editor import Editor

_views = macros("widgets.practice/practice.html")


class PracticePanel(Panel):
    """A check replaces only the feedback, so the keyboard's focus stays where it was."""

    _stylesheets = ("widgets.practice/practice.css",)

    def __init__(self, asked: str, workspace: Workspace, dice: Random | None = None) -> None:
        self.sitting = Sitting(asked, workspace, dice)
        super().__init__()
        self.add_class("lb-practice")
        make = self.make
        self.task_panel: TaskPanel | None = None
        self._head, self._statement = make.html(), make.html(classes="lb-statement")
        self.editor = Editor(make, self._attempt)
        check = make.button("Check", self._check, "lb-primary lb-check")
        self._writing = make.box(
            "lb-stack lb-writing", self.editor.box, make.box("lb-row", check, make.html(_views.keys()))
        )
        self._slot = make.box("lb-slot")
        self._next = make.button("Next problem", self._forward, "lb-move lb-one-click")
        moves = make.box("lb-row", self._next, make.button("Previous", self._back, "lb-move"))
        foot = make.box("lb-foot", moves, self._status)
        problem = make.box(
            "lb-problem-and-answer", make.box("lb-stack lb-set", self._statement, self._writing), self._slot
        )
        self._fill(self._head, problem, foot, self.editor.helper)
        self._open()

    def _turn_page(self, forward: bool) -> None:
        (self._forward if forward else self._back)()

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
            self.editor.open(task.stub if turn.typed is None else turn.typed, keeper.note_typing)
            self._judge(task, task.stub if turn.checked is None else turn.checked)
        else:
            self._put(question_panel(task, keeper))
        keeper.on_change = self._refresh
        self._refresh()

    def _check(self) -> None:
        task = self.sitting.current.problem.task
        if isinstance(task, Exercise):
            self._judge(task, self.editor.text())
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
