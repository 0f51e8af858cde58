"""The cost of recording, how long an endless loop runs, and a long trace in a real JupyterLab."""

import json
import statistics
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from loopboard.running import record

sys.path.insert(0, str(Path(__file__).parent.parent / "tests" / "support"))
from lab import Lab, open_lab

SWEEP = """\
for k in range({passes}):
    board[k // 20 % 20][k % 20] += 1
"""
SCAN = """\
%%trace
for k in range({passes}):
    for r in range(20):
        for c in range(20):
            seen = board[r][c]
"""
ENDLESS = [
    "while True:\n    pass",
    "c = 0\nwhile c < 4:\n    print(board[0][c])",
    "while True:\n    try:\n        int('x')\n    except:\n        pass",
    "c = 0\nwhile c < 4:\n    for r in range(20):\n        board[r][c] += 1",
]
BOARD = "board = [[0] * 20 for _ in range(20)]"
# From running the cell to the end of the frame that shows the first step, and to the last part's arrival.
TIME_THE_FIRST_STEP = """async () => {
    const notebook = jupyterapp.shell.currentWidget.content;
    const player = () => notebook.node.querySelector(".lb-player")?.player;
    const frame = () => new Promise(go => requestAnimationFrame(() => setTimeout(go)));
    const [old, start] = [player(), performance.now()];
    notebook.activeCellIndex = notebook.widgets.length - 1;
    const running = jupyterapp.commands.execute("notebook:run-cell");
    while (!player() || player() === old) await frame();
    player().button("step").click();
    while (player().isWaiting) await frame();
    await frame();
    const first = performance.now() - start;
    await running;
    return [first / 1000, (performance.now() - start) / 1000, player().last];
}"""
KEEP_WIDGET_STATE = "jupyterapp.commands.execute('@jupyter-widgets/jupyterlab-manager:saveWidgetState')"


def seconds(source: str, max_steps: int = 20_000) -> float:
    start = time.perf_counter()
    record(source, {"board": [[0] * 20 for _ in range(20)]}, max_steps=max_steps)
    return time.perf_counter() - start


def in_the_notebook(lab: Lab, passes: int) -> tuple[float, float, int, int]:
    """Seconds to the first step and to the last part, the steps, and the saved notebook's bytes."""
    lab.run(BOARD, SCAN.format(passes=passes))
    runs = [lab.page.evaluate(TIME_THE_FIRST_STEP) for _ in range(5)]
    lab.command("docmanager:save")
    saved = (lab.folder / lab.page.evaluate("jupyterapp.shell.currentWidget.context.path")).read_bytes()
    assert "widgets" in json.loads(saved)["metadata"]
    first, whole, steps = map(statistics.median, zip(*runs, strict=True))
    return first, whole, steps, len(saved)


def main() -> None:
    small, large = (min(seconds(SWEEP.format(passes=n), 200_000) for _ in range(3)) for n in (5_000, 50_000))
    tracemalloc.start()
    seconds(SWEEP.format(passes=5_000))
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    print(f"10,000 steps on 20x20: {small:.2f} s, {megabytes:.1f} MB (allowed 1 s, 50 MB)")
    print(f"100,000 steps: {large:.2f} s = {large / small:.1f}x (allowed about 10x)")
    print(f"Slowest endless loop: {max(map(seconds, ENDLESS)):.2f} s (allowed 1 s)")

    with tempfile.TemporaryDirectory() as home, open_lab(Path(home)) as lab:
        lab.open().evaluate(KEEP_WIDGET_STATE)
        for passes in (4, 24):  # a picture lists three visits to a cell, so theirs are alike
            first, whole, steps, size = in_the_notebook(lab, passes)
            print(
                f"{steps:,} steps: the first after {first:.2f} s (allowed 1.5 s),"
                f" all sent after {whole:.2f} s; {size // 1000} kB saved with widget state"
            )


if __name__ == "__main__":
    main()
