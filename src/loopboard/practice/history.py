"""How a learner stands in each topic, and what each answer does to that."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from loopboard.practice.drill import TOP_LEVEL
from loopboard.practice.problems import Recipe

RIGHT, MISSED, HELPED = "right", "missed", "helped"
RUN_TO_CLIMB, RUN_TO_DROP = 3, 2
MOST_LEANING = 3
_TURNS_KEPT = 20  # for each word after %practice


@dataclass
class Standing:
    level: int = 1
    run: int = 0  # right answers in a row; below 0, misses
    kinds: list[str] = field(default_factory=list)  # whose latest problem at the top level was right
    secure: bool = False  # it lasts until the level drops

    def note(self, recipe: Recipe, outcome: str, all_kinds: Sequence[str]) -> None:
        if recipe.level != self.level:  # an old problem that they went back to
            return
        self.kinds = [kind for kind in self.kinds if kind != recipe.kind]
        if outcome == RIGHT and self.level == TOP_LEVEL:
            self.kinds.append(recipe.kind)
            self.secure |= set(all_kinds) <= set(self.kinds)
        self.run = {RIGHT: max(self.run, 0) + 1, MISSED: min(self.run, 0) - 1, HELPED: 0}[outcome]
        if self.run >= RUN_TO_CLIMB and self.level < TOP_LEVEL:
            self.level, self.run = self.level + 1, 0
        elif self.run <= -RUN_TO_DROP and self.level > 1:
            self.level, self.run, self.secure = self.level - 1, 0, False


@dataclass
class Turn:
    """One problem, as the learner left it."""

    recipe: Recipe
    asked: str  # the word after %practice
    typed: str | None = None
    checked: str | None = None
    failures: int = 0
    help: int = 0
    saw_solution: bool = False
    outcome: str = ""  # settled once
    solved: bool = False
    mistakes: list[str] = field(default_factory=list)


@dataclass
class History:
    topics: dict[str, Standing] = field(default_factory=dict)
    leanings: dict[str, int] = field(default_factory=dict)  # for each mistake, how much it wants practice
    in_exercises: dict[str, list[str]] = field(default_factory=dict)  # the mistakes made in each
    turns: list[Turn] = field(default_factory=list)

    def standing(self, topic: str) -> Standing:
        return self.topics.get(topic, Standing())

    def turns_in(self, asked: str) -> list[Turn]:
        return [turn for turn in self.turns if turn.asked == asked]

    def turn(self, recipe: Recipe, asked: str) -> Turn:
        """It is begun if it is new."""
        earlier = self.turns_in(asked)
        if found := next((turn for turn in earlier if turn.recipe == recipe), None):
            return found
        if len(earlier) >= _TURNS_KEPT:  # unfinished code is the last to go
            self.turns.remove(next((t for t in earlier if t.solved or not t.typed), earlier[0]))
        self.turns.append(Turn(recipe, asked))
        return self.turns[-1]

    def note_mistake(self, mistake: str, made_there: list[str]) -> None:
        """It counts once in each exercise or problem."""
        if mistake not in made_there:
            made_there.append(mistake)
            self.leanings[mistake] = min(self.leanings.get(mistake, 0) + 1, MOST_LEANING)

    def note_avoided(self, mistake: str | None) -> None:
        if mistake and self.leanings.get(mistake, 0) > 0:
            self.leanings[mistake] -= 1

    def settle(self, turn: Turn, outcome: str, all_kinds: Sequence[str]) -> None:
        if not turn.outcome:
            turn.outcome = outcome
            self.topics.setdefault(turn.recipe.topic, Standing()).note(turn.recipe, outcome, all_kinds)
