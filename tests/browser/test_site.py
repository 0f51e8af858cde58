"""The offline site, as a learner with only a browser meets it."""

import json
import os
import zipfile

import pytest
from playwright.sync_api import expect

from helpers import QUEENS_WIN, loopboard, sample
from lab import LOAD, press, square
from lite import open_site
from loopboard.course import content

expect.set_options(timeout=20_000)
# Between them, all that Pyodide does its own way: input(), the workbench, the marker, modules and pictures.
TELLING = ("04", "08b", "09", "12", "13", "15", "17", "demo")
NOTEBOOKS = [
    path
    for path in content.notebooks()[1:]
    if path.name.startswith(TELLING) or os.environ.get("LOOPBOARD_EVERY_NOTEBOOK")
]


@pytest.fixture(scope="module")
def site(browser, npm, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "our-course"
    built = loopboard("site", folder, "--offline", "--no-solutions")
    assert built.returncode == 0, built.stderr
    # As on a default site whose network is down: Pyodide knows of matplotlib, but can't fetch it.
    lock = json.loads((path := folder / "static/pyodide/pyodide-lock.json").read_text(encoding="utf-8"))
    missing = {"name": "matplotlib", "file_name": "gone.whl", "imports": ["matplotlib"], "depends": []}
    lock["packages"]["matplotlib"] = lock["packages"]["micropip"] | missing
    path.write_text(json.dumps(lock), encoding="utf-8")
    with open_site(folder, browser) as running:
        running.open()
        yield running
        assert running.outside == []


def test_a_first_lab_and_coming_back_to_it(site, tmp_path):
    site.run_all()
    game = site.reveal("QueensGame(4)")
    for cell in QUEENS_WIN:
        square(game, *cell).click()
    expect(game.get_by_role("status")).to_contain_text("You won")
    trace = site.reveal("%%trace")
    press(trace, "Step")
    expect(trace).to_contain_text("safe is now True")

    answers = ["%%check count-squares\nsquares = n * 2", "%%check count-squares\nsquares = n * n"]
    program = f"%%check angry-queens\n{sample('programs/angry-queens/05_one_diagonal.py')}"
    site.switch_to("demo-for-the-projector.ipynb", same_kernel=True)
    site.run_cells(LOAD, *answers, "%%trace\nwhile True: pass", program)
    expect(site.reveal("n * 2")).to_contain_text("two rows")
    expect(site.reveal("n * 2")).to_contain_text("* is the wrong operator")
    expect(site.reveal("n * 2").get_by_role("button", name="Show the change")).to_have_count(0)
    expect(site.reveal("n * n")).to_contain_text("Right!")
    expect(site.reveal("n * n").get_by_role("button", name="model answer")).to_have_count(0)
    expect(site.reveal("while True: pass")).to_contain_text("didn't stop")
    expect(site.reveal("%%check angry")).to_contain_text("42.5 of 46")

    site.wait_until_saved()
    site.open()
    assert site.cell_sources()[1] == answers[0], "it opens the last notebook, as it was left"
    expect(site.cell("n * n").locator(".lb-standby")).to_be_visible()
    expect(site.cell("n * n").locator(".lb-standby")).to_contain_text("Right!")
    expect(site.cell("n * n").locator(".lb-dated")).not_to_contain_text("-0000")
    expect(site.page.get_by_text("Loading widget").locator("visible=true")).to_have_count(0)
    site.run_cells("progress()")  # with no %load_ext
    progress = site.reveal("progress()")
    expect(progress.get_by_title("Count the squares: passed")).to_be_visible()
    progress.get_by_label("Your name").fill("A")
    with site.page.expect_download() as download:
        press(progress, "Download my work")
    download.value.save_as(tmp_path / "work.zip")
    with zipfile.ZipFile(tmp_path / "work.zip") as work:
        assert json.loads(work.read("loopboard-progress.json"))["exercises"]["count-squares"]["attempts"] == 2
        assert {"loopboard-report.html", "assignments/stratagem.py", "01-decisions.ipynb"} <= set(
            work.namelist()
        )
    site.run_cells("progress()  # again")
    expect(site.reveal("# again").get_by_label("Your name")).to_have_value("A")


def test_no_plain_cell_freezes_the_page(site):
    asking = "while True:\n    try:\n        int(input('Size? '))\n    except:\n        pass"
    impatient = "from loopboard.running.plain_cells import hooks\neval(hooks.WATCH)._time_limit = 6"
    site.put_cells(
        'c = 1\nwhile c < 4:\n    print("at", c)', asking, impatient, "c = 0\nwhile c != 5:\n    c += 2"
    )
    site.run_cell("c < 4")
    expect(site.cell("c < 4")).to_contain_text("`c` is still `1`")
    expect(site.page.get_by_text("`c` is still `1`")).to_be_in_viewport()
    site.run_cell("Size?", wait=False)
    expect(site.page.locator(".jp-Stdin-input")).to_be_visible()
    site.command("notebook:interrupt-kernel")
    expect(site.cell("Size?")).to_contain_text("You stopped it")
    assert "\\u0003" not in json.dumps(site.outputs_of("Size?"))
    site.run_cell("hooks")
    site.run_cell("c != 5", wait=False)
    expect(site.cell("c != 5")).to_contain_text("still running")
    expect(site.cell("c != 5")).to_contain_text("run `%loopboard off`")
    site.set_cell("hooks", impatient.replace("6", "30"))
    site.run_cell("hooks")


@pytest.mark.parametrize("path", NOTEBOOKS, ids=lambda path: path.stem)
def test_the_notebook_runs_to_its_end_with_its_pictures(site, path):
    site.switch_to(path.name, same_kernel=True)  # starting Pyodide takes longer than a notebook does
    built = json.loads(path.read_text(encoding="utf-8"))
    if path.stem == "demo-for-the-projector":  # the tests above write in it, and the site saves that
        cells = [{"cell_type": c["cell_type"], "source": "".join(c["source"])} for c in built["cells"]]
        refill = """cells => {
            const shared = jupyterapp.shell.currentWidget.model.sharedModel, old = shared.cells.length;
            shared.insertCells(old, cells);
            shared.deleteCellRange(0, old);
        }"""
        site.page.evaluate(refill, cells)
    assert len(site.cell_sources()) == len(built["cells"])
    site.run_all()
    pictures = sum("image/png" in output.get("data", {}) for output in site.outputs())
    assert pictures == path.read_text(encoding="utf-8").count('"image/png": "')
