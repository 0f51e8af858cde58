"""deploy/jupyterhub_config.py, on a real hub on loopback, with two learners, an update and an instructor."""

import contextlib
import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from helpers import ROOT
from lab import Lab, free_port, request
from loopboard.course import content

READER, STRANGER = 61001, 61002  # user ids that need no account
# Only who logs in, and where, differs from the shipped file.
FOR_THE_TEST = """
load_subconfig({shipped!r})
c.JupyterHub.bind_url = "http://127.0.0.1:{0}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{1}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{2}"
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = {secret!r}
c.Authenticator.allowed_users = {{"one", "two", "teacher"}}
c.JupyterHub.services = [{{"name": "test", "api_token": {secret!r}}}]
c.JupyterHub.load_roles = [{{"name": "test", "scopes": ["servers", "read:users"], "services": ["test"]}}]
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {homes!r}
c.Spawner.env_keep = ["PATH", "PYTHONPATH"]
c.Spawner.args = ["--allow-root", "--LabApp.expose_app_in_browser=True", "--LabApp.news_url=None"]
"""
# Stands in for installing a newer Loopboard: the kit's notebooks come from a folder that the test can edit.
NEWER = (
    "from loopboard.course import content\ncontent.notebooks_folder = lambda: "
    "__import__('pathlib').Path({!r})"
)


@pytest.fixture
def hub(npm, tmp_path):
    if os.name == "nt":
        pytest.skip("JupyterHub doesn't run on Windows")
    subprocess.run(
        [npm, "install", "--prefix", tmp_path, "configurable-http-proxy@4"], check=True, capture_output=True
    )
    ports, secret = [free_port() for _ in range(3)], secrets.token_hex(16)
    shipped, homes = str(tmp_path / "shipped.py"), str(tmp_path / "homes/{username}")
    settings = (ROOT / "deploy/jupyterhub_config.py").read_text(encoding="utf-8")
    Path(shipped).write_text(settings.replace("INSTRUCTORS = []", f"INSTRUCTORS = ['{READER}']"), "utf-8")
    for name in ("one", "two", "teacher"):
        (tmp_path / "homes" / name).mkdir(0o700, parents=True)
    (tmp_path / "hub.py").write_text(
        FOR_THE_TEST.format(*ports, shipped=shipped, secret=secret, homes=homes), "utf-8"
    )
    (tmp_path / "update").mkdir()
    tools = [tmp_path / "node_modules/.bin", Path(sys.executable).parent, os.environ["PATH"]]
    environment = {"PATH": os.pathsep.join(map(str, tools)), "PYTHONPATH": str(tmp_path / "update")}
    with open(tmp_path / "hub.log", "wb") as log:
        command = [sys.executable, "-m", "jupyterhub", "-f", "hub.py"]
        server = subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=log, stderr=log)
    try:
        while "JupyterHub is now running" not in (said := (tmp_path / "hub.log").read_text(encoding="utf-8")):
            assert server.poll() is None, said
            time.sleep(0.2)
        yield f"http://127.0.0.1:{ports[0]}", secret
    finally:
        server.terminate()
        server.wait(60)


def sign_in(browser, url, secret, name, path=""):
    page = browser.new_page()
    page.goto(url + path)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(secret)
    page.get_by_label("Password").press("Enter")
    return page


def log_in(browser, url, secret, name):
    lab = Lab(browser, url, "", None)
    lab.page = sign_in(browser, url, secret, name)
    lab.page.wait_for_url("**/lab/**", timeout=90_000)
    lab.wait_until_idle()
    return lab


@contextlib.contextmanager
def watching(browser, hub, homes):
    """The instructor's page, through their own server."""
    command = [sys.executable, *"-m loopboard homework --watch --lessons 00 --out room".split(), homes]
    environment = os.environ | {"HOME": str(homes / "teacher")}
    with subprocess.Popen(command, cwd=homes / "teacher", env=environment, stdout=subprocess.PIPE) as watch:
        try:
            assert b"homework.html" in watch.stdout.readline()
            with sign_in(
                browser, *hub, "teacher", "/hub/spawn?next=/user/teacher/files/room/homework.html"
            ) as page:
                expect(page.get_by_text("Self-reported:")).to_be_visible(timeout=90_000)
                yield page
        finally:
            watch.terminate()


def may(user, homes, *command):
    return not subprocess.run(
        command, cwd=homes, user=user, group=user, extra_groups=[], capture_output=True
    ).returncode


def test_learners_keep_their_work_across_an_update_and_an_instructor_watches(browser, hub, tmp_path):
    homes = tmp_path / "homes"
    one = log_in(browser, *hub, "one")
    cells = "jupyterapp.shell.currentWidget.model.sharedModel.cells"
    one.page.evaluate(f"{cells}.find(c => c.source.includes('last = n')).source += ' - 1'")
    [kernel] = (homes / "one").rglob("kernel-*.json")
    assert json.loads(kernel.read_text("utf-8"))["transport"] == "ipc"  # a class would compete for ports
    one.run_all()
    expect(one.reveal("last = n - 1")).to_contain_text("Right!")
    one.command("docmanager:save")
    one.page.close()
    request(*hub, "/hub/api/users/one/server", "DELETE")
    while json.loads(request(*hub, "/hub/api/users/one"))["servers"]:
        time.sleep(0.2)

    newer = shutil.copytree(content.notebooks_folder(), tmp_path / "newer")
    for path in newer.glob("0[01]*.ipynb"):
        path.write_text(
            path.read_text(encoding="utf-8").replace("## Recap", "## New recap"), encoding="utf-8"
        )
    (tmp_path / "update/sitecustomize.py").write_text(NEWER.format(str(newer)), encoding="utf-8")

    for name, passed in (("one", 1), ("two", 0)):
        lab = log_in(browser, *hub, name)
        assert any("last = n - 1" in source for source in lab.cell_sources()) == passed
        lab.run_all()
        expect(lab.reveal("progress()").get_by_title("Number the last row: passed")).to_have_count(passed)
        if name == "one":
            lab.page.close()
        course = homes / name / "loopboard-course"
        assert "New recap" in (course / "01-decisions.ipynb").read_text(encoding="utf-8")
        assert (course / "00-start-here-new.ipynb").exists() == passed

    with lab.page, watching(browser, hub, homes) as room:
        expect(room.locator(".chip")).to_have_count(2)
        for wrong in (2, 3, 4):
            lab.set_cell("%%check last-row", f"%%check last-row\nlast = n - {wrong}")
            lab.run_cell("%%check last-row")
        expect(room.locator(".chip.stuck")).to_contain_text("two", timeout=30_000)
        room.get_by_role("button", name="Poll").click()
        room.get_by_role("link", name="for the projector").click()
        expect(room).to_have_title("Poll: 00 · Start here", timeout=30_000)

    # These servers all run as one user, so the permissions are tried apart. Only root can become another.
    if sys.platform == "linux" and os.getuid() == 0:
        saved = "two/loopboard-course/loopboard-progress.json"
        assert may(READER, homes, "cat", saved) and not may(STRANGER, homes, "cat", saved)
        assert not may(READER, homes, "touch", saved) and not may(READER, homes, "ls", "two")
