import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
QUEENS_WIN = [(0, 1), (1, 3), (2, 0), (3, 2)]


def python(*arguments, typed="", cwd=None):
    command = [sys.executable, "-X", "utf8", *map(str, arguments)]
    return subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", timeout=120, cwd=cwd)


def loopboard(*arguments, **options):
    return python("-m", "loopboard", *arguments, **options)


def board_with(n, squares):
    return [["Q" if (r, c) in squares else "*" for c in range(n)] for r in range(n)]


def walk(widget):
    yield widget
    for child in getattr(widget, "children", ()):
        yield from walk(child)


def control(panel, label):
    return next(part for part in walk(panel) if getattr(part, "description", None) == label)


def press(panel, *labels):
    for label in labels:
        control(panel, label).click()
    return panel.message


def sample(path):
    return (SAMPLES / path).read_text(encoding="utf-8")


def click(game, *cells):
    for row, col in cells:
        game.buttons[row][col].click()


def html_in(panel):
    values = [getattr(part, "value", None) for part in walk(panel)]
    return "".join(value for value in values if isinstance(value, str) and not value.startswith("<style"))
