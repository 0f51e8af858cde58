"""Has a lesson's code run, in a process and a folder of its own. It needs no kernel."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from loopboard.course.lesson import Lesson
from loopboard.errors import UserError
from loopboard.phrases import shortened

SECONDS = 120


def rehearse(lesson: Lesson, sources: dict[int, str], shown: Sequence[int]) -> dict[int, dict[str, Any]]:
    """Runs the sources in order, as far as the last that is shown, and gives what cell_runner saw of each."""
    if not shown:
        return {}
    cells = [(place, source, place in shown) for place, source in sources.items() if place <= max(shown)]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folder, results = Path(scratch, "lesson"), Path(scratch, "results")
        for original in reversed(lesson.folders):  # for its data files and modules
            shutil.copytree(original, folder, dirs_exist_ok=True, copy_function=shutil.copyfile)
        results.touch()
        try:
            trouble = subprocess.run(
                [sys.executable, "-P", "-m", f"{__package__}.cell_runner", str(results)],
                input=json.dumps(cells).encode("utf-8"),
                capture_output=True,
                cwd=folder,
                env=os.environ | {"MPLBACKEND": "agg", "PYTHONHASHSEED": "0"},
                timeout=SECONDS,
                check=False,
            ).stderr.decode("utf-8", "replace")
            why = f"stopped Python. {trouble.strip().rpartition(chr(10))[2]}".strip()
        except subprocess.TimeoutExpired:
            why = f"was still running after {SECONDS} seconds."
        seen = [json.loads(line) for line in results.read_text(encoding="utf-8").splitlines()]
    if len(seen) < len(cells):
        first_line = shortened(cells[len(seen)][1].strip().partition("\n")[0], 60)
        raise UserError(f"No slides for lessons/{lesson.name}: the cell that starts `{first_line}` {why}")
    return {place: result for (place, _, _), result in zip(cells, seen, strict=True)}
