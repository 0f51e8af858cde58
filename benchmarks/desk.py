"""Moving to the next student in a class of 300, from the key to the paint, in a real JupyterLab."""

import statistics
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests" / "support"))
from desk_class import Tab, grade, hand_in
from helpers import SAMPLES
from lab import open_browser, serve

STUDENTS, MOVES = 300, 30
ALLOWED = 300  # milliseconds

# To the end of the frame that shows another student.
TIME_A_KEY = """(desk, key) => new Promise((done) => {
    const painted = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    new MutationObserver((_, observer) => (observer.disconnect(), painted()))
        .observe(desk.querySelector("[data-part=place]"), { childList: true });
    const start = performance.now();
    desk.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
})"""


def main() -> None:
    samples = [path.read_text("utf-8") for path in sorted(SAMPLES.glob("programs/angry-queens/*.py"))]
    # A comment makes each program the student's own, so that nothing shown before is of use again.
    programs = {f"s{n:03}": f"{samples[n % len(samples)]}# {n}\n" for n in range(STUDENTS)}
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        hand_in(home, programs)
        grade(home, jobs=2)
        with serve(home, opening=("desk", "marks")) as (url, token), open_browser() as browser:
            tab = Tab(browser, url, token)
            report("The arrow key", [timed(tab, "ArrowRight") for _ in range(MOVES)])
            report("A style key, saved", [timed(tab, "3") for _ in range(MOVES)])


def timed(tab: Tab, key: str) -> float:
    tab.look()
    return tab.desk.evaluate(TIME_A_KEY, key)


def report(name: str, times: list[float]) -> None:
    median, worst = statistics.median(times), max(times)
    print(f"{name:20} median {median:3.0f} ms, worst {worst:3.0f} ms = {worst / ALLOWED:.2f} of the limit")


if __name__ == "__main__":
    main()
