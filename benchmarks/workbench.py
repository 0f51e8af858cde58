"""A turn in %play, from Enter to paint in a real JupyterLab, as a ratio to a bare Button in the same run."""

import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests" / "support"))
from browser import BARE, TIME_A_CLICK

from lab import open_lab
from loopboard.course.catalog import assignments

ALLOWED = 3
TURNS = 20
TIME_A_TURN = TIME_A_CLICK.replace("button.click()", "button.form.requestSubmit()")

# name, assignment, the lines before the first turn, the lines of each turn
SCENES = [
    ("Angry Queens 8x8", "angry-queens", ["8"], ["3 3"]),
    ("Stratagem", "stratagem", [], ["0 0", "1 1"]),
]


def main() -> None:
    with tempfile.TemporaryDirectory() as home, open_lab(Path(home)) as lab:
        lab.open(size=(1400, 1400))
        for name, assignment, start, turn in SCENES:
            (lab.folder / "game.py").write_text(assignments()[assignment].model_answer(), encoding="utf-8")
            for played in (0, 100):
                typed = " ".join(f'"{line}"' for line in start + turn * played)
                bench = lab.run(BARE, f"%play {assignment} game.py --type {typed}")
                bench.get_by_text("Every step works").wait_for()
                bare, box = lab.page.get_by_role("button", name="bare"), bench.get_by_role("textbox")
                pairs = []
                for line in turn * TURNS:
                    box.fill(line)
                    pairs.append((bare.evaluate(TIME_A_CLICK), box.evaluate(TIME_A_TURN)))
                bare_ms, our_ms = map(statistics.median, zip(*pairs, strict=True))
                scene = f"{name}, turns {played + 1} to {played + TURNS}"
                ratio = f"{our_ms / bare_ms:.1f}x (allowed {ALLOWED}x)"
                print(f"{scene:36} {our_ms:4.0f} ms / {bare_ms:3.0f} ms = {ratio}")


if __name__ == "__main__":
    main()
