// What ipywidgets can't do from Python: keys, one tab stop for a board, and live regions.
// It follows fit.js and present.js, in one module.

const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

function moveFocus(square, key) {
  const grid = square.closest(".lb-grid");
  const squares = [...grid.querySelectorAll(".lb-square")];
  const cols = Number(grid.className.match(/lb-shape-\d+x(\d+)/)[1]);
  const index = squares.indexOf(square);
  const [down, across] = ARROWS[key] ?? [0, key === "Home" ? -cols : cols];
  const clamp = (value, count) => Math.max(0, Math.min(count - 1, value));
  const row = clamp(Math.floor(index / cols) + down, squares.length / cols);
  squares[row * cols + clamp((index % cols) + across, cols)].focus();
}

// On a focused button the notebook's shortcuts stay live ("d d" deletes the cell), so
// keys are stopped on their way down from the window. The browser's own actions still happen.
function onKey(event) {
  const onStage = presented();
  if (onStage && onPresentersKey(onStage, event)) return;
  const panel = event.target.closest?.(".lb-panel") ?? onStage;
  if (!panel) return;
  const square = event.target.closest(".lb-square");
  const command = event.ctrlKey || event.metaKey || event.altKey;
  const runsCell = event.key === "Enter" && (event.shiftKey || command);
  if (!square && ((runsCell && !onStage) || (command && event.key === "s"))) return;
  event.stopPropagation();

  if (event.key === "Escape") {
    panel.closest(".jp-Cell")?.focus();
  } else if (runsCell) {
    event.preventDefault();
  } else if (square && !command && (event.key in ARROWS || ["Home", "End"].includes(event.key))) {
    event.preventDefault();
    moveFocus(square, event.key);
  } else if (event.key === "Enter") {
    if (event.target.matches("input[type=text]")) panel.querySelector(".lb-key-enter")?.click();
  } else if (!square && !command && !event.target.matches("select, input[type=text], textarea")) {
    // A button with the class lb-key-home answers to Home, and so on.
    const button = panel.querySelector(`.lb-key-${CSS.escape(event.key.toLowerCase())}`);
    if (button) event.preventDefault();
    button?.click();
  }
}

function keepOneTabStop(grid) {
  const squares = [...grid.querySelectorAll(".lb-square")];
  if (!squares.includes(grid.tabStop)) grid.tabStop = squares[0];
  for (const square of squares) {
    const wanted = square === grid.tabStop ? "0" : "-1";
    if (square.getAttribute("tabindex") !== wanted) square.setAttribute("tabindex", wanted);
  }
}

// grid.css draws the hatching from this.
function describeHatching(grid) {
  const hatched = grid.closest(".lb-panel").querySelector("[data-hatched]")?.dataset.hatched.split(" ") ?? [];
  grid.querySelectorAll(".lb-square").forEach((square, index) => {
    const wanted = hatched.includes(String(index)) ? "attacked" : null;
    if (square.getAttribute("aria-description") !== wanted) square.ariaDescription = wanted;
  });
}

function describe(panel, selector, attributes) {
  for (const node of panel.querySelectorAll(selector)) {
    for (const [name, value] of Object.entries(attributes)) {
      if (!node.hasAttribute(name)) node.setAttribute(name, value);
    }
  }
}

// The kernel has no timers. Each frame asks for the next, so a slow kernel is never flooded.
function keepPlaying(panel) {
  const frame = panel.querySelector("[data-next-frame]");
  if (!frame || frame.timer) return;
  const advance = () => frame.isConnected && panel.querySelector(".lb-advance").click();
  frame.timer = setTimeout(advance, Number(frame.dataset.nextFrame));
}

function showCurrent(panel) {
  for (const line of panel.querySelectorAll(".lb-scrolls .lb-current:not([data-shown])")) {
    line.dataset.shown = "true";
    const box = line.closest(".lb-scrolls");
    box.scrollTop = line.offsetTop + line.offsetHeight - box.clientHeight * 0.7;
  }
}

function onClick(event) {
  // The button has a new job after its first click, so the second half of a double-click is dropped.
  // So it is on a question that has just scrolled under the pointer.
  if (event.detail > 1 && event.target.closest(".lb-one-click, .lb-help > .lb-news")) event.stopPropagation();

  // Help that was open before the first click came with the panel, and mustn't move the page.
  const panel = event.currentTarget;
  if (!panel.wasClicked) panel.querySelectorAll(".lb-help > *").forEach((help) => (help.dataset.shown = "true"));
  panel.wasClicked = true;

  const offer = event.target.closest(".lb-put-back")?.closest(".lb-offer");
  if (offer) {
    const done = window.loopboard.putBack(offer, offer.dataset.untouched, offer.dataset.answer);
    offer.dataset.outcome = done ? "done" : "changed";
  }
}

