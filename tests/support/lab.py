"""A real JupyterLab on loopback, driven through Chromium. The benchmarks use it too."""

import contextlib
import errno
import itertools
import json
import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
import urllib.error
import urllib.request

import nbformat

LOAD = "%load_ext loopboard.widgets"
NOTEBOOK = "jupyterapp.shell.currentWidget.content"
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def find_browser():
    names = [os.environ.get("LOOPBOARD_BROWSER", ""), "chromium", "chromium-browser", "google-chrome"]
    return next(filter(None, map(shutil.which, names)), None)


def free_port():
    """Below those that the system hands out, or it could be given away while its server starts."""
    while True:
        port = 20_000 + secrets.randbelow(12_000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
                return port
            except OSError as error:
                if error.errno != errno.EADDRINUSE:
                    raise


@contextlib.contextmanager
def serve(home, command=(sys.executable, "-m", "loopboard"), opening=("start", "course")):
    """Run `loopboard start` with nothing of the user's own Jupyter set-up; yield its address and token."""
    port = free_port()
    url, token = f"http://127.0.0.1:{port}", secrets.token_hex(16)
    private = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR"]
    environment = os.environ | {name: str(home / name.lower()) for name in private} | {"JUPYTER_TOKEN": token}
    for name in ("LOOPBOARD_FOLDER", "PYTHONSTARTUP"):
        environment.pop(name, None)
    options = ["--no-browser", "--ip=127.0.0.1", f"--port={port}", "--LabApp.expose_app_in_browser=True"]
    with open(home / "lab.log", "wb") as log:
        server = subprocess.Popen(
            [*command, *opening, "--", *options],
            cwd=home,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
        )
    try:
        deadline = time.monotonic() + 120
        while not _answers(url, token):
            assert server.poll() is None and time.monotonic() < deadline, (home / "lab.log").read_text(
                "utf-8"
            )
            time.sleep(0.2)
        yield url, token
    finally:
        server.terminate()
        server.wait(30)


def request(url, token, path, method="GET"):
    call = urllib.request.Request(url + path, headers={"Authorization": f"token {token}"}, method=method)
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(call, timeout=30) as reply:
        return reply.read().decode("utf-8")


def _answers(url, token):
    try:
        return bool(request(url, token, "/api/status"))
    except OSError:
        return False


@contextlib.contextmanager
def open_browser():
    """It can reach nothing but loopback."""
    from playwright.sync_api import sync_playwright

    nowhere = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_browser(), args=[*_QUIET, nowhere])
        yield browser
        browser.close()


@contextlib.contextmanager
def open_lab(home, browser=None):
    with serve(home) as (url, token), contextlib.nullcontext(browser) if browser else open_browser() as using:
        lab = Lab(using, url, token, home / "course")
        yield lab
        lab.close()


