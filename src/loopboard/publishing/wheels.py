"""Wheels for the browser, made from what is installed here, so that they match the site's JavaScript."""

import json
import zipfile
from collections.abc import Iterator
from importlib import metadata
from importlib.resources import files
from pathlib import Path

from loopboard.course import content
from loopboard.course.catalog import Catalog
from loopboard.publishing.sealing import sealed

_LIBRARIES = ("comm", "ipywidgets", "anywidget", "psygnal", "typing_extensions")


def write_all(folder: Path, solutions: bool) -> list[Path]:
    libraries = [_write(folder, name, dict(_library_files(name))) for name in _LIBRARIES]
    return [*libraries, _write(folder, "loopboard", dict(our_files(solutions)))]


def our_files(solutions: bool) -> Iterator[tuple[str, bytes]]:
    core = Path(__file__).parents[1]
    for path in sorted(core.rglob("*.py")):
        if path.relative_to(core).parts[0] not in ("lessons", "notebooks", "widgets", "publishing"):
            yield f"loopboard/{path.relative_to(core).as_posix()}", path.read_bytes()
    widgets = Path(str(files("loopboard.widgets")))
    for path in sorted([*widgets.glob("*.py"), *widgets.glob("static/*")]):
        yield f"loopboard/widgets/{path.relative_to(widgets).as_posix()}", path.read_bytes()

    yield from ((f"loopboard/{name}/__init__.py", b"") for name in ("lessons", "notebooks"))
    for lesson in Catalog().lessons:
        source = (content.lessons_folder() / lesson.name / "exercises.py").read_text(encoding="utf-8")
        text = source if solutions else sealed(source, lesson.tasks)
        yield f"loopboard/lessons/{lesson.name}/exercises.py", text.encode("utf-8")
    for assignment in content.assignments():
        for name in ("rubric.toml", "starter.py", *["solution.py"] * solutions):
            yield f"loopboard/lessons/assignments/{assignment.name}/{name}", (assignment / name).read_bytes()
    yield (
        "loopboard/notebooks/pictures.ipynb",
        json.dumps({"cells": [{"outputs": list(_pictures())}]}).encode("utf-8"),
    )


def _pictures() -> Iterator[object]:
    """All that `plots` needs of the built notebooks."""
    for path in content.notebooks():
        for cell in json.loads(path.read_text(encoding="utf-8"))["cells"]:
            yield from (output for output in cell.get("outputs", []) if "image/png" in output.get("data", {}))


def _library_files(name: str) -> Iterator[tuple[str, bytes]]:
    """Its Python alone: psygnal's compiled parts are optional, and no use in a browser."""
    for path in metadata.files(name) or ():
        if path.suffix == ".py" and path.parts[0] in (name, f"{name}.py") and "tests" not in path.parts:
            yield path.as_posix(), path.read_binary()


def _write(folder: Path, name: str, members: dict[str, bytes]) -> Path:
    version = metadata.version(name)
    about = f"{name}-{version}.dist-info"
    members[f"{about}/METADATA"] = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n".encode()
    members[f"{about}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    for path in metadata.files(name) or ():
        if path.parts[0].endswith(".dist-info") and path.name.upper().startswith(("LICEN", "COPYING")):
            members[f"{about}/{path.name}"] = path.read_binary()
    members[f"{about}/RECORD"] = "".join(f"{member},,\n" for member in [*members, f"{about}/RECORD"]).encode()
    folder.mkdir(parents=True, exist_ok=True)
    wheel = folder / f"{name}-{version}-py3-none-any.whl"
    with zipfile.ZipFile(wheel, "w") as archive:
        for member, data in members.items():
            archive.writestr(zipfile.ZipInfo(member), data, zipfile.ZIP_DEFLATED)
    return wheel
