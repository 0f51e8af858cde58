"""Copies of a right program that are cut short, lack one statement, or have one slip."""

import ast
import re

_SLIPS = [
    ("<=", "<"), (" < ", " <= "), (" > ", " >= "), ("==", "!="),
    ("!=", "=="), (" and ", " or "), (" or ", " and "), ("+=", "-="),
    ("-=", "+="), (" + ", " - "), (" - ", " + "), ("True", "False"),
    ("False", "True"), ("not ", ""), ("elif", "if"), ("] = ", "] == "),
    ("_row", "_col"), ("[row]", "[col]"), ("[r]", "[c]"), ("(n)", "(n - 1)"),
    ("(n)", "(1, n)"), ("-1, ", ""), ("0 <=", "1 <="), ("else:", "if True:"),
]  # fmt: skip


def _statements(source):
    found = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.stmt)]
    lines = source.split("\n")
    return sorted(
        (node for node in found if not lines[node.lineno - 1].lstrip().startswith(("elif", '"""'))),
        key=lambda node: node.lineno,
    )


def _compiles(source):
    try:
        compile(source, "<copy>", "exec")
    except SyntaxError:
        return False
    return True


def cut_short(source):
    """By name: with nothing written from a statement on, or with the program ending when it gets there."""
    lines, copies = source.split("\n"), {}
    for node in _statements(source):
        before, indent = lines[: node.lineno - 1], " " * node.col_offset
        copies[f"ends-at-{node.lineno}"] = [*before, f"{indent}pass"]
        if node.col_offset:
            copies[f"exits-at-{node.lineno}"] = [
                *before,
                f"{indent}raise SystemExit",
                *lines[node.lineno - 1 :],
            ]
    return {name: text for name, copy in copies.items() if _compiles(text := "\n".join(copy) + "\n")}


def without_a_statement(source):
    """A compound statement goes with all that is under it, so this removes each feature in turn."""
    lines = source.split("\n")
    return {
        f"without-{node.lineno}": "\n".join(
            [*lines[: node.lineno - 1], " " * node.col_offset + "pass", *lines[node.end_lineno :]]
        )
        for node in _statements(source)
    }


def with_a_slip(source):
    copies = {}
    for old, new in _SLIPS:
        for found in re.finditer(re.escape(old), source):
            before = source[: found.start()].rpartition("\n")[2]
            is_code = (
                source.count('"""', 0, found.start()) == 2
                and "#" not in before
                and before.count('"') % 2 == 0
            )
            copy = source[: found.start()] + new + source[found.end() :]
            if is_code and _compiles(copy):
                line = source.count("\n", 0, found.start()) + 1
                copies[f"{line}:{len(before)}:{new.strip() or 'dropped'}"] = copy
    return copies
