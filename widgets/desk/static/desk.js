// The desk in the page. The kernel sends each view whole. A key presses the button that shows it, so the keys on
// screen are the keys that work. Whatever decides goes back with the number of the view that it was pressed on.

const LOOK = 400; // milliseconds for which a new view must stand, with no key pressed, before a key decides
const POLL = 2000;
const PATIENCE = 5000;
const BOXES = "input[type=text], textarea";
const SCROLLS = { ArrowUp: ["code", -0.25], ArrowDown: ["code", 0.25], PageUp: ["side", -0.8], PageDown: ["side", 0.8] };

// A key that is held, doubled or part of a burst of typing never finds the desk ready.
class Readiness {
  #since = Infinity;
  #turn = 0;
  #timer;

  constructor(root) {
    this.root = root;
  }

  // The wait starts once the view has been painted, which a hidden tab never does.
  awaitPaint() {
    const turn = ++this.#turn;
    this.#start(Infinity);
    requestAnimationFrame(() => requestAnimationFrame(() => turn === this.#turn && this.#start(performance.now())));
  }

  allows(event) {
    if (event.timeStamp >= this.#since + LOOK) return true;
    if (this.#since < Infinity) this.#start(performance.now());
    return false;
  }

  #start(since) {
    this.#since = since;
    clearTimeout(this.#timer);
    delete this.root.dataset.ready;
    if (since < Infinity) this.#timer = setTimeout(() => (this.root.dataset.ready = "true"), LOOK + 5);
  }
}

class DeskView {
  constructor(model, root) {
    Object.assign(this, { model, root, view: { parts: {}, boxes: {} }, waiting: [], ready: new Readiness(root) });
    Object.assign(root, { tabIndex: -1, role: "region", ariaLabel: "Marking desk", innerHTML: model.get("frame") });
    root.classList.add("lb-desk");
  }

  find = (selector) => this.root.querySelector(selector);
  part = (name) => this.find(`[data-part="${name}"]`);
  box = (name) => this.find(`[data-box="${name}"]`);

  send(action, ...values) {
    if (action !== "look") this.waiting.push(performance.now());
    this.root.toggleAttribute("data-waiting", this.waiting.length > 0);
    this.model.send({ action, values, serial: this.view.serial });
  }

  answered() {
    this.waiting.shift();
    this.root.toggleAttribute("data-waiting", this.waiting.length > 0);
    this.warn();
  }

  warn(name = "") {
    if (this.root.dataset.warning !== name) this.root.dataset.warning = name;
  }

  poll() {
    const isLate = performance.now() - this.waiting[0] > PATIENCE && !this.find("[data-writing]");
    if (isLate) this.warn("silent");
    else if (!this.waiting.length && !document.hidden) this.send("look");
  }

  draw() {
    const [old, view] = [this.view, this.model.get("view")];
    const hadFocus = this.root.contains(document.activeElement);
    const isNew = view.student !== old.student || view.program !== old.program;
    this.view = view;
    if (view.serial !== old.serial) this.ready.awaitPaint();
    for (const [name, html] of Object.entries(view.parts)) {
      if (html !== old.parts[name]) this.part(name).innerHTML = html;
    }
    Object.assign(this.root.dataset, { mode: view.mode, side: view.side });
    this.find(".lb-paper").inert = view.mode !== "student";
    this.fillBoxes(old, isNew || view.mode !== old.mode);
    if (isNew) {
      this.part("evidence").scrollTop = this.part("decide").scrollTop = this.part("saved").scrollTop = 0;
      this.showLine(this.find(".lb-line[data-first]"));
    }
    if (view.parts.screen !== old.parts.screen) this.part("screen").scrollTop = this.part("screen").scrollHeight;
    if (isNew || view.parts.roster !== old.parts.roster) this.showRoster();
    for (const link of this.root.querySelectorAll("a[data-file]:not([href])")) link.href = addressOf(link.dataset.file);
    if (hadFocus && !this.root.contains(document.activeElement)) this.root.focus();
  }

  // What is being typed stays, unless the student has gone: it mustn't pass to the next.
  fillBoxes(old, isNew) {
    for (const [name, value] of Object.entries({ ...this.view.boxes, play: "" })) {
      const box = this.box(name);
      const isInUse = box === document.activeElement;
      const isGone = this.view.student !== old.student || this.view.mode !== "student";
      if (isGone || (!isInUse && (isNew || value !== box.saved))) box.value = value;
      box.saved = value;
      if (isInUse && isGone) this.leaveBox(true);
    }
  }

  showRoster() {
    const wanted = plain(this.box("find").value);
    for (const row of this.part("roster").querySelectorAll("button")) {
      row.ariaCurrent = row.dataset.with === this.view.student ? "true" : null;
      row.hidden = Boolean(wanted) && !plain(row.title).includes(wanted);
    }
    this.find(".lb-pupil[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  showLine(line) {
    const pane = this.part("code");
    this.find(".lb-line.lb-here")?.classList.remove("lb-here");
    line?.classList.add("lb-here");
    pane.scrollTo(0, line ? line.offsetTop - pane.clientHeight * 0.35 : 0);
  }

  showNextMark() {
    const marked = [...this.root.querySelectorAll(".lb-line[data-marks]")];
    this.showLine(marked[(marked.indexOf(this.find(".lb-line.lb-here")) + 1) % marked.length]);
  }

  // `isAllowed` matters only to what decides. Looking round is free.
  press(button, isAllowed) {
    const { do: action, with: value, focus, line } = button.dataset;
    if ("decides" in button.dataset && !isAllowed) return this.warn("hasty");
    if (line) return this.showLine(this.find(`.lb-line[data-number="${line}"]`));
    if ("nextMark" in button.dataset) return this.showNextMark();
    if (action === "apply") {
      return this.send(action, [...this.root.querySelectorAll(".lb-sheet :checked")].map((tick) => tick.value));
    }
    if (action) this.send(action, ...(value === undefined ? [] : [value]));
    if (!focus) return;
    // At once, so that the very next key is text.
    if (focus === "play") this.root.dataset.side = "play";
    const box = this.box(focus);
    box.focus();
    box.setSelectionRange(focus === "comment" ? box.value.length : 0, box.value.length);
  }

  onClick(event) {
    const button = event.target.closest("button");
    if (!button) return;
    this.root.focus();
    this.press(button, this.ready.allows(event) && event.detail < 2);
  }

  onKey(event) {
    const { target, key } = event;
    const isAdrift = target === document.body && this.root.offsetParent;
    if (!this.root.contains(target) && !isAdrift) return;
    event.stopImmediatePropagation(); // JupyterLab's shortcuts never hear it
    if (target.matches(BOXES)) return this.onKeyInBox(event, target);
    if (event.ctrlKey || event.metaKey || event.altKey || ["Tab", "Shift"].includes(key)) return;
    const isNative = (key === "Enter" && target.matches("button, a, summary")) || (key === " " && target !== this.root);
    if (isNative && !event.repeat) return;
    if (key in SCROLLS) return this.scroll(event, ...SCROLLS[key]);
    const isAllowed = this.ready.allows(event);
    const buttons = this.root.querySelectorAll(`[data-key="${CSS.escape(key.toLowerCase())}"]`);
    const button = [...buttons].find((each) => !each.closest("[inert]") && !each.disabled);
    if (button || isNative) event.preventDefault();
    const mayRepeat = key.startsWith("Arrow") && !this.waiting.length;
    if (!button || (event.repeat && !mayRepeat)) return;
    // Words that were meant for a box do nothing at all, as they would lead away from the student.
    if (this.isTrailing && !isAllowed && key.length === 1) return this.warn("hasty");
    this.isTrailing = false;
    if (button.matches("a")) button.click();
    else this.press(button, isAllowed);
  }

  scroll(event, name, share) {
    if (event.target.matches(".lb-scrolls")) return;
    event.preventDefault();
    const side = this.view.side === "play" ? "screen" : "evidence";
    const pane = this.find(".lb-sheet .lb-scrolls") ?? this.part(name === "code" ? name : side);
    pane.scrollBy(0, pane.clientHeight * share);
  }

  onKeyInBox(event, box) {
    const name = box.dataset.box;
    const isEnter = event.key === "Enter" && !(name === "comment" && event.shiftKey);
    if (event.isComposing || !(isEnter || event.key === "Escape")) return;
    event.preventDefault();
    if (event.repeat) return;
    if (name === "play" && isEnter) {
      this.send("type", box.value);
      box.value = "";
      return;
    }
    if (name === "find") {
      const first = isEnter && box.value && this.find(".lb-pupil:not([hidden])");
      if (first) this.send("go", first.dataset.with);
      box.value = "";
      this.showRoster();
    } else if (name === "play") {
      this.send("evidence");
    } else if (isEnter && name !== "comment" && box.value !== box.saved) {
      this.send(`set_${name}`, box.value);
    }
    this.leaveBox(name === "comment" && isEnter);
  }

  leaveBox(mayTypeOn) {
    this.root.focus();
    this.isTrailing = mayTypeOn;
    this.ready.awaitPaint();
  }

  // A comment is saved however its box is left. A mark is saved only by Enter, as it may be half typed.
  onLeave({ target: box }) {
    const name = box.dataset?.box;
    if (name === "comment" && box.value !== box.saved) this.send("comment", box.value, this.view.student);
    if (["total", "style"].includes(name) && document.hasFocus()) box.value = box.saved;
  }
}

const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().trim();

function addressOf(file) {
  const { baseUrl } = JSON.parse(document.getElementById("jupyter-config-data").textContent);
  return `${baseUrl}files/${file.split("/").map(encodeURIComponent).join("/")}`;
}

export default {
  render({ model, el }) {
    const desk = new DeskView(model, el);
    const gone = new AbortController();
    const listen = (target, kind, listener) =>
      target.addEventListener(kind, listener, { capture: true, signal: gone.signal });
    listen(window, "keydown", (event) => desk.onKey(event));
    listen(el, "click", (event) => desk.onClick(event));
    listen(el, "blur", (event) => desk.onLeave(event));
    listen(desk.box("find"), "input", () => desk.showRoster());
    model.on("change:view", () => desk.draw());
    model.on("msg:custom", () => desk.answered());

    // The view is rendered before it is put into the page, and can't be scrolled until then.
    const arrival = new ResizeObserver(() => {
      if (!el.clientHeight) return;
      arrival.disconnect();
      desk.view = { parts: {}, boxes: {} };
      desk.draw();
      if (!document.querySelector(".jp-Dialog")) el.focus();
    });
    arrival.observe(el);
    const polling = setInterval(() => desk.poll(), POLL);
    return () => {
      gone.abort();
      arrival.disconnect();
      clearInterval(polling);
    };
  },
};
