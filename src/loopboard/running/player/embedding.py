"""The player in a page of its own, or in anyone else's."""

from os import PathLike
from pathlib import Path
from typing import Any

from markupsafe import Markup

from loopboard import storage
from loopboard.errors import UserError
from loopboard.running.player.parts import Parts, last_typed
from loopboard.running.trace import Trace
from loopboard.templating import macros, render, static

# With this in a kernel's environment, each trace's output also holds its `data`, under this type.
KEEP, MIME = "LOOPBOARD_KEEP_RECORDINGS", "application/vnd.loopboard.recording+json"
_SCRIPTS = ("dom", "recording", "board", "lists", "panes", "prediction", "layout", "keys", "player")
_PLACE = "The recording goes here."
_views = macros("running.player/embedding.html")


def core_script() -> str:
    """The files share one scope, so they need neither imports nor a build."""
    return "\n".join(str(static(f"running.player/{name}.js")) for name in _SCRIPTS)


def script() -> Markup:
    return Markup(f"(() => {{\n'use strict';\n{core_script()}\n{static('running.player/element.js')}}})();")


def style() -> Markup:
    return static("running.player/player.css") + static("running.player/board.css")


def assets() -> Markup:
    """Once a page, anywhere in it."""
    return Markup(_views.assets(style(), script()))


def data(trace: Trace, *, program: bool = False, **view: Any) -> dict[str, Any]:
    """All that `embed` needs, fit for JSON. A `program` may run out of input, and opens at its last line."""
    opening = {"start": last_typed(trace)} if program else {}
    return whole(Parts(trace, opening | _chosen(view), "player.waiting" if program else None))


def whole(parts: Parts) -> dict[str, Any]:
    return {"parts": {name: parts.part(name) for name in parts.names()}, "picture": str(parts.picture)}


def embed(recording: Trace | dict[str, Any], *, program: bool = False, **view: Any) -> Markup:
    """One player. The `view` may say `table`, `predict`, `settings` and `start`."""
    if isinstance(recording, Trace):
        recording = data(recording, program=program)
    head = recording["parts"]["head"]
    parts = recording["parts"] | {"head": head | {"view": head["view"] | _chosen(view)}}
    return Markup(_views.element(parts, Markup(recording["picture"])))


def _chosen(view: dict[str, Any]) -> dict[str, Any]:
    if unknown := view.keys() - {"table", "predict", "settings", "start"}:
        raise TypeError(f"The player has no option called {min(unknown)}.")
    return {name: value for name, value in view.items() if value is not None}


def page(trace: Trace, title: str = "Trace") -> str:
    return _page(title, embed(trace))


def page_round_a_recording(still: str) -> list[str]:
    """What comes before and after the parts, so that the Save button has no need of the kernel."""
    return _page("Trace", _views.element(_PLACE, still)).split(f'"{_PLACE}"', 1)


def _page(title: str, player: str) -> str:
    return str(render("running.player/page.html", title=title, assets=assets(), player=player)).lstrip()


def save(trace: Trace, path: str | PathLike[str]) -> None:
    if not isinstance(path, str | PathLike) or Path(path).suffix.lower() not in (".html", ".htm"):
        raise UserError('save() takes the name of a web page, such as "page.html".')
    try:
        storage.write_atomically(Path(path).expanduser(), page(trace, Path(path).stem))
    except (OSError, ValueError) as error:
        raise UserError(f"Can't write {path}: {getattr(error, 'strerror', None) or error}.") from None
