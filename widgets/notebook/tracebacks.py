"""An error in a plain cell: Python's own short traceback, with a plain sentence under it."""

import os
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
        advice = problems.syntax_problem(error).advice or Message("plain.unreadable")
        return [*usual, f"{_BOLD}➜ {advice}{_PLAIN}"]
    if not frames:
        return usual
    in_cell = not os.path.isfile(frames[-1].filename)
    problem = problems.run_problem(error, frames[-1].filename, None)
    for frame in frames:
        frame.filename = _short_name(shell, frame.filename)
    return [
        "Traceback (most recent call last):",
        "".join(traceback.StackSummary.from_list(frames).format()).rstrip(),
        _RED + "".join(report.format_exception_only()).rstrip() + _PLAIN,
        "",
        f"{_BOLD}➜ {problem.advice or Message('plain.read-the-traceback', in_cell=in_cell)}{_PLAIN}",
    ]


def _is_learners(shell: InteractiveShell, filename: str) -> bool:
    if shell.compile.format_code_name(filename):
        return True
    return Path(filename).is_relative_to(Path.cwd()) and "-packages" not in filename


def _short_name(shell: InteractiveShell, filename: str) -> str:
    if cell := shell.compile.format_code_name(filename):
        return " ".join(cell)
    return os.path.relpath(filename)
