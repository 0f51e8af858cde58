"""One plain sentence for a step, with the values filled in. Backticks mark code."""

import ast
import re
from typing import Any

from loopboard.phrases import count_of, listed, shortened
from loopboard.running.recording.replay import Replay
from loopboard.running.trace import Access, ListChange, Site, Step, VariableChange
from loopboard.wording import Message

_MOST_NAMED = 3


def sentence(replay: Replay) -> str:
    trace, step = replay.trace, replay.step
    if step is None:
        if trace.steps:
            return "Nothing has run yet. Press Step to run the first line."
        return trace.error.message if trace.error else "There is no code to step through."
    if step.site is None:
        gap = f"Only the first {count_of(len(trace.steps) - 1, 'step')} were recorded."
        if not trace.error:
            return f"The code ran to its end, and these are its final values. {gap}"
        if trace.steps_cut and trace.error.kind != "endless":  # how much of an endless loop is of no interest
            return f"{trace.error.message} {gap}"
        return trace.error.message
    return _Narrator(replay, step, step.site).tell()


def notes(replay: Replay) -> list[str]:
    """Warnings about the step that Python itself never gives."""
    step = replay.step
    if step is None:
        return []
    found = []
    wrapping = [access for access in step.reads + step.writes if access.wraps]
    for access in wrapping[:1] or [access for access in step.rows if access.wraps][:1]:
        real = access._replace(written=tuple(i for i in (access.row, access.col) if i is not None))
        found.append(
            f"A negative index wraps round to the far edge: `{access.as_written()}` is `{real.as_written()}`."
        )
    for access in step.writes[:1]:
        rows = [str(r) for r, row in enumerate(replay.rows_of(access.grid_id)) if row == access.list_id]
        if len(rows) > 1:
            which = f"Rows {listed(rows)}" if len(rows) <= 8 else f"{len(rows)} rows"
            found.append(f"{which} of `{access.grid}` are one shared list, so a change shows in all of them.")
    return found


