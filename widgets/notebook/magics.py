"""The notebook's %% commands."""

import shlex
from pathlib import Path

from IPython.core.magic import Magics, cell_magic, line_cell_magic, line_magic, magics_class, no_var_expand
from IPython.display import display

from loopboard import storage
from loopboard.course import workspace
from loopboard.course.assignment import Assignment
from loopboard.errors import UserError
from loopboard.marking.programs import read_program
from loopboard.running.guard import BUDGET
from loopboard.running.runner import Program
from loopboard.running.terminal import Answerer, answer_from

from ..exercises.feedback import Feedback
from ..exercises.mark_sheet import MarkSheet
from ..exercises.questions import question_panel
from ..stepper.stepper import Stepper

_CHECK_USAGE = (
    "Write %%check and the exercise's name as the very first line of the cell, with your code below it."
    " To check a file, write %check NAME FILE."
)
_SWITCHES = ("--predict", "--table", "--large")
_TRACE_USAGE = (
    '%%trace takes --predict, --table, --large, --budget NUMBER and --type "first line" "second line".'
)


@magics_class
class LoopboardMagics(Magics):
    @cell_magic
    @no_var_expand
    def trace(self, line: str, cell: str) -> None:
        """Step through this cell on a drawn board. See docs/tracing.md."""
        options = _read_options(line)
        budget = _read_budget(options.get("--budget", [str(BUDGET)]))
        answer = answer_from(options["--type"]) if "--type" in options else _ask_the_learner()
        assert self.shell is not None
        trace = Program(cell, recording=True).run(self.shell.user_ns, answer, budget)
        display(Stepper(trace, "--table" in options, "--predict" in options, "--large" in options))
        if trace.error and trace.error.kind == "interrupted":
            raise UserError("Interrupted.")  # so that Run All stops too

    @line_cell_magic
    @no_var_expand
    def check(self, line: str, cell: str | None = None) -> None:
        """%%check NAME checks this cell; %check NAME FILE checks a file. See docs/exercises.md."""
        name, *rest = line.partition("#")[0].split(maxsplit=1) or [""]
        if not name or bool(rest) == (cell is not None):
            raise UserError(_CHECK_USAGE)
        course = workspace.current()
        task = course.catalog.find(name)
        path = course.locate(rest[0].strip().strip("\"'")) if rest else Path()
        try:
            if isinstance(task, Assignment):
                source, modules = read_program(path, name) if cell is None else (cell, {})
                display(MarkSheet(task, source, modules, course))
            else:
                display(
                    Feedback(course.exercise(name), storage.read_text(path) if cell is None else cell, course)
                )
        except KeyboardInterrupt:
            raise UserError("Interrupted.") from None

    @line_magic
    @no_var_expand
    def question(self, line: str) -> None:
        """Show an exercise that is answered by clicking."""
        words = line.partition("#")[0].split()
        if len(words) != 1:
            raise UserError("Write %question and then one exercise's name.")
        course = workspace.current()
        display(question_panel(course.catalog.find(words[0]), course))

    @line_magic("trace")  # type: ignore[arg-type]
    def trace_with_one_percent(self, _line: str) -> None:
        raise UserError(
            "Write %%trace, with two % signs, as the first line of a cell, and your code below it."
        )


def allow_empty_body(lines: list[str]) -> list[str]:
    """IPython refuses a cell magic with nothing below it, and suggests the line magic instead."""
    return [*lines, "\n"] if len(lines) == 1 and lines[0].startswith(("%%check", "%%trace")) else lines


def _read_options(line: str) -> dict[str, list[str]]:
    """Not argparse: a typed line may well begin with a minus sign."""
    try:
        words = shlex.split(line, comments=True)
    except ValueError:
        raise UserError(f"A quotation mark on the first line isn't closed. {_TRACE_USAGE}") from None
    options: dict[str, list[str]] = {}
    values: list[str] | None = None
    for word in words:
        if word in (*_SWITCHES, "--type", "--budget"):
            options.setdefault(word, [])
            values = None if word in _SWITCHES else options[word]
        elif values is None:
            raise UserError(f"{word} isn't an option. {_TRACE_USAGE} Your code starts on the next line.")
        else:
            values.append(word)
    return options


def _read_budget(words: list[str]) -> int:
    digits = " ".join(words).replace(",", "").replace("_", "")
    if not digits.isdecimal() or len(digits) > 10 or not 0 < int(digits) <= 500 * BUDGET:
        raise UserError(f"--budget takes one whole number, from 1 to {500 * BUDGET:,}.")
    return int(digits)


def _ask_the_learner() -> Answerer:
    shown = 0

    def ask(output: str) -> str | None:
        nonlocal shown
        earlier, newline, prompt = output[shown:].rpartition("\n")
        shown = len(output)
        try:
            print(earlier, end=newline, flush=True)
            return input(prompt)
        except (NotImplementedError, EOFError):  # nobody is there, as when a notebook is run by a program
            return None

    return ask
