"""The site's size and start-up beside an empty JupyterLite, and a kernel's memory after each lesson."""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

import psutil
from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION
from nbclient import NotebookClient

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))
from lab import open_browser, square
from lite import open_site
from loopboard.course import content, folder
from loopboard.publishing import notebooks, offline, pack, site, wheels

FIRST = "00-start-here.ipynb"


def build_empty(home):
    """Stock settings, the same Pyodide, and a notebook with nothing in it."""
    offline.fetch_pyodide(PYODIDE_VERSION, home / "static/pyodide")
    for wheel in wheels.write_all(home / "pypi", True):
        if not wheel.name.startswith("comm"):  # which the kernel itself needs
            wheel.unlink()
    (home / "files").mkdir()
    kernel = '{"kernelspec": {"name": "python", "display_name": "Python"}}'
    (home / "files" / FIRST).write_text(
        f'{{"cells": [], "metadata": {kernel}, "nbformat": 4, "nbformat_minor": 5}}', "utf-8"
    )
    return site.run_jupyterlite(home, {"exposeAppInBrowser": True}, with_widgets=False)


def until_first_result(empty):
    empty.open(FIRST)
    empty.run_cells("1 + 1")


def until_playable(course):
    course.open()
    course.run_all()
    game = course.reveal("QueensGame(4)")
    square(game, 0, 1).click()
    game.get_by_text("Placed a queen").wait_for()


def cold_seconds(opened, action):
    opened.new_learner()
    began = time.perf_counter()
    action(opened)
    seconds = time.perf_counter() - began
    opened.close()
    return seconds


def kernel_megabytes(lesson, course):
    client = NotebookClient(notebooks.read_lesson(lesson, solved=True), timeout=60)
    with client.setup_kernel(env=os.environ | notebooks.kernel_environment(course)):
        for index, cell in enumerate(client.nb.cells):
            client.execute_cell(cell, index)
        return psutil.Process(client.km.provisioner.pid).memory_info().rss / 2**20


with tempfile.TemporaryDirectory() as scratch, open_browser() as browser:
    home = Path(scratch)
    site.build(home / "default")
    site.build(home / "offline", without_internet=True)
    built = {"default": home / "default", "offline": home / "offline", "empty": build_empty(home / "empty")}
    for name, path in built.items():
        print(f"{name} site: {sum(p.stat().st_size for p in path.rglob('*') if p.is_file()) / 10**6:.1f} MB")
    with open_site(built["empty"], browser) as empty, open_site(built["offline"], browser) as course:
        pairs = [
            (cold_seconds(empty, until_first_result), cold_seconds(course, until_playable)) for _ in range(5)
        ]
    theirs, ours = map(statistics.median, zip(*pairs, strict=True))
    print(
        f"link to a played move: {ours:.1f} s; empty site to a first result: {theirs:.1f} s; "
        f"{ours / theirs:.2f}x"
    )

    folder.deliver(home / "course", dict(pack.solved_files()))
    memory = {lesson.name: kernel_megabytes(lesson, home / "course") for lesson in content.lessons()}
    for name in (min(memory, key=memory.get), max(memory, key=memory.get)):
        print(f"kernel after {name}: {memory[name]:.0f} MB")
