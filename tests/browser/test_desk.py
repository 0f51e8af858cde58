import pytest
from playwright.sync_api import expect

from desk_class import FIFTEEN, Tab, grade, hand_in, uploaded
from lab import serve
from loopboard.classroom.marked_class import MarkedClass

expect.set_options(timeout=30_000)


@pytest.fixture
def address(tmp_path):
    hand_in(tmp_path, FIFTEEN)
    marks = grade(tmp_path)
    for name in ("random", "json", "ipykernel_launcher", "loopboard"):
        for folder in (marks, marks / ".loopboard"):
            (folder / f"{name}.py").write_text("raise SystemExit('a student was imported')", encoding="utf-8")
    with serve(tmp_path, opening=("desk", "marks")) as url_and_token:
        yield url_and_token


def decided(home):
    results = MarkedClass(home / "marks").results.values()
    return {result.name: result.decision.fields for result in results if result.decision.is_made}


def test_a_class_of_fifteen_is_settled_by_keyboard(browser, axe, address, tmp_path):
    tab = Tab(browser, *address)
    keyboard = tab.page.keyboard

    # Keys typed in a box are only text, even those that run on past Enter.
    expect(tab.name).to_have_text("dee")
    expect(tab.desk.locator("[data-marks=flag]")).to_be_in_viewport()
    keyboard.type("p4\n1 2\nzw3\n")
    expect(tab.desk.locator(".lb-screen")).to_contain_text("Q")
    expect(tab.desk.locator(".lb-screen .lb-typed")).to_have_text(["4⏎", "1 2⏎", "zw3⏎"])
    assert not axe.faults(tab.page, ".lb-desk")
    tab.press("Escape")
    tab.write("c", "dd z 0 <b>\nzero")
    assert decided(tmp_path) == {"dee": {"comment": "dd z 0 <b>"}}

    # A held key decides once, however long the next student has been up. Here that student is flagged too.
    keyboard.down("z")
    expect(tab.name).to_have_text("ada")
    tab.look()
    keyboard.down("z")
    keyboard.up("z")
    tab.look()
    assert decided(tmp_path).keys() == {"dee"}

    # Nor does a key that comes as the next student appears.
    tab.press("w")
    tab.desk.evaluate(
        """desk => new MutationObserver((_, observer) => {
            observer.disconnect();
            desk.dispatchEvent(new KeyboardEvent("keydown", { key: "z", bubbles: true }));
        }).observe(desk.querySelector("[data-part=place]"), { childList: true })"""
    )
    tab.press("3")
    expect(tab.name).to_have_text("ben")
    assert decided(tmp_path).keys() == {"dee", "ada"}

    # Words for a box that didn't open decide nothing, though there is a pause among them.
    tab.look()
    tab.desk.evaluate(
        """async desk => {
            const press = key => desk.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
            ["ArrowRight", "c"].forEach(press);
            await new Promise(go => setTimeout(go, 900));
            ["z", "4", "Enter"].forEach(press);
        }"""
    )
    tab.press("ArrowLeft")
    assert decided(tmp_path).keys() == {"dee", "ada"}

    tab.press("e")
    expect(tab.desk.locator(".lb-people label")).to_have_text(["ben", "cy"])
    tab.press("Enter", "4", "1", "u")
    expect(tab.name).to_have_text("cy")
    tab.press("2")
    expect(tab.name).to_have_text("eli")
    expect(tab.desk.locator(".lb-foot")).to_be_in_viewport(ratio=1)

    # A restart of the kernel loses neither the place nor a half-typed comment.
    tab.write("/", "oz")
    keyboard.type("cHalf")
    tab.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    expect(tab.status).to_contain_text("Saved. oz: comment")
    expect(tab.name).to_have_text("oz")
    assert decided(tmp_path)["oz"] == {"comment": "Half"}

    # After a slip in a box, what is typed again goes into that box.
    tab.write("/", "elli")
    expect(tab.desk.get_by_text("Nobody matches")).to_be_visible()
    tab.write("", "105, Eli")
    tab.write("t", "3l,5")
    expect(tab.status).to_contain_text("isn't a number")
    tab.write("", "31,5")

    # Halfway, another tab takes over.
    other = Tab(browser, *address)
    expect(other.name).to_have_text("fay")
    other.press("f")
    expect(tab.status).to_contain_text("has just been changed")
    tab.page.close()
    tab = other
    tab.press("e", "Enter", "2", "1")
    expect(tab.name).to_have_text("hal")
    tab.press("8", "4", "0")
    tab.press("g")
    expect(tab.desk.get_by_role("heading", name="6 of 15 still to settle")).to_be_visible()
    tab.press("Enter", "Enter", "0", "1", "2", "3", "4")

    expect(tab.desk.get_by_role("heading", name="Everyone is settled")).to_be_visible()
    assert not axe.faults(tab.page, ".lb-desk")
    with tab.page.expect_download() as download:
        tab.press("d")
    marks = tmp_path / "marks"
    assert download.value.path().read_bytes() == (marks / "gradebook-upload.csv").read_bytes()
    assert {name: float(mark) for name, mark in uploaded(marks).items()} == {
        **{"ada": 49, "ben": 50, "cy": 48, "dee": 0, "eli": 31.5, "fay": 48, "gus": 47, "hal": 46, "ida": 42},
        **{"jo": 50, "kit": 46, "lou": 47, "max": 48, "ned": 49, "oz": 50},
    }
    assert "dd z 0 &lt;b&gt;" in next(marks.glob("feedback/hal*")).read_text(encoding="utf-8")
    tab.page.close()
