"""Letting an instructor read a learner's folder, on a server where homes are private."""

import re
import subprocess
from collections.abc import Sequence
from pathlib import Path

from loopboard.errors import UserError


def let_read(folder: Path, logins: Sequence[str], home: Path) -> None:
    """Run it as the learner. Readers may pass through the home but not list it, and can change nothing."""
    above = [parent for parent in folder.parents if parent.is_relative_to(home.resolve())]
    for login in logins:
        if not re.fullmatch(r"[^\s:,]+", login):  # an empty one would mean the learner, and lock them out
            raise UserError(f"--reader takes one login, unlike {login!r}.")
        # The default entry covers files that are made later, as the progress file is at each save.
        _set_acl(login, "--recursive", "--physical", f"--modify=u:{login}:rX,d:u:{login}:rX", folder)
        for parent in above:
            _set_acl(login, f"--modify=u:{login}:x", parent)


def _set_acl(login: str, *arguments: str | Path) -> None:
    try:
        subprocess.run(["setfacl", *arguments], check=True, capture_output=True, text=True, errors="replace")
    except FileNotFoundError:
        raise UserError("--reader needs the program setfacl. Install the system's acl package.") from None
    except subprocess.CalledProcessError as error:
        raise UserError(
            f"Can't let {login} read the course's folder. Is that a login here, and does the disk keep ACLs? "
            + error.stderr.strip().partition("\n")[0]
        ) from None
