"""A Canvas class for the desk's tests and its benchmark, and a browser tab with the desk in it."""

import csv

from helpers import sample
from loopboard import cli

RIGHT, USES_DEF, EXTRA_STATE, STUCK_COUNTER, NO_REMOVAL = (
    sample(f"programs/angry-queens/{name}.py")
    for name in ("01_correct", "12_uses_def", "13_extra_state", "08_counter_stuck", "11_no_removal")
)
NO_COLON = RIGHT.replace(":\n    ", "\n    ", 1)
NEEDS_A_WINDOW = "import pygame\n\nsize = input()\n"
FIFTEEN = {
    "ada": USES_DEF,
    "ben": USES_DEF,
    "cy": USES_DEF,
    "dee": EXTRA_STATE,
    "eli": NEEDS_A_WINDOW,
    "fay": NO_COLON,
    "gus": NO_COLON,
    "hal": NO_REMOVAL,
    "ida": NO_REMOVAL,
    **dict.fromkeys(["jo", "kit", "lou", "max", "ned", "oz"], RIGHT),
}


def hand_in(home, programs):
    """Their ids count from 101."""
    (home / "in").mkdir(exist_ok=True)
    rows = [
        ["Student", "ID", "SIS Login ID", "Section", "Angry Queens (7)"],
        ["Points Possible", "", "", "", 50],
    ]
    for number, (name, source) in enumerate(programs.items(), 101):
        (home / "in" / f"{name}_{number}_9{number}_queens.py").write_text(source, encoding="utf-8")
        rows.append([name, number, name, "A", ""])
    with open(home / "export.csv", "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def grade(home, jobs=1):
    paths = [home / "in", "--out", home / "marks", "--gradebook", home / "export.csv"]
    assert cli.main(["grade", "angry-queens", *map(str, paths), "--jobs", str(jobs)]) == 0
    return home / "marks"


def uploaded(marks):
    with open(marks / "gradebook-upload.csv", encoding="utf-8-sig", newline="") as file:
        return {row["Student"]: row["Angry Queens (7)"] for row in csv.DictReader(file) if row["ID"]}


class Tab:
    def __init__(self, browser, url, token):
        self.page = browser.new_page(viewport={"width": 1280, "height": 720})
        self.page.set_default_timeout(60_000)
        self.page.goto(f"{url}/?token={token}")
        self.desk = self.page.locator(".lb-desk")
        self.name = self.desk.locator("[data-part=who] h2")
        self.status = self.desk.get_by_role("status")
        self.look()

    def look(self):
        """Waits, as a person would, until the kernel has answered and the view has been seen."""
        ready = "document.querySelector('.lb-desk[data-ready]:not([data-waiting])') !== null"
        self.page.wait_for_function(ready, polling=25)

    def press(self, *keys):
        for key in keys:
            self.look()
            self.page.keyboard.press(key)
        self.look()

    def write(self, key, text):
        self.look()
        self.page.keyboard.type(f"{key}{text}\n")
        self.look()
