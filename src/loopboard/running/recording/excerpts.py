"""A piece of the learner's code, on one line, to quote in a sentence."""

import ast
import io
import tokenize
from collections.abc import Callable
from functools import lru_cache


# A long trace quotes the same few pieces at every step.
@lru_cache(maxsize=512)
def excerpt(source: str, node: ast.AST) -> str:
    text = ast.get_source_segment(source, node)
    return _on_one_line(text) if text and _parsed(text) else ast.unparse(node)


def filled(source: str, test: ast.expr, value_of: Callable[[ast.Name, ast.expr], str | None]) -> str:
    """The test as written, with a value in place of each name that `value_of` has one for."""
    text = excerpt(source, test)
    line = bytearray(text, "utf-8")
    for name, tree, is_operand in _names_to_fill(text):
        if value := value_of(name, tree):
            value = f"({value})" if value.startswith("-") and is_operand else value
            line[name.col_offset : name.end_col_offset] = value.encode()
    return line.decode()


@lru_cache(maxsize=512)
def _names_to_fill(text: str) -> list[tuple[ast.Name, ast.expr, bool]]:
    """From right to left: each name, the whole test, and whether the name is part of a sum."""
    tree = _parsed(text)
    if tree is None or isinstance(tree, ast.Name):
        return []
    nodes = list(ast.walk(tree))
    # Names that the test binds itself, or that stand in a string, aren't the variables on show.
    if any(isinstance(node, ast.JoinedStr | ast.Lambda) for node in nodes):
        return []
    bound = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    operands = {side for n in nodes if isinstance(n, ast.BinOp) for side in (n.left, n.right)}
    names = [n for n in nodes if isinstance(n, ast.Name) and n.id not in bound]
    return [(name, tree, name in operands) for name in sorted(names, key=lambda n: -n.col_offset)]


def _parsed(text: str) -> ast.expr | None:
    try:
        return ast.parse(f"(\n{text}\n)", mode="eval").body
    except SyntaxError:  # Python 3.11 misplaces expressions inside f-strings
        return None


def _on_one_line(text: str) -> str:
    if "\n" not in text:
        return text
    bracketed = f"(\n{text}\n)"
    lines = bracketed.split("\n")
    for token in tokenize.generate_tokens(io.StringIO(bracketed).readline):
        row, column = token.start
        if token.type == tokenize.COMMENT:
            lines[row - 1] = lines[row - 1][:column]
        elif token.end[0] > row:  # a string, whose line ends are part of its value
            return ast.unparse(ast.parse(bracketed))
    parts = (line.strip().removesuffix("\\").rstrip() for line in lines[1:-1])
    return " ".join(filter(None, parts))
