"""A sitting of practice: the problem on show, and what each answer to it does to the learner's history."""

from collections.abc import Callable
from random import Random

from loopboard.checking.verdict import FAILED, PASSED, Verdict
from loopboard.course import topics
from loopboard.course.progress import Record
from loopboard.course.workspace import Workspace
from loopboard.practice import Topic
from loopboard.practice.choosing import next_problem
from loopboard.practice.drill import READING
from loopboard.practice.history import HELPED, MISSED, RIGHT, History, Standing, Turn
from loopboard.practice.problems import Problem, kinds_of, make

_CHECKS_FOR_CODE = 2  # checking is the only way to run it


class Sitting:
    """It takes up the problem that was left unfinished, if there is one."""

    def __init__(self, asked: str, workspace: Workspace, dice: Random | None = None) -> None:
        self._asked, self._workspace, self._dice = asked, workspace, dice or Random()
        self.choice = topics.choose(asked, workspace)
        unfinished = [turn for turn in self._turns()[-1:] if not turn.solved]
        if not self._go_to_first_of(unfinished):
            self._begin_another()

    def forward(self) -> None:
        if not self._go_to_first_of(self._turns()[self._place() + 1 :]):
            self._begin_another()

    def back(self) -> bool:
        """False if there is no earlier problem."""
        return self._go_to_first_of(self._turns()[: self._place()][::-1])

    def _turns(self) -> list[Turn]:
        return self._workspace.practice.read().turns_in(self.choice.key)

    def _place(self) -> int:
        recipes = [turn.recipe for turn in self._turns()]
        recipe = self.current.problem.recipe
        return recipes.index(recipe) if recipe in recipes else len(recipes)

    def _go_to_first_of(self, turns: list[Turn]) -> bool:
        """An upgrade may have taken a problem's generator away."""
        for turn in turns:
            topic = self._topic_called(turn.recipe.topic)
            if topic and (problem := make(topic, turn.recipe)):
                self.current = TurnKeeper(problem, topic, self.choice.key, self._workspace)
                return True
        return False

    def _begin_another(self) -> None:
        self.choice = topics.choose(self._asked, self._workspace)  # another lesson may be covered by now
        problem = next_problem(self.choice.topics, self._workspace.practice.read(), self._dice)
        topic = self._topic_called(problem.recipe.topic)
        assert topic
        self.current = TurnKeeper(problem, topic, self.choice.key, self._workspace)
        self.current.begin()

    def _topic_called(self, name: str) -> Topic | None:
        return next((topic for topic in self.choice.topics if topic.name == name), None)


class TurnKeeper:
    """Keeps one problem's record, as a workspace does an exercise's. The lessons' progress isn't touched."""

    def __init__(self, problem: Problem, topic: Topic, key: str, workspace: Workspace) -> None:
        self.problem, self.topic, self._key = problem, topic, key
        self._workspace, self._log = workspace, workspace.practice
        self.on_change: Callable[[], None] = lambda: None

    @property
    def progress(self) -> "TurnKeeper":
        return self

    @property
    def notice(self) -> str:
        return self._log.notice

    @property
    def turn(self) -> Turn:
        return self._log.read().turn(self.problem.recipe, self._key)

    @property
    def standing(self) -> Standing:
        return self._log.read().standing(self.topic.name)

    def begin(self) -> None:
        self._save(lambda history, turn: None)

    def get(self, name: str) -> Record:
        turn = self.turn
        return Record(turn.failures, "earlier" if turn.solved else "", turn.help, turn.saw_solution)

    def why_no_solutions(self) -> str:
        return self._workspace.why_no_solutions()

    def note_typing(self, text: str) -> None:
        self._save(lambda history, turn: setattr(turn, "typed", text))

    def note(self, name: str, verdict: Verdict, source: str = "", answer: object = None) -> None:
        is_reading, point = self.problem.recipe.kind in READING, self.problem.slip.mistake

        def change(history: History, turn: Turn) -> None:
            is_new = is_reading or source != turn.checked
            turn.checked = source
            if verdict.status == PASSED:
                if not turn.outcome and not turn.failures:
                    history.note_avoided(point)
                turn.solved = True
                self._settle(history, turn, RIGHT)
            elif verdict.status == FAILED and is_new and verdict.mistake != "syntax-error":
                turn.failures += 1
                if is_reading and (mistake := verdict.mistake or point):
                    history.note_mistake(mistake, turn.mistakes)
                if is_reading or turn.failures >= _CHECKS_FOR_CODE:
                    self._settle(history, turn, MISSED)

        if verdict.status in (PASSED, FAILED):
            self._save(change)
            self.on_change()

    def note_mistake(self, name: str, mistake: str | None) -> None:
        if mistake:
            self._save(lambda history, turn: history.note_mistake(mistake, turn.mistakes))

    def note_help(self, name: str, stages: int, solution: bool) -> None:
        def change(history: History, turn: Turn) -> None:
            turn.help, turn.saw_solution = max(turn.help, stages), turn.saw_solution or solution
            if solution or turn.recipe.kind not in READING:  # a hint for reading gives nothing away
                self._settle(history, turn, HELPED)

        self._save(change)
        self.on_change()

    def _settle(self, history: History, turn: Turn, outcome: str) -> None:
        history.settle(turn, outcome, kinds_of(self.topic))

    def _save(self, change: Callable[[History, Turn], object]) -> None:
        self._log.save(lambda history: change(history, history.turn(self.problem.recipe, self._key)))
