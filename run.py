"""Set Loopboard up in .venv, then use it. Needs nothing but Python.

python run.py                 open the course in JupyterLab
python run.py test            run the tests; further arguments go to pytest
python run.py play queens     any other `loopboard` command
"""

from __future__ import annotations  # so that an old Python gets as far as the sentence below

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent
VENV = PROJECT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)


def main(arguments: list[str]) -> int:
    if sys.version_info[:2] < OLDEST_PYTHON:
        sys.exit(f"Loopboard needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    testing = arguments[:1] == ["test"]
    try:
        install("[test]" if testing else "")
    except KeyboardInterrupt:
        sys.exit("\nStopped. Run the same command again to finish setting up.")
    if testing:
        os.chdir(PROJECT)
        command = ["pytest", *arguments[1:]]
    else:
        command = ["loopboard", *(["start"] if arguments[:1] in ([], ["--"]) else []), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, [str(PYTHON), "-m", *command])
    child = subprocess.Popen([PYTHON, "-m", *command])
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the child's to answer
    return child.wait()


def install(extra: str) -> None:
    """Install once, and again when the requirements change or the project is moved."""
    state = (PROJECT / "pyproject.toml").read_bytes() + os.fsencode(PROJECT)
    stamp = VENV / f"installed{extra}-{hashlib.sha256(state).hexdigest()[:16]}"
    if stamp.exists() and PYTHON.exists():
        return
    print("Setting up Loopboard. The first time takes a minute or two.", file=sys.stderr, flush=True)
    if not PYTHON.exists() or not succeeds([PYTHON, "-c", "import pip"]):
        if not succeeds([sys.executable, "-m", "venv", "--clear", VENV]):
            sys.exit("Python couldn't make .venv. On Debian or Ubuntu, install python3-venv and try again.")
    if not succeeds([PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".{extra}"]):
        sys.exit("The installation failed. Check your internet connection, then try again.")
    stamp.touch()


def succeeds(command: list[str | Path]) -> bool:
    return subprocess.run(command, cwd=PROJECT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode == 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
