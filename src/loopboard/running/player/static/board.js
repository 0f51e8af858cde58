// One list, drawn as a grid. Its cells are kept from step to step, so that the cursor can glide.

const WRAP_ARROWS = { "wrap-down": "↓", "wrap-across": "→", "wrap-down-across": "↘" };

const sortedOnce = (numbers) => [...new Set(numbers)].sort((a, b) => a - b);
const upTo = (count) => [...Array(count).keys()];
// In letters. An emoji or a Chinese character takes the room of two.
const widthOf = (text) => [...text].reduce((sum, letter) => sum + (letter.codePointAt(0) > 0x2e7f ? 2 : 1), 0);

class Board {
  constructor(id, words, margins = []) {
    Object.assign(this, { id, words, margins, letters: 1, labelLetters: 0, cells: new Map() });
    this.caption = make("div", "lp-caption");
    this.grid = make("div", "lp-grid");
    this.cursor = make("div", "lp-cursor");
    this.node = make("div", "lp-board", this.caption, make("div", "lp-frame", this.grid, this.cursor));
  }

  // `asking` is there in predict mode: { reach: a cell that must be clickable, wrong: the last wrong guess }.
  show(frame, asking) {
    const layout = frame[`g${this.id}`];
    const texts = layout.rows.map((row) => frame[`r${row}`]);
    const marks = frame[`m${this.id}`];
    const [lastRow, lastCol] = asking?.reach ?? [-1, -1];
    const width = Math.max(lastCol + 1, ...texts.map((row) => row.length));
    const rows = sortedOnce([...upTo(Math.max(lastRow + 1, texts.length)), ...marks.map(([row]) => row)]);
    const cols = sortedOnce([...upTo(width), ...marks.map(([, col]) => col ?? 0)]);
    const flat = layout.flat && rows.length === 1 && rows[0] === 0;
    if (differs(this.grid, rows, cols, flat, layout.caption, Boolean(asking))) {
      this.build(rows, cols, flat, layout.caption, Boolean(asking));
    }
    const kinds = new Map(marks.map(([row, col, kind]) => [`${row},${col}`, kind]));
    for (const [place, cell] of this.cells) {
      const { row, col } = cell;
      this.paint(cell, {
        text: texts[row]?.[col],
        kind: kinds.get(place) ?? kinds.get(`${row},null`),
        visit: frame[`v${this.id},${place}`],
        grey: layout.grey ? frame[`p${layout.rows[row]}`]?.[col] : null,
        wrong: String(asking?.wrong) === place,
      });
    }
    this.node.style.setProperty("--lp-letters", this.letters);
    this.notes.forEach((note, row) => (note.textContent = layout.notes[row] ?? ""));
    this.showLabels(frame.labels.filter(([id]) => id === this.id));
    this.target = this.cells.get(String(frame[`c${this.id}`]));
  }

  build(rows, cols, flat, caption, clickable) {
    const part = (role, className, ...children) => Object.assign(make("div", className, ...children), { role });
    const label = (role, className, number) =>
      part(role, `lp-label ${className}`, make("span", "lp-names"), make("span", "lp-index", number));
    const focused = this.grid.contains(document.activeElement) && document.activeElement.parentElement;
    this.caption.textContent = caption + (cols.length ? "" : " = []");
    this.labels = {
      row: new Map(rows.map((row) => [row, label("rowheader", "lp-row-label", row)])),
      col: new Map(cols.map((col) => [col, label("columnheader", "lp-col-label", col)])),
    };
    this.notes = new Map(rows.map((row) => [row, part("cell", "lp-row-note")]));
    this.cells = new Map();
    const cell = (row, col) => {
      const face = make(clickable ? "button" : "div", "lp-face", make("span", "lp-value"), make("span", "lp-tag"));
      if (clickable) Object.assign(face, { type: "button", tabIndex: this.cells.size ? -1 : 0 });
      const node = Object.assign(part("cell", "lp-cell", face), { row, col, board: this });
      this.cells.set(`${row},${col}`, node);
      return node;
    };
    const line = (row) => [
      flat ? part("cell", "") : this.labels.row.get(row),
      ...cols.map((col) => cell(row, col)),
      this.notes.get(row),
    ];
    const lines = [[part("cell", ""), ...this.labels.col.values(), part("cell", "")], ...rows.map(line)];
    this.grid.replaceChildren(...(cols.length ? lines.map((parts) => part("row", "lp-row", ...parts)) : []));
    setAttribute(this.grid, "role", cols.length && "table");
    setAttribute(this.grid, "aria-label", cols.length && caption);
    this.node.classList.toggle("lp-flat", flat);
    this.node.style.setProperty("--lp-cols", cols.length);
    // A negative index is drawn in room that was kept for it.
    this.node.style.setProperty("--lp-above", Number(Boolean(this.margins[0]) && rows[0] >= 0));
    this.node.style.setProperty("--lp-before", Number(Boolean(this.margins[1]) && cols[0] >= 0));
    if (focused) this.focus(focused.row, focused.col) || this.focus(0, 0);
  }

