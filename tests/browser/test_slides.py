"""Decks, opened from file:// with no network."""

import pytest
from playwright.sync_api import expect

from decks import faults, open_deck
from helpers import SAMPLES
from loopboard.course.course import Course
from loopboard.publishing.slides import decks_html

BUILT_IN = [*(lesson.name for lesson in Course.load().lessons), "demo-for-the-projector"]


@pytest.fixture(scope="module")
def own_deck(browser, tmp_path_factory):
    """Of an instructor's lesson that has no marks."""
    course = Course.load(SAMPLES / "unmarked-course")
    path = tmp_path_factory.mktemp("slides") / "own.html"
    path.write_text(decks_html(course, course.lessons)["20-corners"], encoding="utf-8")
    page = open_deck(browser, path)
    yield page
    assert page.errors == []
    page.context.close()


def go_to(page, id):
    page.evaluate("id => Reveal.slide(Reveal.getIndices(document.getElementById(id)).h, 0, -1)", id)
    return page.locator(f"section#{id}")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_slide_fits_in_every_state(browser, pack, name):
    page = open_deck(browser, pack / "slides" / f"{name}.html")
    assert faults(page) == []
    page.context.close()


def test_the_measure_finds_each_kind_of_fault(own_deck):
    assert faults(own_deck) == []
    spoilt = own_deck.add_style_tag(
        content="""
            #top-corners .lead { height: 800px; }
            #top-corners--solution h2 { margin-left: 900px; white-space: nowrap; }
            #last-index .is-revealed .reason { font-size: 17px; }
            #on-walk-along-the-top:not(:has(.stop:not(.visible))) .lp-code { max-height: 2em; }
        """
    )
    found = faults(own_deck)
    spoilt.evaluate("style => style.remove()")
    assert 'top-corners: <div class="content"> overflows' in found
    assert 'top-corners--solution: <h2 class=""> is off the slide' in found
    assert 'last-index: <p class="reason"> has type of under 18px' in found
    assert 'on-walk-along-the-top: <div class="lp-code lp-colours"> overflows' in found


def test_a_clicker_steps_a_trace_both_ways_and_then_moves_on(own_deck):
    slide = go_to(own_deck, "on-walk-along-the-top")
    expect(slide.locator(".lp-board")).to_be_visible()  # though an earlier cell made it
    press(own_deck, *["PageDown"] * 4)
    expect(slide.locator(".lp-variables")).to_contain_text("count = 1")
    press(own_deck, "PageUp")
    expect(slide.locator(".lp-variables")).to_contain_text("count = 0")
    slide.get_by_role("button", name="End").click()
    expect(slide.locator(".lp-output")).to_have_text("2")
    expect(slide.locator(".ending")).to_be_hidden()
    press(own_deck, "PageDown")
    expect(slide.locator(".ending")).to_be_visible()
    press(own_deck, "PageDown")
    assert own_deck.evaluate("Reveal.getCurrentSlide().id") != "on-walk-along-the-top"


def test_a_choice_gets_its_reason_and_revealing_gives_them_all(own_deck):
    slide = go_to(own_deck, "last-index")
    reasons = slide.locator(".reason:visible")
    expect(slide.locator(".setting .board")).to_be_visible()
    expect(reasons).to_have_count(0)
    slide.get_by_role("button", name="3").click()
    expect(reasons).to_have_text(["That is the length."])
    press(own_deck, "PageDown")
    expect(reasons).to_have_count(3)
    expect(slide.locator(".is-right .reason")).to_have_text("Indexes start at 0.")


def test_a_route_is_clicked_checked_and_revealed(own_deck):
    slide = go_to(own_deck, "down-the-side")

    def reply_to(*squares):
        slide.get_by_role("button", name="Clear").click()
        for square in squares:
            slide.locator(f'[data-square="{square}"]').click()
        slide.get_by_role("button", name="Check").click()
        return slide.get_by_role("status").inner_text()

    assert reply_to("0,0", "1,0", "2,0").startswith("✓")
    assert reply_to("0,0", "0,1", "0,2") == "✗ Not quite. That goes along the top."
    press(own_deck, "PageDown")
    expect(slide.locator('[data-square="2,0"] b')).to_have_text("3")
    expect(slide.locator(".wrong-route")).to_be_visible()


def test_a_table_is_typed_checked_and_revealed_by_rows(own_deck):
    slide = go_to(own_deck, "running-total")
    first, second = slide.locator("input").all()
    first.fill("7")
    first.press("Enter")
    expect(slide.get_by_role("status")).to_contain_text("✗ Look again at total in pass 1.")
    press(own_deck, "PageDown")
    expect(first).to_have_value("3")
    expect(second).to_have_value("")
    second.fill("7")
    second.press("Enter")
    expect(slide.get_by_role("status")).to_contain_text("✓")


def test_lines_come_with_an_instruction_and_are_put_in_order(own_deck):
    slide = go_to(own_deck, "corner-lines")
    expect(slide.get_by_text("Click the lines in an order that works")).to_be_visible()
    for order, sign in [(["last =", "rows ="], "✗"), (["rows =", "last ="], "✓")]:
        for button in ["Clear", *order, "Check"]:
            slide.get_by_role("button", name=button).click()
        expect(slide.get_by_role("status")).to_contain_text(sign)


def test_a_prediction_is_clicked_or_given_away_and_names_no_missing_switch(browser, pack):
    page = open_deck(browser, pack / "slides/demo-for-the-projector.html", "#/on-which-square-comes-next")
    slide = page.locator("section.present")
    expect(slide.locator(".lp-cell:not(.lp-absent)")).to_have_count(12)
    slide.get_by_role("button", name="row 0, column 0").click()
    expect(slide.locator(".lp-say")).to_have_attribute("data-tone", "good")
    press(page, *["PageDown"] * 5)
    expect(slide.locator(".lp-value", has_text="Q")).to_have_count(6)
    assert "Switch" not in slide.inner_text()
    page.context.close()


def test_the_speakers_view_has_the_plans_notes_and_follows_the_room(own_deck):
    go_to(own_deck, "top-corners")
    with own_deck.expect_popup() as opened:
        press(own_deck, "s")
    speaker = opened.value
    notes = speaker.locator(".speaker-controls-notes")
    expect(notes).to_contain_text("Count the columns on your fingers.", timeout=30_000)
    expect(notes).to_contain_text("Only two columns matter.")
    go_to(own_deck, "on-walk-along-the-top")
    mirror = speaker.frame_locator("#current-slide iframe").locator("#on-walk-along-the-top.present")
    expect(mirror).to_be_visible(timeout=30_000)
    for steps in range(1, 5):  # one at a time, since the two windows send each other their places
        press(own_deck, "PageDown")
        expect(mirror.locator(".stop.visible")).to_have_count(steps, timeout=30_000)
    expect(mirror.locator(".lp-variables")).to_contain_text("count = 1")
    speaker.close()
