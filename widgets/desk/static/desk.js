// The desk in the page. The kernel sends each view whole. A key presses the button that shows it, so the keys on
// screen are the keys that work. Whatever decides goes back with the number of the view that it was pressed on.

const LOOK = 400; // milliseconds for which a new view must stand, with no key pressed, before a key decides
const TYPING = 2500; // the longest pause within words that were meant for a box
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

// What outlives a reload or a kernel restart: the tab's place, and a comment that isn't on disk yet.
class Memory {
  constructor(storage, name) {
    this.get = () => JSON.parse(storage.getItem(name));
    this.set = (value) => storage.setItem(name, JSON.stringify(value));
    this.clear = () => storage.removeItem(name);
  }
}

class DeskView {
  constructor(model, root) {
    Object.assign(this, { model, root, view: { parts: {}, boxes: {} }, waiting: [], ready: new Readiness(root) });
    Object.assign(root, { tabIndex: -1, role: "region", ariaLabel: "Marking desk", innerHTML: model.get("frame") });
    root.classList.add("lb-desk");
    this.place = new Memory(sessionStorage, `loopboard-desk place ${model.get("view").class}`);
    this.draft = new Memory(localStorage, `loopboard-desk draft ${model.get("view").class}`);
  }

  open() {
    const [place, draft] = [this.place.get(), this.draft.get()];
    this.draw();
    if (place && place !== this.view.student) this.send("go", place);
    if (draft) this.send("comment", ...draft);
    this.isTrailing = Boolean(draft);
    if (!document.querySelector(".jp-Dialog")) this.root.focus();
  }

  find = (selector) => this.root.querySelector(selector);
  part = (name) => this.find(`[data-part="${name}"]`);
  box = (name) => this.find(`[data-box="${name}"]`);

  send(action, ...values) {
    if (action !== "look") {
      this.waiting.push(performance.now());
      this.warn();
    }
    this.root.toggleAttribute("data-waiting", this.waiting.length > 0);
    this.model.send({ action, values, serial: this.view.serial });
  }

  answered({ action, failed }) {
    const comment = this.box("comment");
    if (action === "play" && failed) {
      this.root.dataset.side = this.view.side;
      this.leaveBox(true);
    }
    if (action === "comment" && failed) comment.saved = this.view.boxes.comment; // so that Enter tries again
    if (action === "comment" && !failed && comment.value === comment.saved) this.draft.clear();
    if (action === this.entered?.action) {
      if (failed) this.reopenBox();
      this.entered = undefined;
    }
    this.waiting.shift();
    this.root.toggleAttribute("data-waiting", this.waiting.length > 0);
    if (this.root.dataset.warning === "silent") this.warn();
  }

  // Whoever's mark was refused types it again, and those digits mustn't be taken for style keys.
  reopenBox() {
    const { box, text, serial } = this.entered;
    if (serial !== this.view.serial || document.activeElement !== this.root) return;
    box.focus();
    box.value = text;
    box.select();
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
    if (view.student !== old.student || view.mode !== "student") this.closeBox();
    this.view = view;
    this.place.set(view.student);
    if (view.serial !== old.serial) this.ready.awaitPaint();
    for (const [name, html] of Object.entries(view.parts)) {
      if (html !== old.parts[name]) this.part(name).innerHTML = html;
    }
    Object.assign(this.root.dataset, { mode: view.mode, side: view.side });
    this.find(".lb-paper").inert = view.mode !== "student";
    this.fillBoxes(old, view.student !== old.student);
    if (isNew) {
      this.part("evidence").scrollTop = this.part("decide").scrollTop = this.part("saved").scrollTop = 0;
      this.showLine(this.find(".lb-line[data-first]"));
    }
    if (view.parts.screen !== old.parts.screen) this.part("screen").scrollTop = this.part("screen").scrollHeight;
    if (isNew || view.parts.roster !== old.parts.roster) this.showRoster();
    for (const link of this.root.querySelectorAll("a[data-file]:not([href])")) link.href = addressOf(link.dataset.file);
    if (hadFocus && !this.root.contains(document.activeElement)) this.root.focus();
  }

  // The student is going, and what is being typed mustn't pass to the next.
  closeBox() {
    const box = document.activeElement;
    if (!box?.matches(BOXES) || !this.find(".lb-paper").contains(box)) return;
    this.root.focus();
    this.ignoreTyping(performance.now());
  }

