"""The controls for moving through a recording: buttons, keys, a slider, and play."""

from collections.abc import Callable

import ipywidgets as w
from markupsafe import Markup

from loopboard.templating import macros

from .controls import set_class
from .panel import Panel

_SPEEDS = {"slow": 1600, "medium": 700, "fast": 150}  # milliseconds a step


class Playback(Panel):
    """A subclass shows a position in `_arrive`, and puts `_timer()` into some HTML of its own."""

    _stylesheets: tuple[str, ...] = ("widgets.base/playback.css",)

    def __init__(self, last: int, leap: tuple[str, Callable[[], int]], speed: str = "medium") -> None:
        super().__init__()
        self._last, self._position, self._playing = last, 0, False
        self._held = False
        self._slider = self.make.widget(w.IntSlider, "lb-slider", max=last)
        self._slider.observe(lambda change: self._attempt(self._slide, change.new), "value")
        self._play_button = self.make.button("Play", self._toggle_play, "lb-key-p lb-play")
        self._speed = self.make.choice(
            "Speed", _SPEEDS, _SPEEDS[speed], lambda: self._go(self._position, self._playing)
        )

        def move(label: str, target: Callable[[], int], classes: str) -> w.Button:
            return self.make.button(label, lambda: self._go(target()), classes)

        self._controls = self.make.box(
            "lb-row",
            move("Start", lambda: 0, "lb-key-home"),
            move("Back", lambda: self._position - 1, "lb-key-arrowleft lb-key-pageup"),
            move("Step", lambda: self._position + 1, "lb-key-arrowright lb-key-pagedown lb-primary"),
            move(*leap, "lb-key-arrowdown"),
            move("End", lambda: self._last, "lb-key-end"),
            self._play_button,
            self._slider,
            self.make.button("Advance", self._advance, "lb-advance lb-hidden"),
        )

    def _arrive(self) -> None:
        raise NotImplementedError

    def _hold(self, held: bool) -> None:
        """Take the controls away. Hiding them isn't enough, since their keys would still work."""
        self._held, self._playing = held, False
        set_class(self._controls, "lb-hidden", held)

    def _go(self, position: int, playing: bool = False) -> None:
        if self._held:
            return
        self._position = max(0, min(position, self._last))
        self._playing = playing and self._position < self._last
        self._arrive()
        self._show_position()

    def _show_position(self) -> None:
        self._play_button.description = "Pause" if self._playing else "Play"
        self._slider.value = self._position

    def _timer(self) -> Markup:
        if not self._playing:
            return Markup()
        return Markup(macros("widgets.base/panel.html").timer(self._position, self._speed.value))

    def _slide(self, position: int) -> None:
        if position != self._position:
            self._go(position)

    def _toggle_play(self) -> None:
        if self._playing:
            self._go(self._position)
        else:
            self._go(self._position % self._last + 1, playing=True)

    def _advance(self) -> None:
        if self._playing:
            self._go(self._position + 1, playing=True)
