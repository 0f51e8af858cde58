import base64
import io
import sys

import nbformat
import pytest
from PIL import Image, ImageChops, ImageStat

from loopboard import plots
from loopboard.course import content
from loopboard.errors import UserError
from loopboard.publishing.notebooks import build


def thumbnails(path):
    outputs = [output for cell in nbformat.read(path, 4).cells for output in cell.get("outputs", [])]
    images = [output.data["image/png"] for output in outputs if "image/png" in output.get("data", {})]
    return [
        Image.open(io.BytesIO(base64.b64decode(image))).convert("RGB").resize((24, 24)) for image in images
    ]


@pytest.mark.parametrize(
    "lesson",
    [
        lesson
        for lesson in content.lessons()
        if "plots." in (lesson / "lesson.md").read_text(encoding="utf-8")
    ],
    ids=lambda lesson: lesson.name,
)
def test_the_committed_pictures_are_current(lesson, tmp_path):
    """nbval compares each picture's data; this compares its look, loosely enough for other fonts."""
    committed = thumbnails(content.notebooks_folder() / f"{lesson.name}.ipynb")
    assert committed
    for old, new in zip(committed, thumbnails(build(lesson, tmp_path)), strict=True):
        assert max(ImageStat.Stat(ImageChops.difference(old, new)).mean) < 6
