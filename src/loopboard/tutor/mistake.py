"""A mistake, as the checker and the marker both report it."""

from dataclasses import dataclass

from loopboard.tutor.mend import Mend
from loopboard.wording import Message


@dataclass(frozen=True)
class Mistake:
    id: str | None  # such as "off-by-one". Instructors and stored grades know these; not every one has one
    why: Message | None = None  # what was seen
    line: int | None = None
    mend: Mend | None = None
    is_loosely_named: bool = False  # the id tells how the code behaves, not what to change