class Lab:
    def __init__(self, browser, url, token, folder):
        self.browser, self.url, self.token, self.folder = browser, url, token, folder
        self.page = None
        self._numbers = itertools.count()

    def open(self, name=None, size=(1280, 1000)):
        """Open a notebook, or whatever `loopboard start` opens, with a new kernel."""
        self.close()
        self.page = self.browser.new_page(viewport={"width": size[0], "height": size[1]})
        self.page.set_default_timeout(30_000)
        path = f"/lab/workspaces/w{next(self._numbers)}/tree/{name}" if name else "/"
        self.page.goto(f"{self.url}{path}?token={self.token}")
        self.wait_until_idle()
        return self.page

    def switch_to(self, name, same_kernel=False):
        """Another notebook in the same page, which is quicker than loading JupyterLab again."""
        if not self.page:
            return self.open(name)
        self.page.evaluate(
            """async ([path, same]) => {
                const old = jupyterapp.shell.currentWidget;
                const running = old.sessionContext.session.kernel;
                const kernel = same ? {id: running.id} : undefined;
                // Or the next notebook would fetch every earlier widget.
                const code = "import ipywidgets; ipywidgets.Widget.close_all()";
                await (same ? running.requestExecute({code}).done : old.sessionContext.shutdown());
                // In this order: an empty page opens a launcher, which would take the focus.
                const next = await jupyterapp.commands.execute("docmanager:open", {path, kernel});
                if (next !== old) old.dispose();
                jupyterapp.shell.activateById(next.id);
            }""",
            [name, same_kernel],
        )
        self.page.wait_for_function(
            "name => jupyterapp.shell.currentWidget?.context?.path === name", arg=name
        )
        self.wait_until_idle()
        return self.page

    def close(self):
        if self.page:
            self.page.close()
            self.page = None
        deadline = time.monotonic() + 30
        # Listed afresh, since sessions that share a kernel end together.
        while running := json.loads(request(self.url, self.token, "/api/sessions")):
            try:
                request(self.url, self.token, f"/api/sessions/{running[0]['id']}", "DELETE")
            except urllib.error.HTTPError:  # Jupyter can't end a kernel until it has finished restarting
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.5)

    def wait_until_idle(self):
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.status === 'idle'", timeout=90_000)
        self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def write(self, *sources):
        name = f"scratch-{next(self._numbers)}.ipynb"
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(s) for s in (LOAD, *sources)])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
        nbformat.write(notebook, self.folder / name)
        return name

    def run(self, *sources):
        """Run these cells in a new notebook, and give back the first panel."""
        self.switch_to(self.write(*sources))
        self.command("notebook:run-all-cells")
        return self.panel(0)

    def run_all(self):
        """Run the open notebook, typing what each cell suggests. No cell may fail or be left out."""
        self.command("notebook:run-all-cells", wait=False)
        for index, source in enumerate(self.cell_sources()):
            for line in filter(None, source.partition("# Try typing: ")[2].split(", then ")):
                # Run All scrolls too, and the later of the two requests cancels the other.
                self.page.evaluate(f"i => {NOTEBOOK}.scrollToItem(i).catch(() => {{}})", index)
                box = self.page.locator(".jp-Stdin-input")
                box.fill(line)
                asking = box.element_handle()
                assert not (dialogs := self.page.locator(".jp-Dialog").all_inner_texts()), dialogs
                box.press("Enter")
                asking.wait_for_element_state("hidden")
        cells = "jupyterapp.shell.currentWidget.model.toJSON().cells.filter(c => c.cell_type === 'code')"
        failed = (
            f"{cells}.flatMap(c => c.outputs).filter(o => o.output_type === 'error' || o.name === 'stderr')"
        )
        finished = f"{cells}.every(c => c.execution_count || !c.source) || {failed}.length"
        self.page.wait_for_function(finished, polling=200, timeout=180_000)
        assert not (errors := self.page.evaluate(failed)), errors

    def answer(self, answers):
        """Put each exercise's answer into its cell, and run those cells without scrolling to them."""
        self.page.evaluate(
            """async answers => {
                const {content, sessionContext} = jupyterapp.shell.currentWidget;
                for (const cell of content.widgets) {
                    const [line, name] = cell.model.sharedModel.source.match(/^%%check (\\S+)/) ?? [];
                    if (!(name in answers)) continue;
                    cell.model.sharedModel.setSource(`${line}\\n${answers[name]}`);
                    await cell.constructor.execute(cell, sessionContext);
                }
            }""",
            answers,
        )

    def panel(self, index):
        panel = self.page.locator(".lb-panel").nth(index)
        panel.scroll_into_view_if_needed()
        panel.and_(self.page.locator("[data-ready]")).wait_for()
        return panel

    def reveal(self, text):
        """Scroll to the code cell that holds this text, and give back its panel."""
        panel = self.cell(text).locator(".lb-panel[data-ready]").first
        panel.wait_for()
        # JupyterLab goes on scrolling as the cells above are drawn, and a click would miss.
        panel.scroll_into_view_if_needed()
        place = None
        while place != (place := panel.bounding_box()):
            self.page.wait_for_timeout(400)
        return panel

    def command(self, name, wait=True, **arguments):
        script = "async ([name, args, wait]) => { const done = jupyterapp.commands.execute(name, args); "
        self.page.evaluate(script + "if (wait) await done }", [name, arguments, wait])

    def use_theme(self, name):
        theme = f"JupyterLab {name}"
        if self.page.locator("body").get_attribute("data-jp-theme-name") != theme:
            self.command("apputils:change-theme", theme=theme)
            self.page.locator(f'body[data-jp-theme-name="{theme}"]').wait_for(state="attached")
            self.page.locator("#jupyterlab-splash").wait_for(state="detached")

    def index_of(self, text):
        """Of the first code cell that holds this text."""
        cells = self.page.evaluate(
            f"{NOTEBOOK}.model.toJSON().cells.map(c => c.cell_type === 'code' ? c.source : '')"
        )
        return next(index for index, source in enumerate(cells) if text in source)

    def cell(self, text):
        """Scroll to it."""
        index = self.index_of(text)
        self.page.evaluate(f"i => {NOTEBOOK}.scrollToItem(i, 'start')", index)
        return self.page.locator(f'.jp-Cell[data-windowed-list-index="{index}"]:visible')

    def set_cell(self, text, source):
        script = f"([i, source]) => {NOTEBOOK}.model.cells.get(i).sharedModel.setSource(source)"
        self.page.evaluate(script, [self.index_of(text), source])

    def run_cell(self, text, wait=True):
        self.cell(text)
        self.page.evaluate(
            f"i => {{ {NOTEBOOK}.deselectAll(); {NOTEBOOK}.activeCellIndex = i }}", self.index_of(text)
        )
        self.command("notebook:run-cell", wait)

    def outputs_of(self, text):
        return self.page.evaluate(f"i => {NOTEBOOK}.model.toJSON().cells[i].outputs", self.index_of(text))

    def wait_for_file(self, name, text, seconds):
        deadline = time.monotonic() + seconds
        while not (self.folder / name).exists() or text not in (self.folder / name).read_text(
            encoding="utf-8"
        ):
            assert time.monotonic() < deadline, f"{name} wasn't saved"
            self.page.wait_for_timeout(200)

    def in_terminal(self, command, until):
        """Type into a new terminal, as File > New > Terminal makes it. Gives what it showed."""
        return self.page.evaluate(
            """async ([command, until]) => {
                const terminal = await jupyterapp.serviceManager.terminals.startNew();
                let shown = "";
                terminal.messageReceived.connect((_, { content }) => (shown += content.join("")));
                terminal.send({ type: "stdin", content: [`${command}\\r`] });
                for (let tries = 0; tries < 300 && !shown.includes(until); tries++) {
                    await new Promise(go => setTimeout(go, 100));
                }
                await terminal.shutdown();
                return shown;
            }""",
            [command, until],
        )

    def cell_sources(self):
        return self.page.evaluate("jupyterapp.shell.currentWidget.model.toJSON().cells.map(c => c.source)")


def square(panel, row, col):
    return panel.get_by_role("button", name=f"row {row}, column {col},")


def press(panel, label):
    panel.get_by_role("button", name=label, exact=True).click()
