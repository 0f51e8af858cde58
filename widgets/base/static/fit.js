// Fits a panel to its view. The styles do the layout; this tells them how much room there is.
//   --lb-view, --lb-width   on the panel: the height and the width that it may take
//   --lb-rest               on its last .lb-rest: the height that the other parts leave
//   --lb-squeeze            on a .lb-squeezes: the largest scale at which nothing in it is cut off

const MARGIN = 16;
const LEAST_REST = 8; // in em. In a smaller window than that, the page scrolls
const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5];
const ROOMY = 1.3; // for a presented panel that holds little

const isShown = (node) => node.getClientRects().length > 0;
const viewOf = (panel) => panel.closest(".jp-WindowedPanel-outer, .jp-MainAreaWidget");

function heightFor(panel) {
  if (panel.matches(".lb-presenting")) return panel.clientHeight;
  // Other editors put an output in a frame that grows with it.
  return (viewOf(panel)?.clientHeight ?? (window.top === window ? innerHeight : screen.availHeight * 0.7)) - MARGIN;
}

// Not offsetHeight: a presented panel is as tall as the screen, whatever it holds.
function contentHeight(panel) {
  const bottoms = [...panel.children].filter(isShown).map((part) => part.getBoundingClientRect().bottom);
  const padding = parseFloat(getComputedStyle(panel).paddingBottom);
  return Math.max(...bottoms) + padding + panel.scrollTop - panel.getBoundingClientRect().top;
}

function setLength(node, name, pixels) {
  const value = `${Math.floor(pixels)}px`;
  if (node.style.getPropertyValue(name) !== value) node.style.setProperty(name, value);
}

function giveTheRest(panel, height) {
  const parts = [...panel.querySelectorAll(".lb-rest")];
  const rest = parts.findLast(isShown);
  for (const part of parts) if (part !== rest) part.style.removeProperty("--lb-rest");
  if (!rest) return;
  // Pushed down by a whole view, it is sure to be taller than any column beside it.
  rest.style.marginTop = `${height}px`;
  const others = contentHeight(panel) - height - rest.getBoundingClientRect().height;
  rest.style.marginTop = "";
  setLength(rest, "--lb-rest", Math.max(height - others, LEAST_REST * parseFloat(getComputedStyle(rest).fontSize)));
}

const isTooTall = (node) => node.scrollHeight > node.clientHeight + 1;
const overflows = (node) => isTooTall(node) || node.scrollWidth > node.clientWidth + 1;

// Best of all is that nothing scrolls. Failing that, code and help may, but not a part that must be .lb-whole.
// At each scale the box may also try its other arrangement, data-beside.
function squeeze(box) {
  const scrolled = [...box.querySelectorAll(".lb-scrolls, .lb-whole, pre")].map((part) => [part, part.scrollTop]);
  const works = (scale, beside, parts) => {
    box.style.setProperty("--lb-squeeze", scale);
    box.dataset.squeeze = scale;
    box.toggleAttribute("data-beside", beside);
    return !isTooTall(box) && ![...box.querySelectorAll(parts)].some(overflows);
  };
  const all = ".lb-whole, .lb-scrolls, pre";
  const type = parseFloat(getComputedStyle(box).fontSize);
  const slight = SCALES.filter((scale) => scale >= 0.8 && scale * type >= 12);
  if (box.closest(".lb-presenting")) slight.unshift(ROOMY);
  slight.some((scale) => works(scale, false, all) || works(scale, true, all)) ||
    SCALES.some((scale) => works(scale, true, ".lb-whole") || works(scale, false, ".lb-whole"));
  for (const [part, top] of scrolled) part.scrollTop = top;
}

// A keyboard can only scroll what it can reach.
function letKeysScroll(panel) {
  for (const frame of panel.querySelectorAll(":is(.lb-scrolls, .lb-whole, pre):not([tabindex])")) {
    if (overflows(frame)) frame.tabIndex = 0;
  }
}

function fit(panel) {
  const height = heightFor(panel);
  if (height <= 0 || panel.checkVisibility?.({ contentVisibilityAuto: true }) === false) return;
  setLength(panel, "--lb-view", height);
  setLength(panel, "--lb-width", panel.parentElement.clientWidth);
  const sizes = () => [height, panel.clientWidth, ...[...panel.children].map((part) => part.offsetHeight)].join();
  const boxes = [...panel.querySelectorAll(".lb-squeezes")].filter(isShown);
  if (boxes.length || panel.fittedAt !== sizes()) giveTheRest(panel, height);
  boxes.forEach(squeeze);
  panel.fittedAt = sizes();
  letKeysScroll(panel);
}

function keepFitted(panel, signal) {
  let frame;
  const soon = () => {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      if (panel.isConnected) fit(panel);
    });
  };
  const sizes = new ResizeObserver(soon);
  sizes.observe(panel);
  sizes.observe(viewOf(panel) ?? document.documentElement);
  const changes = new MutationObserver(soon);
  changes.observe(panel, { childList: true, subtree: true, attributeFilter: ["class", "hidden", "open"] });
  // JupyterLab doesn't lay out a cell that is far from the view, so it waits until it comes near.
  panel.closest(".jp-Cell")?.addEventListener("contentvisibilityautostatechange", soon, { signal });
  signal.addEventListener("abort", () => [sizes, changes].forEach((observer) => observer.disconnect()));
}
