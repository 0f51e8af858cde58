// The Present button. The panel stays where it is in the page, and is lifted over it as a popover.

const presented = () => document.querySelector(".lb-presenting");

function label(panel) {
  const button = panel.querySelector(".lb-present");
  const isOn = panel.matches(".lb-presenting");
  button.textContent = isOn ? "Return" : "Present";
  button.title = isOn ? "Back to the notebook (Esc)" : "Fill the screen. Page Down and Page Up step; Esc returns";
}

function present(panel) {
  const over = new AbortController();
  const listen = (target, kind, listener) => target.addEventListener(kind, listener, { signal: over.signal });
  const [place, view] = [panel.parentElement, viewOf(panel)];
  const [top, wasFull] = [place.getBoundingClientRect().top, Boolean(document.fullscreenElement)];
  place.style.minHeight = `${place.offsetHeight}px`; // so that the notebook behind doesn't move
  Object.assign(panel, { popover: "manual", tabIndex: -1, role: "dialog", ariaModal: "true" });
  panel.ariaLabel = panel.querySelector(".lb-title")?.textContent.trim() || "Presentation";
  panel.classList.add("lb-presenting");
  panel.showPopover();
  label(panel);
  panel.querySelector(".lb-present").focus();

  const leaveFullScreen = async () => !wasFull && document.fullscreenElement && document.exitFullscreen();
  // Where full screen is refused, as in some frames, the panel still fills the window.
  const onFullScreen = () => {
    if (over.signal.aborted) return presented() || leaveFullScreen();
    // In full screen the browser keeps Escape to itself.
    listen(document, "fullscreenchange", () => document.fullscreenElement || panel.stopPresenting());
  };
  document.documentElement.requestFullscreen?.().then(onFullScreen, () => {});

  panel.stopPresenting = async () => {
    over.abort();
    panel.classList.remove("lb-presenting");
    for (const name of ["popover", "tabindex", "role", "aria-modal", "aria-label"]) panel.removeAttribute(name);
    place.style.minHeight = "";
    panel.stopPresenting = null;
    if (panel.isConnected) label(panel);
    const isLost = document.activeElement === panel || document.activeElement === document.body;
    if (isLost) panel.querySelector(".lb-present")?.focus({ preventScroll: true });
    await leaveFullScreen();
    requestAnimationFrame(() => place.isConnected && view?.scrollBy(0, place.getBoundingClientRect().top - top));
  };
  // The notebook takes the focus for its cell. Anything else, such as a dialog or an editor, needs to be seen.
  listen(document, "focusin", ({ target }) => {
    if (panel.contains(target)) return;
    if (target.contains(panel)) panel.focus({ preventScroll: true });
    else panel.stopPresenting();
  });
}

function keepTabInside(panel, event) {
  const stops = [...panel.querySelectorAll("a[href], button, input, select, textarea, summary, [tabindex]")].filter(
    (node) => node.tabIndex >= 0 && !node.disabled && isShown(node),
  );
  const [last, first] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (stops.includes(event.target) ? event.target !== last : event.target !== panel && panel.contains(event.target)) return;
  event.preventDefault();
  first.focus();
}

// True if the key has been dealt with.
function onPresentersKey(panel, event) {
  if (event.key === "Escape") {
    panel.stopPresenting();
  } else if (event.key === "PageDown" || event.key === "PageUp") {
    const button = [...panel.querySelectorAll(`.lb-key-${event.key.toLowerCase()}`)].find(isShown);
    if (button) button.click();
    else panel.turnPage(event.key === "PageDown");
  } else if (event.key !== "F5") { // a clicker's "start the show", which would reload the page
    if (event.key === "Tab" && !event.defaultPrevented && !event.target.matches("textarea")) keepTabInside(panel, event);
    return false;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
  return true;
}

function offerToPresent(panel, el, model, signal) {
  const button = el.appendChild(document.createElement("button"));
  button.className = "lb-present lb-button jupyter-button";
  button.addEventListener("click", () => (panel.stopPresenting ? panel.stopPresenting() : present(panel)));
  panel.turnPage = (forward) => model.send({ forward });
  label(panel);
  signal.addEventListener("abort", () => panel.stopPresenting?.());
}
