"""Measures the panels of the open notebook on each screen that they must fit."""

import contextlib
from pathlib import Path

PROJECTOR = (1280, 720)
SCREENS = [PROJECTOR, (1366, 768), (1024, 768), (768, 1024)]  # all with the sidebar open
_SCRIPT = Path(__file__).with_name("fit.js").read_text(encoding="utf-8")
# Scrolling to each panel takes seconds a notebook, so they are all laid out at once instead.
_LAY_OUT_ALL = ".jp-Cell:has(> * > .jp-OutputArea .lb-panel) { content-visibility: visible !important }"


class Screens:
    def __init__(self, page):
        self.page = page
        page.evaluate(f"() => {{ {_SCRIPT} }}")

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})

    def settle(self):
        self.page.evaluate("measuring.settle()")

    def press(self, *wanted):
        """In every panel, each of these: a button's label as a pattern, or a selector and such a label."""
        pairs = [["button", each] if isinstance(each, str) else each for each in wanted]
        self.page.evaluate("pairs => measuring.press(...pairs)", pairs)

    def answer_questions(self):
        """With whatever comes first, which is mostly wrong."""
        self.press((".lb-option", ""), (".lb-picker .lb-square", ""), "^Check")

    def open_hints(self):
        self.page.evaluate("measuring.openHints()")

    def faults(self, state, sizes=SCREENS, presented=False):
        """Of every panel, in the notebook or else presented."""
        script = "measuring.presentedFaults()" if presented else "measuring.faults()"
        now = tuple(self.page.viewport_size.values())
        found = []
        for size in sorted(sizes, key=lambda size: size != now):  # a resize saved
            self.resize(size)
            found += [f"{state}, {size}: {fault}" for fault in self.page.evaluate(script)]
        return found


@contextlib.contextmanager
def on_screens(lab):
    """Leaves the page's size, and the learner's progress, as they were."""
    page, size = lab.page, lab.page.viewport_size
    stored = {path: path.read_bytes() for path in lab.folder.glob("loopboard-pr*.json")}
    style = page.add_style_tag(content=_LAY_OUT_ALL)
    screens = Screens(page)
    screens.resize(PROJECTOR)
    try:
        yield screens
    finally:
        style.evaluate("style => style.remove()")
        page.set_viewport_size(size)
        for path in lab.folder.glob("loopboard-pr*.json"):
            path.unlink()
        for path, content in stored.items():
            path.write_bytes(content)
