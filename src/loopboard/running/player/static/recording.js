// The parts of a trace that have arrived. Several players may share one.

class Recording extends EventTarget {
  constructor(parts = {}) {
    super();
    this.parts = parts;
  }

  add(name, part) {
    this.parts[name] = part;
    this.dispatchEvent(new Event("part"));
  }

  // A chunk begins with a whole frame, and then has each step's changes. Null if it hasn't come.
  frame(position) {
    const size = this.parts.head.chunk;
    const chunk = this.parts[Math.floor(position / size)];
    return chunk ? Object.assign({}, ...chunk.slice(0, (position % size) + 1)) : null;
  }
}
