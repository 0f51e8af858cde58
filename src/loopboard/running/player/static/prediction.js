// One round of predict mode. Python has sent the right cells and the words; this only keeps the score.

class Round {
  // It starts at the move after `position`, or at the first if there is none.
  constructor(predict, position) {
    const next = predict.moves.findIndex((move) => move.position > position);
    Object.assign(this, { predict, next: Math.max(0, next), asked: 0, right: 0, shown: 0, wrong: null });
    this.position = Math.max(next < 0 ? 0 : position, this.move.askedAt);
    this.say = [this.move.question, "hint"];
  }

  get move() {
    return this.predict.moves[this.next];
  }

  get asking() {
    return { grid: this.predict.grid, reach: this.move?.answers[0][0], wrong: this.wrong };
  }

  get score() {
    const { words } = this.predict;
    return this.asked ? fill(this.asked === 1 ? words["score-of-one"] : words.score, this) : "";
  }

  // A cell is [row, col], and null is Off the board.
  guess(cell) {
    const match = this.move.answers.find(([answer]) => String(answer) === String(cell));
    this.asked += 1;
    this.right += match ? 1 : 0;
    this.wrong = match ? null : cell;
    this.moveOn(match ? "right" : "wrong", match ?? this.move.answers[0]);
  }

  reveal() {
    this.shown += 1;
    this.wrong = null;
    this.moveOn("shown", this.move.answers[0]);
  }

  moveOn(verdict, [, where]) {
    const { words, endsAt } = this.predict;
    const said = [fill(words[verdict], { where }), ...this.move.news];
    this.next += 1;
    this.position = this.move?.askedAt ?? endsAt;
    if (this.move) {
      this.say = [[...said, this.move.question].join(" "), { right: "good", wrong: "bad", shown: "hint" }[verdict]];
    } else {
      const isPerfect = this.right === this.asked && !this.shown;
      this.say = [[...said, this.score, words["switch-off"]].filter(Boolean).join(" "), isPerfect ? "won" : "info"];
    }
  }
}
