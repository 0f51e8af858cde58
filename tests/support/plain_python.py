"""Practice problems answered by Python alone, with none of Loopboard's running or recording."""

import ast
import contextlib
import functools
import io
import itertools
import pickle

compiled = functools.lru_cache(lambda code: compile(code, "<problem>", "exec"))


def run(code, given, typed=(), **more):
    """The variables at the end, and what was printed."""
    lines = iter(typed)
    names = {**pickle.loads(pickle.dumps(dict(given))), "input": lambda: next(lines), **more}
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(compiled(code) if isinstance(code, str) else code, names)
    return names, "\n".join(line.rstrip() for line in printed.getvalue().splitlines())


def text_of(value):
    return repr(value).replace("'", '"')


def prediction(code, question):
    try:
        names, printed = run(code, question.given, question.typed)
    except (IndexError, NameError, TypeError, ValueError) as error:
        return f"It crashes: {type(error).__name__}"
    return text_of(names[question.variable]) if question.variable else printed or "Nothing"


def visits(code, question):
    """Each as it was written, so it may be negative."""
    seen = []

    class Row(list):
        def __getitem__(self, col):
            seen.append((self.place, col))
            return super().__getitem__(col)

        def __setitem__(self, col, value):
            seen.append((self.place, col))
            super().__setitem__(col, value)

    class Board(list):
        def __getitem__(self, place):
            row = super().__getitem__(place)
            row.place = place
            return row

    board = Board(map(Row, question.rows))
    run(
        code, question.given, question.typed, **{question.board_name: board[0] if question.is_flat else board}
    )
    return seen


def clicks(code, question):
    rows, cols = len(question.rows), len(question.rows[0])
    if not question.in_order:
        runs = {(r, c): run(code, question.given, row=r, col=c)[0] for r in range(rows) for c in range(cols)}
        return [cell for cell, names in runs.items() if names[question.variable] is True]
    if question.board_name:
        cells = [(row % rows, col % cols) for row, col in visits(code, question)]
    else:
        cells = [tuple(map(int, line.split())) for line in run(code, question.given)[1].splitlines()]
    return [cell for cell, _ in itertools.groupby(cells)]


def table(code, question):
    if starts := getattr(question, "starts", None):
        return [[text_of(run(code, question.given | start)[0][question.columns[0]])] for start in starts]
    tree, rows = ast.parse(code), []
    innermost = [node for node in ast.walk(tree) if isinstance(node, ast.For | ast.While)][-1]
    note = ast.parse(f"note({', '.join(question.columns)})").body
    innermost.body = [ast.Try(innermost.body, [], [], note)]
    noting = compile(ast.fix_missing_locations(tree), "<problem>", "exec")
    run(noting, question.given, question.typed, note=lambda *values: rows.append(list(map(text_of, values))))
    return rows


def results(code, exercise):
    """For each case in turn. A run that doesn't stop, or that crashes, gives None."""
    tree = ast.parse(code)
    for node in ast.walk(tree):
        if isinstance(node, ast.While):
            node.body.insert(0, ast.parse("next(passes_left)").body[0])
    if exercise.function:
        tree.body += ast.parse(f"returned = {exercise.function}({', '.join(exercise.given_names)})").body
    program = compile(ast.fix_missing_locations(tree), "<problem>", "exec")
    for case in exercise.all_cases:
        try:
            names, printed = run(program, case.given, case.typed, passes_left=iter(range(500)))
        except (IndexError, NameError, TypeError, ValueError, StopIteration, RecursionError):
            yield None
        else:
            answer = printed if exercise.result == "<printed>" else names.get(exercise.result or "returned")
            yield answer, [names[name] for name, value in case.given.items() if type(value) is list]
