"""A kernel on ports dies if another program takes one while it starts. Ours ask for none."""

import gc
import sys
import tempfile
from pathlib import Path

import nbformat
import pytest
from traitlets.config import Config

from loopboard.errors import UserError
from loopboard.frontend.served_kernel import ServedKernel
from loopboard.publishing.notebooks import execute
from loopboard.publishing.trial_run import first_fault

with_socket_files = pytest.mark.skipif(sys.platform == "win32", reason="Windows has only ports")


def notebook_that_needs(transport):
    source = f"assert get_ipython().kernel.parent.transport == {transport!r}"
    return nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])


@with_socket_files
def test_the_build_and_verify_use_socket_files(tmp_path):
    assert execute(notebook_that_needs("ipc"), tmp_path).cells[0].execution_count == 1
    nbformat.write(notebook_that_needs("ipc"), tmp_path / "a.ipynb")
    assert first_fault(tmp_path / "a.ipynb", "a.ipynb") is None


def test_ports_serve_where_a_socket_file_cannot(tmp_path, monkeypatch):
    too_long = tmp_path / ("x" * 100)
    too_long.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(too_long))
    assert execute(notebook_that_needs("tcp"), tmp_path).cells[0].execution_count == 1


@with_socket_files
def test_each_kernel_has_a_private_folder_that_goes_with_it():
    kernels = [ServedKernel(), ServedKernel()]
    folders = {Path(kernel.ip).parent for kernel in kernels}
    assert [folder.stat().st_mode & 0o777 for folder in folders] == [0o700, 0o700]
    del kernels
    gc.collect()
    assert not any(folder.exists() for folder in folders)


@pytest.mark.parametrize("setting", [{"transport": "tcp"}, {"ip": "127.0.0.1"}])
def test_the_users_own_settings_hold(setting):
    kernel = ServedKernel(config=Config(KernelManager=setting))
    assert (kernel.transport, kernel.ip) == ("tcp", "127.0.0.1")


def test_a_python_that_does_not_start_is_not_blamed_on_a_cell(tmp_path, monkeypatch):
    nbformat.write(notebook_that_needs("ipc"), tmp_path / "a.ipynb")
    monkeypatch.setenv("PYTHONHOME", str(tmp_path))
    with pytest.raises(UserError, match="Python didn't start, so no cell of a.ipynb was run"):
        first_fault(tmp_path / "a.ipynb", "a.ipynb")
