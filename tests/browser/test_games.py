from playwright.sync_api import expect

from helpers import QUEENS_WIN
from lab import press, square
from loopboard import solvers
from loopboard.rules import stratagem

expect.set_options(timeout=20_000)


def test_the_first_notebook_opens_and_queens_is_won_by_mouse(lab):
    page = lab.open()
    expect(page.get_by_role("heading", name="Start here")).to_be_visible()
    lab.command("notebook:run-all-cells")
    game = lab.reveal("QueensGame(4)")
    square(game, 0, 1).click()
    square(game, 2, 3).click()
    expect(game.get_by_role("status")).to_contain_text("the queen at (0, 1) attacks it")
    for cell in QUEENS_WIN[1:]:
        square(game, *cell).click()
    expect(game.get_by_role("status")).to_contain_text("You won")
    press(game, "Play again")
    expect(game).to_contain_text("0 of 4")


def test_a_click_changes_the_board_the_message_and_the_score_at_once(lab):
    game = lab.run("QueensGame(4)")
    changes = ["row 0, column 1, queen", "Placed a queen", "1 of 4"]
    first_shown = """(square, changes) => new Promise(done => {
        const panel = square.closest(".lb-panel");
        const look = () => {
            const shown = changes.filter(change => panel.textContent.includes(change));
            if (shown.length) done(shown);
        };
        new MutationObserver(look).observe(panel, { childList: true, subtree: true });
        square.click();
    })"""
    assert square(game, 0, 1).evaluate(first_shown, changes) == changes


def test_a_chessboards_whole_list_of_lists_is_in_view(lab):
    listing = lab.run("QueensGame(8, show_code=True)").locator("pre", has_text="board = [")
    assert listing.evaluate("pre => [innerWidth, pre.scrollWidth - pre.clientWidth]") == [1280, 0]


def test_queens_is_won_by_keyboard_and_no_shortcut_fires(lab):
    game = lab.run("QueensGame(4)")
    cells, keyboard = lab.cell_sources(), lab.page.keyboard
    square(game, 0, 0).focus()
    for key in "d d a b x m 0 0 Shift+Enter ArrowUp ArrowLeft".split():
        keyboard.press(key)
    for key in "Right Enter Down End Space Down Home Enter Down Down Right Right Space".split():
        keyboard.press(f"Arrow{key}" if key in ("Right", "Down") else key)
    expect(game.get_by_role("status")).to_contain_text("You won")
    assert lab.cell_sources() == cells
    keyboard.press("ArrowUp")
    keyboard.press("Tab")
    expect(game.get_by_role("button", name="Play again")).to_be_focused()
    keyboard.press("Shift+Tab")
    expect(square(game, 2, 2)).to_be_focused()


def test_stratagem_is_played_to_the_end(lab):
    game = lab.run("StratagemGame(empty=(0, 1))")
    board = stratagem.new_board((0, 1))
    while move := solvers.stratagem.best_move(board):
        stratagem.jump(board, *move)
        for cell in move:
            square(game, *cell).click()
    expect(game.get_by_role("status")).to_contain_text("You won! 1 piece left")


def test_squares_line_up_with_their_numbers_after_a_resize(lab):
    game = lab.run("QueensGame(4)")
    game.get_by_label("N", exact=True).select_option("11")
    expect(game.locator(".lb-square")).to_have_count(121)
    for row, col in [(0, 0), (3, 10), (10, 4)]:
        box = square(game, row, col).bounding_box()
        assert abs(game.locator(".lb-col-numbers span").nth(col).bounding_box()["x"] - box["x"]) < 2
        assert abs(game.locator(".lb-row-numbers span").nth(row).bounding_box()["y"] - box["y"]) < 2


def test_a_saved_game_reopens_as_a_picture(lab):
    name = lab.write("QueensGame(4, position=[(0, 1)])")
    page = lab.open(name)
    lab.command("notebook:run-all-cells")
    lab.panel(0)
    expect(page.locator(".jp-OutputArea table")).to_be_hidden()
    lab.command("docmanager:save")
    page = lab.open(name)
    expect(page.locator(".jp-OutputArea table")).to_be_visible()
    expect(page.get_by_text("model not found")).to_be_hidden()


def test_running_a_cell_again_closes_the_game_it_replaces(lab):
    lab.run("QueensGame(4)", "import ipywidgets; print('open:', len(ipywidgets.widgets.widget._instances))")
    count = lab.page.locator(".jp-OutputArea").get_by_text("open:")
    first = count.inner_text()
    for _ in range(3):
        lab.command("notebook:run-all-cells")
    expect(count).to_have_text(first)


def test_shading_is_drawn_and_spoken(lab):
    game = lab.run("QueensGame(4, shade=True)")
    square(game, 0, 1).click()
    expect(game.locator("[aria-description=attacked]")).to_have_count(9)
    expect(square(game, 2, 3)).to_have_attribute("aria-description", "attacked")
    expect(square(game, 2, 3)).not_to_have_css("background-image", "none")
    expect(square(game, 2, 2)).to_have_css("background-image", "none")
