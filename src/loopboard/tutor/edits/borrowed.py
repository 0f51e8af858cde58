"""Parts of the solution, in the learner's own names."""

import ast
import itertools
import re
import textwrap
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from typing import Any

from loopboard.tutor.edit import Edit, Splice
from loopboard.tutor.edits.conditions import is_question
from loopboard.tutor.edits.insertions import inserted, is_reachable
from loopboard.tutor.edits.moves import is_remark
from loopboard.tutor.outline import LOOPS, Code, Outline, Place, names_in, operand

STATEMENT_KINDS = {"wrong-line", "missing-line"}
KINDS = {*STATEMENT_KINDS, "wrong-test", "wrong-result", "wrong-values", "missing-test"}
LEAST_COST = 2.0
_WORD = re.compile(r"""(?<![\w."'])[A-Za-z_]\w*(?![\w"'])""")
_TOKEN = re.compile(r"\w+|\S")
_MOST_READINGS = 3  # of one part, with different names
_LONGEST_BLOCK = 3  # lines


def edits(code: Code) -> Iterator[Edit]:
    for model in code.ingredients:
        lender = _Lender(code, model)
        yield from lender.replacements()
        yield from lender.further_questions()
        yield from lender.additions()


@lru_cache(maxsize=8192)
def _unlike(first: str, second: str) -> float:
    return 1 - SequenceMatcher(None, _TOKEN.findall(first), _TOKEN.findall(second)).ratio()


def _role(code: Outline, name: str) -> tuple[str, str]:
    """How a variable first gets its value."""
    for node in code.nodes:
        if isinstance(node, ast.FunctionDef) and name in (names := [a.arg for a in node.args.args]):
            return "parameter", str(names.index(name))
        if isinstance(node, ast.For) and name in names_in(node.target):
            return "loop", f"{sum(isinstance(n, LOOPS) for n in code.around(node))} {code.of(node.iter)}"
        if isinstance(node, ast.Assign) and code.of(node.targets[0]) == name:
            return "value", code.of(node.value)
    return "", ""


def _head(statement: Any) -> Any:
    return getattr(statement, "test", None) or getattr(statement, "iter", None)


