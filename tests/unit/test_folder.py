import json
import shutil

import nbformat
import pytest

from helpers import loopboard
from loopboard.course import content, folder

FIRST = "00-start-here.ipynb"


def edit(path, change):
    notebook = nbformat.read(path, 4)
    change(notebook.cells)
    nbformat.write(notebook, path)


def snapshot(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


@pytest.fixture
def course(tmp_path):
    folder.init(tmp_path / "my cöurse")
    return tmp_path / "my cöurse"


@pytest.fixture
def upgrade(tmp_path, monkeypatch):
    shipped = shutil.copytree(content.notebooks_folder(), tmp_path / "shipped")
    monkeypatch.setattr(content, "notebooks_folder", lambda: shipped)
    return lambda text: edit(shipped / FIRST, lambda cells: cells[0].update(source=text))


def test_learners_get_clean_notebooks_and_starters(course):
    for shipped in content.notebooks():
        assert not any(cell.get("outputs") for cell in nbformat.read(course / shipped.name, 4).cells)
    assert sorted(path.name for path in course.rglob("*.py")) == ["angry_queens.py", "stratagem.py"]


def test_running_again_changes_nothing(course):
    edit(course / FIRST, lambda cells: cells[1].update(source="mine"))
    (course / "assignments/stratagem.py").write_bytes("# café".encode("cp1252"))
    before = snapshot(course)
    folder.init(course)
    assert snapshot(course) == before


def test_an_upgrade_refreshes_a_notebook_that_was_only_run(course, upgrade):
    edit(course / FIRST, lambda cells: cells[1].update(outputs=[nbformat.v4.new_output("stream", text="x")]))
    edit(course / FIRST, lambda cells: cells.append(nbformat.v4.new_code_cell("")))
    upgrade("version 2")
    folder.init(course)
    assert nbformat.read(course / FIRST, 4).cells[0].source == "version 2"
    assert not list(course.glob("*-new*"))


def test_each_upgrade_goes_beside_edited_work(course, upgrade):
    for name, beside in [
        (FIRST, "00-start-here-new.ipynb"),
        ("00-start-here-new.ipynb", "00-start-here-new2.ipynb"),
    ]:
        edit(course / name, lambda cells: cells[1].update(source="mine"))
        mine = (course / name).read_bytes()
        upgrade(beside)
        assert any(beside in note for note in folder.init(course))
        folder.init(course)
        assert (course / name).read_bytes() == mine
        assert nbformat.read(course / beside, 4).cells[0].source == beside
    assert len(list(course.glob("00*"))) == 3


@pytest.mark.parametrize("damage", [b"", b"[]", b"\xff\xfe{", b'{"format": 1, "files": 3}'])
def test_damaged_files_lose_nothing(course, damage):
    (course / FIRST).write_bytes(damage)
    (course / ".loopboard/delivered.json").write_bytes(damage)
    folder.init(course)
    assert (course / FIRST).read_bytes() == damage
    assert (course / "00-start-here-new.ipynb").exists()


def test_a_newer_record_is_left_alone(course):
    (course / ".loopboard/delivered.json").write_text(json.dumps({"format": 2}), encoding="utf-8")
    with pytest.raises(ValueError, match="newer Loopboard"):
        folder.init(course)


@pytest.mark.parametrize(
    ("name", "reason"), [("loopboard", "hide"), ("file", "is a file"), ("file/x", "Can't")]
)
def test_an_unusable_folder_gets_a_sentence(tmp_path, name, reason):
    (tmp_path / "file").touch()
    result = loopboard("init", tmp_path / name)
    assert result.returncode == 2 and reason in result.stderr and "Traceback" not in result.stderr
