// A JupyterLab extension, written by hand so that it needs no build step. Panels reach it as window.loopboard.
(() => {
  const CTRL_C = "\x03"; // the kernel's input() takes this for ■

  function cellsOf(panel) {
    return panel?.content?.model?.cells ? [...panel.content.model.cells] : [];
  }

  async function scrollTo(panel, index) {
    if (index < 0) return;
    panel.content.activeCellIndex = index;
    await panel.content.scrollToItem(index, "start");
  }

  async function open(app, path, task) {
    const folder = app.shell.currentWidget.context.path.replace(/[^/]*$/, "");
    const whole = decodeURIComponent(new URL(encodeURI(folder + path), "file:///").pathname.slice(1));
    const panel = await app.commands.execute("docmanager:open", { path: whole });
    await panel?.revealed;
    const names = (cell) => cell.sharedModel.getSource().match(/^\s*%%?(?:check|question) +(\S+)/m)?.[1] === task;
    // The words that ask for it are in the cell above.
    if (task) await scrollTo(panel, cellsOf(panel).findIndex(names) - 1);
  }

  async function saveAll(app) {
    const contexts = new Set([...app.shell.widgets("main")].map((panel) => panel.context).filter(Boolean));
    const saves = await Promise.allSettled([...contexts].filter((c) => c.model.dirty).map((c) => c.save()));
    return saves.every((save) => save.status === "fulfilled");
  }

  // Only while the cell still holds `untouched`, so that nothing typed since is lost.
  function putBack(app, node, untouched, answer) {
    const notebooks = [...app.shell.widgets("main")].flatMap((panel) => panel.content?.widgets ?? []);
    const cell = notebooks.find((each) => each.node.contains(node))?.model.sharedModel;
    const head = cell?.getSource().match(/^[^]*%%? *check\b.*/i)?.[0];
    if (!head || cell.getSource().slice(head.length).trim() !== untouched.trim()) return false;
    cell.setSource(`${head}\n${answer.trimEnd()}`);
    return true;
  }

  // After ■, JupyterLab leaves a box that nothing reads. On the site ■ can't reach Python, but an answer can.
  function stopInput(app, isSite) {
    for (const box of app.shell.currentWidget?.node.querySelectorAll(".jp-Stdin-input") ?? []) {
      const output = box.closest(".jp-OutputArea-child");
      if (isSite) {
        box.value = CTRL_C;
        box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode: 13, bubbles: true }));
      }
      output.style.display = "none";
    }
  }

  async function returnToPlace(app) {
    await app.restored;
    for (let waited = 0; waited < 100 && !app.shell.currentWidget?.context; waited++) {
      await new Promise((go) => setTimeout(go, 100));
    }
    const panel = app.shell.currentWidget;
    await panel?.revealed;
    const wasRun = (cell) => cell.executionCount || cell.outputs?.length;
    const last = cellsOf(panel).findLastIndex(wasRun);
    if (last > 0 && panel.content.activeCellIndex <= 0) await scrollTo(panel, last - 1);
  }

  function activate(app) {
    const isSite = Boolean(JSON.parse(document.getElementById("jupyter-config-data").textContent).loopboardSite);
    window.loopboard = { saveAll: () => saveAll(app), putBack: (...what) => putBack(app, ...what) };
    document.body.classList.add("lb-has-extension");

    const follow = (event) => {
      const link = event.target.closest?.("[data-lb-open]");
      if (!link) return;
      event.preventDefault();
      event.stopPropagation();
      open(app, link.dataset.lbOpen, link.dataset.lbTask);
    };
    document.addEventListener("click", follow, true);
    returnToPlace(app);
    app.commands.commandExecuted.connect((_, { id }) => /:interrupt/.test(id) && stopInput(app, isSite));

    if (!isSite) return;
    // The site's front page reads this, to open the notebook that was used last.
    app.shell.currentChanged.connect((_, { newValue }) => {
      const path = newValue?.context?.path;
      if (path?.endsWith(".ipynb")) localStorage.setItem(`loopboard:${new URL("..", location).pathname}`, path);
    });
  }

  const plugin = { id: "loopboard:page", autoStart: true, activate };
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.loopboard = { init() {}, get: async () => () => ({ __esModule: true, default: plugin }) };
})();