class _Lender:
    def __init__(self, code: Code, model: Outline) -> None:
        self._code, self._model = code, model
        self._statements = [
            node for node in model.nodes if isinstance(node, ast.stmt) and not is_remark(node)
        ]
        roles = {name: _role(code, name) for name in code.stored}
        self._twins = {name: self._twins_of(name, roles) for name in model.stored}
        self._read: dict[ast.AST, list[tuple[float, str]]] = {}

    def _twins_of(self, name: str, roles: dict[str, tuple[str, str]]) -> list[tuple[float, str]]:
        """The learner's variables that may play this one's part, each with a cost."""
        code, (sort, value) = self._code, _role(self._model, name)
        found = [] if name in roles else [(0.0 if name in code.given else 0.6, name)]
        for other, (other_sort, other_value) in roles.items():
            if other == name:
                found.append((0.0, other))
            elif sort == other_sort == "parameter":
                found += [(0.0, other)] if value == other_value else []
            elif code.sort_of(other) == code.sort_of(name) and "parameter" not in (sort, other_sort):
                found.append(
                    (0.1 + 0.3 * _unlike(value, other_value) + (0 if sort == other_sort else 0.4), other)
                )
        if name not in roles and sort == "value" and value.startswith("len("):
            found.append((0.0, value))
        return sorted(found)[:3] or [(0.6, name)]

    def _readings(self, node: Any) -> list[tuple[float, str]]:
        if node not in self._read:
            text = textwrap.dedent(self._model.indent(node) + self._model.of(node))
            names = [name for name in names_in(node) if name in self._twins][:5]
            choices = itertools.product(*(self._twins[name] for name in names))
            distinct = [choice for choice in choices if len({name for _, name in choice}) == len(choice)]
            self._read[node] = []
            for choice in sorted(distinct, key=lambda choice: sum(cost for cost, _ in choice))[
                :_MOST_READINGS
            ]:
                new = dict(zip(names, (name for _, name in choice), strict=True))
                renamed = _WORD.sub(lambda word, new=new: new.get(word[0], word[0]), text)  # type: ignore[misc]
                self._read[node].append((sum(cost for cost, _ in choice), renamed))
        return self._read[node]

    def _in_place_of(self, old: Any, model: Any, kind: str) -> Iterator[Edit]:
        text, built_up = self._code.of(old), _what_it_builds_up(old)
        for cost, new in self._readings(model):
            if "\n" not in new and (not built_up or built_up in _WORD.findall(new)):
                yield self._code.replace(old, new, kind, LEAST_COST + cost + 1.3 * _unlike(text, new))

    def replacements(self) -> Iterator[Edit]:
        code = self._code
        for old in (node for node in code.open_nodes if isinstance(node, ast.stmt)):
            for model in self._statements:
                if isinstance(old, ast.For) and isinstance(model, ast.For):
                    yield from self._in_place_of(old.iter, model.iter, "wrong-values")
                    yield from self._loop_heads(old, model)
                elif hasattr(old, "test") and hasattr(model, "test"):
                    yield from self._in_place_of(_head(old), _head(model), "wrong-test")
                elif _are_alike(old, model) and not self._is_a_short_cut(old, model):
                    yield from self._in_place_of(
                        old, model, "wrong-result" if type(old) is ast.Return else "wrong-line"
                    )

    def _is_a_short_cut(self, old: Any, model: Any) -> bool:
        """The solution's whole formula, in a branch of an answer that decides with `if`."""
        is_deeper = len(self._code.around(old)) > len(self._model.around(model))
        is_a_formula = isinstance(getattr(model, "value", None), ast.BoolOp | ast.Compare)
        return is_deeper and is_a_formula

    def _loop_heads(self, old: ast.For, model: ast.For) -> Iterator[Edit]:
        if isinstance(old.target, ast.Tuple) and isinstance(model.target, ast.Name):
            for cost, over in self._readings(model.iter):
                head = f"{self._code.of(old.target.elts[0])} in {over}"
                splice = Splice(self._code.start(old.target), self._code.end(old.iter), head)
                yield self._code.edit(old.iter, "wrong-values", 3.2 + cost, splice)

    def further_questions(self) -> Iterator[Edit]:
        """One part of a test in place of the learner's, or beside it."""
        code, model = self._code, self._model
        ours = [n for n in model.nodes if is_question(model, n)]  # type: ignore[arg-type]
        for old in (node for node in code.open_nodes if is_question(code, node)):
            is_whole = not isinstance(code.parent[old], ast.BoolOp)
            for part in ours:
                if not isinstance(old, ast.BoolOp):
                    yield from self._in_place_of(old, part, "wrong-test")
                for cost, new in self._readings(part)[:2] if is_whole else ():
                    if new not in code.of(old):
                        cost += 2.3
                        first = f"({new})" if " or " in new else new
                        yield code.replace(old, f"{code.of(old)} or {new}", "misses-a-case", cost)
                        yield code.replace(
                            old, f"{first} and {operand(code, old, 2)}", "too-easily-true", cost
                        )

    def additions(self) -> Iterator[Edit]:
        lines = [_TOKEN.findall(line) for line in self._code.lines]
        places = list(filter(is_reachable, self._code.open_places))
        for model in self._statements:
            size = model.end_lineno - model.lineno  # type: ignore[operator]
            if size >= _LONGEST_BLOCK or isinstance(model, ast.FunctionDef) or self._is_the_heart(model):
                continue
            kind = "missing-test" if isinstance(model, ast.If) else "missing-line"
            for cost, text in self._readings(model)[:2]:
                is_there = _TOKEN.findall(text) in lines
                for place in places:
                    if not self._takes_over(place, model, text):
                        whole = (
                            cost
                            + 2.2
                            + 0.2 * size
                            + 0.5 * self._misfit(place, model)
                            + (0.8 if is_there else 0)
                            + (0 if self._has_a_like_neighbour(place, text) else 0.2)
                        )
                        yield inserted(self._code, place, text.replace("elif", "if", 1), kind, whole)

    def _has_a_like_neighbour(self, place: Place, text: str) -> bool:
        """Where a step would work in several places, it belongs beside its like."""
        beside = place.block[max(0, place.position - 1) : place.position + 1]
        return any(self._code.of(statement)[:4] == text[:4] for statement in beside)

    def _is_the_heart(self, model: ast.stmt) -> bool:
        """The solution's only loop. With that pasted in, the approach wouldn't be the learner's."""
        loops = [node for node in self._model.statements if isinstance(node, LOOPS)]
        return loops == [model]

    def _misfit(self, place: Place, model: ast.stmt) -> float:
        """How unlike its place in the solution this place is."""
        theirs = [type(node) for node in [place.owner, *self._code.around(place.owner)]]
        ours = [type(node) for node in self._model.around(model)]
        is_last = self._model.parent[model].body[-1] is model
        at_the_end = place.position == len(place.block)
        how_far = abs(place.offset / len(self._code.text) - self._model.start(model) / len(self._model.text))
        return (
            how_far / 2
            + min(2, abs(len(theirs) - len(ours)))
            + (0 if theirs[0] is ours[0] else 1)
            + (0 if is_last == at_the_end else 0.4)
        )

    def _takes_over(self, place: Place, model: ast.stmt, text: str) -> bool:
        """It would give the answer by itself, and leave the learner's own work for nothing."""
        if isinstance(model, ast.Return):
            return place.position < len(place.block)
        if not isinstance(model, ast.Assign) or isinstance(model.value, ast.Constant | ast.List):
            return False
        is_outermost = isinstance(place.owner, ast.Module | ast.FunctionDef)
        if isinstance(model.value, ast.BoolOp | ast.Compare) and not is_outermost:
            return isinstance(self._model.parent[model], ast.Module)
        target = re.escape(text.partition(" =")[0])
        return is_outermost and bool(
            re.search(rf"^\s*{target}\s*[-+*]?=[^=]", self._code.text[: place.offset], re.M)
        )


def _what_it_builds_up(statement: ast.AST) -> str:
    match statement:
        case ast.AugAssign(ast.Name(name)):
            return name
        case ast.Assign([ast.Name(name)], value) if name in names_in(value):
            return name
    return ""


def _are_alike(old: ast.stmt, model: ast.stmt) -> bool:
    if hasattr(old, "body") or hasattr(model, "body") or is_remark(old):
        return False
    return isinstance(old, ast.Return) == isinstance(model, ast.Return)
