"""Reading and writing users' files safely."""

import os
import uuid
from pathlib import Path

from charset_normalizer import from_bytes
from charset_normalizer.utils import any_specified_encoding

from loopboard.errors import UserError

MOST_BYTES = 10_000_000


def encoding_of(data: bytes, code_page: str = "cp1252") -> str:
    """As editors save text: UTF-8, UTF-16, Windows' own code page, or what a `# coding:` line declares."""
    comments = b"\n".join(line for line in data[:500].splitlines()[:2] if line.startswith(b"#"))
    declared = any_specified_encoding(comments)
    # Few candidates: given more, or UTF-16 for a short text with no zero byte, the library misreads accents.
    candidates = ["utf_8", declared or code_page, code_page]
    if 0 in data:
        candidates = ["utf_8", "utf_16_le", "utf_16_be"]
    matches = from_bytes(data, threshold=1.0, cp_isolation=candidates, preemptive_behaviour=bool(declared))
    # The library may think "Ã—" likelier than "×". But other code pages are valid UTF-8 only by a fluke.
    if not declared and 0 not in data and any("utf_8" in match.could_be_from_charset for match in matches):
        return "utf_8"
    best = matches.best()
    return best.encoding if best else code_page


def decode(data: bytes, code_page: str = "cp1252") -> str:
    text = data.decode(encoding_of(data, code_page), errors="replace").removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def read_text(path: Path) -> str:
    return decode(read_bytes(path))


def read_bytes(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise UserError(f"{path} is over the limit of {MOST_BYTES // 10**6} MB.")
        return path.read_bytes()
    except OSError as error:
        raise UserError(f"Can't read {path}: {error.strerror}.") from None


def write_atomically(path: Path, text: str | bytes, durable: bool = True) -> None:
    """A crash or a full disk leaves the old file whole. `durable` waits for the disk too."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{uuid.uuid4().hex}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(text if isinstance(text, bytes) else text.encode("utf-8", errors="replace"))
            if durable:
                file.flush()
                os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        draft.unlink(missing_ok=True)
