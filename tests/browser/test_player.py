"""The player in a saved page, opened from disk with no kernel and no network."""

import pytest
from playwright.sync_api import expect

from lab import press, square
from loopboard.running import player, record
from loopboard.running.player.embedding import whole
from loopboard.running.player.parts import Parts

GIVEN = {"board": [["a", "b"], ["c", "d"]]}
SCAN = "for r in range(2):\n    for c in range(2):\n        print(board[r][c])"
# The parts that are cut off by their own frame, or by the window.
OUT_OF_SIGHT = """() => [
    ".lp-say", ".lp-controls", ".lp-board", ".lp-code .lp-current", ".lp-just-set",
].filter(part => {
    const node = document.querySelector(part), inner = node.getBoundingClientRect();
    const frame = (node.closest("[role=group]") ?? node).getBoundingClientRect();
    return inner.top < frame.top - 1 || inner.bottom > Math.min(frame.bottom, innerHeight) + 1
        || inner.right > Math.min(frame.right, innerWidth) + 1;
})"""


@pytest.fixture(scope="module")
def page(browser):
    opened = browser.new_page()
    yield opened
    opened.close()


@pytest.fixture
def show(page, tmp_path):
    errors = []

    def open_saved(source, size=(1000, 700), motion="no-preference"):
        record(source, GIVEN).save(tmp_path / "page.html")
        page.set_viewport_size({"width": size[0], "height": size[1]})
        page.emulate_media(reduced_motion=motion)
        page.goto((tmp_path / "page.html").as_uri())
        return page.get_by_role("status")

    page.on("pageerror", note := lambda error: errors.append(error))
    yield open_saved
    page.remove_listener("pageerror", note)
    assert not errors


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def test_buttons_keys_the_slider_and_play_all_step(page, show):
    status = show(SCAN)
    keys(page, "PageDown")  # before anything has the focus
    press(page, "Step")
    keys(page, "ArrowRight")
    expect(page.get_by_title("being read")).to_contain_text("a")
    picture = page.locator(".lp-body").inner_text()
    keys(page, "ArrowDown", "ArrowDown")
    expect(status).to_contain_text("the inner loop is finished")
    keys(page, "ArrowLeft", "PageUp", "ArrowLeft")
    assert page.locator(".lp-body").inner_text() == picture
    keys(page, "End")
    expect(page.locator(".lp-output")).to_have_text("a b c d")
    page.get_by_role("slider").fill("0")
    expect(status).to_contain_text("Nothing has run yet")
    page.get_by_label("Speed").select_option("fast")
    keys(page, "p")
    expect(status).to_contain_text("That was the last step")
    expect(page.get_by_role("button", name="Play")).to_be_visible()


@pytest.mark.parametrize(("motion", "glides"), [("no-preference", True), ("reduce", False)])
def test_the_cursor_glides_unless_asked_not_to_and_the_indexes_sit_on_their_labels(
    page, show, motion, glides
):
    show(SCAN, motion=motion)
    moving = """async () => {
        const { player } = document.querySelector(".lb-player");
        await new Promise(go => requestAnimationFrame(() => requestAnimationFrame(go)));
        player.go(4);
        document.body.offsetWidth;
        player.step();
        return document.querySelector(".lp-cursor").getAnimations().length > 0;
    }"""
    assert page.evaluate(moving) == glides
    expect(page.locator(".lp-pointed")).to_have_text(["c1", "r0"])
    page.evaluate("document.getAnimations().forEach(one => one.finish())")
    cursor, cell = page.locator(".lp-cursor").bounding_box(), page.get_by_title("being read").bounding_box()
    assert abs(cursor["x"] - cell["x"]) < 4 and abs(cursor["y"] - cell["y"]) < 4


def test_the_table_fills_in_beside_the_board(page, show):
    show(SCAN)
    page.get_by_label("Trace table").check()
    keys(page, *["ArrowRight"] * 4)
    expect(page.locator("tbody tr").last.locator("td")).to_have_text(["1.2", "0", "1", "", ""])
    keys(page, "ArrowRight")
    expect(page.locator("tbody tr").last).to_contain_text("board[0][1]")
    board, table = page.locator(".lp-board").bounding_box(), page.locator("table").bounding_box()
    assert board["x"] + board["width"] <= table["x"] and abs(board["y"] - table["y"]) < 5


def test_predicting_is_scored_and_only_full_marks_get_a_star(page, show):
    status = show("for c in range(3):\n    print(board[0][c])")
    page.get_by_label("Predict").check()
    keys(page, "ArrowRight", "ArrowDown", "End", "p")
    expect(status).to_contain_text("that the code visits first")
    expect(page.locator(".lp-output")).to_have_text("")
    square(page, 1, 0).click()
    expect(status).to_contain_text("No, it went to board[0][0]")
    keys(page, "ArrowUp", "ArrowRight", "Enter")
    press(page, "Off the board")
    expect(status).to_contain_text("IndexError. You predicted 2 of 3 cells")
    expect(status).not_to_contain_text("★")

    for first, score in [("Show the answer", "2 of 2"), (None, "3 of 3")]:
        press(page, "Predict again")
        press(page, first) if first else square(page, 0, 0).click()
        square(page, 0, 1).click()
        press(page, "Off the board")
        expect(status).to_contain_text(score)
        assert ("★" in status.inner_text()) == (first is None)
    page.get_by_label("Predict").uncheck()
    keys(page, "Home")
    expect(status).to_contain_text("Nothing has run yet")