  // What is being typed stays.
  fillBoxes(old, isAnother) {
    for (const [name, value] of Object.entries({ ...this.view.boxes, play: "" })) {
      const box = this.box(name);
      const isEdited = box === document.activeElement && box.value !== box.saved;
      if (isAnother || (!isEdited && value !== (old.boxes[name] ?? ""))) box.value = box.saved = value;
    }
  }

  ignoreTyping(since) {
    this.lastStrayKey = since;
    this.warn("unheard");
  }

  // Someone who thinks that a box is open types on, pauses and all, until Enter or Esc.
  isStray(event) {
    if (!(event.timeStamp < this.lastStrayKey + TYPING)) return false;
    event.preventDefault();
    const isOver = ["Enter", "Escape"].includes(event.key) && !event.shiftKey;
    this.lastStrayKey = isOver ? undefined : event.timeStamp;
    if (isOver) this.leaveBox(true);
    return true;
  }

  showRoster() {
    // Word by word, since Canvas calls Dara O'Neil "oneildara".
    const wanted = this.box("find").value.split(/[\s,]+/).map(plain);
    for (const row of this.part("roster").querySelectorAll("button")) {
      row.ariaCurrent = row.dataset.with === this.view.student ? "true" : null;
      row.hidden = !wanted.every((word) => plain(row.title).includes(word));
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
    // A box has no view's number to go by, so it opens only when no other student can be on the way.
    const isTooSoon = "decides" in button.dataset && (!isAllowed || (focus && this.waiting.length > 0));
    if (isTooSoon) return focus ? this.ignoreTyping(performance.now()) : this.warn("hasty");
    if (line) return this.showLine(this.find(`.lb-line[data-number="${line}"]`));
    if ("nextMark" in button.dataset) return this.showNextMark();
    if (action === "apply") {
      return this.send(action, [...this.root.querySelectorAll(".lb-sheet :checked")].map((tick) => tick.value));
    }
    if (action) this.send(action, ...(value === undefined ? [] : [value]));
    if (!focus) return;
    this.warn();
    // At once, so that the very next key is text.
    if (focus === "play") this.root.dataset.side = "play";
    const box = this.box(focus);
    box.focus();
    box.setSelectionRange(focus === "comment" ? box.value.length : 0, box.value.length);
  }

  onClick(event) {
    const button = event.target.closest("button");
    this.lastStrayKey = undefined;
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
    if (this.isStray(event)) return;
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
    if (this.isTrailing && !isAllowed && key.length === 1 && !("decides" in button.dataset)) return this.warn("hasty");
    if (isAllowed) this.isTrailing = false;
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
      if (first === null) return box.select(); // or the next keys would decide for the student who is still on show
      if (first) this.send("go", first.dataset.with);
      box.value = "";
      this.showRoster();
    } else if (name === "play") {
      this.send("evidence");
    } else if (isEnter && name !== "comment" && box.value !== box.saved) {
      this.entered = { action: `set_${name}`, box, text: box.value, serial: this.view.serial };
      this.send(this.entered.action, box.value);
    }
    this.leaveBox(name === "comment" && isEnter);
  }

  leaveBox(mayTypeOn) {
    this.root.focus();
    this.isTrailing = mayTypeOn;
    this.ready.awaitPaint();
  }

  get comment() {
    const box = this.box("comment");
    return [this.view.student, box.value, box.saved];
  }

  keepDraft() {
    const [, typed, before] = this.comment;
    if (typed === before) this.draft.clear();
    else this.draft.set(this.comment);
  }

  // A comment is saved however its box is left. A mark is saved only by Enter, as it may be half typed.
  onLeave({ target: box }) {
    const name = box.dataset?.box;
    if (name === "comment" && box.value !== box.saved) {
      this.send("comment", ...this.comment);
      box.saved = box.value;
    }
    if (["total", "style"].includes(name) && document.hasFocus()) box.value = box.saved;
  }
}

const plain = (text) => text.normalize("NFD").replace(/[\p{M}\p{P}]/gu, "").toLowerCase();

function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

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
    listen(desk.box("comment"), "input", () => desk.keepDraft());
    model.on("change:view", () => desk.draw());
    model.on("msg:custom", (news, buffers) => (news.file ? download(news.file, buffers[0]) : desk.answered(news)));

    // The view is rendered before it is put into the page, and can't be scrolled until then.
    const arrival = new ResizeObserver(() => {
      if (!el.clientHeight) return;
      arrival.disconnect();
      desk.view = { parts: {}, boxes: {} };
      desk.open();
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
