"""A Gradescope autograder: the marker and its libraries, a rubric, and the two scripts that are run there."""

import dataclasses
import io
import json
import zipfile
from pathlib import Path

from loopboard.errors import UserError
from loopboard.marking.rubric import Rubric
from loopboard.publishing import bundling
from loopboard.storage import write_atomically

_SCRIPTS = Path(__file__).with_name("static")


def _script(name: str) -> bytes:
    """With Unix line endings, even if it was checked out on Windows."""
    return (_SCRIPTS / name).read_text(encoding="utf-8").encode()


def export(rubric: Rubric, target: Path) -> None:
    files = {
        "setup.sh": _script("gradescope_setup.sh"),
        "run_autograder": _script("gradescope_run.sh"),
        "rubric.json": json.dumps(dataclasses.asdict(rubric)).encode(),
        **dict(bundling.core_files()),
    }
    for library in bundling.CORE_LIBRARIES:
        files.update(bundling.library_files(library))
        files.update((f"licences/{library}/{name}", text) for name, text in bundling.licences(library))
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as archive:
        for member, data in files.items():
            entry = zipfile.ZipInfo(member)
            entry.create_system = 3  # Unix, whose permissions come next
            entry.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    try:
        if target.exists() and not zipfile.is_zipfile(target):
            raise UserError(f"{target} is there already, and isn't a zip. Choose another name.")
        write_atomically(target, packed.getvalue())
    except OSError as error:
        raise UserError(f"Can't write {target}: {error.strerror}.") from None
