"""What to tell the learner about a problem, and about how they stand."""

from loopboard.checking.exercise import Exercise
from loopboard.practice.drill import MEND, TOP_LEVEL, Topic
from loopboard.practice.history import MISSED, RIGHT, RUN_TO_CLIMB, Standing, Turn
from loopboard.practice.problems import Problem, kinds_of
from loopboard.wording import Message


def kind_name(problem: Problem) -> Message:
    return Message(f"practice-kind.{problem.recipe.kind}")


def asking(problem: Problem) -> Message | None:
    """What leads up to the task. A question asks for itself."""
    if not isinstance(problem.task, Exercise):
        return None
    if problem.recipe.kind == MEND:
        return Message("practice.mend")
    return Message("practice.fill-the-gap") if "..." in problem.task.stub else Message("practice.write")


def about_turn(turn: Turn, level_before: int, standing: Standing) -> Message | None:
    if standing.level > level_before:
        return Message("practice-news.up", level=standing.level)
    if standing.level < level_before:
        return Message("practice-news.down", level=standing.level)
    if turn.solved:
        return Message("practice-news.right") if turn.outcome == RIGHT else Message("practice-news.got-there")
    if turn.outcome == MISSED:
        return Message("practice-news.keep-at-it")
    return Message("practice-news.welcome") if standing == Standing() else None


def next_goal(topic: Topic, standing: Standing) -> Message:
    if standing.secure:
        return Message("practice-news.secure", topic=topic.name)
    if standing.level < TOP_LEVEL:
        run = max(standing.run, 0)
        return Message(
            "practice-news.climbing", left=RUN_TO_CLIMB - run, run=run, level=standing.level, topic=topic.name
        )
    kinds = [str(Message(f"practice-kind.{kind}")) for kind in kinds_of(topic) if kind not in standing.kinds]
    return Message("practice-news.securing", topic=topic.name, kinds=kinds)
