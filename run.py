"""Set Loopboard up in .venv, then use it. Needs nothing but Python.

python run.py                 open the course in JupyterLab
python run.py test            run the tests; further arguments go to pytest
python run.py play queens     any other `loopboard` command
"""

from __future__ import annotations  # so that an old Python gets as far as the sentence below

import hashlib
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

PROJECT = Path(__file__).resolve().parent
VENV = PROJECT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 11)
# What pip prints, and what to do about it. The network is last: pip may have retried, and got through.
FAILURES = [
    (
        r"Long Path|WinError 206|name too long",
        r"A file's path is too long. Move this folder somewhere short, such as C:\lb, and try again.",
    ),
    (r"No space left|not enough space|Disk quota", "The disk is full. Make 1 GB of room, and try again."),
    (
        r"Permission denied|Access is denied|WinError 32\b",
        "A file couldn't be written. Close JupyterLab if it is open, or move this folder to one of your own.",
    ),
    (r"CERTIFICATE_VERIFY_FAILED", "This network's certificate isn't trusted. Try another network."),
    (
        r"connection broken|ConnectionError|ProxyError|timed out",
        "The packages couldn't be fetched. Check your internet connection, and try again.",
    ),
]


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
    command = [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", f".{extra}"]
    pip = subprocess.run(
        command, cwd=PROJECT, stdin=subprocess.DEVNULL, capture_output=True, errors="replace"
    )
    if pip.returncode != 0:
        sys.exit(f"{pip.stdout}{pip.stderr}\nThe installation failed. {advice_for(pip.stdout + pip.stderr)}")
    stamp.touch()


def advice_for(pip_output: str) -> str:
    for sign, advice in FAILURES:
        if re.search(sign, pip_output, re.IGNORECASE):
            return advice
    return "The lines above, from pip, say why."


def succeeds(command: list[str | Path]) -> bool:
    return subprocess.run(command, cwd=PROJECT, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode == 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
