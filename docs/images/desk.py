"""Makes the picture of the desk, from sample programs:  python docs/images/desk.py"""

import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "tests" / "support"))
from desk_class import FIFTEEN, Tab, grade, hand_in
from helpers import sample
from lab import open_browser, serve


def main():
    programs = [*FIFTEEN.values(), sample("programs/angry-queens/04_aliased_rows.py")]
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        hand_in(home, {f"student{chr(ord('a') + n)}": source for n, source in enumerate(programs)})
        grade(home)
        with serve(home, opening=("desk", "marks")) as address, open_browser() as browser:
            tab = Tab(browser, *address)
            tab.press("z", "w", "3")
            tab.write("/", "studentp")
            tab.write("c", "Make each row a list of its own.")
            tab.desk.screenshot(path=Path(__file__).with_name("desk.png"))


if __name__ == "__main__":
    main()
