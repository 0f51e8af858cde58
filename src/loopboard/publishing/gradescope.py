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

_FIND_PYTHON = """\
find_python() {
  for name in python3 python3.14 python3.13 python3.12 python3.11; do
    "$name" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo "$name" && return
  done
  return 1
}
"""
_SETUP = f"""\
#!/usr/bin/env bash
set -e
{_FIND_PYTHON}find_python || {{ apt-get update && apt-get install -y python3.11; }}
"""
_RUN = f"""\
#!/usr/bin/env bash
set -e
{_FIND_PYTHON}
# Gradescope runs a copy of this script beside source/ and submission/. It works from inside source/ too.
here=$(cd "$(dirname "$0")" && pwd)
if [ -d "$here/loopboard" ]; then code=$here; else code=$here/source; fi
if [ -d "$here/submission" ]; then root=$here; else root=$(dirname "$here"); fi
PYTHONPATH=$code "$(find_python)" -P -X utf8 -m loopboard.classroom.autograder "$root"
"""


def export(rubric: Rubric, target: Path) -> None:
    files = {
        "setup.sh": _SETUP.encode(),
        "run_autograder": _RUN.encode(),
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
