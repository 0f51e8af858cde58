// A JupyterLab extension, written by hand so that it needs no build step. Panels reach it as window.loopboard.
(() => {
  const STOP = "(stopped with ■)"; // the kernel's input() takes this for ■, and the page echoes it
  const ERROR = '.jp-RenderedText:is([data-mime-type$="jupyter.stderr"], [data-mime-type$="jupyter.error"])';
  const STYLE = `
    .lb-notices { position: absolute; inset: auto 24px 8px; z-index: 10; pointer-events: none; }
    .lb-notices p {
      margin: 4px 0 0; padding: 0.5em 0.8em; border: 1px solid #f2a900; border-left-width: 5px;
      background: var(--jp-layout-color1); color: var(--jp-ui-font-color0); box-shadow: var(--jp-elevation-z6);
      font-size: var(--jp-content-font-size1); line-height: 1.7; pointer-events: auto;
    }
    .lb-notices button { margin-left: 0.6em; font: inherit; cursor: pointer; }
    .jp-OutputArea ${ERROR} pre { word-break: normal; overflow-wrap: anywhere; }
    [data-jp-theme-light="false"] ${ERROR} pre .ansi-red-fg { color: #ffc9c4; }`;

  const pause = (milliseconds) => new Promise((go) => setTimeout(go, milliseconds));

  // One notice on each topic, at the foot of the panel; no words takes it away. It never takes the focus, so
  // nothing that the learner is typing can press its buttons.
  function notify(panel, topic, words, buttons = {}) {
    const old = panel.node.querySelector(`.lb-notices [data-topic="${topic}"]`);
    if (old?.firstChild.data === words) return;
    old?.remove();
    if (!words) return;
    const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const notice = make("p", { role: "alert", textContent: words });
    notice.dataset.topic = topic;
    for (const [textContent, onclick] of Object.entries(buttons)) notice.append(make("button", { textContent, onclick }));
    const holder = panel.node.querySelector(".lb-notices") ?? make("div", { className: "lb-notices" });
    panel.node.appendChild(holder).append(notice);
  }

  function cellsOf(panel) {
    return panel?.content?.model?.cells ? [...panel.content.model.cells] : [];
  }

  async function scrollTo(panel, index) {
    if (index < 0) return;
    panel.content.activeCellIndex = index;
    await panel.content.scrollToItem(index, "start");
  }

  // Cells that are still being drawn push the place away, so it is held until the learner does something.
  async function holdAt(panel, index) {
    const touched = new AbortController();
    for (const kind of ["wheel", "pointerdown", "keydown"]) {
      window.addEventListener(kind, () => touched.abort(), { capture: true, signal: touched.signal });
    }
    await scrollTo(panel, index);
    for (let tries = 0; tries < 6; tries++) {
      await pause(300);
      if (touched.signal.aborted || panel.isDisposed || panel.content.activeCellIndex !== index) break;
      await scrollTo(panel, index);
    }
    touched.abort();
  }

  // From the open notebook's folder.
  function wholePath(app, path) {
    const folder = app.shell.currentWidget.context.path.replace(/[^/]*$/, "");
    const escaped = (folder + path).split("/").map(encodeURIComponent).join("/");
    return decodeURIComponent(new URL(escaped, "file:///").pathname.slice(1));
  }

  // The file browser gives way on a small screen, so that a program and its workbench both fit.
  async function openBeside(app, path) {
    const notebook = app.shell.currentWidget;
    const beside = [...app.shell.widgets("main")].find((panel) => panel.isVisible && panel !== notebook);
    const options = beside ? { mode: "tab-after", ref: beside.id } : { mode: "split-right", ref: notebook.id };
    const editor = await app.commands.execute("docmanager:open", { path: wholePath(app, path), options });
    if (!editor) return;
    if (!notebook.isVisible) {
      app.shell.add(editor, "main", options); // it was open already, as a tab over the notebook
      app.shell.activateById(notebook.id);
    }
    if (window.innerWidth < 1700) app.shell.collapseLeft?.();
    app.shell.activateById(editor.id);
  }

  async function open(app, link) {
    const { lbOpen: path, lbTask: task } = link.dataset;
    const lines = link.closest(".lb-panel")?.querySelector("[data-lb-lines]")?.dataset.lbLines;
    const line = JSON.parse(lines ?? "{}")[task] ?? `%%check ${task}`;
    const panel = await app.commands.execute("docmanager:open", { path: wholePath(app, path) });
    if (!panel || !task) return;
    await Promise.all([panel.revealed, panel.context.ready]);
    const cells = cellsOf(panel);
    const names = (cell) => cell.sharedModel.getSource().match(/^\s*%%? *(?:check|question) +(\S+)/im)?.[1] === task;
    const inCode = cells.findIndex((cell) => cell.type === "code" && names(cell));
    const index = inCode < 0 ? cells.findIndex(names) : inCode;
    let words;
    if (index < 0) {
      words =
        "That exercise's cell, or its first line, is missing from this notebook. To get it back, " +
        `add a code cell with + in the toolbar, and run it with this as its first line: ${line}`;
    } else if (inCode < 0) {
      words = `The cell for ${task} has been turned into text, so it can't run. Click it, and choose Code in the toolbar's list.`;
    }
    notify(panel, "lost", words, { Close: () => notify(panel, "lost") });
    // The words that ask for it are in the cell above.
    if (index >= 0) await holdAt(panel, inCode < 0 ? index : Math.max(0, index - 1));
  }

  async function saveAll(app) {
    const contexts = new Set([...app.shell.widgets("main")].map((panel) => panel.context).filter(Boolean));
    const saves = await Promise.allSettled([...contexts].filter((c) => c.model.dirty).map((c) => c.save()));
    return saves.every((save) => save.status === "fulfilled");
  }

  function lookAfterSaves(app, context) {
    if (!context || Object.hasOwn(context, "save")) return;
    saveInTurn(context);
    askQuietlyAboutConflicts(app, context);
  }

  // A save that begins before the last has ended takes that one for someone else's, and says "File Changed".
  function saveInTurn(context) {
    const [save, write] = [context.save.bind(context), context._maybeSave?.bind(context)];
    const saveIfOpen = () => (context.isDisposed ? undefined : save());
    let last = Promise.resolve();
    context.save = () => (last = last.then(saveIfOpen, saveIfOpen));
    // Closing a notebook in the middle of an autosave is no error.
    context._maybeSave = (options) =>
      write(options).catch((error) => {
        if (!context.isDisposed || error.message !== "Disposed") throw error;
      });
  }

  // JupyterLab's own dialog opens in the middle of typing, at each autosave, with Overwrite under the space bar.
  function askQuietlyAboutConflicts(app, context) {
    let mayReplace = false;
    const tell = (...what) => {
      for (const panel of app.shell.widgets("main")) if (panel.context === context) notify(panel, "conflict", ...what);
    };
    const load = async () => {
      await context.revert();
      context.model.dirty = false;
      tell();
    };
    const replace = () => {
      mayReplace = true;
      context.save().finally(() => (mayReplace = false));
    };
    context.saveState.connect((_, state) => state === "completed" && tell());
    context.fileChanged.connect(() => tell());
    context._raiseConflict = async (_, options) => {
      if (mayReplace) return app.serviceManager.contents.save(context.path, options);
      const words =
        "Your changes here are NOT being saved: this file was changed somewhere else. " +
        "It is probably open in another browser tab. Choose the version to keep, and close the other tab.";
      tell(words, { "Load the other version, and lose this one": load, "Keep this version, and lose the other": replace });
      throw Object.assign(new Error("Cancel"), { name: "ModalCancelError" });
    };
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

  // Cell by cell, because one that is off screen may be out of the page.
  function findInCells(panel, selector) {
    const cells = panel?.content?.model?.cells ? panel.content.widgets : [];
    return cells.flatMap((cell, index) => [...cell.node.querySelectorAll(selector)].map((node) => ({ cell, index, node })));
  }

  const waitingBoxes = (panel) =>
    findInCells(panel, ".jp-Stdin-input:not([data-stopped], .jp-OutputArea-stdin-hiding *)");
  const isRunning = ({ cell }) => cell.model.executionState === "running";

  function isInSight(panel, node) {
    const [box, view] = [node.getBoundingClientRect(), panel.content.node.getBoundingClientRect()];
    return box.height > 0 && box.bottom > view.top && box.top < view.bottom;
  }

  // After ■, JupyterLab leaves a box that nothing reads. On the site ■ can't reach Python, but an answer can.
  function stopInput(app, isSite) {
    for (const { node: box } of waitingBoxes(app.shell.currentWidget)) {
      const output = box.closest(".jp-OutputArea-child");
      box.dataset.stopped = "true";
      if (isSite) {
        box.value = STOP;
        box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode: 13, bubbles: true }));
      }
      output.style.display = "none";
    }
  }

  // A reload loses an input() box while the kernel goes on waiting, so the browser remembers whose box it was.
  const lostBoxes = new WeakMap(); // for each kernel: "here", or "elsewhere" while it is being asked if it is free
  function cellOfLostBox(kernel, box) {
    const key = `loopboard-input:${kernel.id}`;
    const forget = () => {
      localStorage.removeItem(key);
      lostBoxes.delete(kernel);
    };
    if (box) {
      localStorage.setItem(key, box.cell.model.id);
      lostBoxes.set(kernel, "here");
    } else if (lostBoxes.get(kernel) === "here") {
      forget();
    } else if (lostBoxes.has(kernel)) {
      return localStorage.getItem(key);
    } else if (localStorage.getItem(key)) {
      lostBoxes.set(kernel, "elsewhere");
      kernel.requestExecute({ code: "", silent: true }).done.then(forget, () => lostBoxes.delete(kernel));
    }
  }

  function sayWhyPythonIsBusy(panel, isSite) {
    const kernel = panel.sessionContext?.session?.kernel;
    const box = waitingBoxes(panel).find(isRunning);
    const lost = kernel && !isSite && cellOfLostBox(kernel, box);
    const note = findInCells(panel, ".lb-still-running").find(isRunning);
    if (box && !isInSight(panel, box.node)) {
      const goThere = async () => {
        const { index, node } = waitingBoxes(panel).find(isRunning);
        await scrollTo(panel, index);
        node.scrollIntoView({ block: "center" });
        node.focus();
      };
      const words = "Python is waiting for you to type in a box, so other cells and buttons must wait. Answer it, or press ■ in the toolbar.";
      notify(panel, "busy", words, { "Go to the box": goThere });
    } else if (lost) {
      const words =
        "Python is still waiting at an input() whose box was lost in a reload, or is in another tab. " +
        "No cell can run until you press ■ in the toolbar.";
      notify(panel, "busy", words, { "Go to its cell": () => scrollTo(panel, cellsOf(panel).findIndex(({ id }) => id === lost)) });
    } else if (note && !isInSight(panel, note.node)) {
      const words = note.node.textContent.trim().replace(/^This cell/, "A cell");
      notify(panel, "busy", words, { "Go to it": () => scrollTo(panel, note.index) });
    } else {
      notify(panel, "busy");
    }
  }

  async function returnToPlace(panel) {
    await Promise.all([panel.revealed, panel.context?.ready]);
    const wasRun = (cell) => cell.executionCount || cell.outputs?.length;
    const last = cellsOf(panel).findLastIndex(wasRun);
    if (last <= 0 || panel.content.activeCellIndex > 0) return;
    // A scroll is lost while the page is still being laid out, or another tab has come in front.
    for (let tries = 0; tries < 6; tries++) {
      while (!panel.isVisible && !panel.isDisposed) await pause(300);
      if (panel.isDisposed || ![0, last - 1].includes(Math.max(0, panel.content.activeCellIndex))) return;
      scrollTo(panel, last - 1).catch(() => {});
      await pause(300);
      if (panel.isDisposed || panel.content.outerNode.scrollTop > 0) return;
    }
  }

  // In each tab that the page opens with, when it is first looked at.
  async function returnToPlaces(app) {
    await app.restored;
    for (let waited = 0; waited < 100 && !app.shell.currentWidget?.context; waited++) {
      await pause(100);
    }
    const unseen = new Set(app.shell.widgets("main"));
    const look = () => {
      if (unseen.delete(app.shell.currentWidget)) returnToPlace(app.shell.currentWidget);
    };
    app.shell.currentChanged.connect(look);
    look();
  }

  function activate(app) {
    const isSite = Boolean(JSON.parse(document.getElementById("jupyter-config-data").textContent).loopboardSite);
    window.loopboard = { saveAll: () => saveAll(app), putBack: (...what) => putBack(app, ...what) };
    window.loopboard.openBeside = (path) => openBeside(app, path);
    app.serviceManager.contents.fileChanged.connect((_, { newValue }) => {
      if (newValue?.path?.endsWith(".py")) window.dispatchEvent(new Event("loopboard-saved"));
    });
    document.body.classList.add("lb-has-extension");
    document.head.appendChild(document.createElement("style")).textContent = STYLE;

    const follow = (event) => {
      const link = event.target.closest?.("[data-lb-open]");
      if (!link) return;
      event.preventDefault();
      event.stopPropagation();
      open(app, link);
    };
    document.addEventListener("click", follow, true);
    returnToPlaces(app);
    app.shell.currentChanged.connect((_, { newValue }) => lookAfterSaves(app, newValue?.context));
    setInterval(() => {
      for (const panel of app.shell.widgets("main")) {
        lookAfterSaves(app, panel.context);
        sayWhyPythonIsBusy(panel, isSite);
      }
    }, 400);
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
