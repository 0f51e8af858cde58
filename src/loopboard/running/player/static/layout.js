// Shares the room between the code, the boards and the table. Widths are in em.

const NARROW = 40; // below this the code goes above the boards
const LETTER = 0.575; // of code
const LEAST_FOR_LISTS = 17;
const LEAST_FOR_CODE = 19;
const LINE = 1.425; // the height of a line of code
const STATE = 8; // the height that the variables and the output may want
const LEAST_CELL_IF_TALL = 1.6;

class Layout {
  constructor(root, lists) {
    Object.assign(this, { root, lists, tooLowForTall: 0 });
    for (const name of ["top", "body", "ruler", "code", "variables", "table"]) {
      this[name] = root.querySelector(`.lp-${name}`);
    }
    const longest = Math.max(...[...this.code.children].map((line) => line.lastChild.textContent.length));
    this.codeWidth = Math.max(LEAST_FOR_CODE, longest * LETTER + 4.5);
    // A long line wraps under its own start.
    for (const { lastChild: text } of this.code.children) {
      text.style.setProperty("--lp-indent", Math.min(14, text.textContent.match(/^ */)[0].length + 2));
    }
    // In a later frame, since fitting resizes what is being observed.
    this.observer = new ResizeObserver(() => requestAnimationFrame(() => this.fit()));
    for (const node of [this.top, this.ruler]) this.observer.observe(node);
  }

  // The table's width is that of its widest texts, so that it doesn't change as the rows arrive.
  measureTable({ heads, rows }) {
    const widest = (col) => rows.reduce((most, [, texts]) => Math.max(most, texts[col].length), heads[col].length);
    this.tableWidth ??= heads.reduce((sum, _, col) => sum + Math.min(widest(col), 26) * 0.55 + 1, 1);
  }

  fit() {
    const { root, body } = this;
    if (!root.offsetWidth) return;
    root.style.setProperty("--lp-top", `${body.offsetTop}px`);
    const em = parseFloat(getComputedStyle(root).fontSize);
    const width = root.offsetWidth / em;
    const hasTable = !this.table.hidden;
    this.hasLists ||= this.lists.shown.length > 0;
    const shape = this.shapeFor(width, this.ruler.offsetHeight / em, hasTable);
    const afresh = differs(body, shape, width, em, this.ruler.offsetHeight, hasTable);
    if (afresh) {
      body.dataset.shape = shape;
      body.style.setProperty("--lp-code-width", `${this.codeWidth}em`);
      body.style.setProperty("--lp-table-width", `${this.tableWidth ?? 0}em`);
      body.style.setProperty("--lp-code-height", `${this.code.offsetHeight}px`);
    }
    this.lists.fit(afresh);
    if (shape === "tall" && this.isCramped()) {
      this.tooLowForTall = this.ruler.offsetHeight / em;
      return this.fit();
    }
    if (shape === "wide") this.giveWayToLists(em);
    keepInView(this.code, this.code.querySelector(".lp-current") ?? this.code.firstElementChild, 2.5 * em);
    keepInView(this.variables, [...this.variables.querySelectorAll(".lp-just-set")].pop() ?? this.variables.lastChild);
    if (hasTable) this.table.scrollTop = this.table.scrollHeight;
  }

  // Code can wrap, but a board whose cells are at their smallest can't.
  giveWayToLists(em) {
    const lacking = this.lists.node.scrollWidth - this.lists.node.clientWidth;
    if (lacking <= 1) return;
    const left = Math.max(LEAST_FOR_CODE * em, this.code.offsetWidth - lacking - 1);
    this.body.style.setProperty("--lp-code-width", `${left}px`);
  }

  // A room can't scroll. So code that would be cut takes the variables' place, unless the rest would suffer.
  wantsTall(height) {
    if (!this.root.closest(".lp-presenting, .lb-presenting") || height <= this.tooLowForTall) return false;
    return this.code.children.length * LINE + STATE > height;
  }

  isCramped() {
    const { lists, variables } = this;
    return lists.side < LEAST_CELL_IF_TALL || variables.scrollHeight > variables.clientHeight + 1;
  }

  shapeFor(width, height, hasTable) {
    if (!hasTable && !this.hasLists) return width < NARROW ? "code-above" : "code-beside";
    if (!hasTable && width < NARROW) return "narrow";
    if (!hasTable) return this.wantsTall(height) ? "tall" : "wide";
    if (!this.hasLists) return width < NARROW ? "table-below" : "table-beside";
    const needed = this.codeWidth * 0.85 + LEAST_FOR_LISTS + this.tableWidth;
    return width >= needed ? "three" : "two-by-two";
  }
}
