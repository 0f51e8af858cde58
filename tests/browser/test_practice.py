import json

from playwright.sync_api import expect

from loopboard.course.catalog import Catalog
from loopboard.practice.problems import Recipe, make

RECIPE = {"topic": "loops", "generator": "add_up", "seed": 5, "slip": 0, "kind": "write", "level": 1}
TABLE = {**RECIPE, "kind": "table"}
KERNEL = "jupyterapp.shell.currentWidget.sessionContext.session.kernel"


def test_answers_are_typed_checked_and_kept_by_keyboard_alone(lab):
    stored = {
        "format": 1,
        "turns": [{"recipe": RECIPE, "asked": "loops"}, {"recipe": TABLE, "asked": "loops"}],
    }
    (lab.folder / "loopboard-practice.json").write_text(json.dumps(stored), encoding="utf-8")
    panel, keys = lab.run("%practice loops"), lab.page.keyboard
    rows = make(Catalog().lessons[2].topic, Recipe(**TABLE)).task.right_answer()
    expect(panel.get_by_role("textbox")).to_have_count(2 * len(rows), timeout=20_000)
    lab.page.evaluate(f"void {KERNEL}.requestExecute({{code: 'import time; time.sleep(2)'}})")
    for field, text in zip(panel.get_by_role("textbox").all(), sum(rows, []), strict=True):
        field.press_sequentially(f" {text}")
    keys.press("Enter")
    expect(panel, "the check mustn't overtake the typing").to_contain_text("Right!", timeout=20_000)

    panel.get_by_role("button", name="Previous").press("Enter")
    box = panel.get_by_label("Your code")
    box.press("ControlOrMeta+a")
    keys.type("total = 0\nfor dd in range(n):\ntotal += dd")
    expect(box).to_have_value("total = 0\nfor dd in range(n):\n    total += dd")
    lab.wait_for_file("loopboard-practice.json", "total += dd", 20)
    keys.press("Shift+Enter")
    expect(panel).to_contain_text("but your code gives", timeout=20_000)
    expect(box).to_be_focused()
    keys.press("Escape")
    expect(panel.get_by_role("button", name="Check")).to_be_focused()
    panel.get_by_role("button", name="Skip this one").press("Enter")
    expect(panel.locator(".lb-problem")).to_be_focused(timeout=20_000)
