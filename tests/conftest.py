import gc
import os
import shutil
import sys

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings
from IPython.core.interactiveshell import InteractiveShell
from loopboard.widgets.base.panel import Panel
from traitlets.config import Config

from accessibility import Axe
from helpers import loopboard
from lab import find_browser, open_browser, open_lab
from loopboard.course import workspace

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="module")
def earlier_files_are_not_swept():
    """Or each full collection walks all that earlier tests have left, and a long run slows to a crawl."""
    gc.collect()
    gc.freeze()


@pytest.fixture
def course(tmp_path, monkeypatch):
    """A learner's folder with no progress, as the working directory."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LOOPBOARD_FOLDER", str(tmp_path))
    return workspace.current()


@pytest.fixture
def shell(course, tmp_path, monkeypatch):
    """IPython in an empty folder, with the extension loaded. Its `shown` lists the panels displayed."""
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / ".ipython"))
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # IPython replaces it
    running = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))
    running.shown = []
    monkeypatch.setattr(Panel, "_ipython_display_", lambda panel: running.shown.append(panel))
    running.run_cell("%load_ext loopboard.widgets").raise_error()
    yield running
    running.run_line_magic("loopboard", "off")
    InteractiveShell.clear_instance()


@pytest.fixture(scope="session")
def pack(tmp_path_factory, worker_id):
    """The teaching pack, exported once for all the workers. Copy it before changing it."""
    own = tmp_path_factory.getbasetemp()
    folder = (own if worker_id == "master" else own.parent) / "pack"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            done = loopboard("export", "pack", folder, "--seed", 1, "--seed", 7)
            assert (done.returncode, done.stderr) == (0, "")  # a slip in a lesson's marks is told there
    return folder


def _need(found, reason):
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def npm():
    _need(shutil.which("npm"), "no npm on PATH; install Node.js")
    return shutil.which("npm")


@pytest.fixture(scope="session")
def axe(npm, tmp_path_factory):
    return Axe(npm, tmp_path_factory.mktemp("axe"))


@pytest.fixture(scope="session")
def browser():
    _need(find_browser(), "no Chromium or Chrome on PATH; install one, or name it in LOOPBOARD_BROWSER")
    with open_browser() as running:
        yield running


@pytest.fixture(scope="session")
def lab(browser, tmp_path_factory):
    with open_lab(tmp_path_factory.mktemp("lab"), browser) as running:
        yield running
