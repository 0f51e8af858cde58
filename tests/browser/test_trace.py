from playwright.sync_api import expect

from lab import press, square

expect.set_options(timeout=20_000)

SCAN = """\
board = [["*", "Q"], ["*", "*"]]
for r in range(2):
    for c in range(2):
        if board[r][c] == "Q":
            print("queen at", r, c)"""


def test_the_keys_step_and_predict_and_never_reach_the_notebook(lab):
    trace = lab.run(f"%%trace\n{SCAN}")
    status, keyboard, cells = trace.get_by_role("status"), lab.page.keyboard, lab.cell_sources()
    press(trace, "Step")
    for key in ["ArrowRight"] * 6 + ["ArrowLeft", "d", "d"]:
        keyboard.press(key)
    expect(status).to_contain_text('board[0][1] == "Q" is True')
    expect(trace.get_by_title("being read")).to_contain_text("Q")
    trace.get_by_label("Large").check()
    expect(lab.page.locator(".lb-stepper.lb-large")).to_be_visible()
    trace.get_by_label("Predict").check()
    keyboard.press("End")
    square(trace, 1, 1).click()
    keyboard.press("ArrowLeft")
    keyboard.press("Enter")
    expect(status).to_contain_text("You predicted 0 of 2")
    assert lab.cell_sources() == cells


def test_a_long_trace_plays_while_the_kernel_waits_and_after_a_reload_and_a_restart(lab, tmp_path):
    long = "%%trace\nfor k in range(700):\n    last = '</script>' + str(k)"
    page = lab.switch_to(lab.write(long, "input()"))
    lab.command("notebook:run-all-cells", wait=False)
    page.locator(".jp-Stdin-input").wait_for()
    trace = lab.panel(0)
    press(trace, "End")
    expect(trace.locator(".lp-variables")).to_contain_text("</script>699")
    trace.get_by_label("Trace table").check()
    with page.expect_download() as download:
        press(trace, "Save page")
    download.value.save_as(tmp_path / "saved.html")
    with lab.browser.new_page() as saved:
        saved.goto((tmp_path / "saved.html").as_uri())
        press(saved, "End")
        expect(saved.locator("tbody")).to_contain_text("</script>699")
    page.locator(".jp-Stdin-input").press("Enter")
    lab.wait_until_idle()

    lab.command("docmanager:save")
    assert (lab.folder / page.evaluate("jupyterapp.shell.currentWidget.context.path")).stat().st_size < 30_000
    page.reload()
    press(lab.panel(0), "End")
    expect(lab.panel(0).get_by_role("status")).to_contain_text("That was the last step")

    page.locator(".lb-kernel-free").wait_for()
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
    page.locator(".lb-stepper.jupyter-widgets-disconnected").wait_for()
    press(lab.panel(0), "Start")
    expect(lab.panel(0).get_by_role("status")).to_contain_text("Nothing has run yet")
    expect(page.locator(".lb-standby")).to_be_hidden()


def test_each_view_of_one_trace_keeps_its_own_place(lab):
    made = "from loopboard.running import record\nfrom loopboard.widgets.stepper.stepper import Stepper\n"
    first = lab.run(made + "trace = Stepper(record('x = 1'))\ntrace", "trace")
    press(lab.panel(1), "Step")
    expect(lab.panel(1).get_by_role("status")).to_contain_text("x is now 1")
    expect(first.get_by_role("status")).to_contain_text("Nothing has run yet")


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
