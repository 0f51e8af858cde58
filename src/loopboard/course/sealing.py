"""A lesson's exercises.py without its solutions. What they gave for each case stands in for them."""

import ast

from loopboard.checking.attempt import Answer, expectations
from loopboard.checking.exercise import Exercise
from loopboard.checking.run import MISSING
from loopboard.checking.task import tidy
from loopboard.course.lesson import Lesson, run_source
from loopboard.errors import UserError

_REPLACED = ("solution", "stub", "wrong", "stored_results")
_TABLE = """
from loopboard.checking import Wrong

def _stored(name):
    return {{{entries}}}.get(name, dict(solution="", stored_results="[]"))
"""


def without_solutions(source: str, lesson: Lesson) -> str:
    """UserError unless the result loads, and gives the same exercises with no solution."""
    exercises = {task.name: task for task in lesson.own_tasks if isinstance(task, Exercise)}
    if not exercises:
        return source
    tree, kinds = ast.parse(source), {type(exercise).__name__ for exercise in exercises.values()}
    solutions = {exercise.solution for exercise in exercises.values()}
    for call in (node for node in ast.walk(tree) if isinstance(node, ast.Call)):
        if ast.unparse(call.func).rpartition(".")[2] in kinds:
            _look_up_by_name(call)
        else:  # an author's helper may be handed a solution to pass on
            _blank(
                [*call.args, *(k.value for k in call.keywords if k.arg in ("solution", "answer"))], solutions
            )
    _drop_unused_functions(tree)
    _blank_what_is_unused(tree, solutions)
    entries = ", ".join(f"{name!r}: {_arguments(exercise)}" for name, exercise in exercises.items())
    first = sum(isinstance(node, ast.ImportFrom) and node.module == "__future__" for node in tree.body)
    first += int(ast.get_docstring(tree) is not None)
    tree.body[first:first] = ast.parse(_TABLE.format(entries=entries)).body
    sealed = ast.unparse(tree) + "\n"
    _confirm(sealed, lesson, exercises)
    return sealed


def _look_up_by_name(call: ast.Call) -> None:
    """The name may be worked out in a loop, so it is left to say which results are meant."""
    for name in [*call.args[:1], *(keyword.value for keyword in call.keywords if keyword.arg == "name")]:
        call.keywords = [keyword for keyword in call.keywords if keyword.arg not in _REPLACED]
        call.keywords.append(ast.keyword(None, ast.Call(ast.Name("_stored"), [name], [])))


def _blank(nodes: list[ast.expr], solutions: set[str]) -> None:
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and tidy(node.value) in solutions:
            node.value = ""


def _drop_unused_functions(tree: ast.Module) -> None:
    """One that only a solution spoke of may be that solution, as in `inspect.getsource(late)`."""
    for function in [node for node in reversed(tree.body) if isinstance(node, ast.FunctionDef)]:
        others = [statement for statement in tree.body if statement is not function]
        used = {node.id for each in others for node in ast.walk(each) if isinstance(node, ast.Name)}
        if function.name not in {*used, "worksheet"} and not function.decorator_list:
            tree.body = others


def _blank_what_is_unused(tree: ast.Module, solutions: set[str]) -> None:
    """Text in a variable that only a solution or a wrong answer read, and solutions in tables."""
    for statement in reversed(tree.body):
        if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
            name, value = statement.targets[0].id, statement.value
            is_used = sum(isinstance(node, ast.Name) and node.id == name for node in ast.walk(tree)) > 1
            is_text = isinstance(value, ast.JoinedStr) or isinstance(getattr(value, "value", None), str)
            if is_text and not is_used and name != "TITLE":
                statement.value = ast.Constant("")
    for node in ast.walk(tree):
        if isinstance(node, ast.Tuple | ast.Dict):
            _blank(node.elts if isinstance(node, ast.Tuple) else node.values, solutions)


def _arguments(exercise: Exercise) -> str:
    """A wrong answer is a solution but for one slip, so those go too."""
    wrong = []
    for each in (each for each in exercise.wrong if each.why):
        answer = Answer(exercise, each.source(exercise.solution))
        values = [answer.run(case).value for case in exercise.all_cases]
        results = repr([None if value is MISSING else value for value in values])
        wrong.append(f"Wrong({each.mistake!r}, '', why={each.why!r}, stored_results={results!r})")
    kept = f"solution={exercise.solution_to_keep()!r}, stub={exercise.stub!r}, wrong=[{', '.join(wrong)}]"
    return f"dict({kept}, stored_results={repr(expectations(exercise))!r})"


def _confirm(sealed: str, lesson: Lesson, exercises: dict[str, Exercise]) -> None:
    try:
        made = {task.name: task for task in run_source(sealed, lesson.folder / "exercises.py")["EXERCISES"]}
        left = [name for name, was in exercises.items() if not _is_sealed(made.get(name), was)]
    except Exception:  # it is the author's code, changed
        left = list(exercises)
    if left:
        raise UserError(
            f"The solutions can't be taken out of lessons/{lesson.name}/exercises.py. "
            f'Declare {left[0]} plainly, as in Exercise("{left[0]}", …, solution="…").'
        )


def _is_sealed(twin: object, exercise: Exercise) -> bool:
    if not isinstance(twin, Exercise) or not twin.stored_results:
        return False
    return bool(len(expectations(twin)) == len(twin.all_cases) == len(exercise.all_cases))