  paint(cell, { text, kind = "", visit, grey, wrong }) {
    if (!differs(cell, text, kind, visit, grey, wrong)) return;
    const { words } = this;
    const face = cell.firstChild;
    const exists = text !== undefined;
    let mark = kind.split("-")[0];
    if (!exists && mark !== "miss" && mark !== "wrap") mark = "";
    const visited = exists && visit;
    const meaning = mark ? words[mark] : visited && fill(words.visit, { number: visit });
    cell.className = "lp-cell";
    cell.classList.toggle("lp-absent", !exists && !mark);
    cell.classList.toggle("lp-visited", Boolean(visited));
    cell.classList.toggle("lp-false", text === "False");
    cell.classList.toggle("lp-true", text === "True");
    cell.classList.toggle("lp-wrong", wrong);
    setAttribute(cell, "data-mark", mark);
    setAttribute(cell, "title", meaning);
    face.style.background = grey?.[0] ?? "";
    face.style.color = grey?.[1] ?? "";
    face.firstChild.textContent = WRAP_ARROWS[kind] ?? text ?? (mark ? "✕" : "");
    face.lastChild.textContent = words[`${mark}Tag`] ?? (visited ? `#${visit}` : "");
    if (face.matches("button")) {
      const square = fill(words.square, { row: cell.row, col: cell.col, text: text ?? words.absent });
      face.ariaLabel = [square, wrong && words.guess, meaning].filter(Boolean).join(", ");
    }
    this.letters = Math.max(this.letters, widthOf(text ?? "")); // it never narrows, which would jog the board
  }

  showLabels(labels) {
    for (const [axis, nodes] of Object.entries(this.labels)) {
      for (const [number, node] of nodes) {
        const names = labels.filter((one) => one[1] === axis && one[2] === number).map((one) => one[3]).join(",");
        if (!differs(node, names)) continue;
        node.firstChild.textContent = names;
        node.classList.toggle("lp-pointed", Boolean(names));
        if (axis === "row") this.labelLetters = Math.max(this.labelLetters, names.length);
      }
    }
    this.node.style.setProperty("--lp-label-letters", Math.max(1, this.labelLetters));
  }

  // After the cells have their size. It glides only from a cell where it was on show.
  placeCursor() {
    const { cursor, target } = this;
    const isShown = Boolean(target) && !target.matches(".lp-absent");
    cursor.classList.toggle("lp-gliding", isShown && !cursor.hidden);
    cursor.hidden = !isShown;
    if (!isShown) return;
    setAttribute(cursor, "data-mark", target.dataset.mark);
    cursor.style.translate = `${target.offsetLeft}px ${target.offsetTop}px`;
  }

  focus(row, col) {
    const face = this.cells.get(`${row},${col}`)?.querySelector("button");
    if (!face) return false;
    for (const cell of this.cells.values()) cell.firstChild.tabIndex = cell.firstChild === face ? 0 : -1;
    face.focus();
    return true;
  }
}
