"""A suggestion for the style points, from the description and the comments. The instructor settles it."""

import ast
import io
import itertools
import tokenize

from loopboard.wording import Message

_LINES_FOR_A_COMMENT = 15
_SHORTEST_DESCRIPTION = 50
_SHARES = {"whole": 0.5, "title": 0.25, "none": 0}


def suggest(source: str, tree: ast.Module, placeholder: str) -> tuple[float, Message]:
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
    if not description or (placeholder and placeholder in description):
        described = "none"
    else:
        described = "whole" if len(description) >= _SHORTEST_DESCRIPTION else "title"
    statements = [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
    notes = len(comments) - len(heading) + sum(map(_is_text, statements)) - len(texts)
    lines = len({node.lineno for node in statements})
    share = _SHARES[described]
    if notes >= max(3, lines / _LINES_FOR_A_COMMENT):
        share += 0.5
    elif notes:
        share += 0.25
    return share, Message("marker.style", description=described, comments=notes, lines=lines)


def _is_text(node: ast.AST) -> bool:
    return (
        isinstance(node, ast.Expr)
        and isinstance(node.value, ast.Constant)
        and isinstance(node.value.value, str)
    )
