"""An experiment: is an overwritten given value the cause of a failure?"""

import ast

from loopboard.tutor.source import parse


def with_given_restored(source: str, name: str) -> str:
    """The answer as it would be if whatever overwrites this variable had used a name of its own."""

    def sets_it(node: ast.AST, top: bool = True) -> bool:
        if isinstance(node, ast.Name):
            return node.id == name and isinstance(node.ctx, ast.Store)
        if not top and isinstance(node, ast.For | ast.While | ast.comprehension):
            return False
        return any(sets_it(child, False) for child in ast.iter_child_nodes(node))

    tree = parse(source)
    for node in list(ast.walk(tree)):
        body = getattr(node, "body", None)
        for i, statement in reversed(list(enumerate(body))) if isinstance(body, list) else ():
            if (node is tree or isinstance(statement, ast.For | ast.While)) and sets_it(statement):
                body.insert(i + 1, ast.parse(f"{name} = _given").body[0])  # type: ignore[union-attr]
    return f"_given = {name}\n{ast.unparse(tree)}"
