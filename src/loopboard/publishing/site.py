"""The course as a JupyterLite site: static files, with Python running in the browser."""

import hashlib
import importlib.util
import json
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from loopboard.course.course import Course
from loopboard.course.workspace import SETTINGS
from loopboard.errors import UserError
from loopboard.frontend import server
from loopboard.publishing import offline, wheels
from loopboard.templating import render

_RECORD = "loopboard-site.json"
_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS = (_KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget")
_SETTINGS = server.FOLDER / "labconfig" / "default_setting_overrides.json"
# The kernel's worker lives in extensions/@jupyterlite/NAME/static, and looks for wheels from there.
_FROM_WORKER = "../../../../"


def build(
    destination: Path, without_internet: bool = False, solutions: bool = True, course: Course | None = None
) -> None:
    course = course or Course.load()
    solutions = solutions and course.solutions
    if not all(map(importlib.util.find_spec, ("jupyterlite_core", "jupyterlite_pyodide_kernel"))):
        raise UserError(
            'Building a site needs more packages. In Loopboard\'s folder, run: pip install ".[site]"'
        )
    try:
        ours = _files_of_last_build(destination)
        with tempfile.TemporaryDirectory() as scratch:
            built = _build_in(Path(scratch), course, without_internet, solutions)
            names = sorted(path.name for path in built.iterdir())
            for path in (destination / name for name in ours):
                shutil.rmtree(path) if path.is_dir() else path.unlink(missing_ok=True)
            destination.mkdir(parents=True, exist_ok=True)
            (destination / _RECORD).write_text(json.dumps({"format": 1, "files": names}), encoding="utf-8")
            shutil.copytree(built, destination, dirs_exist_ok=True)
    except OSError as error:
        raise UserError(f"Can't write the site to {destination}: {error.strerror or error}.") from None


def _files_of_last_build(destination: Path) -> list[str]:
    """What an earlier build put there. Nothing else is ever replaced."""
    present = [path.name for path in destination.iterdir()] if destination.exists() else []
    try:
        earlier = json.loads((destination / _RECORD).read_text(encoding="utf-8"))["files"]
        return [name for name in present if name in earlier]
    except (OSError, ValueError, KeyError, TypeError):
        if any(not name.startswith(".") for name in present):
            raise UserError(
                f"{destination} holds other files. Name a new or empty folder for the site."
            ) from None
        return []


def _build_in(home: Path, course: Course, without_internet: bool, solutions: bool) -> Path:
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    for name, data in learner_files(course, solutions):
        (path := home / "files" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)
    made = wheels.write_all(home / ".wheels", solutions, course)
    if without_internet:
        offline.fetch_pyodide(PYODIDE_VERSION, home / "static" / "pyodide")
    # A new name for each version, so that no browser keeps an old one.
    shelf = "wheels/" + hashlib.sha256(b"".join(path.read_bytes() for path in made)).hexdigest()[:12]
    packages = [*offline.KERNEL_PACKAGES, *(f"{_FROM_WORKER}{shelf}/{path.name}" for path in made)]
    kernel = {"disablePyPIFallback": without_internet, "loadPyodideOptions": {"packages": packages}}
    page = {
        "appName": course.title,
        "exposeAppInBrowser": True,
        "loopboardSite": True,
        "settingsOverrides": json.loads(_SETTINGS.read_text(encoding="utf-8")),
        "litePluginSettings": {f"{_KERNEL}:kernel": kernel},
    }
    built = run_jupyterlite(home, page)
    shutil.copytree(home / ".wheels", built / shelf)
    _open_first_lesson(built, course)
    shutil.copyfile(Path(__file__).with_name("preview.py"), built / "preview.py")
    return built


def run_jupyterlite(home: Path, page: dict[str, object], with_widgets: bool = True) -> Path:
    wanted = _EXTENSIONS if with_widgets else (_KERNEL,)
    extensions = [str(Path(sys.prefix, "share/jupyter/labextensions", name)) for name in wanted]
    if with_widgets:
        extensions.append(str(server.FOLDER / "labextensions" / "loopboard"))
    options = {
        "apps": ["lab"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": "_output",
    }
    options |= {"ignore_sys_prefix": True, "federated_extensions": extensions}
    settings = {
        "jupyter-lite.json": {"jupyter-lite-schema-version": 0, "jupyter-config-data": page},
        "jupyter_lite_config.json": {"LiteBuildConfig": options},
    }
    for name, setting in settings.items():
        (home / name).write_text(json.dumps(setting), encoding="utf-8")
    offline.run([sys.executable, "-m", "jupyterlite_core", "build"], "JupyterLite's build", home)
    return home / "_output"


def learner_files(course: Course, solutions: bool) -> Iterator[tuple[str, bytes]]:
    yield SETTINGS, f"solutions = {str(solutions).lower()}\n".encode()
    yield from wheels.learners_files(course)


def _open_first_lesson(built: Path, course: Course) -> None:
    index = built / "index.html"
    jump = render("publishing/first_lesson.html", path=course.lessons[0].notebook)
    index.write_text(
        index.read_text(encoding="utf-8").replace("<head>", f"<head>{jump}", 1), encoding="utf-8"
    )
