"""An error in a plain cell: Python's own short traceback, with a plain sentence under it."""

import linecache
import os
import re
import traceback
from pathlib import Path

from IPython.core.interactiveshell import InteractiveShell

from loopboard.running import problems
from loopboard.wording import Message

_BOLD, _RED, _PLAIN = "\x1b[1m", "\x1b[31m", "\x1b[0m"


def lines_for(shell: InteractiveShell, error: BaseException, usual: list[str]) -> list[str]:
    """`usual` is what IPython would show."""
    if hasattr(error, "_render_traceback_"):
        return usual
    if isinstance(error, SystemExit):
        return [str(Message("plain.exited", code=error.code))]
    report = traceback.TracebackException.from_exception(error)
    frames = [frame for frame in report.stack if _is_learners(shell, frame.filename)]
    if isinstance(error, KeyboardInterrupt):
        return [str(Message("plain.interrupted", line=frames[-1].lineno if frames else None))]
    if isinstance(error, SyntaxError):
        source = _source(error.filename) or _cell_behind(shell, error)
        advice = problems.syntax_problem(error, source).advice or Message("plain.unreadable")
        return [*usual, f"{_BOLD}➜ {advice}{_PLAIN}"]
    if not frames:
        return usual
    in_cell = not os.path.isfile(frames[-1].filename)
    problem = problems.run_problem(error, frames[-1].filename, _source(frames[-1].filename))
    last_line = "".join(report.format_exception_only()).rstrip()
    if problems.names_a_stand_in(error):
        last_line = problem.exception
    if (frames[-1].line or "").startswith("get_ipython()."):  # what IPython made of a % line
        missing = re.match(r"File `'?(.+?)'?` not found", str(error))
        why = Message("plain.no-such-file", file=missing[1]) if missing else problem.advice
        return [_RED + last_line + _PLAIN, *([f"{_BOLD}➜ {why}{_PLAIN}"] if why else [])]
    for frame in frames:
        frame.filename = _short_name(shell, frame.filename)
    return [
        "Traceback (most recent call last):",
        "".join(traceback.StackSummary.from_list(frames).format()).rstrip(),
        _RED + last_line + _PLAIN,
        "",
        f"{_BOLD}➜ {problem.advice or Message('plain.read-the-traceback', in_cell=in_cell)}{_PLAIN}",
    ]


def _source(filename: str | None) -> str:
    return "".join(linecache.getlines(filename or ""))


def _cell_behind(shell: InteractiveShell, error: SyntaxError) -> str:
    """IPython meets some bad indentation before it has given the cell a name."""
    if error.filename not in ("<tokenize>", "<string>") or not shell.history_manager:
        return ""
    cell = re.sub(
        r"\A\s*\n", "", shell.history_manager.input_hist_raw[-1]
    )  # it counts lines from the first code
    faulty = cell.split("\n")[(error.lineno or 1) - 1 :][:1]
    return cell if faulty == [(error.text or "").rstrip("\n")] else ""


def _is_learners(shell: InteractiveShell, filename: str) -> bool:
    if shell.compile.format_code_name(filename):
        return True
    return Path(filename).is_relative_to(Path.cwd()) and "-packages" not in filename


def _short_name(shell: InteractiveShell, filename: str) -> str:
    if cell := shell.compile.format_code_name(filename):
        return " ".join(cell)
    return os.path.relpath(filename)
