"""The comments by which a lesson says what goes on its slides. Learners get the lesson without them."""

import re
from typing import Any

MARK = re.compile(r"<!--\s*(slide|show|skip|treats)\s*(?::\s*(.*?))?\s*-->", re.IGNORECASE)
_FENCE_OR_MARK = re.compile(
    rf"(?P<fence>^(?P<ticks>```+|~~~+)(?s:.*?)^(?P=ticks))|^ {{0,3}}{MARK.pattern}[ \t]*(?:\r?\n|\Z)",
    re.IGNORECASE | re.MULTILINE,
)


def without_marks(cells: list[Any]) -> list[Any]:
    """A cell that held nothing else goes too."""
    kept = []
    for cell in cells:
        if cell["cell_type"] == "markdown" and MARK.search(source := "".join(cell["source"])):
            cell["source"] = _FENCE_OR_MARK.sub(lambda found: found["fence"] or "", source).strip("\r\n")
            if not cell["source"].strip():
                continue
        kept.append(cell)
    return kept
