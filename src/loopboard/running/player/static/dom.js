// The learner's text only ever goes into the page as text.

function make(tag, className = "", ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

// Between backticks is code.
function withCode(sentence) {
  const parts = sentence.split("`");
  return parts.length % 2 ? parts.map((part, place) => (place % 2 ? make("code", "", part) : part)) : [sentence];
}

function fill(sentence, facts) {
  return sentence.replace(/\{(\w+)\}/g, (_, name) => facts[name]);
}

// True if `node` last showed something else, so that a step redraws only what it changed.
function differs(node, ...content) {
  const key = JSON.stringify(content);
  return node.shows !== key && Boolean((node.shows = key));
}

function setAttribute(node, name, value) {
  if (value) node.setAttribute(name, value);
  else node.removeAttribute(name);
}

// Scrolls `box` alone, never the page. A slide may be scaled, so distances on screen are converted.
function keepInView(box, node, margin = 0) {
  if (!node || !box.offsetHeight) return;
  const outer = box.getBoundingClientRect();
  const inner = node.getBoundingClientRect();
  const scale = outer.height / box.offsetHeight;
  const move = (start, size, room) => {
    const spare = Math.max(0, Math.min(margin, (room - size) / 2));
    return Math.min(start - spare, Math.max(0, start + size + spare - room));
  };
  box.scrollTop += move((inner.top - outer.top) / scale, inner.height / scale, box.clientHeight);
  box.scrollLeft += move((inner.left - outer.left) / scale, inner.width / scale, box.clientWidth);
}
