"""A suggestion for the style points, from the description and the comments. The instructor settles it."""

import ast
import io
import itertools
import tokenize

from loopboard.phrases import count_of

_LINES_FOR_A_COMMENT = 15


def suggest(source: str, tree: ast.Module) -> tuple[float, str]:
    """A share of the points, and why."""
    try:
        tokens = list(tokenize.generate_tokens(io.StringIO(source).readline))
    except (tokenize.TokenError, SyntaxError):
        tokens = []
    comments = [
        token for token in tokens if token.type == tokenize.COMMENT and any(map(str.isalpha, token.string))
    ]
    code = [node for node in tree.body if not isinstance(node, ast.Import | ast.ImportFrom)]
    texts = list(itertools.takewhile(_is_text, code))
    first_line = min((node.lineno for node in code[len(texts) :]), default=1)
    heading = [token.string for token in comments if token.start[0] < first_line - 1 or token.start[0] == 1]
    description = " ".join([*map(ast.unparse, texts), *heading])
    described = 0.5 if len(description) >= 50 else 0.25 if description else 0
    if "Replace th" in description:  # the starter's own words
        described = 0
    notes = len(comments) - len(heading) + sum(_is_text(node) for node in ast.walk(tree)) - len(texts)
    lines = len({node.lineno for node in ast.walk(tree) if isinstance(node, ast.stmt)})
    commented = 0.5 if notes >= max(3, lines / _LINES_FOR_A_COMMENT) else 0.25 if notes else 0
    top = {0.5: "A description", 0.25: "Only a title", 0: "No description"}[described]
    return (
        described + commented,
        f"{top} at the top, and {count_of(notes, 'comment')} for {lines} lines of code.",
    )


def _is_text(node: ast.AST) -> bool:
    return (
        isinstance(node, ast.Expr)
        and isinstance(node.value, ast.Constant)
        and isinstance(node.value.value, str)
    )
