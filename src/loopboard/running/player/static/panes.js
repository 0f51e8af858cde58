// The code, the variables, the output and the trace table of one frame.

const OUTPUT_SHOWN = 3000; // characters
const TABLE_ROWS = 40;

function showLine(code, line, failed) {
  const old = code.querySelector(".lp-current");
  old?.classList.remove("lp-current", "lp-failed");
  old?.removeAttribute("aria-current");
  const current = code.children[line - 1];
  current?.classList.add("lp-current");
  current?.classList.toggle("lp-failed", failed);
  current?.setAttribute("aria-current", "step");
}

function showVariables(node, groups, words) {
  if (!differs(node, groups)) return;
  const chip = ([name, value, justSet]) => {
    const node = make("span", justSet ? "lp-chip lp-just-set" : "lp-chip", `${name} = ${value}`);
    return justSet ? Object.assign(node, { title: words.justSet }) : node;
  };
  const group = ([title, values]) => make("div", "lp-scope", make("b", "", title), ...values.map(chip));
  node.replaceChildren(...groups.map(group));
}

// `letters` is the output as an array, since Python counts an emoji as one character.
function showOutput(node, head, letters, [end, linesTyped], words) {
  if (!differs(node, end, linesTyped)) return;
  let at = Math.max(0, end - OUTPUT_SHOWN);
  const parts = at ? ["…\n"] : [];
  for (const [offset, line] of head.typed.slice(0, linesTyped)) {
    if (offset < at) continue;
    const typed = Object.assign(make("span", "lp-typed", `${line}⏎`), { title: words.typed });
    parts.push(letters.slice(at, offset).join(""), typed, "\n");
    at = offset;
  }
  parts.push(letters.slice(at, end).join(""));
  if (head.outputCut && end === letters.length) parts.push("\n", make("i", "", words.cut));
  node.replaceChildren(make("div", "", ...parts));
}

function showNotes(node, notes) {
  if (differs(node, notes)) node.replaceChildren(...notes.map((note) => make("div", "", "⚠ ", ...withCode(note))));
}

function showTable(node, table, position) {
  const count = table.rows.findLastIndex(([first]) => first <= position) + 1;
  const start = Math.max(0, count - TABLE_ROWS);
  const rows = table.rows.slice(start, count).map(([, texts]) => texts);
  if (table.partly[position]) rows[rows.length - 1] = table.partly[position];
  if (!differs(node, count, rows.at(-1))) return;
  const line = (texts, place) => {
    const before = table.rows[start + place - 1]?.[1] ?? [];
    const isNew = (col) => col > 0 && col <= table.variables && texts[col] !== before[col];
    const cells = texts.map((text, col) => make("td", isNew(col) ? "lp-new" : "", text));
    return make("tr", place === rows.length - 1 ? "lp-current" : "", ...cells);
  };
  const heads = make("tr", "", ...table.heads.map((head) => make("th", "", head)));
  node.replaceChildren(make("table", "", make("thead", "", heads), make("tbody", "", ...rows.map(line))));
}
