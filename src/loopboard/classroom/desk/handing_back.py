"""The feedback pages as one download. It is never kept in the folder, where it would go out of date."""

import io
import zipfile
from pathlib import PurePosixPath

from loopboard.classroom.marked_class import MarkedClass
from loopboard.errors import UserError
from loopboard.wording import Message


def zipped_pages(marks: MarkedClass) -> bytes:
    if not marks.is_written:
        raise UserError(str(Message("desk.out-of-date")))
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for result in marks.results.values():
            archive.write(marks.folder / result.page, PurePosixPath(result.page).name)
    return data.getvalue()
