"""What the page says, and shows, when the thing that matters is out of sight."""

import pytest
from playwright.sync_api import expect

from lab import NOTEBOOK, press

expect.set_options(timeout=20_000)

TALL = "# a tall cell" + "\n#" * 120


def notice(lab):
    return lab.page.locator(".lb-notices p:visible")


def test_typing_never_overwrites_what_another_tab_saved(lab):
    page = lab.switch_to(name := lab.write("mine = 1"))
    path = lab.folder / name

    def clash(theirs):
        lab.command("docmanager:save")
        page.wait_for_function(f"!{NOTEBOOK}.model.dirty")
        path.write_text(path.read_text(encoding="utf-8").replace("= 1", theirs), encoding="utf-8")
        lab.cell("mine").locator(".cm-content").click()
        page.keyboard.type(" # a")
        expect(notice(lab)).to_contain_text("probably open in another browser tab")
        page.keyboard.type(" b \n c", delay=500)
        expect(page.locator(".jp-Dialog")).to_have_count(0)
        assert theirs in path.read_text(encoding="utf-8") and "# a b" in lab.cell_sources()[1]

    clash("= 1 + 20")
    press(notice(lab), "Load the other version, and lose this one")
    expect(notice(lab)).to_have_count(0)
    assert lab.cell_sources()[1] == "mine = 1 + 20"
    clash("= 1 + 300")
    press(notice(lab), "Keep this version, and lose the other")
    expect(notice(lab)).to_have_count(0)
    lab.wait_for_file(name, "# a b", seconds=10)
    lab.set_cell("mine", "later = 1")
    lab.wait_for_file(name, "later = 1", seconds=20)


def test_an_input_box_that_is_out_of_sight_or_lost_is_pointed_out(lab):
    page = lab.switch_to(name := lab.write("input('Size? ')", TALL, "print(6 * 7)"))
    lab.run_cell("Size?", wait=False)
    expect(page.locator(".jp-Stdin-input")).to_be_visible()
    lab.cell("6 * 7")
    press(notice(lab), "Go to the box")
    expect(page.locator(".jp-Stdin-input")).to_be_in_viewport()
    expect(page.locator(".jp-Stdin-input")).to_be_focused()
    expect(notice(lab)).to_have_count(0)

    page.goto(f"{lab.url}/lab/workspaces/reloaded/tree/{name}")
    expect(notice(lab)).to_contain_text("still waiting at an input()", timeout=60_000)
    lab.command("notebook:interrupt-kernel")
    expect(notice(lab)).to_have_count(0)
    lab.run_cell("6 * 7")
    expect(lab.cell("6 * 7")).to_contain_text("42")


def test_slow_printing_hides_neither_the_note_nor_the_ending(lab):
    page = lab.switch_to(lab.write("import time\nwhile time.time():\n    print('hi')\n    time.sleep(.02)"))
    lab.run_cell("sleep", wait=False)
    expect(notice(lab)).to_contain_text("press ■ in the toolbar")
    lab.command("notebook:interrupt-kernel")
    expect(page.get_by_text("You stopped it")).to_be_in_viewport()
    expect(notice(lab)).to_have_count(0)


def test_an_error_breaks_between_words_and_can_be_read_in_the_dark(lab):
    page = lab.switch_to(lab.write("print(cont)"))
    lab.run_cell("cont")
    lab.use_theme("Dark")
    line = page.locator(".ansi-red-fg", has_text="NameError")
    expect(line).to_have_css("color", "rgb(255, 201, 196)")
    expect(line).to_have_css("word-break", "normal")
    lab.use_theme("Light")


def test_help_that_opens_below_the_fold_is_brought_into_view(lab):
    lab.open(lab.write("%%check rim-squares\nrim = 'no'" + "\n#" * 12), size=(1280, 720))
    lab.run_cell("%%check")
    panel = lab.reveal("%%check")
    button, opened = panel.locator(".lb-one-click"), panel.locator(".lb-help > *")
    while "will note" not in panel.inner_text():
        count = opened.count()
        button.evaluate("button => button.scrollIntoView({block: 'end'})")
        button.click()
        expect(opened).to_have_count(count + 1)
        lab.page.wait_for_timeout(1500)
        expect(opened.last).to_be_in_viewport(ratio=0.95)
    lab.close()


@pytest.mark.parametrize(
    ("cells", "words"),
    [([], "first line: %question first-guess"), (["%question first-guess"], "turned into text")],
)
def test_a_link_to_a_lost_cell_says_how_to_get_it_back(lab, cells, words):
    page = lab.switch_to("00-start-here.ipynb")
    page.evaluate(
        f"""texts => {{
            const cells = {NOTEBOOK}.model.sharedModel;
            cells.deleteCellRange(0, cells.cells.length);
            cells.insertCells(0, texts.map(source => ({{cell_type: "markdown", source}})));
            cells.insertCell(0, {{cell_type: "code", source: "progress()"}});
        }}""",
        cells,
    )
    lab.run_cell("progress()")
    lab.reveal("progress()").locator("[data-lb-task=first-guess]").last.click()
    expect(notice(lab)).to_contain_text(words)
    press(notice(lab), "Close")
    lab.close()


def test_a_reload_returns_to_the_place_in_each_open_notebook(lab):
    first, second = (lab.write(TALL, "# asked", f"{name} = 1") for name in ("first", "second"))
    page = lab.open(first)
    lab.run_all()
    lab.command("docmanager:save")
    with page.expect_response(
        lambda reply: (
            "/api/workspaces/" in reply.url and f"notebook:{second}" in (reply.request.post_data or "")
        )
    ):
        lab.command("docmanager:open", path=second)
    lab.wait_until_idle()
    lab.run_all()
    lab.command("docmanager:save")
    page.reload()
    lab.wait_until_idle()
    for name, last_cell in ((second, "second = 1"), (first, "first = 1")):
        lab.command("docmanager:open", path=name)
        expect(page.get_by_text(last_cell).locator("visible=true")).to_be_in_viewport()
    lab.close()
