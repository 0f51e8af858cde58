"""Reading and writing users' files safely."""

import codecs
import os
import uuid
from pathlib import Path

from loopboard.errors import UserError

MOST_BYTES = 10_000_000


def decode(data: bytes) -> str:
    """Text as editors save it: UTF-8 with or without a BOM, UTF-16, or Windows' own code page."""
    encoding = "utf-8-sig"
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif data[:200].count(0) * 4 > len(data[:200]):
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = data.decode("cp1252", errors="replace")
    return text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\x1a")


def read_code(path: Path) -> str:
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
