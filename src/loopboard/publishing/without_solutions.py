"""A lesson's exercises.py without its solutions. What they gave for each case stands in for them."""

import ast
from collections.abc import Sequence

from loopboard.checking.attempt import Answer, expectations
from loopboard.checking.exercise import Exercise
from loopboard.checking.run import MISSING
from loopboard.checking.task import Task


def without_solutions(source: str, tasks: Sequence[Task]) -> str:
    exercises = {task.name: task for task in tasks if isinstance(task, Exercise)}
    tree = ast.parse(source)
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and any(keyword.arg == "solution" for keyword in node.keywords):
            replaced = _arguments(exercises[ast.literal_eval(node.args[0])])
            node.keywords = [keyword for keyword in node.keywords if keyword.arg not in replaced]
            node.keywords += [
                ast.keyword(name, ast.parse(code, mode="eval").body) for name, code in replaced.items()
            ]
    return ast.unparse(tree) + "\n"


def _arguments(exercise: Exercise) -> dict[str, str]:
    """A wrong answer is a solution but for one slip, so those go too."""
    wrong = []
    for each in (each for each in exercise.wrong if each.why):
        answer = Answer(exercise, each.source(exercise.solution))
        values = [answer.run(case).value for case in exercise.all_cases]
        results = repr([None if value is MISSING else value for value in values])
        wrong.append(f"Wrong({each.mistake!r}, '', why={each.why!r}, stored_results={results!r})")
    return {
        "solution": repr(exercise.solution_to_keep()),
        "stub": repr(exercise.stub),
        "wrong": f"[{', '.join(wrong)}]",
        "stored_results": repr(repr(expectations(exercise))),
    }
