"""What the site is built from. The browser tests run it."""

import ast
import http.client
import importlib.util
import json
import mimetypes
import shutil
import threading
from unittest import mock

import pytest
from loopboard.widgets.notebook import jupyterlite

from helpers import SAMPLES
from loopboard.checking.exercise import Exercise
from loopboard.checking.judge import check
from loopboard.cli import main
from loopboard.course.catalog import Catalog, lessons_in
from loopboard.publishing import preview, wheels
from loopboard.tutor import search

EXERCISES = [task for lesson in Catalog().lessons for task in lesson.tasks if isinstance(task, Exercise)]


@pytest.fixture(scope="module")
def without_solutions(tmp_path_factory):
    home = tmp_path_factory.mktemp("sealed")
    for name, data in wheels.our_files(solutions=False):
        (home / name).parent.mkdir(parents=True, exist_ok=True)
        (home / name).write_bytes(data)
    return home / "loopboard/lessons"


def test_no_file_holds_a_solution(without_solutions):
    paths = [path for path in without_solutions.rglob("*") if path.is_file()]
    assert {path.name for path in paths} == {
        "__init__.py",
        "exercises.py",
        "practice.py",
        "first_edition.toml",
        "loopboard.toml",
        "lesson.md",  # only the title of the glossary and the like
        "rubric.toml",
        "weights.toml",
        "starter.py",
        *(
            "spreadsheet.py",
            "paint.py",
            "minesweeper.py",
            "life.py",
        ),  # rules for the learner's answer
    }
    trees = [ast.parse(path.read_text(encoding="utf-8")) for path in without_solutions.glob("*/exercises.py")]
    texts = [
        node.value for tree in trees for node in ast.walk(tree) if isinstance(getattr(node, "value", 0), str)
    ]
    for exercise in EXERCISES:
        assert not any(exercise.solution[-200:] in text for text in texts), exercise.name


@pytest.mark.parametrize("exercise", EXERCISES, ids=lambda task: task.name)
def test_checks_give_the_same_verdicts_without_solutions(exercise, without_solutions, monkeypatch):
    monkeypatch.setattr(search, "BUDGET", search.BUDGET // 12)  # a search that finds nothing is slow
    twin = next(
        t for lesson in lessons_in(without_solutions) for t in lesson.tasks if t.name == exercise.name
    )
    assert check(twin, exercise.solution).status == "passed"
    assert check(twin, exercise.starting_code).status == "not-attempted"
    for wrong in (wrong for wrong in exercise.wrong if wrong.why):
        source = f"{wrong.source(exercise.solution)}\npass"
        without, with_solution = check(twin, source), check(exercise, source)
        assert without.headline == with_solution.headline  # the cause may differ: it has less to borrow
        if "`" not in wrong.why:  # words that quote code can't be matched to a wrong answer that is left out
            assert (wrong.why in without.why) == (wrong.why in with_solution.why)


def test_the_default_site_is_built_and_rebuilt_beside_the_owners_files(tmp_path):
    shutil.copy(SAMPLES / "released/loopboard-site.json", tmp_path)
    (tmp_path / "wheels/released").mkdir(parents=True)
    (tmp_path / "CNAME").write_text("mine", encoding="utf-8")
    assert main(["site", str(tmp_path)]) == 0
    assert main(["site", str(tmp_path), "--no-solutions"]) == 0
    assert (tmp_path / "CNAME").exists() and len(list(tmp_path.glob("wheels/*"))) == 1
    settings = json.loads((tmp_path / "jupyter-lite.json").read_text(encoding="utf-8"))["jupyter-config-data"]
    (kernel,) = settings["litePluginSettings"].values()
    assert "pyodideUrl" not in kernel, "it should use Pyodide's own distribution"
    ours = [name for name in kernel["loadPyodideOptions"]["packages"] if name.endswith(".whl")]
    assert len(ours) == len(wheels.LIBRARIES) + 1 and all(
        (tmp_path / name.lstrip("./")).exists() for name in ours
    )


def test_a_folder_of_other_things_is_refused(tmp_path, capsys):
    (tmp_path / "index.html").write_text("mine", encoding="utf-8")
    assert main(["site", str(tmp_path)]) == 2 and "other files" in capsys.readouterr().err


def test_without_its_extra_the_command_says_what_to_install(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr(importlib.util, "find_spec", lambda name: None)
    assert main(["site", str(tmp_path)]) == 2 and 'pip install ".[site]"' in capsys.readouterr().err


@pytest.mark.parametrize("has_files", [True, False])
def test_a_browser_that_can_keep_nothing_says_so(has_files, shell, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(jupyterlite, "_DRIVE", tmp_path if has_files else tmp_path / "missing")
    with mock.patch.object(shell, "kernel", create=True):
        jupyterlite.prepare(shell)
    shell.run_cell("1")
    assert ("NOT be kept" in capsys.readouterr().err) != has_files


def test_the_preview_sets_types_whatever_the_computer_says(tmp_path, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_: ("text/plain", None))
    monkeypatch.setattr(mimetypes, "guess_file_type", lambda *_: ("text/plain", None), raising=False)
    wanted = {"a.js": "text/javascript", "a.mjs": "text/javascript", "a.wasm": "application/wasm"}
    with preview.server_of(tmp_path, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        for name, kind in wanted.items():
            (tmp_path / name).touch()
            connection = http.client.HTTPConnection(*server.server_address)
            connection.request("GET", f"/{name}")
            assert connection.getresponse().getheader("Content-Type") == kind
            connection.close()
        server.shutdown()
