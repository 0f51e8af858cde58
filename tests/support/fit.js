// What is wrong with the way that each panel fits its view. It asks only the browser, and nothing of fit.js.

const PARTS = `.lb-say, [role=status], .lb-asked, .lb-grid, .lb-square:last-of-type, .lp-board, table, .lb-scrolls, pre,
  .lp-code, .lp-variables, .lp-output, .lp-table,
  .lb-fault:first-child, button:not(.lb-square), select, input, textarea`;
// These may scroll inside their frame. The frame is a part itself.
const FRAMES = ".lb-scrolls, pre, .lp-code, .lp-table, .lp-variables, .lp-output";
const NEVER_SCROLLED = ".lb-fault:first-child, .lb-beside > .lb-fitted:first-child table, .lb-side button";
const LEAST_TYPE = 1 / 40; // of the screen's height, or of three quarters of its width: 18px at 1280x720

const isDrawn = (node) => node.checkVisibility({ visibilityProperty: true }) && node.getBoundingClientRect().width > 1;
const nameOf = (node) => `${node.localName}.${[...node.classList].filter((c) => /^l[bp]-/.test(c)).join(".")} "${node.textContent.trim().slice(0, 20)}"`;
const beyond = (box, frame) =>
  Math.max(frame.top - box.top, box.bottom - frame.bottom, frame.left - box.left, box.right - frame.right);

function* faultsOf(panel) {
  const whole = panel.getBoundingClientRect();
  const isPresented = panel.matches(".lb-presenting");
  const view = panel.closest(".jp-WindowedPanel-outer").getBoundingClientRect();
  if (isPresented) {
    if (whole.top || whole.left || whole.width < innerWidth || whole.height !== innerHeight) yield "doesn't fill the screen";
    if (!panel.contains(document.elementFromPoint(9, 9))) yield "is covered";
  } else {
    if (whole.height > view.height) yield `is ${Math.round(whole.height)}px high in a view of ${view.height}`;
    if (whole.right > view.right) yield "runs off the side";
  }
  const parts = [...panel.querySelectorAll(PARTS)].filter(isDrawn);
  for (const part of parts) {
    if (part.parentElement.closest(FRAMES) && !part.matches(NEVER_SCROLLED)) continue;
    const box = part.getBoundingClientRect();
    for (let frame = part.parentElement; !frame.matches(".jp-Cell"); frame = frame.parentElement) {
      const style = getComputedStyle(frame);
      const clips = frame === panel || (style.overflow !== "visible" && style.display !== "contents");
      const lost = clips ? beyond(box, frame.getBoundingClientRect()) : 0;
      if (lost > 2) yield `${nameOf(part)} is cut by ${Math.round(lost)}px in ${nameOf(frame)}`;
      if (lost > 2 || (isPresented && frame === panel)) break;
    }
    if (part.matches(FRAMES) && box.height < 1.2 * parseFloat(getComputedStyle(part).fontSize) && part.textContent.trim()) {
      yield `${nameOf(part)} hasn't room for one line`;
    }
  }
  const solid = parts.filter((part) => part.matches(".lb-say, .lb-grid, .lp-board, button:not(.lb-square), select, input") && !part.parentElement.closest(FRAMES));
  for (const [place, one] of solid.entries()) {
    for (const other of solid.slice(place + 1)) {
      const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
      const shared = Math.min(Math.min(a.right, b.right) - Math.max(a.left, b.left), Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top));
      if (shared > 2 && !one.contains(other)) yield `${nameOf(one)} overlaps ${nameOf(other)}`;
    }
  }
  for (const work of panel.querySelectorAll(".lb-main")) {
    const size = parseFloat(getComputedStyle(work).fontSize);
    if (size < 12 && whole.height < view.height / 2) yield `is shrunk to ${size}px with room to spare`;
  }
  if (!isPresented) return;
  const least = Math.min(innerHeight, innerWidth * 0.75) * LEAST_TYPE;
  for (const text of panel.querySelectorAll(".lb-say, .lb-source, .lp-code, pre, .lb-option, .lb-line, .lb-tip, .lb-evidence td, .lb-chips, textarea, .lp-line, .lp-chip")) {
    const size = parseFloat(getComputedStyle(text).fontSize);
    if (isDrawn(text) && size < least - 0.5) yield `${nameOf(text)} is set in ${size.toFixed(1)}px`;
  }
}

const DONE = 4; // JupyterLab's flag for a request that has been answered
const frame = () => new Promise(requestAnimationFrame);
const outermost = () =>
  [...jupyterapp.shell.currentWidget.node.querySelectorAll(".lb-panel")].filter((panel) => !panel.parentElement.closest(".lb-panel"));

// So that a panel which JupyterLab hasn't drawn can't pass unmeasured.
const expected = () =>
  jupyterapp.shell.currentWidget.content.widgets
    .flatMap(({ model: { outputs } }) => Array.from({ length: outputs?.length ?? 0 }, (_, place) => outputs.get(place)))
    .filter((output) => "application/vnd.jupyter.widget-view+json" in output.data).length;

// Until the kernel has answered all that it was sent, and the panels have stopped changing.
async function settle() {
  const kernel = jupyterapp.shell.currentWidget.sessionContext.session.kernel;
  const state = () => outermost().map((panel) => [panel.offsetHeight, panel.textContent.length, panel.getElementsByTagName("*").length]).join();
  const isBusy = () => [...kernel._futures.values()].some((sent) => !(sent._status & DONE)) ||
    jupyterapp.shell.currentWidget.node.querySelector(".lb-panel:not([data-ready])") || outermost().length < expected();
  for (let calm = 0, last, end = performance.now() + 90000; calm < 3; ) {
    if (performance.now() > end) throw Error("The panels never settled");
    while (isBusy() && performance.now() < end) await new Promise((go) => setTimeout(go, 50));
    await frame();
    calm = last === (last = state()) ? calm + 1 : 0;
  }
}

async function faults() {
  await settle();
  const presented = document.querySelector(".lb-presenting");
  return (presented ? [presented] : outermost()).flatMap((panel) => {
    const cell = jupyterapp.shell.currentWidget.content.widgets.find(({ node }) => node.contains(panel));
    return [...faultsOf(panel)].slice(0, 2).map((fault) => `${cell.model.sharedModel.source.slice(0, 45).replaceAll("\n", " ")}: ${fault}`);
  });
}

// Clicks, in every panel at once, the first button that each selector and label find.
async function press(...wanted) {
  for (const panel of outermost()) {
    for (const [selector, label = ""] of wanted) {
      [...panel.querySelectorAll(selector)].find((node) => RegExp(label).test(node.textContent) && isDrawn(node))?.click();
    }
  }
  await settle();
}

// Presents each panel in turn.
async function presentedFaults() {
  const found = [];
  for (const button of outermost().flatMap((panel) => panel.querySelector(".lb-present") ?? [])) {
    button.click();
    found.push(...(await faults()));
    button.click();
  }
  return found;
}

// Under each wrong answer.
async function openHints() {
  const HELP = ".lb-task:has(.lb-say.lb-bad) button";
  const isHint = (button) => /^Hint/.test(button.textContent) && isDrawn(button);
  while (outermost().some((panel) => [...panel.querySelectorAll(HELP)].some(isHint))) {
    await press([HELP, "^Hint"]);
  }
}

window.measuring = { faults, presentedFaults, press, openHints, settle, outermost, expected };
