"""A course's loopboard.toml, read strictly. docs/authoring.md describes each setting."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from loopboard import settings_file
from loopboard.course.assignment import built_in_assignments
from loopboard.errors import UserError
from loopboard.storage import read_text

FILE_NAME = "loopboard.toml"
FORMAT = 2
_KNOWN = ("title", "lessons", "reference", "solutions", "assignments")


def read(folder: Path) -> dict[str, Any]:
    """With its `format`, and with only settings that are known. A missing file is an empty one."""
    path = folder / FILE_NAME
    settings = settings_file.read(path) if path.exists() else {}
    number = settings_file.take_format(settings, FORMAT, path)
    if number == 1 and (newer := [name for name in settings if name in _KNOWN and name != "solutions"]):
        raise UserError(f"{path} needs format = {FORMAT} as its first line, to set {newer[0]}.")
    for name in (name for name in settings if name not in _KNOWN):
        if heading := _heading_for(name):
            raise UserError(f"{path} has no use for {name} there. It needs a heading such as [{heading}].")
    settings_file.refuse_unknown(settings, _KNOWN, str(path))
    for name in _inner_keys(settings.get("assignments")):
        if name in ("solutions", "lessons", "reference"):
            raise UserError(f"In {path}, move the line {name} = … above the first [heading].")
    if not isinstance(settings.get("solutions", True), bool):
        raise UserError(f"{path} should say solutions = true or solutions = false.")
    return {"format": number, **settings}


def _heading_for(name: str) -> str:
    """For an assignment's setting that was written at the top."""
    for assignment, each in built_in_assignments().items():
        if name in each.rubric.points or name == "points":
            return f"assignments.{assignment}.points"
        if name in (assignment, "task_sheet", "zero_rules", "crash_on_letters"):
            return f"assignments.{assignment}"
    return ""


def _inner_keys(value: object) -> Iterator[str]:
    for key, inner in value.items() if isinstance(value, dict) else ():
        yield key
        yield from _inner_keys(inner)


def as_toml(settings: dict[str, Any]) -> str:
    return "".join(f"{name} = {_written(value)}\n" for name, value in settings.items())


def _written(value: object) -> str:
    """JSON's strings, numbers and lists are TOML's too."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_written(key)} = {_written(each)}" for key, each in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False)


def claims_to_be_a_course(folder: Path) -> bool:
    """For a file that can't be read as a whole."""
    try:
        return bool(re.search(rf"(?m)^\s*format\s*=\s*{FORMAT}\b", read_text(folder / FILE_NAME)))
    except UserError:
        return False
