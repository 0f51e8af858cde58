from playwright.sync_api import expect

from lab import press, square

expect.set_options(timeout=20_000)

SCAN = """\
board = [["*", "Q"], ["*", "*"]]
for r in range(2):
    for c in range(2):
        if board[r][c] == "Q":
            print("queen at", r, c)"""


def test_stepping_forward_and_back_by_button_key_slider_and_play(lab):
    trace = lab.run(f"%%trace\n{SCAN}")
    status, keyboard, cells = trace.get_by_role("status"), lab.page.keyboard, lab.cell_sources()
    for _ in range(6):
        press(trace, "Step")
    expect(status).to_contain_text('board[0][1] == "Q" is True')
    expect(trace.get_by_title("being read")).to_contain_text("Q")
    press(trace, "Back")
    expect(status).to_contain_text("Pass 2 of the inner loop")
    keyboard.press("ArrowLeft")
    expect(status).to_contain_text('board[0][0] == "Q" is False')
    keyboard.press("End")
    expect(trace.locator(".lb-output")).to_have_text("queen at 0 1")
    keyboard.press("Home")
    expect(status).to_contain_text("Nothing has run yet")
    trace.locator(".noUi-base").click()
    expect(status).not_to_contain_text("Nothing has run yet")
    trace.get_by_label("Speed").select_option("fast")
    press(trace, "Play")
    expect(status).to_contain_text("That was the last step")
    assert lab.cell_sources() == cells


def test_predicting_ends_in_a_score(lab):
    trace = lab.run(f"%%trace --predict\n{SCAN}")
    for cell in [(0, 0), (0, 1), (1, 1), (1, 1)]:
        square(trace, *cell).click()
    expect(trace.get_by_role("status")).to_contain_text("You predicted 3 of 4")


def test_keys_do_not_step_on_while_predicting(lab):
    trace = lab.run("%%trace --predict\nboard = [[1, 2]]\nfor c in range(3):\n    print(board[0][c])")
    status = trace.get_by_role("status")
    trace.locator(".lb-frame").focus()
    for key in ["ArrowRight"] * 5 + ["ArrowDown", "End"]:
        lab.page.keyboard.press(key)
    trace.get_by_label("Large").check()  # once this shows, the kernel has had the keys
    expect(lab.page.locator(".lb-stepper.lb-large")).to_be_visible()
    expect(status).to_contain_text("that the code visits first")
    expect(trace.locator(".lb-output")).to_have_text("")
    square(trace, 0, 0).click()
    expect(status).to_contain_text("Yes, it went to board[0][0]")
    expect(trace.locator(".lb-output")).to_have_text("1")
    square(trace, 0, 1).click()
    press(trace, "Off the board")
    expect(status).to_contain_text("You predicted 3 of 3")


def test_input_asks_the_learner(lab):
    page = lab.switch_to(lab.write('%%trace\nn = int(input("Size? "))'))
    lab.command("notebook:run-all-cells", wait=False)
    page.locator(".jp-Stdin-input").fill("6")
    page.keyboard.press("Enter")
    trace = lab.panel(0)
    press(trace, "Step")
    expect(trace.get_by_title("typed")).to_contain_text("6")


def test_interrupt_stops_a_wait_that_no_budget_sees(lab):
    waiting = "import threading\nopen('started', 'w').close()\nthreading.Event().wait()"
    page = lab.switch_to(lab.write(f"%%trace\n{waiting}"))
    lab.command("notebook:run-all-cells", wait=False)
    for _ in range(300):
        if (lab.folder / "started").exists():
            break
        page.wait_for_timeout(100)
    lab.command("notebook:interrupt-kernel")
    expect(lab.panel(0).get_by_role("status")).to_contain_text("Interrupted on line")
    expect(page.get_by_text("Traceback")).to_have_count(0)
