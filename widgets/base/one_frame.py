"""Sends all the changes that a click makes in one message, so that the browser draws them together."""

import contextlib
from collections.abc import Callable, Iterator
from typing import TypeAlias

import ipywidgets as w

Part: TypeAlias = w.HTML | w.Button
PartLook = dict[str, object]


class OneFrame:
    """Each part's change is a message, and a browser that draws after the first makes the rest wait.

    So they all go ahead in one. Their own messages follow, for a page whose helper couldn't load.
    """

    def __init__(self, send: Callable[[dict[str, PartLook]], None]) -> None:
        self._send = send
        self._held: contextlib.ExitStack | None = None
        self._before: dict[Part, PartLook] = {}

    @contextlib.contextmanager
    def gathering(self, *parts: Part) -> Iterator[None]:
        with contextlib.ExitStack() as held:
            self._held, self._before = held, {}
            try:
                for part in parts:
                    self.include(part)
                yield
            finally:
                self._held = None
            changed = [part for part, old in self._before.items() if part.comm and _look_of(part) != old]
            self._send({part.model_id: _look_of(part) for part in changed})

    def include(self, part: Part) -> None:
        """Call it before the part changes. Outside `gathering` it does nothing."""
        if self._held and part not in self._before:
            self._held.enter_context(part.hold_sync())
            self._before[part] = _look_of(part)


def _look_of(part: Part) -> PartLook:
    if isinstance(part, w.HTML):
        return {"value": part.value}
    return {"description": part.description, "_dom_classes": part._dom_classes}
