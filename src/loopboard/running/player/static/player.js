// Plays a recording inside `root`. It shows what Python has worked out, and works nothing out itself.

const ICONS = { info: "➜", good: "✓", bad: "✗", hint: "?", won: "★" };

class Player {
  // The `host` may offer save(view) and large(on). Only a page of our own needs the player's Present.
  constructor(root, recording, host = {}) {
    const { head } = recording.parts;
    Object.assign(this, { root, recording, host, head, last: head.last, round: null, timer: null, notice: null });
    this.letters = [...head.output];
    root.player = this;
    root.innerHTML = head.html;
    const words = [...this.find(".lp-words").content.children];
    this.words = Object.fromEntries(words.map((word) => [word.dataset.name, word.textContent]));
    this.lists = new Lists(this.find(".lp-lists"), this.words, head.margins);
    this.layout = new Layout(root, this.lists);
    this.find(".lp-head").hidden = head.view.settings === false || !this.last;
    this.find(".lp-controls").hidden = !this.last;
    this.find(".lp-large-switch").hidden = !host.large;
    this.button("save").hidden = !host.save;
    this.button("present").hidden = !host.presents;
    for (const name of ["table", "predict", "large"]) this.setting(name).checked = Boolean(head.view[name]);
    this.listen();
    this.position = this.within(head.view.start);
    if (head.view.predict) this.switchPredict();
    else this.draw();
  }

  find = (selector) => this.root.querySelector(selector);
  button = (action) => this.find(`[data-action="${action}"]`);
  setting = (name) => this.find(`[data-setting="${name}"]`);
  within = (position) => Math.max(0, Math.min(Math.trunc(position) || 0, this.last));

  listen() {
    this.listening = new AbortController();
    const on = (target, name, act, capture = false) =>
      target.addEventListener(name, act, { capture, signal: this.listening.signal });
    on(this.root, "click", ({ target }) => this.onClick(target));
    on(this.root, "input", ({ target }) => this.onSetting(target));
    on(window, "keydown", (event) => onKey(this.root, event), true);
    on(this.recording, "part", () => this.onPart());
    on(document, "fullscreenchange", () => document.fullscreenElement || this.showPresenting(false));
  }

  close() {
    this.pause();
    this.listening.abort();
    this.layout.observer.disconnect();
  }

  // Predict or the table may have been switched on before its part came.
  onPart() {
    if (this.setting("predict").checked && !this.round) this.switchPredict();
    else if (this.isWaiting || this.lacksTable) this.draw();
  }

  onClick(target) {
    const cell = target.closest("button.lp-face")?.parentElement;
    if (cell) {
      cell.board.focus(cell.row, cell.col);
      return this.answer((round) => round.guess([cell.row, cell.col]));
    }
    const button = target.closest("[data-action]");
    if (!button || button.closest(".lp-stepping[hidden], .lp-guessing[hidden]")) return;
    const actions = {
      start: () => this.go(0),
      end: () => this.go(this.last),
      play: () => (this.timer ? this.pause() : this.play()),
      offTheBoard: () => this.answer((round) => round.guess(null)),
      reveal: () => this.step(),
      again: () => this.predictAgain(),
      save: () => this.host.save({ table: this.setting("table").checked, predict: Boolean(this.round) }),
    };
    const { action } = button.dataset;
    if (action in actions) actions[action]();
    else this[action]();
  }

  onSetting(input) {
    const reactions = {
      position: () => this.go(input.valueAsNumber),
      speed: () => this.timer && this.waitForNextStep(),
      table: () => this.draw(),
      predict: () => this.switchPredict(),
      large: () => this.host.large(input.checked),
    };
    reactions[input.dataset.setting]();
  }

  get atEnd() {
    return this.round ? !this.round.move : this.position === this.last;
  }

  // These say whether they moved.
  go(position) {
    if (this.round) return false;
    const before = this.position;
    this.pause();
    this.position = this.within(position);
    this.notice = null;
    this.draw();
    return this.position !== before;
  }

  step() {
    return this.round ? this.answer((round) => round.reveal()) : this.go(this.position + 1);
  }

  back() {
    return this.go(this.position - 1);
  }

  leap() {
    return this.go(this.recording.frame(this.position)?.leap ?? this.position);
  }