function showNews(panel) {
  const wanted = panel.wasClicked ? ".lb-news, .lb-help > *" : ".lb-news";
  for (const news of panel.querySelectorAll(`:is(${wanted}):not([data-shown])`)) {
    news.dataset.shown = "true";
    news.style.scrollMargin = "12px";
    // A box arrives empty, and grows as its parts are drawn.
    let settled;
    const growth = new ResizeObserver(() => {
      requestAnimationFrame(() => news.scrollIntoView({ block: "nearest" })); // once it has been fitted
      clearTimeout(settled);
      if (news.textContent) settled = setTimeout(() => growth.disconnect(), 1000);
    });
    growth.observe(news);
  }
}

// Each panel brings its styles. The page keeps one copy, since it matches every copy against every change.
function shareStyles(root) {
  const shared = (window.loopboardStyles ??= new Set());
  for (const style of root.querySelectorAll?.("style[data-lb-shared]") ?? []) {
    if (!shared.has(style.textContent)) {
      shared.add(style.textContent);
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(style.textContent);
      document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
    }
    style.remove();
  }
}

function setUpThePage() {
  window.addEventListener("keydown", (window.loopboardKeys = onKey), true);
  shareStyles(document);
  // A copy that goes before the next frame doesn't make the browser style the whole page again.
  const arrivals = new MutationObserver((changes) => changes.forEach(({ addedNodes }) => addedNodes.forEach(shareStyles)));
  arrivals.observe(document.body, { childList: true, subtree: true });
}

function watch(panel, signal) {
  panel.addEventListener("click", onClick, true);
  const sight = new IntersectionObserver(([{ isIntersecting }]) => {
    if (isIntersecting) panel.querySelector(".lb-on-sight")?.click();
  });
  sight.observe(panel);
  const tidy = () => {
    keepPlaying(panel);
    showCurrent(panel);
    showNews(panel);
    describe(panel, ".lb-slider [role=slider]", { "aria-label": "Step" });
    describe(panel, ".lb-status", { role: "status", "aria-live": "polite", "aria-atomic": "true" });
    describe(panel, ".lb-grid", { role: "group", "aria-label": "Board. Arrow keys move; Enter chooses." });
    describe(panel, ".lb-col-numbers, .lb-row-numbers", { "aria-hidden": "true" });
    panel.querySelectorAll(".lb-grid").forEach(keepOneTabStop);
    panel.querySelectorAll(".lb-grid").forEach(describeHatching);
  };
  panel.addEventListener("focusin", ({ target }) => {
    if (!target.matches(".lb-square")) return;
    target.closest(".lb-grid").tabStop = target;
    tidy();
  });
  // ipywidgets resets tabindex whenever it updates a button.
  const observer = new MutationObserver(tidy);
  observer.observe(panel, { childList: true, subtree: true, attributeFilter: ["tabindex"] });
  tidy();
  signal.addEventListener("abort", () => [observer, sight].forEach((each) => each.disconnect()));
}

// See one_frame.py.
async function showTogether(manager, looks) {
  const parts = await Promise.all(Object.keys(looks).map((id) => manager.get_model(id)));
  for (const part of parts) part.set_state(looks[part.model_id]);
}

export default {
  render({ model, el }) {
    model.on("msg:custom", (looks) => showTogether(model.widget_manager, looks));
    if (!window.loopboardKeys) setUpThePage();
    const gone = new AbortController();
    // The view is rendered before it is put into its panel, and that into the page.
    const waiting = setInterval(() => {
      const panel = el.closest(".lb-panel");
      if (!panel?.isConnected) return;
      clearInterval(waiting);
      watch(panel, gone.signal);
      if (!panel.parentElement.closest(".lb-panel")) {
        keepFitted(panel, gone.signal);
        if (model.get("presentable")) offerToPresent(panel, el, model, gone.signal);
      }
      panel.dataset.ready = "true";
    }, 20);
    return () => {
      clearInterval(waiting);
      gone.abort();
    };
  },
};
