"""The offline site, as a learner with only a browser meets it."""

import json
import zipfile

import pytest
from playwright.sync_api import expect

from helpers import QUEENS_WIN, loopboard, sample
from lab import LOAD, press, square
from lite import open_site
from loopboard.course import content

expect.set_options(timeout=20_000)


@pytest.fixture(scope="module")
def site(browser, npm, tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "our-course"
    built = loopboard("site", folder, "--offline", "--no-solutions")
    assert built.returncode == 0, built.stderr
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
    expect(site.reveal("n * 2")).to_contain_text("That counts two rows")
    expect(site.reveal("n * n")).to_contain_text("Right!")
    expect(site.reveal("n * n").get_by_role("button", name="model answer")).to_have_count(0)
    expect(site.reveal("while True: pass")).to_contain_text("didn't stop")
    expect(site.reveal("%%check angry")).to_contain_text("42.5 of 46")

    site.open()  # which may bring back either notebook
    site.run_cells(LOAD, "progress()")
    progress = site.reveal("progress()")
    expect(progress.get_by_title("Count the squares: passed")).to_be_visible()
    progress.get_by_label("Your name").fill("A")
    press(progress, "Save a report to hand in")
    with site.page.expect_download() as download:
        progress.get_by_role("link", name="Download my work").click()
    download.value.save_as(tmp_path / "work.zip")
    with zipfile.ZipFile(tmp_path / "work.zip") as work:
        assert json.loads(work.read("loopboard-progress.json"))["exercises"]["count-squares"]["attempts"] == 2
        assert {"loopboard-report.html", "assignments/stratagem.py", "01-decisions.ipynb"} <= set(
            work.namelist()
        )


@pytest.mark.parametrize("path", content.notebooks()[1:], ids=lambda path: path.stem)
def test_the_notebook_runs_to_its_end_with_its_pictures(site, path):
    site.switch_to(path.name, same_kernel=True)  # starting Pyodide takes longer than a notebook does
    assert len(site.cell_sources()) == len(json.loads(path.read_text(encoding="utf-8"))["cells"])
    site.run_all()
    pictures = sum("image/png" in output.get("data", {}) for output in site.outputs())
    assert pictures == path.read_text(encoding="utf-8").count('"image/png": "')