  play() {
    if (this.round || !this.last) return;
    this.go((this.position % this.last) + 1);
    if (!this.atEnd) this.waitForNextStep();
  }

  waitForNextStep() {
    clearTimeout(this.timer);
    const advance = () => (this.isWaiting ? this.waitForNextStep() : this.play());
    this.timer = setTimeout(advance, this.setting("speed").value);
    this.button("play").textContent = this.words.pause;
    this.find(".lp-say").ariaLive = this.setting("speed").value < 1000 ? "off" : "polite"; // too fast to be read out
  }

  pause() {
    if (!this.timer) return;
    this.timer = clearTimeout(this.timer);
    this.button("play").textContent = this.words.play;
    this.find(".lp-say").ariaLive = "polite";
  }

  switchPredict() {
    const [box, { predict }, finished] = [this.setting("predict"), this.recording.parts, this.round];
    this.pause();
    this.round = null;
    this.notice = finished?.score ? [finished.score, "info"] : null;
    if (box.checked && !predict) return this.wait();
    if (box.checked && predict.refusal) {
      box.checked = false;
      this.notice = [predict.refusal, "info"];
    } else if (box.checked) {
      this.round = new Round(predict, this.position);
      this.position = this.round.position;
    }
    this.draw();
  }

  predictAgain() {
    this.position = 0;
    this.switchPredict();
    this.lists.shown[0]?.focus(0, 0);
  }

  answer(give) {
    if (!this.round?.move || this.isWaiting) return false;
    give(this.round);
    this.position = this.round.position;
    this.draw();
    return true;
  }

  present() {
    const wanted = !this.root.matches(".lp-presenting");
    this.showPresenting(wanted);
    // In a frame that forbids full screen, it still fills the frame.
    if (wanted) this.root.requestFullscreen?.().catch(() => {});
    else if (document.fullscreenElement === this.root) document.exitFullscreen();
  }

  showPresenting(on) {
    this.root.classList.toggle("lp-presenting", on);
    this.button("present").textContent = on ? this.words.leave : this.words.present;
  }

  get isWaiting() {
    return this.root.matches(".lp-waiting");
  }

  wait() {
    this.root.classList.add("lp-waiting");
    this.say(this.words.coming, "hint");
  }

  say(sentence, tone) {
    const box = this.find(".lp-say");
    if (!differs(box, sentence, tone)) return;
    box.dataset.tone = tone;
    box.firstChild.textContent = ICONS[tone];
    box.lastChild.replaceChildren(...withCode(sentence));
  }

  draw() {
    const { position, round, head, words } = this;
    const frame = this.recording.frame(position);
    const { table } = this.recording.parts;
    const withTable = this.setting("table").checked && Boolean(this.last);
    this.drawControls();
    if (!frame) return this.wait();
    this.lacksTable = withTable && !table;
    this.root.classList.remove("lp-waiting");
    this.say(...(round?.say ?? this.notice ?? frame.say));
    showLine(this.find(".lp-code"), frame.line, head.failed && position === this.last);
    showVariables(this.find(".lp-variables"), frame.vars, words);
    showOutput(this.find(".lp-output"), head, this.letters, frame.out, words);
    showNotes(this.find(".lp-notes"), frame.notes);
    this.lists.show(frame, round?.asking);
    this.find(".lp-table").hidden = !withTable;
    if (withTable && table) {
      this.layout.measureTable(table);
      showTable(this.find(".lp-table"), table, position);
    } else if (withTable) {
      this.find(".lp-table").textContent = words.coming;
    }
    this.layout.fit();
    this.root.dispatchEvent(new CustomEvent("lb-step", { bubbles: true, detail: { position, last: this.last } }));
  }

  drawControls() {
    const { position, round } = this;
    this.setting("position").value = position;
    this.find(".lp-count").textContent = position;
    this.find(".lp-stepping").hidden = Boolean(round);
    this.find(".lp-guessing").hidden = !round;
    // Disabling a button would drop the focus.
    const idle = { start: !position, back: !position, offTheBoard: this.atEnd, reveal: this.atEnd };
    for (const [action, isIdle] of Object.entries(idle)) this.button(action).classList.toggle("lp-idle", isIdle);
    this.button("again").hidden = !this.atEnd;
  }
}
