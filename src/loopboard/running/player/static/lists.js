// All the boards of a frame, as large as there is room for.

const BIGGEST_CELL = 4; // in em
const SMALLEST_CELL = 1;
const TAGGED_CELL = 2.3; // a smaller one has no room for its tag

class Lists {
  constructor(node, words, margins) {
    Object.assign(this, { node, words, margins, boards: new Map(), shown: [], side: BIGGEST_CELL });
    this.more = make("div", "lp-more");
  }

  show(frame, asking) {
    const ids = asking ? [...new Set([asking.grid, ...frame.lists])] : frame.lists;
    this.shown = ids.map((id) => this.boards.get(id) ?? new Board(id, this.words, this.margins[id]));
    this.boards = new Map(this.shown.map((board) => [board.id, board]));
    if (differs(this.node, ids, frame.more)) {
      this.more.textContent = frame.more;
      this.node.replaceChildren(...this.shown.map((board) => board.node), this.more);
    }
    for (const board of this.shown) board.show(frame, board.id === asking?.grid ? asking : null);
  }

  // From step to step the cells only ever shrink, so that the board keeps still. `afresh` lets them grow.
  fit(afresh) {
    if (afresh || (this.side > SMALLEST_CELL && this.overflows())) this.shrinkFrom(afresh ? BIGGEST_CELL : this.side);
    for (const board of this.shown) board.placeCursor();
    const busy = this.shown.find((board) => board.target?.dataset.mark);
    keepInView(this.node, busy?.target, 24);
  }

  shrinkFrom(largest) {
    // Left where it was, a cursor would stick out of a smaller board.
    for (const board of this.shown) board.cursor.hidden = true;
    this.resize(largest);
    if (!this.overflows()) return;
    let [fits, tooBig] = [SMALLEST_CELL, largest];
    while (tooBig - fits > 0.06) {
      this.resize((fits + tooBig) / 2);
      if (this.overflows()) tooBig = this.side;
      else fits = this.side;
    }
    this.resize(fits);
  }

  resize(side) {
    this.side = side;
    this.node.style.setProperty("--lp-size", side);
    this.node.classList.toggle("lp-untagged", side < TAGGED_CELL);
  }

  overflows() {
    const { node } = this;
    return node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;
  }
}
