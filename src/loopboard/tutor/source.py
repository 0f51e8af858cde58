"""Plain questions about source code."""

import ast

from loopboard.running.instrument import compile_quietly


def parse(source: str) -> ast.Module:
    tree: ast.Module = compile_quietly(source, flags=ast.PyCF_ONLY_AST)
    return tree


def syntax_error_line(source: str) -> int | None:
    try:
        parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return getattr(error, "lineno", None) or 1
    return None


def is_same_code(first: str, second: str) -> bool:
    """Comments and layout aside."""
    try:
        return ast.dump(parse(first)) == ast.dump(parse(second))
    except SyntaxError:
        return first.split() == second.split()


def is_blank(source: str) -> bool:
    """Nothing but comments, `pass` and placeholders such as `safe = ...`."""

    def does_nothing(node: ast.stmt) -> bool:
        match node:
            case ast.Pass() | ast.Expr(ast.Constant()):
                return True
            case ast.Assign(value=ast.Constant(value)):
                return value is ... or value is None
        return False

    return all(map(does_nothing, parse(source).body))


def reads_name(statement: ast.AST, name: str) -> bool:
    """Does this assignment, or this loop's head, use the old value?"""
    if isinstance(statement, ast.AugAssign):
        return True
    parts = ast.walk(statement.iter if isinstance(statement, ast.For) else statement)
    return any(isinstance(p, ast.Name) and p.id == name and isinstance(p.ctx, ast.Load) for p in parts)
