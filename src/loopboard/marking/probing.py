"""A probe is one small function for one thing that a rubric asks. It says what it needs to work first."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from loopboard.marking.assessment import Finding, Unreached
from loopboard.wording import Message

Subject = TypeVar("Subject")
Probe = Callable[[Subject], Iterator[Finding]]


class Obstacle(NamedTuple):
    """An earlier step that doesn't work."""

    item: str
    why: Message

    def hides(self, item: str) -> Unreached:
        return Unreached(item, self.item, self.why)


def probe(
    *items: str, needs: Callable[[Subject], Obstacle | None]
) -> Callable[[Probe[Subject]], Probe[Subject]]:
    """Where `needs` finds an obstacle, the probe isn't run, and its items are not reached."""

    def guarded(function: Probe[Subject]) -> Probe[Subject]:
        def run(subject: Subject) -> Iterator[Finding]:
            obstacle = needs(subject)
            return map(obstacle.hides, items) if obstacle else function(subject)

        return run

    return guarded
