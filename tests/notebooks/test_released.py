"""The notebooks that learners got from commit a9204fc still run to their end."""

import zipfile

import nbformat
import pytest

from helpers import SAMPLES
from loopboard.publishing.notebooks import execute

WORK = SAMPLES / "released/loopboard-work.zip"
with zipfile.ZipFile(WORK) as work:
    NOTEBOOKS = [name for name in work.namelist() if name.endswith(".ipynb")]


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_released_notebook_runs_to_its_end(name, tmp_path):
    with zipfile.ZipFile(WORK) as work:
        work.extractall(tmp_path)
    notebook = execute(nbformat.read(tmp_path / name, 4), tmp_path)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert outputs and not [output for output in outputs if output.get("name") == "stderr"]
