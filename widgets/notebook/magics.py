"""The notebook's %% commands."""

import shlex
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell
from IPython.core.magic import Magics, cell_magic, line_cell_magic, line_magic, magics_class, no_var_expand
from IPython.display import display

from loopboard import storage
from loopboard.course import workspace
from loopboard.course.assignment import Assignment
from loopboard.course.first_line import STEP
from loopboard.errors import UserError
from loopboard.marking.programs import read_program
from loopboard.running.guard import BUDGET
from loopboard.running.runner import Program
from loopboard.running.terminal import Answerer, answer_from

from ..exercises.feedback import Feedback
from ..exercises.mark_sheet import MarkSheet
from ..exercises.questions import question_panel
from ..practice.panel import PracticePanel
from ..stepper.stepper import Stepper
from ..workbench import commands
from ..workbench.workbench import Workbench
from .plain_cells import PlainCells

_CHECK_USAGE = (
    "Write %%check and the exercise's name as the very first line of the cell, with your code below it."
    " To check a file, write %check NAME FILE."
)
_SWITCHES = ("--predict", "--table", "--large", "--quiz")
_TRACE_USAGE = (
    "%%trace takes --predict, --table, --large, --quiz, --budget NUMBER"
    ' and --type "first line" "second line".'
)
_PLAY_USAGE = '%%play takes --budget NUMBER and --type "first line" "second line".'


@magics_class
class LoopboardMagics(Magics):
    def __init__(self, shell: InteractiveShell, plain_cells: PlainCells) -> None:
        super().__init__(shell)
        self._plain_cells = plain_cells

    @line_magic
    def loopboard(self, line: str) -> None:
        """%loopboard off leaves plain cells as Jupyter alone runs them. See docs/notebook.md."""
        wanted = line.partition("#")[0].strip()
        if wanted not in ("on", "off"):
            raise UserError("Write %loopboard off, or %loopboard on.")
        self._plain_cells.switch(wanted == "on")

    @cell_magic
    @no_var_expand
    def trace(self, line: str, cell: str) -> None:
        """Step through this cell on a drawn board. See docs/tracing.md."""
        options = _read_options(line)
        budget = _read_budget(options.get("--budget", [str(BUDGET)]))
        answer = answer_from(options["--type"]) if "--type" in options else _ask_the_learner()
        assert self.shell is not None
        trace = Program(cell, recording=True).run(self.shell.user_ns, answer, budget)
        display(Stepper(trace, **_switches(options)))
        if trace.error and trace.error.kind == "interrupted":
            raise UserError("Interrupted.")  # so that Run All stops too

    @line_cell_magic
    @no_var_expand
    def check(self, line: str, cell: str | None = None) -> None:
        """%%check NAME checks this cell; %check NAME FILE checks a file. See docs/exercises.md."""
        words = line.partition("#")[0].strip()
        name, *rest = words.removesuffix(STEP).split(maxsplit=1) or [""]
        if name and rest and cell is not None:
            raise UserError(
                f"Only the exercise's name goes on the %%check line. Move `{rest[0]}` to the line below."
            )
        if not name or (cell is None and not rest):
            raise UserError(_CHECK_USAGE)
        course = workspace.current()
        path = course.locate(rest[0].strip().strip("\"'")) if rest else Path()
        try:
            with course.reading_the_course_once():
                _check(course, name, path if cell is None else cell, words.endswith(STEP))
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
        with course.reading_the_course_once():
            display(question_panel(course.catalog.find(words[0]), course))

    @line_magic
    @no_var_expand
    def practice(self, line: str) -> None:
        """Fresh problems on a topic, or on all that has been covered. See docs/practice.md."""
        display(PracticePanel(line.partition("#")[0].strip(), workspace.current()))

    @line_magic("trace")  # type: ignore[arg-type]
    @no_var_expand
    def trace_file(self, line: str) -> None:
        """Step through a file. See docs/workbench.md."""
        words, rest = commands.split_options(line)
        if not words:
            raise UserError(
                "Write %%trace, with two % signs, as the first line of a cell, and your code below it."
                " To trace a file, write %trace FILE."
            )
        options, course = _read_options(rest), workspace.current()
        origin = commands.in_file(words, course).origin
        origin.read()  # there is nothing to trace in a file that is missing
        budget = _read_budget(options.get("--budget", [str(BUDGET)]))
        display(Workbench(origin, None, course, options.get("--type", ()), budget, _switches(options)))

    @line_cell_magic
    @no_var_expand
    def play(self, line: str, cell: str | None = None) -> None:
        """%play FILE plays a console program in a panel; %%play plays this cell. See docs/workbench.md."""
        words, rest = commands.split_options(line)
        options, course = _read_options(rest, (), _PLAY_USAGE), workspace.current()
        budget = _read_budget(options.get("--budget", [str(BUDGET)]))
        if cell is None or (words.endswith(".py") and not cell.strip()):
            origin, assignment = commands.in_file(words, course)
        else:
            origin, assignment = commands.in_cell(words, cell)
        panel = Workbench(origin, assignment, course, options.get("--type", ()), budget)
        display(panel)
        try:
            panel.work()
        except KeyboardInterrupt:
            raise UserError("Interrupted.") from None


def _check(course: workspace.Workspace, name: str, answer: Path | str, with_steps: bool) -> None:
    task = course.catalog.find(name)
    if isinstance(task, Assignment):
        source, modules = read_program(answer, name) if isinstance(answer, Path) else (answer, {})
        display(MarkSheet(task, source, modules, course))
        return
    exercise = course.exercise(name)
    panel = Feedback(exercise, storage.read_text(answer) if isinstance(answer, Path) else answer, course)
    if isinstance(answer, str):
        panel.offer_last_answer()
    display(panel)
    panel.explain()
    if with_steps:
        panel.open_stepper()


def _read_options(
    line: str, switches: tuple[str, ...] = _SWITCHES, usage: str = _TRACE_USAGE
) -> dict[str, list[str]]:
    """Not argparse: a typed line may well begin with a minus sign."""
    try:
        words = shlex.split(line, comments=True)
    except ValueError:
        raise UserError(f"A quotation mark on the first line isn't closed. {usage}") from None
    options: dict[str, list[str]] = {}
    values: list[str] | None = None
    for word in words:
        if word in (*switches, "--type", "--budget"):
            options.setdefault(word, [])
            values = None if word in switches else options[word]
        elif values is None:
            raise UserError(f"{word} isn't an option. {usage} Your code starts on the next line.")
        else:
            values.append(word)
    return options


def _switches(options: dict[str, list[str]]) -> dict[str, bool]:
    return {switch.removeprefix("--"): switch in options for switch in _SWITCHES}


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
