"""Each notebook as a learner gets it, in JupyterLab: Run All, type where asked, and click each game."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from lab import press, square
from loopboard.course import content


@pytest.mark.parametrize("path", content.notebooks(), ids=lambda path: path.stem)
def test_a_fresh_notebook_runs_to_its_end_and_its_games_answer(lab, path):
    lab.switch_to(path.name, same_kernel=True)  # nbval runs each in a new one
    lab.run_all()
    for cell in nbformat.read(path, 4).cells:
        if cell.cell_type == "code" and re.match(
            "GridGame|QueensGame|StratagemGame|QueensSearch", cell.source
        ):
            game = lab.reveal(cell.source)
            status = game.get_by_role("status")
            before = status.inner_text()
            square(game, 2, 1).click()
            expect(status).not_to_have_text(before, use_inner_text=True)
            expect(status).to_contain_text("(2, 1)")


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
