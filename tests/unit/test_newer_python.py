"""Each version here was confirmed by compiling the code with that Python, and with the one before it."""

import sys

import pytest

from loopboard.running.errors.newer_python import need_of
from loopboard.running.runner import Program

NEWER = [
    ('print(f"{" ".join(row)}")', (3, 12)),
    ("print(f'{names['a']:>{width}} and {{x}}')", (3, 12)),
    ("""print(f"{'\\n'.join(rows)}")""", (3, 12)),
    ('print(f"{"Q" if f"{"x"}" != a else "*"!r}")  # it\'s fine', (3, 12)),
    ('print(f"{a +\n    b}")', (3, 12)),
    ("type Board = list[list[str]]", (3, 12)),
    ("def first[T](row: list[T]) -> T:\n    return row[0]", (3, 12)),
    ("try:\n    pass\nexcept ValueError, IndexError:\n    pass", (3, 14)),
    ('print(f"{"a"}")\ngreeting = t"Hello {name}"', (3, 14)),
    ("lazy import random", (3, 15)),
    ("cells = [*row for row in board]", (3, 15)),
]
NEVER = [
    'print(f"Row {row")\nprint("}")',
    'print(f"Say "yes" to {a}")',
    'print(f"{" ".join(row}")',
    'print(f"{row[}")',
    'print(f"{}")',
    'print("{" ".join(row)}")x',
    'print(f"{"a" "b" c}")',
    "try:\n    pass\nexcept ValueError, IndexError as error:\n    pass",
    "type = = 3",
    "if a = 1:\n    print(f'{'a'}')",
]


@pytest.mark.parametrize(("source", "since"), NEWER)
def test_it_names_the_python_that_reads_it(source, since):
    need = need_of(source)
    if sys.version_info >= since:
        assert need is None and not Program(source).problem
    else:
        assert (need.version, need.is_all) == ("{}.{}".format(*since), True)
        assert f"needs Python {need.version} or later" in Program(source).problem.reason


@pytest.mark.parametrize("source", NEVER)
def test_a_real_mistake_is_not_excused(source):
    assert Program(source).problem and need_of(source) is None


@pytest.mark.skipif(sys.version_info >= (3, 12), reason="this Python reads the first line")
def test_a_real_mistake_further_down_still_counts():
    assert need_of('print(f"{"a"}")\nif True\n    pass').is_all is False