def test_the_learners_text_stays_text(page, show):
    text = "😀</script><img src=x>&lt;'{right}</noscript><!--"
    status = show(f'xs = ["<img>"]\ns = "{text}"\nprint(s)\nraise ValueError(s)')
    page.get_by_label("Trace table").check()
    for part in (status, *map(page.locator, [".lp-code", ".lp-variables", ".lp-output", "tbody"])):
        expect(part).to_contain_text(text)
    expect(page.locator("img")).to_have_count(0)


@pytest.mark.parametrize("size", [(860, 560), (520, 700)])
def test_long_code_and_a_big_board_fit_in_one_view(page, show, size):
    padding = "".join(
        f"# a remark that is a good deal longer than the frame is wide, {n}\n" for n in range(40)
    )
    walk = "board = [[0] * 12 for _ in range(12)]\nfor r in range(12):\n    x = board[r][r]\n"
    show(padding + walk + padding, size)
    page.evaluate("document.querySelector('.lb-player').player.go(30)")
    for switch in (None, "Trace table", "Predict"):
        if switch:
            page.get_by_label(switch).check()
        page.wait_for_function(f"({OUT_OF_SIGHT})().length === 0", timeout=5000)


def test_present_fills_the_screen_with_larger_type_and_a_clicker_steps(page, show):
    status = show(SCAN, (1280, 720))
    press(page, "Present")
    expect(page.locator(".lb-player")).to_have_css("font-size", "24px")
    page.evaluate("document.activeElement.blur()")
    keys(page, "PageDown", "PageDown", "PageUp")
    expect(status).to_contain_text("Pass 1 of the outer loop")
    assert page.evaluate(OUT_OF_SIGHT) == []
    keys(page, "Escape")
    expect(page.get_by_role("button", name="Present", exact=True)).to_be_visible()


@pytest.mark.parametrize(("names", "is_whole"), [("aaaaaaaaa", True), ("abcdefghi", False)])
def test_a_room_sees_the_whole_program_unless_that_would_hide_variables(page, show, names, is_whole):
    show("".join(f"{name * 12} = 1\n" for name in names) + SCAN, (1280, 720))
    press(page, "Present")
    expect(page.locator(".lp-body")).to_have_attribute("data-shape", "tall")
    page.evaluate("document.querySelector('.lb-player').player.go(12)")
    assert page.locator(".lp-code").evaluate("box => box.scrollHeight <= box.clientHeight + 1") == is_whole
    code, variables = (page.locator(part).bounding_box() for part in (".lp-code", ".lp-variables"))
    start, size = ("x", "width") if is_whole else ("y", "height")
    assert variables[start] >= code[start] + code[size]


def test_start_shows_the_first_line_again(page, show):
    show("x = 1\n" * 60)
    keys(page, "End", "Home")
    expect(page.locator(".lp-line").first).to_be_in_viewport(ratio=1)


def test_a_quiz_looks_the_same_whatever_is_to_come(page):
    def first_steps(row, step):
        code = f"r = {row}\nn = 0\nwhile n < 1:\n    x = board[r][0]\n    n += {step}\nprint(x)"
        parts = Parts(record(code, GIVEN, max_steps=200, budget=500), {"quiz": True})
        page.set_content(player.assets() + player.embed(whole(parts)))
        page.evaluate("document.querySelector('.lb-player').player.go(2)")
        expect(page.get_by_role("slider")).to_be_hidden()
        return [page.locator(part).bounding_box() for part in (".lp-printed", ".lp-grid", ".lp-count")]

    assert first_steps("+1", 1) == first_steps("-1", 0)


def test_the_board_keeps_its_size_when_the_room_shrinks_round_the_cursor(page, show):
    show(SCAN, (1280, 720))
    press(page, "End")
    side = page.locator(".lp-cell").first.evaluate("cell => getComputedStyle(cell).height")
    press(page, "Present")
    expect(page.locator(".lp-cell").first).not_to_have_css("height", side)
    keys(page, "Escape")
    expect(page.locator(".lp-cell").first).to_have_css("height", side)


def test_long_lines_wrap_before_a_wide_board_is_cut(page, show):
    walk = "board = [[False] * 9 for _ in range(9)]\nfor r in range(9):\n    x = board[r][r]"
    show(f"{walk}  # {'and so on ' * 6}", (760, 560))
    page.evaluate("document.querySelector('.lb-player').player.go(14)")
    page.wait_for_function(f"({OUT_OF_SIGHT})().length === 0", timeout=5000)


def test_predict_begins_when_its_part_comes_even_after_a_step(page, show):
    status = show(SCAN)
    page.evaluate("({ recording } = document.querySelector('.lb-player')), (late = recording.parts.predict)")
    page.evaluate("delete recording.parts.predict")
    page.get_by_label("Predict").check()
    expect(status).to_contain_text("still on its way")
    press(page, "Step")
    page.evaluate("recording.add('predict', late)")
    expect(status).to_contain_text("that the code visits first")


def test_a_page_may_hold_several_and_step_them_by_script(page):
    one, two = (player.embed(record(source), settings=False) for source in ("x = 1", "1 / 0\n"))
    page.set_content(one + player.assets() + two)
    moves = "[...document.querySelectorAll('.lb-player')].map(({player: p}) => [p.step(), p.atEnd, p.step()])"
    assert page.evaluate(moves) == [[True, True, False], [False, True, False]]
