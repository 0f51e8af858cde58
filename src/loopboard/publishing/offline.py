"""A copy of Pyodide that holds everything a kernel needs, for a site with no internet behind it."""

import hashlib
import json
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Sequence
from pathlib import Path, PurePosixPath

from loopboard.errors import UserError

KERNEL_PACKAGES = ("micropip", "ipython", "jedi")
_LOCK = "pyodide-lock.json"
_RUNTIME = {_LOCK, "pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip"}


def run(command: Sequence[object], doing: str, folder: Path) -> None:
    done = subprocess.run(
        list(map(str, command)),
        cwd=folder,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        last_words = "\n".join((done.stderr.strip() or done.stdout.strip()).splitlines()[-8:])
        raise UserError(f"{doing} failed:\n{last_words}")


def fetch_pyodide(version: str, folder: Path) -> None:
    npm = shutil.which("npm")
    if not npm:
        raise UserError("An offline site needs npm, to fetch Pyodide while it is built. Install Node.js.")
    folder.mkdir(parents=True)
    with tempfile.TemporaryDirectory() as scratch:
        run([npm, "pack", f"pyodide@{version}"], "Fetching Pyodide", Path(scratch))
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            for member in archive:
                name = PurePosixPath(member.name).name
                if name in _RUNTIME and (data := archive.extractfile(member)):
                    (folder / name).write_bytes(data.read())
    _add_wheels(folder)


def _add_wheels(folder: Path) -> None:
    """npm's copy lists Pyodide's own builds of these, but doesn't hold them. The ordinary wheels work."""
    lock = json.loads((folder / _LOCK).read_text(encoding="utf-8"))
    needed = list(KERNEL_PACKAGES)
    for name in needed:
        needed += [
            other for d in lock["packages"][name]["depends"] if (other := d.replace("_", "-")) not in needed
        ]
    lock["packages"] = {name: lock["packages"][name] for name in needed}
    pins = [f"{name}=={package['version']}" for name, package in lock["packages"].items()]
    options = [
        "--no-deps",
        "--only-binary=:all:",
        "--platform=any",
        f"--python-version={lock['info']['python']}",
    ]
    run([sys.executable, "-m", "pip", "download", *options, *pins], "Fetching the kernel's packages", folder)
    wheels = {path.name.partition("-")[0].lower().replace("_", "-"): path for path in folder.glob("*.whl")}
    for name, package in lock["packages"].items():
        package.update(
            file_name=wheels[name].name, sha256=hashlib.sha256(wheels[name].read_bytes()).hexdigest()
        )
    (folder / _LOCK).write_text(json.dumps(lock), encoding="utf-8")
