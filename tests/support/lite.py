"""A built site on loopback, under a sub-path, in a browser that can reach nothing else."""

import contextlib
import threading

from lab import Lab
from loopboard.publishing.preview import server_of


@contextlib.contextmanager
def open_site(folder, browser):
    with server_of(folder.parent, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        site = Site(browser, f"http://127.0.0.1:{server.server_port}/{folder.name}/")
        try:
            yield site
        finally:
            site.context.close()
            server.shutdown()


class Site(Lab):
    def __init__(self, browser, url):
        super().__init__(browser, url, "", None)
        self.outside = []  # what it tried to fetch from anywhere else
        self.context = None
        self.new_learner()

    def new_learner(self):
        self.close()
        if self.context:
            self.context.close()
        self.context = self.browser.new_context(viewport={"width": 1280, "height": 1000})
        self.context.on("request", self._note)

    def _note(self, request):
        if not request.url.removeprefix("blob:").startswith((self.url.rsplit("/", 2)[0], "data:")):
            self.outside.append(request.url)

    def open(self, name=None):
        self.close()
        self.page = self.context.new_page()
        self.page.set_default_timeout(60_000)
        self.page.goto(self.url + (f"lab/index.html?path={name}" if name else ""))
        self.wait_until_idle()
        return self.page

    def close(self):
        if self.page:
            self.page.close()
            self.page = None

    def wait_until_saved(self):
        self.page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty", timeout=15_000)

    def run_cells(self, *sources):
        self.put_cells(*sources)
        self.run_all()

    def put_cells(self, *sources):
        """In place of the open notebook's."""
        self.page.evaluate(
            """sources => {
                const cells = jupyterapp.shell.currentWidget.model.sharedModel;
                cells.deleteCellRange(0, cells.cells.length);
                cells.insertCells(0, sources.map(source => ({cell_type: "code", source})));
            }""",
            list(sources),
        )

    def outputs(self):
        return self.page.evaluate(
            "jupyterapp.shell.currentWidget.model.toJSON().cells.flatMap(c => c.outputs ?? [])"
        )
