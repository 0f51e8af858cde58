"""For processes that are wholly ours: the commands, and the desk's kernel."""

import sys


def skip_the_needless() -> None:
    """jsonschema would spend two seconds importing this, to check a format that no Jupyter schema has."""
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
