from playwright.sync_api import expect

from helpers import sample
from lab import press

expect.set_options(timeout=20_000)


def test_playing_stepping_editing_and_handing_in(lab):
    faulty = sample("programs/angry-queens/05_one_diagonal.py")
    (lab.folder / "angry_queens_test.py").write_text(faulty, encoding="utf-8")
    bench = lab.run("%play angry_queens_test.py")
    box, cells = bench.get_by_label("Type a line for your program"), lab.cell_sources()
    box.click()
    lab.page.keyboard.type("dd\n4\n1 2\n")  # d d would delete the cell, if the notebook heard it
    expect(bench.get_by_title("changed by this turn")).to_have_text("Q")

    press(bench, "Step through this turn")
    for part in (".lp-say", ".lp-code .lp-current", ".lp-board"):
        expect(bench.locator(part).first).to_be_in_viewport(ratio=0.5)
    press(bench, "Back to the console")
    press(bench, "Show me")
    expect(bench.get_by_role("status").filter(has_text="up-right diagonal")).to_be_visible()
    assert lab.cell_sources() == cells

    press(bench, "Open the file")
    lab.page.locator(".jp-FileEditor .cm-content").click()
    right = sample("programs/angry-queens/01_correct.py")
    lab.page.evaluate("text => jupyterapp.shell.currentWidget.context.model.fromString(text)", right)
    lab.page.keyboard.press("Control+s")
    expect(bench).to_contain_text("Every step works")
    with lab.page.expect_download() as download:
        press(bench, "Get the file to hand in")
    assert download.value.suggested_filename == "angry_queens_test.py"
    assert download.value.path().read_text(encoding="utf-8") == right
    lab.close()
