"""Somebody else's progress file. All that it says is a claim."""

import json

from loopboard.course.progress import FORMAT, Work
from loopboard.errors import UserError
from loopboard.storage import decode
from loopboard.wording import Message


def read_work(data: bytes) -> Work:
    try:
        stored = json.loads(decode(data))
        if stored["format"] <= FORMAT:
            return Work.from_json(stored)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        raise UserError(str(Message("homework.damaged"))) from None
    raise UserError(str(Message("homework.newer")))
