// Opens the desk as soon as JupyterLab is up. It stands in a console, not a notebook: there is then no cell to
// run or delete, and no file for two tabs to fight over.
(() => {
  const PATH = ".loopboard/desk"; // so the kernel works in a folder that holds nothing of a student's
  const CODE = "from loopboard.widgets.desk import open_desk; open_desk()";
  const STYLE = `
    .lb-desk-tab :is(.jp-CodeConsole-input, .jp-CodeConsole-banner, .jp-Cell-inputWrapper, .jp-OutputPrompt,
      .lm-SplitPanel-handle) { display: none !important; }
    .lb-desk-tab .jp-CodeConsole, .lb-desk-tab .jp-CodeConsole-content {
      position: absolute !important; inset: 0 !important; width: auto !important; height: auto !important; }
    .lb-desk-tab .jp-CodeConsole-split { position: absolute; inset: 0; }
    .lb-desk-tab .jp-CodeConsole-content { background: var(--jp-layout-color0); }
    .lb-desk-tab .jp-CodeConsole-content:not(:has(.lb-desk, .jp-RenderedText))::after {
      content: "Opening the desk… If it doesn't come, reload the page.";
      position: absolute; inset: 40% 0 auto; text-align: center;
      color: var(--jp-ui-font-color1); font-size: 18px; }
    .lb-desk-tab .jp-CodeConsole-content *:has(.lb-desk) { position: static !important; contain: none !important; }
    .lb-desk-tab .lb-desk.lb-desk { position: absolute; inset: 0; height: auto; }`;

  const findTab = (app) => [...app.shell.widgets("main")].find((tab) => tab.sessionContext?.path === PATH);

  async function open(app) {
    const options = { path: PATH, name: "Marking desk", kernelPreference: { name: "loopboard-desk" } };
    const tab = findTab(app) ?? (await app.commands.execute("console:create", options));
    for (const other of [...app.shell.widgets("main")]) if (other.id.startsWith("launcher")) other.close();
    app.shell.collapseLeft();
    app.shell.activateById(tab.id);
    tab.addClass("lb-desk-tab");
    tab.toolbar.hide();
    tab.title.closable = false;
    tab.onActivateRequest = () => tab.node.querySelector(".lb-desk")?.focus();

    const show = () => {
      tab.console.clear();
      tab.console.inject(CODE);
    };
    await tab.sessionContext.ready;
    let isLost = !tab.sessionContext.session?.kernel;
    if (!isLost) show();
    tab.sessionContext.kernelChanged.connect(() => (isLost = true));
    tab.sessionContext.statusChanged.connect((_, status) => {
      if (/starting|dead/.test(status)) isLost = true;
      if (status !== "idle" || !isLost) return;
      isLost = false;
      show();
    });
  }

  function activate(app) {
    document.head.appendChild(document.createElement("style")).textContent = STYLE;
    app.restored.then(() => open(app));
  }

  const plugin = { id: "loopboard-desk:open", autoStart: true, activate };
  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB["loopboard-desk"] = { init() {}, get: async () => () => ({ __esModule: true, default: plugin }) };
})();
