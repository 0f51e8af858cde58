"""Has a lesson's code run, in a process and a folder of its own. It needs no kernel."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from loopboard.course.lesson import Lesson
from loopboard.phrases import shortened
from loopboard.wording import Message

SECONDS = 60


def rehearse(
    lesson: Lesson, sources: dict[int, str], shown: Sequence[int], warn: Callable[[Message], None]
) -> dict[int, dict[str, Any]]:
    """Runs the sources in order, as far as the last that is shown, and gives what cell_runner saw of each."""
    if not shown:
        return {}
    cells = [(place, source, place in shown) for place, source in sources.items() if place <= max(shown)]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder, results = Path(scratch, "lesson"), Path(scratch, "results")
        for original in reversed(lesson.folders):  # for its data files and modules
            shutil.copytree(original, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        results.touch()
        is_slow = False
        try:
            subprocess.run(
                [sys.executable, "-P", "-m", f"{__package__}.cell_runner", str(results)],
                input=json.dumps(cells).encode("utf-8"),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,
                cwd=folder,
                env=os.environ | {"MPLBACKEND": "agg", "PYTHONHASHSEED": "0"},
                timeout=SECONDS,
                check=False,
            )
        except subprocess.TimeoutExpired:
            is_slow = True
        *whole_lines, _ = results.read_text(encoding="utf-8").split("\n")
    seen = [json.loads(line) for line in whole_lines]
    if len(seen) < len(cells):
        line = shortened(cells[len(seen)][1].strip().partition("\n")[0], 60)
        warn(Message("slide-warning.stopped", line=line, is_slow=is_slow, seconds=SECONDS))
    seen += [{"not_run": True}] * (len(cells) - len(seen))
    return {place: result for (place, _, _), result in zip(cells, seen, strict=True)}