class _Narrator:
    def __init__(self, replay: Replay, step: Step, site: Site) -> None:
        self.replay, self.step, self.site = replay, step, site
        self.node: Any = site.node
        self.variables = replay.visible()
        self.before = replay.trace.steps[replay.position - 2] if replay.position > 1 else None

    def tell(self) -> str:
        text: str = getattr(self, f"_tell_{self.site.kind}")()
        return f"{text[0].upper()}{text[1:]}."

    def _tell_if(self) -> str:
        keyword = "elif" if self._source(self.node).startswith("elif") else "if"
        if self.step.outcome:
            return self._tested(self.node.test, f"the `{keyword}` block runs")
        if not self.node.orelse:
            return self._tested(self.node.test, f"the `{keyword}` is skipped")
        if self._source(self.node.orelse[0]).startswith("elif"):
            return self._tested(self.node.test, "the next `elif` is tried")
        return self._tested(self.node.test, "the `else` block runs")

    def _tell_while(self) -> str:
        if isinstance(self.node.test, ast.Constant) and self.step.outcome:
            return f"pass {self.step.outcome} of {self._loop_name()} begins; only a `break` ends this loop"
        result = f"pass {self.step.outcome} of {self._loop_name()} begins"
        return self._tested(
            self.node.test, result if self.step.outcome else f"{self._loop_name()} is finished"
        )

    def _tell_for(self) -> str:
        if not self.step.outcome:
            return f"no values are left, so {self._loop_name()} is finished"
        return f"pass {self.step.outcome} of {self._loop_name()}: {self._values(self.site.targets)}"

    def _tell_call(self) -> str:
        given = self._values(tuple(self.replay.scopes()[-1][1]))
        return f"`{self.node.name}` is called" + (f": {given}" if given else "")

    def _tell_except(self) -> str:
        why = f": {Message('errors.missing-cell', **self.step.miss.facts())}" if self.step.miss else ""
        return "; ".join([*self._typed(), f"{self.step.outcome} is raised, so the `except` block runs{why}"])

    def _tell_item(self) -> str:
        return f"{self._values(self.site.targets)}, so the comprehension gives `{self.step.outcome}`"

    def _tell_filter(self) -> str:
        return f"{self._values(self.site.targets)}, so `{self._filled(self.node)}` is `{self.step.outcome}`"

    def _tell_statement(self) -> str:
        node = self.node
        if isinstance(node, ast.Break):
            return f"`break` leaves {self._loop_name()} at once"
        if isinstance(node, ast.Continue):
            return f"`continue` skips the rest of this pass of {self._loop_name()}"
        if isinstance(node, ast.Return):
            return f"`{self.step.scopes[-1].function}` returns `{self.step.outcome}`"
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            return f"`{node.name}` is defined, ready to be used"
        if isinstance(node, ast.Import | ast.ImportFrom):
            return f"{listed([f'`{alias.name}`' for alias in node.names])} can now be used"
        effects = self._effects()
        if not effects and self.step.outcome not in (None, "None"):
            return f"`{self._source(node)}` gives `{self.step.outcome}`"
        return "; ".join(effects) or "this line changes nothing"

    def _typed(self) -> list[str]:
        typed = self.replay.trace.typed[self.before.typed if self.before else 0 : self.step.typed]
        return [f"`{line[:60]}` is typed" if line else "an empty line is typed" for _, line in typed]

    def _effects(self) -> list[str]:
        step, trace = self.step, self.replay.trace
        typed = self._typed()
        effects = list(typed)
        changed = {c.name: c for c in step.changes if isinstance(c, VariableChange)}
        for name in self.site.targets:
            if name in self.variables:
                old = changed[name].old if name in changed else None
                was = f" (it was `{old}`)" if isinstance(old, str) else ""
                effects.append(f"`{name}` is now {self._value(name)}{was}")
        cells = [access for access in step.writes if not access.by_method]
        effects += [f"`{a.as_written()}` is now `{self.replay.content(a)}`" for a in cells[:_MOST_NAMED]]
        if not cells:
            altered = {change.list_id for change in step.changes if isinstance(change, ListChange)}
            names = [name for name, value in self.variables.items() if value in altered]
            names += [name for name in changed if name in self.variables and changed[name].old is not None]
            others = [name for name in dict.fromkeys(names) if name not in self.site.targets]
            effects += [f"`{name}` is now {self._value(name)}" for name in others[:_MOST_NAMED]]
            if altered and not effects and step.rows:
                effects.append(f"`{step.rows[0].as_written()}` changes")
        printed = trace.output[self.before.printed if self.before else 0 : step.printed]
        if printed and not typed:
            shown = shortened(printed.strip("\n").replace("\n", "⏎").replace("`", "'"), 60)
            effects.append(f"this prints `{shown}`" if shown else "this ends the printed line")
        return effects

    def _tested(self, test: ast.expr, result: str) -> str:
        reads = list(dict.fromkeys(self.step.reads))
        held = [self._held(access) for access in reads] if len(reads) <= 2 else []
        verdict = f"`{self._filled(test)}` is {bool(self.step.outcome)}, so {result}"
        return f"{verdict} ({listed(held)})" if held else verdict

    def _held(self, access: Access) -> str:
        return f"`{access.as_written()}` holds `{self.replay.content(access)}`"

    def _values(self, names: tuple[str, ...]) -> str:
        known = [name for name in dict.fromkeys(names) if name in self.variables]
        return listed([f"`{name}` is {self._value(name)}" for name in known])

    def _value(self, name: str) -> str:
        value = self.variables[name]
        if isinstance(value, str):
            return f"`{value}`"
        for access in self.step.rows if name in self.site.targets else ():
            if self.replay.lists[access.grid_id][access.row :][:1] == [value]:
                return f"row {access.row} of `{access.grid}`"
        if self.replay.is_grid(value):
            return f"a list of {count_of(len(self.replay.lists[value]), 'row')}"
        return f"`{self.replay.text(value)}`"

    def _loop_name(self) -> str:
        loops = self.site.loops
        nests = any(isinstance(n, ast.For | ast.While) for n in list(ast.walk(loops[-1].node))[1:])
        if len(loops) > 1:
            return "the middle loop" if nests else "the inner loop"
        return "the outer loop" if nests else "the loop"

    def _source(self, node: ast.AST) -> str:
        return " ".join((ast.get_source_segment(self.replay.trace.source, node) or "").split("\n"))

    def _filled(self, test: ast.expr) -> str:
        """The test as written, with each short value in place of its variable."""
        text = ast.get_source_segment(self.replay.trace.source, test) or ast.unparse(test)
        try:
            nodes = list(ast.walk(ast.parse(f"(\n{text}\n)")))
        except SyntaxError:  # Python 3.11 misplaces expressions inside f-strings
            return ast.unparse(test)
        lines = [bytearray(line, "utf-8") for line in text.split("\n")]
        # Names that the test binds itself, or that stand in a string, aren't the variables on show.
        if not any(isinstance(node, ast.JoinedStr | ast.Lambda) for node in nodes):
            bound = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
            operands = {side for n in nodes if isinstance(n, ast.BinOp) for side in (n.left, n.right)}
            names = [n for n in nodes if isinstance(n, ast.Name) and n.id not in bound and n is not nodes[2]]
            for name in sorted(names, key=lambda n: -n.col_offset):
                value = self.variables.get(name.id)
                if isinstance(value, str) and len(value) <= 20 and not value.startswith("<"):
                    value = f"({value})" if value.startswith("-") and name in operands else value
                    lines[name.lineno - 2][name.col_offset : name.end_col_offset] = value.encode()
        return re.sub(r"\s*\n\s*", " ", b"\n".join(lines).decode())
