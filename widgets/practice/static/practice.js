// Makes a plain text box fit for typing Python, and takes the keyboard to each new problem.

const INDENT = "    ";
const PAUSE = 500; // milliseconds without a key, after which the kernel is sent the text to keep

// execCommand keeps the browser's undo working.
function type(box, text, from = box.selectionStart, to = box.selectionEnd) {
  box.setSelectionRange(from, to);
  if (text || from !== to) document.execCommand(text ? "insertText" : "delete", false, text);
}

const startOfLine = (box) => box.value.slice(0, box.selectionStart).lastIndexOf("\n") + 1;
const beforeCursor = (box) => box.value.slice(startOfLine(box), box.selectionStart);

function shiftLines(box, outwards) {
  const [from, start, end] = [startOfLine(box), box.selectionStart, box.selectionEnd];
  const lineEnd = `${box.value}\n`.indexOf("\n", Math.max(start, end - 1));
  const old = box.value.slice(from, lineEnd);
  const shifted = old.split("\n").map((line) => (outwards ? line.replace(/^ {1,4}/, "") : INDENT + line)).join("\n");
  if (shifted === old) return;
  type(box, shifted, from, lineEnd);
  const cursor = Math.max(from, end + shifted.length - old.length);
  box.setSelectionRange(start === end ? cursor : from, cursor);
}

function send(box) {
  clearTimeout(box.sending);
  box.dispatchEvent(new Event("change", { bubbles: true }));
}

// It listens at the window, because panel.js stops keys there.
function onKey(event) {
  const box = event.target;
  if (box.matches?.(".lb-practice .lb-field input") && event.key === "Enter" && event.shiftKey) {
    event.stopPropagation(); // running the cell would empty the table
    return box.closest(".lb-panel").querySelector(".lb-key-enter").click();
  }
  if (!box.matches?.(".lb-editor textarea") || event.isComposing) return;
  const check = box.closest(".lb-practice").querySelector(".lb-check");
  const command = event.ctrlKey || event.metaKey || event.altKey;
  if (event.key === "Enter" && (event.shiftKey || command)) {
    send(box);
    check.click();
  } else if (event.key === "Enter") {
    const line = beforeCursor(box);
    type(box, `\n${line.match(/^ */)[0]}${line.trimEnd().endsWith(":") ? INDENT : ""}`);
  } else if (event.key === "Tab" && !command) {
    shiftLines(box, event.shiftKey);
  } else if (event.key === "Backspace" && box.selectionStart === box.selectionEnd && /^( {4})+$/.test(beforeCursor(box))) {
    type(box, "", box.selectionStart - INDENT.length);
  } else if (event.key === "Escape") {
    setTimeout(() => check.focus()); // after panel.js, which would leave the panel
  } else {
    return;
  }
  event.preventDefault();
  event.stopPropagation();
}

function fit(box) {
  const count = box.value.split("\n").length;
  box.closest(".lb-editor").dataset.numbers = Array.from({ length: count }, (_, i) => i + 1).join("\n");
  box.style.height = `${1.5 * count + 2.5}em`;
  Object.assign(box, { spellcheck: false, autocapitalize: "off", autocorrect: false });
  box.ariaDescription = "Shift+Enter checks. Tab indents. Escape leaves the box.";
}

function watch(panel, model) {
  const heading = () => panel.querySelector(".lb-problem");
  let left; // the problem that was on show when the learner asked for another
  const beforeTheButton = ({ target }) => {
    if (target.closest(".lb-move")) left = heading()?.dataset.problem;
    const editor = target.closest(".lb-move, .lb-check") && panel.querySelector(".lb-editor");
    if (!editor) return;
    const box = Number(editor.className.match(/lb-box-(\d+)/)[1]);
    model.send({ box, text: editor.querySelector("textarea").value });
  };
  panel.addEventListener("click", beforeTheButton, true);
  panel.addEventListener("input", ({ target }) => {
    if (!target.matches(".lb-editor textarea")) return;
    fit(target);
    clearTimeout(target.sending);
    target.sending = setTimeout(() => send(target), PAUSE);
  });
  const tidy = () => {
    panel.querySelectorAll(".lb-editor textarea").forEach(fit);
    if (!left || !heading() || heading().dataset.problem === left) return;
    left = undefined;
    heading().tabIndex = -1;
    heading().focus({ preventScroll: true });
    if (!panel.matches(".lb-presenting")) panel.scrollIntoView({ block: "start" });
  };
  const observer = new MutationObserver(tidy);
  observer.observe(panel, { childList: true, subtree: true });
  tidy();
  return observer;
}

export default {
  render({ model, el }) {
    if (!window.loopboardEditor) window.addEventListener("keydown", (window.loopboardEditor = onKey), true);
    let observer;
    // The view is rendered before it is put into its panel.
    const waiting = setInterval(() => {
      const panel = el.closest(".lb-practice");
      if (!panel) return;
      clearInterval(waiting);
      observer = watch(panel, model);
    }, 20);
    return () => {
      clearInterval(waiting);
      observer?.disconnect();
    };
  },
};
