"""A crash as a terminal shows it, with only the learner's own lines."""

import traceback

from loopboard.playing.sources import Code
from loopboard.running.instrument import compile_quietly
from loopboard.running.outside_functions import CELL_PREFIX
from loopboard.running.trace import Problem


def of_crash(error: BaseException, problem: Problem, code: Code) -> str:
    files = {f"{name}.py": source for name, source in code.modules.items()}
    calls = []
    for frame, number in traceback.walk_tb(error.__traceback__):
        file = frame.f_code.co_filename
        if file.startswith(CELL_PREFIX) or file in files:
            lines = files.get(file, code.source).split("\n")
            text = "".join(lines[number - 1 : number]).strip()
            calls.append((file if file in files else code.name, number, frame.f_code.co_name, text))
    places = "".join(traceback.StackSummary.from_list(calls).format())
    last_line = ": ".join(filter(None, [problem.exception, problem.facts.get("detail")]))
    return f"Traceback (most recent call last):\n{places}{last_line}"


def of_unreadable(code: Code) -> str:
    try:
        # Under its real name, Python would quote whatever file of that name is in the working directory.
        compile_quietly(code.source, "<file>")
    except SyntaxError as error:
        error.filename = code.name
        if error.text is None and error.lineno:
            error.text = "".join(code.source.split("\n")[error.lineno - 1 : error.lineno])
        return "".join(traceback.format_exception_only(error)).rstrip()
    except (ValueError, RecursionError, MemoryError):
        pass
    return ""
