"""A beginner's ordinary slips, in JupyterLab."""

import json
import re
import zipfile

import nbformat
from playwright.sync_api import expect

from helpers import ROOT
from lab import open_lab, press
from loopboard.course.catalog import Catalog

expect.set_options(timeout=20_000)

FLOOD = 'c = 1\nwhile c < 4:\n    print("at column", c)'
ASKING = """\
while True:
    try:
        n = int(input("Size? "))
        break
    except:
        print("again")"""


def test_a_flood_is_stopped_and_leaves_a_small_notebook(lab):
    page = lab.switch_to(name := lab.write(FLOOD))
    lab.command("notebook:run-all-cells")
    expect(page.get_by_text("`c` is still `1`")).to_be_in_viewport()
    lab.command("docmanager:save")
    assert (lab.folder / name).stat().st_size < 5_000


def test_the_stop_button_ends_a_bare_except_and_a_long_cell_mentions_it(lab):
    page = lab.switch_to(lab.write(ASKING, "c = 0\nwhile c != 5:\n    c += 2"))
    lab.run_cell("Size?", wait=False)
    expect(page.locator(".jp-Stdin-input")).to_be_visible()
    lab.command("notebook:interrupt-kernel")
    expect(page.get_by_text("You stopped it on line 3.")).to_be_visible()
    expect(page.locator(".jp-Stdin-input:visible")).to_have_count(0)
    lab.run_cell("c != 5", wait=False)
    expect(page.get_by_text("press ■ in the toolbar")).to_be_visible()
    lab.command("notebook:interrupt-kernel")
    expect(page.get_by_text("You stopped it")).to_have_count(2)
    expect(page.get_by_text("press ■ in the toolbar")).to_have_count(0)


def test_a_double_click_on_hint_opens_one_stage(lab):
    panel = lab.run("%%check queens-left\n# nothing yet")
    panel.get_by_role("button", name="Hint").dblclick(delay=60)
    expect(panel).to_contain_text("Hint 1.")
    panel.get_by_role("button", name="Show the solution…").dblclick(delay=60)
    expect(panel).to_contain_text("will note that you saw the solution")
    expect(panel).not_to_contain_text("A model answer")
    press(panel, "Show it, and note that")
    expect(panel.get_by_text("A model answer")).to_be_in_viewport()


def test_the_printed_commands_work_in_the_terminal_and_in_a_cell(lab):
    texts = [path.read_text(encoding="utf-8") for path in sorted((ROOT / "lessons").rglob("*.md"))]
    commands = sorted(
        {c for text in texts for c in re.findall(r"`((?:%run|python|loopboard play) [^`]+)`", text)}
    )
    assert len(commands) >= 4
    for command in commands:
        greeting = "Angry Queens Game" if "queens" in command else "From position"
        if command.startswith("%run"):
            page = lab.switch_to(lab.write(command))
            lab.command("notebook:run-all-cells", wait=False)
            expect(page.locator(".jp-OutputArea").get_by_text(greeting)).to_be_visible()
            lab.command("notebook:interrupt-kernel")
        else:
            assert greeting in lab.in_terminal(command, until=greeting)


def test_nothing_is_lost_or_stale_after_the_page_and_the_server_go(browser, tmp_path):
    with open_lab(tmp_path, browser) as lab:
        page = lab.open()
        lab.run_cell("progress()")  # all of these before the %load_ext cell
        expect(lab.reveal("progress()")).to_contain_text("0 of 5")
        lab.run_cell("%question first-guess")
        press(lab.reveal("%question first-guess"), Catalog().find("first-guess").right_answer())
        lab.set_cell("%%check count-squares", "%%check count-squares\nsquares = n * n")
        lab.run_cell("%%check count-squares")
        expect(lab.reveal("%%check count-squares")).to_contain_text("Right!")
        lab.run_cell("%load_ext")
        assert not lab.outputs_of("%load_ext")

        lab.command("kernelmenu:restart", wait=False)
        with page.expect_response("**/restart*"):
            page.get_by_role("button", name="Confirm Kernel Restart").click()
        expect(lab.cell("%%check count-squares").get_by_text("A saved picture, from")).to_be_visible()
        expect(lab.cell("%%check count-squares").locator(".lb-panel")).to_be_hidden()
        lab.set_cell("%%check queens-left", "%%check queens-left\nleft = n - pla")
        lab.wait_for_file("00-start-here.ipynb", "left = n - pla", seconds=10)
    assert not list(tmp_path.glob("jupyter_config_dir/lab/user-settings/*/*")), (
        "their own settings are untouched"
    )

    with open_lab(tmp_path, browser) as lab:
        page = lab.open()
        expect(page.get_by_text("2 of 5")).to_be_in_viewport()
        expect(lab.cell("%question first-guess").locator(".lb-standby")).to_contain_text("✓ passed")

        # The answer is lost from its cell, and then so is the cell's first line.
        lab.set_cell("%%check count-squares", "%%check count-squares\n# Write your code here.")
        lab.run_cell("%%check count-squares")
        press(lab.reveal("%%check count-squares"), "Put it back in the cell")
        assert "%%check count-squares\nsquares = n * n" in lab.cell_sources()
        lab.set_cell("%%check count-squares", "squares = n * n")
        lab.run_cell("squares = n * n")
        expect(lab.cell("squares = n * n")).to_contain_text("Put %%check count-squares back")

        lab.run_cell("progress()")
        progress = lab.reveal("progress()")
        progress.get_by_label("Your name").fill("A")
        for version in ("first", "second"):
            lab.set_cell("%%check queens-left", f"%%check queens-left\n# {version}")
            with page.expect_download() as download:
                press(progress, "Download my work")
            with zipfile.ZipFile(download.value.path()) as work:
                notebook = nbformat.reads(work.read("00-start-here.ipynb").decode(), 4)
                assert f"%%check queens-left\n# {version}" in [cell.source for cell in notebook.cells]
                assert json.loads(work.read("loopboard-progress.json"))["exercises"]["first-guess"][
                    "passed_at"
                ]

        progress.get_by_title("Build a board: to do").click()
        expect(page.locator(".jp-Cell:visible", has_text="%%check make-board")).to_be_in_viewport()
