import os
import runpy

import pytest

from helpers import ROOT
from loopboard.course import folder
from loopboard.course.place import last_notebook


def test_a_learner_starts_at_the_first_lesson_and_returns_to_their_place(course):
    folder.init(course.folder)
    assert last_notebook(course.folder).name == "00-start-here.ipynb"
    course.progress.note_attempt("make-board", False, "board = []")
    assert last_notebook(course.folder).name == "05-boards.ipynb"
    for age, name in enumerate(["03-one-row.ipynb", "07-rows-and-columns.ipynb"], 1):
        path = course.folder / name
        path.write_text(path.read_text("utf-8").replace('_count": null', '_count": 1', 1), "utf-8")
        os.utime(path, (0, path.stat().st_mtime - 100 * age))
    assert last_notebook(course.folder).name == "03-one-row.ipynb"


@pytest.mark.parametrize(
    ("pip_says", "advice"),
    [
        (
            "No such file or directory: 'C:\\...'\nHINT: ... does not have Windows Long Path support enabled",
            "too long",
        ),
        ("OSError: [Errno 28] No space left on device", "disk is full"),
        ("Retrying after connection broken by 'NewConnectionError'\nNo matching distribution", "internet"),
        ("error: subprocess-exited-with-error", "lines above"),
    ],
)
def test_a_failed_install_is_blamed_on_its_own_cause(pip_says, advice):
    assert advice in runpy.run_path(str(ROOT / "run.py"))["advice_for"](pip_says)
