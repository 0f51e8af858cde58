"""Makes the README's pictures, by driving a real JupyterLab:  python docs/images/make.py [SCENE]..."""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image

sys.path.insert(0, str(Path(__file__).parents[2] / "tests" / "support"))
from lab import open_lab, press, square

HERE = Path(__file__).parent
SCAN = """\
%%trace
count = 0
for r in range(3):
    for c in range(3):
        if board[r][c] == "Q":
            count += 1
            print("queen at", r, c)"""
SLIP = """\
%%check count-column
count = 0
for r in range(1, len(board)):
    if board[r][col] == "Q":
        count += 1"""
TWEENS, TWEEN = 4, 50  # pictures of a glide, and the milliseconds between them


class Film:
    def __init__(self):
        self.pictures, self.durations = [], []

    def shot(self, part, milliseconds):
        self.pictures.append(Image.open(io.BytesIO(part.screenshot())).convert("RGB"))
        self.durations.append(milliseconds)

    def save(self, name):
        """With one palette for all, so that only what moves is stored again."""
        width, height = (
            max(sizes) for sizes in zip(*(picture.size for picture in self.pictures), strict=True)
        )
        strip = Image.new("RGB", (width, height * len(self.pictures)), "white")
        for place, picture in enumerate(self.pictures):
            strip.paste(picture, (0, place * height))
        strip = strip.quantize(128, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
        first, *rest = (strip.crop((0, top, width, top + height)) for top in range(0, strip.height, height))
        first.save(HERE / name, save_all=True, append_images=rest, duration=self.durations, loop=0)


def trace(lab):
    film = Film()
    panel = lab.run('board = [["*", "Q", "*"], ["*", "*", "*"], ["Q", "*", "*"]]', SCAN)
    press(panel, "Step")
    lab.page.mouse.move(0, 0)
    # A screenshot is slower than a glide, so the glide is stopped and wound on by hand.
    step = """node => {
        const moved = node.player.step();
        window.glides = node.getAnimations({ subtree: true });
        glides.forEach(glide => glide.pause());
        return [moved, glides.some(glide => glide.transitionProperty === "translate")];
    }"""
    while (result := panel.locator(".lb-player").evaluate(step))[0]:
        for tween in range(1, TWEENS) if result[1] else ():
            lab.page.evaluate("time => glides.forEach(glide => (glide.currentTime = time))", tween * TWEEN)
            film.shot(panel, TWEEN)
        lab.page.evaluate("glides.forEach(glide => glide.finish())")
        film.shot(panel, 600)
    film.shot(panel, 2000)
    film.save("trace.gif")


def check(lab):
    film = Film()
    panel, cell = lab.run(SLIP), lab.cell("%%check")
    panel.get_by_text("Look at line").wait_for()
    shot_when_still(lab, film, cell, 4000)
    press(panel, "Step through this case")
    for _ in range(5):
        press(panel, "Step")
        shot_when_still(lab, film, cell, 1000)
    lab.set_cell("%%check", SLIP.replace("1, len", "len"))
    lab.run_cell("%%check")
    panel.get_by_text("Right!").wait_for()
    shot_when_still(lab, film, cell, 2500)
    film.save("check.gif")


def queens(lab):
    lab.page.set_viewport_size({"width": 1280, "height": 900})
    game = lab.run("QueensGame(6, show_code=True)")
    for cell in [(0, 1), (1, 3), (2, 5), (4, 0)]:
        square(game, *cell).click()
    game.get_by_text("is not safe").wait_for()
    lab.page.mouse.move(0, 0)
    game.screenshot(path=HERE / "queens.png")


def shot_when_still(lab, film, part, milliseconds):
    lab.page.mouse.move(0, 0)
    lab.page.wait_for_timeout(1000)
    film.shot(part, milliseconds)


SCENES = {"trace": trace, "check": check, "queens": queens}


def main():
    with tempfile.TemporaryDirectory() as home, open_lab(Path(home)) as lab:
        lab.open(size=(1200, 900))
        for name in sys.argv[1:] or SCENES:
            SCENES[name](lab)


if __name__ == "__main__":
    main()
