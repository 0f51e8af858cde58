"""Click-to-paint times in a real JupyterLab, as ratios to a bare Button in the same run."""

import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parent.parent / "tests" / "support"))
from lab import open_lab, square

CLICKS = 100  # where in a frame a click falls is chance, and makes most of the spread
BARE = """\
import ipywidgets
bare = ipywidgets.Button(description="bare 0")
bare.on_click(lambda _: setattr(bare, "description", f"bare {int(bare.description[5:]) + 1}"))
bare"""

# From the click to the end of the frame that shows the last change which it caused.
TIME_A_CLICK = """async button => {
    const root = button.closest(".lb-panel") ?? button;
    let painted = 0;
    const observer = new MutationObserver(() =>
        requestAnimationFrame(() => setTimeout(() => (painted = performance.now()))));
    observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
    const start = performance.now();
    button.click();
    while (!painted || performance.now() - painted < 120) await new Promise(go => setTimeout(go, 40));
    observer.disconnect();
    return painted - start;
}"""


def middle_square(panel: Any) -> Any:
    return square(panel, 3, 3)


def step_button(panel: Any) -> Any:
    return panel.get_by_role("button", name="Step", exact=True)


TRACE = """%%trace
board = [["*"] * 8 for _ in range(8)]
for r in range(8):
    for c in range(8):
        board[r][c] = "Q"
"""

# name, cell, what to click, the ratio allowed
SCENES = [
    ("8x8 click", "QueensGame(8)", middle_square, 1.5),
    ("8x8 click, shaded", "QueensGame(8, shade=True)", middle_square, 1.5),
    ("20x20 click", "QueensGame(20)", middle_square, 4),
    ("8x8 trace step", TRACE, step_button, 0.5),
]


def main() -> None:
    with tempfile.TemporaryDirectory() as home, open_lab(Path(home)) as lab:
        lab.open(size=(1400, 1400))
        for name, cell, find_button, allowed in SCENES:
            ours = find_button(lab.run(BARE, cell))
            bare = lab.page.get_by_role("button", name="bare")
            pairs = [(bare.evaluate(TIME_A_CLICK), ours.evaluate(TIME_A_CLICK)) for _ in range(CLICKS)]
            bare_ms, our_ms = map(statistics.median, zip(*pairs, strict=True))
            ratio = our_ms / bare_ms
            print(f"{name:24} {our_ms:4.0f} ms / {bare_ms:3.0f} ms = {ratio:.2f}x (allowed {allowed}x)")


if __name__ == "__main__":
    main()
