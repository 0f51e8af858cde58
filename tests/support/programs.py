"""A Hypothesis strategy for small programs in beginners' styles, wrong ones included. All of them end."""

from hypothesis import strategies as st

GIVEN = {"board": [[0, 1, 2], [3, 4, 5]], "flat": [2, 0, 1], "a": 1, "b": 0}

_name = st.sampled_from(["a", "b", "i"])


def _filled(templates, **holes):
    return st.builds(lambda template, **parts: template.format(**parts), st.sampled_from(templates), **holes)


_number = st.recursive(
    st.integers(-2, 3).map(str) | _name,
    lambda inner: _filled(
        [
            "board[{x}][{y}]",
            "flat[{x}]",
            "({x} + {y})",
            "({x} // {y})",
            "({x} if {y} else a)",
            "({x} and {y})",
            "({x} < {y} <= b)",
            "({x} in board[{y}])",
            "({x} not in flat)",
            "board[{x}].count({y})",
            "flat.index({x})",
            "sum(board[{x}][{y}:])",
            "max(flat)",
            "min({x}, {y})",
            "len([v for line in board for v in line if v > {x}])",
            "any(v == {x} for v in flat)",
            "len(' '.join(map(str, board[{x}])))",
            "sum(p * q for p, q in zip(flat, reversed(board[{x}])))",
            "flat.pop()",
            "twice({x})",
            "(lambda k: k + b)({x})",
        ],
        x=inner,
        y=inner,
    ),
    max_leaves=4,
)
_simple = _filled(
    [
        "{v} = {x}",
        "{v} += {x}",
        "board[{x}][{y}] = {v}",
        "board[{x}][{y}] += 1",
        "flat[{x}], flat[{y}] = flat[{y}], flat[{x}]",
        "line = board[{x}]; line[{y}] = {v}",
        "board = [flat] * 2",
        "board[{x}] = flat[:]",
        "board.reverse()",
        "flat[1:] = [{x}, {y}]",
        "flat.sort()",
        "del flat[{x}]",
        "a, b, i = flat",
        "print({x}, *flat)",
        "print(f'{{{v}:>3}}', end='')",
        "{v} = int(input('? '))",
    ],
    v=_name,
    x=_number,
    y=_number,
)


def _compound(inner):
    block = st.lists(inner, min_size=1, max_size=3).map(lambda s: "\n".join(s).replace("\n", "\n    "))
    return _filled(
        [
            "if {x}:\n    {p}",
            "if {x}:\n    {p}\nelif b:\n    pass\nelse:\n    {q}",
            "for {v} in range(3):\n    {p}",
            "for {v} in flat[:4]:\n    if {x}:\n        break\n    {p}\nelse:\n    {q}",
            "for line in board:\n    if {x}:\n        continue\n    {p}",
            "for i, {v} in enumerate(board[0]):\n    {p}",
            "while next(fuel, 0):\n    {p}",
            "try:\n    {p}\nexcept IndexError:\n    {q}",
            "try:\n    {p}\nexcept:\n    print('caught')\nfinally:\n    {q}",
        ],
        v=_name,
        x=_number,
        p=block,
        q=block,
    )


_OPENING = """\
i = 2
fuel = iter([1] * 5)
def twice(k, depth=1):
    return k if depth == 0 else twice(k, depth - 1) + flat[0]
"""
programs = st.lists(st.recursive(_simple, _compound, max_leaves=6), min_size=1, max_size=5).map(
    lambda statements: _OPENING + "\n".join(statements)
)
