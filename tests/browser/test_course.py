"""Each notebook as a learner gets it, in JupyterLab: Run All, use every panel, and see that each fits."""

import os
import re

import pytest
from playwright.sync_api import expect

from lab import press
from loopboard.course import content
from loopboard.course.catalog import Catalog
from screens import PROJECTOR, on_screens


def slip_in(exercise):
    if exercise.wrong:
        return exercise.wrong[0].source(exercise.solution)
    return re.sub(r"\S.*$", "pass", exercise.solution.rstrip())  # it lacks its last line


def exercises_to_fail(lesson):
    """The one with the longest answer, whose panel is likely to be the tallest."""
    written = [task for task in lesson.tasks if task.kind == "code"]
    written.sort(key=lambda task: task.solution.count("\n"))
    return written if os.environ.get("LOOPBOARD_EVERY_SLIP") else written[-1:]


SLIPS = {task.name: slip_in(task) for lesson in Catalog().lessons for task in exercises_to_fail(lesson)}
GAME = r"(GridGame|QueensGame|StratagemGame|QueensSearch)\("
GAMES_SAY = """() => measuring.outermost().filter(panel => panel.querySelector(".lb-table"))
    .map(panel => panel.querySelector(".lb-say").textContent)"""


@pytest.mark.parametrize("path", content.notebooks(), ids=lambda path: path.stem)
def test_a_fresh_notebook_runs_to_its_end_and_its_panels_answer_and_fit(lab, path):
    lab.switch_to(path.name, same_kernel=True)  # nbval runs each in a new one
    games = sum(bool(re.match(GAME, source)) for source in lab.cell_sources())
    with on_screens(lab) as screens:
        lab.run_all()
        if not lab.page.evaluate("measuring.expected()"):
            return
        faults = screens.faults("fresh", [PROJECTOR])

        before = lab.page.evaluate(GAMES_SAY)
        assert len(before) >= games
        screens.press((".lb-table .lb-square", "row 2, column 1,"))
        for old, new in zip(before, lab.page.evaluate(GAMES_SAY), strict=True):
            assert new != old and "(2, 1)" in new

        # Now each at its fullest.
        screens.answer_questions()
        screens.press("^End$")
        lab.answer(SLIPS)
        screens.open_hints()
        faults += screens.faults("used")
        if path.stem.startswith("demo"):
            faults += screens.faults("presented", [PROJECTOR], presented=True)
    assert not faults, "\n".join(faults)


@pytest.mark.skipif(os.name == "nt", reason="Windows has only ports")
def test_the_kernel_needs_no_port_that_another_could_take(lab):
    lab.switch_to(lab.write("assert get_ipython().kernel.parent.transport == 'ipc'"))
    lab.run_all()


def test_the_search_plays_by_itself(lab):
    replay = lab.run("QueensSearch(4)")
    press(replay, "Play")
    expect(replay.get_by_role("status")).to_contain_text("Solved", timeout=30_000)


def test_saves_that_overlap_are_not_taken_for_a_change_on_disk(lab):
    lab.switch_to(lab.write("1"))
    saving = """async () => {
        const context = jupyterapp.shell.currentWidget.context, saves = [];
        for (let i = 0; i < 30; i++) {
            context.model.cells.get(0).sharedModel.setSource(`saved = ${i}`);
            saves.push(context.save());
            await new Promise((go) => setTimeout(go, 7));
        }
        await Promise.race([Promise.all(saves), new Promise((go) => setTimeout(go, 20000))]);
    }"""
    lab.page.evaluate(saving)
    expect(lab.page.locator(".jp-Dialog")).to_have_count(0)


def test_closing_a_notebook_in_the_middle_of_saves_is_no_error(lab):
    lab.switch_to(lab.write("1"))
    closing = """async () => {
        const old = jupyterapp.shell.currentWidget, context = old.context;
        await old.sessionContext.shutdown();
        await jupyterapp.commands.execute("docmanager:open", {path: "00-start-here.ipynb"});
        const saves = [context.save(), context.save()];
        await new Promise((go) => setTimeout(go));
        context.dispose();
        return (await Promise.allSettled(saves)).map((save) => save.status);
    }"""
    assert lab.page.evaluate(closing) == ["fulfilled"] * 2
    expect(lab.page.locator(".jp-Dialog")).to_have_count(0)
    lab.close()
