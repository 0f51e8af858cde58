"""What a task's panel needs of whatever keeps its record: a workspace, or one turn of practice."""

from typing import Protocol

from loopboard.checking.verdict import Verdict
from loopboard.course.progress import Record


class Records(Protocol):
    @property
    def notice(self) -> str: ...

    def get(self, name: str) -> Record: ...

    def note_help(self, name: str, stages: int, solution: bool) -> None: ...


class Keeper(Protocol):
    @property
    def progress(self) -> Records: ...

    def note(self, name: str, verdict: Verdict, source: str = "", answer: object = None) -> None: ...

    def note_mistake(self, name: str, mistake: str | None) -> None: ...

    def why_no_solutions(self) -> str: ...
